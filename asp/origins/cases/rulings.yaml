# Both values of each ruling.
# The expected values are model-derived from the sources, apart from the encoded rules.

- name: By default PFs may go where the player has no objective
  source: "Ruling: placement"
  turns:
    - {turn: 1, moves: [USA places 2 in Romania, France places 4 in Baltic States]}

- name: Restricted placement allows U, C, NU, NC and home only
  source: "Ruling: placement"
  rulings: {placement: objectives_and_home}
  start: {turn: 2}
  turns:
    - turn: 2
      moves:
        - {move: USA places 1 in Romania, expect: illegal, rules: [objectives_and_home]}
        - USA places 1 in Austria
        - USA places 1 in Britain
        - USA places 2 in United States
        - {move: France places 1 in Baltic States, expect: illegal, rules: [objectives_and_home]}
        - {move: France places 1 in United States, expect: illegal, rules: [objectives_and_home]}
        - France places 2 in Alsace-Lorraine
        - France places 2 in Italy
        - France places 2 in France

- name: Restricted placement follows the scenario's chart
  source: "Ruling: placement"
  scenario: anti-bolshevik-crusade
  rulings: {placement: objectives_and_home}
  turns:
    - turn: 1
      moves:
        - {move: USA places 2 in Rhineland, expect: illegal, rules: [objectives_and_home]}
        - USA places 2 in Romania

- name: By default five PFs are too few for control
  source: "Ruling: control_needs"
  start: {turn: 2}
  turns:
    - turn: 2
      moves:
        - USA places 4 in Poland
        - France places 5 in Alsace-Lorraine
        - France places 1 in Italy
        - {move: France claims control in Alsace-Lorraine, expect: illegal, rules: [control_needs]}
      claims: {control: {Alsace-Lorraine: {France: no}}}

- name: At the lower threshold five PFs give control and four do not
  source: "Ruling: control_needs"
  rulings: {control_needs: 5}
  start: {turn: 2}
  turns:
    - turn: 2
      moves:
        - USA places 4 in Poland
        - France places 5 in Alsace-Lorraine
        - France places 1 in Italy
        - France claims control in Alsace-Lorraine
        - Britain places 10 in Britain
        - Russia places 4 in Romania
        - Russia places 4 in Poland
        - {move: Russia claims control in Romania, expect: illegal, rules: [control_needs]}
      claims: {score: {France: 6, Russia: 0}}

- name: The lower threshold also governs sharing
  source: "Ruling: control_needs"
  rulings: {control_needs: 5}
  start: {turn: 2}
  turns:
    - turn: 2
      moves:
        - USA places 4 in United States
        - France places 6 in France
        - Britain places 10 in Britain
        - Russia places 5 in Poland
        - Russia places 3 in Russia
        - Germany places 5 in Poland
        - Germany places 11 in Germany
        - Germany and Russia share control in Poland

- name: Sharing is legal where the table allows it
  source: "Ruling: shared_control"
  rulings: {shared_control: allowed}
  start: {turn: 2}
  turns:
    - turn: 2
      moves:
        - USA places 4 in United States
        - France places 6 in France
        - Britain places 10 in Britain
        - Russia places 6 in Romania
        - Russia places 2 in Russia
        - Germany places 6 in Romania
        - Germany places 10 in Germany
        - Germany and Russia share control in Romania
      claims: {score: {Russia: 3, Germany: 2}}

- name: Where sharing is forbidden one player must drive the other out
  source: "Ruling: shared_control"
  rulings: {shared_control: forbidden}
  start: {turn: 2}
  turns:
    - turn: 2
      moves:
        - USA places 4 in United States
        - France places 6 in France
        - Britain places 10 in Britain
        - Russia places 6 in Poland
        - Russia places 2 in Russia
        - Germany places 6 in Poland
        - Germany places 10 in Germany
        - {move: Germany and Russia share control in Poland, expect: illegal, rules: [sharing_forbidden]}
        - Germany attacks Russia in Poland
        - Germany rolls 1
        - Germany claims control in Poland
      claims: {score: {Russia: 0, Germany: 3}}

- name: With five players France waits for the USA
  source: "Ruling: players"
  rulings: {players: five}
  turns:
    - turn: 1
      moves:
        - {move: France places 4 in Italy, expect: illegal, rules: [order_of_play]}
        - USA places 2 in Italy
        - France places 4 in Italy

- name: With four players France opens and the turn closes without the USA
  source: "Ruling: players"
  rulings: {players: without_usa}
  turns:
    - turn: 1
      moves:
        - {move: USA places 2 in Poland, expect: illegal, rules: [players]}
        - France places 4 in France
        - Britain places 8 in Britain
        - Russia places 6 in Russia
        - Germany places 12 in Germany
      pending: no
    - {turn: 2, moves: [France places 6 in Italy]}
