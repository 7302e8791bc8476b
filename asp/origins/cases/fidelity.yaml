# Consent to shared control, placing under a control counter, and overrides.
# The expected values are model-derived from the sources, apart from the encoded rules.

- name: One sharer's mail turns on the other's consent
  source: "Reading: shared control needs both players"
  start: {turn: 2, facts: {pfs: {Poland: {Russia: 6, Germany: 6}}}}
  turns:
    - turn: 2
      moves: [USA places 4 in United States, France places 6 in France, Britain places 10 in Britain]
    - {turn: 2, from: Russia, moves: [Russia places 8 in Russia]}
    - turn: 2
      from: Germany
      moves:
        - Germany places 16 in Rhineland
        - {move: Germany and Russia share control in Poland, expect: depends, on: [agrees_to_share.Poland.Russia]}
      claims: {control: {Poland: {Russia: yes, Germany: yes}}}

- name: Naming the partner first does not speak for it
  source: "Reading: shared control needs both players"
  start: {turn: 2, facts: {pfs: {Poland: {Russia: 6, Germany: 6}}}}
  turns:
    - turn: 2
      moves: [USA places 4 in United States, France places 6 in France, Britain places 10 in Britain]
    - {turn: 2, from: Russia, moves: [Russia places 8 in Russia]}
    - turn: 2
      from: Germany
      moves:
        - Germany places 16 in Rhineland
        - {move: Russia and Germany share control in Poland, expect: depends, on: [agrees_to_share.Poland.Russia]}
      claims: {control: {Poland: {Russia: yes, Germany: yes}}}

- name: A partner who has agreed may be named
  source: "Reading: shared control needs both players"
  start: {turn: 2, facts: {pfs: {Poland: {Russia: 6, Germany: 6}}}}
  turns:
    - turn: 2
      moves: [USA places 4 in United States, France places 6 in France, Britain places 10 in Britain]
    - {turn: 2, from: Russia, moves: [Russia places 8 in Russia], facts: {agrees_to_share: {Poland: {Russia: yes}}}}
    - turn: 2
      from: Germany
      moves:
        - Germany places 16 in Rhineland
        - Germany and Russia share control in Poland
      claims: {control: {Poland: {Russia: yes, Germany: yes}}}

- name: A partner who has refused may not be named
  source: "Reading: shared control needs both players"
  start: {turn: 2, facts: {pfs: {Poland: {Russia: 6, Germany: 6}}}}
  turns:
    - turn: 2
      moves: [USA places 4 in United States, France places 6 in France, Britain places 10 in Britain]
    - {turn: 2, from: Russia, moves: [Russia places 8 in Russia], facts: {agrees_to_share: {Poland: {Russia: no}}}}
    - turn: 2
      from: Germany
      moves:
        - Germany places 16 in Rhineland
        - {move: Germany and Russia share control in Poland, expect: illegal}
      claims: {control: {Poland: {Russia: no, Germany: no}}}

- name: Consent for one area says nothing of another
  source: "Reading: shared control needs both players"
  start: {turn: 2, facts: {pfs: {Poland: {Russia: 6, Germany: 6}}}}
  turns:
    - turn: 2
      moves: [USA places 4 in United States, France places 6 in France, Britain places 10 in Britain]
    - {turn: 2, from: Russia, moves: [Russia places 8 in Russia], facts: {agrees_to_share: {Romania: {Russia: yes}}}}
    - turn: 2
      from: Germany
      moves:
        - Germany places 16 in Rhineland
        - {move: Germany and Russia share control in Poland, expect: depends, on: [agrees_to_share.Poland.Russia]}
      claims: {control: {Poland: {Russia: yes, Germany: yes}}}

- name: A mail from both sharers needs no further consent
  source: "Reading: shared control needs both players"
  start: {turn: 2, facts: {pfs: {Poland: {Russia: 6, Germany: 6}}}}
  turns:
    - turn: 2
      moves: [USA places 4 in United States, France places 6 in France, Britain places 10 in Britain]
    - {turn: 2, from: Russia, moves: [Russia places 8 in Russia]}
    - turn: 2
      from: [Germany, Russia]
      moves:
        - Germany places 16 in Rhineland
        - Germany and Russia share control in Poland
      claims: {control: {Poland: {Russia: yes, Germany: yes}}}

- name: The Umpire speaks for both sharers
  source: "Reading: shared control needs both players"
  start: {turn: 2, facts: {pfs: {Poland: {Russia: 6, Germany: 6}}}}
  turns:
    - turn: 2
      moves: [USA places 4 in United States, France places 6 in France, Britain places 10 in Britain]
    - {turn: 2, from: Russia, moves: [Russia places 8 in Russia]}
    - turn: 2
      from: Umpire
      moves:
        - Germany places 16 in Rhineland
        - Germany and Russia share control in Poland
      claims: {control: {Poland: {Russia: yes, Germany: yes}}}

