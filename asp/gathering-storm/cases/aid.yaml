# The Aggression Effects aid, line by line.
# Model-derived from the aid, without sight of the encoded rules.

- name: Ethiopia pays nothing until it falls, and opens Albania a turn later
  source: "Aggression effects: Ethiopia, General effects, Random events"
  turns:
    - {turn: Spring 1935, moves: [Italy demands Ethiopia, Allies accept Ethiopia], claims: {taken.Ethiopia: none}}
    - {turn: Summer 1935, claims: {extra_events.Italy: 0, aggression_support.Italy: 0}}
    - turn: Fall 1935
      moves: [{move: Italy demands Albania, expect: illegal}]
      claims: {taken.Ethiopia: none, activity_counters.Italy: 0}
    - turn: Winter 1935
      moves: [{move: Italy demands Albania, expect: illegal}]
      claims: {taken.Ethiopia: Winter 1935, activity_counters.Italy: 1, aggression_support.Italy: 0,
               extra_events.Italy: 0, victory_points.Italy: 1}
    - turn: Spring 1936
      claims: {aggression_support: {Italy: 1, Britain: 0, France: 0}, extra_events.Italy: 1, eai: 0}
    - {turn: Summer 1936, claims: {aggression_support.Italy: 1, extra_events.Italy: 0}}
    - {turn: Fall 1938, moves: [Italy demands Albania], claims: {aggression_support.Italy: 1}}

- name: What the Rhineland gives and unlocks
  source: "Aggression effects: Rhineland, Random events"
  turns:
    - turn: Spring 1935
      facts: {support: {Germany: 3}}
      moves:
        - {move: Germany places a military counter in Belgium/Luxembourg, expect: illegal}
        - {move: Germany researches West Wall, expect: illegal}
        - {move: Germany demands Austria, expect: illegal}
        - {move: Germany demands Sudetenland, expect: illegal}
        - {move: Germany demands Czechoslovakia, expect: illegal}
        - {move: Germany demands Danzig, expect: illegal}
        - {move: Germany demands Poland, expect: illegal}
        - {move: Germany demands Baltic States, expect: illegal}
      claims: {great_purge_card: no, german_factories.idle: 0}
    - turn: Summer 1935
      moves: [Germany demands Rhineland, Allies accept Rhineland]
      claims: {german_factories: {idle: 1, military: 0}, activity_counters: {Germany: 1, Britain: 0, France: 0},
               great_purge_card: yes, extra_events.Germany: 0, victory_points.Germany: 1}
    - turn: Fall 1935
      facts: {support: {Germany: 3}}
      moves: [Germany places a military counter in Belgium/Luxembourg, Germany researches West Wall]
      claims: {extra_events.Germany: 1, aggression_support: {Germany: 0, Britain: 0, France: 0}, eai: 0}
    - {turn: Winter 1935, moves: [Germany demands Austria], claims: {extra_events.Germany: 0}}

- name: Ethiopia can still be contested in the Rhineland's own turn
  source: "Aggression effects: Rhineland"
  turns:
    - turn: Spring 1935
      moves: [Germany demands Rhineland, Allies accept Rhineland, Italy demands Ethiopia,
              Allies threaten war over Ethiopia, Italy backs down over Ethiopia]
    - turn: Summer 1935
      moves: [Italy demands Ethiopia, {move: Allies threaten war over Ethiopia, expect: illegal}]

