"""My sets: the list, one set, one card, printing, exports and the bin."""

from __future__ import annotations

import math
import os
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, send_file
from flask.typing import ResponseReturnValue as Page

from statcards.cardset.choose import groups_of
from statcards.cardset.game import rating_label, spelled
from statcards.cardset.model import Card, CardSet
from statcards.cardset.order import sorted_by
from statcards.export.options import TARGETS, USED_BY, ExportOptions
from statcards.games import game_of
from statcards.jobs.editions import change_rating
from statcards.jobs.explain import explain_card
from statcards.jobs.export import export_set
from statcards.jobs.home import editions_of
from statcards.jobs.library import BIN, GAMES, PATIENCE, missing, read_choices
from statcards.jobs.options import PrintFilters
from statcards.jobs.publish import print_set
from statcards.jobs.record import remembered_sheets
from statcards.jobs.replay import can_be_played
from statcards.jobs.sets import set_file
from statcards.jobs.stale import stale_files
from statcards.names import counted, fold, grouped, slug, words
from statcards.options import given, options_of
from statcards.problems import InputError, Problem, Report
from statcards.render.options import SheetOptions
from statcards.store.folder import OVERRIDES_FILE
from statcards.store.lock import locked
from statcards.web.desk import Form, address, desk, perform, posted, show_progress_of
from statcards.web.forms import SETS_FOLDER, fields_of, run_job, shell_words
from statcards.web.tasks import Task

pages = Blueprint("sets", __name__)
PER_PAGE = {"table": 100, "cards": 30}
MOST_SHOWN_AS_CARDS = 300
TIME = "playing time"  # a column beside the ratings, none of which has a space in its name
# A sheet's own script may run, but as a stranger to this page.
SHEET_POLICY = "sandbox allow-scripts allow-modals"
SAME_WRITE = 5  # seconds within which a build writes all its files


def opened(name: str) -> dict[str, Any]:
    """What the heading of each of a set's screens shows."""
    show_progress_of("Opening the set", lambda: desk.library.open(name))
    folder, cardset = desk.library.set_path(name), desk.library.open(name)
    if not folder.is_dir():
        raise missing(name)
    choices = read_choices(folder)
    pdf, stale = folder / "cards.pdf", stale_files(folder)
    changed = set_file(folder).stat().st_mtime - SAME_WRITE  # as by an edit of its own
    is_current = pdf.exists() and pdf.stat().st_mtime >= changed and pdf.name not in stale
    return {
        "name": name,
        "cardset": cardset,
        "game": game_of(cardset),
        "groups": [each for each in groups_of(cardset, game_of(cardset)) if each.code],
        "folder": folder,
        "can_be_played": can_be_played(game_of(cardset)),
        "choices": choices,
        "stale": stale,
        "editions": editions_of(folder),
        "has_pdf": is_current,
        "form": request.args,
    }


def sheets_of(name: str) -> SheetOptions:
    """How the set was last printed."""
    return remembered_sheets(set_file(desk.library.path(name)).parent)


@pages.get("/sets")
def shelf() -> Page:
    sets = sorted(desk.library.sets(), key=lambda each: bool(each.pack_file))
    shelves = grouped(sets, lambda each: (each.title, each.game))
    return render_template("sets.html", shelves=shelves, binned=desk.library.binned())


