# Declarations of war and surrenders: what they do to the tracks, and when they are legal.
# Model-derived: the expected values come from the sources, not from the encoded rules.

- name: Germany declares war on a major power
  source: "U.S.-Axis Tension Record, note 4"
  turns:
    - {turn: Fall 1939, moves: [Germany declares war on Russia], claims: {tension_change: {RGT: 2, USAT: 4, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: Italy declares war on two major powers one by one
  source: "U.S.-Axis Tension Record, note 4"
  turns:
    - turn: Fall 1939
      moves: [Italy declares war on France, Italy declares war on Britain]
      claims: {tension_change: {RGT: 2, USAT: 6, USJT: 1}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: Axis declarations on minors add 1 each
  source: "U.S.-Axis Tension Record, note 4"
  turns:
    - turn: Fall 1939
      moves: [Germany declares war on Norway, Germany declares war on Denmark, Italy declares war on Greece]
      claims: {tension_change: {RGT: 2, USAT: 5, USJT: 1}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: Germany declares war on the Baltic States
  source: "Russo-German Tension Record, note 5"
  turns:
    - turn: Fall 1939
      moves: [Germany declares war on Baltic States]
      claims: {tension_change: {RGT: 8, USAT: 3, USJT: 1}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: an Axis declaration on Hungary penetrates the Balkans
  source: "Russo-German Tension Record, note 3"
  turns:
    - {turn: Fall 1939, moves: [Germany declares war on Hungary], claims: {tension_change: {RGT: 3, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 3, USAT: 2, USJT: 1}}}

- name: an Axis declaration on Rumania penetrates the Balkans
  source: "Russo-German Tension Record, note 3"
  turns:
    - {turn: Fall 1939, moves: [Germany declares war on Rumania], claims: {tension_change: {RGT: 3, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 3, USAT: 2, USJT: 1}}}

- name: an Axis declaration on Bulgaria penetrates the Balkans
  source: "Russo-German Tension Record, note 3"
  turns:
    - {turn: Fall 1939, moves: [Germany declares war on Bulgaria], claims: {tension_change: {RGT: 3, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 3, USAT: 2, USJT: 1}}}

- name: an Axis declaration on Yugoslavia penetrates the Balkans
  source: "Russo-German Tension Record, note 3"
  turns:
    - {turn: Fall 1939, moves: [Italy declares war on Yugoslavia], claims: {tension_change: {RGT: 3, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 3, USAT: 2, USJT: 1}}}

- name: an Axis declaration on Turkey penetrates the Balkans
  source: "Russo-German Tension Record, note 3"
  turns:
    - {turn: Fall 1939, moves: [Germany declares war on Turkey], claims: {tension_change: {RGT: 3, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 3, USAT: 2, USJT: 1}}}

- name: by ruling, Western declarations on Italy cost 2 each
  source: "U.S.-Axis Tension Record, note 8"
  rulings: {joint_declarations: each}
  turns:
    - turn: Fall 1939
      moves: [Britain declares war on Italy, France declares war on Italy]
      claims: {tension_change: {RGT: 2, USAT: -2, USJT: 1}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: a Western declaration on a Balkan minor touches USAT only
  source: "U.S.-Axis Tension Record, note 8"
  turns:
    - {turn: Fall 1939, moves: [Britain declares war on Rumania], claims: {tension_change: {RGT: 2, USAT: 0, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: an American declaration on a minor is a Western one
  source: "U.S.-Axis Tension Record, note 8"
  turns:
    - turn: Fall 1939
      facts: {war_threshold: {USA: {Portugal: 0}}}
      moves: [USA declares war on Portugal]
      claims: {tension_change: {RGT: 2, USAT: 0, USJT: 1}}

- name: Russia declares war on Germany
  source: "U.S.-Axis Tension Record, note 8"
  turns:
    - turn: Fall 1939
      facts: {war_threshold: {Russia: {Germany: 0}}}
      moves: [Russia declares war on Germany]
      claims: {tension_change: {RGT: 2, USAT: 0, USJT: 1}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: Russian declarations on minors cost 1 each on two tracks
  source: "Russo-German Tension Record, note 7; U.S.-Axis Tension Record, note 8"
  turns:
    - turn: Fall 1939
      moves: [Russia declares war on Finland, Russia declares war on Persia]
      claims: {tension_change: {RGT: 0, USAT: 0, USJT: 1}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: a Russian declaration on Rumania penetrates the Balkans
  source: "Russo-German Tension Record, note 6"
  turns:
    - {turn: Fall 1939, moves: [Russia declares war on Rumania], claims: {tension_change: {RGT: 0, USAT: 1, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 1, USAT: 2, USJT: 1}}}

- name: Russia declares war on Japan
  source: "U.S.-Japanese Tension Record, row for a Russian declaration on Japan"
  turns:
    - {turn: Fall 1939, moves: [Russia declares war on Japan], claims: {tension_change: {RGT: 2, USAT: 2, USJT: -1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: Japan declares war on Russia
  source: "U.S.-Japanese Tension Record, note 7"
  turns:
    - {turn: Fall 1939, moves: [Japan declares war on Russia], claims: {tension_change: {RGT: 2, USAT: 2, USJT: 3}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: declarations that no row covers move nothing
  source: "U.S.-Axis Tension Record, note 4 and note 8; U.S.-Japanese Tension Record, note 7"
  turns:
    - turn: Fall 1939
      moves:
        - Japan declares war on France
        - Japan declares war on Netherlands
        - Russia declares war on Italy
        - Britain declares war on Japan
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}

- name: a Japanese declaration on Britain from far below lifts USJT to 20
  source: "U.S.-Japanese Tension Record, note 7"
  start:
    turn: Winter 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}, tension: {USJT: 3}}
  turns:
    - turn: Winter 1941
      moves: [Japan declares war on Britain]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 17}, tension: {USJT: 20}}
    - {turn: Spring 1942, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}}

- name: a Japanese declaration on Britain at 15 lifts USJT by 5
  source: "U.S.-Japanese Tension Record, note 7"
  start:
    turn: Winter 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}, tension: {USJT: 13}}
  turns:
    - turn: Winter 1941
      moves: [Japan declares war on Britain]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 7}, tension: {USJT: 20}}
    - {turn: Spring 1942, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}}

- name: a Japanese declaration on Britain at 16 reaches 20 either way
  source: "U.S.-Japanese Tension Record, note 7"
  start:
    turn: Winter 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}, tension: {USJT: 14}}
  turns:
    - turn: Winter 1941
      moves: [Japan declares war on Britain]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 6}, tension: {USJT: 20}}
    - {turn: Spring 1942, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}}

- name: a Japanese declaration on Britain at 17 adds 4
  source: "U.S.-Japanese Tension Record, note 7"
  start:
    turn: Winter 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}, tension: {USJT: 15}}
  turns:
    - turn: Winter 1941
      moves: [Japan declares war on Britain]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 6}, tension: {USJT: 21}}
    - {turn: Spring 1942, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}}

