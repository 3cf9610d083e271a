"""A user's own tables on the page: which files count, and each one as a grid."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from statcards.games.recipe_game import RecipeGame
from statcards.games.table_game import TableGame
from statcards.jobs.headings import Cells, Headed, as_csv, headed_tables, is_version_of, mended
from statcards.problems import InputError, Problem, Report
from statcards.web.desk import Form, desk, text_of
from statcards.web.forms import worded

MEANS = "means."
MOST_ROWS, MOST_COLUMNS = 1000, 120  # that a grid shows, besides rows with problems
_headed = lru_cache(maxsize=16)(headed_tables)


@dataclass
class Figures:
    """One upload. `path` is a copy with the user's corrections, if he made any."""

    key: str
    path: Path
    tables: list[Headed] = field(default_factory=list)
    hints: list[dict[str, Any]] = field(default_factory=list)  # for each column that is typed
    unfinished: int | None = None  # a row that is still being typed, and was left out


def own_name(game: RecipeGame) -> str:
    """For a table that has no file. Cards with no team are filed under it."""
    return f"My {game.noun}s.csv"


def empty_grid(game: RecipeGame) -> str:
    labels = [each.label for each in game.columns.values()] if isinstance(game, TableGame) else []
    return desk.library.keep(own_name(game), as_csv([labels])) if labels else ""


def take_in(form: Form, game: RecipeGame) -> None:
    """A paste joins the files. A corrected file takes the old one's place; a namesake is kept."""
    library = desk.library
    if pasted := form.pop("pasted", ""):
        if form.get("from") == "pasted":  # as a set's "Make again" may have it
            form.poplist("file")
            form["from"] = "file"
        form.add("file", library.keep(own_name(game), library.upload(pasted).read_bytes()))
    kept: dict[str, str] = {}  # by file name
    for key in form.getlist("file"):
        path = Path(key)
        if (older := [n for n, k in kept.items() if _replaces(key, k, game)]) or path.name in kept:
            numbered = (f"{path.stem} {n}{path.suffix}" for n in count(2))
            name = older[0] if older else next(each for each in numbered if each not in kept)
            key = library.keep(name, library.upload(key).read_bytes())
        kept[Path(key).name] = key
    form.poplist("file")
    form.update({"file": list(kept.values())})


def _replaces(new: str, old: str, game: RecipeGame) -> bool:
    # An older file may have been numbered here, to tell it from a namesake.
    may_be = Path(new).stem in (Path(old).stem, re.sub(r" \d$", "", Path(old).stem))
    return may_be and is_version_of(_tables(new, game), _tables(old, game))


def _tables(key: str, game: RecipeGame) -> list[Headed]:
    with suppress(InputError):  # the build says what is wrong with it
        return _headed(desk.library.upload(key), game)
    return []


def figures_of(key: str, game: RecipeGame, form: Form, is_final: bool) -> Figures:
    found = Figures(key, desk.library.upload(key), _tables(key, game))
    unknown = (heading for each in found.tables for heading in each.unknown)
    meant = {heading: to for heading in unknown if (to := form.get(MEANS + heading))}
    cells = _typed_cells(form, key)
    if key == form.get("typed") and not is_final and isinstance(game, TableGame):
        found.hints = [
            {"help": c.help, "example": c.example, "needed": c.is_needed, "text": c.is_text}
            for c in game.columns.values()
        ]
        last = max((row for (_, row, _), text in cells.items() if text.strip()), default=0)
        needed = (at for at, column in enumerate(game.columns.values()) if column.is_needed)
        is_new = last > max(row.number for each in found.tables for row in each.table.rows())
        if is_new and not all(cells.get((None, last, at), "").strip() for at in needed):
            found.unfinished = last
            cells = {place: text for place, text in cells.items() if place[1] != last}
    if found.tables and (meant or cells):
        copy = desk.library.keep(found.path.name, mended(found.tables, meant, cells))
        found.path = desk.library.upload(copy)
    return found


def _typed_cells(form: Form, key: str) -> Cells:
    """The grid sends a list of [upload, sheet, row, column, text]."""
    try:
        edits = json.loads(text_of(form.get("edits")) or "[]")
        return {(s, int(r), int(c)): str(text) for k, s, r, c, text in edits if k == key}
    except (ValueError, TypeError) as error:
        problem = Problem("bad-value", "The corrections cannot be read.", "Add the file again.")
        raise InputError(problem) from error


def grids(figures: Figures, form: Form, report: Report) -> Iterator[dict[str, Any]]:
    """What grid.js draws, with the `problems` that belong under it."""
    for each in figures.tables:
        place, headings = (each.table.file, each.table.sheet), each.headings[:MOST_COLUMNS]
        problems = [
            problem
            for problem in dict.fromkeys([*report.errors, *report.warnings])
            if (problem.file, problem.sheet) == place and each.holds(problem.row or 0)
        ]
        faulty = {problem.row for problem in problems[:MOST_ROWS]}
        below = list(each.rows())
        rows = below[:MOST_ROWS] + [row for row in below[MOST_ROWS:] if row.number in faulty]
        meant = [form.get(MEANS + heading) or heading for heading in headings]
        marks = [
            {
                "row": problem.row,
                "column": meant.index(problem.column) if problem.column in meant else None,
                "kind": "bad" if problem in report.errors else "warn",
                "says": worded(f"{problem.message} {problem.remedy}".strip()),
            }
            for problem in problems[:MOST_ROWS]
        ]
        drawn = {
            "key": figures.key,
            "sheet": each.table.sheet,
            "header": each.header.number,
            "columns": [(heading, each.known.get(heading)) for heading in headings],
            "missing": list(each.missing.items()),
            "others": list(each.others.items()),
            "rows": [(number, cells[:MOST_COLUMNS]) for number, cells in rows],
            "marks": marks,
            "grows": figures.key == form.get("typed"),
            "hints": figures.hints,
        }
        yield {"drawn": drawn, "problems": problems, "height": len(below)}
