"""Who owns each card, from a table such as a draft list."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypedDict

import polars as pl

from statcards.cardset.choose import CardIndex, each_named, group_named
from statcards.cardset.game import Group
from statcards.cardset.model import Card, CardSet
from statcards.games.recipe_game import RecipeGame
from statcards.names import fold, fold_or_keep, grouped, listed
from statcards.problems import InputError, Problem, Report
from statcards.read.columns import Column
from statcards.read.lists import Who, people_in, read_list, records_of, who_column
from statcards.read.numbers import is_blank
from statcards.read.people import NAME_KEYS, name_cell
from statcards.read.tables import Header, Record
from statcards.sports.baseball import builtin

KEEPERS = "keepers"  # in a set's context
_OWNER = ["Owner", "Owners", "Owner Name", "Manager", "Stable", "Drafted By"]
_NEW_TEAM = ["New Team", "Draft Team", "Fantasy Team"]


class Keeper(TypedDict):
    """Someone who is owned, and has no card in the set. Either of his id and name may be ""."""

    id: str
    name: str
    owner: str


@dataclass
class Draft:
    owners: dict[str, str] = field(default_factory=dict)  # by card id; "" lets a card go
    keepers: list[Keeper] = field(default_factory=list)
    source: dict[str, str] = field(default_factory=dict)  # the file's entry in a set's sources


def read_draft(path: Path, cardset: CardSet, game: RecipeGame, report: Report) -> Draft:
    """A row gives all of one person's cards to its owner, but for any with an owner's own row."""
    parts = read_list(path, _columns(game), _has_players, "Player and Owner", report)
    # A table with no column of owners must be one of several sheets, each a team's.
    if not parts[1:] and not _has_owners(parts[0].header):
        message = "This file needs a row of headings with Player and Owner."
        raise InputError(parts[0].header.problem("missing-column", message, "Add Owner."))
    records = [each for each in records_of(parts) if each.text(who_column(each))]
    finder, draft = CardsMeant(cardset, game), Draft(source=parts[0].table.source)
    codes = _owner_codes({_owner(each): each for each in records}, finder, report)
    named: dict[str, tuple[str, Record]] = {}
    for record, who in zip(records, people_in(records, finder.is_an_id), strict=True):
        if not who.id and " " not in who.name and finder.is_an_id(who.name):
            who = Who(who.name, "")
        owner, cards = codes[_owner(record)], finder.meant(who, record)
        if not cards and (not owner or finder.may_be_a_keeper(who)):
            draft.keepers.append(Keeper(id=finder.person_in(who.id), name=who.name, owner=owner))
        elif owner and (fault := finder.fault(who, cards)):
            report.error(
                record.problem(who_column(record), fault.code, fault.message, fault.remedy)
            )
        elif not finder.fault(who, cards):
            for card in cards:
                if not owner:
                    draft.owners.setdefault(card["id"], "")
                elif (first := named.setdefault(card["id"], (owner, record)))[0] != owner:
                    report.error(_owned_twice(card, record, *first))
            # A draft list has a row for each team's pooled pitchers, who are nobody.
            if owner and not game.person(cards[0]).is_pooled:
                draft.owners |= {card["id"]: owner for card in finder.all_of(cards[0])}
    report.stop_on_errors()
    draft.owners |= {key: owner for key, (owner, _) in named.items() if draft.owners.get(key)}
    if not any(draft.owners.values()):
        message, remedy = "The file gives no card of this set to an owner.", "Fill in Owner."
        raise InputError(Problem("no-owners", message, remedy, file=path.name))
    return draft


def owners_in(path: Path, game: RecipeGame) -> set[str]:
    parts = read_list(path, _columns(game), _has_players, "Player and Owner", Report())
    return set(filter(None, map(_owner, records_of(parts))))


def names_an_owner(typed: Sequence[str], owners: Collection[str]) -> bool:
    groups = list({fold_or_keep(each): Group(each, each) for each in owners}.values())
    for name in each_named(typed):
        with suppress(InputError):
            return bool(group_named(groups, name, "owner"))
    return False


def _columns(game: RecipeGame) -> list[Column]:
    # Slow to load, and most builds have no owners.
    from statcards.sports.baseball.sources.vocabulary import DECLARED, ID_KEYS

    # Beside a column of owners, Team is the player's real one.
    owner = Column("owner", [*_OWNER, *_NEW_TEAM], "text")
    if game.source == "season":
        return [*(DECLARED["batter"][key] for key in (*NAME_KEYS, *ID_KEYS[:-1], "_team")), owner]
    # Beside one of these, Name may be the owner's.
    noun = game.noun.capitalize()
    names = Column("name", list(dict.fromkeys([noun, f"{noun} Name", "Player", "Card"])), "text")
    return [names, DECLARED["batter"]["_team"], owner]


def _has_players(header: Header) -> bool:
    return header.has_names or bool(header.id_keys)


def _has_owners(header: Header) -> bool:
    return "owner" in header or "_team" in header


def _owner_key(record: Record) -> str:
    return "owner" if "owner" in record.header else "_team"


def _owner(record: Record) -> str:
    """Blank for a player whom nobody drafted."""
    if not _has_owners(record.header):
        return record.header.table.sheet or ""
    return "" if is_blank(cell := record.text(_owner_key(record))) else cell


def _owned_twice(card: Card, record: Record, owner: str, first: Record) -> Problem:
    message = f"Row {first.row} gives {card['name']} to {owner}."
    remedy = "Keep one row. If these are two players of one name, give their card ids."
    return record.problem(who_column(record), "two-owners", message, remedy)


def _owner_codes(typed: dict[str, Record], finder: CardsMeant, report: Report) -> dict[str, str]:
    """A team of the set, by its code or full name; else an owner, as he was first typed.

    Among real teams "Reds" is Cincinnati. Among invented ones it may be anybody.
    """
    known = {
        fold_or_keep(name): team.code for team in finder.teams for name in (team.code, team.name)
    }
    known |= {fold_or_keep(owner): owner for owner in finder.owners}
    new = [cell for cell in typed if cell and fold_or_keep(cell) not in known]
    real = {cell: team for cell in new if (team := finder.team_like(cell))}
    if len(real) == len(new) and finder.owners <= {team.code for team in finder.teams}:
        known |= {fold_or_keep(cell): team.code for cell, team in real.items()}
    else:
        for cell, team in real.items():
            message = f'"{cell}" is treated as a new team, as there are other new teams.'
            remedy = f"If you mean the {team.name}, write that name or {team.code}."
            report.warn(typed[cell].problem(_owner_key(typed[cell]), "new-team", message, remedy))
    return {cell: cell and known.setdefault(fold_or_keep(cell), cell) for cell in typed}


class CardsMeant:
    """Finds cards by id, and by name only where there is none."""

    def __init__(self, cardset: CardSet, game: RecipeGame) -> None:
        self._cardset, self._game, self._index = cardset, game, CardIndex(cardset.cards)
        self._is_baseball = game.source == "season"
        self._person = {card["id"]: game.person(card).id for card in cardset.cards}
        self._of_person = grouped(cardset.cards, lambda card: self._person[card["id"]])
        self._keepers: Sequence[Keeper] = cardset.context.get(KEEPERS, ())
        self.owners = {card["owner"] for card in cardset.cards if "owner" in card}
        real = dict.fromkeys(map(self._real_team, cardset.cards))
        self.teams = list(real) if self._is_baseball else []

    def _real_team(self, card: Card) -> Group:
        return self._game.group(self._game.undrafted(card), self._cardset)

    def team_like(self, typed: str) -> Group | None:
        with suppress(InputError):
            return group_named(self.teams, typed, "team")
        return None

    def all_of(self, card: Card) -> list[Card]:
        return self._of_person[self._person[card["id"]]]

    def with_id(self, typed: str) -> list[Card]:
        """A card's id, its person's, or that person's at Baseball-Reference."""
        person = self.person_in(typed)
        if found := self._index.with_id(typed) or self._of_person.get(person):
            return found
        known = self._built_in("bbref_id", person) or [person]
        return self._index.with_id(known[0])

    def person_in(self, card_id: str) -> str:
        roles = "|".join(re.escape(kind.role or "") for kind in self._game.recipe.kinds.values())
        return re.sub(rf"-({roles})\b.*", "", card_id) if roles else card_id

    def _built_in(self, column: str, value: str) -> list[str]:
        """The ids of the real players who have this value."""
        if not self._is_baseball:
            return []
        name = pl.concat_str("first_name", "last_name", separator=" ")
        fits = (name if column == "name" else pl.col(column)) == value
        return builtin.table("People").filter(fits)["player"].to_list()

    def is_an_id(self, typed: str) -> bool:
        """Of someone in the set, of a keeper, or of any real player."""
        person = self.person_in(typed)
        if self._index.with_id(typed) or person in (each["id"] for each in self._keepers):
            return True
        return bool(self._built_in("player", person) or self._built_in("bbref_id", person))

    def may_be_a_keeper(self, who: Who) -> bool:
        """Rather than a slip of the pen."""
        if who.id:
            return bool(who.name) or self.is_an_id(who.id)
        was_one = fold(who.name) in (fold(each["name"]) for each in self._keepers)
        return was_one or bool(self._built_in("name", who.name))

    def meant(self, who: Who, record: Record | None = None) -> list[Card]:
        """Namesakes are told apart by a year or a real team, as in "Will Smith (LAD)"."""
        if who.id:
            return self.with_id(who.id)
        if not record:
            return self._index.named(who.name)
        # A horse's name may hold a comma or brackets, so it is tried as typed first.
        cell = name_cell(record)
        names = (cell, who.name, re.sub(r"\b\d{4}\b", "", who.name))
        found = next(filter(None, map(self._index.named, filter(None, names))), [])
        year = re.search(r"\b\d{4}\b", f"{cell} {record.text('_year')}")
        if year and "year" not in self._cardset.context:
            found = [card for card in found if year[0] in str(card.get("year", year[0]))]
        real = cell.partition("(")[2] or ("owner" in record.header and record.text("_team"))
        if found[1:] and real:
            found = [card for card in found if self._played_for(card, real)] or found
        return found

    def _played_for(self, card: Card, typed: str) -> bool:
        team = self.team_like(typed)
        if team and team.code in self._game.person(card).groups:
            return True
        with suppress(InputError):
            return bool(group_named([self._real_team(card)], typed, "team"))
        return False

    def fault(self, who: Who, cards: list[Card]) -> Problem | None:
        people = {self._person[card["id"]]: self._real_team(card).name for card in cards}
        if len(people) > 1:
            choices = listed((f"{person} ({team})" for person, team in people.items()), "or")
            message, remedy = (
                "Several cards have this name.",
                f"Write an id in its place: {choices}.",
            )
            return Problem("ambiguous-player", message, remedy)
        return None if people else self._index.no_such_card(who.id or who.name)
