"""A diff as plain data. See schemas/diff.schema.json."""

from __future__ import annotations

from typing import Any

from statcards.cardset.diff.identity import Who
from statcards.cardset.diff.model import Compared, Diff
from statcards.cardset.game import Change
from statcards.cardset.model import CardSet
from statcards.rounding import whole_if_exact

DIFF_FORMAT = 1


def as_document(diff: Diff) -> dict[str, Any]:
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
        "settings": [dict(vars(each)) for each in diff.settings],
        "filters": [dict(vars(each)) for each in diff.filters],
        "recipe": diff.recipe,
        "pages": [{"title": each.title, "changes": each.changes} for each in diff.pages],
        "teams": [{"team": team, **vars(each)} for team, each in diff.teams],
        "risers": [card_heading(each.new) for each in diff.risers],
        "fallers": [card_heading(each.new) for each in diff.fallers],
        "added": [_whole_card(who) for who in diff.added],
        "removed": [_whole_card(who) for who in diff.removed],
        "changed": [_changed(each) for each in diff.changed],
        "renamed": [
            card_heading(each.new) | {"old": card_heading(each.old)} for each in diff.renamed
        ],
        "unsure": [
            {"old": card_heading(each.old), "new": card_heading(each.new), "reason": each.reason}
            for each in diff.unsure
        ],
    }


def tidy(number: float) -> float:
    return whole_if_exact(round(number, 2))


def direction(change: Change) -> str:
    return "better" if change.gain > 0 else "worse" if change.gain < 0 else "neither"


def _set(cardset: CardSet) -> dict[str, Any]:
    return {"title": cardset.title, "edition": cardset.edition, "cards": len(cardset.cards)}


def card_heading(who: Who) -> dict[str, Any]:
    card = who.card
    return {
        "id": card["id"],
        "name": card["name"],
        "role": card.get("role"),
        "group": who.group.name,
    }


def change_fields(change: Change) -> dict[str, Any]:
    return {
        "rating": change.rating,
        "label": change.label,
        "old": change.old,
        "new": change.new,
        "size": tidy(change.size),
        "direction": direction(change),
        "remark": change.remark,
    }


def _overrides(who: Who) -> list[dict[str, Any]]:
    return [dict(each) for each in who.card.get("overrides", ())]


def _whole_card(who: Who) -> dict[str, Any]:
    ratings = dict(sorted(who.ratings.items()))
    return card_heading(who) | {"ratings": ratings, "overrides": _overrides(who)}


def _changed(each: Compared) -> dict[str, Any]:
    return card_heading(each.new) | {
        "old": card_heading(each.old),
        "matched_by": each.pair.by,
        "sure": each.pair.is_sure,
        "moved": each.moved,
        "size": tidy(each.size),
        "causes": [{"kind": cause.kind, "text": cause.text} for cause in each.causes],
        "changes": [change_fields(change) for change in each.changes],
        "printed": each.printed,
        "hidden_changes": len(each.hidden),
        "overrides": _overrides(each.new),
    }
