# Who may demand what, and when a target falls.

- name: The opening position has no effects
  source: "Aggression effects: Introduction"
  turns:
    - turn: Spring 1935
      claims:
        aggression_support: {Germany: 0, Italy: 0, Britain: 0, France: 0, Russia: 0}
        extra_events: {Germany: 0, Italy: 0}
        activity_counters: {Germany: 0, Italy: 0, Britain: 0, France: 0}
        victory_points: {Germany: 0, Italy: 0}
        eai: 0
        purge_increase: 0
        polish_satellite: no
        great_purge_card: no
        croatian_units: no
        german_factories: {idle: 0, military: 0}
        starting_usat: none
        closing_eai: none

- name: Both first aggressions are open in the first turn
  source: "26.11A"
  turns:
    - turn: Spring 1935
      moves: [Germany remilitarizes the Rhineland, Italy invades Ethiopia]
      claims:
        attacked: {Rhineland: Spring 1935, Ethiopia: Spring 1935}
        taken: {Rhineland: Spring 1935, Ethiopia: none}

- name: Every other German target needs the Rhineland
  source: "Aggression effects: Rhineland"
  turns:
    - turn: Spring 1936
      moves:
        - {move: Germany demands Austria, expect: illegal}
        - {move: Germany demands Sudetenland, expect: illegal}
        - {move: Germany demands Czechoslovakia, expect: illegal}
        - {move: Germany demands Danzig, expect: illegal}
        - {move: Germany demands Poland, expect: illegal}
        - {move: Germany demands Baltic States, expect: illegal}

- name: Austria opens in the turn after the Rhineland
  source: "Aggression effects: Rhineland"
  turns:
    - turn: Spring 1936
      moves:
        - Germany demands Rhineland
        - Allies accept Rhineland
        - {move: Germany demands Austria, expect: illegal}
    - turn: Summer 1936
      moves: [Germany demands Austria]

- name: A power cannot demand another's target
  source: "26.11A"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1938
      moves:
        - {move: Italy demands Austria, expect: illegal}
        - {move: Germany demands Albania, expect: illegal}
        - {move: Britain demands Greece, expect: illegal}
        - {move: Russia demands Baltic States, expect: illegal}
        - Germany demands Austria
        - Italy demands Albania

- name: A target that has fallen cannot be demanded again
  source: "26.11A"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936, Austria: Spring 1937}}}
  turns:
    - turn: Spring 1938
      moves:
        - {move: Germany demands Rhineland, expect: illegal}
        - {move: Germany demands Austria, expect: illegal}
        - {move: Italy demands Ethiopia, expect: illegal}

- name: A target under attack cannot be demanded again
  source: "29.32"
  turns:
    - turn: Fall 1935
      moves: [Italy demands Ethiopia]
    - turn: Winter 1935
      moves: [{move: Italy demands Ethiopia, expect: illegal}]

- name: Germany has one demand a turn
  source: "26.11A"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1938
      moves:
        - Germany demands Austria
        - {move: Germany demands Sudetenland, expect: illegal}
        - Allies accept Austria
        - {move: Germany demands Sudetenland, expect: illegal}
    - turn: Summer 1938
      moves: [Germany demands Sudetenland]

- name: Italy has one demand a turn, across submissions
  source: "26.11A"
  start: {turn: Spring 1938, facts: {taken: {Ethiopia: Summer 1936, Albania: Spring 1937}}}
  turns:
    - turn: Spring 1938
      moves: [Italy demands Greece]
    - turn: Spring 1938
      moves: [{move: Italy demands Yugoslavia, expect: illegal}]
    - turn: Summer 1938
      moves: [Italy demands Yugoslavia]

- name: Albania opens in the turn after Ethiopia falls
  source: "Aggression effects: Ethiopia; 29.32"
  turns:
    - turn: Summer 1935
      moves: [{move: Italy demands Albania, expect: illegal}]
    - turn: Fall 1935
      moves: [Italy demands Ethiopia]
    - turn: Summer 1936
      moves: [{move: Italy demands Albania, expect: illegal}]
    - turn: Fall 1936
      moves: [Italy demands Albania]

