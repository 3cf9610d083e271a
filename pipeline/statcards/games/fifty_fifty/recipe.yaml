# Fifty-fifty baseball, after David Minch, "Fine Tuning", Table Top Sports, 1978.
# To change a number for one build:  statcards season 1976 --set blend_era=0.2
# To keep a house rule, write a recipe with `extends: fifty-fifty` and only what differs.
format: 2
name: fifty-fifty
title: Fifty-fifty baseball
about: A plate appearance is read from the batter's card or the pitcher's, with three ten-sided dice.
unit: chances in 1,000

# Every card depends on all those that it meets, which a formula cannot say. This step finds what
# each card is rated against. docs/fifty-fifty.md gives its arithmetic.
calls: fifty-fifty-solver

parameters:
  method:
    value: exact
    choices: [exact, classic]
    about: exact gives back the real season; classic is the 1978 article.
  ibb:
    value: recorded
    choices: [recorded, estimate, keep]
    about: "Which intentional walks to leave off the cards: those recorded, an estimate, or none (keep)."
  ibb_share: {value: 0.1, least: 0, most: 1, about: The share of walks estimated to be intentional.}
  opposition:
    value: rivals
    choices: [rivals, league, faced, average]
    about: >-
      Whom each player is rated against: his league's other teams (rivals), his whole league, those he
      faced, or, for one team alone, an average opponent of its own level.
  opposition_ibb:
    value: remove
    choices: [remove, keep]
    about: >-
      keep leaves intentional walks in the opponents' walk rate, as the 1978 article did. It switches to
      the classic method.
  hits:
    value: split
    choices: [split, second-roll, batter-only]
    about: How pitchers' cards give hits. The last two switch to the classic method.
  regress:
    value: 100
    least: 0
    most: 100000
    whole: true
    about: Fill up a sample of fewer plate appearances than this from players like him. 0 gives the bare record.
  # Where a major-league season has few pitchers at bat, or position players on the mound, they are
  # filled up with these ratios to their league, from single to strikeout (Lahman, 1969-2025).
  out_of_role:
    batter: [0.61, 0.42, 0.28, 0.16, 0.45, 0.35, 2.09]
    pitcher: [1.29, 1.29, 1.29, 1.89, 1.20, 2.09, 0.22]
  platoon:
    value: false
    about: "Give each card two columns: against left-handers and against right-handers."
  # Plate appearances, at the usual effect of his hand, that are added to his record in a column.
  platoon_ballast: {value: 100, least: 0, most: 100000}
  hands:
    # `left` and `right` are the usual effect: the rate against his own hand over the rate against
    # the other, for single, double, triple, home run, walk, hit by pitch and strikeout (1969-2024).
    batter:
      left: [0.97, 0.79, 0.81, 0.67, 0.88, 2.01, 1.30]
      right: [0.98, 0.87, 0.94, 0.85, 0.86, 1.79, 1.14]
      # How often a left-handed batter meets a left-hander, beside the other batters.
      left_plays: {value: 0.75, least: 0.01, most: 1}
      # This share of left-handers, and the pitchers' below, are for a side with nobody to meet.
      faces_left: {value: 0.29, least: 0, most: 1}
    pitcher:
      left: [0.98, 0.82, 1.07, 0.77, 0.96, 1.86, 1.19]
      right: [0.97, 0.94, 0.68, 1.02, 0.79, 1.77, 1.19]
      left_faces_left: {value: 0.25, least: 0, most: 1}
      right_faces_left: {value: 0.47, least: 0, most: 1}
    # A season's own splits overrule the usual effect once they hold more of a result than this.
    effect_ballast: {value: 20, least: 0.01}

  parks:
    value: own
    choices: [own, neutral]
    about: neutral takes the ballpark's effect out of each player's card, and adds a card for each park.
  # A park is judged on its season and this many either side.
  park_seasons: {value: 2, least: 0, most: 10, whole: true}
  # An effect below this share of a result is left off the park's card, and so stays on the players'.
  park_least_effect: {value: 0.03, least: 0, most: 1}
  # In a merge, a ratio may add at most this many per 600 to a player's plain lead over his league.
  most_gain: {value: 25, least: 0, most: 600}
  merge:
    moved: false    # a merge turns this on, once it has moved every card to a common league

  skew:
    value: usual
    choices: [usual, none, hr-share, era, blend]
    about: How doubles and triples allowed are estimated. usual is blend, or hr-share in the classic method.

  # The numbers from here on are statcards' own, where the article is silent.
  # How much a pitcher's ERA and home runs count in the skews. These fit the record of 1969-2024.
  skew_era: {value: 0.18, least: 0, most: 1}
  blend_hr_share: {value: 0.10, least: 0, most: 1}
  blend_era: {value: 0.14, least: 0, most: 1}
  # Shares of the hits that stay in the park (both leagues, 1901-2025), for a file that has none.
  usual_doubles: {value: 0.192, least: 0, most: 0.5}
  usual_triples: {value: 0.034, least: 0, most: 0.5}

  # In a league with fewer teams, a player's own team stays in his opposition.
  fewest_teams: {value: 6, least: 2, most: 1000, whole: true}
  # From this year the AL and NL play each other, and are rated as one league.
  first_interleague_year: {value: 1997, least: 1, most: 9999, whole: true}

  # The infield's share of fielded balls, for a team whose putouts are missing or outside the bounds.
  usual_infield_share: {value: 0.666667, least: 0, most: 1}
  lowest_infield_share: {value: 0.4, least: 0, most: 1}
  highest_infield_share: {value: 0.9, least: 0, most: 1}

  # How many times the exact method adjusts all the cards to each other.
  rounds: {value: 25, least: 1, most: 500, whole: true}
  # Keeps a card finite where the opposition's checks let almost nothing stand.
  least_standing: {value: 0.01, least: 0.001, most: 1}
  # You are told if anyone with `settled_sample` plate appearances misses his record by more than
  # `settled_within` per 600. A miss above `serious_miss` is a warning.
  settled_sample: {value: 100, least: 1, most: 100000, whole: true}
  settled_within: {value: 0.1, least: 0, most: 600}
  serious_miss: {value: 1, least: 0, most: 600}

  # The side ratings and the charts are statcards' own. docs/playing.md says how each number is used.
  fielding:
    # Errors added to both his own and those expected of him, so that a few games prove little.
    ballast: {value: 6, least: 0.01}
    # The highest ratio of errors to expected errors for each grade.
    limits: {A: 0.72, B: 0.90, C: 1.10, D: 1.32}
    # Each grade's errors, against those of an average fielder.
    errors:
      A: {value: 0.5, least: 0}
      B: {value: 0.75, least: 0}
      C: {value: 1, least: 0}
      D: {value: 1.3, least: 0}
      E: {value: 1.7, least: 0}
  running:
    # Each sign of speed has a weight, and a ballast that is added to his count and the expected one.
    steals: {weight: 0.4, ballast: {value: 2, least: 0.01}}
    triples: {weight: 0.4, ballast: {value: 2, least: 0.01}}
    runs: {weight: 1, ballast: {value: 20, least: 0.01}}
  stealing:
    # Attempts added at the rate expected of one who runs as often as he does.
    ballast: {value: 6, least: 0.01}
    # One who never runs is expected to be this far below his league's rate of success.
    idle_penalty: 0.15
    lowest: {value: 10, least: 0, most: 99}
    highest: {value: 95, least: 0, most: 99}
    third_base_penalty: {value: 10, least: 0, most: 99, whole: true}
  endurance:
    # A relief outing against a start, in batters faced.
    relief_length: {value: 0.25, least: 0.01, most: 1}
    # Batters beyond his average outing. A starter who completed every start gains `finisher` more.
    starter_extra: {value: 5, least: 1}
    reliever_extra: {value: 2, least: 1}
    finisher: {value: 10, least: 0}
    longest: {value: 60, least: 1, most: 99, whole: true}
    # A spot starter made at most this many starts, or started at most this share of his games.
    spot_starts: {value: 3, least: 0}
    spot_share: {value: 0.5, least: 0, most: 1}
    # Where starts were not recorded, one who averaged this many batters a game was a starter.
    starter_outing: {value: 12, least: 0}
    usual:      # where games were not recorded
      starter: {value: 27, least: 2, most: 99, whole: true}
      reliever: {value: 9, least: 2, most: 99, whole: true}
    unlisted:   # in a role that his card does not list
      starter: {value: 12, least: 1, most: 99, whole: true}
      reliever: {value: 9, least: 1, most: 99, whole: true}
    # A tired pitcher loses one more face of the die each time he faces this many batters.
    stage: {value: 5, least: 1, whole: true}
  errors:
    # The share of each position's errors that put the batter on base. The pitcher's and catcher's
    # other errors are wild throws with runners on; everyone else's give away a base on a hit.
    on_batter:
      P: {value: 0.5, least: 0, most: 1}
      C: {value: 0, least: 0, most: 1}
      1B: {value: 0.8, least: 0, most: 1}
      2B: {value: 0.8, least: 0, most: 1}
      3B: {value: 0.8, least: 0, most: 1}
      SS: {value: 0.8, least: 0, most: 1}
      OF: {value: 0.25, least: 0, most: 1}
  outs_on_bases:
    # Bounds, per plate appearance, on the outs that the season's other figures do not account for.
    fewest: {value: 0.002, least: 0, most: 0.1}
    greatest: {value: 0.02, least: 0, most: 0.1}
    # The share that are pickoffs. The rest are runners thrown out on hits.
    pickoffs: {value: 0.5, least: 0, most: 1}
  infield:
    pop_up: {value: 0.22, least: 0, most: 1}
    slow_grounder: {value: 0.16, least: 0, most: 1}
    # By the batter's running grade, against an average runner.
    double_play: {A: 0.7, B: 0.87, C: 1, D: 1.13, E: 1.27}
  outfield:
    # The share of scoring flies that are deep enough for a runner on second to move up too.
    deep: {value: 0.33, least: 0, most: 1}
    # Added to the chance of scoring, by the lead runner's grade.
    speed: {A: 0.10, B: 0.05, C: 0, D: -0.05, E: -0.10}
  boldness:
    # Where triples were common, runners ran freely. The season's share of triples among doubles and
    # triples, less the usual one and within these bounds, is added to the chances of the extra
    # base and the slow grounder.
    usual_triples: 0.16
    lowest: -0.02
    highest: 0.15
    # It then moves as far as this, either way, until the charts give the season's real runs.
    # With 0, runs play no part in the charts.
    reach: {value: 0.2, least: 0, most: 0.5}
  runners:
    # Added to the chance of the extra base, by the lead runner's grade.
    speed: {A: 0.18, B: 0.09, C: 0, D: -0.09, E: -0.18}
    single: {two_out: 0.27, from_second: 0.17, extra_base: 0.24}
    double: {two_out: 0.22, extra_base: 0.30}
  bunt:
    lead_runner_out: 0.13
    pop_up: 0.07
    double_play: 0.02
    # Added to the chance that the lead runner is out, by his grade.
    speed: {A: -0.06, B: -0.03, C: 0, D: 0.03, E: 0.06}
  advanced:
    # A runner who is sent is safe so many times in 100: after a hit that was sharp, ordinary or
    # soft, or after a short fly. `two_out` and `speed` are added.
    send:
      sharp: 42
      ordinary: 64
      soft: 82
      short_fly: 42
      two_out: {value: 10, least: 0, most: 99, whole: true}
      speed: {A: 16, B: 8, C: 0, D: -8, E: -16}
    # Shares of the infield chances. `speed` is added to the slow grounder, by the lead runner's grade.
    infield_in:
      slow_grounder: 0.08
      through: 0.15
      speed: {A: 0.06, B: 0.03, C: 0, D: -0.03, E: -0.06}
    hit_and_run:
      line_drive: 0.17
      slow_grounder: 0.22
      double_play: 0.22
      # Added to the double play, by the runner's grade.
      speed: {A: -0.14, B: -0.07, C: 0, D: 0.07, E: 0.14}
      # Added to the runner's roll when the batter strikes out.
      late_start: {value: 25, least: 0, most: 99, whole: true}
    squeeze:
      lead_runner_out: 0.15
      popped_bunt: 0.06
      # Added to the chance that the runner is out, by his grade.
      speed: {A: -0.12, B: -0.06, C: 0, D: 0.06, E: 0.12}
  arm:
    # Attempts added at his league's rate, so that a few throws prove little.
    ballast: {value: 60, least: 0.01}
    most: {value: 20, least: 0, most: 99}
  usual:   # what stands in for a figure that neither the season nor its reference season has
    grounded_share_of_double_plays: {value: 0.8, least: 0.01, most: 1}
    sacrifice_fly_chance: {value: 0.78, least: 0, most: 0.9}
    # The share of steals that succeed, before `modern_from` and since. It is raised, as far as
    # `highest_success`, if the season has too few outs for so many failures.
    early_success: {value: 0.55, least: 0.01, most: 1}
    modern_success: {value: 0.68, least: 0.01, most: 0.99}
    modern_from: 1951
    highest_success: {value: 0.75, least: 0.01, most: 1}
    # Per plate appearance: both major leagues in 1969-2025, from the Lahman database.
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
      C: {value: 0.10, least: 0, most: 1}
      1B: {value: 0.10, least: 0, most: 1}
      2B: {value: 0.13, least: 0, most: 1}
      3B: {value: 0.19, least: 0, most: 1}
      SS: {value: 0.20, least: 0, most: 1}
      OF: {value: 0.16, least: 0, most: 1}

