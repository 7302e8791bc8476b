# Europe from 1935 until war comes. Germany and Italy make demands, the Allies accept or contest them, and each
# aggression changes what every power may do next. The rules are in the .lp files, and the words of players' mails in
# words.yaml.

format: 1
game: gathering-storm
title: Gathering Storm
sources: GMT Games, 2015. The Aggression Effects player aid, and numbered rules from the living rules.

# Four turns a year. The longest effect that lapses does so within five turns.
calendar:
  seasons: {Spring: [Spr, Sp], Summer: [Sum, Su], Fall: [Autumn, Aut], Winter: [Win]}
  first: Spring 1935
  last: Winter 1942
  horizon: 5

# The powers, the places and the other names of the game.
types:
  power: [Germany, Italy, Britain, France, Russia]
  ally: [Britain, France]
  # Whoever can be declared war on, or research a project.
  party: [power, Allies]
  # Germany's targets of aggression, then Italy's.
  target: [Rhineland, Austria, Sudetenland, Czechoslovakia, Danzig, Poland, Baltic States,
           Ethiopia, Albania, Greece, Yugoslavia]
  # Whole countries, in which counters and flags go.
  country: [Austria, Czechoslovakia, Poland, Baltic States, Albania, Greece, Yugoslavia,
            Belgium/Luxembourg, Bulgaria, Finland, Hungary, Rumania, Spain, Turkey]
  place: [target, country]
  # The Italian targets to which Britain and France may react.
  reaction_target: [Albania, Greece, Yugoslavia]
  project: [West Wall, Anglo-French cooperation]
  # Steps in the chain of prerequisites that are neither targets nor projects.
  milestone: [Pact, Polish satellite, subsequent aggression, German counter in Belgium/Luxembourg,
              German declaration of war, Russian mobilization, anti-Comintern counter, Russo-German war]
  cohesion: [full, sufficient, insufficient]
  # How far a crisis has come, and what began the war.
  stage: [demanded, threatened, pressed, ultimatum]
  origin: [crisis, Germany, Allies, Russia]
  # What an aggression gains, and how Russian trade pacts bear on resistance.
  factory: [idle, military]
  unit: [armor, infantry, air]
  influence: [raise, lower]
  chart_number: {min: 0, max: 99}

# Five powers play, four of them in two alliances.
players: power
sides:
  Axis: [Germany, Italy]
  Allies: [Britain, France]
plural: [Allies]

# The names that take "the" in verdicts and facts, though not in moves. The plural ones take a plural verb too.
prose_articles: [Rhineland, Sudetenland, West Wall, Pact, Axis]
prose_plural: [Baltic States]

# What a power may do.
moves:
  # A crisis: the demand, and then each answer in its order. Italy must also conquer what it has attacked.
  demand:
    slots: {power: power, target: place}
    say: "{power} demands|attacks|annexes|occupies|invades|remilitarizes|remilitarises {target}"
  accept:
    slots: {target: target}
    by: Allies
    say: "Allies accept {target}"
  threaten:
    slots: {target: target}
    by: Allies
    say: "Allies threaten war over {target}"
  press_on:
    slots: {power: power, target: target}
    say: "{power} presses on over {target}"
  withdraw:
    slots: {power: power, target: target}
    say: "{power} backs down over {target}"
  give_way:
    slots: {target: target}
    by: Allies
    say: "Allies back down over {target}"
  issue_ultimatum:
    slots: {target: target}
    by: Allies
    say: "Allies issue an ultimatum over {target}"
  defy:
    slots: {power: power, target: target}
    say: "{power} defies the ultimatum over {target}"
  conquer:
    slots: {power: power, target: target}
    say: "{power} conquers {target}"

  # The Nazi-Soviet Pact, and pre-emptive war.
  sign_pact:
    slots: {power: power}
    say: "{power} signs the Pact"
  declare:
    slots: {power: power, enemy: party}
    say: "{power} declares war on {enemy}"
  concede:
    slots: {enemy: party, power: power}
    say: "{enemy} make(s) concessions to {power}"

  # Mobilization, research and counters, as far as aggressions govern them.
  mobilize_factory:
    by: Russia
    say: "Russia mobilizes|mobilises a civilian factory"
  research:
    slots: {party: party, project: project}
    say: "{party} research(es) {project}"
  place_diplomat:
    slots: {power: power, country: country}
    say: "{power} places a diplomatic counter in {country}"
  place_military:
    slots: {power: power, country: country}
    say: "{power} places a military counter in {country}"
  place_anti_comintern:
    slots: {country: country}
    by: Axis
    say: "Axis places|place the anti-Comintern counter in {country}"

