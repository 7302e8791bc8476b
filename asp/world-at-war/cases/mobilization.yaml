# Mobilizations: their rows, their limits and the Japanese duty at the end of a turn.
# Model-derived: the expected values come from the sources, not from the encoded rules.

- name: a Russian mobilization at RGT 10 counts in every turn
  source: "Russo-German Tension Record, note 2"
  start:
    turn: Fall 1940
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, tension: {RGT: 8}}
  turns:
    - turn: Fall 1940
      facts: {next_mobilization_at: {RGT: 10}}
      moves: [Russia mobilizes]
      claims: {tension_change: {RGT: 3, USAT: 2, USJT: 1}}
    - {turn: Winter 1940, claims: {tension_change: {RGT: 3, USAT: 2, USJT: 1}}}

- name: a Russian mobilization at RGT 9 never counts
  source: "Russo-German Tension Record, note 2"
  start:
    turn: Fall 1940
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, tension: {RGT: 7}}
  turns:
    - turn: Fall 1940
      facts: {next_mobilization_at: {RGT: 0}}
      moves: [Russia mobilizes]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}
    - {turn: Spring 1941, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}, mobilizations: {Russia: 1}}}

- name: an event after a Russian mobilization does not make it count
  source: "Russo-German Tension Record, note 2"
  start:
    turn: Fall 1940
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, tension: {RGT: 7}}
  turns:
    - turn: Fall 1940
      facts: {next_mobilization_at: {RGT: 0}}
      moves: [Russia mobilizes, Axis enters Finland]
      claims: {tension_change: {RGT: 3, USAT: 2, USJT: 1}}
    - {turn: Winter 1940, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: an event before a Russian mobilization can make it count
  source: "Russo-German Tension Record, note 2"
  start:
    turn: Fall 1940
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, tension: {RGT: 7}}
  turns:
    - turn: Fall 1940
      facts: {next_mobilization_at: {RGT: 0}}
      moves: [Axis enters Finland, Russia mobilizes]
      claims: {tension_change: {RGT: 4, USAT: 2, USJT: 1}}
    - {turn: Winter 1940, claims: {tension_change: {RGT: 3, USAT: 2, USJT: 1}}}

- name: a counted Russian mobilization goes on counting below RGT 10
  source: "Russo-German Tension Record, note 2"
  start:
    turn: Fall 1940
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, tension: {RGT: 8}}
  turns:
    - turn: Fall 1940
      facts: {next_mobilization_at: {RGT: 10}}
      moves: [Russia mobilizes, Russia enters Turkey]
      claims: {tension: {RGT: -2, USAT: 2, USJT: 1}}
    - {turn: Winter 1940, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: Russia mobilizes a fifth time and no more
  source: "Russo-German Tension Record, row for mobilizations made"
  start:
    turn: Fall 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1, Russia: 4}, tension: {RGT: 40}, uncounted_mobilizations: {Russia: 1}}
  turns:
    - turn: Fall 1941
      facts: {next_mobilization_at: {RGT: 40}}
      moves: [Russia mobilizes]
      claims: {tension_change: {RGT: 6, USAT: 2, USJT: 1}}
    - turn: Winter 1941
      moves: [{move: Russia mobilizes, expect: illegal}]
      claims: {tension_change: {RGT: 6, USAT: 2, USJT: 1}}

- name: Russia mobilizes at the RGT threshold and not below
  source: "Reading: mobilization thresholds"
  start:
    turn: Fall 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}, tension: {RGT: 38, USAT: 28, USJT: 18}}
  turns:
    - {turn: Fall 1941, facts: {next_mobilization_at: {RGT: 41}}, moves: [{move: Russia mobilizes, expect: illegal}]}
    - turn: Fall 1941
      facts: {next_mobilization_at: {RGT: 40}}
      moves: [Russia mobilizes]
      claims: {tension_change: {RGT: 3, USAT: 2, USJT: 2}, mobilizations: {Russia: 1}}

- name: USA mobilizes in Europe at the USAT threshold and not below
  source: "Reading: mobilization thresholds"
  start:
    turn: Fall 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}, tension: {RGT: 38, USAT: 28, USJT: 18}}
  turns:
    - turn: Fall 1941
      facts: {next_mobilization_at: {USAT: 31}}
      moves: [{move: USA mobilizes in Europe, expect: illegal}]
    - turn: Fall 1941
      facts: {next_mobilization_at: {USAT: 30}}
      moves: [USA mobilizes in Europe]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}, mobilizations: {USA in Europe: 1}}

