# The diplomacy and the three tension tracks of the war, as the four record sheets keep them. The map is not modelled:
# players report what happens on it. The rules are in the .lp files, and the words of players' mails in words.yaml.

format: 1
game: world-at-war
title: A World at War
sources: GMT Games. The Diplomatic Record Sheet, the three Tension Records, and numbered rules from the living rules.
follows: gathering-storm

# Four turns a year. Only a game that continues Gathering Storm may begin before Fall 1939.
calendar:
  seasons: {Spring: [Spr, Sp], Summer: [Sum, Su], Fall: [Autumn, Aut], Winter: [Win]}
  first: Spring 1935
  opening: Fall 1939
  last: Fall 1946
  horizon: 2

# The powers, the places and the other names of the game.
types:
  power: [Germany, Italy, Japan, Britain, France, USA, Russia, China]
  # Minor countries: those on the Diplomatic Record Sheet, those that are free only after some games of Gathering Storm,
  # and all of them.
  sheet_minor: [Belgium/Luxembourg, Bulgaria, Finland, Greece, Hungary, Ireland, Norway, Rumania, Spain,
                Sweden, Turkey, Ukraine, Vichy France, Yugoslavia]
  storm_minor: [Austria, Czechoslovakia, Albania]
  minor: [sheet_minor, Poland, Denmark, Netherlands, Portugal, Switzerland, Persia, Iraq, Baltic States,
          storm_minor]
  # The countries that Gathering Storm may hand on as taken.
  storm_country: [storm_minor, Poland, Baltic States, Greece, Yugoslavia]
  nation: [power, minor]
  # Russo-German, U.S.-Axis and U.S.-Japanese tension.
  track: [RGT, USAT, USJT]
  # The Diplomatic Record Sheet: countries that can be named, rows that take DPs, and wherever a player may try to place
  # them.
  sheet_country: [sheet_minor, France, Italy]
  dp_target: [Belgium/Luxembourg, Bulgaria, Finland, France, Greece, Hungary, Ireland, Italy, Norway, Rumania,
              Spain, Sweden, Turkey, Ukraine, USAT, Vichy France, Yugoslavia, Intelligence]
  dp_place: [dp_target, minor, track]
  # The countries whose basic modifier cannot be read on our copy of the sheet.
  illegible: [France, Ireland, Italy, Norway, Sweden, Vichy France]
  # Places whose capture or entry a Tension Record counts. A listed territory has a value of its own for Russia, and a
  # valued one counts by its BRPs.
  city: [Paris, London, Birmingham, Manchester, Moscow, Baku, Leningrad, Stalingrad, Maikop, Grozny,
         Madrid, Gibraltar, Malta, Baghdad, Cairo, Alexandria, Suez, Port Said]
  axis_territory: [minor, Finnish border hexes, Bessarabia, southern Persia, Palestine, Transjordan, Lebanon-Syria]
  listed_territory: [Hungary, Rumania, Bulgaria, Turkey, Finland, Finnish border hexes, Bessarabia,
                     Baltic States, central Poland]
  valued_territory: [Belgium/Luxembourg, Greece, Ireland, Norway, Spain, Sweden, Vichy France, Yugoslavia,
                     Poland, central Poland, Denmark, Netherlands, Portugal, Switzerland, Persia, Iraq, storm_minor]
  russian_territory: [listed_territory, valued_territory, eastern Poland]
  # Who or what may stand in each of the other events.
  spender: [Axis, Japan]
  bombed_side: [Western Allies, Axis]
  side: [Axis, Allies]
  roller: [Allies, Japan]
  atomic_target: [Britain, Russia]
  homeland: [Britain, Russia]
  bombing_target: [China, India, Australia]
  mobilizer: [Russia, Japan, France, China]
  # The USA mobilizes on two records, one for each theater.
  theater: [Europe, Pacific]
  record: [Russia, Japan, USA in Europe, USA in the Pacific]
  # What a side may use on USAT.
  means: [DP, covert operation]
  # Events that are counted up over a turn, and the conditions of the status rows.
  deed: [captured ICs, atomic attacks on Britain, atomic attacks on Russia, subversion attempts, minings,
         factors sent east, naval excess, shipbuilding, large ships, fortifications]
  status: [Poland unconquered, Axis in Balkans, Russia in Balkans, Axis in Britain, Axis in Russia,
           Axis in Mediterranean, oil embargo, Japan in Indochina, post-election, Australia surrendered]
  # Steps in the chain of prerequisites.
  milestone: [Russo-German war, Russia naming Sweden, Russia naming Yugoslavia]
  # Mobilizations, by their number.
  ordinal: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth]
  # The numbers in moves.
  brps: {min: 1, max: 999}
  worth: {min: 0, max: 99}
  factors: {min: 1, max: 99}
  fleet: {min: 0, max: 199}
  result: {min: -10, max: 30}
  dp_count: {min: 1, max: 50}
  die: {min: 1, max: 6, die: yes}

