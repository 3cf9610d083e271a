# statcards checksum 8da5d13778633fd9 (a rebuild uses it to notice your edits and keep them)
format: 1
game: fifty-fifty
title: 1927 New York Yankees and 1975 Cincinnati Reds
edition: first
settings:
  method: exact
  ibb: recorded
  ibb_share: 0.1
  skew: blend
  hits: split
  opposition: league
  regress: 0
  platoon: true
  parks: neutral
  traded: combined
  pitcher_batting: team
selection:
  team: [Ann, Ben]
sources:
- {builtin: 'Lahman Baseball Database, 1927 season'}
- {builtin: 'Lahman Baseball Database, 1975 season'}
- {file: draft.csv, sha256: a7be470ba05d65585cc4e28fccc00f4b662ae6b9cef4ab03247031644be99a85}
credits:
- 'Statistics: Lahman Baseball Database, SABR, CC BY-SA 3.0'
- 'Splits and ballparks: The information used here was obtained free of charge from and is copyrighted by Retrosheet. Interested parties may contact Retrosheet at "www.retrosheet.org".'
context:
  opposition:
    batters: the pitchers of the mean of the merged sets' leagues
    pitchers: the batters of the mean of the merged sets' leagues
  charts:
  - leagues: []
    innings: 9
    extra_innings_runner: false
    sacrifice_flies: separate
    unrated_fielder: E
    rates: {single: 0.176376, double: 0.040016, triple: 0.009001, home_run: 0.013902, walk: 0.089128, strikeout: 0.100915, runs: 0.116292, steals: 0.016011, sacrifices: 0.022955, double_plays: 0.024563, wild_pitches: 0.008542, errors_P: 0.002848, errors_C: 0.002819, errors_1B: 0.002869, errors_2B: 0.004683, errors_3B: 0.00429, errors_SS: 0.006667, errors_OF: 0.00519, grounded_double_plays: 0.019855, steal_success: 0.627482, infield_share: 0.701126, outs_on_bases: 0.007448, sacrifice_flies: 0.007315}
    defaults: []
    bunt_signs: 3
    errors:
      P: [11, 17, 23, 29, 38]
      1B: [18, 27, 36, 47, 62]
      2B: [30, 44, 59, 77, 101]
      3B: [27, 41, 54, 71, 92]
      SS: [21, 32, 42, 55, 72]
      OF: [4, 6, 8, 10, 14]
    battery:
      wild_pitch: [11, 11, 11, 11, 11]
      pickoff: [5, 5, 5, 5, 5]
      wild_throw: [3, 4, 5, 7, 9]
    infield:
      pop_up: [220, 220, 220, 220, 220]
      line_drive: [52, 51, 52, 52, 51]
      slow_grounder: [207, 207, 207, 207, 207]
      force: [294, 239, 196, 154, 109]
      double_play: [227, 283, 325, 367, 413]
    outfield:
      short_fly: [216, 266, 316, 366, 416]
      fly: [525, 492, 458, 425, 391]
      deep_fly: [259, 242, 226, 209, 193]
    single:
      station: [79, 156, 233, 310, 387]
      two_out: [231, 231, 231, 231, 231]
      from_second: [146, 146, 146, 146, 146]
      extra_base: [400, 323, 246, 169, 92]
      thrown_out: [47, 47, 47, 47, 47]
      misplayed: [97, 97, 97, 97, 97]
    double:
      station: [216, 293, 370, 447, 524]
      two_out: [188, 188, 188, 188, 188]
      extra_base: [451, 374, 297, 220, 143]
      thrown_out: [48, 48, 48, 48, 48]
      misplayed: [97, 97, 97, 97, 97]
    bunt:
      sacrifice: [840, 810, 780, 750, 720]
      lead_runner_out: [70, 100, 130, 160, 190]
      pop_up: [70, 70, 70, 70, 70]
      double_play: [20, 20, 20, 20, 20]
  teams:
    Ann: {name: Ann, dh: false}
    Ben:
      name: Ben
      dh: false
      rotation:
      - {id: hoytwa01-1927-pitcher, name: Waite Hoyt}
  clubs: {NYA-1927: New York Yankees, CIN-1975: Cincinnati Reds}
  parks:
    ATL-1975:
      name: Atlanta-Fulton County Stadium, 1975
      league: NL
      factors: {single: 1.04, triple: 0.7, home_run: 1.37, strikeout: 0.94}
    BAL-1975:
      name: Memorial Stadium, 1975
      league: AL
      factors: {single: 0.97, double: 0.95, triple: 0.8, home_run: 0.91}
    BOS-1975:
      name: Fenway Park, 1975
      league: AL
      factors: {double: 1.26, home_run: 1.22}
    CAL-1975:
      name: Anaheim Stadium, 1975
      league: AL
      factors: {double: 0.84, triple: 0.75, home_run: 0.86, walk: 0.96}
    CHA-1975:
      name: Comiskey Park, 1975
      league: AL
      factors: {triple: 1.19, home_run: 0.87}
    CHN-1975:
      name: Wrigley Field, 1975
      league: NL
      factors: {single: 1.03, triple: 0.89, home_run: 1.42}
    CIN-1975:
      name: Riverfront Stadium, 1975
      league: NL
      factors: {single: 0.95, double: 1.13, triple: 1.13, home_run: 0.96}
    CLE-1975:
      name: Cleveland Stadium, 1975
      league: AL
      factors: {double: 0.94, triple: 0.75, home_run: 1.25}
    DET-1975:
      name: Tiger Stadium, 1975
      league: AL
      factors: {double: 1.06, triple: 1.19, home_run: 1.17}
    HOU-1975:
      name: Astrodome, 1975
      league: NL
      factors: {single: 0.96, double: 1.03, home_run: 0.74}
    KCA-1975:
      name: Royals Stadium, 1975
      league: AL
      factors: {double: 1.25, triple: 1.49, home_run: 0.82, walk: 0.95, strikeout: 0.89}
    LAN-1975:
      name: Dodger Stadium, 1975
      league: NL
      factors: {double: 0.85, triple: 0.54, home_run: 1.03, strikeout: 1.05}
    MIN-1975:
      name: Metropolitan Stadium, 1975
      league: AL
      factors: {double: 0.96, triple: 1.16, home_run: 1.13}
    ML4-1975:
      name: County Stadium, 1975
      league: AL
      factors: {double: 0.88, home_run: 0.88}
    MON-1975:
      name: Jarry Park, 1975
      league: NL
      factors: {single: 1.05, double: 0.93, triple: 1.16, home_run: 1.06}
    NYA-1975:
      name: Shea Stadium, 1975
      league: AL
      factors: {home_run: 0.95, strikeout: 1.05}
    NYN-1975:
      name: Shea Stadium, 1975
      league: NL
      factors: {double: 0.96, triple: 0.87, home_run: 0.92, strikeout: 1.03}
    OAK-1975:
      name: Oakland Coliseum, 1975
      league: AL
      factors: {double: 0.81, triple: 0.8}
    PHI-1975:
      name: Veterans Stadium, 1975
      league: NL
      factors: {double: 1.12, triple: 1.13, home_run: 1.13, walk: 1.03}
    PIT-1975:
      name: Three Rivers Stadium, 1975
      league: NL
      factors: {triple: 1.12, home_run: 0.86}
    SDN-1975:
      name: Jack Murphy Stadium, 1975
      league: NL
      factors: {double: 0.9, triple: 0.89, home_run: 0.83, walk: 0.97}
    SFN-1975:
      name: Candlestick Park, 1975
      league: NL
      factors: {triple: 1.32, home_run: 0.96}
    SLN-1975:
      name: Busch Stadium, 1975
      league: NL
      factors: {triple: 1.16, home_run: 0.75, strikeout: 0.94}
    TEX-1975:
      name: Arlington Stadium, 1975
      league: AL
      factors: {triple: 0.83, home_run: 0.92, strikeout: 1.05}
  common_league: {single: 0.176345, double: 0.04254, triple: 0.009513, home_run: 0.012922, walk: 0.077839, hit_by_pitch: 0.005269, strikeout: 0.101945}
  neutral_league: {single: 0.176345, double: 0.04254, triple: 0.009513, home_run: 0.012922, walk: 0.077839, hit_by_pitch: 0.005269, strikeout: 0.101945, infield_chance: 0.4044, outfield_chance: 0.169226}
  merged: ['1927 season, New York Yankees', '1975 season, Cincinnati Reds']
