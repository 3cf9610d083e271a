# Tom Trunzo, "Title Bout Mini-Game Formulas", All-Star Replay vol. III no. 1, 1980.
# The five ratings, their formulas and the TKO chart are his. The rules of play, the ratings from a
# record, the bounds, the bars and the rules for figures off a chart are ours.
format: 2
name: title-bout-mini
title: Title Bout
about: The mini-game's five ratings for a boxer, from his Title Bout card or his record, with our rules for a bout.
credits:
  - Mini-game formulas by Tom Trunzo, All-Star Replay III.1, 1980.
calls: boxing                       # Python: the workbook to fill in, and a set's title
noun: boxer
group: division
sort: [-base, -power, defense, knockdown, knockout, name, version]
summary: [row.rank, full_name, code]
unit: points or letter grades

# A figure beyond `least` or `most` is a slip of the hand, not a fan's card that is off the chart.
columns:
  name:
    headings: [Boxer, Name, Fighter, Boxer Name, Fighter Name]
    loose_headings: [Boxers, Fighters]
    help: His name.
    example: Joe Louis
  version:
    type: text
    headings: [Version, Ver, Variant, Card Version]
    optional: true
    in_brackets: true
    identifies: true
    help: Only to tell two cards of one boxer apart.
    example: 1938
  division:
    type: text
    headings: [Division, Div, Weight Class, Weight Division, Wt Class]
    loose_headings: [Weight, Class, Wt]
    identifies: true
    words: {jr: junior, jnr: junior, lt: light}
    endings: [weight, wt]
    spellings:                      # heaviest first; the eight with short forms are the traditional ones
      super heavyweight:
      heavyweight: [HW, hvy, heavies]
      cruiserweight:
      light heavyweight: [LHW, LH, light heavies]
      super middleweight:
      middleweight: [MW]
      junior middleweight:
      light middleweight:
      super welterweight:
      welterweight: [WW]
      junior welterweight:
      light welterweight:
      super lightweight:
      lightweight: [LW]
      junior lightweight:
      super featherweight:
      featherweight: [feather]
      junior featherweight:
      super bantamweight:
      bantamweight: [BW]
      junior bantamweight:
      super flyweight:
      flyweight: [fly]
      junior flyweight:
      light flyweight:
      strawweight:
      minimumweight:
  boxer_rating:
    headings: [Boxer Rating, Boxer's Rating, BR, Overall Rating]
    loose_headings: [Rating, Rtg, Rat, Rate, Overall, OVR, Fighter Rating]
    in_brackets: true
    <<: &figure {type: whole, required: true, unless: wins, least: 0, most: 20, pair: headed}
    help: The number in parentheses after his name on the card.
    example: 12
  punches_landed:
    headings: [Punches Landed, PL, Punch Landed, P Landed, PL Range]
    loose_headings: [Punches, Landed, Punches Landed Range]
    <<: *figure
    range_from: 1
    least: 1
    most: 99
    help: The range on his card, such as 1-41, or just its top.
    example: 1-46
  hp:
    headings: [HP, Hitting Power, Hit Power, HP KI]
    loose_headings: [Power, Pwr]
    <<: *figure
    pair: first
    help: The first number of HP/KI.
    example: 10
  def:
    headings: [DEF]
    loose_headings: [Defense, Defence, Defense Rating, DF]
    <<: *figure
    least: -20
    words: &even {Even: 0, E: 0, Ev: 0, Evn: 0, ±0: 0, +/-0: 0}
    help: Even, or a number such as +4 or -2.
    example: Even
  kdr1:
    headings: [KDR 1, KD 1, Knockdown Rating 1, Knockdown 1, "KDR #1", KDR I]
    loose_headings: [KDR, Knockdown, Knockdown Rating]
    <<: *figure
    pair: first
    help: The first of his two knockdown ratings.
    example: 3
  kor:
    headings: [KOR, Knockout Rating, KO Rating]
    loose_headings: [Knockout]
    <<: *figure
    help: His knockout rating.
    example: 1
  typed_code:
    type: text
    label: Code
    headings: [Mini Code, Mini-Game Code, Mini-Game, Mini-Game Rating, Printed Code]
    loose_headings: [Mini, Existing Code, Old Code, Published Code]
    optional: true
    stored: false
    help: Only if you have a mini-game code for him and want it checked.
    example: 22A0HJ
  wins:
    headings: [Wins, W, Won]
    in_record: 1
    <<: &count {type: whole, optional: true, least: 0, most: 1000}
    help: For a boxer with no Title Bout card, leave its six figures blank and give his record.
    example: 30
  losses:
    headings: [Losses, L, Lost]
    in_record: 2
    <<: *count
    help: Needed with Wins.
    example: 4
  draws:
    headings: [Draws, D, Drawn, Drew]
    in_record: 3
    <<: *count
    help: None, if left blank.
    example: 1
  kos:
    headings: [KOs, KO, Knockouts, KO Wins, Wins by KO, Won by KO, KO/TKO, WKO]
    in_record: 4
    <<: *count
    part_of: wins
    help: His wins by knockout or TKO. Needed with Wins.
    example: 19
  stopped:
    headings: [Stopped, Times Stopped, KO Losses, Losses by KO, Lost by KO, KO'd, KO By, LKO]
    <<: *count
    part_of: losses
    help: His losses by knockout or TKO. A third of his losses, if left blank.
    example: 1
  opposition:
    headings: [Opposition, Opponents, Opposition Level, Opponent Level, Level of Opponents]
    optional: true
    least: 1
    most: 5
    words: {club: 1, regional: 2, national: 3, world: 4, elite: 5}
    help: "Whom he fought, from 1 to 5: club, regional, national, world or elite. National, if left blank."
    example: world
  connects:
    headings: [Connect %, Landed %, Punches Landed %, Accuracy, Punch Accuracy]
    <<: &percent {optional: true, least: 0, most: 100}
    help: The share of his punches that landed, if it is known.
    example: 34%
  connected_on:
    headings: [Opp Connect %, Opponent Connect %, Opponents Connect %, Opp Landed %, Opp Accuracy, Opponent Accuracy]
    <<: *percent
    help: The share of his opponents' punches that landed, if it is known.
    example: 27%

tables:
  points: {46: 10, 45: 9, 43: 8, 41: 7, 39: 6, 38: 5, 36: 4}      # by the top of Punches Landed
  punch_rows: {36: 36, 38: 38, 39: 39, 41: 41, 43: 43, 45: 45, 46: 46}
  letters: {10: A, 9: B, 8: C, 7: D, 6: E, 5: F, 4: G, 3: H, 2: I, 1: J}
  # For a bout. `throws` is the highest throw of a d66 that comes up in so many ways of the 36.
  power_values: {A: 12, B: 11, C: 10, D: 9, E: 8, F: 7, G: 6, H: 5, I: 4, J: 3}
  chin_values: {A: 18, B: 16, C: 14, D: 12, E: 10, F: 8, G: 6, H: 4, I: 2, J: 0}
  heavy_chin_values: {A: 24, B: 22, C: 20, D: 18, E: 16, F: 14, G: 12, H: 10, I: 6, J: 0}
  throws: {1: 11, 2: 12, 3: 13, 4: 14, 5: 15, 6: 16, 7: 21, 8: 22, 9: 23, 10: 24, 11: 25, 12: 26, 13: 31, 14: 32, 15: 33,
    16: 34, 17: 35, 18: 36, 19: 41, 20: 42, 21: 43, 22: 44, 23: 45, 24: 46, 25: 51, 26: 52, 27: 53, 28: 54, 29: 55, 30: 56}

functions:
  number_for: {takes: [sum], formula: "band(throws, max(sum, 1))"}
  hurts:
    takes: [power, is_heavy, chin]
    formula: number_for(lookup(power_values, power) + if(is_heavy, lookup(heavy_chin_values, chin), lookup(chin_values, chin)))
  per_cent: {takes: [share], formula: "if(share < 1, 100 * share, share)"}

steps:
  # From a Title Bout card. These are blank for a boxer who has none.
  punch_row:
    about: Punches Landed takes the chart's row at or below it, and never less than 1-36.
    formula: band(punch_rows, max(punches_landed, 36))
    optional: true
  punch_points: {formula: "band(points, punch_row)", optional: true}
  card_base: {formula: boxer_rating + punch_points, optional: true}
  # From a record. These are blank for a boxer who has a card.
  bouts:
    about: He has no Title Bout card, so he is rated from his record. These formulas are statcards' own.
    formula: if(missing(boxer_rating), wins + losses + first_of(draws, 0), blank)
    optional: true
  winning:
    about: Eight even bouts are added, so that 3-0 is not a champion's record.
    formula: (wins + first_of(draws, 0) / 2 + 4) / (bouts + 8)
    optional: true
  record_base:
    about: Each level of opposition above national adds 2, and so does landing 8 more punches in 100 than 30.
    formula: >-
      clamp(round(20 * winning + 2 * (first_of(opposition, 3) - 3)
      + clamp((first_of(per_cent(connects), 30) - 30) / 4, -3, 3)), 1, 24)
    optional: true
  record_hp:
    about: Power goes by the share of his bouts that he won early, with four ordinary bouts added.
    formula: round(3 + 10 * (kos + 1) / (bouts + 4))
    optional: true
  stopped_share:
    about: His chin goes by the share of his bouts in which he was stopped, with six ordinary bouts added.
    formula: (first_of(stopped, losses / 3) + 0.5) / (bouts + 6)
    optional: true
  record_kdr1: {formula: round(1.5 + 25 * stopped_share), optional: true}
  record_kor: {formula: round(1 + 25 * stopped_share), optional: true}
  record_def:
    about: His defense is Even if 30 punches in 100 land on him, or if that is not known.
    formula: >-
      if(missing(bouts), blank, clamp(round((first_of(per_cent(connected_on), 30) - 30) / 2.5), -6, 6))
    optional: true
  hp_row: clamp(first_of(hp, record_hp), 1, 10)
  kdr1_row: clamp(first_of(kdr1, record_kdr1), 1, 10)
  kor_row: clamp(first_of(kor, record_kor), 1, 10)
  # For a bout.
  corner: '"box"'
  is_heavy: division = "heavyweight" or division = "super heavyweight"
  code: base & power & text(defense, "+0") & knockdown & knockout
  # The rest only word the cards and the warnings.
  from_record: not missing(bouts)
  record_text: wins & "-" & losses & "-" & first_of(draws, 0)
  def_as_printed: if(def = 0, "Even", text(def, "+0"))
  full_name:
    formula: if(missing(version), name, name & " (" & version & ")")
    label: Boxer
  ranked_name: if(from_record, full_name & " †", full_name)
  off_chart: >-
    join(", ", if(punch_row <> punches_landed, "Punches Landed", ""), if(hp_row <> hp, "HP", ""),
    if(kdr1_row <> kdr1, "KDR 1", ""), if(kor_row <> kor, "KOR", ""))
  # code_part is Python: one of the five parts of a code, however it was spaced and typed.
  disagreements: >-
    join("; ",
    if(code_part(typed_code, 1) = text(base, "0"), "", "Boxer Rating " & boxer_rating
    & " with Punches Landed 1-" & punches_landed & " is base " & base),
    if(code_part(typed_code, 2) = power, "", "HP " & hp & " is power " & power),
    if(code_part(typed_code, 3) = text(def, "+0"), "", "DEF is " & def_as_printed),
    if(code_part(typed_code, 4) = knockdown, "", "KDR 1 of " & kdr1 & " is knockdown " & knockdown),
    if(code_part(typed_code, 5) = knockout, "", "KOR " & kor & " is knockout " & knockout))

# The letters rise with the figures that they come from, and a high KDR 1 or KOR is a weak chin.
ratings:
  base:
    label: base number
    formula: first_of(card_base, record_base)
    whole: true
    least: 1
    most: 30
  power:
    about: A hits hardest.
    formula: band(letters, hp_row)
    order: &letters [J, I, H, G, F, E, D, C, B, A]
    also: [hp]
  defense:
    about: A lower defense is better.
    formula: first_of(def, record_def)
    better: lower
    format: "+0"
    whole: true
    least: -20
    most: 20
    words: *even
    also: [def, defence]
  knockdown:
    about: J is the best chin, here and in knockout.
    formula: band(letters, kdr1_row)
    order: *letters
    better: lower
    also: [kd]
  knockout:
    formula: band(letters, kor_row)
    order: *letters
    better: lower
    also: [ko, kor]

# The page "How to fight a bout" says the same in words. Change both together.
plays:
  punch:
    league: division
    sides: {puncher: {times: 1}, target: {times: 1}}
    rolls:
      land:
        dice: d66
        go: >-
          if(roll > number_for(puncher.base + target.defense)
          + 10 * (target.corner = "slug") - 10 * (puncher.corner = "cover up"), "miss",
          if(mod(roll, 10) >= 6 - (puncher.corner = "slug") + (target.corner = "cover up"), "down",
          if(mod(roll, 10) >= 4, "hook", "jab")))
      down:
        dice: d66
        go: if(roll <= hurts(puncher.power, puncher.is_heavy, target.knockdown), "out", "big_punch")
      out:
        dice: d66
        go: if(roll <= hurts(puncher.power, puncher.is_heavy, target.knockout), "knockout", "knockdown")
contest:
  between: cards
  play: punch
  periods: 15
  turns: 2
  first: toss
  choice:
    step: corner
    formula: if(lead <= -3, "slug", if(lead >= 3 and period >= 10, "cover up", "box"))
  score: {jab: 1, hook: 2, big_punch: 5, knockdown: 8}
  wins: [knockout]
  stoppage: 50 - 2 * clamp(puncher.base - target.base, -10, 10)      # the published TKO chart
  decision: periods
  margin: 5
  season: knockout
  words: {contest: bout, period: round, stoppage: TKO}

explain:
  gives: His five ratings join to make the code {code}.

notes:
  no_losses:
    when: missing(boxer_rating) and missing(losses)
    say: He is rated from his record, and it has no Losses.
    column: losses
    <<: &short_record {stop: true, code: missing-value, remedy: "Type it in, with 0 for none."}
  no_kos:
    when: missing(boxer_rating) and missing(kos)
    say: He is rated from his record, and it has no KOs.
    column: kos
    <<: *short_record
  no_bouts:
    when: bouts = 0
    say: He has had no bouts, so there is no record to rate.
    column: wins
    stop: true
    code: bad-value
    remedy: Take the row out.
  punches_off_chart:
    when: punch_row <> punches_landed
    say: Punches Landed 1-{punches_landed} is off the chart and counts as 1-{punch_row}.
    column: punches_landed
    <<: &off_chart {warn: true, code: off-chart, remedy: Check it against his card.}
  hp_off_chart:
    when: hp_row <> hp
    say: HP {hp} is off the chart and counts as {hp_row}.
    column: hp
    <<: *off_chart
  kdr1_off_chart:
    when: kdr1_row <> kdr1
    say: KDR 1 of {kdr1} is off the chart and counts as {kdr1_row}.
    column: kdr1
    <<: *off_chart
  kor_off_chart:
    when: kor_row <> kor
    say: KOR {kor} is off the chart and counts as {kor_row}.
    column: kor
    <<: *off_chart
  bad_code:
    when: not missing(typed_code) and missing(code_part(typed_code, 1))
    say: This is not a mini-game code, so it was not checked. His is {code}.
    <<: &about_the_code {column: typed_code, warn: true, print: false}
  code_disagrees:
    when: disagreements <> ""
    say: "The formulas give {code}: {disagreements}."
    remedy: His card follows the formulas. Check the figures, or correct the code.
    <<: *about_the_code

card:
  align: center
  subtitle: &subtitle
    - {text: "{group} · {version}", when: not owner}
    - {text: "{group} · {division} · {version}", when: owner}
  header_height: 56
  trim: "#f3cb5c"
  color: &colors
    Heavyweight: "#9c1526"
    Light Heavyweight: "#a8430b"
    Middleweight: "#14386b"
    Welterweight: "#14603f"
    Lightweight: "#4b2a7b"
    Featherweight: "#0b5f6b"
    Bantamweight: "#8f1f63"
    Flyweight: "#5a3d22"
  notes: "Off the chart: {off_chart}."
  footer: [{text: "Rated from his record, {record_text} ({kos} KO), by statcards' own formula.", when: from_record}]
  blocks:
    - {drawing: belt, with: code, height: 58}
    - bars: [{show: base, from: 2, to: 22}, power, {show: defense, from: 7, to: -6}, knockdown, knockout]

back:
  subtitle: *subtitle
  color: *colors
  footer: "{set.source}"
  blocks:
    - when: not from_record
      stack:
        - heading: His Title Bout card
        - rows:
            - {show: boxer_rating, label: Boxer Rating}
            - {show: "1-{punches_landed}", label: Punches Landed}
            - hp
            - {show: def_as_printed, label: DEF}
            - {show: kdr1, label: KDR 1}
            - kor
    - when: from_record
      stack:
        - heading: His record
        - rows:
            - {show: record_text, label: Won-lost-drawn}
            - {show: kos, label: Knockouts}
            - {show: stopped, label: Times stopped}
            - {show: opposition, label: "Opposition, 1 to 5"}
    - heading: Points needed for a TKO
    - table: &tko_chart
        - [Apart, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
        - [Higher, 50, 48, 46, 44, 42, 40, 38, 36, 34, 32, 30]
        - [Lower, 50, 52, 54, 56, 58, 60, 62, 64, 66, 68, 70]
      size: 7

pages:
  group:
    - title: "{group}"
      subtitle: Rankings
      footer:
        - Ranked by base number.
        - {text: "† Rated from his record, by statcards' own formula.", when: from_record}
      blocks:
        - sort: [-base, -power, defense, knockdown, knockout, name, version]
          roster:
            - {show: row.rank, label: Rank, align: right}
            - {show: ranked_name, label: Boxer, align: left, width: 10, rating: [base, power, defense, knockdown, knockout], style: plain}
            - {show: code, label: Code, style: bold, align: left}
            - {show: base, label: Base, style: plain, optional: true}
            - {show: power, style: plain, optional: true}
            - {show: defense, style: plain, optional: true}
            - {show: knockdown, style: plain, optional: true}
            - {show: knockout, style: plain, optional: true}
            - {label: W, optional: true}
            - {label: L, optional: true}
            - {label: D, optional: true}
        - {drawing: bracket, with: [full_name, code], when: not owner}   # stablemates do not fight
  closing:
    - title: TKO chart
      subtitle: Title Bout mini-game
      color: "#9c1526"
      blocks:
        - text: >-
            Find how far apart the two base numbers are. That row gives the points that each boxer
            needs for a TKO.
        - heads: [Base numbers apart, Higher base needs, Lower base needs]
          size: 13
          style: bold
          align: center
          table:
            - [0, 50, 50]
            - [1, 48, 52]
            - [2, 46, 54]
            - [3, 44, 56]
            - [4, 42, 58]
            - [5, 40, 60]
            - [6, 38, 62]
            - [7, 36, 64]
            - [8, 34, 66]
            - [9, 32, 68]
            - [10 or more*, 30, 70]
        - text: "* The published chart stops at 10; statcards uses that row beyond it."
        - heading: "Reading a code: {code}"
        - widths: [1, 2.5, 11]
          table:
            - ["{base}", Base number, His Boxer Rating plus points for Punches Landed. Higher is better.]
            - ["{power}", Power, "From HP. A hits hardest, J least."]
            - ["{defense:+0}", Defense, "His DEF, with 0 for Even. Lower is better."]
            - ["{knockdown}", Knockdown, "From KDR 1. J is the best chin, A the worst."]
            - ["{knockout}", Knockout, "From KOR. J is the best chin, A the worst."]
        - text: >-
            On a card, a longer bar is always better for the boxer, and ◊ marks a house rating, set by
            hand in place of the formula's.
        - heading: Converting a Title Bout card
        - {table: points, heads: [Top of Punches Landed, Points], widths: [2.6, 1, 1, 1, 1, 1, 1, 1], across: true, align: center}
        - {table: letters, heads: ["HP, KDR 1 or KOR", Letter], across: true, align: center}
    - title: How to fight a bout
      subtitle: statcards' own rules
      color: "#9c1526"
      one_page: true
      gap: 5
      footer: >-
        These rules are ours, not those of Title Bout or its mini-game. Only the five ratings and the TKO
        chart are Tom Trunzo's.
      blocks:
        - text: >-
            You need two boxers' cards, a scorecard, a pencil, and two dice of different colors. Call one die
            the tens and the other the ones: a 3 and a 5 is 35. A bout is 15 rounds.
        - heading: Before the bell
        - lead: "1. Write three numbers for each boxer."
          text: >-
            Make each sum, find it in the long table, and write the number below it. A sum under 1 counts as 1,
            and one over 30 as 30.
        - widths: [1, 6, 6]
          heads: [Number, The sum, "Robinson (21C-4IJ) against Zale (18C-2HI)"]
          size: 8.5
          table:
            - [Land, Your base number + your opponent's defense, "21 − 2 = 19, so Robinson's Land is 41"]
            - [Down, Your power + your opponent's knockdown, "C is 10 and H is 4: 14, so his Down is 32"]
            - [Out, Your power + your opponent's knockout, "C is 10 and I is 2: 12, so his Out is 26"]
        - heads: [What a letter counts, A, B, C, D, E, F, G, H, I, J]
          widths: [9, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
          size: 8.5
          align: center
          table:
            - [Your power, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3]
            - [Your opponent's knockdown or knockout, 18, 16, 14, 12, 10, 8, 6, 4, 2, 0]
            - ["The same, if you are a heavyweight or super heavyweight", 24, 22, 20, 18, 16, 14, 12, 10, 6, 0]
        - {table: throws, heads: [{label: Sum, width: 2.6}, Number], across: true, align: center, size: 8.5}
        - lead: "2. Write the points that each needs for a TKO."
          text: Find how far apart the two base numbers are; past 10, use 10. The boxer with the higher base needs fewer.
        - {table: *tko_chart, size: 8.5, align: center}
        - lead: "3. Toss a coin."
          text: The winner punches first in every round.
        - heading: Each round
        - lead: "1. The corners choose"
          text: >-
            to box, slug or cover up. Slugging gives you more big punches, but you are easier to hit. Covering up
            blocks big punches, but you land less. Each player hides a die that shows his choice (1 box, 2 slug,
            3 cover up), and both show together. Find your square: it holds for your own punches this round.
        - heads: ["", Your opponent boxes, Your opponent slugs, Your opponent covers up]
          widths: [1.1, 2, 2, 2]
          size: 8.5
          table:
            - [You box, "Big if the ones die is 6", "Land +10; big on 6", No big punches]
            - [You slug, "Big if the ones die is 5 or 6", "Land +10; big on 5 or 6", "Big on 6"]
            - [You cover up, "Land −10; big on 6", "Big on 6", "Land −10; no big punches"]
        - size: 8.5
          lead: With no player in a corner,
          text: >-
            that boxer slugs when he is 3 or more rounds behind. From round 10, he covers up when he is 3 or more
            rounds ahead. Otherwise he boxes.
        - lead: "2. Punch in turn, until each has punched twice."
          text: Throw both dice, and write the points that you score.
        - widths: [1.5, 8]
          size: 8.5
          table:
            - [Miss, "The throw is above your Land number. No points. Any other throw lands, and its ones die tells the punch."]
            - [Jab, "The ones die is 1, 2 or 3. Score 1."]
            - [Hook, "The ones die is 4, 5 or 6, and your square does not make it big. Score 2."]
            - [Big punch, "Throw both dice again. Above your Down number, score 5. Otherwise it is a knockdown."]
            - [Knockdown, "Throw once more. Above your Out number, your opponent gets up: score 8, not 5. Otherwise it is a knockout."]
        - lead: "3. Score the round."
          text: >-
            Whoever made more points in it wins the round. With equal points, nobody does. Keep each boxer's total
            of points, and of rounds won.
        - heading: Who wins
        - widths: [1, 8]
          size: 9
          table:
            - [Knockout, You win at once.]
            - [TKO, "You win at once, even in the middle of a round, when your total of points reaches your TKO number."]
            - [Decision, "After round 15, more rounds won. If those are equal, a lead of 5 points or more wins; less is a draw."]
            - [Tournament, "The winner moves along the bracket. After a draw, the better seed (the lower number) does."]
    - title: Scorecards
      subtitle: statcards' own rules
      color: "#9c1526"
      one_page: true
      blocks:
        - &scorecard
          gap: 16
          side_by_side:
            - &corner
              gap: 3
              stack:
                - blanks: [Boxer]
                - blanks: [Land, Down, Out, TKO]
                - form: [Round, {label: Corner, width: 1.3}, {label: 1st punch, width: 1.4}, {label: 2nd punch, width: 1.4}, {label: Total points, width: 1.7}, {label: Rounds won, width: 1.7}]
                  numbered: true
                  lines: 15
                  line_height: 16
            - *corner
        - &result {blanks: [Punches first, Winner, How, Round]}
        - space: 6
        - *scorecard
        - *result

examples:
  - about: The ten boxers of the article. It misprints Fullmer's code as 15B+2HI.
    rows:
      - {name: Joe Louis, br: 12, pl: 1-46, hp: 10, def: Even, kdr1: 3, kor: 1}
      - {name: Rudi Lubbers, br: 2, pl: 1-38, hp: 7, def: +5, kdr1: 4, kor: 4}
      - {name: Graziano, br: 9, pl: 1-39, hp: 10, def: +4, kdr1: 3, kor: 2}
      - {name: Robinson, br: 12, pl: 1-45, hp: 8, def: -4, kdr1: 2, kor: 1}
      - {name: Zale, br: 10, pl: 1-43, hp: 8, def: -2, kdr1: 3, kor: 2}
      - {name: Greb, br: 12, pl: 1-39, hp: 8, def: -2, kdr1: 1, kor: 1}
      - {name: Ketchel, br: 11, pl: 1-41, hp: 10, def: Even, kdr1: 3, kor: 2}
      - {name: Monzon, br: 12, pl: 1-41, hp: 9, def: -2, kdr1: 1, kor: 1}
      - {name: Griffith, br: 10, pl: 1-45, hp: 6, def: -4, kdr1: 3, kor: 2}
      - {name: Fullmer, br: 9, pl: 1-39, hp: 9, def: +2, kdr1: 3, kor: 3}
    expect:
      Joe Louis: {code: 22A0HJ}
      Rudi Lubbers: {code: 7D+5GG}
      Graziano: {code: 15A+4HI}
      Robinson: {code: 21C-4IJ}
      Zale: {code: 18C-2HI}
      Greb: {code: 18C-2JJ}
      Ketchel: {code: 18A0HI}
      Monzon: {code: 19B-2JJ}
      Griffith: {code: 19E-4HI}
      Fullmer: {code: 15B+2HH}
  - about: A figure between two rows takes the lower, and one past the end takes the end.
    rows:
      - {name: Fan's card, br: 5, pl: 1-40, hp: 12, def: +9, kdr1: 0, kor: 11}
    expect:
      Fan's card: {base: 11, power: A, defense: 9, knockdown: J, knockout: A}
  - about: Invented records. Three wins make no champion.
    rows:
      - {name: Contender, w: 30, l: 4, d: 1, ko: 19, stopped: 1, opposition: world, connect %: 34, opp connect %: 27}
      - {name: Novice, w: 3, l: 0, ko: 3}
      - {name: Journeyman, w: 12, l: 30, d: 2, ko: 3, stopped: 11, opposition: club}
    expect:
      Contender: {code: 19C-1II}
      Novice: {code: 13B0HI}
      Journeyman: {code: 3G0DD}
