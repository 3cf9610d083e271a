"""A league: sets of any seasons put together, with their players filed under its own teams."""

from __future__ import annotations

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue as Page

from statcards.jobs.merge import merge_sets
from statcards.options import options_of
from statcards.problems import InputError, Problem
from statcards.render.options import SheetOptions
from statcards.web.desk import Form, address, desk, perform, posted, text_of
from statcards.web.forms import fields_of, run_job
from statcards.web.make import shelve
from statcards.web.tasks import Task

pages = Blueprint("merge", __name__)
_OPTIONS = [each for each in options_of(merge_sets) if each.name != "set"]


@pages.get("/merge")
def form_page() -> Page:
    return render_template(
        "merge.html",
        sets=desk.library.sets(),
        form=request.args,
        pasted=text_of(request.args.get("pasted")),
        fields=fields_of(_OPTIONS),
        sheet_fields=fields_of(options_of(SheetOptions)),
    )


@pages.post("/merge")
def submit() -> Page:
    form = posted()
    action = form.pop("do", "")
    back = address("/merge", form)
    if not action:
        return redirect(back, 303)

    def work(task: Task) -> None:
        if not (names := form.getlist("sets")):
            raise InputError(Problem("no-source", "No set is ticked.", "Tick those to use."))
        task.advance("Putting the sets together")
        # The last table counts, so one that was added wins over one that was pasted.
        chosen = Form([("rosters", form.get("pasted", "")), *form.items(multi=True)])
        words, options = (
            ["merge", *map(desk.library.path, names)],
            _OPTIONS + options_of(SheetOptions),
        )
        sets = list(map(desk.library.open, names))
        shelve([run_job(merge_sets, words, options, chosen, task, sets=sets)], form, action, task)

    return perform("Making the league's set", back, work)