- name: USA mobilizes in the Pacific at the USJT threshold and not below
  source: "Reading: mobilization thresholds"
  start:
    turn: Fall 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}, tension: {RGT: 38, USAT: 28, USJT: 18}}
  turns:
    - turn: Fall 1941
      facts: {next_mobilization_at: {USJT: 21}}
      moves: [{move: USA mobilizes in the Pacific, expect: illegal}]
    - turn: Fall 1941
      facts: {next_mobilization_at: {USJT: 20}}
      moves: [USA mobilizes in the Pacific]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}, mobilizations: {USA in the Pacific: 1}}

- name: an unreported threshold decides each mobilization
  source: "Reading: mobilization thresholds"
  turns:
    - turn: Fall 1939
      moves:
        - {move: Russia mobilizes, expect: depends, on: [next_mobilization_at.RGT]}
        - {move: USA mobilizes in Europe, expect: depends, on: [next_mobilization_at.USAT]}
        - {move: USA mobilizes in the Pacific, expect: depends, on: [next_mobilization_at.USJT]}

- name: a mobilization uses up the threshold of its own track only
  source: "Reading: mobilization thresholds"
  turns:
    - {turn: Fall 1939, facts: {next_mobilization_at: {RGT: 0, USAT: 0, USJT: 0}}, moves: [USA mobilizes in Europe]}
    - turn: Winter 1939
      moves:
        - {move: USA mobilizes in Europe, expect: depends, on: [next_mobilization_at.USAT]}
        - USA mobilizes in the Pacific
        - Russia mobilizes
    - turn: Spring 1940
      moves:
        - {move: USA mobilizes in the Pacific, expect: depends, on: [next_mobilization_at.USJT]}
        - {move: Russia mobilizes, expect: depends, on: [next_mobilization_at.RGT]}

- name: American mobilizations go by the effective level
  source: "Reading: mobilization thresholds; U.S.-Axis Tension Record, note 12"
  start:
    turn: Fall 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}, tension: {RGT: 38, USAT: 28, USJT: 18}}
  turns:
    - turn: Fall 1941
      facts: {next_mobilization_at: {USAT: 31, USJT: 20}}
      moves:
        - Allies roll 5 for USAT
        - USA mobilizes in Europe
        - Allies roll 2 for USJT
        - {move: USA mobilizes in the Pacific, expect: illegal}

- name: USA mobilizes in Europe a twelfth time and no more
  source: "U.S.-Axis Tension Record, row for American mobilizations"
  start:
    turn: Fall 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2, USA in Europe: 11}, tension: {RGT: 38, USAT: 28, USJT: 18}}
  turns:
    - {turn: Fall 1941, facts: {next_mobilization_at: {USAT: 0}}, moves: [USA mobilizes in Europe]}
    - turn: Winter 1941
      facts: {next_mobilization_at: {USJT: 0}}
      moves: [{move: USA mobilizes in Europe, expect: illegal}, USA mobilizes in the Pacific]
      claims: {mobilizations: {USA in Europe: 12}}

- name: USA mobilizes in the Pacific a twelfth time and no more
  source: "U.S.-Japanese Tension Record, row for American mobilizations"
  start:
    turn: Fall 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2, USA in the Pacific: 11}, tension: {RGT: 38, USAT: 28, USJT: 18}}
  turns:
    - {turn: Fall 1941, facts: {next_mobilization_at: {USJT: 0}}, moves: [USA mobilizes in the Pacific]}
    - turn: Winter 1941
      facts: {next_mobilization_at: {USAT: 0}}
      moves: [{move: USA mobilizes in the Pacific, expect: illegal}, USA mobilizes in Europe]
      claims: {mobilizations: {USA in the Pacific: 12}}

