# Who is awaited, who rolls, who gives consent, and the end of the game.
# The expected values are model-derived from the sources, apart from the encoded rules.

- name: The players are awaited one at a time, each for its allotment
  source: "Procedure of play: order; PF Allocation Chart: Historical"
  table: strict
  turns:
    - {turn: 1, from: USA, moves: [USA places 2 in United States], status: {waiting_for: [France], says: [Place 4 PFs]}}
    - {turn: 1, from: France, moves: [France places 4 in France], status: {waiting_for: [Britain], says: [Place 8 PFs]}}
    - turn: 1
      from: Britain
      moves: [Britain places 8 in Britain]
      status: {waiting_for: [Russia], says: [Place 6 PFs]}
    - turn: 1
      from: Russia
      moves: [Russia places 6 in Russia]
      status: {waiting_for: [Germany], says: [Place 12 PFs]}
    - {turn: 1, from: Germany, moves: [Germany places 12 in Germany], status: {waiting_for: [USA], says: [Place 4 PFs]}}

- name: A pass does not excuse a player from placing
  source: "Procedure of play: order"
  table: strict
  turns:
    - {turn: 1, from: USA, status: {waiting_for: [USA]}}
    - {turn: 1, from: France, status: {waiting_for: [USA]}}

- name: With four players each turn waits first for France
  source: "Ruling: players"
  rulings: {players: without_usa}
  table: strict
  turns:
    - {turn: 1, from: Umpire, status: {waiting_for: [France]}}
    - turn: 1
      from: Umpire
      moves:
        - France places 4 in France
        - Britain places 8 in Britain
        - Russia places 6 in Russia
        - Germany places 12 in Germany
      status: {waiting_for: [France], says: [Place 6 PFs]}

- name: At a strict table the Umpire rolls, and the attacker is then heard again
  source: "Diplomatic Conflict Table; Procedure of play: order"
  start: {turn: 2, facts: {pfs: {Poland: {Russia: 2}, Austria: {USA: 3, Russia: 1}}}}
  table: strict
  turns:
    - turn: 2
      from: USA
      moves: [USA places 4 in Poland, USA attacks Russia in Poland]
      status: {waiting_for: [Umpire]}
    - turn: 2
      from: USA
      moves: [{move: USA rolls 1, expect: illegal, rules: [table]}]
      status: {waiting_for: [Umpire]}
    - turn: 2
      from: Umpire
      moves: [USA rolls 1]
      status: {waiting_for: [USA]}
      claims: {pfs: {Poland: {Russia: 0, USA: 4}}}
    - {turn: 2, from: USA, moves: [USA attacks Russia in Austria], status: {waiting_for: [Umpire]}}
    - {turn: 2, from: Umpire, moves: [USA rolls 6], status: {waiting_for: [France]}}

- name: At an open table the attacker is awaited for its own die
  source: "Diplomatic Conflict Table"
  start: {turn: 2, facts: {pfs: {Poland: {Russia: 2}, Austria: {USA: 3, Russia: 1}}}}
  turns:
    - {turn: 2, from: USA, moves: [USA places 4 in Poland, USA attacks Russia in Poland], status: {waiting_for: [USA]}}
    - {turn: 2, from: USA, moves: [USA rolls 1], status: {waiting_for: [France]}}

- name: The turn waits for Germany's last roll and its word after it
  source: "Procedure of play: order"
  start: {turn: 2, facts: {pfs: {Germany: {Russia: 2}}}}
  table: strict
  turns:
    - turn: 2
      from: Umpire
      moves:
        - USA places 4 in United States
        - France places 6 in France
        - Britain places 10 in Britain
        - Russia places 8 in Russia
      status: {waiting_for: [Germany]}
    - turn: 2
      from: Germany
      moves: [Germany places 16 in Germany, Germany attacks Russia in Germany]
      status: {waiting_for: [Umpire]}
    - {turn: 2, from: Umpire, moves: [Germany rolls 1], status: {waiting_for: [Germany]}}
    - {turn: 2, from: Germany, status: {waiting_for: [USA], says: [Place 6 PFs]}}

- name: The game does not end before Germany's last roll and its word after it
  source: "Procedure of play: order"
  start: {turn: 6, facts: {pfs: {Germany: {Russia: 2}}}}
  table: strict
  turns:
    - turn: 6
      from: Umpire
      moves:
        - USA places 12 in United States
        - France places 14 in France
        - Britain places 18 in Britain
        - Russia places 16 in Russia
      status: {waiting_for: [Germany]}
    - turn: 6
      from: Germany
      moves: [Germany places 32 in Germany, Germany attacks Russia in Germany]
      status: {waiting_for: [Umpire]}
    - {turn: 6, from: Umpire, moves: [Germany rolls 1], status: {waiting_for: [Germany]}}
    - {turn: 6, from: Germany, status: {waiting_for: [], says: [USA wins]}}

# With no counter on the board, only the USA's NU and NC objectives score.
- name: The game ends with the sixth turn, and the status names the winner
  source: "Procedure of play: winning; National Objectives Chart: Historical"
  start: {turn: 6}
  table: strict
  turns:
    - turn: 6
      from: Umpire
      moves:
        - USA places 12 in United States
        - France places 14 in France
        - Britain places 18 in Britain
        - Russia places 16 in Russia
      status: {waiting_for: [Germany]}
    - turn: 6
      from: Germany
      moves: [Germany places 32 in Germany]
      status: {waiting_for: [], says: [USA wins, 25 points]}
      claims: {winner: {USA: yes}, score: {USA: 25}}

- name: A player gives only its own consent
  source: "Procedure of play: control"
  table: strict
  turns:
    - {turn: 1, from: Germany, facts: {agrees_to_share: {Poland: {Russia: yes}}}, findings: [table]}
    - {turn: 1, from: Russia, facts: {agrees_to_share: {Poland: {Russia: yes}}}}
    - {turn: 1, from: Umpire, facts: {agrees_to_share: {Poland: {Russia: yes}}}}
    - {turn: 1, from: Russia, facts: {agrees_to_share: {Romania: {Germany: no}}}, findings: [table]}
    - {turn: 1, from: Germany, facts: {agrees_to_share: {Romania: {Germany: no}}}}

- name: At an open table a player may pass on its partner's consent
  source: "Procedure of play: control"
  turns:
    - {turn: 1, from: Germany, facts: {agrees_to_share: {Poland: {Russia: yes}}}}
