# The four record sheets, line by line.
# Model-derived from the sheets, without sight of the encoded rules.

- name: A quiet game drifts upward to the summary's last row
  source: "Tension Records, automatic row and totals; Diplomatic Record Sheet, summary table"
  turns:
    - turn: Fall 1939
      parts: {tension_change.RGT: {automatic: 1, allies_at_war: 1}, tension_change.USAT: {allies_at_war: 1}}
      claims: {tension: {RGT: 2, USAT: 2, USJT: 1}, mobilizations: {Japan: 1}}
    - {turn: Winter 1939, claims: {tension: {RGT: 4, USAT: 4, USJT: 2}, tension_change: {RGT: 2, USAT: 2, USJT: 1}}}
    - {turn: Summer 1941, claims: {tension: {RGT: 16, USAT: 16, USJT: 8}}}
    - {turn: Fall 1941, moves: [Japan mobilizes], claims: {tension: {RGT: 18, USAT: 18, USJT: 10}}}
    - {turn: Winter 1943, claims: {tension: {RGT: 36, USAT: 36, USJT: 28}}}
    - {turn: Fall 1946, claims: {tension: {RGT: 58, USAT: 58, USJT: 50}}}
- name: Fewer enemies of Germany mean faster growth
  source: "Russo-German Tension Record, note 1; U.S.-Axis Tension Record, note 1"
  turns:
    - {turn: Fall 1939, moves: [France surrenders]}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 3, USAT: 3, USJT: 1}}}
    - {turn: Spring 1940, moves: [Britain surrenders], parts: {tension_change.USJT: {british_surrender: 5}}}
    - {turn: Summer 1940, claims: {tension_change: {RGT: 4, USAT: 4, USJT: 1}}}
- name: A third enemy of Germany changes nothing
  source: "Russo-German Tension Record, note 1; U.S.-Axis Tension Record, notes 1 and 4"
  turns:
    - {turn: Fall 1939, moves: [Germany declares war on Russia], claims: {tension_change: {USAT: 4}}}
    - {turn: Winter 1939, claims: {tension_change: {USAT: 2}}}
- name: Russia's five mobilizations pile up from level ten
  source: "Russo-German Tension Record, note 2 and mobilization row"
  start: {turn: Spring 1941, facts: {tension: {RGT: 12}}}
  turns:
    - {turn: Spring 1941, facts: {next_mobilization_at: {RGT: 10}}, moves: [Russia mobilizes],
       claims: {tension_change: {RGT: 3}}}
    - {turn: Summer 1941, claims: {tension_change: {RGT: 3}}}
    - {turn: Fall 1941, facts: {next_mobilization_at: {RGT: 10}}, moves: [Russia mobilizes],
       claims: {tension_change: {RGT: 4}}}
    - {turn: Winter 1941, facts: {next_mobilization_at: {RGT: 10}}, moves: [Russia mobilizes],
       claims: {tension_change: {RGT: 5}}}
    - {turn: Spring 1942, facts: {next_mobilization_at: {RGT: 10}}, moves: [Russia mobilizes],
       claims: {tension_change: {RGT: 6}}}
    - {turn: Summer 1942, facts: {next_mobilization_at: {RGT: 10}}, moves: [Russia mobilizes],
       claims: {mobilizations: {Russia: 5}}}
    - {turn: Fall 1942, facts: {next_mobilization_at: {RGT: 10}}, moves: [{move: Russia mobilizes, expect: illegal}],
       claims: {tension_change: {RGT: 7}}}
- name: An early Russian mobilization is free
  source: "Russo-German Tension Record, note 2"
  turns:
    - {turn: Fall 1939, facts: {next_mobilization_at: {RGT: 0}}, moves: [Russia mobilizes],
       claims: {tension: {RGT: 2}, mobilizations: {Russia: 1}}}
    - {turn: Winter 1940, claims: {tension_change: {RGT: 2}}}
- name: Poland holds out for two turns
  source: "Russo-German Tension Record, Poland row"
  turns:
    - {turn: Fall 1939, facts: {poland_unconquered: true}, claims: {tension_change: {RGT: 7, USAT: 2}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 7}}}
    - {turn: Spring 1940, facts: {poland_unconquered: false}}
    - {turn: Summer 1940, claims: {tension_change: {RGT: 2}}}
