# Positions given as a start: what they imply, and which cannot arise.

- name: A taken target implies its attack
  source: "29.21, 29.32"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936, Albania: Spring 1937}}}
  turns:
    - turn: Spring 1938
      claims: {attacked: {Rhineland: Spring 1936, Ethiopia: Fall 1935, Albania: Spring 1937}}

- name: A taken country implies its part, with the spans still running
  source: "Aggression effects: Czechoslovakia"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Czechoslovakia: Winter 1937}}}
  turns:
    - turn: Spring 1938
      moves: [{move: Germany demands Sudetenland, expect: illegal}]
      claims:
        taken: {Sudetenland: Winter 1937}
        victory_points: {Germany: 4}
        aggression_support: {Britain: 3, France: 3}
        extra_events: {Germany: 2}
        eai: 1

- name: Poland without a Pact implies Danzig and the satellite
  source: "Aggression effects: Poland, No Nazi-Soviet Pact"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Poland: Winter 1937}}}
  turns:
    - turn: Spring 1938
      claims: {taken: {Danzig: Winter 1937}, polish_satellite: yes, purge_increase: 7}

- name: Danzig without a Pact implies the satellite by default
  source: "Aggression effects: No Nazi-Soviet Pact"
  start: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936, Danzig: Winter 1937}}}
  turns:
    - turn: Spring 1938
      moves: [{move: Germany demands Poland, expect: illegal}]
      claims: {polish_satellite: yes, purge_increase: 1}

- name: An Ethiopian war in progress ends on time
  source: "29.32"
  start: {turn: Spring 1936, facts: {attacked: {Ethiopia: Fall 1935}}}
  turns:
    - turn: Spring 1936
      claims: {taken: {Ethiopia: none}}
    - turn: Fall 1936
      moves: [Italy demands Albania]
      claims: {taken: {Ethiopia: Summer 1936}, extra_events: {Italy: 1}}

- name: The earliest possible dates are accepted
  source: "26.11A, 29.32"
  start:
    turn: Fall 1936
    facts:
      taken: {Rhineland: Spring 1935, Austria: Summer 1935, Ethiopia: Winter 1935, Albania: Spring 1936, Greece: Summer 1936}
  turns:
    - turn: Fall 1936
      claims: {victory_points: {Germany: 3, Italy: 4}}

- name: A start after the war admits no play
  source: "26.13; Transition rule 10.11"
  start: {turn: Summer 1938, facts: {taken: {Rhineland: Spring 1936}, war: {Germany: {Allies: Spring 1938}}}}
  turns:
    - turn: Summer 1938
      moves:
        - {move: Germany demands Austria, expect: illegal}
        - {move: Germany researches West Wall, expect: illegal}

- name: An attack implies the fall of a German target, but not of Albania
  source: "29.21, 29.31, 29.32"
  start:
    turn: Spring 1939
    facts:
      attacked: {Rhineland: Spring 1936, Czechoslovakia: Fall 1938, Ethiopia: Fall 1935, Albania: Fall 1938}
  turns:
    - turn: Spring 1939
      claims: {taken: {Rhineland: Spring 1936, Sudetenland: Fall 1938, Ethiopia: Summer 1936, Albania: none}}

- name: A part attacked earlier keeps its own date
  source: "29.21"
  start:
    turn: Spring 1939
    facts:
      taken: {Rhineland: Spring 1936, Czechoslovakia: Fall 1938}
      attacked: {Sudetenland: Spring 1938}
  turns:
    - turn: Spring 1939
      claims: {taken: {Sudetenland: Spring 1938}}

- name: A conquest may be dated after its attack
  source: "29.31"
  start:
    turn: Spring 1939
    facts:
      taken: {Ethiopia: Summer 1936, Albania: Fall 1938}
      attacked: {Albania: Spring 1938}
  turns:
    - turn: Spring 1939
      claims: {attacked: {Albania: Spring 1938}, taken: {Albania: Fall 1938}}

- name: Ethiopia does not fall once war has ended the game
  source: "26.13, 29.32"
  start: {turn: Spring 1937, facts: {attacked: {Ethiopia: Fall 1935}, war: {Russia: {Germany: Spring 1936}}}}
  turns:
    - turn: Spring 1937
      claims: {taken: {Ethiopia: none}, war_origin: Russia}

- name: Ethiopia still fell in the turn of the war
  source: "26.13, 29.32"
  start: {turn: Fall 1936, facts: {attacked: {Ethiopia: Fall 1935}, war: {Britain: {Italy: Summer 1936}}}}
  turns:
    - turn: Fall 1936
      claims: {taken: {Ethiopia: Summer 1936}, war_origin: Allies}

- name: A war over the Rhineland needs no Rhineland and came from a crisis
  source: "26.11F; Transition rule 10.11"
  start: {turn: Summer 1936, facts: {war_over: {Rhineland: Spring 1936}, war: {Germany: {Allies: Spring 1936}}}}
  turns:
    - turn: Summer 1936
      claims: {war_origin: crisis}

