"""Time whole builds through the `statcards` command, alone or beside another install.

    python benchmarks/speed.py LAHMAN_FOLDER [OTHER_STATCARDS] [--quick] [--repeats N] [--only TEXT]

LAHMAN_FOLDER holds the Lahman database as CSV. OTHER_STATCARDS is the `statcards` command of
another install. The two take turns, so that a change in the machine's speed falls on both.
"""

from __future__ import annotations

import argparse
import compileall
import contextlib
import os
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import polars as pl
import psutil

import statcards

YEAR = "2024"
TABLES = ("Batting", "Pitching", "Fielding", "Appearances", "Teams", "People")
PACKAGE = Path(statcards.__file__).parent
START = f"import sys; sys.path.insert(0, {str(PACKAGE.parent)!r}); import statcards.__main__"
THIS_INSTALL = (sys.executable, "-c", START)
YAML = ("--only", "yaml")
SAMPLE_EVERY = 0.1  # seconds
RECIPE = """\
format: 1
name: hot-hand
title: Hot Hand Basketball
columns:
  name: {headings: [Player], type: text}
  team: {headings: [Tm], type: text}
  minutes: {headings: [MP]}
  fg: {}
  fga: {}
  threes: {headings: [3P]}
parameters:
  ballast: 20
tables:
  legs: {0: C, 1000: B, 2000: A}
steps:
  usual: total(fg) / total(fga)
  accuracy: (fg + ballast * usual) / (fga + ballast)
  long_share: if(fg > 0, threes / fg, 0)
ratings:
  shooting: {formula: round(20 * accuracy), better: higher}
  stamina: {formula: "band(legs, minutes)", order: [C, B, A]}
charts:
  shot:
    dice: d66
    results: {three: accuracy * long_share, two: accuracy * (1 - long_share), miss: rest}
"""


class Case(NamedTuple):
    what: str
    arguments: tuple[str | Path, ...]
    against: str = ""  # an earlier case, of whose time this one's is given as a multiple
    is_long: bool = False  # run once, and not at all with --quick


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.cpu_seconds:.2f} CPU s, {self.megabytes:,.0f} MB"


def write_season(lahman: Path, folder: Path, copies: int) -> Path:
    """The year's rows as CSV files, `copies` times over with new players and teams each time."""
    folder.mkdir()
    tables = {name: pl.read_csv(lahman / f"{name}.csv", infer_schema=False) for name in TABLES}
    players = tables["Appearances"].filter(yearID=YEAR).select("playerID")
    for name, table in tables.items():
        if name == "People":
            rows = table.join(players, on="playerID", how="semi", maintain_order="left")
        else:
            rows = table.filter(yearID=YEAR)
        keys = [key for key in ("playerID", "bbrefID", "teamID", "teamIDBR") if key in rows]
        marked = [rows.with_columns(pl.col(keys) + str(copy)) for copy in range(1, copies)]
        pl.concat([rows, *marked]).write_csv(folder / f"{name}.csv")
    return folder


