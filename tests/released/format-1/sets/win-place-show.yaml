# statcards checksum 435d510a382d03e4 (a rebuild uses it to notice your edits and keep them)
format: 1
game: win-place-show
title: Win, Place & Show, seed 1
edition: first
settings:
  count: 6
  seed: 1
sources: []
credits:
- Horse tables by Matis Gottlieb, All-Star Replay III.1, 1980.
cards:

- id: prairie-jester
  name: Prairie Jester
  race: 1
  gate: 1
  jockey: apprentice
  stats:
    strength_rolls: [31, 36, 43, 26, 26, 66, 16, 12]
    bonus_roll: 8
  ratings:
    strengths: [9, 7, 7, 4, 1, 8, 6, 5]
    class: 47
    bonus: 5
  notes: []

- id: clancys-prize
  name: Clancy's Prize
  race: 1
  gate: 2
  jockey: veteran
  stats:
    strength_rolls: [44, 53, 21, 12, 66, 25, 35, 35]
    bonus_roll: 8
  ratings:
    strengths: [11, 4, 1, 2, 9, 11, 12, 13]
    class: 63
    bonus: 5
  notes: []

- id: beat-the-sun
  name: Beat the Sun
  race: 1
  gate: 3
  jockey: veteran
  stats:
    strength_rolls: [44, 64, 54, 53, 42, 34, 23, 13]
    bonus_roll: 10
  ratings:
    strengths: [11, 12, 12, 5, 6, 5, 4, 5]
    class: 60
    bonus: 5
  notes: []

- id: golden-maestro
  name: Golden Maestro
  race: 1
  gate: 4
  jockey: apprentice
  stats:
    strength_rolls: [22, 22, 61, 16, 25, 62, 12, 64]
    bonus_roll: 13
  ratings:
    strengths: [11, 14, 9, 7, 9, 8, 7, 8]
    class: 73
    bonus: 9
  notes: []

- id: verona-signal
  name: Verona Signal
  race: 1
  gate: 5
  jockey: veteran
  stats:
    strength_rolls: [23, 52, 14, 13, 54, 25, 55, 54]
    bonus_roll: 15
  ratings:
    strengths: [5, 6, 6, 7, 7, 9, 12, 12]
    class: 64
    bonus: 10
  notes: []

- id: dusty-lantern
  name: Dusty Lantern
  race: 1
  gate: 6
  jockey: veteran
  stats:
    strength_rolls: [56, 22, 46, 11, 63, 52, 46, 64]
    bonus_roll: 4
  ratings:
    strengths: [5, 9, 11, 14, 14, 13, 14, 13]
    class: 93
    bonus: 3
  notes: []