- name: Japanese mobilizations count from their turn and stop at four
  source: "U.S.-Japanese Tension Record, note 1"
  turns:
    - {turn: Fall 1940, moves: [Japan mobilizes], claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}}
    - {turn: Winter 1940, moves: [Japan mobilizes], claims: {tension_change: {RGT: 2, USAT: 2, USJT: 3}}}
    - {turn: Spring 1941, moves: [Japan mobilizes], claims: {tension_change: {RGT: 2, USAT: 2, USJT: 4}}}
    - turn: Summer 1941
      moves: [{move: Japan mobilizes, expect: illegal}]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 4}, mobilizations: {Japan: 4}}

- name: a mobilization after Japan declares war on the USA does not count
  source: "U.S.-Japanese Tension Record, note 1"
  start: {turn: Winter 1941, facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}}}
  turns:
    - turn: Winter 1941
      moves: [Japan declares war on USA, Japan mobilizes]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}
    - turn: Spring 1942
      moves: [Japan mobilizes]
      claims: {tension_change: {RGT: 2, USAT: 3, USJT: 2}, mobilizations: {Japan: 4}}

- name: a mobilization just before Japan declares war on the USA counts
  source: "U.S.-Japanese Tension Record, note 1"
  start: {turn: Winter 1941, facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}}}
  turns:
    - turn: Winter 1941
      moves: [Japan mobilizes, Japan declares war on USA]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 3}}
    - {turn: Spring 1942, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 3}}}

- name: a mobilization after the USA declares war on Japan counts
  source: "U.S.-Japanese Tension Record, note 1"
  start: {turn: Winter 1941, facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 2}}}
  turns:
    - {turn: Winter 1941, facts: {war_threshold: {USA: {Japan: 0}}}, moves: [USA declares war on Japan]}
    - {turn: Spring 1942, moves: [Japan mobilizes], claims: {tension_change: {RGT: 2, USAT: 3, USJT: 3}}}

- name: France and China never mobilize
  source: "36.11"
  turns:
    - turn: Fall 1939
      moves: [{move: France mobilizes, expect: illegal}, {move: China mobilizes, expect: illegal}]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}

- name: a turn may close at USJT 9 with one Japanese mobilization
  source: "36.11C"
  start:
    turn: Fall 1940
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, tension: {USJT: 8}}
  turns:
    - {turn: Fall 1940, pending: no}
    - {turn: Winter 1940, pending: yes}

- name: a turn may not close at USJT 10 with one Japanese mobilization
  source: "36.11C"
  start:
    turn: Fall 1940
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, tension: {USJT: 9}}
  turns:
    - {turn: Fall 1940, pending: yes}
    - {turn: Winter 1940, findings: yes}

- name: the second Japanese mobilization meets the duty
  source: "36.11C"
  start:
    turn: Fall 1940
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, tension: {USJT: 9}}
  turns:
    - {turn: Fall 1940, pending: yes}
    - {turn: Fall 1940, moves: [Japan mobilizes], pending: no}
    - {turn: Winter 1940, pending: no}

- name: a high roll does not raise the Japanese duty
  source: "36.11C"
  start:
    turn: Fall 1940
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, tension: {USJT: 8}}
  turns:
    - {turn: Fall 1940, moves: [Allies roll 6 for USJT], pending: no}
    - {turn: Winter 1940}

- name: a low roll does not lift the Japanese duty
  source: "36.11C"
  start:
    turn: Fall 1940
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, tension: {USJT: 9}}
  turns:
    - {turn: Fall 1940, moves: [Allies roll 1 for USJT], pending: yes}

- name: the Japanese duty goes by the level at the end of the turn
  source: "36.11C"
  start:
    turn: Fall 1940
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, tension: {USJT: 8}}
  turns:
    - {turn: Fall 1940, moves: [Japan bombs China], pending: yes}
    - {turn: Fall 1940, moves: [Russia declares war on Japan], pending: no}
    - {turn: Winter 1940}

- name: the Japanese duty is broken in a turn left out
  source: "36.11C"
  turns:
    - {turn: Fall 1941, pending: no}
    - {turn: Spring 1942, findings: yes}

- name: Japanese mobilizations add 3 at most even if a fifth is allowed
  source: "U.S.-Japanese Tension Record, note 1"
  start: {turn: Fall 1941, facts: {mobilizations: {Japan: 4}}}
  turns:
    - {turn: Fall 1941, moves: [{move: Japan mobilizes, allowed: agreed}], claims: {tension_change: {USJT: 4}}}
