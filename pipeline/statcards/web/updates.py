"""A set from week to week: its next edition, its owners, and its update packs."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue as Page

from statcards.cardset.choose import each_named
from statcards.games import game_of
from statcards.games.owners import KEEPERS
from statcards.jobs.editions import draft_set, update_set
from statcards.jobs.library import read_choices
from statcards.jobs.options import NextPackOptions, UpdateOptions
from statcards.jobs.update_pack import pack_set, packs_of
from statcards.jobs.years import named_years
from statcards.options import options_of
from statcards.problems import InputError, Problem
from statcards.web.desk import Form, address, desk, perform, posted, text_of
from statcards.web.figures import figures_of
from statcards.web.forms import fields_of, on_the_page, run_job
from statcards.web.sets import opened
from statcards.web.tasks import Task

pages = Blueprint("updates", __name__)
_UPDATE = on_the_page(options_of(UpdateOptions))
_PACK = options_of(NextPackOptions)


@pages.get("/updates/<path:name>")
def form_page(name: str) -> Page:
    about = opened(name)
    cardset, game = about["cardset"], about["game"]
    return render_template(
        "updates.html",
        **about,
        update_fields=fields_of(_UPDATE),
        pack_fields=fields_of(_PACK),
        packs=packs_of(about["folder"])[::-1],
        owners=Counter(game.group(card, cardset) for card in cardset.cards if "owner" in card),
        keepers=cardset.context.get(KEEPERS, ()),
        pasted=text_of(request.args.get("pasted")),
    )


@pages.post("/updates/<path:name>")
def submit(name: str) -> Page:
    folder, form = desk.library.set_path(name), posted()
    action, here = form.pop("do", ""), request.path

    def update(task: Task) -> None:
        sources = [*_years(form), *_files(name, form)]
        words = ["update", folder, *sources]
        new, _ = run_job(update_set, words, _UPDATE, form, task, path=folder, sources=sources)
        task.then, task.message = address(here), f"The edition “{new.edition}” is ready."

    def draft(task: Task) -> None:
        if not (keys := form.getlist("owners") or form.getlist("pasted")):
            raise InputError(Problem("no-source", "There is no draft list yet.", "Add one."))
        file = desk.library.upload(keys[-1])
        run_job(draft_set, ["draft", folder, file], [], form, task, path=folder, file=file)
        task.then, task.message = address(here), "The cards are with their owners."

    if action == "pack":
        return make_pack(name, form)
    if not (work := {"update": update, "draft": draft}.get(action)):
        return redirect(address(here, form), 303)
    return perform("Working on the set", address(here, form), work)


def _files(name: str, form: Form) -> list[Path]:
    """Their headings mean what they meant when the set was made."""
    game, choices = game_of(desk.library.open(name)), read_choices(desk.library.path(name))
    made_with = Form(parse_qsl(urlsplit(choices.get("form", "")).query))
    made_with.poplist("edits")
    return [figures_of(key, game, made_with, True).path for key in form.getlist("file")]


def make_pack(name: str, form: Form) -> Page:
    folder, here = desk.library.set_path(name), f"/updates/{name}"

    def pack(task: Task) -> None:
        packed = run_job(pack_set, ["pack", folder], _PACK, form, task, path=folder)
        task.then, task.message = address(here), "The members’ cards are up to date."
        if packed:
            task.files = [each for each in packed.files if each.stem != "post"]
            task.message = packed.summary

    return perform("Making the update pack", address(here, form), pack)


def _years(form: Form) -> list[str]:
    """Anything else would be taken for a file's name."""
    years = each_named(form.getlist("years"))
    if not all(named_years([each]) for each in years):
        raise InputError(Problem("bad-option", "Give a year, such as 1976."))
    return years
