# Five powers place political factors (PFs) in thirteen areas over six turns, and score for their national objectives.
# The rules are in the .lp files, and the words of players' mails in words.yaml.

format: 1
game: origins
title: Origins of World War II
sources: Avalon Hill, 1971. The National Objectives, PF Allocation and Diplomatic Conflict charts. We lack the
  rulebook, so the procedure of play follows Wikipedia's article and players' reviews, or is a reading.

# Six turns. A scenario sets each player's objectives and PFs.
calendar: {turns: 6, horizon: 0}
scenarios: [historical, british-us-alliance, anti-bolshevik-crusade]

# The players, the areas and the other names of the game.
types:
  # In the order of play. USA is the player, and United States its home area.
  player: [USA, France, Britain, Russia, Germany]
  area: [Alsace-Lorraine, Austria, Baltic States, Britain, Czechoslovakia, France, Germany, Italy,
         Poland, Rhineland, Romania, Russia, United States]
  # The kinds of objective: understanding, control, no understanding and no control.
  aim: [U, C, NU, NC]
  # The results on the Diplomatic Conflict Table.
  outcome: [attacker eliminated, defender eliminated, exchange, no effect]
  amount: {min: 1, max: 99}
  die: {min: 1, max: 6, die: yes}
  odds_column: {min: 1, max: 5}
  chart_number: {min: 0, max: 99}

# Each plays alone: there are no sides.
players: player

# The names that take "the" in verdicts and facts, though not in moves. The plural ones take a plural verb too.
prose_articles: [USA, United States, Rhineland]
prose_plural: [Baltic States]

# In its part of a turn a player places all its PFs, and may then attack and claim.
moves:
  place:
    slots: {player: player, amount: amount, area: area}
    say: "{player} places {amount} [PF|PFs] in {area}"

  # A diplomatic attack, and the roll that settles it.
  attack:
    slots: {player: player, defender: player, area: area}
    say: "{player} attacks {defender} in {area}"
    strengths: [pfs.$area.$player, pfs.$area.$defender]
  roll:
    slots: {player: player, die: die}
    say: "{player} rolls [a] {die}"

  # The counters that score.
  claim_understanding:
    slots: {player: player, area: area}
    say: "{player} claims [an] understanding in|with {area}"
  claim_control:
    slots: {player: player, area: area}
    say: "{player} claims control in|of {area}"
  share_control:
    slots: {player: player, partner: player, area: area}
    by: [player, partner]
    say: "{player} and {partner} share control in|of {area}"

# What a position holds.
facts:
  # The board.
  pfs: {kind: tracked, keys: [area, player], value: {min: 0, max: 199},
    about: political factors on the board,
    say: "{player} has {value} PF(s) in {area}"}
  understanding: {kind: tracked, keys: [area, player], value: yes/no,
    about: who holds an understanding counter,
    say: "{player} {holds an/holds no} understanding in {area}"}
  control: {kind: tracked, keys: [area, player], value: yes/no,
    about: who holds a control counter,
    say: "{player} {holds/does not hold} control of {area}"}

  # This turn's placements, attacks and agreements.
  placed: {kind: tracked, lasts: turn, keys: [player], value: {min: 0, max: 199},
    about: PFs placed this turn,
    say: "{player} has placed {value} PF(s) this turn"}
  attacked: {kind: tracked, lasts: turn, keys: [area, player, player], value: yes/no, distinct: yes,
    about: the attacks made this turn,
    say: "{2} {has/has not} attacked {3} in {1} this turn"}
  awaiting_roll: {kind: tracked, lasts: turn, keys: [area, player, player], value: yes/no, distinct: yes,
    about: the attack whose die is still to be rolled,
    say: "The attack by {2} on {3} in {1} {awaits/does not await} its roll"}
  agrees_to_share: {kind: reported, lasts: turn, keys: [area, player], value: yes/no,
    about: whether the player agrees to share control there this turn,
    say: "{player} {agrees/does not agree} to share control of {area}",
    ask: "Does {player} agree to share control of {area}?"}
  placing: {kind: tracked, lasts: submission, keys: [player], value: yes/no, internal: yes,
    about: who has placed PFs in this submission,
    say: "{player} {has/has not} placed PFs in this submission"}

  # Scores, allotments and objectives, which follow from the board and the charts.
  score: {kind: derived, keys: [player], value: sum,
    about: the score if the game ended now,
    say: "{player}'s score is {value}"}
  unplaced: {kind: derived, keys: [player], value: sum,
    about: PFs still to be placed this turn,
    say: "{player} has {value} PF(s) left to place"}
  winner: {kind: derived, keys: [player], value: yes/no,
    about: "who has the highest score, once Germany has placed in turn 6",
    say: "{player} {is/is not} a winner"}
  allotment: {kind: derived, keys: [player], value: number,
    about: this turn's PFs,
    say: "{player}'s allotment is {value}"}
  objective: {kind: derived, keys: [area, player], value: aim,
    about: the kind of a player's objective,
    say: "{player}{'s/ has no} objective in {area} {is/} {value}"}
  objective_points: {kind: derived, keys: [area, player], value: number,
    about: what the objective is worth,
    say: "{player}'s objective in {area} scores {value} point(s)"}
  objective_met: {kind: derived, keys: [area, player], value: yes/no,
    about: whether the objective scores now,
    say: "{player}'s objective in {area} {is/is not} met"}