# What a position holds.
facts:
  # What the moves have done: aggressions, the Pact and the war.
  attacked: {kind: tracked, keys: [target], value: turn,
    about: the turn of a successful aggression,
    say: "{target} {was attacked in/has not been attacked} {value}"}
  taken: {kind: tracked, keys: [target], value: turn,
    about: the turn in which the target fell,
    say: "{target} {was taken in/has not been taken} {value}"}
  pact_signed: {kind: tracked, value: turn,
    about: the turn in which the Pact was signed,
    say: "The Pact {was signed in/has not been signed} {value}"}
  war: {kind: tracked, keys: [power, party], value: turn, distinct: yes,
    about: "who went to war with whom; after a defied ultimatum, the aggressor with the Allies",
    say: "{power} {went to war with/has not gone to war with} {party} {in/} {value}"}
  war_over: {kind: tracked, keys: [target], value: turn,
    about: a target whose ultimatum was defied,
    say: "The ultimatum over {target} {was defied in/has not been defied} {value}"}
  war_origin: {kind: tracked, value: origin,
    about: "what began the war: a crisis, or who declared first",
    say: "The war {was begun by/has not begun} {value}"}
  satellite_since: {kind: tracked, value: turn,
    about: the turn at whose end Poland became a satellite,
    say: "Poland {became a satellite in/has not become a satellite} {value}"}
  closing_circumstances: {kind: tracked, value: {min: -22, max: 22}, optional: yes, internal: yes,
    about: "what events, climate and civil war added to the EAI in the turn of the war",
    say: "Events, climate and civil war added {value} to the closing EAI"}

  # This turn's crises, declarations and counters, and research.
  crisis_stage: {kind: tracked, lasts: turn, keys: [target], value: stage,
    about: how far an open crisis has come,
    say: "The crisis over {target} {is at the/is not open} {value} {stage/}"}
  has_demanded: {kind: tracked, lasts: turn, keys: [power], value: yes/no,
    about: whether the power has made a demand this turn,
    say: "{power} {has/has not} used its demand this turn"}
  has_declared: {kind: tracked, lasts: turn, keys: [power, party], value: yes/no, distinct: yes,
    about: "whether the power has made a pre-emptive declaration this turn, averted or not",
    say: "{power} {has made a/has made no} declaration on {party} this turn"}
  fresh_declaration: {kind: tracked, lasts: turn, keys: [power, party], value: yes/no, distinct: yes,
    about: whether the last move was this declaration,
    say: "A declaration by {power} on {party} {is/is not} the latest move"}
  diplomat: {kind: tracked, lasts: turn, keys: [country, power], value: yes/no,
    about: a diplomatic counter placed this turn,
    say: "{power} {has placed a/has placed no} diplomatic counter in {country} this turn"}
  anti_comintern_in: {kind: tracked, lasts: turn, value: country,
    about: where the anti-Comintern counter went this turn,
    say: "The anti-Comintern counter {stands in/stands nowhere} {value}"}
  researched: {kind: tracked, keys: [project], value: turn,
    about: the turn in which the project was first researched,
    say: "{project} {was first researched in/has not been researched} {value}"}
  military_counters: {kind: tracked, lasts: turn, keys: [power], value: {min: 0, max: 10000},
    about: military counters placed this turn,
    say: "{power} has placed {value} military counter(s) this turn"}

  # What the table reports, from the parts of the game that the pack leaves out.
  flags: {kind: reported, lasts: lasting, keys: [country, power], value: {min: 0, max: 9}, monotone: yes,
    about: flags in a country,
    say: "{power} has {value} flag(s) in {country}",
    ask: "How many flags does {power} have in {country}?"}
  fully_mobilized: {kind: reported, lasts: lasting, keys: [power], value: yes/no,
    about: whether the power is fully mobilized,
    say: "{power} {is/is not} fully mobilized",
    ask: "Is {power} fully mobilized?"}
  russian_cohesion: {kind: reported, lasts: lasting, value: cohesion,
    about: Russia's cohesion,
    say: "Russia's cohesion is {value}",
    ask: "What is Russia's cohesion?"}
  allied_reaction: {kind: reported, lasts: fixed, keys: [reaction_target, ally], value: yes/no,
    about: whether the power reacted to that Italian attack,
    say: "{ally} {reacted/did not react} to the attack on {reaction_target}",
    ask: "Did {ally} react to the attack on {reaction_target}?"}
  pact_concession: {kind: reported, lasts: fixed, value: {min: 0, max: 20}, monotone: yes,
    about: the Pact's concession level,
    say: "The Pact's concession level is {value}",
    ask: "What is the Pact's concession level?"}
  war_threshold_met: {kind: reported, lasts: turn, keys: [power, party], value: yes/no, distinct: yes,
    about: whether the declarer meets its threshold for war on that enemy,
    say: "{power} {meets/does not meet} its threshold for war on {party}",
    ask: "Does {power} meet its threshold for war on {party}?"}
  support: {kind: reported, lasts: turn, keys: [power], value: {min: -20, max: 20}, monotone: yes,
    about: the whole support level,
    say: "{power}'s support level is {value}",
    ask: "What is {power}'s support level this turn?"}
  extra_diplomatic_counters: {kind: reported, lasts: turn, keys: [power], value: {min: 0, max: 9}, monotone: yes,
    about: diplomatic counters beyond the usual two,
    say: "{power} is entitled to {value} extra diplomatic counter(s)",
    ask: "How many extra diplomatic counters is {power} entitled to this turn?"}
  eai_events: {kind: reported, lasts: turn, value: {min: -20, max: 20}, default: 0,
    about: what random events add to the EAI,
    say: "Random events add {value} to the EAI",
    ask: "What do random events add to the EAI this turn?"}
  economic_climate: {kind: reported, lasts: lasting, value: {min: -3, max: 3}, default: 0,
    about: the economic climate,
    say: "The economic climate is {value}",
    ask: "What is the economic climate?"}
  civil_war: {kind: reported, lasts: lasting, value: yes/no, default: no,
    about: whether any civil war is running,
    say: "A civil war {is/is not} running",
    ask: "Is a civil war running?"}

  # The figures that aggressions and the Pact move.
  aggression_support: {kind: derived, keys: [power], value: sum,
    about: this turn's support from aggressions and the Pact,
    say: "{power}'s support from aggressions is {value}"}
  extra_events: {kind: derived, keys: [power], value: sum,
    about: additional random events this turn,
    say: "{power} draws {value} extra random event(s)"}
  activity_counters: {kind: derived, keys: [power], value: sum,
    about: activity counters gained so far,
    say: "{power} has gained {value} activity counter(s)"}
  victory_points: {kind: derived, keys: [power], value: sum,
    about: points of the targets taken,
    say: "{power} has {value} victory point(s)"}
  eai: {kind: derived, value: sum,
    about: the European Aggression Index,
    say: "The EAI is {value}"}
  purge_increase: {kind: derived, value: sum,
    about: what has been added to Russia's purge level,
    say: "Russia's purge level has risen by {value}"}
  closing_eai: {kind: derived, value: sum, optional: yes,
    about: "the EAI with which the game ends, once war has come",
    say: "The closing EAI is {value}"}
  starting_usat: {kind: derived, value: sum, optional: yes,
    about: "U.S.-Axis tension for A World at War, once war has come",
    say: "The starting USAT is {value}"}

  # The other effects on the player aid.
  trade_pacts: {kind: derived, keys: [country], value: power,
    about: permanent trade pacts won by aggression,
    say: "The trade pact with {country} {belongs to/belongs to nobody} {value}"}
  polish_satellite: {kind: derived, value: yes/no,
    about: whether Poland is a German satellite,
    say: "Poland {is/is not} a German satellite"}
  german_factories: {kind: derived, keys: [factory], value: sum,
    about: factories that Germany gained free,
    say: "Germany has gained {value} {factory} factory(ies)"}
  german_reserves: {kind: derived, keys: [unit], value: sum,
    about: units added to Germany's reserves,
    say: "Germany's reserves have gained {value} {unit} unit(s)"}
  defense_change: {kind: derived, keys: [country], value: sum, optional: yes,
    about: the change in a country's defensive strength,
    say: "{country}'s defensive strength {has changed by/has not changed} {value}"}
  great_purge_card: {kind: derived, value: yes/no,
    about: whether the Great Purge card has joined the purge deck,
    say: "The Great Purge card {is/is not} in the purge deck"}
  optional_events: {kind: derived, keys: [power], value: yes/no,
    about: whether the power draws additional optional random events,
    say: "{power} {draws/does not draw} optional random events"}
  croatian_units: {kind: derived, value: yes/no,
    about: whether the Axis may use Croatian units in A World at War,
    say: "The Axis {may/may not} use Croatian units"}
  polish_garrison: {kind: derived, keys: [unit], value: sum,
    about: Polish units on the Russian garrison track,
    say: "The Russian garrison track holds {value} Polish {unit} unit(s)"}
  russian_pacts_on_resistance: {kind: derived, value: influence,
    about: what Russian trade pacts do to a neighboring target's resistance,
    say: "Russian trade pacts {value} a neighbor's resistance"}
  closed_to_diplomacy: {kind: derived, keys: [country], value: yes/no,
    about: an occupied country; diplomatic events drawn for it count as support events,
    say: "{country} {is/is not} closed to diplomacy {and its diplomatic events count as support events/}"}
  flags_removed: {kind: derived, keys: [country], value: yes/no,
    about: whether the country lost all its flags when it was occupied,
    say: "{country} {has/has not} lost its flags"}
  spy_rings_removed: {kind: derived, keys: [country], value: yes/no,
    about: whether the country lost all its spy rings when it was occupied,
    say: "{country} {has/has not} lost its spy rings"}
  taken_by: {kind: derived, keys: [target, power], value: yes/no,
    about: who took the target,
    say: "{target} {has fallen/has not fallen} to {power}"}
  part_of_germany: {kind: derived, keys: [target], value: yes/no,
    about: "joined to Germany: Austria, the Sudetenland, Czechoslovakia or Danzig",
    say: "{target} {is/is not} part of Germany"}
  eastern_europe_partitioned: {kind: derived, value: yes/no,
    about: whether the Pact has divided eastern Europe,
    say: "Eastern Europe {is/is not} partitioned"}

