# What each aggression gives, from the Aggression Effects chart, in the turn of the move and the five after it.
# A number is the difference that the move makes; anything else is the value with the move. Model-derived from the chart.
# Only the move's prerequisites come before it. It succeeds, Britain and France do not react, and rulings are at their defaults.
# A figure that is not listed stays as it was; one under `unknown` turns on something that the table must report.

Germany demands Rhineland:
  victory_points.Germany: [1, 1, 1, 1, 1, 1]
  extra_events.Germany: [0, 1, 0, 0, 0, 0]
  activity_counters.Germany: [1, 1, 1, 1, 1, 1]
  german_factories.idle: [1, 1, 1, 1, 1, 1]
  great_purge_card: true

# From here to the Baltic States, each move is the game's first subsequent aggression: a lasting +1 for Britain and France.
Germany demands Austria:
  victory_points.Germany: [2, 2, 2, 2, 2, 2]
  extra_events.Germany: [0, 1, 1, 0, 0, 0]
  eai: [0, 1, 1, 1, 1, 1]
  aggression_support.Britain: [0, 2, 2, 1, 1, 1]
  aggression_support.France: [0, 2, 2, 1, 1, 1]
  activity_counters.Germany: [1, 1, 1, 1, 1, 1]
  activity_counters.Britain: [1, 1, 1, 1, 1, 1]
  activity_counters.France: [1, 1, 1, 1, 1, 1]
  german_factories.military: [1, 1, 1, 1, 1, 1]
  german_reserves.armor: [1, 1, 1, 1, 1, 1]
  german_reserves.infantry: [1, 1, 1, 1, 1, 1]
  german_reserves.air: [1, 1, 1, 1, 1, 1]
  trade_pacts.Austria: Germany
  closed_to_diplomacy.Austria: true
  flags_removed.Austria: true
  spy_rings_removed.Austria: true
  part_of_germany.Austria: true

Germany demands Sudetenland:
  victory_points.Germany: [1, 1, 1, 1, 1, 1]
  extra_events.Germany: [0, 1, 0, 0, 0, 0]
  aggression_support.Britain: [0, 2, 1, 1, 1, 1]
  aggression_support.France: [0, 2, 1, 1, 1, 1]
  defense_change.Czechoslovakia: [-2, -2, -2, -2, -2, -2]
  part_of_germany.Sudetenland: true

# The Sudetenland falls with it, and the effects of the two run side by side.
Germany demands Czechoslovakia:
  victory_points.Germany: [3, 3, 3, 3, 3, 3]
  extra_events.Germany: [0, 2, 1, 0, 0, 0]
  eai: [0, 1, 1, 1, 1, 1]
  aggression_support.Britain: [0, 3, 2, 1, 1, 1]
  aggression_support.France: [0, 3, 2, 1, 1, 1]
  activity_counters.Germany: [1, 1, 1, 1, 1, 1]
  activity_counters.Britain: [1, 1, 1, 1, 1, 1]
  activity_counters.France: [1, 1, 1, 1, 1, 1]
  german_factories.military: [1, 1, 1, 1, 1, 1]
  german_reserves.armor: [1, 1, 1, 1, 1, 1]
  german_reserves.infantry: [1, 1, 1, 1, 1, 1]
  german_reserves.air: [1, 1, 1, 1, 1, 1]
  defense_change.Czechoslovakia: [-2, -2, -2, -2, -2, -2]
  trade_pacts.Czechoslovakia: Germany
  closed_to_diplomacy.Czechoslovakia: true
  flags_removed.Czechoslovakia: true
  spy_rings_removed.Czechoslovakia: true
  part_of_germany.Czechoslovakia: true
  part_of_germany.Sudetenland: true

# No Pact follows, so the turn ends with Poland a satellite.
Germany demands Danzig:
  victory_points.Germany: [1, 1, 1, 1, 1, 1]
  extra_events.Germany: [0, 1, 0, 0, 0, 0]
  aggression_support.Britain: [0, 2, 1, 1, 1, 1]
  aggression_support.France: [0, 2, 1, 1, 1, 1]
  defense_change.Poland: [-2, -2, -2, -2, -2, -2]
  purge_increase: [1, 1, 1, 1, 1, 1]
  polish_garrison.infantry: [2, 2, 2, 2, 2, 2]
  polish_garrison.air: [1, 1, 1, 1, 1, 1]
  polish_satellite: true
  part_of_germany.Danzig: true

