"""A line chart of figures by date, as SVG."""

from collections.abc import Sequence
from datetime import date
from html import escape
from math import ceil

from dotwords.school.wording import day_in_words

_LEFT, _RIGHT, _TOP, _BOTTOM = 70, 610, 15, 215
_RULES = 4


def draw_chart(title: str, points: Sequence[tuple[str, float]], unit: str, goal: float = 0) -> str:
    """Draws days and their figures, with a dashed line at any goal. One point is no chart."""
    if len(points) < 2:
        return ""
    suffix = "%" if unit == "%" else ""
    top = 100 if suffix else _RULES * max(1, ceil(max(goal, *(it for _, it in points)) / _RULES))

    def height(figure: float) -> int:
        return _BOTTOM - int(figure * (_BOTTOM - _TOP) / top)

    days = [date.fromisoformat(day).toordinal() for day, _ in points]
    across = (_RIGHT - _LEFT - 20) / max(1, days[-1] - days[0])
    places = [
        (round(_LEFT + 10 + (day - days[0]) * across, 1), height(it))
        for day, (_, it) in zip(days, points, strict=True)
    ]
    marks = [
        f'<path class="rule" d="M{_LEFT} {height(at)}H{_RIGHT}"/>'
        f'<text x="{_LEFT - 8}" y="{height(at) + 6}" text-anchor="end">{at}{suffix}</text>'
        for at in range(0, top + 1, top // _RULES)
    ]
    marks += [f'<path class="goal" d="M{_LEFT} {height(goal)}H{_RIGHT}"/>'] if goal else []
    marks.append('<path class="line" d="M' + "L".join(f"{x} {y}" for x, y in places) + '"/>')
    marks += [f'<circle cx="{x}" cy="{y}" r="{5 if len(places) < 40 else 2}"/>' for x, y in places]
    ends = {points[-1][0]: (_RIGHT, "end"), points[0][0]: (_LEFT, "start")}
    marks += [
        f'<text x="{x}" y="{_BOTTOM + 30}" text-anchor="{anchor}">{day_in_words(day)}</text>'
        for day, (x, anchor) in ends.items()
    ]
    trend = " to ".join(
        f"{it:g}{suffix} on {day_in_words(day)}" for day, it in (points[0], points[-1])
    )
    caption = title if suffix or not unit else f"{title}, in {unit}"
    dashed = f" Dashed: the goal, {goal:g}{suffix}." if goal else ""
    return (
        f"<figure>\n<figcaption>{escape(caption)}.{dashed}</figcaption>\n"
        f'<svg viewBox="0 0 {_RIGHT + 10} {_BOTTOM + 40}" role="img" '
        f'aria-label="Line chart: {trend}. The next table has every figure.">\n'
        + "\n".join(marks)
        + "\n</svg>\n</figure>"
    )
