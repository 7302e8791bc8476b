# Allotments, the order of play, where PFs may go, and the duty to place them all.
# The expected values are model-derived from the sources, apart from the encoded rules.

- name: Historical allotments through six turns
  source: "PF Allocation Chart: Historical"
  turns:
    - turn: 1
      claims:
        allotment: {USA: 2, France: 4, Britain: 8, Russia: 6, Germany: 12}
        unplaced: {USA: 2, France: 4, Britain: 8, Russia: 6, Germany: 12}
    - turn: 1
      moves:
        - USA places 2 in United States
        - France places 4 in France
        - Britain places 8 in Britain
        - Russia places 6 in Russia
        - Germany places 12 in Germany
      claims: {unplaced: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
      pending: no
    - turn: 2
      claims:
        allotment: {USA: 4, France: 6, Britain: 10, Russia: 8, Germany: 16}
        unplaced: {USA: 4, France: 6, Britain: 10, Russia: 8, Germany: 16}
    - turn: 2
      moves:
        - USA places 4 in United States
        - France places 6 in France
        - Britain places 10 in Britain
        - Russia places 8 in Russia
        - Germany places 16 in Germany
      claims: {unplaced: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
      pending: no
    - turn: 3
      claims:
        allotment: {USA: 6, France: 8, Britain: 12, Russia: 10, Germany: 20}
        unplaced: {USA: 6, France: 8, Britain: 12, Russia: 10, Germany: 20}
    - turn: 3
      moves:
        - USA places 6 in United States
        - France places 8 in France
        - Britain places 12 in Britain
        - Russia places 10 in Russia
        - Germany places 20 in Germany
      claims: {unplaced: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
      pending: no
    - turn: 4
      claims:
        allotment: {USA: 8, France: 10, Britain: 14, Russia: 12, Germany: 24}
        unplaced: {USA: 8, France: 10, Britain: 14, Russia: 12, Germany: 24}
    - turn: 4
      moves:
        - USA places 8 in United States
        - France places 10 in France
        - Britain places 14 in Britain
        - Russia places 12 in Russia
        - Germany places 24 in Germany
      claims: {unplaced: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
      pending: no
    - turn: 5
      claims:
        allotment: {USA: 10, France: 12, Britain: 16, Russia: 14, Germany: 28}
        unplaced: {USA: 10, France: 12, Britain: 16, Russia: 14, Germany: 28}
    - turn: 5
      moves:
        - USA places 10 in United States
        - France places 12 in France
        - Britain places 16 in Britain
        - Russia places 14 in Russia
        - Germany places 28 in Germany
      claims: {unplaced: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
      pending: no
    - turn: 6
      claims:
        allotment: {USA: 12, France: 14, Britain: 18, Russia: 16, Germany: 32}
        unplaced: {USA: 12, France: 14, Britain: 18, Russia: 16, Germany: 32}
    - turn: 6
      moves:
        - USA places 12 in United States
        - France places 14 in France
        - Britain places 18 in Britain
        - Russia places 16 in Russia
        - Germany places 32 in Germany
      claims: {unplaced: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
      pending: no

- name: Alliance allotments through six turns
  source: "PF Allocation Chart: Alliance"
  scenario: british-us-alliance
  turns:
    - turn: 1
      claims:
        allotment: {USA: 2, France: 4, Britain: 9, Russia: 6, Germany: 12}
        unplaced: {USA: 2, France: 4, Britain: 9, Russia: 6, Germany: 12}
    - turn: 1
      moves:
        - USA places 2 in United States
        - France places 4 in France
        - Britain places 9 in Britain
        - Russia places 6 in Russia
        - Germany places 12 in Germany
      claims: {unplaced: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
      pending: no
    - turn: 2
      claims:
        allotment: {USA: 4, France: 6, Britain: 12, Russia: 8, Germany: 16}
        unplaced: {USA: 4, France: 6, Britain: 12, Russia: 8, Germany: 16}
    - turn: 2
      moves:
        - USA places 4 in United States
        - France places 6 in France
        - Britain places 12 in Britain
        - Russia places 8 in Russia
        - Germany places 16 in Germany
      claims: {unplaced: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
      pending: no
    - turn: 3
      claims:
        allotment: {USA: 6, France: 8, Britain: 15, Russia: 10, Germany: 20}
        unplaced: {USA: 6, France: 8, Britain: 15, Russia: 10, Germany: 20}
    - turn: 3
      moves:
        - USA places 6 in United States
        - France places 8 in France
        - Britain places 15 in Britain
        - Russia places 10 in Russia
        - Germany places 20 in Germany
      claims: {unplaced: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
      pending: no
    - turn: 4
      claims:
        allotment: {USA: 8, France: 10, Britain: 18, Russia: 12, Germany: 24}
        unplaced: {USA: 8, France: 10, Britain: 18, Russia: 12, Germany: 24}
    - turn: 4
      moves:
        - USA places 8 in United States
        - France places 10 in France
        - Britain places 18 in Britain
        - Russia places 12 in Russia
        - Germany places 24 in Germany
      claims: {unplaced: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
      pending: no
    - turn: 5
      claims:
        allotment: {USA: 10, France: 12, Britain: 21, Russia: 14, Germany: 28}
        unplaced: {USA: 10, France: 12, Britain: 21, Russia: 14, Germany: 28}
    - turn: 5
      moves:
        - USA places 10 in United States
        - France places 12 in France
        - Britain places 21 in Britain
        - Russia places 14 in Russia
        - Germany places 28 in Germany
      claims: {unplaced: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
      pending: no
    - turn: 6
      claims:
        allotment: {USA: 12, France: 14, Britain: 24, Russia: 16, Germany: 32}
        unplaced: {USA: 12, France: 14, Britain: 24, Russia: 16, Germany: 32}
    - turn: 6
      moves:
        - USA places 12 in United States
        - France places 14 in France
        - Britain places 24 in Britain
        - Russia places 16 in Russia
        - Germany places 32 in Germany
      claims: {unplaced: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
      pending: no

- name: Crusade allotments through six turns
  source: "PF Allocation Chart: Crusade"
  scenario: anti-bolshevik-crusade
  turns:
    - turn: 1
      claims:
        allotment: {USA: 2, France: 4, Britain: 8, Russia: 6, Germany: 12}
        unplaced: {USA: 2, France: 4, Britain: 8, Russia: 6, Germany: 12}
    - turn: 1
      moves:
        - USA places 2 in United States
        - France places 4 in France
        - Britain places 8 in Britain
        - Russia places 6 in Russia
        - Germany places 12 in Germany
      claims: {unplaced: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
      pending: no
    - turn: 2
      claims:
        allotment: {USA: 4, France: 6, Britain: 10, Russia: 8, Germany: 16}
        unplaced: {USA: 4, France: 6, Britain: 10, Russia: 8, Germany: 16}
    - turn: 2
      moves:
        - USA places 4 in United States
        - France places 6 in France
        - Britain places 10 in Britain
        - Russia places 8 in Russia
        - Germany places 16 in Germany
      claims: {unplaced: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
      pending: no
    - turn: 3
      claims:
        allotment: {USA: 6, France: 8, Britain: 12, Russia: 10, Germany: 20}
        unplaced: {USA: 6, France: 8, Britain: 12, Russia: 10, Germany: 20}
    - turn: 3
      moves:
        - USA places 6 in United States
        - France places 8 in France
        - Britain places 12 in Britain
        - Russia places 10 in Russia
        - Germany places 20 in Germany
      claims: {unplaced: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
      pending: no
    - turn: 4
      claims:
        allotment: {USA: 8, France: 10, Britain: 14, Russia: 12, Germany: 24}
        unplaced: {USA: 8, France: 10, Britain: 14, Russia: 12, Germany: 24}
    - turn: 4
      moves:
        - USA places 8 in United States
        - France places 10 in France
        - Britain places 14 in Britain
        - Russia places 12 in Russia
        - Germany places 24 in Germany
      claims: {unplaced: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
      pending: no
    - turn: 5
      claims:
        allotment: {USA: 10, France: 12, Britain: 16, Russia: 14, Germany: 28}
        unplaced: {USA: 10, France: 12, Britain: 16, Russia: 14, Germany: 28}
    - turn: 5
      moves:
        - USA places 10 in United States
        - France places 12 in France
        - Britain places 16 in Britain
        - Russia places 14 in Russia
        - Germany places 28 in Germany
      claims: {unplaced: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
      pending: no
    - turn: 6
      claims:
        allotment: {USA: 12, France: 14, Britain: 18, Russia: 16, Germany: 32}
        unplaced: {USA: 12, France: 14, Britain: 18, Russia: 16, Germany: 32}
    - turn: 6
      moves:
        - USA places 12 in United States
        - France places 14 in France
        - Britain places 18 in Britain
        - Russia places 16 in Russia
        - Germany places 32 in Germany
      claims: {unplaced: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
      pending: no

- name: One PF over the allotment is too many
  source: PF Allocation Chart
  turns:
    - turn: 1
      moves:
        - {move: USA places 3 in Poland, expect: illegal, rules: [over_allotment]}
        - USA places 2 in Poland
      claims: {pfs: {Poland: {USA: 2}}, unplaced: {USA: 0, France: 4}}

- name: Split placements share one allotment
  source: PF Allocation Chart
  start: {turn: 2}
  turns:
    - turn: 2
      moves:
        - USA places 3 in Poland
        - {move: USA places 2 in Austria, expect: illegal, rules: [over_allotment]}
        - USA places 1 in Austria
        - {move: USA places 1 in Italy, expect: illegal, rules: [over_allotment]}
      claims: {pfs: {Poland: {USA: 3}, Austria: {USA: 1}, Italy: {USA: 0}}}

- name: Placements in one area add up
  source: "Procedure: placing"
  start: {turn: 2, facts: {pfs: {Poland: {USA: 2}}}}
  turns:
    - {turn: 2, moves: [USA places 1 in Poland, USA places 3 in Poland], claims: {pfs: {Poland: {USA: 6}}}}

- name: Britain has no ninth PF in the Historical opening
  source: "PF Allocation Chart: Historical"
  turns:
    - turn: 1
      moves:
        - USA places 2 in United States
        - France places 4 in France
        - {move: Britain places 9 in Italy, expect: illegal, rules: [over_allotment]}
        - Britain places 8 in Italy

- name: Britain has a ninth PF but no tenth in the Alliance opening
  source: "PF Allocation Chart: Alliance"
  scenario: british-us-alliance
  turns:
    - turn: 1
      moves:
        - USA places 2 in United States
        - France places 4 in France
        - {move: Britain places 10 in Italy, expect: illegal, rules: [over_allotment]}
        - Britain places 9 in Italy

- name: Each player waits for the one before
  source: "Procedure: order of play"
  turns:
    - turn: 1
      moves:
        - {move: France places 1 in Italy, expect: illegal, rules: [order_of_play]}
        - USA places 2 in Italy
        - {move: Britain places 1 in Italy, expect: illegal, rules: [order_of_play]}
        - France places 4 in Italy
        - {move: Russia places 1 in Italy, expect: illegal, rules: [order_of_play]}
        - Britain places 8 in Italy
        - {move: Germany places 1 in Italy, expect: illegal, rules: [order_of_play]}
        - Russia places 6 in Italy
        - Germany places 12 in Italy

- name: A single unplaced PF holds up the next player
  source: "Procedure: order of play"
  turns:
    - turn: 1
      moves:
        - USA places 1 in Poland
        - {move: France places 4 in Italy, expect: illegal, rules: [order_of_play]}
        - USA places 1 in Austria
        - France places 4 in Italy

- name: The order begins again each turn
  source: "Procedure: order of play"
  turns:
    - turn: 1
      moves:
        - USA places 2 in United States
        - France places 4 in France
        - Britain places 8 in Britain
        - Russia places 6 in Russia
        - Germany places 12 in Germany
    - turn: 2
      moves:
        - {move: France places 6 in Italy, expect: illegal, rules: [order_of_play]}
        - USA places 4 in Poland
        - France places 6 in Italy

- name: A rival's control closes an area
  source: "Procedure: placing (reading)"
  start: {turn: 2, facts: {pfs: {Austria: {Germany: 6}}, control: {Austria: {Germany: yes}}}}
  turns:
    - turn: 2
      moves:
        - {move: USA places 4 in Austria, expect: illegal, rules: [rival_controls]}
        - USA places 4 in Poland
      claims: {pfs: {Austria: {USA: 0, Germany: 6}}}

- name: A rival's PFs and understanding leave an area open
  source: "Procedure: placing"
  start: {turn: 2, facts: {pfs: {Austria: {Germany: 12}}, understanding: {Austria: {Germany: yes}}}}
  turns:
    - {turn: 2, moves: [USA places 4 in Austria], claims: {pfs: {Austria: {USA: 4}}}}

- name: A controller may add PFs to its own area
  source: "Procedure: placing (reading)"
  start: {turn: 3, facts: {pfs: {Alsace-Lorraine: {France: 6}}, control: {Alsace-Lorraine: {France: yes}}}}
  turns:
    - turn: 3
      moves: [USA places 6 in United States, France places 8 in Alsace-Lorraine]
      claims: {pfs: {Alsace-Lorraine: {France: 14}}}

- name: Control closes an area to later players in the same turn
  source: "Procedure: placing (reading)"
  turns:
    - turn: 1
      moves:
        - USA places 2 in United States
        - France places 4 in France
        - Britain places 8 in Britain
        - Russia places 6 in Romania
        - Russia claims control in Romania
        - {move: Germany places 12 in Romania, expect: illegal, rules: [rival_controls]}
        - Germany places 12 in Austria

- name: A submission that places too few breaks a duty
  source: "Procedure: placing"
  turns:
    - {turn: 1, moves: [USA places 1 in Poland], claims: {unplaced: {USA: 1}}, findings: [whole_allotment]}

- name: Players still to place are only pending
  source: "Procedure: placing"
  turns:
    - {turn: 1, moves: [USA places 2 in Poland], pending: [everyone_places]}
    - turn: 1
      moves: [France places 4 in France, Britain places 8 in Britain, Russia places 6 in Russia]
      claims: {unplaced: {Russia: 0, Germany: 12}}
      pending: [everyone_places]
    - {turn: 1, moves: [Germany places 12 in Austria], pending: no}
    - {turn: 2, moves: [USA places 4 in Poland], pending: [everyone_places]}

- name: A turn may not close before Germany places
  source: PF Allocation Chart
  turns:
    - turn: 1
      moves:
        - USA places 2 in United States
        - France places 4 in France
        - Britain places 8 in Britain
        - Russia places 6 in Russia
      pending: [everyone_places]
    - {turn: 2, findings: [everyone_places]}