# Where the sources disagree or are silent, the table chooses. The first value is the default.
rulings:
  placement:
    values: [anywhere, objectives_and_home]
    about: Where PFs may go. Wikipedia limits them to a player's objectives and home; one played game does not.
  control_needs:
    values: [6, 5]
    about: The PFs that control takes. "More than five" rests on a single source.
  placing_under_control:
    values: [controller, nobody]
    about: Who may place PFs in a controlled area. A postal adaptation at variablepig.org bars the controller too.
  shared_control:
    values: [allowed, forbidden]
    about: Whether two players may control an area together. Two sources allow it and one does not.
  players:
    values: [five, without_usa]
    about: The four-player game has no USA player; the United States stays on the board as an area.

# The three printed charts.
charts:
  objectives:
    predicate: chart
    keys: {scenario: scenario, player: player, area: area}
    cell: {kind: aim, points: chart_number}
    say: "{player} scores {points} for {kind} in {area}"
  allotments:
    predicate: allocation
    keys: {scenario: scenario, player: player, turn: turn}
    cell: {PFs: chart_number}
    whole: yes
    say: "{player} gets {PFs} PF(s) in {turn}"
  conflict:
    keys: {odds: odds_column, die: die}
    cell: {outcome: outcome}
    whole: yes
    say: "at {odds}-1 a {die} is {outcome}"

