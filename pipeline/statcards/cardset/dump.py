"""A card set as YAML that is pleasant to read and to keep in git.

PyYAML spells each text. The lines are put together here, ten times as fast as by `yaml.dump`.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import repeat
from operator import add
from typing import Any

import yaml

from statcards.cardset.model import CardSet
from statcards.read.yamlfile import plain_value

_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_RESOLVER = yaml.resolver.Resolver()
# The parts of a card that come last, in this order.
_BODY = ("stats", "estimates", "ratings", "overrides", "basis", "flags", "notes")
_ONE_A_LINE = frozenset({"notes", "credits", "settings", "opposition", "basis", "context"})
_ONE_A_LINE_IN_A_RECIPE = _ONE_A_LINE | {"recipe", "parameters", "steps", "ratings", "results"}
_HOLDERS = frozenset({dict, list})
_WORDS = re.compile(r"[A-Za-z][\w.'-]*( [\w.'-]+)*", re.ASCII)  # which need no quotes anywhere
LONGEST_PLAIN_KEY = 120


def to_yaml(cardset: CardSet) -> bytes:
    document = cardset.as_document()
    document["cards"] = list(map(_in_order, document.pop("cards")))  # last, after the recipe
    text = "".join(_lines(document, "", _ONE_A_LINE))
    return text.replace("\n- id: ", "\n\n- id: ").encode()


def _in_order(card: Mapping[str, Any]) -> dict[str, Any]:
    head = {key: value for key, value in card.items() if key not in _BODY}
    return head | {key: card[key] for key in _BODY if key in card}


def _lines(holder: Any, indent: str, one_a_line: frozenset[str]) -> list[str]:
    """A dict or a list, an item to a line. No wrapping: a changed number then changes one line."""
    lines, is_dict = [], type(holder) is dict
    for key, value in holder.items() if is_dict else (("", each) for each in holder):
        head = f"{indent}{_key(key, indent)}:" if is_dict else f"{indent}-"
        if type(value) not in _HOLDERS:
            lines.append(f"{head} {_scalar(value, False)}\n")
            continue
        inner = _ONE_A_LINE_IN_A_RECIPE if key == "recipe" else one_a_line
        if inline := _inline(value, key in inner):
            lines.append(f"{head} {inline}\n")
        elif is_dict:
            lines += f"{head}\n", *_lines(value, indent + "  " * (type(value) is dict), inner)
        else:
            first, *rest = _lines(value, indent + "  ", inner)
            lines += f"{head} {first.lstrip(' ')}", *rest
    return lines


def _inline(holder: Any, wants_lines: bool) -> str:
    """Empty, if it should have lines of its own."""
    is_dict = type(holder) is dict
    values = holder.values() if is_dict else holder
    kinds = set(map(type, values))
    if kinds & _HOLDERS or (wants_lines and holder and (is_dict or str in kinds)):
        return ""
    if kinds <= {int}:
        texts = map(str, values)
    else:
        texts = map(_spelled, values) if str not in kinds else map(_scalar, values, repeat(True))
    if is_dict:
        return f"{{{', '.join(map(add, _keys(*holder), texts))}}}"
    return f"[{', '.join(texts)}]"


@lru_cache(maxsize=1024, typed=True)
def _keys(*keys: Any) -> list[str]:
    return [f"{_key(key)}: " for key in keys]


@lru_cache(maxsize=4096, typed=True)
def _key(key: Any, indent: str | None = None) -> str:
    """With no `indent`, for use between braces."""
    text = _scalar(key, indent is None)
    if len(text) <= LONGEST_PLAIN_KEY:
        return text
    return f"? {text} " if indent is None else f"? {text}\n{indent}"


@lru_cache(maxsize=16384, typed=True)
def _scalar(value: Any, is_inline: bool) -> str:
    if not isinstance(value, str):
        return _spelled(value)
    # Unquoted only if every YAML reader, ours or another's, will take it for text.
    tag = _RESOLVER.resolve(yaml.ScalarNode, value, (True, False))  # type: ignore[no-untyped-call]
    is_plain = tag.endswith(":str") and plain_value(value) == value
    if is_plain and _WORDS.fullmatch(value):
        return value
    style = '"' if re.search("[\n\r\x85\u2028\u2029]", value) else None  # keeps it on one line
    events = (
        *(yaml.StreamStartEvent(), yaml.DocumentStartEvent()),
        yaml.SequenceStartEvent(None, None, True, flow_style=is_inline),
        yaml.ScalarEvent(None, None, (is_plain, True), value, style=style),
        *(yaml.SequenceEndEvent(), yaml.DocumentEndEvent(), yaml.StreamEndEvent()),
    )
    text: str = yaml.emit(events, Dumper=_Dumper, allow_unicode=True, width=10**9)
    return text[1:-2] if is_inline else text[2:-1]


def _spelled(value: float | None) -> str:
    if value is None:
        return "null"
    if value is True or value is False:
        return str(value).lower()
    if value == int(value):
        return str(int(value))
    text = repr(float(value))
    return f"{value:.20f}".rstrip("0") if "e" in text else text
