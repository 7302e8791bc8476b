# House rules for $title. A game file plays under them with  house_rules: $id
format: 1
game: $game
house_rules: $id

# The game's rules to switch off, by id. `casus rules $game` lists them.
off: []
# Those that a rule or a table here replaces, by taking the same id.
replaces: []

# Types, moves, facts, rulings, aliases and sheets declared here are added to the game's.
rulings:
  opening_ban:
    values: [in_force, lifted]
    about: Whether the sample house rule applies. The first value is the default.
