# statcards checksum e9eb53e28f6a0214 (a rebuild uses it to notice your edits and keep them)
format: 1
game: title-bout-mini
title: Title Bout boxers
edition: first
settings: {}
sources:
- {file: published.csv, sha256: 873973bd4ae1fc7a751cd59c8562dbd038a1e89894af67b3f4382a3122037726}
credits:
- Mini-game formulas by Tom Trunzo, All-Star Replay III.1, 1980.
cards:

- id: joe-louis-heavyweight
  name: Joe Louis
  division: heavyweight
  stats: {boxer_rating: 12, punches_landed: 46, hp: 10, def: 0, kdr1: 3, kor: 1}
  ratings: {base: 22, power: A, defense: 0, knockdown: H, knockout: J}
  notes: []

- id: rudi-lubbers-heavyweight
  name: Rudi Lubbers
  division: heavyweight
  stats: {boxer_rating: 2, punches_landed: 38, hp: 7, def: 5, kdr1: 4, kor: 4}
  ratings: {base: 7, power: D, defense: 5, knockdown: G, knockout: G}
  notes: []

- id: robinson-middleweight
  name: Robinson
  division: middleweight
  stats: {boxer_rating: 12, punches_landed: 45, hp: 8, def: -4, kdr1: 2, kor: 1}
  ratings: {base: 21, power: C, defense: -4, knockdown: I, knockout: J}
  notes: []

- id: monzon-middleweight
  name: Monzon
  division: middleweight
  stats: {boxer_rating: 12, punches_landed: 41, hp: 9, def: -2, kdr1: 1, kor: 1}
  ratings: {base: 19, power: B, defense: -2, knockdown: J, knockout: J}
  notes: []

- id: griffith-middleweight
  name: Griffith
  division: middleweight
  stats: {boxer_rating: 10, punches_landed: 45, hp: 6, def: -4, kdr1: 3, kor: 2}
  ratings: {base: 19, power: E, defense: -4, knockdown: H, knockout: I}
  notes: []

- id: ketchel-middleweight
  name: Ketchel
  division: middleweight
  stats: {boxer_rating: 11, punches_landed: 41, hp: 10, def: 0, kdr1: 3, kor: 2}
  ratings: {base: 18, power: A, defense: 0, knockdown: H, knockout: I}
  notes: []

- id: greb-middleweight
  name: Greb
  division: middleweight
  stats: {boxer_rating: 12, punches_landed: 39, hp: 8, def: -2, kdr1: 1, kor: 1}
  ratings: {base: 18, power: C, defense: -2, knockdown: J, knockout: J}
  notes: []

- id: zale-middleweight
  name: Zale
  division: middleweight
  stats: {boxer_rating: 10, punches_landed: 43, hp: 8, def: -2, kdr1: 3, kor: 2}
  ratings: {base: 18, power: C, defense: -2, knockdown: H, knockout: I}
  notes: []

- id: graziano-middleweight
  name: Graziano
  division: middleweight
  stats: {boxer_rating: 9, punches_landed: 39, hp: 10, def: 4, kdr1: 3, kor: 2}
  ratings: {base: 15, power: A, defense: 4, knockdown: H, knockout: I}
  notes: []

- id: fullmer-middleweight
  name: Fullmer
  division: middleweight
  stats: {boxer_rating: 9, punches_landed: 39, hp: 9, def: 2, kdr1: 3, kor: 3}
  ratings: {base: 15, power: B, defense: 2, knockdown: H, knockout: H}
  notes: []
