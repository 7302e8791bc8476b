# Games that continue Gathering Storm, and starts that no game could reach.
# Model-derived: the expected values come from the sources, not from the encoded rules.

# Poland was not taken in any of these games of Gathering Storm, so it adds 5 to RGT each turn.
# USAT starts at 1: -50, 38 for 19 turns, 10 points, EAI 3.
- name: a war over Poland in Fall 1939 carries its USAT and its wars
  source: "Transition rule 10.11"
  after:
    game: gathering-storm
    turns:
      - {turn: Spring 1936, moves: [Germany demands Rhineland]}
      - {turn: Spring 1938, moves: [Germany demands Austria]}
      - {turn: Spring 1939, moves: [Germany demands Czechoslovakia]}
      - turn: Fall 1939
        facts: {war_threshold_met: {Britain: {Germany: yes}, France: {Germany: yes}}}
        moves:
          - Germany demands Poland
          - Allies threaten war over Poland
          - Germany presses on over Poland
          - Allies issue an ultimatum over Poland
          - Germany defies the ultimatum over Poland
  turns:
    - turn: Fall 1939
      moves:
        - {move: Germany declares war on Britain, expect: illegal}
        - {move: France declares war on Germany, expect: illegal}
      claims: {tension_change: {RGT: 7, USAT: 2, USJT: 1}, tension: {RGT: 7, USAT: 3, USJT: 1}}

# USAT starts at -15: -50, 30 for 15 turns, 4 points, EAI 1.
- name: after a war in 1938 USJT waits for Fall 1939
  source: "Transition rule 10.11"
  after:
    game: gathering-storm
    turns:
      - {turn: Spring 1936, moves: [Germany demands Rhineland]}
      - {turn: Spring 1938, moves: [Germany demands Austria]}
      - turn: Fall 1938
        facts: {war_threshold_met: {Britain: {Germany: yes}, France: {Germany: yes}}}
        moves:
          - Germany demands Sudetenland
          - Allies threaten war over Sudetenland
          - Germany presses on over Sudetenland
          - Allies issue an ultimatum over Sudetenland
          - Germany defies the ultimatum over Sudetenland
  turns:
    - {turn: Fall 1938, claims: {tension_change: {RGT: 7, USAT: 2, USJT: 0}, tension: {RGT: 7, USAT: -13, USJT: 0}}}
    - {turn: Summer 1939, claims: {tension: {RGT: 28, USAT: -7, USJT: 0}}}
    - {turn: Fall 1939, claims: {tension_change: {RGT: 7, USAT: 2, USJT: 1}, tension: {RGT: 35, USAT: -5, USJT: 1}}}

# USAT starts at -10 here and in the next two cases: -50, 34 for 17 turns, 1 point, EAI 0, 5 for the declaration.
- name: a pre-emptive war on the Allies is not counted again as a declaration
  source: "Transition rule 10.11"
  after:
    game: gathering-storm
    turns:
      - {turn: Spring 1936, moves: [Germany demands Rhineland]}
      - turn: Spring 1939
        facts: {war_threshold_met: {Germany: {Allies: yes}}}
        moves: [Germany declares war on the Allies]
  turns:
    - {turn: Spring 1939, claims: {tension_change: {RGT: 7, USAT: 2, USJT: 0}, tension: {RGT: 7, USAT: -8, USJT: 0}}}

- name: a pre-emptive war on Russia leaves Germany one enemy
  source: "Transition rule 10.11"
  after:
    game: gathering-storm
    turns:
      - {turn: Spring 1936, moves: [Germany demands Rhineland]}
      - turn: Spring 1939
        facts: {war_threshold_met: {Germany: {Russia: yes}}}
        moves: [Germany declares war on Russia]
  turns:
    - turn: Spring 1939
      moves: [{move: Germany declares war on Russia, expect: illegal}]
      claims: {tension: {RGT: 8, USAT: -7, USJT: 0}}
    - {turn: Summer 1939, moves: [Germany declares war on France], claims: {tension_change: {RGT: 8, USAT: 5, USJT: 0}}}
    - {turn: Fall 1939, claims: {tension_change: {RGT: 7, USAT: 2, USJT: 1}}}

