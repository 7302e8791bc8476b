# What counts towards the score, and who wins.
# The expected values are model-derived from the sources, apart from the encoded rules.

- name: An understanding neither meets a C nor spoils an NC
  source: "National Objectives Chart: Historical"
  start:
    turn: 3
    facts:
      pfs: {Austria: {Germany: 5}, Rhineland: {Germany: 5}, Poland: {Russia: 5}}
      understanding: {Austria: {Germany: yes}, Rhineland: {Germany: yes}, Poland: {Russia: yes}}
  turns:
    - {turn: 3, claims: {score: {USA: 25, Russia: 0, Germany: 0}}}

- name: A rival's counter meets nobody else's objective
  source: "National Objectives Chart: Historical"
  start:
    turn: 3
    facts:
      pfs: {Germany: {Russia: 5}, Poland: {Russia: 6}}
      understanding: {Germany: {Russia: yes}}
      control: {Poland: {Russia: yes}}
  turns:
    - {turn: 3, claims: {score: {USA: 18, France: 0, Britain: 0, Russia: 10, Germany: 0}}}

- name: The USA's own understanding spoils its NU
  source: "National Objectives Chart: Historical"
  start: {turn: 3}
  turns:
    - {turn: 3, moves: [USA places 6 in Britain, USA claims understanding in Britain], claims: {score: {USA: 23}}}

- name: The USA wins an empty board, but only once Germany has placed in turn 6
  source: "Procedure: winning"
  start: {turn: 6}
  turns:
    - turn: 6
      moves:
        - USA places 12 in United States
        - France places 14 in France
        - Britain places 18 in Britain
        - Russia places 16 in Russia
      claims: {winner: {USA: no}}
    - turn: 6
      moves: [Germany places 32 in Germany]
      claims:
        score: {USA: 25, France: 0, Britain: 0, Russia: 0, Germany: 0}
        winner: {USA: yes, France: no, Britain: no, Russia: no, Germany: no}

- name: Nobody has won after turn 5
  source: "Procedure: winning"
  start: {turn: 5}
  turns:
    - turn: 5
      moves:
        - USA places 10 in United States
        - France places 12 in France
        - Britain places 16 in Britain
        - Russia places 14 in Russia
        - Germany places 28 in Germany
      claims: {winner: {USA: no, France: no, Britain: no, Russia: no, Germany: no}}

- name: Germany's last claims turn a loss into a tie and then a win
  source: "Procedure: winning (reading)"
  start:
    turn: 6
    facts:
      pfs: {Russia: {Germany: 5}, Austria: {Germany: 6}, Czechoslovakia: {Germany: 6}, Rhineland: {Germany: 6}}
      understanding: {Russia: {Germany: yes}}
      control: {Austria: {Germany: yes}, Czechoslovakia: {Germany: yes}, Rhineland: {Germany: yes}}
  turns:
    - turn: 6
      moves:
        - USA places 12 in United States
        - France places 14 in France
        - Britain places 18 in Britain
        - Russia places 16 in Russia
        - Germany places 16 in Italy
        - Germany places 16 in Romania
      claims:
        score: {USA: 15, Britain: 0, Germany: 14}
        winner: {USA: yes, France: no, Britain: no, Russia: no, Germany: no}
    - turn: 6
      moves: [Germany claims understanding in Italy]
      claims: {score: {USA: 15, Germany: 15}, winner: {USA: yes, France: no, Britain: no, Russia: no, Germany: yes}}
    - turn: 6
      moves: [Germany claims control in Romania]
      claims: {score: {USA: 15, Germany: 17}, winner: {USA: no, France: no, Britain: no, Russia: no, Germany: yes}}

- name: With four players the USA neither scores nor wins
  source: "Ruling: players"
  rulings: {players: without_usa}
  start: {turn: 6, facts: {pfs: {Italy: {France: 5}}, understanding: {Italy: {France: yes}}}}
  turns:
    - turn: 6
      moves:
        - France places 14 in France
        - Britain places 18 in Britain
        - Russia places 16 in Russia
        - Germany places 32 in Germany
      claims: {score: {USA: 0, France: 2}, winner: {USA: no, France: yes, Britain: no, Russia: no, Germany: no}}

- name: Five players on nothing share the win
  source: "Procedure: winning (reading)"
  scenario: anti-bolshevik-crusade
  start: {turn: 6}
  turns:
    - turn: 6
      moves:
        - USA places 12 in United States
        - France places 14 in France
        - Britain places 18 in Britain
        - Russia places 16 in Russia
        - Germany places 32 in Germany
      claims:
        score: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}
        winner: {USA: yes, France: yes, Britain: yes, Russia: yes, Germany: yes}

- name: Britain finishes a reported four-player game on 22
  source: "Game report at rindis.com; National Objectives Chart: Historical"
  rulings: {players: without_usa}
  start:
    turn: 6
    facts:
      pfs:
        Czechoslovakia: {Britain: 5}
        France: {Britain: 5}
        Germany: {Britain: 5}
        Italy: {Britain: 5}
        Russia: {Britain: 5}
        Poland: {Germany: 6}
      understanding:
        Czechoslovakia: {Britain: yes}
        France: {Britain: yes}
        Germany: {Britain: yes}
        Italy: {Britain: yes}
        Russia: {Britain: yes}
      control: {Poland: {Germany: yes}}
  turns:
    - turn: 6
      moves:
        - France places 14 in France
        - Britain places 18 in United States
        - Britain claims understanding in United States
        - Russia places 16 in Russia
        - Germany places 32 in Poland
      claims: {score: {Britain: 22}}

- name: A score says why an objective is not met
  source: "National Objectives Chart: Historical"
  start: {turn: 3, facts: {pfs: {Poland: {Russia: 6}}, control: {Poland: {Russia: yes}}}}
  turns:
    - turn: 3
      not_counted: {score.USA: [counter_spoils], score.Russia: [counter_lacking]}
