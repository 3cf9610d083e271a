"""Time every job through every way in, alone or beside another release.

    python benchmarks/speed.py LAHMAN_FOLDER [OTHER_PYTHON] [--only PATTERN] [--sizes ...]

LAHMAN_FOLDER holds the Lahman database as CSV. OTHER_PYTHON is the Python of an environment that
has another release of statcards. The two take turns, so that a change in the machine's speed falls
on both. Each works on sets that it made itself.
"""

import argparse
import compileall
import os
import platform
import re
import shutil
import statistics
import sys
import tempfile
from functools import cache
from pathlib import Path

from timing.inputs import SIZES
from timing.jobs import Job, Workload
from timing.ways import WAYS, FailedError, Run, by_command

import statcards

HEADS = ["Job", "Way", "Size", "Seconds", "CPU", "MB", "Times a season's time, memory"]
OTHER_HEADS = ["The other: seconds, CPU, MB", "This / other: seconds, CPU"]


@cache
def prepared(python: str, workload: Workload, name: str, scratch: Path) -> Path:
    folder = Path(tempfile.mkdtemp(dir=scratch), name)
    for command in workload.commands_for(name, folder):
        by_command(python, Job(name, command), scratch)
    return folder


def run_once(python: str, workload: Workload, job: Job, way: str, scratch: Path) -> Run | None:
    """None if the other release cannot do the job."""
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        try:
            for name in job.sets:
                saved = prepared(python, workload, name, scratch)
                shutil.copytree(saved, Path(folder, "build", name))
            return WAYS[way](python, job, Path(folder))
        except FailedError as error:
            if python == sys.executable:
                sys.exit(f"{job.name} failed by {way}, on the size {workload.size}:\n{error}")
            return None


def median(runs: tuple[Run | None, ...]) -> Run | None:
    return Run(*map(statistics.median, zip(*runs, strict=True))) if all(runs) else None


def cells_of(this: Run, season: Run | None, others: list[Run | None]) -> list[str]:
    cells = [f"{this.seconds:.2f}", f"{this.cpu_seconds:.2f}", f"{this.megabytes:.0f}", ""]
    if season:
        time = (
            this.cpu_seconds / season.cpu_seconds
            if season.cpu_seconds
            else this.seconds / season.seconds
        )
        cells[-1] = f"{time:.1f}, {this.megabytes / season.megabytes:.1f}"
    for other in others:
        if other:
            cpu = f", {this.cpu_seconds / other.cpu_seconds:.2f}" if other.cpu_seconds else ""
            cells.append(f"{other.seconds:.2f}, {other.cpu_seconds:.2f}, {other.megabytes:.0f}")
            cells.append(f"{this.seconds / other.seconds:.2f}{cpu}")
        else:
            cells += ["cannot", ""]
    return cells


def main(given: argparse.Namespace, scratch: Path) -> None:
    compileall.compile_dir(Path(statcards.__file__).parent, quiet=1)  # as an install does
    pythons = [sys.executable, *([str(given.other.absolute())] if given.other else [])]
    system = f"{platform.system()} {platform.machine()}"
    print(f"{system}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    heads = HEADS + (OTHER_HEADS if given.other else [])
    print("|", " | ".join(heads), "|\n|" + " --- |" * len(heads))
    workloads = [
        Workload(given.lahman.absolute(), scratch / size, size, given.year) for size in given.sizes
    ]
    # A job's sizes run one after another, so that their times can be compared too.
    for jobs in zip(*(each.jobs() for each in workloads), strict=True):
        for way in given.ways if re.search(given.only, jobs[0].name) else ():
            found: dict[str, Run] = {}
            for workload, job in zip(workloads, jobs, strict=True):
                if (size := workload.size) not in job.sizes or not getattr(job, way):
                    continue
                turns = [
                    [run_once(python, workload, job, way, scratch) for python in pythons]
                    for _ in range(given.repeats)
                ]
                found[size], *others = map(median, zip(*turns, strict=True))
                season = found.get("season") if size == "ten" else None
                cells = [job.name, way, size, *cells_of(found[size], season, others)]
                print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("lahman", type=Path, help="a folder of the Lahman database's CSV files")
    parser.add_argument("other", type=Path, nargs="?", help="the Python of another release")
    parser.add_argument("--only", default="", help="a regular expression for the jobs' names")
    parser.add_argument("--ways", nargs="+", choices=list(WAYS), default=list(WAYS))
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=SIZES)
    parser.add_argument("--year", type=int, default=2011, help="the season, and the first of ten")
    parser.add_argument("--repeats", type=int, default=1, help="the median of so many is shown")
    with tempfile.TemporaryDirectory() as folder:
        main(parser.parse_args(), Path(folder))
