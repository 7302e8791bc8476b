# The exchange that follows a demand, and the short form.

- name: An accepted demand succeeds and cannot be reopened
  source: "26.11B, 26.11G"
  turns:
    - turn: Spring 1936
      moves:
        - Germany demands Rhineland
        - Allies accept Rhineland
        - {move: Allies accept Rhineland, expect: illegal}
        - {move: Allies threaten war over Rhineland, expect: illegal}
      claims: {taken: {Rhineland: Spring 1936}}

- name: No step of a crisis comes without a demand
  source: "26.11"
  turns:
    - turn: Spring 1936
      moves:
        - {move: Allies accept Rhineland, expect: illegal}
        - {move: Allies threaten war over Rhineland, expect: illegal}
        - {move: Germany presses on over Rhineland, expect: illegal}
        - {move: Germany backs down over Rhineland, expect: illegal}
        - {move: Allies back down over Rhineland, expect: illegal}
        - {move: Germany defies the ultimatum over Rhineland, expect: illegal}

- name: The answer must name the target demanded
  source: "26.11B"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1938
      moves:
        - Germany demands Austria
        - {move: Allies accept Sudetenland, expect: illegal}
        - {move: Allies threaten war over Danzig, expect: illegal}
        - Allies accept Austria

- name: Only an answer follows a demand
  source: "26.11B"
  turns:
    - turn: Spring 1936
      facts: {war_threshold_met: {Britain: {Germany: yes}}}
      moves:
        - Germany demands Rhineland
        - {move: Germany presses on over Rhineland, expect: illegal}
        - {move: Germany backs down over Rhineland, expect: illegal}
        - {move: Allies back down over Rhineland, expect: illegal}
        - {move: Allies issue an ultimatum over Rhineland, expect: illegal}
        - {move: Germany defies the ultimatum over Rhineland, expect: illegal}

- name: Only the aggressor's choice follows a threat
  source: "26.11D"
  turns:
    - turn: Spring 1936
      facts: {war_threshold_met: {Britain: {Germany: yes}}}
      moves:
        - Germany demands Rhineland
        - Allies threaten war over Rhineland
        - {move: Allies accept Rhineland, expect: illegal}
        - {move: Allies back down over Rhineland, expect: illegal}
        - {move: Allies issue an ultimatum over Rhineland, expect: illegal}
        - {move: Germany defies the ultimatum over Rhineland, expect: illegal}
        - {move: Italy presses on over Rhineland, expect: illegal}
        - {move: Italy backs down over Rhineland, expect: illegal}
        - Germany backs down over Rhineland

- name: Only the Allies' choice follows pressing on
  source: "26.11E, 26.11G"
  turns:
    - turn: Spring 1936
      moves:
        - Germany demands Rhineland
        - Allies threaten war over Rhineland
        - Germany presses on over Rhineland
        - {move: Germany backs down over Rhineland, expect: illegal}
        - {move: Germany defies the ultimatum over Rhineland, expect: illegal}
        - {move: Allies accept Rhineland, expect: illegal}
        - Allies back down over Rhineland
      claims: {taken: {Rhineland: Spring 1936}}

- name: Only the aggressor's choice follows an ultimatum
  source: "26.11F"
  turns:
    - turn: Spring 1936
      facts: {war_threshold_met: {Britain: {Germany: yes}}}
      moves:
        - Germany demands Rhineland
        - Allies threaten war over Rhineland
        - Germany presses on over Rhineland
        - Allies issue an ultimatum over Rhineland
        - {move: Allies back down over Rhineland, expect: illegal}
        - {move: Germany presses on over Rhineland, expect: illegal}
        - {move: Italy defies the ultimatum over Rhineland, expect: illegal}
        - Germany backs down over Rhineland
      claims: {taken: {Rhineland: none}, starting_usat: none}