- name: Two opening aggressions do not rouse the Allies, but a German second does
  source: "Aggression effects: Subsequent aggressions"
  turns:
    - {turn: Spring 1935, moves: [Germany demands Rhineland, Italy demands Ethiopia]}
    - turn: Spring 1936
      facts:
        fully_mobilized: {Britain: no, France: no}
        war_threshold_met: {Britain: {Germany: yes, Italy: yes}, France: {Germany: yes, Italy: yes}}
      moves:
        - {move: Britain declares war on Germany, expect: illegal}
        - {move: France declares war on Germany, expect: illegal}
        - {move: Allies research Anglo-French cooperation, expect: illegal}
        - Germany demands Sudetenland
        - Allies accept Sudetenland
        - {move: Allies research Anglo-French cooperation, expect: illegal}
        - {move: Britain declares war on Italy, expect: illegal}
      claims: {aggression_support: {Britain: 0, France: 0}}
    - {turn: Summer 1936, moves: [Allies research Anglo-French cooperation]}
    - turn: Summer 1938
      facts: {fully_mobilized: {Britain: no}, war_threshold_met: {Britain: {Germany: yes}}}
      moves: [Britain declares war on Germany]
      claims: {aggression_support: {Britain: 1, France: 1}}

- name: An Italian second aggression rouses the Allies as well
  source: "Aggression effects: Subsequent aggressions"
  turns:
    - {turn: Spring 1935, moves: [Italy demands Ethiopia]}
    - {turn: Spring 1936, moves: [Italy demands Albania, Allies accept Albania, Italy conquers Albania]}
    - {turn: Summer 1936, moves: [Allies research Anglo-French cooperation]}
    - turn: Fall 1936
      facts: {fully_mobilized: {France: no}, war_threshold_met: {France: {Italy: yes}}}
      moves: [France declares war on Italy]
      claims: {aggression_support: {Britain: 1, France: 1}}

# From here on, British and French support includes the lasting point for a subsequent aggression.
- name: Austria, turn by turn, with the effects of any occupation
  source: "Aggression effects: Austria, General effects, Random events"
  turns:
    - {turn: Spring 1935, moves: [Germany demands Rhineland]}
    - turn: Winter 1935
      facts: {flags: {Austria: {Italy: 2}}}
      moves: [Italy places a diplomatic counter in Austria]
      claims: {closed_to_diplomacy.Austria: no, spy_rings_removed.Austria: no, trade_pacts.Austria: none}
    - turn: Spring 1936
      moves: [Germany demands Austria, Allies accept Austria]
      claims: {part_of_germany.Austria: yes, german_factories.military: 1, victory_points.Germany: 3,
               german_reserves: {armor: 1, infantry: 1, air: 1}, activity_counters: {Germany: 2, Britain: 1, France: 1},
               trade_pacts.Austria: Germany, closed_to_diplomacy.Austria: yes, flags_removed.Austria: yes,
               spy_rings_removed.Austria: yes, extra_events.Germany: 0,
               aggression_support: {Britain: 0, France: 0}}
    - turn: Summer 1936
      moves: [{move: Italy places a diplomatic counter in Austria, expect: illegal}]
      claims: {aggression_support: {Britain: 2, France: 2}, extra_events.Germany: 1, eai: 1}
    - {turn: Fall 1936, claims: {aggression_support: {Britain: 2, France: 2}, extra_events.Germany: 1}}
    - {turn: Winter 1936, claims: {aggression_support: {Britain: 1, France: 1}, extra_events.Germany: 0}}
    - turn: Winter 1938
      moves: [{move: Britain places a diplomatic counter in Austria, expect: illegal}]
      claims: {eai: 1, trade_pacts.Austria: Germany}

