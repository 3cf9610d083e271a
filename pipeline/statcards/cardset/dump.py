"""A card set as YAML that is pleasant to read and to keep in git.

The emitter is fed events directly, which is several times faster than `yaml.dump`.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import chain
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
_OPEN = {
    (kind, inline): opening(None, None, True, flow_style=inline)
    for kind, opening in ((dict, yaml.MappingStartEvent), (list, yaml.SequenceStartEvent))
    for inline in (True, False)
}
_CLOSE: dict[type, yaml.Event] = {dict: yaml.MappingEndEvent(), list: yaml.SequenceEndEvent()}


def to_yaml(cardset: CardSet) -> bytes:
    document = cardset.as_document()
    document["cards"] = list(map(_in_order, document.pop("cards")))  # last, after the recipe
    events: list[yaml.Event] = [yaml.StreamStartEvent(), yaml.DocumentStartEvent()]
    _add(events, document, "", _ONE_A_LINE)
    events += [yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    # No wrapping: a changed number then changes one line.
    text: str = yaml.emit(events, Dumper=_Dumper, allow_unicode=True, width=10_000)
    return re.sub(r"\n(?=- id: )", "\n\n", text).encode()


def _in_order(card: Mapping[str, Any]) -> dict[str, Any]:
    head = {key: value for key, value in card.items() if key not in _BODY}
    return head | {key: card[key] for key in _BODY if key in card}


def _add(events: list[yaml.Event], value: Any, key: str, one_a_line: frozenset[str]) -> None:
    kind = type(value)
    if kind not in _CLOSE:
        events.append(_scalar(value))
        return
    items = value.values() if kind is dict else value
    inline = is_flat = _CLOSE.keys().isdisjoint(map(type, items))
    if key == "recipe":
        one_a_line = _ONE_A_LINE_IN_A_RECIPE
    if key in one_a_line and (kind is dict or any(isinstance(item, str) for item in items)):
        inline = False
    events.append(_OPEN[kind, inline])
    if is_flat:
        events += map(_scalar, chain.from_iterable(value.items()) if kind is dict else value)
    elif kind is dict:
        for name, item in value.items():
            events.append(_scalar(name))
            _add(events, item, name, one_a_line)
    else:
        for item in value:
            _add(events, item, "", one_a_line)
    events.append(_CLOSE[kind])


@lru_cache(maxsize=16384, typed=True)
def _scalar(value: Any) -> yaml.ScalarEvent:
    if isinstance(value, str):
        # Unquoted only if every YAML reader, ours or another's, will take it for text.
        tag = _RESOLVER.resolve(yaml.ScalarNode, value, (True, False))  # type: ignore[no-untyped-call]
        is_plain = tag.endswith(":str") and plain_value(value) == value
        return yaml.ScalarEvent(None, None, (is_plain, True), value)
    return yaml.ScalarEvent(None, None, (True, False), _spelled(value))


def _spelled(value: float | None) -> str:
    if value is None:
        return "null"
    if isinstance(value, bool):
        return str(value).lower()
    if value == int(value):
        return str(int(value))
    text = repr(float(value))
    return f"{value:.20f}".rstrip("0") if "e" in text else text