- name: An Italian war came from a crisis, whoever joined it
  source: "32.21; Transition rule 10.11"
  start: {turn: Summer 1936, facts: {war: {Italy: {Allies: Spring 1936}, Russia: {Germany: Spring 1936}}}}
  turns:
    - turn: Summer 1936
      claims: {war_origin: crisis}

- name: With two camps at war the start says which declared first
  source: "Transition rule 10.11"
  start:
    turn: Spring 1940
    facts:
      taken: {Rhineland: Spring 1936}
      war: {Germany: {Russia: Fall 1939}, Britain: {Germany: Fall 1939}}
      war_origin: Allies
  turns:
    - turn: Spring 1940
      claims: {war_origin: Allies}

- name: No start has Austria without the Rhineland
  source: "Aggression effects: Rhineland"
  start: {turn: Spring 1940, facts: {taken: {Austria: Spring 1938}}}
  refused: [prerequisite_first]

- name: No start has Austria before the Rhineland
  source: "Aggression effects: Rhineland"
  start: {turn: Spring 1940, facts: {taken: {Rhineland: Spring 1936, Austria: Winter 1935}}}
  refused: [prerequisite_first]

- name: No start has two German demands in a turn
  source: "26.11A"
  start: {turn: Spring 1940, facts: {taken: {Rhineland: Spring 1936, Austria: Spring 1938, Sudetenland: Spring 1938}}}
  refused: [one_aggression_a_turn]

- name: No start has two Italian attacks in a turn
  source: "26.11A"
  start:
    turn: Spring 1940
    facts:
      taken: {Ethiopia: Summer 1936, Albania: Spring 1937}
      attacked: {Greece: Spring 1938, Yugoslavia: Spring 1938}
  refused: [one_aggression_a_turn]

- name: No start has Albania attacked in the turn Ethiopia fell
  source: "Aggression effects: Ethiopia"
  start: {turn: Spring 1940, facts: {taken: {Ethiopia: Summer 1936}, attacked: {Albania: Summer 1936}}}
  refused: [prerequisite_first]

- name: No start has Greece attacked with Albania unconquered
  source: "Aggression effects: Albania"
  start:
    turn: Spring 1940
    facts: {taken: {Ethiopia: Summer 1936}, attacked: {Albania: Spring 1937, Greece: Spring 1938}}
  refused: [prerequisite_first]

- name: No start has a target taken in the turn that is just beginning
  source: "29.21"
  start: {turn: Spring 1940, facts: {taken: {Rhineland: Spring 1940}}}
  refused: [nothing_ahead]

- name: No start has Ethiopia falling two turns after the attack
  source: "29.32"
  start: {turn: Spring 1940, facts: {attacked: {Ethiopia: Winter 1935}, taken: {Ethiopia: Summer 1936}}}
  refused: [falls_on_time]

- name: No start has Ethiopia falling before its war could be fought
  source: "29.32"
  start: {turn: Spring 1940, facts: {taken: {Ethiopia: Fall 1935}}}
  refused: [falls_on_time]

- name: No start has a conquest before its attack
  source: "29.31"
  start:
    turn: Spring 1940
    facts: {taken: {Ethiopia: Summer 1936, Albania: Spring 1938}, attacked: {Albania: Summer 1938}}
  refused: [falls_on_time]

- name: No start has a German target falling after a delay
  source: "29.21"
  start: {turn: Spring 1940, facts: {attacked: {Rhineland: Winter 1935}, taken: {Rhineland: Spring 1936}}}
  refused: [falls_on_time]

- name: No start has a part taken after its country
  source: "Aggression effects: Czechoslovakia"
  start:
    turn: Spring 1940
    facts: {taken: {Rhineland: Spring 1936, Czechoslovakia: Spring 1938, Sudetenland: Summer 1938}}
  refused: [part_no_later]

- name: No start has the Pact without Danzig or Poland
  source: "Aggression effects: Nazi-Soviet Pact"
  start: {turn: Spring 1940, facts: {taken: {Rhineland: Spring 1936}, pact_signed: Summer 1939}}
  refused: [pact_had_its_moment]

- name: No start has the Pact a turn after Poland
  source: "Aggression effects: No Nazi-Soviet Pact"
  start: {turn: Spring 1940, facts: {taken: {Rhineland: Spring 1936, Poland: Spring 1939}, pact_signed: Summer 1939}}
  refused: [pact_had_its_moment, satellite_or_pact]

- name: No start has the Pact after the Baltic States
  source: "Aggression effects: The Baltic States"
  start:
    turn: Spring 1940
    facts:
      taken: {Rhineland: Spring 1936, Baltic States: Spring 1939, Danzig: Summer 1939}
      pact_signed: Summer 1939
  refused: [pact_had_its_moment]

