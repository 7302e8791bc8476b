# The turns in which levels are reached: at the earliest, with nothing more played, and at the latest.
# Model-derived. With nothing played RGT and USAT rise by 2 a turn and USJT by 1, and a die adds -2 to +2.

- name: thresholds are marked on their own tracks, and only RGT has no die
  source: "Tension Records; U.S.-Axis Tension Record, note 12"
  turns:
    - turn: Fall 1939
      facts: {war_threshold: {USA: {Germany: 20, Japan: 5, Ireland: 8}, Russia: {Germany: 15}}}
      marks:
        effective_tension.RGT: {15: [Summer 1941, Summer 1941, Summer 1941]}
        effective_tension.USAT: {20: [Fall 1941, Winter 1941, Spring 1942], 8: [Spring 1940, Summer 1940, Fall 1940]}
        effective_tension.USJT: {5: [Spring 1940, Fall 1940, Spring 1941]}
        tension.USJT: {10: [Winter 1941, Winter 1941, Winter 1941]}

- name: no level is marked that the table has not reported
  source: "Tension Records"
  turns:
    - turn: Fall 1939
      moves: [Japan mobilizes]
      marks: {effective_tension.RGT: {}, effective_tension.USAT: {}, effective_tension.USJT: {}, tension.USJT: {}}

- name: a roll that has been made stands for its turn, and is carried on until another
  source: "U.S.-Axis Tension Record, note 12"
  turns:
    - turn: Fall 1939
      facts: {war_threshold: {USA: {Germany: 4, Italy: 10}}}
      moves: [Allies roll 1 for USAT]
      marks:
        effective_tension.USAT: {4: [Winter 1939, Spring 1940, Spring 1940], 10: [Summer 1940, Winter 1940, Winter 1940]}

- name: only the calendar's last turns can reach a high level
  source: "Tension Records"
  turns:
    - turn: Fall 1939
      facts: {war_threshold: {USA: {Germany: 60, Japan: 40}}}
      marks:
        effective_tension.USAT: {60: [Fall 1946, none, none]}
        effective_tension.USJT: {40: [none, none, none, Fall 1945]}  # 11 in Winter 1941, then 2 a turn

- name: a level that was reached in an earlier turn keeps that turn
  source: "Tension Records"
  turns:
    - {turn: Fall 1939, facts: {war_threshold: {Russia: {Germany: 4}}}}
    - {turn: Fall 1940, marks: {effective_tension.RGT: {4: [Winter 1939, Winter 1939, Winter 1939]}}}

- name: a war that has come, or cannot, has no mark
  source: "Tension Records"
  turns:
    - turn: Fall 1939
      facts: {war_threshold: {Russia: {Germany: 15}, USA: {Japan: 20, Germany: 20}}}
      moves: [Germany declares war on Russia, Japan surrenders]
      marks: {effective_tension.RGT: {}, effective_tension.USJT: {}}
    - {turn: Fall 1939, moves: [USA surrenders], marks: {effective_tension.USAT: {}}}

- name: each mobilization that is still to be made is marked, and a restated level outranks the list
  source: "Tension Records: mobilizations"
  turns:
    - turn: Fall 1939
      facts: {mobilization_at: {RGT: {first: 2, second: 6, fifth: 8, sixth: 9}}}
      moves: [Russia mobilizes]
      marks:
        effective_tension.RGT: {6: [Spring 1940, Spring 1940, Spring 1940], 8: [Summer 1940, Summer 1940, Summer 1940]}
    - turn: Fall 1939
      facts: {next_mobilization_at: {RGT: 4}}
      marks:
        effective_tension.RGT: {4: [Winter 1939, Winter 1939, Winter 1939], 8: [Summer 1940, Summer 1940, Summer 1940]}

# Japan's declaration leaves USJT rising by 1 a turn.
- name: after Japan's declaration on the USA only the roll that it allows is still to come
  source: "49.852"
  turns:
    - turn: Fall 1939
      facts: {mobilization_at: {USJT: {first: 3, second: 5}}}
      moves: [Japan declares war on USA]
      marks:
        effective_tension.USJT: {3: [Fall 1939, Spring 1940, Spring 1940], 5: [Fall 1940, Fall 1940, Fall 1940]}

# Russia: 10 in Fall 1940, where it mobilizes, so 11; then 3 a turn to 20 in Summer 1941, so 21; then 4 a turn.
# Japan: 10 in Winter 1941, where it mobilizes, so 11; then 2 a turn.
- name: mobilizations made on time bring later levels forward
  source: "Russo-German Tension Record, note 2; U.S.-Japanese Tension Record, note 1"
  turns:
    - turn: Fall 1939
      facts: {mobilization_at: {RGT: {first: 10, second: 20}}, war_threshold: {Russia: {Germany: 25}, USA: {Japan: 15}}}
      marks:
        effective_tension.RGT:
          10: [Fall 1940, Fall 1940, Fall 1940]
          20: [Winter 1941, Winter 1941, Winter 1941, Summer 1941]
          25: [Fall 1942, Fall 1942, Fall 1942, Fall 1941]
        effective_tension.USJT: {15: [Fall 1942, Spring 1943, Fall 1943, Summer 1942]}

- name: a restated level is marked once, and not when no mobilization is left
  source: "Tension Records: mobilizations"
  start: {turn: Spring 1940, facts: {mobilizations: {Russia: 5}, uncounted_mobilizations: {Russia: 5}}}
  turns:
    - turn: Spring 1940
      facts: {next_mobilization_at: {RGT: 4}, mobilization_at: {USAT: {first: 200}}}
      marks: {effective_tension.RGT: {}, effective_tension.USAT: {200: [none, none, none]}, effective_tension.USJT: {}}

- name: no die moves USJT before its record begins
  source: "U.S.-Japanese Tension Record"
  start: {turn: Spring 1939}
  turns:
    - turn: Spring 1939
      facts: {war_threshold: {USA: {Japan: 2}}}
      marks: {effective_tension.USJT: {2: [Fall 1939, Winter 1939, Summer 1940]}}
