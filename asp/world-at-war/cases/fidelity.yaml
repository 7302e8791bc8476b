# Japan's sender, surrendered powers, minors left from Gathering Storm, the list of mobilization levels, and notes.
# The expected values are model-derived from the sources, apart from the encoded rules.

- name: a mail from the Axis may carry Japan's moves
  source: "Reading: one player often runs Germany, Italy and Japan"
  turns:
    - turn: Fall 1939
      from: Axis
      moves: [Japan increases shipbuilding, Japan mobilizes, Germany declares war on Norway]
      claims: {tension_change: {USAT: 3, USJT: 3}}

- name: Germany, Italy and the Allies do not send for Japan
  source: "Reading: one player often runs Germany, Italy and Japan"
  turns:
    - {turn: Fall 1939, from: Germany, moves: [{move: Japan increases shipbuilding, expect: illegal}]}
    - {turn: Fall 1939, from: Italy, moves: [{move: Japan increases shipbuilding, expect: illegal}]}
    - {turn: Fall 1939, from: Allies, moves: [{move: Japan increases shipbuilding, expect: illegal}]}

- name: as a mover the Axis leaves Japan out
  source: "Reading: one player often runs Germany, Italy and Japan"
  turns:
    - {turn: Fall 1939, from: Japan, moves: [{move: Axis captures Paris, expect: illegal}]}
    - turn: Fall 1939
      from: Axis
      moves: [Axis spends 15 BRPs on offensives]
      claims: {tension_change: {USAT: 3, USJT: 1}}

- name: a surrendered Japan moves only if it plays on
  source: "Reading: we lack the terms of surrender"
  start: {turn: Fall 1942, facts: {surrendered: {Japan: yes}}}
  turns:
    - turn: Fall 1942
      moves:
        - {move: Japan increases shipbuilding, expect: illegal, rules: [has_left]}
        - {move: Japan launches a large ship, expect: illegal, rules: [has_left]}
        - {move: Japan builds a fortification, expect: illegal, rules: [has_left]}
        - {move: Japan bombs China, expect: illegal, rules: [has_left]}
        - {move: Japan spends 15 BRPs on offensives, expect: illegal, rules: [has_left]}
        - {move: Japan mobilizes, expect: illegal, rules: [has_left]}
        - {move: Japan names Spain, expect: illegal, rules: [has_left]}
    - turn: Fall 1942
      facts: {plays_on: {Japan: yes}}
      moves:
        - Japan increases shipbuilding
        - Japan launches a large ship
        - Japan builds a fortification
        - Japan bombs China
        - Japan spends 15 BRPs on offensives
        - Japan mobilizes
        - Japan names Spain

- name: a surrendered Russia moves only if it plays on
  source: "Reading: we lack the terms of surrender"
  start: {turn: Fall 1942, facts: {surrendered: {Russia: yes}, next_mobilization_at: {RGT: -99}}}
  turns:
    - turn: Fall 1942
      moves:
        - {move: Russia enters Hungary, expect: illegal, rules: [has_left]}
        - {move: Russia enters Sweden worth 15 BRPs, expect: illegal, rules: [has_left]}
        - {move: Russia occupies eastern Poland, expect: illegal, rules: [has_left]}
        - {move: Russia attempts subversion in Greece, expect: illegal, rules: [has_left]}
        - {move: Russia mobilizes, expect: illegal, rules: [has_left]}
        - {move: Russia names Turkey, expect: illegal, rules: [has_left]}
    - turn: Fall 1942
      facts: {plays_on: {Russia: yes}}
      moves:
        - Russia enters Hungary
        - Russia enters Sweden worth 15 BRPs
        - Russia occupies eastern Poland
        - Russia attempts subversion in Greece
        - Russia mobilizes
        - Russia names Turkey

- name: a surrendered Britain moves only if it plays on
  source: "Reading: we lack the terms of surrender"
  start: {turn: Fall 1942, facts: {surrendered: {Britain: yes}}}
  turns:
    - turn: Fall 1942
      moves:
        - {move: Britain sends 3 factors to the Far East, expect: illegal, rules: [has_left]}
        - {move: Britain has 15 naval factors in the Far East, expect: illegal, rules: [has_left]}
        - {move: Britain names Spain, expect: illegal, rules: [has_left]}
    - turn: Fall 1942
      facts: {plays_on: {Britain: yes}}
      moves:
        - Britain sends 3 factors to the Far East
        - Britain has 15 naval factors in the Far East
        - Britain names Spain

