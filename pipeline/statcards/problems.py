"""Faults in what a user gave us, as records that are gathered and reported together."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from statcards.options import option

LONGEST_VALUE_SHOWN = 60
_SETTING = re.compile("\ue000(\\w+)\ue001([^\ue002]*)\ue002")

# Words a setting from its name and its value, which is "" if the message gives none.
Wording = Callable[[str, str], str]
# Jobs call it with what they are doing, how much is done, and how much there is.
Progress = Callable[[str, int, int], None]


@dataclass(frozen=True)
class Problem:
    """What is wrong, where it is, and what to do about it."""

    code: str
    message: str
    remedy: str = ""
    file: str | None = None
    sheet: str | None = None
    row: int | None = None
    line: int | None = None
    card: str | None = None
    column: str | None = None
    field: str | None = None
    value: str | None = None

    def worded(self, wording: Wording) -> Problem:
        message, remedy = (with_settings(text, wording) for text in (self.message, self.remedy))
        return replace(self, message=message, remedy=remedy)

    def __str__(self) -> str:
        value = self.value
        if value is not None and len(value) > LONGEST_VALUE_SHOWN:
            value = value[:LONGEST_VALUE_SHOWN] + "..."
        parts = (
            ("", self.file),
            ("sheet ", self.sheet),
            ("row ", self.row),
            ("line ", self.line),
            ("", self.card),
            ("column ", self.column),
            ("field ", self.field),
            ("value ", None if value is None else f'"{value}"'),
        )
        place = ", ".join(f"{label}{part}" for label, part in parts if part is not None)
        text = f"{self.message} {self.remedy}".strip()
        return f"{place}: {text}" if place else text


class InputError(Exception):
    """The input cannot be used. `problems` holds every fault that was found."""

    def __init__(self, problems: Problem | Iterable[Problem]) -> None:
        self.problems = [problems] if isinstance(problems, Problem) else list(problems)
        super().__init__("\n".join(map(str, self.problems)))


@dataclass
class Report:
    """All that a job has to tell its user besides the result."""

    strict: bool = option(False, "Treat warnings as errors.")
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    progress: Progress = lambda doing, done, total: None

    def error(self, problem: Problem) -> None:
        self.errors.append(problem)

    def warn(self, problem: Problem) -> None:
        (self.errors if self.strict else self.warnings).append(problem)

    def remark(self, text: str) -> None:
        """Add a line to the summary, such as what a file was taken for."""
        self.remarks.append(text)

    def stop_on_errors(self) -> None:
        if self.errors:
            raise InputError(self.errors)


def setting(name: str, value: object = None) -> str:
    """A setting, for use in a message. Each way in words it: `--min-pa 50`, or `min_pa=50`."""
    return f"\ue000{name}\ue001{'' if value is None else value}\ue002"


def with_settings(text: str, wording: Wording) -> str:
    return _SETTING.sub(lambda found: wording(found[1], found[2]), text)


def as_keyword(name: str, value: str) -> str:
    """A setting as a Python program gives it."""
    is_literal = re.fullmatch(r"True|False|-?[\d.]+", value)
    return f"`{name}={value if is_literal else repr(value)}`" if value else f"`{name}`"