- name: The Sudetenland first, and the rest of Czechoslovakia later
  source: "Aggression effects: Sudetenland, Czechoslovakia, General effects, Random events"
  turns:
    - {turn: Spring 1935, moves: [Germany demands Rhineland]}
    - turn: Spring 1936
      moves: [Germany demands Sudetenland]
      claims: {defense_change.Czechoslovakia: -2, activity_counters: {Germany: 1, Britain: 0, France: 0},
               closed_to_diplomacy.Czechoslovakia: no, trade_pacts.Czechoslovakia: none, victory_points.Germany: 2}
    - {turn: Summer 1936, claims: {aggression_support: {Britain: 2, France: 2}, extra_events.Germany: 1, eai: 0}}
    - turn: Fall 1936
      moves: [Germany demands Czechoslovakia]
      claims: {aggression_support: {Britain: 1, France: 1}, extra_events.Germany: 0, victory_points.Germany: 4,
               part_of_germany.Czechoslovakia: yes, german_factories.military: 1,
               german_reserves: {armor: 1, infantry: 1, air: 1}, activity_counters: {Germany: 2, Britain: 1, France: 1},
               trade_pacts.Czechoslovakia: Germany, closed_to_diplomacy.Czechoslovakia: yes,
               flags_removed.Czechoslovakia: yes, spy_rings_removed.Czechoslovakia: yes}
    - {turn: Winter 1936, claims: {aggression_support: {Britain: 2, France: 2}, extra_events.Germany: 1, eai: 1}}
    - {turn: Spring 1937, claims: {aggression_support: {Britain: 2, France: 2}, extra_events.Germany: 1}}
    - {turn: Summer 1937, claims: {aggression_support: {Britain: 1, France: 1}, extra_events.Germany: 0, eai: 1}}

- name: Czechoslovakia whole carries the Sudetenland's effects, for three events in all
  source: "Aggression effects: Czechoslovakia, Random events"
  turns:
    - {turn: Spring 1935, moves: [Germany demands Rhineland]}
    - turn: Spring 1936
      moves: [Germany demands Czechoslovakia]
      claims: {taken.Sudetenland: Spring 1936, victory_points.Germany: 4}
    - {turn: Summer 1936, claims: {aggression_support: {Britain: 3, France: 3}, extra_events.Germany: 2, eai: 1}}
    - {turn: Fall 1936, claims: {aggression_support: {Britain: 2, France: 2}, extra_events.Germany: 1}}
    - {turn: Winter 1936, claims: {aggression_support: {Britain: 1, France: 1}, extra_events.Germany: 0}}

- name: Draws from different aggressions overlap
  source: "Aggression effects: Random events, Austria, Czechoslovakia"
  turns:
    - {turn: Spring 1935, moves: [Germany demands Rhineland]}
    - {turn: Summer 1935, moves: [Germany demands Austria], claims: {extra_events.Germany: 1}}
    - turn: Fall 1935
      moves: [Germany demands Czechoslovakia]
      claims: {extra_events.Germany: 1, german_factories.military: 2, german_reserves: {armor: 2, infantry: 2, air: 2}}
    - {turn: Winter 1935, claims: {extra_events.Germany: 3, aggression_support: {Britain: 4, France: 4}, eai: 2}}
    - {turn: Spring 1936, claims: {extra_events.Germany: 1}}

- name: Danzig with no Pact leaves Poland a satellite
  source: "Aggression effects: Danzig, No Nazi-Soviet Pact, Random events"
  turns:
    - {turn: Spring 1935, moves: [Germany demands Rhineland]}
    - turn: Spring 1936
      facts: {flags: {Poland: {France: 1}}}
      moves: [Germany demands Danzig]
      claims: {defense_change.Poland: -2, purge_increase: 1, polish_satellite: yes, victory_points.Germany: 2,
               polish_garrison: {infantry: 2, air: 1, armor: 0}, activity_counters: {Germany: 1, Britain: 0, France: 0},
               flags_removed.Poland: no}
    - turn: Summer 1936
      moves:
        - {move: Britain places a military counter in Poland, expect: illegal}
        - {move: Germany places a diplomatic counter in Poland, expect: illegal}
        - {move: Germany signs the Pact, expect: illegal}
      claims: {aggression_support: {Britain: 2, France: 2, Russia: 0}, extra_events.Germany: 1, eai: 0}
    - turn: Fall 1936
      facts: {flags: {Poland: {France: 2}}}
      claims: {aggression_support: {Britain: 1, France: 1}, extra_events.Germany: 0}

