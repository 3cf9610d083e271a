# statcards checksum ba918482a64e8ca2 (a rebuild uses it to notice your edits and keep them)
format: 1
game: title-bout-mini
title: Title Bout boxers
edition: first
settings: {}
sources:
- {file: published.csv, sha256: 873973bd4ae1fc7a751cd59c8562dbd038a1e89894af67b3f4382a3122037726}
credits:
- Mini-game formulas by Tom Trunzo, All-Star Replay III.1, 1980.
recipe:
  format: 1
  name: title-bout-mini
  title: Title Bout
  about: The mini-game's five ratings and short code for a boxer, from his full Title Bout card.
  credits:
  - Mini-game formulas by Tom Trunzo, All-Star Replay III.1, 1980.
  calls: boxing
  noun: boxer
  group: division
  sort: [-base, -power, defense, knockdown, knockout, name, version]
  summary: [row.rank, full_name, code]
  unit: points or letter grades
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
      spellings:
        super heavyweight: null
        heavyweight: [HW, hvy, heavies]
        cruiserweight: null
        light heavyweight: [LHW, LH, light heavies]
        super middleweight: null
        middleweight: [MW]
        junior middleweight: null
        light middleweight: null
        super welterweight: null
        welterweight: [WW]
        junior welterweight: null
        light welterweight: null
        super lightweight: null
        lightweight: [LW]
        junior lightweight: null
        super featherweight: null
        featherweight: [feather]
        junior featherweight: null
        super bantamweight: null
        bantamweight: [BW]
        junior bantamweight: null
        super flyweight: null
        flyweight: [fly]
        junior flyweight: null
        light flyweight: null
        strawweight: null
        minimumweight: null
    boxer_rating:
      type: whole
      required: true
      least: 0
      most: 20
      pair: headed
      headings: [Boxer Rating, Boxer's Rating, BR, Overall Rating]
      loose_headings: [Rating, Rtg, Rat, Rate, Overall, OVR, Fighter Rating]
      in_brackets: true
      help: The number in parentheses after his name on the card.
      example: 12
    punches_landed:
      type: whole
      required: true
      least: 1
      most: 99
      pair: headed
      headings: [Punches Landed, PL, Punch Landed, P Landed, PL Range]
      loose_headings: [Punches, Landed, Punches Landed Range]
      range_from: 1
      help: The range, such as 1-41, or just its top.
      example: 1-46
    hp:
      type: whole
      required: true
      least: 0
      most: 20
      pair: first
      headings: [HP, Hitting Power, Hit Power, HP KI]
      loose_headings: [Power, Pwr]
      help: The first number of HP/KI.
      example: 10
    def:
      type: whole
      required: true
      least: -20
      most: 20
      pair: headed
      headings: [DEF]
      loose_headings: [Defense, Defence, Defense Rating, DF]
      words: {Even: 0, E: 0, Ev: 0, Evn: 0, ±0: 0, +/-0: 0}
      help: Even, or a number such as +4 or -2.
      example: Even
    kdr1:
      type: whole
      required: true
      least: 0
      most: 20
      pair: first
      headings: [KDR 1, KD 1, Knockdown Rating 1, Knockdown 1, 'KDR #1', KDR I]
      loose_headings: [KDR, Knockdown, Knockdown Rating]
      help: The first of his two knockdown ratings.
      example: 3
    kor:
      type: whole
      required: true
      least: 0
      most: 20
      pair: headed
      headings: [KOR, Knockout Rating, KO Rating]
      loose_headings: [Knockout]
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
    points: {'46': 10, '45': 9, '43': 8, '41': 7, '39': 6, '38': 5, '36': 4}
    punch_rows: {'36': 36, '38': 38, '39': 39, '41': 41, '43': 43, '45': 45, '46': 46}
    letters: {'10': A, '9': B, '8': C, '7': D, '6': E, '5': F, '4': G, '3': H, '2': I, '1': J}
  steps:
    punch_row: {about: 'Punches Landed takes the chart''s row at or below it, and never less than 1-36.', formula: 'band(punch_rows, max(punches_landed, 36))'}
    punch_points: band(points, punch_row)
    hp_row: clamp(hp, 1, 10)
    kdr1_row: clamp(kdr1, 1, 10)
    kor_row: clamp(kor, 1, 10)
    code: base & power & text(defense, "+0") & knockdown & knockout
    def_as_printed: if(def = 0, "Even", text(def, "+0"))
    full_name: {formula: 'if(missing(version), name, name & " (" & version & ")")', label: Boxer}
    off_chart: join(", ", if(punch_row <> punches_landed, "Punches Landed", ""), if(hp_row <> hp, "HP", ""), if(kdr1_row <> kdr1, "KDR 1", ""), if(kor_row <> kor, "KOR", ""))
    disagreements: join("; ", if(code_part(typed_code, 1) = text(base, "0"), "", "Boxer Rating " & boxer_rating & " with Punches Landed 1-" & punches_landed & " is base " & base), if(code_part(typed_code, 2) = power, "", "HP " & hp & " is power " & power), if(code_part(typed_code, 3) = text(def, "+0"), "", "DEF is " & def_as_printed), if(code_part(typed_code, 4) = knockdown, "", "KDR 1 of " & kdr1 & " is knockdown " & knockdown), if(code_part(typed_code, 5) = knockout, "", "KOR " & kor & " is knockout " & knockout))
  ratings:
    base: {label: base number, formula: boxer_rating + punch_points, whole: true, least: 1, most: 30}
    power:
      about: A hits hardest.
      formula: band(letters, hp_row)
      order: [J, I, H, G, F, E, D, C, B, A]
      also: [hp]
    defense:
      about: A lower defense is better.
      formula: def
      better: lower
      format: '+0'
      whole: true
      least: -20
      most: 20
      words: {Even: 0, E: 0, Ev: 0, Evn: 0, ±0: 0, +/-0: 0}
      also: [def, defence]
    knockdown:
      about: J is the best chin, here and in knockout.
      formula: band(letters, kdr1_row)
      order: [J, I, H, G, F, E, D, C, B, A]
      better: lower
      also: [kd]
    knockout:
      formula: band(letters, kor_row)
      order: [J, I, H, G, F, E, D, C, B, A]
      better: lower
      also: [ko, kor]
  notes:
    punches_off_chart: {warn: true, code: off-chart, remedy: Check it against his card., when: punch_row <> punches_landed, say: 'Punches Landed 1-{punches_landed} is off the chart and counts as 1-{punch_row}.', column: punches_landed}
    hp_off_chart: {warn: true, code: off-chart, remedy: Check it against his card., when: hp_row <> hp, say: 'HP {hp} is off the chart and counts as {hp_row}.', column: hp}
    kdr1_off_chart: {warn: true, code: off-chart, remedy: Check it against his card., when: kdr1_row <> kdr1, say: 'KDR 1 of {kdr1} is off the chart and counts as {kdr1_row}.', column: kdr1}
    kor_off_chart: {warn: true, code: off-chart, remedy: Check it against his card., when: kor_row <> kor, say: 'KOR {kor} is off the chart and counts as {kor_row}.', column: kor}
    bad_code: {column: typed_code, warn: true, print: false, when: 'not missing(typed_code) and missing(code_part(typed_code, 1))', say: 'This is not a mini-game code, so it was not checked. His is {code}.'}
    code_disagrees: {column: typed_code, warn: true, print: false, when: disagreements <> "", say: 'The formulas give {code}: {disagreements}.', remedy: 'His card follows the formulas. Check the figures, or correct the code.'}
  card:
    align: center
    subtitle: '{group} · {version}'
    header_height: 56
    trim: '#f3cb5c'
    color: {Heavyweight: '#9c1526', Light Heavyweight: '#a8430b', Middleweight: '#14386b', Welterweight: '#14603f', Lightweight: '#4b2a7b', Featherweight: '#0b5f6b', Bantamweight: '#8f1f63', Flyweight: '#5a3d22'}
    notes: 'Off the chart: {off_chart}.'
    blocks:
    - {drawing: belt, with: code, height: 58}
    - bars:
      - {show: base, from: 2, to: 22}
      - power
      - {show: defense, from: 7, to: -6}
      - knockdown
      - knockout
  back:
    subtitle: '{group} · {version}'
    color: {Heavyweight: '#9c1526', Light Heavyweight: '#a8430b', Middleweight: '#14386b', Welterweight: '#14603f', Lightweight: '#4b2a7b', Featherweight: '#0b5f6b', Bantamweight: '#8f1f63', Flyweight: '#5a3d22'}
    footer: '{set.source}'
    blocks:
    - {heading: His Title Bout card}
    - rows:
      - {show: boxer_rating, label: Boxer Rating}
      - {show: '1-{punches_landed}', label: Punches Landed}
      - hp
      - {show: def_as_printed, label: DEF}
      - {show: kdr1, label: KDR 1}
      - kor
    - {heading: Points needed for a TKO}
    - table:
      - [Apart, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
      - [Higher, 50, 48, 46, 44, 42, 40, 38, 36, 34, 32, 30]
      - [Lower, 50, 52, 54, 56, 58, 60, 62, 64, 66, 68, 70]
      size: 7
  pages:
    group:
    - title: '{group}'
      subtitle: Rankings
      footer: Ranked by base number.
      blocks:
      - sort: [-base, -power, defense, knockdown, knockout, name, version]
        roster:
        - {show: row.rank, label: Rank, align: right}
        - show: full_name
          align: left
          width: 10
          rating: [base, power, defense, knockdown, knockout]
          style: plain
        - {show: code, label: Code, style: bold, align: left}
        - {show: base, label: Base, style: plain, optional: true}
        - {show: power, style: plain, optional: true}
        - {show: defense, style: plain, optional: true}
        - {show: knockdown, style: plain, optional: true}
        - {show: knockout, style: plain, optional: true}
        - {label: W, optional: true}
        - {label: L, optional: true}
        - {label: D, optional: true}
      - drawing: bracket
        with: [full_name, code]
        height: 380
    closing:
    - title: TKO chart
      subtitle: Title Bout mini-game
      color: '#9c1526'
      blocks:
      - {text: Find how far apart the two base numbers are. That row gives the points that each boxer needs for a TKO.}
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
      - {text: '* The published chart stops at 10; statcards uses that row beyond it.'}
      - {heading: 'Reading a code: {code}'}
      - widths: [1, 2.5, 11]
        table:
        - ['{base}', Base number, His Boxer Rating plus points for Punches Landed. Higher is better.]
        - ['{power}', Power, 'From HP. A hits hardest, J least.']
        - ['{defense:+0}', Defense, 'His DEF, with 0 for Even. Lower is better.']
        - ['{knockdown}', Knockdown, 'From KDR 1. J is the best chin, A the worst.']
        - ['{knockout}', Knockout, 'From KOR. J is the best chin, A the worst.']
      - {text: 'On a card, a longer bar is always better for the boxer, and ◊ marks a house rating, set by hand in place of the formula''s.'}
      - {heading: Converting a Title Bout card}
      - table: points
        heads: [Top of Punches Landed, Points]
        widths: [2.6, 1, 1, 1, 1, 1, 1, 1]
        across: true
        align: center
      - table: letters
        heads: ['HP, KDR 1 or KOR', Letter]
        across: true
        align: center
      - {text: The rules of play are not included here.}
cards:

- id: joe-louis-heavyweight
  name: Joe Louis
  division: heavyweight
  stats: {boxer_rating: 12, punches_landed: 46, hp: 10, def: 0, kdr1: 3, kor: 1}
  ratings: {base: 22, power: A, defense: 0, knockdown: H, knockout: J}
  notes: []

- id: rudi-lubbers-heavyweight
  name: Rudi Lubbers
  division: heavyweight
  stats: {boxer_rating: 2, punches_landed: 38, hp: 7, def: 5, kdr1: 4, kor: 4}
  ratings: {base: 7, power: D, defense: 5, knockdown: G, knockout: G}
  notes: []

- id: robinson-middleweight
  name: Robinson
  division: middleweight
  stats: {boxer_rating: 12, punches_landed: 45, hp: 8, def: -4, kdr1: 2, kor: 1}
  ratings: {base: 21, power: C, defense: -4, knockdown: I, knockout: J}
  notes: []

- id: monzon-middleweight
  name: Monzon
  division: middleweight
  stats: {boxer_rating: 12, punches_landed: 41, hp: 9, def: -2, kdr1: 1, kor: 1}
  ratings: {base: 19, power: B, defense: -2, knockdown: J, knockout: J}
  notes: []

- id: griffith-middleweight
  name: Griffith
  division: middleweight
  stats: {boxer_rating: 10, punches_landed: 45, hp: 6, def: -4, kdr1: 3, kor: 2}
  ratings: {base: 19, power: E, defense: -4, knockdown: H, knockout: I}
  notes: []

- id: ketchel-middleweight
  name: Ketchel
  division: middleweight
  stats: {boxer_rating: 11, punches_landed: 41, hp: 10, def: 0, kdr1: 3, kor: 2}
  ratings: {base: 18, power: A, defense: 0, knockdown: H, knockout: I}
  notes: []

- id: greb-middleweight
  name: Greb
  division: middleweight
  stats: {boxer_rating: 12, punches_landed: 39, hp: 8, def: -2, kdr1: 1, kor: 1}
  ratings: {base: 18, power: C, defense: -2, knockdown: J, knockout: J}
  notes: []

- id: zale-middleweight
  name: Zale
  division: middleweight
  stats: {boxer_rating: 10, punches_landed: 43, hp: 8, def: -2, kdr1: 3, kor: 2}
  ratings: {base: 18, power: C, defense: -2, knockdown: H, knockout: I}
  notes: []

- id: graziano-middleweight
  name: Graziano
  division: middleweight
  stats: {boxer_rating: 9, punches_landed: 39, hp: 10, def: 4, kdr1: 3, kor: 2}
  ratings: {base: 15, power: A, defense: 4, knockdown: H, knockout: I}
  notes: []

- id: fullmer-middleweight
  name: Fullmer
  division: middleweight
  stats: {boxer_rating: 9, punches_landed: 39, hp: 9, def: 2, kdr1: 3, kor: 3}
  ratings: {base: 15, power: B, defense: 2, knockdown: H, knockout: H}
  notes: []