- name: Backing down leaves no effects
  source: "26.11D"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1938
      moves: [Germany demands Austria, Allies threaten war over Austria, Germany backs down over Austria]
    - turn: Summer 1938
      moves: [{move: Allies research Anglo-French cooperation, expect: illegal}]
      claims:
        attacked: {Austria: none}
        taken: {Austria: none}
        aggression_support: {Britain: 0, France: 0}
        extra_events: {Germany: 0}
        activity_counters: {Germany: 1, Britain: 0}
        eai: 0

- name: Backing down spends the turn's demand but not the target
  source: "26.11A"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1938
      moves:
        - Germany demands Austria
        - Allies threaten war over Austria
        - Germany backs down over Austria
        - {move: Germany demands Austria, expect: illegal}
        - {move: Germany demands Danzig, expect: illegal}
    - turn: Summer 1938
      moves: [Germany demands Austria]

- name: No threat over Ethiopia after an earlier Rhineland
  source: "Aggression effects: Rhineland"
  turns:
    - turn: Spring 1936
      moves: [Germany demands Rhineland]
    - turn: Summer 1936
      moves:
        - Italy demands Ethiopia
        - {move: Allies threaten war over Ethiopia, expect: illegal}
        - Allies accept Ethiopia

- name: The Rhineland in the same turn does not shield Ethiopia
  source: "Aggression effects: Rhineland"
  turns:
    - turn: Spring 1936
      moves:
        - Germany demands Rhineland
        - Allies accept Rhineland
        - Italy demands Ethiopia
        - Allies threaten war over Ethiopia
        - Italy backs down over Ethiopia

- name: The Rhineland does not shield Albania
  source: "Aggression effects: Rhineland"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1938
      moves:
        - Italy demands Albania
        - Allies threaten war over Albania
        - Italy presses on over Albania
        - Allies back down over Albania
      claims: {attacked: {Albania: Spring 1938}, taken: {Albania: none}}

- name: An ultimatum fails when neither Ally meets the threshold
  source: "26.11E, 32.11"
  turns:
    - turn: Spring 1936
      facts: {war_threshold_met: {Britain: {Germany: no, Italy: yes}, France: {Germany: no}, Russia: {Germany: yes}}}
      moves:
        - Germany demands Rhineland
        - Allies threaten war over Rhineland
        - Germany presses on over Rhineland
        - {move: Allies issue an ultimatum over Rhineland, expect: illegal}
        - Allies back down over Rhineland

- name: France's threshold alone carries an ultimatum
  source: "26.11E, 32.11"
  turns:
    - turn: Spring 1936
      facts: {war_threshold_met: {France: {Germany: yes}}}
      moves:
        - Germany demands Rhineland
        - Allies threaten war over Rhineland
        - Germany presses on over Rhineland
        - Allies issue an ultimatum over Rhineland
        - Germany backs down over Rhineland

- name: An ultimatum turns on both thresholds when neither is stated
  source: "32.11"
  turns:
    - turn: Spring 1936
      moves:
        - Germany demands Rhineland
        - Allies threaten war over Rhineland
        - Germany presses on over Rhineland
        - {move: Allies issue an ultimatum over Rhineland, expect: depends,
           on: [war_threshold_met.Britain.Germany, war_threshold_met.France.Germany]}
        - Germany backs down over Rhineland

- name: An ultimatum to Italy turns on France once Britain falls short
  source: "32.11"
  turns:
    - turn: Fall 1935
      facts: {war_threshold_met: {Britain: {Italy: no, Germany: yes}}}
      moves:
        - Italy demands Ethiopia
        - Allies threaten war over Ethiopia
        - Italy presses on over Ethiopia
        - {move: Allies issue an ultimatum over Ethiopia, expect: depends, on: [war_threshold_met.France.Italy]}
        - Italy backs down over Ethiopia

