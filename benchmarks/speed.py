"""Time whole builds through the `statcards` command, and hold them against the targets.

    python benchmarks/speed.py LAHMAN_FOLDER [--quick]

LAHMAN_FOLDER holds the Lahman database as CSV. Run it on an idle machine. Memory is the most
that the command and its workers held together. Exits 1 if a target is missed.
"""

from __future__ import annotations

import argparse
import compileall
import contextlib
import os
import platform
import statistics
import subprocess
import sys
import sysconfig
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
STATCARDS = str(Path(sysconfig.get_path("scripts")) / "statcards")
PLAIN_WEASYPRINT = "import sys, weasyprint; weasyprint.HTML(sys.argv[1]).write_pdf(sys.argv[2])"
SAMPLE_EVERY = 0.1  # seconds


class Run(NamedTuple):
    seconds: float
    megabytes: float


class Row(NamedTuple):
    what: str
    measured: str
    target: str
    met: bool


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


def run(*command: str | Path) -> Run:
    peak, finished = 0, threading.Event()

    def watch(process: psutil.Process) -> None:
        nonlocal peak
        while not finished.wait(SAMPLE_EVERY):
            with contextlib.suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))

    start = time.perf_counter()
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        threading.Thread(target=watch, args=(process,), daemon=True).start()
        _, errors = process.communicate()
        seconds = time.perf_counter() - start
        finished.set()
    if process.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{errors.decode(errors='replace')}")
    return Run(seconds, peak / 1e6)


def summarise(runs: list[Run]) -> Run:
    return Run(statistics.median(r.seconds for r in runs), max(r.megabytes for r in runs))


def build(scratch: Path, repeats: int, *arguments: str | Path) -> tuple[Run, Path]:
    """Build into a new folder each time. Returns the figures, and the last folder."""
    folders = [Path(tempfile.mkdtemp(dir=scratch)) for _ in range(repeats)]
    runs = [run(STATCARDS, "season", *arguments, "-o", folder) for folder in folders]
    return summarise(runs), folders[-1]


def card_count(folder: Path) -> int:
    return (folder / "cards.html").read_text(encoding="utf-8").count(" data-name=")


def timed(what: str, result: Run, seconds: float, megabytes: float | None = None) -> Row:
    measured, target = f"{result.seconds:.2f} s", f"{seconds:g} s"
    if megabytes is None:
        return Row(what, measured, target, result.seconds <= seconds)
    met = result.seconds <= seconds and result.megabytes <= megabytes
    return Row(what, f"{measured}, {result.megabytes:,.0f} MB", f"{target}, {megabytes:g} MB", met)


def measure(lahman: Path, scratch: Path, quick: bool) -> Iterator[Row]:
    season = write_season(lahman, scratch / "season", copies=1)
    yield timed("`--help`", summarise([run(STATCARDS, "--help") for _ in range(5)]), 0.3)
    yield timed(f"{YEAR}, YAML alone", build(scratch, 3, season, "--only", "yaml")[0], 2)
    whole, folder = build(scratch, 3, season)
    yield timed(f"{YEAR}, {card_count(folder):,} cards: YAML, HTML and PDF", whole, 5, 600)
    if quick:
        return

    slower, _ = build(scratch, 1, season, "--engine", "weasyprint")
    yield timed("The same with `--engine weasyprint`", slower, 35)
    plain = run(sys.executable, "-c", PLAIN_WEASYPRINT, folder / "cards.html", scratch / "w.pdf")
    ratio = plain.seconds / whole.seconds
    measured = f"{plain.seconds:.1f} s, {plain.megabytes:,.0f} MB: {ratio:.1f} times the build"
    yield Row("One plain WeasyPrint pass over that HTML", measured, "8 times or more", ratio >= 8)

    large, folder = build(scratch, 1, write_season(lahman, scratch / "tenfold", copies=10))
    ratio = large.seconds / whole.seconds
    yield Row(
        f"Ten times the season, {card_count(folder):,} cards",
        f"{large.seconds:.1f} s, {large.megabytes:,.0f} MB: {ratio:.1f} times the build",
        "11 times, 1,500 MB",
        ratio <= 11 and large.megabytes <= 1500,
    )
    history, _ = build(scratch, 1, "1871-2025", "--only", "yaml")
    yield timed("`season 1871-2025 --only yaml`", history, 180)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("lahman", type=Path, help="a folder of the Lahman database's CSV files")
    parser.add_argument("--quick", action="store_true", help="only the runs of a few seconds")
    arguments = parser.parse_args()
    compileall.compile_dir(Path(statcards.__file__).parent, quiet=1)  # as an install does
    system = f"{platform.system()} {platform.machine()}"
    print(f"{system}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| Run | Measured | Target | Met |\n| --- | --- | --- | --- |")
    all_met = True
    with tempfile.TemporaryDirectory() as scratch:
        for row in measure(arguments.lahman, Path(scratch), arguments.quick):
            met = "yes" if row.met else "NO"
            print(f"| {row.what} | {row.measured} | {row.target} | {met} |", flush=True)
            all_met &= row.met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
