"""A slip in a play is named for its designer, with its line, and a limit is met at once."""

import pytest

import statcards
from plays.games import PENALTY, hockey
from recipe.recipes import refusal, written

GO = """'if(roll <= 3, "his", "theirs")'"""
HIS = "his: {read: shooter.shot}"
SLIPS = [
    ('"theirs")', '"thiers")', "unreached-roll", 27, "is it misspelt?"),
    (HIS, "his: {read: shooter.shot, go: {goal: his, stopped: his}}", "endless-play", 26, "never"),
    ("shooter.shot}", "shooter.shoot}", "unknown-name", 26, "Did you mean shooter.shot?"),
    ("real: {goal: goals}", "real: {gaol: goals}", "unknown-name", 22, "Did you mean goal?"),
    ("real: {goal: goals}", "real: {goal: gols}", "unknown-name", 22, "Did you mean goals?"),
    (", real: {goal: goals}", "", "no-real-count", 10, "the side shooter has no `real`"),
    ("kind: skater, ", "", "missing-field", 22, "skater or goalie"),
    ("kind: skater", "kind: skatr", "unknown-name", 22, "Did you mean skater?"),
    ("times: shots", "times: team", "wrong-type", 22, "needs a number"),
    (GO, "'if(roll <= 3, his, theirs)'", "unknown-name", 25, "in quotes"),
    (GO, "roll + 1", "wrong-type", 25, "in quotes"),
    (GO, "shooter.team", "bad-formula", 25, "spell out"),
    ("roll <= 3", "roll <= shooter.gols", "unknown-name", 25, "shooter.goals"),
    ("roll <= 3", "roll <= goals", "unknown-name", 25, "Did you mean shooter.goals?"),
    ("roll <= 3", "roll <= skater.goals", "unknown-name", 25, "Did you mean shooter.goals?"),
    ("roll <= 3", "roll <= mean(shooter.goals)", "bad-formula", 25, "over all the rows"),
    ("roll <= 3", "roll <= shooter.shot.goal", "bad-formula", 25, "which is fitted"),
    ("dice: d6", "dice: six", "bad-dice", 25, "is no die"),
    ("dice: d6", "dice: {a: d1000, b: d1000}", "too-large", 25, "the limit is 100,000"),
    (f", go: {GO}", "", "missing-field", 25, "either `read`"),
    ("fit: attempt", "fit: atempt", "unknown-name", 10, "Did you mean attempt?"),
    ("goals / shots", "{formula: 0.1, fixed: true}", "bad-value", 10, "not `fixed`"),
    ("score: {goal: 1}", "score: {goals: 1}", "unknown-name", 28, "Did you mean goal?"),
    ("score: {goal: 1}", "score: {goal: 1000}", "too-large", 28, "limit of 20,000 points"),
    ("between: groups", "between: cards", "bad-value", 28, "both sides"),
    ("  score: {goal: 1}\n", "", "missing-field", 28, "Nothing scores"),
]  # fmt: skip


@pytest.mark.parametrize(("old", "new", "code", "line", "advice"), SLIPS)
def test_a_slip_is_named_with_its_line(tmp_path, old, new, code, line, advice):
    (problem,) = statcards.validate(written(tmp_path, "game.yaml", PENALTY.replace(old, new, 1)))
    assert (problem.code, problem.line) == (code, line)
    assert advice in str(problem)


def going_to(*names):
    go = "".join(f'if(roll = {face}, "{name}", ' for face, name in enumerate(names, 1))
    return PENALTY.replace(GO, f"""'{go}if(roll <= 4, "his", "theirs"){")" * len(names)}'""")


@pytest.mark.parametrize(
    "names", ["gaol", "ogal", "goals", "stoped", "stopper", "hsi", "their", "miss missed", "a_b ab"]
)
def test_a_misspelt_result_does_not_become_a_new_one(tmp_path, names):
    (problem,) = statcards.validate(written(tmp_path, "game.yaml", going_to(*names.split())))
    assert (problem.code, problem.line) == ("unknown-name", 25)
    assert f'"{names.split()[-1]}" would be a result of its own' in problem.message


