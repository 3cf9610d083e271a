# statcards checksum c60190e48a503c8a (a rebuild uses it to notice your edits and keep them)
format: 1
game: fifty-fifty
title: 1951-1968 careers, Mickey Mantle
edition: first
settings:
  method: exact
  ibb: recorded
  ibb_share: 0.1
  skew: blend
  hits: split
  opposition: rivals
  regress: 0
  career: true
  peak: null
  best: 30
  traded: combined
  pitcher_batting: team
selection:
  player: [Mickey Mantle]
sources:
- {builtin: 'Lahman Baseball Database, 1951-1968'}
credits:
- 'Statistics: Lahman Baseball Database, SABR, CC BY-SA 3.0'
context:
  year: 1951-1968
  opposition:
    batters: the pitchers on his league's other teams in each of his seasons, weighted by his playing time
    pitchers: the batters on his league's other teams in each of his seasons, weighted by his playing time
  charts:
  - leagues: []
    innings: 9
    extra_innings_runner: false
    sacrifice_flies: separate
    bunt_signs: 2
    unrated_fielder: E
    rates: {single: 0.161994, double: 0.035302, triple: 0.006959, home_run: 0.021938, walk: 0.092632, strikeout: 0.131589, runs: 0.111128, steals: 0.009179, sacrifices: 0.012394, double_plays: 0.025636, wild_pitches: 0.009212, errors_P: 0.002367, errors_C: 0.00205, errors_1B: 0.00252, errors_2B: 0.003348, errors_3B: 0.004094, errors_SS: 0.005165, errors_OF: 0.003793, grounded_double_plays: 0.020184, steal_success: 0.601256, infield_share: 0.70652, outs_on_bases: 0.004885, sacrifice_flies: 0.006802}
    defaults: []
    errors:
      P: [9, 14, 19, 24, 32]
      1B: [16, 24, 32, 42, 55]
      2B: [21, 32, 43, 55, 72]
      3B: [26, 39, 52, 68, 89]
      SS: [16, 25, 33, 43, 56]
      OF: [3, 5, 6, 8, 10]
    battery:
      wild_pitch: [12, 12, 12, 12, 12]
      pickoff: [3, 3, 3, 3, 3]
      wild_throw: [2, 3, 4, 6, 7]
    infield:
      pop_up: [220, 220, 220, 220, 220]
      line_drive: [59, 59, 59, 59, 59]
      slow_grounder: [165, 165, 165, 165, 165]
      force: [346, 295, 256, 217, 176]
      double_play: [210, 261, 300, 339, 380]
    outfield:
      short_fly: [102, 152, 202, 252, 302]
      fly: [602, 568, 535, 501, 468]
      deep_fly: [296, 280, 263, 247, 230]
    single:
      station: [121, 202, 282, 362, 443]
      two_out: [242, 242, 242, 242, 242]
      from_second: [152, 152, 152, 152, 152]
      extra_base: [380, 299, 219, 139, 58]
      thrown_out: [31, 31, 31, 31, 31]
      misplayed: [74, 74, 74, 74, 74]
    double:
      station: [265, 345, 425, 506, 586]
      two_out: [197, 197, 197, 197, 197]
      extra_base: [433, 353, 273, 192, 112]
      thrown_out: [31, 31, 31, 31, 31]
      misplayed: [74, 74, 74, 74, 74]
    bunt:
      sacrifice: [840, 810, 780, 750, 720]
      lead_runner_out: [70, 100, 130, 160, 190]
      pop_up: [70, 70, 70, 70, 70]
      double_play: [20, 20, 20, 20, 20]
  teams:
    NYA: {name: New York Yankees, league: AL, franchise: NYY, bbref_code: NYY, dh: false}
cards:

- id: mantlmi01-batter
  name: Mickey Mantle
  role: batter
  team: NYA
  league: AL
  year: 1951-1968
  bats: B
  positions: [CF, 1B, RF, LF]
  stats: {g: 2401, pa: 9909, ab: 8102, r: 1677, h: 2415, doubles: 344, triples: 72, hr: 536, rbi: 1509, sb: 153, cs: 38, bb: 1733, ibb: 126, hbp: 13, so: 1710, sh: 14, sf: 47, gidp: 113}
  estimates: {ibb: 156}
  ratings:
    lines: {single: 137, double: 35, triple: 8, home_run: 91, walk: 240, hit_by_pitch: 0, strikeout: 217, infield_chance: 191, outfield_chance: 81}
    checks: {hit_by_pitch: 35}
    fielding: {CF: B, 1B: C, RF: B, LF: B}
    running: B
    stealing: 79
  basis:
    infield_share: 0.701082
    opposition: [0.163125, 0.035713, 0.006673, 0.02306, 0.085174, 0.007721, 0.135064]
    standing: [0.999513, 0.999467, 0.999019, 0.956792, 0.992489, 0.763843, 0.995187]
    running: [0.036, 0.165, 0.3, 0.602]
    games: {CF: 1742, 1B: 261, RF: 147, LF: 129, SS: 7, 3B: 1, 2B: 1}
    fielding:
      OF: [4637, 82, 0.021222]
      3B: [4, 2, 0.0466]
      SS: [14, 0, 0.039829]
      2B: [2, 0, 0.0243]
      1B: [2474, 23, 0.009104]
  notes:
  - '1951-1954: Intentional walks not recorded; estimated as 10% of walks.'
