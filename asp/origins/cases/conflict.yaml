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
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, {move: USA rolls 3, says: No effect}]
      claims: {pfs: {Poland: {USA: 4, Germany: 3}}}

- name: At 1-1 a 4 changes nothing
  source: "Diplomatic Conflict Table: 1-1, roll 4"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 4, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, {move: USA rolls 4, says: No effect}]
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
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, {move: USA rolls 5, says: No effect}]
      claims: {pfs: {Poland: {USA: 7, Germany: 3}}}

- name: At 2-1 a 6 changes nothing
  source: "Diplomatic Conflict Table: 2-1, roll 6"
  start: {turn: 5, facts: {pfs: {Poland: {USA: 7, Germany: 3}}}}
  turns:
    - turn: 5
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, {move: USA rolls 6, says: No effect}]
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
      moves: [USA places 10 in Italy, USA attacks Germany in Poland, {move: USA rolls 6, says: No effect}]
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
        - {move: USA attacks Germany in Poland, expect: illegal, rules: [odds_too_low]}

- name: An attack needs PFs on both sides
  source: "Procedure: attacking"
  start: {turn: 3, facts: {pfs: {Poland: {Germany: 1}}}}
  turns:
    - turn: 3
      moves:
        - USA places 6 in Italy
        - {move: USA attacks Germany in Italy, expect: illegal, rules: [no_pfs_there]}
        - {move: USA attacks Germany in Poland, expect: illegal, rules: [no_pfs_there, odds_too_low]}

- name: An attack waits for the last PF to be placed
  source: "Procedure: attacking"
  start: {turn: 3, facts: {pfs: {Poland: {USA: 4, Germany: 4}}}}
  turns:
    - turn: 3
      moves:
        - {move: USA attacks Germany in Poland, expect: illegal, rules: [place_first]}
        - USA places 5 in Italy
        - {move: USA attacks Germany in Poland, expect: illegal, rules: [place_first]}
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
        - {move: USA attacks Germany in Poland, expect: illegal, rules: [too_late]}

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
        - {move: Germany attacks USA in Poland, expect: illegal, rules: [place_first]}

- name: One attack on an opponent in an area each turn
  source: "Procedure: attacking (reading)"
  start: {turn: 3, facts: {pfs: {Poland: {USA: 4, Germany: 4}}}}
  turns:
    - turn: 3
      moves:
        - USA places 6 in Italy
        - USA attacks Germany in Poland
        - USA rolls 3
        - {move: USA attacks Germany in Poland, expect: illegal, rules: [one_attack]}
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
        - {move: USA attacks Britain in Poland, expect: illegal, rules: [odds_too_low]}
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
        - {move: USA rolls 1, expect: illegal, rules: [nothing_to_roll_for]}
        - USA attacks Germany in Poland
        - USA rolls 3
        - {move: USA rolls 1, expect: illegal, rules: [nothing_to_roll_for]}
      claims: {pfs: {Poland: {USA: 4, Germany: 4}}}

- name: Only the attacker rolls
  source: "Procedure: rolling"
  start: {turn: 3, facts: {pfs: {Poland: {USA: 4, Germany: 4}}}}
  turns:
    - turn: 3
      moves:
        - USA places 6 in Italy
        - USA attacks Germany in Poland
        - {move: Germany rolls 5, expect: illegal, rules: [nothing_to_roll_for]}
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
        - {move: USA claims understanding in Italy, expect: illegal, rules: [roll_first]}
        - {move: USA attacks Germany in Italy, expect: illegal, rules: [roll_first]}
        - {move: France places 8 in France, expect: illegal, rules: [roll_first]}
        - USA rolls 3
        - USA claims understanding in Italy
        - France places 8 in France

- name: The roll may come in the next submission
  source: "Procedure: rolling"
  start: {turn: 3, facts: {pfs: {Poland: {USA: 4, Germany: 4}}}}
  turns:
    - {turn: 3, moves: [USA places 6 in Italy, USA attacks Germany in Poland]}
    - {turn: 3, moves: [USA rolls 6], claims: {pfs: {Poland: {USA: 0, Germany: 4}}}}

- name: The turn cannot close on an unrolled attack
  source: "Procedure: rolling"
  turns:
    - turn: 1
      moves:
        - USA places 2 in United States
        - France places 4 in France
        - Britain places 8 in Britain
        - Russia places 6 in Poland
        - Germany places 12 in Poland
        - Germany attacks Russia in Poland
      pending: [roll_first]
    - {turn: 2, findings: [roll_first]}

- name: Nobody attacks itself
  source: "Procedure: attacking"
  turns:
    - turn: 1
      moves:
        - USA places 2 in Italy
        - {move: USA attacks USA in Italy, expect: illegal, rules: [attack_on_self]}

- name: A single PF may attack a single PF
  source: "Diplomatic Conflict Table: 1-1, roll 1"
  start: {turn: 1, facts: {pfs: {Poland: {USA: 1, Germany: 1}}}}
  turns:
    - turn: 1
      moves:
        - USA places 2 in Italy
        - {move: USA attacks Germany in Poland, says: "1 PF against 1: odds of 1-1"}
        - {move: USA rolls 1, says: Defender eliminated}
      claims: {pfs: {Poland: {USA: 1, Germany: 0}}}

- name: An attack is told its column, which stops at 5-1
  source: Diplomatic Conflict Table; the cap (reading)
  start: {turn: 1, facts: {pfs: {Poland: {USA: 12, Germany: 2, Russia: 4}}}}
  turns:
    - turn: 1
      moves:
        - USA places 2 in Italy
        - {move: USA attacks Russia in Poland, says: "12 PFs against 4: odds of 3-1"}
        - {move: USA rolls 6, says: No effect}
        - {move: USA attacks Germany in Poland, says: "12 PFs against 2: odds of 5-1"}
        - {move: USA rolls 6, says: Exchange}

- name: Control by one side alone does not make the two partners
  source: "Procedure: attacking; shared control (reading)"
  start:
    turn: 2
    facts: {pfs: {Alsace-Lorraine: {France: 6}, Austria: {Germany: 6}},
            control: {Alsace-Lorraine: {France: yes}, Austria: {Germany: yes}}}
  turns:
    - turn: 2
      moves:
        - USA places 4 in Italy
        - France places 6 in Italy
        - {move: France attacks Germany in Alsace-Lorraine, expect: illegal, rules: [no_pfs_there]}
        - {move: France attacks Germany in Austria, expect: illegal, rules: [no_pfs_there, odds_too_low]}

- name: An attack on nobody that the umpire lets stand has no odds and costs nothing
  source: Diplomatic Conflict Table
  turns:
    - turn: 1
      moves:
        - USA places 2 in Italy
        - {move: USA attacks Germany in Italy, allowed: agreed by the table}
        - USA rolls 6
      claims: {pfs: {Italy: {USA: 2, Germany: 0}}}

- name: A record may end on one unrolled attack at even odds
  source: "Procedure: rolling"
  start: {turn: 1, facts: {pfs: {Poland: {Germany: 2}}}}
  turns:
    - turn: 1
      moves: [USA places 2 in Poland, USA attacks Germany in Poland]
      pending: [roll_first, everyone_places]

- name: An exchange says what each side has left
  source: Diplomatic Conflict Table
  turns:
    - turn: 1
      moves:
        - USA places 2 in Poland
        - France places 4 in Poland
        - France attacks USA in Poland
        - {move: France rolls 2, says: [France is left with 2 PFs in Poland, USA is left with 0 PFs in Poland]}
