# How players of A World at War write their mails and questions. These words are read, and never printed.

# Other spellings of a name. They count everywhere, in game files too, so none may be taken away.
aliases:
  USA: [US, United States, America]
  Britain: [UK, United Kingdom, Great Britain, GB, England]
  Russia: [USSR, Soviet Union, Soviets]
  Rumania: [Romania]
  Belgium/Luxembourg: [Belgium, Bel/Lux, Belgium and Luxembourg]
  Baltic States: [Baltics]
  Netherlands: [Holland]
  Persia: [Iran]
  Vichy France: [Vichy]
  Finnish border hexes: [Finnish border]
  RGT: [Russo-German]
  USAT: [US-Axis]
  USJT: [US-Japanese, US-Japan]
  first: [1st]
  second: [2nd]
  third: [3rd]
  fourth: [4th]
  fifth: [5th]
  sixth: [6th]
  seventh: [7th]
  eighth: [8th]
  ninth: [9th]
  tenth: [10th]
  eleventh: [11th]
  twelfth: [12th]

# Words that stand for a name in a mail or a question.
adjectives:
  USA: [American, Americans, Yanks, Washington, Uncle Sam]
  Germany: [German, Germans, Ger, Reich, Berlin, Wehrmacht, Hitler, Fuhrer, Führer]
  Italy: [Italian, Italians, Ita, Rome, Mussolini, Musso, Benito, Duce, Il Duce]
  Japan: [Japanese, Tokyo, Nippon, IJN]
  Britain: [CW, Commonwealth, British, Brits, Brit, English, Whitehall, HMG, Tommies, Royal Navy]
  France: [French, Fr, Fra]
  Russia: [Russian, Russians, Soviet, Rus, Soviet Russia, Kremlin, Stalin, Uncle Joe, Red Army, Sov, Sovs, Russkies]
  China: [Chinese]
  Allies: [Allied]
  Western Allies: [Western Allied, WAllies, WA]
  Yugoslavia: [Yugo, Yugoslav, Yugoslavs, Yugoslavian, Belgrade, Yug]
  Intelligence: [intel]
  Europe: [European, ETO, Atlantic]
  Pacific: [PTO]
  covert operation: [covert op]
  RGT: [between Russia and Germany, between Germany and Russia, Soviet-German, German-Soviet, Russian-German,
        German-Russian, Russia-Germany, between the USSR and Germany, between Germany and the USSR]
  USAT: [between the US and the Axis, between the USA and the Axis, USA-Axis, American-Axis,
         between America and the Axis, between the Axis and the US, between the US and Germany, US-German]
  USJT: [between the US and Japan, between the USA and Japan, between Japan and the US, between Japan and the USA,
         USA-Japan, American-Japanese, Japanese-American, between America and Japan, between Japan and America,
         Japan-US, USA-Japanese]
  Poland: [Polish, Poles, Pol, Warsaw]
  Baltic States: [Baltic, Balts, Balt]
  Greece: [Greek, Greeks, Athens]
  Hungary: [Hungarian, Hungarians, Budapest, Hun]
  Rumania: [Roumania, Rumanian, Rumanians, Romanian, Romanians, Bucharest, Rum, Rom]
  Bulgaria: [Bulgarian, Bulgarians, Sofia, Bul, Bulg]
  Finland: [Finnish, Finns, Helsinki]
  Spain: [Spanish, Spaniards, Spa]
  Turkey: [Turkish, Turks, Ankara, Tur]
  Belgium/Luxembourg: [Belgium/Lux, Belgian, Belgians, Belux, Belg, Bel, Brussels, Luxembourg]
  Norway: [Norwegian, Norwegians, Oslo]
  Denmark: [Danish, Danes]
  Netherlands: [Dutch, Neth]
  Sweden: [Swedish, Swedes]
  Ireland: [Irish, Eire]
  Switzerland: [Swiss]
  Portugal: [Portuguese]
  Persia: [Persian]
  Iraq: [Iraqi]
  Austria: [Austrian, Austrians, Vienna]
  Czechoslovakia: [Czech, Czechs, Czecho, Prague]
  Albania: [Albanian, Albanians]
  Alexandria: [Alex]
  Gibraltar: [Gib, Rock]
  Axis: [European Axis, Euro Axis]
  DP: [DPs, diplomatic point]

