# Flash cards in the shape of Master Time*Travel Baseball's. The figures marked "published" are from
# its rules. The formulas are ours; h and w follow David Minch's fifty-fifty formula.
format: 2
name: time-travel
title: Time*Travel
about: Small baseball cards of 36 rolls, with salaries. A team's twenty fill one page.
credits:
  - Cards in the style of Master Time*Travel Baseball; played by our rules, not by its own.
calls: flash-cards             # Python: league rates, a usual fielder's plays, the limits of the ranks
unit: rolls in 36, or steps of a rating

parameters:
  regress: {value: 100, least: 0, most: 100000, whole: true, about: A record of fewer plate appearances is filled up from those of players like him. 0 leaves it bare.}
  average_pitcher:             # published
    h: {value: 7.5, least: 0, most: 36, about: The average pitcher's hit rolls.}
    w: {value: 3, least: 0, most: 36, about: His walk and hit-batsman rolls.}
  all_time_pitcher:            # published; the same in a set of careers
    h: {value: 7, least: 0, most: 36}
    w: {value: 2, least: 0, most: 36}
  within_budget: {value: false, about: "Print the best twenty that fit the budgets, in place of those who played most."}
  all_time_within_budget: {value: true, about: Print the best twenty of an all-time team that fit its budgets.}
  all_time_squad: {value: 200, least: 1, whole: true, about: How many of a franchise's best players they are chosen from.}
  budget:                      # published; in millions, for the pitchers and again for the others
    season: {value: 10, least: 1, most: 999}
    all_time: {value: 13, least: 1, most: 999}
  intentional_share: {value: 0.1, least: 0, most: 1, about: "Minch's share of walks that were intentional, where not recorded."}
  ground_out_share: {value: 0.55, least: 0, most: 1, about: Of the outs that are not strikeouts.}
  usual_errors: {value: 7, least: 1, most: 36, about: "A usual fielder's error rolls, where a season's runs cannot set them."}
  steadying_outs: {value: 150, least: 1, about: "Average outs added to a pitcher's own, so that a few innings make no ace."}
  share_of_starts:             # of a league's starts, at least; STANDARD has the rest
    ace: {value: 0.10, least: 0, most: 1}
    tough: {value: 0.25, least: 0, most: 1}
    hard_luck: {value: 0.20, least: 0, most: 1}
  workhorse_needs:
    starts: 10
    outs_a_start: 22.5
  pay:                         # in millions
    step: {value: 0.25, least: 0.01}
    least: {value: 0.25, least: 0, most: 99}
    best_batter: {value: 5, least: 0, most: 99}
    best_pitcher: {value: 3, least: 0, most: 99, about: Published.}
    # Runs above a replacement that earn a million, set so that a usual team is near its budgets.
    batter_runs: {value: 29, least: 1}
    pitcher_runs: {value: 16, least: 1}
    runs_a_fielding_point: 3
  glove:
    steadying_games: {value: 40, least: 1, about: Games of average play that are added to his own.}
    error_plays: {value: 2, about: "An error loses the play and gives a base, so it counts this many plays."}
    range_weight: {value: 0.5, about: "Many plays come from the pitching staff, so each counts this much."}
    star: {value: 2, about: Standard deviations above average that earn a star.}
    least_share: {value: 0.05, least: 0, most: 1, about: A position is rated if it has this share of his games.}
    versatile_share: {value: 0.1, least: 0, most: 1, about: And counts for versatility with this share.}
    versatile_games: {value: 5, least: 0, about: And this many games.}

tables:
  injury_letters: {0: D, 0.5: C, 0.78: B, 0.93: A}       # by the share of his team's games played
  error_shares: {0: 1.4, 1: 1.15, 2: 0.9, 3: 0.65, 4: 0.4}   # of a usual fielder's errors, by fielding points
  most_points: {P: 2, C: 4, 1B: 3, 2B: 4, 3B: 3, SS: 5, LF: 3, CF: 4, RF: 3, OF: 3}   # published
  # The standard deviation of regulars' plays saved in 150 games, in every fourth year from 1901.
  fielding_spread: {P: 11, C: 9, 1B: 10, 2B: 23, 3B: 20, SS: 25, LF: 16, CF: 15, RF: 13, OF: 15}

functions:
  per_trip: {takes: [count], formula: "filled(count, n, own, league, is_stand_in)"}
  in_league: {takes: [count], formula: "if(missing(no_opponents), count, blank)"}
  counts_for_versatility:
    takes: [part, games]
    formula: first_of(part >= glove.versatile_share and (missing(games) or games >= glove.versatile_games), false)

# Besides his own figures, formulas can read:
#   role, plate_appearances                              "batter" or "pitcher"; his pa or bfp
#   league.h, .w, .doubles, .triples, .hr, .hbp, .so     his league's, for each plate appearance
#   league.runs (batters), league.era (pitchers), team_games
#   season_errors                                        the error rolls that give the season's runs
#   all_time                                             1 on a career card, else blank
#   limit.ace, .tough, .hard_luck                        the era_ratio at which each rank ends
#   played_at                                            his positions, most played first
#   at.SS.g, .plays, .errors                             his fielding at a position
#   at.SS.usual_plays, .usual_errors                     a usual fielder's, in as much play
#   points, team_color                                   for the layout
steps:
  trips: round(first_of(plate_appearances, 0))
  intentional: min(first_of(ibb, 0), first_of(bb, 0))
  n:
    about: No dice are rolled for an intentional walk.
    formula: max(0, trips - intentional)
  is_stand_in:
    about: A pitcher at bat, or a fielder on the mound.
    formula: first_of((position = "P") = (role = "batter"), false)
  free_passes: bb + first_of(hbp, 0) - intentional
  own:
    about: The share of his card that is his own record. Players like him fill up a small sample.
    formula: own_share(if(role = "batter", 1, -1) * (0.7 * h + 0.95 * first_of(hr, 0) + 0.55 * free_passes), n, regress, league, is_stand_in)
  rate.h: first_of(per_trip(h), league.h)
  rate.w: first_of(per_trip(free_passes), league.w)
  usual.h: if(missing(all_time), average_pitcher.h, all_time_pitcher.h)
  usual.w: if(missing(all_time), average_pitcher.w, all_time_pitcher.w)
  against.h:
    about: The rolls that the other man's card gives. A batter meets the average pitcher, and a pitcher meets his league's average batter.
    formula: if(role = "batter", usual.h, 72 * league.h - usual.h)
  against.w: if(role = "batter", usual.w, 72 * league.w - usual.w)
  exact.h:
    about: Half of his trips are read from each of the two cards, so there are 72 chances.
    formula: 72 * rate.h - against.h
  exact.w: 72 * rate.w - against.w
  share.hr: first_of(league.hr / league.h, 0)
  share.triples: first_of(league.triples / league.h, 0)
  share.doubles: first_of(league.doubles / league.h, 0)
  share.hbp: first_of(league.hbp / league.w, 0)
  exact.hr:
    about: Each result is figured the same way. Where it was not recorded, he has his league's share of it.
    formula: max(0, first_of(72 * per_trip(hr) - against.h * share.hr, exact.h * share.hr))
  exact.triples: max(0, first_of(72 * per_trip(triples) - against.h * share.triples, exact.h * share.triples))
  exact.doubles: max(0, first_of(72 * per_trip(doubles) - against.h * share.doubles, exact.h * share.doubles))
  exact.singles: max(0, exact.h - exact.hr - exact.triples - exact.doubles)
  exact.hbp: max(0, first_of(72 * per_trip(hbp) - against.w * share.hbp, exact.w * share.hbp))
  exact.so: max(0, 72 * first_of(per_trip(so), league.so) - 36 * league.so)
  # `each` repeats a formula for each position, which takes the place of @.
  saved.@:
    each: &everywhere [P, C, 1B, 2B, 3B, SS, LF, CF, RF, OF]
    formula: glove.range_weight * (at.@.plays - at.@.usual_plays) + glove.error_plays * (at.@.usual_errors - at.@.errors)
    optional: true
  standing.@:
    each: *everywhere
    about: The plays that he saves at @ in 150 games, in standard deviations.
    formula: saved.@ * 150 / (at.@.g + glove.steadying_games) / lookup(fielding_spread, "@")
    optional: true
  seasons:
    about: His team's games, as seasons of 162. Fewer than 50 count as 50, so that a good week earns no star's pay.
    formula: max(team_games, 50) / 162
  # What the best twenty are chosen by: runs a trip, after 200 of a replacement's trips are added.
  strength: runs * seasons / (trips + 200)
  # The rolls that a set does not store. They follow house ratings.
  singles: ratings.h - first_of(rolls.double, 0) - first_of(rolls.triple, 0) - first_of(rolls.home_run, 0)
  walks: ratings.w - first_of(rolls.hit_by_pitch, 0)
  fielded: 36 - ratings.h - ratings.w - first_of(rolls.strikeout, 0)
  ground_outs: round(fielded * ground_out_share)
  fly_outs: fielded - ground_outs
  # The error chart of our rules: for each number of fielding points, its rolls and the last of them.
  error_base: first_of(season_errors, usual_errors)
  error_rolls.@:
    each: &points [0, 1, 2, 3, 4]
    formula: clamp(round(error_base * lookup(error_shares, @)), 1, 36)
  error_to.@:
    each: *points
    formula: 10 * ceil(error_rolls.@ / 6) + mod(error_rolls.@ - 1, 6) + 1

ratings:
  h: {formula: "clamp(round(exact.h), 0, 36)", label: hits (h), whole: true, least: 0, most: 36}
  w: {formula: "clamp(round(exact.w), 0, 36 - ratings.h)", label: walks (w), whole: true, least: 0, most: 36}
  rolls.double:
    about: deal shares the h rolls among the four kinds of hit by largest remainder, and gives one kind's.
    formula: deal(ratings.h, 3, exact.hr, exact.triples, exact.doubles, exact.singles)
    label: double rolls
    whole: true
    least: 0
  rolls.triple:
    formula: deal(ratings.h, 2, exact.hr, exact.triples, exact.doubles, exact.singles)
    label: triple rolls
    whole: true
    least: 0
  rolls.home_run:
    formula: deal(ratings.h, 1, exact.hr, exact.triples, exact.doubles, exact.singles)
    label: home run rolls
    whole: true
    least: 0
  rolls.hit_by_pitch:
    formula: min(ratings.w, round(exact.hbp))
    label: hit by pitch rolls
    whole: true
    least: 0
  rolls.strikeout:
    formula: min(36 - ratings.h - ratings.w, round(exact.so))
    label: strikeout rolls
    whole: true
    least: 0
  salary:
    formula: if(on_roster, clamp(pay.step * round(worth / pay.step), pay.least, top_pay), blank)
    label: salary in millions
    better: neither
    least: 0
    most: 99
    optional: true
  fielding.@:
    each: *everywhere
    about: An average fielder has half the most points, and each standard deviation is a quarter more.
    formula: clamp(first_of(round(most.@ * (2 + standing.@) / 4), floor(most.@ / 2)), 0, most.@)
    label: "@ fielding points"
    whole: true
    least: 0
    optional: true
  star:
    formula: if(on_roster, first_of(main.standing >= glove.star, false), blank)
    label: fielding star
    step: 0.5
    optional: true
  injury:
    formula: if(on_roster, band(injury_letters, games_played / max(team_games, 1)), blank)
    label: injury letter
    order: [D, C, B, A]
    step: 0.5
    optional: true

notes:
  no_trips:
    when: n <= 0 and own = 1
    say: No plate appearances to rate; these are league-average rolls.
  filled_up:
    when: own < 1
    say: A small sample; filled up from players like him.
  cut_to_fit:
    when: n > 0 and max(0, exact.h) + max(0, exact.w) > 36.5
    say: His hits and walks came to more than 36 rolls and were cut to fit.
  no_fielding:
    when: on_roster and fielding_unknown
    say: Fielding not recorded; he has a middling fielder's points.

explain:
  faced: >-
    Half of the rolls are read from the other man's card, so his rolls are those that give back his record
    against an average opponent.

kinds:
  batter:
    reads: batters
    steps:
      on_roster:
        about: A pitcher's batting takes no place on the roster, and has no salary.
        formula: first_of(positions, "") <> "P"
      # With no @ in its name, a step adds up its formula over the positions.
      games_fielded:
        each: &in_the_field [C, 1B, 2B, 3B, SS, LF, CF, RF, OF]
        formula: first_of(at.@.g, 0)
      part.@:
        each: *in_the_field
        formula: if(has(played_at, "@"), first_of(at.@.g / games_fielded, 1), blank)
        optional: true
      most.@:
        each: *in_the_field
        formula: if(part.@ >= glove.least_share, lookup(most_points, "@"), blank)
        optional: true
      main.place: first(played_at)
      main.points:
        each: *in_the_field
        formula: if(main.place = "@", fielding.@, 0)
      main.standing:
        each: *in_the_field
        formula: if(main.place = "@", standing.@, 0)
      infield_places:
        each: [2B, 3B, SS]
        formula: counts_for_versatility(part.@, at.@.g)
      outfield_places:
        each: [LF, CF, RF, OF]
        formula: counts_for_versatility(part.@, at.@.g)
      fielding_unknown:
        each: *in_the_field
        formula: missing(standing.@) and not missing(most.@)
      runs_made:
        about: Runs more than outs would make, by Pete Palmer's linear weights.
        formula: 0.7 * h + 0.3 * first_of(doubles, 0) + 0.6 * first_of(triples, 0) + 0.95 * first_of(hr, 0) + 0.55 * (first_of(bb, 0) + first_of(hbp, 0))
      runs:
        about: Runs a season above a replacement, who makes 20 fewer than the league in 600 trips.
        formula: (runs_made - trips * (league.runs - 20 / 600) + first_of(main.points, 0) * pay.runs_a_fielding_point * trips / 650) / seasons
      worth: runs / pay.batter_runs
      top_pay: pay.best_batter
      games_played:
        about: A catcher's games count 15% more.
        formula: if(first_of(g, 0) > 0, g, trips / 4) * if(first_of(position, "") = "C", 1.15, 1)
    ratings:
      versatility:
        formula: if(infield_places > 0 and outfield_places > 0, "IF & OF", if(infield_places > 1, "IF", if(outfield_places > 1, "OF", blank)))
        better: neither
        order: [null, OF, IF, IF & OF]
        step: 0.5
        optional: true
    notes:
      no_games:
        when: on_roster and missing(g)
        say: Games not recorded; estimated from his plate appearances.
    card:
      subtitle: "{box.team} · {box.hand}"
      blocks:
        - side_by_side:
            - {text: "{points}", when: points, size: 11.5, style: bold, color: main, align: left, width: 1.6}
            - {text: For any pitcher at bat, when: pooled, size: 11.5, style: bold, align: left}
            - text: [{text: "{versatility} ·", when: versatility}, "Inj {injury}"]
              when: injury
              size: 10.5
              align: right
        - &rolls
          height: 140
          results:
            - {show: rolls.home_run, label: Home run, style: solid}
            - {show: rolls.triple, label: Triple, style: shaded}
            - {show: rolls.double, label: Double, style: shaded}
            - {show: singles, label: Single, style: shaded}
            - {show: walks, label: Walk, style: outlined}
            - {show: rolls.hit_by_pitch, label: Hit batter, style: outlined}
            - {show: rolls.strikeout, label: Strikeout}
            - {show: ground_outs, label: Groundout}
            - {show: fly_outs, label: Flyout}
          dice: d66
          every_roll: true
          columns: 3
          color: trim
          rating: rolls
        - band:
            - box.avg
            - &salary {show: "${salary}M", when: on_roster}
            - &potential {show: ["{h}h/{w}w", {text: †, when: box.estimated}]}
    back:
      blocks:
        - {grid: [box.avg, box.obp, box.slg], height: 50}
        - stats: [g, ab, {show: recorded.h, label: H}, bb, so]
        - stats: [r, doubles, hr, rbi, sb]

  pitcher:
    reads: pitchers
    steps:
      on_roster: true
      most.P: lookup(most_points, "P")
      main.standing: standing.P
      fielding_unknown: missing(standing.P)
      starts:
        about: Where starts were not recorded, a pitcher who averaged four innings was a starter.
        formula: first_of(gs, if(first_of(g, 0) = 0, floor(outs / 18), if(outs >= 12 * g, g, 0)))
      reliefs: max(0, first_of(g, 0) - starts)
      era_ratio:
        about: His ERA over his league's, after some average innings are added to his own.
        formula: first_of(round((27 * er / league.era + steadying_outs) / (outs + steadying_outs), 4), 1)
      outs_a_start: first_of(max(0, outs - 5 * reliefs) / starts, 0)
      runs:
        about: Runs a season above a replacement, who allows a quarter more than the league.
        formula: (1.25 * outs * league.era / 27 - er) / seasons
      worth: runs / pay.pitcher_runs
      top_pay: pay.best_pitcher
      games_played:
        about: A pitcher is counted in on the days that he rests.
        formula: 5 * starts + 2.4 * reliefs
    ratings:
      rank:
        formula: if(era_ratio >= limit.hard_luck, "HARD-LUCK", if(era_ratio <= limit.ace, "ACE", if(era_ratio <= limit.tough, "TOUGH", "STANDARD")))
        order: [HARD-LUCK, STANDARD, TOUGH, ACE]
        optional: true
      workhorse:
        formula: starts >= max(workhorse_needs.starts, reliefs) and outs_a_start >= workhorse_needs.outs_a_start
        optional: true
    notes:
      no_starts:
        when: missing(gs)
        say: Starts not recorded; estimated from his innings.
    card:
      color: pale              # a batter's name stands on his team's colour, and a pitcher's on a tint
      trim: "{team_color}"
      subtitle: "{box.team}"
      blocks:
        - side_by_side:
            - text: ["{rank}", {text: · Workhorse, when: workhorse}]
              size: 11.5
              style: bold
              color: trim
              align: left
              width: 2.2
            - {text: "{points} · Inj {injury}", size: 10.5, align: right}
        - *rolls
        - band: ["{box.era} ERA", *salary, *potential]
    back:
      color: main
      blocks:
        - {grid: [box.wl, box.era, box.whip], height: 50}
        - stats: [g, gs, cg, sv, box.ip]
        - stats: [{show: recorded.h, label: H}, hr, er, bb, so]

# For `statcards check`, `odds` and `replay`. Errors and the runners' moves are not in it.
plays:
  at_bat:
    sides:
      batter:
        kind: batter
        times: n
        real: &record {hits: in_league(h), home_run: in_league(hr), walks: in_league(free_passes), strikeout: in_league(so)}
      pitcher: {kind: pitcher, times: n, real: *record}
    rolls:
      whose: {dice: d6, go: 'if(mod(roll, 2) = 1, "batter_card", "pitcher_card")'}
      batter_card:
        dice: d66
        read: batter
        go: &results {rolls.home_run: home_run, rolls.triple: triple, rolls.double: double, singles: single, walks: walk,
          rolls.hit_by_pitch: hit_batter, rolls.strikeout: strikeout, ground_outs: groundout, rest: flyout}
      pitcher_card: {dice: d66, read: pitcher, go: *results}
    lines: {hits: single + double + triple + home_run, walks: walk + hit_batter}
    league: if(first_of(year, 0) >= 1997, "", league)
    per: 600
    within: {hits: 4.5, home_run: 4.5}   # whole rolls alone miss by 2.4

card:
  size: [1.875, 1.9583]        # twenty to a page
  header_height: 20
  trim: main
  notes: false

back:
  subtitle: "{box.team}"
  footer: [{text: "† Estimated: {box.estimated}.", when: box.estimated}, "{set.source}"]

pages:
  cards: [{where: pay.place, sort: pay.place}]   # a team's twenty
  header:
    height: 41
    blocks:
      - height: 41
        gap: 1
        stack:
          - side_by_side:
              - gap: 0
                stack:
                  - {text: "{group}", size: 19, style: bold, color: main, height: 21}
                  - {text: "{game} · {box.standing}", size: 8, style: quiet, height: 10}
              - width: 1.4
                limit: pay.budget
                meters:
                  - {show: "${pay.players}M of ${pay.budget}M", label: Players, note: "{pay.players_verdict}", when: pay.players}
                  - {show: "${pay.pitchers}M of ${pay.budget}M", label: Pitchers, note: "{pay.pitchers_verdict}", when: pay.pitchers}
                  - {show: "${pay.nine}M of ${pay.budget}M", label: On the field, note: "{pay.nine_verdict}", when: pay.nine}
          - {text: "{pay.advice}", when: pay.advice, size: 7, height: 9}
  closing:
    - title: How to play
      subtitle: "{set.title}"
      blocks:
        - side_by_side:
            - stack:
                - heading: Our rules
                - text: >-
                    These cards cannot be played by the Master Time*Travel Baseball rules as they are. The
                    original prints codes where ours print words, and draws a playing card where we roll a
                    die. Play by these rules, which are our own.
                  style: italic
                - lead: Each batter.
                  text: >-
                    Roll three dice of different colours. If the third is odd, use the batter’s card; if it is
                    even, the pitcher’s. Read the first two in order, 11 to 66. The third die also moves the runners:
                - heads: [Third die, 1 or 2, 3 or 4, 5 or 6]
                  size: 8
                  widths: [1.05, 1.3, 1.3, 1.3]
                  table:
                    - [Single, One base, Man on 2nd scores, Two bases]
                    - [Groundout, Double play†, Force at 2nd†, One base]
                    - [Flyout, All hold, Man on 3rd scores, Man on 3rd scores]
                - text: >-
                    Other runners take one base on a single. † Only with a man on first, and the others move up
                    a base; with first base empty, the batter is out and all hold. They take two bases on a double, and score on a triple. A walk or a hit batter
                    moves only those who are forced. No run scores on the third out.
                  size: 8.5
                - lead: Errors.
                  text: >-
                    On a groundout or flyout rolled with doubles (such as 55), roll all three again. The
                    third die names the fielder. Groundout: 1 C, 2 P, 3 1B, 4 2B, 5 3B, 6 SS. Flyout: 1–2 LF,
                    3–4 CF, 5–6 RF. On an error the batter is safe and all runners take one base. Otherwise the
                    first roll stands. A man out of position has 0 points.
                - heads: [Points, "0", "1", "2", "3", 4 or 5]
                  size: 8
                  table: [[Error on 11 to, "{error_to.0}", "{error_to.1}", "{error_to.2}", "{error_to.3}", "{error_to.4}"]]
                - lead: Pitchers.
                  text: >-
                    A starter must leave after 33 batters if he is an ACE, 30 if TOUGH, 27 if STANDARD and 24
                    if HARD-LUCK; a workhorse may stay. A reliever may face 9. You may order an intentional walk.
                - lead: Injuries.
                  text: Before a series, roll a die for each man. B misses its first game on 1, C on 1–2, and D on 1–3.
            - stack:
                - heading: Reading the cards
                - lead: Footer.
                  text: >-
                    Batting average or ERA, salary in millions, and h/w: of the 36 rolls, h are hits and w
                    are walks or hit batsmen. The average pitcher is {usual.h}h/{usual.w}w.
                - lead: Fielding.
                  text: >-
                    Points follow each position, as in SS-4. They run from 0 to 3; to 4 at C, 2B and CF; to 5
                    at SS; and to 2 for pitchers. * marks a standout. IF, OF and IF & OF mark versatile players.
                - {lead: Inj., text: "The injury letter, from A (never) to D."}
                - lead: †
                  text: On a card, a figure was not recorded, and was estimated. The back of the card says which.
                - lead: The sheet.
                  text: >-
                    It runs from the line-up (C, 1B, 2B, 3B, SS, LF, CF, RF) through the second catcher and
                    the reserves to the starters and the bullpen. Where no starter is HARD-LUCK, its heading
                    names one to pitch as if he were. “On the field” is the line-up with the best-paid pitcher.
                - lead: Ratings.
                  text: >-
                    The original’s ranks, salaries, fielding points and injury letters were a matter of
                    judgement. These are figured from the statistics.
                - heading: From the published rules
                - lead: A team.
                  text: >-
                    Eight pitchers, five of them to start, and twelve others: a line-up of eight, a second
                    catcher and three reserves.
                - lead: Budgets.
                  text: >-
                    The pitchers have {budget.season} million in a season replay, and {budget.all_time} in
                    all-time play. So have the others. The nine on the field may never cost more than that same figure.
                - lead: Starts.
                  text: At least a fifth should go to HARD-LUCK pitchers. A workhorse never tires.
    - title: Pay in millions
      subtitle: "{set.title}"
      when: pay.any
      columns: 2
      gap: 5
      blocks:
        - {heading: "↑ is over the ${pay.budget}M budget", when: pay.teams}
        - {table: pay.teams, heads: [{label: Team, align: left, style: plain}, Players, Pitchers, Nine], widths: [3], align: right, size: 8.5}
        - {heading: The team, when: pay.team}
        - table: pay.team
          <<: &men
            heads: [{label: Place, style: plain}, {label: Name, style: bold}, h/w, {label: Salary, align: right}]
            widths: [1.1, 2.6]
            align: left
            size: 8.5
        - {heading: Also in the set, when: pay.spare}
        - {table: pay.spare, <<: *men}

examples:
  - about: Two cards of 1976. The league's rates are those of the National and the American.
    rows:
      - {name: Joe Morgan, positions: [2B], g: 141, pa: 599, h: 151, doubles: 30, triples: 5, hr: 27, bb: 114, ibb: 8, hbp: 1, so: 41,
         played_at: [2B], at.2B.g: 133, at.2B.plays: 677, at.2B.usual_plays: 680, at.2B.errors: 13, at.2B.usual_errors: 15,
         team_games: 162, league.h: 0.229095, league.w: 0.080398, league.doubles: 0.036212,
         league.triples: 0.006814, league.hr: 0.015197, league.hbp: 0.004233, league.so: 0.13111, league.runs: 0.236903}
      - {name: Mark Fidrych, role: pitcher, positions: [P], g: 31, gs: 29, bfp: 996, outs: 751, er: 65, h: 217, hr: 12, bb: 53, ibb: 3, hbp: 3, so: 97,
         team_games: 161, league.h: 0.2301, league.w: 0.0822, league.hr: 0.0153, league.doubles: 0.0344, league.triples: 0.0064,
         league.hbp: 0.005, league.so: 0.125, league.era: 3.52, limit.ace: 0.8, limit.tough: 0.95, limit.hard_luck: 1.13}
    expect:
      # 72 x 151 / 591 - 7.5 = 10.9, and 72 x 107 / 591 - 3 = 10.04.
      # He saves 0.5 x -3 + 2 x 2 = 2.5 plays, which is near the usual: half of 4 points.
      Joe Morgan: {h: 11, w: 10, rolls: {home_run: 3}, fielding: {2B: 2}, salary: 3, injury: B}
      Mark Fidrych: {h: 7, w: 1, rank: ACE, workhorse: true, salary: 3}
  - about: In an all-time set, 72 x 140 / 600 - 7 = 9.8, and 72 x 60 / 600 - 2 = 5.2.
    rows: [{name: Old Timer, positions: [LF], all_time: 1, pa: 600, h: 140, bb: 60, team_games: 154,
            league.h: 0.23, league.w: 0.08, league.so: 0.1, league.runs: 0.24}]
    expect: {Old Timer: {h: 10, w: 5}}
