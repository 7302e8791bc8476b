- name: The move is banned in the opening turn
  turns:
    - turn: $turn
      moves:
        - {move: $quoted_sentence, expect: illegal, rules: [banned_opening]}

- name: A table may lift the ban
  rulings: {opening_ban: lifted}
  turns:
    - turn: $turn
      moves:
        - $quoted_sentence
