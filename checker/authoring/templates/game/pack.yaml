# The game's vocabulary. Rules may use only the names declared here, in small letters with underscores.
format: 1
game: $id
title: $id
sources: The rulebook and edition that the citations refer to.

calendar: {turns: 4}

types:
  player: [Red, Blue]
  region: [Coast, Hills, Capital]

players: player

moves:
  occupy:
    slots: {player: player, region: region}
    say: "{player} occupies|takes {region}"

facts:
  holds: {kind: tracked, keys: [player, region], value: yes/no, about: who holds which region}
  score: {kind: derived, keys: [player], value: sum, about: points for the regions held}

not_checked:
  - The order of play within a turn.
