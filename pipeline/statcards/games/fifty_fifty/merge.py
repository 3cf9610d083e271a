"""Cards of several seasons, moved into one league and rated against it.

A player keeps his ratio to his own league on each line: p' = p x common rate / his league's rate.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from statcards.cardset.frames import column_of
from statcards.cardset.model import Card, CardSet
from statcards.cardset.overrides import reapply_overrides
from statcards.games import game_of
from statcards.games.fifty_fifty.card import FLAGGED, LABELS, OPPOSITE, RATED, WORTH, can_be_worked
from statcards.games.fifty_fifty.choices import Numbers, conflict, main_choices, numbers_of
from statcards.games.fifty_fifty.common_league import (
    CommonLeague,
    Origin,
    built_in_origin,
    origin_of,
    usual_hands,
)
from statcards.games.fifty_fifty.neutral import neutral_league
from statcards.games.fifty_fifty.play.charts import charts_for, saved_charts
from statcards.games.fifty_fifty.play.context import mean_charts, suggest_again
from statcards.games.fifty_fifty.play.lineups import person
from statcards.games.fifty_fifty.play.rates import LeagueGroup, league_groups
from statcards.games.fifty_fifty.schedule import Array, ratio
from statcards.games.fifty_fifty.small_samples import filling, groups_of
from statcards.games.fifty_fifty.worked import PLACES, Worked, frame_of
from statcards.games.loading import with_values
from statcards.games.options import MergeOptions
from statcards.games.recipe_game import RecipeGame
from statcards.names import grouped, listed
from statcards.problems import InputError, Problem, Report, setting
from statcards.sports.baseball import builtin
from statcards.sports.baseball.card import positions_of
from statcards.sports.baseball.career import FINEST
from statcards.sports.baseball.model import ROLES, Role
from statcards.sports.baseball.players import deal

SOLVED_AS = {"method": "exact", "hits": "split", "opposition": "league", "opposition_ibb": "remove"}
FIXED = (*SOLVED_AS, "ibb", "ibb_share", "platoon", "parks")
PER = 600
FITTING_STEPS = 20
# What was said of the old lines does not hold for the new.
_OLD_NOTE = re.compile(
    "A sample of|No plate appearances to|His lines came|His hand is|Rated against"
)


def rate_together(
    merged: CardSet, parts: Sequence[CardSet], asked: MergeOptions, report: Report
) -> None:
    """`merged` holds the very cards of `parts`, and is changed in place."""
    for part in parts:
        _require_workable(part, parts[0])
    for built_with, alike in grouped(parts, game_of).items():
        _warn_of_edits([card for part in alike for card in part.cards], built_with, merged, report)
    game = _game_for(merged, parts, asked.regress)
    numbers, merged.recipe = numbers_of(game), game.recipe.file.stored()
    others = {name: value for name, value in merged.settings.items() if name not in numbers}
    merged.settings = main_choices(numbers) | others
    _report_mixtures(parts, numbers, report)
    origins = [origin_of(part, game) for part in parts]
    for part, origin in zip(parts, origins, strict=True):
        if game_of(part).parameters["regress"] != numbers["regress"]:
            _fill_again(part.cards, origin, game)
    hosts, name = origins, "the mean of the merged sets' leagues"
    if asked.against:
        builtin.require_year(asked.against)
        hosts = [built_in_origin([{"year": asked.against, "n": 1}], game)]
        name = f"the major leagues of {asked.against}"
    report.remark(f"Every card is rated again, by the exact method, against {name}.")
    league = CommonLeague(hosts, numbers)
    own = np.hstack([each.own for each in origins])
    for role in ROLES:
        if rows := [row for row, card in enumerate(merged.cards) if card["role"] == role]:
            _move([merged.cards[row] for row in rows], role, own[:, rows], league, game)
    for card, ratings in zip(merged.cards, game.rework(merged.cards, merged), strict=True):
        card["ratings"] = reapply_overrides(card, ratings or {}, game)

    charts = [charts_for(saved_charts(p.context), column_of(p.cards, "league")) for p in parts]
    groups = [LeagueGroup((), each["rates"], number) for number, each in enumerate(charts)]
    if asked.against:
        season = deal(builtin.season(asked.against), FINEST).season
        groups = league_groups(season, numbers)[:1]
    common = mean_charts(merged.cards, groups, {group.year: 1 for group in groups}, numbers)
    context = {k: v for k, v in merged.context.items() if k not in ("league_cards", "unsettled")}
    merged.context, context["charts"] = context, [common | {"innings": charts[0]["innings"]}]
    suggest_again(merged, keeps_its_rule="dh")
    rates = league.rates.ravel()
    context["common_league"] = dict(zip(RATED, rates.round(PLACES).tolist(), strict=True))
    context["opposition"] = {f"{r}s": f"the {OPPOSITE[r]}s of {name}" for r in ROLES}
    if numbers["parks"] == "neutral":
        shares = [card["basis"].get("infield_share", 0) for card in merged.cards]
        context["neutral_league"] = neutral_league(np.append(rates, np.mean(shares)))


def _require_workable(part: CardSet, first: CardSet) -> None:
    def refuse(why: str, remedy: str) -> None:
        raise InputError(Problem("cannot-merge", f'"{part.title}" {why}.', remedy))

    has_rates = any("rates" in charts for charts in saved_charts(part.context))
    if not has_rates or not all(map(can_be_worked, part.cards)):
        why = "lacks figures that a merge needs to rate its cards again, such as their `basis`"
        refuse(why, "Build it again.")
    rules = {(s.settings.get("innings"), s.settings.get("ibb") == "keep") for s in (part, first)}
    if len(rules) > 1:
        why = f'and "{first.title}" differ in their innings or in keeping intentional walks'
        refuse(why, f"Build both with the same {setting('innings')} and {setting('ibb')}.")


def _warn_of_edits(cards: list[Card], game: RecipeGame, merged: CardSet, report: Report) -> None:
    for card, ratings in zip(cards, game.rework(cards, merged), strict=True):
        if reapply_overrides(card, ratings or {}, game) != card["ratings"]:
            message = (
                "Its ratings were edited by hand, and a merge works them out again without the "
                "edit."
            )
            remedy = f"To keep an edit, give it in {setting('overrides')}."
            report.warn(Problem("edited-card", message, remedy, card=card["name"]))


def _game_for(merged: CardSet, parts: Sequence[CardSet], regress: int | None) -> RecipeGame:
    """The first set's recipe, with the most that any set has, and then the user's changes."""
    game, built = game_of(merged), [game_of(part).parameters for part in parts]
    changed = {key: value for key, value in game.parameters.items() if value != built[0][key]}
    if fixed := [name for name in FIXED if name in changed]:
        conflict(f"A merge cannot change {listed(fixed)}.", "Leave that out.")
    choices = {name: max(each[name] for each in built) for name in ("regress", "platoon")}
    choices["parks"] = "neutral" if any(each["parks"] == "neutral" for each in built) else "own"
    choices["skew"] = merged.settings.get("skew", "usual")  # it is there if the sets agree on it
    changed |= {} if regress is None else {"regress": regress}
    return with_values(game, choices | changed | SOLVED_AS | {"merge.moved": True})


def _report_mixtures(parts: Sequence[CardSet], numbers: Numbers, report: Report) -> None:
    def unlike_in(name: str) -> list[str]:
        return [f'"{p.title}"' for p in parts if game_of(p).parameters[name] != numbers[name]]

    if single := unlike_in("platoon"):
        report.remark(
            f"The cards of {listed(single)} get two columns too, from the usual effect of each "
            f"hand. For real splits (1969-2024), build a set with {setting('platoon', True)}."
        )
    if ordinary := unlike_in("parks"):
        message = (
            f"The cards of {listed(ordinary)} have their ballparks built in, but the others are "
            "park-neutral."
        )
        remedy = f"Build every set with {setting('parks', 'neutral')}, or none."
        report.warn(Problem("mixed-parks", message, remedy))


def _fill_again(cards: Sequence[Card], origin: Origin, game: RecipeGame) -> None:
    """One set's small samples, from their own league, to the merged set's `regress`."""
    mainly = {person(c): positions_of(c)[:1] for c in cards if c["role"] == "batter"}
    for role, rows in grouped(range(len(cards)), lambda row: cards[row]["role"]).items():
        own = [cards[row] for row in rows]
        places = [mainly.get(person(card)) for card in own]
        is_out = [bool(at) and (at == ["P"]) == (role == "batter") for at in places]
        groups = groups_of(origin.circuit[rows], np.array(is_out), origin.circuits)
        _save(own, filling(Worked(game, role, frame_of(own)), groups, origin.samples.get(role)))


def _move(
    cards: list[Card], role: Role, own: Array, league: CommonLeague, game: RecipeGame
) -> None:
    """Give one role's cards their basis in the common league. `own` is each one's own league."""
    for card in cards:
        card["basis"].pop("opposing_cards", None)
    single = [card for card in cards if "platoon" not in card["basis"]]
    if numbers_of(game)["platoon"] and single:
        _save(single, usual_hands(single, numbers_of(game)).to_save())
    worked = Worked(game, role, frame_of(cards))
    basis = league.opposition(role, len(cards), worked.hands)
    by_ratio = worked.p * ratio(league.rates, own, 1)
    basis |= _within_limits(worked.given(basis), own, league.rates)
    _save(cards, basis)
    worked = worked.given(basis)
    limits = _limit_notes(worked.p * PER, by_ratio * PER)
    for card, notes, limited in zip(cards, worked.notes(FLAGGED), limits, strict=True):
        if limited and "scaled" not in notes:
            notes["limited"] = limited
        kept = [note for note in card.get("notes", ()) if not _OLD_NOTE.match(note)]
        card["notes"] = [*kept, *notes.values()]
        card["flags"] = [name.replace("_", "-") for name in notes]
        if not notes:
            del card["flags"]


def _limit_notes(rates: Array, by_ratio: Array) -> Iterator[str]:
    """For each card, on the line where a limit cost him most, if one did."""
    lost = np.where(by_ratio - rates >= 1, by_ratio - rates, 0).T * [WORTH[each] for each in RATED]
    for card, line in enumerate(lost.argmax(axis=1).tolist()):
        what = f"{rates[line, card]:.0f} {LABELS[RATED[line]]}s per {PER}"
        yield f"Limited to {what}, from {by_ratio[line, card]:.0f}." if lost[card, line] else ""


def _within_limits(worked: Worked, own: Array, common: Array) -> dict[str, Array]:
    """His moves and his floor. A ratio may add only so much to his plain lead over his league."""
    p, rise, by_ratio = worked.p, common - own, ratio(common, own, 1)
    most = ratio(p + rise + worked.numbers["most_gain"] / PER, p, np.inf)
    moves = np.where(rise > 0, np.minimum(by_ratio, most), by_ratio)
    # None at all, where two or three were to be expected, does not show that he never would.
    had_none = (worked.lines("own_rate") == 0) & (worked.n > 0)
    floor = np.where(had_none & (rise > own), rise / (1 + own * worked.n), 0)
    # A card that is too full gives back added strikeouts: they become other outs.
    added = np.maximum(moves - 1, 0) * (np.array(RATED) == "strikeout")[:, None]
    trials = np.array([moves - added * (n + 1) / FITTING_STEPS for n in range(FITTING_STEPS)])
    moved = worked.given({"to_common": moves, "at_least": floor})
    return {
        "to_common": moved.first_that_fits("to_common", trials, otherwise=trials[-1]),
        "at_least": np.where(floor.any(axis=0), floor, np.nan),
    }


def _save(cards: Sequence[Card], basis: Mapping[str, Array]) -> None:
    """Put each card's row under the dotted key in its basis. A row of NaN takes the key away."""
    for key, rows in basis.items():
        *parents, last = key.split(".")
        lacking = np.isnan(np.atleast_2d(rows)[0])
        for card, row, lacks in zip(cards, rows.round(PLACES).T.tolist(), lacking, strict=True):
            holder = card["basis"]
            if lacks:
                holder.pop(key, None)
                continue
            for parent in parents:
                holder = holder.setdefault(parent, {})
            holder[last] = row
