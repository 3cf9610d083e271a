"""How one card's lines and checks came about, with the numbers of the build's own working."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

import numpy as np

from statcards.cardset.game import Explanation, Step
from statcards.cardset.model import Card, CardSet
from statcards.games.baseball_design import stat_head
from statcards.games.fifty_fifty import counts, formula
from statcards.games.fifty_fifty.card import CardColumn, basis_of
from statcards.games.fifty_fifty.hands import Hands
from statcards.games.fifty_fifty.lines import (
    CHANCES,
    COLUMNS,
    HIT,
    LABELS,
    LINES,
    RATED,
    columns_of,
    dice_ranges,
)
from statcards.games.fifty_fifty.settings import Settings
from statcards.games.fifty_fifty.working import Working, can_be_worked
from statcards.problems import InputError, Problem
from statcards.sports.baseball.card import as_player, stints_of

_STATS = ("h", "doubles", "triples", "hr", "bb", "ibb", "hbp", "so")


def explain(card: Card, cardset: CardSet) -> Explanation:
    if not can_be_worked(card):
        message = (
            "This card's `basis` figures are missing from cards.yaml, so it cannot be worked out "
            "again."
        )
        raise InputError(Problem("no-basis", message, "Build the set again.", card=card["name"]))
    working = Working.of([card], card["role"], Settings.saved(cardset.settings))
    (ratings,) = working.ratings()
    steps = [
        _record(card),
        _walks(working),
        *([_hits_allowed(working)] if card["role"] == "pitcher" else []),
        *([_ballparks(working)] if working.settings.neutral else []),
        _rates(working, card),
        *([_left_and_right(working, working.hands)] if working.hands else []),
    ]
    for name, column in working.columns.items():
        own = columns_of(ratings)[name]
        for step in (_opposition(column, card, cardset, name), _values(column), _dice(column, own)):
            steps.append(replace(step, title=f"{step.title} ({COLUMNS[name]})") if name else step)
    return Explanation(steps, ratings)


def number(value: float) -> str:
    return f"{value:,.2f}".rstrip("0").rstrip(".")


def _rate(value: float) -> str:
    return f"{value:.5f}"


def _table(columns: Mapping[str, Iterable[str]]) -> tuple[tuple[str, ...], ...]:
    rows = zip((LABELS[line] for line in RATED), *columns.values(), strict=True)
    return (("line", *columns), *rows)


def _record(card: Card) -> Step:
    """His figures as recorded and as used."""
    stats, estimates, is_batter = card["stats"], card.get("estimates", {}), card["role"] == "batter"
    names = ("pa", *_STATS) if is_batter else ("bfp", *_STATS, "outs", "er")
    shown = [name for name in names if stats.get(name) is not None or name in estimates]
    rows = {"recorded": stats} | ({"used": stats | estimates} if estimates.keys() & shown else {})
    table = [("", *(name if name == "outs" else stat_head(name) for name in shown))]
    table += [
        (label, *("-" if figures.get(name) is None else number(figures[name]) for name in shown))
        for label, figures in rows.items()
    ]
    lines = []
    if pooled := as_player(card).get("pooled"):
        lines.append(f"The batting of {pooled} pitchers, added together.")
    if stints := stints_of(card):
        spells = ", ".join(f"{each['n']} for {each['team'] or 'no known team'}" for each in stints)
        lines.append(f"{'Plate appearances' if is_batter else 'Batters faced'}: {spells}.")
    return Step("His record", tuple(lines), tuple(table))


def _walks(working: Working) -> Step:
    figures, settings = working.figures, working.settings
    bb, total = number(figures.bb[0]), number(figures.n[0])
    removed = number(counts.walks_removed(figures, settings)[0])
    if settings.ibb == "keep":
        return Step("Intentional walks", (f"They are kept: walks = {bb}, and n = {total}.",))
    walks = number(working.real_counts[0, RATED.index("walk")])
    sample = (
        f"No dice are rolled for them, so n = {total} - {removed} = {number(working.n[0])}."
        if settings.exact
        else f"The classic method leaves them in the sample, so n = {total}."
    )
    ordered = f"The manager orders them, so they come off: walks = {bb} - {removed} = {walks}."
    return Step("Intentional walks", (ordered, sample))


def _hits_allowed(working: Working) -> Step:
    figures, league = working.figures, working.league_hits
    singles, doubles, triples = map(number, working.real_counts[0, formula.IN_THE_PARK])
    in_park = number(figures.h[0] - figures.hr[0])
    rest = f"Singles take the rest: {in_park} - {doubles} - {triples} = {singles}."
    if counts.knows_long_hits(figures)[0]:
        return Step(
            "Doubles and triples allowed", ("They were recorded, so no skew is used.", rest)
        )
    m = f"{counts.capped(working.multiplier, league)[0]:.4f}"
    lines = (
        f"They were not recorded, so his {in_park} hits other than home runs are split as his "
        "league's were, and doubles and triples are multiplied by m.",
        *_multiplier(working),
        *(
            [f"m is capped at {m}, to keep singles from going below 0."]
            if m != f"{working.multiplier[0]:.4f}"
            else []
        ),
        f"Doubles = {in_park} x {_rate(league.doubles[0])} x {m} = {doubles}.",
        f"Triples = {in_park} x {_rate(league.triples[0])} x {m} = {triples}.",
        rest,
    )
    return Step(f"Doubles and triples allowed (skew: {working.settings.skew})", lines)


def _multiplier(working: Working) -> Iterator[str]:
    figures, league, rule = working.figures, working.league_hits, working.settings.skew
    r = f"{counts.home_run_ratio(figures, league)[0]:.4f}"
    e = f"{counts.era_ratio(figures, league)[0]:.4f}"
    if rule in ("hr-share", "blend"):
        share = f"({number(figures.hr[0])} / {number(figures.h[0])}) / {_rate(league.hr_share[0])}"
        known = figures.h[0] > 0 and league.hr_share[0] > 0
        yield (
            f"r = his HR share over the league's = {share} = {r}."
            if known
            else "With no hits to go on, r = 1."
        )
    if rule in ("era", "blend"):
        era = f"(27 x {number(figures.er[0])} / {number(figures.outs[0])}) / {league.era[0]:.4f}"
        known = figures.outs[0] > 0 and figures.er[0] >= 0 and league.era[0] > 0
        yield (
            f"e = his ERA over the league's = {era} = {e}."
            if known
            else "With no ERA to go on, e = 1."
        )
    strength = working.settings
    sums = {
        "none": "",
        "hr-share": "r = ",
        "era": f"1 + {strength.skew_era} x ({e} - 1) = ",
        "blend": f"(1 + {strength.blend_hr_share} x ({r} - 1)) x "
        f"(1 + {strength.blend_era} x ({e} - 1)) = ",
    }
    yield f"m = {sums[rule]}{working.multiplier[0]:.4f}."


def _ballparks(working: Working) -> Step:
    real, neutral = working.real_counts[0], working.counts[0]
    if not working.basis("from_parks").any():
        return Step(
            "Ballparks",
            ("His counts are used as they are: his parks had no effect, or are not known.",),
        )
    lines = (
        "factor is what his parks multiplied a result by: the mean of his home park's factor and "
        "the road parks', for each of his teams and seasons.",
        "neutral = real / factor. The card is made from the neutral counts.",
    )
    factors = (f"{a / b:.3f}" if b else "-" for a, b in zip(real, neutral, strict=True))
    columns = {"real": map(number, real), "factor": factors, "neutral": map(number, neutral)}
    return Step("Ballparks", lines, _table(columns))


def _rates(working: Working, card: Card) -> Step:
    n, fill_to, basis = working.n[0], working.settings.regress, basis_of(card)
    columns: dict[str, Iterable[str]] = {"count": map(number, working.counts[0])}
    lines = [f"rate = count / {number(n)}."]
    if working.is_short[0]:
        columns["league"] = map(_rate, working.basis("average")[0])
        filled = (
            f"rate = (count + {number(fill_to - n)} x league) / {fill_to}, to fill a short sample."
        )
        lines = [filled if fill_to else "He has no sample, so he takes the league's rates."]
    if "reconcile" in basis or "reconcile_add" in basis:
        columns["rate"] = map(_rate, working.own_rates[0])
        columns["factor"] = (f"{factor:.4f}" for factor in working.basis("reconcile")[0])
        lines.append(
            "p = rate x factor, which brings his league's pitching totals to its batting totals."
        )
        if "reconcile_add" in basis:
            columns["plus"] = map(_rate, basis["reconcile_add"])
            lines.append(
                "Where the league's pitchers have none at all, the batters' rate is added."
            )
    else:
        lines = [line.replace("rate =", "p =") for line in lines]
    if "to_common" in basis:
        columns["move"] = (f"{factor:.4f}" for factor in working.basis("to_common")[0])
        lines = [line.replace("p = ", "p = move x ") for line in lines]
        lines.append("move is the common league's rate over his own league's.")
    if "limited" in card.get("flags", ()):
        lines.append(
            "His ratio to his league was too extreme to keep, so `move` was lowered on some lines."
        )
    if "at_least" in basis:
        columns["at least"] = map(_rate, basis["at_least"])
        lines.append(
            "He had none of a result that was rare in his league. That proves little, so p is "
            'raised to the figure under "at least".'
        )
    columns["p"] = map(_rate, working.p[0])
    return Step("His rates", tuple(lines), _table(columns))


def _left_and_right(working: Working, hands: Hands) -> Step:
    share, ballast = hands.share[0], number(working.settings.platoon_ballast)
    columns: dict[str, Iterable[str]] = {}
    if hands.is_alike[0]:
        return Step(
            "Left and right",
            (
                "He has no splits, and is not known to be left- or right-handed, so both columns "
                "use p.",
            ),
        )
    lines = [
        "effect is the usual rate against left-handers over that against right-handers, for one of "
        "his hand. So e = effect in the left column, and e = 1 in the right."
    ]
    if hands.has_record[0]:
        left, right = map(number, hands.record[:, 0, 0])
        lines += [
            f"His real splits have n = {left} against the left and {right} against the right.",
            f"base = both counts / ({left} x effect + {right}), and a column's rate = "
            f"(count + {ballast} x base x e) / (n + {ballast}).",
        ]
        for label, record in zip(COLUMNS.values(), hands.record[:, 0, 1:], strict=True):
            columns[f"count {label}"] = map(number, record)
    else:
        lines.append("He has no real splits, so a column's rate = e.")
    lines += [
        "The left rate is multiplied by fit, which makes the league's batters and pitchers agree, "
        "and keeps a regular's better column within the 1,000 chances.",
        f"Left-handers {'were' if hands.has_record[0] else 'are taken to be'} {share:.1%} of his "
        f"opponents, so both are scaled until {share:.4f} x left + {1 - share:.4f} x right = p.",
    ]
    for name, factors in (("effect", np.nan_to_num(hands.effect, nan=1)), ("fit", hands.fit)):
        columns[name] = [f"{factor:.4f}" for factor in factors[0]]
    for name, column in working.columns.items():
        columns[f"p {COLUMNS[name]}"] = map(_rate, column.p[0])
    return Step("Left and right", tuple(lines), _table(columns))


def _opposition(working: Working, card: Card, cardset: CardSet, column: str) -> Step:
    who = cardset.context.get("opposition", {}).get(f"{working.role}s", "the other side")
    lines = [f"He is rated against {who}."]
    if column:
        lines.append(
            f"This column is rated against the {column.removeprefix('vs_')}-handers among them, "
            "in their column for his side. If there are none, it is rated against them all, "
            "adjusted by the usual effect."
        )
    if len(stints_of(card)) > 1:
        lines.append("His opponents with each team are weighted by his playing time there.")
    met = map(_rate, working.basis("opposition")[0])
    if not working.settings.exact:
        lines.append("a is their rate: the sum of their counts over the sum of their n.")
        if working.settings.opposition_ibb == "keep":
            lines.append("Their intentional walks are left in, as in Minch's example.")
        return Step("His opposition", tuple(lines), _table({"a": met}))
    lines += [
        "A is the mean value on their cards and K their mean check, both weighted by playing time.",
        "The solver found them: every card began as c = p and k = 1, and for "
        f"{working.settings.rounds} rounds all moved half way to what the next "
        "step's formula gives.",
    ]
    columns = {"A": met, "K": map(_rate, working.basis("standing")[0])}
    return Step("His opposition, from the solver", tuple(lines), _table(columns))


def _values(working: Working) -> Step:
    values, checks = (each[0] for each in working.values_and_checks)
    ps, opposing = (each[0] for each in working.treated)
    standing = working.basis("standing")[0].clip(min=working.settings.least_standing)
    sums = []
    for p, a, big_k, c, k in zip(ps, opposing, standing, values, checks, strict=True):
        difference = f"2 x {_rate(p)} - {_rate(a)}"
        if k < 1:
            sums.append(f"c = 0; k = 2 x {_rate(p)} / {_rate(a)} = {k:.5f}")
        elif 2 * p < a:
            sums.append(f"{difference} is below 0, so c = {_rate(0)}")
        else:
            top = f"({difference}) / {_rate(big_k)}" if working.settings.exact else difference
            sums.append(f"c = {top} = {_rate(c)}")
    lines = [
        "Where 2p is at least A, c = (2p - A) / K. Elsewhere the opponents' cards alone would give "
        "him too many, so c = 0 and the result stands off their cards k = 2p / A of the time."
        if working.settings.exact
        else "Half his results come off his opponents' cards, so c = 2p - a."
    ]
    if treatment := _TREATMENTS.get((working.settings.hits, working.role)):
        lines.append(treatment)
    return Step("His card values", tuple(lines), _table({"working": sums}))


_TREATMENTS = {
    ("second-roll", "pitcher"): "Singles, doubles and triples are added into one line, "
    "shown first.",
    ("second-roll", "batter"): "Their singles, doubles and triples are added, then split in his "
    "own shares.",
    ("batter-only", "pitcher"): "His card has no singles, doubles or triples, so his other rates "
    "are figured over BFP - H + HR: each p is divided by 1 less his rate of those hits.",
    ("batter-only", "batter"): "Pitchers' cards have no singles, doubles or triples, so there "
    "a = 0, and each other a is divided by 1 less their rate of those hits.",
}


def _dice(working: Working, ratings: CardColumn) -> Step:
    total = working.values_and_checks[0].sum()
    lines = [
        f"The values come to {_rate(total)}, so each is divided by that, and nothing is fielded."
        if formula.overflows(working.values_and_checks[0])[0]
        else f"The values come to {_rate(total)}. The other {_rate(1 - total)} is fielded, and the "
        f"infield's share of the putouts is {_rate(working.saved['infield_share'][0])}.",
        "Each line gets its whole chances, and those left over go to the largest remainders.",
    ]
    if roll := ratings.get("hit_roll"):
        shares = ", ".join(
            f"{LABELS[line]} {_span(span)}" for line, span in dice_ranges(roll).items()
        )
        lines.append(f"His second roll is shared out as his real hits were: {shares}.")
    shares_by_line = dict(zip(LINES, working.shares[0], strict=True))
    shares_by_line[HIT] = working.shares[0, formula.IN_THE_PARK].sum()
    rows = [
        (
            LABELS[line],
            f"{shares_by_line[line] * CHANCES:.2f}",
            str(ratings["lines"][line]),
            _span(span),
            _check(ratings["checks"].get(line)),
        )
        for line, span in dice_ranges(ratings["lines"]).items()
    ]
    return Step("The dice", tuple(lines), (("line", "x 1,000", "chances", "roll", "check"), *rows))


def _span(span: tuple[int, int] | None) -> str:
    return f"{span[0]:03}-{span[1]:03}" if span else "-"


def _check(stands: int | None) -> str:
    return "" if stands is None else f"stands on 00-{stands - 1:02}" if stands else "never stands"
