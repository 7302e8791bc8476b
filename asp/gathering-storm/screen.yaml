# A turn is made on the Aggression Effects aid, with the countries for counters below it. A crisis needs no entry:
# the page offers whatever answers are owed.

readout:
  - {fact: eai, mark: EAI $value}
  - {fact: victory_points.Germany, mark: German VPs $value}
  - {fact: victory_points.Italy, mark: Italian VPs $value}

panels:
  targets:
    title: Aggressions
    footnotes: [ethiopia_unopposed, occupation, trade_pact, satellite, polish_garrison]
    rows:
      - over: target
        show:
          - {fact: crisis_stage.$row, mark: "crisis: $value"}
          - {fact: attacked.$row, mark: aggression succeeded}
          - {fact: taken.$row, mark: taken $value}
          - {fact: war_over.$row, mark: war}
        gives: [victory_points, aggression_support, extra_events, eai, activity_counters, german_factories,
                german_reserves, defense_change, purge_increase, great_purge_card, croatian_units]
        apart:
          subsequent_support: As the first subsequent aggression
          subsequent_support_each: As that power's first subsequent aggression
          purge_without_pact: With no Pact
        offers:
          - {move: demand, with: {target: $row}, label: "{power} demands it",
             unless: [attacked.$target, crisis_stage.$target]}
          - {move: conquer, with: {target: $row}, label: "{power} conquers it",
             when: [attacked.$target], unless: [taken.$target]}
          - {fact: allied_reaction, with: {reaction_target: $row, ally: $me}, label: "Did {ally} react?",
             when: [attacked.$reaction_target]}
      - label: Pact
        show:
          - {fact: pact_signed, mark: signed $value}
          - {fact: polish_satellite, mark: "none: Poland is a satellite"}
        gives: [aggression_support, eai, purge_increase, optional_events]
        offers:
          - {move: sign_pact, unless: [pact_signed]}
          - {fact: pact_concession, label: Concession level, when: [pact_signed]}

  counters:
    title: Counters
    legend: This turn's counters are shown. What they win is for your table to settle, and to report as flags.
    rows:
      - over: country
        show:
          - {fact: closed_to_diplomacy.$row, mark: occupied}
          - {fact: diplomat.$row.*, mark: diplomatic counter}
          - {fact: flags.$row.*, mark: "flags: $value"}
          - {fact: anti_comintern_in, mark: anti-Comintern counter}
        offers:
          - {move: place_diplomat, with: {country: $row}, menu: Place a counter…}
          - {move: place_military, with: {country: $row}, menu: Place a counter…}
          - {move: place_anti_comintern, with: {country: $row}, menu: Place a counter…}
          - {fact: flags, with: {country: $row, power: $me}, menu: Flags…}

  home:
    title: War and research
    rows:
      - label: Pre-emptive war
        offers:
          - {move: declare, menu: Declare war…}
      - label: Research and mobilization
        offers:
          - {move: research, with: {party: $me}}
          - {move: mobilize_factory}
      - label: From your own tracks
        offers:
          - {fact: support, with: {power: $me}, label: "Support level of {power}"}
          - {fact: fully_mobilized, with: {power: $me}, menu: More…}
          - {fact: extra_diplomatic_counters, with: {power: $me}, menu: More…}
          - {fact: russian_cohesion, menu: More…}
      - label: What else moves the EAI
        offers:
          - {fact: eai_events, label: Modifier from random events this turn}
          - {fact: economic_climate, label: Economic climate}
          - {fact: civil_war, label: A civil war is running}

  effects:
    title: Turn by turn
    sheet: effects
