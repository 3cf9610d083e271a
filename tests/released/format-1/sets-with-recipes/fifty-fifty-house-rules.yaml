# statcards checksum 1bfaae4cb48bfd33 (a rebuild uses it to notice your edits and keep them)
format: 1
game: fifty-fifty
title: 1927 season, Babe Ruth and Waite Hoyt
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
  player: [Babe Ruth, Waite Hoyt]
sources:
- {builtin: 'Lahman Baseball Database, 1927 season'}
credits:
- 'Statistics: Lahman Baseball Database, SABR, CC BY-SA 3.0'
context:
  year: 1927
  opposition:
    batters: this season's pitchers on his league's other teams
    pitchers: this season's batters on his league's other teams
  unsettled: {ECL: 0.13, NNL: 0.19}
  league_cards: 879
  charts:
  - leagues: [AL, NL]
    innings: 9
    extra_innings_runner: false
    sacrifice_flies: advancing
    unrated_fielder: E
    rates: {single: 0.185621, double: 0.043402, triple: 0.012033, home_run: 0.009647, walk: 0.082944, strikeout: 0.072083, runs: 0.122924, steals: 0.015036, sacrifices: 0.033305, double_plays: 0.024286, wild_pitches: 0.005625, errors_P: 0.002762, errors_C: 0.003108, errors_1B: 0.003181, errors_2B: 0.005744, errors_3B: 0.004374, errors_SS: 0.008193, errors_OF: 0.006404, grounded_double_plays: 0.019428, steal_success: 0.60662, infield_share: 0.709674, outs_on_bases: 0.009825}
    defaults: [grounded_double_plays, sacrifice_flies]
    bunt_signs: 3
    errors:
      P: [10, 15, 21, 27, 35]
      1B: [19, 28, 38, 49, 64]
      2B: [34, 51, 68, 89, 116]
      3B: [26, 39, 52, 68, 89]
      SS: [24, 37, 49, 63, 83]
      OF: [5, 7, 10, 13, 17]
    battery:
      wild_pitch: [7, 7, 7, 7, 7]
      pickoff: [6, 6, 6, 6, 6]
      wild_throw: [3, 4, 6, 7, 9]
    infield:
      pop_up: [220, 220, 220, 220, 220]
      line_drive: [47, 47, 47, 47, 47]
      slow_grounder: [270, 270, 270, 270, 270]
      force: [263, 214, 177, 140, 100]
      double_play: [200, 249, 286, 323, 363]
    outfield:
      short_fly: [120, 170, 220, 270, 320]
      fly: [590, 556, 523, 489, 456]
      deep_fly: [290, 274, 257, 241, 224]
    single:
      station: [26, 101, 176, 251, 327]
      two_out: [226, 226, 226, 226, 226]
      from_second: [142, 142, 142, 142, 142]
      extra_base: [443, 368, 293, 218, 142]
      thrown_out: [57, 57, 57, 57, 57]
      misplayed: [106, 106, 106, 106, 106]
    double:
      station: [159, 235, 310, 385, 461]
      two_out: [184, 184, 184, 184, 184]
      extra_base: [494, 418, 343, 268, 192]
      thrown_out: [57, 57, 57, 57, 57]
      misplayed: [106, 106, 106, 106, 106]
    bunt:
      sacrifice: [840, 810, 780, 750, 720]
      lead_runner_out: [70, 100, 130, 160, 190]
      pop_up: [70, 70, 70, 70, 70]
      double_play: [20, 20, 20, 20, 20]
  - leagues: [ECL, NNL]
    innings: 9
    extra_innings_runner: false
    sacrifice_flies: advancing
    unrated_fielder: E
    rates: {single: 0.182363, double: 0.037317, triple: 0.013159, home_run: 0.012104, walk: 0.086713, strikeout: 0.096902, runs: 0.13336, steals: 0.022783, sacrifices: 0.033021, double_plays: 0.0238, wild_pitches: 0.006308, errors_P: 0.005008, errors_C: 0.005082, errors_1B: 0.005548, errors_2B: 0.008224, errors_3B: 0.006359, errors_SS: 0.013036, errors_OF: 0.006285, grounded_double_plays: 0.01904, steal_success: 0.55, infield_share: 0.749583, outs_on_bases: 0.003852}
    defaults: [double_plays, grounded_double_plays, steal_success, sacrifice_flies]
    bunt_signs: 3
    errors:
      P: [18, 28, 37, 48, 63]
      1B: [33, 49, 65, 85, 111]
      2B: [49, 73, 97, 126, 165]
      3B: [38, 56, 75, 98, 128]
      SS: [38, 58, 77, 100, 131]
      OF: [6, 9, 12, 15, 20]
    battery:
      wild_pitch: [8, 8, 8, 8, 8]
      pickoff: [2, 2, 2, 2, 2]
      wild_throw: [5, 7, 9, 12, 16]
    infield:
      pop_up: [220, 220, 220, 220, 215]
      line_drive: [47, 47, 47, 47, 46]
      slow_grounder: [378, 378, 378, 378, 368]
      force: [145, 94, 55, 16, 0]
      double_play: [210, 261, 300, 339, 371]
    outfield:
      short_fly: [120, 170, 220, 270, 320]
      fly: [590, 556, 523, 489, 456]
      deep_fly: [290, 274, 257, 241, 224]
    single:
      station: [0, 10, 85, 160, 235]
      two_out: [209, 225, 225, 225, 225]
      from_second: [131, 142, 142, 142, 142]
      extra_base: [493, 456, 381, 306, 231]
      thrown_out: [24, 24, 24, 24, 24]
      misplayed: [143, 143, 143, 143, 143]
    double:
      station: [69, 144, 219, 294, 369]
      two_out: [183, 183, 183, 183, 183]
      extra_base: [581, 506, 431, 356, 281]
      thrown_out: [24, 24, 24, 24, 24]
      misplayed: [143, 143, 143, 143, 143]
    bunt:
      sacrifice: [840, 810, 780, 750, 720]
      lead_runner_out: [70, 100, 130, 160, 190]
      pop_up: [70, 70, 70, 70, 70]
      double_play: [20, 20, 20, 20, 20]
  teams:
    NYA:
      name: New York Yankees
      league: AL
      franchise: NYY
      bbref_code: NYY
      g: 155
      w: 110
      l: 44
      r: 975
      ra: 599
      e: 196
      dp: 123
      dh: false
      lineup:
      - {id: combsea01-batter, name: Earle Combs, position: CF}
      - {id: meusebo01-batter, name: Bob Meusel, position: LF}
      - {id: ruthba01-batter, name: Babe Ruth, position: RF}
      - {id: gehrilo01-batter, name: Lou Gehrig, position: 1B}
      - {id: lazzeto01-batter, name: Tony Lazzeri, position: 2B}
      - {id: koenima01-batter, name: Mark Koenig, position: SS}
      - {id: collipa01-batter, name: Pat Collins, position: C}
      - {id: duganjo01-batter, name: Joe Dugan, position: 3B}
      - {id: nya-pitchers-batter, name: The pitcher, position: P}
      rotation:
      - {id: hoytwa01-pitcher, name: Waite Hoyt}
      - {id: shockur01-pitcher, name: Urban Shocker}
      - {id: pennohe01-pitcher, name: Herb Pennock}
      - {id: ruethdu01-pitcher, name: Dutch Ruether}
      - {id: pipgrge01-pitcher, name: George Pipgras}
  clubs: {ACB: Atlantic City Bacharach Giants, BBB: Birmingham Black Barons, BBS: Baltimore Black Sox, BOS: Boston Red Sox, BRG: Brooklyn Royal Giants, BRO: Brooklyn Robins, BSN: Boston Braves, CAG: Chicago American Giants, CHA: Chicago White Sox, CHN: Chicago Cubs, CHT: Cleveland Hornets, CIN: Cincinnati Reds, CLE: Cleveland Indians, CSE: Cuban Stars East, CSW: Cuban Stars West, DS: Detroit Stars, HBG: Harrisburg Giants, HIL: Hilldale Club, KCM: Kansas City Monarchs, MRS: Memphis Red Sox, NLG: New York Lincoln Giants, NY1: New York Giants, PHA: Philadelphia Athletics, PHI: Philadelphia Phillies, PIT: Pittsburgh Pirates, SLA: St. Louis Browns, SLN: St. Louis Cardinals, SLS: St. Louis Stars, WS1: Washington Senators}
