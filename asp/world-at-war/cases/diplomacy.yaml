# DP allotments and targets, naming, and the basic modifiers.
# Model-derived: the expected values come from the sources, not from the encoded rules.

- name: Germany has 3 DPs in 1939
  source: "49.12"
  turns:
    - turn: Fall 1939
      moves:
        - {move: Germany places 4 DPs in Turkey, expect: illegal}
        - Germany places 3 DPs in Turkey
        - {move: Germany places 1 DP in Greece, expect: illegal}
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}, dp_allotment: {Germany: 3}, dps: {Turkey: {Germany: 3}}}

- name: Britain has 3 DPs in 1939
  source: "49.12"
  turns:
    - turn: Fall 1939
      moves:
        - {move: Britain places 4 DPs in Turkey, expect: illegal}
        - Britain places 3 DPs in Turkey
        - {move: Britain places 1 DP in Greece, expect: illegal}
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}, dp_allotment: {Britain: 3}, dps: {Turkey: {Britain: 3}}}

- name: Russia has 3 DPs in 1939
  source: "49.12"
  turns:
    - turn: Fall 1939
      moves:
        - {move: Russia places 4 DPs in Turkey, expect: illegal}
        - Russia places 3 DPs in Turkey
        - {move: Russia places 1 DP in Greece, expect: illegal}
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}, dp_allotment: {Russia: 3}, dps: {Turkey: {Russia: 3}}}

- name: Italy has 2 DPs in 1939
  source: "49.12"
  turns:
    - turn: Fall 1939
      moves:
        - {move: Italy places 3 DPs in Turkey, expect: illegal}
        - Italy places 2 DPs in Turkey
        - {move: Italy places 1 DP in Greece, expect: illegal}
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}, dp_allotment: {Italy: 2}, dps: {Turkey: {Italy: 2}}}

- name: France has 2 DPs in 1939
  source: "49.12"
  turns:
    - turn: Fall 1939
      moves:
        - {move: France places 3 DPs in Turkey, expect: illegal}
        - France places 2 DPs in Turkey
        - {move: France places 1 DP in Greece, expect: illegal}
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}, dp_allotment: {France: 2}, dps: {Turkey: {France: 2}}}

- name: the USA has no DPs in 1939
  source: "49.12"
  turns:
    - {turn: Fall 1939, moves: [{move: USA places 1 DP in Spain, expect: illegal}], claims: {dp_allotment: {USA: 0}}}

- name: Japan and China never have DPs
  source: "49.12"
  turns:
    - turn: Fall 1939
      moves: [{move: Japan places 1 DP in Spain, expect: illegal}, {move: China places 1 DP in Spain, expect: illegal}]
    - turn: Spring 1940
      facts: {year_start_brps: {Japan: 300, China: 100}, territory_dps: {Japan: 1}}
      moves: [{move: Japan places 1 DP in Spain, expect: illegal}, {move: China places 1 DP in Spain, expect: illegal}]
      claims: {dp_allotment: {Japan: 0, China: 0}}

- name: BRPs and territory add no DPs in 1939
  source: "49.14; 49.15"
  turns:
    - turn: Fall 1939
      facts: {year_start_brps: {Germany: 300}, territory_dps: {Germany: 2}}
      moves: [{move: Germany places 4 DPs in Spain, expect: illegal}]
      claims: {dp_allotment: {Germany: 3}}

- name: an allotment covers a year and is renewed in Spring
  source: "49.12"
  turns:
    - {turn: Fall 1939, moves: [Germany places 2 DPs in Spain]}
    - turn: Winter 1939
      moves: [Germany places 1 DP in Hungary, {move: Germany places 1 DP in Spain, expect: illegal}]
    - turn: Spring 1940
      moves: [Germany places 3 DPs in Spain]
      claims: {dps: {Spain: {Germany: 3}, Hungary: {Germany: 0}}}

- name: only full hundreds of BRPs add DPs
  source: "49.14"
  turns:
    - turn: Spring 1940
      facts:
        year_start_brps: {Italy: 99, France: 100, Britain: 199, Germany: 200, Russia: 350, USA: 100}
        territory_dps: {Italy: 0, Britain: 0}
      moves:
        - {move: Italy places 3 DPs in Spain, expect: illegal}
        - France places 3 DPs in Spain
        - {move: Britain places 5 DPs in Spain, expect: illegal}
        - Germany places 5 DPs in Spain
      claims: {dp_allotment: {Italy: 2, France: 3, Britain: 4, Germany: 5, Russia: 6, USA: 1}}

