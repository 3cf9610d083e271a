"""The application: its guards, its error pages, and what all templates share."""

from __future__ import annotations

import mimetypes
import time
import zlib
from pathlib import Path

from flask import Flask, abort, g, redirect, render_template, request
from flask.typing import ResponseReturnValue as Page
from markupsafe import Markup
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from statcards.cardset.game import spelled
from statcards.cardset.model import Card, CardSet
from statcards.games import SHIPPED
from statcards.games.loading import recipe_file
from statcards.jobs.library import Library
from statcards.names import counted
from statcards.problems import InputError, Problem
from statcards.read.text import LARGEST_FILE, MEGABYTE
from statcards.render.font import font_css
from statcards.render.options import SheetOptions
from statcards.web import findings, make, merge, recipe_editor, sets, updates
from statcards.web.desk import Desk, address, desk
from statcards.web.forms import WORDS, worded
from statcards.web.fragment import CardFragments
from statcards.web.tasks import as_problems

LARGEST_REQUEST = LARGEST_FILE + MEGABYTE
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{}'; font-src data:; "
    "img-src 'self' data:; connect-src 'self'; frame-src 'self'; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'"
)
# On Windows, Python takes these from the registry, where any program may have changed them.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".zip": "application/zip",
}
_REFUSALS = {
    403: ("That came from another site, so it was refused.", "Use statcards' own page."),
    404: ("There is no such page.", "Choose one from the menu."),
    413: (
        f"That is over the limit of {LARGEST_FILE // MEGABYTE} MB.",
        "Go back, and add fewer or smaller files.",
    ),
}


def make_app(folder: Path) -> Flask:
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    app = Flask(__name__)
    app.extensions["desk"] = Desk(Library(folder))
    app.config.update(
        MAX_CONTENT_LENGTH=LARGEST_REQUEST, MAX_FORM_MEMORY_SIZE=LARGEST_FILE, MAX_FORM_PARTS=50_000
    )
    app.jinja_env.add_extension("jinja2.ext.do")
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(
        worded=worded,
        spelled=spelled,
        counted=counted,
        when=_when,
        hue=_hue,
        game_title=_game_title,
    )
    app.jinja_env.globals.update(
        desk=desk, address=address, draw=_draw, WORDS=WORDS, LIMIT=LARGEST_FILE
    )
    app.before_request(_guard)
    app.after_request(_with_headers)
    app.register_error_handler(Exception, _failed)
    for screens in (make, sets, findings, merge, recipe_editor, updates):
        app.register_blueprint(screens.pages)
    app.get("/font.css")(_font)
    app.route("/task/<key>", methods=["GET", "POST"])(_task)
    app.get("/news")(_news)
    app.post("/stop")(_stop)
    return app


def _guard() -> None:
    """Another site may link to the front page, and do nothing else."""
    g.cards = CardFragments()
    if request.host.partition(":")[0] not in ("127.0.0.1", "localhost"):
        abort(Response("statcards answers only at 127.0.0.1.", 400, mimetype="text/plain"))
    if request.method in ("GET", "HEAD"):
        is_foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
        if is_foreign and request.path != "/":
            abort(403)
    elif request.origin != f"http://{request.host}":
        abort(403)


def _with_headers(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", POLICY.format(desk.nonce))
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    return response


def _failed(error: Exception) -> Page:
    if isinstance(error, HTTPException):
        status = error.code or 400
        problems = [Problem("refused", *_REFUSALS.get(status, _REFUSALS[404]))]
    else:
        problems = as_problems(error)
        status = 500 if not isinstance(error, InputError) else 400
        status = 404 if problems[0].code == "not-found" else status
    return render_template("failed.html", problems=problems), status


def _draw(
    card: Card, cardset: CardSet, sheets: SheetOptions | None = None, back: bool = False
) -> Markup:
    try:
        return Markup(g.cards.face(card, cardset, sheets or SheetOptions(), back))
    except Exception as error:
        return Markup('<p class="notice bad">{}</p>').format(worded(as_problems(error)[0]))


def _when(moment: float) -> str:
    return time.strftime("%d %b %Y, %H:%M", time.localtime(moment)).lstrip("0")


def _game_title(name: str) -> str:
    return recipe_file(name).sections.title if name in SHIPPED else name.replace("-", " ").title()


def _hue(game: str) -> int:
    return zlib.crc32(game.encode()) % 6


def _font() -> Response:
    return Response(font_css(), mimetype="text/css", headers={"Cache-Control": "max-age=86400"})


def _task(key: str) -> Page:
    if not (task := desk.tasks.get(key)):
        return redirect("/sets")
    if request.method == "POST":
        task.is_cancelling = True
        task.ended.wait(1)
        return redirect(request.path, 303)
    if not task.ended.is_set():
        return render_template("task.html", running=task)
    page = task.then or task.back
    return redirect(f"{page}{'&' if '?' in page else '?'}task={key}")


def _news() -> Page:
    return render_template("news.html")


def _stop() -> Page:
    desk.stopping.set()
    return render_template("stopped.html")
