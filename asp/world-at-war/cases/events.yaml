# Offensives, bombing and the other counted events, and the tension rolls.
# Model-derived: the expected values come from the sources, not from the encoded rules.

- name: Axis offensives of 7 BRPs
  source: "U.S.-Axis Tension Record, note 3"
  turns:
    - {turn: Fall 1939, moves: [Axis spends 7 BRPs on offensives], claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: Axis offensives of 8 BRPs
  source: "U.S.-Axis Tension Record, note 3"
  turns:
    - {turn: Fall 1939, moves: [Axis spends 8 BRPs on offensives], claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: Axis offensives of 15 BRPs
  source: "U.S.-Axis Tension Record, note 3"
  turns:
    - turn: Fall 1939
      moves: [Axis spends 15 BRPs on offensives]
      claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}

- name: Axis offensives of 22 BRPs
  source: "U.S.-Axis Tension Record, note 3"
  turns:
    - turn: Fall 1939
      moves: [Axis spends 22 BRPs on offensives]
      claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}

- name: Axis offensives of 23 BRPs
  source: "U.S.-Axis Tension Record, note 3"
  turns:
    - turn: Fall 1939
      moves: [Axis spends 23 BRPs on offensives]
      claims: {tension_change: {RGT: 2, USAT: 4, USJT: 1}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: Axis offensives of 60 BRPs
  source: "U.S.-Axis Tension Record, note 3"
  turns:
    - turn: Fall 1939
      moves: [Axis spends 60 BRPs on offensives]
      claims: {tension_change: {RGT: 2, USAT: 6, USJT: 1}}

- name: Japanese offensives of 7 BRPs
  source: "U.S.-Japanese Tension Record, note 5"
  turns:
    - turn: Fall 1939
      moves: [Japan spends 7 BRPs on offensives]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}

- name: Japanese offensives of 8 BRPs
  source: "U.S.-Japanese Tension Record, note 5"
  turns:
    - turn: Fall 1939
      moves: [Japan spends 8 BRPs on offensives]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}

- name: Japanese offensives of 22 BRPs
  source: "U.S.-Japanese Tension Record, note 5"
  turns:
    - turn: Fall 1939
      moves: [Japan spends 22 BRPs on offensives]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}

- name: Japanese offensives of 23 BRPs
  source: "U.S.-Japanese Tension Record, note 5"
  turns:
    - turn: Fall 1939
      moves: [Japan spends 23 BRPs on offensives]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 3}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: small offensives pool across submissions
  source: "U.S.-Axis Tension Record, note 3"
  turns:
    - {turn: Fall 1939, moves: [Axis spends 4 BRPs on offensives], claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}
    - {turn: Fall 1939, moves: [Axis spends 4 BRPs on offensives], claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: pooled offensives round once
  source: "U.S.-Axis Tension Record, note 3; U.S.-Japanese Tension Record, note 5"
  turns:
    - turn: Fall 1939
      moves:
        - Axis spends 8 BRPs on offensives
        - Axis spends 8 BRPs on offensives
        - Japan spends 11 BRPs on offensives
        - Japan spends 11 BRPs on offensives
      claims: {tension_change: {RGT: 2, USAT: 3, USJT: 2}}

- name: offensives pool neither across theaters nor across turns
  source: "U.S.-Axis Tension Record, note 3; U.S.-Japanese Tension Record, note 5"
  turns:
    - turn: Fall 1939
      moves: [Axis spends 7 BRPs on offensives, Japan spends 7 BRPs on offensives]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}
    - turn: Winter 1939
      moves: [Axis spends 7 BRPs on offensives, Japan spends 7 BRPs on offensives]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}

