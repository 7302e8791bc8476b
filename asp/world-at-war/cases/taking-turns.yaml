# Who is awaited, who rolls, who may report each fact, and the reminders about Poland.
# The expected values are model-derived from the sources, apart from the encoded rules.

- name: every major power but China is awaited once a turn
  source: "Reading: who is awaited"
  table: strict
  turns:
    - {turn: Fall 1939, from: Germany, status: {waiting_for: [Italy, Japan, Allies]}}
    - {turn: Fall 1939, from: Japan, status: {waiting_for: [Italy, Allies]}}
    - {turn: Fall 1939, from: Russia, status: {waiting_for: [Italy, Western Allies]}}
    - {turn: Fall 1939, from: France, status: {waiting_for: [Italy, Britain, USA]}}
    - {turn: Fall 1939, from: Italy, status: {waiting_for: [Britain, USA]}}
    - {turn: Fall 1939, from: Britain, status: {waiting_for: [USA]}}
    - {turn: Fall 1939, from: USA, status: {waiting_for: [Axis, Japan, Allies]}}
    - {turn: Winter 1939, from: Western Allies, status: {waiting_for: [Axis, Japan, Russia]}}

- name: a mail from the Axis is heard for Japan too
  source: "Reading: who is awaited"
  table: strict
  turns:
    - {turn: Fall 1939, from: Axis, status: {waiting_for: [Allies]}}
    - {turn: Fall 1939, from: Allies, status: {waiting_for: [Axis, Japan, Allies]}}

- name: a strict turn does not close on a silent power
  source: "Reading: who is awaited"
  table: strict
  turns:
    - {turn: Fall 1939, from: Axis}
    - {turn: Fall 1939, from: Western Allies, status: {waiting_for: [Russia]}}
    - {turn: Winter 1939, from: Axis, findings: [table]}

- name: a surrendered power is awaited only if it plays on
  source: "Reading: who is awaited"
  start: {turn: Fall 1940, facts: {surrendered: {France: yes}}}
  table: strict
  turns:
    - {turn: Fall 1940, from: Axis}
    - {turn: Fall 1940, from: Britain, status: {waiting_for: [USA, Russia]}}
    - {turn: Fall 1940, from: Umpire, facts: {plays_on: {France: yes}}, status: {waiting_for: [France, USA, Russia]}}

- name: nobody is awaited after the last turn
  source: "Reading: who is awaited"
  start: {turn: Fall 1946}
  table: strict
  turns:
    - {turn: Fall 1946, from: Axis, status: {waiting_for: [Allies]}}
    - {turn: Fall 1946, from: Allies, status: {waiting_for: []}}

- name: at a strict table the tension dice are for the Umpire
  source: "U.S.-Axis Tension Record, note 12"
  table: strict
  turns:
    - turn: Fall 1939
      from: Allies
      moves: [{move: Allies roll 6 for USAT, expect: illegal, rules: [table]}]
      claims: {effective_tension: {USAT: 2}}
    - {turn: Fall 1939, from: Umpire, moves: [Allies roll 6 for USAT], claims: {effective_tension: {USAT: 4}}}

- name: a power reports its own thresholds, BRPs and DPs
  source: "Reading: who reports a fact"
  table: strict
  turns:
    - {turn: Fall 1939, from: Germany, facts: {war_threshold: {USA: {Germany: 50}}}, findings: [table]}
    - {turn: Fall 1939, from: Britain, facts: {war_threshold: {USA: {Germany: 50}}}, findings: [table]}
    - {turn: Fall 1939, from: USA, facts: {war_threshold: {USA: {Germany: 50}}}}
    - {turn: Fall 1939, from: Umpire, facts: {war_threshold: {USA: {Germany: 50}}}}
    - {turn: Fall 1939, from: USA, facts: {war_threshold: {Russia: {Germany: 50}}}, findings: [table]}
    - {turn: Fall 1939, from: Russia, facts: {war_threshold: {Russia: {Germany: 50}}}}
    - {turn: Fall 1939, from: Germany, facts: {year_start_brps: {Italy: 50}}, findings: [table]}
    - {turn: Fall 1939, from: Italy, facts: {year_start_brps: {Italy: 50}}}
    - {turn: Fall 1939, from: Axis, facts: {year_start_brps: {Italy: 50}}}
    - {turn: Fall 1939, from: France, facts: {territory_dps: {Britain: 1}}, findings: [table]}
    - {turn: Fall 1939, from: Britain, facts: {territory_dps: {Britain: 1}}}
    - {turn: Fall 1939, from: Britain, facts: {usa_basic_dps: 0}, findings: [table]}
    - {turn: Fall 1939, from: USA, facts: {usa_basic_dps: 0}}

