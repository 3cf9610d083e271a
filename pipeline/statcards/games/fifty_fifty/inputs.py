"""The names by which the recipe's formulas read a card's `basis`."""

from __future__ import annotations

from collections.abc import Sequence

from statcards.games.fifty_fifty.card import COLUMNS, GRADED, RATED, fielded_as
from statcards.recipe.model import Input

# What the skew needs to know of a pitcher's league: its doubles and triples among the hits in the
# park, its home runs among all hits, and its ERA.
LEAGUE_HITS = ("doubles", "triples", "hr_share", "era")
# The parts of a basis that hold a number for each rated line, and what stands for an absent one.
BY_LINE: dict[str, float | None] = {
    "average": None,  # the rates that fill up a small sample
    "from_parks": 0,  # what his ballparks added, for each plate appearance
    "reconcile": 1,
    "reconcile_add": 0,
    "to_common": 1,  # in a merged set: the common league's rate over his own league's
    "at_least": 0,  # in a merged set, for a result that was too rare in his own league to judge
    "opposition": None,  # a in the classic method, A in the exact one
    "standing": 1,  # K
    "opposing_cards": None,  # A in the classic method, for `check`
    "platoon.effect": 1,
    "platoon.fit": 1,
    **{f"{column}.{part}": None for column in COLUMNS for part in ("opposition", "standing")},
}
_NAMED = {"to_common": "move", "platoon.effect": "effect", "platoon.fit": "fit"}


def _at(place: str, default: float | None = None) -> Input:
    return Input("number", (f"basis.{place}",), on_demand=True, default=default)


def _items(place: str, names: Sequence[str], default: float | None = None) -> dict[str, Input]:
    return {name: _at(f"{place}.{number}", default) for number, name in enumerate(names, 1)}


def basis_inputs(role: str) -> dict[str, Input]:
    found = {
        "own_share": _at("own_share"),
        "infield_share": _at("infield_share"),
        "left_share": _at("platoon.share"),
        "hand_effect": _at("platoon.effect.1"),
    }
    for part, default in BY_LINE.items():
        found |= _items(part, [f"{_NAMED.get(part, part)}.{line}" for line in RATED], default)
    for column in COLUMNS:
        found[f"{column}.n"] = _at(f"splits.{column}.n")
        found |= {f"{column}.count.{line}": _at(f"splits.{column}.{line}", 0) for line in RATED}
    for at in GRADED[role]:
        names = [f"field.{figure}.{at}" for figure in ("chances", "errors", "usual")]
        found |= _items(f"fielding.{fielded_as(at)}", names)
    if role == "pitcher":
        found |= {f"league_hits.{name}": _at(f"league.{name}") for name in LEAGUE_HITS}
        found |= _items("regular_starters", ("regular_start", "regular_completed"))
        return found | {"game_innings": _at("innings")}
    running = ("league_steals", "league_triples", "league_runs", "league_success")
    throwing = ("runners_against", "runners_caught", "league_caught")
    return found | _items("running", running) | _items("throwing", throwing)
