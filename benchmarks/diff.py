"""How long `statcards diff` takes on two whole seasons, and how well it matches bare names.

Usage: python benchmarks/diff.py [OLD_YEAR NEW_YEAR]

Times are of the whole command, the best of several runs. For matching, the new season's ids are
replaced by names, and the pairs that are found are set against those that Lahman's ids give.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

from statcards.cardset.model import Card, CardSet
from statcards.jobs.diff import diff_sets, load_both
from statcards.names import slug

RUNS = 3


def statcards(*arguments: object) -> tuple[float, float]:
    """Seconds on the clock, and of CPU."""
    command = [sys.executable, "-m", "statcards", *map(str, arguments)]
    start, before = time.perf_counter(), os.times()
    done = subprocess.run(command, capture_output=True, check=False)
    if done.returncode > 1:
        sys.exit(done.stderr.decode())
    after = os.times()
    cpu = after.children_user + after.children_system
    return time.perf_counter() - start, cpu - before.children_user - before.children_system


def with_bare_names(cardset: CardSet, dropped: set[str]) -> tuple[CardSet, dict[str, str]]:
    """The set as a file without ids would give it, and each card's true id."""
    seen: Counter[str] = Counter()
    cards: list[Card] = []
    true_ids = {}
    for card in cardset.cards:
        seen[name := slug(card["name"])] += 1
        card_id = f"{name}-{seen[name]}-{card['role']}"
        true_ids[card_id] = card["id"]
        cards.append({key: card[key] for key in card if key not in dropped} | {"id": card_id})
    return replace(cardset, cards=cards), true_ids


def judge_matching(old: CardSet, new: CardSet, dropped: set[str]) -> str:
    bare, true_ids = with_bare_names(new, dropped)
    diff = diff_sets(old, bare)
    shared = {card["id"] for card in old.cards} & set(true_ids.values())

    def right(couples: list) -> int:
        return sum(each.old.card["id"] == true_ids[each.new.card["id"]] for each in couples)

    found, unsure = right(diff.compared), right(diff.unsure)
    false = [e for e in diff.compared if e.old.card["id"] != true_ids[e.new.card["id"]]]
    return (
        f"of {len(shared):,} true pairs, {found:,} found, {unsure} unsure, "
        f"{len(shared) - found - unsure} missed; {len(false)} false pairs "
        f"({sum(each.pair.is_sure for each in false)} called sure), "
        f"{len(diff.unsure) - unsure} needless doubts"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("years", nargs="*", type=int, default=[2023, 2024])
    years = parser.parse_args().years
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, str(year)) for year in years]
        for year, path in zip(years, paths, strict=True):
            statcards("season", year, "--only", "yaml", "-o", path)
        old, new = load_both(*paths)
        print(f"{len(old.cards):,} cards against {len(new.cards):,}")
        for name in ("text", "json", "csv", "markdown", "html"):
            wall, cpu = min(statcards("diff", *paths, "--format", name) for _ in range(RUNS))
            print(f"{name:<9}{wall:5.2f} s, {cpu:5.2f} s of CPU")
    print("Names, ages and hands:", judge_matching(old, new, set()))
    print("Names alone:", judge_matching(old, new, {"age", "bats", "throws"}))


if __name__ == "__main__":
    main()
