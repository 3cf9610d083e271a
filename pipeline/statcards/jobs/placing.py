"""Where a new set goes among those that are there: its folder, its title and its last edition."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

from statcards.cardset.choose import groups_of
from statcards.cardset.model import CardSet
from statcards.games import game_of
from statcards.jobs.sets import heading_of, load_set
from statcards.names import fold_or_keep, slug
from statcards.problems import InputError
from statcards.store.folder import EDITIONS, SET_FILE

LONGEST_NAME = 80  # of a title or an edition, in a folder's name
LEAST_SHARED = 1 / 3  # of their players, for two sets to be editions of one


def _stem(title: str) -> str:
    return slug(title)[:LONGEST_NAME] or "cards"


def folder_name(title: str, edition: str) -> str:
    return f"{_stem(title)}-{slug(edition)[:LONGEST_NAME] or 'edition'}"


def titles_for(cardset: CardSet) -> Iterator[str]:
    """Its own title, and then others: with its team's name if it has one team, or a number."""
    yield cardset.title
    start = cardset.title[: LONGEST_NAME - 10]  # so that what is added reaches the folder's name
    groups = [each.name for each in groups_of(cardset, game_of(cardset)) if not each.is_leftover]
    if len(groups) == 1 and groups[0] not in cardset.title:
        yield f"{start}, {groups[0]}"
    yield from (f"{start}, no. {number}" for number in count(2))


def place(cardset: CardSet, shelf: Path) -> Path:
    """Its folder on the shelf. A default title that other players' set has is changed first."""
    if cardset.origin:
        cardset.title = next(t for t in titles_for(cardset) if _is_its_own(t, cardset, shelf))
    return shelf / folder_name(cardset.title, cardset.edition)


def _is_its_own(title: str, cardset: CardSet, shelf: Path) -> bool:
    folder = shelf / folder_name(title, cardset.edition)
    # A league that has gone on to another year keeps the folder that was named for its first.
    has_moved_on = (folder / EDITIONS).is_dir() and heading_of(folder / SET_FILE).title != title
    if has_moved_on and "title" not in cardset.origin:
        return False
    return all(_is_edition_of(file, cardset) for file in _titled(title, cardset.game, shelf))


def last_edition(cardset: CardSet, shelf: Path) -> Path | None:
    """The folder of the newest edition that was built apart from this one."""
    files = _titled(cardset.title, cardset.game, shelf)
    others = [file for file in files if heading_of(file).edition != cardset.edition]
    newest = max(others, key=lambda file: file.stat().st_mtime_ns, default=None)
    return newest.parent if newest and _is_edition_of(newest, cardset) else None


def _titled(title: str, game: str, shelf: Path) -> list[Path]:
    files = shelf.glob(f"{_stem(title)}-*/{SET_FILE}")
    return [file for file in files if heading_of(file)[:2] == (game, title)]


def _is_edition_of(file: Path, cardset: CardSet) -> bool:
    """A title that the user gave says that it is. Otherwise their players do."""
    if "title" in cardset.origin:
        return True
    # The usual case, a rebuild, shows in the file's text. Opening the set whole is far slower.
    text = file.read_text("utf-8", "replace")
    if _are_alike(re.findall(r"(?m)^[- ] name: (.+)", text.partition("\ncards:")[2]), cardset):
        return True
    try:
        old = load_set(file)
    except InputError:  # the rules for replacing a file decide
        return True
    return _are_alike((card["name"] for card in old.cards), cardset, bool(old.selection))


def _are_alike(names: Iterable[str], cardset: CardSet, is_cut_down: bool = False) -> bool:
    """A set that was cut down by a filter need only be a part of the other."""
    old, new = set(map(fold_or_keep, names)), {fold_or_keep(each["name"]) for each in cardset.cards}
    size = (min if is_cut_down or cardset.selection else max)(len(old), len(new))
    return bool(old) and len(old & new) >= LEAST_SHARED * size