- name: Western bombing losses count at 10, not at 9, and once a turn
  source: "U.S.-Axis Tension Record, note 5"
  turns:
    - turn: Fall 1939
      moves: [Western Allies lose 9 BRPs to bombing]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}
    - turn: Winter 1939
      moves: [Western Allies lose 10 BRPs to bombing]
      claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}
    - turn: Spring 1940
      moves: [Western Allies lose 25 BRPs to bombing, Western Allies lose 10 BRPs to bombing]
      claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}
    - {turn: Summer 1940, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: Western bombing losses pool within a turn only
  source: "U.S.-Axis Tension Record, note 5"
  turns:
    - turn: Fall 1939
      moves: [Western Allies lose 5 BRPs to bombing, Western Allies lose 5 BRPs to bombing]
      claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}
    - turn: Winter 1939
      moves: [Western Allies lose 5 BRPs to bombing]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}
    - turn: Spring 1940
      moves: [Western Allies lose 5 BRPs to bombing]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}

- name: Axis bombing losses count at 10, not at 9, and once a turn
  source: "U.S.-Axis Tension Record, note 9"
  turns:
    - {turn: Fall 1939, moves: [Axis loses 9 BRPs to bombing], claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}
    - {turn: Winter 1939, moves: [Axis loses 10 BRPs to bombing], claims: {tension_change: {RGT: 2, USAT: 1, USJT: 1}}}
    - turn: Spring 1940
      moves: [Axis loses 25 BRPs to bombing, Axis loses 10 BRPs to bombing]
      claims: {tension_change: {RGT: 2, USAT: 1, USJT: 1}}
    - {turn: Summer 1940, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: Axis bombing losses pool within a turn only
  source: "U.S.-Axis Tension Record, note 9"
  turns:
    - turn: Fall 1939
      moves: [Axis loses 5 BRPs to bombing, Axis loses 5 BRPs to bombing]
      claims: {tension_change: {RGT: 2, USAT: 1, USJT: 1}}
    - {turn: Winter 1939, moves: [Axis loses 5 BRPs to bombing], claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}
    - {turn: Spring 1940, moves: [Axis loses 5 BRPs to bombing], claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: the bombing losses of the two sides are kept apart
  source: "U.S.-Axis Tension Record, note 5 and note 9"
  turns:
    - turn: Fall 1939
      moves: [Western Allies lose 19 BRPs to bombing, Axis loses 9 BRPs to bombing]
      claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}

- name: each atomic attack on Britain adds 5
  source: "U.S.-Axis Tension Record, note 7"
  start:
    turn: Spring 1945
    facts: {at_war: {Germany: {Britain: yes, France: yes, Russia: yes}}, mobilizations: {Japan: 1}}
  turns:
    - turn: Spring 1945
      moves: [Germany makes an atomic attack on Britain]
      claims: {tension_change: {RGT: 2, USAT: 7, USJT: 1}}
    - turn: Spring 1945
      moves: [Germany makes an atomic attack on Britain]
      claims: {tension_change: {RGT: 2, USAT: 12, USJT: 1}}
    - {turn: Summer 1945, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: each atomic attack on Russia adds 3
  source: "U.S.-Axis Tension Record, note 7"
  start:
    turn: Spring 1945
    facts: {at_war: {Germany: {Britain: yes, France: yes, Russia: yes}}, mobilizations: {Japan: 1}}
  turns:
    - turn: Spring 1945
      moves: [Germany makes an atomic attack on Russia]
      claims: {tension_change: {RGT: 2, USAT: 5, USJT: 1}}
    - turn: Spring 1945
      moves: [Germany makes an atomic attack on Russia]
      claims: {tension_change: {RGT: 2, USAT: 8, USJT: 1}}
    - {turn: Summer 1945, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: each subversion attempt costs 1
  source: "U.S.-Axis Tension Record, note 8"
  turns:
    - turn: Fall 1939
      moves: [Russia attempts subversion in Greece, Russia attempts subversion in Bulgaria]
      claims: {tension_change: {RGT: 2, USAT: 0, USJT: 1}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: mining Norwegian waters costs 1
  source: "U.S.-Axis Tension Record, note 8"
  turns:
    - turn: Fall 1939
      moves: [Western Allies mine Norwegian waters]
      claims: {tension_change: {RGT: 2, USAT: 1, USJT: 1}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: each factor sent east costs 1
  source: "U.S.-Axis Tension Record, note 10"
  turns:
    - turn: Fall 1939
      moves: [Britain sends 3 factors to the Far East, Britain sends 2 factors to the Far East]
      claims: {tension_change: {RGT: 2, USAT: -3, USJT: 1}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: an eastern fleet of 10 factors
  source: "U.S.-Axis Tension Record, note 10"
  turns:
    - turn: Fall 1939
      moves: [Britain has 10 naval factors in the Far East]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: an eastern fleet of 11 factors
  source: "U.S.-Axis Tension Record, note 10"
  turns:
    - turn: Fall 1939
      moves: [Britain has 11 naval factors in the Far East]
      claims: {tension_change: {RGT: 2, USAT: 1, USJT: 1}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: an eastern fleet of 15 factors
  source: "U.S.-Axis Tension Record, note 10"
  turns:
    - turn: Fall 1939
      moves: [Britain has 15 naval factors in the Far East]
      claims: {tension_change: {RGT: 2, USAT: 1, USJT: 1}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: an eastern fleet of 16 factors
  source: "U.S.-Axis Tension Record, note 10"
  turns:
    - turn: Fall 1939
      moves: [Britain has 16 naval factors in the Far East]
      claims: {tension_change: {RGT: 2, USAT: 0, USJT: 1}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: an eastern fleet costs only for new excess
  source: "U.S.-Axis Tension Record, note 10"
  turns:
    - turn: Fall 1939
      moves: [Britain has 12 naval factors in the Far East]
      claims: {tension_change: {RGT: 2, USAT: 1, USJT: 1}}
    - turn: Winter 1939
      moves: [Britain has 15 naval factors in the Far East]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}
    - turn: Spring 1940
      moves: [Britain has 21 naval factors in the Far East]
      claims: {tension_change: {RGT: 2, USAT: 0, USJT: 1}}
    - turn: Summer 1940
      moves: [Britain has 21 naval factors in the Far East]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}

- name: a shrinking eastern fleet gives nothing back
  source: "U.S.-Axis Tension Record, note 10"
  turns:
    - turn: Fall 1939
      moves: [Britain has 20 naval factors in the Far East]
      claims: {tension_change: {RGT: 2, USAT: 0, USJT: 1}}
    - turn: Winter 1939
      moves: [Britain has 5 naval factors in the Far East]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}

- name: reinforcing Asia is free once Britain and Japan are at war
  source: "U.S.-Axis Tension Record, note 10"
  start:
    turn: Spring 1942
    facts: {at_war: {Germany: {Britain: yes, France: yes}, Japan: {Britain: yes}}, mobilizations: {Japan: 1}}
  turns:
    - turn: Spring 1942
      moves: [Britain sends 4 factors to the Far East, Britain has 30 naval factors in the Far East]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}

- name: a Japanese war with another power does not free the reinforcement of Asia
  source: "U.S.-Axis Tension Record, note 10"
  start:
    turn: Spring 1942
    facts: {at_war: {Germany: {Britain: yes, France: yes}, Japan: {China: yes}}, mobilizations: {Japan: 1}}
  turns:
    - turn: Spring 1942
      moves: [Britain sends 4 factors to the Far East, Britain has 11 naval factors in the Far East]
      claims: {tension_change: {RGT: 2, USAT: -3, USJT: 1}}

- name: one Axis DP a turn moves USAT
  source: "U.S.-Axis Tension Record, row for DPs and covert operations"
  turns:
    - turn: Fall 1939
      moves: [Axis activates a DP for USAT, {move: Axis activates a DP for USAT, expect: illegal}]
      claims: {tension_change: {RGT: 2, USAT: 1, USJT: 1}}
    - {turn: Winter 1939, moves: [Axis activates a DP for USAT], claims: {tension_change: {RGT: 2, USAT: 1, USJT: 1}}}
    - {turn: Spring 1940, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: one Allied DP a turn moves USAT
  source: "U.S.-Axis Tension Record, row for DPs and covert operations"
  turns:
    - turn: Fall 1939
      moves: [Allies activate a DP for USAT, {move: Allies activate a DP for USAT, expect: illegal}]
      claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}
    - {turn: Winter 1939, moves: [Allies activate a DP for USAT], claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}
    - {turn: Spring 1940, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: one Axis covert operation a turn moves USAT
  source: "U.S.-Axis Tension Record, row for DPs and covert operations"
  turns:
    - turn: Fall 1939
      moves:
        - Axis activates a covert operation for USAT
        - {move: Axis activates a covert operation for USAT, expect: illegal}
      claims: {tension_change: {RGT: 2, USAT: 1, USJT: 1}}
    - turn: Winter 1939
      moves: [Axis activates a covert operation for USAT]
      claims: {tension_change: {RGT: 2, USAT: 1, USJT: 1}}
    - {turn: Spring 1940, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: one Allied covert operation a turn moves USAT
  source: "U.S.-Axis Tension Record, row for DPs and covert operations"
  turns:
    - turn: Fall 1939
      moves:
        - Allies activate a covert operation for USAT
        - {move: Allies activate a covert operation for USAT, expect: illegal}
      claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}
    - turn: Winter 1939
      moves: [Allies activate a covert operation for USAT]
      claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}
    - {turn: Spring 1940, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: opposed DPs cancel
  source: "U.S.-Axis Tension Record, row for DPs and covert operations"
  turns:
    - turn: Fall 1939
      moves: [Axis activates a DP for USAT, Allies activate a DP for USAT]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}

- name: shipbuilding increases grow from turn to turn
  source: "U.S.-Japanese Tension Record, note 4"
  turns:
    - {turn: Fall 1939, moves: [Japan increases shipbuilding], claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}}
    - {turn: Winter 1939, moves: [Japan increases shipbuilding], claims: {tension_change: {RGT: 2, USAT: 2, USJT: 3}}}
    - {turn: Spring 1940, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}, shipbuilding_increases: 2}}

- name: a third and a fourth shipbuilding increase in one turn
  source: "U.S.-Japanese Tension Record, note 4"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, shipbuilding_increases: 2}
  turns:
    - {turn: Spring 1941, moves: [Japan increases shipbuilding], claims: {tension_change: {RGT: 2, USAT: 2, USJT: 4}}}
    - {turn: Spring 1941, moves: [Japan increases shipbuilding], claims: {tension_change: {RGT: 2, USAT: 2, USJT: 8}}}

- name: each large ship adds 1
  source: "U.S.-Japanese Tension Record, row for launches"
  turns:
    - turn: Fall 1939
      moves: [Japan launches a large ship, Japan launches a large ship]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 3}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: each fortification adds 1
  source: "U.S.-Japanese Tension Record, row for fortifications"
  turns:
    - turn: Fall 1939
      moves: [Japan builds a fortification, Japan builds a fortification]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 3}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: bombing China or India adds 1 a turn at most
  source: "U.S.-Japanese Tension Record, note 6"
  turns:
    - {turn: Fall 1939, moves: [Japan bombs China], claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}}
    - {turn: Winter 1939, moves: [Japan bombs India], claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}}
    - turn: Spring 1940
      moves: [Japan bombs China, Japan bombs India]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}
    - {turn: Summer 1940, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: a roll of 1 for USAT and 6 for USJT
  source: "U.S.-Axis Tension Record, note 12; U.S.-Japanese Tension Record, note 9"
  turns:
    - turn: Fall 1939
      moves: [Allies roll 1 for USAT, Allies roll 6 for USJT]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}, effective_tension: {RGT: 2, USAT: 0, USJT: 3}}

