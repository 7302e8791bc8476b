# Cities and territories. A second turn shows that the event counts once and that a status it set goes on.
# Model-derived: the expected values come from the sources, not from the encoded rules.

- name: the capture of Paris
  source: "Russo-German Tension Record, note 4; U.S.-Axis Tension Record, note 6; U.S.-Japanese Tension Record, row for Paris"
  turns:
    - {turn: Fall 1939, moves: [Axis captures Paris], claims: {tension_change: {RGT: 4, USAT: 4, USJT: 3}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: the capture of London
  source: "Russo-German Tension Record, note 4; U.S.-Axis Tension Record, note 6"
  turns:
    - {turn: Fall 1939, moves: [Axis captures London], claims: {tension_change: {RGT: 5, USAT: 5, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 3, USAT: 3, USJT: 1}}}

- name: the capture of Birmingham
  source: "Russo-German Tension Record, note 4; U.S.-Axis Tension Record, note 6"
  turns:
    - {turn: Fall 1939, moves: [Axis captures Birmingham], claims: {tension_change: {RGT: 4, USAT: 4, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 3, USAT: 3, USJT: 1}}}

- name: the capture of Manchester
  source: "Russo-German Tension Record, note 4; U.S.-Axis Tension Record, note 6"
  turns:
    - {turn: Fall 1939, moves: [Axis captures Manchester], claims: {tension_change: {RGT: 4, USAT: 4, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 3, USAT: 3, USJT: 1}}}

- name: the capture of Moscow
  source: "U.S.-Axis Tension Record, note 6"
  start:
    turn: Summer 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes, Russia: yes}}, mobilizations: {Japan: 1}}
  turns:
    - {turn: Summer 1941, moves: [Axis captures Moscow], claims: {tension_change: {RGT: 2, USAT: 5, USJT: 1}}}
    - {turn: Fall 1941, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: the capture of Baku
  source: "U.S.-Axis Tension Record, note 6"
  start:
    turn: Summer 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes, Russia: yes}}, mobilizations: {Japan: 1}}
  turns:
    - {turn: Summer 1941, moves: [Axis captures Baku], claims: {tension_change: {RGT: 2, USAT: 5, USJT: 1}}}
    - {turn: Fall 1941, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: the capture of Leningrad
  source: "U.S.-Axis Tension Record, note 6"
  start:
    turn: Summer 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes, Russia: yes}}, mobilizations: {Japan: 1}}
  turns:
    - {turn: Summer 1941, moves: [Axis captures Leningrad], claims: {tension_change: {RGT: 2, USAT: 4, USJT: 1}}}
    - {turn: Fall 1941, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: the capture of Stalingrad
  source: "U.S.-Axis Tension Record, note 6"
  start:
    turn: Summer 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes, Russia: yes}}, mobilizations: {Japan: 1}}
  turns:
    - {turn: Summer 1941, moves: [Axis captures Stalingrad], claims: {tension_change: {RGT: 2, USAT: 4, USJT: 1}}}
    - {turn: Fall 1941, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: the capture of Maikop
  source: "U.S.-Axis Tension Record, note 6"
  start:
    turn: Summer 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes, Russia: yes}}, mobilizations: {Japan: 1}}
  turns:
    - {turn: Summer 1941, moves: [Axis captures Maikop], claims: {tension_change: {RGT: 2, USAT: 4, USJT: 1}}}
    - {turn: Fall 1941, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: the capture of Grozny
  source: "U.S.-Axis Tension Record, note 6"
  start:
    turn: Summer 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes, Russia: yes}}, mobilizations: {Japan: 1}}
  turns:
    - {turn: Summer 1941, moves: [Axis captures Grozny], claims: {tension_change: {RGT: 2, USAT: 4, USJT: 1}}}
    - {turn: Fall 1941, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: the capture of Madrid
  source: "U.S.-Axis Tension Record, note 2 and note 6"
  turns:
    - {turn: Fall 1939, moves: [Axis captures Madrid], claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: the capture of Gibraltar
  source: "U.S.-Axis Tension Record, note 2 and note 6"
  turns:
    - {turn: Fall 1939, moves: [Axis captures Gibraltar], claims: {tension_change: {RGT: 2, USAT: 4, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: the capture of Malta
  source: "U.S.-Axis Tension Record, note 2 and note 6"
  turns:
    - {turn: Fall 1939, moves: [Axis captures Malta], claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: the capture of Baghdad
  source: "U.S.-Axis Tension Record, note 2 and note 6"
  turns:
    - {turn: Fall 1939, moves: [Axis captures Baghdad], claims: {tension_change: {RGT: 2, USAT: 4, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: the capture of Cairo
  source: "U.S.-Axis Tension Record, note 2 and note 6"
  turns:
    - {turn: Fall 1939, moves: [Axis captures Cairo], claims: {tension_change: {RGT: 2, USAT: 4, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: the capture of Alexandria
  source: "U.S.-Axis Tension Record, note 2 and note 6"
  turns:
    - {turn: Fall 1939, moves: [Axis captures Alexandria], claims: {tension_change: {RGT: 2, USAT: 4, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: the capture of Suez
  source: "U.S.-Axis Tension Record, note 2 and note 6"
  turns:
    - {turn: Fall 1939, moves: [Axis captures Suez], claims: {tension_change: {RGT: 2, USAT: 4, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: the capture of Port Said
  source: "U.S.-Axis Tension Record, note 2 and note 6"
  turns:
    - {turn: Fall 1939, moves: [Axis captures Port Said], claims: {tension_change: {RGT: 2, USAT: 4, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: Egyptian cities count once between them
  source: "U.S.-Axis Tension Record, note 6"
  turns:
    - turn: Fall 1939
      moves: [Axis captures Alexandria, Axis captures Cairo]
      claims: {tension_change: {RGT: 2, USAT: 4, USJT: 1}}
    - turn: Winter 1939
      moves: [Axis captures Suez, Axis captures Port Said]
      claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}

- name: three British cities add up but set one status
  source: "Russo-German Tension Record, note 4"
  turns:
    - turn: Fall 1939
      moves: [Axis captures London, Axis captures Birmingham, Axis captures Manchester]
      claims: {tension_change: {RGT: 7, USAT: 7, USJT: 1}}

- name: several Mediterranean gains set one status
  source: "U.S.-Axis Tension Record, note 2"
  turns:
    - turn: Fall 1939
      moves: [Axis captures Madrid, Axis captures Gibraltar, Axis captures Baghdad, Axis captures Suez]
      claims: {tension_change: {RGT: 2, USAT: 6, USJT: 1}}

- name: Paris retaken does not count again
  source: "U.S.-Axis Tension Record, note 6"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, captured: {Paris: yes}}
  turns:
    - turn: Spring 1941
      moves: [{move: Axis captures Paris, allowed: retaken}]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}

- name: each captured IC counts
  source: "U.S.-Axis Tension Record, note 6"
  start:
    turn: Summer 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes, Russia: yes}}, mobilizations: {Japan: 1}, axis_in_russia: yes}
  turns:
    - {turn: Summer 1941, moves: [Axis captures an IC], claims: {tension_change: {RGT: 2, USAT: 4, USJT: 1}}}
    - {turn: Summer 1941, moves: [Axis captures an IC], claims: {tension_change: {RGT: 2, USAT: 5, USJT: 1}}}
    - {turn: Fall 1941, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: the Axis enters Finland
  source: "Russo-German Tension Record, note 5"
  turns:
    - {turn: Fall 1939, moves: [Axis enters Finland], claims: {tension_change: {RGT: 3, USAT: 2, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: the Axis enters Hungary
  source: "Russo-German Tension Record, note 5 and note 3"
  turns:
    - {turn: Fall 1939, moves: [Axis enters Hungary], claims: {tension_change: {RGT: 5, USAT: 2, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 3, USAT: 2, USJT: 1}}}

- name: the Axis enters Rumania
  source: "Russo-German Tension Record, note 5 and note 3"
  turns:
    - {turn: Fall 1939, moves: [Axis enters Rumania], claims: {tension_change: {RGT: 5, USAT: 2, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 3, USAT: 2, USJT: 1}}}

- name: the Axis enters Bulgaria
  source: "Russo-German Tension Record, note 5 and note 3"
  turns:
    - {turn: Fall 1939, moves: [Axis enters Bulgaria], claims: {tension_change: {RGT: 5, USAT: 2, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 3, USAT: 2, USJT: 1}}}

- name: the Axis enters Turkey
  source: "Russo-German Tension Record, note 5 and note 3; U.S.-Axis Tension Record, note 2"
  turns:
    - {turn: Fall 1939, moves: [Axis enters Turkey], claims: {tension_change: {RGT: 9, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 3, USAT: 3, USJT: 1}}}

- name: the Axis enters Yugoslavia
  source: "Russo-German Tension Record, note 5 and note 3"
  turns:
    - {turn: Fall 1939, moves: [Axis enters Yugoslavia], claims: {tension_change: {RGT: 3, USAT: 2, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 3, USAT: 2, USJT: 1}}}

- name: the Axis enters Finnish border hexes
  source: "Russo-German Tension Record, note 5"
  turns:
    - {turn: Fall 1939, moves: [Axis enters Finnish border hexes], claims: {tension_change: {RGT: 4, USAT: 2, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: the Axis enters Bessarabia
  source: "Russo-German Tension Record, note 5"
  turns:
    - {turn: Fall 1939, moves: [Axis enters Bessarabia], claims: {tension_change: {RGT: 4, USAT: 2, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: the Axis enters Persia
  source: "Russo-German Tension Record, note 5; U.S.-Axis Tension Record, note 2"
  turns:
    - {turn: Fall 1939, moves: [Axis enters Persia], claims: {tension_change: {RGT: 4, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: the Axis enters southern Persia
  source: "U.S.-Axis Tension Record, note 2"
  turns:
    - {turn: Fall 1939, moves: [Axis enters southern Persia], claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: the Axis enters Palestine
  source: "U.S.-Axis Tension Record, note 2"
  turns:
    - {turn: Fall 1939, moves: [Axis enters Palestine], claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: the Axis enters Transjordan
  source: "U.S.-Axis Tension Record, note 2"
  turns:
    - {turn: Fall 1939, moves: [Axis enters Transjordan], claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: the Axis enters Iraq
  source: "U.S.-Axis Tension Record, note 2"
  turns:
    - {turn: Fall 1939, moves: [Axis enters Iraq], claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: the Axis enters Lebanon-Syria
  source: "U.S.-Axis Tension Record, note 2"
  turns:
    - {turn: Fall 1939, moves: [Axis enters Lebanon-Syria], claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: Axis entry into unlisted countries moves nothing
  source: "Russo-German Tension Record, note 5"
  turns:
    - turn: Fall 1939
      moves: [Axis enters Greece, Axis enters Norway, Axis enters Baltic States]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}

- name: Axis expansion adds up by territory with one Balkan status
  source: "Russo-German Tension Record, note 5"
  turns:
    - turn: Fall 1939
      moves:
        - Axis enters Hungary
        - Axis enters Rumania
        - Axis enters Bessarabia
        - Axis enters Finland
        - Axis enters Finnish border hexes
      claims: {tension_change: {RGT: 12, USAT: 2, USJT: 1}}

- name: a second Axis entry does not count
  source: "Russo-German Tension Record, note 5"
  turns:
    - {turn: Fall 1939, moves: [Axis enters Finland]}
    - turn: Winter 1939
      moves: [{move: Axis enters Finland, allowed: retaken}]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}

- name: Russia enters Hungary
  source: "Russo-German Tension Record, note 6 and note 7"
  turns:
    - {turn: Fall 1939, moves: [Russia enters Hungary], claims: {tension_change: {RGT: -3, USAT: 2, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 1, USAT: 2, USJT: 1}}}

- name: Russia enters Rumania
  source: "Russo-German Tension Record, note 6 and note 7"
  turns:
    - {turn: Fall 1939, moves: [Russia enters Rumania], claims: {tension_change: {RGT: -3, USAT: 2, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 1, USAT: 2, USJT: 1}}}

- name: Russia enters Bulgaria
  source: "Russo-German Tension Record, note 6 and note 7"
  turns:
    - {turn: Fall 1939, moves: [Russia enters Bulgaria], claims: {tension_change: {RGT: -3, USAT: 2, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 1, USAT: 2, USJT: 1}}}

- name: Russia enters Turkey
  source: "Russo-German Tension Record, note 6 and note 7"
  turns:
    - {turn: Fall 1939, moves: [Russia enters Turkey], claims: {tension_change: {RGT: -11, USAT: 2, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 1, USAT: 2, USJT: 1}}}

- name: Russia enters Finland for nothing
  source: "Russo-German Tension Record, note 7"
  turns:
    - turn: Fall 1939
      moves: [Russia enters Finland, Russia enters Finnish border hexes]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: Russia enters Bessarabia and the Baltic States for nothing
  source: "Russo-German Tension Record, note 6 and note 7"
  turns:
    - turn: Fall 1939
      moves: [Russia enters Bessarabia, Russia enters Baltic States]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: Russia enters a country of 15 BRPs
  source: "Russo-German Tension Record, note 7"
  turns:
    - turn: Fall 1939
      moves: [Russia enters Sweden worth 15 BRPs]
      claims: {tension_change: {RGT: -4, USAT: 2, USJT: 1}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: Russia enters two countries valued separately
  source: "Russo-German Tension Record, note 7"
  turns:
    - turn: Fall 1939
      moves: [Russia enters Norway worth 5 BRPs, Russia enters Greece worth 10 BRPs]
      claims: {tension_change: {RGT: -4, USAT: 2, USJT: 1}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: Russia enters Yugoslavia by its value and penetrates the Balkans
  source: "Russo-German Tension Record, note 6 and note 7"
  turns:
    - turn: Fall 1939
      moves: [Russia enters Yugoslavia worth 20 BRPs]
      claims: {tension_change: {RGT: -7, USAT: 2, USJT: 1}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 1, USAT: 2, USJT: 1}}}

- name: two Russian Balkan entries set one status
  source: "Russo-German Tension Record, note 6"
  turns:
    - turn: Fall 1939
      moves: [Russia enters Rumania, Russia enters Bulgaria]
      claims: {tension_change: {RGT: -7, USAT: 2, USJT: 1}}

- name: a second Russian entry does not count
  source: "Russo-German Tension Record, note 7"
  turns:
    - {turn: Fall 1939, moves: [Russia enters Hungary]}
    - turn: Winter 1939
      moves: [{move: Russia enters Hungary, allowed: retaken}]
      claims: {tension_change: {RGT: 1, USAT: 2, USJT: 1}}

- name: eastern Poland counts once
  source: "Russo-German Tension Record, note 7; U.S.-Axis Tension Record, note 8"
  turns:
    - {turn: Fall 1939, moves: [Russia occupies eastern Poland], claims: {tension_change: {RGT: 1, USAT: 1, USJT: 1}}}
    - turn: Winter 1939
      moves: [{move: Russia occupies eastern Poland, allowed: retaken}]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}

- name: only full fives of a country's BRPs count
  source: "Russo-German Tension Record, note 7"
  turns:
    - turn: Fall 1939
      moves: [Russia enters Denmark worth 4 BRPs, Russia enters Norway worth 9 BRPs]
      claims: {tension_change: {RGT: 0}}

- name: no place goes on the record twice
  source: "Russo-German Tension Record, notes 4, 5 and 7"
  turns:
    - turn: Fall 1939
      moves:
        - Axis captures Paris
        - {move: Axis captures Paris, expect: illegal, rules: [counted_once], says: Paris}
        - Axis enters Hungary
        - {move: Axis enters Hungary, expect: illegal, rules: [counted_once]}
        - Russia enters Hungary
        - {move: Russia enters Hungary, expect: illegal, rules: [counted_once]}
        - Russia enters Sweden worth 15 BRPs
        - {move: Russia enters Sweden worth 10 BRPs, expect: illegal, rules: [counted_once]}
        - Russia occupies eastern Poland
        - {move: Russia occupies eastern Poland, expect: illegal, rules: [counted_once], says: Eastern Poland}
