# Calcu-Ball, by Kerry J. Brassell's letter in Table Top Sports, 1978.
# docs/calcu-ball.md says which rules are his and which fill gaps that he left.
format: 2
name: calcu-ball
title: Calcu-Ball
about: Baseball from a roster sheet, with a batting, power, speed or pitching rating for each player.
calls: team-defense            # Python: ranks each league's teams by fielding average

parameters:
  regress: {value: 100, least: 0, most: 100000, whole: true, about: A record of fewer at-bats or outs is filled up from those of players like him. 0 leaves it bare.}
  points_a_rating: {value: 4, least: 1, about: Points of batting average for each point of rating.}
  best_pitching: {value: 120, least: 0, whole: true, about: The rating of a pitcher with an ERA of 0.}
  grade_size: {value: 10, least: 1, about: Home runs or stolen bases for each grade.}
  defense:                     # by fielding average, in a league of twelve; others go in proportion
    last_1: {value: 2, least: 0, most: 12, about: The last place of twelve whose team defense is 1.}
    last_2: {value: 6, least: 0, most: 12, about: The last place whose defense is 2.}
    last_3: {value: 10, least: 0, most: 12, about: The last place whose defense is 3. The rest have 4.}
    unknown: {value: 2, least: 1, most: 4, whole: true, about: The defense of a team with no fielding figures.}

functions:
  graded:                      # unrated below 0; then the letters alone; then with 1, 2 and so on
    takes: [letters, grade]
    formula: if(grade < 0, blank, letters & if(grade > 0, grade, ""))

steps:
  printed_name: if(missing(pooled), name, "Pitchers")
  bats_last: join("", positions) = "P"
  is_filled: own < 1

notes:
  filled_up: {when: own < 1, say: A small sample; filled up from players like him.}

explain:
  faced: His own record rates him. A batter is then moved apart from any teammate with the same rating.

kinds:
  batter:
    reads: batters
    steps:
      own:
        about: The share of his rating that is his own record. Players like him fill up a small sample.
        formula: own_share(h, ab, regress, league, bats_last)
      rated_average: if(ab > 0 or own < 1, filled(h, ab, own, league, bats_last), 0)
      points:
        about: The batting average as it is printed, so that .331 is 331.
        formula: round(1000 * rated_average)
      by_formula: round(points / points_a_rating)
      tie_weight: if(own < 1, max(ab, 1), ab)
      move:
        about: >-
          No two teammates may have the same rating. The team keeps its order and is moved as
          little as it can be, counting each player by at-bats.
        formula: tie_break(by_formula, rated_average * tie_weight, tie_weight, team, id)
      seasons:
        about: A career's home runs and stolen bases are counted over 162 of its games.
        formula: max(first_of(career_games, 0), 162) / 162
      power_grade: floor(hr / seasons / grade_size) - 1
      speed_grade: floor(sb / seasons / grade_size) - 1
      estimated: ab <> recorded.ab or h <> recorded.h or hr <> recorded.hr or sb <> recorded.sb
      no_steals: missing(sb)
    ratings:
      batting:
        formula: by_formula + first_of(move, 0)
        whole: true
        least: 0
        most: 9999
      power:
        formula: graded("HR", power_grade)
        order: [null, HR, HR1, HR2, ...]
        words: &unrated {unrated: null, "": null}
      speed:
        formula: graded("F", speed_grade)
        order: [null, F, F1, F2, ...]
        words: *unrated
    notes:
      no_at_bats:
        when: ab = 0 and own = 1
        say: No at-bats; he has the lowest batting rating that was free.
      moved:
        when: (ab > 0 or own < 1) and move <> 0
        say: Batting moved from {by_formula} so that teammates differ.
      speed_unrated:
        when: no_steals
        say: Stolen bases not recorded; speed is unrated.
    card:
      blocks:
        - big: batting
        - grid: [power, speed]
        - stats: [box.avg, ab, hr, rbi, sb]

  pitcher:
    reads: pitchers
    steps:
      era:
        about: Earned runs in nine innings, to two places.
        formula: if(outs > 0, round(27 * er / outs, 2), blank)
      own:
        about: Pitchers like him fill up a small sample.
        formula: own_share(-er, outs, regress, league)
      rated_era: if(own < 1, round(27 * filled(er, outs, own, league), 2), era)
      estimated: missing(recorded.er) or missing(recorded.outs) or er <> recorded.er
    ratings:
      pitching:
        formula: first_of(max(0, best_pitching - round(10 * rated_era)), 0)
        whole: true
        least: 0
    notes:
      no_outs:
        when: missing(rated_era)
        say: He got nobody out, so he has no ERA and is rated 0.
    card:
      blocks:
        - big: pitching
        - stats: [box.wl, "{era:0.00}", sv, box.ip]