# Eight major powers, in their alliances.
players: power
sides:
  Axis: [Germany, Italy]
  Western Allies: [Britain, France, USA]
  Allies: [Britain, France, USA, Russia, China]

# One player often runs Germany, Italy and Japan.
sends_for: {Axis: [Japan]}
plural: [Allies, Western Allies]
articles: [Pacific]

# The names that take "the" in verdicts and facts, though not in moves. The plural ones take a plural verb too.
prose_articles: [USA, Axis, Netherlands, Ukraine, USA in Europe, USA in the Pacific]
prose_plural: [Baltic States, Finnish border hexes]

# The events that the record sheets count.
moves:
  # War and surrender.
  declare:
    slots: {power: power, enemy: nation}
    say: "{power} declares war on {enemy}"
  surrender:
    slots: {power: power}
    say: "{power} surrenders"

  # Cities and territory.
  capture:
    slots: {city: city}
    by: Axis
    say: "Axis captures|capture {city}"
  recapture:
    slots: {city: city}
    by: Allies
    say: "Allies recapture|retake {city}"
  capture_ic:
    by: Axis
    say: "Axis captures|capture an IC"
  axis_enter:
    slots: {territory: axis_territory}
    by: Axis
    say: "Axis enters|enter {territory}"
  axis_leave:
    slots: {territory: axis_territory}
    by: [Axis, Allies]
    say: "Axis leaves|leave {territory}"
  russia_enter:
    slots: {territory: listed_territory}
    by: Russia
    say: "Russia enters {territory}"
  russia_enter_valued:
    slots: {territory: valued_territory, brps: worth}
    by: Russia
    say: "Russia enters {territory} worth {brps} BRP(s)"
  occupy_eastern_poland:
    by: Russia
    say: "Russia occupies eastern Poland"

  # Offensives, bombing and the other acts that move USAT.
  spend:
    slots: {spender: spender, brps: brps}
    say: "{spender} spend(s) {brps} BRP(s) on offensives"
  lose_to_bombing:
    slots: {side: bombed_side, brps: brps}
    by: [Axis, Allies]
    say: "{side} lose(s) {brps} BRP(s) to bombing"
  atomic_attack:
    slots: {target: atomic_target}
    by: Germany
    say: "Germany makes an atomic attack on {target}"
  subvert:
    slots: {country: minor}
    by: Russia
    say: "Russia attempts subversion in {country}"
  mine:
    by: Western Allies
    say: "Western Allies mine Norwegian waters"
  send_east:
    slots: {factors: factors}
    by: Britain
    say: "Britain sends {factors} factor(s) to the Far East"
  station_fleet:
    slots: {factors: fleet}
    by: Britain
    say: "Britain has {factors} naval factor(s) in the Far East"
  activate:
    slots: {side: side, means: means}
    say: "{side} activate(s)|use(s) a {means} for USAT"

  # Japan's acts that move USJT.
  increase_shipbuilding:
    by: Japan
    say: "Japan increases shipbuilding"
  launch:
    by: Japan
    say: "Japan launches a large ship"
  fortify:
    by: Japan
    say: "Japan builds a fortification"
  bomb:
    slots: {target: bombing_target}
    by: Japan
    say: "Japan bombs {target}"

  # The tension roll, and mobilization.
  roll:
    slots: {roller: roller, die: die, track: track}
    say: "{roller} roll(s) [a] {die} for {track}"
  mobilize:
    slots: {power: mobilizer}
    say: "{power} mobilizes|mobilises"
  usa_mobilize:
    slots: {theater: theater}
    by: USA
    say: "USA mobilizes|mobilises in {theater}"

  # Diplomacy.
  place_dps:
    slots: {power: power, count: dp_count, target: dp_place}
    say: "{power} places {count} DP(s) in|on {target}"
  name:
    slots: {power: power, country: sheet_country}
    say: "{power} names {country}"
  diplomatic_roll:
    slots: {power: power, result: result, country: sheet_country}
    say: "{power} gets a diplomatic result of {result} in {country}"

