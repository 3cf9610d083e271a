"""A diff as lists of lines, each with its role. The formats for reading only dress them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from statcards.cardset.diff.compare import REGULAR_SHARE, shares_of_play
from statcards.cardset.diff.identity import Who
from statcards.cardset.diff.matching import Unsure
from statcards.cardset.diff.model import Compared, Diff, PageChange
from statcards.names import counted, fold
from statcards.problems import setting
from statcards.reports.diff import wording

MOST_MOVES = 200  # with more in all, each card gets two lines
MOVES_IN_BRIEF = 3
NO_OWNER = "No owner"
# The team or owner that a card is listed under, in a grouped report.
Home = Callable[[Who], str]


class Line(NamedTuple):
    role: Literal["title", "counts", "summary", "section", "card", "item", "detail", "rest"]
    text: str
    lead: str = ""  # a name or a label that goes before the text
    tone: str = "neither"  # or "better" or "worse"


class Part(NamedTuple):
    """One of a report's lists."""

    key: str
    heading: str
    entries: Sequence[Any]
    lines: Callable[[Any], Iterator[Line]]
    home: str = ""

    @property
    def title(self) -> str:
        heading = f"{self.home}: {self.heading.lower()}" if self.home else self.heading
        return f"{heading} ({len(self.entries):,})"


def parts(diff: Diff, home: Home | None = None) -> list[Part]:
    changed, noun = diff.changed, diff.game.group_noun
    moved = sorted((each for each in changed if each.moved), key=lambda each: each.new.place)
    every = (
        Part("changed", "Ratings changed", [c for c in changed if c.changes], _changed),
        Part("printed", "Other changes on the card", [c for c in changed if c.printed], _changed),
        Part("moved", f"Moved to another {noun}", moved, _relabelled),
        Part("added", "Added", diff.added, _whole_card),
        Part("removed", "Removed", diff.removed, _whole_card),
        Part("pages", "Rosters and other pages changed", diff.pages, _page),
        Part("unsure", "Unsure matches, counted as removed and added", diff.unsure, _unsure),
        Part("renamed", "The same card under another name", diff.renamed, _relabelled),
    )
    found = [part for part in every if part.entries]
    return _grouped(found, home) if home else found


def _grouped(whole: list[Part], home: Home) -> list[Part]:
    """Each team's or owner's own lists, and then the pages, which are everybody's."""
    split: dict[tuple[str, int], list[Any]] = {}
    for number, part in enumerate(whole):
        for entry in part.entries:
            for name in homes_of(entry, home):
                split.setdefault((name, number), []).append(entry)
    order = sorted(split, key=lambda key: (not key[0], key[0] == NO_OWNER, fold(key[0]), key))
    return [whole[at]._replace(entries=split[name, at], home=name) for name, at in order]


def homes_of(entry: Compared | Unsure | Who | PageChange, home: Home) -> set[str]:
    """A trade concerns both teams."""
    if isinstance(entry, Compared | Unsure):
        has_two = isinstance(entry, Unsure) or entry.moved
        return {home(entry.new), home(entry.old if has_two else entry.new)}
    return {home(entry) if isinstance(entry, Who) else ""}


def by_importance(diff: Diff) -> Diff:
    """Regulars first, by move and playing time together: ten at-bats always move a card most."""
    shares = shares_of_play([*(each.new for each in diff.compared), *diff.added, *diff.removed])

    def rank(who: Who, size: float = 1) -> tuple[bool, float]:
        return shares[who] < REGULAR_SHARE, -size * shares[who]

    compared = sorted(diff.compared, key=lambda each: rank(each.new, each.size))
    added, removed = (sorted(cards, key=rank) for cards in (diff.added, diff.removed))
    return replace(diff, compared=compared, added=added, removed=removed)


def summary_lines(diff: Diff, is_a_post: bool = False) -> Iterator[Line]:
    yield Line("title", wording.heading(diff))
    yield Line("counts", wording.counts(diff))
    for lead, text in wording.summary(diff):
        if not (is_a_post and lead == wording.SIZES):
            yield Line("summary", text, f"{lead}:")


def outline(
    diff: Diff, list_all: bool, home: Home | None = None, is_a_post: bool = False
) -> Iterator[Line]:
    """Long lists are cut to what can be read, but every move to another group is listed."""
    yield from summary_lines(diff, is_a_post)
    is_long = sum(len(each.changes) for each in diff.changed) > MOST_MOVES and not list_all
    for part in parts(by_importance(diff), home):
        most = len(part.entries) if list_all or part.key == "moved" else wording.MOST_LISTED
        lines = _in_brief if part.key == "changed" and is_long else part.lines
        yield Line("section", part.title)
        yield from (line for entry in part.entries[:most] for line in lines(entry))
        if cut := len(part.entries[most:]):
            how = "" if is_a_post else f" {setting('list_all')} lists them."
            yield Line("rest", f"...and {cut:,} more.{how}")


def _in_brief(each: Compared) -> Iterator[Line]:
    """The moves that do most for the card, or against it."""
    moves = sorted(each.changes, key=lambda change: (-abs(change.gain), -change.size))
    named = [wording.move(change) for change in moves[:MOVES_IN_BRIEF]]
    if rest := len(moves[MOVES_IN_BRIEF:]) + len(each.hidden):
        named.append(f"and {rest} more")
    about = f"({wording.about(each.new)}) {wording.house_ratings(each.new)}".rstrip()
    yield Line("card", about, wording.name(each.new))
    tone = "better" if each.gain > 0 else "worse" if each.gain < 0 else "neither"
    yield Line("detail", ", ".join(named), tone=tone)


def _changed(each: Compared) -> Iterator[Line]:
    yield Line("card", f"({wording.about(each.new)})", wording.name(each.new))
    if each.causes:
        yield Line("detail", f"why: {wording.why(each)}")
    yield from (Line("detail", text) for text in (*wording.relabelled(each), *each.printed))
    for change in each.changes:
        text = ", ".join(filter(None, (wording.move(change), wording.verdict(change))))
        yield Line("detail", text, tone=change.direction)
    if each.hidden:
        yield Line("detail", f"and {counted(len(each.hidden), 'smaller move')}")


def _relabelled(each: Compared) -> Iterator[Line]:
    role, text = each.new.card.get("role"), "; ".join(wording.relabelled(each))
    yield Line("item", f"({role}) {text}" if role else text, wording.name(each.new))


def _whole_card(who: Who) -> Iterator[Line]:
    text = f"({wording.about(who)}) {wording.house_ratings(who)}".rstrip()
    yield Line("item", text, wording.name(who))


def _page(page: PageChange) -> Iterator[Line]:
    yield Line("item", "; ".join(page.changes), f"{page.title}:")


def _unsure(each: Unsure) -> Iterator[Line]:
    old, new = (
        f"{wording.name(who)} ({wording.about(who)}) [{who.card['id']}]"
        for who in (each.old, each.new)
    )
    yield Line("item", f"{old} may be {new}: {each.reason}")
