"""Work that goes on behind the page, with progress, and that can be cancelled."""

from __future__ import annotations

import logging
import secrets
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from statcards.problems import InputError, Problem, Report

MOST_REMEMBERED = 40


class CancelledError(Exception):
    pass


def as_problems(error: Exception) -> list[Problem]:
    if isinstance(error, InputError):
        return error.problems
    logging.getLogger("statcards").error("statcards has a bug. Please report:", exc_info=error)
    remedy = "Your files are safe. The window that started statcards has the details to report."
    return [Problem("bug", "statcards has a bug, and could not do this.", remedy)]


@dataclass
class Task:
    title: str
    back: str  # the form that asked for it, as it was filled in
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    report: Report = field(default_factory=Report)
    progress: tuple[str, int, int] = ("Working", 0, 0)
    ended: threading.Event = field(default_factory=threading.Event)
    is_cancelling: bool = False
    was_cancelled: bool = False
    is_news: bool = False  # until a page has said how it ended
    # The work sets these.
    then: str = ""  # the page to go on to
    message: str = ""
    undo: str | None = None  # an entry in the bin
    files: Sequence[Path] = ()  # to offer
    command: str = ""
    page: str = ""  # a report
    question: str = ""  # asked before anything is replaced
    other_title: str = ""  # under which the new set could stand beside the old
    saved_as: str = ""  # added to the names of its files, as they are downloaded
    result: Any = None

    def advance(self, doing: str, done: int = 0, total: int = 0) -> None:
        self.progress = (doing, done, total)
        if self.is_cancelling:
            raise CancelledError

    def run(self, work: Callable[[Task], None]) -> None:
        self.report.progress = self.advance
        try:
            work(self)
        except CancelledError:
            self.was_cancelled, self.then = True, ""
            self.message = f"Cancelled. {self.message or 'Nothing was changed.'}"
        except Exception as error:
            self.report.errors = list(dict.fromkeys([*self.report.errors, *as_problems(error)]))
            self.then = ""
        finally:
            self.ended.set()


class Tasks(dict[str, Task]):
    def start(self, task: Task, work: Callable[[Task], None]) -> Task:
        for old in list(self.values())[:-MOST_REMEMBERED]:
            if old.ended.is_set():
                self.pop(old.id, None)
        self[task.id] = task
        threading.Thread(target=task.run, args=(work,), daemon=True).start()
        return task

    def running(self) -> list[Task]:
        return [task for task in list(self.values()) if not task.ended.is_set()]

    def shown(self, key: str | None) -> Task | None:
        if (task := self.get(key or "")) and task.ended.is_set():
            task.is_news = False
        return task

    def news(self) -> list[Task]:
        """Those that ended while their user was on another page."""
        return [task for task in list(self.values()) if task.is_news and task.ended.is_set()]

    def cancel_all(self) -> None:
        """Files that are being written are finished first."""
        for task in (running := self.running()):
            task.is_cancelling = True
        for task in running:
            task.ended.wait(10)