- name: mobilization levels are reported by the power that mobilizes on that track
  source: "Reading: who reports a fact"
  table: strict
  turns:
    - {turn: Fall 1939, from: Germany, facts: {next_mobilization_at: {RGT: 10}}, findings: [table]}
    - {turn: Fall 1939, from: USA, facts: {next_mobilization_at: {RGT: 10}}, findings: [table]}
    - {turn: Fall 1939, from: Russia, facts: {next_mobilization_at: {RGT: 10}}}
    - {turn: Fall 1939, from: Germany, facts: {next_mobilization_at: {USAT: 10}}, findings: [table]}
    - {turn: Fall 1939, from: Russia, facts: {next_mobilization_at: {USAT: 10}}, findings: [table]}
    - {turn: Fall 1939, from: USA, facts: {next_mobilization_at: {USAT: 10}}}
    - {turn: Fall 1939, from: Japan, facts: {next_mobilization_at: {USJT: 10}}, findings: [table]}
    - {turn: Fall 1939, from: Russia, facts: {next_mobilization_at: {USJT: 10}}, findings: [table]}
    - {turn: Fall 1939, from: USA, facts: {next_mobilization_at: {USJT: 10}}}
    - {turn: Fall 1939, from: Germany, facts: {mobilization_at: {RGT: {first: 10}}}, findings: [table]}
    - {turn: Fall 1939, from: USA, facts: {mobilization_at: {RGT: {first: 10}}}, findings: [table]}
    - {turn: Fall 1939, from: Russia, facts: {mobilization_at: {RGT: {first: 10}}}}
    - {turn: Fall 1939, from: Germany, facts: {mobilization_at: {USAT: {first: 10}}}, findings: [table]}
    - {turn: Fall 1939, from: Russia, facts: {mobilization_at: {USAT: {first: 10}}}, findings: [table]}
    - {turn: Fall 1939, from: USA, facts: {mobilization_at: {USAT: {first: 10}}}}
    - {turn: Fall 1939, from: Japan, facts: {mobilization_at: {USJT: {first: 10}}}, findings: [table]}
    - {turn: Fall 1939, from: Russia, facts: {mobilization_at: {USJT: {first: 10}}}, findings: [table]}
    - {turn: Fall 1939, from: USA, facts: {mobilization_at: {USJT: {first: 10}}}}

- name: a power reports its own whereabouts
  source: "Reading: who reports a fact"
  table: strict
  turns:
    - {turn: Fall 1939, from: Russia, facts: {axis_in_balkans: yes}, findings: [table]}
    - {turn: Fall 1939, from: Japan, facts: {axis_in_balkans: yes}, findings: [table]}
    - {turn: Fall 1939, from: Germany, facts: {axis_in_balkans: yes}}
    - {turn: Fall 1939, from: Italy, facts: {axis_in_balkans: yes}}
    - {turn: Fall 1939, from: Britain, facts: {axis_in_britain: yes}, findings: [table]}
    - {turn: Fall 1939, from: Germany, facts: {axis_in_britain: yes}}
    - {turn: Fall 1939, from: Italy, facts: {axis_in_britain: yes}}
    - {turn: Fall 1939, from: Russia, facts: {axis_in_russia: yes}, findings: [table]}
    - {turn: Fall 1939, from: Germany, facts: {axis_in_russia: yes}}
    - {turn: Fall 1939, from: Italy, facts: {axis_in_russia: yes}}
    - {turn: Fall 1939, from: France, facts: {axis_in_mediterranean: yes}, findings: [table]}
    - {turn: Fall 1939, from: Germany, facts: {axis_in_mediterranean: yes}}
    - {turn: Fall 1939, from: Italy, facts: {axis_in_mediterranean: yes}}
    - {turn: Fall 1939, from: Germany, facts: {russia_in_balkans: yes}, findings: [table]}
    - {turn: Fall 1939, from: Russia, facts: {russia_in_balkans: yes}}
    - {turn: Fall 1939, from: France, facts: {japan_in_indochina: yes}, findings: [table]}
    - {turn: Fall 1939, from: Germany, facts: {japan_in_indochina: yes}, findings: [table]}
    - {turn: Fall 1939, from: Japan, facts: {japan_in_indochina: yes}}
    - {turn: Fall 1939, from: Axis, facts: {japan_in_indochina: yes}}

- name: Britain and Russia each report their own resistance
  source: "Reading: who reports a fact"
  table: strict
  turns:
    - {turn: Fall 1939, from: Germany, facts: {british_resistance_spent: yes}, findings: [table]}
    - {turn: Fall 1939, from: Russia, facts: {british_resistance_spent: yes}, findings: [table]}
    - {turn: Fall 1939, from: Britain, facts: {british_resistance_spent: yes}}
    - {turn: Fall 1939, from: Germany, facts: {russian_resistance_spent: yes}, findings: [table]}
    - {turn: Fall 1939, from: Britain, facts: {russian_resistance_spent: yes}, findings: [table]}
    - {turn: Fall 1939, from: Russia, facts: {russian_resistance_spent: yes}}

- name: the embargo and the election are American news, and Australia British
  source: "Reading: who reports a fact"
  table: strict
  turns:
    - {turn: Fall 1939, from: Japan, facts: {oil_embargo: yes}, findings: [table]}
    - {turn: Fall 1939, from: USA, facts: {oil_embargo: yes}}
    - {turn: Fall 1939, from: Germany, facts: {post_election: yes}, findings: [table]}
    - {turn: Fall 1939, from: USA, facts: {post_election: yes}}
    - {turn: Fall 1939, from: Japan, facts: {australia_surrendered: yes}, findings: [table]}
    - {turn: Fall 1939, from: Britain, facts: {australia_surrendered: yes}}