- name: Both sides sway Hungary
  source: "Russo-German Tension Record, notes 3 and 6"
  turns:
    - {turn: Fall 1939, moves: [Germany gets a diplomatic result of 7 in Hungary], claims: {tension_change: {RGT: 3}}}
    - {turn: Spring 1940, moves: [Russia gets a diplomatic result of 0 in Hungary], claims: {tension_change: {RGT: 2}}}
- name: Both sides sway Rumania
  source: "Russo-German Tension Record, notes 3 and 6"
  turns:
    - {turn: Fall 1939, moves: [Germany gets a diplomatic result of 8 in Rumania], claims: {tension_change: {RGT: 3}}}
    - {turn: Spring 1940, moves: [Russia gets a diplomatic result of -1 in Rumania], claims: {tension_change: {RGT: 2}}}
- name: Both sides sway Bulgaria
  source: "Russo-German Tension Record, notes 3 and 6"
  turns:
    - {turn: Fall 1939, moves: [Germany gets a diplomatic result of 7 in Bulgaria], claims: {tension_change: {RGT: 3}}}
    - {turn: Spring 1940, moves: [Russia gets a diplomatic result of 0 in Bulgaria], claims: {tension_change: {RGT: 2}}}
- name: Both sides sway Turkey
  source: "Russo-German Tension Record, notes 3 and 6"
  turns:
    - {turn: Fall 1939, moves: [Germany gets a diplomatic result of 9 in Turkey], claims: {tension_change: {RGT: 3}}}
    - {turn: Spring 1940, moves: [Russia gets a diplomatic result of -2 in Turkey], claims: {tension_change: {RGT: 2}}}
- name: Both sides sway Yugoslavia
  source: "Russo-German Tension Record, notes 3 and 6"
  turns:
    - {turn: Fall 1939, moves: [Italy gets a diplomatic result of 7 in Yugoslavia, Germany declares war on Russia],
       claims: {tension_change: {RGT: 3}}}
    - {turn: Spring 1940, moves: [Russia gets a diplomatic result of 0 in Yugoslavia],
       parts: {tension_change.RGT: {axis_in_balkans: 1, russia_in_balkans: -1}}}
- name: Near misses and outsiders leave the Balkans alone
  source: "Russo-German Tension Record, notes 3 and 6"
  turns:
    - turn: Fall 1939
      moves: [Germany gets a diplomatic result of 6 in Hungary, Russia gets a diplomatic result of 1 in Rumania,
        Germany gets a diplomatic result of 9 in Greece, Russia gets a diplomatic result of 0 in Finland,
        Britain gets a diplomatic result of 0 in Turkey, Russia enters Bessarabia]
      claims: {tension_change: {RGT: 2}}
- name: Axis attacks in the Balkans give one lasting point
  source: "Russo-German Tension Record, note 3; U.S.-Axis Tension Record, note 4"
  turns:
    - {turn: Fall 1939, moves: [Italy declares war on Yugoslavia], claims: {tension_change: {RGT: 3, USAT: 3}}}
    - {turn: Winter 1939, moves: [Germany declares war on Bulgaria], claims: {tension_change: {RGT: 3, USAT: 3}}}
    - {turn: Spring 1940, claims: {tension_change: {RGT: 3, USAT: 2}}}
- name: Russia attacks two Balkan states
  source: "Russo-German Tension Record, notes 6 and 7; U.S.-Axis Tension Record, note 8"
  start: {turn: Spring 1941, facts: {tension: {RGT: 20, USAT: 20}}}
  turns:
    - {turn: Spring 1941, moves: [Russia declares war on Rumania, Russia declares war on Turkey],
       claims: {tension_change: {RGT: -1, USAT: 0}}}
    - {turn: Summer 1941, claims: {tension_change: {RGT: 1, USAT: 2}}}
- name: A landing in Britain, then in Russia
  source: "Russo-German and U.S.-Axis Tension Records, ground unit rows"
  turns:
    - {turn: Fall 1939, facts: {axis_in_britain: true}, claims: {tension_change: {RGT: 3, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, facts: {axis_in_russia: true}, claims: {tension_change: {RGT: 3, USAT: 4}}}
    - {turn: Spring 1940, facts: {axis_in_britain: false, axis_in_russia: false}}
    - {turn: Summer 1940, claims: {tension_change: {RGT: 2, USAT: 2}}}
- name: Japan gives up
  source: "Russo-German and U.S.-Axis Tension Records, Japanese surrender rows"
  turns:
    - {turn: Fall 1939, moves: [Japan surrenders]}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 4, USAT: 4}}}
    - {turn: Spring 1940, claims: {tension_change: {RGT: 4, USAT: 4}}}
