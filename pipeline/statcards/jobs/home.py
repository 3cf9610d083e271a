"""A set's folder: what a new set takes over from the one that is there, and earlier editions."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from statcards.cardset.diff.compare import matched_ids
from statcards.cardset.dump import to_yaml
from statcards.cardset.model import CardSet
from statcards.games import game_of
from statcards.jobs import overrides
from statcards.jobs.draft import has_owners, pass_on_owners
from statcards.jobs.look import look_of, with_look
from statcards.jobs.placing import last_edition
from statcards.jobs.record import RECORD_FILE, Record, printing_of, read_record, with_origin
from statcards.jobs.sets import are_comparable, heading_of, load_set
from statcards.names import did_you_mean, fold_or_keep, listed, slug, some
from statcards.problems import InputError, Problem, Report, setting
from statcards.render.options import SheetOptions
from statcards.store.folder import (
    EDITIONS,
    MEMBERS_FILE,
    OVERRIDES_FILE,
    RECORD_FOLDER,
    SET_FILE,
    Writing,
)
from statcards.store.seal import mark_of, with_comment
from statcards.store.swap import worded

_WORTH_KEEPING = re.compile(rb"\b(owner|keepers|overrides|color|trim|logo|photos):")


def editions_of(folder: Path) -> dict[str, Path]:
    """The earlier editions' files by name, oldest first."""
    numbered = (path for path in folder.glob(f"{EDITIONS}/*.yaml") if _number_of(path))
    now = heading_of(folder / SET_FILE).edition
    found = {heading_of(path).edition: path for path in sorted(numbered, key=_number_of)}
    return {name: path for name, path in found.items() if name != now}


def _number_of(edition: Path) -> int:
    return int(found[0]) if (found := re.match(r"\d{1,9}", edition.name)) else 0


def earlier_edition(folder: Path, name: str | None = None) -> CardSet:
    """By default, the one before the set that is there, or else the set as its members hold it."""
    editions = editions_of(folder)
    if not (editions or name) and (folder / MEMBERS_FILE).exists():
        return load_set(folder / MEMBERS_FILE)
    if not editions:
        remedy = "`statcards update` makes the next one. To compare two sets, name both."
        raise InputError(
            Problem("no-edition", "The set has only one edition.", remedy, str(folder))
        )
    meant = [each for each in editions if name is None or fold_or_keep(each) == fold_or_keep(name)]
    if not meant:
        remedy = did_you_mean(name or "", editions, f"Choose {listed(editions, 'or')}.")
        raise InputError(Problem("no-edition", f'No earlier edition is named "{name}".', remedy))
    return load_set(editions[meant[-1]])


