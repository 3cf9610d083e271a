"""A first recipe for any tables of players: modest, commented, and ready to build."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, filterfalse
from pathlib import Path, PurePath
from typing import NamedTuple

import jinja2
import polars as pl

from statcards.names import grouped, listed, slug
from statcards.problems import InputError, Problem, Report
from statcards.read.columns import Column
from statcards.read.headings import CLUES
from statcards.read.reading import Wanted
from statcards.read.rows import read_rows
from statcards.read.tables import heading_key
from statcards.read.text import tidy
from statcards.recipe.survey import DIFFERENT_NAMES, KNOWLEDGE, Sample, survey

MOST_RATINGS, MOST_CHARTS, MOST_SHOWN, MOST_LISTED = 6, 2, 4, 150
SMALL_LEAGUE = 40  # up to this many players, all who played get a card
NEAR_ZERO = 3
MOST_POSITIONS = 20  # a column with more lists each player's own mixture
ANY_KIND = "player"
LEAGUES = frozenset({"mlb", "mls", "nba", "ncaa", "nfl", "nhl", "wnba"})  # written in capitals
_TYPES = KNOWLEDGE["types"]
_NO_FIGURE = re.compile(KNOWLEDGE["no_figures"])
_ATTEMPTS = re.compile(r"(.+?)[ _]?(?:A|(?i:att|attempts|attempted|tried|taken))")
_RESERVED = {"and", "or", "not", "by", "id", "true", "false", "blank", "rest", "scale", "group"}
_RESERVED |= {"name", "team", "position", "version", "role", "regress", "rate", "played_enough"}


@dataclass(frozen=True)
class Sport:
    """A kind of player, as starter.toml describes it."""

    name: str
    known_by: Sequence[str]
    columns: Mapping[str, Sequence[str]]
    time: Sequence[str]
    ratings: Mapping[str, Sequence[str]]
    charts: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    but_not: Sequence[str] = ()
    rules_out: Sequence[str] = ()
    defends: bool = False

    def found_in(self, sample: Sample) -> dict[str, str]:
        """Its columns that the table has, with their headings. A heading serves only one."""
        free = {heading_key(heading): heading for heading in reversed(sample.figures)}
        found = {}
        for key, headings in self.columns.items():
            if there := [each for each in map(heading_key, headings) if each in free]:
                found[key] = free.pop(there[0])
        return found


_SPORTS = {name: Sport(name, **entry) for name, entry in KNOWLEDGE["kinds"].items()}


def _sport_of(samples: Sequence[Sample]) -> Sport:
    found = {
        name: {key for each in samples for key in sport.found_in(each)}
        for name, sport in _SPORTS.items()
    }

    def fits(sport: Sport) -> bool:
        return any(found[sport.name] >= set(keys.split()) for keys in sport.known_by)

    fitting = list(filter(fits, _SPORTS.values()))
    ruled_out = {name for sport in fitting for name in sport.rules_out}
    # Of two that know as much, the earlier is the more general.
    return max((s for s in fitting if s.name not in ruled_out), key=lambda s: len(found[s.name]))


class Chart(NamedTuple):
    """`results` are counts, and the last result takes the rest."""

    label: str
    tries: str
    full: str
    results: dict[str, str]
    rest: str


def starter_text(paths: Sequence[Path], report: Report, name: str = "my-game") -> str:
    """`name` is the game's, usually the stem of the recipe's file."""
    samples = survey(paths, report)
    texts = _text_columns(samples)
    rated = [sample for sample in samples if sample.figures]
    by_sport = grouped(rated, lambda sample: _sport_of([sample]).name)
    by_sport.pop(ANY_KIND, None)
    if len(by_sport) > 1:
        kinds = [_Kind(_SPORTS[sport], own, texts) for sport, own in by_sport.items()]
    else:
        kinds = [_Kind(_sport_of(samples), rated, texts)]
    wanted = {kind.name: kind.wanted(len(kinds) > 1) for kind in kinds}
    group = "team" if "team" in texts else None
    # The build says all that reading finds, so only what would stop it is told here.
    frames = read_rows(paths, wanted, Report(), group).frames
    for kind in kinds:
        kind.settle(frames[kind.name])
        if not kind.headings:
            message, remedy = "No column holds figures to rate.", "Add one, such as Goals."
            raise InputError(Problem("no-ratings", message, remedy, samples[0].table.file))
        if not (kind.ratings or kind.charts):
            report.remark(
                "It cannot tell from these headings whether more is better, so the cards show "
                f"{listed(kind.headings[key][0] for key in kind.shown)} as they are."
            )
    jinja = jinja2.Environment(trim_blocks=True)
    jinja.filters |= {"quoted": _quoted, "key": _key}
    template = Path(__file__).with_suffix(".yaml.jinja").read_text(encoding="utf-8")
    return jinja.from_string(template).render(
        files=listed(dict.fromkeys(tidy(sample.table.file) for sample in samples[:5])),
        name=slug(name)[:60] or "my-game",
        title=" ".join(map(_capitalized, re.split("[-_ ]", tidy(name))))[:200],
        texts=texts.values(),
        kinds=kinds,
    )


def _text_columns(samples: Sequence[Sample]) -> dict[str, Column]:
    def column(key: str, headings: Iterable[str | None], optional: bool = False) -> Column:
        return Column(key, [*dict.fromkeys(filter(None, headings))], "text", optional=optional)

    name = column("name", (sample.who.get("name") for sample in samples))
    team = column("team", (sample.team for sample in samples))
    positions = [sample.heading_among([*CLUES["_position"], "Role"]) for sample in samples]
    # Tables of one kind with different players are each a team's.
    named = [each for each in samples if "name" in each.who]
    names = [cell for each in named for cell in each.cells[each.who["name"]]]
    is_one_kind = len({_sport_of([each]).name for each in samples}) == 1
    are_teams = named[1:] and is_one_kind and len(set(names)) >= DIFFERENT_NAMES * len(names)
    texts = {"name": name}
    if team.headings or are_teams or any(sample.has_titles for sample in samples):
        texts["team"] = team
    if any(positions):
        texts["position"] = column("position", positions, optional=not all(positions))
    return texts


class _Kind:
    """One kind of card: its columns by their names in the recipe, and what is made of them."""

    def __init__(
        self, sport: Sport, samples: Sequence[Sample], texts: Mapping[str, Column]
    ) -> None:
        self.name, self._sport, self._texts = sport.name, sport, texts
        self.defends = sport.defends
        table = samples[0].table
        self.table = "" if samples[1:] else table.sheet or PurePath(table.file).stem
        # A column is known by the sport's name for it, or else by its first heading's.
        self.headings: dict[str, list[str]] = {}
        keys: dict[str, str] = {}
        having: dict[str, set[Sample]] = {}
        for sample in samples:
            known = {heading_key(heading): key for key, heading in sport.found_in(sample).items()}
            keys |= known
            for heading in sample.figures:
                if (plain := heading_key(heading)) in known or not _NO_FIGURE.fullmatch(plain):
                    key = keys.setdefault(plain, self._new_key(heading))
                    self.headings[key] = [*dict.fromkeys([*self.headings.get(key, ()), heading])]
                    having.setdefault(key, set()).add(sample)
        rated = {sample for sample in samples if sport.found_in(sample)} or set(samples)
        self._optional = {key for key in having if not having[key] >= rated}
        self._pairs = dict(self._made_and_attempted())
        paired = {key for chart in self._pairs.values() for key in chart.values()}
        self._read = [key for key in self.headings if key in sport.columns or key in paired]
        untimed = [key for key in self.headings if key not in sport.time]
        self.shown = untimed[:MOST_SHOWN] or list(self.headings)
        self._used: dict[str, dict[str, str]] = {}
        self.ratings: dict[str, tuple[str, str]] = {}
        self.charts: list[Chart] = []

    def _new_key(self, heading: str) -> str:
        key = _key(heading.replace("%", " pct").replace("/", " per ").replace("+", " plus"))
        while key in {*self.headings, *self._sport.columns, *_RESERVED}:
            key += "_"
        return key

    def _made_and_attempted(self) -> Iterator[tuple[str, dict[str, str]]]:
        """Only in a sport that has no charts of its own."""
        by_heading = {heading_key(headings[0]): key for key, headings in self.headings.items()}
        for key, (heading, *_) in self.headings.items() if self.name == ANY_KIND else ():
            found = _ATTEMPTS.fullmatch(heading)
            ends = ("m", "made", "won", "scored", "hit", "")
            mades = [heading_key(found[1] + end) for end in ends] if found else []
            if heading_key(heading) in ("attempts", "attempted", "att", "shots"):
                mades, found = ["made", "goals", "hits", "completed"], None
            for made in [by_heading[each] for each in mades if each in by_heading][:1]:
                yield found[1] if found else "Attempt", {"of": key, "Made": made, "Missed": "rest"}

    def wanted(self, has_table: bool) -> Wanted:
        figures = (
            Column(
                key, self.headings[key], _TYPES.get(key, "number"), optional=key in self._optional
            )
            for key in self._read or self.shown
        )
        return Wanted([*self._texts.values(), *figures], self.table if has_table else "")

    def settle(self, frame: pl.DataFrame) -> None:
        """Choose the ratings and charts that these players' figures allow."""
        self._frame, sport = frame, self._sport
        positions = set(frame["position"]) if "position" in frame else set()
        self.but_not = [each for each in sport.but_not if each in positions]
        self.by_position = 0 < len(positions) <= MOST_POSITIONS
        times = filter(self._is_divisor, sport.time)
        self.time = next(filterfalse(self._has_fractions, times), None)
        self.least = self._least()
        formulas = chain(*sport.ratings.values())
        counts = {each.lstrip("-").split()[0] for each in formulas if "/" in each}
        fractional = [self._has_fractions(key) for key in counts if key in self._read]
        self._is_per_game = 2 * sum(fractional) > len(fractional)
        if self.time:
            self._use(self.time)
        for label, choices in sport.ratings.items():
            if len(self.ratings) == MOST_RATINGS:
                break
            if formula := next(filter(None, map(self._formula, choices)), None):
                # "Wins 4" would pass for the statistic.
                key = _key(label)
                self.ratings[f"{key}_rating" if key in self.headings else key] = label, formula
        charts = (self._chart(*each) for each in (*sport.charts.items(), *self._pairs.items()))
        self.charts = list(filter(None, charts))[:MOST_CHARTS]
        self.shown = [] if self.ratings or self.charts else self.shown
        for key in self.shown:
            self._use(key)

    def _has_fractions(self, key: str) -> bool:
        return key not in _TYPES and bool((self._frame[key] % 1 != 0).any())

    def _is_divisor(self, key: str) -> bool:
        figures = self._known(key) if key in self._read else []
        return any(figures) and min(figures) >= 0

    def _known(self, key: str) -> list[float]:
        return self._frame[key].drop_nulls().to_list()

    def _least(self) -> float:
        """About a sixth of the most that anybody played."""
        played = list(filter(None, self._known(self.time))) if self.time else [0]
        sixth = float(f"{max(played) / 6:.1g}") if len(played) > SMALL_LEAGUE else 0
        return max(sixth, min(1, *played))

    def _use(self, key: str, is_count: bool = False, is_rate: bool = False) -> None:
        """Some sites never write a 0. A blank stands for it where counts come down near to it."""
        keys = self._used.setdefault(key, {})
        has_blanks = is_count and self._frame[key].has_nulls()
        if key in _TYPES:
            keys["type"] = _TYPES[key]
        if key in self._optional:
            keys["optional"] = "true"
        elif has_blanks and 0 < min(self._known(key), default=0) <= NEAR_ZERO:
            keys["default"] = "0"
        if self.time and key != self.time and (is_rate or self._is_per_game):
            keys["combine"] = "mean"

    def _formula(self, written: str) -> str | None:
        """From a line of starter.toml, if the table has its columns."""
        sign = "-" if written.startswith("-") else ""
        count, _, divisor = written.lstrip("-").partition(" / ")
        is_rate = not divisor or (divisor == "time" and self._is_per_game)
        terms = [self.time or ""] if is_rate or divisor == "time" else divisor.split(" + ")
        if count not in self._read or not self._frame[count].count():
            return None
        if terms == [""]:
            self._use(count)
            return sign + count
        if not (self._is_divisor(terms[0]) and all(each in self._read for each in terms)):
            return None
        self._use(count, is_count=not is_rate, is_rate=is_rate)
        for key in terms:
            self._use(key, is_count=key != self.time)
        tries = " + ".join(terms)
        if is_rate:
            count = f"{count} * {tries}"
        else:
            count, tries = self._in_all(count), self._in_all(tries)
        return f"rate({sign}{count}, {tries}, {_full(terms[0])})"

    def _in_all(self, figure: str) -> str:
        """Figures per game are multiplied up, to tell how large a sample is."""
        if not (self._is_per_game and self.time):
            return figure
        return f"({figure}) * {self.time}" if " " in figure else f"{figure} * {self.time}"

    def _chart(self, label: str, written: Mapping[str, str]) -> Chart | None:
        """Less the results that the table lacks, if every player's shares are sound."""
        terms = {
            result: [key for key in keys if key in self._read]
            for result, text in written.items()
            if (keys := text.split(" - "))[0] in self._read
        }
        if "of" not in terms or 2 * len(terms) < len(written) or len(terms) < 2:
            return None
        frame = self._frame.drop_nulls(written["of"]).fill_null(0)
        tries, *counts = (frame[a] - sum(frame[b] for b in less) for a, *less in terms.values())
        is_sound = all((each >= 0).all() for each in counts) and (tries - sum(counts) > -1e-9).all()
        if not (is_sound and tries.sum() > 0):
            return None
        for key in (key for keys in terms.values() for key in keys):
            self._use(key, is_count=key != self.time)
        results = {result: self._in_all(" - ".join(keys)) for result, keys in terms.items()}
        return Chart(label, results.pop("of"), _full(written["of"]), results, [*written][-1])

    def column_lines(self) -> Iterator[str]:
        """Those that are used, and then the others as comments."""
        unused = [key for key in self.headings if key not in self._used][:MOST_LISTED]
        for key in (*(key for key in self.headings if key in self._used), *unused):
            keys = self._used.get(key, {"optional": "true"} if key in self._optional else {})
            more = "".join(f", {name}: {value}" for name, value in keys.items())
            line = f"{key}: {{headings: [{', '.join(map(_quoted, self.headings[key]))}]{more}}}"
            yield f"# {line}" if key in unused else line

    @property
    def spare(self) -> str | None:
        """A column to show how another is rated."""
        return next((key for key in reversed(self.headings) if key not in self._used), None)


def _full(divisor: str) -> str:
    return str(KNOWLEDGE["full"].get(divisor, "regress"))


def _key(text: str) -> str:
    key = re.sub(r"\W", "", slug(text).replace("-", "_"))[:40]
    return key if key[:1].isalpha() else f"n{key}"


def _capitalized(word: str) -> str:
    return word.upper() if word.lower() in LEAGUES else word[:1].upper() + word[1:]


def _quoted(text: str) -> str:
    is_plain = re.fullmatch(r"[^\W\d][\w -]*\w|[A-Z]", text)
    is_a_word = text.lower() in ("null", "true", "false")
    return text if is_plain and not is_a_word else json.dumps(text, ensure_ascii=False)
