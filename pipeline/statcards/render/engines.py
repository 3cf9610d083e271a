"""The HTML engines, which draw the pages whose letters must be joined or reordered, or on request.

Each batch has a process of its own, started as a script: `multiprocessing` would run the caller's
script again on Windows and macOS, and a broken native library cannot take us down.
"""

from __future__ import annotations

import logging
import os
import subprocess
import sys
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO
from typing import Any

from statcards.problems import Problem, setting
from statcards.render import helper, worker

ENGINES = ("plutoprint", "weasyprint")  # in the order that `auto` tries them
MOST_WORKERS = 12  # each may take hundreds of megabytes
REMEDIES = {
    "plutoprint": 'install PlutoPrint with "pip install plutoprint"',
    "weasyprint": (
        'install WeasyPrint with "pip install weasyprint" and the Pango library that it needs '
        '(macOS: "brew install pango"; Debian or Ubuntu: "apt install libpango-1.0-0 '
        'libpangoft2-1.0-0"; Windows: "pacman -S mingw-w64-ucrt-x86_64-pango" in MSYS2)'
    ),
}


class NoEngineError(Exception):
    def __init__(self, reasons: dict[str, str]) -> None:
        remedies = [REMEDIES[engine] for engine in reasons]
        if len(reasons) < len(ENGINES):
            remedies.append(f"use {setting('engine', 'auto')}")
        else:
            remedies.append("spell the names without Arabic, Hebrew or Indian letters or emoji")
        why = "; ".join(f"{engine}: {reason}" for engine, reason in reasons.items())
        self.problem = Problem(
            "no-pdf-engine",
            f"No PDF was made, because its engine could not be loaded ({why}).",
            f"Print cards.html from a browser, or {', or '.join(remedies)}.",
        )
        super().__init__(str(self.problem))


def pages_of(choice: str, documents: Iterable[str]) -> Iterator[Any]:
    """The pages of each, in order, drawn on every core."""
    from pypdf import PdfReader

    # PlutoPrint lists a picture each time that a page uses it, which is harmless.
    logging.getLogger("pypdf").setLevel(logging.ERROR)
    with ThreadPoolExecutor(min(helper.cores(), MOST_WORKERS)) as pool:
        for pdf in pool.map(partial(render, choice), documents):
            yield from PdfReader(BytesIO(pdf)).pages


def render(choice: str, html: str) -> bytes:
    """A PDF from the first engine that loads."""
    # It sees the modules that we see, and none that merely lie in the current folder.
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    environment["SOURCE_DATE_EPOCH"] = "0"  # or subset fonts are stamped with the time
    reasons = {}
    for engine in ENGINES if choice == "auto" else (choice,):
        try:
            run = subprocess.run(
                [sys.executable, "-P", worker.__file__, engine],
                input=html.encode(),
                capture_output=True,
                env=environment,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            reasons[engine] = str(error)
            continue
        if not run.returncode:
            return run.stdout.removeprefix(worker.LOADED)
        if run.stdout.startswith(worker.LOADED):
            raise RuntimeError(f"{engine} failed: {run.stderr.decode(errors='replace')[-2000:]}")
        why = run.stdout.decode(errors="replace").partition("\n")[0][:120]
        reasons[engine] = why or f"its process ended with status {run.returncode}"
    raise NoEngineError(reasons)


def filled(pdf: bytes, pages: Mapping[int, Any]) -> bytes:
    """The file, with an engine's pages in place of its blank ones of these numbers."""
    from pypdf import PdfWriter

    writer, saved = PdfWriter(clone_from=BytesIO(pdf)), BytesIO()
    writer.pdf_header = "%PDF-1.7"
    for number, page in pages.items():
        for key, part in page.items():
            if key in ("/Contents", "/Resources", "/MediaBox"):
                writer.pages[number][key] = part.clone(writer)
    writer.write(saved)
    return saved.getvalue()
