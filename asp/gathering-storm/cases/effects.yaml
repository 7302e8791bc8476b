# What each aggression brings, from the turn before to the turn after.

- name: Ethiopia, turn by turn
  source: "Aggression effects: Ethiopia; 29.32"
  turns:
    - turn: Fall 1935
      moves: [Italy demands Ethiopia]
      claims: {activity_counters: {Italy: 0}}
    - turn: Winter 1935
      claims: {extra_events: {Italy: 0}, aggression_support: {Italy: 0, Britain: 0, France: 0}}
    - turn: Spring 1936
      claims: {taken: {Ethiopia: none}, activity_counters: {Italy: 0}, victory_points: {Italy: 0}}
    - turn: Summer 1936
      claims:
        taken: {Ethiopia: Summer 1936}
        activity_counters: {Italy: 1}
        victory_points: {Italy: 1}
        extra_events: {Italy: 0}
        aggression_support: {Italy: 0}
    - turn: Fall 1936
      claims: {extra_events: {Italy: 1}, aggression_support: {Italy: 1, Britain: 0, France: 0}, eai: 0}
    - turn: Winter 1936
      claims: {extra_events: {Italy: 0}, aggression_support: {Italy: 1}}
    - turn: Winter 1942
      claims: {aggression_support: {Italy: 1}, activity_counters: {Italy: 1}}

- name: The Rhineland, turn by turn
  source: "Aggression effects: Rhineland"
  turns:
    - turn: Spring 1936
      moves: [Germany demands Rhineland]
      claims:
        activity_counters: {Germany: 1, Britain: 0, France: 0}
        german_factories: {idle: 1, military: 0}
        german_reserves: {armor: 0, infantry: 0, air: 0}
        extra_events: {Germany: 0}
    - turn: Summer 1936
      claims:
        extra_events: {Germany: 1}
        aggression_support: {Germany: 0, Britain: 0, France: 0}
        great_purge_card: yes
        eai: 0
        purge_increase: 0
    - turn: Fall 1936
      claims: {extra_events: {Germany: 0}, great_purge_card: yes, german_factories: {idle: 1}}

- name: Austria, turn by turn
  source: "Aggression effects: Austria"
  start: {turn: Winter 1937, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Winter 1937
      claims:
        trade_pacts: {Austria: none}
        defense_change: {Czechoslovakia: none, Poland: none}
        part_of_germany: {Austria: no}
        closed_to_diplomacy: {Austria: no}
        flags_removed: {Austria: no}
        spy_rings_removed: {Austria: no}
    - turn: Spring 1938
      moves: [Germany demands Austria]
      claims:
        activity_counters: {Germany: 2, Britain: 1, France: 1}
        german_factories: {idle: 1, military: 1}
        german_reserves: {armor: 1, infantry: 1, air: 1}
        trade_pacts: {Austria: Germany}
        aggression_support: {Britain: 0, France: 0}
        extra_events: {Germany: 0}
        eai: 0
    - turn: Summer 1938
      claims:
        aggression_support: {Britain: 2, France: 2}
        extra_events: {Germany: 1}
        eai: 1
        part_of_germany: {Austria: yes}
        closed_to_diplomacy: {Austria: yes}
        flags_removed: {Austria: yes}
        spy_rings_removed: {Austria: yes}
    - turn: Fall 1938
      claims: {aggression_support: {Britain: 2, France: 2}, extra_events: {Germany: 1}, eai: 1}
    - turn: Winter 1938
      claims: {aggression_support: {Britain: 1, France: 1}, extra_events: {Germany: 0}, eai: 1}
    - turn: Winter 1942
      claims: {aggression_support: {Britain: 1, France: 1}, extra_events: {Germany: 0}, eai: 1}

- name: The Sudetenland, turn by turn
  source: "Aggression effects: Sudetenland"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1938
      moves: [Germany demands Sudetenland]
      claims:
        aggression_support: {Britain: 0, France: 0}
        extra_events: {Germany: 0}
        eai: 0
        activity_counters: {Germany: 1, Britain: 0, France: 0}
        german_factories: {military: 0}
    - turn: Summer 1938
      claims:
        aggression_support: {Britain: 2, France: 2}
        extra_events: {Germany: 1}
        eai: 0
        defense_change: {Czechoslovakia: -2}
        part_of_germany: {Sudetenland: yes, Czechoslovakia: no}
        trade_pacts: {Czechoslovakia: none}
        closed_to_diplomacy: {Czechoslovakia: no}
        flags_removed: {Czechoslovakia: no}
        spy_rings_removed: {Czechoslovakia: no}
    - turn: Fall 1938
      claims:
        aggression_support: {Britain: 1, France: 1}
        extra_events: {Germany: 0}
        eai: 0
        defense_change: {Czechoslovakia: -2}

- name: Czechoslovakia after the Sudetenland, turn by turn
  source: "Aggression effects: Czechoslovakia"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Sudetenland: Spring 1937}}}
  turns:
    - turn: Spring 1938
      moves: [Germany demands Czechoslovakia]
      claims:
        aggression_support: {Britain: 1, France: 1}
        extra_events: {Germany: 0}
        eai: 0
        activity_counters: {Germany: 2, Britain: 1, France: 1}
        german_factories: {military: 1}
        german_reserves: {armor: 1, infantry: 1, air: 1}
        trade_pacts: {Czechoslovakia: Germany}
        taken: {Sudetenland: Spring 1937}
    - turn: Summer 1938
      claims:
        aggression_support: {Britain: 2, France: 2}
        extra_events: {Germany: 1}
        eai: 1
        part_of_germany: {Czechoslovakia: yes}
        closed_to_diplomacy: {Czechoslovakia: yes}
        flags_removed: {Czechoslovakia: yes}
        spy_rings_removed: {Czechoslovakia: yes}
    - turn: Fall 1938
      claims: {aggression_support: {Britain: 2, France: 2}, extra_events: {Germany: 1}, eai: 1}
    - turn: Winter 1938
      claims: {aggression_support: {Britain: 1, France: 1}, extra_events: {Germany: 0}, eai: 1}

