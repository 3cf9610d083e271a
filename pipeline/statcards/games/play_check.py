"""Judging cards by their real records: each side of a play, or a kind that has a `check`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from statcards.cardset.game import Step
from statcards.games.comparison import MOST_NAMED, Comparison, Tested
from statcards.games.options import Tolerances
from statcards.names import counted, grouped, some
from statcards.play.model import for_line
from statcards.play.records import Record, SideRecords, Total
from statcards.problems import setting
from statcards.recipe.sections import label_of
from statcards.reports.findings import Dot

FEWEST_LISTED, MOST_LISTED = 10, 25
ROUNDING_ALLOWANCE = 3  # whole faces alone can move a small total by this many, which is no fault


class SideJudge:
    def __init__(self, found: SideRecords, tolerances: Tolerances) -> None:
        self._found, self._tolerances = found, tolerances
        self._play, self._side = found.play, found.play.sides[found.at].name
        if name := _words(self._play.name):
            self._title, self._counted = f"{label_of(self._side)} in {name}", "plays"
            self._how = f"Played as the {self._side} in {name}"
            self._unit = f"For each {self._play.entry.per:,g} plays"
        else:
            self._title, self._counted = f"Regular {self._side}s", _words(found.play.sides[0].times)
            self._how = "Compared with the real figures"
            self._unit = f"Averages {self._play.entry.about}".strip()
        self._records = sorted(found.records, key=lambda each: (-each.miss, each.card["id"]))
        self._busiest = max(
            (each.times for each in self._records if not _is_house(each)), default=0
        )
        self._sample = tolerances.sample_for(self._busiest)
        self._regulars = [each for each in self._records if self._is_judged(each)]
        lines = dict.fromkeys(line for each in self._regulars for line in each.real)
        allowed = {line: for_line(self._play.entry.within, line, self._side) for line in lines}
        self._limits = {k: n * tolerances.tolerance for k, n in allowed.items() if n is not None}
        self._lines = list(lines)

    def _is_judged(self, record: Record) -> bool:
        return not _is_house(record) and (record.is_edited or record.times >= self._sample)

    def _has_failed(self, record: Record) -> bool:
        if self._play.entry.judge == "typical" or not self._is_judged(record):
            return False
        limits = ((line, most) for line, most in self._limits.items() if line in record.real)
        return any(round(abs(record.expected[k] - record.real[k]), 2) > most for k, most in limits)

    def _is_near(self, total: Total) -> bool:
        limit = for_line(self._play.entry.totals_within, total.line)
        if limit is None or abs(total.card - total.real) <= ROUNDING_ALLOWANCE:
            return True
        return abs(_percent(total.card, total.real)) <= limit * self._tolerances.percent

    def add_to(self, tested: Tested) -> None:
        tested.sentences.append(self._who())
        tested.players += map(self._player_as_json, self._records)
        tested.totals += map(self._total_as_json, self._found.totals)
        if self._regulars:
            tested.against_real.append(self._comparison())
        if off := [each for each in self._found.totals if not self._is_near(each)]:
            named = (f"{_name(each)} {_percent(each.card, each.real):+.1f}%" for each in off)
            tested.failures.append(f"{self._title}, totals: {some(list(named), 3)}.")
        if failed := sum(map(self._has_failed, self._regulars)):
            limit = f"{min(self._limits.values()):g} in {self._play.entry.per:,g} plays"
            tested.failures.append(f"{self._title}: {counted(failed, 'card')} off by over {limit}.")
        if self._found.totals:
            tested.details.append(self._totals())
        if self._regulars and self._regulars[0].miss:
            most = min(max(failed, FEWEST_LISTED), MOST_LISTED)
            tested.details.append(self._listing("the largest misses", self._regulars[:most]))
        if house := list(filter(_is_house, self._records)):
            title = "cards with house ratings, which are not judged or counted"
            tested.details.append(self._listing(title, house))

    def _who(self) -> str:
        said = (
            f"{self._how}: {len(self._regulars):,} of {counted(len(self._records), 'card')}, "
            f"those with {self._sample:,} or more {self._counted} and no house rating."
        )
        if self._busiest and not self._regulars:
            fewer = setting("sample", max(int(self._busiest // 2), 1))
            said += f" The most here is {self._busiest:,.0f}: try {fewer}."
        return said

    def _comparison(self) -> Comparison:
        play, worst_last = self._play, self._regulars[::-1]  # so that no dot hides them
        dots = {
            line: [
                Dot(each.card["name"], self._side, each.real[line], each.expected[line])
                for each in worst_last
                if line in each.real
            ]
            for line in self._lines
        }
        by_line = grouped(self._found.totals, lambda total: total.line)
        about = {
            "play": play.name,
            "side": self._side,
            "role": play.sides[self._found.at].kind.role,
            "sample": self._sample,
            "cards": len(self._regulars),
            "totals": {line: _added_up(own) for line, own in by_line.items()},
            "out_of_reach": [r.card["name"] for r in self._found.records if r.is_out_of_reach],
        }
        labels, is_typical = {line: label_of(line) for line in dots}, play.entry.judge == "typical"
        heads = "real", "expected"
        found = Comparison(
            self._title, (), heads, labels, dots, about, self._limits, is_typical, play.name
        )
        notes = [f"{self._unit}, over {counted(len(worst_last), 'card')}."]
        return replace(found, notes=(*notes, *self._found.notes, *self._causes(found)))

    def _causes(self, found: Comparison) -> Iterator[str]:
        is_fitted = self._play.fitted[self._found.at]
        if beyond := [each for each in self._regulars if each.is_out_of_reach]:
            share = sum(map(_squared, beyond)) / (sum(map(_squared, self._regulars)) or 1)
            rest = ", and coarse dice the rest" if is_fitted else ""
            yield (
                f"Records that no card can give cause {share:.0%} of the squared misses{rest}. "
                "Even with the card at its limit, the other rolls give too much or too little:"
            )
            yield f"{some([_worst_line(each) for each in beyond], MOST_NAMED)}."
        elif is_fitted:
            yield "The misses come from the dice being coarse. Finer dice would make them smaller."
        elif self._play.rolls and any(found.failures()):
            remedy = f"Give a chart or a rating `fit: {self._play.name}`."
            yield f"Nothing on this side is fitted. {remedy}"

    def _totals(self) -> Step:
        rows = []
        for total in sorted(self._found.totals, key=lambda total: total.league):
            counts = (f"{each:,.0f}" for each in (total.recorded, total.real, total.card))
            off, verdict = _percent(total.card, total.real), _verdict(self._is_near(total))
            rows.append((_name(total), *counts, f"{off:+z.1f}%", verdict))
        table = [("", "recorded", "real", "the cards", "off by", ""), *rows]
        if all(row[1] == row[2] for row in rows):
            return Step(f"{self._title}: totals", table=tuple(row[:1] + row[2:] for row in table))
        note = '"Real" is the record, scaled until the two sides agree.'
        return Step(f"{self._title}: totals", (note,), tuple(table))

    def _listing(self, title: str, records: Sequence[Record]) -> Step:
        rows = [("", self._counted, "worst line", "real", "card", "off by", "")]
        for each in records:
            real, card = each.real[each.worst_line], each.expected[each.worst_line]
            line = _words(f"{each.worst_line} {each.column}".strip())
            marks = _verdict(not self._has_failed(each)), "edited" if each.is_edited else ""
            figures = f"{real:.1f}", f"{card:.1f}", f"{card - real:+z.1f}"
            said = ", ".join(filter(None, marks))
            rows.append((each.card["name"], f"{each.times:,.0f}", line, *figures, said))
        return Step(f"{self._title}: {title}", table=tuple(rows))

    def _player_as_json(self, record: Record) -> dict[str, object]:
        return {
            **{key: record.card.get(key) for key in ("id", "name", "team")},
            "play": self._play.name,
            "role": self._side,
            "n": round(record.times),
            "real": _rounded(record.real),
            "card": _rounded(record.expected),
            "worst_line": record.worst_line,
            "miss": record.miss,
            "judged": self._is_judged(record),
            "passed": not self._has_failed(record),
            "overridden": _is_house(record),
            "edited": record.is_edited,
            "beyond_the_dice": record.is_out_of_reach,
            "column": record.column,
        }

    def _total_as_json(self, total: Total) -> dict[str, object]:
        return {
            "play": self._play.name,
            "league": total.league,
            "role": self._side,
            "line": total.line,
            **{key: round(getattr(total, key), 1) for key in ("recorded", "real", "card")},
            "percent": round(_percent(total.card, total.real), 2),
            "passed": self._is_near(total),
        }


def _is_house(record: Record) -> bool:
    return bool(record.card.get("overrides"))


def _words(name: str) -> str:
    return name.replace("_", " ")


def _name(total: Total) -> str:
    return _words(f"{total.league} {total.line}".strip())


def _verdict(has_passed: bool) -> str:
    return "" if has_passed else "too far"


def _rounded(rates: Mapping[str, float]) -> dict[str, float]:
    return {line: round(rate, 2) for line, rate in rates.items()}


def _percent(given: float, wanted: float) -> float:
    return 100 * (given - wanted) / max(abs(wanted), 1)


def _added_up(totals: Sequence[Total]) -> dict[str, float]:
    real, given = sum(each.real for each in totals), sum(each.card for each in totals)
    return {"real": round(real, 1), "expected": round(given, 1)}


def _squared(record: Record) -> float:
    return sum((record.expected[line] - real) ** 2 for line, real in record.real.items())


def _worst_line(record: Record) -> str:
    line = record.worst_line
    figures = f"{record.expected[line]:.1f} for {record.real[line]:.1f}"
    return f"{record.card['name']} ({_words(line)} {figures})"
