# How players of Gathering Storm write their mails and questions. These words are read, and never printed.

# Other spellings of a name. They count everywhere, in game files too, so none may be taken away.
aliases:
  Britain: [UK, United Kingdom, Great Britain, GB, England]
  Russia: [USSR, Soviet Union, Soviets]
  Allies: [Western Allies]
  Rumania: [Romania]
  Danzig: [Danzig and the Corridor, Danzig and the Polish Corridor, Polish Corridor, Corridor]
  Baltic States: [Baltics]
  Ethiopia: [Abyssinia]
  Belgium/Luxembourg: [Belgium, Bel/Lux, Belgium and Luxembourg]
  Pact: [Nazi-Soviet Pact]

# Words that stand for a name in a mail or a question.
adjectives:
  Germany: [German, Germans, Ger, Reich, Third Reich, Nazi Germany, Nazis, Berlin, Wehrmacht, Hitler, Fuhrer, Führer]
  Italy: [Italian, Italians, Ita, Rome, Mussolini, Musso, Benito, Duce, Il Duce]
  Britain: [British, Brits, Brit, English, Whitehall, HMG, Tommies, Royal Navy, London]
  France: [French, Fra, Paris]
  Russia: [Russian, Russians, Soviet, Rus, Soviet Russia, Kremlin, Stalin, Uncle Joe, Red Army, Sov, Sovs, Russkies,
           Moscow]
  Allies: [Allied, western powers, Entente, Anglo-French, democracies]
  Austria: [Anschluss, Austrian, Austrians, Vienna]
  Pact: [Molotov-Ribbentrop Pact, non-aggression Pact, Russo-German Pact, German-Soviet Pact, NSP, N-S Pact, M-R Pact,
         Molotov-Ribbentrop, Nazi-Soviet non-aggression Pact]
  West Wall: [Westwall, Siegfried Line]
  Anglo-French cooperation: [Anglo-French co-operation, Anglo-French coop, Anglo-French co-op, A-F cooperation,
                             A-F coop, AF coop, AFC, cooperation, coop]
  Czechoslovakia: [Czechs, Czech, Czecho, rest of Czechoslovakia, Prague, Cze, Cz, Czechoslovak]
  Yugoslavia: [Jugoslavia, Yugo, Yugoslav, Yugoslavs, Yugoslavian, Belgrade, Yug]
  Sudetenland: [Sudeten]
  Danzig: [Danzig Corridor]
  Poland: [Polish, Poles, Pol, Warsaw]
  Baltic States: [Baltic, Balts, Balt]
  Greece: [Greek, Greeks, Athens]
  Hungary: [Hungarian, Hungarians, Budapest, Hun]
  Rumania: [Roumania, Rumanian, Rumanians, Romanian, Romanians, Bucharest, Rum, Rom]
  Bulgaria: [Bulgarian, Bulgarians, Sofia, Bul, Bulg]
  Finland: [Finnish, Finns, Helsinki]
  Spain: [Spanish, Spaniards]
  Turkey: [Turkish, Turks, Ankara]
  Belgium/Luxembourg: [Belgium/Lux, Belgian, Belgians, Belux, Belg, Bel, Brussels, Luxembourg]
  Albania: [Albanian, Albanians, Tirana]
  Ethiopia: [Ethiopian, Ethiopians, Abyssinian]
  Rhineland: [Rhine]

