"""A seed to a set of Win, Place & Show horses, entered in races."""

from __future__ import annotations

from itertools import islice

from statcards.cardset.model import CardSet
from statcards.games.loading import open_game
from statcards.games.win_place_show.game import WinPlaceShow
from statcards.games.win_place_show.naming import invented_names, read_names
from statcards.games.win_place_show.options import GAME, MOST_HORSES, USUAL_COUNT, HorseOptions
from statcards.jobs.options import BuildOptions
from statcards.jobs.sets import apply_build_options
from statcards.names import counted
from statcards.problems import InputError, Problem, Report, setting


def build_horses(options: HorseOptions, build: BuildOptions, report: Report) -> CardSet:
    """House ratings change a horse's odds, but not its race, gate or jockey."""
    seed = [] if options.seed is None else [f"seed={options.seed}"]
    game = open_game(options.recipe or GAME, [*seed, *build.set])
    if not isinstance(game, WinPlaceShow):
        remedy = f"Start it with `extends: {GAME}`."
        raise InputError(Problem("wrong-game", f"{game.title} is not a game of horses.", remedy))
    names, sources = _names(options, game.seed, report)
    cardset = game.new_set(game.entered(game.rolled(names), report))
    cardset.title, cardset.sources = f"{game.title}, seed {game.seed}", sources
    cardset.settings = {"count": len(names), "seed": game.seed}
    apply_build_options(cardset, build, report)
    return cardset


def _names(
    options: HorseOptions, seed: int, report: Report
) -> tuple[list[str], list[dict[str, str]]]:
    """A name for each horse, and the files that any came from."""
    given, source = read_names(options.names, report) if options.names else ([], None)
    count = (len(given) or USUAL_COUNT) if options.count is None else options.count
    if not 1 <= count <= MOST_HORSES:
        message = f"A set holds from 1 to {MOST_HORSES:,} horses, not {count:,}."
        raise InputError(
            Problem("bad-option", message, f"Give a {setting('count')} in that range.")
        )
    if source and len(given) != count:
        outcome = f"the first {count:,} are used" if len(given) > count else "the rest are invented"
        report.remark(f"{source['file']} has {counted(len(given), 'name')}; {outcome}.")
    invented = islice(invented_names(seed, given), max(0, count - len(given)))
    return [*given[:count], *invented], [source] if source else []
