"""Opening a saved set, and finishing a new one."""

from __future__ import annotations

from pathlib import Path

from statcards.cardset.model import CardSet
from statcards.cardset.validate import document_problems, set_problems
from statcards.games import PACKAGES, game_named
from statcards.games.base import PrintedGame
from statcards.jobs.options import BuildOptions
from statcards.problems import InputError, Problem, Report
from statcards.read.yamlfile import read_yaml
from statcards.store.folder import SET_FILE


def set_file(path: Path) -> Path:
    """A set is named by its cards.yaml or by its folder."""
    return path / SET_FILE if path.is_dir() else path


def _game_if_known(name: str) -> PrintedGame | None:
    return game_named(name) if name in PACKAGES else None


def load_set(path: Path) -> CardSet:
    """Raises InputError with every fault in it."""
    path = set_file(path)
    if path.suffix.lower() in (".pdf", ".html"):
        remedy = f"Give the {SET_FILE} beside it."
        raise InputError(Problem("not-a-set", "This is not a card set.", remedy, file=str(path)))
    document = read_yaml(path, str(path))
    if problems := document_problems(document, _game_if_known):
        raise InputError(problems)
    data = {key: value for key, value in document.data.items() if key != "format"}
    return CardSet(**data)


def require_valid(cardset: CardSet) -> None:
    if problems := set_problems(cardset.as_document(), _game_if_known(cardset.game)):
        raise InputError(problems)


def require_game(cardset: CardSet, name: str, command: str) -> None:
    if cardset.game != name:
        other = game_named(cardset.game).title
        message = f"`{command}` is for {name} sets, and this is a {other} set."
        raise InputError(Problem("wrong-game", message, "`explain` and `validate` work on it."))


def apply_build_options(cardset: CardSet, options: BuildOptions, report: Report) -> None:
    """Call this on the whole set: house ratings come after the formulas and before any filter."""
    cardset.title = (options.title or "").strip() or cardset.title
    cardset.edition = options.edition.strip() or BuildOptions.edition
    if options.overrides:
        from statcards.cardset.overrides import apply_overrides

        apply_overrides(cardset, game_named(cardset.game), options.overrides, report)
    report.stop_on_errors()