# Where the sources disagree or are silent, the table chooses. The first value is the default.
rulings:
  italian_eai:
    values: [attack_turn, next_turn]
    about: When an attack on Greece or Yugoslavia raises the EAI. The aid has the turn of the attack, 23.21A the next.
  danzig_without_pact:
    values: [satellite, deferred]
    about: Whether Danzig alone, with no Pact, makes Poland a satellite, or the choice waits until Poland is taken.
  subsequent_aggression:
    values: [once, per_power]
    about: Whether Britain and France gain their lasting +1 support once, or once for each Axis power.
  war_after_aggression:
    values: [forbidden, allowed]
    about: Whether Germany may declare war on the Allies in the turn of its demand. 26.12A says no; tournament
      reports appear to show it.

# The victory points of each target.
charts:
  own_points:
    keys: {target: target}
    cell: {points: chart_number}
    whole: yes
    say: "{target} has {points} point(s) of its own"

# The file that holds them.
tables:
  points: {chart: own_points, file: tables/points.csv, cite: 9.14A,
    text: "Czechoslovakia's 3 points include the Sudetenland's 1, and Poland's 4 include Danzig's 1."}

# The game's terms, for a player who asks.
glossary:
  EAI:
    also: [European Aggression Index, aggression index]
    cite: "23.21, 23.22"
    means: "The European Aggression Index. It rises by 1 for each of Austria, Czechoslovakia, Poland, the Baltic States,
      Greece, Yugoslavia and the Pact, and takes in random events, the economic climate and civil war."
  Pact:
    also: [Nazi-Soviet Pact]
    cite: "Aggression effects: Nazi-Soviet Pact"
    means: "The Nazi-Soviet Pact, which Germany may sign in the turn in which it takes Danzig or Poland."
  subsequent aggression:
    cite: "Aggression effects: Subsequent aggressions"
    means: "Any successful aggression other than the Rhineland and Ethiopia, dated by its attack."
  satellite:
    also: [Polish satellite]
    cite: "Aggression effects: No Nazi-Soviet Pact (31.81)"
    means: "Poland under German control with no Pact. It keeps its flags, takes no counters and cannot be demanded."
  crisis:
    cite: "26.11"
    means: "What follows a demand. The Allies accept or threaten war; the aggressor backs down or presses on; the Allies
      back down or issue an ultimatum; and the aggressor backs down or defies it, which means war."
  pre-emptive war:
    also: [preemptive war, pre-emptive declaration]
    cite: "32.11, 32.21"
    means: "A war that is declared outright by a power that meets its threshold, and does not come from a crisis."
  attacked:
    cite: "29.21, 29.31, 29.32"
    means: "An aggression against the target has succeeded. A German target is then taken at once, Ethiopia three turns
      later, and Italy's other targets when it conquers them."