recipe:
  format: 1
  name: fifty-fifty
  title: Tuesday rules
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
  extends: fifty-fifty
  ratings:
    clutch: {print: true, formula: round(rbi / 20)}
cards:

- id: ruthba01-batter
  name: Babe Ruth
  role: batter
  team: NYA
  league: AL
  year: 1927
  age: 32
  bats: L
  positions: [RF, LF]
  stats: {g: 151, pa: 691, ab: 540, r: 158, h: 192, doubles: 29, triples: 8, hr: 60, rbi: 164, sb: 7, cs: 6, bb: 137, hbp: 0, so: 89, sh: 14}
  estimates: {ibb: 14}
  ratings:
    lines: {single: 96, double: 37, triple: 11, home_run: 187, walk: 285, hit_by_pitch: 0, strikeout: 196, infield_chance: 135, outfield_chance: 53}
    checks: {hit_by_pitch: 0}
    fielding: {LF: C, RF: C}
    clutch: 8
    running: C
    stealing: 54
  basis:
    infield_share: 0.718999
    opposition: [0.184311, 0.048561, 0.012994, 0.010586, 0.07912, 0.007956, 0.070331]
    standing: [0.999905, 0.999905, 0.999905, 0.889334, 0.99893, 0.820964, 0.979911]
    games: {LF: 56, RF: 94}
    running: [0.056, 0.217, 0.35, 0.607]
    fielding:
      OF: [355, 13, 0.0329]
  notes:
  - Intentional walks not recorded; estimated as 10% of walks.

- id: hoytwa01-pitcher
  name: Waite Hoyt
  role: pitcher
  team: NYA
  league: AL
  year: 1927
  age: 27
  throws: R
  positions: [P]
  stats: {w: 22, l: 7, g: 36, gs: 32, cg: 23, sho: 3, sv: 1, bfp: 1045, outs: 769, h: 242, hr: 10, r: 90, er: 75, bb: 54, hbp: 4, so: 86, wp: 1, bk: 0}
  estimates: {ibb: 5}
  ratings:
    lines: {single: 155, double: 36, triple: 11, home_run: 18, walk: 22, hit_by_pitch: 0, strikeout: 106, infield_chance: 465, outfield_chance: 187}
    checks: {hit_by_pitch: 95}
    fielding: {P: B}
    endurance: {starter: 44, reliever: 10}
  basis:
    league: {doubles: 0.195063, triples: 0.05265, hr_share: 0.036507, era: 4.13302}
    infield_share: 0.713218
    reconcile: [1.0003, 0.9977, 0.9986, 1.0013, 1.0026, 0.9844, 1.0012]
    opposition: [0.184912, 0.048351, 0.013389, 0.007536, 0.072591, 0.008001, 0.068993]
    standing: [0.998026, 0.985358, 0.865507, 0.638564, 0.980955, 0.766459, 0.915557]
    regular_starters: [31.7, 0.513]
    fielding:
      P: [73, 1, 0.0418]
  notes:
  - Intentional walks not recorded; estimated as 10% of walks.