- name: Western cities fall one by one
  source: "Russo-German Tension Record, note 4; U.S.-Axis Tension Record, note 6; U.S.-Japanese Tension Record, Paris"
  turns:
    - {turn: Fall 1939, moves: [Axis captures Paris], claims: {tension_change: {RGT: 4, USAT: 4, USJT: 3}}}
    - {turn: Winter 1939, facts: {axis_in_britain: true}, moves: [Axis captures London],
       claims: {tension_change: {RGT: 5, USAT: 5, USJT: 1}}}
    - {turn: Spring 1940, moves: [Axis captures Birmingham], claims: {tension_change: {RGT: 4, USAT: 4}}}
    - {turn: Summer 1940, moves: [Axis captures Manchester], claims: {tension_change: {RGT: 4, USAT: 4}}}
- name: Russian cities and industry fall one by one
  source: "U.S.-Axis Tension Record, note 6"
  turns:
    - {turn: Fall 1939, facts: {axis_in_russia: true}, moves: [Axis captures Moscow],
       claims: {tension_change: {RGT: 2, USAT: 5}}}
    - {turn: Winter 1939, moves: [Axis captures Baku], claims: {tension_change: {USAT: 5}}}
    - {turn: Spring 1940, moves: [Axis captures Leningrad], claims: {tension_change: {USAT: 4}}}
    - {turn: Summer 1940, moves: [Axis captures Stalingrad], claims: {tension_change: {USAT: 4}}}
    - {turn: Fall 1940, moves: [Axis captures Maikop], claims: {tension_change: {USAT: 4}}}
    - {turn: Winter 1940, moves: [Axis captures Grozny], claims: {tension_change: {USAT: 4}}}
    - {turn: Spring 1941, moves: [Axis captures an IC, Axis captures an IC], claims: {tension_change: {USAT: 5}}}
- name: Southern prizes, with Egypt paid for once
  source: "U.S.-Axis Tension Record, notes 2 and 6"
  turns:
    - {turn: Fall 1939, moves: [Axis captures Malta], claims: {tension_change: {USAT: 3}}}
    - {turn: Winter 1939, moves: [Axis captures Alexandria, Axis captures Cairo], claims: {tension_change: {USAT: 4}}}
    - {turn: Spring 1940, moves: [Axis captures Suez, Axis captures Port Said], claims: {tension_change: {USAT: 3}}}
    - {turn: Summer 1940, moves: [Axis captures Gibraltar], claims: {tension_change: {USAT: 4}}}
    - {turn: Fall 1940, moves: [Axis captures Baghdad], claims: {tension_change: {RGT: 2, USAT: 4}}}
- name: A southern foothold counts while it is held
  source: "U.S.-Axis Tension Record, notes 2 and 6"
  turns:
    - {turn: Fall 1939, moves: [Axis captures Gibraltar], claims: {tension_change: {USAT: 4}}}
    - {turn: Winter 1939, moves: [Allies recapture Gibraltar]}
    - {turn: Spring 1940, claims: {tension_change: {USAT: 2}}}
    - {turn: Summer 1940, moves: [Axis enters Palestine], claims: {tension_change: {USAT: 3}}}
    - {turn: Fall 1940, moves: [Axis leaves Palestine]}
    - {turn: Winter 1940, claims: {tension_change: {USAT: 2}}}
    - {turn: Spring 1941, moves: [Axis enters Palestine], claims: {tension_change: {USAT: 3}}}
- name: A foothold in Madrid is enough
  source: "U.S.-Axis Tension Record, note 2"
  turns: [{turn: Fall 1939, moves: [Axis captures Madrid], claims: {tension: {RGT: 2, USAT: 3}}}]
- name: A foothold in Transjordan is enough
  source: "U.S.-Axis Tension Record, note 2"
  turns: [{turn: Fall 1939, moves: [Axis enters Transjordan], claims: {tension: {RGT: 2, USAT: 3}}}]
- name: A foothold in Iraq is enough
  source: "U.S.-Axis Tension Record, note 2"
  turns: [{turn: Fall 1939, moves: [Axis enters Iraq], claims: {tension: {RGT: 2, USAT: 3}}}]
