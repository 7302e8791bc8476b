# Counters, research and Russian factories.

- name: West Wall research opens in the turn after the Rhineland
  source: "Aggression effects: Rhineland"
  turns:
    - turn: Spring 1936
      moves:
        - {move: Germany researches West Wall, expect: illegal, rules: [west_wall], says: -> West Wall}
        - Germany demands Rhineland
        - Allies accept Rhineland
        - {move: Germany researches West Wall, expect: illegal}
    - turn: Summer 1936
      moves: [Germany researches West Wall]

- name: Each project has its own researcher
  source: "Aggression effects: Rhineland, Subsequent aggressions"
  start: {turn: Summer 1938, facts: {taken: {Rhineland: Spring 1936, Austria: Spring 1938}}}
  turns:
    - turn: Summer 1938
      moves:
        - {move: Italy researches West Wall, expect: illegal}
        - {move: Allies research West Wall, expect: illegal}
        - {move: Germany researches Anglo-French cooperation, expect: illegal}
        - {move: Britain researches West Wall, expect: illegal, rules: [whose_project]}
        - France researches Anglo-French cooperation

- name: Cooperation opens in the turn after a second German aggression
  source: "Aggression effects: Subsequent aggressions"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1938
      moves:
        - {move: Allies research Anglo-French cooperation, expect: illegal, says: -> Anglo-French cooperation}
        - Germany demands Sudetenland
        - Allies accept Sudetenland
        - {move: Allies research Anglo-French cooperation, expect: illegal}
    - turn: Summer 1938
      moves: [Allies research Anglo-French cooperation]

