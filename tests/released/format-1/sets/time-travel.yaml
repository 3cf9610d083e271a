# statcards checksum 550f9e1c55dc4d05 (a rebuild uses it to notice your edits and keep them)
format: 1
game: time-travel
title: 1976 season, Time*Travel, selection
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
  budget: 10
  teams:
    CHN: {name: Chicago Cubs, league: NL, franchise: CHC, bbref_code: CHC, g: 162, w: 75, l: 87, r: 611, ra: 728}
    CIN: {name: Cincinnati Reds, league: NL, franchise: CIN, bbref_code: CIN, g: 162, w: 102, l: 60, r: 857, ra: 633}
    SLN: {name: St. Louis Cardinals, league: NL, franchise: STL, bbref_code: STL, g: 162, w: 72, l: 90, r: 629, ra: 671}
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
  ratings:
    h: 9
    w: 0
    rolls: {double: 3, triple: 0, home_run: 0, hit_by_pitch: 0, strikeout: 0}
    salary: 0.25
    fielding: {1B: 2, LF: 2, RF: 2}
    star: false
    versatility: OF
    injury: C
  basis:
    league: {h: 0.229095, doubles: 0.036212, triples: 0.006814, hr: 0.015197, hbp: 0.004233, so: 0.13111, w: 0.080398, runs: 0.236903}
    team_games: 162
    fielding:
      1B: {g: 33, plays: 33, usual_plays: 17.45, errors: 4, usual_errors: 2.44}
      LF: {g: 24, plays: 39.75, usual_plays: 39.61, errors: 0.75, usual_errors: 0.86}
      RF: {g: 8, plays: 13.25, usual_plays: 13.21, errors: 0.25, usual_errors: 0.29}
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
  ratings:
    h: 13
    w: 5
    rolls: {double: 3, triple: 0, home_run: 1, hit_by_pitch: 0, strikeout: 0}
    salary: 2.5
    fielding: {3B: 1}
    star: false
    versatility: null
    injury: A
  basis:
    league: {h: 0.229095, doubles: 0.036212, triples: 0.006814, hr: 0.015197, hbp: 0.004233, so: 0.13111, w: 0.080398, runs: 0.236903}
    team_games: 162
    fielding:
      3B: {g: 159, plays: 408, usual_plays: 442.16, errors: 13, usual_errors: 20.06}
      RF: {g: 1, plays: 0, usual_plays: 0.23, errors: 0, usual_errors: 0}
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
  ratings:
    h: 7
    w: 4
    rolls: {double: 1, triple: 0, home_run: 0, hit_by_pitch: 1, strikeout: 1}
    rank: ACE
    workhorse: false
    salary: 2.75
    fielding: {P: 2}
    star: false
    injury: B
  basis:
    league: {h: 0.229057, doubles: 0.036206, triples: 0.006813, hr: 0.015195, hbp: 0.004232, so: 0.131089, w: 0.080384, era: 3.50569}
    team_games: 162
    fielding:
      P: {g: 30, plays: 58, usual_plays: 43.15, errors: 4, usual_errors: 3.08}
    ranks: {ace: 0.8167, tough: 0.9116, hard_luck: 1.1169}
  notes: []