def write_players(folder: Path, count: int) -> Path:
    """Invented basketball players, fifteen to a team."""
    dice, lines = random.Random(count), ["Player,Tm,MP,FG,FGA,3P"]
    for number in range(count):
        shots = dice.randint(10, 1500)
        made = round(shots * dice.uniform(0.3, 0.6))
        figures = (dice.randint(50, 3000), made, shots, dice.randint(0, made // 2))
        lines.append(f"Player {number},Team {number // 15},{','.join(map(str, figures))}")
    (path := folder / f"players-{count}.csv").write_text("\n".join(lines))
    return path


def cases(lahman: Path, scratch: Path) -> Iterator[Case]:
    season = ("season", write_season(lahman, scratch / "season", copies=1))
    tenfold = ("season", write_season(lahman, scratch / "tenfold", copies=10))
    all_time = ("season", "1901-2025", "--career", "--team", "Yankees", *YAML)
    (scratch / "recipe.yaml").write_text(RECIPE)
    recipe = ("build", scratch / "recipe.yaml", *YAML)
    to_yaml, to_pdf, rows = f"{YEAR} to YAML", f"{YEAR} to PDF", "A recipe, 10,000 rows to YAML"
    yield Case("`--help`", ("--help",))
    yield Case(to_yaml, (*season, *YAML))
    yield Case(to_pdf, season)
    yield Case(f"{YEAR} to PDF, built in", ("season", YEAR))
    yield Case(f"{YEAR} to PDF, Calcu-Ball", (*season, "--game", "calcu-ball"))
    for game in ("showdown", "strat-o-matic"):
        yield Case(f"{to_yaml}, {game}", (*season, *YAML, "--game", game), to_yaml)
    yield Case("The all-time Yankees to YAML", all_time, to_yaml)
    yield Case(rows, (*recipe, write_players(scratch, 10_000)), to_yaml)
    yield Case("A recipe, 100,000 rows", (*recipe, write_players(scratch, 100_000)), rows, True)
    yield Case(f"{to_pdf} by WeasyPrint", (*season, "--engine", "weasyprint"), to_pdf, True)
    yield Case(f"Ten times {to_pdf}", tenfold, to_pdf, True)
    yield Case("Every season from 1871 to YAML", ("season", "1871-2025", *YAML), is_long=True)


def run(*command: str | Path) -> Run:
    """In a new folder. Windows does not count a child's CPU time, so there it is 0."""
    peak, finished = 0, threading.Event()

    def watch(process: psutil.Process) -> None:
        nonlocal peak
        while not finished.wait(SAMPLE_EVERY):
            with contextlib.suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))

    with tempfile.TemporaryDirectory() as folder:
        start, before = time.perf_counter(), os.times()
        pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
        with psutil.Popen(command, cwd=folder, **pipes) as process:
            threading.Thread(target=watch, args=(process,), daemon=True).start()
            _, errors = process.communicate()
            seconds, after = time.perf_counter() - start, os.times()
            finished.set()
    if process.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{errors.decode(errors='replace')}")
    cpu = sum(after[2:4]) - sum(before[2:4])
    return Run(seconds, cpu, peak / 1e6)


def measure(case: Case, installs: list[tuple[str, ...]], repeats: int) -> list[Run]:
    """The median run of each install."""
    turns = [[run(*each, *case.arguments) for each in installs] for _ in range(repeats)]
    return [
        Run(*map(statistics.median, zip(*runs, strict=True))) for runs in zip(*turns, strict=True)
    ]


def ratio(this: Run, other: Run) -> str:
    cpu = f" ({this.cpu_seconds / other.cpu_seconds:.2f} in CPU)" if other.cpu_seconds else ""
    return f"{this.seconds / other.seconds:.2f}{cpu}"


def can_run(install: tuple[str, ...], arguments: tuple[str | Path, ...]) -> bool:
    """An older install may lack the command, or the game."""
    if "--game" in arguments:
        games = subprocess.run([*install, "games"], capture_output=True, text=True).stdout
        return f"{arguments[arguments.index('--game') + 1]}: " in games
    return not subprocess.run([*install, arguments[0], "--help"], capture_output=True).returncode


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("lahman", type=Path, help="a folder of the Lahman database's CSV files")
    parser.add_argument("other", type=Path, nargs="?", help="another install's statcards command")
    parser.add_argument("--quick", action="store_true", help="leave out the long runs")
    parser.add_argument("--repeats", type=int, default=3, help="of each run but the long ones")
    parser.add_argument("--only", default="", help="only the runs with this text in their name")
    given = parser.parse_args()
    compileall.compile_dir(PACKAGE, quiet=1)  # as an install does
    os.environ.pop("PYTHONPATH", None)  # or the other install might run this one's code
    others = [(str(given.other.absolute()),)] if given.other else []
    system = f"{platform.system()} {platform.machine()}"
    print(f"{system}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    heads = ["Run", "This install", "Multiple", *["The other", "This / other"] * len(others)]
    print("|", " | ".join(heads), "|\n|" + " --- |" * len(heads))
    found: dict[str, Run] = {}
    with tempfile.TemporaryDirectory() as scratch:
        for case in cases(given.lahman, Path(scratch)):
            if (case.is_long and given.quick) or given.only not in case.what:
                continue
            able = [each for each in others if can_run(each, case.arguments)]
            this, *rest = measure(case, [THIS_INSTALL, *able], 1 if case.is_long else given.repeats)
            found[case.what] = this
            base = found.get(case.against)
            cells = [
                case.what,
                str(this),
                f'{ratio(this, base)} of "{case.against}"' if base else "",
            ]
            cells += [cell for other in rest for cell in (str(other), ratio(this, other))]
            print("|", " | ".join(cells + [""] * (len(heads) - len(cells))), "|", flush=True)


if __name__ == "__main__":
    main()
