"""Running one job through one way in, and measuring it."""

import contextlib
import io
import os
import re
import subprocess
import threading
import time
import urllib.error
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import psutil
from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.test import encode_multipart

from timing.jobs import Job

SAMPLE_EVERY, ASK_EVERY = 0.05, 0.25  # seconds
DIFFERS_OR_FALLS_SHORT = 1  # an exit status, which is no failure


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float  # 0 for a command or a script on Windows, which does not count them
    megabytes: float


class FailedError(Exception):
    pass


def by_command(python: str, job: Job, folder: Path) -> Run:
    return _process([python, "-m", "statcards", *job.command], folder)


def by_python(python: str, job: Job, folder: Path) -> Run:
    return _process([python, "-c", f"from statcards import *; {job.python}"], folder)


def _process(command: list, folder: Path) -> Run:
    start, before = time.perf_counter(), os.times()
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    process = psutil.Popen(list(map(str, command)), cwd=folder, **pipes)
    with process, _memory_of(process) as samples:
        errors = process.communicate()[1].decode(errors="replace")
        seconds, after = time.perf_counter() - start, os.times()
    if process.returncode not in (0, DIFFERS_OR_FALLS_SHORT) or "Traceback" in errors:
        raise FailedError(errors)
    return Run(seconds, sum(after[2:4]) - sum(before[2:4]), max(samples) / 1e6)


def by_page(python: str, job: Job, folder: Path) -> Run:
    """From a new server's first answer to the job's last. A browser then has the page to draw.

    For a screen, the seconds are the longest that the user waits with no progress bar.
    """
    command = [python, "-u", "-m", "statcards", "web", "--no-browser", "--port", "0"]
    with psutil.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            home = next(m[0] for line in server.stdout if (m := re.search(r"http://[\d.:]+", line)))
            _ask(f"{home}/font.css", home)
            start, before = time.perf_counter(), server.cpu_times()
            with _memory_of(server) as samples:
                address, text = _ask(home + job.page[0], home, *job.page[1:])
                first_answer = time.perf_counter() - start
                while 'id="cancel"' in text:
                    time.sleep(ASK_EVERY)
                    address, text = _ask(address, home)
            seconds = time.perf_counter() - start if job.command else first_answer
            after = server.cpu_times()
        finally:
            server.kill()
    if refusal := re.search(r'(?s)<div class="notice (bad|ask)".*?</div>', text):
        raise FailedError(refusal[0])
    return Run(seconds, sum(after[:2]) - sum(before[:2]), max(samples) / 1e6)


def _ask(address: str, home: str, form: dict | None = None) -> tuple[str, str]:
    """The address that it led to, and its page."""
    headers, body = {"Origin": home, "Sec-Fetch-Mode": "navigate"}, None
    if form:
        fields = MultiDict([(key, _field(each)) for key, each in MultiDict(form).items(multi=True)])
        boundary, body = encode_multipart(fields)
        headers["Content-Type"] = f'multipart/form-data; boundary="{boundary}"'
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with opener.open(urllib.request.Request(address, body, headers)) as answer:
            return answer.url, answer.read().decode()
    except urllib.error.HTTPError as error:
        raise FailedError(f"{address}: {error}") from None


def _field(value: object) -> object:
    if isinstance(value, Path):
        return FileStorage(io.BytesIO(value.read_bytes()), value.name)
    return str(value)


@contextlib.contextmanager
def _memory_of(process: psutil.Process) -> Iterator[list[int]]:
    samples, finished = [0], threading.Event()

    def watch() -> None:
        with contextlib.suppress(psutil.Error):
            while True:
                family = [process, *process.children(recursive=True)]
                samples.append(sum(each.memory_info().rss for each in family))
                if finished.wait(SAMPLE_EVERY):
                    return

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield samples
    finally:
        finished.set()


WAYS = {"command": by_command, "python": by_python, "page": by_page}
