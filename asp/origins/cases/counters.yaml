# Understandings, control and shared control.
# The expected values are model-derived from the sources, apart from the encoded rules.

- name: An understanding takes five PFs, not four
  source: "Procedure: understandings"
  start: {turn: 4, facts: {pfs: {Poland: {USA: 1, Germany: 7}}}}
  turns:
    - turn: 4
      moves:
        - USA places 5 in Italy
        - USA places 3 in Poland
        - {move: USA claims understanding in Poland, expect: illegal, rules: [understanding_needs]}
        - USA claims understanding in Italy
      claims: {understanding: {Italy: {USA: yes}, Poland: {USA: no}}, pfs: {Italy: {USA: 5}}}

- name: Five PFs give no understanding until it is claimed
  source: "Procedure: understandings"
  turns:
    - turn: 1
      moves: [USA places 2 in United States, France places 4 in France, Britain places 8 in France]
      claims: {understanding: {France: {Britain: no}}, score: {USA: 25, Britain: 0}}

- name: An understanding is claimed only once
  source: "Procedure: understandings"
  start: {turn: 3}
  turns:
    - turn: 3
      moves:
        - USA places 6 in Italy
        - USA claims understanding in Italy
        - {move: USA claims understanding in Italy, expect: illegal, rules: [understanding_held]}

- name: Two players hold understandings in one area
  source: "Procedure: understandings"
  start: {turn: 2}
  turns:
    - turn: 2
      moves:
        - USA places 4 in United States
        - France places 6 in Russia
        - France claims understanding in Russia
        - Britain places 10 in Russia
        - Britain claims understanding in Russia
      claims: {understanding: {Russia: {France: yes, Britain: yes}}, score: {USA: 23, France: 2, Britain: 3}}

- name: An understanding waits for the last PF to be placed
  source: "Procedure: understandings (reading)"
  start: {turn: 3}
  turns:
    - turn: 3
      moves:
        - USA places 5 in Italy
        - {move: USA claims understanding in Italy, expect: illegal, rules: [place_first]}
        - USA places 1 in Poland
        - USA claims understanding in Italy

- name: An understanding comes too late once the next player places
  source: "Procedure: understandings (reading)"
  start: {turn: 3}
  turns:
    - turn: 3
      moves:
        - USA places 6 in Italy
        - France places 8 in France
        - {move: USA claims understanding in Italy, expect: illegal, rules: [too_late]}

- name: A beaten defender loses its understanding
  source: "Procedure: understandings (reading)"
  start: {turn: 3, facts: {pfs: {France: {Britain: 5}}, understanding: {France: {Britain: yes}}}}
  turns:
    - {turn: 3, moves: [USA places 6 in France], claims: {score: {USA: 23, Britain: 6}}}
    - turn: 3
      moves: [USA attacks Britain in France, USA rolls 1]
      claims: {understanding: {France: {Britain: no}}, score: {USA: 25, Britain: 0}}

- name: An exchange down to four PFs costs the understanding
  source: "Procedure: understandings (reading)"
  start: {turn: 3, facts: {pfs: {Italy: {USA: 5, Germany: 1}}, understanding: {Italy: {USA: yes}}}}
  turns:
    - turn: 3
      moves: [USA places 6 in Poland, USA attacks Germany in Italy, USA rolls 6]
      claims: {pfs: {Italy: {USA: 4}}, understanding: {Italy: {USA: no}}}
    - turn: 3
      moves:
        - France places 8 in France
        - Britain places 12 in Britain
        - Russia places 10 in Russia
        - Germany places 20 in Germany
    - {turn: 4, moves: [USA places 8 in Italy], claims: {understanding: {Italy: {USA: no}}}}
    - {turn: 4, moves: [USA claims understanding in Italy], claims: {understanding: {Italy: {USA: yes}}}}

- name: An exchange down to five PFs keeps the understanding
  source: "Procedure: understandings (reading)"
  start: {turn: 3, facts: {pfs: {Italy: {USA: 6, Germany: 1}}, understanding: {Italy: {USA: yes}}}}
  turns:
    - turn: 3
      moves: [USA places 6 in Poland, USA attacks Germany in Italy, USA rolls 6]
      claims: {pfs: {Italy: {USA: 5}}, understanding: {Italy: {USA: yes}}}

- name: Six PFs give control, once, and stay on the board
  source: "Procedure: control"
  start: {turn: 2}
  turns:
    - turn: 2
      moves:
        - USA places 4 in Poland
        - France places 6 in Alsace-Lorraine
        - France claims control in Alsace-Lorraine
        - {move: France claims control in Alsace-Lorraine, expect: illegal, rules: [controlled_already]}
      claims: {control: {Alsace-Lorraine: {France: yes}}, pfs: {Alsace-Lorraine: {France: 6}}, score: {France: 6}}

