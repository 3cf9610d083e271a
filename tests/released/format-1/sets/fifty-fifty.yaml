# statcards checksum c2f0e8e0092702f5 (a rebuild uses it to notice your edits and keep them)
format: 1
game: fifty-fifty
title: 1976 season, selection
edition: first
settings:
  method: exact
  ibb: recorded
  ibb_share: 0.1
  skew: blend
  hits: split
  opposition: rivals
  regress: 0
  traded: combined
  pitcher_batting: team
selection:
  player: [John Denny, Pete Rose, Larry Biittner]
sources:
- {builtin: 'Lahman Baseball Database, 1976 season'}
- {file: house.yaml, sha256: 6c2ddd1b95cc868beda35b99e586d3e4d8a080f3293de15400a0483bd5e1e98a}
credits:
- 'Statistics: Lahman Baseball Database, SABR, CC BY-SA 3.0'
context:
  year: 1976
  opposition:
    batters: this season's pitchers on his league's other teams
    pitchers: this season's batters on his league's other teams
  league_cards: 836
  charts:
  - leagues: [AL, NL]
    innings: 9
    extra_innings_runner: false
    sacrifice_flies: separate
    bunt_signs: 2
    unrated_fielder: E
    rates: {single: 0.170468, double: 0.035507, triple: 0.006546, home_run: 0.015145, walk: 0.088598, strikeout: 0.127019, runs: 0.104976, steals: 0.020694, sacrifices: 0.01215, double_plays: 0.024611, wild_pitches: 0.01036, errors_P: 0.002595, errors_C: 0.002561, errors_1B: 0.002216, errors_2B: 0.003605, errors_3B: 0.003849, errors_SS: 0.00473, errors_OF: 0.003883, grounded_double_plays: 0.019719, steal_success: 0.664202, infield_share: 0.684874, sacrifice_flies: 0.008016, outs_on_bases: 0.004965}
    defaults: []
    errors:
      P: [11, 16, 21, 27, 36]
      1B: [14, 22, 29, 37, 49]
      2B: [23, 35, 47, 61, 79]
      3B: [25, 37, 50, 65, 85]
      SS: [15, 23, 31, 40, 52]
      OF: [3, 4, 6, 7, 10]
    battery:
      wild_pitch: [14, 14, 14, 14, 14]
      pickoff: [3, 3, 3, 3, 3]
      wild_throw: [3, 4, 5, 7, 9]
    infield:
      pop_up: [220, 220, 220, 220, 220]
      line_drive: [54, 54, 54, 54, 54]
      slow_grounder: [156, 156, 156, 156, 156]
      force: [352, 300, 259, 219, 175]
      double_play: [218, 270, 311, 351, 395]
    outfield:
      short_fly: [54, 104, 154, 204, 254]
      fly: [634, 600, 567, 533, 500]
      deep_fly: [312, 296, 279, 263, 246]
    single:
      station: [130, 211, 292, 373, 454]
      two_out: [243, 243, 243, 243, 243]
      from_second: [153, 153, 153, 153, 153]
      extra_base: [374, 293, 212, 131, 50]
      thrown_out: [30, 30, 30, 30, 30]
      misplayed: [70, 70, 70, 70, 70]
    double:
      station: [274, 355, 436, 517, 598]
      two_out: [198, 198, 198, 198, 198]
      extra_base: [428, 347, 266, 185, 104]
      thrown_out: [30, 30, 30, 30, 30]
      misplayed: [70, 70, 70, 70, 70]
    bunt:
      sacrifice: [840, 810, 780, 750, 720]
      lead_runner_out: [70, 100, 130, 160, 190]
      pop_up: [70, 70, 70, 70, 70]
      double_play: [20, 20, 20, 20, 20]
  teams:
    CHN:
      name: Chicago Cubs
      league: NL
      franchise: CHC
      bbref_code: CHC
      g: 162
      w: 75
      l: 87
      r: 611
      ra: 728
      e: 140
      dp: 145
      dh: false
      lineup:
      - {id: cardejo02-batter, name: Jose Cardenal, position: LF}
      - {id: madlobi01-batter, name: Bill Madlock, position: 3B}
      - {id: mondari01-batter, name: Rick Monday, position: 1B}
      - {id: moralje01-batter, name: Jerry Morales, position: RF}
      - {id: trillma01-batter, name: Manny Trillo, position: 2B}
      - {id: wallijo01-batter, name: Joe Wallis, position: CF}
      - {id: swishst01-batter, name: Steve Swisher, position: C}
      - {id: kellemi02-batter, name: Mick Kelleher, position: SS}
      - {id: chn-pitchers-batter, name: The pitcher, position: P}
      rotation:
      - {id: reuscri01-pitcher, name: Rick Reuschel}
      - {id: burrira01-pitcher, name: Ray Burris}
      - {id: bonhabi01-pitcher, name: Bill Bonham}
      - {id: renkost01-pitcher, name: Steve Renko}
    CIN:
      name: Cincinnati Reds
      league: NL
      franchise: CIN
      bbref_code: CIN
      g: 162
      w: 102
      l: 60
      r: 857
      ra: 633
      e: 102
      dp: 157
      dh: false
      lineup:
      - {id: morgajo02-batter, name: Joe Morgan, position: 2B}
      - {id: griffke01-batter, name: Ken Griffey, position: RF}
      - {id: rosepe01-batter, name: Pete Rose, position: 3B}
      - {id: fostege01-batter, name: George Foster, position: LF}
      - {id: perezto01-batter, name: Tony Perez, position: 1B}
      - {id: geronce01-batter, name: Cesar Geronimo, position: CF}
      - {id: conceda01-batter, name: Dave Concepcion, position: SS}
      - {id: benchjo01-batter, name: Johnny Bench, position: C}
      - {id: cin-pitchers-batter, name: The pitcher, position: P}
      rotation:
      - {id: nolanga01-pitcher, name: Gary Nolan}
      - {id: billija01-pitcher, name: Jack Billingham}
      - {id: zachrpa01-pitcher, name: Pat Zachry}
      - {id: normafr01-pitcher, name: Fred Norman}
      - {id: alcalsa01-pitcher, name: Santo Alcala}
    SLN:
      name: St. Louis Cardinals
      league: NL
      franchise: STL
      bbref_code: STL
      g: 162
      w: 72
      l: 90
      r: 629
      ra: 671
      e: 174
      dp: 163
      dh: false
      lineup:
      - {id: brocklo01-batter, name: Lou Brock, position: LF}
      - {id: mumphje01-batter, name: Jerry Mumphrey, position: CF}
      - {id: simmote01-batter, name: Ted Simmons, position: 1B}
      - {id: crawfwi01-batter, name: Willie Crawford, position: RF}
      - {id: fergujo01-batter, name: Joe Ferguson, position: C}
      - {id: kessido01-batter, name: Don Kessinger, position: SS}
      - {id: cruzhe01-batter, name: Hector Cruz, position: 3B}
      - {id: harrivi01-batter, name: Vic Harris, position: 2B}
      - {id: sln-pitchers-batter, name: The pitcher, position: P}
      rotation:
      - {id: falcope01-pitcher, name: Pete Falcone}
      - {id: mcgloly01-pitcher, name: Lynn McGlothen}
      - {id: forscbo01-pitcher, name: Bob Forsch}
      - {id: dennyjo01-pitcher, name: John Denny}
      - {id: rasmuer01-pitcher, name: Eric Rasmussen}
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
    lines: {single: 155, double: 84, triple: 2, home_run: 0, walk: 0, hit_by_pitch: 4, strikeout: 0, infield_chance: 522, outfield_chance: 233}
    checks: {home_run: 0, walk: 77, strikeout: 59}
    fielding: {1B: D, LF: C, RF: C}
    running: D
    stealing: 39
  basis:
    infield_share: 0.691635
    opposition: [0.169815, 0.035661, 0.006756, 0.015349, 0.07817, 0.005609, 0.131035]
    standing: [0.99991, 0.999951, 0.99992, 0.950017, 0.987565, 0.754526, 0.998013]
    running: [0.08, 0.156, 0.298, 0.664]
    games: {1B: 33, LF: 24, RF: 8}
    fielding:
      1B: [269, 4, 0.0084]
      OF: [54, 1, 0.02]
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
    lines: {single: 247, double: 76, triple: 9, home_run: 11, walk: 100, hit_by_pitch: 13, strikeout: 12, infield_chance: 369, outfield_chance: 163}
    checks: {}
    fielding: {3B: B, RF: C}
    running: B
    stealing: 62
  overrides:
  - {rating: lines.walk, was: 134, value: 100, reason: Voted at the spring meeting}
  - {rating: running, was: C, value: B, reason: Voted at the spring meeting}
  basis:
    infield_share: 0.692659
    opposition: [0.170349, 0.035963, 0.006727, 0.015791, 0.077727, 0.006047, 0.131779]
    standing: [0.99991, 0.999951, 0.99992, 0.951363, 0.992266, 0.75746, 0.997926]
    running: [0.08, 0.156, 0.298, 0.664]
    games: {3B: 159, RF: 1}
    fielding:
      3B: [421, 13, 0.0475]
  notes:
  - 'House rating: walk 100 (formula: 134). Voted at the spring meeting'
  - 'House rating: running B (formula: C). Voted at the spring meeting'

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
    lines: {single: 166, double: 31, triple: 6, home_run: 20, walk: 89, hit_by_pitch: 19, strikeout: 40, infield_chance: 420, outfield_chance: 209}
    checks: {}
    fielding: {P: C}
    endurance: {starter: 36}
  overrides:
  - {rating: lines.home_run, was: 7, value: 20, reason: His park flattered him}
  basis:
    league: {doubles: 0.169295, triples: 0.031854, hr_share: 0.066337, era: 3.50569}
    infield_share: 0.668595
    reconcile: [1, 0.9975, 0.9975, 1.0069, 0.9991, 0.9926, 1.0018]
    opposition: [0.170182, 0.036905, 0.007913, 0.020205, 0.079817, 0.006328, 0.134207]
    standing: [0.997248, 0.962575, 0.772081, 0.748269, 0.958445, 0.643541, 0.963837]
    fielding:
      P: [62, 4, 0.05]
  notes:
  - 'House rating: home run 20 (formula: 7). His park flattered him'
