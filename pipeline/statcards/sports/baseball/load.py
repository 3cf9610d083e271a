"""Statistics files, of any site or layout, to one season."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from statcards.names import counted
from statcards.problems import InputError, Problem, Report
from statcards.read.files import open_files
from statcards.sports.baseball import builtin, lahman
from statcards.sports.baseball.model import ROLES, Role, Season
from statcards.sports.baseball.options import SourceOptions
from statcards.sports.baseball.sources import coverage, naming, rows, rules, years
from statcards.sports.baseball.sources.blocks import Block
from statcards.sports.baseball.sources.clubs import Clubs, label_team_files
from statcards.sports.baseball.sources.frames import Frames
from statcards.sports.baseball.sources.identity import identify
from statcards.sports.baseball.sources.lines import Line
from statcards.sports.baseball.sources.mistaken import check_batters_are_batters
from statcards.sports.baseball.sources.players import assign_ids
from statcards.sports.baseball.sources.register import Register
from statcards.sports.baseball.sources.stints import Sides, find_stints
from statcards.sports.baseball.sources.support import read_support
from statcards.sports.baseball.sources.survey import Survey, survey_files


def load_season(paths: Sequence[Path], options: SourceOptions, report: Report) -> Season:
    """The counts exactly as the files give them. Raises InputError with every fault found."""
    files = open_files(paths, report, options.rosters, rules.PASSED_OVER)
    survey = survey_files(files, options, report)
    stated, tables = _read_lines(survey, options.year, report)
    lines = [line for own in tables.values() for line in own]
    recognised = years.recognise_year(tables, report)
    year = years.settle_year(stated, list(tables), recognised, report)
    support = read_support(survey.supports, year, set(map(naming.id_cell, lines)), report)
    report.stop_on_errors()

    register = Register(year, recognised)
    naming.name_lines(lines, support.pop("People", None), register, report)
    real = register if register.knows_most(lines) else None
    check_batters_are_batters(tables, register, report)
    labels = label_team_files(tables, options.file_teams or {}, real, report)
    clubs = Clubs(lines, register, real is not None)
    clubs.respell(lines)
    _remark_tables(tables, labels, report)
    players = assign_ids(identify(lines, register, clubs, real is not None, report))
    sides = find_stints(players, register, clubs, report)
    report.stop_on_errors()

    partial = _partial_sides(sides, clubs, real, options.complete, report)
    stands_alone = any(sides[role] and role not in partial for role in ROLES)
    if year is None and stands_alone and recognised:
        year = years.remark_recognised(recognised, report)
    if not stands_alone:
        _check_reference(year, recognised, partial, tables, report)
    report.stop_on_errors()

    borrows = bool(clubs.built_in) or any(player.known for player in players.values())
    if borrows and not all(block.is_lahman for block in tables):
        report.remark(
            f"Names, sides and positions that the files lack are from the built-in "
            f"{register.season.year} season, where a player or team matches."
        )
    sources = [block.table.source for block in tables]
    sources += [each.header.table.source for each in survey.supports]
    return replace(
        Frames(players, sides, support, register, clubs).season(year),
        sources=tuple(map(dict, sorted({tuple(source.items()) for source in sources}))),
        credits=(lahman.CREDIT,) if borrows or not stands_alone else (),
        partial=frozenset(partial),
        reference=None if year is None else builtin.season(builtin.nearest_year(year)),
    )


def _read_lines(
    survey: Survey, wanted: int | None, report: Report
) -> tuple[int | None, dict[Block, list[Line]]]:
    every = {block: rows.player_records(block, report) for block in survey.blocks}
    year, records = years.select_year(every, wanted, report)
    tables = {}
    for block, own in records.items():
        faults = len(report.errors)
        if lines := rows.read_lines(block, own, report):
            tables[block] = lines
        elif len(report.errors) == faults and not block.shares_rows:
            message = "There is no player under the headings."
            problem = block.table.problem("no-players", message, row=block.header.row)
            (report.warn if any(records.values()) else report.error)(problem)
        report.errors[faults:] = sorted(report.errors[faults:], key=lambda each: each.row or 0)
    if not tables and not report.errors:
        report.error(Problem("no-players", "The files hold no player.", "Check them."))
    if not tables:
        report.stop_on_errors()
    return year, tables


def _remark_tables(
    tables: Mapping[Block, Sequence[Line]], labels: Mapping[Block, str], report: Report
) -> None:
    for block, lines in tables.items():
        team = f", all of the team {labels[block]}" if block in labels else ""
        report.remark(f"{block.table.label}: {block.kind}, {counted(len(lines), 'row')}{team}.")


def _partial_sides(
    sides: Sides, clubs: Clubs, real: Register | None, complete: bool | None, report: Report
) -> dict[Role, str]:
    """Each side that is not a whole league, with the reason."""
    present = [role for role in ROLES if sides[role]]
    if complete is not None:
        return {} if complete else dict.fromkeys(present, "--partial")
    partial = {
        role: why for role in present if (why := coverage.why_partial(role, sides, clubs, real))
    }
    for role, why in partial.items():
        report.remark(f"The {role}s are not a whole league ({why}); --complete overrules this.")
    return partial


def _check_reference(
    year: int | None,
    recognised: int | None,
    partial: Mapping[Role, str],
    tables: Mapping[Block, Sequence[Line]],
    report: Report,
) -> None:
    """With no whole side, a built-in season is the opposition."""
    if year is None:
        raise InputError(
            Problem(
                "year-needed",
                f"These players are not a whole league ({next(iter(partial.values()))}), "
                "so they need a built-in season to be rated against.",
                f"Name it with --year, such as --year {recognised or builtin.years()[-1]}; "
                "or use --complete to rate them against each other.",
                file=", ".join(dict.fromkeys(block.table.file for block in tables)),
            )
        )
    if (nearest := builtin.nearest_year(year)) != year:
        message = f"The {year} season is not built in, so the players are rated against {nearest}."
        report.warn(Problem("nearest-season", message))