# How players put their orders. `cues` signal the move, `hints` only suggest it, and `beside` may stand in the order and
# change nothing. "a|b" is either word, "a b" needs both, and "a-b" is a phrase.
moves:
  demand:
    cues: [aggression|aggress|reoccupy|remil|Anschluss|absorb, take|seize|grab|target|claim|enter|hit|strike,
           march|move|cross|roll|advance|push|go|send|redeploy|drive|walk|pour|step|sweep into,
           go-after|go-for|have-a-go|go-straight-for|move-on|move-against|march-on]
    hints: [want]
    beside: [crisis|phase|demand|territorial|aggression|rest|border|frontier|attempt]
  accept:
    cues: [accept|acquiesce|appease|concede, allow|agree|permit|tolerate|yours,
           "you-can-have|you-may-have|he-can-have|can-have|let-you-have|let-him-have|let-it-go|let-it-pass|\
            let-it-slide|let-it-stand|live-with|no-objection|not-object|no-opposition|no-contest|unopposed|\
            uncontested|wave-through|go-along|look-other-way|turn-a-blind-eye|stand-aside|have-it|take-it|all-yours",
           let go|have|take|pass|slide]
    hints: [not-oppose|not-contest|not-threaten|no-threat|not-fight|not-stop|not-resist|not-lift-a-finger|not-stand-in]
    beside: [Germany|Italy|Allies|your,
             demand|annexation|aggression|crisis|attack|invasion|remilitarization|question|matter,
             fight|protest|reluctance]
  threaten:
    cues: [threaten|threat|oppose|contest|object]
    hints: [refuse|reject|not-accept|not-allow|not-stand-for|unacceptable|means-war|not-having|not-tolerate|not-let]
    beside: [Germany|Italy|Allies|your,
             demand|annexation|aggression|crisis|attack|invasion|remilitarization|question|matter, war]
  press_on:
    cues: ["press|persist|press-on|push-on|press-ahead|push-ahead|carry-on|going-ahead|demand-stands|stand-firm|\
            hold-firm|call-your-bluff|call-bluff|call-their-bluff|full-steam-ahead|plough-on|plow-on|maintain",
           continue|proceed|go-on, ignore|defy|reject threat, keep rolling|going|coming]
    hints: [not-back-down|no-backing-down|not-stop|not-budge|not-withdraw|not-blink]
    beside: [Germany|Italy|Allies|your,
             demand|annexation|aggression|crisis|attack|invasion|remilitarization|question|matter, threat|war]
  withdraw:
    cues: ["back-down|back-off|climb-down|stand-down|withdraw|fold|blink|retreat|relent|give-way|give-in|give-up|\
            call-off|call-it-off|whole-thing-off|cave|pull-back|pull-out|chicken-out|abandon", drop demand]
    hints: [not-press|not-defy|not-worth-a-war]
    beside: [Germany|Italy|Allies|your,
             demand|annexation|aggression|crisis|attack|invasion|remilitarization|question|matter,
             threat|ultimatum|face]
  give_way:
    cues: [back-down|back-off|climb-down|stand-down|fold|blink|relent|give-way|give-in|give-up|cave|yield|chicken-out,
           withdraw|drop threat]
    hints: [no-ultimatum]
    beside: [Germany|Italy|Allies|your,
             demand|annexation|aggression|crisis|attack|invasion|remilitarization|question|matter, threat]
  issue_ultimatum:
    cues: [ultimatum]
    beside: [Germany|Italy|Allies|your,
             demand|annexation|aggression|crisis|attack|invasion|remilitarization|question|matter]
  defy:
    cues: [defy, ignore|reject|refuse|spurn|dismiss|tear|rip|bin ultimatum]
    beside: [Germany|Italy|Allies|your,
             demand|annexation|aggression|crisis|attack|invasion|remilitarization|question|matter, ultimatum]
  conquer:
    cues: [conquer|conquest|subdue|mop-up, finish-off, take|fall|finish|overrun]
  sign_pact:
    say: ["{power} signs the Nazi-Soviet Pact"]
    cues: [Pact, sign with Russia, sign|conclude|negotiate|ink|agree Pact]
    hints: [sign]
    beside: [Russia Germany Nazi|Soviet|Russian|Stalin|Molotov|Ribbentrop|Moscow]
  declare:
    cues: [declare|DoW|pre-empt|preempt, pre-emptive|preemptive war|strike|attack, go|start|launch|open war|hostilities]
    hints: [war, attack|invade]
    beside: [war|pre-emptive|preemptive|pre-emptively|declaration|hostilities|state]
  concede:
    cues: [concessions|concession|concede, buy-off]
    beside: [war|declaration|avert|avoid|necessary|required]
  mobilize_factory:
    cues: [mobilize|mobilise|mob, convert|flip|switch factory|civ|industry]
    hints: [factory]
    beside: [civilian|civ|factory|industry|military|production|war]
  research:
    cues: [research|RP|RPs|develop, work|invest|build|fund|start|begin|put]
    beside: [research|point|project|work|construction]
  place_diplomat:
    cues: [diplomatic|diplo|dip|diplomat|diplomacy|DC|DCs|dipl|envoy|ambassador]
    beside: [counter|ctr|marker|chit|token|mission|effort|placement]
  place_military:
    cues: [military|mil|MC|MCs|milit]
    beside: [counter|ctr|marker|chit|token]
  place_anti_comintern:
    cues: [anti-Comintern|Comintern|anticomintern|anti-Com|AC|A-C|ACP]
    beside: [counter|ctr|marker|chit|token|pact]