# What the table must judge for itself. An entry with moves is shown in every verdict on them.
not_checked:
  - text: Resistance levels (28), and rule 27's further restrictions on aggressions.
    moves: [demand]
  - text: The cost of Italian conquests.
    moves: [conquer]
  - text: The arithmetic of the threshold for war (32.3); the table reports its outcome.
    moves: [declare, issue_ultimatum]
  - text: The price of giving way to a declaration.
    moves: [concede]
  - text: How the Pact's concession level is settled, and a later edition's neutral Poland and broken Pact (29.22).
    moves: [sign_pact]
  - text: Whether the economy has a civilian factory to mobilize, and any limit on how many.
    moves: [mobilize_factory]
  - text: Research, with its points, costs and results.
    moves: [research]
  - text: The official list of countries for counters.
    moves: [place_diplomat, place_military, place_anti_comintern]
  - text: Russia's diplomatic limits below full cohesion.
    moves: [place_diplomat]
  - Who wins, and how victory is decided (34).
  - The economy, with starting factories, income, trade, and the cost of building and maintaining units and ships.
  - The resolution of Russia's purges, with their cards, deck and rolls.
  - The resolution of diplomacy, and how flags are won or lost.

# What players see in place of an identifier that would read badly.
titles:
  # Facts.
  attacked: targets attacked
  taken: targets taken
  war_over: ultimatums defied
  satellite_since: turn in which Poland became a satellite
  has_demanded: demands used this turn
  has_declared: declarations made this turn
  fresh_declaration: latest declaration
  diplomat: diplomatic counters
  anti_comintern_in: anti-Comintern counter
  researched: projects researched
  fully_mobilized: full mobilization
  pact_concession: Pact concession level
  war_threshold_met: threshold for war met
  eai_events: EAI from events
  aggression_support: support from aggressions
  purge_increase: purge level increase
  german_factories: German factories
  german_reserves: German reserves
  russian_cohesion: Russian cohesion
  croatian_units: Croatian units
  russian_pacts_on_resistance: effect of Russian trade pacts on resistance
  taken_by: targets taken by each power
  # Rulings and their values.
  italian_eai: EAI for an Italian attack
  attack_turn: turn of the attack
  danzig_without_pact: Danzig without the Pact
  per_power: once for each Axis power
  war_after_aggression: war after a demand
  # Charts and rule files.
  own_points: points of each target
  points: victory points of each target
  actions: research, mobilization and counters
  invariants: what always holds
  start: starting positions
  transition: transition to A World at War