- name: A defied ultimatum brings war without the target
  source: "26.11F, 23.21A"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1938
      facts: {war_threshold_met: {Britain: {Germany: yes}}}
      moves:
        - Germany demands Austria
        - Allies threaten war over Austria
        - Germany presses on over Austria
        - Allies issue an ultimatum over Austria
        - Germany defies the ultimatum over Austria
      claims:
        taken: {Austria: none}
        attacked: {Austria: none}
        war: {Germany: {Allies: Spring 1938}}
        war_origin: crisis
        victory_points: {Germany: 1}
        activity_counters: {Germany: 1}
        trade_pacts: {Austria: none}
        eai: 0

- name: Two crises run side by side
  source: "26.11"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1938
      moves:
        - Germany demands Austria
        - Italy demands Albania
        - Allies threaten war over Albania
        - Allies threaten war over Austria
        - Germany presses on over Austria
        - Italy backs down over Albania
        - Allies back down over Austria
      claims: {taken: {Austria: Spring 1938}, attacked: {Albania: none}}

- name: An unanswered demand is accepted when the turn closes
  source: "26.11G"
  turns:
    - turn: Spring 1936
      moves: [Germany demands Rhineland]
    - turn: Summer 1936
      moves:
        - {move: Allies threaten war over Rhineland, expect: illegal}
        - {move: Allies accept Rhineland, expect: illegal}
      claims: {taken: {Rhineland: Spring 1936}}

- name: A claim does not close a demand to the Allies
  source: "26.11B"
  turns:
    - turn: Spring 1936
      moves: [Germany demands Rhineland]
      claims: {taken: {Rhineland: Spring 1936}}
    - turn: Spring 1936
      moves: [Allies threaten war over Rhineland, Germany backs down over Rhineland]
      claims: {taken: {Rhineland: none}}

- name: A conquest settles its own demand and no other
  source: "26.11G, 29.31"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1938
      moves:
        - Germany demands Austria
        - Italy demands Albania
        - Italy conquers Albania
        - {move: Allies threaten war over Albania, expect: illegal}
        - Allies threaten war over Austria
        - Germany backs down over Austria
      claims: {taken: {Albania: Spring 1938, Austria: none}}

