import runpy

import statcards
from helpers import ROOT, run

LEAGUE = ROOT / "raw" / "basketball" / "league.csv"


def test_the_cards_give_back_the_league(tmp_path):
    assert run("build", "fast-break", LEAGUE, "--only", "html", "-o", tmp_path).exit_code == 0
    assert "How to play" in (tmp_path / "cards.html").read_text(encoding="utf-8")
    simulate = runpy.run_path(str(ROOT / "benchmarks" / "fast_break.py"))["simulate"]
    scoring, misses, _ = simulate(statcards.load(tmp_path).cards, games=60)
    assert abs(scoring) < 0.05
    assert len(misses["points"]) > 30
    assert max(max(each)[0] for each in misses.values()) < 0.05


def test_figures_per_game_give_the_same_cards_as_totals(tmp_path):
    head, *rows = (line.split(",") for line in LEAGUE.read_text(encoding="utf-8").splitlines())
    per_game = [[*row[:4], *(f"{int(n) / int(row[3]):.9f}" for n in row[4:])] for row in rows]
    (tmp_path / "per-game.csv").write_text("\n".join(map(",".join, [head, *per_game])))
    for total, own in zip(
        *(
            statcards.build("fast-break", path).cards
            for path in (LEAGUE, tmp_path / "per-game.csv")
        ),
        strict=True,
    ):
        charts = total["ratings"].pop("play"), own["ratings"].pop("play")
        assert total["ratings"] == own["ratings"]
        assert all(abs(charts[0][result] - charts[1][result]) <= 1 for result in charts[0])