# The player aid's effects, laid out over the turns.
sheets:
  effects:
    title: Effects of aggressions, turn by turn
    columns: [{over: turns, ahead: 4}]
    rows:
      - {over: power, label: "Support: $row", show: [{fact: aggression_support.$row, as: signed}]}
      - {label: "Extra events: Germany", show: [{fact: extra_events.Germany}]}
      - {label: "Extra events: Italy", show: [{fact: extra_events.Italy}]}
      - {label: EAI, show: [{fact: eai}], total: yes}

# A war is news.
announce: [war]

# A sketch of Europe: each place's column and row, and what is shown in it.
board:
  places:
    Britain: [0, 0]
    Belgium/Luxembourg: [1, 0]
    Danzig: [3, 0]
    Baltic States: [4, 0]
    Finland: [5, 0]
    France: [0, 1]
    Rhineland: [1, 1]
    Germany: [2, 1]
    Sudetenland: [3, 1]
    Poland: [4, 1]
    Russia: [5, 1]
    Austria: [2, 2]
    Czechoslovakia: [3, 2]
    Hungary: [4, 2]
    Rumania: [5, 2]
    Spain: [0, 3]
    Italy: [2, 3]
    Yugoslavia: [3, 3]
    Bulgaria: [4, 3]
    Turkey: [5, 3]
    Albania: [3, 4]
    Greece: [4, 4]
    Ethiopia: [5, 4]
  key: A power shows its victory points (VPs), this turn's support from aggressions, and the military counters that it
    has placed this turn. Any other place shows who has taken it, its flags and this turn's counters.
  show:
    - {fact: victory_points.$row, mark: "VPs: $value"}
    - {fact: aggression_support.$row, as: signed, mark: support $value}
    - {fact: military_counters.$row, mark: "military counters: $value"}
    - {fact: crisis_stage.$row}
    - {fact: attacked.$row, mark: aggression succeeded}
    - {fact: taken_by.$row.*, mark: taken}
    - {fact: war_over.$row, mark: war}
    - {fact: diplomat.$row.*, mark: diplomat}
    - {fact: flags.$row.*, mark: "flags: $value"}
    - {fact: anti_comintern_in, mark: anti-Comintern}
