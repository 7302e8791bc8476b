# The automatic row and the status rows, with their timing. A quiet opening turn moves the tracks by 2, 2 and 1.
# Model-derived: the expected values come from the sources, not from the encoded rules.

- name: the opening turn with nothing done
  source: "Russo-German Tension Record, row for the automatic increase"
  turns:
    - turn: Fall 1939
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}, tension: {RGT: 2, USAT: 2, USJT: 1}, mobilizations: {Japan: 1}}

- name: turns left out still move the tracks
  source: "U.S.-Axis Tension Record, row for the automatic increase"
  turns:
    - {turn: Fall 1940, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}, tension: {RGT: 10, USAT: 10, USJT: 5}}}

- name: a start carries its levels into its turn
  source: "U.S.-Japanese Tension Record, row for the automatic increase"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, tension: {RGT: 17, USAT: -4, USJT: 6}}
  turns:
    - {turn: Spring 1941, claims: {tension: {RGT: 19, USAT: -2, USJT: 7}}}

- name: the tracks still move in the last turn
  source: "U.S.-Japanese Tension Record, row for the automatic increase"
  start: {turn: Fall 1946, facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}}}
  turns:
    - {turn: Fall 1946, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: nobody at war with Germany
  source: "Russo-German Tension Record, note 1; U.S.-Axis Tension Record, note 1"
  start: {turn: Spring 1941, facts: {at_war: {}, mobilizations: {Japan: 1}}}
  turns:
    - {turn: Spring 1941, claims: {tension_change: {RGT: 4, USAT: 4, USJT: 1}}}

- name: Britain alone at war with Germany
  source: "Russo-German Tension Record, note 1; U.S.-Axis Tension Record, note 1"
  start: {turn: Spring 1941, facts: {at_war: {Germany: {Britain: yes}}, mobilizations: {Japan: 1}}}
  turns:
    - {turn: Spring 1941, claims: {tension_change: {RGT: 3, USAT: 3, USJT: 1}}}

- name: Russia alone at war with Germany
  source: "Russo-German Tension Record, note 1; U.S.-Axis Tension Record, note 1"
  start: {turn: Spring 1941, facts: {at_war: {Germany: {Russia: yes}}, mobilizations: {Japan: 1}}}
  turns:
    - {turn: Spring 1941, claims: {tension_change: {RGT: 3, USAT: 3, USJT: 1}}}

- name: three Allies at war with Germany count as two
  source: "Russo-German Tension Record, note 1; U.S.-Axis Tension Record, note 1"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes, Russia: yes}}, mobilizations: {Japan: 1}}
  turns:
    - {turn: Spring 1941, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: China is not counted among the enemies of Germany
  source: "Russo-German Tension Record, note 1; U.S.-Axis Tension Record, note 1"
  start: {turn: Spring 1941, facts: {at_war: {Germany: {Britain: yes, China: yes}}, mobilizations: {Japan: 1}}}
  turns:
    - {turn: Spring 1941, claims: {tension_change: {RGT: 3, USAT: 3, USJT: 1}}}

- name: wars with Italy or a minor are not counted
  source: "Russo-German Tension Record, note 1; U.S.-Axis Tension Record, note 1"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Poland: yes}, Italy: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}}
  turns:
    - {turn: Spring 1941, claims: {tension_change: {RGT: 4, USAT: 4, USJT: 1}}}

- name: the USA counts as an enemy of Germany and raises USJT
  source: "U.S.-Axis Tension Record, note 1; U.S.-Japanese Tension Record, row for war between Germany and the USA"
  start: {turn: Spring 1941, facts: {at_war: {Germany: {Britain: yes, USA: yes}}, mobilizations: {Japan: 1}}}
  turns:
    - {turn: Spring 1941, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}}
    - {turn: Summer 1941, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}}

- name: a French surrender thins the enemies of Germany from the next turn
  source: "Russo-German Tension Record, note 1"
  turns:
    - turn: Fall 1939
      moves: [France surrenders]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}, at_war: {Germany: {France: no, Britain: yes}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 3, USAT: 3, USJT: 1}}}

