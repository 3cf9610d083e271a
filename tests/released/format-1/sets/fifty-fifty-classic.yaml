# statcards checksum ceff24729f487406 (a rebuild uses it to notice your edits and keep them)
format: 1
game: fifty-fifty
title: 1976 season, John Denny
edition: first
settings:
  method: classic
  ibb: recorded
  ibb_share: 0.1
  skew: hr-share
  hits: split
  opposition: rivals
  regress: 0
  traded: combined
  pitcher_batting: team
selection:
  player: [John Denny]
sources:
- {builtin: 'Lahman Baseball Database, 1976 season'}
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
    lines: {single: 172, double: 26, triple: 5, home_run: 10, walk: 89, hit_by_pitch: 14, strikeout: 43, infield_chance: 429, outfield_chance: 212}
    checks: {}
    fielding: {P: C}
    endurance: {starter: 36}
  basis:
    league: {doubles: 0.169295, triples: 0.031854, hr_share: 0.066337, era: 3.50569}
    infield_share: 0.668595
    opposition: [0.168955, 0.035562, 0.006525, 0.0155, 0.075805, 0.004252, 0.129052]
    opposing_cards: [0.168029, 0.037097, 0.007927, 0.019661, 0.079234, 0.005597, 0.133021]
    fielding:
      P: [62, 4, 0.05]
  notes: []
