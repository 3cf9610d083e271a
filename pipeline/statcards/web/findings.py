"""The screens that show a report: comparing editions, with its pack; check; and replay."""

from __future__ import annotations

import secrets

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue as Page

from statcards.cardset.choose import groups_of
from statcards.cardset.diff.model import Diff
from statcards.cardset.model import CardSet
from statcards.games.options import ReplayOptions, Tolerances
from statcards.games.recipe_game import RecipeGame
from statcards.jobs.diff import diff_sets, homes, post, render
from statcards.jobs.library import stamp
from statcards.jobs.options import DiffOptions, PackOptions
from statcards.jobs.replay import has_winners, odds_in_set, replay_set
from statcards.jobs.sets import check_set, set_file
from statcards.jobs.update_pack import write_pack
from statcards.options import fill, options_of
from statcards.problems import Report, setting
from statcards.store.folder import EDITIONS, PACKS
from statcards.web.desk import Form, address, desk, perform, posted, worked_out
from statcards.web.forms import command_line, fields_of, run_job, values_of, worded
from statcards.web.sets import opened, sheets_of
from statcards.web.tasks import Task
from statcards.web.updates import make_pack

pages = Blueprint("findings", __name__)
_OPTIONS = [each for each in options_of(DiffOptions, Report) if each.name != "since"]
POSTS = {
    "bbcode": "BBCode, for a forum",
    "markdown": "Markdown, for Discord or Reddit",
    "text": "Plain text, for mail",
}
# A report brings its own styles, and has no script.
REPORT_POLICY = (
    "sandbox allow-same-origin; default-src 'none'; font-src data:; img-src data:; "
    "style-src 'self' 'unsafe-inline'; frame-ancestors 'self'"
)


def _version(*names: str) -> object:
    return tuple(stamp(set_file(desk.library.set_path(name))) for name in names)


def _diff(form: Form) -> Diff:
    old, new = (desk.library.open(form.get(each, "")) for each in ("old", "new"))
    chosen = fill(DiffOptions, values_of(options_of(DiffOptions), form))
    return diff_sets(old, new, chosen.min_change, sheets_of(form["new"]))


@pages.get("/compare")
def compare() -> Page:
    form, task = Form(request.args), None

    def work(task: Task) -> None:
        task.advance("Comparing the cards")
        diff, chosen = _diff(form), fill(DiffOptions, values := values_of(_OPTIONS, form))
        how = (chosen.list_all, setting, homes(diff, chosen.group_by, chosen.owners, task.report))
        task.advance("Drawing the changes")
        task.page = worded(render(diff, "html", *how))
        posts = {name: post(diff, name, chosen.list_all, how[2]) for name in POSTS}
        task.result = {"same": diff.same, "posts": posts}
        paths = [desk.library.path(form[each]) for each in ("old", "new")]
        task.command = command_line(["diff", *paths], _OPTIONS, values)

    if form.get("old") and form.get("new"):
        task = worked_out("Comparing", _version(form["old"], form["new"]), work)
    return render_template(
        "compare.html",
        sets=desk.library.sets(),
        form=form,
        fields=fields_of(_OPTIONS),
        shown=task,
        posts=POSTS,
    )


@pages.post("/compare")
def update_pack() -> Page:
    form = posted()
    if not form.pop("do", ""):
        return redirect(address("/compare", form), 303)
    keeps_moved = bool(form.pop("keep_moved", ""))
    # A set's own past makes one of its own packs, which holds all that its members lack.
    if form.get("old", "").startswith(
        tuple(f"{form.get('new')}/{it}/" for it in (EDITIONS, PACKS))
    ):
        choices = {
            "min_change": form.get("min_change", ""),
            "reprint_moved": "no" if keeps_moved else "",
        }
        return make_pack(form["new"], Form(choices))

    def work(task: Task) -> None:
        task.advance("Comparing the cards")
        diff, sheets = _diff(form), sheets_of(form["new"])
        new = desk.library.set_path(form["new"])
        folder = desk.library.path(f"{desk.library.name_of(set_file(new).parent)}-update-pack")
        options = PackOptions(reprint_moved=not keeps_moved)
        with desk.library.replacing(folder) as undo:
            packed = write_pack(diff, folder, options, sheets, task.report, new)
        task.undo, task.files = undo, [each for each in packed.files if each.suffix != ".yaml"]
        task.message = packed.summary
        task.report.remark(
            f"Next time, choose {folder.name} as the old set. It records the cards that members "
            "now hold."
        )

    return perform("Making the update pack", address("/compare", form), work)


@pages.get("/<any(check, replay):job>/<path:name>")
def findings(job: str, name: str) -> Page:
    about, form = opened(name), Form(request.args)
    title, function = (
        ("Checking the cards", check_set) if job == "check" else ("Playing", replay_set)
    )
    options = options_of(Tolerances) if job == "check" else options_of(ReplayOptions, Report)

    def work(task: Task) -> None:
        if "odds" in form:
            two = form.get("away", ""), form.get("home", "")
            task.page = worded(odds_in_set(about["cardset"], *two).as_html())
            return
        words = [job, about["folder"]]
        found = run_job(function, words, options, form, task, cardset=about["cardset"])
        task.page = worded(found.as_html())

    return render_template(
        "findings.html",
        **about,
        job=job,
        sides=_sides(about["cardset"], about["game"]),
        has_games=has_winners(about["game"]),
        new_seed=secrets.randbelow(1_000_000),
        fields=fields_of(options),
        shown=worked_out(title, _version(name), work) if job == "check" or "go" in form else None,
    )


def _sides(cardset: CardSet, game: RecipeGame) -> list[tuple[str, str]]:
    """Who can meet in a game: teams, or in some games single cards."""
    contest = game.recipe.sections.contest
    if not has_winners(game) or (contest and contest.between == "cards"):
        return [(card["id"], card["name"]) for card in cardset.cards]
    return [(each.code, each.name) for each in groups_of(cardset, game) if not each.is_leftover]


@pages.get("/report/<key>")
def report(key: str) -> Page:
    """A job's own page, to be framed or saved."""
    if not (task := desk.tasks.get(key)) or not task.page:
        abort(404)
    if "save" in request.args:
        return task.page, {"Content-Disposition": "attachment; filename=report.html"}
    sheets = (
        '<link rel="stylesheet" href="/font.css"><link rel="stylesheet" href="/static/report.css">'
    )
    has_own_policy = "Content-Security-Policy" in task.page[:1000]
    page = task.page if has_own_policy else task.page.replace("</head>", f"{sheets}</head>", 1)
    return page, {"Content-Security-Policy": REPORT_POLICY}
