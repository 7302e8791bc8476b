# All thirty cells of the conflict table, the rounding of odds, and when an attack or a roll is allowed.
# The expected values are model-derived from the sources, apart from the encoded rules.

- name: At 1-1 a 1 removes the defender
  source: "Diplomatic Conflict Table: 1-1, roll 1"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 4, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 1]
      claims: {pfs: {Poland: {USA: 4, Germany: 0}}}

- name: At 1-1 a 2 is an exchange
  source: "Diplomatic Conflict Table: 1-1, roll 2"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 4, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 2]
      claims: {pfs: {Poland: {USA: 1, Germany: 0}}}

- name: At 1-1 a 3 changes nothing
  source: "Diplomatic Conflict Table: 1-1, roll 3"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 4, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 3]
      claims: {pfs: {Poland: {USA: 4, Germany: 3}}}

- name: At 1-1 a 4 changes nothing
  source: "Diplomatic Conflict Table: 1-1, roll 4"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 4, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 4]
      claims: {pfs: {Poland: {USA: 4, Germany: 3}}}

- name: At 1-1 a 5 removes the attacker
  source: "Diplomatic Conflict Table: 1-1, roll 5"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 4, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 5]
      claims: {pfs: {Poland: {USA: 0, Germany: 3}}}

- name: At 1-1 a 6 removes the attacker
  source: "Diplomatic Conflict Table: 1-1, roll 6"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 4, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 6]
      claims: {pfs: {Poland: {USA: 0, Germany: 3}}}

- name: At 2-1 a 1 removes the defender
  source: "Diplomatic Conflict Table: 2-1, roll 1"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 7, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 1]
      claims: {pfs: {Poland: {USA: 7, Germany: 0}}}

- name: At 2-1 a 2 is an exchange
  source: "Diplomatic Conflict Table: 2-1, roll 2"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 7, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 2]
      claims: {pfs: {Poland: {USA: 4, Germany: 0}}}

- name: At 2-1 a 3 is an exchange
  source: "Diplomatic Conflict Table: 2-1, roll 3"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 7, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 3]
      claims: {pfs: {Poland: {USA: 4, Germany: 0}}}

- name: At 2-1 a 4 is an exchange
  source: "Diplomatic Conflict Table: 2-1, roll 4"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 7, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 4]
      claims: {pfs: {Poland: {USA: 4, Germany: 0}}}

- name: At 2-1 a 5 changes nothing
  source: "Diplomatic Conflict Table: 2-1, roll 5"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 7, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 5]
      claims: {pfs: {Poland: {USA: 7, Germany: 3}}}

- name: At 2-1 a 6 changes nothing
  source: "Diplomatic Conflict Table: 2-1, roll 6"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 7, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 6]
      claims: {pfs: {Poland: {USA: 7, Germany: 3}}}

- name: At 3-1 a 1 removes the defender
  source: "Diplomatic Conflict Table: 3-1, roll 1"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 10, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 1]
      claims: {pfs: {Poland: {USA: 10, Germany: 0}}}

- name: At 3-1 a 2 removes the defender
  source: "Diplomatic Conflict Table: 3-1, roll 2"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 10, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 2]
      claims: {pfs: {Poland: {USA: 10, Germany: 0}}}

- name: At 3-1 a 3 removes the defender
  source: "Diplomatic Conflict Table: 3-1, roll 3"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 10, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 3]
      claims: {pfs: {Poland: {USA: 10, Germany: 0}}}

- name: At 3-1 a 4 is an exchange
  source: "Diplomatic Conflict Table: 3-1, roll 4"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 10, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 4]
      claims: {pfs: {Poland: {USA: 7, Germany: 0}}}

- name: At 3-1 a 5 is an exchange
  source: "Diplomatic Conflict Table: 3-1, roll 5"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 10, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 5]
      claims: {pfs: {Poland: {USA: 7, Germany: 0}}}

- name: At 3-1 a 6 changes nothing
  source: "Diplomatic Conflict Table: 3-1, roll 6"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 10, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 6]
      claims: {pfs: {Poland: {USA: 10, Germany: 3}}}