tables:
  running_grades: {-1000: E, -0.80: D, -0.35: C, 0.10: B, 0.50: A}
  line_order: {single: 1, double: 2, triple: 3, home_run: 4, walk: 5, hit_by_pitch: 6, strikeout: 7,
    infield_chance: 8, outfield_chance: 9}

functions:
  whole_chances:
    takes: [line, shares]
    formula: >-
      deal(1000, lookup(line_order, line), shares.single, shares.double, shares.triple, shares.home_run,
      shares.walk, shares.hit_by_pitch, shares.strikeout, shares.infield_chance, shares.outfield_chance)
  fielding_grade:
    takes: [ratio]
    formula: >-
      if(ratio <= fielding.limits.A, "A", if(ratio <= fielding.limits.B, "B",
      if(ratio <= fielding.limits.C, "C", if(ratio <= fielding.limits.D, "D", "E"))))

# From a player's record to his card. The solver works these steps as far as p, finds each card's
# `opposition` and `standing`, and leaves the rest to them.
steps:
  sample.trips:
    heading: His counts
    formula: round(first_of(pa, 0))
    cases: [{when: {kind: pitcher}, formula: "round(first_of(bfp, 0))"}]
  sample.ordered:
    about: The manager orders intentional walks, so they come off.
    formula: first_of(min(ibb, bb), 0)
    cases: [{when: {ibb: keep}, formula: 0, about: Intentional walks are kept.}]
  sample.n:
    about: No dice are rolled for them, so they leave the sample too.
    formula: sample.trips - sample.ordered
    cases: [{when: {method: classic}, formula: sample.trips, about: The classic method leaves them in the sample.}]
  skew.r:
    when: {kind: pitcher}
    about: His share of home runs among hits, over his league's
    formula: first_of(hr / (h * league_hits.hr_share), 1)
  skew.e:
    when: {kind: pitcher}
    about: His ERA over his league's
    formula: first_of(27 * er / (outs * league_hits.era), 1)
  skew.m:
    when: {kind: pitcher}
    about: Where doubles and triples were not recorded, he allows this many times his league's share of them.
    formula: (1 + blend_hr_share * (skew.r - 1)) * (1 + blend_era * (skew.e - 1))
    cases:
      - {when: {skew: none}, formula: 1}
      - {when: {skew: era}, formula: 1 + skew_era * (skew.e - 1)}
      - {when: {skew: hr-share}, formula: skew.r}
      - {when: {skew: usual, method: classic}, formula: skew.r}
  skew.hits:
    when: {kind: pitcher}
    about: His hits in the park times m, which may not take singles below 0
    formula: (h - hr) * min(skew.m, first_of(1 / (league_hits.doubles + league_hits.triples), 1))
  count.double:
    formula: first_of(doubles, 0)
    cases:
      - when: {kind: pitcher}
        formula: if(missing(doubles + triples), first_of(skew.hits * league_hits.doubles, 0), doubles)
  count.triple:
    formula: first_of(triples, 0)
    cases:
      - when: {kind: pitcher}
        formula: if(missing(doubles + triples), first_of(skew.hits * league_hits.triples, 0), triples)
  count.single: first_of(max(h - hr - count.double - count.triple, 0), 0)
  count.home_run: first_of(hr, 0)
  count.walk: first_of(bb - sample.ordered, 0)
  count.hit_by_pitch: first_of(hbp, 0)
  count.strikeout: first_of(so, 0)

  neutral.@:
    heading: Ballparks
    when: {parks: neutral}
    each: &rated [single, double, triple, home_run, walk, hit_by_pitch, strikeout]
    about: His ballparks added from_parks to each plate appearance, and that is taken out.
    formula: max(count.@ - from_parks.@ * sample.trips, 0)
  own_rate.@:
    heading: His rates
    each: *rated
    formula: first_of(count.@ / sample.n, 0)
    cases: [{when: {parks: neutral}, formula: "first_of(neutral.@ / sample.n, 0)"}]
  sample.borrowed:
    about: A small sample takes this share of its rates from the average of players like him.
    formula: if(sample.n > 0, 1 - own_share, 1)
    optional: true
  filled_rate.@:
    each: *rated
    formula: first_of(own_rate.@ + sample.borrowed * (average.@ - own_rate.@), own_rate.@)
  p.@:
    each: *rated
    about: p is the rate that his card is to give back.
    formula: filled_rate.@
    cases:
      - when: {merge.moved: true}
        about: >-
          p is the rate that his card is to give back. move is the common league's rate over his own
          league's, or less where his ratio was too extreme to keep.
        formula: max((filled_rate.@ * reconcile.@ + reconcile_add.@) * move.@, at_least.@)
      - when: {kind: pitcher, method: exact}
        about: p is the rate that his card is to give back, with his league's pitching totals brought to its batting totals.
        formula: filled_rate.@ * reconcile.@ + reconcile_add.@

  splits.base.@:
    heading: Left and right
    when: &platoon {platoon: true}
    each: *rated
    about: effect is the usual rate against left-handers over that against right-handers, for one of his hand.
    formula: first_of((vs_left.count.@ + vs_right.count.@) / (vs_left.n * effect.@ + vs_right.n), 0)
  vs_left.lean.@:
    when: *platoon
    each: *rated
    about: His real splits, if he has any, are moved toward that effect.
    formula: >-
      first_of((first_of(vs_left.count.@ / splits.base.@, vs_left.n * effect.@) + platoon_ballast * effect.@)
      / (vs_left.n + platoon_ballast), effect.@)
  vs_right.lean.@:
    when: *platoon
    each: *rated
    formula: >-
      first_of((first_of(vs_right.count.@ / splits.base.@, vs_right.n) + platoon_ballast)
      / (vs_right.n + platoon_ballast), 1)
  splits.mix.@:
    heading: His rates against each hand
    when: *platoon
    each: *rated
    about: >-
      fit makes the league's batters and pitchers agree. Both columns are then scaled, so that they give p
      against his own share of left-handers.
    formula: left_share * vs_left.lean.@ * fit.@ + (1 - left_share) * vs_right.lean.@
  vs_left.p.@: {when: *platoon, each: *rated, formula: "p.@ * first_of(vs_left.lean.@ * fit.@ / splits.mix.@, 1)"}
  vs_right.p.@: {when: *platoon, each: *rated, formula: "p.@ * first_of(vs_right.lean.@ / splits.mix.@, 1)"}

  in_the_park.own:
    heading: Minch's formula
    when: &other_hits {hits: [second-roll, batter-only]}
    each: &in_the_park [single, double, triple]
    formula: p.@
  in_the_park.theirs: {when: *other_hits, each: *in_the_park, formula: opposition.@}
  hit_share.@:
    when: &second_roll {hits: second-roll, kind: batter}
    each: *in_the_park
    about: His own split of the hits in the park; his opposition's if he had none.
    formula: first_of(p.@ / in_the_park.own, opposition.@ / in_the_park.theirs, 1 * ("@" = "single"))
  surplus.@:
    when: {method: classic}
    each: *rated
    about: Half of his results come off his opponents' cards, and opposition is their rate.
    formula: 2 * p.@ - opposition.@
    cases:
      - {when: *second_roll, each: *in_the_park, formula: 2 * p.@ - in_the_park.theirs * hit_share.@}
      - {when: {hits: second-roll}, each: [single], formula: 2 * in_the_park.own - in_the_park.theirs}
      - {when: {<<: *other_hits, kind: pitcher}, each: *in_the_park, formula: 0}
      - {when: {hits: batter-only}, each: *in_the_park, formula: 2 * p.@}
      - when: {hits: batter-only, kind: pitcher}
        formula: 2 * first_of(p.@ / (1 - in_the_park.own), 0) - opposition.@
      - {when: {hits: batter-only}, formula: "2 * p.@ - first_of(opposition.@ / (1 - in_the_park.theirs), 0)"}

  c.@:
    heading: His card
    when: &one_column {platoon: false}
    each: &lines [single, double, triple, home_run, walk, hit_by_pitch, strikeout, infield_chance, outfield_chance]
    about: &solved >-
      c is a line's share of the card. opposition is the average share on his opponents' cards, and
      standing is their average check. The solver found both.
    formula: max(2 * p.@ - opposition.@, 0) / max(standing.@, least_standing)
    cases:
      - {each: [infield_chance], about: &rest The fielders get the rest., formula: "max(1 - c.rated, 0) * infield_share"}
      - {each: [outfield_chance], about: *rest, formula: "max(1 - c.rated, 0) * (1 - infield_share)"}
      - {when: {method: classic}, about: c is a line's share of the card., formula: "max(surplus.@, 0)"}
  c.rated: {when: *one_column, each: *rated, formula: c.@}
  vs_left.c.@:
    heading: His card against left-handers
    when: *platoon
    each: *lines
    about: *solved
    formula: max(2 * vs_left.p.@ - vs_left.opposition.@, 0) / max(vs_left.standing.@, least_standing)
    cases:
      - {each: [infield_chance], about: *rest, formula: "max(1 - vs_left.c.rated, 0) * infield_share"}
      - {each: [outfield_chance], about: *rest, formula: "max(1 - vs_left.c.rated, 0) * (1 - infield_share)"}
  vs_left.c.rated: {when: *platoon, each: *rated, formula: vs_left.c.@}
  vs_right.c.@:
    heading: His card against right-handers
    when: *platoon
    each: *lines
    formula: max(2 * vs_right.p.@ - vs_right.opposition.@, 0) / max(vs_right.standing.@, least_standing)
    cases:
      - {each: [infield_chance], formula: "max(1 - vs_right.c.rated, 0) * infield_share"}
      - {each: [outfield_chance], formula: "max(1 - vs_right.c.rated, 0) * (1 - infield_share)"}
  vs_right.c.rated: {when: *platoon, each: *rated, formula: vs_right.c.@}
  card_overflows:
    formula: c.rated > 1
    cases: [{when: *platoon, formula: "max(vs_left.c.rated, vs_right.c.rated) > 1"}]

  homers_per_outfield_chance:
    heading: Power
    formula: blank
    cases:
      - when: {parks: neutral}
        formula: >-
          round(p.home_run / max((1 - p.single - p.double - p.triple - p.home_run - p.walk - p.hit_by_pitch
          - p.strikeout) * (1 - infield_share), 0.01), 6)
  error_ratio.@:
    heading: Fielding
    each: &positions [P, C, 1B, 2B, 3B, SS, LF, CF, RF, OF]
    about: His errors over those of an average fielder with as many chances
    formula: (field.errors.@ + fielding.ballast) / (field.chances.@ * field.usual.@ + fielding.ballast)

ratings:
  lines.hit:
    heading: His card
    when: {hits: second-roll, kind: pitcher}
    about: His one line for singles, doubles and triples
    formula: whole_chances("single", c)
  lines.@:
    when: *one_column
    each: *lines
    about: &dealt >-
      The 1,000 chances are dealt in proportion to c. Those left over by rounding down go to the largest
      remainders.
    formula: whole_chances("@", c)
    cases: [{when: {hits: second-roll, kind: pitcher}, each: *in_the_park, formula: blank}]
    optional: true
  checks.@:
    when: {platoon: false, method: exact}
    each: *rated
    about: &checked >-
      Where his opponents' cards alone would give him too many, their result stands only so many times
      in 100.
    formula: if(200 * p.@ < 99.5 * opposition.@, round(200 * p.@ / opposition.@), blank)
    optional: true
  hit_roll.@:
    when: *second_roll
    each: *in_the_park
    formula: deal(1000, lookup(line_order, "@"), hit_share.single, hit_share.double, hit_share.triple)
  vs_left.lines.@:
    heading: His card against left-handers
    when: *platoon
    each: *lines
    about: *dealt
    formula: whole_chances("@", vs_left.c)
  vs_left.checks.@:
    when: *platoon
    each: *rated
    about: *checked
    formula: if(200 * vs_left.p.@ < 99.5 * vs_left.opposition.@, round(200 * vs_left.p.@ / vs_left.opposition.@), blank)
    optional: true
  vs_right.lines.@:
    heading: His card against right-handers
    when: *platoon
    each: *lines
    formula: whole_chances("@", vs_right.c)
  vs_right.checks.@:
    when: *platoon
    each: *rated
    formula: if(200 * vs_right.p.@ < 99.5 * vs_right.opposition.@, round(200 * vs_right.p.@ / vs_right.opposition.@), blank)
    optional: true
  fielding.@:
    heading: Fielding
    each: *positions
    about: The grades go by the limits under `fielding`. With no fielding record, he is a C.
    formula: if(has(positions, "@"), first_of(fielding_grade(error_ratio.@), "C"), blank)
    label: fielding at @
    order: [E, D, C, B, A]
    step: 3
    optional: true

# `check`, `odds` and `replay` all work from this. The solver knows each card's record and whom it
# met, so there is no `real`. Of a card with two columns, the one for the opponent's hand is read.
plays:
  plate_appearance:
    sides:
      batter: {kind: batter, times: sample.trips}
      pitcher: {kind: pitcher, times: sample.trips}
    rolls:
      whose: {dice: {die: d6}, go: 'if(die <= 3, "batter_card", "pitcher_card")'}
      batter_card:
        dice: {card_number: d1000}
        read: batter.lines
        go:
          single: pitcher_checks_single
          double: pitcher_checks_double
          triple: pitcher_checks_triple
          home_run: pitcher_checks_home_run
          walk: pitcher_checks_walk
          hit_by_pitch: pitcher_checks_hit_by_pitch
          strikeout: pitcher_checks_strikeout
          infield_chance: infield_chance
          rest: outfield_chance
      pitcher_card:
        dice: {card_number: d1000}
        read: pitcher.lines
        go:
          hit: which_hit    # only with `hits: second-roll`
          single: batter_checks_single
          double: batter_checks_double
          triple: batter_checks_triple
          home_run: batter_checks_home_run
          walk: batter_checks_walk
          hit_by_pitch: batter_checks_hit_by_pitch
          strikeout: batter_checks_strikeout
          infield_chance: infield_chance
          rest: outfield_chance
      which_hit:
        dice: {second_roll: d1000}
        read: batter.hit_roll
        go: {single: batter_checks_single, double: batter_checks_double, rest: batter_checks_triple}
      # A result stands unless the other card has a check for it, and the roll is past that check.
      pitcher_checks_single: {<<: &pitcher_check {dice: {last_digits: d100}, read: pitcher.checks},
        go: {single: single, rest: infield_chance}}
      pitcher_checks_double: {<<: *pitcher_check, go: {double: double, rest: outfield_chance}}
      pitcher_checks_triple: {<<: *pitcher_check, go: {triple: triple, rest: outfield_chance}}
      pitcher_checks_home_run: {<<: *pitcher_check, go: {home_run: home_run, rest: outfield_chance}}
      pitcher_checks_walk: {<<: *pitcher_check, go: {walk: walk, rest: infield_chance}}
      pitcher_checks_hit_by_pitch: {<<: *pitcher_check, go: {hit_by_pitch: hit_by_pitch, rest: infield_chance}}
      pitcher_checks_strikeout: {<<: *pitcher_check, go: {strikeout: strikeout, rest: infield_chance}}
      batter_checks_single: {<<: &batter_check {dice: {last_digits: d100}, read: batter.checks},
        go: {single: single, rest: infield_chance}}
      batter_checks_double: {<<: *batter_check, go: {double: double, rest: outfield_chance}}
      batter_checks_triple: {<<: *batter_check, go: {triple: triple, rest: outfield_chance}}
      batter_checks_home_run: {<<: *batter_check, go: {home_run: home_run, rest: outfield_chance}}
      batter_checks_walk: {<<: *batter_check, go: {walk: walk, rest: infield_chance}}
      batter_checks_hit_by_pitch: {<<: *batter_check, go: {hit_by_pitch: hit_by_pitch, rest: infield_chance}}
      batter_checks_strikeout: {<<: *batter_check, go: {strikeout: strikeout, rest: infield_chance}}
    per: 600
    within: 1
    judge: largest
    totals_within: {single: 1, double: 1, triple: 2, home_run: 2, walk: 1, hit_by_pitch: 2, strikeout: 1}

notes:
  regressed:
    when: not missing(own_share)
    say: "A sample of {sample.n} was filled up from players like him: {own_share:0%} of the card is his own record."
  no_sample:
    when: sample.n <= 0 and missing(own_share)
    say: No plate appearances to rate; these are league-average lines.
  scaled: {when: card_overflows, say: "His lines came to more than 1,000 and were scaled to fit."}
  no_hand:
    when: not missing(left_share) and missing(hand_effect) and missing(vs_left.n) and missing(pooled)
    say: "His hand is not known: he counts as right-handed."

explain:
  did:
    - "In {pa} plate appearances he had {h} H, {doubles} 2B, {triples} 3B, {hr} HR, {bb} BB and {so} SO."
    - "He faced {bfp} batters, who had {h} H, {hr} HR, {bb} BB and {so} SO."
    - "That is a small sample, so {sample.borrowed:0%} of his card comes from players like him."
  gives:
    - >-
      Half of the rolls are read from their cards, and half from his. Of its 1,000 chances, singles have
      {lines.single}, doubles {lines.double}, triples {lines.triple}, home runs {lines.home_run}, walks
      {lines.walk} and strikeouts {lines.strikeout}.
    - >-
      Half of the rolls are read from their cards, and half from his. Of its 1,000 chances, hits in the park
      have {lines.hit}, home runs {lines.home_run}, walks {lines.walk} and strikeouts {lines.strikeout}.
    - >-
      Half of the rolls are read from their cards, and half from his. Of its 1,000 chances against
      left-handers, singles have {vs_left.lines.single}, home runs {vs_left.lines.home_run}, walks
      {vs_left.lines.walk} and strikeouts {vs_left.lines.strikeout}. Against right-handers they have
      {vs_right.lines.single}, {vs_right.lines.home_run}, {vs_right.lines.walk} and {vs_right.lines.strikeout}.

kinds:
  batter:
    reads: batters
    explain: {faced: "He is rated against {context.opposition.batters}."}
    steps:
      long_hits:
        heading: Running, stealing and throwing
        about: Doubles and triples
        formula: first_of(doubles, 0) + first_of(triples, 0)
      on_first:
        about: Times on first base
        formula: max(h - long_hits - first_of(hr, 0), 0) + first_of(bb, 0) + first_of(hbp, 0)
      expected_steals: {formula: on_first * league_steals, about: An average runner's steals}
      expected_triples: {formula: long_hits * league_triples, about: An average runner's triples}
      expected_runs:
        about: An average runner's runs, without home runs
        formula: (on_first + long_hits) * league_runs
      steals_score: running.steals.weight * ln((sb + running.steals.ballast) / (expected_steals + running.steals.ballast))
      triples_score: running.triples.weight * ln((triples + running.triples.ballast) / (expected_triples + running.triples.ballast))
      runs_score: running.runs.weight * ln((max(r - first_of(hr, 0), 0) + running.runs.ballast) / (expected_runs + running.runs.ballast))
      speed: first_of(steals_score, 0) + first_of(triples_score, 0) + first_of(runs_score, 0)
      expected_success:
        about: The league's rate of success in stealing, lowered for one who seldom ran
        formula: league_success - stealing.idle_penalty * (1 - first_of(min(sb / max(expected_steals, 1), 1), 1))
      success:
        about: His rate of success, steadied by that one
        formula: first_of((sb + stealing.ballast * expected_success) / (sb + cs + stealing.ballast), expected_success)
      expected_caught:
        about: The runners that an average catcher would have thrown out
        formula: runners_against * league_caught
    ratings:
      # `step` is what a point or a grade counts for in a diff, beside one chance in 1,000 on a line.
      running:
        heading: Running, stealing and throwing
        formula: band(running_grades, speed)
        order: [E, D, C, B, A]
        step: 3
      stealing:
        formula: round(clamp(100 * success, stealing.lowest, stealing.highest))
        step: 0.2
        least: 0
        most: 99
        whole: true
      # Only on park-neutral cards. It says how much he gains in a park that adds home runs.
      power:
        heading: Power
        formula: round(clamp(11 * sqrt(homers_per_outfield_chance), 0, 9))
        optional: true
        least: 0
        most: 9
        whole: true
      arm:
        heading: Running, stealing and throwing
        formula: round(clamp(100 * (runners_caught - expected_caught) / (runners_against + arm.ballast), -arm.most, arm.most))
        label: catcher's arm
        optional: true
        step: 0.5
        least: -99
        most: 99
        whole: true
    card:
      blocks:
        - {text: "Batter · {player.about} · {player.limit}", size: 7.5, align: left}
        - &body
          height: 150
          rating: [lines, checks, vs_left, vs_right]
          gap: 1.5
          stack:
            - results: &results
                - {show: hit, label: Hit, style: shaded}
                - {show: single, label: Single, style: shaded}
                - {show: double, label: Double, style: shaded}
                - {show: triple, label: Triple, style: shaded}
                - {show: home_run, label: Home run, style: solid}
                - {show: walk, label: Walk}
                - {show: hit_by_pitch, label: Hit by pitch}
                - {show: strikeout, label: Strikeout, rule: true}
                - {show: infield_chance, label: Infield chance}
                - {show: outfield_chance, label: Outfield chance}
              of: [ratings.lines, ratings.vs_left.lines, ratings.vs_right.lines]
              heads: ["", "vs LEFT {player.opponent}", "vs RIGHT {player.opponent}"]
              dice: d1000
              from: 0
            - label: "CHECK, if the {player.opponent}’s card says:"
              panel:
                - results: *results
                  of: [player.checks, player.left_checks, player.right_checks]
                  rating: [checks, vs_left.checks, vs_right.checks]
                  style: plain
                  size: 7.5
            - text: "{player.hit_by_pitch}"
              when: player.hit_by_pitch
              rating: [checks.hit_by_pitch, vs_left.checks.hit_by_pitch, vs_right.checks.hit_by_pitch]
              size: 6.6
              style: quiet
        - label: "Hit off the pitcher’s card? Roll again:"
          height: 26
          rating: hit_roll
          panel:
            - style: bare
              stats:
                - {show: player.hit_roll.single, label: SINGLE, when: player.hit_roll.single}
                - {show: player.hit_roll.double, label: DOUBLE, when: player.hit_roll.double}
                - {show: player.hit_roll.triple, label: TRIPLE, when: player.hit_roll.triple}
        - fill: mist
          height: 24
          stats:
            - {show: player.fielding, label: FIELDING, rating: fielding, when: player.fielding}
            - {show: running, label: RUN, when: running}
            - {show: player.steal, label: STEAL, rating: stealing, when: player.steal}
            - {show: power, label: POWER, when: {set.parks: neutral}}
            - {show: player.arm, label: ARM, rating: arm, when: player.arm}
        - stats: [real.avg, real.obp, real.slg, real.ab, real.hr, real.rbi, real.sb]
    back:
      blocks:
        - {text: "{positions} · {box.hand}", size: 7.5}
        - big: [real.avg, real.obp, real.slg]
          height: 42
        - stats: [real.g, real.pa, real.ab, real.r, real.h, real.rbi,
            {show: real.doubles, label: 2B}, {show: real.triples, label: 3B}, real.hr, real.bb, real.ibb, real.so,
            real.sb, real.cs, real.hbp, real.sh, real.sf, real.gidp]
          columns: 6
          height: 90
        - &notes
          text: "{player.full_notes}"
          brief: "{player.brief_notes} More notes are in cards.yaml."
          when: player.has_notes
          height: 70
          size: 7
          align: left
  pitcher:
    reads: pitchers
    explain: {faced: "He is rated against {context.opposition.pitchers}."}
    steps:
      games: {heading: Endurance, formula: "max(first_of(g, 0), first_of(gs, 0))"}
      game_length: {formula: "first_of(game_innings, 9) / 9", about: A game's length against nine innings}
      starts: first_of(gs, if(games > 0 and bfp >= games * endurance.starter_outing * game_length, games, 0))
      average_start:
        about: Batters faced in an average start
        formula: if(games > 0, round(bfp) / (starts + (games - starts) * endurance.relief_length), blank)
      own_limit:
        about: Endurance by his own starts
        formula: if(starts > 0, average_start + endurance.starter_extra + endurance.finisher * min(first_of(cg, 0) / starts, 1), blank)
      is_spot_starter: starts <= max(endurance.spot_starts, endurance.spot_share * games)
      regulars_limit:
        about: A spot starter lasts no longer than his league's regular starters
        formula: regular_start + endurance.starter_extra + endurance.finisher * regular_completed
      as_starter: if(is_spot_starter, min(own_limit, first_of(regulars_limit, own_limit)), own_limit)
      as_reliever: if(games > starts, average_start * endurance.relief_length + endurance.reliever_extra, blank)
    ratings:
      endurance.starter:
        heading: Endurance
        formula: round(if(games = 0, endurance.usual.starter * game_length, min(as_starter, endurance.longest)))
        label: endurance as starter
        step: 0.5
        least: 1
        most: 99
        whole: true
      endurance.reliever:
        formula: round(if(games = 0, endurance.usual.reliever * game_length, min(as_reliever, endurance.longest)))
        label: endurance as reliever
        step: 0.5
        least: 1
        most: 99
        whole: true
    card:
      border: true
      blocks:
        - {text: "Pitcher · {player.about} · {player.limit}", size: 7.5, align: left}
        - *body
        - fill: mist
          height: 24
          stats:
            - {show: player.fielding, label: FIELDING, rating: fielding, when: player.fielding}
            - {show: player.starter, label: AS STARTER, rating: endurance.starter, when: player.starter}
            - {show: player.reliever, label: IN RELIEF, rating: endurance.reliever, when: player.reliever}
        - stats: [{show: real.wl, label: W-L}, real.era, real.sv, real.ip, real.h, real.bb, real.so]
    back:
      blocks:
        - {text: "{positions} · {box.hand}", size: 7.5}
        - big: [{show: real.wl, label: W-L}, real.era, real.whip]
          height: 42
        - stats: [real.g, real.gs, real.cg, real.sho, real.sv, real.ip,
            real.bfp, real.h, real.hr, real.r, real.er, {show: real.so9, label: "SO/{real.innings}"},
            real.bb, real.ibb, real.hbp, real.so, real.wp, real.bk]
          columns: 6
          height: 90
        - *notes

card:
  subtitle: "{box.team} · {league}"
  badge: player.badge
  header_height: 42
  notes: false
  footer: [{text: "{player.notes}", when: player.notes}]
back:
  footer: "{set.source}"

pages:
  cards: [{where: player.printed}]   # not a position player who hardly pitched
  group_cards:
    - subtitle: "Roster · {box.standing}"
      when: not set.by_name
      header_height: 42
      blocks:
        - gap: 8
          side_by_side:
            - where: {role: batter, player.printed: true}
              <<: &roster {sort: [player.pooled, -player.time], style: bare, columns: 1}
              roster:
                - &tag {show: player.tag, label: "", style: quiet, align: left}
                - {show: player.listed_as, label: Batters, style: plain, shorten: true}
                - {show: player.time, label: PA, style: quiet, align: right, missing: ""}
            - where: {role: pitcher, player.printed: true}
              <<: *roster
              roster:
                - *tag
                - {show: player.listed_as, label: Pitchers, style: plain, shorten: true}
                - {show: player.time, label: BFP, style: quiet, align: right, missing: ""}
    - subtitle: "Suggested starters · {box.standing}"
      when: {starters.any: true, set.by_name: false}
      header_height: 42
      blocks:
        - table: starters.lineup
          <<: &starters {widths: [1, 10, 1.6], size: 9.5, line_height: 13, style: bare}
          heads: [&number {style: quiet, align: left}, {label: LINE-UP, align: left}, {style: quiet, align: right}]
        - {table: starters.rotation, <<: *starters, heads: [*number, {label: ROTATION, align: left}]}
    - title: "{ballpark.name}"
      subtitle: "Ballpark · {group}"
      when: {ballpark.name: true, set.by_name: false}
      header_height: 42
      gap: 3
      blocks:
        - {text: "An average park: it changes no result.", when: not ballpark.changes, align: left}
        - text: >-
            For both teams, in every game here. After any check, find the result below. If the play
            number (the dark dice) is in the range, the result changes, once.
          when: ballpark.changes
          size: 7
          align: left
        - {table: ballpark.changes, heads: [RESULT, PLAY NO., BECOMES], widths: [1.3, 0.9, 1.3], align: center}
        - label: "HOME RUN, BY BATTER’S POWER (0: NEVER)"
          panel: [{table: ballpark.by_power, heads: [{style: plain}], align: center, style: bare}]
      footer: [{text: "In all: {ballpark.effects}.", when: ballpark.changes}]
  closing:
    - title: How to play
      subtitle: "{set.title}"
      when: rules.playable
      color: black
      columns: 2
      blocks:
        - heading: Before the game
        - lead: Dice.
          text: >-
            One six-sided die, called the die, and six ten-sided dice, three light and three dark. Read
            each three from left to right as they land, 000 to 999. The light ones are the card number,
            and the dark ones the play number. If you have only three, roll them again for the play
            number. To “roll 00–99”, roll any two.
        - lead: Line-ups.
          text: >-
            Each manager picks a pitcher, eight fielders and a batting order; the roster cards suggest
            some. Copy each fielder’s grade to the scoresheet, from A, the best, to E: SS-B is a B at shortstop. An outfield grade
            holds in all three fields. Where a man has no grade he is {rules.unrated_fielder}.
        - lead: Designated hitter.
          text:
            - {text: "In the {rules.dh_leagues} only.", when: {rules.dh: some, rules.dh_leagues: true}}
            - text: Only on a team whose suggested line-up has a DH.
              when: {rules.dh: some, rules.dh_leagues: false}
            - {text: "A ninth batter, who does not field, bats for the pitcher.", when: {rules.dh: [all, some]}}
            - {text: "There is none:", when: {rules.dh: none}}
            - {text: "Each team keeps its own rule, unless you agree that both use one. Without a DH,", when: {rules.dh: some}}
            - text: the pitcher bats from his own batting card, or else from the one for his team’s
                pitchers or a fellow pitcher’s.
              when: {rules.dh: [none, some]}
        - heading: Each batter
        - lead: 1. Throw all seven dice.
          text: If the die shows 1–3 read the batter’s card, and on 4–6 the pitcher’s. Find the card number
            on it.
        - lead: Left and right.
          when: set.platoon
          text: >-
            On the batter’s card use the column for the pitcher’s hand, and on the pitcher’s card the
            column for the batter’s side. One who bats both ways bats opposite the pitcher’s hand, and a
            pitcher on his team’s batting card bats as he throws. If no hand is shown, use right. Checks
            go by column too.
        - lead: Hit.
          when: {set.hits: second-roll}
          text: When the pitcher’s card says Hit, roll a new card number on the strip at the foot of the
            batter’s card to see which.
        - lead: 2. Check.
          text: >-
            A player who seldom did something can cancel it. If the other card names your result in its
            CHECK box, the play number’s last two digits must be in the range shown. If they are not, or if it
            “never counts”, an extra-base hit becomes an outfield chance and anything else an infield
            chance. The check for hit by pitch is in small print.
        - lead: The ballpark.
          when: {set.parks: neutral}
          text: After any check, a play number of 500 or more may change the result. The home team’s park
            card says how.
        - lead: 3. A 6 with a runner on.
          text: >-
            If the card number’s last two digits are under {rules.battery_below}, look at the Catcher
            chart. Make that play first, and then the batter’s, with no new throw. If the inning
            ends first, he leads off the next.
        - heading: What the results mean
        - {lead: Strikeout., text: Batter out. Runners hold.}
        - {lead: "Walk, hit by pitch.", text: Batter to first. Runners move only if forced.}
        - lead: Hits.
          text: Runners move as many bases as the batter. If that would not score them all, read the play
            number on the Single or Double chart instead.
        - lead: Infield and outfield chances.
          text: >-
            A ball hit at a fielder. If the play number is under {rules.errors_below}, look at the Error
            chart. With no error, read the play number on the Infield or Outfield chart. But the batter is
            simply out if the bases are empty, if two are out, or on an outfield chance with a runner on
            first only.
        - lead: Runners.
          text: The lead runner is the one nearest home. A card with no RUN grade is C. No run scores on a
            play that makes the third out, except ahead of a runner thrown out on a hit.
        - heading: The manager’s calls
        - lead: Steal.
          text: >-
            Before each throw, one runner may try for second or third, if it is open. Roll 00–99: within
            the STEAL range on his card he is safe, and otherwise out. For third, add
            {stealing.third_base_penalty} to the roll. Home cannot be stolen.
        - lead: Bunt.
          text: >-
            Each team may call a bunt {rules.bunts} a game, whatever comes of it. Say so before the throw, with
            a runner on, third base empty and under two out. Read an infield or outfield chance on the Bunt
            chart, with no look for an error. Any other result counts, as he took the pitch or swung after
            all; but on a hit the runners move only as far as he does. A play on the Catcher chart cancels
            the bunt.
        - lead: Intentional walk.
          text:
            - The manager in the field says so. No dice are rolled.
            - {text: These cards already hold the real ones., when: {set.ibb: keep}}
        - lead: Substitutes.
          text: Change any player between batters. One who leaves may not return, and a new pitcher
            must face a batter. The Limit on a card is his real playing time, in plate appearances (PA) or
            batters faced (BFP). Over a season, hold him to it.
        - heading: Pitchers
        - lead: Endurance.
          text: >-
            Count the batters he faces. Once he has faced the number on his card, as starter or in relief,
            he is tired. In a role that his card lacks, it is {endurance.unlisted.starter} as starter and
            {endurance.unlisted.reliever} in relief.
        - lead: Tired.
          text: >-
            An infield chance on his card is a single when the die shows 6. After {endurance.stage}
            more batters, on 5–6; after {endurance.stage} more again, on 4–6. Do this first: any check then
            applies to the single.
        - heading: The end
        - lead: Innings.
          text:
            - "Play {rules.innings}, and more while the score is tied."
            - The home team wins as soon as it leads in the last.
            - {text: Each extra half-inning, when: rules.extra_runner}
            - {text: "in the {rules.extra_runner_in}", when: rules.extra_runner_in}
            - {text: starts with the previous batter on second., when: rules.extra_runner}
        - {lead: Scoring., text: "A Sacrifice is not an at-bat; {rules.flies}."}
        - lead: Whose rules?
          text: The cards follow David Minch’s “Fine Tuning” (Table Top Sports, 1978), which stops at the
            cards. These rules and charts come from the statcards program, and are figured from the real season.
        - drawing: baseball_field
    - title: Charts
      <<: &page {subtitle: "{set.title}", color: black, when: rules.playable}
      one_page: true
      gap: 4
      blocks:
        - {lead: Read the play number, text: on every chart but the last.}
        - lead: Columns with †
          when: rules.other_leagues
          text: are for the {rules.other_leagues}. A game uses the home team’s.
        - lead: Error chart.
          text: >-
            An infield or outfield chance with a play number under {rules.errors_below}. The die names the
            fielder. Column: his grade. Outside his range there is no error.
        - table: charts.errors
          <<: &chart
            size: 8.7
            line_height: 12.5
            align: center
            widths: [1.65, 5.4]
            heads: [{label: Play, align: left}, &words {align: left}, A, B, C, D, E, A†, B†, C†, D†, E†]
          heads: [{label: Chance and die, align: left}, *words, A, B, C, D, E, A†, B†, C†, D†, E†]
        - lead: Infield chart.
          text: "An infield chance with no error, a runner on, and under two out. Column: the batter’s RUN."
        - {table: charts.infield, <<: *chart}
        - lead: Outfield chart.
          text: >-
            An outfield chance with no error, a runner on second or third, and under two out. Column: the
            lead runner’s RUN.
        - {table: charts.outfield, <<: *chart}
        - lead: Single chart.
          text: "A runner on first or second. Column: the RUN of the runner on second, or else on first."
        - {table: charts.single, <<: *chart}
        - {lead: Double chart., text: "A runner on first. Column: that runner’s RUN."}
        - {table: charts.double, <<: *chart}
        - {lead: Bunt chart., text: "An infield or outfield chance on a bunt. Column: the lead runner’s RUN."}
        - {table: charts.bunt, <<: *chart}
        - lead: Catcher chart.
          text: >-
            The die shows 6, with a runner on. Read the last two digits of the card number. Column: the
            catcher’s grade. Any other number: nothing.
        - {table: charts.battery, <<: *chart}
    - title: An example inning
      <<: *page
      when: example.plays
      blocks:
        - text:
            - {text: "{example.pitcher} is pitching.", when: not example.has_parks}
            - {text: "{example.pitcher} is pitching, in a neutral park.", when: example.has_parks}
            - A throw is written as the die, the card number and the play number.
            - Follow each one on the cards below, and on the page of charts.
        - {table: example.plays, heads: [Batter, Throw, How it is read, Then], widths: [2, 1.4, 6.8, 3.6], size: 8.5, align: left}
        - {fronts: 6, where: example.turn, sort: example.turn}
    - title: Advanced rules
      <<: *page
      one_page: true
      gap: 4
      blocks:
        - lead: Use any or all.
          text: >-
            Before a throw, any steal comes first, then the call of the team in the field, then the batting
            team’s. A play on the Catcher chart cancels both calls for that batter. The columns on this page are for the RUN
            of the runner who is sent, or else of the lead runner.
        - lead: The catcher’s arm.
          text: Add his ARM to the roll of any runner who steals. With no ARM on his card, add nothing.
        - lead: Send or hold.
          text: >-
            When the Single or Double chart says Close play or Thrown out, it is Held, but you may send the
            runner whose RUN you used one base further. You may also send a runner home from third on a Short
            fly. Roll 00–99: he is safe in this range, and otherwise out. With two out, take
            {advanced.send.two_out} off the roll.
        - {table: charts.send, <<: *chart}
        - lead: Infield in.
          text: With a runner on third and under two out, read this in place of the Infield chart. Errors
            come first, as usual.
        - {table: charts.infield_in, <<: *chart}
        - lead: Hit-and-run.
          text: >-
            With a runner on first only, and under two out. A single or double is an Extra base. On a strikeout
            the runner must try to steal: his roll is the play number’s last two digits, plus
            {advanced.hit_and_run.late_start}, plus ARM. Read this in place of the Infield chart.
        - {table: charts.hit_and_run, <<: *chart}
        - lead: Bunt and squeeze.
          text: >-
            A bunter gives up his power: any hit is a single. He may now bunt with a runner on third, which
            uses one of his team’s bunts and this chart. If he strikes out, that runner is out too. With the
            infield in, read one column to the right (E stays E).
        - {table: charts.squeeze, <<: *chart}
        - lead: Playing alone.
          text: >-
            With a runner on, go down the other team’s lines for batting or for fielding. Where one fits, roll
            00–99: in the range, it makes that call. Stop at the first call, but go on after a steal. Skip
            bunts when it has none left. “Late” is the last three innings, and extra ones. Batters go by their
            number in the order.
        - {table: charts.solitaire, <<: *chart, heads: [Call, When, Roll], widths: [1.9, 11, 1.2], align: left}
        - lead: The other team’s substitutions.
          text:
            - Bring in a reliever when the pitcher is tired or has given up five runs. Late, and level or behind,
              pinch-hit for the pitcher with the best average on the bench.
            - when: set.platoon
              text: >-
                Choose a left-handed reliever for a left-handed batter, and right for right. Choose a pinch
                hitter of the other hand from the pitcher. Late, and level or up to three behind, also pinch-hit
                for batters 6 to 9 of the pitcher’s own hand, if the new man has a grade at that position.
        - lead: Why is there no rating for range?
          text: >-
            Old records give a fielder’s putouts and assists, but not the balls that he missed. Range figured
            from them is mostly luck, and the hits that he saved are already off his pitchers’ cards. So a
            fielding grade counts errors only.
    - title: "Scoresheet: visitors"
      <<: *page
      blocks: &scoresheet
        - {blanks: [Team, Against, Date, Bunts used], widths: [3, 3, 2, 2]}
        - lines: 9
          line_height: 60
          numbered: true
          total: Runs
          form:
            - {label: "Batter, and substitutes", width: 5.4, lines: 3}
            - {label: Pos, width: 1.1, lines: 3}
            - {label: Field, width: 1.1, lines: 3}
            - {count: "{rules.innings_on_a_sheet}", width: 16, drawing: diamond, align: center}
            - {label: AB, <<: &tally {width: 0.85, lines: 3}}
            - {label: R, <<: *tally}
            - {label: H, <<: *tally}
            - {label: RBI, <<: *tally}
        - form: [Pitching against them, Field, Tires after, Batters faced (tally), IP, H, R, ER, BB, SO]
          widths: [4.9, 1, 2, 10.6]
          lines: 9
          line_height: 17
    - {title: "Scoresheet: home team", <<: *page, blocks: *scoresheet}