- name: the jump to 20 absorbs earlier events and not later ones
  source: "U.S.-Japanese Tension Record, note 7"
  start:
    turn: Winter 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}, tension: {USJT: 5}}
  turns:
    - turn: Winter 1941
      moves:
        - Japan launches a large ship
        - Japan bombs China
        - Japan declares war on Britain
        - Japan builds a fortification
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 16}}

- name: the jump to 20 goes by the actual level
  source: "U.S.-Japanese Tension Record, note 7"
  start:
    turn: Winter 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}, tension: {USJT: 5}, last_roll: {USJT: 6}}
  turns:
    - turn: Winter 1941
      moves: [Japan declares war on Britain]
      claims: {tension: {USJT: 20}, effective_tension: {USJT: 22}}

- name: a British surrender adds 5 to USJT once
  source: "U.S.-Japanese Tension Record, row for a British surrender"
  turns:
    - {turn: Fall 1939, moves: [Britain surrenders], claims: {tension_change: {RGT: 2, USAT: 2, USJT: 6}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 3, USAT: 3, USJT: 1}}}

- name: other surrenders are no event
  source: "U.S.-Japanese Tension Record, row for a British surrender"
  turns:
    - turn: Fall 1939
      moves: [Italy surrenders, China surrenders]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: no declaration on an ally
  source: "Reading: who may declare war"
  turns:
    - turn: Fall 1939
      moves:
        - {move: Germany declares war on Italy, expect: illegal}
        - {move: Japan declares war on Germany, expect: illegal}
        - {move: Britain declares war on France, expect: illegal}
        - {move: Russia declares war on Britain, expect: illegal}
        - {move: China declares war on USA, expect: illegal}
        - Japan declares war on France
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}

