"""A seed to a set of Win, Place & Show horses, entered in races."""

from __future__ import annotations

from itertools import islice

from statcards.cardset.model import CardSet
from statcards.games.win_place_show.formula import FIELD, TABLES
from statcards.games.win_place_show.game import GAME
from statcards.games.win_place_show.meeting import enter_races, roll_horse
from statcards.games.win_place_show.naming import invented_names, read_names
from statcards.games.win_place_show.options import MOST_HORSES, USUAL_COUNT, HorseOptions
from statcards.jobs.options import BuildOptions
from statcards.jobs.sets import apply_build_options
from statcards.names import counted
from statcards.problems import InputError, Problem, Report


def build_horses(options: HorseOptions, build: BuildOptions, report: Report) -> CardSet:
    """House ratings change a horse's odds, but not its race, gate or jockey."""
    names, sources = _names(options, report)
    horses = [roll_horse(number, name, options.seed) for number, name in enumerate(names, 1)]
    if spare := len(horses) % FIELD:
        report.remark(
            f"A race takes {FIELD}, which leaves {counted(spare, 'horse')} in reserve. "
            f"--count {len(horses) - spare + FIELD} would fill another race."
        )
    cardset = CardSet(
        game=GAME.name,
        title=f"{GAME.title}, seed {options.seed}",
        edition=build.edition,
        settings={"count": len(horses), "seed": options.seed},
        sources=sources,
        credits=[TABLES["credit"]],
        cards=enter_races(horses, options.seed),
    )
    apply_build_options(cardset, build, report)
    return cardset


def _names(options: HorseOptions, report: Report) -> tuple[list[str], list[dict[str, str]]]:
    """A name for each horse, and the files that any came from."""
    given, source = read_names(options.names, report) if options.names else ([], None)
    count = (len(given) or USUAL_COUNT) if options.count is None else options.count
    if not 1 <= count <= MOST_HORSES:
        message = f"A set holds from 1 to {MOST_HORSES:,} horses, not {count:,}."
        raise InputError(Problem("bad-option", message, "Give a --count in that range."))
    if source and len(given) != count:
        outcome = f"the first {count:,} are used" if len(given) > count else "the rest are invented"
        report.remark(f"{source['file']} has {counted(len(given), 'name')}; {outcome}.")
    invented = islice(invented_names(options.seed, given), max(0, count - len(given)))
    return [*given[:count], *invented], [source] if source else []
