# Places that the Axis loses, and the table's adjustments.
# Model-derived: the expected values come from the sources, not from the encoded rules.

- name: the last Mediterranean gain counts in the turn of its loss and not the next
  source: "U.S.-Axis Tension Record, note 2"
  turns:
    - {turn: Fall 1939, moves: [Axis captures Alexandria, Axis enters Palestine, Axis captures Paris, Axis enters Norway]}
    - {turn: Winter 1939, moves: [Allies recapture Alexandria], claims: {captured: {Alexandria: no}}}
    - turn: Spring 1940
      moves: [{move: Axis leaves Palestine, says: for the last time}]
      claims: {axis_entered: {Palestine: no}}
      parts: {tension_change.USAT: {axis_in_mediterranean: 1}}
    - {turn: Summer 1940, parts: {tension_change.USAT: {axis_in_mediterranean: 0}}}

- name: a city that is still held keeps the status
  source: "U.S.-Axis Tension Record, note 2"
  turns:
    - {turn: Fall 1939, moves: [Axis captures Gibraltar, Axis enters Iraq, Axis leaves Iraq]}
    - {turn: Winter 1939, moves: [Allies recapture Gibraltar], parts: {tension_change.USAT: {axis_in_mediterranean: 1}}}
    - {turn: Spring 1940, parts: {tension_change.USAT: {axis_in_mediterranean: 0}}}

- name: a loss elsewhere leaves a reported Mediterranean status alone
  source: "U.S.-Axis Tension Record, note 2"
  turns:
    - {turn: Fall 1939, facts: {axis_in_mediterranean: yes}, moves: [Axis captures Malta, Allies recapture Malta]}
    - {turn: Winter 1939, parts: {tension_change.USAT: {axis_in_mediterranean: 1}}}

- name: a status that the table has ended does not come back with a loss
  source: "U.S.-Axis Tension Record, note 2"
  turns:
    - {turn: Fall 1939, moves: [Axis captures Madrid]}
    - {turn: Fall 1939, facts: {axis_in_mediterranean: no}}
    - {turn: Winter 1939, moves: [Allies recapture Madrid], parts: {tension_change.USAT: {axis_in_mediterranean: 0}}}

- name: taking a place again brings back its status and no event
  source: "Reading: a place taken again"
  turns:
    - {turn: Fall 1939, moves: [Axis captures Cairo, Axis captures Paris, Axis enters Hungary]}
    - {turn: Winter 1939, moves: [Allies recapture Cairo, Allies recapture Paris, Axis leaves Hungary]}
    - turn: Summer 1940
      moves: [Axis captures Suez, {move: Axis captures Paris, says: only once}, {move: Axis enters Hungary, says: only once}]
      claims: {captured: {Paris: yes}, axis_entered: {Hungary: yes}}
      parts:
        tension_change.USAT: {usat_capture: 0, axis_in_mediterranean: 1}
        tension_change.RGT: {rgt_capture: 0, axis_expansion: 0}
        tension_change.USJT: {paris_capture: 0}

- name: the Axis loses only what it holds
  source: "Reading: a place taken again"
  turns:
    - turn: Fall 1939
      moves:
        - {move: Allies recapture Paris, expect: illegal, rules: [place_lost]}
        - {move: Axis leaves Palestine, expect: illegal, rules: [place_lost]}

- name: a recapture in Britain or Russia only reminds the table
  source: "U.S.-Axis Tension Record: Axis ground units in Britain, in Russia"
  turns:
    - {turn: Fall 1939, moves: [Axis captures London, Axis captures Moscow]}
    - {turn: Winter 1939, moves: [{move: Allies recapture London, says: not in Britain}], status: {says: not in Britain}}
    - {turn: Spring 1940, moves: [{move: Allies recapture Moscow, says: not in Russia}], status: {says: not in Russia}}
    - {turn: Summer 1940, parts: {tension_change.USAT: {axis_in_britain: 1, axis_in_russia: 1}}}

- name: an adjustment counts once, on its own track
  source: "Reading: adjustments"
  turns:
    - {turn: Fall 1939, facts: {adjustment: {RGT: -3, USJT: 2}}, claims: {tension: {RGT: -1, USAT: 2, USJT: 3}}}
    - {turn: Winter 1939, claims: {tension: {RGT: 1, USAT: 4, USJT: 4}}}

- name: USJT takes no adjustment before its record begins
  source: "U.S.-Japanese Tension Record"
  start: {turn: Spring 1938}
  turns:
    - {turn: Spring 1938, facts: {adjustment: {USAT: 1, USJT: 0}}}
    - {turn: Summer 1938, facts: {adjustment: {USJT: 1}}, findings: [usjt_not_begun]}

- name: a first capture is not said to count for nothing, nor a recapture elsewhere to leave units behind
  source: "Reading: a place taken again"
  turns:
    - turn: Fall 1939
      facts: {axis_in_britain: yes, axis_in_russia: yes}
      moves:
        - {move: Axis captures Paris, omits: [only once, ground units]}
        - {move: Axis enters Norway, omits: [only once, ground units]}
        - {move: Allies recapture Paris, omits: [only once, ground units, last time]}
        - {move: Axis leaves Norway, omits: only once}
        - {move: Japan builds a fortification, omits: only once}
      status: {omits: ground units}

- name: the reminder of ground units ends when the table reports them gone
  source: "U.S.-Axis Tension Record: Axis ground units in Britain, in Russia"
  turns:
    - turn: Fall 1939
      moves: [Axis captures London, Axis captures Manchester, Axis captures Baku, Axis captures Grozny]
    - {turn: Winter 1939, moves: [Allies recapture London, Allies recapture Baku]}
    - turn: Winter 1939
      facts: {axis_in_britain: no, axis_in_russia: no}
      moves: [{move: Allies recapture Manchester, omits: ground units}, {move: Allies recapture Grozny, omits: ground units}]
      status: {omits: ground units}
