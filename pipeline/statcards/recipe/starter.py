"""A first recipe for any table: commented, and ready to build."""

from __future__ import annotations

import json
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
import polars as pl

from statcards.names import slug
from statcards.problems import InputError, Problem, Report
from statcards.read.tables import heading_key
from statcards.read.text import tidy
from statcards.recipe.survey import Survey, survey

MOST_RATINGS, MOST_CHARTS = 6, 2
FEWEST_FOR_A_SPORT = 3
SMALL_LEAGUE = 40  # up to this many players, all who played get a card
_NO_SKILL = re.compile(r"rk|rank|#|no|num(ber)?|shirt|jersey|.*id|(player)?age|born|year|season|gs")
_FEWER_IS_BETTER = re.compile(
    r"error|fault|foul|turnover|against|allowed|conceded|los[st]|penalt|cards|miss|fumble|drop"
    r"|\b(time|finish|era|gaa?|tov|pf|dnfs?|putts|strokes|handicap|economy|own goals)\b",
    re.IGNORECASE,
)
_ATTEMPTS = re.compile(r"(.+?)[ _]?(?:A|(?i:att|attempts|attempted|tried|taken))")
_RESERVED = {"and", "or", "not", "id", "true", "false", "blank", "rest", "scale", "group"}
LEAGUES = frozenset({"mlb", "mls", "nba", "ncaa", "nfl", "nhl", "wnba"})  # written in capitals


class Rating(NamedTuple):
    key: str
    label: str
    column: str
    sign: int
    per: str | None  # the column of playing time that it is divided by

    @property
    def formula(self) -> str:
        return "-" * (self.sign < 0) + self.column + f" / {self.per}" * bool(self.per)

    def of(self, row: Mapping[str, float]) -> float:
        return self.sign * row[self.column] / (row[self.per] if self.per else 1)


def starter_text(paths: Sequence[Path], report: Report, name: str = "my-game") -> str:
    """`name` is the game's, usually the stem of the recipe's file."""
    return _Starter(survey(paths, report), paths[0].name).text(tidy(name))


