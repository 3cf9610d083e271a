"""What a diff says, in the words that all its formats share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Generic, TypeVar

from statcards.cardset.diff.compare import is_large
from statcards.cardset.diff.document import direction, tidy
from statcards.cardset.diff.identity import Who
from statcards.cardset.diff.matching import Unsure
from statcards.cardset.diff.model import CauseKind, Compared, Diff, PageChange
from statcards.cardset.game import Change, spelled
from statcards.cardset.model import CardSet
from statcards.names import counted, listed
from statcards.problems import setting

T = TypeVar("T")

MOST_CHANGED = 40
MOST_MOVES = 200
MOST_NAMES = 40
# Values of `min_change` to suggest, and how many of them.
THRESHOLDS = (1, 2, 3, 5, 10, 20, 30, 50, 100, 150, 200)
MOST_THRESHOLDS = 4
BY_NAME_ALONE = "unsure match: by name alone"
_CAUSES: dict[CauseKind, str] = {
    "statistics": "their own statistics",
    "setting": "a setting",
    "recipe": "the recipe",
    "override": "a house rating",
    "opposition": "only what they are rated against",
    "edit": "a hand edit",
}


@dataclass(frozen=True)
class Part(Generic[T]):
    """One of a report's lists, cut to a length that can be read."""

    title: str
    items: Sequence[T]
    rest: str  # a sentence on what was cut; empty if nothing was


def edition(cardset: CardSet) -> str:
    return f"{cardset.title} ({cardset.edition})"


def heading(diff: Diff) -> str:
    return f"{edition(diff.old)} -> {edition(diff.new)}"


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
        warning = "A card that only one set's filters let through counts as added or removed."
        yield "Filters", f"{'; '.join(map(str, diff.filters))}. {warning}"
    if diff.teams:
        yield f"{diff.game.group_noun.capitalize()}s", "; ".join(f"{g} {d}" for g, d in diff.teams)
    kinds = Counter(kind for each in diff.changed for kind in {c.kind for c in each.causes})
    if kinds:
        yield "Causes", ", ".join(f"{n} ({kinds[k]:,})" for k, n in _CAUSES.items() if kinds[k])
    for lead, cards in (("Risers", diff.risers), ("Fallers", diff.fallers)):
        if cards:
            yield lead, ", ".join(_leader(each) for each in cards)
    if doubts := list(_doubts(diff)):
        yield "Unsure", "; ".join(doubts)
    if diff.min_change or kinds:
        yield "Sizes", _sizes(diff)


def _doubts(diff: Diff) -> Iterator[str]:
    if diff.unsure:
        found = counted(len(diff.unsure), "possible match", "possible matches")
        yield f"{found}, counted as removed and added"
    if guessed := sum(not each.pair.is_sure for each in diff.changed):
        yield f"{counted(guessed, 'changed card')} matched by name alone"


def _leader(each: Compared) -> str:
    chief = max(each.changes, key=lambda change: change.gain * each.gain)
    return f"{name(each.new)} ({move(chief)})"