- name: no declaration on a present enemy
  source: "Reading: who may declare war"
  turns:
    - turn: Fall 1939
      moves:
        - {move: Germany declares war on Britain, expect: illegal}
        - {move: France declares war on Germany, expect: illegal}
        - Italy declares war on Britain
        - {move: Britain declares war on Italy, expect: illegal}
      claims: {tension_change: {RGT: 2, USAT: 4, USJT: 1}}

- name: each power declares on a minor once
  source: "Reading: who may declare war"
  rulings: {joint_declarations: each}
  turns:
    - turn: Fall 1939
      moves:
        - Germany declares war on Greece
        - {move: Germany declares war on Greece, expect: illegal}
        - Italy declares war on Greece
      claims: {tension_change: {RGT: 2, USAT: 4, USJT: 1}}

- name: no declaration by or on a surrendered power
  source: "Reading: who may declare war"
  turns:
    - turn: Fall 1939
      moves:
        - France surrenders
        - {move: Italy declares war on France, expect: illegal}
        - {move: France declares war on Italy, expect: illegal}
    - turn: Winter 1939
      moves: [{move: Germany declares war on France, expect: illegal}, Italy declares war on Britain]
      claims: {tension_change: {RGT: 3, USAT: 5, USJT: 1}}

- name: Russia may declare on Germany at the threshold and not below
  source: "Reading: war thresholds; Russo-German Tension Record"
  start:
    turn: Fall 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}, tension: {RGT: 38, USAT: 28, USJT: 18}}
  turns:
    - turn: Fall 1941
      facts: {war_threshold: {Russia: {Germany: 41}}}
      moves: [{move: Russia declares war on Germany, expect: illegal}]
    - turn: Fall 1941
      facts: {war_threshold: {Russia: {Germany: 40}}}
      moves: [Russia declares war on Germany]
      claims: {tension_change: {RGT: 2, USAT: 0, USJT: 2}}

- name: USA may declare on Germany at the threshold and not below
  source: "Reading: war thresholds; U.S.-Axis Tension Record"
  start:
    turn: Fall 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}, tension: {RGT: 38, USAT: 28, USJT: 18}}
  turns:
    - turn: Fall 1941
      facts: {war_threshold: {USA: {Germany: 31}}}
      moves: [{move: USA declares war on Germany, expect: illegal}]
    - turn: Fall 1941
      facts: {war_threshold: {USA: {Germany: 30}}}
      moves: [USA declares war on Germany]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}

- name: USA may declare on Japan at the threshold and not below
  source: "Reading: war thresholds; U.S.-Japanese Tension Record"
  start:
    turn: Fall 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}, tension: {RGT: 38, USAT: 28, USJT: 18}}
  turns:
    - turn: Fall 1941
      facts: {war_threshold: {USA: {Japan: 21}}}
      moves: [{move: USA declares war on Japan, expect: illegal}]
    - turn: Fall 1941
      facts: {war_threshold: {USA: {Japan: 20}}}
      moves: [USA declares war on Japan]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}

- name: an unreported threshold decides each of the three declarations
  source: "Reading: war thresholds"
  start:
    turn: Fall 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}, tension: {RGT: 38, USAT: 28, USJT: 18}}
  turns:
    - turn: Fall 1941
      moves:
        - {move: Russia declares war on Germany, expect: depends, on: [war_threshold.Russia.Germany]}
        - {move: USA declares war on Germany, expect: depends, on: [war_threshold.USA.Germany]}
        - {move: USA declares war on Japan, expect: depends, on: [war_threshold.USA.Japan]}
      claims: {tension_change: {RGT: 2, USAT: 0, USJT: 2}}

- name: a good roll opens the way to war
  source: "Reading: war thresholds; U.S.-Axis Tension Record, note 12"
  start:
    turn: Fall 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}, tension: {RGT: 38, USAT: 28, USJT: 18}}
  turns:
    - turn: Fall 1941
      facts: {war_threshold: {USA: {Germany: 32}}}
      moves: [{move: USA declares war on Germany, expect: illegal}, Allies roll 6 for USAT, USA declares war on Germany]

