"""Text in a recipe that is valid YAML, but does not mean what it looks like."""

from __future__ import annotations

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from statcards.problems import Problem
from statcards.read.schema import Breach
from statcards.read.yamlfile import Document, Place
from statcards.read.yamlslips import CURLY_QUOTES, LONGEST_LINE, Slip, lacks_colon, lines_of
from statcards.rounding import whole_if_exact

_WORDING = ("title", "subtitle", "footer", "label", "text", "say", "about")
_DOUBTFUL = re.compile(r"[“‘]|-?\d+,\d")
_PERCENT = re.compile(r"([-+]?([0-9]{1,15}\.?[0-9]*|\.[0-9]+)) ?%")
_SECTIONS = ("parameters", "tables", "steps", "ratings", "charts")


def with_percents_as_numbers(parameters: object) -> object:
    """To YAML, 50% is text. In a parameter it is 0.5, as it is in a formula."""
    if isinstance(parameters, dict):
        return {
            key: each if key == "about" else with_percents_as_numbers(each)
            for key, each in parameters.items()
        }
    if isinstance(parameters, list):
        return list(map(with_percents_as_numbers, parameters))
    found = _PERCENT.fullmatch(parameters) if isinstance(parameters, str) else None
    return whole_if_exact(float(Decimal(found[1]) / 100)) if found else parameters


def misread(document: Document) -> Iterator[Problem]:
    """Only the first slip of each { } or section, since the others may follow from it."""
    lines, has_tight_comment = lines_of(document.text), bool(re.search(r" #\S", document.text))

    def within(data: Any, place: Place) -> Iterator[Problem]:
        items = list(data.items() if isinstance(data, dict) else enumerate(data))
        for (key, value), (after, empty) in zip(items, [*items[1:], ("", "")], strict=False):
            at = (*place, key)
            if isinstance(value, dict | list):
                yield from within(value, at)
                continue
            typed = "" if value is None else str(value)
            # Finding a line means reading the file again, which most recipes can be spared.
            if typed and empty is not None and not (has_tight_comment or _DOUBTFUL.match(typed)):
                continue
            line = lines[(document.line(at) or 1) - 1][:LONGEST_LINE]
            cut = _cut_at_comma(typed, str(after), line) if typed and empty is None else None
            if slip := _in_text(at, typed, line) or cut:
                code = "cut-formula" if slip is cut else "bad-yaml"
                yield Breach(at, code, *slip, typed or None).problem(document)
                return

    return within(document.data, ())


def _cut_at_comma(typed: str, key: str, line: str) -> Slip | None:
    """Within { }, YAML takes `min(a, b)` for the value `min(a` and the empty key `b)`."""
    is_open = typed.count("(") > typed.count(")")
    if not (is_open or re.search(rf"{re.escape(typed)} *, *{re.escape(key)} *[,}}]", line)):
        return None
    message = f'Inside {{ }}, a comma ends a value, so this was cut before "{key}".'
    if key.isdigit():
        return message, "Write numbers as 1000 and 0.5."
    return message, 'Put the whole of it in quotes, as in {formula: "min(a, b)"}.'


def _in_text(place: Place, typed: str, line: str) -> Slip | None:
    key = str(place[-1])
    if not typed and ":" in key:
        return lacks_colon(key)
    if not typed and key in _SECTIONS and len(place) == 2 and place[0] in _SECTIONS:
        return "This section's name is indented.", "Start it at the left margin."
    is_value = place[0] == "parameters" and f" {typed}" in line
    is_cut_key = (
        place[0] == "tables" and not typed and re.search(rf"[{{ ]{re.escape(key)},\d", line)
    )
    if is_cut_key or (is_value and re.fullmatch(r"-?\d+,\d+%?", typed)):
        return "A number cannot have a comma.", "Write numbers as 1000 and 0.5."
    if re.fullmatch("“[^“”]*”?|‘[^‘]*’", typed) and re.search(rf"[-:,\[] *{typed[0]}", line):
        return CURLY_QUOTES
    comment = line.partition(f": {typed} #" if typed else f"{key}: #")[2].rstrip()
    if re.match(r"\S", comment) and (key in _WORDING or (" " in typed and comment[0].isdigit())):
        message = f'A # begins a comment, so "#{comment}" would be left out.'
        return message, "Put the whole text in quotes. For a comment, put a space after the #."
    return None