- name: territory adds DPs from 1940
  source: "49.15"
  turns:
    - turn: Spring 1940
      facts: {year_start_brps: {Germany: 150}, territory_dps: {Germany: 2}}
      moves: [{move: Germany places 7 DPs in Spain, expect: illegal}, Germany places 6 DPs in Spain]

- name: DPs beyond the basic allotment turn on the BRPs of that power
  source: "49.14"
  turns:
    - turn: Spring 1940
      facts: {territory_dps: {Germany: 0, Italy: 0}}
      moves:
        - Germany places 3 DPs in Spain
        - {move: Germany places 1 DP in Turkey, expect: depends, on: [year_start_brps.Germany]}
        - {move: Italy places 3 DPs in Spain, expect: depends, on: [year_start_brps.Italy]}

- name: reported BRPs hold for their year only
  source: "49.14"
  turns:
    - {turn: Spring 1940, facts: {year_start_brps: {Britain: 200}, territory_dps: {Britain: 0}}}
    - {turn: Winter 1940, moves: [Britain places 5 DPs in Spain]}
    - turn: Spring 1941
      moves: [{move: Britain places 4 DPs in Spain, expect: depends, on: [year_start_brps.Britain]}]

- name: USAT -15 carried into the year gives the USA 0 DPs
  source: "49.12"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, tension: {USAT: -15}}
  turns:
    - turn: Spring 1941
      facts: {year_start_brps: {USA: 90}, territory_dps: {USA: 0}}
      moves: [{move: USA places 1 DP in Spain, expect: illegal}]
      claims: {dp_allotment: {USA: 0}}

- name: USAT 9 carried into the year gives the USA 0 DPs
  source: "49.12"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, tension: {USAT: 9}}
  turns:
    - turn: Spring 1941
      facts: {year_start_brps: {USA: 90}, territory_dps: {USA: 0}}
      moves: [{move: USA places 1 DP in Spain, expect: illegal}]
      claims: {dp_allotment: {USA: 0}}

- name: USAT 10 carried into the year gives the USA 1 DP
  source: "49.12"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, tension: {USAT: 10}}
  turns:
    - turn: Spring 1941
      facts: {year_start_brps: {USA: 90}, territory_dps: {USA: 0}}
      moves: [{move: USA places 2 DPs in Spain, expect: illegal}, USA places 1 DP in Spain]
      claims: {dp_allotment: {USA: 1}}

- name: USAT 49 carried into the year gives the USA 4 DPs
  source: "49.12"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, tension: {USAT: 49}}
  turns:
    - turn: Spring 1941
      facts: {year_start_brps: {USA: 90}, territory_dps: {USA: 0}}
      moves: [{move: USA places 5 DPs in Spain, expect: illegal}, USA places 4 DPs in Spain]
      claims: {dp_allotment: {USA: 4}}

- name: USAT 70 carried into the year gives the USA 5 DPs
  source: "49.12"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, tension: {USAT: 70}}
  turns:
    - turn: Spring 1941
      facts: {year_start_brps: {USA: 90}, territory_dps: {USA: 0}}
      moves: [{move: USA places 6 DPs in Spain, expect: illegal}, USA places 5 DPs in Spain]
      claims: {dp_allotment: {USA: 5}}

- name: American DPs ignore the roll and the rise during the year
  source: "49.12"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, tension: {USAT: 19}, last_roll: {USAT: 6}}
  turns:
    - {turn: Spring 1941, facts: {year_start_brps: {USA: 90}, territory_dps: {USA: 0}}}
    - turn: Fall 1941
      moves: [{move: USA places 2 DPs in Spain, expect: illegal}, USA places 1 DP in Spain]
      claims: {tension: {USAT: 25}}

- name: American BRPs add DPs beyond the five from USAT
  source: "49.12; 49.14"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, tension: {USAT: 60}}
  turns:
    - turn: Spring 1941
      facts: {year_start_brps: {USA: 300}, territory_dps: {USA: 0}}
      moves: [{move: USA places 9 DPs in Spain, expect: illegal}, USA places 8 DPs in Spain]

