"""Opening a saved set, and finishing a new one."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from statcards.cardset.dump import read_back
from statcards.cardset.game import Game
from statcards.cardset.model import CardSet
from statcards.cardset.validate import document_problems, set_problems
from statcards.games import SHIPPED, game_named, game_of
from statcards.games.loading import has_sound_plays, stored_game
from statcards.games.options import Tolerances
from statcards.games.upgrade import upgraded_set
from statcards.jobs.options import BuildOptions
from statcards.names import did_you_mean, listed, plain
from statcards.problems import InputError, Problem, Report, setting
from statcards.read.schema import Breach
from statcards.read.text import read_bytes
from statcards.read.yamlfile import Document, parse_yaml, read_yaml
from statcards.reports.findings import Findings
from statcards.store.folder import DISCARD_FILE, EDITIONS, PACKS, SET_FILE
from statcards.store.seal import is_untouched


def set_file(path: Path) -> Path:
    """A set is named by its cards.yaml or by its folder."""
    return path / SET_FILE if path.is_dir() else path


def set_folder(path: Path) -> Path:
    """For a job that changes the set, or that needs its past."""
    if path.is_file() and path.name != SET_FILE:
        remedy = f"Give a folder that has a {SET_FILE}, or put this in one under that name."
        raise InputError(Problem("not-a-set", "This is not a set's own file.", remedy, str(path)))
    return path.parent if path.is_file() else path


class Heading(NamedTuple):
    game: str
    title: str
    edition: str


def heading_of(file: Path) -> Heading:
    """Read without opening the set whole. Blank if it cannot be."""
    about: dict[str, object] = {}
    with suppress(OSError), file.open("rb") as stream:
        for line in re.findall(rb"(?m)^(?:game|title|edition): [^\r\n]*", stream.read(4000)):
            with suppress(yaml.YAMLError):
                about |= yaml.load(line, yaml.BaseLoader)
    return Heading(*(str(about.get(key, "")) for key in Heading._fields))


def are_comparable(old: CardSet, new: CardSet) -> bool:
    """A recipe that extends a game, or a copy of one, has a name of its own."""
    bases = {each.recipe.get("extends", each.game) for each in (old, new)}
    if old.game == new.game or len(bases) == 1:
        return True
    before, after = ({key for card in each.cards for key in card["ratings"]} for each in (old, new))
    return not bases <= set(SHIPPED) and not before.isdisjoint(after)


def _game_in(
    data: Mapping[str, Any], document: Document | None = None, is_ours: bool = False
) -> Game | None:
    """From a set that has not been validated yet."""
    name, recipe = data.get("game"), data.get("recipe")
    if recipe and isinstance(recipe, dict):
        game = stored_game(recipe, document, is_ours)
        if isinstance(name, str) and name != game.name:
            message, remedy = "The set's recipe is for another game.", f"It must be {game.name}."
            raise InputError(
                Breach(("game",), "bad-value", message, remedy, name).problem(document)
            )
        return game
    if isinstance(name, str) and name not in SHIPPED:
        remedy = did_you_mean(name, SHIPPED, "Build the set again.")
        message = "There is no such game, and the set holds no recipe."
        raise InputError(Breach(("game",), "bad-value", message, remedy, name).problem(document))
    return game_named(name) if isinstance(name, str) else None


def load_set(path: Path) -> CardSet:
    """Raises InputError with every fault in it."""
    if re.fullmatch(r"(18|19|20)\d\d", str(path)) and not path.exists():
        remedy = f"Build it first with `statcards season {path}`, and give the folder it writes."
        raise InputError(Problem("not-a-set", f"{path} is a year, and not a card set.", remedy))
    if (path / DISCARD_FILE).exists() and not (path / SET_FILE).exists():
        remedy = "To print it again, open its cards.pdf. For single cards, give the set's folder."
        raise InputError(Problem("not-a-set", "This is an update pack.", remedy, file=str(path)))
    path = set_file(path)
    if path.suffix.lower() in (".pdf", ".html"):
        remedy = f"Give the {SET_FILE} beside it."
        raise InputError(Problem("not-a-set", "This is not a card set.", remedy, file=str(path)))
    saved = read_bytes(path)
    is_ours = is_untouched(path.name, saved)
    read = read_back if is_ours else parse_yaml
    document = upgraded_set(read(saved, str(path)), has_sound_plays)
    if problems := document_problems(document, lambda its: _game_in(its.data, its, is_ours)):
        raise InputError(problems)
    data = {key: value for key, value in document.data.items() if key != "format"}
    return CardSet(**data, home=home_of(path))


def home_of(file: Path) -> Path:
    """The folder that holds its pictures. An earlier edition's are with the present one."""
    folder = file.absolute().parent
    is_kept_in_a_set = folder.name in (EDITIONS, PACKS) and (folder.parent / SET_FILE).exists()
    return folder.parent if is_kept_in_a_set else folder


def require_valid(cardset: CardSet) -> None:
    if problems := set_problems(data := cardset.as_document(), _game_in(data)):
        raise InputError(problems)


def check_set(cardset: CardSet, tolerances: Tolerances) -> Findings:
    return game_of(cardset).check(cardset, tolerances)


def apply_build_options(
    cardset: CardSet, options: BuildOptions, report: Report, own: Iterable[tuple[str, object]] = ()
) -> None:
    """Call this on the whole set: owners and house ratings come before any filter."""
    cardset.title = plain(options.title or "").strip() or cardset.title
    cardset.edition = plain(options.edition).strip() or BuildOptions.edition
    if options.rosters:
        from statcards.jobs.draft import apply_draft

        apply_draft(cardset, options.rosters, report)
    elif options.give_owners:
        options.give_owners(cardset)
    game = game_of(cardset)
    game.finish(cardset, dict(own))
    if options.overrides:
        from statcards.cardset.overrides import apply_overrides

        apply_overrides(cardset, game, read_yaml(options.overrides), report)
        cardset.house_rated = [card for card in cardset.cards if card.get("overrides")]
    report.stop_on_errors()
    game.review(cardset, report)
    report.stop_on_errors()
    cardset.cards = game.in_order(cardset.cards, cardset)


def refuse(options: Iterable[str], user: str) -> None:
    """Stop at any options that would otherwise do nothing, with no word said."""
    if named := sorted(options):
        message = f"{user} has no use for {listed(map(setting, named))}."
        raise InputError(Problem("option-conflict", message, "Leave that out."))
