# A turn is made in its column of the four record sheets. Each event and status stands in the rows that it moves.

readout:
  - {fact: effective_tension.RGT, mark: "Effective: RGT $value"}
  - {fact: effective_tension.USAT, mark: USAT $value}
  - {fact: effective_tension.USJT, mark: USJT $value}

panels:
  rgt:
    sheet: rgt
    short: RGT
    legend: A ticked status counts again in every turn. It still counts in the turn in which you untick it.
    rows:
      - label: Allied major powers at war
        offers:
          - {move: surrender, menu: A surrender…}
      - label: Russian mobilizations
        offers: [{move: mobilize, with: {power: Russia}}]
      - label: Poland unconquered
        offers:
          - {fact: poland_unconquered, label: "Poland is unconquered, turn after turn"}
          - {fact: poland_last_counted, label: "Poland counts for the last time, and falls now"}
      - label: Axis penetration of the Balkans
        offers: [{fact: axis_in_balkans}]
      - label: Axis ground units in Britain
        offers: [{fact: axis_in_britain}]
      - label: Japan has surrendered
        offers: [{move: surrender, with: {power: Japan}, menu: Surrender…}]
      - label: Axis territorial acquisitions
        offers:
          - {move: capture, with: {city: [Paris, London, Birmingham, Manchester]}, label: "{city}", menu: Capture a city…}
      - label: Axis expansion
        offers:
          - {move: axis_enter, label: "{territory}", menu: Enter a territory…}
          - {move: axis_leave, label: "{territory}", menu: The Axis leaves…, when: [axis_entered.$territory]}
          - {move: declare, with: {power: Axis, enemy: Baltic States}, menu: War on the Baltic States…}
      - label: Russian penetration of the Balkans
        offers: [{fact: russia_in_balkans}]
      - label: Russian expansion
        offers:
          - {move: occupy_eastern_poland, label: Occupy eastern Poland, unless: [russia_entered.eastern Poland]}
          - {move: declare, with: {power: Russia, enemy: minor}, label: "{enemy}", menu: Russia declares war on…}
          - {move: russia_enter, label: "{territory}", menu: Russia enters…}
          - {move: russia_enter_valued, label: "{territory}", menu: "Russia enters, giving its BRPs…"}
      - label: Adjustment
        offers: [{fact: adjustment, with: {track: RGT}, menu: Adjust…}]
      - label: Russian mobilizations made (5)
        offers: [{move: mobilize, with: {power: Russia}}]

  usat:
    sheet: usat
    short: USAT
    rows:
      - label: DPs and covert operations
        offers: [{move: activate, label: "{side}: {means}"}]
      - label: Allied major powers at war
        offers:
          - {move: surrender, menu: A surrender…}
      - label: Axis ground units in Britain
        offers: [{fact: axis_in_britain}]
      - label: Axis ground units in Russia
        offers: [{fact: axis_in_russia}]
      - label: Axis gains in the Mediterranean
        offers: [{fact: axis_in_mediterranean}]
      - label: Japan and the U.S. at war
        offers:
          - {move: declare, with: {power: [Japan, USA], enemy: [Japan, USA]}, menu: Declare war…}
      - label: Japan has surrendered
        offers: [{move: surrender, with: {power: Japan}, menu: Surrender…}]
      - label: Axis offensive operations
        offers: [{move: spend, with: {spender: Axis}, label: BRPs spent}]
      - label: Axis declarations of war
        offers:
          - {move: declare, with: {power: Axis}, label: "{enemy}", menu: "{power} declares war on…"}
      - label: Axis bombing
        offers: [{move: lose_to_bombing, with: {side: Western Allies}, label: Western Allied BRPs lost}]
      - label: Axis territorial acquisitions
        offers:
          - {move: capture, label: "{city}", menu: Capture a city…}
          - {move: capture_ic, label: Capture an IC}
          - {move: recapture, label: "{city}", menu: Allies recapture…, when: [captured.$city]}
      - label: German atomic attacks
        offers: [{move: atomic_attack, label: "On {target}", menu: Atomic attack…}]
      - label: Allied aggression
        offers:
          - {move: declare, with: {power: Allies}, label: "{enemy}", menu: "{power} declares war on…"}
          - {move: occupy_eastern_poland, label: Occupy eastern Poland, unless: [russia_entered.eastern Poland]}
          - {move: subvert, label: "{country}", menu: Russian subversion in…}
          - {move: mine, label: Mine Norwegian waters}
      - label: Allied bombing
        offers: [{move: lose_to_bombing, with: {side: Axis}, label: Axis BRPs lost}]
      - label: British reinforcement of Asia
        offers:
          - {move: send_east, label: Ground and air factors sent}
          - {move: station_fleet, label: Naval factors there}
      - label: Post-election modifiers
        offers:
          - {fact: post_election, label: "They apply, after a pro-Axis election"}
          - {fact: british_resistance_spent, when: [post_election]}
          - {fact: russian_resistance_spent, when: [post_election]}
      - label: Adjustment
        offers: [{fact: adjustment, with: {track: USAT}, menu: Adjust…}]
      - label: Random variation
        offers: [{move: roll, with: {roller: Allies, track: USAT}, menu: Roll…}]
      - label: American mobilizations made (12)
        offers: [{move: usa_mobilize, with: {theater: Europe}}]

  usjt:
    sheet: usjt
    short: USJT
    legend: The six launches printed on the paper sheet are not automatic. Enter each in its turn.
    rows:
      - label: Japanese mobilizations
        offers: [{move: mobilize, with: {power: Japan}}]
      - label: Oil embargo
        offers: [{fact: oil_embargo}]
      - label: Japan controls French Indochina
        offers: [{fact: japan_in_indochina}]
      - label: Japanese shipbuilding increase
        offers: [{move: increase_shipbuilding, label: Increase shipbuilding}]
      - label: Japan launches a large ship (enter all by hand)
        offers: [{move: launch, label: Launch a ship}]
      - label: Japanese fortifications
        offers: [{move: fortify, label: Build a fortification}]
      - label: Japanese offensive operations
        offers: [{move: spend, with: {spender: Japan}, label: BRPs spent}]
      - label: Japanese bombing
        offers: [{move: bomb, label: "Bomb {target}"}]
      - label: Japanese declarations of war
        offers:
          - {move: declare, with: {power: Japan}, label: "{enemy}", menu: Japan declares war on…}
      - label: Paris captured by the Axis
        offers: [{move: capture, with: {city: Paris}, unless: [captured.Paris]}]
      - label: British surrender
        offers: [{move: surrender, with: {power: Britain}, menu: Surrender…}]
      - label: Russia declares war on Japan
        offers: [{move: declare, with: {power: Russia, enemy: Japan}, menu: Declare war…}]
      - label: Post-election modifiers
        offers:
          - {fact: post_election, label: "They apply, after a pro-Axis election"}
          - {fact: australia_surrendered, when: [post_election]}
      - label: Adjustment
        offers: [{fact: adjustment, with: {track: USJT}, menu: Adjust…}]
      - label: Random variation
        offers:
          - {move: roll, with: {roller: Allies, track: USJT}, menu: Roll…}
          - {move: roll, with: {roller: Japan, track: USJT}, menu: Japan rolls at once…, when: [roll_offered]}
      - label: Japanese mobilizations made (4)
        offers: [{move: mobilize, with: {power: Japan}}]
      - label: American mobilizations made (12)
        offers: [{move: usa_mobilize, with: {theater: Pacific}}]

  diplomacy:
    sheet: diplomacy
    short: Diplomacy
    footnotes: [secret_dps]
    legend: >-
      Type the DPs that you place now. Naming a target shows the DPs that are in it by then, so agree when both sides have
      placed theirs. Roll a diplomatic die yourselves, and enter it with its modifiers: we lack those tables.
      A ? waits for a figure that you can give under Allotments, below.
    readout: [{fact: dps_left.$me, mark: "DPs left: $value"}]
    rows:
      - over: dp_target
        offers:
          - {move: place_dps, with: {power: [Germany, Italy, Britain, France, USA, Russia], target: $row}, label: "{power}"}
          - {move: name, with: {power: [Germany, Italy, Britain, France, USA, Russia], country: $row},
             menu: Name or roll…}
          - {move: diplomatic_roll, with: {power: [Germany, Italy, Britain, France, USA, Russia], country: $row},
             label: "{power}'s roll, with all modifiers", menu: Name or roll…}

  allotments:
    title: Allotments and modifiers
    short: Allotments
    rows:
      - label: This year's extra DPs, from 1940 on
        offers:
          - {fact: year_start_brps, with: {power: [Germany, Italy, Britain, France, USA, Russia]}, menu: "{power}…"}
          - {fact: territory_dps, with: {power: [Germany, Italy, Britain, France, USA, Russia]}, menu: "{power}…"}
      - label: Modifiers that we could not read
        offers: [{fact: illegible_modifier, label: "{illegible}", menu: Copy them from your sheet…}]
