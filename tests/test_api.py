import re

import pytest

import statcards
from helpers import ROOT, built


def test_the_example_in_the_docs_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], {})
    assert "John Denny, pitcher" in capsys.readouterr().out
    saved = statcards.load("build/cardinals")
    assert saved.cards == [card for card in built(1976).cards if card["team"] == "SLN"]
    assert statcards.check(saved)["passed"]
    (sheet,) = statcards.print_sheets("build/cardinals", "one", player=["Lou Brock"], only="html")
    assert "Lou Brock" in sheet.read_text(encoding="utf-8")


def test_a_set_changed_in_memory_is_validated_before_it_is_saved(tmp_path):
    cardset = statcards.build_season(1976, player="John Denny")
    assert statcards.validate(cardset) == []
    cardset.cards[0]["ratings"]["lines"]["walk"] += 1
    assert [problem.code for problem in statcards.validate(cardset)] == ["bad-sum"]
    with pytest.raises(statcards.InputError):
        statcards.save(cardset, tmp_path / "out", only="yaml")
    assert not (tmp_path / "out").exists()


def test_wrong_options():
    with pytest.raises(TypeError, match="min_pa"):
        statcards.build_season(1976, minpa=5)
    with pytest.raises(statcards.InputError) as refusal:
        statcards.build_season(1976, method="magic", regress=-1)
    assert {problem.field for problem in refusal.value.problems} == {"method", "regress"}


def test_warnings_go_through_python_or_are_errors(tmp_path):
    file = tmp_path / "heavyweight.csv"
    file.write_text("Name,Rating,PL,HP,DEF,KDR1,KOR\nKid Example,9,1-37,8,0,2,2\n")
    with pytest.warns(statcards.InputWarning) as caught:
        assert len(statcards.build_boxers(file).cards) == 1
    assert (caught[0].filename, caught[0].message.problem.row) == (__file__, 2)
    with pytest.raises(statcards.InputError):
        statcards.build_boxers(file, strict=True)


def test_any_game_can_be_checked_but_not_replayed():
    horses = statcards.build_horses(count=6, seed=1)
    assert statcards.check(horses)["cards"] == 6
    with pytest.raises(statcards.InputError, match="does not know how to play"):
        statcards.replay(horses)


def test_replay_repeats_under_a_seed():
    league = statcards.build_season(1876)
    first = statcards.replay(league, seed=3)
    assert first["runs_per_game"] > 0
    assert statcards.replay(league, seed=3) == first


def test_a_range_of_years_and_an_update_pack_need_no_command_line(tmp_path):
    steps = []
    old, new = statcards.build_seasons("1999-00", game="calcu-ball", player="Mike Piazza")
    assert (old.context["year"], new.context["year"]) == (1999, 2000)
    pack = statcards.update_pack(old, new, tmp_path, progress=lambda *step: steps.append(step))
    assert pack["printed"] == pack["discarded"] == ["piazzmi01-batter"]
    assert tmp_path / "cards.pdf" in pack["files"]
    assert steps[-1][1] == steps[-1][2] > 0


def test_a_problem_names_a_keyword_and_not_a_flag():
    with pytest.raises(statcards.InputError) as caught:
        statcards.build_season(1976, year=1977)
    assert "`year=1977`" in caught.value.problems[0].message
