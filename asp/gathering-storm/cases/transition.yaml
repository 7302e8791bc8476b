# The tension with which A World at War starts. Each comment sums: base, turns, points, closing EAI, declarer.

- name: War over the Rhineland in the first turn
  source: "Transition rule 10.11"
  turns:
    - turn: Spring 1935
      facts: {war_threshold_met: {France: {Germany: yes}}}
      moves:
        - Germany demands Rhineland
        - Allies threaten war over Rhineland
        - Germany presses on over Rhineland
        - Allies issue an ultimatum over Rhineland
        - Germany defies the ultimatum over Rhineland
      # -50 + 2 + 1 + 0
      claims: {closing_eai: 0, starting_usat: -47}

- name: The closing EAI counts the aggression that led to war
  source: "Transition rule 10.11; 23.21A"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1938
      facts: {war_threshold_met: {France: {Germany: yes}}}
      moves:
        - Germany demands Austria
        - Allies threaten war over Austria
        - Germany presses on over Austria
        - Allies issue an ultimatum over Austria
        - Germany defies the ultimatum over Austria
      # -50 + 26 + 3 + 1
      claims: {eai: 0, closing_eai: 1, starting_usat: -20}

- name: War over Poland counts Danzig within its four points
  source: "Transition rule 10.11; 9.14A"
  start: {turn: Fall 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Fall 1939
      facts: {war_threshold_met: {Britain: {Germany: yes}}}
      moves:
        - Germany demands Poland
        - Allies threaten war over Poland
        - Germany presses on over Poland
        - Allies issue an ultimatum over Poland
        - Germany defies the ultimatum over Poland
      # -50 + 38 + 5 + 1
      claims: {starting_usat: -6}

- name: War over Czechoslovakia does not count the Sudetenland twice
  source: "Transition rule 10.11; 9.14A"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936, Austria: Spring 1938, Sudetenland: Fall 1938}}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Britain: {Germany: yes}}}
      moves:
        - Germany demands Czechoslovakia
        - Allies threaten war over Czechoslovakia
        - Germany presses on over Czechoslovakia
        - Allies issue an ultimatum over Czechoslovakia
        - Germany defies the ultimatum over Czechoslovakia
      # -50 + 34 + 6 + 2
      claims: {starting_usat: -8}

- name: War over the Sudetenland gives one point and no EAI
  source: "Transition rule 10.11"
  start: {turn: Fall 1938, facts: {taken: {Rhineland: Spring 1936, Austria: Spring 1938}}}
  turns:
    - turn: Fall 1938
      facts: {war_threshold_met: {Britain: {Germany: yes}}}
      moves:
        - Germany demands Sudetenland
        - Allies threaten war over Sudetenland
        - Germany presses on over Sudetenland
        - Allies issue an ultimatum over Sudetenland
        - Germany defies the ultimatum over Sudetenland
      # -50 + 30 + 4 + 1
      claims: {starting_usat: -15}

- name: War over Poland after the historical path
  source: "Transition rule 10.11"
  start:
    turn: Fall 1939
    facts:
      taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936, Austria: Spring 1938, Sudetenland: Fall 1938, Czechoslovakia: Spring 1939, Albania: Spring 1939, Danzig: Summer 1939}
      pact_signed: Summer 1939
  turns:
    - turn: Fall 1939
      facts: {war_threshold_met: {Britain: {Germany: yes}}, flags: {Poland: {Russia: 0}}}
      moves:
        - Germany demands Poland
        - Allies threaten war over Poland
        - Germany presses on over Poland
        - Allies issue an ultimatum over Poland
        - Germany defies the ultimatum over Poland
      # -50 + 38 + 12 + 4
      claims: {eai: 3, closing_eai: 4, starting_usat: 4}

- name: An Italian war in the turn of a German success counts both
  source: "Transition rule 10.11; 23.21A"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936, Albania: Spring 1937}}}
  turns:
    - turn: Spring 1938
      facts: {war_threshold_met: {Britain: {Italy: yes}}}
      moves:
        - Germany demands Austria
        - Italy demands Greece
        - Allies threaten war over Greece
        - Italy presses on over Greece
        - Allies issue an ultimatum over Greece
        - Italy defies the ultimatum over Greece
        - Allies accept Austria
      # -50 + 26 + 7 + 2
      claims: {eai: 0, closing_eai: 2, starting_usat: -15}

- name: The closing EAI takes in a last-turn Italian attack under the later timing
  source: "Transition rule 10.11; 23.21A"
  rulings: {italian_eai: next_turn}
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936, Albania: Spring 1937}}}
  turns:
    - turn: Spring 1938
      facts: {war_threshold_met: {Britain: {Germany: yes}}}
      moves:
        - Italy demands Yugoslavia
        - Italy conquers Yugoslavia
        - Germany demands Danzig
        - Allies threaten war over Danzig
        - Germany presses on over Danzig
        - Allies issue an ultimatum over Danzig
        - Germany defies the ultimatum over Danzig
      # -50 + 26 + 7 + 1
      claims: {eai: 0, closing_eai: 1, starting_usat: -16}