- name: a roll of 2 for USAT and 5 for USJT
  source: "U.S.-Axis Tension Record, note 12; U.S.-Japanese Tension Record, note 9"
  turns:
    - turn: Fall 1939
      moves: [Allies roll 2 for USAT, Allies roll 5 for USJT]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}, effective_tension: {RGT: 2, USAT: 1, USJT: 2}}

- name: a roll of 3 for USAT and 4 for USJT
  source: "U.S.-Axis Tension Record, note 12; U.S.-Japanese Tension Record, note 9"
  turns:
    - turn: Fall 1939
      moves: [Allies roll 3 for USAT, Allies roll 4 for USJT]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}, effective_tension: {RGT: 2, USAT: 2, USJT: 1}}

- name: a roll of 4 for USAT and 3 for USJT
  source: "U.S.-Axis Tension Record, note 12; U.S.-Japanese Tension Record, note 9"
  turns:
    - turn: Fall 1939
      moves: [Allies roll 4 for USAT, Allies roll 3 for USJT]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}, effective_tension: {RGT: 2, USAT: 2, USJT: 1}}

- name: a roll of 5 for USAT and 2 for USJT
  source: "U.S.-Axis Tension Record, note 12; U.S.-Japanese Tension Record, note 9"
  turns:
    - turn: Fall 1939
      moves: [Allies roll 5 for USAT, Allies roll 2 for USJT]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}, effective_tension: {RGT: 2, USAT: 3, USJT: 0}}

