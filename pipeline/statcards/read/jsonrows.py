"""A JSON list of records, as the rows of a table."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterator

_OPENING = re.compile(r'\s*(```\w*\s*)?(\[\s*){0,2}(\{\s*"|\[\s*["\d])')
_DEEPEST = 4


def is_json(text: str) -> bool:
    return _OPENING.match(text) is not None


def read_rows(text: str, widest: int) -> list[list[str]]:
    """The keys, and then a row for each record. Empty if it holds no single list of them.

    Raises ValueError for text that is not JSON.
    """
    text = re.sub(r"(?m)^```\w*", "", text)  # copied from a forum
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise
        data = [json.loads(line) for line in text.split("\n") if line.strip()]  # one on each line
    lists = list(_lists(data, _DEEPEST))
    if len(lists) != 1:
        return []
    if isinstance(lists[0][0], list):
        return [list(map(_cell, row)) for row in lists[0] if isinstance(row, list)]
    records = [dict(_flat(each, "", _DEEPEST)) for each in lists[0]]
    keys = list(dict.fromkeys(key for record in records for key in record))
    if len(keys) > widest:
        return [keys]
    # Of a record inside a record, "stats.goals" is goals, but "team.name" is no name.
    ends = Counter(key.rpartition(".")[2] for key in (*keys, "name", "id"))
    headings = [end if ends[end := key.rpartition(".")[2]] == 1 else key for key in keys]
    return [headings, *([record.get(key, "") for key in keys] for record in records)]


def _lists(node: object, depth: int) -> Iterator[list[object]]:
    """A download may wrap its list, as in {"data": [...]}."""
    if isinstance(node, list) and node and isinstance(node[0], dict | list):
        yield node
    elif isinstance(node, dict) and depth:
        for value in node.values():
            yield from _lists(value, depth - 1)


def _flat(node: object, key: str, depth: int) -> Iterator[tuple[str, str]]:
    if isinstance(node, dict) and depth:
        for inner, value in node.items():
            yield from _flat(value, f"{key}.{inner}" if key else inner, depth - 1)
    else:
        yield key, _cell(node)


def _cell(value: object) -> str:
    if isinstance(value, list):
        return "/".join(str(each) for each in value if not isinstance(each, dict | list))
    # JSON has no thousands, and a fourth place keeps 1.234 from being taken for some.
    if isinstance(value, float) and re.fullmatch(r"-?\d+\.\d{3}", str(value)):
        return f"{value}0"
    return "" if value is None else str(value)
