# How players of Origins of World War II write their mails and questions. These words are read, and never printed.

# Other spellings of a name. They count everywhere, in game files too, so none may be taken away.
aliases:
  USA: [US, United States, America]
  United States: [USA, US, America]
  Britain: [UK, United Kingdom, Great Britain, GB, England]
  Russia: [USSR, Soviet Union, Soviets]
  Romania: [Rumania]
  Alsace-Lorraine: [Alsace]
  Baltic States: [Baltics]

# Words that stand for a name in a mail or a question.
adjectives:
  USA: [American, Americans, Washington, Uncle Sam, Yanks]
  Germany: [German, Germans, Ger, Reich, Berlin, Wehrmacht, Hitler, Fuhrer, Führer]
  Britain: [British, Brits, Brit, English, Whitehall, HMG, Tommies, Royal Navy, London, Bri]
  France: [French, Fra, Paris, Frenchmen, Fr]
  Russia: [Russian, Russians, Soviet, Rus, Kremlin, Stalin, Uncle Joe, Red Army, Sov, Sovs, Russkies, Moscow]
  United States: [States, stateside]
  Czechoslovakia: [Czechs, Czech, Czecho, Prague, Cze, Cz]
  Poland: [Polish, Poles, Pol, Warsaw]
  Baltic States: [Baltic, Balts, Balt]
  Italy: [Italian, Italians, Rome, Ita]
  Austria: [Austrian, Austrians, Vienna, Aus]
  Rhineland: [Rhine, Rhi]
  Romania: [Romanian, Romanians, Rumanian, Rumanians, Bucharest, Rom, Rum]
  Alsace-Lorraine: [A-L, AL, Als, Lorraine]

# How players put their orders. `cues` signal the move, `hints` only suggest it, and `beside` may stand in the order and
# change nothing. "a|b" is either word, "a b" needs both, and "a-b" is a phrase.
moves:
  place:
    cues: [PF|PFs|factor, place|placement|deploy|allocate|allocation|reinforce|reinforcement|invest|commit]
    beside: [political|factor|point|PF|allotment|allocation|influence|chit]
  attack:
    cues: [attack|assault|conflict|atk|att|attk|against,
           hit|strike|fight|challenge|engage|go-after|take-on|have-a-go|have-a-crack|go-for]
    hints: [kick|throw|boot|push|knock|drive|clear out, evict|eject|oust|expel]
    beside: [diplomatic|attack|odds|evens|PF|factor|stack|position|presence]
  roll:
    cues: [roll|die|dr|dieroll|throw, get|come-up]
    beside: [die|roll|server|roller|bot|come-back|say|show|result|attack|natural|lucky|unlucky|lousy|rotten]
  claim_understanding:
    cues: [understanding|U|und]
    beside: [counter|marker|chit|declare|gain|reach]
  claim_control:
    cues: [control|C|ctrl, take-over]
    hints: [take|claim|annex|mine|ours]
    beside: [counter|marker|chit|sole|assert|declare|gain|seize]
  share_control:
    cues: [share|partition|carve-up|go-halves|condominium, joint|jointly|together|split|shared control|C]
    hints: [split|divide]
    beside: [control|C|counter|marker|joint|between]

# `say` lists further sentences that state the fact. Game files may hold them, so none may be taken away. `words` are
# names that mean this fact and no other, where "[a]" may be left out. `index` words only find its card, and
# `hints` get it offered for a sentence of a mail.
facts:
  pfs:
    words: [PFs|factors|political-factors|strength|stack]
    index: [strong, pile, outnumber, total, map, crowded]
  understanding:
    words: ["[holds] understanding|U [counter|marker]"]
  control:
    words: [controls|owns, control|C counter|marker, under control]
    index: [marker]
  placed:
    say: ["{player}'s count of placed PFs is {value}"]
    words: [PFs|factors|political-factors placed]
  attacked:
    say: ["An attack by {2} on {3} in {1} {is/is not} on record this turn"]
  agrees_to_share:
    say: ["{player} {agrees/does not agree} to share {area}"]
    hints: [agree|consent, not share|halves|deal|split,
            agreement|happy|willing|fine|content|accept|refuse|decline|yes share|joint|shared|split|sharing]
  score:
    say: ["{player} has {value} points", "{player} has {value} VPs"]
    words: [points|victory-points|VPs|score|standings|scoreboard]
    index: [winning, ahead, behind, lead, leader, last, total, gap]
  unplaced:
    words: ["PFs|factors|political-factors left|remaining|unplaced [to-place|to-put-down]",
            PFs|factors|political-factors to-place|to-put-down]
    index: [still, remain, available]
  winner:
    words: ["won [the-game]", "winner [of-the-game]"]
  allotment:
    words: ["[PF] allotment|allocation", "PFs|factors|political-factors get|receive|allotted [to-place]"]
    index: [income, coming]
  objective:
    words: ["[national] objectives|goals"]
    index: [aim]
  objective_points:
    words: ["[objective] [points] worth"]
  objective_met:
    words: [objective achieved, objective fulfilled]

# What a question may call each chart.
charts:
  objectives:
    words: [objective, goal, aim, worth, score, points, VP, victory points, value, National Objectives, get]
  allotments:
    words: [PF, factor, allotment, allocation, income, get]
  conflict:
    words: [CRT, conflict table, combat table, odds, column, roll, die, result]