- name: Poland whole with no Pact carries Danzig's effects, for four events in all
  source: "Aggression effects: Poland, No Nazi-Soviet Pact, Random events"
  turns:
    - {turn: Spring 1935, moves: [Germany demands Rhineland]}
    - turn: Spring 1936
      facts: {flags: {Poland: {Britain: 1}}}
      moves: [Germany demands Poland]
      claims: {part_of_germany.Danzig: yes, purge_increase: 7, polish_satellite: yes, victory_points.Germany: 5,
               activity_counters: {Germany: 2, Britain: 1, France: 1}, polish_garrison: {infantry: 2, air: 1},
               trade_pacts.Poland: Germany, spy_rings_removed.Poland: yes, flags_removed.Poland: no}
    - turn: Summer 1936
      moves:
        - {move: Germany signs the Pact, expect: illegal}
        - {move: Italy places a military counter in Poland, expect: illegal}
        - {move: Russia places a diplomatic counter in Poland, expect: illegal}
      claims: {aggression_support: {Britain: 3, France: 3, Russia: 2}, extra_events.Germany: 2, eai: 1}
    - {turn: Fall 1936, claims: {aggression_support: {Britain: 2, France: 2}, extra_events.Germany: 1}}
    - {turn: Winter 1936, claims: {aggression_support: {Britain: 2, France: 2}, extra_events.Germany: 1}}
    - turn: Spring 1937
      claims: {aggression_support: {Britain: 1, France: 1, Russia: 2}, extra_events.Germany: 0, eai: 1,
               optional_events: {Britain: no, France: no}, eastern_europe_partitioned: no}

- name: The Baltic States stir Russia and rule out the Pact
  source: "Aggression effects: Baltic States, General effects, Random events"
  turns:
    - {turn: Spring 1935, moves: [Germany demands Rhineland]}
    - turn: Spring 1936
      facts: {russian_cohesion: sufficient}
      moves: [{move: Russia mobilizes a civilian factory, expect: illegal}, Germany demands Baltic States]
      claims: {purge_increase: 2, trade_pacts.Baltic States: none, closed_to_diplomacy.Baltic States: yes,
               flags_removed.Baltic States: yes, spy_rings_removed.Baltic States: yes, victory_points.Germany: 3,
               activity_counters: {Germany: 1, Britain: 0, France: 0}, aggression_support.Germany: 0}
    - turn: Summer 1936
      facts: {russian_cohesion: sufficient}
      moves: [Russia mobilizes a civilian factory]
      claims: {aggression_support: {Germany: 1, Russia: 1, Britain: 1, France: 1}, extra_events.Germany: 1, eai: 1}
    - turn: Fall 1936
      facts: {russian_cohesion: insufficient}
      moves: [{move: Russia mobilizes a civilian factory, expect: illegal}]
      claims: {extra_events.Germany: 1}
    - turn: Winter 1936
      moves: [Germany demands Danzig, Allies accept Danzig, {move: Germany signs the Pact, expect: illegal}]
      claims: {aggression_support: {Germany: 1, Russia: 1}, extra_events.Germany: 0, eai: 1, purge_increase: 3}

- name: The figures for Poland with the Pact
  source: "Aggression effects: Nazi-Soviet Pact, Poland"
  turns:
    - {turn: Spring 1935, moves: [Germany demands Rhineland]}
    - {turn: Winter 1935, claims: {russian_pacts_on_resistance: raise, eastern_europe_partitioned: no}}
    - turn: Spring 1936
      facts: {pact_concession: 4}
      moves: [Germany demands Poland, Allies accept Poland, Germany signs the Pact]
      claims: {purge_increase: 4, eastern_europe_partitioned: yes, polish_satellite: no, flags_removed.Poland: yes,
               polish_garrison: {infantry: 0, air: 0}, aggression_support: {Britain: 0, France: 0}}
    - turn: Summer 1936
      claims: {aggression_support: {Britain: 4, France: 4, Russia: 3}, eai: 2, russian_pacts_on_resistance: lower,
               optional_events: {Britain: yes, France: yes, Russia: no}}
    - {turn: Summer 1938, claims: {aggression_support: {Britain: 2, France: 2, Russia: 3}, eai: 2, purge_increase: 4}}

