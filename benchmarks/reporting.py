"""One plain line for each figure."""

from collections.abc import Sequence


def report(
    what: str, value: float, unit: str, at_most: float | None = None, at_least: float | None = None
) -> None:
    line = f"{what}: {value:.3g} {unit}".replace(" %", "%").rstrip() + "."
    if at_most is not None:
        line += f" Target at most {at_most:g}: {'met' if value <= at_most else 'missed'}."
    if at_least is not None:
        line += f" Target at least {at_least:g}: {'met' if value >= at_least else 'missed'}."
    print(line, flush=True)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
