"""Making a set again from what its folder remembers, perhaps with new statistics."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from statcards.cardset.choose import each_named, group_named
from statcards.cardset.diff.compare import matched_ids
from statcards.cardset.dump import dumped
from statcards.cardset.model import CardSet
from statcards.games import SHIPPED, game_named, game_of
from statcards.games.owners import names_an_owner
from statcards.jobs.build import build_sets, makes_several
from statcards.jobs.draft import has_owners, pass_on_owners
from statcards.jobs.filters import apply_filters
from statcards.jobs.options import BuildOptions, Filters
from statcards.jobs.record import read_record, recorded_file, recorded_options
from statcards.jobs.request import Request, game_options, request_of
from statcards.jobs.years import named_years
from statcards.names import listed, slug
from statcards.options import as_pairs, options_of
from statcards.problems import InputError, Problem, Report
from statcards.store.folder import RECORD_FOLDER
from statcards.store.swap import replace_files

_OF_FILES = ("year", "complete", "innings", "columns", "file_teams")
_SETTINGS = ("traded", "pitcher_batting", "innings", "career", "peak", "best", "count")


def remake(
    old: CardSet, sources: Sequence[str | Path], changes: Mapping[str, Any], report: Report
) -> CardSet:
    """With its owners. `changes` are options, by name; `set` adds to the set's own."""
    origin = _origin(old, bool(sources), report)
    values = {**origin, **changes, "set": (*origin.get("set", ()), *changes.get("set", ()))}
    if named_years(sources):
        values = {name: value for name, value in values.items() if name not in _OF_FILES}
    request = request_of(values | {"sources": sources or origin["sources"]})
    if makes_several(request):
        raise InputError(Problem("option-conflict", "An edition is of one year.", "Name one."))
    is_of_a_season = game_of(old).source == "season" and not request.careers.adds_up_years
    if has_owners(old) and is_of_a_season:

        def whole(build: BuildOptions) -> CardSet:
            return next(build_sets(replace(request, filters=Filters(), build=build), report))

        return with_keepers(old, whole, request.build, request.filters, report)
    owners = {card["owner"] for card in old.cards if "owner" in card}
    if old.selection and names_an_owner(request.filters.team, owners):
        request = replace(request, build=_with_owners_of(old, request.build, report))
    return next(build_sets(request, report))


def _with_owners_of(old: CardSet, build: BuildOptions, report: Report) -> BuildOptions:
    def give(new: CardSet) -> None:
        pass_on_owners(old, new, matched_ids(old, new, game_of), report)

    return replace(build, give_owners=give)


def with_keepers(
    old: CardSet,
    whole: Callable[[BuildOptions], CardSet],
    build: BuildOptions,
    filters: Filters,
    report: Report,
) -> CardSet:
    """An owner's player gets his card even if he has left the teams that the set was cut to."""
    new = whole(_with_owners_of(old, build, report))
    game = game_of(new)
    teams = [name for name in each_named(filters.team) if not _is_an_owner(name, old)]
    kept = set()
    if teams or not filters.team:
        free = replace(new, cards=list(map(game.undrafted, new.cards)))
        chosen = apply_filters(free, replace(filters, team=tuple(teams)), retitle=False)
        kept = {card["id"] for card in chosen.cards}
    new.cards = [card for card in new.cards if "owner" in card or card["id"] in kept]
    used = {code for card in new.cards for code in (card["team"], game.undrafted(card)["team"])}
    new.context["teams"] = {k: v for k, v in new.context["teams"].items() if k in used}
    new.selection, new.origin = old.selection, {**new.origin, **vars(filters)}
    return new


def _is_an_owner(typed: str, cardset: CardSet) -> bool:
    game = game_of(cardset)
    real = {game.undrafted(card)["team"] for card in cardset.cards}
    owned = (card for card in cardset.cards if "owner" in card and card["team"] not in real)
    with suppress(InputError):
        return bool(group_named([*{game.group(card, cardset) for card in owned}], typed, "owner"))
    return False


def _origin(old: CardSet, has_sources: bool, report: Report) -> dict[str, Any]:
    if old.origin:
        applied = ("overrides", "rosters", "owners")
        return {name: value for name, value in old.origin.items() if name not in applied}
    if old.home and (record := read_record(old.home)).game:
        game = record.game if record.game in SHIPPED else str(recorded_file(record.game, old.home))
        options = recorded_options(record, [*options_of(Request), *game_options(game)], old.home)
        sources = [
            str(each) if named_years([str(each)]) else recorded_file(str(each), old.home)
            for each in record.sources
        ]
        return options | {"game": game, "sources": sources}
    return _guessed(old, has_sources, report)


def _guessed(old: CardSet, has_sources: bool, report: Report) -> dict[str, object]:
    """What a set says of itself, where its folder has no record."""
    game, files = game_of(old), [each["file"] for each in old.sources if "file" in each]
    is_built_in = bool(old.sources) and "builtin" in old.sources[0]
    if files and game.source == "generator":
        message = f"The set's folder has no copy of {listed(files)}."
        remedy = "Build it again into this folder. Its house ratings and owners will be kept."
        raise InputError(Problem("no-source", message, remedy))
    if not (has_sources or is_built_in or game.source == "generator"):
        message = f"The set's folder has no copy of {listed(files or ['its statistics'])}."
        raise InputError(Problem("no-source", message, "Name the statistics after the set."))
    if is_built_in and files:
        report.remark(
            f"The folder has no copy of {listed(files)}. Any house ratings and owners are kept."
        )
    values = {name: old.settings[name] for name in _SETTINGS if old.settings.get(name)}
    values |= {"team" if k == game.group_noun else k: v for k, v in old.selection.items()}
    values["sources"] = [str(old.context["year"])] if is_built_in else []
    teams = old.context.get("teams", {}).values()
    if lent := [f"{team['name']}={team['park']}" for team in teams if "park" in team]:
        values["home_park"] = tuple(lent)
    if old.game not in SHIPPED or "extends" in old.recipe:
        return values | {"game": str(_recipe_written(old))}
    usual = game_named(old.game).parameters
    changed = {k: v for k, v in game.parameters.items() if k in usual and v != usual[k]}
    return values | {"game": old.game, "set": as_pairs(changed)}


def _recipe_written(old: CardSet) -> Path:
    """The recipe that the set holds, as a file in the place where its record will name it."""
    if not old.home:
        message = "The set's recipe file is not known."
        raise InputError(Problem("no-source", message, "Save the set, and open it again."))
    whole = {key: part for key, part in old.recipe.items() if key != "extends"}
    path = old.home / RECORD_FOLDER / "recipe" / f"{slug(old.game) or 'game'}.yaml"
    replace_files(path.parent, {path.name: dumped(whole).encode()})
    return path