- name: a surrendered USA mobilizes only if it plays on
  source: "Reading: we lack the terms of surrender"
  start: {turn: Fall 1942, facts: {surrendered: {USA: yes}, next_mobilization_at: {USAT: 0, USJT: 0}}}
  turns:
    - turn: Fall 1942
      moves:
        - {move: USA mobilizes in Europe, expect: illegal, rules: [has_left]}
        - {move: USA mobilizes in the Pacific, expect: illegal, rules: [has_left]}
    - {turn: Fall 1942, facts: {plays_on: {USA: yes}}, moves: [USA mobilizes in Europe, USA mobilizes in the Pacific]}

- name: a surrendered Germany makes an atomic attack only if it plays on
  source: "Reading: we lack the terms of surrender"
  start: {turn: Fall 1942, facts: {surrendered: {Germany: yes}}}
  turns:
    - {turn: Fall 1942, moves: [{move: Germany makes an atomic attack on Britain, expect: illegal, rules: [has_left]}]}
    - {turn: Fall 1942, facts: {plays_on: {Germany: yes}}, moves: [Germany makes an atomic attack on Britain]}

- name: the Axis stops once Germany and Italy are both out, though Japan fights on
  source: "Reading: we lack the terms of surrender"
  start: {turn: Fall 1942, facts: {surrendered: {Germany: yes, Italy: yes}}}
  turns:
    - turn: Fall 1942
      moves:
        - {move: Axis captures Paris, expect: illegal, rules: [has_left]}
        - {move: Axis captures an IC, expect: illegal, rules: [has_left]}
        - {move: Axis enters Hungary, expect: illegal, rules: [has_left]}
        - {move: Axis spends 15 BRPs on offensives, expect: illegal, rules: [has_left]}
        - {move: Axis activates a DP for USAT, expect: illegal, rules: [has_left]}
        - {move: Axis activates a covert operation for USAT, expect: illegal, rules: [has_left]}
    - turn: Fall 1942
      facts: {plays_on: {Italy: yes}}
      moves:
        - Axis captures Paris
        - Axis captures an IC
        - Axis enters Hungary
        - Axis spends 15 BRPs on offensives
        - Axis activates a DP for USAT
        - Axis activates a covert operation for USAT

- name: the Western Allies stop once all three are out
  source: "Reading: we lack the terms of surrender"
  start: {turn: Fall 1942, facts: {surrendered: {Britain: yes, France: yes, USA: yes}}}
  turns:
    - {turn: Fall 1942, moves: [{move: Western Allies mine Norwegian waters, expect: illegal, rules: [has_left]}]}
    - {turn: Fall 1942, facts: {plays_on: {USA: yes}}, moves: [Western Allies mine Norwegian waters]}

- name: the Allies stop once all five are out
  source: "Reading: we lack the terms of surrender"
  start: {turn: Fall 1942, facts: {surrendered: {Britain: yes, France: yes, USA: yes, Russia: yes, China: yes}}}
  turns:
    - {turn: Fall 1942, moves: [{move: Allies activate a DP for USAT, expect: illegal, rules: [has_left]}]}
    - {turn: Fall 1942, facts: {plays_on: {China: yes}}, moves: [Allies activate a DP for USAT]}

- name: a side moves as long as one of its powers does
  source: "Reading: we lack the terms of surrender"
  start: {turn: Fall 1942, facts: {surrendered: {Germany: yes, Britain: yes, France: yes}}}
  turns:
    - turn: Fall 1942
      moves:
        - Axis captures Paris
        - Axis captures an IC
        - Axis enters Hungary
        - Axis spends 15 BRPs on offensives
        - Axis activates a DP for USAT
        - Axis activates a covert operation for USAT
        - Western Allies mine Norwegian waters
        - Allies activate a DP for USAT
        - Allies roll 5 for USAT