- name: a roll of 6 for USAT and 1 for USJT
  source: "U.S.-Axis Tension Record, note 12; U.S.-Japanese Tension Record, note 9"
  turns:
    - turn: Fall 1939
      moves: [Allies roll 6 for USAT, Allies roll 1 for USJT]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}, effective_tension: {RGT: 2, USAT: 4, USJT: -1}}

- name: a roll lasts until the next replaces it
  source: "U.S.-Axis Tension Record, note 12"
  turns:
    - {turn: Fall 1939, moves: [Allies roll 6 for USAT]}
    - {turn: Spring 1940, claims: {tension: {RGT: 6, USAT: 6, USJT: 3}, effective_tension: {USAT: 8, USJT: 3}}}
    - {turn: Summer 1940, moves: [Allies roll 2 for USAT], claims: {effective_tension: {USAT: 7}}}

- name: one roll a turn for each track
  source: "U.S.-Axis Tension Record, note 12; U.S.-Japanese Tension Record, note 9"
  turns:
    - turn: Fall 1939
      moves:
        - Allies roll 1 for USAT
        - {move: Allies roll 6 for USAT, expect: illegal}
        - Allies roll 5 for USJT
        - {move: Allies roll 1 for USJT, expect: illegal}
      claims: {effective_tension: {USAT: 0, USJT: 2}}
    - {turn: Winter 1939, moves: [Allies roll 6 for USAT, Allies roll 1 for USJT]}