- name: Czechoslovakia with the Sudetenland, turn by turn
  source: "Aggression effects: Czechoslovakia; 9.14A"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1938
      moves: [Germany demands Czechoslovakia]
      claims:
        aggression_support: {Britain: 0, France: 0}
        extra_events: {Germany: 0}
        eai: 0
        victory_points: {Germany: 4}
        activity_counters: {Germany: 2, Britain: 1, France: 1}
    - turn: Summer 1938
      claims:
        aggression_support: {Britain: 3, France: 3}
        extra_events: {Germany: 2}
        eai: 1
        part_of_germany: {Sudetenland: yes, Czechoslovakia: yes}
    - turn: Fall 1938
      claims: {aggression_support: {Britain: 2, France: 2}, extra_events: {Germany: 1}, eai: 1}
    - turn: Winter 1938
      claims: {aggression_support: {Britain: 1, France: 1}, extra_events: {Germany: 0}, eai: 1}

- name: Danzig, turn by turn
  source: "Aggression effects: Danzig"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1938
      moves: [Germany demands Danzig]
      claims:
        aggression_support: {Britain: 0, France: 0}
        extra_events: {Germany: 0}
        eai: 0
        activity_counters: {Germany: 1, Britain: 0, France: 0}
    - turn: Summer 1938
      claims:
        aggression_support: {Britain: 2, France: 2}
        extra_events: {Germany: 1}
        eai: 0
        part_of_germany: {Danzig: yes, Poland: no}
    - turn: Fall 1938
      claims: {aggression_support: {Britain: 1, France: 1}, extra_events: {Germany: 0}, eai: 0}

- name: Danzig weakens a free Poland without occupying it
  source: "Aggression effects: Danzig"
  start: {turn: Fall 1939, facts: {taken: {Rhineland: Spring 1936, Danzig: Summer 1939}, pact_signed: Summer 1939}}
  turns:
    - turn: Fall 1939
      claims:
        defense_change: {Poland: -2}
        closed_to_diplomacy: {Poland: no}
        flags_removed: {Poland: no}
        spy_rings_removed: {Poland: no}

- name: Poland with Danzig, turn by turn
  source: "Aggression effects: Poland; 9.14A"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1938
      moves: [Germany demands Poland]
      claims:
        aggression_support: {Britain: 0, France: 0, Russia: 0}
        extra_events: {Germany: 0}
        eai: 0
        victory_points: {Germany: 5}
        activity_counters: {Germany: 2, Britain: 1, France: 1}
        german_factories: {military: 0}
    - turn: Summer 1938
      claims:
        aggression_support: {Britain: 3, France: 3, Russia: 2}
        extra_events: {Germany: 2}
        eai: 1
        part_of_germany: {Danzig: yes, Poland: no}
    - turn: Fall 1938
      claims: {aggression_support: {Britain: 2, France: 2}, extra_events: {Germany: 1}, eai: 1}
    - turn: Winter 1938
      claims: {aggression_support: {Britain: 2, France: 2}, extra_events: {Germany: 1}, eai: 1}
    - turn: Spring 1939
      claims: {aggression_support: {Britain: 1, France: 1, Russia: 2}, extra_events: {Germany: 0}, eai: 1}

