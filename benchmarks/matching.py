"""How well `statcards diff` matches cards that have only names.

    python benchmarks/matching.py [OLD_YEAR NEW_YEAR]

The new season's ids are replaced by names, and the pairs that are found are set against those that
Lahman's ids give.
"""

import sys
from collections import Counter
from dataclasses import replace

import statcards
from statcards.cardset.model import Card, CardSet
from statcards.jobs.diff import diff_sets
from statcards.names import slug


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


if __name__ == "__main__":
    old, new = map(statcards.build_season, sys.argv[1:] or (2023, 2024))
    print(f"{len(old.cards):,} cards against {len(new.cards):,}")
    print("Names, ages and hands:", judge_matching(old, new, set()))
    print("Names alone:", judge_matching(old, new, {"age", "bats", "throws"}))