# What a position holds.
facts:
  # The three tracks.
  tension: {kind: derived, keys: [track], value: sum, start: carried_tension,
    about: the actual tension level,
    say: "{track} is {value}"}
  carried_tension: {kind: tracked, keys: [track], value: {min: -999999, max: 999999}, internal: yes,
    about: the level carried into this turn,
    say: "The level of {track} carried into this turn is {value}"}

  # Wars, and the places that have changed hands.
  at_war: {kind: tracked, keys: [power, nation], value: yes/no, distinct: yes,
    about: who is at war with whom,
    say: "{1} {is/is not} at war with {2}"}
  surrendered: {kind: tracked, keys: [power], value: yes/no,
    about: the powers that have surrendered,
    say: "{power} {has/has not} surrendered"}
  captured: {kind: tracked, keys: [city], value: yes/no,
    about: taken by the Axis,
    say: "{city} {is/is not} held by the Axis"}
  recaptured: {kind: tracked, keys: [city], value: yes/no,
    about: "lost by the Axis at some time, so it counts no more",
    say: "{city} {has been won back at least once/has never been won back}"}
  axis_entered: {kind: tracked, keys: [axis_territory], value: yes/no,
    about: entered by the Axis and not left,
    say: "{axis_territory} {count(s)/does not count} as entered by the Axis"}
  axis_left: {kind: tracked, keys: [axis_territory], value: yes/no,
    about: "left by the Axis at some time, so it counts no more",
    say: "{axis_territory} {has been given up at least once/has never been given up}"}
  baltic_war_counted: {kind: tracked, value: yes/no,
    about: whether an earlier turn had an Axis war on the Baltic States,
    say: "An earlier Axis war on the Baltic States {is/is not} on record"}
  russia_entered: {kind: tracked, keys: [russian_territory], value: yes/no,
    about: entered by Russia,
    say: "{russian_territory} {count(s)/does not count} as entered by Russia"}

  # Mobilizations, and what else is counted over the whole game.
  mobilizations: {kind: tracked, keys: [record], value: {min: 0, max: 999},
    about: mobilizations made,
    say: "{record} has made {value} of its mobilizations"}
  uncounted_mobilizations: {kind: tracked, keys: [record], value: {min: 0, max: 999},
    about: "those that Russia made below RGT 10, and that Japan made after it declared war on the USA",
    say: "{record} has {value} uncounted mobilization(s)"}
  japan_declared_on_usa: {kind: tracked, value: yes/no,
    about: whether Japan has declared war on the USA,
    say: "A declaration by Japan on the USA {is/is not} on record"}
  shipbuilding_increases: {kind: tracked, value: {min: 0, max: 999},
    about: Japanese shipbuilding increases so far,
    say: "Japan has made {value} shipbuilding increase(s) so far"}
  naval_excess_counted: {kind: tracked, value: {min: 0, max: 99},
    about: the USAT points already lost for British naval factors in the Far East,
    say: "The naval excess counted against USAT is {value}"}

  # The Diplomatic Record Sheet.
  dps: {kind: tracked, keys: [dp_target, power], value: {min: 0, max: 99},
    about: DPs placed this year,
    say: "{power} has {value} DP(s) in {dp_target}"}
  named: {kind: tracked, keys: [sheet_country, power], value: yes/no,
    about: named as a diplomatic target this year,
    say: "{sheet_country} {was/was not} named by {power} this year"}
  diplomatic_result: {kind: tracked, keys: [sheet_country, power], value: result, optional: yes,
    about: the latest modified diplomatic roll this year,
    say: "{This year's/There is no} result for {power} in {sheet_country} {is/this year} {value}"}
  belgium_named: {kind: tracked, value: yes/no,
    about: whether Belgium/Luxembourg has been named,
    say: "Belgium/Luxembourg {has already been/has not yet been} named in this game"}

  # The tension rolls.
  last_roll: {kind: tracked, keys: [track], value: {min: 1, max: 6}, optional: yes,
    about: the latest tension roll,
    say: "{The/There is no} standing roll for {track} {is/} {value}"}
  roll_replaced: {kind: tracked, value: turn,
    about: the turn whose USJT roll was made early,
    say: "The USJT roll {was made early for/has not been made early} {value}"}

  # What a game of Gathering Storm hands on.
  after_gathering_storm: {kind: tracked, value: yes/no,
    about: whether the game continues one of Gathering Storm,
    say: "This game {continues/does not continue} one of Gathering Storm"}
  absorbed: {kind: tracked, keys: [storm_country], value: yes/no,
    about: taken by the Axis in Gathering Storm,
    say: "{storm_country} {was/was not} taken before the war"}

  # This turn's events, kept until the turn ends so that the rows can count them.
  declared: {kind: tracked, lasts: turn, internal: yes, keys: [power, nation], value: yes/no, distinct: yes,
    about: a declaration of war this turn,
    say: "{1} {has/has not} declared war on {2} this turn"}
  war_ended: {kind: tracked, lasts: turn, internal: yes, keys: [power, nation], value: yes/no, distinct: yes,
    about: a war ended by surrender this turn,
    say: "The war between {1} and {2} {has/has not} ended this turn"}
  just_surrendered: {kind: tracked, lasts: turn, internal: yes, keys: [power], value: yes/no,
    about: surrendered this turn,
    say: "{power} {has/has not} surrendered this turn"}
  just_captured: {kind: tracked, lasts: turn, internal: yes, keys: [city], value: yes/no,
    about: a capture that counts this turn,
    say: "{A/No} capture of {city} counts this turn"}
  city_freed: {kind: tracked, lasts: turn, internal: yes, keys: [homeland], value: yes/no,
    about: a city there was recaptured this turn,
    say: "{A/No} city in {homeland} has been recaptured this turn"}
  just_named: {kind: tracked, lasts: turn, internal: yes, keys: [sheet_country], value: yes/no,
    about: named this turn,
    say: "{sheet_country} {has/has not} been named this turn"}
  axis_just_entered: {kind: tracked, lasts: turn, internal: yes, keys: [axis_territory], value: yes/no,
    about: entered by the Axis this turn,
    say: "The Axis {has/has not} entered {axis_territory} this turn"}
  russia_just_entered:
    {kind: tracked, lasts: turn, internal: yes, keys: [russian_territory], optional: yes, value: {min: 0, max: 99},
    about: "entered by Russia this turn, with the BRPs stated",
    say: "Russia {has/has not} entered {russian_territory} this turn{, at a stated worth of/} {value} {BRP(s)/}"}
  spent: {kind: tracked, lasts: turn, internal: yes, keys: [spender], value: {min: 0, max: 9999999},
    about: BRPs spent on offensives this turn,
    say: "{spender} has spent {value} BRP(s) on offensives this turn"}
  bombing_losses: {kind: tracked, lasts: turn, internal: yes, keys: [bombed_side], value: {min: 0, max: 9999999},
    about: BRPs lost to bombing this turn,
    say: "{bombed_side} has lost {value} BRP(s) to bombing this turn"}
  tally: {kind: tracked, lasts: turn, internal: yes, keys: [deed], value: {min: 0, max: 999999},
    about: counted events this turn,
    say: "This turn's tally of {deed} is {value}"}
  activated: {kind: tracked, lasts: turn, internal: yes, keys: [side, means], value: yes/no,
    about: used on USAT this turn,
    say: "{side} {has/has not} used a {means} on USAT this turn"}
  bombed: {kind: tracked, lasts: turn, internal: yes, keys: [bombing_target], value: yes/no,
    about: bombed by Japan this turn,
    say: "Japan {has/has not} bombed {bombing_target} this turn"}
  british_war_jump: {kind: tracked, lasts: turn, internal: yes, value: {min: 4, max: 999999}, optional: yes,
    about: what Japan's declaration on Britain added to USJT this turn,
    say: "Japan's declaration on Britain adds {value} point(s) to USJT this turn"}
  rolled: {kind: tracked, lasts: turn, internal: yes, keys: [track], value: yes/no,
    about: rolled for this turn,
    say: "The roll for {track} {has/has not} been made this turn"}
  roll_offered: {kind: tracked, lasts: turn, internal: yes, value: yes/no,
    about: whether a Japanese declaration has just allowed a USJT roll,
    say: "Japan {may/may not} roll for USJT at once"}
  status_held: {kind: tracked, lasts: turn, internal: yes, keys: [status], value: yes/no,
    about: a status that held earlier this turn,
    say: "The status \"{status}\" {has/has not} held this turn"}

  # The conditions of the status rows. The table reports them, and some moves set them.
  poland_unconquered: {kind: reported, lasts: lasting, value: yes/no, default: no,
    about: Poland's army is still in the field; it counts in every turn in which it held at all,
    say: "Poland {is unconquered/has been conquered}",
    ask: "Is Poland unconquered?"}
  poland_last_counted: {kind: reported, lasts: turn, value: yes/no, default: no,
    about: "Poland stood at some time in this turn, and is conquered by its end",
    say: "Poland {counts/does not count} for the last time",
    ask: "Does Poland count for the last time in this turn?"}
  axis_in_balkans: {kind: reported, lasts: lasting, value: yes/no, default: no,
    about: the Axis has penetrated the Balkans,
    say: "The Axis {has/has not} penetrated the Balkans",
    ask: "Has the Axis penetrated the Balkans?"}
  russia_in_balkans: {kind: reported, lasts: lasting, value: yes/no, default: no,
    about: Russia has penetrated the Balkans,
    say: "Russia {has/has not} penetrated the Balkans",
    ask: "Has Russia penetrated the Balkans?"}
  axis_in_britain: {kind: reported, lasts: lasting, value: yes/no, default: no,
    about: Axis ground units are in Britain,
    say: "Axis ground units {are/are not} in Britain",
    ask: "Are Axis ground units in Britain?"}
  axis_in_russia: {kind: reported, lasts: lasting, value: yes/no, default: no,
    about: Axis ground units are in Russia,
    say: "Axis ground units {are/are not} in Russia",
    ask: "Are Axis ground units in Russia?"}
  axis_in_mediterranean: {kind: reported, lasts: lasting, value: yes/no, default: no,
    about: the Axis has gains in the Mediterranean,
    say: "The Axis {has/has no} gains in the Mediterranean",
    ask: "Does the Axis have gains in the Mediterranean?"}
  oil_embargo: {kind: reported, lasts: lasting, value: yes/no, default: no,
    about: Japan is under an oil embargo,
    say: "An oil embargo {is/is not} in force",
    ask: "Is an oil embargo in force?"}
  japan_in_indochina: {kind: reported, lasts: lasting, value: yes/no, default: no,
    about: Japan controls French Indochina,
    say: "Japan {controls/does not control} French Indochina",
    ask: "Does Japan control French Indochina?"}
  post_election: {kind: reported, lasts: lasting, value: yes/no, default: no,
    about: a U.S. election has gone the Axis way,
    say: "A U.S. election {has/has not} gone the Axis way",
    ask: "Has a U.S. election gone the Axis way?"}
  british_resistance_spent: {kind: reported, lasts: lasting, value: yes/no, default: no,
    about: British resistance ended the previous turn at 0 or less,
    say: "British resistance {is/is not} spent",
    ask: "Did British resistance end the previous turn at 0 or less?"}
  russian_resistance_spent: {kind: reported, lasts: lasting, value: yes/no, default: no,
    about: Russian resistance ended the previous turn at 0 or less,
    say: "Russian resistance {is/is not} spent",
    ask: "Did Russian resistance end the previous turn at 0 or less?"}
  australia_surrendered: {kind: reported, lasts: lasting, value: yes/no, default: no,
    about: Australia has surrendered,
    say: "Australia {has/has not} surrendered",
    ask: "Has Australia surrendered?"}

  # What the table reports from rules and charts that the pack lacks.
  war_threshold:
    {kind: reported, lasts: lasting, keys: [power, nation], value: {min: -99, max: 999}, monotone: yes, distinct: yes,
    roles: [declarer, enemy],
    about: the effective tension at which the power may declare war on that enemy,
    say: "{1}'s threshold for war on {2} is {value}",
    ask: "What effective tension does {1} need to declare war on {2}?"}
  next_mobilization_at: {kind: reported, lasts: lasting, keys: [track], value: {min: -99, max: 999}, monotone: yes,
    about: the effective tension that the next mobilization needs; unknown again after each,
    say: "The next {track} mobilization comes at {value}",
    ask: "At what effective level does the next {track} mobilization come?"}
  mobilization_at: {kind: reported, lasts: fixed, keys: [track, ordinal], value: {min: -99, max: 999}, default: none,
    about: "the level for each mobilization, from your rulebook; a level reported for the next one outranks it",
    say: "The {ordinal} {track} mobilization {comes at/has no reported level} {value}",
    ask: "At what effective level does the {ordinal} {track} mobilization come?"}
  plays_on: {kind: reported, lasts: lasting, keys: [power], value: yes/no, default: no,
    about: a surrendered power whose terms let it go on moving,
    say: "{power} {plays/does not play} on after its surrender",
    ask: "Does {power} play on after its surrender?"}
  year_start_brps: {kind: reported, lasts: lasting, keys: [power], value: {min: 0, max: 2000}, monotone: yes,
    about: BRPs at the start of the year; unknown again each Spring,
    say: "{power} began the year with {value} BRP(s)",
    ask: "With how many BRPs did {power} begin the year?"}
  territory_dps: {kind: reported, lasts: lasting, keys: [power], value: {min: 0, max: 20}, monotone: yes,
    about: DPs for territory held; the allotment counts none until they are reported,
    say: "{power} gets {value} DP(s) for territory",
    ask: "How many DPs does {power} get for territory?"}
  adjustment: {kind: reported, lasts: turn, keys: [track], value: {min: -20, max: 20}, default: 0,
    about: "the Umpire's whole change to a track this turn, for a rule that we lack or by agreement",
    say: "This turn's whole adjustment to {track} is {value}",
    ask: "What is this turn's whole adjustment to {track}?"}
  usa_basic_dps: {kind: reported, lasts: lasting, value: {min: 0, max: 5},
    about: "the USA's DPs from USAT this year; worked out for you, except after a start in mid-year",
    say: "The USA gets {value} DP(s) from USAT this year",
    ask: "How many DPs does the USA get from USAT this year?"}
  illegible_modifier: {kind: reported, lasts: fixed, keys: [illegible], value: {min: -9, max: 9}, monotone: yes,
    about: a basic modifier that cannot be read on our copy of the sheet,
    say: "The printed modifier for {illegible} is {value}",
    ask: "What basic modifier does your sheet print for {illegible}?"}

  # What the sheets work out.
  tension_change: {kind: derived, keys: [track], value: sum,
    about: this turn's change,
    say: "This turn's change in {track} is {value}"}
  tension_variation: {kind: derived, keys: [track], value: sum,
    about: what the latest roll adds,
    say: "The random variation of {track} is {value}"}
  effective_tension: {kind: derived, keys: [track], value: sum,
    about: the actual level with the latest roll,
    say: "Effective {track} is {value}"}
  dp_allotment: {kind: derived, keys: [power], value: sum,
    about: this year's DPs,
    say: "{power}'s DP allotment is {value}"}
  dps_left: {kind: derived, keys: [power], value: sum,
    about: this year's DPs that are still to be placed,
    say: "{power} has {value} DP(s) left to place"}
  basic_modifier: {kind: derived, keys: [sheet_country], value: sum,
    about: a country's basic diplomatic modifier,
    say: "The basic modifier for {sheet_country} is {value}"}