- name: a surrender stops a power within the same submission
  source: "Reading: we lack the terms of surrender"
  turns:
    - turn: Summer 1940
      moves:
        - France surrenders
        - {move: France places 1 DP in Spain, expect: illegal}
        - Japan surrenders
        - {move: Japan launches a large ship, expect: illegal, rules: [has_left]}
      claims: {dps: {Spain: {France: 0}}, tension_change: {USJT: 1}}

- name: a surrendered power has DPs only while it plays on
  source: "49.12; Reading: we lack the terms of surrender"
  start:
    turn: Fall 1942
    facts:
      surrendered: {France: yes, Italy: yes}
      year_start_brps: {France: 100, Italy: 100}
      territory_dps: {France: 1, Italy: 1}
  turns:
    - {turn: Fall 1942, claims: {dp_allotment: {France: 0, Italy: 0}}}
    - turn: Fall 1942
      facts: {plays_on: {France: yes}}
      moves: [France places 4 DPs in Spain]
      claims: {dp_allotment: {France: 4, Italy: 0}}
    - {turn: Winter 1942, claims: {dp_allotment: {France: 4}}}

- name: a surrendered USA has no DPs from USAT
  source: "49.12; Reading: we lack the terms of surrender"
  start: {turn: Spring 1942, facts: {surrendered: {USA: yes}, tension: {USAT: 30}, year_start_brps: {USA: 0}}}
  turns:
    - {turn: Spring 1942, claims: {dp_allotment: {USA: 0}}}
    - {turn: Spring 1942, facts: {plays_on: {USA: yes}}, claims: {dp_allotment: {USA: 3}}}

- name: playing on does not reopen war or surrender
  source: "Reading: we lack the terms of surrender"
  start: {turn: Fall 1942, facts: {surrendered: {France: yes}}}
  turns:
    - turn: Fall 1942
      facts: {plays_on: {France: yes}}
      moves:
        - {move: France declares war on Italy, expect: illegal, rules: [has_surrendered]}
        - {move: Italy declares war on France, expect: illegal, rules: [has_surrendered]}
        - {move: France surrenders, expect: illegal, rules: [has_surrendered]}

- name: a surrendered Japan owes no second mobilization
  source: "36.11C; Reading: we lack the terms of surrender"
  start: {turn: Fall 1942, facts: {surrendered: {Japan: yes}, tension: {USJT: 20}}}
  turns:
    - {turn: Fall 1942, pending: no}

- name: the DPs left are the allotment less those placed this year
  source: "49.12"
  turns:
    - turn: Fall 1939
      moves: [Germany places 1 DP in Spain, Germany places 1 DP in Turkey, Italy places 2 DPs in Spain]
      claims: {dps_left: {Germany: 1, Italy: 0, Britain: 3}}
    - {turn: Spring 1940, facts: {year_start_brps: {Germany: 150}}, claims: {dps_left: {Germany: 4}}}

- name: in the ordinary game Austria, Czechoslovakia and Albania are already the Axis's
  source: "Transition rule 10.11"
  turns:
    - turn: Fall 1939
      moves:
        - {move: Germany declares war on Austria, expect: illegal, rules: [not_free]}
        - {move: Britain declares war on Czechoslovakia, expect: illegal, rules: [not_free]}
        - {move: Italy declares war on Albania, expect: illegal, rules: [not_free]}
        - {move: Russia attempts subversion in Czechoslovakia, expect: illegal, rules: [not_free]}
        - {move: Axis enters Albania, expect: illegal, rules: [not_free]}
      claims: {tension_change: {RGT: 2, USAT: 2}}

- name: minors that Gathering Storm left free count like any other
  source: "Transition rule 10.11; U.S.-Axis Tension Record, notes 4 and 8"
  after:
    game: gathering-storm
    turns:
      - {turn: Spring 1936, moves: [Germany demands Rhineland]}
      - turn: Fall 1939
        facts: {war_threshold_met: {Germany: {Allies: yes}}}
        moves: [Germany declares war on the Allies]
  turns:
    - turn: Fall 1939
      moves:
        - Germany declares war on Austria
        - Italy declares war on Albania
        - Axis enters Austria
        - Russia attempts subversion in Czechoslovakia
      claims: {tension_change: {USAT: 3}, at_war: {Germany: {Austria: yes}, Italy: {Albania: yes}}}

