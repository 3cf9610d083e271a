from itertools import combinations

import pytest

from statcards.games.fifty_fifty.play.charts import ROWS
from statcards.games.fifty_fifty.play.plays import BATTER, HOME, OUT, challenger, move

ALL_BASES = [bases for count in range(4) for bases in combinations((3, 2, 1), count)]


def situations():
    """Every play, wherever the rules can call for it."""
    for bases in ALL_BASES:
        for outs in range(3):
            plays = [(p, 0) for p in ("strikeout", "walk", "infield_error", "outfield_error")]
            plays += [("station", hit) for hit in (1, 2, 3, 4)] + [("routine", 0)]
            for hit, chart in ((1, "single"), (2, "double")):
                plays += [(play, hit) for play in ROWS[chart] if challenger(bases, hit)]
            if bases:
                charts = ("battery", "infield", "outfield", "bunt") if outs < 2 else ("battery",)
                plays += [(play, 0) for chart in charts for play in ROWS[chart]]
            yield from ((play, bases, outs, hit) for play, hit in plays)


def test_no_play_loses_doubles_or_sends_back_a_runner():
    for play, bases, outs, hit in situations():
        made = move(play, bases, outs, hit)
        ends = [end for _, end in made.steps]
        men = len(bases) + (play not in ROWS["battery"])
        assert len(set(made.bases)) == len(made.bases), (play, bases)
        assert made.outs == ends.count(OUT) <= 3 - outs
        assert men == len(made.bases) + made.outs + ends.count(HOME) + ends.count(BATTER)
        assert all(end == OUT or end >= start for start, end in made.steps)


@pytest.mark.parametrize(
    ("play", "bases", "outs", "hit", "after", "made_out", "runs"),
    [
        ("walk", (3, 1), 0, 0, (3, 2, 1), 0, 0),
        ("walk", (3, 2), 0, 0, (3, 2, 1), 0, 0),
        ("walk", (3, 2, 1), 2, 0, (3, 2, 1), 0, 1),
        ("double_play", (3, 1), 0, 0, (), 2, 1),
        ("double_play", (3, 1), 1, 0, (3,), 2, 0),
        ("double_play", (3, 2), 0, 0, (3, 2), 1, 0),
        ("force", (2, 1), 0, 0, (3, 1), 1, 0),
        ("force", (2,), 0, 0, (3,), 1, 0),
        ("line_drive", (3, 2), 0, 0, (3,), 2, 0),
        ("fly", (3, 2), 1, 0, (2,), 1, 1),
        ("deep_fly", (3, 2, 1), 1, 0, (3, 1), 1, 1),
        ("two_out", (2, 1), 1, 1, (3, 2, 1), 0, 0),
        ("two_out", (2, 1), 2, 1, (2, 1), 0, 1),
        ("two_out", (1,), 2, 2, (2,), 0, 1),
        ("extra_base", (2, 1), 0, 1, (3, 1), 0, 1),
        ("thrown_out", (3, 2), 2, 1, (), 1, 1),
        ("misplayed", (1,), 0, 1, (3, 2), 0, 0),
        ("outfield_error", (2, 1), 2, 0, (3, 2), 0, 1),
        ("lead_runner_out", (2, 1), 0, 0, (2, 1), 1, 0),
        ("pickoff", (3, 1), 0, 0, (3,), 1, 0),
    ],
)
def test_a_play_does_what_its_words_say(play, bases, outs, hit, after, made_out, runs):
    made = move(play, bases, outs, hit)
    assert (made.bases, made.outs) == (after, made_out)
    assert sum(end == HOME for _, end in made.steps) == runs