- name: after Gathering Storm a Russian entry into central Poland costs 3 USAT once
  source: "Transition rule 10.12"
  after:
    game: gathering-storm
    turns:
      - {turn: Spring 1936, moves: [Germany demands Rhineland]}
      - turn: Spring 1939
        facts: {war_threshold_met: {Germany: {Russia: yes}}}
        moves: [Germany declares war on Russia]
  turns:
    - turn: Spring 1939
      moves: [Russia enters central Poland]
      claims: {tension_change: {USAT: 0, USJT: 0}, tension: {USAT: -10}}
    - {turn: Summer 1939, claims: {tension_change: {RGT: 8, USAT: 3, USJT: 0}}}

- name: without Gathering Storm central Poland leaves USAT alone
  source: "Transition rule 10.12; Russo-German Tension Record, note 7"
  turns:
    - turn: Fall 1939
      moves: [Russia enters central Poland worth 10 BRPs]
      claims: {tension_change: {RGT: -2, USAT: 2, USJT: 1}}

- name: no start has Germany at war with Italy
  source: "Reading: who may declare war"
  start: {turn: Spring 1941, facts: {at_war: {Germany: {Italy: yes}}, mobilizations: {Japan: 1}}}
  refused: yes

- name: no start has Britain at war with Russia
  source: "Reading: who may declare war"
  start: {turn: Spring 1941, facts: {at_war: {Britain: {Russia: yes}}, mobilizations: {Japan: 1}}}
  refused: yes

- name: no start has a surrendered power still at war
  source: "Reading: a surrender ends the wars of that power"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, surrendered: {France: yes}}
  refused: yes

- name: no start has six Russian mobilizations
  source: "Russo-German Tension Record, row for mobilizations made"
  start:
    turn: Spring 1942
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1, Russia: 6}}
  refused: yes

- name: no start has five Japanese mobilizations
  source: "U.S.-Japanese Tension Record, row for mobilizations made"
  start: {turn: Spring 1942, facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 5}}}
  refused: yes

- name: no start has thirteen American mobilizations in Europe
  source: "U.S.-Axis Tension Record, row for American mobilizations"
  start:
    turn: Spring 1942
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1, USA in Europe: 13}}
  refused: yes

- name: no start has thirteen American mobilizations in the Pacific
  source: "U.S.-Japanese Tension Record, row for American mobilizations"
  start:
    turn: Spring 1942
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1, USA in the Pacific: 13}}
  refused: yes

- name: no start has Russian DPs in Spain
  source: "Diplomatic Record Sheet"
  start:
    turn: Summer 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, dps: {Spain: {Russia: 1}}}
  refused: yes

- name: no start has Japanese DPs
  source: "49.12"
  start:
    turn: Summer 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, dps: {Turkey: {Japan: 1}}}
  refused: yes

- name: no start has a roll for RGT
  source: "Russo-German Tension Record"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, last_roll: {RGT: 5}}
  refused: yes

- name: no start has more uncounted mobilizations than were made
  source: "Russo-German Tension Record, note 2"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1, Russia: 1}, uncounted_mobilizations: {Russia: 2}}
  refused: yes

- name: a start with every record full is accepted
  source: "Russo-German Tension Record, note 2; U.S.-Japanese Tension Record, note 1"
  start:
    turn: Spring 1945
    facts: {at_war: {Germany: {Britain: yes, Russia: yes}}, mobilizations: {Japan: 4, Russia: 5, USA in Europe: 12, USA in the Pacific: 12}, surrendered: {France: yes}, tension: {RGT: 90, USAT: 90, USJT: 90}}
  turns:
    - {turn: Spring 1945, claims: {tension_change: {RGT: 7, USAT: 2, USJT: 4}}}

- name: a game of Gathering Storm still at peace cannot be continued
  source: "Transition rule 10.11"
  after: {turns: [{turn: Spring 1936, moves: [Germany demands Rhineland]}]}
  refused: yes