# The files that hold them: objectives and PFs for each scenario, and one conflict table for all.
tables:
  historical_objectives: {chart: objectives, scenario: historical, file: tables/historical-objectives.csv,
    cite: "National Objectives Chart: Historical",
    text: "Each player's objectives in the Historical scenario, with their kinds and points."}
  historical_allotments: {chart: allotments, scenario: historical, file: tables/historical-allotments.csv,
    cite: "PF Allocation Chart: Historical",
    text: Each player's PFs for each turn of the Historical scenario.}
  alliance_objectives: {chart: objectives, scenario: british-us-alliance, file: tables/alliance-objectives.csv,
    cite: "National Objectives Chart: Aggressive British/U.S. Alliance",
    text: "Each player's objectives in the Aggressive British/U.S. Alliance scenario, with their kinds and points."}
  alliance_allotments: {chart: allotments, scenario: british-us-alliance, file: tables/alliance-allotments.csv,
    cite: "PF Allocation Chart: Aggressive British/U.S. Alliance",
    text: Each player's PFs for each turn of the Aggressive British/U.S. Alliance scenario.}
  crusade_objectives: {chart: objectives, scenario: anti-bolshevik-crusade, file: tables/crusade-objectives.csv,
    cite: "National Objectives Chart: Anti-Bolshevik Crusade",
    text: "Each player's objectives in the Anti-Bolshevik Crusade scenario, with their kinds and points."}
  crusade_allotments: {chart: allotments, scenario: anti-bolshevik-crusade, file: tables/crusade-allotments.csv,
    cite: "PF Allocation Chart: Anti-Bolshevik Crusade",
    text: Each player's PFs for each turn of the Anti-Bolshevik Crusade scenario.}
  conflict_table: {chart: conflict, file: tables/conflict.csv, cite: Diplomatic Conflict Table,
    text: The odds and the die give an attack's outcome.}

# The game's terms, for a player who asks.
glossary:
  PF:
    also: [political factor]
    cite: PF Allocation Chart
    means: "A political factor. Each player places a fresh allotment of them every turn, and they stay on the board."
  U:
    also: [U objective, understanding]
    cite: National Objectives Chart
    means: Understanding. A U objective scores if the player has its own understanding counter there at the end.
  C:
    also: [C objective, control]
    cite: National Objectives Chart
    means: Control. A C objective scores if the player has its own control counter there at the end.
  NU:
    also: [NU objective]
    cite: National Objectives Chart
    means: No understanding. An NU objective scores if nobody has an understanding counter there at the end.
  NC:
    also: [NC objective]
    cite: National Objectives Chart
    means: No control. An NC objective scores if nobody has a control counter there at the end.
  A:
    also: [attacker eliminated]
    cite: Diplomatic Conflict Table
    means: Attacker eliminated. The attacker loses all of its PFs in the area.
  D:
    also: [defender eliminated]
    cite: Diplomatic Conflict Table
    means: Defender eliminated. The defender loses all of its PFs in the area.
  X:
    also: [exchange]
    cite: Diplomatic Conflict Table
    means: "An exchange. The defender loses all of its PFs in the area, and the attacker loses the same number."
  dash:
    also: [no effect]
    cite: Diplomatic Conflict Table
    means: No effect. Nobody loses anything.

# What the table must judge for itself. An entry with moves is shown in every verdict on them.
not_checked:
  - text: Whether an understanding protects against attack.
    moves: [attack]
  - text: Limits on play in home countries.
    moves: [place, attack, claim_understanding, claim_control, share_control]
  - The score, in points, at which war breaks out.
  - Games of two or three players.
  - Deals and negotiation between players.
  - The two Aggressive French scenarios, whose charts we lack.

# What players see in place of an identifier that would read badly.
titles:
  # Facts.
  attacked: attacks this turn
  placed: PFs placed
  unplaced: PFs left to place
  agrees_to_share: agreement to share control
  # Scenarios, rulings and their values.
  historical: Historical
  british-us-alliance: Aggressive British/U.S. Alliance
  anti-bolshevik-crusade: Anti-Bolshevik Crusade
  control_needs: PFs needed for control
  without_usa: without the USA
  # Rule files.
  invariants: what always holds
  oddities: checks on the charts
  order: order of play

# The board and the scores, as tables.
sheets:
  board:
    title: Board
    legend: PFs; U is an understanding, C is control
    rows: [{over: area}]
    columns:
      - over: player
        show:
          - {fact: pfs.$row.$column}
          - {fact: understanding.$row.$column, mark: U}
          - {fact: control.$row.$column, mark: C}
  scores:
    title: Objectives and scores
    legend: kind and points; * marks an objective that scores now
    columns: [{over: player}]
    rows:
      - over: area
        show:
          - {fact: objective.$row.$column}
          - {fact: objective_points.$row.$column}
          - {fact: objective_met.$row.$column, mark: "*"}
      - {label: Score, show: [{fact: score.$column}], total: yes}

# A winner is news.
announce: [winner]

# A sketch of the map: each area's column and row, and what is shown in it.
board:
  places:
    United States: [0, 0]
    Britain: [1, 0]
    Baltic States: [3, 0]
    France: [0, 1]
    Rhineland: [1, 1]
    Germany: [2, 1]
    Poland: [3, 1]
    Russia: [4, 1]
    Alsace-Lorraine: [0, 2]
    Italy: [1, 2]
    Austria: [2, 2]
    Czechoslovakia: [3, 2]
    Romania: [4, 2]
  key: Each bar is one player's PFs, with U for an understanding counter and C for a control counter.
    No rule rests on what lies next to what.
  show:
    - {fact: pfs.$row.*}
    - {fact: understanding.$row.*, mark: U}
    - {fact: control.$row.*, mark: C}
