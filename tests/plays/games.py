"""Small games with plays, and short ways to build them."""

import statcards
from recipe.recipes import written

PENALTY = """\
title: Penalty Shot
kinds:
  skater:
    columns:
      name: {headings: [Player], type: text}
      team: {headings: [Tm], type: text}
      goals: {headings: [G]}
      shots: {headings: [SOG]}
    charts:
      shot: {dice: d100, fit: attempt, results: {goal: goals / shots, stopped: rest}}
  goalie:
    columns:
      name: {headings: [Player], type: text}
      team: {headings: [Tm], type: text}
      against: {headings: [GA]}
      faced: {headings: [SA]}
    charts:
      save: {dice: d100, fit: attempt, results: {goal: against / faced, stopped: rest}}
plays:
  attempt:
    sides:
      shooter: {kind: skater, times: shots, real: {goal: goals}}
      keeper: {kind: goalie, times: faced, real: {goal: against}}
    rolls:
      whose: {dice: d6, go: 'if(roll <= 3, "his", "theirs")'}
      his: {read: shooter.shot}
      theirs: {read: keeper.save}
contest:
  between: groups
  play: attempt
  periods: 3
  turns: 10
  score: {goal: 1}
"""
UNFITTED = PENALTY.replace(" fit: attempt,", "")
ONE_TEAM = "Ann,Owls,24,200 Bea,Owls,12,200", "Cy,Owls,18,200 Di,Owls,18,200"
TWO_TEAMS = (
    "Ann,Owls,36,300 Bea,Owls,6,100 Eve,Elks,20,200 Flo,Elks,12,200",
    "Cy,Owls,32,400 Di,Elks,42,400",
)


def hockey(folder, recipe=PENALTY, players=ONE_TEAM, **options):
    heads = {"skaters.csv": "Player,Tm,G,SOG", "goalies.csv": "Player,Tm,GA,SA"}
    tables = [
        written(folder, name, "\n".join([head, *rows.split()]))
        for (name, head), rows in zip(heads.items(), players, strict=True)
    ]
    return statcards.build(written(folder, "game.yaml", recipe), *tables, **options)


def goals(cardset):
    return {c["name"]: next(iter(c["ratings"].values()))["goal"] for c in cardset.cards}