- name: A foothold in Lebanon-Syria is enough
  source: "U.S.-Axis Tension Record, note 2"
  turns: [{turn: Fall 1939, moves: [Axis enters Lebanon-Syria], claims: {tension: {RGT: 2, USAT: 3}}}]
- name: A foothold in southern Persia is enough
  source: "U.S.-Axis Tension Record, note 2"
  turns: [{turn: Fall 1939, moves: [Axis enters southern Persia], claims: {tension: {RGT: 2, USAT: 3}}}]
- name: The Axis spreads toward Russia
  source: "Russo-German Tension Record, note 5; U.S.-Axis Tension Record, notes 2 and 4"
  turns:
    - {turn: Fall 1939, moves: [Axis enters Finland], claims: {tension_change: {RGT: 3}}}
    - {turn: Winter 1939, moves: [Axis enters Finnish border hexes], claims: {tension_change: {RGT: 4}}}
    - {turn: Spring 1940, moves: [Germany declares war on Baltic States], claims: {tension_change: {RGT: 8, USAT: 3}}}
    - {turn: Summer 1940, moves: [Axis enters Persia], claims: {tension_change: {RGT: 4, USAT: 3}}}
    - {turn: Fall 1940, moves: [Axis enters Bessarabia], parts: {tension_change.RGT: {axis_expansion: 2}}}
    - {turn: Winter 1940, moves: [Axis enters Hungary], parts: {tension_change.RGT: {axis_expansion: 2}}}
    - {turn: Spring 1941, moves: [Axis enters Rumania, Axis enters Bulgaria],
       parts: {tension_change.RGT: {axis_expansion: 4}}}
- name: The Axis in Turkey moves both European tracks
  source: "Russo-German Tension Record, notes 3 and 5; U.S.-Axis Tension Record, notes 2 and 4"
  turns:
    - {turn: Fall 1939, moves: [Germany declares war on Turkey, Axis enters Turkey],
       claims: {tension_change: {RGT: 9, USAT: 4}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 3, USAT: 3}}}
- name: Russia spreads westward
  source: "Russo-German Tension Record, notes 6 and 7; U.S.-Axis Tension Record, note 8"
  start: {turn: Fall 1939, facts: {tension: {RGT: 40, USAT: 10}}}
  turns:
    - {turn: Fall 1939, moves: [Russia occupies eastern Poland], claims: {tension_change: {RGT: 1, USAT: 1}}}
    - {turn: Winter 1939, moves: [Russia declares war on Finland, Russia enters Finland, Russia enters Baltic States],
       claims: {tension_change: {RGT: 1, USAT: 1}}}
    - {turn: Spring 1940, moves: [Russia enters Sweden worth 15 BRPs], claims: {tension_change: {RGT: -4}}}
    - {turn: Summer 1940, moves: [Russia enters Greece worth 10 BRPs], claims: {tension_change: {RGT: -2}}}
    - {turn: Fall 1940, moves: [Russia declares war on Hungary, Russia enters Hungary],
       claims: {tension_change: {RGT: -4}}}
    - {turn: Winter 1940, moves: [Russia enters Rumania, Russia enters Bulgaria], claims: {tension_change: {RGT: -7}}}
    - {turn: Spring 1941, moves: [Russia enters Turkey], claims: {tension_change: {RGT: -11, USAT: 2}}}
- name: Diplomacy and spies nudge American opinion
  source: "U.S.-Axis Tension Record, DP and covert operation row"
  turns:
    - {turn: Fall 1939, moves: [Germany places 1 DP in USAT, Britain places 1 DP in USAT, Axis activates a DP for USAT],
       claims: {tension_change: {USAT: 1}}}
    - {turn: Winter 1939, moves: [Allies activate a DP for USAT], claims: {tension_change: {USAT: 3}}}
    - {turn: Spring 1940, moves: [Axis activates a covert operation for USAT], claims: {tension_change: {USAT: 1}}}
    - {turn: Summer 1940, moves: [Allies activate a covert operation for USAT], claims: {tension_change: {USAT: 3}}}
- name: An American war in one ocean stirs the other
  source: "U.S.-Axis and U.S.-Japanese Tension Records, rows for a U.S. war"
  turns:
    - {turn: Fall 1939, moves: [Germany declares war on USA]}
    - {turn: Winter 1939, claims: {tension_change: {USJT: 2}}}
    - {turn: Spring 1940, moves: [Japan declares war on USA]}
    - {turn: Summer 1940, claims: {tension_change: {USAT: 3}}}
