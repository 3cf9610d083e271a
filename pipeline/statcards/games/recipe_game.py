"""A game whose ratings come from a recipe. One that `calls:` Python is a subclass."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Literal

import polars as pl

from statcards.cardset.frames import to_cards
from statcards.cardset.game import Explanation, Fault, Game, Rating, Step, Value
from statcards.cardset.model import Card, CardSet
from statcards.cardset.order import sorted_by
from statcards.games.shipped import names_for_a_layout, python_named
from statcards.names import fold, grouped
from statcards.options import NoOptions
from statcards.problems import InputError, Problem, Report
from statcards.recipe.file import RecipeFile, refuse
from statcards.recipe.functions import Function
from statcards.recipe.keep import CellFinder
from statcards.recipe.load import compiling_slips, load_recipe
from statcards.recipe.model import Input, Kind, value_column
from statcards.recipe.rate import rate, stored_ratings
from statcards.recipe.ratings import depends_on, describe, follow, set_rating
from statcards.recipe.run import work, work_again
from statcards.recipe.schemas import JsonSchema, closed
from statcards.recipe.sections import KindSections
from statcards.recipe.working import figures_read, working_steps

if TYPE_CHECKING:
    from statcards.games.options import MergeOptions, ReplayOptions, Tolerances
    from statcards.play.field import Field
    from statcards.play.model import Rules
    from statcards.render.design import Design
    from statcards.render.layout.conventions import Conventions
    from statcards.reports.findings import Findings

KEEP_REMEDY = "Check the files, or change the recipe's `keep`, which says who gets a card."
Source = Literal["table", "season", "generator"]


class RecipeGame(Game):
    source: Source
    # A group of options for what is no parameter, such as a file that its Python reads.
    own_options: type = NoOptions
    # Those that its Python reads, which a recipe that calls it must have.
    needs_parameters: frozenset[str] = frozenset()
    noun = "player"  # what one card stands for

    def __init__(self, file: RecipeFile) -> None:
        """Raises InputError with the slips that are quick to find. `proofread` finds the rest."""
        self.recipe = load_recipe(file, self)
        sections = self.recipe.sections
        self.name = sections.name
        self.title = sections.title or self.name.replace("-", " ").title()
        self.credits = list(sections.credits)
        self.parameters = self.recipe.parameters
        for name in sorted(self.needs_parameters - self.parameters.keys()):
            message = f"`calls: {sections.calls}` needs the parameter {name}."
            remedy = "Copy it from the game that this one is based on."
            raise InputError(file.problem(("parameters",), "missing-field", message, remedy))
        self._kind_of_role = {kind.role: kind for kind in self.recipe.kinds.values()}
        charted = any(kind.charts for kind in self.recipe.kinds.values())
        self.change_unit = sections.unit or (
            "rating points or dice faces" if charted else "rating points"
        )
        self.shorthand = {**self.shorthand, **self._other_names()}
        self.recipe_data = file.data
        self.card_schema = self._card_schema()
        plays = sections.plays.values()
        # Only plays with real counts have a part in building, explaining and checking.
        self._has_records = any(side.real for play in plays for side in play.sides.values())

    def proofread(self) -> None:
        """Raises InputError with the slips that would otherwise show only when a part is used."""
        refuse(compiling_slips(self.recipe.program))
        _ = self.rules
        refuse(self._layout_slips)

    @cached_property
    def _layout_slips(self) -> list[Problem]:
        from statcards.render.layout.check import layout_breaches

        file = self.recipe.file
        slips = [] if file.is_shipped else layout_breaches(self.recipe, self.python_names)
        return list(map(file.placed, slips))

    @cached_property
    def rules(self) -> Rules | None:
        sections, kinds = self.recipe.sections, self.recipe.kinds.values()
        if not (sections.plays or sections.contest or any(kind.fitted for kind in kinds)):
            return None
        from statcards.play.load import load_rules

        return load_rules(self.recipe)

    def _other_names(self) -> dict[str, str]:
        kinds = self.recipe.kinds.values()
        entries = [(name, f.entry) for kind in kinds for name, f in kind.ratings.items()]
        charts = (chart for kind in kinds for chart in kind.charts.values())
        entries += [each for chart in charts for each in chart.results.items()]
        return {fold(also): fold(name) for name, entry in entries for also in entry.also}

    # What formulas can use.

    @abstractmethod
    def inputs(self, kind: KindSections) -> Mapping[str, Input]:
        """What one kind's formulas can read, by name."""

    def role(self, kind: KindSections) -> str | None:
        return None

    def python_function(self, name: str) -> Function | None:
        return found if isinstance(found := python_named("function", name), Function) else None

    # Building.

    def rated(
        self, frames: Mapping[str, pl.DataFrame], report: Report, at_cell: CellFinder | None = None
    ) -> list[Card]:
        """From each kind's card frame, by the kind's name."""
        if self._has_records and self.rules:
            from statcards.play.build import rate_in_play

            finished = rate_in_play(
                self.recipe, self.rules, frames, self._groups_in, report, at_cell
            )
        else:
            finished = rate(self.recipe, work(self.recipe, frames), report, at_cell)
        return [card for frame in finished.values() for card in self._cards_in(frame)]

    def _cards_in(self, frame: pl.DataFrame) -> list[Card]:
        cards = to_cards(frame)
        charts = [each.name.removeprefix("ratings.") for each in frame if each.dtype == pl.Object]
        for ratings in (card.setdefault("ratings", {}) for card in cards):
            for name in (*self._optional, *charts):
                if ratings.get(name) is None:
                    ratings.pop(name, None)
        return cards

    @cached_property
    def _optional(self) -> list[str]:
        ratings = (each for kind in self.recipe.kinds.values() for each in kind.ratings.values())
        return [each.name for each in ratings if each.entry.optional and "." not in each.name]

    def _groups_in(self, frame: pl.DataFrame) -> list[str]:
        cards = to_cards(frame.select(pl.exclude(r"^(ratings|basis)\..*$")))
        cardset = CardSet(self.name, self.title, "")
        return [self.group(card, cardset).code for card in cards]

    @abstractmethod
    def example_frames(
        self, rows: Sequence[Mapping[str, Any]], report: Report
    ) -> Mapping[str, pl.DataFrame]:
        """Each kind's card frame, from the rows of one of the recipe's examples."""

    @abstractmethod
    def template(self, groups: Sequence[str] = ()) -> bytes:
        """A workbook to type statistics into."""

    def new_set(self, cards: list[Card]) -> CardSet:
        if not cards:
            message = "Nobody gets a card."
            raise InputError(self.recipe.file.problem(("keep",), "no-cards", message, KEEP_REMEDY))
        recipe = self.recipe.file.stored()
        return CardSet(
            self.name, self.title, "", credits=[*self.credits], cards=cards, recipe=recipe
        )

    def review(self, cardset: CardSet, report: Report) -> None:
        """Warn of anything that house ratings have upset between cards."""

    def remarks(self, cardset: CardSet) -> Iterable[str]:
        """What a build's summary should say about the cards that came out."""
        return ()

    def in_order(self, cards: list[Card], cardset: CardSet) -> list[Card]:
        """By the recipe's `sort`, within groups that stay in their order."""
        if not (keys := [each.lower() for each in self.recipe.sections.sort]):
            return cards

        def figure(row: tuple[Card, dict[str, Any]], name: str) -> tuple[Value, Sequence[Value]]:
            kind = self.kind_of(row[0])
            formula = kind.formulas.get(kind.names.get(name, ""))
            return row[1].get(name), formula.entry.order if formula else ()

        rows = zip(cards, self.values(cards, cardset), strict=True)
        groups = grouped(rows, lambda row: self.group(row[0], cardset))
        return [card for own in groups.values() for card, _ in sorted_by(own, keys, figure)]

    # Cards that have been built.

    def kind_of(self, card: Card) -> Kind:
        return self._kind_of_role.get(card.get("role")) or next(iter(self._kind_of_role.values()))

    def _by_kind(self, cards: Sequence[Card]) -> Iterable[tuple[Kind, list[int]]]:
        return grouped(range(len(cards)), lambda at: self.kind_of(cards[at])).items()

    def values(
        self, cards: Sequence[Card], cardset: CardSet, wanted: Collection[str] | None = None
    ) -> list[dict[str, Any]]:
        """For each card, all that formulas can name, in lower case, with its ratings as printed.

        With `wanted`, the rest may be left out, and so may ratings, which the cards hold.
        """
        found: list[dict[str, Any]] = [{} for _ in cards]
        for kind, places in self._by_kind(cards):
            names, own = kind.names, [cards[at] for at in places]
            if wanted is not None:
                unrated = (name for name in names if not names[name].startswith("ratings."))
                names = {name: names[name] for name in unrated if name in wanted or name == "name"}
            frame = work_again(self.recipe, kind, own, as_printed=True, wanted=names.values())
            columns = (frame[value_column(key)].to_list() for key in names.values())
            # A copy of this never has to grow.
            blank = {**self.recipe.scope.parameters, **dict.fromkeys(names)}
            for at, row in zip(places, zip(*columns, strict=True), strict=True):
                found[at] = blank.copy()
                found[at].update(zip(names, row, strict=True))
        return found

    def rework(self, cards: Sequence[Card], cardset: CardSet) -> list[dict[str, Any] | None]:
        found: list[dict[str, Any] | None] = [None] * len(cards)
        for kind, places in self._by_kind(cards):
            ends = [f"ratings.{name}" for name in (*kind.ratings, *kind.charts)]
            frame = work_again(self.recipe, kind, [cards[at] for at in places], wanted=ends)
            for at, ratings in zip(places, self._ratings_in(frame, kind), strict=True):
                found[at] = ratings if self._can_be_worked(cards[at]) else None
        return found

    def _ratings_in(self, frame: pl.DataFrame, kind: Kind) -> list[dict[str, Any]]:
        cards = self._cards_in(frame.select("name", *stored_ratings(kind)))
        return [card["ratings"] for card in cards]

    def _can_be_worked(self, card: Card) -> bool:
        """One that was typed by hand may lack its figures."""
        return bool(card.get("stats"))

    def explain(self, card: Card, cardset: CardSet) -> Explanation:
        """Work the card out again from its stats, estimates and basis."""
        if not self._can_be_worked(card):
            line = "The set lacks the figures behind this card, so its ratings stand as they are."
            return Explanation([Step("Ratings", (line,))], dict(card["ratings"]))
        kind = self.kind_of(card)
        frame = work_again(self.recipe, kind, [card], with_faults=True)
        row = frame.row(0, named=True)
        steps = [*figures_read(self.recipe, kind, card), *working_steps(self.recipe, kind, row)]
        if self._has_records and self.rules:
            from statcards.play.records import steps_in_play

            field = partial(self._field, cardset, self.rules)
            steps += steps_in_play(self.recipe, self.rules, kind, card, field)
        return Explanation(steps, self._ratings_in(frame, kind)[0])

    def depends_on(self, rating: str, card: Card) -> set[str] | None:
        return depends_on(self.recipe, self.kind_of(card), rating)

    # Validation.

    def _card_schema(self) -> JsonSchema:
        kinds = list(self.recipe.kinds.values())
        if not kinds[0].role:
            return self.kind_schema(kinds[0])
        roles = {"role": {"enum": [kind.role for kind in kinds]}}
        cases = [
            {"if": {"properties": {"role": {"const": kind.role}}, "required": ["role"]}}
            | {"then": self.kind_schema(kind)}
            for kind in kinds
        ]
        return {"type": "object", "required": ["role"], "properties": roles, "allOf": cases}

    def kind_schema(self, kind: Kind) -> JsonSchema:
        """A subclass adds its cards' other keys to "properties"."""
        shared = {"id": "name", "name": "name", "notes": "notes", "overrides": "overrides"}
        shared["owner"] = "name"
        properties = {key: {"$ref": f"cardset.schema.json#/$defs/{d}"} for key, d in shared.items()}
        own = {"role": {}, "basis": {"type": "object"}, "ratings": kind.ratings_schema()}
        return closed(properties | own, ["id", "name", "ratings"])

    def faults(self, card: Card) -> Iterable[Fault]:
        for name, chart in self.kind_of(card).charts.items():
            if card["ratings"].get(name) and (fault := chart.fault(card["ratings"][name])):
                yield Fault(("ratings", name), "bad-sum", *fault)

    # Ratings, for diffs and house ratings.

    def ratings_of(self, card: Card) -> dict[str, Value]:
        """A chart that lists every roll counts as the chances of each result."""
        ways = {
            name: chart.ways(stored)
            for name, chart in self.kind_of(card).charts.items()
            if chart.is_grid and (stored := card["ratings"].get(name))
        }
        return super().ratings_of({**card, "ratings": card["ratings"] | ways} if ways else card)

    def describe(self, rating: str, card: Card) -> Rating:
        return describe(self.kind_of(card), rating)

    def overridable(self, card: Card) -> list[str]:
        return list(dict.fromkeys([*self.ratings_of(card), *self.kind_of(card).ratings]))

    def override(self, card: Card, rating: str, value: Value) -> None:
        set_rating(self.kind_of(card), card, rating, value)
        if self._can_be_worked(card):
            follow(self.recipe, self.kind_of(card), card, rating)

    # What jobs can ask of any game.

    def design(self) -> Design:
        from statcards.render.layout.design import RecipeDesign

        refuse(self._layout_slips)
        return RecipeDesign(self)

    def conventions(self) -> Conventions:
        from statcards.render.layout.conventions import Conventions

        return Conventions()

    def python_names(self, use: str) -> Collection[str]:
        return names_for_a_layout(use, self.recipe.sections.calls)

    python_named = staticmethod(python_named)

    def check(self, cardset: CardSet, tolerances: Tolerances) -> Findings:
        """Whether the cards give the results that they should."""
        from statcards.cardset.overrides import reapply_overrides
        from statcards.games.recipe_check import check

        worked = zip(cardset.cards, self.rework(cardset.cards, cardset), strict=True)
        judged = [(card, ratings) for card, ratings in worked if ratings is not None]
        differ = [
            card["name"]
            for card, own in judged
            if card["ratings"]
            != (reapply_overrides(card, own, self) if "overrides" in card else own)
        ]
        by_kind = grouped((card for card, _ in judged), self.kind_of)
        field = self.field(cardset) if self._has_records else None
        return check(self.recipe, cardset, by_kind, differ, tolerances, field)

    def undrafted(self, card: Card) -> Card:
        """A copy, as it was before it had an owner."""
        free = card.copy()
        free.pop("owner", None)
        return free

    def refile(self, cardset: CardSet, report: Report) -> None:
        """Put a set in order, once its undrafted cards have been given their `owner`."""
        cardset.cards.sort(key=lambda card: ("owner" not in card, fold(card.get("owner", ""))))

    def finish(self, cardset: CardSet, options: Mapping[str, object]) -> None:
        """Apply those of `own_options` that may name an owner."""

    def merged(
        self, cardset: CardSet, parts: Sequence[CardSet], options: MergeOptions, report: Report
    ) -> bool:
        """Rate several sets' cards, now in one, against a common league. False if it cannot."""
        return False

    def replay(self, cardset: CardSet, options: ReplayOptions, report: Report) -> Findings | None:
        """Seasons or one game, played with the cards. None if the game cannot be replayed."""
        from statcards.games.recipe_replay import replay

        return replay(field, options) if (field := self.field(cardset)) else None

    def odds(self, cardset: CardSet, first: str, second: str) -> Findings | None:
        """Each of the two is a card or a group, as the user named it."""
        from statcards.play.odds import odds

        field = self.field(cardset)
        return odds(field, field.named(first), field.named(second)) if field else None

    def field(self, cardset: CardSet) -> Field | None:
        """The set's cards, ready for the recipe's plays, if it has any."""
        return self._field(cardset, self.rules) if self.rules else None

    def _field(self, cardset: CardSet, rules: Rules) -> Field:
        from statcards.play.field import Field

        by_kind = grouped(cardset.cards, self.kind_of)
        group_of = partial(self.group, cardset=cardset)
        return Field(self.recipe, rules, by_kind, group_of, self.group_noun)