- name: minors taken in Gathering Storm are not free
  source: "Transition rule 10.11"
  after:
    game: gathering-storm
    turns:
      - {turn: Spring 1936, moves: [Germany demands Rhineland, Italy demands Ethiopia]}
      - {turn: Spring 1938, moves: [Germany demands Austria, Italy demands Albania, Italy conquers Albania]}
      - {turn: Spring 1939, moves: [Germany demands Czechoslovakia]}
      - turn: Fall 1939
        facts: {war_threshold_met: {Germany: {Allies: yes}}}
        moves: [Germany declares war on the Allies]
  turns:
    - turn: Fall 1939
      moves:
        - {move: Germany declares war on Austria, expect: illegal, rules: [not_free]}
        - {move: Axis enters Czechoslovakia, expect: illegal, rules: [not_free]}
        - {move: Russia attempts subversion in Albania, expect: illegal, rules: [not_free]}
      claims: {absorbed: {Austria: yes, Czechoslovakia: yes, Albania: yes}}

- name: Czechoslovakia stays free without the Sudetenland, whatever befell Austria
  source: "Transition rule 10.11"
  after:
    game: gathering-storm
    turns:
      - {turn: Spring 1936, moves: [Germany demands Rhineland]}
      - {turn: Spring 1938, moves: [Germany demands Austria]}
      - {turn: Fall 1938, moves: [Germany demands Sudetenland]}
      - turn: Fall 1939
        facts: {war_threshold_met: {Germany: {Allies: yes}}}
        moves: [Germany declares war on the Allies]
  turns:
    - turn: Fall 1939
      moves:
        - Germany declares war on Czechoslovakia
        - {move: Germany declares war on Austria, expect: illegal, rules: [not_free]}

- name: a Poland left alone in Gathering Storm is unconquered, and at peace
  source: "Russo-German Tension Record: Poland unconquered; Transition rule 10.11"
  after:
    game: gathering-storm
    turns:
      - {turn: Spring 1936, moves: [Germany demands Rhineland]}
      - turn: Fall 1939
        facts: {war_threshold_met: {Germany: {Allies: yes}}}
        moves: [Germany declares war on the Allies]
  turns:
    - {turn: Fall 1939, claims: {tension_change: {RGT: 7}, at_war: {Germany: {Poland: no}}}}

- name: a Poland taken under the Pact is conquered
  source: "Russo-German Tension Record: Poland unconquered; Transition rule 10.11"
  after:
    game: gathering-storm
    turns:
      - {turn: Spring 1936, moves: [Germany demands Rhineland]}
      - {turn: Spring 1939, moves: [Germany demands Poland, Germany signs the Pact]}
      - turn: Fall 1939
        facts: {war_threshold_met: {Germany: {Allies: yes}}}
        moves: [Germany declares war on the Allies]
  turns:
    - {turn: Fall 1939, claims: {tension_change: {RGT: 2}, at_war: {Germany: {Poland: no}}}}

- name: a Poland made a satellite over Danzig is conquered
  source: "Russo-German Tension Record: Poland unconquered; Transition rule 10.11"
  after:
    game: gathering-storm
    turns:
      - {turn: Spring 1936, moves: [Germany demands Rhineland]}
      - {turn: Spring 1939, moves: [Germany demands Danzig]}
      - turn: Fall 1939
        facts: {war_threshold_met: {Germany: {Allies: yes}}}
        moves: [Germany declares war on the Allies]
  turns:
    - {turn: Fall 1939, claims: {tension_change: {RGT: 2}, at_war: {Germany: {Poland: no}}}}

- name: a Poland that lost only Danzig under the Pact is unconquered
  source: "Russo-German Tension Record: Poland unconquered; Transition rule 10.11"
  after:
    game: gathering-storm
    turns:
      - {turn: Spring 1936, moves: [Germany demands Rhineland]}
      - {turn: Spring 1939, moves: [Germany demands Danzig, Germany signs the Pact]}
      - turn: Fall 1939
        facts: {war_threshold_met: {Germany: {Allies: yes}}}
        moves: [Germany declares war on the Allies]
  turns:
    - {turn: Fall 1939, claims: {tension_change: {RGT: 7}, at_war: {Germany: {Poland: no}}}}