class _Starter:
    def __init__(self, table: Survey, file: str) -> None:
        self.table, self.file = table, tidy(file)
        sports = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
        general = sports.pop("any")
        sport = max(sports.values(), key=self._fit)
        sport = sport if self._fit(sport)[1] >= FEWEST_FOR_A_SPORT else general
        # Each column of figures, by its name in the recipe.
        self.headings = self._known(sport)
        spare = [h for h in table.figures.columns if h not in self.headings.values()]
        others = [self._add(heading) for heading in spare]
        self.frame = table.figures.select(pl.col(h).alias(key) for key, h in self.headings.items())
        timed = (key for key in sport["time"] if key in self.headings)
        self.time = next((key for key in timed if (self.frame[key] > 0).any()), None)
        self.least = self._least()
        self.kept = self.frame.with_columns(name=pl.Series(table.names))
        self.kept = self.kept.filter(pl.col(self.time) >= self.least) if self.time else self.kept
        self.ratings = self._ratings(sport, others)
        charts = [*sport["charts"].items(), *self._made_and_attempted(others)]
        usable = ((label, c) for label, chart in charts if (c := self._usable(chart)))
        self.charts = dict(
            list(usable)[: len(sport["charts"]) if sport is not general else MOST_CHARTS]
        )
        if not self.ratings:
            message, remedy = "No column holds figures to rate.", "Add one, such as Goals."
            raise InputError(Problem("no-ratings", message, remedy, file=file))

    def _known(self, sport: Mapping[str, Any]) -> dict[str, str]:
        there = {heading_key(heading): heading for heading in self.table.figures.columns}
        found = {
            key: [there[each] for each in map(heading_key, headings) if each in there]
            for key, headings in sport["columns"].items()
        }
        return {key: headings[0] for key, headings in found.items() if headings}

    def _fit(self, sport: Mapping[str, Any]) -> tuple[bool, int]:
        """Playing time counts first: it tells pitchers' hits from batters'."""
        known = self._known(sport)
        rated = sum(any(c.lstrip("-") in known for c in each) for each in sport["ratings"].values())
        return rated >= FEWEST_FOR_A_SPORT and any(key in known for key in sport["time"]), rated

    def _add(self, heading: str) -> str:
        key = _key(heading.replace("%", " pct").replace("/", " per ").replace("+", " plus"))
        while key in {*self.headings, *self.table.texts, *_RESERVED}:
            key += "_"
        self.headings[key] = heading
        return key

    def _least(self) -> float:
        """About a sixth of the most that anybody played."""
        if self.time is None:
            return 0
        played = self.frame[self.time].filter(self.frame[self.time] > 0).to_list()
        if len(played) <= SMALL_LEAGUE:
            return float(min(1, *played))
        return max(float(f"{max(played) / 6:.1g}"), float(min(1, *played)))

    def _ratings(self, sport: Mapping[str, Any], others: Sequence[str]) -> list[Rating]:
        chosen = {}
        for label, keys in sport["ratings"].items():
            if key := next((key for key in keys if key.lstrip("-") in self.headings), None):
                chosen[key.lstrip("-")] = label, -1 if key[0] == "-" else 1
        known = set(chosen)
        attempts = {chart["of"] for _, chart in self._made_and_attempted(others)}
        # A known sport's ratings are enough, but for headings that are typed out in words.
        for key in others:
            heading = self.headings[key]
            is_plain = len(known) < FEWEST_FOR_A_SPORT or re.fullmatch("[A-Z][a-z ]{4,}", heading)
            if is_plain and key not in attempts and not _NO_SKILL.fullmatch(heading_key(heading)):
                label = heading.replace("_", " ")
                sign = -1 if _FEWER_IS_BETTER.search(label) else 1
                chosen[key] = label[0].upper() + label[1:], sign
        varied = [key for key in chosen if self.kept[key].n_unique() > 1] or list(chosen)
        return [self._rating(key, *chosen[key], key in known) for key in varied[:MOST_RATINGS]]

    def _rating(self, column: str, label: str, sign: int, is_known: bool) -> Rating:
        key = _key(label)
        # "Goals 4" would pass for the statistic.
        if heading_key(label) == heading_key(self.headings[column]) or key in self.headings:
            key, label = f"{column}_rating", f"{label} rating"
        per = self.time if self._grows_with_time(column, is_known) else None
        return Rating(key, label, column, sign, per)

    def _grows_with_time(self, key: str, is_known: bool) -> bool:
        """A count, as against an average or a mark out of ten."""
        if self.time is None or not (self.frame[key] == self.frame[key].floor()).all():
            return False
        return is_known or 0.5 < (self.frame.select(pl.corr(key, self.time)).item() or 0) <= 1.01

    def _made_and_attempted(self, keys: Sequence[str]) -> Iterator[tuple[str, dict[str, str]]]:
        by_heading = {heading_key(self.headings[key]): key for key in keys}
        for key in keys:
            if found := _ATTEMPTS.fullmatch(self.headings[key]):
                ends = ("m", "made", "won", "scored", "hit", "")
                for made in filter(None, (by_heading.get(heading_key(found[1] + e)) for e in ends)):
                    yield found[1], {"of": key, "Made": made, "Missed": "rest"}
        made_keys = (by_heading.get(each) for each in ("made", "goals", "hits", "completed"))
        for tries in filter(None, map(by_heading.get, ("attempts", "attempted", "att", "shots"))):
            for made in filter(None, made_keys):
                yield "Attempt", {"of": tries, self.headings[made]: made, "Miss": "rest"}

    def _usable(self, chart: Mapping[str, str]) -> dict[str, str] | None:
        """The chart, less results that the table lacks, if every player's shares are sound."""
        terms = {label: text.split(" - ") for label, text in chart.items() if text != "rest"}
        terms = {
            label: [key for key in keys if key in self.headings]
            for label, keys in terms.items()
            if keys[0] in self.headings
        }
        if "of" not in terms or 2 * len(terms) < len(chart):
            return None
        frame = self.frame.fill_null(0)
        tries, *counts = (frame[a] - sum(frame[b] for b in less) for a, *less in terms.values())
        is_sound = all((each >= 0).all() for each in counts) and (tries - sum(counts) > -1e-9).all()
        results = {label: " - ".join(keys) for label, keys in terms.items()}
        return results | {list(chart)[-1]: "rest"} if is_sound and tries.sum() > 0 else None

    def text(self, name: str) -> str:
        counts = (count for chart in self.charts.values() for count in chart.values())
        charted = {key for count in counts for key in count.split(" - ")}
        wanted = {self.time, *(rating.column for rating in self.ratings), *charted}
        used = [key for key in self.headings if key in wanted]
        pair = self.kept.drop_nulls(used).unique("name", keep="first", maintain_order=True).head(2)
        jinja = jinja2.Environment(trim_blocks=True)
        jinja.filters |= {"quoted": _quoted, "key": _key}
        template = Path(__file__).with_suffix(".yaml.jinja").read_text(encoding="utf-8")
        return jinja.from_string(template).render(
            vars(self),
            name=slug(name)[:60] or "my-game",
            title=" ".join(map(_capitalized, re.split("[-_ ]", name)))[:200],
            used=used,
            charted=charted,
            pair=pair.to_dicts(),
        )


def _key(text: str) -> str:
    key = slug(text).replace("-", "_")[:40]
    return key if key[:1].isalpha() else f"n{key}"


def _capitalized(word: str) -> str:
    return word.upper() if word.lower() in LEAGUES else word[:1].upper() + word[1:]


def _quoted(text: str) -> str:
    is_plain = re.fullmatch(r"[^\W\d][\w -]*\w|[A-Z]", text)
    is_a_word = text.lower() in ("null", "true", "false")
    return text if is_plain and not is_a_word else json.dumps(text, ensure_ascii=False)