- name: One rival PF blocks control until it is removed
  source: "Procedure: control"
  start: {turn: 2, facts: {pfs: {Alsace-Lorraine: {Germany: 1}}}}
  turns:
    - turn: 2
      moves:
        - USA places 4 in Poland
        - France places 6 in Alsace-Lorraine
        - {move: France claims control in Alsace-Lorraine, expect: illegal, rules: [rival_pfs]}
        - France attacks Germany in Alsace-Lorraine
        - France rolls 5
        - France claims control in Alsace-Lorraine
      claims: {score: {France: 6}}

- name: Control needs a C objective, not a U or a dash
  source: "Procedure: control"
  start: {turn: 5}
  turns:
    - turn: 5
      moves:
        - USA places 10 in United States
        - France places 6 in Rhineland
        - France places 6 in Baltic States
        - {move: France claims control in Rhineland, expect: illegal, rules: [control_objective]}
        - {move: France claims control in Baltic States, expect: illegal, rules: [control_objective]}

- name: An NC objective gives no right to control
  source: "Procedure: control"
  start: {turn: 3}
  turns:
    - turn: 3
      moves:
        - USA places 6 in Rhineland
        - {move: USA claims control in Rhineland, expect: illegal, rules: [control_objective]}

- name: The right to control follows the scenario's chart
  source: "National Objectives Chart: Crusade"
  scenario: anti-bolshevik-crusade
  start: {turn: 2}
  turns:
    - turn: 2
      moves:
        - USA places 4 in Poland
        - France places 6 in Alsace-Lorraine
        - {move: France claims control in Alsace-Lorraine, expect: illegal, rules: [control_objective]}
        - Britain places 10 in Baltic States
        - Britain claims control in Baltic States
      claims: {score: {France: 0, Britain: 6}}

- name: Control is claimed only in the player's own part of the turn
  source: "Procedure: control (reading)"
  start: {turn: 3, facts: {pfs: {Alsace-Lorraine: {France: 6}}}}
  turns:
    - turn: 3
      moves:
        - USA places 6 in Poland
        - {move: France claims control in Alsace-Lorraine, expect: illegal, rules: [place_first]}
        - France places 7 in Italy
        - {move: France claims control in Alsace-Lorraine, expect: illegal, rules: [place_first]}
        - France places 1 in Italy
        - Britain places 12 in Italy
        - {move: France claims control in Alsace-Lorraine, expect: illegal, rules: [too_late]}

- name: Control lasts without any PFs
  source: "Procedure: control"
  start: {turn: 3, facts: {control: {Austria: {Germany: yes}}}}
  turns:
    - turn: 3
      moves:
        - USA places 6 in United States
        - France places 8 in France
        - Britain places 12 in Britain
        - Russia places 10 in Russia
        - Germany places 20 in Germany
    - turn: 4
      moves:
        - {move: USA places 8 in Austria, expect: illegal, rules: [rival_controls]}
        - USA places 8 in Poland
      claims: {control: {Austria: {Germany: yes}}, score: {USA: 23, Germany: 4}}

- name: Two sharers both score, and the USA loses its points once
  source: "Procedure: shared control (reading)"
  start: {turn: 2}
  turns:
    - turn: 2
      moves:
        - USA places 4 in United States
        - France places 6 in France
        - Britain places 10 in Britain
        - Russia places 6 in Poland
        - Russia places 2 in Russia
        - Germany places 6 in Poland
        - Germany places 10 in Germany
        - {move: Germany claims control in Poland, expect: illegal, rules: [rival_pfs]}
        - Germany and Russia share control in Poland
      claims: {control: {Poland: {Russia: yes, Germany: yes}}, score: {USA: 20, Russia: 4, Germany: 3}}

- name: Sharing fails when the partner is one PF short
  source: "Procedure: shared control"
  start: {turn: 2}
  turns:
    - turn: 2
      moves:
        - USA places 4 in United States
        - France places 6 in France
        - Britain places 10 in Britain
        - Russia places 5 in Poland
        - Russia places 3 in Russia
        - Germany places 7 in Poland
        - Germany places 9 in Germany
        - {move: Germany and Russia share control in Poland, expect: illegal, rules: [control_needs]}

- name: Sharing fails when the proposer is one PF short
  source: "Procedure: shared control"
  start: {turn: 2}
  turns:
    - turn: 2
      moves:
        - USA places 4 in United States
        - France places 6 in France
        - Britain places 10 in Britain
        - Russia places 7 in Poland
        - Russia places 1 in Russia
        - Germany places 5 in Poland
        - Germany places 11 in Germany
        - {move: Germany and Russia share control in Poland, expect: illegal, rules: [control_needs]}

- name: Sharing needs a C objective for the partner too
  source: "Procedure: shared control"
  start: {turn: 2}
  turns:
    - turn: 2
      moves:
        - USA places 4 in United States
        - France places 6 in France
        - Britain places 10 in Britain
        - Russia places 6 in Czechoslovakia
        - Russia places 2 in Russia
        - Germany places 6 in Czechoslovakia
        - Germany places 10 in Germany
        - {move: Germany and Russia share control in Czechoslovakia, expect: illegal, rules: [control_objective]}