# Danzig falls with it, and no Pact follows. A satellite Poland keeps its flags, and takes no counters (31.81).
Germany demands Poland:
  victory_points.Germany: [4, 4, 4, 4, 4, 4]
  extra_events.Germany: [0, 2, 1, 1, 0, 0]
  eai: [0, 1, 1, 1, 1, 1]
  aggression_support.Britain: [0, 3, 2, 2, 1, 1]
  aggression_support.France: [0, 3, 2, 2, 1, 1]
  aggression_support.Russia: [0, 2, 2, 2, 2, 2]
  activity_counters.Germany: [1, 1, 1, 1, 1, 1]
  activity_counters.Britain: [1, 1, 1, 1, 1, 1]
  activity_counters.France: [1, 1, 1, 1, 1, 1]
  defense_change.Poland: [-2, -2, -2, -2, -2, -2]
  purge_increase: [7, 7, 7, 7, 7, 7]
  polish_garrison.infantry: [2, 2, 2, 2, 2, 2]
  polish_garrison.air: [1, 1, 1, 1, 1, 1]
  polish_satellite: true
  trade_pacts.Poland: Germany
  spy_rings_removed.Poland: true
  closed_to_diplomacy.Poland: true
  part_of_germany.Danzig: true

# No trade pact and no activity counter here.
Germany demands Baltic States:
  victory_points.Germany: [2, 2, 2, 2, 2, 2]
  extra_events.Germany: [0, 1, 1, 0, 0, 0]
  eai: [0, 1, 1, 1, 1, 1]
  aggression_support.Germany: [0, 1, 1, 1, 1, 1]
  aggression_support.Britain: [0, 1, 1, 1, 1, 1]
  aggression_support.France: [0, 1, 1, 1, 1, 1]
  aggression_support.Russia: [0, 1, 1, 1, 1, 1]
  purge_increase: [2, 2, 2, 2, 2, 2]
  closed_to_diplomacy.Baltic States: true
  flags_removed.Baltic States: true
  spy_rings_removed.Baltic States: true

# It falls at the end of the third turn after the attack. It takes no counters, so the figures kept by country omit it.
Italy demands Ethiopia:
  victory_points.Italy: [0, 0, 0, 1, 1, 1]
  extra_events.Italy: [0, 0, 0, 0, 1, 0]
  aggression_support.Italy: [0, 0, 0, 0, 1, 1]
  activity_counters.Italy: [0, 0, 0, 1, 1, 1]

# The Allies' support is the lasting +1 for a first subsequent aggression.
Italy demands Albania:
  victory_points.Italy: [1, 1, 1, 1, 1, 1]
  extra_events.Italy: [0, 1, 0, 0, 0, 0]
  aggression_support.Britain: [0, 1, 1, 1, 1, 1]
  aggression_support.France: [0, 1, 1, 1, 1, 1]
  activity_counters.Italy: [1, 1, 1, 1, 1, 1]
  trade_pacts.Albania: Italy
  closed_to_diplomacy.Albania: true
  flags_removed.Albania: true
  spy_rings_removed.Albania: true

# Albania has already given the Allies their lasting +1, so Greece and Yugoslavia add no support.
Italy demands Greece:
  victory_points.Italy: [2, 2, 2, 2, 2, 2]
  extra_events.Italy: [0, 1, 1, 0, 0, 0]
  eai: [1, 1, 1, 1, 1, 1]
  activity_counters.Italy: [1, 1, 1, 1, 1, 1]
  trade_pacts.Greece: Italy
  closed_to_diplomacy.Greece: true
  flags_removed.Greece: true
  spy_rings_removed.Greece: true

Italy demands Yugoslavia:
  victory_points.Italy: [3, 3, 3, 3, 3, 3]
  extra_events.Italy: [0, 1, 1, 1, 0, 0]
  eai: [1, 1, 1, 1, 1, 1]
  activity_counters.Italy: [1, 1, 1, 1, 1, 1]
  trade_pacts.Yugoslavia: Italy
  closed_to_diplomacy.Yugoslavia: true
  flags_removed.Yugoslavia: true
  spy_rings_removed.Yugoslavia: true
  croatian_units: true

# Danzig is taken in the same turn. Without the Pact, Poland would be a satellite, so signing also averts the garrison.
# The purge difference is the concession level, less the 1 that Danzig alone would give.
Germany signs the Pact:
  eai: [1, 1, 1, 1, 1, 1]
  aggression_support.Britain: [0, 1, 1, 1, 1, 1]
  aggression_support.France: [0, 1, 1, 1, 1, 1]
  aggression_support.Russia: [0, 1, 1, 1, 1, 1]
  polish_garrison.infantry: [-2, -2, -2, -2, -2, -2]
  polish_garrison.air: [-1, -1, -1, -1, -1, -1]
  polish_satellite: false
  optional_events.Britain: true
  optional_events.France: true
  russian_pacts_on_resistance: lower
  eastern_europe_partitioned: true
  unknown: [purge_increase]
