"""What the horses' recipe cannot say: the walk from strength to strength, and a race's field."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import polars as pl

from statcards.cardset.diff.editions import EARLIER
from statcards.cardset.game import Explanation, Fault, Group, Rating, Step, Value, flatten, spelled
from statcards.cardset.model import Card, CardSet
from statcards.formats import format_number
from statcards.games.table_game import TableGame
from statcards.games.win_place_show.dice import FACES, Dice
from statcards.games.win_place_show.meeting import FIELD, enter_races
from statcards.games.win_place_show.rows import numbers_in
from statcards.names import counted, slug
from statcards.problems import InputError, Report, setting
from statcards.recipe.model import Input, Kind
from statcards.recipe.run import work_again
from statcards.recipe.schemas import JsonSchema

if TYPE_CHECKING:
    from statcards.read.rows import Rows
    from statcards.recipe.file import RecipeFile
    from statcards.render.design import Design

RESERVES = Group("reserves", "Reserves", is_leftover=True)
TURNS, BONUS_DICE, MOST_STRENGTH = 8, 3, 26
_DRAW, _SUMS = ("gate", "jockey"), ("class",)
_PARAMETERS = {"seed", "weakest", "strongest", "apprentices"}
_INPUTS = {
    "strengths": Input("list", ("ratings.strengths",)),
    "bonus_roll": Input("number", ("stats.bonus_roll",)),
    "jockey": Input("text", ("jockey",)),
    **{key: Input("number", (key,)) for key in ("race", "gate", "lead")},
}


class WinPlaceShow(TableGame):
    def __init__(self, file: RecipeFile) -> None:
        super().__init__(file)
        self.group_noun, self.identity_keys = "race", frozenset({"race", *_DRAW})
        for name in sorted(_PARAMETERS - self.parameters.keys()):
            message, remedy = f"{name} is missing.", "Start the recipe with `extends`."
            raise InputError(file.problem(("parameters",), "missing-field", message, remedy))
        self.seed = int(self.parameters["seed"])

    def inputs(self, data: Mapping[str, Any], kind: Mapping[str, Any]) -> Mapping[str, Input]:
        return {**super().inputs(data, kind), **_INPUTS}

    def rolled(self, names: Sequence[str]) -> list[dict[str, Any]]:
        """A row for each horse. Its dice go by its place in the list."""
        rows = []
        for number, name in enumerate(names, 1):
            roll = Dice(self.seed, f"horse {number}").roll
            strength_rolls = [10 * roll() + roll() for _ in range(TURNS)]
            bonus_roll = sum(roll() for _ in range(BONUS_DICE))
            rows.append({"name": name, "strength_rolls": strength_rolls, "bonus_roll": bonus_roll})
        return rows

    def walk(self, rolls: Sequence[int]) -> Iterator[tuple[int, int]]:
        """For each roll, what its table gives and the strength. 34 is a 3 and then a 4."""
        least, most, last = int(self.parameters["weakest"]), int(self.parameters["strongest"]), 0
        for roll in rolls:
            table, (first, second) = "table_b" if last else "table_a", divmod(roll, 10)
            row = numbers_in(self.recipe.data["tables"].get(table, {}).get(str(first)))
            if len(row) != len(FACES):
                message = f"{table} needs rows 1 to 6, each of six numbers."
                raise InputError(self.recipe.file.problem(("tables", table), "bad-value", message))
            entry = row[second - 1]
            step = -abs(entry) if last == most else abs(entry) if last == least else entry
            last = min(max(last + step, least), most)
            yield entry, last

    def example_frames(
        self, rows: Sequence[Mapping[str, Any]], report: Report
    ) -> Mapping[str, pl.DataFrame]:
        frame = pl.DataFrame(rows, infer_schema_length=None)
        strengths = [[each for _, each in self.walk(row["strength_rolls"])] for row in rows]
        frame = frame.rename({key: f"stats.{key}" for key in frame.columns if "roll" in key})
        ids = pl.Series("id", list(map(slug, frame["name"])))
        frame = frame.with_columns(ids, pl.Series("ratings.strengths", strengths))
        return dict.fromkeys(self.recipe.kinds, frame)

    def entered(self, rows: Sequence[Mapping[str, Any]], report: Report) -> list[Card]:
        """Rated, and entered in races."""
        horses = self.rated(self.example_frames(rows, report), report)
        if spare := len(horses) % FIELD:
            report.remark(
                f"A race takes {FIELD}, which leaves {counted(spare, 'horse')} in reserve. "
                f"{setting('count', len(horses) - spare + FIELD)} would fill another race."
            )
        return enter_races(horses, self.seed, int(self.parameters["apprentices"]))

    def rate(self, rows: Rows, report: Report) -> list[Card]:
        return self.entered(self.rolled(rows.frame["name"].to_list()), report)

    def group(self, card: Card, cardset: CardSet) -> Group:
        return Group(str(card["race"]), f"Race {card['race']}") if "race" in card else RESERVES

    def values(self, cards: Sequence[Card], cardset: CardSet) -> list[dict[str, Any]]:
        """A horse's `lead` is over the best of the others in its race: below 0 if it trails."""
        races = {card.get("race") for card in cards} - {None}
        runners = [card for card in cardset.cards or cards if card.get("race") in races]
        found = super().values([*cards, *runners], cardset)
        fields: dict[int, dict[str, float]] = {}
        for card, each in zip(runners, found[len(cards) :], strict=True):
            fields.setdefault(card["race"], {})[card["id"]] = each.get("adjusted") or 0
        placed: list[Any] = []
        for card, each in zip(cards, found, strict=False):
            own, field = each.get("adjusted") or 0, fields.get(card.get("race", 0), {})
            best = max((field[other] for other in field if other != card["id"]), default=own)
            placed.append({**card, "lead": own - best if "race" in card else None})
        return super().values(placed, cardset)

    def _from_its_dice(self, card: Card) -> Card:
        rolls = card.get("stats", {}).get("strength_rolls", ())
        strengths = [each for _, each in self.walk(rolls)] or card["ratings"]["strengths"]
        return {**card, "ratings": card["ratings"] | {"strengths": strengths}}

    def rework(self, cards: Sequence[Card], cardset: CardSet) -> list[dict[str, Any] | None]:
        horses = list(map(self._from_its_dice, cards))
        pairs = zip(horses, super().rework(horses, cardset), strict=True)
        return [ratings and horse["ratings"] | ratings for horse, ratings in pairs]

    def explain(self, card: Card, cardset: CardSet) -> Explanation:
        horse = self._from_its_dice(card)
        working = super().explain(horse, cardset)
        if rolls := card.get("stats", {}).get("strength_rolls"):
            heads, rows = ("Dice", "Table gives", "Strength"), zip(*self.walk(rolls), strict=True)
            table = tuple((h, *map(str, r)) for h, r in zip(heads, (rolls, *rows), strict=True))
            line = "The first is from table A. Each next one is the last plus a step from table B."
            working.steps.insert(0, Step("Running strengths", (line,), table))
        odds = Step("Odds", ("It is entered in no race, so it has no odds.",))
        if "race" in card:
            field = self.values(
                [c for c in cardset.cards if c.get("race") == card["race"]], cardset
            )
            keys = ("name", "gate", "jockey", "class", "adjusted", "lead", "odds")
            line = "Class is adjusted for gate and jockey. Odds go by the lead over the best rival."
            lines = (tuple(spelled(each.get(key)) for key in keys) for each in field)
            odds = Step(f"Odds in race {card['race']}", (line,), (keys, *lines))
        return Explanation([*working.steps, odds], horse["ratings"] | working.ratings)

    def depends_on(self, rating: str, card: Card) -> set[str] | None:
        if rating in _DRAW:
            return {"apprentices"}
        walk = {"table_a", "table_b", "weakest", "strongest"}
        return walk | (super().depends_on(rating, card) or set())

    def outside_cause(self, old: Card, new: Card) -> str | None:
        return "only the draw for gates and jockeys" if old["ratings"] == new["ratings"] else None

    def kind_schema(self, kind: Kind) -> JsonSchema:
        schema, whole = super().kind_schema(kind), {"type": "integer", "minimum": 1}
        own, rolls = schema["properties"], [10 * a + b for a in FACES for b in FACES]
        own |= {"race": whole, "gate": whole | {"maximum": FIELD}}
        own["jockey"] = {"enum": ["veteran", "apprentice"]}
        own["stats"]["properties"] |= {
            "strength_rolls": {"type": "array", "items": {"enum": rolls}},
            "bonus_roll": whole | {"minimum": BONUS_DICE, "maximum": BONUS_DICE * len(FACES)},
        }
        strengths = {"type": "array", "items": whole | {"maximum": MOST_STRENGTH}, "minItems": 2}
        own["ratings"]["properties"]["strengths"] = strengths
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
                    message, place = f"Its strengths give {value}.", ("cards", at, "ratings", key)
                    yield Fault(place, "bad-sum", message, f"Make it {value}.")
            if "race" in card:
                first = first_in.setdefault((card["race"], card["gate"]), card)
                if first is not card:
                    message = (
                        f"{first['name']} is in gate {card['gate']} of race {card['race']} too."
                    )
                    yield Fault(("cards", at, "gate"), "gate-taken", message, "Move one of them.")

    def ratings_of(self, card: Card) -> dict[str, Value]:
        """Gate and jockey too: the card prints them, so a diff must see them change."""
        strengths = flatten(card["ratings"]["strengths"], "strengths.")
        rest = {key: value for key, value in super().ratings_of(card).items() if key != "strengths"}
        return strengths | rest | flatten({key: card.get(key) for key in _DRAW if "race" in card})

    def describe(self, rating: str, card: Card) -> Rating:
        if (number := rating.removeprefix("strengths.")).isdigit():
            return Rating(f"{format_number(int(number), '0th')} strength")
        return Rating(rating, "neither") if rating in _DRAW else super().describe(rating, card)

    def overridable(self, card: Card) -> list[str]:
        return [each for each in super().overridable(card) if each not in _SUMS + _DRAW]

    def override(self, card: Card, rating: str, value: Value) -> None:
        if not (number := rating.removeprefix("strengths.")).isdigit():
            return super().override(card, rating, value)
        least, most = self.parameters["weakest"], self.parameters["strongest"]
        if type(value) is not int or not least <= value <= most:
            raise ValueError(f"It must be a whole number from {least} to {most}.")
        card["ratings"]["strengths"][int(number) - 1] = value
        return card["ratings"].update(self._following([card])[0])

    def design(self) -> Design:
        from statcards.games.win_place_show.programme import RaceDesign

        return RaceDesign(self)
