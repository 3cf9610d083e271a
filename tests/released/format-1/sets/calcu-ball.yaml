# statcards checksum a656729a2a544788 (a rebuild uses it to notice your edits and keep them)
format: 1
game: calcu-ball
title: 1976 season, Calcu-Ball, selection
edition: first
settings:
  traded: combined
  pitcher_batting: team
selection:
  player: [John Denny, Pete Rose, Larry Biittner]
sources:
- {builtin: 'Lahman Baseball Database, 1976 season'}
credits:
- 'Statistics: Lahman Baseball Database, SABR, CC BY-SA 3.0'
context:
  year: 1976
  teams:
    CHN: {name: Chicago Cubs, league: NL, franchise: CHC, bbref_code: CHC, g: 162, w: 75, l: 87, r: 611, ra: 728, defense: 2, fielding_average: 0.97815, fielding_place: 5, fielding_teams: 12}
    CIN: {name: Cincinnati Reds, league: NL, franchise: CIN, bbref_code: CIN, g: 162, w: 102, l: 60, r: 857, ra: 633, defense: 1, fielding_average: 0.98353, fielding_place: 1, fielding_teams: 12}
    SLN: {name: St. Louis Cardinals, league: NL, franchise: STL, bbref_code: STL, g: 162, w: 72, l: 90, r: 629, ra: 671, defense: 4, fielding_average: 0.97271, fielding_place: 11, fielding_teams: 12}
cards:

- id: biittla01-batter
  name: Larry Biittner
  role: batter
  team: CHN
  league: NL
  year: 1976
  age: 29
  bats: L
  positions: [1B, LF, RF]
  stints:
  - {team: MON, league: NL, n: 32}
  - {team: CHN, league: NL, n: 205}
  stats: {g: 89, pa: 237, ab: 224, r: 23, h: 53, doubles: 14, triples: 1, hr: 0, rbi: 18, sb: 0, cs: 2, bb: 10, ibb: 3, hbp: 1, so: 9, sh: 2, sf: 0, gidp: 6}
  ratings: {batting: 59, power: null, speed: null}
  notes: []

- id: rosepe01-batter
  name: Pete Rose
  role: batter
  team: CIN
  league: NL
  year: 1976
  age: 35
  bats: B
  positions: [3B, RF]
  stats: {g: 162, pa: 759, ab: 665, r: 130, h: 215, doubles: 42, triples: 6, hr: 10, rbi: 63, sb: 9, cs: 5, bb: 86, ibb: 7, hbp: 6, so: 54, sh: 0, sf: 2, gidp: 17}
  ratings: {batting: 81, power: HR, speed: null}
  notes: []

- id: dennyjo01-pitcher
  name: John Denny
  role: pitcher
  team: SLN
  league: NL
  year: 1976
  age: 23
  throws: R
  positions: [P]
  stats: {w: 11, l: 9, g: 30, gs: 30, cg: 8, sho: 3, sv: 0, bfp: 861, outs: 621, h: 189, hr: 11, r: 71, er: 58, bb: 74, ibb: 3, hbp: 8, so: 74, wp: 5, bk: 0}
  ratings: {pitching: 95}
  notes: []