@pytest.mark.parametrize(
    "names", ["wide", "walk balk", "fly_a fly_b", "flyA flyB", "gain12 gain21", "gb_ss gb_2b"]
)
def test_results_that_only_look_alike_are_allowed(tmp_path, names):
    assert not statcards.validate(written(tmp_path, "game.yaml", going_to(*names.split())))


def test_a_result_that_a_line_counts_is_no_slip(tmp_path):
    recipe = going_to("save", "safe").replace(
        "contest:", "    lines: {calm: safe + save}\ncontest:"
    )
    assert not statcards.validate(written(tmp_path, "game.yaml", recipe))


def test_a_record_of_more_results_than_plays_is_refused(tmp_path):
    with pytest.raises(statcards.InputError, match=r"line 22.*36 of these in 2 plays"):
        hockey(tmp_path, PENALTY.replace("times: shots", "times: 1"))


def test_a_rate_in_place_of_a_count_is_pointed_out(tmp_path):
    with pytest.warns(statcards.InputWarning, match=r"line 22.*look like rates"):
        hockey(tmp_path, PENALTY.replace("{goal: goals}", "{goal: goals / shots}"))


def test_a_short_record_with_no_hits_is_not_taken_for_rates(tmp_path):
    table = written(tmp_path, "team.csv", "Player,AB,H,2B,3B,HR,BB,SO\nAl Ames,25,0,0,0,0,0,0")
    assert len(statcards.build_season(table, game="showdown", strict=True).cards) == 1


def test_a_throw_that_names_nothing_is_reported_with_its_dice(tmp_path):
    with pytest.raises(statcards.InputError, match=r"line 25.*divides by zero when roll is 2"):
        hockey(tmp_path, PENALTY.replace("roll <= 3", "1 / (roll - 2) > 0"))


def test_a_card_with_which_the_play_never_ends_is_named(tmp_path):
    recipe = PENALTY.replace(HIS, "his: {read: shooter.shot, go: {stopped: his}}")
    with pytest.raises(statcards.InputError, match="card of Bea, the play may never end"):
        hockey(tmp_path, recipe, ("Ann,Owls,24,200 Bea,Owls,0,200", "Cy,Owls,18,200"))


@pytest.mark.parametrize(
    ("count", "dice", "words"),
    [(1500, "d2", "2,250,000 pairs of unlike cards"), (500, "d100", "the limit is 20,000,000")],
)
def test_too_many_unlike_cards_are_refused(tmp_path, count, dice, words):
    recipe = f"""\
columns: {{a: {{}}}}
ratings: {{skill: a}}
plays:
  duel:
    sides: {{x: {{times: 1, real: {{won: 0.5}}}}, y: {{times: 1}}}}
    rolls: {{hit: {{dice: {dice}, go: 'if(roll + x.skill > y.skill, "won", "lost")'}}}}
"""
    (problem,) = refusal(tmp_path, recipe, rows=[{"name": f"P{n}", "a": n} for n in range(count)])
    assert (problem.code, words in problem.message) == ("too-large", True)


def test_a_roll_that_repeats_does_not_make_every_opponent_unlike(tmp_path):
    """Each of 1,520 players throws again one time in ten, and all have other chances to win."""
    recipe = """\
columns: {name: {type: text}, a: {}}
charts:
  turn:
    dice: d1000
    results: {again: 0.1, won: '0.3 + mod(a, 40) / 1000', drew: floor(a / 40) / 1000, lost: rest}
plays:
  duel:
    sides: {x: {times: 900, real: {won: 300}}, y: {times: 900}}
    rolls: {throw: {read: y.turn, go: {again: throw}}}
"""
    rows = "".join(f"P{n},{n}\n" for n in range(1520))
    table = written(tmp_path, "players.csv", f"Name,A\n{rows}")
    cardset = statcards.build(written(tmp_path, "game.yaml", recipe), table)
    (side,) = statcards.check(cardset)["plays"]
    assert side["results"]["won"]["given"] == pytest.approx(100 * 0.3195 / 0.9, abs=0.01)


def test_a_roll_may_be_named_for_what_it_gives(tmp_path):
    block = """      block: {dice: d6, go: 'if(roll = 1, "blocked", "his")'}\ncontest:"""
    recipe = going_to("block").replace("contest:", block)
    assert not statcards.validate(written(tmp_path, "game.yaml", recipe))