- name: The Pact settles the demand for Danzig
  source: "26.11G; Aggression effects: Nazi-Soviet Pact"
  start: {turn: Summer 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Summer 1939
      moves:
        - Germany demands Danzig
        - Germany signs the Pact
        - {move: Allies threaten war over Danzig, expect: illegal}
      claims: {taken: {Danzig: Summer 1939}, pact_signed: Summer 1939}

- name: A declaration settles both open demands
  source: "26.11G, 26.12"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1938
      facts: {war_threshold_met: {Russia: {Germany: yes}}}
      moves:
        - Germany demands Austria
        - Italy demands Albania
        - Russia declares war on Germany
        - {move: Allies threaten war over Austria, expect: illegal}
        - {move: Allies threaten war over Albania, expect: illegal}
      claims: {taken: {Austria: Spring 1938}, attacked: {Albania: Spring 1938}}

- name: An illegal move settles no demand
  source: "26.11B"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1938
      moves:
        - Germany demands Austria
        - {move: Germany signs the Pact, expect: illegal}
        - {move: Italy declares war on Britain, expect: illegal}
        - Allies threaten war over Austria
        - Germany backs down over Austria

- name: Other moves leave a demand open
  source: "26.11B"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1938
      moves:
        - Germany demands Austria
        - Germany researches West Wall
        - Allies threaten war over Austria
        - Germany backs down over Austria

- name: A contested crisis holds up the conquest
  source: "26.11G, 29.31"
  start: {turn: Spring 1938, facts: {taken: {Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1938
      moves:
        - Italy demands Albania
        - Allies threaten war over Albania
        - {move: Italy conquers Albania, expect: illegal}
        - Italy presses on over Albania
        - {move: Italy conquers Albania, expect: illegal}
        - Allies back down over Albania
        - Italy conquers Albania

- name: A contested crisis holds up the Pact
  source: "26.11G; Aggression effects: Nazi-Soviet Pact"
  start: {turn: Summer 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Summer 1939
      moves:
        - Germany demands Danzig
        - Allies threaten war over Danzig
        - Germany presses on over Danzig
        - {move: Germany signs the Pact, expect: illegal}
        - Allies back down over Danzig
        - Germany signs the Pact

- name: A contested crisis holds up a declaration
  source: "26.12"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1938
      facts: {war_threshold_met: {Russia: {Germany: yes}}}
      moves:
        - Italy demands Albania
        - Allies threaten war over Albania
        - {move: Russia declares war on Germany, expect: illegal}
        - Italy backs down over Albania
        - Russia declares war on Germany

- name: A contested crisis is pending until it is played out
  source: "26.11"
  turns:
    - turn: Spring 1936
      moves: [Germany demands Rhineland, Allies threaten war over Rhineland]
      pending: yes
    - turn: Spring 1936
      moves: [Germany presses on over Rhineland]
      pending: yes
    - turn: Spring 1936
      facts: {war_threshold_met: {Britain: {Germany: yes}}}
      moves: [Allies issue an ultimatum over Rhineland]
      pending: yes
    - turn: Spring 1936
      moves: [Germany backs down over Rhineland]
      pending: no

- name: A turn cannot close on an unanswered threat
  source: "26.11D"
  turns:
    - turn: Spring 1936
      moves: [Germany demands Rhineland, Allies threaten war over Rhineland]
    - turn: Summer 1936
      findings: yes

- name: Italy's own submission cannot accept for the Allies
  source: "26.11B, 29.31"
  start: {turn: Spring 1938, facts: {taken: {Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1938
      from: Italy
      moves:
        - Italy demands Albania
        - {move: Italy conquers Albania, expect: illegal}
    - turn: Spring 1938
      from: Allies
      moves: [Allies accept Albania]
    - turn: Spring 1938
      from: Italy
      moves: [Italy conquers Albania]

- name: Germany's own submission cannot reach the Pact unanswered
  source: "26.11B; Aggression effects: Nazi-Soviet Pact"
  start: {turn: Summer 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Summer 1939
      from: Germany
      moves:
        - Germany demands Danzig
        - {move: Germany signs the Pact, expect: illegal}
    - turn: Summer 1939
      from: Allies
      moves: [Allies accept Danzig]
    - turn: Summer 1939
      from: Germany
      moves: [Germany signs the Pact]

- name: An Axis submission cannot settle a demand by declaring war
  source: "26.11B, 26.12"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1938
      from: Axis
      facts: {war_threshold_met: {Germany: {Russia: yes}}}
      moves:
        - Italy demands Albania
        - {move: Germany declares war on Russia, expect: illegal}

- name: Britain's declaration accepts an open German demand
  source: "26.11G, 26.12B"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1938
      from: Germany
      moves: [Germany demands Austria]
    - turn: Spring 1938
      from: Britain
      facts: {war_threshold_met: {Britain: {Italy: yes}}, fully_mobilized: {Britain: yes}}
      moves: [Britain declares war on Italy]
      claims: {taken: {Austria: Spring 1938}}

- name: A sender makes only its own moves
  source: "26.11"
  turns:
    - turn: Spring 1936
      from: Germany
      moves:
        - Germany demands Rhineland
        - {move: Allies accept Rhineland, expect: illegal}
        - {move: Italy demands Ethiopia, expect: illegal}
    - turn: Spring 1936
      from: [Germany, Italy]
      moves: [Italy demands Ethiopia]

- name: A submission from both sides may use the short form
  source: "26.11B, 29.31"
  start: {turn: Spring 1938, facts: {taken: {Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1938
      from: [Italy, France]
      moves: [Italy demands Albania, Italy conquers Albania]
