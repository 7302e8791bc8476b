# Lists the orders of a movement phase of Diplomacy, and adjudicates nothing. like_work.py adds the map, from the peer:
# the types power and place here, and the facts of map.lp.
format: 1
game: orders
title: Movement orders
sources: the rules of Diplomacy, by their headings
calendar: {turns: 1}
players: power
moves:
  hold:
    slots: {power: power, unit: place}
    say: "{power} holds {unit}"
    within: can_hold
  move:
    slots: {power: power, unit: place, goal: place}
    say: "{power} moves {unit} to {goal}"
    within: can_move
  embark:
    slots: {power: power, unit: place, goal: place}
    say: "{power} ships {unit} to {goal}"
    within: can_embark
  support_hold:
    slots: {power: power, unit: place, other: place}
    say: "{power} has {unit} support {other}"
    within: can_support_hold
  support_move:
    slots: {power: power, unit: place, other: place, goal: place}
    say: "{power} has {unit} support {other} to {goal}"
    within: can_support_move
  convoy:
    slots: {power: power, unit: place, other: place, goal: place}
    say: "{power} has {unit} convoy {other} to {goal}"
    within: can_convoy
facts:
  army: {kind: tracked, keys: [place], value: power, about: the owner of the army there}
  fleet: {kind: tracked, keys: [place], value: power, about: the owner of the fleet there}
