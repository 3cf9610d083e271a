"""Designing a game: a recipe beside its cards."""

from __future__ import annotations

import re
import shutil
from pathlib import Path

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue as Page

from statcards.cardset.game import Step
from statcards.cardset.model import CardSet
from statcards.games import SHIPPED, game_of
from statcards.games.examples import example_problems
from statcards.games.loading import open_game, recipe_path
from statcards.games.options import Tolerances
from statcards.games.recipe_game import RecipeGame
from statcards.jobs.library import GAMES, write_choices
from statcards.jobs.options import NewOptions
from statcards.jobs.recipes import new_recipe
from statcards.names import slug
from statcards.problems import InputError, Problem
from statcards.store.swap import replace_files, scratch
from statcards.web.desk import LONG_TEXTS, Form, address, desk, perform, posted, text_of
from statcards.web.make import games
from statcards.web.preview import Preview, preview, recipe_named, sample_form
from statcards.web.tasks import Task, as_problems

pages = Blueprint("design", __name__)
EDITOR = "/design/edit"
DRAFT = LONG_TEXTS["draft"]
_TRIED_ON = ("years", "team", "file")


@pages.get("/design")
def start() -> Page:
    pasted = text_of(request.args.get("pasted"))
    return render_template("design.html", games=games(), form=request.args, pasted=pasted)


@pages.post("/design")
def new() -> Page:
    form = posted()
    if "remove" in request.form:
        return redirect(address("/design", form), 303)

    def work(task: Task) -> None:
        keys = [*form.getlist("file"), *form.getlist("pasted")]
        game = None if form.get("from") == "file" else form.get("game")
        if game not in SHIPPED and (game or not keys):
            raise InputError(Problem("no-source", "There is no table yet.", "Add or paste one."))
        tables = () if game else tuple(str(desk.library.upload(key)) for key in keys)
        with scratch(desk.library.folder) as hidden:
            path = Path(hidden, f"{slug(form.get('name', ''))[:60] or 'my-game'}.yaml")
            data = new_recipe(path, NewOptions(game, tables), task.report).read_bytes()
        tried_on = sample_form(game) if game else Form({"file": keys})
        task.then = address(EDITOR, tried_on, draft=desk.library.keep(DRAFT, data))

    return perform("Starting the recipe", address("/design", form), work)


def _draft(form: Form) -> Path:
    """With the user's recipes beside it, if it extends one."""
    if not form.get("draft"):
        raise InputError(Problem("not-a-recipe", "The recipe is empty.", "Press Ctrl+Z to undo."))
    path = desk.library.upload(form["draft"])
    if re.search(r"(?m)^extends:.*\.ya?ml", text_of(form["draft"])):
        for each in desk.library.recipes():
            if each.name != path.name:
                shutil.copyfile(each, path.with_name(each.name))
    return path


@pages.get(EDITOR)
def editor() -> Page:
    form = Form(request.args)
    if list(form) == ["game"]:
        name = form["game"]
        draft = desk.library.keep(DRAFT, recipe_path(recipe_named(name)).read_bytes())
        return redirect(address(EDITOR, sample_form(name), game=name, draft=draft))
    found, game, slips, charts = Preview(), None, [], []
    try:
        game = open_game(path := _draft(form))
        found = preview(str(path), form)
        slips = list(example_problems(game))
        charts = _chances(found.cardset) if found.cardset else []
    except Exception as error:
        slips = as_problems(error)
    return render_template(
        "editor.html",
        form=form,
        text=text_of(form.get("draft")),
        game=game,
        preview=found,
        slips=list(dict.fromkeys([*slips, *found.report.errors])),
        charts=charts,
        DRAFT=DRAFT,
    )


def _chances(cardset: CardSet) -> list[Step]:
    """The check that every recipe has, even where a game has a longer one of its own."""
    game = game_of(cardset)
    has_charts = any(kind.charts for kind in game.recipe.kinds.values())
    return list(RecipeGame.check(game, cardset, Tolerances()).sections[1:]) if has_charts else []


@pages.post(EDITOR)
def edit() -> Page:
    form = posted()
    action = form.pop("do", "")
    if not action:
        return redirect(address(EDITOR, form), 303)

    def work(task: Task) -> None:
        game = open_game(draft := _draft(form))
        name = form.get("game") or f"{slug(game.name) or 'my-game'}.yaml"
        path = desk.library.path(GAMES, name)
        if form.get("game"):
            path = Path(recipe_named(name)) if path.exists() else path.with_suffix(".yaml")
        elif path.exists() and action != "replace":
            task.question = (
                f"You already have a game named {game.name}. Replace it, or change `name`."
            )
            return
        with desk.library.replacing(path) as task.undo:
            replace_files(path.parent, {path.name: draft.read_bytes()})
        write_choices(path.parent, {path.name: {key: form.getlist(key) for key in _TRIED_ON}})
        task.message = f"{game.title} is saved, and is now among the games."
        task.then = address(EDITOR, form, game=path.name)

    return perform("Saving", address(EDITOR, form), work)
