"""Designing a game: a recipe beside its cards."""

from __future__ import annotations

import secrets
from contextlib import suppress
from pathlib import Path

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue as Page

from statcards.games.loading import open_game, recipe_path
from statcards.jobs.options import NewOptions
from statcards.jobs.recipe_drafts import Draft, copy_of, draft_of, drafts_in, new_draft, titled
from statcards.jobs.recipes import new_recipe
from statcards.names import slug
from statcards.problems import InputError, Problem
from statcards.read import schema
from statcards.store.swap import scratch
from statcards.web.desk import Form, address, desk, perform, posted, show_progress_of, text_of
from statcards.web.figures import take_in
from statcards.web.make import games
from statcards.web.preview import preview, recipe_named, sample_form
from statcards.web.tasks import Task
from statcards.web.trial import trial_of

pages = Blueprint("design", __name__)
EDITOR = "/design/edit"
_TRIED_ON = ("years", "team", "file")
_SHOWN = ("show", "first", "second")  # whose cards, and whose odds


@pages.get("/design")
def start() -> Page:
    return render_template(
        "design.html",
        games=games(),
        drafts=[each for each in drafts_in(desk.library) if not each.is_saved],
        form=request.args,
        pasted=text_of(request.args.get("pasted")),
    )


@pages.post("/design")
def new() -> Page:
    form = posted()
    if "remove" in request.form:
        return redirect(address("/design", form), 303)
    title = form.get("name", "").strip() or "My game"

    def work(task: Task) -> None:
        if form.get("from") != "file":
            game = form.get("game", "")
            text, tried_on = copy_of(recipe_path(recipe_named(game)), title), sample_form(game)
        elif keys := [*form.getlist("file"), *form.getlist("pasted")]:
            tables = NewOptions(None, tuple(str(desk.library.upload(key)) for key in keys))
            with scratch(desk.library.folder) as hidden:
                starter = new_recipe(Path(hidden, "game.yaml"), tables, task.report)
                text = titled(starter.read_text("utf-8"), slug(title), title)
            tried_on = Form({"file": keys})
        else:
            raise InputError(Problem("no-source", "There is no table yet.", "Add or paste one."))
        task.then = f"{EDITOR}/{new_draft(desk.library, text, tried_on.to_dict(flat=False)).id}"

    return perform("Starting the recipe", address("/design", form), work)


@pages.get(EDITOR)
def open_saved() -> Page:
    name = request.args.get("game", "")
    try:
        tried_on = sample_form(name).to_dict(flat=False)
    except InputError:  # a friend's recipe, with slips
        tried_on = {}
    draft = draft_of(desk.library, recipe_path(recipe_named(name)), tried_on)
    return redirect(f"{EDITOR}/{draft.id}")


@pages.get(f"{EDITOR}/<key>")
def editor(key: str) -> Page:
    draft = Draft(desk.library, key)
    form = Form(draft.notes.get("tried_on", {}) | request.args.to_dict(flat=False))
    show_progress_of("Working out the cards", lambda: preview(str(draft.recipe()), form))
    return render_template(
        "editor.html",
        draft=draft,
        text=draft.text(),
        tab=secrets.token_hex(6),
        form=form,
        trial=trial_of(draft, form),
        sections=schema.load("recipe")["properties"],
    )


@pages.post(f"{EDITOR}/<key>")
def edit(key: str) -> Page:
    form = posted()
    draft = Draft(desk.library, form.get("draft") or key)
    if "file" in request.files:
        with suppress(InputError):  # with a slip in the recipe, files cannot be compared
            take_in(form, open_game(draft.recipe()))
    draft = draft.typed(
        form.get("text", "").replace("\r\n", "\n"),
        slug(form.get("tab", "")) or key,
        form.get("seen", ""),
        {name: form.getlist(name) for name in _TRIED_ON},
    )
    here = address(f"{EDITOR}/{draft.id}", Form({name: form.getlist(name) for name in _SHOWN}))
    if not (action := form.get("do")):
        return redirect(here, 303)

    def work(task: Task) -> None:
        if action != "replace" and (clash := draft.clash()):
            task.question = clash
            return
        original = draft.notes.get("game")
        task.undo = draft.save()
        game = draft.notes["game"]
        task.message = f"{draft.title or game} is saved, and is among the games."
        if original and original != game:
            task.message += " The game that you started from is still there too."
        can_be_made = action == "make" and not trial_of(draft, form).slips
        task.then = address(f"/make/{game}", sample_form(game)) if can_be_made else here

    return perform("Saving", here, work)


@pages.post("/design/discard/<key>")
def discard(key: str) -> Page:
    def work(task: Task) -> None:
        task.undo = desk.library.discard(Draft(desk.library, key).folder)
        task.message = "The draft is in the bin."

    return perform("Throwing the draft away", "/design", work)