# USAT starts at -16: -50, 38 for 19 turns, 1 point, EAI 0, -5 for the declaration.
- name: a British declaration leaves France at peace and the USA without DPs
  source: "Transition rule 10.11; 49.12"
  after:
    turns:
      - {turn: Spring 1936, moves: [Germany demands Rhineland]}
      - {turn: Fall 1939, facts: {war_threshold_met: {Britain: {Germany: yes}}}, moves: [Britain declares war on Germany]}
  turns:
    - turn: Fall 1939
      claims:
        at_war: {Germany: {Britain: yes, France: no}}
        after_gathering_storm: yes
        tension: {RGT: 8, USAT: -13, USJT: 1}
        dp_allotment: {USA: 0}

- name: a start that names no wars has the opening ones and Japan's first mobilization
  source: "Tension Records: Fall 1939; U.S.-Japanese Tension Record, note 1"
  start: {turn: Spring 1941}
  turns:
    - turn: Spring 1941
      claims:
        at_war: {Germany: {Britain: yes, France: yes}, France: {Germany: yes}}
        mobilizations: {Japan: 1}
        after_gathering_storm: no

- name: a start with France surrendered keeps only the British war
  source: "Russo-German Tension Record, note 1"
  start: {turn: Fall 1940, facts: {surrendered: {France: yes}}}
  turns:
    - {turn: Fall 1940, claims: {at_war: {Germany: {Britain: yes, France: no}}, tension_change: {RGT: 3}}}

- name: a start with Germany surrendered has no wars
  source: "Russo-German Tension Record, note 1"
  start: {turn: Fall 1945, facts: {surrendered: {Germany: yes}}}
  turns:
    - {turn: Fall 1945, claims: {at_war: {Germany: {Britain: no, France: no}}, tension_change: {RGT: 4}}}

- name: a start at peace stays at peace
  source: "Russo-German Tension Record, note 1"
  start: {turn: Spring 1941, facts: {at_war: {}}}
  turns:
    - {turn: Summer 1941, claims: {at_war: {Germany: {Britain: no}}, tension: {RGT: 8}}}

- name: a start before Fall 1939 has no wars and continues Gathering Storm
  source: "Transition rule 10.12; U.S.-Axis Tension Record, note 1"
  start: {turn: Summer 1939}
  turns:
    - turn: Summer 1939
      moves: [Russia enters central Poland]
      claims: {at_war: {Germany: {Britain: no}}, tension_change: {RGT: 4, USAT: 1, USJT: 0}}

- name: the U.S.-Japanese record opens in Fall 1939 with Japan's first mobilization
  source: "U.S.-Japanese Tension Record, note 1 and row for mobilizations made"
  start: {turn: Spring 1939, facts: {next_mobilization_at: {USAT: 0, USJT: 0}}}
  turns:
    - turn: Summer 1939
      moves:
        - {move: Allies roll 6 for USJT, expect: illegal, rules: [usjt_not_begun]}
        - {move: Japan mobilizes, expect: illegal, rules: [usjt_not_begun]}
        - {move: USA mobilizes in the Pacific, expect: illegal, rules: [usjt_not_begun]}
        - Allies roll 6 for USAT
        - USA mobilizes in Europe
      claims: {mobilizations: {Japan: 0}}
    - turn: Fall 1939
      moves: [Allies roll 6 for USJT, USA mobilizes in the Pacific]
      claims: {mobilizations: {Japan: 1}, effective_tension: {USJT: 3}}

- name: no start before Fall 1939 has a USJT level
  source: "U.S.-Japanese Tension Record"
  start: {turn: Summer 1939, facts: {tension: {USJT: 1}}}
  refused: [usjt_begins_at_zero]

- name: no start before Fall 1939 has a Japanese mobilization
  source: "U.S.-Japanese Tension Record, note 1"
  start: {turn: Summer 1939, facts: {mobilizations: {Japan: 1}}}
  refused: [usjt_begins_at_zero]

- name: a start may hold DPs, rolls and uncounted mobilizations
  source: "Diplomatic Record Sheet; Russo-German Tension Record, note 2; U.S.-Axis Tension Record, note 12"
  start:
    turn: Summer 1940
    facts:
      dps: {Turkey: {Russia: 1}, Intelligence: {Russia: 1}, Spain: {Britain: 1}}
      last_roll: {USAT: 5}
      mobilizations: {Russia: 1}
      uncounted_mobilizations: {Russia: 1}
  turns:
    - {turn: Summer 1940, claims: {effective_tension: {RGT: 2, USAT: 3}}}

