# statcards checksum 7147b8ee7221825b (a rebuild uses it to notice your edits and keep them)
format: 1
game: fifty-fifty
title: 1976 season, Fred Andrews and Mike Schmidt
edition: two
settings:
  method: exact
  ibb: recorded
  ibb_share: 0.1
  skew: blend
  hits: split
  opposition: rivals
  regress: 100
  traded: combined
  pitcher_batting: team
selection:
  player: [Fred Andrews, Mike Schmidt]
sources:
- {builtin: 'Lahman Baseball Database, 1976 season'}
credits:
- 'Statistics: Lahman Baseball Database, SABR, CC BY-SA 3.0'
context:
  year: 1976
  opposition:
    batters: this season's pitchers on his league's other teams
    pitchers: this season's batters on his league's other teams
  charts:
  - leagues: [AL, NL]
    innings: 9
    extra_innings_runner: false
    sacrifice_flies: separate
    unrated_fielder: E
    rates: {single: 0.170468, double: 0.035507, triple: 0.006546, home_run: 0.015145, walk: 0.088598, strikeout: 0.127019, runs: 0.104976, steals: 0.020694, sacrifices: 0.01215, double_plays: 0.024611, wild_pitches: 0.01036, errors_P: 0.002595, errors_C: 0.002561, errors_1B: 0.002216, errors_2B: 0.003605, errors_3B: 0.003849, errors_SS: 0.00473, errors_OF: 0.003883, grounded_double_plays: 0.019719, steal_success: 0.664202, infield_share: 0.684874, sacrifice_flies: 0.008016, outs_on_bases: 0.004965}
    defaults: []
    bunt_signs: 2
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
      slow_grounder: [149, 149, 149, 149, 149]
      force: [360, 307, 267, 227, 183]
      double_play: [217, 270, 310, 350, 394]
    outfield:
      short_fly: [63, 113, 163, 213, 263]
      fly: [628, 594, 561, 527, 494]
      deep_fly: [309, 293, 276, 260, 243]
    single:
      station: [135, 215, 296, 376, 456]
      two_out: [241, 241, 241, 241, 241]
      from_second: [152, 152, 152, 152, 152]
      extra_base: [365, 285, 204, 124, 44]
      thrown_out: [32, 32, 32, 32, 32]
      misplayed: [75, 75, 75, 75, 75]
    double:
      station: [278, 358, 438, 519, 599]
      two_out: [196, 197, 197, 196, 197]
      extra_base: [419, 338, 258, 178, 97]
      thrown_out: [32, 32, 32, 32, 32]
      misplayed: [75, 75, 75, 75, 75]
    bunt:
      sacrifice: [840, 810, 780, 750, 720]
      lead_runner_out: [70, 100, 130, 160, 190]
      pop_up: [70, 70, 70, 70, 70]
      double_play: [20, 20, 20, 20, 20]
  teams:
    PHI:
      name: Philadelphia Phillies
      league: NL
      franchise: PHI
      bbref_code: PHI
      g: 162
      w: 101
      l: 61
      r: 770
      ra: 557
      e: 115
      dp: 148
      dh: false
      lineup:
      - {id: maddoga01-batter, name: Garry Maddox, position: CF}
      - {id: cashda01-batter, name: Dave Cash, position: 2B}
      - {id: schmimi01-batter, name: Mike Schmidt, position: 3B}
      - {id: luzingr01-batter, name: Greg Luzinski, position: LF}
      - {id: johnsja01-batter, name: Jay Johnstone, position: RF}
      - {id: allendi01-batter, name: Dick Allen, position: 1B}
      - {id: bowala01-batter, name: Larry Bowa, position: SS}
      - {id: boonebo01-batter, name: Bob Boone, position: C}
      - {id: phi-pitchers-batter, name: The pitcher, position: P}
      rotation:
      - {id: carltst01-pitcher, name: Steve Carlton}
      - {id: kaatji01-pitcher, name: Jim Kaat}
      - {id: lonboji01-pitcher, name: Jim Lonborg}
      - {id: chrisla01-pitcher, name: Larry Christenson}
      - {id: underto01-pitcher, name: Tom Underwood}
  clubs: {ATL: Atlanta Braves, BAL: Baltimore Orioles, BOS: Boston Red Sox, CAL: California Angels, CHA: Chicago White Sox, CHN: Chicago Cubs, CLE: Cleveland Indians, DET: Detroit Tigers, HOU: Houston Astros, KCA: Kansas City Royals, LAN: Los Angeles Dodgers, MIN: Minnesota Twins, ML4: Milwaukee Brewers, MON: Montreal Expos, NYA: New York Yankees, NYN: New York Mets, OAK: Oakland Athletics, PIT: Pittsburgh Pirates, SDN: San Diego Padres, SFN: San Francisco Giants, SLN: St. Louis Cardinals, TEX: Texas Rangers}
  earlier_editions:
  - title: 1976 season, Fred Andrews and Mike Schmidt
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
    cards: [schmimi01-batter]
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

- id: andrefr01-batter
  name: Fred Andrews
  role: batter
  team: PHI
  league: NL
  year: 1976
  age: 24
  bats: R
  positions: [2B]
  stats: {g: 4, pa: 9, ab: 6, r: 1, h: 4, doubles: 0, triples: 0, hr: 0, rbi: 0, sb: 1, cs: 1, bb: 2, ibb: 0, hbp: 1, so: 0, sh: 0, sf: 0, gidp: 0}
  ratings:
    lines: {single: 220, double: 30, triple: 5, home_run: 12, walk: 99, hit_by_pitch: 28, strikeout: 112, infield_chance: 343, outfield_chance: 151}
    checks: {}
    fielding: {2B: C}
    running: C
    stealing: 62
  basis:
    infield_share: 0.6943
    average: [0.170746, 0.036288, 0.006828, 0.015195, 0.076152, 0.004232, 0.131089]
    opposition: [0.170948, 0.036242, 0.006877, 0.015886, 0.080258, 0.005722, 0.127097]
    standing: [1, 1, 1, 0.957333, 0.99143, 0.788123, 0.998721]
    games: {2B: 4}
    running: [0.08, 0.156, 0.298, 0.664]
    fielding:
      2B: [10, 0, 0.0246]
  flags: [regressed]
  notes:
  - A sample of 9 was filled up to 100 with league-average play.

- id: schmimi01-batter
  name: Mike Schmidt
  role: batter
  team: PHI
  league: NL
  year: 1976
  age: 26
  bats: R
  positions: [3B]
  stats: {g: 160, pa: 705, ab: 584, r: 112, h: 153, doubles: 31, triples: 4, hr: 38, rbi: 107, sb: 14, cs: 9, bb: 100, ibb: 8, hbp: 11, so: 149, sh: 3, sf: 7, gidp: 7}
  ratings:
    lines: {single: 57, double: 53, triple: 5, home_run: 93, walk: 184, hit_by_pitch: 27, strikeout: 295, infield_chance: 199, outfield_chance: 87}
    checks: {}
    fielding: {3B: B}
    running: C
    stealing: 62
  basis:
    infield_share: 0.694299
    opposition: [0.170212, 0.035037, 0.006593, 0.014946, 0.076926, 0.004285, 0.127877]
    opposing_cards: [0.171444, 0.035524, 0.006688, 0.015315, 0.079264, 0.005129, 0.125939]
    games: {3B: 160}
    running: [0.08, 0.156, 0.298, 0.664]
    fielding:
      3B: [537, 21, 0.0475]
  notes: []
