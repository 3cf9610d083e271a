"""The check in words, tables and plots."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from statcards.cardset.game import Step
from statcards.cardset.model import CardSet
from statcards.games.fifty_fifty.check.audit import (
    WOBA_TOLERANCE,
    Audit,
    InParks,
    Matchup,
    PlayerCheck,
    Total,
    audit,
)
from statcards.games.fifty_fifty.lines import ABBREVIATIONS, COLUMNS, LABELS, RATED
from statcards.games.options import Tolerances
from statcards.names import counted
from statcards.problems import setting
from statcards.reports.findings import Dot, Findings, Plots

FEW = 10
MOST = 25
HEADS = [ABBREVIATIONS[line] for line in RATED]


def check(cardset: CardSet, tolerances: Tolerances) -> Findings:
    found = audit(cardset, tolerances)
    return Findings(list(_sections(found)), found.as_json(), found.passed, _plots(found))


def _plots(audit: Audit) -> Plots:
    # The worst come last, so that nothing hides them.
    players = ([each for each in audit.players if each.judged] or audit.players)[::-1]
    marks = {
        LABELS[line]: [Dot(p.name, f"{p.role}s", p.real[line], p.card[line]) for p in players]
        for line in RATED
    }
    caption = "Per 600 plate appearances. A card on the diagonal matches the real season."
    return Plots("Card against real", caption, ("real", "card"), marks)


def _sections(audit: Audit) -> Iterator[Step]:
    yield Step(f"statcards check: {audit.title} ({audit.edition})", tuple(_verdict(audit)))
    yield _totals(audit.totals)
    if audit.meetings:
        yield _meetings(audit.meetings)
    if audit.parks:
        yield _parks(audit.parks)
    if reconciled := _reconciled(audit.totals):
        yield reconciled
    judged = [player for player in audit.players if player.judged]
    failed = sum(not player.passed for player in judged)
    if judged:
        yield _listing(
            "The worst players", "Per 600 plate appearances.", judged, min(max(failed, FEW), MOST)
        )
    if beyond := [player for player in audit.players if player.beyond_the_dice]:
        why = "Their lines would come to more than 1,000"
        if audit.method == "classic":
            why += ", or the opponents' cards alone give them too many of a result"
        by_time = sorted(beyond, key=lambda player: -player.n)
        yield _listing("Players too extreme for a card", f"{why}.", by_time, FEW)
    if overridden := [player for player in audit.players if player.overridden]:
        note = "They are not judged, and are left out of the totals."
        yield _listing("Cards with house ratings", note, overridden, len(overridden))
    if audit.unchecked:
        yield Step(
            "Not checked", (f"These have no `basis` figures: {', '.join(audit.unchecked)}.",)
        )


def _verdict(audit: Audit) -> Iterator[str]:
    limits = audit.tolerances
    judged = [player for player in audit.players if player.judged]
    off = sum(not player.passed for player in judged)
    totals_off = sum(not total.passed for total in audit.totals)
    if judged:
        yield "PASSED." if audit.passed else "FELL SHORT."
        yield (
            f"Played against their opponents and compared with the real season: {len(judged):,} of "
            f"{counted(len(audit.players), 'card')}, those with {limits.sample}+ PA or batters "
            f"faced. Off by more than {limits.tolerance:g} per 600 on a line: {off}."
        )
    elif most := max((each.n for each in audit.players if not each.overridden), default=0):
        yield "NO PLAYER WAS CHECKED."
        yield (
            f"Only players with {limits.sample}+ PA or batters faced are judged, and the most here "
            f"is {most:,}. Try {setting('sample', max(most // 2, 1))}."
        )
    else:
        yield "NO PLAYER WAS CHECKED."
        yield "Every card has house ratings or no playing time, and such cards are not judged."
    yield (
        f"League totals: {totals_off} off by more than {limits.percent:g}% "
        f"({2 * limits.percent:g}% for home runs, triples and hit batsmen)."
    )
    in_woba = f"off by more than {_woba(WOBA_TOLERANCE)} of wOBA."
    if audit.meetings:
        missed = sum(not each.passed for each in audit.meetings)
        yield f"Left and right: {missed} {in_woba}"
    if audit.is_neutral:
        yield (
            'The cards are park-neutral, so for players and leagues "real" means what they would '
            "have done in an average park."
        )
    if audit.parks:
        missed = sum(not each.passed for each in audit.parks)
        yield f"Teams in their own parks: {missed} {in_woba}"
    if edited := sum(player.edited for player in audit.players):
        yield (
            f"Edited by hand, and so judged however little they played: {counted(edited, 'card')}."
        )
    if audit.unchecked:
        yield f"NOT CHECKED, as they lack `basis` figures: {counted(len(audit.unchecked), 'card')}."
    if audit.opposition == "saved":
        yield (
            "The set does not hold every opponent, so each card was played against the average "
            "opponent saved with it. Totals are of the cards that are here."
        )
    if audit.method == "classic" and (off or totals_off):
        yield "The classic method cannot do better; the exact method can."


def _by_side(totals: Sequence[Total]) -> Iterator[tuple[str, list[Total]]]:
    for (league, role), group in groupby(totals, lambda total: (total.league, total.role)):
        yield f"{league} {role}s", list(group)


def _totals(totals: Sequence[Total]) -> Step:
    rows = [("", "", *HEADS, "")]
    for side, lines in _by_side(totals):
        failed = " ".join(ABBREVIATIONS[total.line] for total in lines if not total.passed)
        rows += [
            (side, "real", *(f"{total.real:,.0f}" for total in lines), ""),
            ("", "cards", *(f"{total.card:,.0f}" for total in lines), ""),
            ("", "off by", *(_percent(t.percent) for t in lines), failed and f"too far: {failed}"),
        ]
    note = (
        "Walks leave out the intentional ones, unless the set keeps them. A player who changed "
        "leagues is shared between them by playing time."
    )
    return Step("League totals", (note,), tuple(rows))


def _woba(value: float | None) -> str:
    return "-" if value is None else f"{value:.3f}".removeprefix("0")


def _meetings(meetings: Sequence[Matchup]) -> Step:
    note = (
        "The batters' wOBA (weighted on-base average). The aim is what the cards were made to "
        "give: the recorded splits, moved toward what is usual for each hand, and with the parks "
        "taken out if the cards are park-neutral. A player is judged on each of his two columns."
    )
    rows = (
        (
            *(each.batter, each.pitcher, f"{each.n:,}"),
            *map(_woba, (each.recorded, each.real, each.card)),
            "" if each.passed else "too far",
        )
        for each in meetings
    )
    head = ("batter", "pitcher", "PA", "recorded", "aim", "cards", "")
    return Step("Left and right", (note,), (head, *rows))


def _parks(parks: Sequence[InParks]) -> Step:
    note = (
        "What the cards give when played with the park cards, half at home and half on the road, "
        "compared with the real season. The teams whose parks matter most come first."
    )
    head = ("", "real HR", "neutral", "own parks", "wOBA off, neutral", "own parks", "")
    rows = (
        (
            f"{each.team} {each.role}s",
            *(f"{counts['home_run']:.0f}" for counts in (each.real, each.neutral, each.card)),
            *(f"{miss:+.3f}".replace("0.", ".") for miss in (each.neutral_miss, each.miss)),
            "" if each.passed else "too far",
        )
        for each in parks[: max(FEW, sum(not each.passed for each in parks))]
    )
    return Step("In their own parks", (note,), (head, *rows))


def _percent(percent: float) -> str:
    return f"{percent:+.1f}%" if round(percent, 1) else "0.0%"


def _reconciled(totals: Sequence[Total]) -> Step | None:
    rows = [
        (side, *(_percent(100 * (t.real - t.recorded) / max(t.recorded, 1)) for t in lines))
        for side, lines in _by_side(totals)
        if any(total.real != total.recorded for total in lines)
    ]
    if not rows:
        return None
    note = (
        "Pitchers are judged against figures scaled to agree with the batters' totals. That "
        "changes the pitchers' own totals by:"
    )
    return Step("Adjusted pitching", (note,), (("", *HEADS), *rows))


def _listing(title: str, note: str, players: Sequence[PlayerCheck], most: int) -> Step:
    rows = [
        (
            player.name,
            player.role,
            player.team,
            f"{player.n:,}",
            f"{LABELS[(line := player.worst_line)]} {COLUMNS.get(player.column, '')}".strip(),
            f"{player.real[line]:.1f}",
            f"{player.card[line]:.1f}",
            f"{player.card[line] - player.real[line]:+.1f}",
            ", ".join(["too far"] * (not player.passed) + ["edited"] * player.edited),
        )
        for player in players[:most]
    ]
    lines = (note, f"The first {most} of {len(players):,}:") if len(players) > most else (note,)
    heading = ("name", "role", "team", "PA", "worst line", "real", "card", "off by", "")
    return Step(title, (" ".join(lines),), (heading, *rows))