- name: a bad roll from an earlier turn bars war
  source: "Reading: war thresholds; U.S.-Japanese Tension Record, note 9"
  start:
    turn: Fall 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}, tension: {RGT: 38, USAT: 28, USJT: 18}, last_roll: {USJT: 2}}
  turns:
    - turn: Fall 1941
      facts: {war_threshold: {USA: {Japan: 20}}}
      moves: [{move: USA declares war on Japan, expect: illegal}]

- name: a declaration sees only the events before it
  source: "Reading: war thresholds"
  turns:
    - turn: Fall 1939
      facts: {war_threshold: {USA: {Germany: 3}}}
      moves: [{move: USA declares war on Germany, expect: illegal}, Axis captures Malta, USA declares war on Germany]

- name: a threshold lasts into later turns
  source: "Reading: war thresholds"
  turns:
    - turn: Fall 1939
      facts: {war_threshold: {USA: {Germany: 6}}}
      moves: [{move: USA declares war on Germany, expect: illegal}]
    - {turn: Winter 1939, moves: [{move: USA declares war on Germany, expect: illegal}]}
    - {turn: Spring 1940, moves: [USA declares war on Germany]}

- name: an existing war bars a declaration whatever the threshold
  source: "Reading: war thresholds"
  turns:
    - {turn: Fall 1939, moves: [Germany declares war on USA, {move: USA declares war on Germany, expect: illegal}]}

- name: only an Axis declaration on the Baltic States raises RGT
  source: "Russo-German Tension Record, note 5 and note 7"
  turns:
    - {turn: Fall 1939, moves: [Russia declares war on Baltic States], claims: {tension_change: {RGT: 1, USAT: 1}}}

- name: a power surrenders once
  source: "Reading: a surrender ends the wars of that power"
  turns:
    - turn: Fall 1939
      moves:
        - Germany declares war on Poland
        - Germany surrenders
        - {move: Germany surrenders, expect: illegal, rules: [has_surrendered]}
      claims: {at_war: {Germany: {Poland: no, Britain: no}, Britain: {Germany: no}}}

- name: a war begun and ended in one turn never counts as a status
  source: "U.S.-Axis Tension Record, row for war between Japan and the USA"
  turns:
    - {turn: Fall 1939, moves: [Japan declares war on USA, Japan surrenders], claims: {tension_change: {USAT: 2}}}

- name: a joint Axis declaration on the Baltic States counts once
  source: "Russo-German Tension Record, note 5; U.S.-Axis Tension Record, note 4"
  turns:
    - turn: Fall 1939
      moves: [Germany declares war on Baltic States, Italy declares war on Baltic States]
      parts: {tension_change.RGT: {baltic_declaration: 6}, tension_change.USAT: {axis_declaration: 1}}

- name: the Baltic States give their 6 once in a game, even after the first declarer surrenders
  source: "Russo-German Tension Record, note 5"
  turns:
    - {turn: Fall 1939, moves: [Italy declares war on Baltic States, Italy surrenders]}
    - turn: Winter 1939
      moves: [Germany declares war on Baltic States]
      parts: {tension_change.RGT: {baltic_declaration: 0}, tension_change.USAT: {axis_declaration: 1}}

- name: other wars, and Russia's on the Baltic States, leave the 6 to come
  source: "Russo-German Tension Record, note 5"
  start: {turn: Spring 1940, facts: {at_war: {Russia: {Baltic States: yes}, Germany: {Norway: yes}}}}
  turns:
    - {turn: Spring 1940, moves: [Germany declares war on Denmark, Britain declares war on Baltic States]}
    - {turn: Summer 1940, moves: [Germany declares war on Baltic States], parts: {tension_change.RGT: {baltic_declaration: 6}}}

- name: a start with an Axis war on the Baltic States has had its 6
  source: "Russo-German Tension Record, note 5"
  start: {turn: Spring 1940, facts: {at_war: {Germany: {Baltic States: yes}}}}
  turns:
    - {turn: Spring 1940, moves: [Italy declares war on Baltic States], parts: {tension_change.RGT: {baltic_declaration: 0}}}