# Where the sources disagree or are silent, the table chooses. The first value is the default.
rulings:
  joint_declarations:
    values: [once, each]
    about: Whether declarations by one side on one enemy in one turn count once, and the Baltic States' 6 RGT once in
      a game, or each declaration counts by itself.

# The game's terms, for a player who asks.
glossary:
  RGT:
    also: [Russo-German tension]
    cite: Russo-German Tension Record
    means: "Russo-German tension. It governs Russia's mobilizations and its declaration of war on Germany, and has no
      die roll."
  USAT:
    also: [US-Axis tension]
    cite: U.S.-Axis Tension Record
    means: "U.S.-Axis tension. It governs American mobilizations in Europe, the USA's DPs and its declaration of war on
      Germany."
  USJT:
    also: [US-Japanese tension]
    cite: U.S.-Japanese Tension Record
    means: U.S.-Japanese tension. It governs American mobilizations in the Pacific and the USA's declaration of war on
      Japan.
  effective tension:
    also: [effective level, effective]
    cite: "U.S.-Axis Tension Record, note 12"
    means: "The actual level plus the shift from the latest die roll, which lasts until the next roll."
  actual tension:
    also: [actual level, actual]
    cite: "Tension Records: tension level"
    means: "The running total of a track's rows, with no die roll. It is what is carried into the next turn."
  status:
    also: [status row, status modifier]
    cite: "Tension Records: status modifiers"
    means: "A row that counts again in every turn in which its condition holds, where an event counts only once."
  event:
    also: [event row, event modifier]
    cite: "Tension Records: event modifiers"
    means: "A row that counts only once, in the turn in which the thing happens; a status counts every turn."
  DP:
    also: [diplomatic point]
    cite: "49.12"
    means: "A diplomatic point. A power has an allotment each year, and places them on the Diplomatic Record Sheet."
  BRP:
    cite: Tension Records
    means: "A basic resource point, the game's money."
  IC:
    cite: "U.S.-Axis Tension Record, note 6"
    means: A Russian industrial center.
  star:
    also: [starred, asterisk]
    cite: "Diplomatic Record Sheet, starred countries"
    means: It marks a country in which Russia may place DPs.
  dagger:
    also: [daggered]
    cite: "Diplomatic Record Sheet, daggered countries"
    means: "It marks Sweden and Yugoslavia, which Russia may name only when at war with Germany."
  large ship:
    cite: U.S.-Japanese Tension Record
    means: A ship of three or more factors.

