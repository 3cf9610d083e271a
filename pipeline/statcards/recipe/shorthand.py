"""Short ways to write steps and ratings: `each`, `when`, `cases` and dots in an `order`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from statcards.names import listed
from statcards.recipe.sections import Case, Condition, Entry, Plain, Repeat

ITEM = "@"
AND_SO_ON = "..."
LONGEST_ORDER = 200


def holds(when: Condition, settings: Mapping[str, object]) -> bool:
    """`settings` has the parameters, and the `kind` of card."""
    return all(settings.get(name) in values_of(wanted) for name, wanted in when.items())


def values_of(wanted: Plain | list[Plain]) -> list[Plain]:
    return wanted if isinstance(wanted, list) else [wanted]


def written_out(
    name: str, entry: Entry, settings: Mapping[str, object]
) -> Iterator[tuple[str, Entry]]:
    """One entry for each item of its `each`; or, if its name has no @, one that adds them up."""
    if entry.order:
        entry = entry._replace(order=_counted_on(entry.order))
    cases = [case for case in entry.cases if holds(case.when, settings)]
    if not entry.each:
        yield name, _in_case(entry, cases)
        return
    items = [
        _for_item(name, _in_case(entry, [c for c in cases if item in (c.each or entry.each)]), item)
        for item in entry.each
    ]
    if ITEM in name:
        yield from zip((name.replace(ITEM, item) for item in entry.each), items, strict=True)
    else:
        total = " + ".join(f"({each.formula.lstrip('= ')})" for each in items)
        in_brief = "" if cases else f"{entry.formula}, added up with @ as {listed(entry.each)}"
        yield name, entry._replace(formula=total, in_brief=in_brief)


def _in_case(entry: Entry, fitting: Sequence[Case]) -> Entry:
    """The first case that fits wins."""
    if not fitting:
        return entry
    place = ("cases", entry.cases.index(case := fitting[0]), "formula")
    return entry._replace(formula=case.formula, formula_at=place, about=case.about or entry.about)


def _for_item(name: str, entry: Entry, item: str) -> Entry:
    texts = (entry.formula, entry.label, entry.about)
    formula, label, about = (each.replace(ITEM, item) for each in texts)
    repeats = Repeat(item, name, entry.formula, entry.about)
    return entry._replace(formula=formula, label=label, about=about, repeats=repeats)


def _counted_on(order: Sequence[Plain]) -> Sequence[Plain]:
    """[HR, HR1, ...] goes on with HR2 and HR3."""
    *given, last = order
    found = given and last == AND_SO_ON and re.fullmatch(r"(\D+)(\d{1,6})", str(given[-1]))
    if not found:
        return order
    return given + [f"{found[1]}{int(found[2]) + n}" for n in range(1, LONGEST_ORDER)]
