"""How the benchmarks print their figures."""

from typing import NamedTuple


class Row(NamedTuple):
    what: str
    ours: float
    baseline: float | None = None
    target: str | None = None


def figure(value):
    return "" if value is None else f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def show(rows):
    print("| What | Ours | Baseline | Ratio | Target |\n|---|--:|--:|--:|---|")
    for what, ours, baseline, target in rows:
        ratio = f"{figure(ours / baseline)}×" if baseline else ""
        print(f"| {what} | {figure(ours)} | {figure(baseline)} | {ratio} | {target or ''} |", flush=True)
