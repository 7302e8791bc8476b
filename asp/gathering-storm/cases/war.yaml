# Pre-emptive declarations, concessions and the end of the game.

- name: Germany may declare on the Allies and on Russia
  source: "32.21, 26.13"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Germany: {Allies: yes, Russia: yes}}}
      moves: [Germany declares war on the Allies, Germany declares war on Russia]
      claims: {war: {Germany: {Allies: Spring 1939, Russia: Spring 1939}}}

- name: Each Ally may declare on each Axis power
  source: "32.21"
  turns:
    - turn: Spring 1939
      facts:
        war_threshold_met: {Britain: {Germany: yes, Italy: yes}, France: {Germany: yes, Italy: yes}}
        fully_mobilized: {Britain: yes, France: yes}
      moves:
        - Britain declares war on Germany
        - Britain declares war on Italy
        - France declares war on Germany
        - France declares war on Italy

- name: Other pairs of powers cannot go to war
  source: "32.21"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936, Austria: Spring 1938}}}
  turns:
    - turn: Spring 1939
      moves:
        - {move: Italy declares war on the Allies, expect: illegal, rules: [who_declares]}
        - {move: Italy declares war on France, expect: illegal}
        - {move: Italy declares war on Russia, expect: illegal}
        - {move: Russia declares war on Italy, expect: illegal}
        - {move: Russia declares war on the Allies, expect: illegal}
        - {move: Britain declares war on Russia, expect: illegal}
        - {move: France declares war on Britain, expect: illegal}
        - {move: Germany declares war on Italy, expect: illegal}

- name: Russia needs its threshold but not full mobilization
  source: "32.11, 32.21"
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Russia: {Germany: no}}, fully_mobilized: {Russia: no}}
      moves: [{move: Russia declares war on Germany, expect: illegal}]
    - turn: Summer 1939
      facts: {war_threshold_met: {Russia: {Germany: yes}}}
      moves: [Russia declares war on Germany]

- name: The threshold is judged for each enemy
  source: "32.11"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Germany: {Allies: no, Russia: yes}}}
      moves:
        - {move: Germany declares war on the Allies, expect: illegal}
        - Germany declares war on Russia

- name: Last turn's threshold does not carry over
  source: "32.11"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Germany: {Allies: yes}}}
    - turn: Summer 1939
      moves:
        - {move: Germany declares war on the Allies, expect: depends, on: [war_threshold_met.Germany.Allies]}

- name: The Pact keeps Germany and Russia at peace with each other only
  source: "Aggression effects: Nazi-Soviet Pact"
  start: {turn: Fall 1939, facts: {taken: {Rhineland: Spring 1936, Danzig: Summer 1939}, pact_signed: Summer 1939}}
  turns:
    - turn: Fall 1939
      facts: {war_threshold_met: {Germany: {Allies: yes, Russia: yes}, Russia: {Germany: yes}}}
      moves:
        - {move: Germany declares war on Russia, expect: illegal, rules: [pact_bans_war]}
        - {move: Russia declares war on Germany, expect: illegal}
        - Germany declares war on the Allies

- name: The Pact bars a Russian declaration from the moment it is signed
  source: "Aggression effects: Nazi-Soviet Pact"
  start: {turn: Summer 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Summer 1939
      moves:
        - Germany demands Danzig
        - Germany signs the Pact
        - {move: Russia declares war on Germany, expect: illegal}

- name: Germany cannot declare before the Rhineland
  source: "32.22A"
  turns:
    - turn: Spring 1936
      moves:
        - {move: Germany declares war on the Allies, expect: illegal, rules: [war_needs_rhineland], says: -> German declaration of war}
        - {move: Germany declares war on Russia, expect: illegal}
        - Germany demands Rhineland
    - turn: Summer 1936
      facts: {war_threshold_met: {Germany: {Allies: yes}}}
      moves: [Germany declares war on the Allies]

- name: After a crisis ends in war others may declare but Germany may not
  source: "32.22A, 26.13"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Britain: {Italy: yes}, Germany: {Allies: yes, Russia: yes}, Russia: {Germany: yes}}}
      moves:
        - Italy demands Albania
        - Allies threaten war over Albania
        - Italy presses on over Albania
        - Allies issue an ultimatum over Albania
        - Italy defies the ultimatum over Albania
        - {move: Germany declares war on Russia, expect: illegal}
        - {move: Germany declares war on the Allies, expect: illegal}
        - Russia declares war on Germany

- name: A German demand bars war on the Allies but not on Russia
  source: "26.12A"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Germany: {Allies: yes, Russia: yes}}}
      moves:
        - Germany demands Austria
        - Allies accept Austria
        - {move: Germany declares war on the Allies, expect: illegal}
        - Germany declares war on Russia

- name: A demand given up still bars both sides for the turn
  source: "26.12A, 26.12B"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1939
      moves:
        - Germany demands Austria
        - Allies threaten war over Austria
        - Germany backs down over Austria
        - {move: Germany declares war on the Allies, expect: illegal}
        - {move: Britain declares war on Germany, expect: illegal}
    - turn: Summer 1939
      facts: {war_threshold_met: {Germany: {Allies: yes}}}
      moves: [Germany declares war on the Allies]

