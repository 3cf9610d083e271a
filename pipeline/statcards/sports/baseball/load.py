"""Statistics files, of any site or layout, to one season."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from statcards.problems import InputError, Problem, Report, setting
from statcards.sports.baseball import builtin, lahman
from statcards.sports.baseball.model import USUAL_INNINGS, Role, Season
from statcards.sports.baseball.options import SourceOptions
from statcards.sports.baseball.sources import coverage, rows, years
from statcards.sports.baseball.sources.blocks import Block
from statcards.sports.baseball.sources.checks import check_sides
from statcards.sports.baseball.sources.clubs import (
    label_team_files,
    mark_totals,
    part_clubs_of_one_city,
    spell_alike,
)
from statcards.sports.baseball.sources.frames import Frames
from statcards.sports.baseball.sources.players import identify
from statcards.sports.baseball.sources.register import Register
from statcards.sports.baseball.sources.statline import StatLine
from statcards.sports.baseball.sources.stints import find_stints
from statcards.sports.baseball.sources.support import name_lines, read_support
from statcards.sports.baseball.sources.survey import Survey


def load_season(paths: Sequence[Path], options: SourceOptions, report: Report) -> Season:
    """The counts exactly as the files give them. Raises InputError with every fault found."""
    with builtin.unpacking():
        survey = Survey(paths, options, report)
    year = years.select_year(survey.blocks, options.year, report)
    # A year that is not needed to choose among the files' own can only name an opposition.
    is_chosen = len({block.year for block in survey.blocks} - {None}) > 1
    return _season(survey, year, options, bool(options.year) and not is_chosen, report)


def load_seasons(paths: Sequence[Path], options: SourceOptions, report: Report) -> list[Season]:
    """Every season that the files hold, oldest first. Only the warnings are reported."""
    survey = Survey(paths, options, quiet := Report())
    quiet.stop_on_errors()
    held = {block: block.year or years.caption_year(block) for block in survey.blocks}
    if undated := dict.fromkeys(block.table.label for block in held if not held[block]):
        message = "A career needs each row's season."
        remedy = "Add a Year column, or put the year in the file's name."
        raise InputError(Problem("year-needed", message, remedy, label) for label in undated)
    every = sorted(set(filter(None, held.values())))
    seasons = [_season(survey, year, options, False, quiet) for year in every]
    for warning in dict.fromkeys(quiet.warnings):
        report.warn(warning)
    return seasons


def _season(
    survey: Survey,
    stated: int | None,
    options: SourceOptions,
    asks_for_majors: bool,
    report: Report,
) -> Season:
    tables = _read_lines([b for b in survey.blocks if b.year in (None, stated)], options, report)
    lines = [line for own in tables.values() for line in own]
    mark_totals(lines)
    recognised = years.recognise_year(tables, report)
    year = years.settle_year(stated, list(tables), recognised, report)
    support = read_support(survey.supports, year, lines, report)
    report.stop_on_errors()

    register = Register(year, recognised)
    name_lines(lines, support.pop("People", None), register, report)
    check_sides(tables, register, report)
    label_team_files(tables, options.file_teams or {}, register, report)
    part_clubs_of_one_city(lines, register)
    spell_alike(lines, register)
    players = identify(lines, register, report)
    find_stints(players, register, report)
    report.stop_on_errors()

    partial = coverage.partial_sides(players, register, options.complete)
    stands_alone = any(role not in partial for player in players for role in player.stints)
    are_majors = register.is_real or bool(year and (register.built_in or register.has_veterans))
    meets_majors = are_majors or asks_for_majors or bool(year and options.complete is False)
    own_level = not (stands_alone or meets_majors)
    _explain_opposition(partial, own_level, register.is_real, year, options, report)
    if own_level:
        partial, stands_alone = {}, True
    elif not stands_alone:
        _check_reference(year, partial, tables, report)
    report.stop_on_errors()

    borrows = bool(register.built_in) or any(player.known for player in players)
    if borrows and not all(block.is_lahman for block in tables):
        report.remark(
            "Names, hands and positions that the files lack are from the built-in "
            f"{register.season.year} season, where a player or team matches."
        )
    sources = {(table.file, table.sha256): table.source for table in survey.tables(tables)}
    return replace(
        Frames(players, support, register).season(year),
        sources=tuple(sources[key] for key in sorted(sources)),
        credits=(lahman.CREDIT,) if borrows or not stands_alone else (),
        partial=frozenset(partial),
        innings=options.innings or USUAL_INNINGS,
        own_level=own_level,
        reference=builtin.season(builtin.nearest_year(year)) if year and meets_majors else None,
    )


def _read_lines(
    blocks: Sequence[Block], options: SourceOptions, report: Report
) -> dict[Block, list[StatLine]]:
    tables = {}
    for block in blocks:
        faults = len(report.errors)
        if lines := rows.read_lines(block, options.innings, report):
            tables[block] = lines
        elif len(report.errors) == faults and not block.shares_rows:
            message = "There is no player under the headings."
            if any(each.records for each in blocks):
                report.remark(f"{block.table.label}: passed over, as it has no players.")
            else:
                report.error(block.header.problem("no-players", message))
        report.errors[faults:] = sorted(report.errors[faults:], key=lambda each: each.row or 0)
    if not tables:
        raise InputError(
            report.errors or Problem("no-players", "The files hold no player.", "Check them.")
        )
    return tables


def _explain_opposition(
    partial: Mapping[Role, str],
    own_level: bool,
    real: bool,
    year: int | None,
    options: SourceOptions,
    report: Report,
) -> None:
    for role, why in partial.items() if options.complete is None else ():
        overrule = setting("complete", True)
        report.remark(f"The {role}s are not a whole league ({why}). If they are, add {overrule}.")
    if own_level:
        majors = setting("complete", False) if year else setting("year", builtin.years()[-1])
        report.remark(
            "They are rated against an average opponent of their own level. For major-league "
            f"opponents, add {majors}."
        )
    elif not real and "one team" in partial.values():
        average = setting("opposition", "average")
        report.remark(f"To rate a school or club team at its own level, use {average}.")


def _check_reference(
    year: int | None, partial: Mapping[Role, str], tables: Iterable[Block], report: Report
) -> None:
    """With no whole side, a built-in season is the opposition."""
    if year is None:
        message = (
            f"These players are not a whole league ({next(iter(partial.values()))}), "
            "so they need a built-in season to be rated against."
        )
        remedy = (
            f"Name it, such as {setting('year', builtin.years()[-1])}; "
            f"or use {setting('opposition', 'average')}."
        )
        files = ", ".join(dict.fromkeys(block.table.file for block in tables))
        raise InputError(Problem("year-needed", message, remedy, files))
    if (nearest := builtin.nearest_year(year)) != year:
        message = f"The {year} season is not built in, so the players are rated against {nearest}."
        report.warn(Problem("nearest-season", message))