- name: Sharing needs a C objective for the proposer too
  source: "Procedure: shared control"
  start: {turn: 2, facts: {pfs: {Rhineland: {Germany: 6}}}}
  turns:
    - turn: 2
      moves:
        - USA places 4 in United States
        - France places 6 in Rhineland
        - {move: France and Germany share control in Rhineland, expect: illegal, rules: [control_objective]}

- name: A third player's PF blocks sharing until it is removed
  source: "Procedure: shared control"
  start: {turn: 2, facts: {pfs: {Poland: {USA: 1}}}}
  turns:
    - turn: 2
      moves:
        - USA places 4 in United States
        - France places 6 in France
        - Britain places 10 in Britain
        - Russia places 6 in Poland
        - Russia places 2 in Russia
        - Germany places 6 in Poland
        - Germany places 10 in Germany
        - {move: Germany and Russia share control in Poland, expect: illegal, rules: [rival_pfs]}
        - Germany attacks USA in Poland
        - Germany rolls 2
        - Germany and Russia share control in Poland

- name: Sharers may both place there but not fight
  source: "Procedure: shared control (readings)"
  start: {turn: 3, facts: {pfs: {Poland: {Russia: 6, Germany: 6}}, control: {Poland: {Russia: yes, Germany: yes}}}}
  turns:
    - turn: 3
      moves:
        - {move: USA places 6 in Poland, expect: illegal, rules: [rival_controls]}
        - USA places 6 in United States
        - France places 8 in France
        - Britain places 12 in Britain
        - Russia places 10 in Poland
        - {move: Russia attacks Germany in Poland, expect: illegal, rules: [attack_on_partner]}
        - Germany places 20 in Poland
        - {move: Germany attacks Russia in Poland, expect: illegal, rules: [attack_on_partner]}
      claims: {pfs: {Poland: {Russia: 16, Germany: 26}}}

- name: Sharers of one area may fight in another
  source: "Procedure: shared control (readings)"
  start:
    turn: 3
    facts:
      pfs: {Poland: {Russia: 6, Germany: 6}, Romania: {Germany: 3}}
      control: {Poland: {Russia: yes, Germany: yes}}
  turns:
    - turn: 3
      moves:
        - USA places 6 in United States
        - France places 8 in France
        - Britain places 12 in Britain
        - Russia places 10 in Romania
        - Russia attacks Germany in Romania
        - Russia rolls 1

- name: Nobody shares with itself
  source: "Procedure: shared control"
  start: {turn: 2}
  turns:
    - turn: 2
      moves:
        - USA places 4 in Italy
        - France places 6 in Alsace-Lorraine
        - {move: France and France share control in Alsace-Lorraine, expect: illegal, rules: [sharing_with_self]}

- name: Sharing waits for either partner's time to claim, whoever is named first
  source: "Procedure: shared control (reading)"
  start: {turn: 1, facts: {pfs: {Poland: {Russia: 6, Germany: 6}, Romania: {Russia: 6, Germany: 6}}}}
  turns:
    - turn: 1
      moves:
        - USA places 2 in United States
        - France places 4 in France
        - Britain places 8 in Britain
        - Russia places 5 in Russia
        - {move: Russia and Germany share control in Poland, expect: illegal, rules: [sharing_moment]}
        - Russia places 1 in Russia
        - Russia and Germany share control in Poland
        - Germany and Russia share control in Romania
      claims: {score: {Russia: 7, Germany: 5}}

- name: One PF from a later player ends the time to share
  source: "Procedure: shared control (reading)"
  start: {turn: 1, facts: {pfs: {Alsace-Lorraine: {France: 6, Germany: 6}}}}
  turns:
    - turn: 1
      moves:
        - USA places 2 in Italy
        - France places 4 in Italy
        - Britain places 1 in Italy
        - {move: France and Germany share control in Alsace-Lorraine, expect: illegal, rules: [sharing_moment]}
        - Britain places 7 in Italy

- name: A player who sits out has no time to share
  source: "Ruling: players"
  scenario: british-us-alliance
  rulings: {players: without_usa}
  start: {turn: 1, facts: {pfs: {Rhineland: {Germany: 6}}}}
  turns:
    - turn: 1
      moves:
        - move: USA and Germany share control in Rhineland
          expect: illegal
          rules: [sharing_moment, control_needs, control_objective]

- name: An attacker who loses is told that its understanding is gone
  source: "Diplomatic Conflict Table: 1-1, roll 5; understandings (reading)"
  start: {turn: 1, facts: {pfs: {Italy: {USA: 5, Germany: 5}}, understanding: {Italy: {USA: yes, Germany: yes}}}}
  turns:
    - turn: 1
      moves:
        - USA places 2 in Poland
        - USA attacks Germany in Italy
        - {move: USA rolls 5, says: USA loses its understanding in Italy}
      claims: {understanding: {Italy: {USA: no, Germany: yes}}}
