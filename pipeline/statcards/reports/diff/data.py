"""A diff for a program or a spreadsheet. Nothing is cut for length."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from statcards.cardset.diff.document import as_document, card_heading, change_fields
from statcards.cardset.diff.identity import Who
from statcards.cardset.diff.model import Compared, Diff
from statcards.cardset.game import spelled
from statcards.names import fold, plain
from statcards.reports.diff import wording
from statcards.reports.diff.outline import Home
from statcards.reports.spreadsheet import csv_text

# Excel takes a file that begins with "ID" for another format, so `status` comes first.
COLUMNS = (
    *("status", "id", "name", "role", "group", "rating", "label", "old", "new", "size"),
    *("direction", "remark", "causes", "why"),
)
Row = dict[str, Any]


def as_json(diff: Diff) -> str:
    return json.dumps(_cleaned(as_document(diff)), indent=2, ensure_ascii=False) + "\n"


def _cleaned(value: Any) -> Any:
    if isinstance(value, dict):
        return {plain(key): _cleaned(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_cleaned, value))
    return plain(value) if isinstance(value, str) else value


def as_csv(diff: Diff, home: Home | None = None) -> str:
    """Grouped, it is sorted by one more column: the team or owner that the row is listed under."""
    rows, columns = list(_rows(diff)), (*COLUMNS, *["under"] * bool(home))
    for row in rows:
        row["under"] = home(row["who"]) if home and "who" in row else ""
    rows.sort(key=lambda row: (not row["under"], fold(row["under"])))
    cells = ([row.get(key) for key in columns] for row in rows)
    return csv_text(
        [columns, *([spelled(c) if isinstance(c, list) else c for c in r] for r in cells)]
    )


def _rows(diff: Diff) -> Iterator[Row]:
    for each in (*diff.changed, *diff.renamed):
        yield from _changed(each, diff.game.group_noun)
    for status, cards in (("added", diff.added), ("removed", diff.removed)):
        for who in cards:
            yield _card(status, who) | {"why": wording.house_ratings(who)}
    for team, rating in diff.teams:
        values = {"rating": rating.name, "label": rating.name, "old": rating.old, "new": rating.new}
        yield {"status": "team", "name": team, "group": team} | values
    for page in diff.pages:
        group = page.group.name if page.group else None
        yield {
            "status": "page",
            "name": page.title,
            "group": group,
            "remark": "; ".join(page.changes),
        }
    for doubt in diff.unsure:
        ids = {"old": doubt.old.card["id"], "new": doubt.new.card["id"]}
        yield _card("unsure", doubt.new) | ids | {"why": doubt.reason}


def _card(status: str, who: Who) -> Row:
    return {"status": status, "who": who, **card_heading(who)}


def _changed(each: Compared, group_noun: str) -> Iterator[Row]:
    old, new = each.old, each.new
    causes = " ".join(dict.fromkeys(cause.kind for cause in each.causes))
    shared = _card("changed", new) | {"causes": causes, "why": wording.why(each)}
    for change in each.changes:
        yield shared | change_fields(change)
    if each.printed:
        yield shared | {"status": "printed", "remark": "; ".join(each.printed)}
    if each.moved:
        names = {"old": old.group.name, "new": new.group.name}
        yield _card("moved", new) | {"label": group_noun} | names
    if each.renamed:
        names = {"old": old.card["name"], "new": new.card["name"]}
        yield _card("renamed", new) | {"label": "name"} | names
    if not each.pair.is_sure:
        ids = {"old": old.card["id"], "new": new.card["id"]}
        yield _card("unsure", new) | ids | {"why": wording.BY_NAME_ALONE}