- name: No start has a satellite Poland taken later
  source: "Aggression effects: No Nazi-Soviet Pact"
  start: {turn: Spring 1940, facts: {taken: {Rhineland: Spring 1936, Danzig: Spring 1939, Poland: Summer 1939}}}
  refused: [satellite_had_its_cause]

- name: No start has a Russo-German war under the Pact
  source: "Aggression effects: Nazi-Soviet Pact"
  start:
    turn: Spring 1940
    facts:
      taken: {Rhineland: Spring 1936, Danzig: Summer 1939}
      pact_signed: Summer 1939
      war: {Germany: {Russia: Fall 1939}}
  refused: [peace_under_pact]

- name: No start has an aggression after the war
  source: "26.13"
  start:
    turn: Spring 1940
    facts: {taken: {Rhineland: Spring 1936, Austria: Summer 1938}, war: {Germany: {Allies: Spring 1938}}}
  refused: [war_ended_it]

- name: No start has a war between Italy and Russia
  source: "32.21"
  start: {turn: Spring 1940, facts: {war: {Italy: {Russia: Fall 1939}}}}
  refused: [war_had_its_cause]

- name: No start has a Russian war on Germany under the Pact
  source: "Aggression effects: Nazi-Soviet Pact"
  start:
    turn: Spring 1940
    facts:
      taken: {Rhineland: Spring 1936, Danzig: Summer 1939}
      pact_signed: Summer 1939
      war: {Russia: {Germany: Fall 1939}}
  refused: [peace_under_pact]

- name: No start has an attack in a turn still to come
  source: "26.11"
  start: {turn: Spring 1940, facts: {attacked: {Ethiopia: Summer 1940}}}
  refused: [nothing_ahead]

- name: No start has a satellite Poland without Danzig or Poland
  source: "Aggression effects: No Nazi-Soviet Pact"
  start: {turn: Spring 1940, facts: {taken: {Rhineland: Spring 1936}, satellite_since: Summer 1939}}
  refused: [satellite_had_its_cause]

- name: No start has a German war without the Rhineland
  source: "32.22A"
  start: {turn: Spring 1940, facts: {war: {Germany: {Allies: Fall 1939}}}}
  refused: [war_had_its_cause]

- name: No start has a German war on Italy
  source: "32.21"
  start: {turn: Spring 1940, facts: {taken: {Rhineland: Spring 1936}, war: {Germany: {Italy: Fall 1939}}}}
  refused: [war_had_its_cause]

- name: No start has a Russian war on the Allies
  source: "32.21"
  start: {turn: Spring 1940, facts: {war: {Russia: {Allies: Fall 1939}}}}
  refused: [war_had_its_cause]

- name: No start has an ultimatum defied without a war
  source: "26.11F"
  start: {turn: Spring 1940, facts: {taken: {Rhineland: Spring 1936}, war_over: {Austria: Fall 1939}}}
  refused: [war_had_its_cause]

- name: No start has an ultimatum defied by Germany and only Italy at war
  source: "26.11F"
  start:
    turn: Spring 1940
    facts:
      taken: {Rhineland: Spring 1936}
      war_over: {Austria: Fall 1939}
      war: {Italy: {Allies: Fall 1939}}
  refused: [war_had_its_cause]

- name: No start has declarations by two camps and no word on which came first
  source: "Transition rule 10.11"
  start:
    turn: Spring 1940
    facts:
      taken: {Rhineland: Spring 1936}
      war: {Germany: {Russia: Fall 1939}, Britain: {Germany: Fall 1939}}
  refused: [war_had_its_cause]

- name: No start has a war's origin without a war
  source: "Transition rule 10.11"
  start: {turn: Spring 1940, facts: {war_origin: Russia}}
  refused: [war_had_its_cause]

- name: A start in which Ethiopia fell at once is refused
  source: "29.32"
  start: {turn: Spring 1938, facts: {attacked: {Ethiopia: Fall 1935}, taken: {Ethiopia: Fall 1935}}}
  refused: [falls_on_time]

- name: A start in the turn of Ethiopia's fall leaves it to that turn's end
  source: "29.32"
  start: {turn: Summer 1936, facts: {attacked: {Ethiopia: Fall 1935}}}
  turns:
    - turn: Summer 1936
      claims: {taken: {Ethiopia: Summer 1936}}

- name: A start may date the Pact to Danzig when Danzig alone makes no satellite
  source: "Aggression effects: Danzig, Nazi-Soviet Pact"
  rulings: {danzig_without_pact: deferred}
  start: {turn: Fall 1939, facts: {taken: {Rhineland: Spring 1936, Danzig: Summer 1939}, pact_signed: Summer 1939}}
  turns:
    - turn: Fall 1939
      claims: {polish_satellite: no}

- name: A start that dates the satellite after Poland's fall is refused
  source: "Aggression effects: No Nazi-Soviet Pact"
  start: {turn: Spring 1940, facts: {taken: {Rhineland: Spring 1936, Poland: Spring 1939}, satellite_since: Fall 1939}}
  refused: [satellite_had_its_cause]