- name: by ruling, each declaration on the Baltic States gives 6
  source: "Ruling: joint declarations"
  rulings: {joint_declarations: each}
  turns:
    - {turn: Fall 1939, moves: [Germany declares war on Baltic States], parts: {tension_change.RGT: {baltic_declaration: 6}}}
    - {turn: Winter 1939, moves: [Italy declares war on Baltic States], parts: {tension_change.RGT: {baltic_declaration: 6}}}

- name: joint declarations count once for each side and enemy
  source: "U.S.-Axis Tension Record, notes 4 and 8"
  turns:
    - turn: Fall 1939
      moves:
        - Britain declares war on Italy
        - France declares war on Italy
        - Britain declares war on Norway
        - Russia declares war on Norway
        - Germany declares war on Russia
        - Italy declares war on Russia
        - Germany declares war on Norway
        - Italy declares war on Greece
      parts: {tension_change.USAT: {allied_declaration: -4, axis_declaration: 4, russian_declaration_on_minor: -1}}

- name: declarations in different turns count apart
  source: "U.S.-Axis Tension Record, note 8"
  turns:
    - {turn: Fall 1939, moves: [Britain declares war on Italy], parts: {tension_change.USAT: {allied_declaration: -2}}}
    - {turn: Winter 1939, moves: [France declares war on Italy], parts: {tension_change.USAT: {allied_declaration: -2}}}

- name: a neutral USA needs USAT for any declaration but the one on Japan
  source: "Reading: a neutral USA"
  turns:
    - turn: Fall 1939
      facts: {war_threshold: {USA: {Italy: 3, Ireland: 3, Japan: 2}}}
      moves:
        - {move: USA declares war on Italy, expect: illegal, rules: [war_threshold], says: USAT is 2}
        - {move: USA declares war on Ireland, expect: illegal, rules: [war_threshold]}
        - {move: USA declares war on Japan, expect: illegal, says: USJT is 1}
        - {move: USA declares war on Britain, expect: illegal, rules: [no_war_on_ally]}
        - {move: USA declares war on Spain, expect: depends, on: [war_threshold.USA.Spain]}

- name: USAT does not hold back the USA against Japan, nor a USA that is at war
  source: "Reading: a neutral USA"
  start: {turn: Spring 1941, facts: {tension: {USAT: 0, USJT: 8}}}
  turns:
    - turn: Spring 1941
      facts: {war_threshold: {USA: {Japan: 9, Italy: 50}}}
      moves: [USA declares war on Japan, USA declares war on Italy]

- name: Japan is at war with China from the opening, and that counts after the election
  source: "57.11; U.S.-Japanese Tension Record, note 8"
  turns:
    - turn: Fall 1939
      facts: {post_election: yes}
      moves: [{move: Japan declares war on China, expect: illegal, rules: [already_at_war]}]
      claims: {at_war: {China: {Japan: yes}}}
      parts: {tension_change.USJT: {election_wars_on_japan: 1}}

- name: a start that names its wars is taken at its word, and is reminded of China
  source: "57.11"
  start: {turn: Spring 1941, facts: {at_war: {Germany: {Britain: yes}}, post_election: yes}}
  turns:
    - {turn: Spring 1941, claims: {at_war: {Japan: {China: no}}}, status: {says: war with China}}

- name: a start after China's surrender has no war in China
  source: "57.11"
  start: {turn: Spring 1941, facts: {surrendered: {China: yes}}}
  turns:
    - {turn: Spring 1941, claims: {at_war: {Japan: {China: no}}}}

- name: nobody is reminded of China while that war is on record, has ended or does not count
  source: "57.11"
  turns:
    - {turn: Fall 1939, facts: {post_election: yes}, status: {omits: China}}
    - {turn: Winter 1939, moves: [China surrenders], status: {omits: China}}

- name: a start without the war in China is left alone until the election
  source: "57.11"
  start: {turn: Spring 1941, facts: {at_war: {Germany: {Britain: yes}}}}
  turns:
    - {turn: Spring 1941, status: {omits: China}}

- name: a USA that is at war needs no threshold against a minor
  source: "Reading: a neutral USA"
  turns:
    - {turn: Fall 1939, moves: [Germany declares war on USA, USA declares war on Hungary, USA declares war on Italy]}
