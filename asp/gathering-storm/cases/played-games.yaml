# Games that were really played. Dates and facts that the reports omit are assumed.

- name: The 2015 e-mail game, with war in Winter 1938
  source: "E-mail game, 2015 (gatheringstorm.org)"
  turns:
    - turn: Fall 1935
      moves: [Italy demands Ethiopia]
    - turn: Spring 1936
      moves: [Germany demands Rhineland]
    - turn: Fall 1937
      moves: [Germany demands Austria]
    - turn: Spring 1938
      moves: [Germany demands Czechoslovakia]
    - turn: Summer 1938
      moves: [Italy demands Albania, Italy conquers Albania]
    - turn: Fall 1938
      moves: [Germany demands Poland]
    - turn: Winter 1938
      facts: {war_threshold_met: {Germany: {Allies: yes}}}
      moves: [Germany declares war on the Allies]
      claims: {victory_points: {Germany: 10, Italy: 2}, eai: 3, starting_usat: -1}

- name: The 2015 e-mail game, with Poland in Winter 1938 and no threshold reported
  source: "E-mail game, 2015 (gatheringstorm.org)"
  start:
    turn: Winter 1938
    facts:
      taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936, Austria: Spring 1938, Czechoslovakia: Summer 1938, Albania: Summer 1938}
  turns:
    - turn: Winter 1938
      moves: [Germany demands Poland]
    - turn: Spring 1939
      moves:
        - {move: Germany declares war on the Allies, expect: depends, on: [war_threshold_met.Germany.Allies]}

- name: The 2023 championship game under its ruling
  source: "World Boardgaming Championships 2023"
  rulings: {war_after_aggression: allowed}
  start: {turn: Fall 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Fall 1938
      moves: [Germany demands Czechoslovakia]
    - turn: Winter 1938
      facts: {war_threshold_met: {Germany: {Allies: yes}}}
      moves: [Germany demands Danzig, Germany declares war on the Allies]
      claims: {taken: {Danzig: Winter 1938}, war: {Germany: {Allies: Winter 1938}}, starting_usat: -8}

- name: The 2023 championship game breaks the printed rule
  source: "World Boardgaming Championships 2023; 26.12A"
  start: {turn: Fall 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Fall 1938
      moves: [Germany demands Czechoslovakia]
    - turn: Winter 1938
      facts: {war_threshold_met: {Germany: {Allies: yes}}}
      moves:
        - Germany demands Danzig
        - {move: Germany declares war on the Allies, expect: illegal}