- name: Russia places DPs in each starred country and in Intelligence
  source: "Diplomatic Record Sheet; 49.11"
  turns:
    - turn: Spring 1940
      facts: {year_start_brps: {Russia: 700}}
      moves:
        - Russia places 1 DP in Bulgaria
        - Russia places 1 DP in Finland
        - Russia places 1 DP in Greece
        - Russia places 1 DP in Hungary
        - Russia places 1 DP in Rumania
        - Russia places 1 DP in Sweden
        - Russia places 1 DP in Turkey
        - Russia places 1 DP in Ukraine
        - Russia places 1 DP in Yugoslavia
        - Russia places 1 DP in Intelligence

- name: Russia places no DPs in the other rows
  source: "Diplomatic Record Sheet"
  turns:
    - turn: Fall 1939
      moves:
        - {move: Russia places 1 DP in Belgium/Luxembourg, expect: illegal}
        - {move: Russia places 1 DP in France, expect: illegal}
        - {move: Russia places 1 DP in Ireland, expect: illegal}
        - {move: Russia places 1 DP in Italy, expect: illegal}
        - {move: Russia places 1 DP in Norway, expect: illegal}
        - {move: Russia places 1 DP in Spain, expect: illegal}
        - {move: Russia places 1 DP in USAT, expect: illegal}
        - {move: Russia places 1 DP in Vichy France, expect: illegal}
        - Russia places 3 DPs in Finland

- name: Britain places DPs in the rows closed to Russia and in Intelligence
  source: "Diplomatic Record Sheet"
  turns:
    - turn: Spring 1940
      facts: {year_start_brps: {Britain: 600}}
      moves:
        - Britain places 1 DP in Belgium/Luxembourg
        - Britain places 1 DP in France
        - Britain places 1 DP in Ireland
        - Britain places 1 DP in Italy
        - Britain places 1 DP in Norway
        - Britain places 1 DP in Spain
        - Britain places 1 DP in USAT
        - Britain places 1 DP in Vichy France
        - Britain places 1 DP in Intelligence
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}

- name: no DPs go outside the rows of the sheet
  source: "Diplomatic Record Sheet"
  turns:
    - turn: Fall 1939
      moves:
        - {move: Germany places 1 DP in USJT, expect: illegal}
        - {move: Germany places 1 DP in RGT, expect: illegal}
        - {move: Germany places 1 DP in Poland, expect: illegal}
        - {move: Germany places 1 DP in Portugal, expect: illegal}
        - {move: Germany places 1 DP in Persia, expect: illegal}
        - Germany places 1 DP in USAT
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}

- name: a closed target is illegal whatever the BRPs
  source: "Diplomatic Record Sheet"
  turns:
    - {turn: Spring 1940, moves: [{move: Russia places 4 DPs in Spain, expect: illegal}]}

- name: Russia names neither Sweden nor Yugoslavia at peace with Germany
  source: "Diplomatic Record Sheet, dagger note"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}, Italy: {Russia: yes}}, mobilizations: {Japan: 1}}
  turns:
    - turn: Spring 1941
      moves:
        - {move: Russia names Sweden, expect: illegal}
        - {move: Russia names Yugoslavia, expect: illegal}
        - Russia names Turkey
        - Germany names Sweden
        - Britain names Yugoslavia

