# Who is awaited, who may report each fact, and the end of the game.
# The expected values are model-derived from the sources, apart from the encoded rules.

- name: Each power is awaited once, in any order, and then the next turn opens
  source: "Reading of 26.11"
  table: strict
  turns:
    - {turn: Spring 1935, from: Russia, status: {waiting_for: [Axis, Allies], says: [a pass]}}
    - {turn: Spring 1935, from: France, status: {waiting_for: [Axis, Britain]}}
    - {turn: Spring 1935, from: Germany, status: {waiting_for: [Italy, Britain]}}
    - {turn: Spring 1935, from: Britain, status: {waiting_for: [Italy]}}
    - {turn: Spring 1935, from: Italy, status: {waiting_for: [Axis, Allies, Russia]}}
    - {turn: Summer 1935, from: Axis, status: {waiting_for: [Allies, Russia]}}

- name: A strict turn does not close on a silent power
  source: "Reading of 26.11"
  table: strict
  turns:
    - {turn: Spring 1935, from: Axis}
    - {turn: Spring 1935, from: Allies, status: {waiting_for: [Russia]}}
    - {turn: Summer 1935, from: Axis, findings: [table]}

- name: An open turn closes on a silent power
  source: "Reading of 26.11"
  turns:
    - {turn: Spring 1935, from: Axis}
    - {turn: Summer 1935, from: Axis, status: {waiting_for: [Allies, Russia]}}

- name: A strict table wants a sender
  source: "Reading: the strict table"
  table: strict
  turns:
    - {turn: Spring 1935, findings: [table]}

- name: A demand puts the Allies first until they answer
  source: "26.11B"
  table: strict
  turns:
    - turn: Spring 1935
      from: Germany
      moves: [Germany demands Rhineland]
      status: {waiting_for: [Allies, Italy, Russia], says: [Rhineland]}
    - {turn: Spring 1935, from: Allies, moves: [Allies accept Rhineland], status: {waiting_for: [Italy, Russia]}}

- name: Allies who have already sent are awaited again for each demand
  source: "26.11B"
  table: strict
  turns:
    - {turn: Spring 1935, from: Allies}
    - {turn: Spring 1935, from: Russia}
    - turn: Spring 1935
      from: Axis
      moves: [Germany demands Rhineland, Italy demands Ethiopia]
      status: {waiting_for: [Allies], says: [Rhineland, Ethiopia]}
    - turn: Spring 1935
      from: Allies
      moves: [Allies accept Rhineland]
      status: {waiting_for: [Allies], says: [Ethiopia]}
    - {turn: Spring 1935, from: Allies, moves: [Allies accept Ethiopia], status: {waiting_for: [Axis, Allies, Russia]}}

- name: A strict table presumes no acceptance
  source: "26.11B"
  table: strict
  turns:
    - {turn: Spring 1935, from: Allies}
    - {turn: Spring 1935, from: Russia}
    - {turn: Spring 1935, from: Axis, moves: [Germany demands Rhineland], status: {waiting_for: [Allies]}}
    - {turn: Summer 1935, from: Axis, findings: [table]}

- name: A crisis passes back and forth between Germany and the Allies
  source: "26.11B-F"
  table: strict
  turns:
    - turn: Spring 1935
      from: Germany
      moves: [Germany demands Rhineland]
      status: {waiting_for: [Allies, Italy, Russia]}
    - turn: Spring 1935
      from: Allies
      moves: [Allies threaten war over Rhineland]
      status: {waiting_for: [Germany, Italy, Russia], says: [Rhineland]}
    - {turn: Spring 1935, from: Italy, status: {waiting_for: [Germany, Russia]}}
    - turn: Spring 1935
      from: Germany
      moves: [Germany presses on over Rhineland]
      status: {waiting_for: [Allies, Russia], says: [Rhineland]}
    - turn: Spring 1935
      from: Allies
      facts: {war_threshold_met: {Britain: {Germany: yes}}}
      moves: [Allies issue an ultimatum over Rhineland]
      status: {waiting_for: [Germany, Russia], says: [Rhineland]}
    - {turn: Spring 1935, from: Germany, moves: [Germany backs down over Rhineland], status: {waiting_for: [Russia]}}