- name: an unfinished Italian attack goes on as a war, and Japan is at war with China
  says: [attacked Greece but not conquered, Poland was neither taken, Not inferred]
  omits: [Ethiopia, Albania, Croatian]
  source: "Transition rule 10.11; 57.11"
  after:
    game: gathering-storm
    start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Spring 1937, Albania: Spring 1938}}}
    turns:
      - {turn: Spring 1939, moves: [Italy demands Greece]}
      - {turn: Fall 1939, facts: {war_threshold_met: {Germany: {Allies: yes}}}, moves: [Germany declares war on the Allies]}
  turns:
    - turn: Fall 1939
      claims: {at_war: {Italy: {Greece: yes, Albania: no, Yugoslavia: no}, Japan: {China: yes}}, absorbed: {Greece: no}}

- name: an unfinished attack on Ethiopia leaves Italy at peace
  says: not yet taken Ethiopia
  omits: but not conquered
  source: "Transition rule 10.11"
  after:
    game: gathering-storm
    start: {turn: Summer 1939, facts: {taken: {Rhineland: Spring 1936}}}
    turns:
      - {turn: Summer 1939, moves: [Italy demands Ethiopia]}
      - {turn: Fall 1939, facts: {war_threshold_met: {Germany: {Allies: yes}}}, moves: [Germany declares war on the Allies]}
  turns:
    - {turn: Fall 1939, claims: {at_war: {Italy: {Britain: no, Albania: no}}}}

- name: a Yugoslavia that Italy took is no minor, and no war
  says: Croatian units
  source: "Transition rule 10.11"
  after:
    game: gathering-storm
    start:
      turn: Fall 1939
      facts: {taken: {Rhineland: Spring 1936, Ethiopia: Spring 1937, Albania: Spring 1938, Yugoslavia: Spring 1939}}
    turns:
      - {turn: Fall 1939, facts: {war_threshold_met: {Germany: {Allies: yes}}}, moves: [Germany declares war on the Allies]}
  turns:
    - turn: Fall 1939
      moves: [{move: Germany gets a diplomatic result of 7 in Yugoslavia, expect: illegal, rules: [not_free]}]
      claims: {at_war: {Italy: {Yugoslavia: no}}}

- name: a war over Ethiopia is said not to carry over, and a Poland that was taken is not spoken of
  source: "Transition rule 10.11"
  says: not yet taken Ethiopia
  omits: Poland
  after:
    game: gathering-storm
    start: {turn: Fall 1939, facts: {taken: {Rhineland: Spring 1936, Poland: Spring 1939}}}
    turns:
      - turn: Fall 1939
        facts: {war_threshold_met: {Britain: {Italy: yes}}}
        moves:
          - Italy demands Ethiopia
          - {move: Allies threaten war over Ethiopia, allowed: to reach a war over it}
          - Italy presses on over Ethiopia
          - Allies issue an ultimatum over Ethiopia
          - Italy defies the ultimatum over Ethiopia
  turns:
    - {turn: Fall 1939, status: {omits: Poland}, claims: {at_war: {Italy: {Britain: yes}}}}

- name: a war over Yugoslavia is a war with it
  source: "Transition rule 10.11"
  after:
    game: gathering-storm
    start: {turn: Fall 1939, facts: {taken: {Ethiopia: Spring 1937, Albania: Spring 1938}}}
    turns:
      - turn: Fall 1939
        facts: {war_threshold_met: {Britain: {Italy: yes}}}
        moves:
          - Italy demands Yugoslavia
          - Allies threaten war over Yugoslavia
          - Italy presses on over Yugoslavia
          - Allies issue an ultimatum over Yugoslavia
          - Italy defies the ultimatum over Yugoslavia
  turns:
    - {turn: Fall 1939, claims: {at_war: {Italy: {Yugoslavia: yes, Greece: no}}}}

- name: a country that was taken before the war is not subverted
  source: "Transition rule 10.11"
  turns:
    - {turn: Fall 1939, moves: [{move: Russia attempts subversion in Austria, expect: illegal, rules: [not_free]}]}