def _sizes(diff: Diff) -> str:
    """What is left at each higher threshold, which is how one is chosen."""
    text = f"{setting('min_change')} counts {diff.game.change_unit}"
    cards = [each.changes for each in diff.compared if each.changes]
    left: dict[int, int] = {}
    for threshold in (each for each in THRESHOLDS if each > diff.min_change):
        count = sum(any(is_large(change, threshold) for change in moves) for moves in cards)
        if 0 < count < 0.9 * min(left.values(), default=len(cards)):
            left[threshold] = count
    if len(cards) <= MOST_CHANGED or not left:
        return text
    steps = list(left.items())
    stride = -(-len(steps) // MOST_THRESHOLDS)
    at = [f"{count:,} by {threshold} or more" for threshold, count in steps[::stride]]
    return f"{text}. Of {len(cards):,} cards, {listed(at).replace(' by ', ' moved by ', 1)}"


def name(who: Who) -> str:
    version = who.card.get("version")
    return f"{who.card['name']}, {version}" if version else str(who.card["name"])


def about(who: Who) -> str:
    """Its role and its group."""
    return ", ".join(filter(None, (who.card.get("role"), who.group.name)))


def named(who: Who) -> str:
    return f"{name(who)} ({about(who)})"


def house_ratings(who: Who) -> str:
    reasons = dict.fromkeys(each["reason"] for each in who.card.get("overrides", ()))
    return f"house rating: {'; '.join(reasons)}" if reasons else ""


def move(change: Change) -> str:
    return f"{change.label} {spelled(change.old)} -> {spelled(change.new)}"


def verdict(change: Change) -> str:
    """What the move comes to, and whether it is better or worse."""
    way = direction(change)
    return ", ".join(filter(None, (change.remark, "" if way == "neither" else way)))


def sentence(change: Change) -> str:
    return ", ".join(filter(None, (move(change), verdict(change))))


def relabelled(each: Compared, group_noun: str) -> Iterator[str]:
    if each.moved:
        yield f"{group_noun} {each.old.group.name} -> {each.new.group.name}"
    if each.renamed:
        yield f"name {each.old.card['name']} -> {each.new.card['name']}"
    if not each.pair.is_sure:
        yield BY_NAME_ALONE


def why(each: Compared) -> str:
    return "; ".join(cause.text for cause in each.causes)


def smaller(each: Compared) -> str:
    return f"and {counted(len(each.hidden), 'smaller move')}" if each.hidden else ""


def doubt(each: Unsure) -> str:
    old, new = (f"{named(who)} [{who.card['id']}]" for who in (each.old, each.new))
    return f"{old} may be {new}: {each.reason}"


def changed_part(diff: Diff, list_all: bool) -> Part[Compared]:
    cards = [each for each in diff.changed if each.changes]
    most = len(cards)
    if most > MOST_CHANGED:
        moves = accumulate(len(each.changes) for each in cards[:MOST_CHANGED])
        most = sum(so_far <= MOST_MOVES for so_far in moves)
    left_out = [] if list_all else cards[most:]
    largest = max((each.size for each in left_out), default=0)
    return _part(
        "Ratings changed", cards, list_all, most, f", none by more than {round(largest, 1):g}"
    )


def printed_part(diff: Diff, list_all: bool) -> Part[Compared]:
    cards = [each for each in diff.changed if each.printed]
    return _part("Something else on the card changed", cards, list_all, MOST_NAMES)


def pages_part(diff: Diff, list_all: bool) -> Part[PageChange]:
    return _part("Rosters and other pages changed", diff.pages, list_all, MOST_NAMES)


def relabelled_parts(diff: Diff, list_all: bool) -> tuple[Part[Compared], Part[Compared]]:
    """Every move to another group is listed, whatever else changed and however many there are."""
    moved = sorted((each for each in diff.changed if each.moved), key=lambda each: each.new.place)
    return (
        _part(f"Moved to another {diff.game.group_noun}", moved, True, MOST_NAMES),
        _part("The same card under another name", diff.renamed, list_all, MOST_NAMES),
    )


def whole_card_parts(diff: Diff, list_all: bool) -> tuple[Part[Who], Part[Who]]:
    return (
        _part("Added", diff.added, list_all, MOST_NAMES),
        _part("Removed", diff.removed, list_all, MOST_NAMES),
    )


def unsure_part(diff: Diff, list_all: bool) -> Part[Unsure]:
    return _part("Unsure matches, counted as removed and added", diff.unsure, list_all, MOST_NAMES)


def _part(title: str, items: Sequence[T], list_all: bool, most: int, aside: str = "") -> Part[T]:
    shown = items if list_all else items[:most]
    cut = len(items) - len(shown)
    rest = f"...and {cut:,} more{aside}. {setting('list_all', True)} lists them." if cut else ""
    return Part(f"{title} ({len(items):,})", shown, rest)
