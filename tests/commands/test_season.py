import shutil

import pypdf
import pytest

import statcards
from helpers import RAW, built, card, run
from statcards.jobs.sets import load_set


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def build(tmp_path, *arguments):
    result = run("season", *arguments, "--only", "yaml", "-o", "out", "--debug")
    assert result.exit_code == 0, result.stderr
    return load_set(tmp_path / "out")


def test_csv_files_to_three_files_and_back_through_print(tmp_path):
    result = run("season", RAW, "--team", "Cardinals", "--title", "My League", "--edition", "2")
    folder = tmp_path / "build" / "my-league-2"
    assert result.exit_code == 0
    files = {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
    assert set(files) == {"cards.yaml", "cards.html", "cards.pdf"}
    text = " ".join(
        page.extract_text() for page in pypdf.PdfReader(folder / "cards.pdf", strict=True).pages
    )
    assert "Denny" in text and "Lahman" in text
    assert run("print", folder, "-o", "again").exit_code == 0
    for name in ("cards.html", "cards.pdf"):
        assert (tmp_path / "again" / name).read_bytes() == files[name]
    assert run("print", folder, "--player", "john denny", "--only", "html").exit_code == 0
    reprint = (folder / "reprint" / "cards.html").read_text(encoding="utf-8")
    assert "John Denny" in reprint and "Lou Brock" not in reprint
    assert (folder / "cards.html").read_bytes() == files["cards.html"]


def test_the_sample_files_give_the_built_in_cards(tmp_path):
    assert build(tmp_path, RAW / "Batting.csv", RAW / "Pitching.csv").cards == built(1976).cards


@pytest.mark.parametrize(
    ("flags", "wanted"),
    [
        (
            ["--league", "nl", "--min-pa", 700],
            lambda c: c["league"] == "NL" and c["stats"].get("pa", c["stats"].get("bfp")) >= 700,
        ),
        (["--team", "stl", "--team", "Red Sox"], lambda c: c["team"] in ("SLN", "BOS")),
        (["--team", "NYA,NYN"], lambda c: c["team"] in ("NYA", "NYN")),
        (["--player", "Niekro"], lambda c: c["id"].startswith("niekr")),
    ],
)
def test_filters_choose_cards_and_change_none(tmp_path, flags, wanted):
    assert build(tmp_path, 1976, *flags).cards == list(filter(wanted, built(1976).cards))


def test_a_range_gives_a_set_a_year_where_the_team_played(tmp_path):
    assert (
        run("season", "1976-78", "--team", "Mariners", "--only", "yaml", "-o", "out").exit_code == 0
    )
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["1977", "1978"]


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ([1850], ["1871"]),
        ([1976, "--team", "Yankes", "--league", "XL"], ["New York Yankees", "AL or NL"]),
        ([1976, "--team", "Chicago"], ["CHA", "CHN"]),
        ([1976, "--min-pa", 9000], ["--min-pa"]),
        ([1976, "--opposition", "faced"], ["--matchups"]),
        ([1976, "--only", "docx"], ["yaml,html"]),
        (["nowhere.csv"], ["nowhere.csv"]),
        ([], ["statcards season 1976"]),
    ],
)
def test_bad_requests_exit_2_and_write_nothing(tmp_path, arguments, told):
    result = run("season", *arguments)
    assert result.exit_code == 2
    assert all(words in result.stderr for words in told)
    assert not list(tmp_path.iterdir())


def test_all_bad_cells_are_named_at_once(tmp_path):
    shutil.copytree(RAW, "in")
    rows = [line.split(",") for line in (RAW / "Batting.csv").read_text().splitlines()]
    rows[1][rows[0].index("AB")], rows[4][rows[0].index("H")] = "lots", "999"
    (tmp_path / "in" / "Batting.csv").write_text("\n".join(map(",".join, rows)))
    result = run("season", "in")
    assert result.exit_code == 2
    assert all(words in result.stderr for words in ("Batting.csv", "row 2", "lots", "row 5", "999"))
    assert not (tmp_path / "build").exists()


