"""The games, and making a set of one."""

from __future__ import annotations

import io
from typing import Any

from flask import Blueprint, redirect, render_template, request, send_file
from flask.typing import ResponseReturnValue as Page

from statcards.cardset.model import CardSet
from statcards.games import SHIPPED
from statcards.games.loading import open_game, recipe_path
from statcards.jobs.build import options_for
from statcards.jobs.library import stamp, write_choices
from statcards.jobs.options import OutputOptions
from statcards.jobs.placing import folder_name, place, titles_for
from statcards.jobs.publish import publish
from statcards.jobs.years import named_years
from statcards.names import counted, listed, slug
from statcards.options import fill, options_of
from statcards.problems import InputError, Problem
from statcards.render.options import SheetOptions
from statcards.sports.baseball import builtin
from statcards.store.folder import OVERRIDES_FILE
from statcards.web.desk import (
    Form,
    address,
    begin,
    desk,
    perform,
    posted,
    show_progress_of,
    text_of,
)
from statcards.web.figures import empty_grid, grids, own_name, take_in
from statcards.web.forms import (
    PARAMETER,
    SETS_FOLDER,
    fields_of,
    on_the_page,
    parameter_fields,
    values_of,
)
from statcards.web.preview import preview, recipe_named, sample_form, sets_of, source_of
from statcards.web.tasks import Task

pages = Blueprint("make", __name__)


def games() -> list[dict[str, Any]]:
    """The shipped ones, then the user's. One whose recipe has slips has no `game`."""
    found = []
    for name in (*SHIPPED, *(path.name for path in desk.library.recipes())):
        file = recipe_path(recipe_named(name))
        if file.exists():
            entry = desk.samples.setdefault((name, stamp(file)), {"name": name})
            if "game" not in entry:
                try:
                    entry["game"] = open_game(recipe_named(name))
                except InputError:
                    entry["game"] = None
            found.append(entry)
    return found


@pages.get("/")
def home() -> Page:
    """The sample cards are made behind the page, which shows them as they come."""
    entries = games()
    waiting = [each for each in entries if each["game"] and "sample" not in each]
    for each in waiting:
        each["sample"] = None

    def work(task: Task) -> None:
        for each in waiting:
            task.advance("")
            each["sample"] = False
            each["sample"] = preview(recipe_named(each["name"]), sample_form(each["name"]))

    if waiting:
        begin(Task("", "/"), work)
    is_drawing = any(not task.title for task in desk.tasks.running())
    return render_template("home.html", games=entries, poll=is_drawing)


@pages.get("/make/<name>")
def form_page(name: str) -> Page:
    recipe, form = recipe_named(name), Form(request.args)
    game = open_game(recipe)
    is_season = game.source == "season"
    if (is_season and not form) or "sample" in form:
        return redirect(address(request.path, sample_form(name)))
    options = on_the_page(options_for(game, recipe))
    for each in options:  # an address may name a parameter either way
        form.update({each.name: form.poplist(PARAMETER + each.name)})
    take_in(form, game)
    form["typed"] = form.get("typed") or empty_grid(game)
    # A parameter with a sentence of its own is an option too. The rest are for designers.
    parameters = {each.lower() for each in game.parameters}
    fields = [each for each in fields_of(options) if each.name != "team"]
    numbers = [each for each in fields if each.name in parameters and not each.is_usual]
    show_progress_of("Working out the cards", lambda: preview(recipe, form))
    found = preview(recipe, form)
    is_range = found.order and not {"career", "peak"} & found.order.values.keys()
    return render_template(
        "make.html",
        name=name,
        game=game,
        form=form,
        source=source_of(game, form),
        years=builtin.years() if is_season else None,
        seasons=len(named_years(found.order.sources)) if found.order and is_range else 0,
        has_sample=bool(sample_form(name)),
        preview=found,
        fields=[each for each in fields if each not in numbers],
        sheet_fields=fields_of(options_of(SheetOptions)),
        numbers=numbers,
        other_numbers=list(parameter_fields(game, options)),
        grids=grids,
        edits=text_of(form.get("edits")),
        own_name=own_name(game),
    )


@pages.post("/make/<name>")
def submit(name: str) -> Page:
    recipe, form = recipe_named(name), posted()
    take_in(form, open_game(recipe))
    action = form.pop("do", "")
    back = address(request.path, form)
    if not action:
        return redirect(back, 303)

    def work(task: Task) -> None:
        task.advance("Working out the ratings")
        found = preview(recipe, form, is_final=True)
        if errors := found.report.errors:
            # Those of a typed row that is not finished are shown nowhere else.
            unseen = errors if form.get("from") == "typed" else []
            message, remedy = "The set was not made.", "Correct the problems shown below."
            raise InputError([Problem("not-made", message, remedy), *unseen])
        if not (order := found.order):
            raise InputError(Problem("no-source", "There are no statistics yet.", "Add some."))
        sets = []
        for cardset in sets_of(order, task.report):
            task.advance(f"Rated {cardset.title}")
            sets.append(cardset)
        task.command = order.command()
        shelve(sets, form, action, task)

    return perform("Making your cards", back, work)


def shelve(sets: list[CardSet], form: Form, action: str, task: Task) -> None:
    """Write new sets to their folders. If that would replace any, the task ends by asking."""
    folders = [desk.library.path(place(each, desk.library.folder).name) for each in sets]
    there = [(each, folder) for each, folder in zip(sets, folders, strict=True) if folder.exists()]
    if there and not action.startswith("replace"):
        names = listed(f"“{each.title} ({each.edition})”" for each, _ in there)
        task.question = f"You already have {names}. For its next edition, use its Updates tab."
        task.other_title = "" if sets[1:] else _free_title(sets[0])
        task.result = any((folder / OVERRIDES_FILE).exists() for _, folder in there)
        return
    command, task.command = task.command.replace(str(desk.library.folder), SETS_FOLDER), ""
    sheets = fill(SheetOptions, values_of(options_of(SheetOptions), form))
    for number, (cardset, folder) in enumerate(zip(sets, folders, strict=True), 1):
        with desk.library.replacing(folder) as undo:
            if action == "replace-all" and cardset.origin:
                cardset.origin["afresh"] = True
            publish(cardset, OutputOptions(folder, force=True), sheets, task.report)
            write_choices(folder, {"form": task.back, "command": command})
        if sets[1:]:
            task.then, task.message = "/sets", f"Made {number} of {counted(len(sets), 'set')}."
        else:
            task.then, task.undo = address(f"/set/{folder.name}"), undo
            task.message = "Your cards are ready." + (" The old set is in the bin." if undo else "")


def _free_title(cardset: CardSet) -> str:
    titles = ((each, folder_name(each, cardset.edition)) for each in titles_for(cardset))
    return next(title for title, name in titles if not desk.library.path(name).exists())


@pages.get("/workbook/<name>")
def workbook(name: str) -> Page:
    game = open_game(recipe_named(name))
    file_name = f"{slug(game.noun)}s.xlsx"
    return send_file(io.BytesIO(game.template()), as_attachment=True, download_name=file_name)