- name: an inherited Poland counts until the turn after its fall is reported
  source: "Russo-German Tension Record: Poland unconquered; Transition rule 10.11"
  after:
    game: gathering-storm
    turns:
      - {turn: Spring 1936, moves: [Germany demands Rhineland]}
      - turn: Fall 1939
        facts: {war_threshold_met: {Britain: {Germany: yes}}}
        moves:
          - Germany demands Poland
          - Allies threaten war over Poland
          - Germany presses on over Poland
          - Allies issue an ultimatum over Poland
          - Germany defies the ultimatum over Poland
  turns:
    - {turn: Fall 1939, facts: {poland_unconquered: no}, claims: {tension_change: {RGT: 7}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2}}}

- name: a war over Poland is a German war on Poland, and no new declaration
  source: "Transition rule 10.11"
  after:
    game: gathering-storm
    turns:
      - {turn: Spring 1936, moves: [Germany demands Rhineland]}
      - turn: Fall 1939
        facts: {war_threshold_met: {Britain: {Germany: yes}}}
        moves:
          - Germany demands Poland
          - Allies threaten war over Poland
          - Germany presses on over Poland
          - Allies issue an ultimatum over Poland
          - Germany defies the ultimatum over Poland
  turns:
    - turn: Fall 1939
      moves: [{move: Germany declares war on Poland, expect: illegal, rules: [already_at_war]}]
      claims: {at_war: {Germany: {Poland: yes, Austria: no}, Italy: {Poland: no}}, tension_change: {RGT: 7, USAT: 2}}

- name: a war over Danzig is a German war on Poland, and no new declaration
  source: "Transition rule 10.11"
  after:
    game: gathering-storm
    turns:
      - {turn: Spring 1936, moves: [Germany demands Rhineland]}
      - turn: Fall 1939
        facts: {war_threshold_met: {Britain: {Germany: yes}}}
        moves:
          - Germany demands Danzig
          - Allies threaten war over Danzig
          - Germany presses on over Danzig
          - Allies issue an ultimatum over Danzig
          - Germany defies the ultimatum over Danzig
  turns:
    - turn: Fall 1939
      moves: [{move: Germany declares war on Poland, expect: illegal, rules: [already_at_war]}]
      claims: {at_war: {Germany: {Poland: yes, Austria: no}, Italy: {Poland: no}}, tension_change: {RGT: 7, USAT: 2}}

- name: a war over the Sudetenland is a German war on Czechoslovakia, and no new declaration
  source: "Transition rule 10.11"
  after:
    game: gathering-storm
    turns:
      - {turn: Spring 1936, moves: [Germany demands Rhineland]}
      - turn: Fall 1939
        facts: {war_threshold_met: {Britain: {Germany: yes}}}
        moves:
          - Germany demands Sudetenland
          - Allies threaten war over Sudetenland
          - Germany presses on over Sudetenland
          - Allies issue an ultimatum over Sudetenland
          - Germany defies the ultimatum over Sudetenland
  turns:
    - turn: Fall 1939
      moves: [{move: Germany declares war on Czechoslovakia, expect: illegal, rules: [already_at_war]}]
      claims: {at_war: {Germany: {Czechoslovakia: yes, Poland: no}, Italy: {Czechoslovakia: no}}, tension_change: {RGT: 7, USAT: 2}}

- name: a war over Austria is a German war on Austria, and no new declaration
  source: "Transition rule 10.11"
  after:
    game: gathering-storm
    turns:
      - {turn: Spring 1936, moves: [Germany demands Rhineland]}
      - turn: Fall 1939
        facts: {war_threshold_met: {Britain: {Germany: yes}}}
        moves:
          - Germany demands Austria
          - Allies threaten war over Austria
          - Germany presses on over Austria
          - Allies issue an ultimatum over Austria
          - Germany defies the ultimatum over Austria
  turns:
    - turn: Fall 1939
      moves: [{move: Germany declares war on Austria, expect: illegal, rules: [already_at_war]}]
      claims: {at_war: {Germany: {Austria: yes, Poland: no}, Italy: {Austria: no}}, tension_change: {RGT: 7, USAT: 2}}