- name: Danzig with the Pact adds only the concession level to the purge
  source: "Aggression effects: Danzig, Nazi-Soviet Pact"
  turns:
    - {turn: Spring 1935, moves: [Germany demands Rhineland]}
    - turn: Spring 1936
      facts: {pact_concession: 3}
      moves: [Germany demands Danzig, Allies accept Danzig, Germany signs the Pact]
      claims: {purge_increase: 3, polish_satellite: no}
    - {turn: Summer 1936, claims: {aggression_support: {Britain: 3, France: 3, Russia: 1}, eai: 1}}

- name: What the Pact forbids
  source: "Aggression effects: Nazi-Soviet Pact"
  turns:
    - {turn: Spring 1935, moves: [Germany demands Rhineland, Italy demands Ethiopia]}
    - turn: Spring 1936
      facts: {russian_cohesion: full, pact_concession: 2}
      moves: [Axis places the anti-Comintern counter in Spain, Russia mobilizes a civilian factory,
              Germany demands Poland, Allies accept Poland, Germany signs the Pact]
    - turn: Summer 1936
      facts: {russian_cohesion: full, war_threshold_met: {Germany: {Russia: yes}, Russia: {Germany: yes}},
              flags: {Austria: {Russia: 1}, Albania: {Russia: 1}, Czechoslovakia: {Russia: 0}}}
      moves:
        - {move: Axis places the anti-Comintern counter in Spain, expect: illegal, rules: [anti_comintern]}
        - {move: Russia mobilizes a civilian factory, expect: illegal, rules: [mobilization_under_pact]}
        - {move: Germany declares war on Russia, expect: illegal, rules: [pact_bans_war]}
        - {move: Russia declares war on Germany, expect: illegal, rules: [pact_bans_war]}
        - {move: Germany demands Austria, expect: illegal, rules: [russian_flag]}
        - {move: Italy demands Albania, expect: illegal, rules: [russian_flag]}
        - Germany demands Czechoslovakia
    - {turn: Fall 1936, facts: {flags: {Albania: {Russia: 0}}}, moves: [Italy demands Albania]}

- name: Russian flags protect nobody without the Pact
  source: "Aggression effects: Nazi-Soviet Pact"
  turns:
    - {turn: Spring 1935, moves: [Germany demands Rhineland, Italy demands Ethiopia]}
    - turn: Spring 1936
      facts: {flags: {Austria: {Russia: 1}, Albania: {Russia: 1}}}
      moves: [Germany demands Austria, Italy demands Albania]

- name: Albania, to which only Britain reacts
  source: "Aggression effects: Albania, General effects, Random events"
  turns:
    - {turn: Spring 1935, moves: [Italy demands Ethiopia]}
    - turn: Spring 1936
      facts: {allied_reaction: {Albania: {Britain: yes, France: no}}}
      moves:
        - {move: Italy demands Greece, expect: illegal}
        - {move: Italy demands Yugoslavia, expect: illegal}
        - Italy demands Albania
        - Allies accept Albania
        - Italy conquers Albania
      claims: {activity_counters.Italy: 2, trade_pacts.Albania: Italy, closed_to_diplomacy.Albania: yes,
               flags_removed.Albania: yes, spy_rings_removed.Albania: yes, victory_points.Italy: 2}
    - turn: Summer 1936
      claims: {aggression_support: {Britain: 2, France: 1}, activity_counters: {Britain: 1, France: 0},
               extra_events.Italy: 1, eai: 0}
    - {turn: Fall 1936, claims: {aggression_support: {Britain: 1, France: 1}, extra_events.Italy: 0}}

- name: Albania, to which only France reacts
  source: "Aggression effects: Albania"
  turns:
    - {turn: Spring 1935, moves: [Italy demands Ethiopia]}
    - turn: Spring 1936
      facts: {allied_reaction: {Albania: {Britain: no, France: yes}}}
      moves: [Italy demands Albania, Allies accept Albania, Italy conquers Albania]
    - turn: Summer 1936
      claims: {aggression_support: {Britain: 1, France: 2}, activity_counters: {Britain: 0, France: 1}}

