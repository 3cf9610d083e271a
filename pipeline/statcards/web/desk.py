"""What every screen works with: the library, the tasks, and forms kept in the address."""

from __future__ import annotations

import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, cast
from urllib.parse import quote, urlencode

from flask import abort, current_app, redirect, request
from werkzeug import Response
from werkzeug.datastructures import MultiDict
from werkzeug.local import LocalProxy

from statcards.jobs.library import Library
from statcards.problems import InputError
from statcards.web.tasks import Task, Tasks

Form = MultiDict[str, str]
# Text too long for an address is kept as an upload, and the address names that.
LONG_TEXTS = {"pasted": "My table.csv", "edits": "edits.json"}
QUICK = 0.7  # seconds: work that ends sooner needs no progress bar


@dataclass
class Desk:
    library: Library
    tasks: Tasks = field(default_factory=Tasks)
    samples: dict[object, Any] = field(default_factory=dict)
    stopping: threading.Event = field(default_factory=threading.Event)
    nonce: str = field(default_factory=secrets.token_urlsafe)


desk = cast(Desk, LocalProxy(lambda: current_app.extensions["desk"]))


def address(path: str, form: Form | None = None, **changes: Any) -> str:
    form = Form(form or ())
    for name, value in {"task": "", **changes}.items():
        form.setlist(name, value if isinstance(value, list) else [value])
    query = urlencode([(name, value) for name, value in form.items(multi=True) if value])
    return f"{quote(path)}?{query}" if query else quote(path)


def posted() -> Form:
    """The form that was sent, with its files stored and named."""
    form = Form(request.form)
    for name, file in request.files.items(multi=True):
        if file.filename:
            key = desk.library.keep(file.filename, file.read())
            form.setlist(name, list(dict.fromkeys([*form.getlist(name), key])))
    for name, file_name in LONG_TEXTS.items():
        text = form.pop(name, "").replace("\r\n", "\n")
        if text.strip():
            form[name] = desk.library.keep(file_name, text.encode())
    if title := form.pop("retitle", ""):  # the answer "Keep both"
        form["title"], form["do"] = title, "make"
    dropped = form.poplist("remove")
    return Form([pair for pair in form.items(multi=True) if pair[1] not in dropped])


def text_of(key: str | None) -> str:
    return desk.library.upload(key).read_text("utf-8", "replace") if key else ""


def begin(task: Task, work: Callable[[Task], None]) -> Task:
    context = current_app.app_context()
    task.report.strict = bool(request.values.get("strict"))

    def within(task: Task) -> None:
        with context:
            work(task)

    return desk.tasks.start(task, within)


def perform(title: str, back: str, work: Callable[[Task], None]) -> Response:
    """Every change goes this way. A failure returns to `back`, with the problems above it."""
    task = begin(Task(title, back, is_news=True), work)
    task.ended.wait(QUICK)
    return redirect(f"/task/{task.id}", 303)


def show_progress_of(title: str, work: Callable[[], object]) -> None:
    """Does slow work that a screen will need, and that is remembered, behind a progress bar.

    A form that redraws itself has a bar of its own.
    """
    earlier = (desk.tasks.get(key) for key in request.args.getlist("task"))
    has_waited = any(task and task.title == title for task in earlier)
    is_opened = request.method == "GET" and request.headers.get("Sec-Fetch-Mode") == "navigate"
    if has_waited or not is_opened:
        return
    here = address(request.path, request.args, task=request.args.getlist("task"))

    def ahead(task: Task) -> None:
        with suppress(InputError):  # the screen says what is wrong
            work()
        task.advance("Done")
        task.then = here

    if not (task := begin(Task(title, "/"), ahead)).ended.wait(QUICK):
        abort(redirect(f"/task/{task.id}"))


def worked_out(title: str, version: object, work: Callable[[Task], None]) -> Task:
    """For a page that only shows something: the same address and sets give the same task."""
    here = address(request.path, request.args)
    key = str(hash((here, version)))
    task = desk.tasks.get(key)
    if not task or (task.was_cancelled and request.args.get("task") != key):
        task = begin(Task(title, here, key), work)
    task.ended.wait(QUICK)
    return task