- name: A submission with no sender speaks for both sharers
  source: "Reading: shared control needs both players"
  start: {turn: 2, facts: {pfs: {Poland: {Russia: 6, Germany: 6}}}}
  turns:
    - turn: 2
      moves: [USA places 4 in United States, France places 6 in France, Britain places 10 in Britain]
    - {turn: 2, from: Russia, moves: [Russia places 8 in Russia]}
    - turn: 2
      moves:
        - Germany places 16 in Rhineland
        - Germany and Russia share control in Poland
      claims: {control: {Poland: {Russia: yes, Germany: yes}}}

- name: Russia too needs its partner's consent, and its own is no substitute
  source: "Reading: shared control needs both players"
  start: {turn: 2, facts: {pfs: {Poland: {Russia: 6, Germany: 6}}}}
  turns:
    - turn: 2
      moves: [USA places 4 in United States, France places 6 in France, Britain places 10 in Britain]
    - turn: 2
      from: Russia
      facts: {agrees_to_share: {Poland: {Russia: yes}}}
      moves:
        - Russia places 8 in Russia
        - {move: Russia and Germany share control in Poland, expect: depends, on: [agrees_to_share.Poland.Germany]}

- name: Consent lapses with its turn
  source: "Reading: shared control needs both players"
  start: {turn: 2, facts: {pfs: {Poland: {Russia: 6, Germany: 6}}}}
  turns:
    - turn: 2
      moves: [USA places 4 in United States, France places 6 in France, Britain places 10 in Britain]
    - {turn: 2, from: Russia, moves: [Russia places 8 in Russia], facts: {agrees_to_share: {Poland: {Russia: yes}}}}
    - {turn: 2, from: Germany, moves: [Germany places 16 in Rhineland]}
    - turn: 3
      moves:
        - USA places 6 in United States
        - France places 8 in France
        - Britain places 12 in Britain
        - Russia places 10 in Russia
    - turn: 3
      from: Germany
      moves:
        - Germany places 20 in Rhineland
        - {move: Germany and Russia share control in Poland, expect: depends, on: [agrees_to_share.Poland.Russia]}

- name: By default the controller may reinforce its area
  source: "Ruling: placing_under_control"
  start: {turn: 3, facts: {pfs: {Alsace-Lorraine: {France: 6}}, control: {Alsace-Lorraine: {France: yes}}}}
  turns:
    - turn: 3
      moves:
        - {move: USA places 6 in Alsace-Lorraine, expect: illegal}
        - USA places 6 in Poland
        - France places 8 in Alsace-Lorraine
      claims: {pfs: {Alsace-Lorraine: {France: 14, USA: 0}}}

- name: Under the stricter ruling a controlled area takes nobody's PFs
  source: "Ruling: placing_under_control"
  rulings: {placing_under_control: nobody}
  start:
    turn: 3
    facts:
      pfs: {Alsace-Lorraine: {France: 6}, Italy: {France: 5}}
      control: {Alsace-Lorraine: {France: yes}}
      understanding: {Italy: {France: yes}}
  turns:
    - turn: 3
      moves:
        - {move: USA places 6 in Alsace-Lorraine, expect: illegal}
        - USA places 6 in Poland
        - {move: France places 8 in Alsace-Lorraine, expect: illegal}
        - France places 8 in Italy
      claims: {pfs: {Alsace-Lorraine: {France: 6}, Italy: {France: 13}}}

- name: Both sharers may reinforce where controllers may
  source: "Ruling: placing_under_control"
  rulings: {placing_under_control: controller}
  start: {turn: 3, facts: {pfs: {Poland: {Russia: 6, Germany: 6}}, control: {Poland: {Russia: yes, Germany: yes}}}}
  turns:
    - turn: 3
      moves:
        - USA places 6 in United States
        - France places 8 in France
        - Britain places 12 in Britain
        - Russia places 10 in Poland
        - Germany places 20 in Poland
      claims: {pfs: {Poland: {Russia: 16, Germany: 26}}}

- name: Neither sharer may reinforce under the stricter ruling
  source: "Ruling: placing_under_control"
  rulings: {placing_under_control: nobody}
  start: {turn: 3, facts: {pfs: {Poland: {Russia: 6, Germany: 6}}, control: {Poland: {Russia: yes, Germany: yes}}}}
  turns:
    - turn: 3
      moves:
        - USA places 6 in United States
        - France places 8 in France
        - Britain places 12 in Britain
        - {move: Russia places 10 in Poland, expect: illegal}
        - Russia places 10 in Russia
        - {move: Germany places 20 in Poland, expect: illegal}
        - Germany places 20 in Germany
      claims: {pfs: {Poland: {Russia: 6, Germany: 6}}}
