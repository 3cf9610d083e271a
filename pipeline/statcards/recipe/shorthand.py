"""Two short ways to write a step or a rating: `each`, and an `order` that ends in dots."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from statcards.names import listed

ITEM = "@"
AND_SO_ON = "..."
LONGEST_ORDER = 200


def written_out(name: str, entry: Any) -> Iterator[tuple[str, Any]]:
    """One entry for each item of its `each`; or, if its name has no @, one that adds them up."""
    if not isinstance(entry, dict):
        yield name, entry
        return
    if "order" in entry:
        entry = entry | {"order": _counted_on(entry["order"])}
    items = list(map(str, entry.get("each", ())))
    if not items:
        yield name, entry
    elif ITEM in name:
        yield from ((name.replace(ITEM, item), _for_item(entry, item)) for item in items)
    else:
        terms = (str(_for_item(entry, item)["formula"]).lstrip("= ") for item in items)
        in_brief = f"{entry['formula']}, added up with @ as {listed(items)}"
        yield name, entry | {"formula": " + ".join(f"({t})" for t in terms), "in_brief": in_brief}


def _for_item(entry: dict[str, Any], item: str) -> dict[str, Any]:
    return {key: v.replace(ITEM, item) if isinstance(v, str) else v for key, v in entry.items()}


def _counted_on(order: list[Any]) -> list[Any]:
    """[HR, HR1, ...] goes on with HR2 and HR3."""
    *given, last = order
    found = given and last == AND_SO_ON and re.fullmatch(r"(\D+)(\d{1,6})", str(given[-1]))
    if not found:
        return order
    return given + [f"{found[1]}{int(found[2]) + n}" for n in range(1, LONGEST_ORDER)]