- name: Offensive spending rounds at eight
  source: "U.S.-Axis Tension Record, note 3; U.S.-Japanese Tension Record, note 5"
  turns:
    - {turn: Fall 1939, moves: [Axis spends 7 BRPs on offensives, Japan spends 8 BRPs on offensives],
       claims: {tension_change: {USAT: 2, USJT: 2}}}
    - {turn: Winter 1939, moves: [Axis spends 8 BRPs on offensives, Japan spends 7 BRPs on offensives],
       claims: {tension_change: {USAT: 3, USJT: 1}}}
    - {turn: Spring 1940, moves: [Axis spends 22 BRPs on offensives, Japan spends 23 BRPs on offensives],
       claims: {tension_change: {USAT: 3, USJT: 3}}}
    - {turn: Summer 1940, moves: [Axis spends 19 BRPs on offensives, Axis spends 19 BRPs on offensives,
       Japan spends 15 BRPs on offensives], claims: {tension_change: {RGT: 2, USAT: 5, USJT: 2}}}
- name: Axis declarations, singly and together
  source: "U.S.-Axis Tension Record, note 4; Russo-German Tension Record, note 5"
  turns:
    - {turn: Fall 1939, moves: [Germany declares war on Denmark, Germany declares war on Norway],
       claims: {tension_change: {USAT: 4}}}
    - {turn: Winter 1939, moves: [Italy declares war on Britain], claims: {tension_change: {USAT: 4}}}
    - {turn: Spring 1940, moves: [Germany declares war on Baltic States, Italy declares war on Baltic States],
       claims: {tension_change: {RGT: 8, USAT: 3}}}
    - {turn: Summer 1940, moves: [Germany declares war on Russia, Italy declares war on Russia],
       claims: {tension_change: {USAT: 4}}}
- name: Bombing matters from ten BRPs, and only once a turn
  source: "U.S.-Axis Tension Record, notes 5 and 9"
  turns:
    - {turn: Fall 1939, moves: [Western Allies lose 9 BRPs to bombing], claims: {tension_change: {USAT: 2}}}
    - {turn: Winter 1939, moves: [Western Allies lose 10 BRPs to bombing, Axis loses 9 BRPs to bombing],
       claims: {tension_change: {USAT: 3}}}
    - {turn: Spring 1940, moves: [Western Allies lose 30 BRPs to bombing], claims: {tension_change: {USAT: 3}}}
    - {turn: Summer 1940, moves: [Axis loses 10 BRPs to bombing], claims: {tension_change: {USAT: 1}}}
    - {turn: Fall 1940, moves: [Axis loses 12 BRPs to bombing, Axis loses 20 BRPs to bombing],
       claims: {tension_change: {USAT: 1}}}
- name: Every German atom bomb counts
  source: "U.S.-Axis Tension Record, note 7"
  turns:
    - {turn: Fall 1939, moves: [Germany makes an atomic attack on Britain, Germany declares war on Russia],
       parts: {tension_change.USAT: {atomic_attacks: 5}}}
    - {turn: Winter 1939, moves: [Germany makes an atomic attack on Russia, Germany makes an atomic attack on Russia],
       claims: {tension_change: {USAT: 8}}}
- name: The Allies offend American opinion
  source: "U.S.-Axis Tension Record, note 8"
  start: {turn: Fall 1939, facts: {tension: {RGT: 30, USAT: 20}}}
  turns:
    - {turn: Fall 1939, moves: [Britain declares war on Italy, France declares war on Italy],
       claims: {tension_change: {USAT: 0}}}
    - {turn: Winter 1939, moves: [Britain declares war on Norway, France declares war on Spain],
       claims: {tension_change: {RGT: 2, USAT: -2}}}
    - {turn: Spring 1940, moves: [Russia attempts subversion in Greece, Russia attempts subversion in Bulgaria],
       claims: {tension_change: {RGT: 2, USAT: 0}}}
    - {turn: Summer 1940, moves: [Western Allies mine Norwegian waters], claims: {tension_change: {USAT: 1}}}
    - {turn: Fall 1940, facts: {war_threshold: {Russia: {Germany: 30}}}, moves: [Russia declares war on Germany],
       claims: {tension_change: {USAT: 0}}}
