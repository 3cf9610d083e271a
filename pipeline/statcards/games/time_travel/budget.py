"""The best choice of men for places within the budgets, solved exactly with HiGHS."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

LINEUP = ("C", "1B", "2B", "3B", "SS", "LF", "CF", "RF")
BENCH = ("Second C", "Reserve infielder", "Reserve outfielder", "Reserve")
STAFF = {"Starter": 5, "Bullpen": 3}
ROOM: Mapping[str, int] = dict.fromkeys(LINEUP + BENCH, 1) | STAFF


class Man(NamedTuple):
    salary: float
    worth: tuple[tuple[str, float], ...]  # at each place that he could take


@lru_cache(maxsize=64)
def best_within(men: tuple[Man, ...], budget: float) -> tuple[str | None, ...] | None:
    """Each man's place, or None if he is left out. None if no team fits.

    The pitchers keep to the budget, the others do, and so does the line-up with any one pitcher.
    """
    import highspy

    solver: Any = highspy.Highs()  # type: ignore[no-untyped-call]
    solver.silent()
    solver.setOptionValue("mip_rel_gap", 0)
    worth = {(n, place): value for n, man in enumerate(men) for place, value in man.worth}
    chosen = {key: solver.addBinary() for key in worth}
    dearest = solver.addVariable()

    def among(*places: str, paid: bool = False) -> Any:
        keys = (key for key in chosen if key[1] in places)
        return solver.qsum(chosen[key] * (men[key[0]].salary if paid else 1) for key in keys)

    for place, room in ROOM.items():
        solver.addConstr(among(place) <= room)
    for number, man in enumerate(men):
        is_chosen = solver.qsum(chosen[number, place] for place, _ in man.worth)
        solver.addConstr(is_chosen <= 1)
        if man.worth[0][0] in STAFF:
            solver.addConstr(is_chosen * man.salary <= dearest)
    # A small team fills its line-up and its rotation first.
    for places in (LINEUP, LINEUP + BENCH, ("Starter",), tuple(STAFF)):
        able = len({number for number, place in chosen if place in places})
        solver.addConstr(among(*places) == min(able, sum(ROOM[place] for place in places)))
    solver.addConstr(among(*LINEUP, *BENCH, paid=True) <= budget)
    solver.addConstr(among(*STAFF, paid=True) <= budget)
    solver.addConstr(among(*LINEUP, paid=True) + dearest <= budget)
    solver.maximize(solver.qsum(chosen[key] * value for key, value in worth.items()))
    if solver.getModelStatus() != highspy.HighsModelStatus.kOptimal:
        return None
    taken = dict(key for key, value in solver.vals(chosen).items() if value > 0.5)
    return tuple(map(taken.get, range(len(men))))
