"""Time `statcards boxers` on invented boxers, from a CSV file to each kind of output.

Usage: python benchmarks/boxers.py [COUNT...]
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 3
DIVISIONS = ("heavy", "light heavy", "middle", "welter", "light", "feather", "bantam", "fly")
PUNCHES = (46, 45, 43, 41, 39, 38, 36)


def invent_boxers(path: Path, count: int) -> None:
    dice = random.Random(count)
    lines = ["Boxer,Division,Punches Landed,HP/KI,DEF,KDR 1,KOR"]
    for number in range(count):
        hp, ki, kdr, kor = (dice.randint(1, 10) for _ in range(4))
        lines.append(
            f"Contender {number} ({dice.randint(1, 12)}),{dice.choice(DIVISIONS)},"
            f"1-{dice.choice(PUNCHES)},{hp}/{ki},{dice.randint(-6, 6):+},{kdr},{kor}"
        )
    path.write_text("\n".join(lines), encoding="utf-8")


def seconds(file: Path, only: str) -> tuple[float, float]:
    """By the clock, and of CPU, which Windows does not report."""
    command = [sys.executable, "-m", "statcards", "boxers", file, "--only", only, "-o", file.parent]
    start, before = time.perf_counter(), os.times()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    cpu = after.children_user + after.children_system
    return time.perf_counter() - start, cpu - before.children_user - before.children_system


def main() -> None:
    for count in map(int, sys.argv[1:] or ["1000"]):
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "boxers.csv")
            invent_boxers(file, count)
            for only in ("yaml", "html", "pdf"):
                clock, cpu = min(seconds(file, only) for _ in range(RUNS))
                print(f"{count:>6,} boxers to {only:<4} {clock:6.2f} s ({cpu:.2f} s of CPU)")


if __name__ == "__main__":
    main()
