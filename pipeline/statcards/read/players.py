"""From rows to players: totals over several teams, namesakes, and an id for each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import polars as pl

from statcards.names import counted, fold_or_keep, slug, some
from statcards.problems import Report
from statcards.read.cells import Cells
from statcards.read.columns import Column
from statcards.read.people import SEVERAL_TEAMS

# Rows that agree in these are one player's, in one season.
_WHO = ("_table", "_person", "_year")


def one_row_each(
    frame: pl.DataFrame, columns: Sequence[Column], teams: Sequence[str], report: Report
) -> pl.DataFrame:
    """`teams` are the columns that hold his team, and are given his last one."""
    keys = _slugs(frame["name"]).str.replace_all("-", "")
    person = pl.coalesce("_id", pl.format("{} {}", keys, pl.col("_age").fill_null("")))
    frame = frame.with_columns(_person=person)
    if any(column.identifies for column in columns):
        return frame
    frame = _under_totals(frame, teams, report)
    figures = [column for column in columns if not column.is_text]
    split = frame.filter(pl.struct(_WHO).is_duplicated())
    if split.is_empty():
        return frame
    if figures and all(column.combine for column in figures):
        report.remark(f"Combined the rows of {_named(split, 'player')}.")
        rules = {column.name: _combined(column) for column in figures}
        rest = (name for name in frame.columns if name not in (*_WHO, *rules))
        merged = frame.group_by(_WHO, maintain_order=True).agg(*map(pl.last, rest), **rules)
        return merged.select(frame.columns)
    same = pl.struct(*_WHO, "_team", *(column.name for column in columns))
    if (copies := frame.filter(~same.is_first_distinct())).height:
        report.remark(f"Left out exact copies of the rows of {_named(copies, 'player')}.")
        frame = frame.filter(same.is_first_distinct())
    if (split := frame.filter(pl.struct(_WHO).is_duplicated())).height:
        report.remark(
            f"Several rows and no total for {_named(split, 'name')}. Each row is a card, as they "
            "may be different people. To make one card, add a TOT row, or give each column of "
            "figures a `combine` rule."
        )
    return frame


def _under_totals(frame: pl.DataFrame, teams: Sequence[str], report: Report) -> pl.DataFrame:
    marks = [team for team in frame["_team"].drop_nulls().unique() if SEVERAL_TEAMS.fullmatch(team)]
    if not marks:
        return frame
    is_total = pl.col("_team").is_in(marks).fill_null(False)
    last = (pl.col(name).filter(~is_total).last().over(_WHO) for name in teams)
    frame = frame.with_columns(
        _stays=~is_total.any().over(_WHO) | (is_total & (is_total.cum_sum().over(_WHO) == 1)),
        **{
            name: pl.when(is_total).then(team.fill_null("Several teams")).otherwise(name)
            for name, team in zip(teams, last, strict=True)
        },
    )
    if (parts := frame.filter(~pl.col("_stays"))).height:
        report.remark(
            f"{counted(parts.select(_WHO).n_unique(), 'player')} had several teams. Each has one "
            f"card, from his total, under his last team ({counted(parts.height, 'row')} left out)."
        )
    return frame.filter("_stays").drop("_stays")


def _combined(column: Column) -> pl.Expr:
    figures = pl.col(column.name).drop_nulls()
    return pl.when(figures.len() > 0).then(getattr(figures, str(column.combine))())


def _named(rows: pl.DataFrame, noun: str) -> str:
    names = rows["name"].unique(maintain_order=True).to_list()
    return f"{counted(len(names), noun)} ({some(names)})"


def with_ids(
    frame: pl.DataFrame, columns: Sequence[Column], cells: Cells, noun: str
) -> pl.DataFrame:
    """The site's id or else the name, and for namesakes whatever tells them apart."""
    if parts := [column.name for column in columns if column.identifies]:
        return _with_stated_ids(frame, parts, cells, noun)
    # A plain number may be no more than the row's, and change in the next edition.
    site_id = pl.when(pl.col("_id").str.contains(r"\p{L}")).then("_id")
    ids = frame.with_columns(id=_slugs(frame.select(pl.coalesce(site_id, "name")).to_series()))
    for clue in ("_year", "_id", "_age", "_team"):
        tells_apart = pl.col(clue).n_unique().over("id") > 1
        longer = pl.concat_str("id", _slugs(frame[clue]), separator="-", ignore_nulls=True)
        ids = ids.with_columns(id=pl.when(tells_apart).then(longer).otherwise("id"))
    return frame.with_columns(id=_made_unique(ids["id"].to_list()))


def _slugs(texts: pl.Series) -> pl.Series:
    """`names.slug` of each, by a shorter way for plain words."""
    plain = texts.str.contains("^[A-Za-z0-9]+( [A-Za-z0-9]+)*$")
    others = {text: slug(text) or "x" for text in texts.filter(~plain).unique()}
    return texts.replace(others).str.to_lowercase().str.replace_all(" ", "-")


def _with_stated_ids(
    frame: pl.DataFrame, parts: Sequence[str], cells: Cells, noun: str
) -> pl.DataFrame:
    """The name and the columns that identify. The first of those may be filled from a Year."""

    def texts() -> list[tuple[str, ...]]:
        return frame.select(pl.col("name", *parts).cast(pl.String).fill_null("")).rows()

    def keys() -> list[str]:
        return ["\t".join(map(fold_or_keep, row)) for row in texts()]

    if frame[parts[0]].dtype == pl.String:
        year = pl.when(pl.Series(keys()).is_duplicated()).then("_year")
        frame = frame.with_columns(pl.coalesce(parts[0], year))
    first_of: dict[str, int] = {}
    for at, key in zip(frame["_at"], keys(), strict=True):
        if (first := first_of.setdefault(key, at)) != at and cells.names[at].text:
            place = cells.problem(first, "", "", "")
            where = f"row {place.row}" if place.row else f"line {place.line}"
            if (table := cells.records[first].header.table) is not cells.records[at].header.table:
                where += f" of {table.label}"
            remedy = f"Remove one, or tell them apart in a {cells.columns[parts[0]].label} column."
            cells.error(at, "name", f"duplicate-{noun}", f"This {noun} is in {where} too.", remedy)
    return frame.with_columns(id=_made_unique([slug(" ".join(row)) or noun for row in texts()]))


def _made_unique(ids: Sequence[str]) -> pl.Series:
    taken, times, unique = set(ids), Counter[str](), []
    for wanted in ids:
        times[wanted] += 1
        given = wanted
        while times[wanted] > 1 and (given := f"{wanted}-{times[wanted]}") in taken:
            times[wanted] += 1
        taken.add(given)
        unique.append(given)
    return pl.Series(unique, dtype=pl.String)