- name: RGT has no roll
  source: "Russo-German Tension Record"
  turns:
    - {turn: Fall 1939, moves: [{move: Allies roll 6 for RGT, expect: illegal}], claims: {effective_tension: {RGT: 2}}}

- name: Japan has no roll without a declaration on Britain or the USA
  source: "49.852"
  start:
    turn: Winter 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}, tension: {USJT: 20}}
  turns:
    - turn: Winter 1941
      moves:
        - {move: Japan rolls 1 for USJT, expect: illegal}
        - Japan declares war on Russia
        - {move: Japan rolls 1 for USJT, expect: illegal}

- name: the roll after a declaration on Britain replaces the next Allied roll
  source: "49.852"
  start:
    turn: Winter 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}, tension: {USJT: 20}}
  turns:
    - turn: Winter 1941
      moves:
        - Japan declares war on Britain
        - Japan rolls 1 for USJT
        - {move: Allies roll 6 for USJT, expect: illegal}
        - Allies roll 3 for USAT
      claims: {effective_tension: {USJT: 24}}
    - {turn: Spring 1942, moves: [Allies roll 6 for USJT], claims: {effective_tension: {USJT: 30}}}

- name: the roll after a declaration on the USA is the last
  source: "49.852"
  start:
    turn: Winter 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}, tension: {USJT: 20}}
  turns:
    - turn: Winter 1941
      moves: [Japan declares war on USA, Japan rolls 5 for USJT]
      claims: {effective_tension: {USJT: 23}}
    - {turn: Spring 1942, moves: [{move: Allies roll 1 for USJT, expect: illegal}]}
    - {turn: Summer 1942, moves: [{move: Allies roll 1 for USJT, expect: illegal}]}

- name: a Japanese declaration allows no USAT roll and does not keep
  source: "49.852"
  start:
    turn: Winter 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}, tension: {USJT: 20}}
  turns:
    - {turn: Winter 1941, moves: [Japan declares war on Britain, {move: Japan rolls 1 for USAT, expect: illegal}]}
    - {turn: Spring 1942, moves: [{move: Japan rolls 1 for USJT, expect: illegal}]}

