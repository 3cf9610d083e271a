"""The slip behind a YAML error, in words for someone who does not know YAML."""

from __future__ import annotations

import re
from typing import Any

import yaml

from statcards.names import counted

Slip = tuple[str, str]  # a message and a remedy
Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

LONGEST_LINE = 5000  # no more of one is looked at
CURLY_QUOTES = (
    "Curly quotation marks, as a word processor types them, do not count as quotes.",
    'Type straight ones: "like this". To print curly ones, put straight ones round them.',
)
QUOTE_IT = "Put the whole value in 'single quotes', and type any ' within it twice."
_ENTRY = re.compile(r"(?:- +)*(?:[^\s\"'{\[][^:]*:\s+)?(.*)")
_QUOTED = re.compile(r"""(?<!\w)("(\\.|[^"\\])*"|'[^']*')""")


def lines_of(text: str) -> list[str]:
    """As the parser counts them."""
    return re.split("\r\n|[\r\n\x85\u2028\u2029]", f"{text}\n")


def lacks_colon(text: str) -> Slip | None:
    """If it was meant to be `name: value`."""
    if found := re.match(r"([\w.]+) *(:(?=[^\s\\])|=)\s*(\S+)", text):
        name, sign, value = found.groups()
        message = (
            "The colon has no space after it." if sign == ":" else "Here = needs to be a colon."
        )
        rest = " ..." if found.end() < len(text) else ""
        return message, f"Write {name}: {value[:20]}{rest}"
    return None


def find_slip(text: str, error: Any) -> tuple[int | None, Slip]:
    """Its line, which is often above the one at which the parser gave up."""
    mark, context = getattr(error, "problem_mark", None), getattr(error, "context", None) or ""
    if mark is None:
        return None, ("The file has a character that cannot be printed.", "Save it as plain text.")
    lines = [each[:LONGEST_LINE] for each in lines_of(text)]
    is_unfinished = re.search("simple key|quoted|flow", context)
    at = min(error.context_mark.line if is_unfinished else mark.line, len(lines) - 1)
    above = next((n for n in range(at, 0, -1) if lines[n - 1].strip()[:1] not in ("", "#")), 0)
    line, before = lines[at].strip(), lines[above - 1] if above else ""
    if "escape" in error.problem or "hex" in error.problem:
        return at + 1, ('Within "double quotes", \\ is a special sign.', QUOTE_IT)
    if re.match(r" *\t", lines[at]):
        return at + 1, ("This line is indented with a tab.", "Use spaces instead.")
    if not _parses(line):
        return at + 1, _in_value(line)
    # YAML reads a line with no colon as the start of a text that goes on.
    if above and "mapping values" in error.problem and (slip := _not_an_entry(before.strip())):
        return above, slip
    return at + 1, _not_an_entry(line) or _misaligned(lines[at], before)


def _parses(line: str) -> bool:
    try:
        list(yaml.parse(line, Loader))
    except yaml.YAMLError:
        return False
    return True


def _not_an_entry(line: str) -> Slip | None:
    if line.startswith("-") or re.search(r":(\s|$)", line):
        return None
    return lacks_colon(line) or ("This line has no colon.", "Write it as name: value.")


def _in_value(line: str) -> Slip:
    value = _ENTRY.sub(r"\1", line, count=1)
    bare = _QUOTED.sub("", value)
    if re.search("(^|[ \\[{])[“‘]", bare):
        return CURLY_QUOTES
    if found := re.search("""(?:^|[:,\\[{] *)(["'])""", bare):
        return f"A {found[1]} opens some text, and none closes it.", "Close it."
    for opening, closing in ("{}", "[]") if value.startswith(("{", "[")) else ():
        if bare.count(opening) != bare.count(closing):
            return f"The {opening} and {closing} do not pair up.", "Add the one that is missing."
    if value[:1] + value[-1:] in ("{}", "[]") and re.match(r"\[|\{[^{}]*:\s", value):
        remedy = "Put commas between the entries, and quotes round a text that has any of , : { [."
        return "The entries in these brackets cannot be told apart.", remedy
    if value[:1] and value[0] in "\"'{[]}&*!|>%@`,-?":
        return f"The {value[0]} at the start of this value has a special meaning.", QUOTE_IT
    remedy = "Give each entry its own line, or put a text that has a colon in 'single quotes'."
    return "This line has a second colon.", remedy


def _misaligned(line: str, above: str) -> Slip:
    own, before = (len(each) - len(each.lstrip(" ")) for each in (line, above))
    if own == before:
        remedy = "Begin all of a list's lines with -, and no others. Check the line above, too."
        return "This line does not fit with those above it.", remedy
    message = f"This line is indented by {counted(own, 'space')}, and the one above it by {before}."
    return message, "Line up the entries of each section."
