"""A game whose recipe reads a baseball season's batters or pitchers."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import polars as pl

from statcards.cardset.frames import series_of
from statcards.cardset.model import Card
from statcards.games.baseball_cards import BaseballCards
from statcards.games.recipe_game import RecipeGame
from statcards.names import did_you_mean, listed
from statcards.problems import InputError, Problem, Report
from statcards.recipe.functions import CIRCUIT, DTYPES, IN_LEAGUE, IS_CARD, LEAGUE_FUNCTIONS
from statcards.recipe.model import Input, Kind
from statcards.recipe.schemas import JsonSchema
from statcards.sports.baseball.averages import with_earned_runs
from statcards.sports.baseball.extras import OWN_PARTS, extra_names, with_extras
from statcards.sports.baseball.league_rows import with_league_rows
from statcards.sports.baseball.model import COUNTS, Role

if TYPE_CHECKING:
    from statcards.sports.baseball.career import Career
    from statcards.sports.baseball.players import Players

ROLE_OF: dict[str, Role] = {"batters": "batter", "pitchers": "pitcher"}
_FACTS = {
    **{name: Input("text", (name,)) for name in ("id", "name", "team", "league", "bats", "throws")},
    **{name: Input("number", (name,)) for name in ("year", "age", "pooled")},
    "position": Input("text", ("positions",)),
    "positions": Input("list", ("positions",)),
}
_SHARED_SCHEMAS = {
    **{key: key for key in ("league", "year", "age", "positions", "pooled", "stints")},
    "bats": "hand",
    "throws": "hand",
    "stats": "stats",
    "estimates": "estimates",
}


@dataclass
class Prepared:
    """Card frames by role, ready for the formulas, and what the set keeps besides its cards."""

    frames: Mapping[Role, pl.DataFrame]
    settings: dict[str, Any] = field(default_factory=dict)
    context: dict[str, Any] = field(default_factory=dict)
    sources: list[dict[str, str]] = field(default_factory=list)  # files that the game read
    # More for the context, such as line-ups, that needs the finished cards.
    context_of: Callable[[list[Card]], dict[str, Any]] = lambda _: {}
    credits: list[str] = field(default_factory=list)  # for data that the game brought in


class BaseballGame(BaseballCards, RecipeGame):
    """A step that a recipe `calls:` overrides `prepare` and `prepare_careers` to add `basis.*` or
    `ratings.*` columns, and `inputs` to let formulas read them.
    """

    @cached_property
    def shorthand(self) -> Mapping[str, str]:  # type: ignore[override]
        return {**BaseballCards.shorthand, **RecipeGame.shorthand.func(self)}  # type: ignore[attr-defined]

    def role(self, kind: Mapping[str, Any]) -> Role:
        return ROLE_OF[kind["reads"]]

    def inputs(self, data: Mapping[str, Any], kind: Mapping[str, Any]) -> Mapping[str, Input]:
        counts = COUNTS[self.role(kind)]
        extras = {n: Input("number", (f"basis.{n}",), True) for n in extra_names(self.role(kind))}
        return {
            **_FACTS,
            **extras,
            **{name: Input("number", (f"estimates.{name}", f"stats.{name}")) for name in counts},
            **{f"recorded.{name}": Input("number", (f"stats.{name}",)) for name in counts},
        }

    @property
    def roles(self) -> list[Role]:
        return [self.role(kind.data) for kind in self.recipe.kinds.values()]

    def with_estimates(self, players: Players) -> Players:
        return with_earned_runs(players) if self.recipe.uses("er") else players

    def prepare(self, players: Players, options: Mapping[str, Any], report: Report) -> Prepared:
        """`options` holds those of `own_options` that the user gave."""
        players = self.with_estimates(players)
        return Prepared({role: players.side(role).frame for role in self.roles})

    def prepare_careers(
        self, career: Career, options: Mapping[str, Any], report: Report
    ) -> Prepared:
        players = career.narrow(self.with_estimates(career.players))
        return Prepared({role: career.frame(role, players.side(role).frame) for role in self.roles})

    def with_extras(self, prepared: Prepared, source: Players | Career) -> Prepared:
        """With the figures, and the league's rows, that only some recipes ask for."""
        kinds = {self.role(kind.data): kind for kind in self.recipe.kinds.values()}
        frames = {role: prepared.frames[role] for role in kinds}
        for role, kind in kinds.items():
            if kind.inputs.keys() & extra_names(role):
                frames[role] = with_extras(frames[role], role, source, kind.inputs)
        if self.recipe.calls_any(LEAGUE_FUNCTIONS):
            columns = {"in_league": IN_LEAGUE, "circuit": CIRCUIT}
            for role, frame in with_league_rows(frames, source, self.with_estimates).items():
                frames[role] = frame.rename(columns).with_columns(
                    pl.col(IN_LEAGUE).not_().alias(IS_CARD)
                )
        return replace(prepared, frames=frames)

    def by_kind(self, prepared: Prepared) -> dict[str, pl.DataFrame]:
        return {n: prepared.frames[self.role(kind.data)] for n, kind in self.recipe.kinds.items()}

    def own_basis(self, card: Card) -> dict[str, Any]:
        own = {
            part: figures for part, figures in card.get("basis", {}).items() if part in OWN_PARTS
        }
        return super().own_basis(card) | own

    def example_frames(
        self, rows: Sequence[Mapping[str, Any]], report: Report
    ) -> Mapping[str, pl.DataFrame]:
        """A row is of the first kind unless it has a `role`. It may give anything formulas read."""
        frames = {}
        for name, kind in self.recipe.kinds.items():
            own = [row for row in rows if row.get("role", self.roles[0]) == kind.role]
            for key in {key for row in own for key in row} - {"role", *kind.inputs}:
                remedy = did_you_mean(key, kind.inputs, f"It has {listed(kind.inputs)}.")
                raise InputError(Problem("unknown-name", f'A {kind.role} has no "{key}".', remedy))
            columns = {"role": pl.Series([kind.role] * len(own), dtype=pl.String)}
            for key, each in kind.inputs.items():
                values = [row.get(key, row["name"] if key == "id" else None) for row in own]
                if each.places[-1] not in columns or any(v is not None for v in values):
                    columns[each.places[-1]] = series_of(values, DTYPES[each.type])
            frames[name] = pl.DataFrame(columns)
        return frames

    def template(self, groups: Sequence[str] = ()) -> bytes:
        from statcards.sports.baseball.template import season_template

        return season_template()

    def kind_schema(self, kind: Kind) -> JsonSchema:
        schema = super().kind_schema(kind)
        shared = {
            k: {"$ref": f"baseball.schema.json#/$defs/{d}"} for k, d in _SHARED_SCHEMAS.items()
        }
        schema["properties"] |= shared | {"team": {"$ref": "cardset.schema.json#/$defs/name"}}
        schema["required"] += ["team", "stats"]
        return schema

    def set_schema(self) -> JsonSchema | str | None:
        return {"properties": {"context": {"$ref": "baseball.schema.json#/$defs/context"}}}
