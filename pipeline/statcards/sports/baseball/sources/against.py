"""Real doubles and triples allowed, from a table of what batters did against each pitcher."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from statcards.names import counted, grouped, some
from statcards.problems import Report
from statcards.sports.baseball.sources import vocabulary
from statcards.sports.baseball.sources.players import Player
from statcards.sports.baseball.sources.statline import Counts, StatLine, sum_of, summed_counts

Stints = Mapping[Player, list[StatLine]]


def add_hits_allowed(pitching: Stints, against: Stints, report: Report) -> None:
    """Fill what the pitching lines lack. Where both have a figure, the pitching line's stays."""
    disagreements: list[tuple[StatLine, str]] = []
    strays: list[tuple[StatLine, str]] = []
    for player, theirs in against.items():
        pairs = _pair(pitching.get(player, []), theirs)
        if not pairs:
            strays.append((theirs[0], theirs[0].name))
        for line, counts in pairs:
            if differences := _differences(line.counts, counts):
                disagreements.append((line, f"{line.name} ({differences})"))
            line.counts |= _additions(line.counts, counts)
    for found, code, what in (
        (disagreements, "against-disagrees", "differs from the pitching table, which is used,"),
        (strays, "against-unmatched", "matches no pitcher, and is left out,"),
    ):
        if found:
            examples = some([text for _, text in found], 3)
            message = f"Batting against {what} in {counted(len(found), 'row')}: {examples}."
            report.warn(found[0][0].record.problem(None, code, message))


def _pair(ours: list[StatLine], theirs: Sequence[StatLine]) -> list[tuple[StatLine, Counts]]:
    """Team by team. Two stints with one team become one, as the other table may have them so."""
    if len(ours) == 1 and (ours[0].team is None or theirs[0].team is None):
        return [(ours[0], summed_counts(theirs))]
    pairs = []
    for same_team in grouped(theirs, lambda line: line.team).values():
        if own := [line for line in ours if line.team == same_team[0].team]:
            joined = replace(own[-1], counts=summed_counts(own))
            ours[:] = [joined if line is own[-1] else line for line in ours if line not in own[:-1]]
            pairs.append((joined, summed_counts(same_team)))
    return pairs


def _differences(ours: Counts, theirs: Counts) -> str:
    return ", ".join(
        f"{'outs' if key == 'outs' else vocabulary.usual(key)} {value}, not {theirs[key]}"
        for key, value in ours.items()
        if value is not None and theirs.get(key) not in (None, value)
    )


def _additions(ours: Counts, theirs: Counts) -> Counts:
    added = {key: value for key, value in theirs.items() if ours.get(key) is None}
    merged = ours | added
    if sum_of(merged, ["doubles", "triples", "hr"]) > (merged["h"] or 0):
        added = {key: added[key] for key in added.keys() - {"doubles", "triples", "hr"}}
    if (merged.get("ibb") or 0) > (merged["bb"] or 0):
        added.pop("ibb", None)
    return added