- name: A crisis passes back and forth between Italy and the Allies
  source: "26.11B-F"
  table: strict
  turns:
    - turn: Spring 1935
      from: Italy
      moves: [Italy demands Ethiopia]
      status: {waiting_for: [Allies, Germany, Russia]}
    - turn: Spring 1935
      from: Allies
      moves: [Allies threaten war over Ethiopia]
      status: {waiting_for: [Italy, Germany, Russia], says: [Ethiopia]}
    - {turn: Spring 1935, from: Germany, status: {waiting_for: [Italy, Russia]}}
    - turn: Spring 1935
      from: Italy
      moves: [Italy presses on over Ethiopia]
      status: {waiting_for: [Allies, Russia], says: [Ethiopia]}
    - turn: Spring 1935
      from: Allies
      facts: {war_threshold_met: {Britain: {Italy: yes}}}
      moves: [Allies issue an ultimatum over Ethiopia]
      status: {waiting_for: [Italy, Russia], says: [Ethiopia]}
    - {turn: Spring 1935, from: Italy, moves: [Italy backs down over Ethiopia], status: {waiting_for: [Russia]}}

- name: The target of a declaration is asked at once whether it concedes
  source: "32.12"
  table: strict
  turns:
    - {turn: Spring 1935, from: Axis}
    - turn: Spring 1935
      from: Russia
      facts: {war_threshold_met: {Russia: {Germany: yes}}, fully_mobilized: {Russia: no}}
      moves: [Russia declares war on Germany]
      status: {waiting_for: [Germany], says: [concessions]}
    - {turn: Spring 1935, from: Germany, moves: [Germany makes concessions to Russia], status: {waiting_for: [Allies]}}
    - {turn: Spring 1935, from: Allies, status: {waiting_for: [Axis, Allies, Russia]}}

- name: The Allies are asked together when Germany declares on them
  source: "32.12"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936}}}
  table: strict
  turns:
    - {turn: Spring 1939, from: Allies}
    - turn: Spring 1939
      from: Axis
      facts: {war_threshold_met: {Germany: {Allies: yes}}}
      moves: [Germany declares war on the Allies]
      status: {waiting_for: [Allies]}

- name: Nobody is awaited once the turn of the war is done
  source: "26.13"
  table: strict
  turns:
    - {turn: Spring 1935, from: Axis}
    - {turn: Spring 1935, from: Allies}
    - turn: Spring 1935
      from: Russia
      facts: {war_threshold_met: {Russia: {Germany: yes}}}
      moves: [Russia declares war on Germany]
      status: {waiting_for: [Germany]}
    - {turn: Spring 1935, from: Germany, status: {waiting_for: [], says: [War came in Spring 1935]}}

- name: A war from a crisis ends the game too
  source: "26.11F; 26.13"
  turns:
    - turn: Spring 1935
      facts: {war_threshold_met: {France: {Germany: yes}}}
      moves:
        - Germany demands Rhineland
        - Allies threaten war over Rhineland
        - Germany presses on over Rhineland
        - Allies issue an ultimatum over Rhineland
        - Germany defies the ultimatum over Rhineland
      status: {waiting_for: [Russia]}
    - {turn: Spring 1935, from: Russia, status: {waiting_for: [], says: [War came]}}
    - {turn: Summer 1935, status: {waiting_for: [], says: [Spring 1935]}}

- name: Germany is asked about the Pact once Danzig is taken
  source: "Aggression effects: Nazi-Soviet Pact"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936}}}
  table: strict
  turns:
    - {turn: Spring 1939, from: Axis, moves: [Germany demands Danzig], status: {waiting_for: [Allies, Russia]}}
    - turn: Spring 1939
      from: Allies
      moves: [Allies accept Danzig]
      status: {waiting_for: [Germany, Russia], says: [Pact]}
    - {turn: Spring 1939, from: Germany, moves: [Germany signs the Pact], status: {waiting_for: [Russia]}}

- name: Germany may pass up the Pact after Poland
  source: "Aggression effects: Nazi-Soviet Pact"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936}}}
  table: strict
  turns:
    - {turn: Spring 1939, from: Axis, moves: [Germany demands Poland], status: {waiting_for: [Allies, Russia]}}
    - turn: Spring 1939
      from: Allies
      moves: [Allies accept Poland]
      status: {waiting_for: [Germany, Russia], says: [Pact]}
    - {turn: Spring 1939, from: Germany, status: {waiting_for: [Russia]}}