- name: A German declaration adds five less the EAI
  source: "Transition rule 10.11"
  start: {turn: Fall 1939, facts: {taken: {Rhineland: Spring 1936, Austria: Spring 1938, Czechoslovakia: Fall 1938}}}
  turns:
    - turn: Fall 1939
      facts: {war_threshold_met: {Germany: {Allies: yes}}}
      moves: [Germany declares war on the Allies]
      # -50 + 38 + 6 + 2 + 3
      claims: {starting_usat: -1}

- name: An Allied declaration adds the EAI less five, once
  source: "Transition rule 10.11"
  start: {turn: Fall 1939, facts: {taken: {Rhineland: Spring 1936, Austria: Spring 1938, Czechoslovakia: Fall 1938}}}
  turns:
    - turn: Fall 1939
      facts: {war_threshold_met: {Britain: {Germany: yes}, France: {Germany: yes}}}
      moves: [Britain declares war on Germany, France declares war on Germany]
      # -50 + 38 + 6 + 2 - 3
      claims: {starting_usat: -7}

- name: A Russian declaration counts as the Allies' does
  source: "Transition rule 10.11"
  start: {turn: Spring 1940, facts: {taken: {Rhineland: Spring 1936, Baltic States: Spring 1938}}}
  turns:
    - turn: Spring 1940
      facts: {war_threshold_met: {Russia: {Germany: yes}}}
      moves: [Russia declares war on Germany]
      # -50 + 42 + 3 + 1 - 4
      claims: {starting_usat: -8}

- name: Events, climate and civil war enter the closing EAI and stay there
  source: "Transition rule 10.11; 23.21C-E"
  start: {turn: Fall 1939, facts: {taken: {Rhineland: Spring 1936, Austria: Spring 1938}}}
  turns:
    - turn: Fall 1939
      facts: {war_threshold_met: {Britain: {Germany: yes}}, eai_events: 3, economic_climate: -3, civil_war: yes}
      moves: [Britain declares war on Germany]
      # -50 + 38 + 3 + 6 + 1
      claims: {closing_eai: 6, starting_usat: -2}
    - turn: Spring 1940
      claims: {starting_usat: -2, closing_eai: 6}

- name: A demand given up adds nothing to the tension
  source: "Transition rule 10.11; 26.11D"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1938
      moves: [Germany demands Austria, Allies threaten war over Austria, Germany backs down over Austria]
    - turn: Summer 1938
      facts: {war_threshold_met: {Germany: {Russia: yes}}}
      moves: [Germany declares war on Russia]
      # -50 + 28 + 1 + 0 + 5
      claims: {starting_usat: -16}

- name: An averted declaration does not colour a later war
  source: "Transition rule 10.11; 32.12"
  start: {turn: Winter 1937, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Winter 1937
      facts: {war_threshold_met: {Germany: {Allies: yes}}, fully_mobilized: {Germany: no}}
      moves: [Germany declares war on the Allies, Allies make concessions to Germany]
    - turn: Spring 1938
      facts: {war_threshold_met: {Britain: {Germany: yes}}}
      moves:
        - Germany demands Austria
        - Allies threaten war over Austria
        - Germany presses on over Austria
        - Allies issue an ultimatum over Austria
        - Germany defies the ultimatum over Austria
      # -50 + 26 + 3 + 1
      claims: {starting_usat: -20}

- name: The first declaration decides whose war it is, and outlasts a later one's concessions
  source: "Transition rule 10.11; 32.12"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Germany: {Allies: yes}, Russia: {Germany: yes}}, fully_mobilized: {Russia: no}}
      moves: [Germany declares war on the Allies, Russia declares war on Germany, Germany makes concessions to Russia]
      # -50 + 34 + 1 + 0 + 5
      claims: {war_origin: Germany, starting_usat: -10}

- name: A declaration that the umpire allows in mid-crisis stays the first act of war
  source: "Transition rule 10.11"
  turns:
    - turn: Spring 1935
      facts: {war_threshold_met: {France: {Germany: yes}, Russia: {Germany: yes}}}
      moves:
        - Germany demands Rhineland
        - Allies threaten war over Rhineland
        - {move: Russia declares war on Germany, says: must be played out, allowed: it was sent first}
        - Germany presses on over Rhineland
        - Allies issue an ultimatum over Rhineland
        - Germany defies the ultimatum over Rhineland
      # -50 + 2 + 1 + 0 - 5
      claims: {war_origin: Russia, starting_usat: -52}

- name: There is no closing EAI before the war, even under the Pact
  source: "Transition rule 10.11"
  start: {turn: Fall 1939, facts: {taken: {Rhineland: Spring 1936, Danzig: Summer 1939}, pact_signed: Summer 1939}}
  turns:
    - turn: Fall 1939
      claims: {closing_eai: none, starting_usat: none}

- name: The closing EAI takes the events of the war's turn, whenever in it they are reported
  source: "Transition rule 10.11; 23.21C"
  turns:
    - turn: Spring 1935
      facts: {eai_events: 1}
    - turn: Summer 1935
      facts: {war_threshold_met: {Russia: {Germany: yes}}}
      moves: [Russia declares war on Germany]
    - turn: Summer 1935
      facts: {eai_events: 2}
      claims: {closing_eai: 2}
    - turn: Fall 1935
      claims: {closing_eai: 2}
