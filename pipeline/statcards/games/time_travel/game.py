"""What Time*Travel's recipe cannot say: the basis, fielding points, and how the rolls must fit."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, cast

import polars as pl

from statcards.cardset.game import Change, Explanation, Fault, Rating, Step, Value
from statcards.cardset.model import Card, CardSet
from statcards.games.baseball_game import BaseballGame, Prepared
from statcards.games.time_travel import rolls
from statcards.games.time_travel.basis import RATES, with_basis
from statcards.games.time_travel.errors import error_rolls
from statcards.games.time_travel.fielding import Fielding, Played
from statcards.games.time_travel.putouts import DEEDS, PLACES, added_up
from statcards.problems import InputError, Problem, Report, setting
from statcards.recipe.model import Input, Kind
from statcards.recipe.schemas import JsonSchema, closed
from statcards.rounding import whole_if_exact
from statcards.sports.baseball.card import is_pooled, positions_of
from statcards.sports.baseball.figures import PLAYING_TIME

if TYPE_CHECKING:
    from statcards.recipe.file import RecipeFile
    from statcards.recipe.rate import CellFinder
    from statcards.render.design import Design
    from statcards.sports.baseball.career import Career
    from statcards.sports.baseball.players import Players

_NUMBERS = {
    **{f"league.{name}": f"basis.league.{name}" for name in (*RATES, "w", "runs", "era")},
    **{f"limit.{name}": f"basis.ranks.{name}" for name in ("ace", "tough", "hard_luck")},
    **{f"main.{name}": f"_main_{name}" for name in ("points", "standing")},
    **{name: f"_{name}" for name in ("infield_places", "outfield_places")},
    **{name: f"basis.{name}" for name in ("team_games", "all_time")},
    "season_errors": "_season_errors",
}
ENOUGH_TO_FIT = 200  # a franchise's best players, among whom are enough cheap ones
# How much a roll of each kind helps the batter, against a hit. It only ranks risers and fallers.
_WORTH = {"w": 0.7, "rolls.double": 0.4, "rolls.triple": 0.8, "rolls.home_run": 1.3}
_WORTH |= {"rolls.hit_by_pitch": 0, "rolls.strikeout": 0.05}
_WORTH |= {f"fielding.{place}": 0.5 for place in PLACES}


class TimeTravel(BaseballGame):
    def __init__(self, file: RecipeFile) -> None:
        super().__init__(file)
        try:
            self.fielding = Fielding(self.recipe)
        except (KeyError, TypeError, ValueError):
            message = f"most_points and fielding_spread need a number for {', '.join(PLACES)}."
            raise InputError(file.problem(("tables",), "bad-value", message)) from None

    def inputs(self, data: Mapping[str, Any], kind: Mapping[str, Any]) -> Mapping[str, Input]:
        own = {name: Input("number", (place,)) for name, place in _NUMBERS.items()}
        own |= {"fielding_unknown": Input("test", ("_fielding_unknown",))}
        own |= {name: Input("text", (f"_{name}",)) for name in ("points", "team_color")}
        own["role"] = Input("text", ("role",))
        usual = super().inputs(data, kind)
        return {**own, "plate_appearances": usual[PLAYING_TIME[self.role(kind)]], **usual}

    def prepare(self, players: Players, options: Mapping[str, Any], report: Report) -> Prepared:
        budget = self.parameters["budget.season"]
        return Prepared(with_basis(players, self.recipe), context={"budget": budget})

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
            frames[role] = added_up(career.frame(role, seasons), parts).update(sums, on="id")
            frames[role] = frames[role].with_columns(pl.lit(1).alias("basis.all_time"))
        return Prepared(frames, context={"budget": self.parameters["budget.all_time"]})

    def rated(
        self, frames: Mapping[str, pl.DataFrame], report: Report, at_cell: CellFinder | None = None
    ) -> list[Card]:
        played: dict[str, Played] = {}
        frames = dict(frames)
        for name, frame in frames.items():
            if "_fielding" in frame and frame.height:
                own = {id: _played(*rest) for id, *rest in frame["id", "role", "_fielding"].rows()}
                facts = list(map(self.fielding.facts, own.values()))
                frames[name] = frame.hstack(pl.DataFrame(facts, infer_schema_length=None))
                played |= own
        cards = super().rated(frames, report, at_cell)
        for card in cards:
            if card["id"] in played and not is_pooled(card):
                card["basis"]["fielding"] = played[card["id"]]
            card["ratings"] = self._with_points(card["ratings"], card)
        return cards

    def _with_points(self, ratings: dict[str, Any], card: Card) -> dict[str, Any]:
        if card["role"] == "batter" and positions_of(card) == ["P"]:
            return {key: value for key, value in ratings.items() if key != "versatility"}
        points = self.fielding.points(card.get("basis", {}).get("fielding", {}))
        blank = {"versatility": None} if "versatility" in self.kind_of(card).ratings else {}
        return ratings | {"fielding": points} | blank | ratings

    def _with_facts(self, card: Card) -> Card:
        points = [f"{at}-{each}" for at, each in card["ratings"].get("fielding", {}).items()]
        if points and card["ratings"].get("star"):
            points[0] += "*"
        facts = self.fielding.facts(card.get("basis", {}).get("fielding", {}))
        # A man of many positions loses those that he played least; versatility covers them.
        facts["_points"] = " ".join(points[:4])
        return cast(Card, {**card, **facts})

    def values(self, cards: Sequence[Card], cardset: CardSet) -> list[dict[str, Any]]:
        from statcards.games.baseball_design import team_colors

        errors, shown = self._error_rolls(cardset), list[Any]()
        for card in cards:
            color = team_colors(self.group(card, cardset)).main if "team" in card else None
            shown.append({**self._with_facts(card), "_season_errors": errors, "_team_color": color})
        return super().values(shown, cardset)

    def review(self, cardset: CardSet, report: Report) -> None:
        # Kept while the set is still whole, so that every team's sheets have the same chart.
        cardset.context["error_rolls"] = self._error_rolls(cardset)

    def _error_rolls(self, cardset: CardSet) -> int | None:
        """The first sets do not store them, and careers have no one season's."""
        if "error_rolls" in cardset.context or cardset.settings.get("career"):
            return cardset.context.get("error_rolls")
        return error_rolls(cardset.cards, self.parameters["ground_out_share"])

    def remarks(self, cardset: CardSet) -> Iterable[str]:
        is_of_teams = cardset.settings.get("career") and not cardset.selection.get("player")
        if is_of_teams and cardset.settings.get("best", 0) < ENOUGH_TO_FIT:
            wanted = f"{setting('set', 'within_budget=yes')} and {setting('best', ENOUGH_TO_FIT)}"
            yield f"An all-time team can cost twice its budget. For the best that fits: {wanted}."

    def rework(self, cards: Sequence[Card], cardset: CardSet) -> list[dict[str, Any] | None]:
        pairs = zip(cards, super().rework(list(map(self._with_facts, cards)), cardset), strict=True)
        return [
            self._with_points(r, c) if r and "league" in c.get("basis", {}) else None
            for c, r in pairs
        ]

    def explain(self, card: Card, cardset: CardSet) -> Explanation:
        if "league" not in card.get("basis", {}):
            message = "The card has no `basis`, so its ratings cannot be worked out again."
            raise InputError(
                Problem("no-basis", message, "Build the set again.", card=card["name"])
            )
        working = super().explain(self._with_facts(card), cardset)
        ratings = self._with_points(working.ratings, card)
        if ratings.get("fielding"):
            working.steps.insert(-2, self.fielding.step(card["basis"]["fielding"]))
        ranges = rolls.ranges(self.values([card], cardset)[0])
        table = Step("The 36 rolls", (), (("result", "dice"), *ranges.items()))
        return Explanation([*working.steps, table], ratings)

    def depends_on(self, rating: str, card: Card) -> set[str] | None:
        found = super().depends_on(rating, card) or {"main.points"}
        groups = {"share_of_starts"} if rating == "rank" else set()
        if found & {"main.points", "main.standing", "infield_places"}:
            found, groups = found | {"most_points", "fielding_spread"}, groups | {"glove"}
        read = {name for name in self.parameters if name.partition(".")[0] in groups}
        return found | read | {"intentional_share"}

    def kind_schema(self, kind: Kind) -> JsonSchema:
        schema, figure = super().kind_schema(kind), {"type": "number", "minimum": 0}
        whole = {"type": "integer", "minimum": 0}
        points = {place: whole | {"maximum": most} for place, most in self.fielding.most.items()}
        record = closed(dict.fromkeys(("g", *DEEDS), figure))
        record["dependentRequired"] = {"plays": list(DEEDS)}
        own = schema["properties"]
        own["ratings"]["properties"]["fielding"] = closed(points)
        own["basis"]["properties"] = {"fielding": closed(dict.fromkeys(PLACES, record))}
        for name in ("h", "w"):
            own["ratings"]["properties"].get(name, {})["type"] = "integer"
        return schema

    def set_schema(self) -> JsonSchema:
        context = {"$ref": "baseball.schema.json#/$defs/context"}
        budget = {"properties": {"budget": {"type": "number", "exclusiveMinimum": 0}}}
        budget["properties"]["error_rolls"] = {"type": ["number", "null"], "minimum": 0}
        return {"properties": {"context": context | budget}}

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
                message = f"{potential} leave room for only {room} of {' + '.join(kinds)}."
                yield Fault(place, "bad-sum", message, "Lower them.")

    def describe(self, rating: str, card: Card) -> Rating:
        about, (kind, _, part) = super().describe(rating, card), rating.partition(".")
        if kind in ("h", "w", "rolls") and (part == "strikeout") == (card["role"] == "batter"):
            return replace(about, better="lower")
        if kind == "versatility":
            return replace(about, scale=(None, *about.scale))
        return Rating(f"{part} fielding points") if kind == "fielding" else about

    def change(self, rating: str, old: Value, new: Value, card: Card) -> Change:
        change: Change = super().change(rating, old, new, card)
        return replace(change, gain=change.gain * _WORTH.get(rating, 1))

    def overridable(self, card: Card) -> list[str]:
        """A batter may be given points at a position that he did not play."""
        takes_the_field = card["role"] == "batter" and "fielding" in card["ratings"]
        places = [f"fielding.{place}" for place in PLACES[1:] if takes_the_field]
        return list(dict.fromkeys([*super().overridable(card), *places]))

    def override(self, card: Card, rating: str, value: Value) -> None:
        """When h or w changes, the rolls that no longer fit go: doubles before home runs."""
        if rating not in ("h", "w"):
            super().override(card, rating, value)
            return
        ratings, stored = card["ratings"], card["ratings"].setdefault("rolls", {})
        most = len(rolls.DICE) - ratings["w" if rating == "h" else "h"]
        if type(value) is not int or not 0 <= value <= most:
            raise ValueError(f"It must be a whole number from 0 to {most}.")
        ratings[rating] = value
        for room, kinds in rolls.rooms(ratings):
            for kind in kinds:
                stored[kind] = min(stored.get(kind, 0), room)
                room -= stored[kind]

    def design(self) -> Design:
        from statcards.games.time_travel.drawings import FlashDesign

        return FlashDesign(self)


def _played(role: str, records: list[dict[str, Any]] | None) -> Played:
    played = {
        each.pop("place"): {k: whole_if_exact(n) for k, n in each.items() if n is not None}
        for each in records or ()
    }
    return played or ({"P": {}} if role == "pitcher" else {})
