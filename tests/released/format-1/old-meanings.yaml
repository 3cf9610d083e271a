# statcards checksum 6eaaa1889d764263 (a rebuild uses it to notice your edits and keep them)
format: 1
game: old-meanings
title: Old Meanings
edition: first
settings: {}
sources:
- {file: rows.csv, sha256: 73d15a3682bc186a0c0cac33d740fd570e24e04b0ca6b51b30aab7750d24d964}
recipe:
  format: 1
  name: old-meanings
  title: Old Meanings
  columns:
    team: {type: text}
    year: {}
    g: {}
    a: {}
    pct: {}
    note: {type: text}
  parameters:
    k: 0.9
    p: 50%
  functions:
    above:
      takes: [x, group]
      formula: x - mean(x,group)
  keep: g > 0 or 1
  steps:
    all_a: total(a)
    busy: g > 5
    part_@:
      each: [1, 2]
      formula: max(g*@,5)
  ratings:
    ratio: total(g) / total(a) + total(g) / all_a
    rounded: round(g*0,5) + max(g*1,5) + part_1
    average: mean(g, a) + above(g, year) + total(g, team, (year - 1) * 2, busy)
    standing: percentile(g, k)
    power: 2^3^2 + 2^-(1)^2^1
    rest_of: mod(pct*100, 2) + mod(mod(g, 4), 2)
    negated: not(g > 5) * 10
    empty: note = ""
    share: p
  charts:
    hit:
      dice: d20
      results:
        hit: 0.25
    digits:
      dice: d666
      results:
        hit: pct
        miss: rest
cards:

- id: cy
  name: Cy
  team: Elks
  stats: {year: 2020, g: 10, pct: 0.07, note: y}
  ratings:
    ratio: 5
    rounded: 20
    average: 21.5
    standing: 100
    power: 512.5
    rest_of: 1
    negated: false
    empty: false
    share: 50%
    hit: {hit: 20}
    digits: {hit: 47, miss: 619}
  basis:
    all_a: 8
    ratings ratio total: 20
    ratings ratio total 2: 8
    ratings ratio total 3: 20
    ratings average mean: 10
    ratings average mean 2: 8.5
    ratings standing: 100
    ratings average total: 10
  notes: []

- id: ann
  name: Ann
  team: Owls
  stats: {year: 2020, g: 7, a: 4, pct: 0.58, note: x}
  ratings:
    ratio: 5
    rounded: 14
    average: 10.5
    standing: 50
    power: 512.5
    rest_of: 3
    negated: false
    empty: false
    share: 50%
    hit: {hit: 20}
    digits: {hit: 386, miss: 280}
  basis:
    all_a: 8
    ratings ratio total: 20
    ratings ratio total 2: 8
    ratings ratio total 3: 20
    ratings average mean: 5
    ratings average mean 2: 8.5
    ratings standing: 50
    ratings average total: 7
  notes: []

- id: bea
  name: Bea
  team: Owls
  stats: {year: 2021, g: 3, a: 4, pct: 0.25}
  ratings:
    ratio: 5
    rounded: 10
    average: 8
    standing: 0
    power: 512.5
    rest_of: 2
    negated: true
    empty: null
    share: 50%
    hit: {hit: 20}
    digits: {hit: 167, miss: 499}
  basis:
    all_a: 8
    ratings ratio total: 20
    ratings ratio total 2: 8
    ratings ratio total 3: 20
    ratings average mean: 5
    ratings average mean 2: 3
    ratings standing: 0
    ratings average total: 3
  notes: []