- name: By ruling Germany may declare on the Allies after its demand
  source: "26.12A"
  rulings: {war_after_aggression: allowed}
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Germany: {Allies: yes}, Britain: {Germany: yes}}, fully_mobilized: {Britain: yes}}
      moves:
        - Germany demands Austria
        - {move: Britain declares war on Germany, expect: illegal}
        - Germany declares war on the Allies
      claims: {taken: {Austria: Spring 1939}}

- name: An Italian demand does not hold Germany back
  source: "26.12A"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Germany: {Allies: yes}}}
      moves: [Italy demands Albania, Germany declares war on the Allies]

- name: An Ally may declare only on the power that made no demand
  source: "26.12B"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936, Austria: Spring 1938}}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {France: {Germany: yes, Italy: yes}}}
      moves:
        - Italy demands Albania
        - Allies accept Albania
        - {move: France declares war on Italy, expect: illegal}
        - France declares war on Germany

- name: First aggressions do not lift the need for full mobilization
  source: "32.61B"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1939
      facts:
        war_threshold_met: {Britain: {Germany: yes}, France: {Germany: yes}}
        fully_mobilized: {Britain: no, France: yes}
      moves:
        - {move: Britain declares war on Germany, expect: illegal}
        - France declares war on Germany

- name: A subsequent aggression lifts that need from the next turn
  source: "32.61B; Aggression effects: Subsequent aggressions"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Britain: {Germany: yes}}, fully_mobilized: {Britain: no, France: no}}
      moves:
        - Italy demands Albania
        - Allies accept Albania
        - {move: Britain declares war on Germany, expect: illegal}
    - turn: Summer 1939
      facts: {war_threshold_met: {Britain: {Germany: yes}, France: {Italy: yes}}}
      moves: [Britain declares war on Germany, France declares war on Italy]

- name: An early Allied declaration turns on threshold and mobilization
  source: "32.11, 32.61B"
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {France: {Italy: yes}}}
      moves:
        - {move: Britain declares war on Germany, expect: depends,
           on: [fully_mobilized.Britain, war_threshold_met.Britain.Germany]}
        - {move: France declares war on Italy, expect: depends, on: [fully_mobilized.France]}

- name: After a subsequent aggression only the threshold decides
  source: "32.11, 32.61B"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936, Austria: Spring 1938}}}
  turns:
    - turn: Spring 1939
      moves: [{move: France declares war on Germany, expect: depends, on: [war_threshold_met.France.Germany]}]

- name: Concessions avert the war but no demand follows that turn
  source: "32.12, 26.12"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936, Austria: Spring 1938}}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Britain: {Germany: yes}}, fully_mobilized: {Britain: no}}
      moves:
        - Britain declares war on Germany
        - Germany makes concessions to Britain
        - {move: Germany demands Sudetenland, expect: illegal}
        - {move: Italy demands Albania, expect: illegal}
      claims: {war: {Britain: {Germany: none}}, starting_usat: none}
    - turn: Summer 1939
      moves: [Germany demands Sudetenland]

- name: An averted war may be declared again next turn
  source: "32.12"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Germany: {Allies: yes}}, fully_mobilized: {Germany: no}}
      moves: [Germany declares war on the Allies, Allies make concessions to Germany]
    - turn: Summer 1939
      facts: {war_threshold_met: {Germany: {Allies: yes}}}
      moves: [Germany declares war on the Allies]
      claims: {war: {Germany: {Allies: Summer 1939}}}

- name: A fully mobilized declarer cannot be bought off
  source: "32.12"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Germany: {Russia: yes}}, fully_mobilized: {Germany: yes, Russia: no}}
      moves:
        - Germany declares war on Russia
        - {move: Russia makes concessions to Germany, expect: illegal}
      claims: {war: {Germany: {Russia: Spring 1939}}}

- name: Concessions turn on the declarer's mobilization
  source: "32.12"
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Russia: {Germany: yes}}}
      moves:
        - Russia declares war on Germany
        - {move: Germany makes concessions to Russia, expect: depends, on: [fully_mobilized.Russia]}

- name: Concessions come from the target and go to the declarer
  source: "32.12"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936, Austria: Spring 1938}}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Britain: {Germany: yes}}, fully_mobilized: {Britain: no, France: no}}
      moves:
        - {move: Germany makes concessions to Britain, expect: illegal}
        - Britain declares war on Germany
        - {move: Italy makes concessions to Britain, expect: illegal}
        - {move: Germany makes concessions to France, expect: illegal}

- name: Concessions answer only the latest declaration
  source: "32.12"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936, Austria: Spring 1938}}}
  turns:
    - turn: Spring 1939
      facts:
        war_threshold_met: {Britain: {Germany: yes}, France: {Germany: yes}}
        fully_mobilized: {Britain: no, France: no}
      moves:
        - Britain declares war on Germany
        - France declares war on Germany
        - {move: Germany makes concessions to Britain, expect: illegal}
      claims: {war: {Britain: {Germany: Spring 1939}}}