- name: Britain's eastern build-up costs until Japan attacks
  source: "U.S.-Axis Tension Record, note 10"
  start: {turn: Fall 1939, facts: {tension: {USAT: 20}}}
  turns:
    - {turn: Fall 1939, moves: [Britain sends 3 factors to the Far East], claims: {tension_change: {USAT: -1}}}
    - {turn: Winter 1939, moves: [Britain has 10 naval factors in the Far East], claims: {tension_change: {USAT: 2}}}
    - {turn: Spring 1940, moves: [Britain has 16 naval factors in the Far East], claims: {tension_change: {USAT: 0}}}
    - {turn: Summer 1940, moves: [Japan declares war on Britain, Japan mobilizes]}
    - {turn: Fall 1940, moves: [Britain sends 5 factors to the Far East, Britain has 40 naval factors in the Far East],
       claims: {tension_change: {USAT: 2}}}
- name: Five ships over the limit cost one point
  source: "U.S.-Axis Tension Record, note 10"
  turns: [{turn: Fall 1939, moves: [Britain has 15 naval factors in the Far East], claims: {tension: {USAT: 1}}}]
- name: After the election Germany's enemies are counted singly
  source: "U.S.-Axis Tension Record, note 11"
  start: {turn: Winter 1940, facts: {post_election: true}}
  turns:
    - {turn: Winter 1940, moves: [Germany declares war on Russia], parts: {tension_change.RGT: {allies_at_war: 1}}}
    - {turn: Spring 1941, moves: [Japan mobilizes], claims: {tension_change: {USAT: 4}}}
    - {turn: Summer 1941, facts: {british_resistance_spent: true}, claims: {tension_change: {USAT: 6}}}
    - {turn: Fall 1941, facts: {russian_resistance_spent: true}, claims: {tension_change: {USAT: 8}}}
    - {turn: Winter 1941, facts: {british_resistance_spent: false}, moves: [Germany declares war on USA]}
    - {turn: Spring 1942, claims: {tension_change: {USAT: 6}}}
- name: Election modifiers sleep before the election
  source: "U.S.-Axis Tension Record, note 11; U.S.-Japanese Tension Record, note 8"
  turns:
    - {turn: Fall 1939, facts: {british_resistance_spent: true, australia_surrendered: true},
       moves: [Japan bombs Australia], claims: {tension_change: {USAT: 2, USJT: 1}}}
- name: After the election Japan's enemies and Australia count
  source: "U.S.-Japanese Tension Record, note 8"
  start: {turn: Winter 1940, facts: {post_election: true, at_war: {Japan: {China: true, Britain: true, USA: true}}}}
  turns:
    - {turn: Winter 1940, claims: {tension_change: {USJT: 3}}}
    - {turn: Spring 1941, moves: [Japan bombs Australia], claims: {tension_change: {USJT: 4}}}
    - {turn: Summer 1941, facts: {australia_surrendered: true}, moves: [Japan mobilizes],
       parts: {tension_change.USJT: {election_australia_out: 1, election_wars_on_japan: 2}}}
- name: Every face of both dice, which never touch the actual level
  source: "U.S.-Axis Tension Record, note 12; U.S.-Japanese Tension Record, note 9"
  turns:
    - {turn: Fall 1939, moves: [Allies roll 1 for USAT, Allies roll 6 for USJT],
       claims: {tension: {USAT: 2, USJT: 1}, effective_tension: {USAT: 0, USJT: 3}}}
    - {turn: Winter 1939, claims: {effective_tension: {USAT: 2, USJT: 4}}}
    - {turn: Spring 1940, moves: [Allies roll 2 for USAT, Allies roll 5 for USJT],
       claims: {effective_tension: {USAT: 5, USJT: 4}}}
    - {turn: Summer 1940, moves: [Allies roll 3 for USAT, Allies roll 4 for USJT],
       claims: {effective_tension: {USAT: 8, USJT: 4}}}
    - {turn: Fall 1940, moves: [Allies roll 4 for USAT, Allies roll 3 for USJT],
       claims: {effective_tension: {USAT: 10, USJT: 5}}}
    - {turn: Winter 1940, moves: [Allies roll 5 for USAT, Allies roll 2 for USJT],
       claims: {effective_tension: {USAT: 13, USJT: 5}}}
    - {turn: Spring 1941, moves: [Allies roll 6 for USAT, Allies roll 1 for USJT],
       claims: {tension: {USAT: 14, USJT: 7}, effective_tension: {USAT: 16, USJT: 5}}}
