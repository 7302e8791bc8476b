- name: DPs are secret from the other side until their target is named
  source: "Sequence of play: diplomatic phase"
  turns:
    - turn: Fall 1939
      from: Axis
      moves: [Germany places 2 DPs in Spain, Germany places 1 DP in Hungary]
      claims: {dps.Spain.Germany: 2, dps_left.Germany: 0, dp_allotment.Germany: 3}
      concealed:
        Britain: [Germany places 2 DPs in Spain, Germany places 1 DP in Hungary, dps.Spain.Germany, dps_left.Germany,
                  dp_allotment.Germany]
        Italy: []
        Japan: []
    - turn: Fall 1939
      from: Britain
      moves: [Britain places 1 DP in Turkey, Britain names Spain]
      concealed:
        Britain: [Germany places 1 DP in Hungary, dps_left.Germany]
        Russia: [Germany places 1 DP in Hungary, dps_left.Germany]
        Japan: [Britain places 1 DP in Turkey]

- name: DPs placed after a naming are secret again, and activating one shows nothing
  source: "Sequence of play: diplomatic phase"
  turns:
    - turn: Fall 1939
      from: Axis
      moves: [Germany names Spain, Germany places 1 DP in Spain, Germany places 1 DP in USAT, Axis activates a DP for USAT]
      concealed:
        Allies: [Germany places 1 DP in Spain, Germany places 1 DP in USAT]

- name: DPs stay secret through their year, with what tells the allotment, and are shown when it is over
  source: "Sequence of play: diplomatic phase"
  start: {turn: Spring 1940, facts: {dps: {Turkey: {Britain: 1}}}}
  turns:
    - turn: Spring 1940
      from: Axis
      facts: {year_start_brps: {Germany: 150}, territory_dps: {Germany: 1}}
      moves: [Germany places 5 DPs in Spain]
      concealed:
        Allies: [Germany places 5 DPs in Spain, year_start_brps.Germany, territory_dps.Germany]
        Axis: [dps.Turkey.Britain]
    - turn: Summer 1940
      concealed: {Allies: [Germany places 5 DPs in Spain, year_start_brps.Germany, territory_dps.Germany]}
    - turn: Fall 1940
      concealed: {Allies: [Germany places 5 DPs in Spain, year_start_brps.Germany, territory_dps.Germany]}
    - turn: Winter 1940
      concealed: {Allies: [Germany places 5 DPs in Spain, year_start_brps.Germany, territory_dps.Germany]}
    - turn: Spring 1941
      concealed: {Allies: [], Axis: []}

- name: a power with no DPs has none to hide
  source: "49.12"
  turns:
    - turn: Fall 1939
      from: Axis
      claims: {dps.Spain.Japan: 0, dps.Spain.Italy: 0}
      concealed: {Allies: [dps.Spain.Italy]}

- name: last Winter's DPs are shown in every season of the next year, and that year's Spring is not
  source: "Reading: DPs are shown once their year is over"
  turns:
    - {turn: Winter 1939, moves: [Germany places 1 DP in Spain]}
    - {turn: Spring 1940, moves: [Germany places 1 DP in Turkey], concealed: {Russia: [Germany places 1 DP in Turkey]}}
    - {turn: Summer 1940, concealed: {Russia: [Germany places 1 DP in Turkey]}}
    - {turn: Fall 1940, concealed: {Russia: [Germany places 1 DP in Turkey]}}
    - {turn: Winter 1940, concealed: {Russia: [Germany places 1 DP in Turkey]}}