# How players put their orders. `cues` signal the move, `hints` only suggest it, and `beside` may stand in the order and
# change nothing. "a|b" is either word, "a b" needs both, and "a-b" is a phrase.
moves:
  declare:
    cues: [declare|DoW, go|enter|join|start|open war|hostilities]
    hints: [war, attack|invade]
    beside: [war|declaration|hostilities|state]
  surrender:
    cues: [capitulate|throw-in-towel|give-up|lay-down-arms|white-flag, sue|ask|seek|sign armistice|terms|peace]
    hints: [armistice]
    beside: [unconditional|Axis|Germany|Allies]
  capture:
    cues: [capture|seize|occupy|conquer|storm|overrun, take|fall|enter|ours|mine|grab|in-our-hands|in-hands,
           march|roll|move into]
    beside: [city|hands|control]
  recapture:
    cues: [recapture|retake|liberate|regain|reconquer|take-back|win-back]
    beside: [city|hands|control|Axis]
  capture_ic:
    cues: [IC|ICs, industrial center|centre]
    beside: [capture|seize|overrun|occupy|fall|Russia|ours]
  axis_enter:
    cues: [enter|entry|occupy, march|move|cross|roll|advance|push|go|send|redeploy|drive|walk|pour|step|sweep into]
    hints: [invade|take]
    beside: [border|frontier|territory|time]
  axis_leave:
    cues: [evacuate|vacate|abandon|withdraw|pull-out|driven-out|thrown-out]
    beside: [border|frontier|territory|last|hex]
  russia_enter:
    cues: [enter|entry|occupy|annex,
           march|move|cross|roll|advance|push|go|send|redeploy|drive|walk|pour|step|sweep into, take|grab|seize]
    hints: [invade]
    beside: [border|frontier|territory|time]
  russia_enter_valued:
    cues: [enter|entry|occupy|annex,
           march|move|cross|roll|advance|push|go|send|redeploy|drive|walk|pour|step|sweep into, take|grab|seize]
    hints: [invade]
    beside: [border|frontier|territory|worth|value|BRP|country]
  occupy_eastern_poland:
    cues: ["eastern-Poland|east-Poland|E-Poland|eastern-half-of-Poland|our-half-of-Poland|my-half-of-Poland|\
            our-share-of-Poland|our-slice-of-Poland"]
    beside: [occupy|enter|annex|march|roll|cross|seize|advance|partition]
  spend:
    cues: [offensive, spend|pay BRP]
    hints: [attack BRP]
    beside: [BRP|operations|ops|option|cost|expenditure|spending|bill|come-to|run-to|eat|full|limited|front]
  lose_to_bombing:
    cues: [lose|loss|cost|damage|knock|deduct bombing|bomber|bomb|raid|SW, bombing BRP]
    beside: [BRP|strategic|air|lose|loss|suffer|cost|come-to|enemy|your|command]
  atomic_attack:
    cues: [atomic|nuke|nuclear|atom|A-bomb]
    beside: [attack|bomb|strike|weapon]
  subvert:
    cues: [subvert]
    beside: [attempt|communist|Comintern]
  mine:
    cues: [mine|minelaying|minefield Norwegian|Norway|Leads, Wilfred]
    beside: [waters|coast|Leads|permission|operation]
  send_east:
    cues: [Far-East|Asia|Singapore|Malaya|India|Burma]
    beside: [factor|transfer|redeploy|ground|air|reinforce]
  station_fleet:
    cues: [naval|fleet Far-East|Asia|Singapore]
    beside: [factor|have|station|base|keep]
  activate:
    cues: [activate|trigger|cash-in|invoke|fire USAT, activate|trigger|cash-in DP|DPs, use|spend|play|apply|burn USAT]
    beside: [activate|tension|track|raise|lower|reduce|increase|point|sit|place]
  increase_shipbuilding:
    cues: [shipbuilding|ship-building|SBP|shipyard]
    beside: [increase|raise|up|upping|expand|enlarge|boost|rate|capacity|level|point|rise]
  launch:
    cues: [launch|commission|slide ship|battleship|BB|carrier|CV|CVB|Yamato|Musashi|Shokaku|Zuikaku|Taiho]
    hints: [launch]
    beside: ["large|3-factor|4-factor|5-factor|capital|fleet|ship|battleship|BB|carrier|CV|CVB|Yamato|Musashi|\
              Shokaku|Zuikaku|Taiho|factor|ways"]
  fortify:
    cues: [fort|fortification|fortify]
    beside: [construct|erect]
  bomb:
    cues: [bomb|air-raid|airstrike|bomber]
    beside: [strategic|raid|air|bombing]
  roll:
    cues: [roll|die|dr|dieroll|throw, get|come-up]
    beside: [die|roll|tension|track|server|roller|say|show|result|random|variation]
  mobilize:
    cues: [mobilize|mobilise|mob]
  usa_mobilize:
    cues: [mobilize|mobilise|mob]
    beside: [theater|theatre|track|record|front]
  place_dps:
    cues: [DP|DPs, diplomatic points, diplomacy|diplo]
    beside: [diplomatic|point|placement|allocation]
  name:
    cues: [name|nominate|designate, diplomatic|diplomacy|diplo target|roll|call, call|pick|choose|select|target]
    hints: [roll]
    beside: [diplomatic|diplomacy|diplo|target|roll|die]
  diplomatic_roll:
    cues: [diplomatic-result|diplomacy-result|diplo-result]
    hints: [result]
    beside: [get|achieve|net|final]