- name: Poland after Danzig, turn by turn
  source: "Aggression effects: Poland"
  rulings: {danzig_without_pact: deferred}
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Danzig: Spring 1937}}}
  turns:
    - turn: Spring 1938
      moves: [Germany demands Poland]
      claims: {aggression_support: {Britain: 1, France: 1}, extra_events: {Germany: 0}, eai: 0}
    - turn: Summer 1938
      claims: {aggression_support: {Britain: 2, France: 2}, extra_events: {Germany: 1}, eai: 1}
    - turn: Winter 1938
      claims: {aggression_support: {Britain: 2, France: 2}, extra_events: {Germany: 1}, eai: 1}
    - turn: Spring 1939
      claims: {aggression_support: {Britain: 1, France: 1}, extra_events: {Germany: 0}, eai: 1}

- name: The Baltic States, turn by turn
  source: "Aggression effects: The Baltic States"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1938
      moves: [Germany demands Baltic States]
      claims:
        aggression_support: {Germany: 0, Russia: 0}
        extra_events: {Germany: 0}
        eai: 0
        purge_increase: 2
        victory_points: {Germany: 3}
        activity_counters: {Germany: 1, Britain: 0, France: 0}
    - turn: Summer 1938
      claims:
        aggression_support: {Germany: 1, Russia: 1, Britain: 1, France: 1}
        extra_events: {Germany: 1}
        eai: 1
        trade_pacts: {Baltic States: none}
        closed_to_diplomacy: {Baltic States: yes}
        flags_removed: {Baltic States: yes}
        spy_rings_removed: {Baltic States: yes}
    - turn: Fall 1938
      claims: {extra_events: {Germany: 1}}
    - turn: Winter 1938
      claims: {aggression_support: {Germany: 1, Russia: 1}, extra_events: {Germany: 0}, eai: 1, purge_increase: 2}

- name: Russian support adds up from Poland, the Pact and the Baltic States
  source: "Aggression effects: Poland, The Baltic States, Nazi-Soviet Pact"
  start:
    turn: Fall 1938
    facts:
      taken: {Rhineland: Spring 1936, Poland: Spring 1938, Baltic States: Summer 1938}
      pact_signed: Spring 1938
  turns:
    - turn: Fall 1938
      claims: {aggression_support: {Russia: 4}, eai: 3}

- name: Overlapping spans add up and expire separately
  source: "9.14B, 10.31"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1938
      moves: [Germany demands Austria]
    - turn: Summer 1938
      moves: [Germany demands Czechoslovakia]
      claims:
        german_factories: {idle: 1, military: 2}
        german_reserves: {armor: 2, infantry: 2, air: 2}
        activity_counters: {Germany: 3, Britain: 2, France: 2}
    - turn: Fall 1938
      claims: {aggression_support: {Britain: 4, France: 4}, extra_events: {Germany: 3}, eai: 2}
    - turn: Winter 1938
      claims: {aggression_support: {Britain: 2, France: 2}, extra_events: {Germany: 1}, eai: 2}
    - turn: Spring 1939
      claims: {aggression_support: {Britain: 1, France: 1}, extra_events: {Germany: 0}, eai: 2}