@pages.get("/set/<path:name>")
def players(name: str) -> Page:
    try:
        about = opened(name)
    except InputError as error:
        desk.library.set_path(name)  # one that is not there is not offered for deleting
        return render_template("failed.html", problems=error.problems, broken=name), 400
    cardset, game, form = about["cardset"], about["game"], request.args
    typed = words(form.get("q", ""))
    cards = [
        card
        for card in cardset.cards
        if all(word in fold(card["name"]) for word in typed)
        and form.get("team", "") in ("", game.group(card, cardset).code)
    ]
    roles = grouped(cards, lambda card: card.get("role", ""))
    role = form.get("role", "") if form.get("role") in roles else next(iter(roles), "")
    rows = [(card, game.ratings_of(card)) for card in roles.get(role, ())]
    holders = {rating: card for card, ratings in rows for rating in ratings}
    times = [game.person(card).playing_time for card, _ in rows]
    rows = [(c, own | {TIME: t and round(t[0])}) for (c, own), t in zip(rows, times, strict=True)]
    by = form.get("sort", "")
    if (key := by.removeprefix("-")) == "name":
        rows.sort(key=lambda row: words(row[0]["name"])[::-1], reverse=by != "name")
    elif key in holders or key == TIME:
        scale = game.describe(key, holders[key]).scale if key in holders else ()
        rows = sorted_by(rows, [by], lambda row, key: (row[1].get(key), scale))
    usual = "table" if len(cardset.cards) > MOST_SHOWN_AS_CARDS else "cards"
    view = form["view"] if form.get("view") in PER_PAGE else usual
    last = max(math.ceil(len(rows) / PER_PAGE[view]), 1)
    page = min(max(form.get("page", 1, int), 1), last)
    return render_template(
        "set.html",
        **about,
        roles=roles,
        TIME=TIME,
        unit=next((time[1] for time in times if time), ""),
        role=role,
        labels={rating: rating_label(game, rating, card) for rating, card in holders.items()},
        rows=rows[(page - 1) * PER_PAGE[view] : page * PER_PAGE[view]],
        view=view,
        page=page,
        last=last,
        command=_command(about["folder"], about["choices"].get("command", "")),
        sheets=sheets_of(name),
    )


def _command(folder: Path, kept: str) -> str:
    """With the house ratings that the set has been given since."""
    built_by = kept.replace(SETS_FOLDER, str(desk.library.folder))
    if built_by and (file := folder / OVERRIDES_FILE).exists():
        return f"{built_by} {shell_words(['--overrides', str(file)])}"
    return built_by


def _card(cardset: CardSet, card_id: str) -> Card:
    if found := next((card for card in cardset.cards if card["id"] == card_id), None):
        return found
    raise missing(card_id)


@pages.get("/card/<path:name>")
def card(name: str) -> Page:
    about = opened(name)
    cardset, game = about["cardset"], about["game"]
    found = _card(cardset, request.args.get("id", ""))
    now = game.ratings_of(found)
    return render_template(
        "card.html",
        **about,
        card=found,
        rating_label=rating_label,
        ratings={
            key: f"{rating_label(game, key, found)} (now {spelled(now.get(key))})"
            for key in game.overridable(found)
        },
        steps=explain_card(cardset, found["id"])[1:],
        sheets=sheets_of(name),
    )


@pages.post("/card/<path:name>")
def rate(name: str) -> Page:
    folder, form = desk.library.set_path(name), posted()
    undone, card_id = form.pop("undo", ""), form.get("id", "")
    new = None if undone else (form.get("value", ""), form.get("reason", ""))

    def work(task: Task) -> None:
        task.advance("Saving the set")
        change_rating(folder, card_id, undone or form.get("rating", ""), new, task.report)
        task.report.remarks.clear()
        task.message = "The formula's rating is back." if undone else "The house rating is saved."
        task.then = address(f"/card/{name}", id=card_id)

    return perform("Changing the rating", address(request.path, form), work)


@pages.route("/print/<path:name>", methods=["GET", "POST"])
def reprint(name: str) -> Page:
    about = opened(name)
    cardset, folder = about["cardset"], about["folder"]
    form = posted() if request.method == "POST" else Form(request.args)
    options = options_of(PrintFilters, SheetOptions, Report)
    if "remove" in request.form:
        return redirect(address(request.path, form), 303)
    if request.method == "GET":
        if not form.get("filled"):
            form.update({key: spelled(value) for key, value in given(sheets_of(name)).items()})
        return render_template(
            "print.html",
            **about | {"form": form},
            chosen=[card for card in cardset.cards if card["id"] in form.getlist("player")],
            fields=fields_of(options_of(SheetOptions, Report)),
        )

    def work(task: Task) -> None:
        if form.get("only_ticked") and not form.get("player"):
            remedy = "Tick some under Cards, or print the whole set from here."
            raise InputError(
                Problem("no-cards", "No card was ticked, so none was printed.", remedy)
            )
        with locked(folder, PATIENCE):
            where: dict[str, object] = {"cardset": desk.library.open(name), "home": folder}
            where["chosen"] = [each.name for each in options]  # the form shows them all
            drawn, written = run_job(print_set, ["print", folder], options, form, task, **where)
        task.message = f"{counted(len(drawn.cards), 'card')} ready to print."
        task.files = written.files
        if len(drawn.cards) < len(cardset.cards):
            task.saved_as = " ".join(each.name for each in groups_of(drawn, about["game"])[:3])

    return perform("Drawing the sheets", address(request.path, form), work)


