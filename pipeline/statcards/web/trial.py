"""What the editor shows of a draft: its slips, cards and results, and what its changes moved."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from statcards.cardset.game import Step, rating_label, spelled
from statcards.cardset.model import Card, CardSet
from statcards.games import game_of
from statcards.games.examples import example_problems
from statcards.games.loading import open_game
from statcards.games.options import Tolerances
from statcards.games.recipe_game import RecipeGame
from statcards.games.table_game import TableGame
from statcards.jobs.recipe_drafts import BEFORE, Draft
from statcards.jobs.replay import odds_in_set
from statcards.names import grouped
from statcards.problems import InputError, Problem
from statcards.read.headings import Headings
from statcards.web.desk import Form
from statcards.web.preview import Preview, preview
from statcards.web.tasks import as_problems


@dataclass
class Trial:
    game: RecipeGame | None = None
    preview: Preview = field(default_factory=Preview)
    slips: list[Problem] = field(default_factory=list)
    missed_examples: list[Problem] = field(default_factory=list)
    before: CardSet | None = None  # as last saved, if the draft has changed since
    checks: Sequence[Step] = ()
    odds: Sequence[Step] = ()
    odds_problems: list[Problem] = field(default_factory=list)

    def cards(self, ids: Sequence[str]) -> list[Card]:
        everyone = self.preview.cardset.cards if self.preview.cardset else ()
        return [card for card in everyone if card["id"] in ids] or self.preview.best(2)

    def names(self) -> dict[str, str]:
        """What formulas can use, each with what it is."""
        if not self.game:
            return {}
        sections = self.game.recipe.sections
        found: dict[str, str] = {}
        for kind in self.game.recipe.kinds.values():
            named = (each for each in kind.formulas.values() if each.name.lower() in kind.names)
            found |= {e.name: e.section[:-1] for e in named if e.section in ("steps", "ratings")}
            found |= dict.fromkeys(kind.inputs, "column")
        found |= dict.fromkeys(self.game.parameters, "number to tune")
        found |= dict.fromkeys(sections.tables, "table")
        return found | dict.fromkeys(sections.functions, "function")

    def unused_columns(self) -> dict[str, bool]:
        """The headings that the recipe does not read yet, each with whether it heads text."""
        if not isinstance(self.game, TableGame) or self.game.recipe.sections.kinds:
            return {}
        headings, found = Headings(list(self.game.columns.values())), {}
        for each in (table for figures in self.preview.figures for table in figures.tables):
            below = (row.cells for row in each.rows())
            for heading, cell in zip(each.headings, next(below, ()), strict=False):
                if heading and not headings.keys_of(heading) & self.game.columns.keys():
                    found[heading] = any(map(str.isalpha, cell))
        return found

    def moved(self) -> int:
        """How many cards are new, gone or rated differently."""
        assert self.before
        assert self.preview.cardset
        old, new = _ratings(self.before), _ratings(self.preview.cardset)
        return sum(old.get(each) != new.get(each) for each in old | new)

    def results(self) -> list[dict[str, Any]]:
        """A table for each kind of card. `was` has a row's values that have changed."""
        cardset = self.preview.cardset
        assert cardset
        game, now = game_of(cardset), _ratings(cardset)
        old = _ratings(self.before) if self.before else now
        tables = []
        for role, cards in grouped(cardset.cards, lambda card: card.get("role", "")).items():
            holders = {rating: card for card in cards for rating in now[card["id"]]}
            rows = []
            for card in cards:
                own, earlier = now[card["id"]], old.get(card["id"], {})
                time = game.person(card).playing_time
                was = {key: each for key, each in earlier.items() if own.get(key) != each}
                row = {"id": card["id"], "name": card["name"], "time": time and round(time[0])}
                rows.append(row | {"ratings": own, "was": was})
            labels = [(key, rating_label(game, key, card)) for key, card in holders.items()]
            unit = (game.person(cards[0]).playing_time or (0, ""))[1]
            tables.append({"kind": role, "unit": unit, "columns": labels, "rows": rows})
        return tables


def _ratings(cardset: CardSet) -> dict[str, dict[str, str]]:
    game = game_of(cardset)
    return {
        card["id"]: {key: spelled(value) for key, value in game.ratings_of(card).items()}
        for card in cardset.cards
    }


def trial_of(draft: Draft, form: Form) -> Trial:
    trial = Trial()
    try:
        trial.game = game = open_game(path := draft.recipe())
        trial.preview = preview(str(path), form)
        trial.slips = [_on_its_line(each, game) for each in trial.preview.report.errors]
        trial.missed_examples = list(example_problems(game))
        if cardset := trial.preview.cardset:
            if draft.text() != draft.text(BEFORE):
                trial.before = preview(str(draft.recipe(BEFORE)), form).cardset
            if game.rules or any(kind.charts for kind in game.recipe.kinds.values()):
                # The check that every recipe has, even where a game has a longer one of its own.
                trial.checks = RecipeGame.check(game, cardset, Tolerances()).sections[1:]
            if game.rules and form.get("first") and form.get("second"):
                try:
                    trial.odds = odds_in_set(cardset, form["first"], form["second"]).sections
                except InputError as error:
                    trial.odds_problems = error.problems
    except Exception as error:
        trial.slips += as_problems(error)
    trial.slips = list(dict.fromkeys(trial.slips))
    return trial


def _on_its_line(problem: Problem, game: RecipeGame) -> Problem:
    """In the editor, a column that the table lacks is a slip in the recipe's list of columns."""
    for name, kind in game.recipe.kinds.items() if problem.code == "missing-column" else ():
        for column in kind.sections.columns:
            if column.label == problem.column:
                place = game.recipe.file.problem(("kinds", name, "columns", column.name), "", "")
                remedy = problem.remedy.partition(" Rename that")[0].partition("Add it")[0]
                message = f"{problem.file} has no column headed “{column.label}”."
                return replace(place, code=problem.code, message=message, remedy=remedy)
    return problem