- name: Austria brings no question of the Pact
  source: "Aggression effects: Nazi-Soviet Pact"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936}}}
  table: strict
  turns:
    - {turn: Spring 1939, from: Axis, moves: [Germany demands Austria], status: {waiting_for: [Allies, Russia]}}
    - {turn: Spring 1939, from: Allies, moves: [Allies accept Austria], status: {waiting_for: [Russia]}}

- name: The Baltic States have closed the question of the Pact
  source: "Aggression effects: Baltic States"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936, Baltic States: Spring 1938}}}
  table: strict
  turns:
    - {turn: Spring 1939, from: Axis, moves: [Germany demands Danzig], status: {waiting_for: [Allies, Russia]}}
    - {turn: Spring 1939, from: Allies, moves: [Allies accept Danzig], status: {waiting_for: [Russia]}}

- name: A Pact already signed is not offered again
  source: "Aggression effects: Nazi-Soviet Pact"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936, Danzig: Spring 1938}, pact_signed: Spring 1938, flags: {Poland: {Russia: 0}}}}
  table: strict
  turns:
    - {turn: Spring 1939, from: Axis, moves: [Germany demands Poland], status: {waiting_for: [Allies, Russia]}}
    - {turn: Spring 1939, from: Allies, moves: [Allies accept Poland], status: {waiting_for: [Russia]}}

- name: Danzig in an earlier turn brings no question of the Pact
  source: "Aggression effects: Nazi-Soviet Pact"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936, Danzig: Spring 1938}}}
  table: strict
  rulings: {danzig_without_pact: deferred}
  turns:
    - {turn: Spring 1939, from: Axis, moves: [Germany demands Austria], status: {waiting_for: [Allies, Russia]}}
    - {turn: Spring 1939, from: Allies, moves: [Allies accept Austria], status: {waiting_for: [Russia]}}

- name: Italy is asked about a conquest once its attack succeeds
  source: "29.31"
  start: {turn: Spring 1939, facts: {taken: {Ethiopia: Spring 1937}}}
  table: strict
  turns:
    - {turn: Spring 1939, from: Axis, moves: [Italy demands Albania], status: {waiting_for: [Allies, Russia]}}
    - turn: Spring 1939
      from: Allies
      moves: [Allies accept Albania]
      status: {waiting_for: [Italy, Russia], says: [Albania]}
    - {turn: Spring 1939, from: Italy, moves: [Italy conquers Albania], status: {waiting_for: [Russia]}}

- name: Italy may put off a conquest, and is not asked twice in later turns
  source: "29.31"
  start: {turn: Spring 1939, facts: {taken: {Ethiopia: Spring 1937}}}
  table: strict
  turns:
    - {turn: Spring 1939, from: Axis, moves: [Italy demands Albania], status: {waiting_for: [Allies, Russia]}}
    - {turn: Spring 1939, from: Allies, moves: [Allies accept Albania], status: {waiting_for: [Italy, Russia]}}
    - {turn: Spring 1939, from: Italy, status: {waiting_for: [Russia]}}
    - {turn: Spring 1939, from: Russia, status: {waiting_for: [Axis, Allies, Russia]}}
    - {turn: Summer 1939, from: Axis}
    - {turn: Summer 1939, from: Allies, status: {waiting_for: [Russia]}}

- name: Ethiopia brings no question of a conquest
  source: "29.32"
  start: {turn: Spring 1939}
  table: strict
  turns:
    - {turn: Spring 1939, from: Axis, moves: [Italy demands Ethiopia], status: {waiting_for: [Allies, Russia]}}
    - {turn: Spring 1939, from: Allies, moves: [Allies accept Ethiopia], status: {waiting_for: [Russia]}}