- name: At 4-1 a 1 removes the defender
  source: "Diplomatic Conflict Table: 4-1, roll 1"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 13, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 1]
      claims: {pfs: {Poland: {USA: 13, Germany: 0}}}

- name: At 4-1 a 2 removes the defender
  source: "Diplomatic Conflict Table: 4-1, roll 2"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 13, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 2]
      claims: {pfs: {Poland: {USA: 13, Germany: 0}}}

- name: At 4-1 a 3 removes the defender
  source: "Diplomatic Conflict Table: 4-1, roll 3"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 13, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 3]
      claims: {pfs: {Poland: {USA: 13, Germany: 0}}}

- name: At 4-1 a 4 removes the defender
  source: "Diplomatic Conflict Table: 4-1, roll 4"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 13, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 4]
      claims: {pfs: {Poland: {USA: 13, Germany: 0}}}

- name: At 4-1 a 5 is an exchange
  source: "Diplomatic Conflict Table: 4-1, roll 5"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 13, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 5]
      claims: {pfs: {Poland: {USA: 10, Germany: 0}}}

- name: At 4-1 a 6 is an exchange
  source: "Diplomatic Conflict Table: 4-1, roll 6"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 13, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 6]
      claims: {pfs: {Poland: {USA: 10, Germany: 0}}}

- name: At 5-1 a 1 removes the defender
  source: "Diplomatic Conflict Table: 5-1, roll 1"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 16, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 1]
      claims: {pfs: {Poland: {USA: 16, Germany: 0}}}

- name: At 5-1 a 2 removes the defender
  source: "Diplomatic Conflict Table: 5-1, roll 2"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 16, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 2]
      claims: {pfs: {Poland: {USA: 16, Germany: 0}}}

- name: At 5-1 a 3 removes the defender
  source: "Diplomatic Conflict Table: 5-1, roll 3"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 16, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 3]
      claims: {pfs: {Poland: {USA: 16, Germany: 0}}}

- name: At 5-1 a 4 removes the defender
  source: "Diplomatic Conflict Table: 5-1, roll 4"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 16, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 4]
      claims: {pfs: {Poland: {USA: 16, Germany: 0}}}

- name: At 5-1 a 5 removes the defender
  source: "Diplomatic Conflict Table: 5-1, roll 5"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 16, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 5]
      claims: {pfs: {Poland: {USA: 16, Germany: 0}}}

- name: At 5-1 a 6 is an exchange
  source: "Diplomatic Conflict Table: 5-1, roll 6"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 16, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 6]
      claims: {pfs: {Poland: {USA: 13, Germany: 0}}}

