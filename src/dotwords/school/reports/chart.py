"""A line chart of figures by date, as SVG."""

from collections.abc import Sequence
from datetime import date
from math import ceil

from htpy import Node, Renderable, circle, figcaption, figure, path, svg, text

from dotwords.records import Record
from dotwords.school.progress.standing import Standing, Track
from dotwords.school.students.goals import DOING, Goal
from dotwords.school.wording import day_in_words

_LEFT, _RIGHT, _TOP, _BOTTOM = 70, 610, 15, 215
_RULES = 4


class Chart(Record, frozen=True):
    """Days and their figures, with a dashed line at any goal."""

    title: str
    points: Sequence[tuple[str, float]]
    unit: str
    goal: float = 0

    @property
    def suffix(self) -> str:
        return "%" if self.unit == "%" else ""

    @property
    def caption(self) -> str:
        title = self.title if self.suffix or not self.unit else f"{self.title}, in {self.unit}"
        return f"{title}.{f' Dashed: the goal, {self.goal:g}{self.suffix}.' if self.goal else ''}"

    def draw_before_table(self) -> Node:
        """Draws it with its caption. One point is no chart."""
        if len(self.points) < 2:
            return None
        return figure[figcaption[self.caption], self.draw(" The next table has every figure.")]

    def draw(self, remark: str = "") -> Renderable:
        points, suffix, goal = self.points, self.suffix, self.goal
        top = (
            100 if suffix else _RULES * max(1, ceil(max(goal, *(it for _, it in points)) / _RULES))
        )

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
        label = f"Line chart: {trend}.{remark}"
        return svg(viewBox=f"0 0 {_RIGHT + 10} {_BOTTOM + 40}", role="img", aria_label=label)[
            rules,
            path(".goal", d=f"M{_LEFT} {height(goal)}H{_RIGHT}") if goal else None,
            path(".line", d="M" + "L".join(f"{x} {y}" for x, y in places)),
            [circle(cx=str(x), cy=y, r=5 if len(places) < 40 else 2) for x, y in places],
            [
                text(x=x, y=_BOTTOM + 30, text_anchor=anchor)[day_in_words(day)]
                for day, (x, anchor) in ends.items()
            ],
        ]


def chart_track(number: int, goal: Goal, track: Track) -> Chart:
    is_speed = bool(goal.per_minute)
    points = [(it.last, (it.per_minute or 0) if is_speed else it.percent) for it in track.sittings]
    unit = "words a minute" if is_speed else "%"
    return Chart(
        f"Goal {number}, {DOING[track.skill]}", points, unit, goal.per_minute or goal.percent
    )


def chart_scores(number: int, standing: Standing) -> list[Chart]:
    """Returns a chart of the teacher's scores for each unit, since only like figures compare."""
    name = f"Goal {number}, the teacher's scores"
    return [
        Chart(
            name,
            [(score.day, it.number) for score, it in standing.scores if it and it.unit == unit],
            unit,
        )
        for unit in standing.score_trends
    ]


def list_charts(number: int, standing: Standing) -> list[Chart]:
    """Returns every chart of a goal that has a figure in it."""
    tracks = (chart_track(number, standing.goal, it) for it in standing.tracks)
    return [it for it in (*tracks, *chart_scores(number, standing)) if it.points]