# What the table must judge for itself. An entry with moves is shown in every verdict on them.
not_checked:
  - text: Who may declare war on whom (rule 50).
    moves: [declare]
  - text: When a power surrenders, and the terms; the table reports whether it plays on.
    moves: [surrender]
  - text: Whether the map, units, supply and state of war allow a capture, an entry, a bombing or a like event.
    moves: [capture, recapture, capture_ic, axis_enter, axis_leave, russia_enter, russia_enter_valued,
            occupy_eastern_poland, lose_to_bombing, atomic_attack, mine, send_east, station_fleet, bomb]
  - text: Whether the BRPs, shipyards and building limits allow what is spent or built.
    moves: [spend, increase_shipbuilding, launch, fortify]
  - text: Where and when Russia may attempt subversion.
    moves: [subvert]
  - text: Whether a DP or covert operation used on USAT was there to be used.
    moves: [activate]
  - text: Any further limit on mobilizing, from the tension effect tables or elsewhere.
    moves: [mobilize, usa_mobilize]
  - text: Further limits on DPs and their targets (49.2-49.7).
    moves: [place_dps]
  - text: Who may name which target (49.3, 49.4).
    moves: [name, diplomatic_roll]
  - text: What a modified diplomatic roll gives on the result table.
    moves: [diplomatic_roll]
  - The map, units, movement, supply and combat; the pack keeps the four record sheets and takes events as they are
    reported.
  - The tension effect tables; the table reports its war thresholds and mobilization levels.
  - The modifiers to a diplomatic roll; the table works them out.
  - Whether Vichy France or the Ukraine exists yet.
  - Rule 63, whose text we lack.
  - German, Italian and British mobilizations, which are on none of the four sheets.

