"""Sharing out a grid's rolls among its results.

Each result looks for room from a home of its own, and splits a roll with the result that fills the
gaps. So a small change in a record moves a few numbers, and not every roll after the first.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import permutations, product
from math import ceil

from statcards.names import grouped
from statcards.recipe.charts.faces import Chart

MOST_REPAIRS = 30
# Each result's faces of the splitting die, lowest first. A whole roll has one result, with all.
Parts = dict[str, int]
# How much it helps; and each cell that it touches, with the giver, the taker and the faces.
_Change = tuple[float, list[tuple[int, str, str, int]]]


@lru_cache(maxsize=16384)
def _nearest_choice(sizes: tuple[int, ...], wanted: float) -> list[int]:
    """The places of some sizes. Of the choices whose sums come nearest, that with the earliest."""
    sums = [1]  # for the last n sizes, a bit for each sum that they can make
    for size in reversed(sizes):
        sums.append(sums[-1] | sums[-1] << size)
    below = (sums[-1] & (2 << int(wanted)) - 1).bit_length() - 1
    above = (n for n in range(ceil(wanted), ceil(2 * wanted - below)) if sums[-1] >> n & 1)
    left, taken = next(above, below), []
    for place, (size, later) in enumerate(zip(sizes, reversed(sums[:-1]), strict=True)):
        if left >= size and later >> (left - size) & 1:
            left -= size
            taken.append(place)
    return taken


class GridDealer:
    """Amounts are in the smallest part that there is: one way of a roll, on one split face."""

    def __init__(self, grid: Chart) -> None:
        results, rest = grid.results, next(iter(grid.rests), None)
        self._faces, self._listed = grid.faces, list(results)
        self._main_of = {name: each.counts_as for name, each in results.items() if each.counts_as}
        results = {name: each for name, each in results.items() if not each.counts_as}
        self._names, rest = list(results), self._main_of.get(rest or "", rest)
        self._fixed = {name for name, each in results.items() if each.fixed}
        self._ways = [cell.ways for cell in grid.cells]
        self._whole = {n for n, each in results.items() if not (grid.entry.split and each.split)}
        plain = [name for name, each in results.items() if each.better in (None, "neither")]
        fillers = [*self._names, *plain, *filter(None, [rest])]
        self._filler = next((n for n in reversed(fillers) if n not in self._whole), fillers[-1])
        # Those that need whole rolls choose first, then the fixed, and then the good or bad.
        others = (name for name in results if name != self._filler)
        self._order = sorted(
            others, key=lambda n: (n not in self._whole, n not in self._fixed, n in plain)
        )
        has_good = any(each.better == "higher" for each in results.values())
        from_last = {
            name: each.better == "lower" or (has_good and name in plain)
            for name, each in results.items()
        }
        self._homes = {}
        for name in self._order:
            alike = [each for each in self._order if from_last[each] == from_last[name]]
            self._homes[name] = self._search_order(grid, name, alike, from_last[name])

    def _search_order(self, grid: Chart, name: str, alike: list[str], from_last: bool) -> list[int]:
        """Column by column. Whole rolls are taken largest first, to leave the small for others."""
        height = len(grid.dice.rolls)
        home = alike.index(name) * height // len(alike)
        rows = [*range(home, height), *range(home)]
        if name in self._whole:
            rows.sort(key=lambda row: -self._ways[row])
        tops = range(0, len(self._ways), height)
        return [top + row for top in (reversed(tops) if from_last else tops) for row in rows]

    def deal(self, chances: Sequence[float], first: str = "") -> list[Parts]:
        """For each of the grid's cells. A variety that is named `first` has its pick of rolls."""
        total = sum(self._ways) * self._faces
        wanted = {name: round(p * total, 6) for name, p in zip(self._listed, chances, strict=True)}
        in_turn = sorted(self._main_of, key=lambda name: name != first)
        varieties = {name: wanted.pop(name) for name in in_turn}
        for name, amount in varieties.items():
            wanted[self._main_of[name]] += amount
        cells: list[Parts] = [{} for _ in self._ways]
        for name in (each for each in self._order if wanted[each]):
            free = [at for at in self._homes[name] if not cells[at]]
            if name in self._whole:
                for at in self._nearest_sum(free, wanted[name] / self._faces):
                    cells[at][name] = self._faces
            else:
                self._take_and_split(cells, free, name, wanted)
        # What can never happen must get no roll, even if it was to fill the gaps.
        filler = self._filler
        if not wanted[filler]:
            filler = max(wanted, key=lambda n: (wanted[n] > 0, n not in self._whole, wanted[n]))
        for parts in cells:
            if left := self._faces - sum(parts.values()):
                parts[filler] = parts.get(filler, 0) + left
        self._repair(cells, wanted)
        undivided = grouped(
            (at for at, own in enumerate(cells) if len(own) == 1), lambda at: min(cells[at])
        )
        for name, amount in varieties.items():
            own = undivided.get(self._main_of[name], [])
            for at in self._nearest_sum(own, amount / self._faces):
                cells[at] = {name: self._faces}
                own.remove(at)
        return [
            parts
            if len(parts) == 1
            else {name: parts[name] for name in self._names if name in parts}
            for parts in cells
        ]

    def _nearest_sum(self, free: Sequence[int], ways: float) -> list[int]:
        sizes = tuple([self._ways[at] for at in free])
        return [free[place] for place in _nearest_choice(sizes, ceil(2 * ways) / 2)]

    def _take_and_split(
        self, cells: list[Parts], free: Sequence[int], name: str, wanted: Mapping[str, float]
    ) -> None:
        left = wanted[name]
        gaps = {
            at: self._ways[at] * (self._faces - sum(parts.values()))
            for at, parts in enumerate(cells)
            if len(parts) == 1
        }
        # The filler may be too small for all the gaps that splits have left.
        excess = sum(gaps.values()) - wanted[self._filler]
        for at in (at for at in self._homes[name] if gaps.get(at)):
            if excess > 0 and gaps[at] <= left:
                cells[at][name] = gaps[at] // self._ways[at]
                left, excess = left - gaps[at], excess - gaps[at]
        for at in free:
            faces = min(int(max(left, 0) / self._ways[at] + 0.5), self._faces)
            if faces:
                cells[at][name] = faces
                left -= faces * self._ways[at]
            if faces < self._faces and (faces or left < 0.5):
                break

    def _repair(self, cells: list[Parts], wanted: Mapping[str, float]) -> None:
        """While some result is more than one way off, make the change that helps most."""
        errors = {name: -each for name, each in wanted.items()}
        for parts, ways in zip(cells, self._ways, strict=True):
            for name, faces in parts.items():
                errors[name] += ways * faces
        for _ in range(MOST_REPAIRS):
            if max(map(abs, errors.values())) <= self._faces:
                return
            gain, moves = max(self._changes(cells, errors, wanted), default=(0, []))
            if gain < 1e-6:
                return
            for at, giver, taker, faces in moves:
                cells[at][taker] = cells[at].get(taker, 0) + faces
                cells[at][giver] -= faces
                if not cells[at][giver]:
                    del cells[at][giver]
                errors[giver] -= faces * self._ways[at]
                errors[taker] += faces * self._ways[at]

    def _changes(
        self, cells: Sequence[Parts], errors: Mapping[str, float], wanted: Mapping[str, float]
    ) -> Iterator[_Change]:
        """Give a roll or a part of one to a result that is short, or swap two whole rolls."""

        def gain(giver: str, taker: str, amount: int) -> float:
            return amount * (errors[giver] - errors[taker] - amount)

        short = [name for name in self._names if errors[name] < 0 and wanted[name]]
        settled = {name for name in self._fixed if not errors[name]}
        loose = [(at, parts) for at, parts in enumerate(cells) if settled.isdisjoint(parts)]
        for at, parts in loose:
            ways = self._ways[at]
            for (giver, has), taker in product(parts.items(), short):
                can_split = not self._whole & {giver, taker} and len({*parts, taker}) == 2
                best = round((errors[giver] - errors[taker]) / 2 / ways)
                faces = min(max(best, 1), has) if can_split else has
                if taker != giver and (taker not in self._whole or faces == self._faces):
                    yield gain(giver, taker, faces * ways), [(at, giver, taker, faces)]
        whole = {(min(own), self._ways[at]): at for at, own in loose if len(own) == 1}
        for ((a, more), first), ((b, less), second) in permutations(whole.items(), 2):
            if more > less and a != b:
                moves = [(first, a, b, self._faces), (second, b, a, self._faces)]
                yield gain(a, b, (more - less) * self._faces), moves