- name: A power reports its own flags, mobilization, support and counters
  source: "Reading: who reports a fact"
  table: strict
  turns:
    - {turn: Spring 1935, from: Germany, facts: {flags: {Poland: {Russia: 1}}}, findings: [table]}
    - {turn: Spring 1935, from: Russia, facts: {flags: {Poland: {Russia: 1}}}}
    - {turn: Spring 1935, from: Umpire, facts: {flags: {Poland: {Russia: 1}}}}
    - {turn: Spring 1935, from: Germany, facts: {flags: {Spain: {Italy: 1}}}, findings: [table]}
    - {turn: Spring 1935, from: Allies, facts: {flags: {Spain: {Italy: 1}}}, findings: [table]}
    - {turn: Spring 1935, from: Italy, facts: {flags: {Spain: {Italy: 1}}}}
    - {turn: Spring 1935, from: Axis, facts: {flags: {Spain: {Italy: 1}}}}
    - {turn: Spring 1935, from: France, facts: {fully_mobilized: {Britain: yes}}, findings: [table]}
    - {turn: Spring 1935, from: Britain, facts: {fully_mobilized: {Britain: yes}}}
    - {turn: Spring 1935, from: Allies, facts: {fully_mobilized: {Britain: yes}}}
    - {turn: Spring 1935, from: Axis, facts: {support: {France: 3}}, findings: [table]}
    - {turn: Spring 1935, from: France, facts: {support: {France: 3}}}
    - {turn: Spring 1935, from: Russia, facts: {extra_diplomatic_counters: {Germany: 1}}, findings: [table]}
    - {turn: Spring 1935, from: Germany, facts: {extra_diplomatic_counters: {Germany: 1}}}

- name: A threshold is the declarer's to report, and a reaction the reacting power's
  source: "Reading: who reports a fact"
  table: strict
  turns:
    - {turn: Spring 1935, from: Germany, facts: {war_threshold_met: {Britain: {Germany: yes}}}, findings: [table]}
    - {turn: Spring 1935, from: France, facts: {war_threshold_met: {Britain: {Germany: yes}}}, findings: [table]}
    - {turn: Spring 1935, from: Britain, facts: {war_threshold_met: {Britain: {Germany: yes}}}}
    - {turn: Spring 1935, from: Allies, facts: {war_threshold_met: {Germany: {Allies: no}}}, findings: [table]}
    - {turn: Spring 1935, from: Germany, facts: {war_threshold_met: {Germany: {Allies: no}}}}
    - {turn: Spring 1935, from: Britain, facts: {allied_reaction: {Albania: {France: yes}}}, findings: [table]}
    - {turn: Spring 1935, from: Italy, facts: {allied_reaction: {Albania: {France: yes}}}, findings: [table]}
    - {turn: Spring 1935, from: France, facts: {allied_reaction: {Albania: {France: yes}}}}

- name: Russia reports its cohesion and Germany the concession level
  source: "Reading: who reports a fact"
  table: strict
  turns:
    - {turn: Spring 1935, from: Germany, facts: {russian_cohesion: full}, findings: [table]}
    - {turn: Spring 1935, from: Russia, facts: {russian_cohesion: full}}
    - {turn: Spring 1935, from: Russia, facts: {pact_concession: 3}, findings: [table]}
    - {turn: Spring 1935, from: Italy, facts: {pact_concession: 3}, findings: [table]}
    - {turn: Spring 1935, from: Germany, facts: {pact_concession: 3}}

- name: Events, climate and civil war are for the Umpire, or for two rivals who agree
  source: "Reading: who reports a fact"
  table: strict
  turns:
    - {turn: Spring 1935, from: Axis, facts: {eai_events: 1}, claims: {eai: 0}}
    - {turn: Spring 1935, from: Allies, facts: {eai_events: 1}, claims: {eai: 1}}
    - {turn: Spring 1935, from: Russia, facts: {civil_war: yes}, claims: {eai: 1}}
    - {turn: Spring 1935, from: Umpire, facts: {civil_war: yes, economic_climate: -3}, claims: {eai: 3}}

- name: At an open table anyone reports anything
  source: "Reading: who reports a fact"
  turns:
    - {turn: Spring 1935, from: Germany, facts: {flags: {Poland: {Russia: 1}}, civil_war: yes}, claims: {eai: 1}}

- name: the table is reminded of the reports that figures wait for
  source: "Aggression effects: Albania, Nazi-Soviet Pact"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Spring 1937}}}
  turns:
    - turn: Spring 1938
      facts: {allied_reaction: {Albania: {Britain: no}}}
      moves: [Italy demands Albania, Allies accept Albania]
      status: {says: France has not said whether it reacted to the attack on Albania, omits: [Britain has, concession]}
    - turn: Summer 1938
      moves: [Germany demands Danzig, Germany signs the Pact]
      status: {says: [concession level, France has not said]}
    - {turn: Fall 1938, status: {omits: has not said}}

- name: a concession level that has been given is not asked for
  source: "Aggression effects: Nazi-Soviet Pact"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}, pact_concession: 3}}
  turns:
    - {turn: Spring 1938, moves: [Germany demands Danzig, Germany signs the Pact], status: {omits: concession}}
