"""A player's record, as an explanation opens with it."""

from __future__ import annotations

from collections.abc import Sequence

from statcards.cardset.game import Step
from statcards.cardset.model import Card
from statcards.games.baseball_design import stat_head


def number(value: float) -> str:
    return f"{value:,.2f}".rstrip("0").rstrip(".")


def record_step(card: Card, names: Sequence[str]) -> Step:
    """His figures as recorded and as used."""
    stats, estimates = card["stats"], card.get("estimates", {})
    shown = [name for name in names if stats.get(name) is not None or name in estimates]
    rows = {"recorded": stats}
    if any(name in estimates for name in shown):
        rows["used"] = stats | estimates
    table = [("", *(name if name == "outs" else stat_head(name) for name in shown))]
    table += [
        (label, *("-" if figures.get(name) is None else number(figures[name]) for name in shown))
        for label, figures in rows.items()
    ]
    pooled = card.get("pooled")
    lines = (f"The batting of {pooled} pitchers, added together.",) if pooled else ()
    return Step("His record", lines, tuple(table))