# What players see in place of an identifier that would read badly.
titles:
  # Facts.
  captured: cities captured
  recaptured: cities recaptured
  axis_entered: territory entered by the Axis
  axis_left: territory left by the Axis
  baltic_war_counted: earlier war on the Baltic States
  russia_entered: territory entered by Russia
  japan_declared_on_usa: Japan's declaration on the USA
  named: countries named
  roll_replaced: early USJT roll
  absorbed: countries taken before the war
  declared: declarations this turn
  just_surrendered: surrenders this turn
  just_captured: captures this turn
  just_named: countries named this turn
  axis_just_entered: Axis entries this turn
  russia_just_entered: Russian entries this turn
  spent: BRPs spent on offensives
  activated: means used on USAT
  bombed: Japanese bombing
  british_war_jump: rise in USJT for war on Britain
  rolled: rolls this turn
  poland_last_counted: last turn for Poland
  axis_in_balkans: Axis in the Balkans
  russia_in_balkans: Russia in the Balkans
  axis_in_mediterranean: Axis in the Mediterranean
  post_election: pro-Axis U.S. election
  british_resistance_spent: British resistance spent
  russian_resistance_spent: Russian resistance spent
  war_threshold: threshold for war
  next_mobilization_at: next mobilization level
  mobilization_at: mobilization levels
  plays_on: play after surrender
  year_start_brps: BRPs at the start of the year
  territory_dps: DPs for territory
  usa_basic_dps: basic DPs of the USA
  illegible_modifier: printed modifier
  # Slots and rule files.
  brps: BRPs
  invariants: what always holds
  levels: tension levels
  outlook: levels to come
  presence: who is out of the game
  start: starting positions
  status: status rows

