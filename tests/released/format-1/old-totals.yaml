# statcards checksum bcc0b76c9ab8d150 (a rebuild uses it to notice your edits and keep them)
format: 1
game: old-totals
title: Old Totals
edition: first
settings: {}
sources:
- {file: rows.csv, sha256: 73d15a3682bc186a0c0cac33d740fd570e24e04b0ca6b51b30aab7750d24d964}
recipe:
  format: 1
  name: old-totals
  columns:
    g: {}
  charts:
    roll:
      dice: 4d6
      results:
        p: g
        q: 2
        r: 3.5
        s: 11
        t: 1
        u: 6
        v: 17
        w: 4
cards:

- id: ann
  name: Ann
  stats: {g: 7}
  ratings:
    roll:
      p: [13, 20]
      q: [6, 8, 23]
      r: [10, 22]
      s: [15, 18, 19]
      t: [5, 7]
      u: [4, 14, 24]
      v: [9, 12, 16, 17, 21]
      w: [11]
  notes: []

- id: bea
  name: Bea
  stats: {g: 3}
  ratings:
    roll:
      p: [4, 10]
      q: [9]
      r: [5, 19, 20]
      s: [8, 15, 16]
      t: [6, 7]
      u: [13, 21, 24]
      v: [12, 14, 17, 18, 22]
      w: [11, 23]
  notes: []

- id: cy
  name: Cy
  stats: {g: 10}
  ratings:
    roll:
      p: [11, 18, 19]
      q: [4, 6, 8]
      r: [10, 24]
      s: [14, 17, 22]
      t: [5, 7]
      u: [12, 21]
      v: [13, 15, 16]
      w: [9, 20, 23]
  notes: []
