"""A card set as YAML that is pleasant to read and to keep in git, and that YAML read back."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Collection, Iterable, Mapping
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
    if kind is int:
        return value
    if kind is str:
        return value if plain_value(value) == value and value.isprintable() else _Quoted(value)
    if kind is dict:
        mapping = dict(zip(_styled_keys(*value), _styled_items(value.values()), strict=True))
        return _Entries(mapping) if _is_too_long(mapping.values()) else mapping
    if kind is list:
        items = _styled_items(value)
        return _Sentences(items) if _is_too_long(items) else items
    return whole_if_exact(value) if kind is float else value


@lru_cache(maxsize=1024, typed=True)
def _styled_keys(*keys: object) -> list[object]:
    """Most cards have the same ones."""
    return _styled_items(keys)


def _styled_items(values: Iterable[object]) -> list[object]:
    """Nearly all are numbers that stay as they are, and a call for each would double the time."""
    return [
        each if type(each) is int or (type(each) is float and each % 1) else _styled(each)
        for each in values
    ]


def _is_too_long(values: Collection[object]) -> bool:
    """For one line. What holds a list or a mapping is never on one, and is far quicker unmarked."""
    kinds = set(map(type, values))
    if kinds.isdisjoint((str, _Quoted)) or any(issubclass(each, dict | list) for each in kinds):
        return False
    return any(isinstance(each, str) and len(each) > LONGEST_WORD for each in values)