- name: a new enemy of Germany counts from the next turn
  source: "Russo-German Tension Record, note 1"
  start: {turn: Spring 1941, facts: {at_war: {Germany: {Britain: yes}}, mobilizations: {Japan: 1}}}
  turns:
    - {turn: Spring 1941, moves: [Germany declares war on Russia], claims: {tension_change: {RGT: 3, USAT: 5, USJT: 1}}}
    - {turn: Summer 1941, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: an unconquered Poland counts from the turn it arises to the turn it ends
  source: "Russo-German Tension Record, row for Poland"
  turns:
    - {turn: Fall 1939, facts: {poland_unconquered: yes}, claims: {tension_change: {RGT: 7, USAT: 2, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 7, USAT: 2, USJT: 1}}}
    - {turn: Winter 1939, facts: {poland_unconquered: no}, claims: {tension_change: {RGT: 7, USAT: 2, USJT: 1}}}
    - {turn: Spring 1940, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: Axis penetration of the Balkans counts from the turn it arises to the turn it ends
  source: "Russo-German Tension Record, note 3"
  turns:
    - {turn: Fall 1939, facts: {axis_in_balkans: yes}, claims: {tension_change: {RGT: 3, USAT: 2, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 3, USAT: 2, USJT: 1}}}
    - {turn: Winter 1939, facts: {axis_in_balkans: no}, claims: {tension_change: {RGT: 3, USAT: 2, USJT: 1}}}
    - {turn: Spring 1940, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: Russian penetration of the Balkans counts from the turn it arises to the turn it ends
  source: "Russo-German Tension Record, note 6"
  turns:
    - {turn: Fall 1939, facts: {russia_in_balkans: yes}, claims: {tension_change: {RGT: 1, USAT: 2, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 1, USAT: 2, USJT: 1}}}
    - {turn: Winter 1939, facts: {russia_in_balkans: no}, claims: {tension_change: {RGT: 1, USAT: 2, USJT: 1}}}
    - {turn: Spring 1940, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: an Axis army in Britain counts from the turn it arises to the turn it ends
  source: "Russo-German Tension Record, row for units in Britain; U.S.-Axis Tension Record, row for units in Britain"
  turns:
    - {turn: Fall 1939, facts: {axis_in_britain: yes}, claims: {tension_change: {RGT: 3, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 3, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, facts: {axis_in_britain: no}, claims: {tension_change: {RGT: 3, USAT: 3, USJT: 1}}}
    - {turn: Spring 1940, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: an Axis army in Russia counts from the turn it arises to the turn it ends
  source: "U.S.-Axis Tension Record, row for units in Russia"
  turns:
    - {turn: Fall 1939, facts: {axis_in_russia: yes}, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, facts: {axis_in_russia: no}, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}
    - {turn: Spring 1940, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: an Axis gain in the Mediterranean counts from the turn it arises to the turn it ends
  source: "U.S.-Axis Tension Record, note 2"
  turns:
    - {turn: Fall 1939, facts: {axis_in_mediterranean: yes}, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, facts: {axis_in_mediterranean: no}, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}
    - {turn: Spring 1940, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: the oil embargo counts from the turn it arises to the turn it ends
  source: "U.S.-Japanese Tension Record, note 2"
  turns:
    - {turn: Fall 1939, facts: {oil_embargo: yes}, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}}
    - {turn: Winter 1939, facts: {oil_embargo: no}, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}}
    - {turn: Spring 1940, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: Japanese control of Indochina counts from the turn it arises to the turn it ends
  source: "U.S.-Japanese Tension Record, row for Indochina"
  turns:
    - {turn: Fall 1939, facts: {japan_in_indochina: yes}, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}}
    - {turn: Winter 1939, facts: {japan_in_indochina: no}, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}}
    - {turn: Spring 1940, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: a status that arises and ends within a turn counts in it
  source: "U.S.-Japanese Tension Record, note 2"
  turns:
    - {turn: Fall 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}
    - {turn: Fall 1939, facts: {oil_embargo: yes}}
    - {turn: Fall 1939, facts: {oil_embargo: no}, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: a status in the start counts though it is withdrawn at once
  source: "Russo-German Tension Record, row for Poland"
  start:
    turn: Spring 1940
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, poland_unconquered: yes}
  turns:
    - {turn: Spring 1940, facts: {poland_unconquered: no}, claims: {tension_change: {RGT: 7, USAT: 2, USJT: 1}}}
    - {turn: Summer 1940, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: a status that ends and returns within a turn counts once
  source: "U.S.-Axis Tension Record, row for units in Britain"
  start:
    turn: Spring 1940
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, axis_in_britain: yes}
  turns:
    - {turn: Spring 1940, facts: {axis_in_britain: no}}
    - {turn: Spring 1940, facts: {axis_in_britain: yes}, claims: {tension_change: {RGT: 3, USAT: 3, USJT: 1}}}

- name: a status set by a move can be withdrawn by the table
  source: "U.S.-Axis Tension Record, note 2"
  turns:
    - {turn: Fall 1939, moves: [Axis captures Madrid]}
    - {turn: Fall 1939, facts: {axis_in_mediterranean: no}, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: the two Balkan rows cancel
  source: "Russo-German Tension Record, note 3 and note 6"
  turns:
    - turn: Fall 1939
      facts: {axis_in_balkans: yes, russia_in_balkans: yes}
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}

- name: a status counts in turns left out
  source: "U.S.-Japanese Tension Record, note 2"
  turns:
    - {turn: Fall 1939, facts: {oil_embargo: yes}}
    - {turn: Summer 1940, claims: {tension: {RGT: 8, USAT: 8, USJT: 8}}}

- name: war between Japan and the USA raises USAT from the next turn
  source: "U.S.-Axis Tension Record, row for war between Japan and the USA"
  turns:
    - {turn: Fall 1939, moves: [Japan declares war on USA], claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: war between Germany and the USA raises USJT from the next turn
  source: "U.S.-Japanese Tension Record, row for war between Germany and the USA"
  turns:
    - {turn: Fall 1939, moves: [Germany declares war on USA], claims: {tension_change: {RGT: 2, USAT: 4, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 2}}}

- name: war between Italy and the USA leaves USJT alone
  source: "U.S.-Japanese Tension Record, row for war between Germany and the USA"
  turns:
    - {turn: Fall 1939, moves: [Italy declares war on USA], claims: {tension_change: {RGT: 2, USAT: 4, USJT: 1}}}
    - {turn: Winter 1939, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: a Japanese surrender counts from the next turn and ends the Pacific war row
  source: "Russo-German Tension Record, row for a Japanese surrender; U.S.-Axis Tension Record, row for a Japanese surrender"
  start:
    turn: Spring 1942
    facts: {at_war: {Germany: {Britain: yes, France: yes}, Japan: {USA: yes}}, mobilizations: {Japan: 1}}
  turns:
    - {turn: Spring 1942, moves: [Japan surrenders], claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}
    - {turn: Summer 1942, claims: {tension_change: {RGT: 4, USAT: 4, USJT: 1}}}
    - {turn: Fall 1942, claims: {tension_change: {RGT: 4, USAT: 4, USJT: 1}}}

- name: Russia at war with both Germany and Japan
  source: "U.S.-Japanese Tension Record, note 3"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes, Russia: yes}, Japan: {Russia: yes}}, mobilizations: {Japan: 1}}
  turns:
    - {turn: Spring 1941, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 3}}}
    - {turn: Summer 1941, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 3}}}

- name: Russia at war with Japan only
  source: "U.S.-Japanese Tension Record, note 3"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}, Japan: {Russia: yes}}, mobilizations: {Japan: 1}}
  turns:
    - {turn: Spring 1941, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: a second front against Russia counts from the next turn
  source: "U.S.-Japanese Tension Record, note 3"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}, Japan: {Russia: yes}}, mobilizations: {Japan: 1}}
  turns:
    - {turn: Spring 1941, moves: [Germany declares war on Russia], claims: {tension_change: {RGT: 2, USAT: 4, USJT: 1}}}
    - {turn: Summer 1941, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 3}}}

