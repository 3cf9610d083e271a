"""What a league does to its set: the next edition, a draft or a trade, and a house rating."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from statcards.cardset.model import MERGED, CardSet
from statcards.games import game_of
from statcards.jobs import overrides
from statcards.jobs.draft import apply_draft, has_owners
from statcards.jobs.home import editions_of
from statcards.jobs.library import PATIENCE, missing
from statcards.jobs.merge import merge_sets
from statcards.jobs.options import (
    BuildOptions,
    Filters,
    OutputOptions,
    RewriteOptions,
    UpdateOptions,
)
from statcards.jobs.publish import publish
from statcards.jobs.record import read_record, recorded_file, recorded_options, remembered_sheets
from statcards.jobs.remake import remake, with_keepers
from statcards.jobs.sets import load_set, set_folder
from statcards.names import fold_or_keep, plain
from statcards.options import fill, given, options_of
from statcards.problems import InputError, Problem, Report, setting
from statcards.store.folder import Written
from statcards.store.lock import locked

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"


def update_set(
    path: Path,
    options: UpdateOptions,
    output: RewriteOptions,
    report: Report,
    sources: Sequence[str | Path] = (),
) -> tuple[CardSet, Written]:
    """The next edition, from these statistics or else the same. All else is kept."""
    with locked(folder := set_folder(path), PATIENCE):
        old = load_set(folder)
        edition = plain(options.edition or "").strip() or _after(old.edition)
        if not sources and given(options).keys() == {"overrides"}:
            edition = old.edition  # house ratings alone make no new one
        elif fold_or_keep(edition) in map(fold_or_keep, (*editions_of(folder), old.edition)):
            message, remedy = f'There is an edition "{edition}" already.', setting("edition")
            raise InputError(Problem("option-conflict", message, f"Give another {remedy}."))
        changes = given(options) | {"edition": edition}
        if MERGED in old.context:
            new = _merged_again(old, folder, sources, changes, report)
        else:
            new = remake(old, sources, changes, report)
        years = (str(each.context.get("year") or "") for each in (old, new))
        new.title = options.title or _retitled(old.title, *years)
        return new, _rewrite(new, folder, output, report)


def _after(edition: str) -> str:
    ordinals = [*_ORDINALS.split(), "edition 11"]
    if edition in ordinals[:-1]:
        return ordinals[ordinals.index(edition) + 1]
    if found := re.fullmatch(r"(.*?)(\d{1,9})", edition):
        return f"{found[1]}{int(found[2]) + 1:0{len(found[2])}}"
    return f"{edition} 2"


def _retitled(title: str, was: str, year: str) -> str:
    return title.replace(was, year) if was and year else title


def _merged_again(
    old: CardSet,
    folder: Path,
    sources: Sequence[str | Path],
    changes: dict[str, object],
    report: Report,
) -> CardSet:
    record = read_record(folder)
    if not record.sources:
        message = "The set's folder does not say how it was merged."
        remedy = "Merge the sets again into this folder. Its house ratings and owners will be kept."
        raise InputError(Problem("no-source", message, remedy))
    paths = [*map(Path, sources)] or [recorded_file(str(each), folder) for each in record.sources]
    values = recorded_options(record, options_of(merge_sets), folder) | changes
    values |= {"sets": list(map(load_set, paths)), "report": report}
    if not (old.selection and has_owners(old) and game_of(old).source == "season"):
        return fill(merge_sets, values)

    def whole(build: BuildOptions) -> CardSet:
        return fill(merge_sets, values | {"filters": Filters(), "build": build})

    return with_keepers(old, whole, fill(BuildOptions, values), fill(Filters, values), report)


def draft_set(
    path: Path, file: Path, output: RewriteOptions, report: Report
) -> tuple[CardSet, Written]:
    with locked(folder := set_folder(path), PATIENCE):
        cardset = load_set(folder)
        apply_draft(cardset, file, report)
        game = game_of(cardset)
        game.review(cardset, report)
        cardset.cards = game.in_order(cardset.cards, cardset)
        return cardset, _rewrite(cardset, folder, output, report)


def change_rating(
    folder: Path, card_id: str, rating: str, new: tuple[str, str] | None, report: Report
) -> None:
    """`new` is a value as it was typed, and a reason. None gives the formula's value back."""
    if new and not all(map(str.strip, new)):
        raise InputError(Problem("bad-value", "A house rating needs a new value and a reason."))
    with locked(folder, PATIENCE):
        cardset = load_set(folder)
        if not any(card["id"] == card_id for card in cardset.cards):
            raise missing(card_id)
        ratings = overrides.on_cards(cardset) | overrides.kept_in(folder, cardset)
        ratings.pop((card_id, rating), None)
        ratings |= {(card_id, rating): new} if new else {}
        overrides.put_on(cardset, ratings, report)
        _rewrite(cardset, folder, RewriteOptions("yaml", force=True), report)


def _rewrite(cardset: CardSet, folder: Path, output: RewriteOptions, report: Report) -> Written:
    place = OutputOptions(folder, output.only, output.force)
    return publish(cardset, place, remembered_sheets(folder), report)
