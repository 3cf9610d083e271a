"""What a game's check or replay found, and that as text, JSON or one self-contained page."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from statcards.cardset.game import Step
from statcards.reports.text import step_lines


class Dot(NamedTuple):
    name: str
    kind: str  # such as "batter"; each kind has a shape and a colour
    wanted: float
    given: float


@dataclass(frozen=True)
class Plots:
    """Square plots of what the cards give against what they should. Later marks lie on top."""

    title: str
    caption: str
    axes: tuple[str, str]  # the words for `wanted` and `given`
    marks: Mapping[str, Sequence[Dot]]  # by each plot's name


@dataclass(frozen=True)
class Findings:
    sections: Sequence[Step]  # the first is the summary, or the verdict
    figures: Mapping[str, Any]  # for programs
    passed: bool = True
    plots: Plots | None = None

    def as_json(self) -> dict[str, Any]:
        return dict(self.figures)

    def as_html(self) -> str:
        import jinja2

        source = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
        template = jinja2.Environment(autoescape=True, trim_blocks=True).from_string(source)
        plotted = self.plots.marks.values() if self.plots else ()
        kinds = sorted({mark.kind for marks in plotted for mark in marks})
        return template.render(vars(self), kinds=kinds, axis_end=_axis_end, worst=_worst_miss)

    def written_as(self, report_format: str) -> str:
        if report_format == "json":
            return json.dumps(self.as_json(), indent=2) + "\n"
        if report_format == "html":
            return self.as_html()
        return "\n".join(line for step in self.sections for line in step_lines(step))


def _worst_miss(marks: Sequence[Dot]) -> float:
    return max(abs(mark.given - mark.wanted) for mark in marks)


def _axis_end(marks: Sequence[Dot]) -> float:
    """A number past every mark that quarters into round numbers."""
    quarter = max(max(mark.wanted, mark.given) for mark in marks) / 4 or 1
    scale = 10.0 ** math.floor(math.log10(quarter))
    return next(4 * n * scale for n in (1, 1.5, 2, 2.5, 4, 5, 7.5, 10) if n * scale >= quarter)