- name: Russia names Sweden and Yugoslavia at war with Germany
  source: "Diplomatic Record Sheet, dagger note"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes, Russia: yes}}, mobilizations: {Japan: 1}}
  turns:
    - {turn: Spring 1941, moves: [Russia names Sweden]}
    - {turn: Summer 1941, moves: [Russia names Yugoslavia], claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: Belgium/Luxembourg is named once a game
  source: "Diplomatic Record Sheet"
  turns:
    - {turn: Fall 1939, moves: [Germany names Belgium/Luxembourg, Germany names Spain]}
    - turn: Spring 1940
      moves:
        - {move: Britain names Belgium/Luxembourg, expect: illegal}
        - {move: Germany names Belgium/Luxembourg, expect: illegal}
        - Germany names Spain

- name: the legible basic modifiers
  source: "Diplomatic Record Sheet"
  turns:
    - turn: Fall 1939
      claims: {basic_modifier: {Belgium/Luxembourg: 0, Bulgaria: 3, Finland: 1, Greece: 1, Hungary: 5}}
    - {turn: Fall 1939, claims: {basic_modifier: {Rumania: 4, Spain: 0, Turkey: 0, Ukraine: 1, Yugoslavia: 1}}}

- name: the other basic modifiers are unknown
  source: "Diplomatic Record Sheet"
  turns:
    - turn: Fall 1939
      uncertain:
        basic_modifier.France: {min: -9, max: 9, on: [illegible_modifier.France]}
        basic_modifier.Ireland: {min: -9, max: 9, on: [illegible_modifier.Ireland]}
        basic_modifier.Italy: {min: -9, max: 9, on: [illegible_modifier.Italy]}
        basic_modifier.Norway: {min: -9, max: 9, on: [illegible_modifier.Norway]}
        basic_modifier.Sweden: {min: -9, max: 9, on: [illegible_modifier.Sweden]}
        basic_modifier.Vichy France: {min: -9, max: 9, on: [illegible_modifier.Vichy France]}

- name: American DPs follow the USAT at the end of Winter
  source: "49.12"
  start: {turn: Fall 1940, facts: {tension: {USAT: 16}, usa_basic_dps: 0, year_start_brps: {USA: 0}}}
  turns:
    - {turn: Winter 1940, moves: [Allies roll 1 for USAT], claims: {tension: {USAT: 20}, dp_allotment: {USA: 0}}}
    - {turn: Spring 1941, facts: {year_start_brps: {USA: 0}}, claims: {dp_allotment: {USA: 2}}}

- name: a start in mid-year leaves the American DPs unknown
  source: "49.12"
  start: {turn: Summer 1941, facts: {tension: {USAT: 25}, year_start_brps: {USA: 0}}}
  turns:
    - {turn: Summer 1941, uncertain: {dp_allotment.USA: {min: 0, max: 5, on: [usa_basic_dps]}}}

- name: Fall 1939 begins the American year in a fresh game
  source: "49.12"
  start: {turn: Fall 1939, facts: {tension: {USAT: 25}}}
  turns:
    - {turn: Fall 1939, claims: {dp_allotment: {USA: 2}}}

- name: Fall 1939 is mid-year in a game continued from Gathering Storm
  source: "49.12"
  start: {turn: Fall 1939, facts: {tension: {USAT: 25}, after_gathering_storm: yes}}
  turns:
    - {turn: Fall 1939, uncertain: {dp_allotment.USA: {min: 0, max: 5, on: [usa_basic_dps]}}}

- name: American DPs stated in a start are kept
  source: "49.12"
  start: {turn: Spring 1941, facts: {tension: {USAT: 25}, usa_basic_dps: 1, year_start_brps: {USA: 0}}}
  turns:
    - {turn: Summer 1941, claims: {dp_allotment: {USA: 1}}}

- name: DPs placed in one country add up
  source: "Diplomatic Record Sheet; 49.12"
  turns:
    - turn: Fall 1939
      moves:
        - Germany places 1 DP in Spain
        - Germany places 1 DP in Turkey
        - {move: Germany places 2 DPs in Spain, expect: illegal, rules: [dp_allotment], says: placed 2 DPs}
        - Germany places 1 DP in Spain
      claims: {dps: {Spain: {Germany: 2}, Turkey: {Germany: 1}}}
    - {turn: Spring 1940, claims: {dps: {Spain: {Germany: 0}, Turkey: {Germany: 0}}}}

- name: a refused naming shows the war that it needs
  source: "Diplomatic Record Sheet, dagger note"
  turns:
    - turn: Fall 1939
      moves:
        - {move: Russia names Sweden, expect: illegal, rules: [russian_naming], says: [Russia naming Sweden, Russo-German war]}
        - {move: Russia names Yugoslavia, expect: illegal, says: [Russia naming Yugoslavia, Russo-German war]}
        - Germany declares war on Russia
        - Russia names Sweden

- name: naming another country leaves Belgium/Luxembourg open
  source: "Diplomatic Record Sheet"
  turns:
    - {turn: Fall 1939, moves: [Germany names Bulgaria, Germany names Belgium/Luxembourg, Germany names Bulgaria]}

- name: a placement that only territory could pay for waits for its report
  source: "49.15"
  turns:
    - {turn: Fall 1939, facts: {year_start_brps: {Italy: 50}}, moves: [{move: Italy places 3 DPs in Spain, expect: illegal}]}
    - turn: Spring 1940
      facts: {year_start_brps: {Germany: 150}}
      moves:
        - Germany places 4 DPs in Spain
        - {move: Germany places 1 DP in Turkey, expect: depends, on: [territory_dps.Germany]}
      claims: {dp_allotment: {Germany: 4}}
    - turn: Summer 1940
      facts: {territory_dps: {Germany: 2}}
      moves: [{move: Germany places 2 DPs in Turkey, expect: illegal}, Germany places 1 DP in Turkey]

- name: an Axis result of 7 in the Balkans is a penetration, and no other is
  source: "Russo-German Tension Record, note 3"
  turns:
    - turn: Fall 1939
      moves:
        - Germany gets a diplomatic result of 6 in Hungary
        - Germany gets a diplomatic result of 9 in Greece
        - Britain gets a diplomatic result of 8 in Turkey
        - Germany gets a diplomatic result of 0 in Bulgaria
      parts: {tension_change.RGT: {axis_in_balkans: 0, russia_in_balkans: 0}}
    - {turn: Winter 1939, moves: [Italy gets a diplomatic result of 7 in Yugoslavia], parts: {tension_change.RGT: {axis_in_balkans: 1}}}
    - {turn: Spring 1940, parts: {tension_change.RGT: {axis_in_balkans: 1}}}

- name: a Russian result of 0 in the Balkans is a penetration, and no other is
  source: "Russo-German Tension Record, note 6"
  turns:
    - turn: Fall 1939
      moves: [Russia gets a diplomatic result of 1 in Rumania, Russia gets a diplomatic result of -2 in Finland]
      parts: {tension_change.RGT: {russia_in_balkans: 0}}
    - {turn: Winter 1939, moves: [Russia gets a diplomatic result of 0 in Bulgaria], parts: {tension_change.RGT: {russia_in_balkans: -1}}}

- name: results beyond 7 and below 0 count too
  source: "Russo-German Tension Record, notes 3 and 6"
  turns:
    - turn: Fall 1939
      moves: [Germany gets a diplomatic result of 10 in Rumania, Russia gets a diplomatic result of -1 in Turkey]
      parts: {tension_change.RGT: {axis_in_balkans: 1, russia_in_balkans: -1}}

- name: the sheet keeps a year's namings and results
  source: "Diplomatic Record Sheet"
  turns:
    - turn: Fall 1939
      moves:
        - Britain names Spain
        - Germany gets a diplomatic result of 4 in Spain
        - Italy gets a diplomatic result of 5 in Greece
    - turn: Winter 1939
      claims:
        named: {Spain: {Britain: yes, Germany: no}, Greece: {Italy: yes}}
        diplomatic_result: {Spain: {Germany: 4}, Greece: {Italy: 5}}
    - {turn: Spring 1940, claims: {named: {Spain: {Britain: no}}, diplomatic_result: {Spain: {Germany: none}}}}

- name: a result that names its target obeys the rules on naming
  source: "Diplomatic Record Sheet, daggered countries"
  turns:
    - turn: Fall 1939
      moves:
        - {move: Russia gets a diplomatic result of 2 in Sweden, expect: illegal, rules: [russian_naming]}
        - Germany names Sweden
        - Russia gets a diplomatic result of 2 in Sweden
        - Germany gets a diplomatic result of 3 in Belgium
        - {move: Britain names Belgium, expect: illegal, rules: [belgium_once]}
        - France surrenders
        - {move: France gets a diplomatic result of 2 in Spain, expect: illegal, rules: [has_left]}
    - {turn: Winter 1939, moves: [{move: Germany gets a diplomatic result of 3 in Belgium, expect: illegal}]}

- name: a result shows the DPs in its target
  source: "Sequence of play: diplomatic phase"
  turns:
    - turn: Fall 1939
      moves: [Germany places 2 DPs in Hungary, Germany places 1 DP in Spain, Germany gets a diplomatic result of 7 in Hungary]
      concealed: {Russia: [Germany places 1 DP in Spain]}

- name: one DP placed leaves one fewer, and a power that has left has none
  source: "49.12"
  turns:
    - {turn: Fall 1939, moves: [France places 1 DP in Spain], claims: {dps_left: {France: 1}}}
    - {turn: Winter 1939, moves: [France surrenders], claims: {dps_left: {France: 0}}}