- name: a Russian surrender ends the two-front row after its turn
  source: "U.S.-Japanese Tension Record, note 3"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes, Russia: yes}, Japan: {Russia: yes}}, mobilizations: {Japan: 1}}
  turns:
    - {turn: Spring 1941, moves: [Russia surrenders], claims: {tension_change: {RGT: 2, USAT: 2, USJT: 3}}}
    - {turn: Summer 1941, claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}}

- name: after the election Germany has no enemy
  source: "U.S.-Axis Tension Record, note 11"
  start: {turn: Spring 1941, facts: {at_war: {}, mobilizations: {Japan: 1}, post_election: yes}}
  turns:
    - {turn: Spring 1941, claims: {tension_change: {RGT: 4, USAT: 1, USJT: 1}}}

- name: after the election Germany has one enemy
  source: "U.S.-Axis Tension Record, note 11"
  start: {turn: Spring 1941, facts: {at_war: {Germany: {Britain: yes}}, mobilizations: {Japan: 1}, post_election: yes}}
  turns:
    - {turn: Spring 1941, claims: {tension_change: {RGT: 3, USAT: 2, USJT: 1}}}

- name: after the election Germany has two enemies
  source: "U.S.-Axis Tension Record, note 11"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, post_election: yes}
  turns:
    - {turn: Spring 1941, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 1}}}