- name: a war over the Baltic States is a German war on the Baltic States, and no new declaration
  source: "Transition rule 10.11"
  after:
    game: gathering-storm
    turns:
      - {turn: Spring 1936, moves: [Germany demands Rhineland]}
      - turn: Fall 1939
        facts: {war_threshold_met: {Britain: {Germany: yes}}}
        moves:
          - Germany demands Baltic States
          - Allies threaten war over Baltic States
          - Germany presses on over Baltic States
          - Allies issue an ultimatum over Baltic States
          - Germany defies the ultimatum over Baltic States
  turns:
    - turn: Fall 1939
      moves: [{move: Germany declares war on Baltic States, expect: illegal, rules: [already_at_war]}]
      claims: {at_war: {Germany: {Baltic States: yes, Poland: no}, Italy: {Baltic States: no}}, tension_change: {RGT: 7, USAT: 2}}

- name: a war over Albania is an Italian war on Albania
  source: "Transition rule 10.11"
  after:
    game: gathering-storm
    turns:
      - {turn: Spring 1936, moves: [Germany demands Rhineland, Italy demands Ethiopia]}
      - turn: Fall 1939
        facts: {war_threshold_met: {Britain: {Italy: yes}}}
        moves:
          - Italy demands Albania
          - Allies threaten war over Albania
          - Italy presses on over Albania
          - Allies issue an ultimatum over Albania
          - Italy defies the ultimatum over Albania
  turns:
    - {turn: Fall 1939, claims: {at_war: {Italy: {Albania: yes, Britain: yes, France: yes}, Germany: {Albania: no}}}}

# USAT rises by 2 a turn, so each level is missed by 1 in one turn and reached in the next.
- name: one list gives the level of all twelve mobilizations
  source: "Reading: mobilization thresholds"
  start:
    turn: Spring 1940
    facts:
      mobilizations: {Japan: 2}
      mobilization_at:
        USAT: {first: 3, second: 7, third: 11, fourth: 15, fifth: 19, sixth: 23,
               seventh: 27, eighth: 31, ninth: 35, tenth: 39, eleventh: 43, twelfth: 47}
  turns:
    - {turn: Spring 1940, moves: [{move: USA mobilizes in Europe, expect: illegal, rules: [mobilization_level]}]}
    - {turn: Summer 1940, moves: [USA mobilizes in Europe]}
    - {turn: Fall 1940, moves: [{move: USA mobilizes in Europe, expect: illegal, rules: [mobilization_level]}]}
    - {turn: Winter 1940, moves: [USA mobilizes in Europe]}
    - {turn: Spring 1941, moves: [{move: USA mobilizes in Europe, expect: illegal, rules: [mobilization_level]}]}
    - {turn: Summer 1941, moves: [USA mobilizes in Europe]}
    - {turn: Fall 1941, moves: [{move: USA mobilizes in Europe, expect: illegal, rules: [mobilization_level]}]}
    - {turn: Winter 1941, moves: [USA mobilizes in Europe]}
    - {turn: Spring 1942, moves: [{move: USA mobilizes in Europe, expect: illegal, rules: [mobilization_level]}]}
    - {turn: Summer 1942, moves: [USA mobilizes in Europe]}
    - {turn: Fall 1942, moves: [{move: USA mobilizes in Europe, expect: illegal, rules: [mobilization_level]}]}
    - {turn: Winter 1942, moves: [USA mobilizes in Europe]}
    - {turn: Spring 1943, moves: [{move: USA mobilizes in Europe, expect: illegal, rules: [mobilization_level]}]}
    - {turn: Summer 1943, moves: [USA mobilizes in Europe]}
    - {turn: Fall 1943, moves: [{move: USA mobilizes in Europe, expect: illegal, rules: [mobilization_level]}]}
    - {turn: Winter 1943, moves: [USA mobilizes in Europe]}
    - {turn: Spring 1944, moves: [{move: USA mobilizes in Europe, expect: illegal, rules: [mobilization_level]}]}
    - {turn: Summer 1944, moves: [USA mobilizes in Europe]}
    - {turn: Fall 1944, moves: [{move: USA mobilizes in Europe, expect: illegal, rules: [mobilization_level]}]}
    - {turn: Winter 1944, moves: [USA mobilizes in Europe]}
    - {turn: Spring 1945, moves: [{move: USA mobilizes in Europe, expect: illegal, rules: [mobilization_level]}]}
    - {turn: Summer 1945, moves: [USA mobilizes in Europe]}
    - {turn: Fall 1945, moves: [{move: USA mobilizes in Europe, expect: illegal, rules: [mobilization_level]}]}
    - {turn: Winter 1945, moves: [USA mobilizes in Europe]}

