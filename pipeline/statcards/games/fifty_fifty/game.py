"""The fifty-fifty game, as the shared stages see it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from typing import TYPE_CHECKING, Any, Literal, cast

import polars as pl

from statcards.cardset.game import Fault, Rating, Value
from statcards.cardset.model import Card, CardSet
from statcards.games.baseball_game import BaseballGame, Prepared
from statcards.games.fifty_fifty.ballpark import lend_parks, park_faults
from statcards.games.fifty_fifty.card import (
    CHANCES,
    COLUMNS,
    FIELDED,
    FLAGGED,
    LABELS,
    PERCENT,
    RATED,
    WORTH,
    can_be_worked,
    columns_of,
)
from statcards.games.fifty_fifty.choices import FormulaOptions, Numbers, implied, numbers_of
from statcards.games.fifty_fifty.inputs import basis_inputs
from statcards.games.fifty_fifty.play.charts import chart_faults
from statcards.games.loading import with_values
from statcards.options import fill
from statcards.problems import Report
from statcards.recipe.model import Input, Kind, value_column
from statcards.recipe.sections import KindSections
from statcards.rounding import round_half_up

if TYPE_CHECKING:
    from statcards.games.options import MergeOptions, ReplayOptions, Tolerances
    from statcards.recipe.file import RecipeFile
    from statcards.recipe.schemas import JsonSchema
    from statcards.reports.findings import Findings
    from statcards.sports.baseball.career import Career
    from statcards.sports.baseball.players import Players

# The ratings that a plate appearance is read from.
SOLVED = ("lines", "checks", "hit_roll")
# Half of a player's 600 plate appearances are read from his own card.
PER_600 = 300 / CHANCES
# The rolls that must come to 1,000, and the line that can best make up a difference.
_SPARE: dict[Literal["lines", "hit_roll"], str] = {"lines": "infield_chance", "hit_roll": "single"}
_SCHEMA = "fifty-fifty.schema.json#/properties"


class FiftyFifty(BaseballGame):
    prints_basis = False
    rating_columns = COLUMNS
    own_parts = (*BaseballGame.own_parts, "splits")
    set_schema = "fifty-fifty#/$defs/set"
    own_options = FormulaOptions

    def __init__(self, file: RecipeFile) -> None:
        super().__init__(file)
        self.rates_files_alone = self.parameters.get("opposition") == "average"

    @property
    def numbers(self) -> Numbers:
        return numbers_of(self)

    def inputs(self, kind: KindSections) -> Mapping[str, Input]:
        return {**super().inputs(kind), **basis_inputs(self.role(kind))}

    def prepare(self, players: Players, options: Mapping[str, Any], report: Report) -> Prepared:
        from statcards.games.fifty_fifty.rating import rate_season

        game = with_values(self, implied(self.numbers, options))
        return rate_season(game, players, fill(FormulaOptions, options), report)

    def prepare_careers(
        self, career: Career, options: Mapping[str, Any], report: Report
    ) -> Prepared:
        from statcards.games.fifty_fifty.rating import rate_career

        return rate_career(with_values(self, implied(self.numbers, options)), career, report)

    def _cards_in(self, frame: pl.DataFrame) -> list[Card]:
        """With their flags, and with `checks` even where there are none."""
        notes = {name.replace("_", "-"): value_column(f"#{name}") for name in FLAGGED}
        if named := [
            pl.when(pl.col(v).is_not_null()).then(pl.lit(k)) for k, v in notes.items() if v in frame
        ]:
            flags = pl.concat_list(named).list.drop_nulls()
            frame = frame.with_columns(flags=pl.when(flags.list.len() > 0).then(flags))
        cards = super()._cards_in(frame)
        for card in cards:
            for column in columns_of(card["ratings"]).values():
                column.setdefault("checks", {})
            first = {name: card["ratings"][name] for name in SOLVED if name in card["ratings"]}
            card["ratings"] = first | card["ratings"]
        return cards

    def _can_be_worked(self, card: Card) -> bool:
        return can_be_worked(card)

    def depends_on(self, rating: str, card: Card) -> set[str] | None:
        """Any parameter may reach the lines by way of the opposition."""
        return None if _taken_apart(rating)[1] in SOLVED else super().depends_on(rating, card)

    def kind_schema(self, kind: Kind) -> JsonSchema:
        schema = super().kind_schema(kind)
        schema["properties"]["flags"] = {"$ref": f"{_SCHEMA}/flags"}
        schema["properties"]["basis"] = {"$ref": f"{_SCHEMA}/basis"}
        ratings = schema["properties"]["ratings"]
        names = (*SOLVED, *COLUMNS, "fielding")
        ours = {name: {"$ref": f"{_SCHEMA}/ratings/properties/{name}"} for name in names}
        ratings["properties"] = ratings["properties"] | ours
        ratings["required"] = []  # a card typed by hand may have no side ratings
        ratings["allOf"] = [{"$ref": "fifty-fifty.schema.json#/$defs/one_column_or_two"}]
        return schema

    def check(self, cardset: CardSet, tolerances: Tolerances) -> Findings:
        from statcards.games.fifty_fifty.check import check

        return check(self, cardset, tolerances)

    def replay(self, cardset: CardSet, options: ReplayOptions, report: Report) -> Findings:
        from statcards.games.fifty_fifty.replay.season import replay

        return replay(cardset, options, report)

    def odds(self, cardset: CardSet, first: str, second: str) -> Findings | None:
        from statcards.games.fifty_fifty.odds import odds

        return odds(self, cardset, first, second)

    def merged(
        self, cardset: CardSet, parts: Sequence[CardSet], options: MergeOptions, report: Report
    ) -> bool:
        from statcards.games.fifty_fifty.merge import rate_together

        rate_together(cardset, parts, options, report)
        return True

    def refile(self, cardset: CardSet, report: Report) -> None:
        from statcards.games.fifty_fifty.play.context import suggest_again

        super().refile(cardset, report)
        suggest_again(cardset, keeps_its_rule="league")

    def finish(self, cardset: CardSet, options: Mapping[str, object]) -> None:
        if "parks" in cardset.context or "common_league" in cardset.context:
            lend_parks(cardset, fill(FormulaOptions, options).home_park)

    def faults(self, card: Card) -> Iterable[Fault]:
        yield from super().faults(card)
        columns = columns_of(card["ratings"])
        if "" not in columns and (stray := [name for name in SOLVED if name in card["ratings"]]):
            message = "This card has left and right columns, and this rating is in neither."
            remedy = "Move it under `vs_left` or `vs_right`."
            yield Fault(("ratings", stray[0]), "stray-column", message, remedy)
        for (name, column), (roll, spare) in product(columns.items(), _SPARE.items()):
            chances = column.get(roll)
            if chances and (total := int(sum(chances.values()))) != CHANCES:
                over = total - CHANCES
                mend = f"Take {over} from" if over > 0 else f"Add {-over} to"
                message = f"The chances come to {total:,}, not 1,000."
                place = tuple(filter(None, ("ratings", name, roll)))
                yield Fault(place, "bad-sum", message, f"{mend} a line such as {spare}.")

    def set_faults(self, cards: list[Card], context: Mapping[str, Any]) -> Iterable[Fault]:
        return [*chart_faults(context), *park_faults(context)]

    def mixed_context(self, held: CardSet, old: CardSet) -> Mapping[str, Any]:
        """A team that stays from the old edition keeps its park."""
        context = dict(super().mixed_context(held, old))
        if "parks" in old.context:
            context.setdefault("neutral_league", old.context["neutral_league"])
            context["parks"] = old.context["parks"] | context.get("parks", {})
        return context

    def remarks(self, cardset: CardSet) -> Iterable[str]:
        from statcards.games.fifty_fifty.remarks import remarks

        return remarks(cardset, self.numbers)

    def ratings_of(self, card: Card) -> dict[str, Value]:
        ratings = super().ratings_of(card)
        for name, line in product(columns_of(card["ratings"]), RATED):
            ratings.setdefault(f"{name}.checks.{line}".lstrip("."), PERCENT)
        return ratings

    def overridable(self, card: Card) -> list[str]:
        """A house rating may give him a position that he lacks, but not a line."""
        own, names = self.ratings_of(card), super().overridable(card)
        return [name for name in names if name in own or _taken_apart(name)[1] not in SOLVED]

    def describe(self, rating: str, card: Card) -> Rating:
        column, part, line = _taken_apart(rating)
        if part not in SOLVED:
            return super().describe(rating, card)
        about, basis = _about(column, part, line, card["role"]), card.get("basis", {})
        if part == "checks" and (opposing := basis.get("opposition")):
            # A point of a check is worth a hundredth of what the opposition's cards have there.
            about = replace(about, step=opposing[RATED.index(line)] * CHANCES / 100)
        if column:
            left = basis.get("platoon", {}).get("share", 0.5)
            about = replace(about, worth=about.worth * (left if column == "vs_left" else 1 - left))
        return about

    def override(self, card: Card, rating: str, value: Value) -> None:
        column, part, line = _taken_apart(rating)
        if part not in SOLVED:
            return super().override(card, rating, value)
        most = PERCENT if part == "checks" else CHANCES
        if isinstance(value, bool) or not isinstance(value, int) or not 0 <= value <= most:
            raise ValueError(f"It must be a whole number from 0 to {most:,}.")
        holder = cast(dict[str, dict[str, int]], columns_of(card["ratings"])[column])
        chances = holder.setdefault(part, {})
        if part != "checks":
            givers = FIELDED if part == "lines" else ("double" if line == "single" else "single",)
            _take(chances, [giver for giver in givers if giver != line], value - chances[line])
        chances[line] = value
        if part == "checks":
            holder[part] = {k: chances[k] for k in RATED if chances.get(k, most) < most}
        return None


@cache
def _taken_apart(rating: str) -> tuple[str, str, str]:
    """Its column, if it has one, its part such as "lines", and its line."""
    first, _, rest = rating.partition(".")
    part, _, line = rest.partition(".")
    return (first, part, line) if first in COLUMNS else ("", first, rest)


@cache
def _about(column: str, part: str, line: str, role: str) -> Rating:
    """What is the same on every card."""
    if part == "hit_roll":
        return Rating(f"{LABELS[line]} on the second roll", "neither", step=0.2)
    versus = f" {COLUMNS[column]}" if column else ""
    label = f"{LABELS[line]} check" if part == "checks" else LABELS[line]
    in_play = PER_600, f"per 600 {'PA' if role == 'batter' else 'batters'}{versus}"
    about = Rating(label + versus, "neither", worth=WORTH.get(line, 0), in_play=in_play)
    helps_him = (line != "strikeout") == (role == "batter")
    return about if line in FIELDED else replace(about, better="higher" if helps_him else "lower")


def _take(chances: dict[str, int], givers: list[str], wanted: int) -> None:
    """Take chances from these lines, or give them back, in proportion to their sizes."""
    held = sum(chances[line] for line in givers)
    if wanted > held:
        source = " and ".join(LABELS[line] for line in givers)
        needs = f"That needs {wanted} more chances"
        raise ValueError(f"{needs}, and {source} have only {held} to give.")
    first, last = givers[0], givers[-1]
    from_first = round_half_up(wanted * (chances[first] / held if held else 1))
    chances[first] -= from_first
    chances[last] -= wanted - from_first
