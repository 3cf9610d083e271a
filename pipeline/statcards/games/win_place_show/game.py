"""What the horses' recipe cannot say: the walk from strength to strength, and a race's field."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import polars as pl

from statcards.cardset.diff.editions import EARLIER
from statcards.cardset.game import (
    Explanation,
    Fault,
    Group,
    Person,
    Rating,
    Step,
    Value,
    flatten,
    spelled,
)
from statcards.cardset.model import Card, CardSet
from statcards.formats import format_number
from statcards.games.table_game import GeneratedGame
from statcards.games.win_place_show import league, stable
from statcards.games.win_place_show.card import as_horse, race_of
from statcards.games.win_place_show.dice import FACES, Dice
from statcards.games.win_place_show.meeting import FIELD, enter_races
from statcards.games.win_place_show.naming import new_names
from statcards.games.win_place_show.options import FEWEST_TURNS, MOST_STRENGTH, HorseOptions
from statcards.games.win_place_show.rows import numbers_in
from statcards.names import counted, slug
from statcards.options import fill
from statcards.problems import InputError, Report, setting
from statcards.recipe.file import RecipeFile, with_parameters
from statcards.recipe.model import Input, Kind
from statcards.recipe.run import work_again
from statcards.recipe.schemas import JsonSchema
from statcards.recipe.sections import KindSections

if TYPE_CHECKING:
    from statcards.games.options import MergeOptions
    from statcards.read.rows import Rows
    from statcards.render.design import Design

RESERVES = Group("reserves", "Reserves", is_leftover=True)
BONUS_DICE = 3
_DRAW, _SUMS = ("gate", "jockey"), ("class", "speed")
_ODDS = (
    "Each horse's class is adjusted for its gate and jockey. Its odds go by its lead: "
    "how far that is above or below the best of the other horses."
)
_INPUTS = {
    "strengths": Input("list", ("ratings.strengths",)),
    "bonus_roll": Input("number", ("stats.bonus_roll",)),
    "owner": Input("text", ("team",)),
    "jockey": Input("text", ("jockey",)),
    **{key: Input("number", (key,)) for key in ("race", "gate", "lead")},
}


class WinPlaceShow(GeneratedGame):
    own_options = HorseOptions
    set_schema = league.SET_SCHEMA
    needs_parameters = frozenset(
        {"seed", "weakest", "strongest", "apprentices", "turns"}
        | {"league.by_owner", "league.programmes", "league.rivals"}
    )

    def __init__(self, file: RecipeFile) -> None:
        super().__init__(file)
        self.identity_keys = frozenset({"race", "team", *_DRAW})
        self.filing_keys = ("team", "race")
        self.group_noun = "owner" if self.parameters["league.by_owner"] else "race"
        self.seed = int(self.parameters["seed"])

    def inputs(self, kind: KindSections) -> Mapping[str, Input]:
        return {**super().inputs(kind), **_INPUTS}

    def generate(
        self, tables: Sequence[Path], options: Mapping[str, object], report: Report
    ) -> CardSet:
        """House ratings come later. They change a horse's odds, not its race, gate or jockey."""
        chosen = fill(HorseOptions, options)
        tables = [*tables, chosen.stable] if chosen.stable else tables
        rows = self.read(tables, (), report) if tables else None
        typed = self.rate(rows, report) if rows else []
        names, sources = new_names(chosen, [card["name"] for card in typed], self.seed, report)
        cardset = self.new_set([*typed, *self.rolled(names, report)])
        cardset.title = f"{self.title}, seed {self.seed}" if names else self.title
        cardset.sources = [*(rows.sources if rows else ()), *sources]
        cardset.settings = {"count": len(names), "seed": self.seed}
        if chosen.owners:
            cardset.title += ", league"
            return cardset
        cardset.cards = self.entered(cardset.cards, report)
        if not typed and (spare := len(names) % FIELD):
            enough = setting("count", len(names) - spare + FIELD)
            report.remark(f"{enough} would fill another race.")
        return cardset

    def undrafted(self, card: Card) -> Card:
        free = super().undrafted(card)
        free.pop("team", None)
        return free

    def refile(self, cardset: CardSet, report: Report) -> None:
        """The owners' programmes take the place of the set's own races."""
        cardset.recipe = with_parameters(self.recipe.file, ["league.by_owner=yes"]).stored()
        cardset.cards = league.by_owner(cardset.cards)
        races = league.league_races(cardset.cards, self.parameters, report)
        programmes = counted(int(self.parameters["league.programmes"]), "programme")
        report.remark(f"Each owner has {programmes}; there are {counted(len(races), 'race')}.")
        cardset.context["races"] = races

    def merged(
        self, cardset: CardSet, parts: Sequence[CardSet], options: MergeOptions, report: Report
    ) -> bool:
        """Each set's races follow on from the last one's."""
        races = 0
        for part in parts:
            for card in (card for card in part.cards if "race" in card):
                as_horse(card)["race"] += races
            races = max([races, *map(race_of, part.cards)])
        return False

    def rolled(self, names: Sequence[str], report: Report) -> list[Card]:
        """A horse's dice go by its place in the list."""
        rows = []
        for number, name in enumerate(names, 1):
            roll = Dice(self.seed, f"horse {number}").roll
            strength_rolls = [10 * roll() + roll() for _ in range(int(self.parameters["turns"]))]
            bonus_roll = sum(roll() for _ in range(BONUS_DICE))
            rows.append({"name": name, "strength_rolls": strength_rolls, "bonus_roll": bonus_roll})
        return self.rated(self.example_frames(rows, report), report) if rows else []

    def walk(self, rolls: Sequence[int]) -> Iterator[tuple[int, int]]:
        """For each roll, what its table gives and the strength. 34 is a 3 and then a 4."""
        least, most, last = int(self.parameters["weakest"]), int(self.parameters["strongest"]), 0
        for roll in rolls:
            table, (first, second) = "table_b" if last else "table_a", divmod(roll, 10)
            row = numbers_in(self.recipe.sections.tables.get(table, {}).get(str(first)))
            if len(row) != len(FACES):
                message = f"{table} needs rows 1 to 6, each of six numbers."
                raise InputError(self.recipe.file.problem(("tables", table), "bad-value", message))
            entry = row[second - 1]
            step = -abs(entry) if last == most else abs(entry) if last == least else entry
            last = min(max(last + step, least), most)
            yield entry, last

    def _strengths(self, stats: Mapping[str, Any]) -> list[int]:
        rolled = [each for _, each in self.walk(stats.get("strength_rolls") or ())]
        return rolled or list(stats.get("strengths") or ())

    def example_frames(
        self, rows: Sequence[Mapping[str, Any]], report: Report
    ) -> Mapping[str, pl.DataFrame]:
        frame = pl.DataFrame(rows, infer_schema_length=None)
        strengths = [self._strengths(row) for row in rows]
        stats = ("strength_rolls", "bonus_roll", "strengths", "bonus")
        frame = frame.rename({key: f"stats.{key}" for key in stats}, strict=False)
        ids = pl.Series("id", list(map(slug, frame["name"])))
        frame = frame.with_columns(ids, pl.Series("ratings.strengths", strengths))
        return dict.fromkeys(self.recipe.kinds, frame)

    def read(
        self, paths: Sequence[Path], groups: Sequence[str], report: Report, year: int | None = None
    ) -> Rows:
        from statcards.read.rows import read_rows

        return read_rows(paths, [*self.columns.values(), *stable.BY_TURN], report, noun=self.noun)

    def frames(self, rows: Rows) -> dict[str, pl.DataFrame]:
        """A horse that was typed without a bonus number has one rolled."""
        strengths = stable.typed_strengths(rows, Report())
        dice = (Dice(self.seed, f"bonus {each}") for each in strengths)
        totals = pl.Series([sum(each.roll() for _ in range(BONUS_DICE)) for each in dice])
        own = [pl.Series(f"{part}.strengths", strengths) for part in ("stats", "ratings")]
        roll = pl.when(pl.col("stats.bonus").is_null()).then(totals).alias("stats.bonus_roll")
        return {kind: each.with_columns(*own, roll) for kind, each in super().frames(rows).items()}

    def entered(self, horses: Sequence[Card], report: Report) -> list[Card]:
        cards = enter_races(horses, self.seed, int(self.parameters["apprentices"]))
        if spare := sum("race" not in card for card in cards):
            left = counted(spare, "horse")
            report.remark(f"A race needs {FIELD} horses of one distance, so {left} will not run.")
        return cards

    def group(self, card: Card, cardset: CardSet) -> Group:
        if "team" in card:
            return Group(card["team"], card["team"])
        return Group(str(race_of(card)), f"Race {race_of(card)}") if "race" in card else RESERVES

    def person(self, card: Card) -> Person:
        """Under any name, a horse has the same dice, or the same typed strengths."""
        stats = card.get("stats", {})
        mark = stats.get("strength_rolls") or stats.get("strengths") or ""
        return super().person(card)._replace(mark=str(mark))

    def values(
        self, cards: Sequence[Card], cardset: CardSet, wanted: Collection[str] | None = None
    ) -> list[dict[str, Any]]:
        """A horse's `lead` is over the best of the others in its race: below 0 if it trails."""
        races = set(map(race_of, cards)) - {0}
        runners = [card for card in cardset.cards or cards if race_of(card) in races]
        found = super().values([*cards, *runners], cardset)
        fields: dict[int, dict[str, float]] = {}
        for card, each in zip(runners, found[len(cards) :], strict=True):
            fields.setdefault(race_of(card), {})[card["id"]] = each.get("adjusted") or 0
        placed: list[Any] = []
        for card, each in zip(cards, found, strict=False):
            own, field = each.get("adjusted") or 0, fields.get(race_of(card), {})
            best = max((field[other] for other in field if other != card["id"]), default=own)
            placed.append({**card, "lead": own - best if "race" in card else None})
        return super().values(placed, cardset)

    def _from_its_dice(self, card: Card) -> Card:
        strengths = self._strengths(card.get("stats", {})) or card["ratings"]["strengths"]
        return {**card, "ratings": card["ratings"] | {"strengths": strengths}}

    def rework(self, cards: Sequence[Card], cardset: CardSet) -> list[dict[str, Any] | None]:
        horses = list(map(self._from_its_dice, cards))
        pairs = zip(horses, super().rework(horses, cardset), strict=True)
        return [ratings and horse["ratings"] | ratings for horse, ratings in pairs]

    def explain(self, card: Card, cardset: CardSet) -> Explanation:
        horse = self._from_its_dice(card)
        working = super().explain(horse, cardset)
        if rolls := card.get("stats", {}).get("strength_rolls"):
            titles, rows = ("Dice", "Table gives", "Strength"), zip(*self.walk(rolls), strict=True)
            table = tuple((h, *map(str, r)) for h, r in zip(titles, (rolls, *rows), strict=True))
            line = "The first is from table A. Each next one is the last plus a step from table B."
            working.steps.insert(0, Step("Running strengths", (line,), table))
        odds = Step("Odds", ("It is entered in no race, so it has no odds.",))
        if starts := [e for e in league.entries(cardset) if card["id"] in e[0]["horses"]]:
            runners = [each for _, field in starts for each in field]
            worked = self.values(runners, replace(cardset, cards=runners))
            own = (v for c, v in zip(runners, worked, strict=True) if c["id"] == card["id"])
            heads = ("programme", "gate", "jockey", "adjusted", "lead", "odds")
            facts = ({**each, **race} for (race, _), each in zip(starts, own, strict=True))
            body = (tuple(spelled(each.get(key)) for key in heads) for each in facts)
            odds = Step("Odds in the league", (_ODDS,), (heads, *body))
        if "race" in card:
            field = self.values([c for c in cardset.cards if race_of(c) == race_of(card)], cardset)
            keys = ("name", "gate", "jockey", "class", "adjusted", "lead", "odds")
            lines = (tuple(spelled(each.get(key)) for key in keys) for each in field)
            odds = Step(f"Odds in race {race_of(card)}", (_ODDS,), (keys, *lines))
        return Explanation([*working.steps, odds], horse["ratings"] | working.ratings)

    def depends_on(self, rating: str, card: Card) -> set[str] | None:
        if rating in _DRAW:
            return {"apprentices"}
        walk = {"table_a", "table_b", "weakest", "strongest", "turns"}
        return walk | (super().depends_on(rating, card) or set())

    def kind_schema(self, kind: Kind) -> JsonSchema:
        schema, whole = super().kind_schema(kind), {"type": "integer", "minimum": 1}
        own, rolls = schema["properties"], [10 * a + b for a in FACES for b in FACES]
        own |= {"race": whole, "gate": whole | {"maximum": FIELD}}
        own["team"] = {"type": "string", "minLength": 1}
        own["jockey"] = {"enum": ["veteran", "apprentice"]}
        own["stats"]["properties"] |= {
            "strength_rolls": {"type": "array", "items": {"enum": rolls}},
            "bonus_roll": whole | {"minimum": BONUS_DICE, "maximum": BONUS_DICE * len(FACES)},
        }
        strengths = {
            "type": "array",
            "items": whole | {"maximum": MOST_STRENGTH},
            "minItems": FEWEST_TURNS,
        }
        own["ratings"]["properties"]["strengths"] = strengths
        own["stats"]["properties"]["strengths"] = strengths
        own["ratings"]["required"].append("strengths")
        return schema | {"if": {"required": ["race"]}, "then": {"required": list(_DRAW)}}

    def _following(self, cards: Sequence[Card]) -> list[dict[str, Any]]:
        """The ratings that follow from these horses' strengths as they stand."""
        kind = self.kind_of(cards[0])
        worked = self._ratings_in(work_again(self.recipe, kind, cards), kind)
        return [{key: each[key] for key in _SUMS if key in each} for each in worked]

    def set_faults(self, cards: list[Card], context: Mapping[str, Any]) -> Iterable[Fault]:
        # What members hold after an update pack is of several draws, which need not agree.
        if EARLIER in context or not cards:
            return
        first_in: dict[tuple[int, int], Card] = {}
        for at, (card, following) in enumerate(zip(cards, self._following(cards), strict=True)):
            for key, value in following.items():
                if card["ratings"].get(key, value) != value:
                    message = f"The horse's running strengths make its {key} {value}."
                    place = ("cards", at, "ratings", key)
                    yield Fault(place, "bad-sum", message, f"Make it {value}.")
            if "race" in card:
                race, gate = race_of(card), as_horse(card)["gate"]
                if (first := first_in.setdefault((race, gate), card)) is not card:
                    message = f"{first['name']} is in gate {gate} of race {race} too."
                    yield Fault(("cards", at, "gate"), "gate-taken", message, "Move one of them.")

    def ratings_of(self, card: Card) -> dict[str, Value]:
        """Gate and jockey too: the card prints them, so a diff must see them change."""
        strengths = flatten(card["ratings"]["strengths"], "strengths.")
        rest = super().ratings_of(card)
        del rest["strengths"]
        return strengths | rest | flatten({key: card.get(key) for key in _DRAW if "race" in card})

    def describe(self, rating: str, card: Card) -> Rating:
        if (number := rating.removeprefix("strengths.")).isdigit():
            return Rating(f"{format_number(int(number), '0th')} strength")
        if rating in _DRAW:
            return Rating(rating, "neither", cause="the draw for gates and jockeys")
        return super().describe(rating, card)

    def overridable(self, card: Card) -> list[str]:
        return [each for each in super().overridable(card) if each not in _SUMS + _DRAW]

    def override(self, card: Card, rating: str, value: Value) -> None:
        if not (number := rating.removeprefix("strengths.")).isdigit():
            return super().override(card, rating, value)
        least, most = self.parameters["weakest"], self.parameters["strongest"]
        most = MOST_STRENGTH if "strengths" in card.get("stats", {}) else most
        if type(value) is not int or not least <= value <= most:
            raise ValueError(f"It must be a whole number from {least} to {most}.")
        card["ratings"]["strengths"][int(number) - 1] = value
        return card["ratings"].update(self._following([card])[0])

    def design(self) -> Design:
        from statcards.games.win_place_show.programme import RaceDesign

        return RaceDesign(self)
