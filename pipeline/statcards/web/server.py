"""Serving the page to this computer alone, once for each output folder."""

from __future__ import annotations

import logging
import signal
import socket
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import Timeout

from statcards.problems import InputError, Problem
from statcards.store.lock import lock_of
from statcards.store.swap import worded

if TYPE_CHECKING:
    from statcards.web.desk import Desk

HOST = "127.0.0.1"
PORT_FILE = ".statcards-port"
PORTS_TRIED = 10


def serve(folder: Path, port: int, browser: bool, say: Callable[[str], None]) -> None:
    def show(port: int, text: str) -> None:
        say(text.format(url := f"http://{HOST}:{port}/"))
        if browser:
            webbrowser.open(url)

    note, lock = folder / PORT_FILE, lock_of(folder / PORT_FILE)
    try:
        lock.acquire(0)
    except Timeout:
        return show(_running_port(note), "statcards is already running, at {}")
    with listener(port) as listening:
        port = listening.getsockname()[1]
        with worded(folder):
            folder.mkdir(parents=True, exist_ok=True)
            note.write_text(str(port))
        desk = start(folder, listening)
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda *_: desk.stopping.set())
        ready = "statcards is ready at {}\nKeep this window open while you use it. Ctrl+C stops it."
        # A browser that runs in the terminal would not return.
        threading.Thread(target=show, args=(port, ready), daemon=True).start()
        while not desk.stopping.is_set():
            time.sleep(0.3)
        desk.tasks.cancel_all()
        time.sleep(0.5)  # for the page that says so to be sent
        note.unlink(missing_ok=True)
    lock.release()
    return say("Stopped.")


def start(folder: Path, listening: socket.socket) -> Desk:
    """Serve in the background until the process ends."""
    from waitress.server import create_server

    from statcards.web.app import LARGEST_REQUEST, make_app

    app = make_app(folder)
    logging.getLogger("waitress").setLevel(logging.ERROR)
    server = create_server(
        app, sockets=[listening], threads=8, max_request_body_size=LARGEST_REQUEST
    )
    threading.Thread(target=server.run, daemon=True).start()
    desk: Desk = app.extensions["desk"]
    desk.library.sweep()
    return desk


def listener(port: int) -> socket.socket:
    """The next free port is the same one each time, which keeps bookmarks working."""
    for each in range(port, port + PORTS_TRIED):
        with suppress(OSError, OverflowError):
            return socket.create_server((HOST, each))
    return socket.create_server((HOST, 0))


def _running_port(note: Path) -> int:
    """It may have been started only a moment ago."""
    for _ in range(50):
        time.sleep(0.2)
        with suppress(OSError, ValueError):
            return int(note.read_text())
    raise InputError(Problem("busy", "statcards is already running.", "Close its window first."))
