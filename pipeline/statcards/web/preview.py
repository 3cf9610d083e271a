"""From a form to an order for cards, and the cards and problems that it would give."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from statcards.cardset.choose import each_named, groups_of
from statcards.cardset.game import Group
from statcards.cardset.model import Card, CardSet
from statcards.games import SHIPPED, game_of
from statcards.games.loading import open_game
from statcards.games.recipe_game import RecipeGame
from statcards.jobs.build import build_sets, makes_several, options_for
from statcards.jobs.library import GAMES, missing, read_choices
from statcards.jobs.look import dressed
from statcards.jobs.request import Request, request_of
from statcards.jobs.years import teams_in
from statcards.names import grouped
from statcards.options import Option, fill, options_of
from statcards.problems import InputError, Problem, Report
from statcards.read.tables import read_tables
from statcards.render.options import SheetOptions
from statcards.web.desk import Form, desk
from statcards.web.figures import Figures, figures_of
from statcards.web.forms import WORDS, command_line, on_the_page, values_of
from statcards.web.tasks import as_problems

# The wheel holds the sample tables; a checkout has them at its top.
_HERE = Path(__file__)
_SAMPLES = next(filter(Path.exists, [_HERE.with_name("samples")]), _HERE.parents[3] / "raw")


@dataclass(frozen=True)
class Order:
    game: RecipeGame
    recipe: str  # a shipped game's name, or a file
    sources: Sequence[str | Path]
    options: Sequence[Option]
    values: Mapping[str, Any]  # by option

    @property
    def request(self) -> Request:
        return request_of({**self.values, "game": self.recipe, "sources": (*self.sources,)})

    def command(self) -> str:
        return command_line(["build", self.recipe, *self.sources], self.options, self.values)


@dataclass
class Preview:
    order: Order | None = None
    cardset: CardSet | None = None
    report: Report = field(default_factory=Report)
    sheets: SheetOptions = field(default_factory=SheetOptions)
    groups: Sequence[Group] = ()
    figures: list[Figures] = field(default_factory=list)

    def best(self, count: int) -> list[Card]:
        """Those who played most, from each kind of card in turn."""
        assert self.cardset
        game = game_of(self.cardset)
        cards = self.cardset.cards
        busiest = sorted(cards, key=lambda card: -(game.person(card).playing_time or (0,))[0])
        kinds = grouped(busiest, lambda card: card.get("role"))
        ranked = [(n, str(k), c) for k, cards in kinds.items() for n, c in enumerate(cards[:count])]
        return [card for *_, card in sorted(ranked, key=lambda each: each[:2])[:count]]


def recipe_named(name: str) -> str:
    """A shipped game's name as it is, or the path of one of the user's recipes."""
    if name in SHIPPED:
        return name
    if (path := desk.library.path(GAMES, name)) not in desk.library.recipes():
        raise missing(name)
    return str(path)


def source_of(game: RecipeGame, form: Form) -> str:
    """Which of the form's fields the statistics come from."""
    offered = ("years", "file") if game.source == "season" else ("file", "typed")
    filled = next(filter(form.get, (offered[0], "file")), offered[0])
    return form["from"] if form.get("from") in offered else filled


def sample_form(name: str) -> Form:
    """What a game is shown with: for the user's own, what it was last tried on."""
    if tried := read_choices(desk.library.folder / GAMES).get(name):
        return Form(tried)
    game = open_game(recipe_named(name))
    own = WORDS["samples"].get(game.recipe.sections.extends or name)
    form = Form(own or WORDS["samples"].get(game.source, {}))
    if file := form.get("file"):
        form["file"] = desk.library.keep(file, (_SAMPLES / file).read_bytes())
    return form


def order_of(recipe: str, form: Form, figures: list[Figures], is_final: bool) -> Order:
    """`figures` is filled with those of the files, even if the order then fails."""
    game = open_game(recipe)
    source = source_of(game, form)
    given = [each for each in form.getlist(source) if each.strip() and game.source != "generator"]
    sources: list[str | Path] = []
    if source == "years":
        sources += each_named(given)
        # Anything else would be taken for a file's name.
        if not all(str(each).strip("0123456789-– ") == "" for each in sources):
            raise InputError(Problem("bad-option", "Give a year, such as 1976, or 1970-1979."))
    else:
        figures += (figures_of(key, game, form, is_final) for key in given)
        sources += (each.path for each in figures if source == "file" or _has_rows(each.path))
    options = [*options_for(game, recipe), *options_of(SheetOptions)]
    return Order(game, recipe, sources, options, values_of(on_the_page(options), form))


def _has_rows(grid: Path) -> bool:
    return len(list(read_tables(grid)[0].rows())) > 1


def preview(recipe: str, form: Form, is_final: bool = False) -> Preview:
    """Until it `is_final`, a row that is still being typed is left out."""
    found = Preview()
    try:
        order = order_of(recipe, form, found.figures, is_final)
        found.sheets = fill(SheetOptions, order.values)
        if order.sources or order.game.source == "generator":
            found.groups = _groups(order)
            # A tick may be left over from another season.
            codes = {group.code for group in found.groups}
            teams = [each for each in order.values.get("team", ()) if each in codes or not codes]
            found.order = order = replace(order, values={**order.values, "team": teams})
            found.cardset, report = _first_set(order.game, order.request, "strict" in order.values)
            found.report = deepcopy(report)
            found.cardset = found.cardset and dressed(found.cardset, found.sheets, found.report)
    except Exception as error:
        found.report.errors += as_problems(error)
    return found


def sets_of(order: Order, report: Report) -> Iterable[CardSet]:
    """To be saved. The one that the preview showed is copied, and not built again."""
    cardset, said = _first_set(order.game, order.request, "strict" in order.values)
    if not cardset or makes_several(order.request):
        return build_sets(order.request, report)
    report.warnings += said.warnings
    report.remarks += said.remarks
    return [cardset.copy()]


def _groups(order: Order) -> list[Group]:
    if not any(each.name == "team" for each in order.options):
        return []
    if isinstance(order.sources[0], str):
        return list(dict.fromkeys(team for each in order.sources for team in teams_in(str(each))))
    everyone = replace(order, values={**order.values, "team": [], "player": []})
    whole, _ = _first_set(order.game, everyone.request, False)
    return [each for each in groups_of(whole, game_of(whole)) if each.code] if whole else []


@lru_cache(maxsize=12)
def _first_set(game: RecipeGame, request: Request, strict: bool) -> tuple[CardSet | None, Report]:
    """The game is another once its recipe has been edited, so the set is then built again."""
    report = Report(strict)
    try:
        cardset = next(build_sets(request, report))
        report.stop_on_errors()
    except InputError as error:
        return None, replace(report, errors=list(dict.fromkeys([*report.errors, *error.problems])))
    return cardset, report
