# The one anti-Comintern counter, the record of research, and overrides once war has come.
# The expected values are model-derived from the sources, apart from the encoded rules.

- name: The anti-Comintern counter goes to one country a turn
  source: "Reading of 24.3"
  turns:
    - turn: Spring 1935
      moves:
        - Axis places the anti-Comintern counter in Poland
        - {move: Axis places the anti-Comintern counter in Hungary, expect: illegal}
        - {move: Axis places the anti-Comintern counter in Spain, expect: illegal}
        - {move: Axis places the anti-Comintern counter in Poland, expect: illegal}
      claims: {anti_comintern_in: Poland}

- name: Germany and Italy have the one counter between them
  source: "Reading of 24.3"
  turns:
    - {turn: Spring 1935, from: Germany, moves: [Axis places the anti-Comintern counter in Poland]}
    - {turn: Spring 1935, from: Italy, moves: [{move: Axis places the anti-Comintern counter in Spain, expect: illegal}]}

- name: The anti-Comintern counter is free again each turn
  source: "Reading of 24.3"
  turns:
    - {turn: Spring 1935, moves: [Axis places the anti-Comintern counter in Poland]}
    - {turn: Summer 1935, claims: {anti_comintern_in: none}}
    - {turn: Summer 1935, moves: [Axis places the anti-Comintern counter in Spain], claims: {anti_comintern_in: Spain}}
    - {turn: Fall 1935, moves: [Axis places the anti-Comintern counter in Spain]}

- name: Neither a refused placement nor another counter uses up the anti-Comintern counter
  source: "Reading of 24.3; Aggression effects: General aggression effects"
  start: {turn: Summer 1938, facts: {taken: {Rhineland: Spring 1936, Austria: Spring 1938}}}
  turns:
    - turn: Summer 1938
      moves:
        - {move: Axis places the anti-Comintern counter in Austria, expect: illegal}
        - Germany places a diplomatic counter in Spain
        - Axis places the anti-Comintern counter in Hungary
        - Italy places a diplomatic counter in Hungary
      claims: {anti_comintern_in: Hungary}

- name: Research is dated by its first turn, project by project
  source: "Aggression effects: Rhineland; Aggression effects: Subsequent aggressions"
  start: {turn: Summer 1938, facts: {taken: {Rhineland: Spring 1936, Austria: Spring 1938}}}
  turns:
    - {turn: Summer 1938, claims: {researched: {West Wall: none, Anglo-French cooperation: none}}}
    - turn: Summer 1938
      moves: [Germany researches West Wall]
      claims: {researched: {West Wall: Summer 1938, Anglo-French cooperation: none}}
    - turn: Fall 1938
      moves: [Germany researches West Wall, Allies research Anglo-French cooperation]
      claims: {researched: {West Wall: Summer 1938, Anglo-French cooperation: Fall 1938}}

- name: Research that is refused leaves no date
  source: "Aggression effects: Rhineland"
  turns:
    - turn: Spring 1935
      moves: [{move: Germany researches West Wall, expect: illegal}]
      claims: {researched: {West Wall: none}}

- name: A start keeps the date of earlier research
  source: "Aggression effects: Rhineland"
  start: {turn: Spring 1937, facts: {taken: {Rhineland: Spring 1936}, researched: {West Wall: Summer 1936}}}
  turns:
    - {turn: Spring 1937, moves: [Germany researches West Wall], claims: {researched: {West Wall: Summer 1936}}}

- name: A demand after the war is illegal unless the umpire allows it
  source: "26.13"
  turns:
    - turn: Spring 1935
      facts: {war_threshold_met: {Russia: {Germany: yes}}}
      moves: [Russia declares war on Germany]
    - turn: Summer 1935
      moves:
        - {move: Germany demands Rhineland, expect: illegal, rules: [game_over]}
        - {move: Italy demands Ethiopia, allowed: agreed by all}
        - {move: Allies accept Ethiopia, allowed: agreed by all}
      claims: {attacked: {Ethiopia: Summer 1935, Rhineland: none}, war: {Russia: {Germany: Spring 1935}}}
    - turn: Fall 1935
      moves: [{move: Germany demands Rhineland, expect: illegal, rules: [game_over]}]
      claims: {attacked: {Ethiopia: Summer 1935}}

- name: A demand allowed after the war leaves a game that can still be judged
  source: "26.13"
  turns:
    - turn: Spring 1935
      facts: {war_threshold_met: {Russia: {Germany: yes}}}
      moves: [Russia declares war on Germany]
    - turn: Summer 1935
      moves: [{move: Italy demands Ethiopia, allowed: agreed by all}]
    - {turn: Fall 1935, claims: {war: {Russia: {Germany: Spring 1935}}}, status: {waiting_for: []}}

- name: A Russian flag outlasts the fall of another country
  source: "Aggression effects: General effects (10.41B, 24.11D); Nazi-Soviet Pact"
  start:
    turn: Spring 1939
    facts:
      taken: {Rhineland: Spring 1936, Danzig: Winter 1938}
      pact_signed: Winter 1938
      flags: {Austria: {Russia: 0}, Baltic States: {Russia: 1}}
  turns:
    - {turn: Spring 1939, moves: [Germany demands Austria]}
    - turn: Summer 1939
      moves: [{move: Germany demands Baltic States, expect: illegal, rules: [russian_flag]}]
      claims: {flags_removed: {Austria: yes, Baltic States: no}}

- name: A declaration that the umpire lets a power repeat may still be met by concessions
  source: "32.12"
  turns:
    - turn: Spring 1935
      facts: {war_threshold_met: {Russia: {Germany: yes}}, fully_mobilized: {Russia: no}}
      moves:
        - Russia declares war on Germany
        - {move: Russia declares war on Germany, allowed: sent twice}
        - Germany makes concessions to Russia
      claims: {war: {Russia: {Germany: none}}}

- name: No start has the Pact in a turn still to come
  source: "26.11; Aggression effects: Nazi-Soviet Pact"
  start: {turn: Spring 1937, facts: {taken: {Rhineland: Spring 1936}, pact_signed: Summer 1937}}
  refused: [nothing_ahead, pact_had_its_moment]

- name: No start has a war in the turn that is just beginning
  source: "26.11"
  start: {turn: Spring 1937, facts: {war: {Russia: {Germany: Spring 1937}}}}
  refused: [nothing_ahead]

- name: No start has a satellite from a turn still to come
  source: "26.11; Aggression effects: No Nazi-Soviet Pact"
  start: {turn: Spring 1937, facts: {satellite_since: Summer 1937}}
  refused: [nothing_ahead, satellite_had_its_cause]

- name: No start has an ultimatum defied in a turn still to come
  source: "26.11; 26.11F"
  start: {turn: Spring 1937, facts: {war_over: {Rhineland: Summer 1937}}}
  refused: [nothing_ahead, war_had_its_cause]

- name: No start has a war over Austria without the Rhineland
  source: "Aggression effects: Austria"
  start: {turn: Summer 1938, facts: {war_over: {Austria: Spring 1938}, war: {Germany: {Allies: Spring 1938}}}}
  refused: [war_had_its_cause]

- name: No start has a demand open on Austria without the Rhineland
  source: "Aggression effects: Austria"
  start: {turn: Summer 1938, facts: {crisis_stage: {Austria: demanded}}}
  refused: [prerequisite_first]