pages:
  cards: false                 # the game is played from the sheet; --everyone prints cards too
  group:
    - subtitle: "{game} · {box.standing}"
      badge:
        show: group.defense
        label: Team defense
        note:
          - text: "Fielding average {group.fielding_average:.000},\n{group.fielding_place:0th} of {group.fielding_teams} teams."
            when: group.fielding_place
          - text: The mean of the teams that they played on is {group.defense_mean:0.0}.
            when: group.defense_mean
          - text: Its fielding is not known.
            when: {group.fielding_place: false, group.defense_mean: false}
      blocks:
        - side_by_side:
            - width: 1.55
              where: {role: batter}
              sort: [bats_last, -pa]
              roster:
                - {show: ["{printed_name}", {text: †, when: estimated}], label: Batters, style: bold, align: left}
                - {show: box.positions, align: left, missing: ""}
                - {show: bats, label: B, missing: ""}
                - {show: ["{batting}", {text: "=", when: tied}], label: Bat}
                - {show: power, label: Pwr, missing: ""}
                - {show: speed, label: Spd, missing: ""}
                - {show: box.avg, style: quiet, align: right}
                - {show: ab, style: quiet, align: right}
                - {show: hr, style: quiet, align: right}
                - {show: sb, style: quiet, align: right}
            - where: {role: pitcher}
              sort: -bfp
              roster:
                - {show: ["{name}", {text: †, when: estimated}], label: Pitchers, style: bold, align: left}
                - {show: throws, label: T, missing: ""}
                - {show: pitching, label: Pitch}
                - {show: "{era:0.00}", style: quiet, align: right}
                - {show: box.ip, style: quiet, align: right}
                - {show: gs, style: quiet, align: right}
                - {show: sv, style: quiet, align: right}
        - form: [LINE SCORE, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, R, H, E]
          widths: [4.5]
          repeat: 5            # as many as the roster leaves room for
          when: set.rules
      footer:
        - {text: † From an estimate., when: estimated}
        - {text: = A teammate has this rating too; change one., when: tied}
        - {text: Speed is unrated where stolen bases were not recorded., when: no_steals}
        - BAT is batting average in points ÷ {points_a_rating}, moved a little where teammates would tie.
        - {text: A small sample is first filled up from players like him., when: is_filled}
        - PWR and SPD go up with each {grade_size} home runs and stolen bases.
        - {text: Those are counted over 162 games., when: set.career}
        - PITCH is {best_pitching} − 10 × ERA. Defense runs from 1, the best, to 4.
        - Ratings for Calcu-Ball by Kerry J. Brassell’s formulas.

examples:
  - about: The letter's own examples, from 1976.
    rows:
      - {name: Rod Carew, team: MIN, ab: 605, h: 200, hr: 9, sb: 49}
      - {name: Mike Schmidt, team: PHI, ab: 584, h: 153, hr: 38, sb: 14}
      - {name: Mark Fidrych, role: pitcher, team: DET, outs: 751, er: 65}
    expect:
      Rod Carew: {batting: 83, power: null, speed: F3}
      Mike Schmidt: {power: HR2, speed: F}
      Mark Fidrych: {pitching: 97}
  - about: Both are 75 by the formula. The one with fewer at-bats gives way.
    rows:
      - {name: Regular, team: A, ab: 600, h: 180, hr: 10, sb: 9}
      - {name: Reserve, team: A, ab: 103, h: 31, hr: 0, sb: 0}
    expect:
      Regular: {batting: 75, power: HR, speed: null}
      Reserve: {batting: 76}
