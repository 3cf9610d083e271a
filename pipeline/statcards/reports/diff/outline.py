"""A diff as a run of lines, each with its role. Text and markdown only dress them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple, TypeVar

from statcards.cardset.diff.document import direction
from statcards.cardset.diff.identity import Who
from statcards.cardset.diff.model import Compared, Diff
from statcards.problems import Wording, with_settings
from statcards.reports.diff import wording

T = TypeVar("T")


class Line(NamedTuple):
    role: Literal["title", "counts", "summary", "section", "card", "item", "detail", "rest"]
    text: str
    lead: str = ""  # a name or a label that goes before the text
    tone: str = "neither"  # or "better" or "worse"

    def worded(self, settings: Wording) -> Line:
        return self._replace(text=with_settings(self.text, settings))


def summary_lines(diff: Diff) -> Iterator[Line]:
    yield Line("title", wording.heading(diff))
    yield Line("counts", wording.counts(diff))
    for lead, text in wording.summary(diff):
        yield Line("summary", text, f"{lead}:")


def outline(diff: Diff, list_all: bool) -> Iterator[Line]:
    noun = diff.game.group_noun
    yield from summary_lines(diff)
    yield from _section(wording.changed_part(diff, list_all), lambda each: _changed(each, noun))
    yield from _section(wording.printed_part(diff, list_all), lambda each: _changed(each, noun))
    moved, renamed = wording.relabelled_parts(diff, list_all)
    yield from _section(moved, lambda each: _relabelled(each, noun))
    for part in wording.whole_card_parts(diff, list_all):
        yield from _section(part, _whole_card)
    pages = wording.pages_part(diff, list_all)
    yield from _section(
        pages, lambda page: [Line("item", "; ".join(page.changes), f"{page.title}:")]
    )
    unsure = wording.unsure_part(diff, list_all)
    yield from _section(unsure, lambda each: [Line("item", wording.doubt(each))])
    yield from _section(renamed, lambda each: _relabelled(each, noun))


def _section(part: wording.Part[T], lines_of: Callable[[T], Iterable[Line]]) -> Iterator[Line]:
    if part.items:
        yield Line("section", part.title)
    for item in part.items:
        yield from lines_of(item)
    if part.rest:
        yield Line("rest", part.rest)


def _changed(each: Compared, group_noun: str) -> Iterator[Line]:
    yield Line("card", f"({wording.about(each.new)})", wording.name(each.new))
    if each.causes:
        yield Line("detail", f"why: {wording.why(each)}")
    for text in (*wording.relabelled(each, group_noun), *each.printed):
        yield Line("detail", text)
    for change in each.changes:
        yield Line("detail", wording.sentence(change), tone=direction(change))
    if each.hidden:
        yield Line("detail", wording.smaller(each))


def _relabelled(each: Compared, group_noun: str) -> Iterator[Line]:
    role = each.new.card.get("role")
    text = "; ".join(wording.relabelled(each, group_noun))
    yield Line("item", f"({role}) {text}" if role else text, wording.name(each.new))


def _whole_card(who: Who) -> Iterator[Line]:
    text = f"({wording.about(who)}) {wording.house_ratings(who)}".rstrip()
    yield Line("item", text, wording.name(who))