recipe:
  format: 1
  name: fifty-fifty
  title: Fifty-fifty baseball
  about: A plate appearance is read from the batter's card or the pitcher's, with three ten-sided dice.
  unit: chances in 1,000
  calls: fifty-fifty-solver
  parameters:
    method:
      value: exact
      choices: [exact, classic]
    ibb:
      value: recorded
      choices: [recorded, estimate, keep]
    ibb_share: {value: 0.1, least: 0, most: 1}
    opposition:
      value: rivals
      choices: [rivals, league, faced, average]
    opposition_ibb:
      value: remove
      choices: [remove, keep]
    hits:
      value: split
      choices: [split, second-roll, batter-only]
    regress: {value: 0, least: 0, most: 100000, whole: true}
    platoon: false
    platoon_ballast: {value: 100, least: 0, most: 100000}
    hands:
      batter:
        left: [0.97, 0.79, 0.81, 0.67, 0.88, 2.01, 1.3]
        right: [0.98, 0.87, 0.94, 0.85, 0.86, 1.79, 1.14]
        left_plays: {value: 0.75, least: 0.01, most: 1}
        faces_left: {value: 0.29, least: 0, most: 1}
      pitcher:
        left: [0.98, 0.82, 1.07, 0.77, 0.96, 1.86, 1.19]
        right: [0.97, 0.94, 0.68, 1.02, 0.79, 1.77, 1.19]
        left_faces_left: {value: 0.25, least: 0, most: 1}
        right_faces_left: {value: 0.47, least: 0, most: 1}
      effect_ballast: {value: 20, least: 0.01}
    parks:
      value: own
      choices: [own, neutral]
    park_seasons: {value: 2, least: 0, most: 10, whole: true}
    park_least_effect: {value: 0.03, least: 0, most: 1}
    most_gain: {value: 25, least: 0, most: 600}
    skew:
      value: usual
      choices: [usual, none, hr-share, era, blend]
    skew_era: {value: 0.18, least: 0, most: 1}
    blend_hr_share: {value: 0.1, least: 0, most: 1}
    blend_era: {value: 0.14, least: 0, most: 1}
    usual_doubles: {value: 0.192, least: 0, most: 0.5}
    usual_triples: {value: 0.034, least: 0, most: 0.5}
    fewest_teams: {value: 6, least: 2, most: 1000, whole: true}
    first_interleague_year: {value: 1997, least: 1, most: 9999, whole: true}
    usual_infield_share: {value: 0.666667, least: 0, most: 1}
    lowest_infield_share: {value: 0.4, least: 0, most: 1}
    highest_infield_share: {value: 0.9, least: 0, most: 1}
    rounds: {value: 25, least: 1, most: 500, whole: true}
    least_standing: {value: 0.01, least: 0.001, most: 1}
    settled_sample: {value: 100, least: 1, most: 100000, whole: true}
    settled_within: {value: 0.1, least: 0, most: 600}
    serious_miss: {value: 1, least: 0, most: 600}
    fielding:
      ballast: {value: 6, least: 0.01}
      limits: {A: 0.72, B: 0.9, C: 1.1, D: 1.32}
      errors:
        A: {value: 0.5, least: 0}
        B: {value: 0.75, least: 0}
        C: {value: 1, least: 0}
        D: {value: 1.3, least: 0}
        E: {value: 1.7, least: 0}
    running:
      steals:
        weight: 0.4
        ballast: {value: 2, least: 0.01}
      triples:
        weight: 0.4
        ballast: {value: 2, least: 0.01}
      runs:
        weight: 1
        ballast: {value: 20, least: 0.01}
    stealing:
      ballast: {value: 6, least: 0.01}
      idle_penalty: 0.15
      lowest: {value: 10, least: 0, most: 99}
      highest: {value: 95, least: 0, most: 99}
      third_base_penalty: {value: 10, least: 0, most: 99, whole: true}
    endurance:
      relief_length: {value: 0.25, least: 0.01, most: 1}
      starter_extra: {value: 5, least: 1}
      reliever_extra: {value: 2, least: 1}
      finisher: {value: 10, least: 0}
      longest: {value: 60, least: 1, most: 99, whole: true}
      spot_starts: {value: 3, least: 0}
      spot_share: {value: 0.5, least: 0, most: 1}
      starter_outing: {value: 12, least: 0}
      usual:
        starter: {value: 27, least: 2, most: 99, whole: true}
        reliever: {value: 9, least: 2, most: 99, whole: true}
      unlisted:
        starter: {value: 12, least: 1, most: 99, whole: true}
        reliever: {value: 9, least: 1, most: 99, whole: true}
      stage: {value: 5, least: 1, whole: true}
    errors:
      on_batter:
        P: {value: 0.5, least: 0, most: 1}
        C: {value: 0, least: 0, most: 1}
        1B: {value: 0.8, least: 0, most: 1}
        2B: {value: 0.8, least: 0, most: 1}
        3B: {value: 0.8, least: 0, most: 1}
        SS: {value: 0.8, least: 0, most: 1}
        OF: {value: 0.25, least: 0, most: 1}
    outs_on_bases:
      fewest: {value: 0.002, least: 0, most: 0.1}
      greatest: {value: 0.02, least: 0, most: 0.1}
      pickoffs: {value: 0.5, least: 0, most: 1}
    infield:
      pop_up: {value: 0.22, least: 0, most: 1}
      slow_grounder: {value: 0.16, least: 0, most: 1}
      double_play: {A: 0.7, B: 0.87, C: 1, D: 1.13, E: 1.27}
    outfield:
      deep: {value: 0.33, least: 0, most: 1}
      speed: {A: 0.1, B: 0.05, C: 0, D: -0.05, E: -0.1}
    boldness:
      usual_triples: 0.16
      lowest: -0.02
      highest: 0.15
      reach: {value: 0.2, least: 0, most: 0.5}
    runners:
      speed: {A: 0.18, B: 0.09, C: 0, D: -0.09, E: -0.18}
      single: {two_out: 0.27, from_second: 0.17, extra_base: 0.24}
      double: {two_out: 0.22, extra_base: 0.3}
    bunt:
      lead_runner_out: 0.13
      pop_up: 0.07
      double_play: 0.02
      speed: {A: -0.06, B: -0.03, C: 0, D: 0.03, E: 0.06}
    advanced:
      send:
        sharp: 42
        ordinary: 64
        soft: 82
        short_fly: 42
        two_out: {value: 10, least: 0, most: 99, whole: true}
        speed: {A: 16, B: 8, C: 0, D: -8, E: -16}
      infield_in:
        slow_grounder: 0.08
        through: 0.15
        speed: {A: 0.06, B: 0.03, C: 0, D: -0.03, E: -0.06}
      hit_and_run:
        line_drive: 0.17
        slow_grounder: 0.22
        double_play: 0.22
        speed: {A: -0.14, B: -0.07, C: 0, D: 0.07, E: 0.14}
        late_start: {value: 25, least: 0, most: 99, whole: true}
      squeeze:
        lead_runner_out: 0.15
        popped_bunt: 0.06
        speed: {A: -0.12, B: -0.06, C: 0, D: 0.06, E: 0.12}
    arm:
      ballast: {value: 60, least: 0.01}
      most: {value: 20, least: 0, most: 99}
    usual:
      grounded_share_of_double_plays: {value: 0.8, least: 0.01, most: 1}
      sacrifice_fly_chance: {value: 0.78, least: 0, most: 0.9}
      early_success: {value: 0.55, least: 0.01, most: 1}
      modern_success: {value: 0.68, least: 0.01, most: 0.99}
      modern_from: 1951
      highest_success: {value: 0.75, least: 0.01, most: 1}
      rates:
        single: {value: 0.157, least: 0, most: 1}
        double: {value: 0.0427, least: 0, most: 1}
        triple: {value: 0.0051, least: 0, most: 1}
        home_run: {value: 0.0252, least: 0, most: 1}
        walk: {value: 0.0931, least: 0, most: 1}
        strikeout: {value: 0.1702, least: 0, most: 1}
        runs: {value: 0.1167, least: 0, most: 1}
        steals: {value: 0.0167, least: 0, most: 1}
        sacrifices: {value: 0.0086, least: 0, most: 1}
        double_plays: {value: 0.0238, least: 0, most: 1}
        wild_pitches: {value: 0.0114, least: 0, most: 1}
        errors: {value: 0.0185, least: 0, most: 1}
      error_shares:
        P: {value: 0.12, least: 0, most: 1}
        C: {value: 0.1, least: 0, most: 1}
        1B: {value: 0.1, least: 0, most: 1}
        2B: {value: 0.13, least: 0, most: 1}
        3B: {value: 0.19, least: 0, most: 1}
        SS: {value: 0.2, least: 0, most: 1}
        OF: {value: 0.16, least: 0, most: 1}
  tables:
    running_grades: {'-1000': E, '-0.80': D, '-0.35': C, '0.10': B, '0.50': A}
  kinds:
    batter:
      reads: batters
      steps:
        long_hits: {formula: 'first_of(doubles, 0) + first_of(triples, 0)', about: Doubles and triples}
        on_first: {about: Times on first base, formula: 'max(h - long_hits - first_of(hr, 0), 0) + first_of(bb, 0) + first_of(hbp, 0)'}
        expected_steals: {formula: on_first * league_steals, about: An average runner's steals}
        expected_triples: {formula: long_hits * league_triples, about: An average runner's triples}
        expected_runs: {about: 'An average runner''s runs, without home runs', formula: (on_first + long_hits) * league_runs}
        steals_score: running.steals.weight * ln((sb + running.steals.ballast) / (expected_steals + running.steals.ballast))
        triples_score: running.triples.weight * ln((triples + running.triples.ballast) / (expected_triples + running.triples.ballast))
        runs_score: running.runs.weight * ln((max(r - first_of(hr, 0), 0) + running.runs.ballast) / (expected_runs + running.runs.ballast))
        speed: first_of(steals_score, 0) + first_of(triples_score, 0) + first_of(runs_score, 0)
        expected_success: {about: 'The league''s rate of success in stealing, lowered for one who seldom ran', formula: 'league_success - stealing.idle_penalty * (1 - first_of(min(sb / max(expected_steals, 1), 1), 1))'}
        success: {about: 'His rate of success, steadied by that one', formula: 'first_of((sb + stealing.ballast * expected_success) / (sb + cs + stealing.ballast), expected_success)'}
        expected_caught: {about: The runners that an average catcher would have thrown out, formula: runners_against * league_caught}
      ratings:
        running:
          formula: band(running_grades, speed)
          order: [E, D, C, B, A]
          step: 3
        stealing: {formula: 'round(clamp(100 * success, stealing.lowest, stealing.highest))', step: 0.2, least: 0, most: 99, whole: true}
        power: {formula: 'round(clamp(11 * sqrt(homers_per_outfield_chance), 0, 9))', optional: true, least: 0, most: 9, whole: true}
        arm: {formula: 'round(clamp(100 * (runners_caught - expected_caught) / (runners_against + arm.ballast), -arm.most, arm.most))', label: catcher's arm, optional: true, step: 0.5, least: -99, most: 99, whole: true}
      card:
        blocks:
        - {text: 'Batter · {player.about} · {player.limit}', size: 7.5, align: left, when: not sample.small}
        - {text: 'SMALL SAMPLE · {player.limit} · {player.about}', size: 7.5, style: bold, color: white, fill: black, when: sample.small}
        - {drawing: fifty_fifty_results, height: 150}
        - {drawing: fifty_fifty_hit_roll, height: 26, when: player.hit_roll}
        - drawing: fifty_fifty_skills
          height: 24
          with:
          - {show: player.fielding, label: FIELDING, when: player.fielding}
          - {show: running, label: RUN, when: running}
          - {show: player.steal, label: STEAL, rating: stealing, when: player.steal}
          - show: power
            label: POWER
            when: {set.parks: neutral}
          - {show: player.arm, label: ARM, rating: arm, when: player.arm}
        - stats: [real.avg, real.obp, real.slg, real.ab, real.hr, real.rbi, real.sb]
      back:
        blocks:
        - {text: '{positions} · {box.hand}', size: 7.5}
        - big: [real.avg, real.obp, real.slg]
          height: 42
        - stats:
          - real.g
          - real.pa
          - real.ab
          - real.r
          - real.h
          - real.rbi
          - {show: real.doubles, label: 2B}
          - {show: real.triples, label: 3B}
          - real.hr
          - real.bb
          - real.ibb
          - real.so
          - real.sb
          - real.cs
          - real.hbp
          - real.sh
          - real.sf
          - real.gidp
          columns: 6
          height: 90
        - {drawing: fifty_fifty_notes, height: 70, when: player.has_notes}
    pitcher:
      reads: pitchers
      steps:
        games: max(first_of(g, 0), first_of(gs, 0))
        game_length: {formula: 'first_of(game_innings, 9) / 9', about: A game's length against nine innings}
        starts: first_of(gs, if(games > 0 and bfp >= games * endurance.starter_outing * game_length, games, 0))
        average_start: {about: Batters faced in an average start, formula: 'if(games > 0, round(bfp) / (starts + (games - starts) * endurance.relief_length), blank)'}
        own_limit: {about: Endurance by his own starts, formula: 'if(starts > 0, average_start + endurance.starter_extra + endurance.finisher * min(first_of(cg, 0) / starts, 1), blank)'}
        is_spot_starter: starts <= max(endurance.spot_starts, endurance.spot_share * games)
        regulars_limit: {about: A spot starter lasts no longer than his league's regular starters, formula: regular_start + endurance.starter_extra + endurance.finisher * regular_completed}
        as_starter: if(is_spot_starter, min(own_limit, first_of(regulars_limit, own_limit)), own_limit)
        as_reliever: if(games > starts, average_start * endurance.relief_length + endurance.reliever_extra, blank)
      ratings:
        endurance.starter: {formula: 'round(if(games = 0, endurance.usual.starter * game_length, min(as_starter, endurance.longest)))', label: endurance as starter, step: 0.5, least: 1, most: 99, whole: true}
        endurance.reliever: {formula: 'round(if(games = 0, endurance.usual.reliever * game_length, min(as_reliever, endurance.longest)))', label: endurance as reliever, step: 0.5, least: 1, most: 99, whole: true}
      card:
        border: true
        blocks:
        - {text: 'Pitcher · {player.about} · {player.limit}', size: 7.5, align: left, when: not sample.small}
        - {text: 'SMALL SAMPLE · {player.limit} · {player.about}', size: 7.5, style: bold, color: white, fill: black, when: sample.small}
        - {drawing: fifty_fifty_results, height: 150}
        - drawing: fifty_fifty_skills
          height: 24
          with:
          - {show: player.fielding, label: FIELDING, when: player.fielding}
          - {show: player.starter, label: AS STARTER, rating: endurance.starter, when: player.starter}
          - {show: player.reliever, label: IN RELIEF, rating: endurance.reliever, when: player.reliever}
        - stats:
          - {show: real.wl, label: W-L}
          - real.era
          - real.sv
          - real.ip
          - real.h
          - real.bb
          - real.so
      back:
        blocks:
        - {text: '{positions} · {box.hand}', size: 7.5}
        - big:
          - {show: real.wl, label: W-L}
          - real.era
          - real.whip
          height: 42
        - stats:
          - real.g
          - real.gs
          - real.cg
          - real.sho
          - real.sv
          - real.ip
          - real.bfp
          - real.h
          - real.hr
          - real.r
          - real.er
          - {show: real.so9, label: 'SO/{real.innings}'}
          - real.bb
          - real.ibb
          - real.hbp
          - real.so
          - real.wp
          - real.bk
          columns: 6
          height: 90
        - {drawing: fifty_fifty_notes, height: 70, when: player.has_notes}
  card:
    subtitle: '{box.team} · {league}'
    badge: player.badge
    header_height: 42
    notes: false
    footer:
    - {text: '{player.notes}', when: player.notes}
  back: {footer: '{set.source}'}
  pages:
    cards:
    - {drawing: fifty_fifty_printed}
    group_cards:
    - {drawing: fifty_fifty_rosters}
    - {drawing: fifty_fifty_park}
    closing:
    - title: How to play
      subtitle: '{set.title}'
      when: rules.playable
      color: black
      columns: 2
      blocks:
      - {heading: Before the game}
      - {lead: Dice., text: 'One six-sided die, called the die, and six ten-sided dice, three light and three dark. Read each three from left to right as they land, 000 to 999. The light ones are the card number, and the dark ones the play number. If you have only three, roll them again for the play number. To “roll 00–99”, roll any two.'}
      - {lead: Line-ups., text: 'Each manager picks a pitcher, eight fielders and a batting order; the roster cards suggest some. Copy each fielder’s grade to the scoresheet, from A, the best, to E: SS-B is a B at shortstop. An outfield grade holds in all three fields. Where a man has no grade he is {rules.unrated_fielder}.'}
      - lead: Designated hitter.
        text:
        - text: In the {rules.dh_leagues} only.
          when: {rules.dh: some, rules.dh_leagues: true}
        - text: Only on a team whose suggested line-up has a DH.
          when: {rules.dh: some, rules.dh_leagues: false}
        - text: A ninth batter, who does not field, bats for the pitcher.
          when:
            rules.dh: [all, some]
        - text: 'There is none:'
          when: {rules.dh: none}
        - text: Each team keeps its own rule, unless you agree that both use one. Without a DH,
          when: {rules.dh: some}
        - text: the pitcher bats from his own batting card, or else from the one for his team’s pitchers or a fellow pitcher’s.
          when:
            rules.dh: [none, some]
      - {heading: Each batter}
      - {lead: 1. Throw all seven dice., text: 'If the die shows 1–3 read the batter’s card, and on 4–6 the pitcher’s. Find the card number on it.'}
      - {lead: Left and right., when: set.platoon, text: 'On the batter’s card use the column for the pitcher’s hand, and on the pitcher’s card the column for the batter’s side. One who bats both ways bats opposite the pitcher’s hand, and a pitcher on his team’s batting card bats as he throws. If no hand is shown, use right. Checks go by column too.'}
      - lead: Hit.
        when: {set.hits: second-roll}
        text: When the pitcher’s card says Hit, roll a new card number on the strip at the foot of the batter’s card to see which.
      - {lead: 2. Check., text: 'A player who seldom did something can cancel it. If the other card names your result in its CHECK box, the play number’s last two digits must be in the range shown. If they are not, or if it “never counts”, an extra-base hit becomes an outfield chance and anything else an infield chance. The check for hit by pitch is in small print.'}
      - lead: The ballpark.
        when: {set.parks: neutral}
        text: After any check, a play number of 500 or more may change the result. The home team’s park card says how.
      - {lead: 3. A 6 with a runner on., text: 'If the card number’s last two digits are under {rules.battery_below}, look at the Catcher chart. Make that play first, and then the batter’s, with no new throw. If the inning ends first, he leads off the next.'}
      - {heading: What the results mean}
      - {lead: Strikeout., text: Batter out. Runners hold.}
      - {lead: 'Walk, hit by pitch.', text: Batter to first. Runners move only if forced.}
      - {lead: Hits., text: 'Runners move as many bases as the batter. If that would not score them all, read the play number on the Single or Double chart instead.'}
      - {lead: Infield and outfield chances., text: 'A ball hit at a fielder. If the play number is under {rules.errors_below}, look at the Error chart. With no error, read the play number on the Infield or Outfield chart. But the batter is simply out if the bases are empty, if two are out, or on an outfield chance with a runner on first only.'}
      - {lead: Runners., text: 'The lead runner is the one nearest home. A card with no RUN grade is C. No run scores on a play that makes the third out, except ahead of a runner thrown out on a hit.'}
      - {heading: The manager’s calls}
      - {lead: Steal., text: 'Before each throw, one runner may try for second or third, if it is open. Roll 00–99: within the STEAL range on his card he is safe, and otherwise out. For third, add {stealing.third_base_penalty} to the roll. Home cannot be stolen.'}
      - {lead: Bunt., text: 'Each team may call a bunt {rules.bunts} a game, whatever comes of it. Say so before the throw, with a runner on, third base empty and under two out. Read an infield or outfield chance on the Bunt chart, with no look for an error. Any other result counts, as he took the pitch or swung after all; but on a hit the runners move only as far as he does. A play on the Catcher chart cancels the bunt.'}
      - lead: Intentional walk.
        text:
        - The manager in the field says so. No dice are rolled.
        - text: These cards already hold the real ones.
          when: {set.ibb: keep}
      - {lead: Substitutes., text: 'Change any player between batters. One who leaves may not return, and a new pitcher must face a batter. The Limit on a card is his real playing time, in plate appearances (PA) or batters faced (BFP). Over a season, hold him to it.'}
      - {heading: Pitchers}
      - {lead: Endurance., text: 'Count the batters he faces. Once he has faced the number on his card, as starter or in relief, he is tired. In a role that his card lacks, it is {endurance.unlisted.starter} as starter and {endurance.unlisted.reliever} in relief.'}
      - {lead: Tired., text: 'An infield chance on his card is a single when the die shows 6. After {endurance.stage} more batters, on 5–6; after {endurance.stage} more again, on 4–6. Do this first: any check then applies to the single.'}
      - {heading: The end}
      - lead: Innings.
        text:
        - Play {rules.innings}, and more while the score is tied.
        - The home team wins as soon as it leads in the last.
        - {text: Each extra half-inning, when: rules.extra_runner}
        - {text: 'in the {rules.extra_runner_in}', when: rules.extra_runner_in}
        - {text: starts with the previous batter on second., when: rules.extra_runner}
      - {lead: Scoring., text: 'A Sacrifice is not an at-bat; {rules.flies}.'}
      - {lead: 'Whose rules?', text: 'The cards follow David Minch’s “Fine Tuning” (Table Top Sports, 1978), which stops at the cards. These rules and charts come from the statcards program, and are figured from the real season.'}
      - {drawing: baseball_field}
    - {drawing: fifty_fifty_charts, when: rules.playable}
    - {drawing: fifty_fifty_example, when: rules.playable}
    - {drawing: fifty_fifty_advanced, when: rules.playable}
    - {drawing: baseball_scoresheet, when: rules.playable}
cards:

- id: ruthba01-1927-batter
  name: Babe Ruth
  role: batter
  team: Ann
  league: AL
  year: 1927
  age: 32
  bats: L
  positions: [RF, LF]
  stints:
  - {team: NYA-1927, league: AL, n: 691}
  stats: {g: 151, pa: 691, ab: 540, r: 158, h: 192, doubles: 29, triples: 8, hr: 60, rbi: 164, sb: 7, cs: 6, bb: 137, hbp: 0, so: 89, sh: 14}
  estimates: {ibb: 14}
  ratings:
    vs_left:
      lines: {single: 83, double: 26, triple: 6, home_run: 182, walk: 267, hit_by_pitch: 0, strikeout: 347, infield_chance: 64, outfield_chance: 25}
      checks: {hit_by_pitch: 0}
    vs_right:
      lines: {single: 86, double: 36, triple: 7, home_run: 274, walk: 299, hit_by_pitch: 0, strikeout: 273, infield_chance: 18, outfield_chance: 7}
      checks: {hit_by_pitch: 0}
    fielding: {LF: C, RF: C}
    running: C
    stealing: 54
    power: 9
  basis:
    infield_share: 0.718999
    opposition: [0.177002, 0.042655, 0.009523, 0.014487, 0.078609, 0.007008, 0.106558]
    standing: [0.999923, 0.999886, 0.999878, 0.920524, 0.995459, 0.776298, 0.990509]
    games: {LF: 56, RF: 94}
    running: [0.056, 0.217, 0.35, 0.607]
    fielding:
      OF: [355, 13, 0.0329]
    average: [0.183783, 0.047315, 0.012808, 0.009164, 0.075513, 0.005581, 0.071211]
    platoon:
      share: 0.2175
      effect: [0.97, 0.79, 0.81, 0.67, 0.88, 2.01, 1.3]
      fit: [1, 1, 1, 1, 1, 1, 1]
    vs_left:
      left: 1
      opposition: [0.179695, 0.037781, 0.008732, 0.012957, 0.073016, 0.010237, 0.115701]
      standing: [0.999923, 0.999886, 0.999878, 0.920524, 0.995459, 0.776298, 0.990509]
    vs_right:
      left: 1
      opposition: [0.185285, 0.044362, 0.010845, 0.016905, 0.08737, 0.005961, 0.083433]
      standing: [0.999923, 0.999886, 0.999878, 0.920524, 0.995459, 0.776298, 0.990509]
    to_common: [0.95953, 0.899064, 0.742694, 1.410072, 1.030802, 0.944196, 1.431599]
    homers_per_outfield_chance: 1.400218
  notes:
  - Intentional walks not recorded; estimated as 10% of walks.

- id: morgajo02-1975-batter
  name: Joe Morgan
  role: batter
  team: Ann
  league: NL
  year: 1975
  age: 31
  bats: L
  positions: [2B]
  stints:
  - {team: CIN-1975, league: NL, n: 639}
  stats: {g: 146, pa: 639, ab: 498, r: 107, h: 163, doubles: 27, triples: 6, hr: 17, rbi: 94, sb: 67, cs: 10, bb: 132, ibb: 3, hbp: 3, so: 52, sh: 0, sf: 6, gidp: 3}
  ratings:
    vs_left:
      lines: {single: 150, double: 52, triple: 0, home_run: 20, walk: 302, hit_by_pitch: 13, strikeout: 32, infield_chance: 301, outfield_chance: 130}
      checks: {triple: 77}
    vs_right:
      lines: {single: 214, double: 47, triple: 25, home_run: 32, walk: 317, hit_by_pitch: 0, strikeout: 34, infield_chance: 231, outfield_chance: 100}
      checks: {hit_by_pitch: 95}
    fielding: {2B: A}
    running: A
    stealing: 85
    power: 4
  basis:
    from_parks: [-0.00386, 0.00222, 0.00049, -0.000455, 0, 0, -0.000148]
    infield_share: 0.698221
    opposition: [0.177002, 0.042655, 0.009523, 0.014487, 0.078609, 0.007008, 0.106558]
    standing: [0.999923, 0.999886, 0.999878, 0.920524, 0.995459, 0.776298, 0.990509]
    platoon:
      share: 0.295597
      effect: [0.929631, 0.78664, 0.645536, 0.54894, 0.908033, 1.783834, 1.46679]
      fit: [0.997456, 0.93124, 1.024082, 1.011054, 0.98291, 0.981546, 1.014801]
    vs_left:
      left: 1
      opposition: [0.179695, 0.037781, 0.008732, 0.012957, 0.073016, 0.010237, 0.115701]
      standing: [0.999923, 0.999886, 0.999878, 0.920524, 0.995459, 0.776298, 0.990509]
    splits:
      vs_left: {n: 188, single: 28, double: 9, triple: 0, home_run: 4, walk: 37, hit_by_pitch: 2, strikeout: 17}
      vs_right: {n: 448, single: 85, double: 18, triple: 6, home_run: 13, walk: 92, hit_by_pitch: 1, strikeout: 35}
    vs_right:
      left: 1
      opposition: [0.185285, 0.044362, 0.010845, 0.016905, 0.08737, 0.005961, 0.083433]
      standing: [0.999923, 0.999886, 0.999878, 0.920524, 0.995459, 0.776298, 0.990509]
    homers_per_outfield_chance: 0.149926
    games: {2B: 142}
    running: [0.065, 0.14, 0.3, 0.648]
    fielding:
      2B: [792, 11, 0.0248]
    average: [0.168908, 0.037764, 0.006217, 0.01668, 0.080165, 0.004958, 0.132679]
    to_common: [1.044034, 1.126466, 1.530104, 0.774704, 0.970985, 1.062814, 0.768356]
  notes: []

- id: hoytwa01-1927-pitcher
  name: Waite Hoyt
  role: pitcher
  team: Ben
  league: AL
  year: 1927
  age: 27
  throws: R
  positions: [P]
  stints:
  - {team: NYA-1927, league: AL, n: 1045}
  stats: {w: 22, l: 7, g: 36, gs: 32, cg: 23, sho: 3, sv: 1, bfp: 1045, outs: 769, h: 242, hr: 10, r: 90, er: 75, bb: 54, hbp: 4, so: 86, wp: 1, bk: 0}
  estimates: {ibb: 5}
  ratings:
    vs_left:
      lines: {single: 147, double: 33, triple: 9, home_run: 10, walk: 21, hit_by_pitch: 0, strikeout: 142, infield_chance: 455, outfield_chance: 183}
      checks: {hit_by_pitch: 82}
    vs_right:
      lines: {single: 155, double: 31, triple: 5, home_run: 17, walk: 13, hit_by_pitch: 0, strikeout: 142, infield_chance: 454, outfield_chance: 183}
      checks: {hit_by_pitch: 96}
    fielding: {P: B}
    endurance: {starter: 44, reliever: 10}
  basis:
    league: {doubles: 0.195063, triples: 0.05265, hr_share: 0.036507, era: 4.13302}
    infield_share: 0.713218
    reconcile: [1.0003, 0.9977, 0.9986, 1.0013, 1.0026, 0.9844, 1.0012]
    opposition: [0.177346, 0.044366, 0.011438, 0.017038, 0.0805, 0.007301, 0.103851]
    standing: [0.990312, 0.954256, 0.796655, 0.701095, 0.960377, 0.695022, 0.945367]
    regular_starters: [31.7, 0.513]
    fielding:
      P: [73, 1, 0.0418]
    average: [0.183783, 0.047315, 0.012808, 0.009164, 0.075513, 0.005581, 0.071211]
    platoon:
      share: 0.47
      effect: [1.030928, 1.06383, 1.470588, 0.980392, 1.265823, 0.564972, 0.840336]
      fit: [1, 1, 1, 1, 1, 1, 1]
    vs_left:
      left: 0
      opposition: [0.185645, 0.046141, 0.013026, 0.019882, 0.089471, 0.006209, 0.081313]
      standing: [0.990312, 0.954256, 0.796655, 0.701095, 0.960377, 0.695022, 0.945367]
    vs_right:
      left: 0
      opposition: [0.168316, 0.042909, 0.009975, 0.015119, 0.074383, 0.009341, 0.122003]
      standing: [0.990312, 0.954256, 0.796655, 0.701095, 0.960377, 0.695022, 0.945367]
    to_common: [0.95953, 0.899064, 0.742694, 1.410072, 1.030802, 0.944196, 1.431599]
  notes:
  - Intentional walks not recorded; estimated as 10% of walks.