- name: Albania, turn by turn, with only Britain reacting
  source: "Aggression effects: Albania; 10.71B"
  start: {turn: Spring 1938, facts: {taken: {Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1938
      facts: {allied_reaction: {Albania: {Britain: yes, France: no}}}
      moves: [Italy demands Albania, Italy conquers Albania]
      claims:
        activity_counters: {Italy: 2, Britain: 1, France: 0}
        aggression_support: {Britain: 0, France: 0}
        extra_events: {Italy: 0}
        trade_pacts: {Albania: Italy}
    - turn: Summer 1938
      claims:
        aggression_support: {Italy: 1, Britain: 2, France: 1}
        extra_events: {Italy: 1}
        eai: 0
        closed_to_diplomacy: {Albania: yes}
        flags_removed: {Albania: yes}
        spy_rings_removed: {Albania: yes}
    - turn: Fall 1938
      claims:
        aggression_support: {Britain: 1, France: 1}
        extra_events: {Italy: 0}
        activity_counters: {Britain: 1, France: 0}

- name: The Allies react to the attack and Italy gains from the conquest
  source: "9.14B, 10.81B"
  start: {turn: Spring 1938, facts: {taken: {Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1938
      facts: {allied_reaction: {Albania: {Britain: no, France: yes}}}
      moves: [Italy demands Albania]
      claims: {activity_counters: {Italy: 1, Britain: 0, France: 1}}
    - turn: Summer 1938
      claims:
        aggression_support: {Britain: 1, France: 2}
        extra_events: {Italy: 0}
        trade_pacts: {Albania: none}
        closed_to_diplomacy: {Albania: no}
        flags_removed: {Albania: no}
        spy_rings_removed: {Albania: no}
    - turn: Fall 1938
      moves: [Italy conquers Albania]
      claims: {activity_counters: {Italy: 2, France: 1}, extra_events: {Italy: 0}}
    - turn: Winter 1938
      claims: {aggression_support: {France: 1}, extra_events: {Italy: 1}}

- name: Greece, turn by turn
  source: "Aggression effects: Greece"
  start:
    turn: Winter 1937
    facts:
      taken: {Ethiopia: Summer 1936, Albania: Spring 1937}
      allied_reaction: {Albania: {Britain: no, France: no}, Greece: {Britain: yes, France: yes}}
  turns:
    - turn: Winter 1937
      claims: {eai: 0, activity_counters: {Britain: 0, France: 0}}
    - turn: Spring 1938
      moves: [Italy demands Greece, Italy conquers Greece]
      claims:
        eai: 1
        activity_counters: {Italy: 3, Britain: 1, France: 1}
        aggression_support: {Britain: 1, France: 1}
        extra_events: {Italy: 0}
        trade_pacts: {Greece: Italy}
    - turn: Summer 1938
      claims:
        aggression_support: {Britain: 2, France: 2}
        extra_events: {Italy: 1}
        croatian_units: no
        closed_to_diplomacy: {Greece: yes}
        flags_removed: {Greece: yes}
        spy_rings_removed: {Greece: yes}
    - turn: Fall 1938
      claims: {aggression_support: {Britain: 1, France: 1}, extra_events: {Italy: 1}}
    - turn: Winter 1938
      claims: {extra_events: {Italy: 0}, eai: 1}

- name: Yugoslavia, turn by turn, conquered a turn after the attack
  source: "Aggression effects: Yugoslavia"
  start:
    turn: Spring 1938
    facts:
      taken: {Ethiopia: Summer 1936, Albania: Spring 1937}
      allied_reaction: {Albania: {Britain: no, France: no}, Yugoslavia: {Britain: yes, France: yes}}
  turns:
    - turn: Spring 1938
      moves: [Italy demands Yugoslavia]
      claims:
        eai: 1
        activity_counters: {Italy: 2, Britain: 1, France: 1}
        aggression_support: {Britain: 1, France: 1}
        croatian_units: no
    - turn: Summer 1938
      moves: [Italy conquers Yugoslavia]
      claims:
        activity_counters: {Italy: 3}
        aggression_support: {Britain: 2, France: 2}
        extra_events: {Italy: 0}
        victory_points: {Italy: 5}
        trade_pacts: {Yugoslavia: Italy}
    - turn: Fall 1938
      claims:
        aggression_support: {Britain: 1, France: 1}
        extra_events: {Italy: 1}
        croatian_units: yes
        closed_to_diplomacy: {Yugoslavia: yes}
        flags_removed: {Yugoslavia: yes}
        spy_rings_removed: {Yugoslavia: yes}
    - turn: Spring 1939
      claims: {extra_events: {Italy: 1}}
    - turn: Summer 1939
      claims: {extra_events: {Italy: 0}, eai: 1}

- name: Yugoslavia after Greece brings no second counter
  source: "Aggression effects: Yugoslavia"
  start: {turn: Summer 1938, facts: {taken: {Ethiopia: Summer 1936, Albania: Spring 1937, Greece: Spring 1938}}}
  turns:
    - turn: Summer 1938
      moves: [Italy demands Yugoslavia, Italy conquers Yugoslavia]
      claims: {activity_counters: {Italy: 3}, eai: 2}
    - turn: Fall 1938
      claims: {extra_events: {Italy: 2}}

- name: Greece after Yugoslavia brings no second counter
  source: "Aggression effects: Greece"
  start: {turn: Summer 1938, facts: {taken: {Ethiopia: Summer 1936, Albania: Spring 1937, Yugoslavia: Spring 1938}}}
  turns:
    - turn: Summer 1938
      moves: [Italy demands Greece, Italy conquers Greece]
      claims: {activity_counters: {Italy: 3}}

- name: Greece and Yugoslavia conquered in one turn bring one counter
  source: "Aggression effects: Greece, Yugoslavia"
  start:
    turn: Fall 1938
    facts:
      taken: {Ethiopia: Summer 1936, Albania: Spring 1937}
      attacked: {Greece: Spring 1938, Yugoslavia: Summer 1938}
  turns:
    - turn: Fall 1938
      moves: [Italy conquers Yugoslavia, Italy conquers Greece]
      claims: {activity_counters: {Italy: 3}, victory_points: {Italy: 7}}

- name: An unstated reaction leaves support open for one turn
  source: "10.71B, 10.81B"
  start: {turn: Spring 1938, facts: {taken: {Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1938
      moves: [Italy demands Albania]
      claims: {aggression_support: {Britain: 0}}
      uncertain: {activity_counters.Britain: {min: 0, max: 1, on: [allied_reaction.Albania.Britain]}}
    - turn: Summer 1938
      uncertain:
        aggression_support.Britain: {min: 1, max: 2, on: [allied_reaction.Albania.Britain]}
        aggression_support.France: {min: 1, max: 2, on: [allied_reaction.Albania.France]}
    - turn: Fall 1938
      claims: {aggression_support: {Britain: 1, France: 1}}

- name: Counters stay open for each unstated reaction
  source: "10.71B, 10.81B"
  start:
    turn: Spring 1938
    facts:
      taken: {Ethiopia: Summer 1936, Albania: Spring 1937, Greece: Summer 1937}
      allied_reaction: {Albania: {Britain: yes}}
  turns:
    - turn: Spring 1938
      uncertain:
        activity_counters.Britain: {min: 1, max: 2, on: [allied_reaction.Greece.Britain]}
        activity_counters.France: {min: 0, max: 2, on: [allied_reaction.Albania.France, allied_reaction.Greece.France]}

- name: By ruling Greece and Yugoslavia raise the EAI a turn later
  source: "23.21A"
  rulings: {italian_eai: next_turn}
  start: {turn: Spring 1938, facts: {taken: {Ethiopia: Summer 1936, Albania: Spring 1937}}}
  turns:
    - turn: Spring 1938
      moves: [Italy demands Greece, Italy conquers Greece]
      claims: {eai: 0}
    - turn: Summer 1938
      moves: [Italy demands Yugoslavia]
      claims: {eai: 1}
    - turn: Fall 1938
      claims: {eai: 2}

- name: The lasting Allied support comes once by default
  source: "Aggression effects: Subsequent aggressions"
  start:
    turn: Spring 1939
    facts:
      taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936, Austria: Spring 1937, Albania: Summer 1937, Sudetenland: Fall 1937}
  turns:
    - turn: Spring 1939
      claims: {aggression_support: {Britain: 1, France: 1}}

- name: By ruling the lasting Allied support comes once for each Axis power
  source: "Aggression effects: Subsequent aggressions"
  rulings: {subsequent_aggression: per_power}
  start:
    turn: Spring 1939
    facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936, Austria: Spring 1937, Sudetenland: Summer 1937}}
  turns:
    - turn: Spring 1939
      facts: {allied_reaction: {Albania: {Britain: no, France: no}}}
      moves: [Italy demands Albania]
      claims: {aggression_support: {Britain: 1, France: 1}}
    - turn: Summer 1939
      claims: {aggression_support: {Britain: 2, France: 2}}
    - turn: Winter 1942
      claims: {aggression_support: {Britain: 2, France: 2}}

- name: Events move the EAI for one turn
  source: "23.21C-E"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Austria: Spring 1937}}}
  turns:
    - turn: Spring 1938
      facts: {eai_events: 2}
      claims: {eai: 3}
    - turn: Summer 1938
      claims: {eai: 1}
    - turn: Fall 1938
      facts: {eai_events: -1}
      claims: {eai: 0}
    - turn: Winter 1938
      facts: {eai_events: 1}
      claims: {eai: 2}

- name: Only an extreme economic climate moves the EAI
  source: "23.21C-E"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Austria: Spring 1937}}}
  turns:
    - turn: Spring 1938
      facts: {economic_climate: -2}
      claims: {eai: 1}
    - turn: Summer 1938
      facts: {economic_climate: -3}
      claims: {eai: 2}
    - turn: Fall 1938
      claims: {eai: 2}
    - turn: Winter 1938
      facts: {economic_climate: 2}
      claims: {eai: 1}
    - turn: Spring 1939
      facts: {economic_climate: 3}
      claims: {eai: 0}

- name: A civil war raises the EAI while it runs
  source: "23.21C-E"
  turns:
    - turn: Summer 1936
      facts: {civil_war: yes}
      claims: {eai: 1}
    - turn: Spring 1938
      claims: {eai: 1}
    - turn: Summer 1939
      facts: {civil_war: no}
      claims: {eai: 0}
