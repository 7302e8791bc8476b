# Positions that no game could reach, and their nearest possible neighbours.
# The expected values are model-derived from the sources, apart from the encoded rules.

- name: A start with control on a dash is refused
  source: "Procedure: control"
  start: {turn: 4, facts: {pfs: {Austria: {Britain: 6}}, control: {Austria: {Britain: yes}}}}
  refused: [control_is_an_objective]

- name: A start with control on a U objective is refused
  source: "Procedure: control"
  start: {turn: 4, facts: {pfs: {Germany: {Britain: 6}}, control: {Germany: {Britain: yes}}}}
  refused: [control_is_an_objective]

- name: British control of Germany is a possible Alliance start
  source: "National Objectives Chart: Alliance"
  scenario: british-us-alliance
  start: {turn: 4, facts: {pfs: {Germany: {Britain: 6}}, control: {Germany: {Britain: yes}}}}
  turns:
    - {turn: 4, claims: {score: {Britain: 5}}}

- name: A start with a rival PF under a control counter is refused
  source: "Procedure: control"
  start: {turn: 4, facts: {pfs: {Austria: {Germany: 6, France: 1}}, control: {Austria: {Germany: yes}}}}
  refused: [control_is_exclusive]

- name: A start with a third player's PF in a shared area is refused
  source: "Procedure: shared control"
  start:
    turn: 4
    facts: {pfs: {Poland: {Germany: 6, Russia: 6, USA: 1}}, control: {Poland: {Germany: yes, Russia: yes}}}
  refused: [control_is_exclusive]

- name: A start with three controllers is refused
  source: "Procedure: shared control"
  scenario: british-us-alliance
  start:
    turn: 4
    facts:
      pfs: {Baltic States: {Britain: 6, Russia: 6, Germany: 6}}
      control: {Baltic States: {Britain: yes, Russia: yes, Germany: yes}}
  refused: [few_controllers]

- name: Two controllers are a possible start
  source: "Procedure: shared control"
  scenario: british-us-alliance
  start:
    turn: 4
    facts: {pfs: {Baltic States: {Britain: 6, Russia: 6}}, control: {Baltic States: {Britain: yes, Russia: yes}}}
  turns:
    - {turn: 4, claims: {score: {Britain: 2, Russia: 5, Germany: 0}}}

- name: A start with two controllers is refused where sharing is forbidden
  source: "Ruling: shared_control"
  rulings: {shared_control: forbidden}
  start: {turn: 4, facts: {pfs: {Poland: {Russia: 6, Germany: 6}}, control: {Poland: {Russia: yes, Germany: yes}}}}
  refused: [few_controllers]

- name: A four-player start with USA PFs is refused
  source: "Ruling: players"
  rulings: {players: without_usa}
  start: {turn: 4, facts: {pfs: {Poland: {USA: 1}}}}
  refused: [absent_player]

- name: A four-player start with a USA counter is refused
  source: "Ruling: players"
  rulings: {players: without_usa}
  start: {turn: 4, facts: {understanding: {Britain: {USA: yes}}}}
  refused: [absent_player]

- name: A start with a negative PF is refused
  source: Diplomatic Conflict Table
  start: {turn: 4, facts: {pfs: {Poland: {USA: -1}}}}
  refused: [pfs_never_negative]

- name: A start with two attacks awaiting their rolls is refused
  source: Diplomatic Conflict Table
  start:
    turn: 4
    facts:
      pfs: {Poland: {USA: 2, France: 2}, Austria: {USA: 2, France: 2}}
      awaiting_roll: {Poland: {USA: {France: yes}}, Austria: {USA: {France: yes}}}
  refused: [one_attack_at_a_time]