- name: an early roll after this turn's Allied roll replaces next turn's
  source: "49.852"
  start: {turn: Winter 1941, facts: {mobilizations: {Japan: 2}, tension: {USJT: 20}}}
  turns:
    - {turn: Winter 1941, moves: [Allies roll 6 for USJT, Japan declares war on Britain]}
    - {turn: Winter 1941, moves: [Japan rolls 1 for USJT], claims: {effective_tension: {USJT: 24}}}
    - turn: Spring 1942
      moves: [{move: Allies roll 6 for USJT, expect: illegal, rules: [one_roll]}, Allies roll 6 for USAT]
    - {turn: Summer 1942, moves: [Allies roll 6 for USJT]}

- name: an early roll in the last turn has no later roll to replace
  source: "49.852"
  start: {turn: Fall 1946, facts: {mobilizations: {Japan: 2}}}
  turns:
    - turn: Fall 1946
      moves: [Allies roll 6 for USJT, Japan declares war on Britain, Japan rolls 1 for USJT]
      claims: {roll_replaced: none, effective_tension: {USJT: 18}}

- name: further Japanese declarations keep the early roll open
  source: "49.852"
  start: {turn: Winter 1941, facts: {mobilizations: {Japan: 2}}}
  turns:
    - turn: Winter 1941
      moves:
        - Japan declares war on USA
        - Japan declares war on Britain
        - Japan rolls 3 for USJT
        - {move: Japan rolls 1 for USJT, expect: illegal, rules: [last_roll_made, one_roll, roll_at_once]}
        - Allies roll 3 for USAT

- name: any other move forfeits the early roll
  source: "49.852"
  start: {turn: Winter 1941, facts: {mobilizations: {Japan: 2}}}
  turns:
    - turn: Winter 1941
      moves:
        - Japan declares war on Britain
        - Germany declares war on USA
        - {move: Japan rolls 1 for USJT, expect: illegal, rules: [roll_at_once]}

- name: secret DPs do not forfeit the early roll
  source: "49.852"
  start: {turn: Winter 1941, facts: {mobilizations: {Japan: 2}}}
  turns:
    - turn: Winter 1941
      moves: [Japan declares war on Britain, Germany places 1 DP in Spain, Japan rolls 1 for USJT]

- name: a declaration on Britain allows no roll while Japan fights the USA
  source: "49.852"
  start: {turn: Winter 1941, facts: {at_war: {USA: {Japan: yes}}, mobilizations: {Japan: 2}}}
  turns:
    - turn: Winter 1941
      moves: [Japan declares war on Britain, {move: Japan rolls 1 for USJT, expect: illegal, rules: [roll_at_once]}]

- name: reinforcing Asia stays free after the war there has ended
  source: "U.S.-Axis Tension Record, note 10"
  start: {turn: Fall 1945, facts: {at_war: {Germany: {Britain: yes, Russia: yes}, Japan: {Britain: yes}}}}
  turns:
    - turn: Fall 1945
      moves: [Japan surrenders, Britain sends 4 factors to the Far East, Britain has 30 naval factors in the Far East]
      claims: {tension_change: {USAT: 2}}

- name: a British surrender does not bring back the cost of reinforcing Asia
  source: "U.S.-Axis Tension Record, note 10"
  start: {turn: Fall 1942, facts: {at_war: {Germany: {Britain: yes, Russia: yes}, Japan: {Britain: yes}}}}
  turns:
    - turn: Fall 1942
      facts: {plays_on: {Britain: yes}}
      moves: [Britain surrenders, Britain sends 4 factors to the Far East]
      claims: {tension_change: {USAT: 2}}

- name: a side may use a DP and a covert operation in one turn
  source: "U.S.-Axis Tension Record, row for DPs and covert operations"
  turns:
    - turn: Fall 1939
      moves: [Allies activate a DP for USAT, Allies activate a covert operation for USAT]
      claims: {tension_change: {USAT: 4}}