class Home:
    """A folder that a set is about to be written to."""

    def __init__(self, folder: Path, cardset: CardSet) -> None:
        self.folder, self._new = folder, cardset
        with worded(folder):
            has_a_set = (folder / SET_FILE).is_file()
            self.outgoing = (folder / SET_FILE).read_bytes() if has_a_set else b""
            # A new edition in a new folder takes over from the last one, wherever that is.
            is_apart = cardset.origin and not has_a_set
            self._source = (is_apart and last_edition(cardset, folder.parent)) or folder
        self._heading = heading_of(self._source / SET_FILE)
        self._goes_on = not cardset.origin.get("afresh") and (
            self._heading.game == cardset.game
            or bool(self._old and are_comparable(self._old, cardset))
        )
        self._record = read_record(self._source) if self._goes_on else Record()
        self._overrides: overrides.Overrides | None = None

    @cached_property
    def _old(self) -> CardSet | None:
        """Only if it may have something to pass on, since reading it takes time."""
        file = self._source / SET_FILE
        head, _, rest = (file.read_bytes() if file.is_file() else b"").partition(b"\nrecipe:")
        has_file = (self._source / OVERRIDES_FILE).exists()
        if (
            has_file
            or _WORTH_KEEPING.search(head + rest.partition(b"\ncards:")[2])
            or not self._is_recorded  # its text may not tell
        ):
            with suppress(InputError):
                return load_set(self._source)
        return None

    @cached_property
    def _is_recorded(self) -> bool:
        """False if only its cards tell what it has. Printing records nothing but print choices."""
        if not (self._source / RECORD_FILE).exists():
            return False
        record = read_record(self._source)
        return bool(record.game or record.sources or (self._source / OVERRIDES_FILE).exists())

    def pass_on(self, report: Report) -> None:
        """Give a set that was just built the owners, house ratings and look of the old one."""
        new, record = self._new, self._record
        old = self._old if self._goes_on else None
        if old and self._source != self.folder:
            report.remark(
                f"Any house ratings, owners and colours of {self._source.name} are kept. "
                f"To do without them, use {setting('afresh')}."
            )
        here = {card["id"] for card in new.cards}
        left_out = [card for card in new.house_rated if card["id"] not in here]
        own = overrides.on_cards(replace(new, cards=[*new.cards, *left_out]))
        kept = overrides.kept_in(self._source, old or new) if self._goes_on else {}
        if old and not self._is_recorded:
            kept = overrides.on_cards(old) | kept
        if not new.origin:  # the same set, with a change
            self._overrides = overrides.merged(kept, overrides.on_cards(old) if old else {}, own)
            return
        needs_ids = old and (kept or has_owners(old) or "photos" in old.context)
        ids = matched_ids(old, new, game_of) if old and needs_ids else {}
        if old and has_owners(old) and not has_owners(new) and (ids or old.title == new.title):
            pass_on_owners(old, new, ids, report)
        kept = overrides.under_new_ids(kept, ids, old, new)
        imported = overrides.under_new_ids(overrides.of_entries(record.imported), ids, old, new)
        if "overrides" in new.origin:
            had, kept, imported = kept, overrides.merged(kept, imported, own), own
            gone = {card_id for card_id, _ in had.keys() - kept.keys()}
            if names := [card["name"] for card in new.cards if card["id"] in gone]:
                report.remark(f"House ratings that the file lacks are taken off: {some(names)}.")
        else:  # a merged set's cards bring their own
            kept = own | kept
        self._overrides, record.imported = kept, overrides.as_entries(imported)
        if kept != own:
            overrides.put_on(new, kept, report)
        for look in (look_of(old) if old else {}, record.look):
            new.context = with_look(new, look, ids).context
            new.home = self._source.absolute() if look else new.home

    def add(self, writing: Writing, text: bytes, sheets: SheetOptions | None) -> bool:
        """Write all that the folder keeps besides the set. True if the set has changed.

        `sheets` is None if none are being drawn.
        """
        record, files, sweep = self._record, dict[str, bytes](), list[str]()
        has_changed = bool(self.outgoing) and not self.outgoing.replace(b"\r", b"").endswith(text)
        if has_changed:
            files |= self._what_to_keep(text)
        if self._new.origin:
            record, copies = with_origin(record, self._new)
            files, sweep = files | copies, [f"{RECORD_FOLDER}/**/*"]
        record = replace(
            record, look={}, printing=printing_of(sheets) if sheets else record.printing
        )
        files[RECORD_FILE] = record.as_bytes()
        ratings, file = self._overrides or {}, self.folder / OVERRIDES_FILE
        if not ratings and file.exists() and mark_of(file).is_of(["record"]):
            sweep.append(OVERRIDES_FILE)
        else:
            files |= overrides.files_for(ratings, self.folder, self._new)
        writing.add(
            self.folder, files.items(), True, owners=["record"], sweep=sweep, comments=False
        )
        return has_changed

    def _what_to_keep(self, text: bytes) -> dict[str, bytes]:
        """The outgoing edition; or else, for update packs, what the members were given."""
        editions, has_members = editions_of(self.folder), (self.folder / MEMBERS_FILE).exists()
        text = with_comment(Path(MEMBERS_FILE), text, "")  # with its checksum it opens sooner
        if not self._goes_on:
            return {MEMBERS_FILE: text} if editions or has_members else {}
        outgoing = self.outgoing
        if self._record.look:
            outgoing = to_yaml(with_look(load_set(self.folder), self._record.look))
        files = {}
        if self._heading.edition != self._new.edition:
            number = 1 + max(map(_number_of, editions.values()), default=0)
            files[f"{EDITIONS}/{number}-{slug(self._heading.edition)[:40]}.yaml"] = outgoing
        elif not (editions or has_members):
            files[MEMBERS_FILE] = outgoing
        # Nobody has been given cards before the first draft.
        if has_owners(self._new) and not (self._old and has_owners(self._old)):
            files[MEMBERS_FILE] = text
        return files
