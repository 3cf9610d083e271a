"""A diff for a program or a spreadsheet. Nothing is cut for length."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from statcards.cardset.diff.identity import Who
from statcards.cardset.diff.model import Compared, Diff
from statcards.cardset.game import Change, spelled
from statcards.cardset.model import CardSet
from statcards.names import fold, plain
from statcards.reports.diff import wording
from statcards.reports.diff.outline import Home
from statcards.reports.diff.wording import tidy
from statcards.reports.spreadsheet import csv_text

DIFF_FORMAT = 1
# Excel takes a file that begins with "ID" for another format, so `status` comes first.
COLUMNS = (
    *("status", "id", "name", "role", "group", "rating", "label", "old", "new", "size"),
    *("direction", "remark", "causes", "why"),
)
Row = dict[str, Any]


def as_document(diff: Diff) -> dict[str, Any]:
    """See schemas/diff.schema.json."""
    return {
        "format": DIFF_FORMAT,
        "generator": "statcards",
        "game": diff.game.name,
        "old": _set(diff.old),
        "new": _set(diff.new),
        "unit": diff.game.change_unit,
        "min_change": tidy(diff.min_change),
        "same": diff.same,
        "counts": diff.counts,
        "settings": [each._asdict() for each in diff.settings],
        "filters": [each._asdict() for each in diff.filters],
        "recipe": diff.recipe,
        "pages": [{"title": each.title, "changes": each.changes} for each in diff.pages],
        "teams": [{"team": team, **each._asdict()} for team, each in diff.teams],
        "risers": [_heading(each.new) for each in diff.risers],
        "fallers": [_heading(each.new) for each in diff.fallers],
        "added": [_whole_card(who) for who in diff.added],
        "removed": [_whole_card(who) for who in diff.removed],
        "changed": [_changed_card(each) for each in diff.changed],
        "renamed": [_heading(each.new) | {"old": _heading(each.old)} for each in diff.renamed],
        "unsure": [
            {"old": _heading(each.old), "new": _heading(each.new), "reason": each.reason}
            for each in diff.unsure
        ],
    }


def _set(cardset: CardSet) -> dict[str, Any]:
    return {"title": cardset.title, "edition": cardset.edition, "cards": len(cardset.cards)}


def _heading(who: Who) -> dict[str, object]:
    card = who.card
    return {
        "id": card["id"],
        "name": card["name"],
        "role": card.get("role"),
        "group": who.group.name,
    }


def _change(change: Change) -> dict[str, object]:
    return {
        "rating": change.rating,
        "label": change.label,
        "old": change.old,
        "new": change.new,
        "size": tidy(change.size),
        "direction": change.direction,
        "remark": change.remark,
    }


def _overrides(who: Who) -> list[dict[str, object]]:
    return [dict(each) for each in who.card.get("overrides", ())]


def _whole_card(who: Who) -> dict[str, object]:
    ratings = dict(sorted(who.ratings.items()))
    return _heading(who) | {"ratings": ratings, "overrides": _overrides(who)}


def _changed_card(each: Compared) -> dict[str, object]:
    return _heading(each.new) | {
        "old": _heading(each.old),
        "matched_by": each.by,
        "sure": each.is_sure,
        "moved": each.moved,
        "size": tidy(each.size),
        "causes": [{"kind": cause.kind, "text": cause.text} for cause in each.causes],
        "changes": [_change(change) for change in each.changes],
        "printed": each.printed,
        "hidden_changes": len(each.hidden),
        "overrides": _overrides(each.new),
    }


def as_json(diff: Diff) -> str:
    return json.dumps(_cleaned(as_document(diff)), indent=2, ensure_ascii=False) + "\n"


def _cleaned(value: object) -> object:
    if isinstance(value, dict):
        return {plain(key): _cleaned(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_cleaned, value))
    return plain(value) if isinstance(value, str) else value


def as_csv(diff: Diff, home: Home | None = None) -> str:
    """Grouped, it is sorted by one more column: the team or owner that the row is listed under."""
    rows, columns = list(_rows(diff)), (*COLUMNS, "under") if home else COLUMNS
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
    for unsure in diff.unsure:
        ids = {"old": unsure.old.card["id"], "new": unsure.new.card["id"]}
        yield _card("unsure", unsure.new) | ids | {"why": unsure.reason}


def _card(status: str, who: Who) -> Row:
    return {"status": status, "who": who, **_heading(who)}


def _changed(each: Compared, group_noun: str) -> Iterator[Row]:
    old, new = each.old, each.new
    causes = " ".join(dict.fromkeys(cause.kind for cause in each.causes))
    shared = _card("changed", new) | {"causes": causes, "why": wording.why(each)}
    for change in each.changes:
        yield shared | _change(change)
    if each.printed:
        yield shared | {"status": "printed", "remark": "; ".join(each.printed)}
    if each.moved:
        names = {"old": old.group.name, "new": new.group.name}
        yield _card("moved", new) | {"label": group_noun} | names
    if each.renamed:
        names = {"old": old.card["name"], "new": new.card["name"]}
        yield _card("renamed", new) | {"label": "name"} | names
    if not each.is_sure:
        ids = {"old": old.card["id"], "new": new.card["id"]}
        yield _card("unsure", new) | ids | {"why": wording.BY_NAME_ALONE}
