"""Running a PDF engine on every core.

Engines run in processes of their own, started as a script: `multiprocessing` would run the
caller's script again on Windows and macOS, and a broken native library cannot take us down.
"""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from typing import Self

from statcards.problems import Problem, setting
from statcards.render import worker as worker_script
from statcards.render.font import engine_fonts

ENGINES = ("plutoprint", "weasyprint")  # in the order that `auto` tries them
MOST_WORKERS = 12  # more would wait on the one process that draws the cards
REMEDIES = {
    "plutoprint": 'install PlutoPrint with "pip install plutoprint"',
    "weasyprint": (
        'install WeasyPrint with "pip install weasyprint" and the Pango library that it needs '
        '(macOS: "brew install pango"; Debian or Ubuntu: "apt install libpango-1.0-0 '
        'libpangoft2-1.0-0"; Windows: "pacman -S mingw-w64-ucrt-x86_64-pango" in MSYS2)'
    ),
}


class EngineError(RuntimeError):
    """An engine would not load, or failed while it drew."""


class NoEngineError(Exception):
    def __init__(self, reasons: dict[str, str]) -> None:
        remedies = [REMEDIES[engine] for engine in reasons]
        if len(reasons) < len(ENGINES):
            remedies.append(f"use {setting('engine', 'auto')}")
        why = "; ".join(f"{engine}: {reason}" for engine, reason in reasons.items())
        self.problem = Problem(
            "no-pdf-engine",
            f"No PDF was made, because its engine could not be loaded ({why}).",
            f"Print cards.html from a browser, or {', or '.join(remedies)}.",
        )
        super().__init__(str(self.problem))


class _Worker:
    def __init__(self, engine: str) -> None:
        # It sees the modules that we see, and none that merely lie in the current folder.
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        environment["SOURCE_DATE_EPOCH"] = "0"  # or subset fonts are stamped with the time
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", worker_script.__file__, engine],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=environment,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise EngineError(str(error)) from error
        self._loaded = False

    def wait_until_loaded(self) -> None:
        if not self._loaded:
            self._answer()
            self._send(engine_fonts())
            self._loaded = True

    def render(self, html: str) -> bytes:
        self.wait_until_loaded()
        self._send(html)
        return self._answer()

    def _send(self, message: object) -> None:
        assert self._process.stdin is not None
        with suppress(OSError):  # if it has died, the missing answer says so
            worker_script.send(self._process.stdin, message)

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        with suppress(OSError), self._process:
            self.kill()

    def _answer(self) -> bytes:
        assert self._process.stdout is not None
        try:
            answer: str | bytes = pickle.load(self._process.stdout)
        except (EOFError, pickle.UnpicklingError):
            answer = f"its process ended with status {self._process.wait()}"
        if isinstance(answer, str):
            raise EngineError(answer)
        return answer


class EnginePool:
    """Workers of the first engine that loads. If none does, every result is a NoEngineError."""

    def __init__(self, choice: str, documents: int) -> None:
        self.size = max(1, min(documents, _cores(), MOST_WORKERS))
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        self._threads = ThreadPoolExecutor(self.size)
        # They load while the first pages are being drawn.
        self._workers = self._threads.submit(self._start, choice)

    def _start(self, choice: str) -> list[_Worker]:
        workers = _start_any(ENGINES if choice == "auto" else (choice,), self.size)
        for worker in workers:
            self._idle.put(worker)
        return workers

    def submit(self, html: str) -> Future[bytes]:
        return self._threads.submit(self._render, html)

    def _render(self, html: str) -> bytes:
        self._workers.result()
        worker = self._idle.get()
        try:
            return worker.render(html)
        finally:
            self._idle.put(worker)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        workers = [] if self._workers.exception() else self._workers.result()
        for worker in workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in workers:
            worker.close()


def _start_any(engines: tuple[str, ...], count: int) -> list[_Worker]:
    reasons = {}
    for engine in engines:
        workers: list[_Worker] = []
        try:
            workers.extend(_Worker(engine) for _ in range(count))
            workers[0].wait_until_loaded()
        except EngineError as error:
            reasons[engine] = str(error).partition("\n")[0][:120]
            for worker in workers:
                worker.close()
        else:
            return workers
    raise NoEngineError(reasons)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
