"""A card set as YAML that is pleasant to read and to keep in git, and that YAML read back."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

import ryaml
import yaml

from statcards.cardset.model import FORMAT, CardSet
from statcards.read.yamlfile import Document, parse_yaml, plain_value
from statcards.rounding import whole_if_exact

# The parts of a card that come last, in this order.
_BODY = ("stats", "estimates", "ratings", "overrides", "basis", "flags", "notes")
# A list or a mapping stands on one line unless it holds a longer text, such as a formula.
LONGEST_WORD = 24
_NO_WRAPPING = 10**9  # so that a changed number changes one line
_NEW_CARD = "\n\n- id: "
# No card that we write has more. Far more, nested, would keep the quick reader busy for minutes.
MOST_BRACKETS = 300


class _Quoted(str):
    """Text that our reader would take for something else, or that has a line break."""


class _Sentences(list[object]):
    pass


class _Entries(dict[object, object]):
    pass


class _Dumper(ryaml.RSafeDumper):
    pass


def _represent(dumper: Any, value: object) -> Any:
    if isinstance(value, str):
        return dumper.represent_scalar("tag:yaml.org,2002:str", str(value), style='"')
    if isinstance(value, list):
        return dumper.represent_sequence("tag:yaml.org,2002:seq", value, flow_style=False)
    return dumper.represent_mapping("tag:yaml.org,2002:map", value, flow_style=False)


for _kind in (_Quoted, _Sentences, _Entries):
    _Dumper.add_representer(_kind, _represent)


def to_yaml(cardset: CardSet) -> bytes:
    document = cardset.as_document()
    document["cards"] = list(map(_in_order, document.pop("cards")))  # last, after the recipe
    return dumped(document).replace(_NEW_CARD[1:], _NEW_CARD).encode()


def read_back(data: bytes, file: str) -> Document:
    """A file that `to_yaml` wrote, by the library that wrote it: four times as fast as our reader.

    Ours is for what people type. It also takes whatever could pass its limits, such as an alias.
    """
    text = data.decode(errors="replace")
    head, *cards = text.split(_NEW_CARD)
    is_ours = f"\nformat: {FORMAT}\n" in head and head.endswith("\ncards:")
    is_plain = all(each.count("{") + each.count("[") <= MOST_BRACKETS for each in cards)
    if is_ours and is_plain and not re.search(r"&\S", text[len(head) :]):
        with suppress(ryaml.InvalidYamlError, KeyError):
            document = parse_yaml(head.encode(), file)
            document.data["cards"] = [_card_in(each) for each in cards]
            return replace(document, text=text, sha256=hashlib.sha256(data).hexdigest())
    return parse_yaml(data, file)


def _card_in(text: str) -> dict[str, Any]:
    card: dict[str, Any] = ryaml.loads(_NEW_CARD + text)[0]
    return card | {"ratings": _rolls_as_text(card["ratings"])}


def _rolls_as_text(value: Any) -> Any:
    if type(value) is not dict or not _may_list_rolls(value):
        return value
    return {str(key): _rolls_as_text(each) for key, each in value.items()}


def dumped(data: object) -> str:
    return yaml.dump(
        _styled(data),
        Dumper=_Dumper,
        default_flow_style=None,
        sort_keys=False,
        allow_unicode=True,
        width=_NO_WRAPPING,
    )


def _in_order(card: Mapping[str, Any]) -> dict[str, Any]:
    head = {key: value for key, value in card.items() if key not in _BODY}
    body = {key: card[key] for key in _BODY if key in card}
    return head | body | {key: _rolls_as_numbers(body[key]) for key in body if key == "ratings"}


def _rolls_as_numbers(value: Any) -> Any:
    """A chart that lists every roll reads better with 7 for a key than with "7"."""
    if type(value) is not dict or not _may_list_rolls(value):
        return value
    keys = map(plain_value, value)
    return {
        number if type(number) is int and str(number) == key else key: _rolls_as_numbers(each)
        for number, (key, each) in zip(keys, value.items(), strict=True)
    }


def _may_list_rolls(ratings: dict[Any, Any]) -> bool:
    return not {dict, str}.isdisjoint(map(type, ratings.values()))


def _styled(value: Any) -> Any:
    """A copy, so that nothing is written as an alias."""
    kind = type(value)
    if kind is str:
        return _styled_text(value)
    if kind is not dict and kind is not list:
        return whole_if_exact(value) if kind is float else value
    items = value.values() if kind is dict else value
    kinds, has_plain_keys = set(map(type, items)), kind is list or _are_plain(*value)
    # Nearly all are numbers that stay as they are, and a call for each would double the time.
    are_numbers = kinds == {int} or (kinds == {float} and not any(map(float.is_integer, items)))
    if are_numbers and has_plain_keys:
        return value.copy()
    items = [each if type(each) is int else _styled(each) for each in items]
    # What holds a list or a mapping is never on one line, and is far quicker unmarked.
    is_too_long = str in kinds and kinds.isdisjoint((dict, list)) and _has_long_text(items)
    if kind is list:
        return _Sentences(items) if is_too_long else items
    keys = value if has_plain_keys else map(_styled, value)
    return (_Entries if is_too_long else dict)(zip(keys, items, strict=True))


@lru_cache(maxsize=8192)
def _styled_text(text: str) -> str:
    return text if plain_value(text) == text and text.isprintable() else _Quoted(text)


@lru_cache(maxsize=1024)
def _are_plain(*keys: object) -> bool:
    """Most cards have the same ones."""
    return not any(isinstance(key, str) and type(_styled_text(key)) is _Quoted for key in keys)


def _has_long_text(values: Iterable[object]) -> bool:
    return any(isinstance(each, str) and len(each) > LONGEST_WORD for each in values)