# `say` lists further sentences that state the fact. Game files may hold them, so none may be taken away. `words` are
# names that mean this fact and no other, where "[a]" may be left out. `index` words only find its card, and
# `hints` get it offered for a sentence of a mail.
facts:
  poland_last_counted:
    hints: [Poland last|final count|time|turn, Poland fall|falls|conquered this-turn|end|during]
  axis_in_balkans:
    hints: ["Balkans Axis|Germany|Italy", Balkans penetrated|penetration|in|into]
  russia_in_balkans:
    hints: [Balkans Russia, Balkans Russia penetrated|penetration|in|into]
  axis_in_britain:
    hints: [Britain land|landing|ashore|soil|ground|invasion, beachhead|bridgehead|foothold, Sealion|Sea-Lion|Seelowe,
            troops|units|forces|army|panzers in|into Britain, out-of Britain,
            Axis|Germany|Italy|we be|remain|longer|still in-Britain|in-England|in-UK]
  axis_in_russia:
    hints: [Russia soil|ground|deep|inside|invasion, Barbarossa, troops|units|forces|panzers in|into Russia,
            out-of Russia, Axis|Germany|Italy|we be|remain|longer|still in-Russia|in-USSR]
  axis_in_mediterranean:
    hints: [Mediterranean, Med gain|Axis|Germany|Italy|foothold|ground|progress]
  british_resistance_spent:
    hints: [Britain resistance|morale]
  russian_resistance_spent:
    hints: [Russia resistance|morale]
  australia_surrendered:
    hints: [Australia|Australian|Aussies|Canberra surrender|capitulate|out|fall|quit|towel|give|sue|still]
  war_threshold:
    hints: [threshold, need|require|must|may|can declare|DoW|war tension|RGT|USAT|USJT|effective|at,
            need|require declare|DoW|war|attack]
  mobilization_at:
    hints: ["mobilization|mob first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|levels"]
  plays_on:
    hints: ["play|fight|carry|go|continue|keep on|playing|fighting|moving surrender|armistice|terms",
            Italy|France|Britain|Russia|China|Japan|Germany|USA plays|fights on]
  territory_dps:
    hints: [DP territory|territorial|conquests]
  usa_basic_dps:
    hints: [USA DP basic|from|get|receive]
  illegible_modifier:
    hints: [modifier|mod France|Ireland|Italy|Norway|Sweden|Vichy|printed|illegible]
  tension:
    say: ["{track} tension is {value}"]
    words: ["[actual] [tension] [track]"]
    index: [level, tense, gap, highest]
  at_war:
    words: [fighting|enemies]
    index: [wars, came in, join]
  surrendered:
    say: ["{power} {is/is not} a surrendered power"]
  captured:
    words: [fallen|fell, "[Axis] captured|taken|holds"]
    index: [when]
  recaptured:
    say: ["{city} {has/has not} been won back at least once"]
  axis_entered:
    words: [territory entered by the Axis]
  axis_left:
    say: ["{axis_territory} {has/has not} been given up at least once"]
  russia_entered:
    words: [territory entered by Russia]
  mobilizations:
    say: ["The count of mobilizations for {record} is {value}"]
    words: [mobilizations made|done, times mobilized]
    index: [mobs, left]
  uncounted_mobilizations:
    say: ["The count of uncounted mobilizations for {record} is {value}"]
  shipbuilding_increases:
    say: ["Japan's count of shipbuilding increases is {value}"]
    words: [Japanese shipbuilding increases, Japan shipbuilding increases, times Japan increased shipbuilding]
  dps:
    words: ["DPs|diplomatic-points [placed]"]
  belgium_named:
    say: ["The one naming of Belgium {is/is not} spent"]
  roll_replaced:
    words: [early USJT roll]
  poland_unconquered:
    say: ["Poland {is/is not} unconquered", "Poland {is not/is} conquered", "Poland {has not/has} fallen",
          "Poland {does not fall/falls}", "Germany {does not conquer/conquers} Poland"]
    hints: ["Poland hold|holding|stand|standing|fight|fighting|resist|survive|alive|field|hang|hanging|surrender|\
             conquest|finished|crushed|overrun|gone|done"]
  oil_embargo:
    say: ["Japan {is/is not} under an oil embargo", "An oil embargo {is/is not} in effect",
          "There {is an/is no} oil embargo", "The USA {imposes/does not impose} an oil embargo"]
    words: [oil embargo in effect, oil embargo in force, oil embargo on Japan]
    hints: [embargo, oil Japan|USA|cut|tap]
  japan_in_indochina:
    say: ["Japan {controls/does not control} Indochina"]
    hints: [Indochina|Indo-China|FIC|Saigon|Hanoi]
  post_election:
    words: [pro-Axis U.S. election]
    hints: [election USA|Axis|presidential|isolationist|Roosevelt|FDR|Willkie|Dewey]
  next_mobilization_at:
    words: [next mobilization]
    hints: [next mobilization|mob, mobilization|mob level|threshold|need|due|trigger]
  year_start_brps:
    say: ["{power} started the year with {value} BRPs"]
    hints: [BRP start|starting|begin|began|beginning|open|opening|year|YSS|have|level|treasury, YSS,
            year start|begin|began, BRP Germany|Italy|Japan|Britain|France|Russia|China]
  adjustment:
    say: ["The adjustment to {track} is {value}", "{track} is adjusted by {value}"]
    hints: [adjust|adjustment|correction|add|subtract|deduct|knock RGT|USAT|USJT|tension]
  tension_change:
    words: ["[tension] change|increase|rise|go-up|gone-up"]
    index: [move, modifiers, jump, went]
  tension_variation:
    words: [random variation, random tension variation]
  effective_tension:
    say: ["Effective {track} tension is {value}"]
    words: ["effective|effectively [tension]"]
    index: [after roll, die]
  dp_allotment:
    words: ["[DP] allotment|allowance|allocation [this-year]", "DPs|diplomatic-points get|receive [this-year]"]
    index: [DP budget, start, entitled, year]
  dps_left:
    words: ["DPs|diplomatic-points left|remaining|unspent [to-spend|to-place] [this-year]"]
    index: [still, more]
  basic_modifier:
    words: ["basic|base [diplomatic|diplo] modifier|mod", diplomatic modifier]
    index: [modifier]
