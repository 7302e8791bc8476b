- name: Each region held scores a point
  turns:
    - turn: 1
      moves:
        - Red occupies Coast
        - Red occupies Hills
        - Blue occupies Capital
      claims: {score: {Red: 2, Blue: 1}}

- name: A region is occupied only once
  turns:
    - turn: 1
      moves:
        - Red occupies Coast
        - {move: Blue occupies Coast, expect: illegal, rules: [already_held], says: Red already holds Coast}

- name: A start may give a region one holder
  start: {turn: 2, facts: {holds: {Red: {Coast: yes}}}}
  turns:
    - turn: 2
      claims: {score: {Red: 1, Blue: 0}}

- name: A start may not give it two
  start: {turn: 2, facts: {holds: {Red: {Coast: yes}, Blue: {Coast: yes}}}}
  refused: [one_holder]
