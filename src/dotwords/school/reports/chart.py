"""A line chart of figures by date, as SVG."""

from collections.abc import Sequence
from datetime import date
from math import ceil

from htpy import Node, circle, figcaption, figure, path, svg, text

from dotwords.school.wording import day_in_words

_LEFT, _RIGHT, _TOP, _BOTTOM = 70, 610, 15, 215
_RULES = 4


def draw_chart(title: str, points: Sequence[tuple[str, float]], unit: str, goal: float = 0) -> Node:
    """Draws days and their figures, with a dashed line at any goal. One point is no chart."""
    if len(points) < 2:
        return None
    suffix = "%" if unit == "%" else ""
    top = 100 if suffix else _RULES * max(1, ceil(max(goal, *(it for _, it in points)) / _RULES))

    def height(value: float) -> int:
        return _BOTTOM - int(value * (_BOTTOM - _TOP) / top)

    days = [date.fromisoformat(day).toordinal() for day, _ in points]
    across = (_RIGHT - _LEFT - 20) / max(1, days[-1] - days[0])
    places = [
        (round(_LEFT + 10 + (day - days[0]) * across, 1), height(it))
        for day, (_, it) in zip(days, points, strict=True)
    ]
    rules = [
        (
            path(".rule", d=f"M{_LEFT} {height(at)}H{_RIGHT}"),
            text(x=_LEFT - 8, y=height(at) + 6, text_anchor="end")[f"{at}{suffix}"],
        )
        for at in range(0, top + 1, top // _RULES)
    ]
    ends = {points[-1][0]: (_RIGHT, "end"), points[0][0]: (_LEFT, "start")}
    trend = " to ".join(
        f"{it:g}{suffix} on {day_in_words(day)}" for day, it in (points[0], points[-1])
    )
    caption = title if suffix or not unit else f"{title}, in {unit}"
    dashed = f" Dashed: the goal, {goal:g}{suffix}." if goal else ""
    label = f"Line chart: {trend}. The next table has every figure."
    return figure[
        figcaption[f"{caption}.{dashed}"],
        svg(viewBox=f"0 0 {_RIGHT + 10} {_BOTTOM + 40}", role="img", aria_label=label)[
            rules,
            path(".goal", d=f"M{_LEFT} {height(goal)}H{_RIGHT}") if goal else None,
            path(".line", d="M" + "L".join(f"{x} {y}" for x, y in places)),
            [circle(cx=str(x), cy=y, r=5 if len(places) < 40 else 2) for x, y in places],
            [
                text(x=x, y=_BOTTOM + 30, text_anchor=anchor)[day_in_words(day)]
                for day, (x, anchor) in ends.items()
            ],
        ],
    ]
