"""What Time*Travel's recipe cannot say: the figures that it reads, and how the rolls must fit."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import TYPE_CHECKING, Any

import polars as pl

from statcards.cardset.game import Explanation, Fault, Rating, Step, Value
from statcards.cardset.model import Card, CardSet
from statcards.games.baseball_game import BaseballGame, Prepared
from statcards.games.time_travel import putouts, rolls
from statcards.games.time_travel.basis import RATES, with_basis
from statcards.games.time_travel.errors import error_rolls
from statcards.games.time_travel.putouts import DEEDS, FIGURES, PLACES, PLACES_OF
from statcards.names import counted, listed
from statcards.problems import InputError, Problem, Report
from statcards.recipe.model import Input, Kind
from statcards.recipe.schemas import JsonSchema, closed
from statcards.recipe.sections import KindSections
from statcards.sports.baseball.card import positions_of
from statcards.sports.baseball.figures import PLAYING_TIME

if TYPE_CHECKING:
    from statcards.recipe.keep import CellFinder
    from statcards.sports.baseball.career import Career
    from statcards.sports.baseball.players import Players

_NUMBERS = {
    **{f"league.{name}": f"basis.league.{name}" for name in (*RATES, "w", "runs", "era")},
    **{f"limit.{name}": f"basis.ranks.{name}" for name in ("ace", "tough", "hard_luck")},
    **{name: f"basis.{name}" for name in ("team_games", "all_time")},
    "season_errors": "_season_errors",
}
MOST_PLACES_PRINTED = 4
# How much a roll of each kind helps the batter, against a hit. It only ranks risers and fallers.
_WORTH = {"w": 0.7, "rolls.double": 0.4, "rolls.triple": 0.8, "rolls.home_run": 1.3}
_WORTH |= {"rolls.hit_by_pitch": 0, "rolls.strikeout": 0.05}
_WORTH |= {f"fielding.{place}": 0.5 for place in PLACES}
_CONTEXT = {
    "$ref": "baseball.schema.json#/$defs/context",
    "properties": {
        "budget": {"type": "number", "exclusiveMinimum": 0},
        "error_rolls": {"type": ["number", "null"], "minimum": 0},
    },
}
_SET_SCHEMA = {"properties": {"context": _CONTEXT}}


class TimeTravel(BaseballGame):
    set_schema = _SET_SCHEMA
    needs_parameters = frozenset(
        {"intentional_share", "ground_out_share", "budget.season", "budget.all_time"}
        | {f"share_of_starts.{rank}" for rank in ("ace", "tough", "hard_luck")}
    )

    def inputs(self, kind: KindSections) -> Mapping[str, Input]:
        own = {name: Input("number", (place,)) for name, place in _NUMBERS.items()}
        for at, name in product(PLACES_OF[self.role(kind)], FIGURES):
            own[f"at.{at}.{name}"] = Input("number", (f"basis.fielding.{at}.{name}",))
        own["played_at"] = Input("list", ("basis.played_at",))
        own |= {name: Input("text", (f"_{name}",)) for name in ("points", "team_color")}
        own["role"] = Input("text", ("role",))
        usual = super().inputs(kind)
        return {**own, "plate_appearances": usual[PLAYING_TIME[self.role(kind)]], **usual}

    def prepare(self, players: Players, options: Mapping[str, Any], report: Report) -> Prepared:
        frames = with_basis(players, self.recipe)
        frames = {role: putouts.in_basis(frame, role) for role, frame in frames.items()}
        return Prepared(frames, context={"budget": self.parameters["budget.season"]})

    def prepare_careers(
        self, career: Career, options: Mapping[str, Any], report: Report
    ) -> Prepared:
        frames = with_basis(career.players, self.recipe, career.narrow)
        # His trips a game come out as in his usual season: a September call-up lost no five months.
        time, games = pl.col("_time"), pl.col("basis.team_games").clip(1)
        weighted = (time.sum() ** 2 / (time**2 / games).sum()).fill_nan(games.sum()).round()
        for role, seasons in frames.items():
            parts = career.parts(role, seasons)
            years = parts.group_by("year", id="_career").agg(time.sum(), games.last())
            sums = years.group_by("id").agg(weighted.alias("basis.team_games"))
            careers = putouts.added_up(career.frame(role, seasons), parts).update(sums, on="id")
            careers = careers.with_columns(pl.lit(1).alias("basis.all_time"))
            frames[role] = putouts.in_basis(careers, role)
        return Prepared(frames, context={"budget": self.parameters["budget.all_time"]})

    def rated(
        self, frames: Mapping[str, pl.DataFrame], report: Report, at_cell: CellFinder | None = None
    ) -> list[Card]:
        cards = super().rated(frames, report, at_cell)
        return [{**card, "ratings": self._with_blanks(card["ratings"], card)} for card in cards]

    def _with_blanks(self, ratings: dict[str, Any], card: Card) -> dict[str, Any]:
        """A batter who takes the field stores these two even if they are empty, as a DH's are."""
        if card["role"] != "batter" or positions_of(card) == ["P"]:
            return ratings
        rated = {name.partition(".")[0] for name in self.kind_of(card).ratings}
        blanks: dict[str, Any] = {"fielding": {}, "versatility": None}
        return ratings | {name: blanks[name] for name in blanks if name in rated - ratings.keys()}

    def values(
        self, cards: Sequence[Card], cardset: CardSet, wanted: Collection[str] | None = None
    ) -> list[dict[str, Any]]:
        from statcards.render.layout.subjects import group_colors

        errors, shown = cardset.context.get("error_rolls"), list[Any]()
        colors = group_colors(self, cardset) if wanted else {}  # only a layout prints them
        for card in cards:
            own_colors = colors.get(self.group(card, cardset)) if colors else None
            color = own_colors.main if own_colors else None
            own = {"_season_errors": errors, "_team_color": color, "_points": _points(card)}
            shown.append({**card, **own})
        return super().values(shown, cardset)

    def review(self, cardset: CardSet, report: Report) -> None:
        # Kept while the set is still whole, so that every team's sheets have the same chart.
        if "error_rolls" not in cardset.context:
            share, is_career = self.parameters["ground_out_share"], cardset.settings.get("career")
            cardset.context["error_rolls"] = (
                None if is_career else error_rolls(cardset.cards, share)
            )

    def rework(self, cards: Sequence[Card], cardset: CardSet) -> list[dict[str, Any] | None]:
        pairs = zip(cards, super().rework(cards, cardset), strict=True)
        return [
            self._with_blanks(ratings, card) if ratings and _has_league(card) else None
            for card, ratings in pairs
        ]

    def explain(self, card: Card, cardset: CardSet) -> Explanation:
        if not _has_league(card):
            message = (
                "The league averages that this card was rated against are missing from the set "
                "(they belong under `basis` in cards.yaml), so the working cannot be shown."
            )
            remedy = "Build the set again from the statistics."
            raise InputError(Problem("no-basis", message, remedy, card=card["name"]))
        working = super().explain(card, cardset)
        ranges = rolls.ranges(self.values([card], cardset)[0])
        table = Step("The 36 rolls", (), (("result", "dice"), *ranges.items()))
        return Explanation([*working.steps, table], self._with_blanks(working.ratings, card))

    def depends_on(self, rating: str, card: Card) -> set[str] | None:
        """Also the parameters that went into its basis."""
        ranks = {name for name in self.parameters if name.startswith("share_of_starts.")}
        found = super().depends_on(rating, card) or set()
        return found | {"intentional_share"} | (ranks if rating == "rank" else set())

    def kind_schema(self, kind: Kind) -> JsonSchema:
        schema, figure = super().kind_schema(kind), {"type": "number", "minimum": 0}
        record = closed(dict.fromkeys(FIGURES, figure))
        record["dependentRequired"] = {"plays": list(DEEDS)}
        own = schema["properties"]
        own["basis"]["properties"] = {
            "fielding": closed(dict.fromkeys(PLACES, record)),
            "played_at": {"type": "array", "items": {"enum": list(PLACES)}},
        }
        most = self.recipe.sections.tables.get("most_points", {})
        points = own["ratings"]["properties"].get("fielding", {}).get("properties", {})
        for at in (at for at in points if type(most.get(at)) is int):
            points[at] |= {"type": "integer", "maximum": most[at]}
        for name in ("h", "w"):
            own["ratings"]["properties"].get(name, {})["type"] = "integer"
        return schema

    def faults(self, card: Card) -> Iterable[Fault]:
        yield from super().faults(card)
        ratings = card["ratings"]
        potential = f"{ratings['h']}h and {ratings['w']}w"
        for room, kinds in rolls.rooms(ratings):
            if room < 0:
                message = f"{potential} are more than 36 rolls."
                yield Fault(("ratings", "h"), "bad-sum", message, "Lower h or w.")
            elif sum(ratings.get("rolls", {}).get(kind) or 0 for kind in kinds) > room:
                place = ("ratings", "rolls", *kinds[: len(kinds) == 1])
                results = listed(kind.replace("_", " ") for kind in kinds)
                message = f"{potential} leave only {counted(room, 'roll')} for {results}."
                yield Fault(place, "bad-sum", message, "Lower those rolls, or change h or w.")

    def describe(self, rating: str, card: Card) -> Rating:
        about, (kind, _, part) = super().describe(rating, card), rating.partition(".")
        about = replace(about, worth=_WORTH.get(rating, 1))
        if kind in ("h", "w", "rolls") and (part == "strikeout") == (card["role"] == "batter"):
            return replace(about, better="lower")
        return about

    def override(self, card: Card, rating: str, value: Value) -> None:
        """When h or w changes, the rolls that no longer fit go: doubles before home runs."""
        if rating not in ("h", "w"):
            super().override(card, rating, value)
            return
        ratings, stored = card["ratings"], card["ratings"].setdefault("rolls", {})
        most = rolls.ROLLS - ratings["w" if rating == "h" else "h"]
        if type(value) is not int or not 0 <= value <= most:
            raise ValueError(f"It must be a whole number from 0 to {most}.")
        ratings[rating] = value
        for room, kinds in rolls.rooms(ratings):
            for kind in kinds:
                stored[kind] = min(stored.get(kind, 0), room)
                room -= stored[kind]


def _has_league(card: Card) -> bool:
    return "league" in card.get("basis", {})


def _points(card: Card) -> str:
    """Such as "SS-4* 2B-3". Of many positions, those played least are left off."""
    points = card["ratings"].get("fielding", {})
    places = (at for at in dict.fromkeys([*putouts.played_at(card), *points]) if at in points)
    texts = [f"{at}-{points[at]}" for at in places][:MOST_PLACES_PRINTED]
    if texts and card["ratings"].get("star"):
        texts[0] += "*"
    return " ".join(texts)