- name: An attack on Albania opens cooperation before any conquest
  source: "Aggression effects: Subsequent aggressions"
  start: {turn: Spring 1938, facts: {taken: {Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1938
      moves: [Italy demands Albania]
    - turn: Summer 1938
      moves: [Allies research Anglo-French cooperation]

- name: Without the Baltic States Russia mobilizes only at full cohesion
  source: "Aggression effects: The Baltic States"
  turns:
    - turn: Spring 1938
      facts: {russian_cohesion: insufficient}
      moves: [{move: Russia mobilizes a civilian factory, expect: illegal}]
    - turn: Summer 1938
      facts: {russian_cohesion: sufficient}
      moves: [{move: Russia mobilizes a civilian factory, expect: illegal}]
    - turn: Fall 1938
      facts: {russian_cohesion: full}
      moves: [Russia mobilizes a civilian factory]

- name: Sufficient cohesion serves from the turn after the Baltic States
  source: "Aggression effects: The Baltic States"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1938
      facts: {russian_cohesion: sufficient}
      moves:
        - Germany demands Baltic States
        - Allies accept Baltic States
        - {move: Russia mobilizes a civilian factory, expect: illegal}
    - turn: Summer 1938
      moves: [Russia mobilizes a civilian factory]
    - turn: Fall 1938
      facts: {russian_cohesion: insufficient}
      moves: [{move: Russia mobilizes a civilian factory, expect: illegal}]

- name: Mobilization turns on an unstated cohesion
  source: "Aggression effects: The Baltic States"
  turns:
    - turn: Spring 1938
      moves: [{move: Russia mobilizes a civilian factory, expect: depends, on: [russian_cohesion]}]

- name: The Pact stops mobilization at any cohesion
  source: "Aggression effects: Nazi-Soviet Pact"
  start:
    turn: Winter 1939
    facts: {taken: {Rhineland: Spring 1936, Danzig: Summer 1939, Baltic States: Fall 1939}, pact_signed: Summer 1939}
  turns:
    - turn: Winter 1939
      moves: [{move: Russia mobilizes a civilian factory, expect: illegal, rules: [mobilization_under_pact]}]
    - turn: Spring 1940
      facts: {russian_cohesion: full}
      moves: [{move: Russia mobilizes a civilian factory, expect: illegal}]

- name: A taken country admits no counters
  source: "Aggression effects: General aggression effects"
  start: {turn: Summer 1938, facts: {taken: {Rhineland: Spring 1936, Austria: Spring 1938}}}
  turns:
    - turn: Summer 1938
      moves:
        - {move: Britain places a diplomatic counter in Austria, expect: illegal}
        - {move: Germany places a diplomatic counter in Austria, expect: illegal}
        - {move: Italy places a military counter in Austria, expect: illegal}
        - {move: Axis places the anti-Comintern counter in Austria, expect: illegal}
        - Britain places a diplomatic counter in Hungary
        - Italy places a military counter in Hungary
        - Axis places the anti-Comintern counter in Hungary

- name: Czechoslovakia admits counters after losing the Sudetenland
  source: "Aggression effects: Sudetenland"
  start: {turn: Summer 1938, facts: {taken: {Rhineland: Spring 1936, Sudetenland: Spring 1938}}}
  turns:
    - turn: Summer 1938
      moves:
        - France places a diplomatic counter in Czechoslovakia
        - Britain places a military counter in Czechoslovakia
        - Axis places the anti-Comintern counter in Czechoslovakia

- name: Albania admits counters until it is conquered
  source: "Aggression effects: General aggression effects"
  start: {turn: Summer 1938, facts: {taken: {Ethiopia: Summer 1936}, attacked: {Albania: Spring 1938}}}
  turns:
    - turn: Summer 1938
      moves: [Britain places a diplomatic counter in Albania, Italy conquers Albania]
    - turn: Fall 1938
      moves: [{move: Britain places a diplomatic counter in Albania, expect: illegal}]

- name: A satellite Poland admits no counters
  source: "Aggression effects: No Nazi-Soviet Pact"
  start: {turn: Summer 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Summer 1939
      moves: [Germany demands Danzig]
    - turn: Fall 1939
      moves:
        - {move: Britain places a diplomatic counter in Poland, expect: illegal}
        - {move: Britain places a military counter in Poland, expect: illegal}
        - {move: Germany places a military counter in Poland, expect: illegal}
        - {move: Axis places the anti-Comintern counter in Poland, expect: illegal}

- name: The Pact retires the anti-Comintern counter and leaves the others
  source: "Aggression effects: Nazi-Soviet Pact; 29.22"
  start: {turn: Fall 1939, facts: {taken: {Rhineland: Spring 1936, Danzig: Summer 1939}, pact_signed: Summer 1939}}
  turns:
    - turn: Fall 1939
      moves:
        - {move: Axis places the anti-Comintern counter in Spain, expect: illegal}
        - Britain places a diplomatic counter in Poland
        - Britain places a military counter in Poland
        - Germany places a diplomatic counter in Baltic States

- name: An alliance has one diplomatic counter in a country each turn
  source: "Rule 24"
  turns:
    - turn: Spring 1936
      moves:
        - Britain places a diplomatic counter in Poland
        - {move: Britain places a diplomatic counter in Poland, expect: illegal}
        - {move: France places a diplomatic counter in Poland, expect: illegal}
        - Germany places a diplomatic counter in Poland
        - {move: Italy places a diplomatic counter in Poland, expect: illegal}
        - Russia places a diplomatic counter in Poland
        - {move: Russia places a diplomatic counter in Poland, expect: illegal}
    - turn: Summer 1936
      moves: [France places a diplomatic counter in Poland]

- name: Without extras a power has two diplomatic counters a turn
  source: "24.54E"
  turns:
    - turn: Spring 1936
      facts: {extra_diplomatic_counters: {Britain: 0}}
      moves:
        - Britain places a diplomatic counter in Spain
        - Britain places a diplomatic counter in Turkey
        - {move: Britain places a diplomatic counter in Finland, expect: illegal}
        - France places a diplomatic counter in Finland
    - turn: Summer 1936
      moves: [Britain places a diplomatic counter in Finland]

- name: One extra allows a third diplomatic counter and no fourth
  source: "24.54E"
  turns:
    - turn: Spring 1936
      facts: {extra_diplomatic_counters: {Germany: 1}}
      moves:
        - Germany places a diplomatic counter in Bulgaria
        - Germany places a diplomatic counter in Rumania
        - Germany places a diplomatic counter in Hungary
        - {move: Germany places a diplomatic counter in Greece, expect: illegal}

- name: A third diplomatic counter turns on this turn's extras
  source: "24.54E"
  turns:
    - turn: Spring 1936
      facts: {extra_diplomatic_counters: {Italy: 1}}
    - turn: Summer 1936
      moves:
        - Italy places a diplomatic counter in Spain
        - Italy places a diplomatic counter in Greece
        - {move: Italy places a diplomatic counter in Yugoslavia, expect: depends,
           on: [extra_diplomatic_counters.Italy]}

- name: Only German military counters in Belgium wait for the Rhineland
  source: "Aggression effects: Rhineland"
  turns:
    - turn: Spring 1936
      facts: {support: {Germany: 3, France: 1}}
      moves:
        - {move: Germany places a military counter in Belgium/Luxembourg, expect: illegal,
           says: -> German counter in Belgium/Luxembourg}
        - Germany places a diplomatic counter in Belgium/Luxembourg
        - France places a military counter in Belgium/Luxembourg
        - Germany demands Rhineland
        - Allies accept Rhineland
        - {move: Germany places a military counter in Belgium/Luxembourg, expect: illegal}
    - turn: Summer 1936
      facts: {support: {Germany: 1}}
      moves: [Germany places a military counter in Belgium/Luxembourg]

- name: Support caps German, French and Russian military counters
  source: "10.22"
  turns:
    - turn: Spring 1936
      facts: {support: {Germany: 2, France: 1, Russia: 0}}
      moves:
        - Germany places a military counter in Austria
        - Germany places a military counter in Poland
        - {move: Germany places a military counter in Hungary, expect: illegal, says: at least 3}
        - France places a military counter in Spain
        - {move: France places a military counter in Poland, expect: illegal}
        - {move: Russia places a military counter in Finland, expect: illegal}
    - turn: Summer 1936
      facts: {support: {Germany: 1, France: -1, Russia: 1}}
      moves:
        - Germany places a military counter in Hungary
        - {move: France places a military counter in Poland, expect: illegal}
        - Russia places a military counter in Finland

- name: Support does not cap British or Italian military counters
  source: "10.22"
  turns:
    - turn: Spring 1936
      facts: {support: {Britain: 0, Italy: -2}}
      moves: [Britain places a military counter in Greece, Italy places a military counter in Albania]

- name: A military counter turns on this turn's support
  source: "10.22"
  turns:
    - turn: Spring 1936
      facts: {support: {Germany: 5}}
    - turn: Summer 1936
      moves:
        - {move: Germany places a military counter in Austria, expect: depends, on: [support.Germany]}
        - {move: France places a military counter in Poland, expect: depends, on: [support.France]}
        - {move: Russia places a military counter in Finland, expect: depends, on: [support.Russia]}

- name: No Italian conquest opens Belgium/Luxembourg to German counters
  source: "Aggression effects: Rhineland"
  start:
    turn: Spring 1939
    facts: {taken: {Ethiopia: Summer 1936, Albania: Spring 1937, Greece: Spring 1938, Yugoslavia: Fall 1938}}
  turns:
    - turn: Spring 1939
      facts: {support: {Germany: 2}}
      moves:
        - {move: Germany places a military counter in Belgium/Luxembourg, expect: illegal, rules: [counter_in_belgium]}

- name: no flag is reported in a country whose flags were removed
  source: "Aggression effects: General effects"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Austria: Spring 1937, Poland: Fall 1937}}}
  turns:
    - {turn: Spring 1938, facts: {flags: {Austria: {Russia: 0}, Hungary: {Russia: 1}, Poland: {France: 1}}}}
    - {turn: Spring 1938, facts: {flags: {Austria: {Italy: 1}}}, findings: [no_flags_left]}