- name: America has twelve boxes on each record
  source: "U.S.-Axis and U.S.-Japanese Tension Records, American mobilization rows"
  start: {turn: Spring 1943, facts: {tension: {USAT: 50, USJT: 50},
    mobilizations: {Japan: 4, USA in Europe: 11, USA in the Pacific: 11}}}
  turns:
    - {turn: Spring 1943, facts: {next_mobilization_at: {USAT: 40, USJT: 40}},
       moves: [USA mobilizes in Europe, USA mobilizes in the Pacific],
       claims: {mobilizations: {USA in Europe: 12, USA in the Pacific: 12}, tension_change: {USAT: 2}}}
    - {turn: Summer 1943, facts: {next_mobilization_at: {USAT: 40, USJT: 40}},
       moves: [{move: USA mobilizes in Europe, expect: illegal}, {move: USA mobilizes in the Pacific, expect: illegal}]}
- name: Japan pays for three of its four mobilizations
  source: "U.S.-Japanese Tension Record, note 1 and mobilization row"
  turns:
    - {turn: Winter 1939, moves: [Japan mobilizes], claims: {tension_change: {USJT: 2}}}
    - {turn: Spring 1940, claims: {tension_change: {USJT: 2}}}
    - {turn: Summer 1940, moves: [Japan mobilizes], claims: {tension_change: {USJT: 3}}}
    - {turn: Fall 1940, moves: [Japan mobilizes], claims: {tension_change: {USJT: 4}, mobilizations: {Japan: 4}}}
    - {turn: Winter 1940, moves: [{move: Japan mobilizes, expect: illegal}], claims: {tension_change: {USJT: 4}}}
- name: Indochina and the embargo last from turn to turn
  source: "U.S.-Japanese Tension Record, Indochina row and note 2"
  turns:
    - {turn: Fall 1939, facts: {japan_in_indochina: true}, claims: {tension_change: {USJT: 2}}}
    - {turn: Winter 1939, facts: {oil_embargo: true}, claims: {tension_change: {USJT: 3}}}
    - {turn: Spring 1940, facts: {oil_embargo: false}}
    - {turn: Summer 1940, claims: {tension_change: {USJT: 2}}}
- name: Japan's Russian war lingers only with Germany in it
  source: "U.S.-Japanese Tension Record, notes 3 and 7"
  turns:
    - {turn: Fall 1939, moves: [Japan declares war on Russia], claims: {tension_change: {USAT: 2, USJT: 3}}}
    - {turn: Winter 1939, claims: {tension_change: {USJT: 1}}}
    - {turn: Spring 1940, moves: [Germany declares war on Russia]}
    - {turn: Summer 1940, claims: {tension_change: {USJT: 3}}}
- name: Russia strikes Japan first
  source: "U.S.-Japanese Tension Record, Russian declaration row"
  turns: [{turn: Summer 1940, moves: [Russia declares war on Japan], claims: {tension_change: {USAT: 2, USJT: -1}}}]
- name: Each new shipyard costs more than the last
  source: "U.S.-Japanese Tension Record, note 4"
  turns:
    - {turn: Fall 1939, moves: [Japan increases shipbuilding], claims: {tension_change: {USJT: 2}}}
    - {turn: Winter 1939, moves: [Japan increases shipbuilding], claims: {tension_change: {USJT: 3}}}
    - {turn: Spring 1940, moves: [Japan increases shipbuilding], claims: {tension_change: {USJT: 4}}}
    - {turn: Summer 1940, moves: [Japan increases shipbuilding, Japan mobilizes], claims: {tension_change: {USJT: 6}}}
- name: Japan launches, digs in and bombs
  source: "U.S.-Japanese Tension Record, launch and fortification rows, note 6"
  turns:
    - {turn: Fall 1939, moves: [Japan launches a large ship], claims: {tension_change: {USJT: 2}}}
    - {turn: Winter 1939, moves: [Japan builds a fortification], claims: {tension_change: {USJT: 2}}}
    - {turn: Spring 1940, moves: [Japan bombs China], claims: {tension_change: {USJT: 2}}}
    - {turn: Summer 1940, moves: [Japan bombs India], claims: {tension_change: {USJT: 2}}}
    - {turn: Fall 1940, claims: {tension_change: {USJT: 1}}}
- name: An early attack on Britain jumps to twenty
  source: "U.S.-Japanese Tension Record, note 7"
  turns: [{turn: Spring 1940, moves: [Japan mobilizes, Japan declares war on Britain], claims: {tension: {USJT: 20}}}]
