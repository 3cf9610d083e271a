"""The report as one self-contained page, with a plot of card against real for each line."""

from __future__ import annotations

import math
from dataclasses import dataclass
from pathlib import Path

import jinja2

from statcards.games.fifty_fifty.check.audit import Audit, Player
from statcards.games.fifty_fifty.lines import LABELS, RATED
from statcards.reports.check.sections import sections

SIDE = 200  # of a plot's square, in the drawing's own units


@dataclass(frozen=True)
class Plot:
    line: str
    top: float
    players: list[Player]

    @property
    def label(self) -> str:
        return LABELS[self.line]

    @property
    def worst(self) -> float:
        return max(abs(each.card[self.line] - each.real[self.line]) for each in self.players)

    def place(self, value: float) -> float:
        return round(SIDE * value / self.top, 1)


def _round_top(value: float) -> float:
    """The end of an axis that quarters into round numbers."""
    scale = 10.0 ** math.floor(math.log10(max(value, 4) / 4))
    return next(
        4 * step * scale for step in (1, 1.5, 2, 2.5, 4, 5, 7.5, 10) if 4 * step * scale >= value
    )


def _plots(audit: Audit) -> list[Plot]:
    players = [each for each in audit.players if each.judged]
    # The worst are drawn last, so that nothing hides them.
    players = (players or audit.players)[::-1]
    return [
        Plot(
            line,
            _round_top(max(max(each.real[line], each.card[line]) for each in players)),
            players,
        )
        for line in RATED
    ]


def render_page(audit: Audit) -> str:
    source = Path(__file__).with_name("page.html").read_text(encoding="utf-8")
    template = jinja2.Environment(autoescape=True, trim_blocks=True).from_string(source)
    verdict, *rest = sections(audit)
    return template.render(
        audit=audit, verdict=verdict, sections=rest, plots=_plots(audit), side=SIDE
    )
