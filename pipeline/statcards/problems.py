"""Faults in what a user gave us, as records that are gathered and reported together."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

LONGEST_VALUE_SHOWN = 60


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

    strict: bool = False
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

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