- name: Greece and Yugoslavia wait for the turn after Albania is conquered
  source: "Aggression effects: Albania"
  start: {turn: Spring 1938, facts: {taken: {Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1938
      moves:
        - {move: Italy demands Greece, expect: illegal}
        - {move: Italy demands Yugoslavia, expect: illegal}
        - Italy demands Albania
    - turn: Summer 1938
      moves:
        - {move: Italy demands Greece, expect: illegal}
        - Italy conquers Albania
        - {move: Italy demands Greece, expect: illegal}
        - {move: Italy demands Yugoslavia, expect: illegal}
    - turn: Fall 1938
      moves: [Italy demands Yugoslavia]

- name: An Italian target stays attacked until it is conquered
  source: "29.31"
  start: {turn: Spring 1938, facts: {taken: {Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1938
      moves: [Italy demands Albania]
    - turn: Spring 1939
      claims: {attacked: {Albania: Spring 1938}, taken: {Albania: none}, victory_points: {Italy: 1}}
    - turn: Summer 1939
      moves: [Italy conquers Albania]
      claims: {attacked: {Albania: Spring 1938}, taken: {Albania: Summer 1939}, victory_points: {Italy: 2},
               taken_by: {Albania: {Italy: yes, Germany: no}, Greece: {Italy: no}}}

- name: A conquest needs an attack, happens once and is Italy's
  source: "29.31"
  start: {turn: Spring 1938, facts: {taken: {Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1938
      moves:
        - {move: Italy conquers Albania, expect: illegal}
        - Italy demands Albania
        - Allies accept Albania
        - {move: Germany conquers Albania, expect: illegal}
        - Italy conquers Albania
        - {move: Italy conquers Albania, expect: illegal}

- name: Ethiopia cannot be hurried by a conquest
  source: "29.32"
  turns:
    - turn: Fall 1935
      moves:
        - Italy demands Ethiopia
        - Allies accept Ethiopia
        - {move: Italy conquers Ethiopia, expect: illegal}
    - turn: Summer 1936
      moves:
        - Italy places a military counter in Spain
        - {move: Italy conquers Ethiopia, expect: illegal, rules: [no_conquest_move]}
        - Italy places a military counter in Hungary

- name: Ethiopia falls during turns left out of the record
  source: "29.32"
  turns:
    - turn: Fall 1935
      moves: [Italy demands Ethiopia]
    - turn: Spring 1938
      claims: {taken: {Ethiopia: Summer 1936}, aggression_support: {Italy: 1}, extra_events: {Italy: 0}}

- name: A country takes its part with it
  source: "Aggression effects: Czechoslovakia, Poland"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1938
      moves: [Germany demands Czechoslovakia]
    - turn: Summer 1938
      moves:
        - {move: Germany demands Sudetenland, expect: illegal}
        - Germany demands Poland
    - turn: Fall 1938
      moves: [{move: Germany demands Danzig, expect: illegal}]
      claims:
        taken: {Sudetenland: Spring 1938, Czechoslovakia: Spring 1938, Danzig: Summer 1938, Poland: Summer 1938}

- name: An illegal demand neither takes effect nor uses up the turn
  source: "26.11A"
  turns:
    - turn: Spring 1936
      moves:
        - {move: Germany demands Austria, expect: illegal}
        - Germany demands Rhineland
      claims: {taken: {Austria: none, Rhineland: Spring 1936}, victory_points: {Germany: 1}}

- name: German points, one target at a time
  source: "9.14A"
  rulings: {danzig_without_pact: deferred}
  turns:
    - turn: Spring 1936
      moves: [Germany demands Rhineland]
      claims: {victory_points: {Germany: 1}}
    - turn: Summer 1936
      moves: [Germany demands Austria]
      claims: {victory_points: {Germany: 3}}
    - turn: Fall 1936
      moves: [Germany demands Sudetenland]
      claims: {victory_points: {Germany: 4}}
    - turn: Winter 1936
      moves: [Germany demands Czechoslovakia]
      claims: {victory_points: {Germany: 6}}
    - turn: Spring 1937
      moves: [Germany demands Danzig]
      claims: {victory_points: {Germany: 7}}
    - turn: Summer 1937
      moves: [Germany demands Poland]
      claims: {victory_points: {Germany: 10}}
    - turn: Fall 1937
      moves: [Germany demands Baltic States]
      claims: {victory_points: {Germany: 12, Italy: 0}}

- name: Italian points, one target at a time
  source: "9.14A"
  start: {turn: Winter 1937, facts: {taken: {Ethiopia: Summer 1936}}}
  turns:
    - turn: Winter 1937
      claims: {victory_points: {Italy: 1}}
    - turn: Spring 1938
      moves: [Italy demands Albania, Italy conquers Albania]
      claims: {victory_points: {Italy: 2}}
    - turn: Summer 1938
      moves: [Italy demands Greece, Italy conquers Greece]
      claims: {victory_points: {Italy: 4}}
    - turn: Fall 1938
      moves: [Italy demands Yugoslavia, Italy conquers Yugoslavia]
      claims: {victory_points: {Italy: 7, Germany: 0}}

- name: A second conquest that the umpire allows keeps the first date
  source: "29.31"
  start: {turn: Spring 1938, facts: {taken: {Ethiopia: Summer 1936, Albania: Spring 1937}}}
  turns:
    - turn: Spring 1938
      moves: [{move: Italy conquers Albania, says: already taken, allowed: sent twice}]
      claims: {taken: {Albania: Spring 1937}}

- name: Another power's target has no prerequisite to meet
  source: Aggression effects
  turns:
    - turn: Spring 1935
      moves: [{move: Italy demands Austria, expect: illegal, rules: [not_a_target]}]

- name: Czechoslovakia is a subsequent aggression by itself
  source: "Aggression effects: Subsequent aggressions"
  start: {turn: Summer 1938, allowed: played out of order, facts: {attacked: {Czechoslovakia: Spring 1938}}}
  turns:
    - {turn: Summer 1938, moves: [Allies research Anglo-French cooperation]}

- name: Poland is a subsequent aggression by itself
  source: "Aggression effects: Subsequent aggressions"
  start: {turn: Summer 1938, allowed: played out of order, facts: {attacked: {Poland: Spring 1938}}}
  turns:
    - {turn: Summer 1938, moves: [Allies research Anglo-French cooperation]}

- name: Greece is a subsequent aggression by itself
  source: "Aggression effects: Subsequent aggressions"
  start: {turn: Summer 1938, allowed: played out of order, facts: {attacked: {Greece: Spring 1938}}}
  turns:
    - {turn: Summer 1938, moves: [Allies research Anglo-French cooperation]}

- name: Yugoslavia is a subsequent aggression by itself
  source: "Aggression effects: Subsequent aggressions"
  start: {turn: Summer 1938, allowed: played out of order, facts: {attacked: {Yugoslavia: Spring 1938}}}
  turns:
    - {turn: Summer 1938, moves: [Allies research Anglo-French cooperation]}

- name: The demand for Ethiopia says when it will fall
  source: "29.32"
  turns:
    - turn: Fall 1935
      moves: [{move: Italy demands Ethiopia, says: falls at the end of Summer 1936}]
