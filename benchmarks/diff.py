"""What `statcards diff` and house ratings cost, and how well bare names are matched.

Usage: python benchmarks/diff.py [OLD_YEAR NEW_YEAR] [--times N]

Times are CPU seconds. The awkward cases are run at the seasons' size and at N times that, beside
the ordinary run. For matching, the new season's ids are replaced by names, and the pairs that are
found are set against those that Lahman's ids give.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

from statcards.cardset.dump import to_yaml
from statcards.cardset.model import Card, CardSet
from statcards.jobs.diff import diff_sets, load_both
from statcards.names import slug

# Opens a set and applies house ratings to it, as a build does once the cards are rated.
APPLY = """
import sys, pathlib
from statcards.cardset.overrides import apply_overrides
from statcards.read.yamlfile import read_yaml
from statcards.games import game_of
from statcards.jobs.sets import load_set
from statcards.problems import Report
cardset, report = load_set(pathlib.Path(sys.argv[1])), Report()
apply_overrides(cardset, game_of(cardset), read_yaml(pathlib.Path(sys.argv[2])), report)
assert len(report.errors) == int(sys.argv[3]), report.errors[:1]
"""


def python(*arguments: object) -> float:
    before = os.times()
    done = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, check=False)
    if done.returncode > 1 or b"Traceback" in done.stderr:
        sys.exit(done.stderr.decode())
    return sum(os.times()[2:4]) - sum(before[2:4])


def statcards(*arguments: object) -> float:
    return python("-m", "statcards", *arguments)


def enlarged(cardset: CardSet, times: int, site: str = "", names: int = 0) -> CardSet:
    """Copies of the cards, under ids of this site. With `names`, only so many different names."""
    cards: list[Card] = []
    for copy in range(times):
        for card in cardset.cards:
            own = {"id": f"{copy}x{card['id']}", "name": f"{card['name']} {copy}"}
            if names:
                number = len(cards)
                own = {"id": f"{site}{number}", "name": f"Al Ames{'x' * (number % names)}"}
            cards.append(card | own)
    return replace(cardset, cards=cards)


def awkward_cases(old: CardSet, new: CardSet, times: int, folder: Path) -> None:
    def saved(name: str, cardset: CardSet) -> Path:
        (folder / name).write_bytes(to_yaml(cardset))
        return folder / name

    print(f"{len(old.cards) * times:,} cards")
    for label, names in (("ordinary", 0), ("15 names", 15), ("one name", 1)):
        first = saved("a.yaml", enlarged(old, times, "a", names))
        second = saved("b.yaml", enlarged(new, times, "b", names))
        print(f"  diff, {label:<36}{statcards('diff', first, second):6.1f}")
    cardset = enlarged(new, times)
    path, count = saved("a.yaml", cardset), 1000 * times
    entry = "- {{card: {}, rating: HR, value: 1, reason: Vote}}\n".format
    for label, cards, errors in (
        ("one entry", [cardset.cards[0]["id"]], 0),
        (f"{count:,} entries for nobody", [f"Nobody Atall{n}" for n in range(count)], count),
    ):
        (folder / "house.yaml").write_text("".join(map(entry, cards)), encoding="utf-8")
        seconds = python("-c", APPLY, path, folder / "house.yaml", errors)
        print(f"  house ratings, {label:<27}{seconds:6.1f}")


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
        f"({sum(each.is_sure for each in false)} called sure), "
        f"{len(diff.unsure) - unsure} needless doubts"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("years", nargs="*", type=int, default=[2023, 2024])
    parser.add_argument("--times", type=int, default=10)
    years, times = vars(parser.parse_args()).values()
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, str(year)) for year in years]
        for year, path in zip(years, paths, strict=True):
            statcards("season", year, "--only", "yaml", "-o", path)
        old, new = load_both(*paths)
        print(f"{len(old.cards):,} cards against {len(new.cards):,}")
        for name in ("text", "json", "csv", "markdown", "html"):
            print(f"  {name:<42}{statcards('diff', *paths, '--format', name):6.1f}")
        for each in sorted({1, times}):
            awkward_cases(old, new, each, Path(folder))
    print("Names, ages and hands:", judge_matching(old, new, set()))
    print("Names alone:", judge_matching(old, new, {"age", "bats", "throws"}))


if __name__ == "__main__":
    main()