- name: 5 against 3 rounds down to 1-1
  source: Diplomatic Conflict Table; odds round down (reading)
  start: {turn: 5, facts: {pfs: {Poland: {USA: 5, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 5]
      claims: {pfs: {Poland: {USA: 0, Germany: 3}}}

- name: 6 against 3 just reaches 2-1
  source: Diplomatic Conflict Table; odds round down (reading)
  start: {turn: 5, facts: {pfs: {Poland: {USA: 6, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 5]
      claims: {pfs: {Poland: {USA: 6, Germany: 3}}}

- name: 8 against 3 rounds down to 2-1
  source: Diplomatic Conflict Table; odds round down (reading)
  start: {turn: 5, facts: {pfs: {Poland: {USA: 8, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 2]
      claims: {pfs: {Poland: {USA: 5, Germany: 0}}}

- name: 9 against 3 just reaches 3-1
  source: Diplomatic Conflict Table; odds round down (reading)
  start: {turn: 5, facts: {pfs: {Poland: {USA: 9, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 2]
      claims: {pfs: {Poland: {USA: 9, Germany: 0}}}

- name: 11 against 3 rounds down to 3-1
  source: Diplomatic Conflict Table; odds round down (reading)
  start: {turn: 5, facts: {pfs: {Poland: {USA: 11, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 4]
      claims: {pfs: {Poland: {USA: 8, Germany: 0}}}

- name: 12 against 3 just reaches 4-1
  source: Diplomatic Conflict Table; odds round down (reading)
  start: {turn: 5, facts: {pfs: {Poland: {USA: 12, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 4]
      claims: {pfs: {Poland: {USA: 12, Germany: 0}}}

- name: 14 against 3 rounds down to 4-1
  source: Diplomatic Conflict Table; odds round down (reading)
  start: {turn: 5, facts: {pfs: {Poland: {USA: 14, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 5]
      claims: {pfs: {Poland: {USA: 11, Germany: 0}}}

- name: 15 against 3 just reaches 5-1
  source: Diplomatic Conflict Table; odds round down (reading)
  start: {turn: 5, facts: {pfs: {Poland: {USA: 15, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 5]
      claims: {pfs: {Poland: {USA: 15, Germany: 0}}}

- name: 18 against 3 is capped at 5-1
  source: Diplomatic Conflict Table; the cap (reading)
  start: {turn: 5, facts: {pfs: {Poland: {USA: 18, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 6]
      claims: {pfs: {Poland: {USA: 15, Germany: 0}}}

- name: 30 against 1 still risks an exchange
  source: Diplomatic Conflict Table; the cap (reading)
  start: {turn: 5, facts: {pfs: {Poland: {USA: 30, Germany: 1}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 6]
      claims: {pfs: {Poland: {USA: 29, Germany: 0}}}

- name: An even exchange empties the area
  source: "Diplomatic Conflict Table: 1-1, roll 2"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 4, Germany: 4}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, USA rolls 2]
      claims: {pfs: {Poland: {USA: 0, Germany: 0}}}

- name: One PF short of even odds is no attack
  source: "Procedure: attacking (reading)"
  start: {turn: 3, facts: {pfs: {Poland: {USA: 4, Germany: 5}}}}
  turns:
    - turn: 3
      moves:
        - USA places 6 in Italy
        - {move: USA attacks Germany in Poland, expect: illegal}

- name: An attack needs PFs on both sides
  source: "Procedure: attacking"
  start: {turn: 3, facts: {pfs: {Poland: {Germany: 1}}}}
  turns:
    - turn: 3
      moves:
        - USA places 6 in Italy
        - {move: USA attacks Germany in Italy, expect: illegal}
        - {move: USA attacks Germany in Poland, expect: illegal}

- name: An attack waits for the last PF to be placed
  source: "Procedure: attacking"
  start: {turn: 3, facts: {pfs: {Poland: {USA: 4, Germany: 4}}}}
  turns:
    - turn: 3
      moves:
        - {move: USA attacks Germany in Poland, expect: illegal}
        - USA places 5 in Italy
        - {move: USA attacks Germany in Poland, expect: illegal}
        - USA places 1 in Italy
        - USA attacks Germany in Poland
        - USA rolls 3

- name: The chance to attack ends when the next player places
  source: "Procedure: attacking (reading)"
  start: {turn: 3, facts: {pfs: {Poland: {USA: 4, Germany: 4}}}}
  turns:
    - turn: 3
      moves:
        - USA places 6 in Italy
        - France places 8 in Italy
        - {move: USA attacks Germany in Poland, expect: illegal}

- name: The chance to attack ends with the turn
  source: "Procedure: attacking (reading)"
  start: {turn: 3, facts: {pfs: {Poland: {USA: 4, Germany: 4}}}}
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
        - {move: Germany attacks USA in Poland, expect: illegal}

- name: One attack on an opponent in an area each turn
  source: "Procedure: attacking (reading)"
  start: {turn: 3, facts: {pfs: {Poland: {USA: 4, Germany: 4}}}}
  turns:
    - turn: 3
      moves:
        - USA places 6 in Italy
        - USA attacks Germany in Poland
        - USA rolls 3
        - {move: USA attacks Germany in Poland, expect: illegal}
        - France places 8 in France
        - Britain places 12 in Britain
        - Russia places 10 in Russia
        - Germany places 20 in Germany
    - turn: 4
      moves: [USA places 8 in Italy, USA attacks Germany in Poland, USA rolls 1]
      claims: {pfs: {Poland: {USA: 4, Germany: 0}}}

- name: The same opponent may be attacked in a second area
  source: "Procedure: attacking (reading)"
  start: {turn: 3, facts: {pfs: {Poland: {USA: 4, Germany: 4}, Italy: {Germany: 2}}}}
  turns:
    - turn: 3
      moves:
        - USA places 6 in Italy
        - USA attacks Germany in Poland
        - USA rolls 4
        - USA attacks Germany in Italy
        - USA rolls 1
      claims: {pfs: {Poland: {Germany: 4}, Italy: {Germany: 0}}}

- name: A second opponent is attacked with what the first attack left
  source: "Procedure: attacking (reading)"
  start: {turn: 3, facts: {pfs: {Poland: {USA: 8, Germany: 4, Britain: 5, Russia: 3}}}}
  turns:
    - turn: 3
      moves:
        - USA places 6 in Italy
        - USA attacks Germany in Poland
        - USA rolls 2
        - {move: USA attacks Britain in Poland, expect: illegal}
        - USA attacks Russia in Poland
        - USA rolls 5
      claims: {pfs: {Poland: {USA: 0, Germany: 0, Britain: 5, Russia: 3}}}

- name: The defender may strike back later in the turn
  source: "Procedure: attacking (reading)"
  start: {turn: 3, facts: {pfs: {Poland: {USA: 4, Germany: 4}}}}
  turns:
    - turn: 3
      moves:
        - USA places 6 in Italy
        - USA attacks Germany in Poland
        - USA rolls 4
        - France places 8 in France
        - Britain places 12 in Britain
        - Russia places 10 in Russia
        - Germany places 20 in Germany
        - Germany attacks USA in Poland
        - Germany rolls 1
      claims: {pfs: {Poland: {USA: 0, Germany: 4}}}

- name: Each attack has one roll, and no roll stands alone
  source: "Procedure: rolling"
  start: {turn: 3, facts: {pfs: {Poland: {USA: 4, Germany: 4}}}}
  turns:
    - turn: 3
      moves:
        - USA places 6 in Italy
        - {move: USA rolls 1, expect: illegal}
        - USA attacks Germany in Poland
        - USA rolls 3
        - {move: USA rolls 1, expect: illegal}
      claims: {pfs: {Poland: {USA: 4, Germany: 4}}}

- name: Only the attacker rolls
  source: "Procedure: rolling"
  start: {turn: 3, facts: {pfs: {Poland: {USA: 4, Germany: 4}}}}
  turns:
    - turn: 3
      moves:
        - USA places 6 in Italy
        - USA attacks Germany in Poland
        - {move: Germany rolls 5, expect: illegal}
        - USA rolls 1
      claims: {pfs: {Poland: {USA: 4, Germany: 0}}}

- name: Nothing comes between an attack and its roll
  source: "Procedure: rolling"
  start: {turn: 3, facts: {pfs: {Poland: {USA: 4, Germany: 4}, Italy: {Germany: 2}}}}
  turns:
    - turn: 3
      moves:
        - USA places 6 in Italy
        - USA attacks Germany in Poland
        - {move: USA claims understanding in Italy, expect: illegal}
        - {move: USA attacks Germany in Italy, expect: illegal}
        - {move: France places 8 in France, expect: illegal}
        - USA rolls 3
        - USA claims understanding in Italy
        - France places 8 in France

- name: The roll may come in the next submission
  source: "Procedure: rolling"
  start: {turn: 3, facts: {pfs: {Poland: {USA: 4, Germany: 4}}}}
  turns:
    - {turn: 3, moves: [USA places 6 in Italy, USA attacks Germany in Poland]}
    - {turn: 3, moves: [USA rolls 6], claims: {pfs: {Poland: {USA: 0, Germany: 4}}}}