def test_a_rebuild_prints_the_command_that_compares(tmp_path):
    build(tmp_path, 1976, "--team", "SLN")
    result = run(
        "season", 1976, "--team", "SLN", "--method", "classic", "--only", "yaml", "-o", "out"
    )
    command = result.stdout.splitlines()[-1].split()
    assert command[:2] == ["statcards", "diff"]
    assert run(*command[1:]).exit_code == 1


def test_a_config_file_gives_options_and_flags_overrule_it(tmp_path):
    (tmp_path / "league").mkdir()
    config = tmp_path / "league" / "config.yaml"
    config.write_text(
        "method: Classic\nmin_pa: 600\nteam: [SLN]\nedition: 1.10\n"
        "ink-saver: yes\nonly: yaml\nout: sets\nskew: era\n"
    )
    assert run("season", 1976, "--config", config, "--skew", "hr-share").exit_code == 0
    cardset = load_set(tmp_path / "league" / "sets")
    assert (cardset.edition, cardset.selection) == ("1.10", {"team": ["SLN"], "min_pa": 600})
    assert card(cardset, "dennyjo01-pitcher") == card(
        built(1976, method="classic"), "dennyjo01-pitcher"
    )


def test_every_fault_in_a_config_file_is_named(tmp_path):
    (tmp_path / "config.yaml").write_text("methd: exact\npaper: a5\n")
    result = run("season", 1976, "--config", "config.yaml")
    assert result.exit_code == 2
    assert all(words in result.stderr for words in ("line 1", "method", "line 2", "letter or a4"))


def test_strict_makes_a_warning_an_error(tmp_path):
    (tmp_path / "met.csv").write_text("batter_id,pitcher_id,pa\nrosepe01,dennyjo01,9\n")
    flags = (
        1976,
        "--matchups",
        "met.csv",
        "--method",
        "classic",
        "--player",
        "Pete Rose",
        "--only",
        "yaml",
    )
    assert run("season", *flags, "--strict").exit_code == 2
    assert not (tmp_path / "build").exists()
    lenient = run("season", *flags)
    assert (lenient.exit_code, "warning" in lenient.stderr) == (0, True)


def test_a_bug_of_ours_exits_3_without_a_traceback(monkeypatch):
    monkeypatch.setattr("statcards.jobs.season.deal", lambda *_: 1 / 0)
    assert "Traceback" in run("season", 1976, "--debug").stderr
    result = run("season", 1976)
    assert (result.exit_code, "Traceback" in result.stderr) == (3, False)


def test_names_cannot_steer_the_terminal(tmp_path):
    result = run(
        "season", 1976, "--player", "Pete Rose", "--title", "a\x1b]0;b\x07", "--only", "yaml"
    )
    assert result.exit_code == 0
    assert "\x1b" not in result.stdout and "\x07" not in result.stdout


def test_line_ups_have_nine_batters_who_are_all_in_the_pack(tmp_path):
    def sheets(*flags):
        run("season", 1976, "--team", "NYA", *flags, "--no-rules", "--only", "html", "-o", "out")
        return (tmp_path / "out" / "cards.html").read_text(encoding="utf-8")

    with_a_designated_hitter = sheets()
    assert "LINE-UP" in with_a_designated_hitter
    assert "The pitcher" not in with_a_designated_hitter
    assert "LINE-UP" not in sheets("--min-pa", 600)


def test_an_unsettled_league_is_named_only_if_it_has_cards_in_the_set():
    bare = ("season", 1913, "--only", "yaml", "--regress", 0)
    everyone = run(*bare, "--strict")
    said = "no cards could give back every record"
    assert (everyone.exit_code, f"In the WES, {said}" in everyone.stdout) == (0, True)
    assert said not in run(*bare, "--league", "AL").stdout


def test_strict_fails_a_range_in_which_no_year_has_a_team_that_was_named(tmp_path):
    teams = ("--team", "Hartford", "--team", "Zork")
    result = run("season", "1876-1877", *teams, "--strict", "--only", "yaml", "-o", tmp_path)
    assert result.exit_code == 2
    assert 'There is no team "Zork"' in result.stderr


def test_a_comma_after_the_last_name_does_no_harm():
    cards = statcards.build_season(1876, team="Hartford,", league="NL,").cards
    assert {card["team"] for card in cards} == {"HAR"}
