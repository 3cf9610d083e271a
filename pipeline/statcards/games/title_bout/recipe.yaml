# Tom Trunzo, "Title Bout Mini-Game Formulas", All-Star Replay vol. III no. 1, 1980.
# The formulas and charts are his. The bounds, the bars and the rules for figures off a chart are ours.
format: 2
name: title-bout-mini
title: Title Bout
about: The mini-game's five ratings and short code for a boxer, from his full Title Bout card.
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
    <<: &figure {type: whole, required: true, least: 0, most: 20, pair: headed}
    help: The number in parentheses after his name on the card.
    example: 12
  punches_landed:
    headings: [Punches Landed, PL, Punch Landed, P Landed, PL Range]
    loose_headings: [Punches, Landed, Punches Landed Range]
    <<: *figure
    range_from: 1
    least: 1
    most: 99
    help: The range, such as 1-41, or just its top.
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

tables:
  points: {46: 10, 45: 9, 43: 8, 41: 7, 39: 6, 38: 5, 36: 4}      # by the top of Punches Landed
  punch_rows: {36: 36, 38: 38, 39: 39, 41: 41, 43: 43, 45: 45, 46: 46}
  letters: {10: A, 9: B, 8: C, 7: D, 6: E, 5: F, 4: G, 3: H, 2: I, 1: J}

steps:
  punch_row:
    about: Punches Landed takes the chart's row at or below it, and never less than 1-36.
    formula: band(punch_rows, max(punches_landed, 36))
  punch_points: band(points, punch_row)
  hp_row: clamp(hp, 1, 10)
  kdr1_row: clamp(kdr1, 1, 10)
  kor_row: clamp(kor, 1, 10)
  code: base & power & text(defense, "+0") & knockdown & knockout
  # The rest only word the cards and the warnings.
  def_as_printed: if(def = 0, "Even", text(def, "+0"))
  full_name:
    formula: if(missing(version), name, name & " (" & version & ")")
    label: Boxer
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
    formula: boxer_rating + punch_points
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
    formula: def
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

notes:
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
  subtitle: "{group} · {version}"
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
  blocks:
    - {drawing: belt, with: code, height: 58}
    - bars: [{show: base, from: 2, to: 22}, power, {show: defense, from: 7, to: -6}, knockdown, knockout]

back:
  subtitle: "{group} · {version}"
  color: *colors
  footer: "{set.source}"
  blocks:
    - heading: His Title Bout card
    - rows:
        - {show: boxer_rating, label: Boxer Rating}
        - {show: "1-{punches_landed}", label: Punches Landed}
        - hp
        - {show: def_as_printed, label: DEF}
        - {show: kdr1, label: KDR 1}
        - kor
    - heading: Points needed for a TKO
    - table:
        - [Apart, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
        - [Higher, 50, 48, 46, 44, 42, 40, 38, 36, 34, 32, 30]
        - [Lower, 50, 52, 54, 56, 58, 60, 62, 64, 66, 68, 70]
      size: 7

pages:
  group:
    - title: "{group}"
      subtitle: Rankings
      footer: Ranked by base number.
      blocks:
        - sort: [-base, -power, defense, knockdown, knockout, name, version]
          roster:
            - {show: row.rank, label: Rank, align: right}
            - {show: full_name, align: left, width: 10, rating: [base, power, defense, knockdown, knockout], style: plain}
            - {show: code, label: Code, style: bold, align: left}
            - {show: base, label: Base, style: plain, optional: true}
            - {show: power, style: plain, optional: true}
            - {show: defense, style: plain, optional: true}
            - {show: knockdown, style: plain, optional: true}
            - {show: knockout, style: plain, optional: true}
            - {label: W, optional: true}
            - {label: L, optional: true}
            - {label: D, optional: true}
        - {drawing: bracket, with: [full_name, code], height: 380}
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
        - text: The rules of play are not included here.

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