- name: Ordinary play stops with the war
  source: "26.13"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936, Austria: Spring 1938}}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Russia: {Germany: yes}}, russian_cohesion: full}
      moves:
        - Russia declares war on Germany
        - {move: Italy demands Albania, expect: illegal}
        - {move: Germany researches West Wall, expect: illegal, rules: [war_has_come]}
        - {move: Britain places a diplomatic counter in Spain, expect: illegal}
        - {move: Italy places a military counter in Spain, expect: illegal}
        - {move: Axis places the anti-Comintern counter in Spain, expect: illegal}
        - {move: Russia mobilizes a civilian factory, expect: illegal}
    - turn: Summer 1939
      facts: {war_threshold_met: {Britain: {Germany: yes}}}
      moves:
        - {move: Germany demands Danzig, expect: illegal}
        - {move: Britain declares war on Germany, expect: illegal}
        - {move: Allies research Anglo-French cooperation, expect: illegal, rules: [game_over]}

- name: Italy's crisis and conquest are played out after Germany's war
  source: "26.13"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Britain: {Germany: yes}}}
      moves:
        - Italy demands Albania
        - Germany demands Austria
        - Allies threaten war over Austria
        - Germany presses on over Austria
        - Allies issue an ultimatum over Austria
        - Germany defies the ultimatum over Austria
        - Allies threaten war over Albania
        - Italy presses on over Albania
        - Allies back down over Albania
        - Italy conquers Albania
      claims: {taken: {Albania: Spring 1939, Austria: none}}

- name: Germany's crisis and Pact are played out after Italy's war
  source: "26.13"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936, Ethiopia: Summer 1936}}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {France: {Italy: yes}}}
      moves:
        - Germany demands Danzig
        - Italy demands Albania
        - Allies threaten war over Albania
        - Italy presses on over Albania
        - Allies issue an ultimatum over Albania
        - Italy defies the ultimatum over Albania
        - Allies accept Danzig
        - Germany signs the Pact
      claims: {taken: {Danzig: Spring 1939}, pact_signed: Spring 1939}

- name: A declaration is not repeated in its turn, averted or not
  source: "32.12"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936}}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Germany: {Allies: yes, Russia: yes}}, fully_mobilized: {Germany: no}}
      moves:
        - Germany declares war on the Allies
        - Allies make concessions to Germany
        - {move: Germany declares war on the Allies, expect: illegal, rules: [one_declaration]}
        - Germany declares war on Russia
        - {move: Germany declares war on Russia, expect: illegal, rules: [one_declaration]}

- name: Germany's enemies do not declare back
  source: "32.21"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936, Austria: Spring 1938}}}
  turns:
    - turn: Spring 1939
      facts:
        war_threshold_met:
          {Germany: {Allies: yes, Russia: yes}, Britain: {Germany: yes, Italy: yes}, France: {Germany: yes}, Russia: {Germany: yes}}
      moves:
        - Germany declares war on Russia
        - {move: Russia declares war on Germany, expect: illegal, rules: [already_at_war]}
        - Germany declares war on the Allies
        - {move: Britain declares war on Germany, expect: illegal, rules: [already_at_war]}
        - {move: France declares war on Germany, expect: illegal, rules: [already_at_war]}
        - Britain declares war on Italy

- name: War stops the Ethiopian campaign
  source: "26.13, 29.32"
  start: {turn: Spring 1936, facts: {attacked: {Ethiopia: Fall 1935}}}
  turns:
    - turn: Spring 1936
      facts: {war_threshold_met: {Russia: {Germany: yes}}}
      moves: [Russia declares war on Germany]
    - turn: Fall 1936
      claims: {taken: {Ethiopia: none}}

- name: After a declaration only this turn's attack may end in a conquest
  source: "26.13"
  start:
    turn: Spring 1939
    facts: {taken: {Ethiopia: Summer 1936, Albania: Spring 1937}, attacked: {Greece: Spring 1938}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Russia: {Germany: yes}}}
      moves:
        - Italy demands Yugoslavia
        - Russia declares war on Germany
        - {move: Italy conquers Greece, expect: illegal, rules: [war_has_come]}
        - Italy conquers Yugoslavia

- name: Germany's war on the Allies is a war with Britain, and none with Russia
  source: "32.21"
  start: {turn: Spring 1939, facts: {taken: {Rhineland: Spring 1936, Austria: Spring 1938}}}
  turns:
    - turn: Spring 1939
      facts: {war_threshold_met: {Germany: {Allies: yes}, Britain: {Germany: yes}, Russia: {Germany: yes}}}
      moves:
        - Germany declares war on the Allies
        - {move: Britain declares war on Germany, expect: illegal, rules: [already_at_war]}
        - Russia declares war on Germany