- name: each track has its own list, and a level is met exactly
  source: "Reading: mobilization thresholds"
  turns:
    - turn: Fall 1939
      facts: {mobilization_at: {RGT: {first: 2, second: 3}, USAT: {first: 3}, USJT: {first: 1, second: 2}}}
      moves:
        - Russia mobilizes
        - {move: Russia mobilizes, expect: illegal, rules: [mobilization_level]}
        - {move: USA mobilizes in Europe, expect: illegal, rules: [mobilization_level]}
        - USA mobilizes in the Pacific
        - {move: USA mobilizes in the Pacific, expect: illegal, rules: [mobilization_level]}
        - Allies roll 5 for USJT
        - USA mobilizes in the Pacific

- name: a lower stated level outranks the list, for one mobilization
  source: "Reading: mobilization thresholds"
  turns:
    - turn: Fall 1939
      facts: {mobilization_at: {RGT: {first: 20, second: 30}}, next_mobilization_at: {RGT: 2}}
      moves: [Russia mobilizes, {move: Russia mobilizes, expect: illegal, rules: [mobilization_level]}]

- name: a higher stated level outranks the list on its own track only
  source: "Reading: mobilization thresholds"
  turns:
    - turn: Fall 1939
      facts: {mobilization_at: {RGT: {first: 0}, USAT: {first: 0}}, next_mobilization_at: {RGT: 3}}
      moves: [{move: Russia mobilizes, expect: illegal, rules: [mobilization_level]}, USA mobilizes in Europe]

- name: past the end of the list the level is unknown again
  source: "Reading: mobilization thresholds"
  turns:
    - turn: Fall 1939
      facts: {mobilization_at: {RGT: {first: 0, third: 0}}}
      moves: [Russia mobilizes, {move: Russia mobilizes, expect: depends, on: [next_mobilization_at.RGT]}]

- name: a list entered later reaches back
  source: "Reading: mobilization thresholds"
  turns:
    - {turn: Fall 1939, moves: [{move: Russia mobilizes, expect: illegal, rules: [mobilization_level]}]}
    - {turn: Winter 1939, facts: {mobilization_at: {RGT: {first: 4}}}, moves: [Russia mobilizes]}

- name: a tension roll says what it does to the effective level
  source: "U.S.-Axis Tension Record, note 12; U.S.-Japanese Tension Record, note 9"
  turns:
    - turn: Fall 1939
      moves:
        - {move: Allies roll 1 for USAT, says: [effective USAT, "level -2"]}
        - {move: Allies roll 2 for USJT, says: [effective USJT, "level -1"]}
    - turn: Winter 1939
      moves:
        - {move: Allies roll 3 for USAT, says: [effective USAT, "level +0"]}
        - {move: Allies roll 4 for USJT, says: [effective USJT, "level +0"]}
    - turn: Spring 1940
      moves:
        - {move: Allies roll 5 for USAT, says: [effective USAT, "level +1"]}
        - {move: Allies roll 6 for USJT, says: [effective USJT, "level +2"]}

- name: Sweden's modifier is the one that the table reads, while Spain's is printed
  source: "Diplomatic Record Sheet"
  turns:
    - turn: Fall 1939
      uncertain: {basic_modifier.Sweden: {min: -9, max: 9, on: [illegible_modifier.Sweden]}}
      claims: {basic_modifier: {Spain: 0}}