@pages.route("/export/<path:name>", methods=["GET", "POST"])
def export(name: str) -> Page:
    about = opened(name)
    cardset, folder = about["cardset"], about["folder"]
    own = [each for each in options_of(ExportOptions, Report) if each.name not in ("out", "force")]
    if request.method == "GET":
        fields = fields_of(each for each in own if each.name != "to")
        return render_template("export.html", **about, fields=fields, targets=TARGETS)
    form = posted()

    def work(task: Task) -> None:
        used = [each for each in own if form.get("to") in USED_BY.get(each.name, TARGETS)]
        used, where = used + options_of(PrintFilters), {"cardset": cardset, "home": folder}
        with locked(folder, PATIENCE):
            chosen, written = run_job(export_set, ["export", folder], used, form, task, **where)
        task.message = f"{counted(len(chosen.cards), 'card')} exported."
        task.files = [Path(os.path.commonpath(written.files))]

    return perform("Exporting", address(request.path, form), work)


@pages.get("/file/<path:name>")
def download(name: str) -> Page:
    """A file as it is, and a folder as a zip."""
    path = desk.library.path(name)
    if name.startswith(BIN) or not path.exists():
        abort(404)
    if path.is_dir():
        saved = tempfile.TemporaryFile(dir=desk.library.folder)  # noqa: SIM115
        with zipfile.ZipFile(saved, "w", strict_timestamps=False) as archive:
            for file in sorted(path.rglob("*")):
                is_hidden = any(part[0] == "." for part in file.relative_to(path).parts)
                if file.is_file() and not file.is_symlink() and not is_hidden:
                    archive.write(file, file.relative_to(path))
        saved.seek(0)
        return send_file(saved, as_attachment=True, download_name=f"{_saved_as(name)}.zip")
    is_sheet = path.suffix == ".html" and not name.startswith("_")
    response = send_file(path.resolve(), as_attachment=not is_sheet, download_name=_saved_as(name))
    response.headers["Content-Security-Policy"] = SHEET_POLICY
    return response


def _saved_as(name: str) -> str:
    """Every set has a cards.pdf, so a download is named for its set."""
    if name[0] == "_":
        return Path(name).name
    own = Path(name.replace("/cards.", ".").replace("/", "-"))
    label = slug(request.args.get("label", ""))[:60]
    return f"{own.stem}-{label}{own.suffix}" if label else own.name


@pages.route("/delete/<path:name>", methods=["GET", "POST"])
def delete(name: str) -> Page:
    is_game = desk.library.path(name) in desk.library.recipes()
    path = desk.library.path(name) if is_game else desk.library.set_path(name)
    then = "/design" if is_game else "/sets"
    if request.method == "GET":
        return render_template("delete.html", name=name, path=path, then=then)

    def work(task: Task) -> None:
        task.undo, task.message = desk.library.discard(path), f"{path.name} is in the bin."

    return perform("Deleting", then, work)


@pages.post("/restore/<entry>")
def restore(entry: str) -> Page:
    def work(task: Task) -> None:
        name = desk.library.name_of(desk.library.restore(entry))
        task.then = "/design" if name.startswith(GAMES) else address(f"/set/{name}")
        task.message = "It is back as it was."

    return perform("Putting it back", "/sets", work)


@pages.get("/again/<path:name>")
def again(name: str) -> Page:
    """The form that made the set, as it was filled in."""
    form = str(read_choices(desk.library.set_path(name)).get("form", ""))
    return redirect(form if form.startswith(("/make/", "/merge")) else "/")
