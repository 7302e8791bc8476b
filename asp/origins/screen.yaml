# A turn is made on the map: place, then attack and claim.

readout:
  - {fact: unplaced.$me, mark: "PFs left to place: $value"}
  - {fact: score.$me, mark: "Score: $value"}

panels:
  map:
    title: The map
    board: yes
    legend: Place all your PFs, then attack and claim. A gold edge marks your objectives, with their points.
    footnotes: [understanding_needs, control_needs, rival_pfs]
    rows:
      - over: area
        show:
          - {fact: objective.$row.$me, mark: Objective $value}
          - {fact: objective_points.$row.$me}
          - {fact: objective_met.$row.$me, mark: ✓}
        offers:
          - {move: place, with: {area: $row}, steps: [1, 5]}
          - {move: attack, with: {area: $row}, label: "Attack {defender}", when: [pfs.$area.$player, pfs.$area.$defender]}
          - {move: claim_understanding, with: {area: $row}, label: Claim understanding,
             when: [pfs.$area.$player], unless: [understanding.$area.$player], remind: [objective.$area.$player=U]}
          - {move: claim_control, with: {area: $row}, label: Claim control,
             when: [pfs.$area.$player], unless: [control.$area.$player], remind: [objective.$area.$player=C]}
          - {move: share_control, with: {player: $me, area: $row}, label: "Share control with {partner}",
             when: [pfs.$area.$player, pfs.$area.$partner], unless: [control.$area.$player]}

  scores:
    sheet: scores

  sharing:
    title: Deals
    rows:
      - label: If you have agreed with a rival to share control where you have PFs
        offers:
          - {fact: agrees_to_share, with: {player: $me}, menu: Say where…, when: [pfs.$area.$player]}
