# Each modifier stands in its own row of its own record, which a total alone would not show.
# Model-derived from the record sheets.

- name: each status has its own row
  source: "Tension Records: status modifiers"
  turns:
    - turn: Fall 1939
      facts:
        {poland_unconquered: yes, axis_in_balkans: yes, russia_in_balkans: yes, axis_in_britain: yes,
         axis_in_russia: yes, axis_in_mediterranean: yes, oil_embargo: yes, japan_in_indochina: yes}
      parts:
        tension_change.RGT: {poland_unconquered: 5, axis_in_balkans: 1, russia_in_balkans: -1, axis_in_britain: 1}
        tension_change.USAT: {axis_in_britain: 1, axis_in_russia: 1, axis_in_mediterranean: 1}
        tension_change.USJT: {oil_embargo: 1, japan_in_indochina: 1}

- name: a Russian city is no gain in the Mediterranean
  source: "U.S.-Axis Tension Record: Axis ground units in Russia"
  start: {turn: Summer 1941, facts: {at_war: {Germany: {Britain: yes, Russia: yes}}}}
  turns:
    - turn: Summer 1941
      moves: [Axis captures Leningrad]
      parts: {tension_change.USAT: {axis_in_russia: 1, axis_in_mediterranean: 0}}

- name: each event has its own row
  source: "U.S.-Axis Tension Record, notes 8 and 10; U.S.-Japanese Tension Record, note 4"
  turns:
    - turn: Fall 1939
      moves:
        - Russia attempts subversion in Greece
        - Western Allies mine Norwegian waters
        - Britain sends 3 factors to the Far East
        - Japan increases shipbuilding
        - Japan launches a large ship
        - Japan builds a fortification
      parts:
        tension_change.USAT: {subversion: -1, norwegian_mining: -1, forces_sent_east: -3, fleet_in_the_east: 0}
        tension_change.USJT: {japanese_shipbuilding: 1, japanese_launches: 1, japanese_fortifications: 1}

- name: play goes on after eastern Poland is occupied
  source: "Russo-German Tension Record: eastern Poland"
  turns:
    - turn: Fall 1939
      moves: [Russia occupies eastern Poland, Japan builds a fortification]
