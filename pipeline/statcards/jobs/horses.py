"""A seed to a set of Win, Place & Show horses, entered in races."""

from __future__ import annotations

from itertools import islice

from statcards.cardset.model import CardSet
from statcards.games.loading import open_game
from statcards.games.win_place_show.game import WinPlaceShow
from statcards.games.win_place_show.league import by_owner, league_races
from statcards.games.win_place_show.meeting import FIELD
from statcards.games.win_place_show.naming import invented_names, read_names
from statcards.games.win_place_show.options import GAME, MOST_HORSES, USUAL_COUNT, HorseOptions
from statcards.jobs.options import BuildOptions
from statcards.jobs.owners import read_owners
from statcards.jobs.sets import apply_build_options
from statcards.names import counted, fold, listed
from statcards.problems import InputError, Problem, Report, setting


def build_horses(options: HorseOptions, build: BuildOptions, report: Report) -> CardSet:
    """House ratings change a horse's odds, but not its race, gate or jockey."""
    flags = {"seed": options.seed, "turns": options.turns}
    changes = [f"{name}={value}" for name, value in flags.items() if value is not None]
    changes += ["league.by_owner=yes"] * bool(options.owners)
    game = open_game(options.recipe or GAME, [*changes, *build.set])
    if not isinstance(game, WinPlaceShow):
        remedy = f"Start it with `extends: {GAME}`."
        raise InputError(Problem("wrong-game", f"{game.title} is not a game of horses.", remedy))
    rows = game.read([options.stable], (), report) if options.stable else None
    typed = game.typed(rows, report) if rows else []
    names, sources = _names(options, [card["name"] for card in typed], game.seed, report)
    cardset = game.new_set([*typed, *game.rolled(names, report)])
    cardset.title = f"{game.title}, seed {game.seed}" if names else game.title
    cardset.sources = [*(rows.sources if rows else ()), *sources]
    cardset.settings = {"count": len(names), "seed": game.seed}
    if options.owners:
        owners, source = read_owners(options.owners, cardset.cards, report)
        cardset.cards = by_owner(cardset.cards, owners)
        cardset.context["races"] = races = league_races(cardset.cards, game.parameters, report)
        programmes = counted(int(game.parameters["league.programmes"]), "programme")
        report.remark(f"Each owner has {programmes}; there are {counted(len(races), 'race')}.")
        cardset.title += ", league"
        cardset.sources.append(source)
    else:
        cardset.cards = game.entered(cardset.cards, report)
        if not typed and (spare := len(names) % FIELD):
            report.remark(
                f"{setting('count', len(names) - spare + FIELD)} would fill another race."
            )
    apply_build_options(cardset, build, report)
    return cardset


def _names(
    options: HorseOptions, taken: list[str], seed: int, report: Report
) -> tuple[list[str], list[dict[str, str]]]:
    """A name for each horse, and the files that any came from."""
    given, source = read_names(options.names, report) if options.names else ([], None)
    if twice := set(map(fold, taken)) & set(map(fold, given)):
        names = listed(name for name in given if fold(name) in twice)
        message = f"The list of names has {names}, and so does your stable of typed horses."
        raise InputError(Problem("duplicate-name", message, "Take it off the list of names."))
    if taken and not given and options.count is None:
        return [], []
    count = (len(given) or USUAL_COUNT) if options.count is None else options.count
    if not 1 <= count <= MOST_HORSES:
        message = f"A set holds from 1 to {MOST_HORSES:,} horses, not {count:,}."
        raise InputError(
            Problem("bad-option", message, f"Give a {setting('count')} in that range.")
        )
    if source and len(given) != count:
        outcome = f"the first {count:,} are used" if len(given) > count else "the rest are invented"
        report.remark(f"{source['file']} has {counted(len(given), 'name')}; {outcome}.")
    invented = islice(invented_names(seed, [*taken, *given]), max(0, count - len(given)))
    return [*given[:count], *invented], [source] if source else []