- name: Germany says whether Poland is unconquered
  source: "Reading: who reports a fact"
  table: strict
  turns:
    - {turn: Fall 1939, from: Russia, facts: {poland_unconquered: yes}, findings: [table]}
    - {turn: Fall 1939, from: Italy, facts: {poland_unconquered: yes}, findings: [table]}
    - {turn: Fall 1939, from: Germany, facts: {poland_unconquered: yes}}

- name: an illegible modifier is for the Umpire or two rivals, and a power says itself whether it plays on
  source: "Reading: who reports a fact"
  table: strict
  turns:
    - {turn: Fall 1939, from: Axis, facts: {illegible_modifier: {Norway: 1, Sweden: 1}},
       uncertain: {basic_modifier.Sweden: {on: [illegible_modifier.Sweden]}}}
    - {turn: Fall 1939, from: Allies, facts: {illegible_modifier: {Norway: 1}}, claims: {basic_modifier: {Norway: 1}}}
    - {turn: Fall 1939, from: Germany, facts: {plays_on: {France: yes}}, findings: [table]}
    - {turn: Fall 1939, from: Umpire, facts: {plays_on: {France: yes}}}

- name: the opening turn reminds the table that Poland counts only if reported
  source: "Russo-German Tension Record: Poland unconquered"
  turns:
    - turn: Fall 1939
      from: Germany
      status: {says: [Poland is unconquered, RGT leaves it out]}
      claims: {tension_change: {RGT: 2}}

- name: while Poland stands the table is reminded to report its fall in time
  source: "Russo-German Tension Record: Poland unconquered"
  turns:
    - turn: Fall 1939
      from: Germany
      facts: {poland_unconquered: yes}
      status: {says: [Poland has been conquered]}
      claims: {tension_change: {RGT: 7}}
    - {turn: Winter 1939, from: Germany, status: {says: [Poland has been conquered]}}
    - {turn: Winter 1939, from: Germany, facts: {poland_unconquered: no}, claims: {tension_change: {RGT: 7}}}
    - {turn: Spring 1940, from: Germany, claims: {tension_change: {RGT: 2}}}

- name: one report has Poland count in its last turn only
  source: "Russo-German Tension Record: Poland unconquered"
  table: strict
  turns:
    - {turn: Fall 1939, from: Germany, facts: {poland_last_counted: yes}, claims: {tension_change: {RGT: 7}}}
    - {turn: Winter 1939, from: Umpire, claims: {tension_change: {RGT: 2}}}

- name: a Poland that has stood for a turn counts once more when it is reported to fall
  source: "Russo-German Tension Record: Poland unconquered"
  turns:
    - {turn: Fall 1939, from: Germany, facts: {poland_unconquered: yes}}
    - {turn: Winter 1939, from: Germany, facts: {poland_last_counted: yes}, claims: {tension_change: {RGT: 7}}}
    - {turn: Spring 1940, from: Germany, claims: {tension_change: {RGT: 2}}}

- name: Japan is awaited for a mobilization that is due, though it has sent
  source: "36.11C"
  start: {turn: Spring 1941, facts: {tension: {USJT: 12}, mobilizations: {Japan: 1}}}
  table: strict
  turns:
    - {turn: Spring 1941, from: Allies}
    - {turn: Spring 1941, from: Axis, pending: yes, status: {waiting_for: [Japan]}}

- name: the surrender of Germany and Italy stops the Axis's moves and nobody else's
  source: "Reading: a power that has surrendered"
  start: {turn: Spring 1945, facts: {surrendered: {Germany: yes, Italy: yes}, mobilizations: {Japan: 4}}}
  turns:
    - turn: Spring 1945
      moves:
        - {move: Axis captures Paris, expect: illegal, rules: [has_left]}
        - Japan builds a fortification

- name: Japan rolls no more once it has surrendered
  source: "Reading: a power that has surrendered"
  start: {turn: Spring 1945, facts: {surrendered: {Japan: yes}, mobilizations: {Japan: 4}}}
  turns:
    - turn: Spring 1945
      moves:
        - {move: Japan rolls 3 for USJT, expect: illegal, says: no more moves for Japan}

- name: Poland is spoken of at the opening, and afterwards only while it stands
  source: "Russo-German Tension Record: Poland unconquered"
  turns:
    - {turn: Fall 1939, status: {says: If your table counts that, omits: If it falls}}
    - {turn: Fall 1939, facts: {poland_unconquered: yes}, status: {says: If it falls, omits: If your table counts that}}
    - {turn: Fall 1939, facts: {poland_unconquered: no}, status: {omits: Poland}}
    - {turn: Winter 1939, status: {omits: Poland}}

- name: at a strict table a neutral USA reports its own threshold against a minor
  source: "Reading: who reports what"
  table: strict
  turns:
    - {turn: Fall 1939, from: USA, facts: {war_threshold: {USA: {Ireland: 0}}}, moves: [USA declares war on Ireland]}
