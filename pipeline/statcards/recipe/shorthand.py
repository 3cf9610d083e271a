"""Two short ways to write a step or a rating: `each`, and an `order` that ends in dots."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from statcards.names import listed
from statcards.recipe.sections import Entry, Plain

ITEM = "@"
AND_SO_ON = "..."
LONGEST_ORDER = 200


def written_out(name: str, entry: Entry) -> Iterator[tuple[str, Entry]]:
    """One entry for each item of its `each`; or, if its name has no @, one that adds them up."""
    if entry.order:
        entry = replace(entry, order=_counted_on(entry.order))
    if not entry.each:
        yield name, entry
    elif ITEM in name:
        yield from ((name.replace(ITEM, item), _for_item(entry, item)) for item in entry.each)
    else:
        terms = (_for_item(entry, item).formula.lstrip("= ") for item in entry.each)
        in_brief = f"{entry.formula}, added up with @ as {listed(entry.each)}"
        yield name, replace(entry, formula=" + ".join(f"({t})" for t in terms), in_brief=in_brief)


def _for_item(entry: Entry, item: str) -> Entry:
    texts = (entry.formula, entry.label, entry.about)
    formula, label, about = (each.replace(ITEM, item) for each in texts)
    return replace(entry, formula=formula, label=label, about=about)


def _counted_on(order: Sequence[Plain]) -> Sequence[Plain]:
    """[HR, HR1, ...] goes on with HR2 and HR3."""
    *given, last = order
    found = given and last == AND_SO_ON and re.fullmatch(r"(\D+)(\d{1,6})", str(given[-1]))
    if not found:
        return order
    return given + [f"{found[1]}{int(found[2]) + n}" for n in range(1, LONGEST_ORDER)]
