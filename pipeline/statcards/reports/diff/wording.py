"""What a diff says, in the words that all its formats share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from statcards.cardset.diff.compare import is_large
from statcards.cardset.diff.identity import Who
from statcards.cardset.diff.model import CauseKind, Compared, Diff
from statcards.cardset.game import Change, spelled
from statcards.cardset.model import full_name
from statcards.names import counted, listed
from statcards.problems import setting
from statcards.rounding import whole_if_exact

MOST_LISTED = 40
# Values of `min_change` to suggest, and how many of them.
THRESHOLDS = (1, 2, 3, 5, 10, 20, 30, 50, 100, 150, 200)
MOST_THRESHOLDS = 4
SIZES = "Sizes"
BY_NAME_ALONE = "unsure match: by name alone"
_CAUSES: dict[CauseKind, str] = {
    "statistics": "their own statistics",
    "setting": "a setting",
    "recipe": "the recipe",
    "override": "a house rating",
    "opposition": "only what they are rated against",
    "edit": "a hand edit",
}


def tidy(number: float) -> float:
    return whole_if_exact(round(number, 2))


def heading(diff: Diff) -> str:
    return " -> ".join(f"{each.title} ({each.edition})" for each in (diff.old, diff.new))


def counts(diff: Diff) -> str:
    found = diff.counts
    if diff.same and not found["hidden"]:
        return f"No differences in {counted(found['unchanged'], 'card')}."
    parts = [f"{found[key]:,} {key}" for key in ("changed", "added", "removed", "unchanged")]
    if found["hidden"]:
        parts.insert(3, f"{found['hidden']:,} moved by less than {tidy(diff.min_change)}")
    if diff.pages:
        parts.append(f"and {pages_counted(len(diff.pages))} changed")
    return f"{', '.join(parts)}."


def pages_counted(number: int) -> str:
    return counted(number, "roster or other page", "rosters or other pages")


def summary(diff: Diff) -> Iterator[tuple[str, str]]:
    """Each line's lead and its text."""
    if diff.settings:
        yield "Settings", "; ".join(map(str, diff.settings))
    if diff.recipe:
        yield "Recipe", "; ".join(diff.recipe)
    if diff.filters:
        warning = "A card that was left out of just one set counts as added or removed."
        yield "Filters", f"{'; '.join(map(str, diff.filters))}. {warning}"
    if diff.teams:
        yield f"{diff.game.group_noun.capitalize()}s", "; ".join(f"{g} {d}" for g, d in diff.teams)
    kinds = Counter(kind for each in diff.changed for kind in {c.kind for c in each.causes})
    if kinds:
        yield "Causes", ", ".join(f"{n} ({kinds[k]:,})" for k, n in _CAUSES.items() if kinds[k])
    for lead, cards in (("Risers", diff.risers), ("Fallers", diff.fallers)):
        if cards:
            yield lead, ", ".join(_leader(each) for each in cards)
    if unsure := list(_unsure_matches(diff)):
        yield "Unsure", "; ".join(unsure)
    if diff.min_change or kinds:
        yield SIZES, _sizes(diff)


def _unsure_matches(diff: Diff) -> Iterator[str]:
    if diff.unsure:
        found = counted(len(diff.unsure), "possible match", "possible matches")
        yield f"{found}, counted as removed and added"
    if guessed := sum(not each.is_sure for each in diff.changed):
        yield f"{counted(guessed, 'changed card')} matched by name alone"


def _leader(each: Compared) -> str:
    chief = max((*each.changes, *each.hidden), key=lambda change: change.gain * each.gain)
    return f"{name(each.new)} ({move(chief)})"


def _sizes(diff: Diff) -> str:
    """What is left at each higher threshold, which is how one is chosen."""
    text = f"{setting('min_change')} counts {diff.game.change_unit}"
    cards = [each.changes[0] for each in diff.compared if each.changes]  # each one's largest move
    left: dict[int, int] = {}
    for threshold in (each for each in THRESHOLDS if each > diff.min_change):
        count = sum(is_large(change, threshold) for change in cards)
        if 0 < count < 0.9 * min(left.values(), default=len(cards)):
            left[threshold] = count
    if len(cards) <= MOST_LISTED or not left:
        return text
    steps = list(left.items())
    stride = -(-len(steps) // MOST_THRESHOLDS)
    at = [f"{count:,} by {threshold} or more" for threshold, count in steps[::stride]]
    return f"{text}. Of {len(cards):,} cards, {listed(at).replace(' by ', ' moved by ', 1)}"


def name(who: Who) -> str:
    return full_name(who.card)


def about(who: Who) -> str:
    """Its role and its group."""
    return ", ".join(filter(None, (who.card.get("role"), who.group.name)))


def house_ratings(who: Who) -> str:
    reasons = dict.fromkeys(each["reason"] for each in who.card.get("overrides", ()))
    return f"house rating: {'; '.join(reasons)}" if reasons else ""


def move(change: Change) -> str:
    return f"{change.label} {spelled(change.old)} -> {spelled(change.new)}"


def verdict(change: Change) -> str:
    """What the move comes to, and whether it is better or worse."""
    way = change.direction
    return ", ".join(filter(None, (change.remark, "" if way == "neither" else way)))


def relabelled(each: Compared) -> Iterator[str]:
    if each.moved:
        yield f"{each.new.game.group_noun} {each.old.group.name} -> {each.new.group.name}"
    if each.renamed:
        yield f"name {each.old.card['name']} -> {each.new.card['name']}"
    if not each.is_sure:
        yield BY_NAME_ALONE


def why(each: Compared) -> str:
    return "; ".join(cause.text for cause in each.causes)
