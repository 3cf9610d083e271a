"""What the baseball games' cards share: clubs' colours, the usual layout, and box-score figures."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache, partial
from pathlib import Path

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.names import words
from statcards.recipe.model import Kind, Recipe
from statcards.render.colors import Colors
from statcards.render.layout.conventions import Conventions, Defaults
from statcards.render.layout.scene import Subject
from statcards.render.layout.subjects import NamedValues
from statcards.sports.baseball.box_score import BOX_SCORE, box_score, stat_head, stat_text

HEADER = {"title": "{name}", "subtitle": "{box.team} · {box.hand}", "badge": "box.position"}
# For each role, the front's stat line and the rates that head the back.
FIGURES = {
    "batter": ("box.avg ab hr rbi sb", "box.avg box.obp box.slg"),
    "pitcher": ("box.wl box.era box.ip so bb", "box.era box.whip box.so9 box.ip"),
}


@cache
def _clubs() -> list[list[str]]:
    file = Path(__file__).with_name("club_colors.toml")
    return list(tomllib.loads(file.read_text("utf-8"))["clubs"])


class BaseballConventions(Conventions):
    def colors(self, group: Group) -> Colors | None:
        """By nickname, or by code if that is all the name there is."""
        name = " ".join(words(group.name))
        for nicknames, codes, main, trim in _clubs():
            endings = tuple(f" {nickname}" for nickname in nicknames.split(", "))
            if name in codes.split() or f" {name.partition(' of ')[0]}".endswith(endings):
                return Colors(main, trim)
        return None

    def labels(self, recipe: Recipe, kind: Kind) -> dict[str, str]:
        short = (name for name in kind.inputs if name.isalpha() and len(name) < 5)
        labels = {name: stat_head(name) for name in (*short, "doubles", "triples")}
        labels |= {f"box.{name}": stat_head(key) for name, key in BOX_SCORE.items()}
        return labels | {"outs": "Outs", "box.position": "Pos", "box.positions": "Pos"}

    def formats(self, kind: Kind, cards: Sequence[Card]) -> dict[str, str]:
        return {}

    def defaults(self, kind: Kind, cards: Sequence[Subject], figures: list[str]) -> Defaults:
        line, rates = (names.split() for names in FIGURES[str(kind.role)])
        return Defaults(HEADER, line, rates, [name for name in figures if name != "outs"])


class BoxScore(NamedValues):
    def of(self, subject: Subject) -> Mapping[str, object]:
        return box_score(subject.card, self.cardset)


class RealFigures(NamedValues):
    """His record as it was read: an estimate must not pass for a real figure."""

    def of(self, subject: Subject) -> Mapping[str, object]:
        stats, innings = subject.card.get("stats") or {}, self.cardset.settings.get("innings", 9)
        rates = {name: partial(stat_text, stats, key, innings) for name, key in BOX_SCORE.items()}
        return {**stats, **rates, "innings": innings}