- name: A late attack on Britain adds four
  source: "U.S.-Japanese Tension Record, note 7"
  start: {turn: Winter 1941, facts: {tension: {USJT: 25}, mobilizations: {Japan: 2}}}
  turns: [{turn: Winter 1941, moves: [Japan declares war on Britain], claims: {tension: {USJT: 31}}}]
- name: The printed modifiers of the minors
  source: "Diplomatic Record Sheet, modifier column"
  turns:
    - turn: Fall 1939
      claims: {basic_modifier: {Belgium/Luxembourg: 0, Bulgaria: 3, Finland: 1, Greece: 1, Hungary: 5, Rumania: 4,
        Spain: 0, Turkey: 0, Ukraine: 1, Yugoslavia: 1}}
- name: Russian DPs go to every starred country
  source: "Diplomatic Record Sheet, star note and year columns"
  turns:
    - {turn: Fall 1939, moves: [Russia places 1 DP in Bulgaria, Russia places 1 DP in Finland,
       Russia places 1 DP in Greece], claims: {dps: {Bulgaria: {Russia: 1}}}}
    - {turn: Spring 1940, moves: [Russia places 1 DP in Hungary, Russia places 1 DP in Rumania,
       Russia places 1 DP in Sweden], claims: {dps: {Bulgaria: {Russia: 0}, Sweden: {Russia: 1}}}}
    - {turn: Spring 1941, moves: [Russia places 1 DP in Turkey, Russia places 1 DP in Ukraine,
       Russia places 1 DP in Yugoslavia]}
- name: Unstarred rows take other powers' DPs, and not Russia's
  source: "Diplomatic Record Sheet, rows and star note"
  turns:
    - turn: Fall 1939
      moves: [{move: Russia places 1 DP in Belgium/Luxembourg, expect: illegal},
        {move: Russia places 1 DP in France, expect: illegal}, {move: Russia places 1 DP in Ireland, expect: illegal},
        {move: Russia places 1 DP in Italy, expect: illegal}, {move: Russia places 1 DP in Norway, expect: illegal},
        {move: Russia places 1 DP in Spain, expect: illegal}, {move: Russia places 1 DP in USAT, expect: illegal},
        {move: Russia places 1 DP in Vichy France, expect: illegal},
        Germany places 1 DP in Belgium/Luxembourg, Germany places 1 DP in France, Germany places 1 DP in Norway,
        Britain places 1 DP in Ireland, Britain places 1 DP in Italy, Britain places 1 DP in USAT,
        Italy places 1 DP in Spain, Italy places 1 DP in Vichy France, France places 1 DP in Intelligence]
      claims: {dps: {Norway: {Germany: 1}, Italy: {Britain: 1}, Intelligence: {France: 1}}}
- name: The daggered pair wait for the war in the east
  source: "Diplomatic Record Sheet, dagger note"
  turns:
    - {turn: Spring 1940, moves: [{move: Russia names Sweden, expect: illegal},
       {move: Russia names Yugoslavia, expect: illegal}, Russia names Turkey, Germany declares war on Russia]}
    - {turn: Summer 1940, moves: [Russia names Sweden, Russia names Yugoslavia]}
- name: Belgium has a single box
  source: "Diplomatic Record Sheet, Belgium/Luxembourg row"
  turns:
    - {turn: Fall 1939, moves: [Germany names Belgium/Luxembourg]}
    - {turn: Spring 1940, moves: [{move: Britain names Belgium/Luxembourg, expect: illegal}]}
- name: The later years each have a column
  source: "Diplomatic Record Sheet, year columns"
  start: {turn: Spring 1942, facts: {mobilizations: {Japan: 2}}}
  turns:
    - {turn: Spring 1942, moves: [Germany places 2 DPs in Spain], claims: {dps: {Spain: {Germany: 2}}}}
    - {turn: Spring 1943, moves: [Germany places 1 DP in Spain], claims: {dps: {Spain: {Germany: 1}}}}
    - {turn: Spring 1944, moves: [Germany places 3 DPs in Spain], claims: {dps: {Spain: {Germany: 3}}}}
    - {turn: Spring 1945, moves: [Germany places 1 DP in Spain], claims: {dps: {Spain: {Germany: 1}}}}
    - {turn: Spring 1946, moves: [Britain places 1 DP in Turkey], claims: {dps: {Turkey: {Britain: 1}}}}
