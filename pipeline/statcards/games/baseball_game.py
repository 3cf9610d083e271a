"""A game whose recipe reads a baseball season's batters or pitchers."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

import polars as pl

from statcards.cardset.frames import series_of
from statcards.cardset.game import Fault, Group, Person, figure_name, person_id
from statcards.cardset.model import Card, CardSet
from statcards.games.recipe_game import RecipeGame
from statcards.names import SUFFIXES, did_you_mean, fold, listed, words
from statcards.problems import InputError, Problem, Report
from statcards.read.schema import Schema
from statcards.recipe.functions import CIRCUIT, DTYPES, IN_LEAGUE, IS_CARD, LEAGUE_FUNCTIONS
from statcards.recipe.model import Input, Kind
from statcards.recipe.schemas import JsonSchema
from statcards.recipe.sections import KindSections
from statcards.sports.baseball.averages import with_earned_runs
from statcards.sports.baseball.card import as_player
from statcards.sports.baseball.extras import OWN_PARTS, extra_names, with_extras
from statcards.sports.baseball.figures import PLAYING_TIME, figure, only_stint, playing_time
from statcards.sports.baseball.league_rows import with_average_opponents, with_league_rows
from statcards.sports.baseball.model import COUNTS, ROLES, UNASSIGNED, Role
from statcards.sports.baseball.players import Players
from statcards.sports.baseball.team_codes import team_aliases

if TYPE_CHECKING:
    from statcards.render.layout.conventions import Conventions
    from statcards.sports.baseball.career import Career

ROLE_OF: dict[str, Role] = {"batters": "batter", "pitchers": "pitcher"}
_FACTS = {
    **{name: Input("text", (name,)) for name in ("id", "name", "team", "league", "bats", "throws")},
    **{name: Input("number", (name,)) for name in ("year", "age", "pooled")},
    "circuit": Input("text", ("basis.circuit",), on_demand=True),
    "no_opponents": Input("test", ("basis.no_opponents",), on_demand=True),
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
_SET_SCHEMA = {"properties": {"context": {"$ref": "baseball.schema.json#/$defs/context"}}}
_LAHMAN_ID = re.compile(r"[a-z'._]{3,7}\d\d")
_FIGURE_NAMES = {"doubles": "2B", "triples": "3B", "outs": "outs", "w": "wins", "l": "losses"}
# Counts that cannot come to more than another.
_PARTS_AND_WHOLES = (
    (("h",), "ab"),
    (("h", "so"), "ab"),
    (("doubles", "triples", "hr"), "h"),
    (("ab",), "pa"),
    (("ibb",), "bb"),
    (("h", "bb", "so"), "bfp"),
)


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
    game: BaseballGame | None = None  # to rate them, if some parameters followed from the data


class BaseballGame(RecipeGame):
    """A step that a recipe `calls:` overrides `prepare` and `prepare_careers` to add `basis.*` or
    `ratings.*` columns, and `inputs` to let formulas read them.
    """

    source = "season"
    # Whether a few players' files are a whole league to it, and need no built-in season round them.
    rates_files_alone = False
    group_noun = "team"
    identity_keys = frozenset(
        {"role", "team", "league", "stints", "year", "age", "bats", "throws", "pooled", "real_team"}
    )
    figure_names = _FIGURE_NAMES
    set_schema: Schema | None = _SET_SCHEMA
    # The parts of `basis`, besides his fielding, that hold a player's own figures.
    own_parts: Collection[str] = OWN_PARTS
    filing_keys = ("team", "league", "stints", "real_team")
    shorthand = MappingProxyType(
        {"1b": "single", "2b": "double", "3b": "triple", "hr": "homerun", "homer": "homerun"}
        | {"bb": "walk", "hbp": "hitbypitch", "k": "strikeout", "so": "strikeout"}
        | {"ifc": "infieldchance", "ofc": "outfieldchance"}
    )

    def role(self, kind: KindSections) -> Role:
        return ROLE_OF[kind.reads]

    def inputs(self, kind: KindSections) -> Mapping[str, Input]:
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
        return [self.role(kind.sections) for kind in self.recipe.kinds.values()]

    def with_estimates(self, players: Players) -> Players:
        return with_earned_runs(players) if self.recipe.uses("er") else players

    def prepare(self, players: Players, options: Mapping[str, Any], report: Report) -> Prepared:
        """`options` holds those of `own_options`, and the parameters, that the user gave."""
        players = self.with_estimates(players)
        return Prepared({role: players.side(role).frame for role in self.roles})

    def prepare_careers(
        self, career: Career, options: Mapping[str, Any], report: Report
    ) -> Prepared:
        players = career.narrow(self.with_estimates(career.players))
        return Prepared({role: career.frame(role, players.side(role).frame) for role in self.roles})

    def rate(self, prepared: Prepared, source: Players | Career, report: Report) -> list[Card]:
        """Adds the figures, and the league's rows, that only some recipes ask for."""
        kinds = {self.role(kind.sections): kind for kind in self.recipe.kinds.values()}
        frames = {role: prepared.frames[role] for role in kinds}
        for role, kind in kinds.items():
            if kind.inputs.keys() & extra_names(role):
                frames[role] = with_extras(frames[role], role, source, kind.inputs)
        is_league = isinstance(source, Players) and all(map(source.season.is_whole, ROLES))
        if self.recipe.uses("no_opponents") and not is_league:
            mark = pl.lit(True).alias("basis.no_opponents")
            frames = {role: frame.with_columns(mark) for role, frame in frames.items()}
        added_up = self.recipe.needed_for_calls(LEAGUE_FUNCTIONS)
        if added_up or self.recipe.uses("circuit"):
            frames = self._with_league(frames, source, added_up)
        return self.rated({kind.name: frames[role] for role, kind in kinds.items()}, report)

    def _with_league(
        self, frames: Mapping[Role, pl.DataFrame], source: Players | Career, added_up: set[str]
    ) -> dict[Role, pl.DataFrame]:
        frames = with_league_rows(frames, source, self.with_estimates, added_up)
        is_fitted = any(kind.fitted for kind in self.recipe.kinds.values())
        own_level = isinstance(source, Players) and source.season.own_level
        if is_fitted and (own_level or any(each.is_empty() for each in frames.values())):
            frames = with_average_opponents(frames)
        columns = {IS_CARD: pl.col("in_league").not_()}
        if self.recipe.uses("circuit"):
            columns["basis.circuit"] = pl.col("circuit")
        names = {"in_league": IN_LEAGUE, "circuit": CIRCUIT}
        return {role: each.with_columns(**columns).rename(names) for role, each in frames.items()}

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
        schema["properties"] |= shared
        for key in ("team", "real_team"):
            schema["properties"][key] = {"$ref": "cardset.schema.json#/$defs/name"}
        schema["required"] += ["team", "stats"]
        return schema

    def conventions(self) -> Conventions:
        from statcards.games.baseball_cards import BaseballConventions

        return BaseballConventions()

    def group(self, card: Card, cardset: CardSet) -> Group:
        team = cardset.context.get("teams", {}).get(card["team"], {})
        return Group(card["team"], team.get("name", card["team"]), team_aliases(team))

    def _groups_in(self, frame: pl.DataFrame) -> list[str]:
        return frame["team"].fill_null(UNASSIGNED).to_list()

    def person(self, card: Card) -> Person:
        card = as_player(card)
        year, age = card.get("year"), card.get("age")
        own_id = person_id(card)
        # A switch hitter in one source may be listed with one hand in another.
        hands = {"bats": card.get("bats") != "B" and card.get("bats"), "throws": card.get("throws")}
        return Person(
            own_id,
            has_public_id=bool(_LAHMAN_ID.fullmatch(own_id)),
            is_pooled="pooled" in card,
            season=year,
            born=year - age if isinstance(year, int) and isinstance(age, int) else None,
            hands={skill: hand for skill, hand in hands.items() if hand},
            groups=tuple(stint["team"] for stint in card.get("stints", ()) if stint["team"]),
            playing_time=_time_played(card),
            own_basis=self._own_basis(card),
        )

    def _own_basis(self, card: Card) -> dict[str, object]:
        """`basis.fielding` keeps his plays and errors, listed or named, beside the league's."""
        basis = card.get("basis", {})
        fielding = {
            position: record[:2]
            if isinstance(record, list)
            else [record.get("plays"), record.get("errors")]
            for position, record in basis.get("fielding", {}).items()
        }
        return {"fielding": fielding} | {
            part: basis[part] for part in basis if part in self.own_parts
        }

    def faults(self, card: Card) -> Iterable[Fault]:
        """The record itself has a few impossible rows, and their cards use estimates instead."""
        yield from super().faults(card)
        stats, estimates = card.get("stats", {}), card.get("estimates", {})
        for parts, whole in _PARTS_AND_WHOLES:
            total, most = sum(stats.get(part) or 0 for part in parts), stats.get(whole)
            if most is not None and total > most and not estimates.keys() & {*parts, whole}:
                named = " + ".join(figure_name(self, part) for part in parts)
                message = f"{named} is {total}, more than {figure_name(self, whole)} ({most})."
                yield Fault(("stats", parts[0]), "impossible-count", message, "Correct one.")
                return

    def undrafted(self, card: Card) -> Card:
        free = as_player(super().undrafted(card))
        if "real_team" in free:
            free["team"] = free.pop("real_team")
            if free.get("stints") == [only_stint(free)]:
                del free["stints"]
        return free

    def refile(self, cardset: CardSet, report: Report) -> None:
        """An owner is a team. His players' cards still name their real clubs."""
        teams, clubs = (cardset.context.setdefault(key, {}) for key in ("teams", "clubs"))
        for card in map(as_player, cardset.cards):
            real = card["team"]
            teams.setdefault(real, {"name": clubs.get(real, real)})
            if (owner := card.get("owner", real)) != real:
                teams.setdefault(owner, {"name": owner})
                card.setdefault("stints", [only_stint(card)])
                card["real_team"], card["team"] = real, owner
                clubs.setdefault(real, teams[real]["name"])
        sort_cards(cardset.cards, teams)

    def mixed_context(self, held: CardSet, old: CardSet) -> Mapping[str, Any]:
        # Cards of several editions were not solved against each other, so they are no whole league.
        context = {key: value for key, value in held.context.items() if key != "league_cards"}
        used = {card.get("team") for card in held.cards}
        kept = {code: team for code, team in old.context.get("teams", {}).items() if code in used}
        return context | {"teams": kept | context.get("teams", {})} if kept else context


def _time_played(card: Card) -> tuple[float, str] | None:
    if "stats" not in card or figure(card, PLAYING_TIME[card["role"]]) is None:
        return None
    return playing_time(card), "batters faced" if card["role"] == "pitcher" else "PA"


def sort_cards(cards: list[Card], teams: Mapping[str, Mapping[str, Any]]) -> None:
    """By team; then by role, with a shared card last; then by surname."""

    def place(card: Card) -> tuple[object, ...]:
        code, parts = card["team"], [part for part in words(card["name"]) if part not in SUFFIXES]
        team = code == UNASSIGNED, fold(teams[code]["name"]), code
        return *team, card["role"], "pooled" in card, (*parts[1:], *parts[:1]), card["id"]

    cards.sort(key=place)
