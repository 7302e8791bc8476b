# The Nazi-Soviet Pact, and Poland without it.

- name: The Pact follows Danzig and is signed once, by Germany
  source: "Aggression effects: Nazi-Soviet Pact"
  start: {turn: Summer 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Summer 1939
      moves:
        - {move: Germany signs the Pact, expect: illegal, rules: [pact_moment], says: Danzig or Poland -> Pact}
        - Germany demands Danzig
        - Allies accept Danzig
        - {move: Italy signs the Pact, expect: illegal, rules: [pact_is_german]}
        - Germany signs the Pact
        - {move: Germany signs the Pact, expect: illegal, rules: [pact_once]}

- name: No Pact after a demand that Germany gave up
  source: "Aggression effects: Nazi-Soviet Pact"
  start: {turn: Summer 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Summer 1939
      moves:
        - Germany demands Danzig
        - Allies threaten war over Danzig
        - Germany backs down over Danzig
        - {move: Germany signs the Pact, expect: illegal}
      claims: {polish_satellite: no, purge_increase: 0}

- name: No second Pact when Poland follows Danzig
  source: "Aggression effects: Nazi-Soviet Pact"
  start: {turn: Fall 1939, facts: {taken: {Rhineland: Spring 1936, Danzig: Summer 1939}, pact_signed: Summer 1939}}
  turns:
    - turn: Fall 1939
      facts: {flags: {Poland: {Russia: 0}}}
      moves:
        - Germany demands Poland
        - Allies accept Poland
        - {move: Germany signs the Pact, expect: illegal}

- name: The Baltic States rule out the Pact
  source: "Aggression effects: The Baltic States"
  start: {turn: Summer 1939, facts: {taken: {Rhineland: Spring 1936, Baltic States: Spring 1939}}}
  turns:
    - turn: Summer 1939
      moves:
        - Germany demands Poland
        - Allies accept Poland
        - {move: Germany signs the Pact, expect: illegal, rules: [pact_after_baltic_states]}
      claims: {polish_satellite: yes, purge_increase: 9}

- name: A failed demand for the Baltic States leaves the Pact open
  source: "Aggression effects: The Baltic States"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1939
      moves:
        - Germany demands Baltic States
        - Allies threaten war over Baltic States
        - Germany backs down over Baltic States
    - turn: Summer 1939
      moves: [Germany demands Poland, Germany signs the Pact]

- name: The Pact cannot come a turn after Poland
  source: "Aggression effects: No Nazi-Soviet Pact"
  start: {turn: Summer 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Summer 1939
      moves: [Germany demands Poland]
    - turn: Fall 1939
      moves: [{move: Germany signs the Pact, expect: illegal, rules: [pact_moment, pact_after_satellite]}]

- name: Effects of the Pact after Danzig, turn by turn
  source: "Aggression effects: Nazi-Soviet Pact; 23.22"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1939
      claims:
        eai: 0
        optional_events: {Britain: no, France: no}
        russian_pacts_on_resistance: raise
        eastern_europe_partitioned: no
    - turn: Summer 1939
      facts: {pact_concession: 4}
      moves: [Germany demands Danzig, Germany signs the Pact]
      claims:
        eai: 1
        purge_increase: 4
        aggression_support: {Britain: 0, France: 0, Russia: 0}
        polish_satellite: no
    - turn: Fall 1939
      claims:
        eai: 1
        aggression_support: {Britain: 3, France: 3, Russia: 1}
        optional_events: {Britain: yes, France: yes, Germany: no, Russia: no}
        russian_pacts_on_resistance: lower
        eastern_europe_partitioned: yes
        polish_garrison: {infantry: 0, air: 0}
        trade_pacts: {Poland: none}
    - turn: Winter 1939
      claims: {aggression_support: {Britain: 2, France: 2, Russia: 1}}
    - turn: Winter 1942
      claims: {aggression_support: {Britain: 2, France: 2, Russia: 1}, eai: 1, purge_increase: 4}

- name: Effects of the Pact after all of Poland, turn by turn
  source: "Aggression effects: Poland, Nazi-Soviet Pact"
  start: {turn: Summer 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Summer 1939
      facts: {pact_concession: 2}
      moves: [Germany demands Poland, Germany signs the Pact]
      claims:
        eai: 1
        purge_increase: 2
        aggression_support: {Russia: 0}
        polish_satellite: no
        trade_pacts: {Poland: Germany}
    - turn: Fall 1939
      claims:
        eai: 2
        aggression_support: {Britain: 4, France: 4, Russia: 3}
        flags_removed: {Poland: yes}
        spy_rings_removed: {Poland: yes}
        closed_to_diplomacy: {Poland: yes}
    - turn: Spring 1940
      claims: {aggression_support: {Britain: 3, France: 3, Russia: 3}}
    - turn: Summer 1940
      claims: {aggression_support: {Britain: 2, France: 2, Russia: 3}}

- name: Poland after Danzig and the Pact adds no purge
  source: "Aggression effects: Poland; 29.22"
  start:
    turn: Fall 1939
    facts: {taken: {Rhineland: Spring 1936, Danzig: Summer 1939}, pact_signed: Summer 1939, pact_concession: 3}
  turns:
    - turn: Fall 1939
      facts: {flags: {Poland: {Russia: 0}}}
      moves: [Germany demands Poland]
      claims: {purge_increase: 3, polish_satellite: no, aggression_support: {Russia: 1}, victory_points: {Germany: 5}}
    - turn: Winter 1939
      claims: {aggression_support: {Britain: 3, France: 3, Russia: 3}, extra_events: {Germany: 1}, eai: 2}

- name: An unstated concession leaves the purge open
  source: "Aggression effects: Nazi-Soviet Pact; 31.51E"
  start: {turn: Summer 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Summer 1939
      moves: [Germany demands Danzig, Germany signs the Pact]
      uncertain: {purge_increase: {min: 0, max: 20, on: [pact_concession]}}
    - turn: Fall 1939
      facts: {flags: {Baltic States: {Russia: 0}}}
      moves: [Germany demands Baltic States]
      uncertain: {purge_increase: {min: 2, max: 22, on: [pact_concession]}}

- name: A concession stated later reaches back to the signing
  source: "31.51E"
  start: {turn: Summer 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Summer 1939
      moves: [Germany demands Danzig, Germany signs the Pact]
      claims: {purge_increase: 5}
    - turn: Spring 1940
      facts: {pact_concession: 5}

- name: Under the Pact a Russian flag bars a German demand
  source: "Aggression effects: Nazi-Soviet Pact"
  start: {turn: Fall 1939, facts: {taken: {Rhineland: Spring 1936, Danzig: Summer 1939}, pact_signed: Summer 1939}}
  turns:
    - turn: Fall 1939
      facts: {flags: {Poland: {Russia: 1}, Baltic States: {Russia: 9}, Austria: {Russia: 0, Britain: 2}}}
      moves:
        - {move: Germany demands Poland, expect: illegal}
        - {move: Germany demands Baltic States, expect: illegal}
        - Germany demands Austria

- name: Under the Pact a Russian flag bars an Italian demand
  source: "Aggression effects: Nazi-Soviet Pact"
  start:
    turn: Fall 1939
    facts:
      taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936, Albania: Spring 1938, Danzig: Summer 1939}
      pact_signed: Summer 1939
  turns:
    - turn: Fall 1939
      facts: {flags: {Yugoslavia: {Russia: 1}, Greece: {Russia: 0}}}
      moves:
        - {move: Italy demands Yugoslavia, expect: illegal}
        - Italy demands Greece

- name: A Russian flag in Czechoslovakia covers the Sudetenland
  source: "Aggression effects: Nazi-Soviet Pact"
  start: {turn: Fall 1939, facts: {taken: {Rhineland: Spring 1936, Danzig: Summer 1939}, pact_signed: Summer 1939}}
  turns:
    - turn: Fall 1939
      facts: {flags: {Czechoslovakia: {Russia: 1}}}
      moves:
        - {move: Germany demands Sudetenland, expect: illegal}
        - {move: Germany demands Czechoslovakia, expect: illegal}
    - turn: Winter 1939
      facts: {flags: {Czechoslovakia: {Russia: 0}}}
      moves: [Germany demands Sudetenland]

- name: Russian flags bar nothing without the Pact
  source: "Aggression effects: Nazi-Soviet Pact"
  start: {turn: Summer 1939, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936}}}
  turns:
    - turn: Summer 1939
      facts: {flags: {Poland: {Russia: 3}, Albania: {Russia: 1}}}
      moves: [Germany demands Poland, Italy demands Albania]

- name: Under the Pact each demand turns on one country's Russian flags
  source: "Aggression effects: Nazi-Soviet Pact"
  start:
    turn: Fall 1939
    facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936, Danzig: Summer 1939}, pact_signed: Summer 1939}
  turns:
    - turn: Fall 1939
      moves:
        - {move: Germany demands Poland, expect: depends, on: [flags.Poland.Russia]}
        - {move: Italy demands Albania, expect: depends, on: [flags.Albania.Russia]}
      claims: {taken: {Poland: Fall 1939}}
    - turn: Winter 1939
      moves: [{move: Germany demands Sudetenland, expect: depends, on: [flags.Czechoslovakia.Russia]}]
    - turn: Spring 1940
      moves: [{move: Germany demands Baltic States, expect: depends, on: [flags.Baltic States.Russia]}]

- name: Flags last until they are restated or withdrawn
  source: "Aggression effects: Nazi-Soviet Pact"
  start: {turn: Fall 1939, facts: {taken: {Rhineland: Spring 1936, Danzig: Summer 1939}, pact_signed: Summer 1939}}
  turns:
    - turn: Fall 1939
      facts: {flags: {Poland: {Russia: 1}}}
    - turn: Winter 1939
      facts: {flags: {Poland: {Germany: 2}}}
      moves: [{move: Germany demands Poland, expect: illegal}]
    - turn: Spring 1940
      facts: {flags: {Poland: {Russia: unknown}}}
      moves: [{move: Germany demands Poland, expect: depends, on: [flags.Poland.Russia]}]

- name: A demand that fails anyway does not turn on flags
  source: "Aggression effects: Albania, Nazi-Soviet Pact"
  start: {turn: Fall 1939, facts: {taken: {Rhineland: Spring 1936, Danzig: Summer 1939}, pact_signed: Summer 1939}}
  turns:
    - turn: Fall 1939
      moves: [{move: Italy demands Greece, expect: illegal}]

- name: Danzig with no Pact makes a satellite by default
  source: "Aggression effects: No Nazi-Soviet Pact"
  start: {turn: Summer 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Summer 1939
      moves: [Germany demands Danzig]
      claims: {polish_satellite: yes, purge_increase: 1, polish_garrison: {infantry: 2, air: 1, armor: 0}}
    - turn: Fall 1939
      moves:
        - {move: Germany demands Poland, expect: illegal, rules: [satellite_not_demanded]}
        - {move: Germany signs the Pact, expect: illegal}
      claims:
        purge_increase: 1
        trade_pacts: {Poland: none}
        flags_removed: {Poland: no}
        aggression_support: {Russia: 0}
        taken: {Poland: none}
        eastern_europe_partitioned: no

- name: Poland with no Pact is a satellite that keeps its flags
  source: "Aggression effects: No Nazi-Soviet Pact"
  start: {turn: Summer 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Summer 1939
      moves: [Germany demands Poland]
      claims:
        polish_satellite: yes
        purge_increase: 7
        polish_garrison: {infantry: 2, air: 1}
        trade_pacts: {Poland: Germany}
    - turn: Fall 1939
      claims: {purge_increase: 7, flags_removed: {Poland: no}, spy_rings_removed: {Poland: yes}}

- name: A Pact later in the turn undoes the expected satellite
  source: "Aggression effects: No Nazi-Soviet Pact"
  start: {turn: Summer 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Summer 1939
      moves: [Germany demands Poland, Allies accept Poland]
      claims: {polish_satellite: yes, purge_increase: 7}
    - turn: Summer 1939
      facts: {pact_concession: 0}
      moves: [Germany signs the Pact]
      claims: {polish_satellite: no, purge_increase: 0}

- name: Deferred, Danzig leaves Poland free until it is taken
  source: "Aggression effects: Danzig, No Nazi-Soviet Pact"
  rulings: {danzig_without_pact: deferred}
  start: {turn: Summer 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Summer 1939
      moves: [Germany demands Danzig]
      claims: {polish_satellite: no, purge_increase: 1, polish_garrison: {infantry: 0, air: 0}}
    - turn: Fall 1939
      moves:
        - {move: Germany signs the Pact, expect: illegal}
        - Britain places a diplomatic counter in Poland
    - turn: Winter 1939
      moves: [Germany demands Poland]
      claims: {polish_satellite: yes, purge_increase: 7}

- name: Deferred, a Pact with Poland keeps Danzig's purge
  source: "Aggression effects: Danzig, Nazi-Soviet Pact"
  rulings: {danzig_without_pact: deferred}
  start: {turn: Winter 1939, facts: {taken: {Rhineland: Spring 1936, Danzig: Summer 1939}}}
  turns:
    - turn: Winter 1939
      facts: {pact_concession: 3}
      moves: [Germany demands Poland, Germany signs the Pact]
      claims: {polish_satellite: no, purge_increase: 4}

- name: No Pact once Russia has declared war
  source: "Aggression effects: Nazi-Soviet Pact"
  start: {turn: Summer 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Summer 1939
      facts: {war_threshold_met: {Russia: {Germany: yes}}}
      moves:
        - Germany demands Danzig
        - Russia declares war on Germany
        - {move: Germany signs the Pact, expect: illegal, rules: [pact_in_wartime]}

- name: Deferred, the Pact may still follow Danzig at once
  source: "Aggression effects: Danzig, Nazi-Soviet Pact"
  rulings: {danzig_without_pact: deferred}
  start: {turn: Summer 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Summer 1939
      moves: [Germany demands Danzig, Germany signs the Pact]

- name: No other conquest opens the Pact
  source: "Aggression effects: Nazi-Soviet Pact"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1938
      moves:
        - Germany demands Austria
        - Allies accept Austria
        - {move: Germany signs the Pact, expect: illegal, rules: [pact_moment]}

- name: The Pact's support goes to Britain, France and Russia, not to the Axis
  source: "Aggression effects: Nazi-Soviet Pact"
  start: {turn: Spring 1941, facts: {taken: {Rhineland: Spring 1936, Danzig: Summer 1939}, pact_signed: Summer 1939}}
  turns:
    - turn: Spring 1941
      claims: {aggression_support: {Italy: 0, Russia: 1}}

- name: A Russian flag leaves a country with its occupation
  source: "Aggression effects: General effects"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1938
      facts: {flags: {Austria: {Russia: 1}, Czechoslovakia: {Russia: 1}}}
      moves: [Germany demands Austria]
    - turn: Summer 1938
      moves: [Germany demands Danzig, Germany signs the Pact]
    - turn: Fall 1938
      moves:
        - {move: Germany demands Austria, expect: illegal, rules: [already_attacked]}
        - {move: Germany demands Czechoslovakia, expect: illegal, rules: [russian_flag]}

- name: The flag is gone by the next turn
  source: "Aggression effects: General effects"
  start: {turn: Fall 1939, facts: {taken: {Rhineland: Spring 1936, Danzig: Summer 1939}, pact_signed: Summer 1939}}
  turns:
    - turn: Fall 1939
      facts: {flags: {Baltic States: {Russia: 1}}}
      moves: [{move: Germany demands Baltic States, allowed: agreed by all}]
    - turn: Winter 1939
      moves: [{move: Germany demands Baltic States, expect: illegal, rules: [already_attacked]}]

- name: Poland becomes a satellite only once
  source: "Aggression effects: No Nazi-Soviet Pact"
  start: {turn: Fall 1939, facts: {taken: {Rhineland: Spring 1936, Danzig: Summer 1939}}}
  turns:
    - turn: Fall 1939
      moves: [{move: Germany demands Poland, allowed: agreed by all}]
      claims: {satellite_since: Summer 1939}
