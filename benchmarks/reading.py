"""CPU time and peak memory of reading statistics files, each in a process of its own.

Usage: python benchmarks/reading.py [--year YEAR] [SOURCE...]

With no SOURCE, invented leagues of growing size show that cost grows in line with the rows. They
are read as baseball, and as a recipe's table.
"""

import argparse
import gc
import random
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from statcards.problems import Report
from statcards.read.columns import columns_of
from statcards.read.rows import read_rows
from statcards.sports.baseball.load import load_season
from statcards.sports.baseball.options import SourceOptions

gc.set_threshold(1_000_000)  # as the command does


def peak_megabytes() -> float:
    if sys.platform == "win32":
        return float("nan")
    import resource

    unit = 1024**2 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit


def measure(paths: list[Path], year: int | None) -> str:
    start = time.process_time()
    season = load_season(paths, SourceOptions(year=year), Report())
    seconds = time.process_time() - start
    stints = season.batting.height + season.pitching.height
    return f"{stints:>8,} stints {seconds:6.2f} s {peak_megabytes():6.0f} MB"


def measure_table(paths: list[Path]) -> str:
    figures = {
        f"n{each}": {"headings": [each]} for each in ("AB", "H", "2B", "3B", "HR", "BB", "SO")
    }
    columns = columns_of({"team": {"type": "text"}, **figures})
    start = time.process_time()
    rows = read_rows(paths, columns, Report(), "team").frame.height
    return f"{rows:>8,} rows   {time.process_time() - start:6.2f} s {peak_megabytes():6.0f} MB"


def invent_league(path: Path, rows: int) -> Path:
    dice = random.Random(rows)
    lines = ["Name,Team,AB,H,2B,3B,HR,BB,SO"]
    for number in range(rows):
        at_bats = dice.randint(1, 600)
        figures = ",".join(str(at_bats // share) for share in (1, 4, 20, 200, 35, 11, 5))
        lines.append(f"Player {number},Town {number // 25},{figures}")
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*", type=Path)
    parser.add_argument("--year", type=int)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        runs = [given.sources]
        if not given.sources:
            runs = [[invent_league(Path(folder, f"{n}.csv"), n)] for n in (1000, 10_000, 100_000)]
        with ProcessPoolExecutor(max_workers=1, max_tasks_per_child=1) as pool:
            for paths in runs:
                print(pool.submit(measure, paths, given.year).result())
                if not given.sources:
                    print(pool.submit(measure_table, paths).result())


if __name__ == "__main__":
    main()