# `say` lists further sentences that state the fact. Game files may hold them, so none may be taken away. `words` are
# names that mean this fact and no other, where "[a]" may be left out. `index` words only find its card, and
# `hints` get it offered for a sentence of a mail.
facts:
  flags:
    words: [flags]
  extra_diplomatic_counters:
    hints: [extra|additional|bonus|third|entitled|more diplomatic|diplomat|diplo|dip|DC]
  eai_events:
    hints: [EAI|index event|random|card]
  economic_climate:
    hints: [economic|economy|climate]
  attacked:
    words: [attacked]
    index: [unfinished]
  taken:
    words: [taken|fallen|fell|seized|occupied|annexed|conquered|remilitarized]
    index: [grabbed, when, date, turn, left, remaining, so far, own]
  pact_signed:
    words: ["[Germany] Pact signed", Pact in force|effect]
    index: [when, Molotov-Ribbentrop]
  war_over:
    words: [ultimatums defied]
  war_origin:
    say: ["The war's origin is {value}"]
  crisis_stage:
    say: ["The stage of the crisis over {target} is {value}"]
  has_declared:
    say: ["A declaration by {power} on {party} {is/is not} on record this turn"]
  fresh_declaration:
    words: [latest declaration]
  diplomat:
    say: ["A diplomatic counter of {power} {is/is not} in {country} this turn"]
  military_counters:
    say: ["The count of military counters for {power} this turn is {value}"]
  fully_mobilized:
    words: [full mobilization]
    hints: [fully|full|complete|completely|finished|maximum|all mobilized|mobilization|mob]
  russian_cohesion:
    say: ["Cohesion is {value}"]
    words: [cohesion, Russia's cohesion, Soviet cohesion]
    hints: [cohesion]
  allied_reaction:
    say: ["{ally} {reacts/does not react} to the attack on {reaction_target}",
          "{ally} {reacts/does not react} to {reaction_target}"]
    hints: [react|reaction we|I|us|Britain|France|Allies|Albania|Greece|Yugoslavia]
  pact_concession:
    say: ["The concession level is {value}"]
    hints: [concession level|Pact]
  war_threshold_met:
    say: ["{power} {meets/does not meet} the threshold against {party}"]
    hints: [threshold, eligible|entitled|able|numbers declare|DoW]
  support:
    words: [whole support, total support]
    hints: [SL, public opinion]
  civil_war:
    say: ["There {is a/is no} civil war"]
    hints: [civil war, SCW, Spain war|fighting over|ended|broken|rages]
  aggression_support:
    words: ["[extra|bonus] support [modifier|bonus] [get|getting] [from-aggressions|from-Axis-aggression]"]
    index: [lapse, level]
  extra_events:
    say: ["{power} has {value} extra events"]
    words: ["extra|additional|bonus [random] events [get|draw]", event draws]
    index: [owed, random events]
  activity_counters:
    say: ["{power} has {value} activity counters"]
    words: ["activity counters [gained|earned|picked-up]"]
  victory_points:
    say: ["{power} has {value} VPs"]
    words: ["VPs|points|score|victory-points|aggression-points [earned|scored] [from-aggressions]"]
    index: [pts, winning, ahead, behind, lead, total]
  eai:
    words: [European Aggression Index, aggression index]
  purge_increase:
    words: ["[Russia's] purge increase|gone-up|risen|raised"]
    index: [purge level, Russia's purge level]
  closing_eai:
    words: [final EAI]
  starting_usat:
    words: [starting|initial|opening USAT|US-Axis-tension, "USAT [start|carried-over]"]
    index: [transition, carry over, AWAW]
  trade_pacts:
    words: [trade pact]
  polish_satellite:
    words: ["Poland [become] [German] satellite [state]"]
  german_factories:
    words: ["[Germany's] [free] factories [gained]"]
  german_reserves:
    words: ["[Germany's] reserves"]
  defense_change:
    say: ["The change in {country}'s defensive strength is {value}"]
    words: [defense|defence|defensive-strength]
  closed_to_diplomacy:
    say: ["{country} {is/is not} closed to diplomacy"]
  taken_by:
    words: [taken|seized|occupied|annexed|conquered|grabbed|holds, targets taken]
    index: [so far]

# What a question may call each chart.
charts:
  own_points:
    words: [worth, points, VP, score, value, victory points]