# Wars and surrenders are news, and the three tracks are charted.
announce: [at_war, surrendered]
plot: [tension.RGT, tension.USAT, tension.USJT]

# The three Tension Records, the Diplomatic Record Sheet and a summary, each with the printed sheet's rows.
sheets:
  rgt:
    title: Russo-German Tension Record
    columns: [{over: turns, ahead: 4}]
    parts: tension_change.RGT
    rows:
      - {label: Automatic, rules: [automatic]}
      - {label: Allied major powers at war, rules: [allies_at_war]}
      - {label: Russian mobilizations, rules: [russian_mobilizations]}
      - {label: Poland unconquered, rules: [poland_unconquered]}
      - {label: Axis penetration of the Balkans, rules: [axis_in_balkans]}
      - {label: Axis ground units in Britain, rules: [axis_in_britain]}
      - {label: Japan has surrendered, rules: [japan_surrendered]}
      - {label: Axis territorial acquisitions, rules: [rgt_capture]}
      - {label: Axis expansion, rules: [axis_expansion, baltic_declaration]}
      - {label: Russian penetration of the Balkans, rules: [russia_in_balkans]}
      - {label: Russian expansion, rules: [russian_declaration_on_minor, eastern_poland_occupied, russian_expansion]}
      - {label: Adjustment, rules: [adjustment]}
      - {label: Change this turn, show: [{fact: tension_change.RGT, as: signed}], total: yes}
      - {label: Actual level, show: [{fact: tension.RGT}], marks: [effective_tension.RGT], total: yes}
      - {label: Russian mobilizations made (5), show: [{fact: mobilizations.Russia}]}
  usat:
    title: U.S.-Axis Tension Record
    columns: [{over: turns, ahead: 4}]
    parts: tension_change.USAT
    rows:
      - {label: Automatic, rules: [automatic]}
      - {label: DPs and covert operations, rules: [usat_influence]}
      - {label: Allied major powers at war, rules: [allies_at_war]}
      - {label: Axis ground units in Britain, rules: [axis_in_britain]}
      - {label: Axis ground units in Russia, rules: [axis_in_russia]}
      - {label: Axis gains in the Mediterranean, rules: [axis_in_mediterranean]}
      - {label: Japan and the U.S. at war, rules: [pacific_war]}
      - {label: Japan has surrendered, rules: [japan_surrendered]}
      - {label: Axis offensive operations, rules: [offensives]}
      - {label: Axis declarations of war, rules: [axis_declaration]}
      - {label: Axis bombing, rules: [axis_bombing]}
      - {label: Axis territorial acquisitions, rules: [usat_capture, ic_capture]}
      - {label: German atomic attacks, rules: [atomic_attacks]}
      - {label: Allied aggression, rules: [allied_declaration, russian_declaration_on_minor, eastern_poland_occupied,
                                           subversion, norwegian_mining, central_poland_entered]}
      - {label: Allied bombing, rules: [allied_bombing]}
      - {label: British reinforcement of Asia, rules: [forces_sent_east, fleet_in_the_east]}
      - {label: Post-election modifiers, rules: [election_wars_on_germany, election_resistance]}
      - {label: Adjustment, rules: [adjustment]}
      - {label: Change this turn, show: [{fact: tension_change.USAT, as: signed}], total: yes}
      - {label: Actual level, show: [{fact: tension.USAT}], total: yes}
      - {label: Random variation, show: [{fact: tension_variation.USAT, as: signed}]}
      - {label: Effective level, show: [{fact: effective_tension.USAT}], marks: [effective_tension.USAT], total: yes}
      - {label: American mobilizations made (12), show: [{fact: mobilizations.USA in Europe}]}
  usjt:
    title: U.S.-Japanese Tension Record
    legend: the six launches printed on the sheet are not automatic; enter each by hand, as
      "Japan launches a large ship"
    columns: [{over: turns, ahead: 4}]
    parts: tension_change.USJT
    rows:
      - {label: Automatic, rules: [automatic]}
      - {label: Japanese mobilizations, rules: [japanese_mobilizations]}
      - {label: Oil embargo, rules: [oil_embargo]}
      - {label: Japan controls French Indochina, rules: [japan_in_indochina]}
      - {label: Germany and the U.S. at war, rules: [atlantic_war]}
      - {label: Japan at war with Russia, rules: [russia_on_two_fronts]}
      - {label: Japanese shipbuilding increase, rules: [japanese_shipbuilding]}
      - {label: Japan launches a large ship (enter all by hand), rules: [japanese_launches]}
      - {label: Japanese fortifications, rules: [japanese_fortifications]}
      - {label: Japanese offensive operations, rules: [offensives]}
      - {label: Japanese bombing, rules: [japanese_bombing]}
      - {label: Japanese declarations of war, rules: [japan_on_britain, japan_on_russia]}
      - {label: Paris captured by the Axis, rules: [paris_capture]}
      - {label: British surrender, rules: [british_surrender]}
      - {label: Russia declares war on Japan, rules: [russia_on_japan]}
      - {label: Post-election modifiers, rules: [election_wars_on_japan, election_australia_bombed,
                                                 election_australia_out]}
      - {label: Adjustment, rules: [adjustment]}
      - {label: Change this turn, show: [{fact: tension_change.USJT, as: signed}], total: yes}
      - {label: Actual level, show: [{fact: tension.USJT}], marks: [tension.USJT], total: yes}
      - {label: Random variation, show: [{fact: tension_variation.USJT, as: signed}]}
      - {label: Effective level, show: [{fact: effective_tension.USJT}], marks: [effective_tension.USJT], total: yes}
      - {label: Japanese mobilizations made (4), show: [{fact: mobilizations.Japan}]}
      - {label: American mobilizations made (12), show: [{fact: mobilizations.USA in the Pacific}]}
  diplomacy:
    title: Diplomatic Record Sheet
    legend: DPs placed each year, who named the target and the result; ? is a modifier that we cannot read
    rows: [{over: dp_target}]
    columns:
      - {label: Basic, show: [{fact: basic_modifier.$row, as: signed}], total: yes}
      - over: years
        show:
          - {fact: dps.$row.*}
          - {fact: named.$row.*, mark: named it}
          - {fact: diplomatic_result.$row.*, mark: result $value}
  summary:
    title: Tension summary
    legend: actual levels
    rows: [{over: turns, ahead: 4}]
    columns:
      - {label: RGT, show: [{fact: tension.RGT}], marks: [effective_tension.RGT], total: yes}
      - {label: USAT, show: [{fact: tension.USAT}], marks: [effective_tension.USAT], total: yes}
      - {label: USJT, show: [{fact: tension.USJT}], marks: [effective_tension.USJT, tension.USJT], total: yes}