- name: after the election Germany has three enemies
  source: "U.S.-Axis Tension Record, note 11"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes, Russia: yes}}, mobilizations: {Japan: 1}, post_election: yes}
  turns:
    - {turn: Spring 1941, claims: {tension_change: {RGT: 2, USAT: 4, USJT: 1}}}

- name: after the election the USA is not counted as an enemy
  source: "U.S.-Axis Tension Record, note 11; U.S.-Japanese Tension Record, note 8"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, USA: yes}, Japan: {USA: yes}}, mobilizations: {Japan: 1}, post_election: yes}
  turns:
    - {turn: Spring 1941, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 2}}}

- name: after the election spent British resistance adds 2
  source: "U.S.-Axis Tension Record, note 11"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}}, mobilizations: {Japan: 1}, post_election: yes}
  turns:
    - {turn: Spring 1941, facts: {british_resistance_spent: yes}, claims: {tension_change: {RGT: 2, USAT: 5, USJT: 1}}}

- name: after the election spent Russian resistance adds 2
  source: "U.S.-Axis Tension Record, note 11"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes, Russia: yes}}, mobilizations: {Japan: 1}, post_election: yes}
  turns:
    - {turn: Spring 1941, facts: {russian_resistance_spent: yes}, claims: {tension_change: {RGT: 2, USAT: 6, USJT: 1}}}

- name: after the election both spent resistances add 4
  source: "U.S.-Axis Tension Record, note 11"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes, Russia: yes}}, mobilizations: {Japan: 1}, post_election: yes}
  turns:
    - turn: Spring 1941
      facts: {british_resistance_spent: yes, russian_resistance_spent: yes}
      claims: {tension_change: {RGT: 2, USAT: 8, USJT: 1}}

- name: after the election each enemy of Japan adds 1
  source: "U.S.-Japanese Tension Record, note 8"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}, Japan: {Britain: yes, China: yes, Russia: yes}}, mobilizations: {Japan: 1}, post_election: yes}
  turns:
    - {turn: Spring 1941, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 4}}}

- name: after the election bombing Australia adds 1 in its turn
  source: "U.S.-Japanese Tension Record, note 8"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}, Japan: {Britain: yes}}, mobilizations: {Japan: 1}, post_election: yes}
  turns:
    - {turn: Spring 1941, moves: [Japan bombs Australia], claims: {tension_change: {RGT: 2, USAT: 3, USJT: 3}}}
    - {turn: Summer 1941, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 2}}}

- name: after the election a surrendered Australia adds 1 a turn
  source: "U.S.-Japanese Tension Record, note 8"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}, Japan: {Britain: yes}}, mobilizations: {Japan: 1}, post_election: yes}
  turns:
    - {turn: Spring 1941, facts: {australia_surrendered: yes}, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 3}}}
    - {turn: Summer 1941, claims: {tension_change: {RGT: 2, USAT: 3, USJT: 3}}}

- name: without the election its inputs do nothing
  source: "U.S.-Axis Tension Record, note 11; U.S.-Japanese Tension Record, note 8"
  start:
    turn: Spring 1941
    facts: {at_war: {Germany: {Britain: yes, France: yes}, Japan: {Britain: yes, China: yes}}, mobilizations: {Japan: 1}}
  turns:
    - turn: Spring 1941
      facts: {british_resistance_spent: yes, russian_resistance_spent: yes, australia_surrendered: yes}
      moves: [Japan bombs Australia]
      claims: {tension_change: {RGT: 2, USAT: 2, USJT: 1}}

- name: the election and Australia's surrender count in the turn they are withdrawn
  source: "U.S.-Axis Tension Record, note 11; U.S.-Japanese Tension Record, note 8"
  start: {turn: Spring 1941, facts: {post_election: yes, australia_surrendered: yes}}
  turns:
    - turn: Spring 1941
      facts: {post_election: no, australia_surrendered: no}
      claims: {tension_change: {USAT: 3, USJT: 3}}  # China is at war with Japan
    - {turn: Summer 1941, claims: {tension_change: {USAT: 2, USJT: 1}}}