- name: Greece falls slowly, and Yugoslavia after it brings no second counter
  source: "Aggression effects: Greece, Yugoslavia, General effects, Random events"
  turns:
    - {turn: Spring 1935, moves: [Italy demands Ethiopia]}
    - turn: Spring 1936
      facts: {allied_reaction: {Albania: {Britain: no, France: no}}}
      moves: [Italy demands Albania, Allies accept Albania, Italy conquers Albania]
    - turn: Fall 1936
      facts: {allied_reaction: {Greece: {Britain: yes, France: yes}}}
      moves: [Italy demands Greece, Allies accept Greece]
      claims: {eai: 1, activity_counters.Italy: 2, trade_pacts.Greece: none, closed_to_diplomacy.Greece: no}
    - turn: Winter 1936
      moves: [Italy conquers Greece]
      claims: {aggression_support: {Britain: 2, France: 2}, activity_counters: {Italy: 3, Britain: 1, France: 1},
               extra_events.Italy: 0, trade_pacts.Greece: Italy, closed_to_diplomacy.Greece: yes,
               flags_removed.Greece: yes, spy_rings_removed.Greece: yes, victory_points.Italy: 4, croatian_units: no}
    - {turn: Spring 1937, claims: {aggression_support: {Britain: 1, France: 1}, extra_events.Italy: 1}}
    - {turn: Summer 1937, claims: {extra_events.Italy: 1}}
    - turn: Fall 1937
      facts: {allied_reaction: {Yugoslavia: {Britain: no, France: no}}}
      moves: [Italy demands Yugoslavia, Allies accept Yugoslavia, Italy conquers Yugoslavia]
      claims: {extra_events.Italy: 0, activity_counters.Italy: 3, eai: 2}
    - turn: Winter 1937
      claims: {aggression_support: {Britain: 1, France: 1}, activity_counters: {Britain: 1, France: 1}, eai: 2}

- name: Yugoslavia falls slowly, and Greece after it brings no second counter
  source: "Aggression effects: Yugoslavia, Greece, General effects, Random events"
  turns:
    - {turn: Spring 1935, moves: [Italy demands Ethiopia]}
    - turn: Spring 1936
      facts: {allied_reaction: {Albania: {Britain: no, France: no}}}
      moves: [Italy demands Albania, Allies accept Albania, Italy conquers Albania]
    - turn: Fall 1936
      facts: {allied_reaction: {Yugoslavia: {Britain: yes, France: yes}}}
      moves: [Italy demands Yugoslavia, Allies accept Yugoslavia]
      claims: {eai: 1, activity_counters.Italy: 2, croatian_units: no}
    - turn: Winter 1936
      moves: [Italy conquers Yugoslavia]
      claims: {aggression_support: {Britain: 2, France: 2}, activity_counters: {Italy: 3, Britain: 1, France: 1},
               extra_events.Italy: 0, croatian_units: yes, trade_pacts.Yugoslavia: Italy, victory_points.Italy: 5,
               closed_to_diplomacy.Yugoslavia: yes, flags_removed.Yugoslavia: yes, spy_rings_removed.Yugoslavia: yes}
    - {turn: Spring 1937, claims: {aggression_support: {Britain: 1, France: 1}, extra_events.Italy: 1}}
    - {turn: Summer 1937, claims: {extra_events.Italy: 1}}
    - {turn: Fall 1937, claims: {extra_events.Italy: 1}}
    - turn: Winter 1937
      facts: {allied_reaction: {Greece: {Britain: no, France: no}}}
      moves: [Italy demands Greece, Allies accept Greece, Italy conquers Greece]
      claims: {extra_events.Italy: 0, activity_counters.Italy: 3, eai: 2}
    - turn: Spring 1938
      claims: {aggression_support: {Britain: 1, France: 1}, activity_counters: {Britain: 1, France: 1}, eai: 2}
