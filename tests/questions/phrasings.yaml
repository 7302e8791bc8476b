# Model-written, model-labelled phrasings, under the command that each means. The forms were written with them in sight.
gathering-storm:
  rules support lapse: |
    When does British support lapse?
  why Italy demands Greece: |
    can italy attack greece
    Could Italy legally invade Greece right now?
    Am I allowed to invade Greece as Italy?
    As Italy, may I attack Greece?
    I'm playing the Italians, why can't I invade Greece?
    Is an Italian invasion of Greece legal?
    Is Italy's attack on Greece allowed?
    Would an invasion of Greece by Italy be legal?
    Can Greece be invaded by Italy?
    Can Greece be attacked yet?
    Why is it illegal for Italy to attack Greece?
    Why can Italy not invade Greece?
    Why isn't Italy allowed to attack Greece?
    Why is Italy unable to invade Greece?
    Why is Italy barred from invading Greece?
    Do the rules allow Italy to invade Greece?
    Do the rules let Italy invade Greece?
    Is there anything stopping Italy from invading Greece?
    What rule prevents Italy from attacking Greece?
    Which rule forbids an Italian attack on Greece?
    Italy demands Greece - legal?
    Italy invades Greece. Is that allowed?
    Italy wants to invade Greece. Is that legal?
    Could you tell me whether Italy can invade Greece?
    Please explain why Italy can't invade Greece, thanks
    Can Italy launch an attack on Greece?
    Can Italy invade Greece, and if not why not?
    Is it possible for Italy to invade Greece this turn?
    Is Italy free to go after Greece?
    Can Italy make a demand for Greece?
    Is it against the rules for Italy to invade Greece?
    Can Italy invade Greece?
    Can Italy ever invade Greece?
    What must Italy do before attacking Greece?
    What are the prerequisites for Greece?
    What is required for Italy to attack Greece?
    What steps does Italy need to take to invade Greece?
  why Germany signs the Pact: |
    Can the Nazi-Soviet Pact be signed?
    Can Germany sign a pact with the Soviets?
    Is it legal to sign the Pact?
    Can Germany conclude the Pact?
    What stops Germany from signing the Pact?
    Is it legal for the Germans to sign the Nazi-Soviet Pact now?
    What does Germany need to do before it can sign the Pact?
  why Germany demands Rhineland: |
    Is the remilitarization of the Rhineland legal?
    Can Germany march into the Rhineland?
    May the Germans reoccupy the Rhineland?
    Is Germany allowed to remilitarize the Rhineland?
    Is Germany allowed to remilitarize the Rhineland this turn?
  why Britain declares war on Germany: |
    Is a British declaration of war on Germany allowed?
    Can war be declared on Germany by Britain?
    Can Britain go to war with Germany?
    Why can't the UK declare war on Germany?
  why Allies threaten war over Austria: |
    Can Britain threaten war over Austria?
  why Allies issue an ultimatum over Austria: |
    Can the Allies give an ultimatum over Austria?
  why Germany makes concessions to Britain: |
    Can Germany offer concessions to the British?
    Can Germany make concessions to the UK?
  why Germany places a military counter in Belgium/Luxembourg: |
    Can Germany put one military counter into Belgium?
    how come germany can't place a military counter in Belgium/Luxembourg
  why Italy demands Greece @ Summer 1936: |
    Can Italy invade Greece in Summer 1936?
    In the summer of 1936, could Italy attack Greece?
  why Italy demands Greece @ Summer 1935: |
    Can Italy invade Greece next turn?
  why aggression_support.Britain: |
    British support?
    Why is Britain's support 2?
    Why is British support so high?
    Where does the UK's support come from?
    How is British support calculated?
    Give me a breakdown of British support
    How much support does Britain have?
    I'm Britain. What's my support?
    Walk me through Britain's support level
    What is British support, and why?
    What's Britain's support from aggressions?
  why aggression_support.France @ Fall 1936: |
    What was French support in Fall 1936?
  why eai: |
    How high is the European Aggression Index?
    Where does the EAI stand?
    why is the eai at 3
    What's the EAI?
    What is the EAI right now?
  why taken.Austria: |
    When was Austria taken?
    Has Austria fallen?
  why pact_signed: |
    Has the Pact been signed?
    Is the Pact in force?
  why polish_satellite: |
    Why isn't Poland a satellite?
    Is Poland a satellite?
    Is Poland a satellite?
  why victory_points.Italy: |
    How many victory points has Italy earned so far?
    how many victory points does italy have
  why extra_events.Germany: |
    How many extra events does Germany get this turn?
  why flags.Poland.Russia: |
    How many Russian flags are in Poland?
  what-if Germany demands Austria: |
    What happens when Germany annexes Austria?
    What if Austria is annexed?
    What if Germany were to take Austria?
    Let's say Germany takes Austria
    Germany takes Austria. What happens?
    Consequences of a German annexation of Austria?
    What effect does taking Austria have on British support?
    How would annexing Austria affect the EAI?
    What would the EAI be if Germany took Austria?
    What does Germany gain if it takes Austria?
    I'm Germany, what happens if I demand Austria
    Tell me what happens if Germany demands Austria
    What would taking Austria do?
    What are the effects of Germany annexing Austria?
  what-if Germany demands Austria @ Summer 1935: |
    What if Germany takes Austria next turn?
  what-if Germany demands Austria; Allies threaten war over Austria; Germany backs down over Austria: |
    What if Germany demands Austria, the Allies threaten war over it, and Germany backs down over it?
  plan Italy demands Greece: |
    I'm Italy, how do I get to Greece?
    When will Italy be able to invade Greece?
    How many turns until Italy can attack Greece?
    How long before Italy is allowed to attack Greece?
    Plan an Italian attack on Greece
    Give me a plan for Italy to take Greece
    What's Italy's fastest route to Greece?
    When is the earliest that Greece can be attacked?
    Is there a way for Italy to attack Greece?
    When does Greece become available?
    What's the earliest turn Italy can attack Greece?
    What's the earliest Italy can attack Greece?
  rules 26.12A: |
    26.12a
    What's rule 26.12A about?
    Can you quote section 26.12A for me?
    Show me rule 26.12A
    What does rule 26.12A say?
  rules flags: |
    Search the rules for flags
    Are there any rules regarding flags?
    How do flags work?
    Do the rules say anything about flags?
    Which rules mention flags?
  moves Italy: |
    What moves does Italy have?
    What is Italy allowed to do?
    Which moves are available to Italy?
    Italian options?
    I'm Italy. What can I do?
    What targets can Italy attack?
    What demands can Italy make?
    Show me what Italy can do
    Can Italy attack anyone?
    List Italy's legal moves
    What can Italy do this turn?
  moves: |
    Who can demand Austria?
    What's legal right now?
    What moves are open this turn?
    Which moves are legal at the moment?
  state: |
    status
    How do things stand?
    Summarize the game
    What's the state of play?
    Give me an overview of the position
    What is the position?
    Where do things stand?
    Show the current game state
    Show me the current position.
  graph: |
    What unlocks what?
    Can I see the prerequisite tree?
    Show me a diagram of the dependencies
    Show the prerequisite chains
    Draw the dependency graph of the aggressions
    Draw the prerequisite chart.
  why Germany demands Austria: |
    may germany annex austria now
  why Italy demands Ethiopia: |
    Is it legal for Italy to attack Ethiopia?
  why Russia mobilizes a civilian factory: |
    Can the USSR mobilize a civilian factory?
    can the USSR mobilize a civilian factory
  why France places a diplomatic counter in Rumania: |
    Could France put a diplomatic counter in Romania?
  why Germany researches West Wall: |
    How come Germany can't research the West Wall?
    What's stopping Germany from researching the West Wall?
  why Allies threaten war over Ethiopia: |
    Can the Allies threaten war over Ethiopia?
  why Germany demands Sudetenland: |
    Is a German demand for the Sudetenland legal?
    I'm playing Germany. Can I demand the Sudetenland?
  why Italy conquers Albania: |
    I'm Italy. Can I conquer Albania this turn?
    How does Italy get to conquer Albania as soon as possible?
  why Axis places the anti-Comintern counter in Hungary: |
    Can the Axis place the anti-Comintern counter in Hungary?
    Can the Axis put the anti-Comintern counter in Hungary?
  why activity_counters.Germany: |
    How many activity counters does Germany have?
    Explain Germany's activity counter total.
  why extra_events.Italy: |
    How many extra random events does Italy draw?
    How many extra events does Italy get this turn?
  why aggression_support.France: |
    Explain French support
    How much support does France get from aggressions?
  why purge_increase: |
    How much has the purge level gone up?
    whats the purge increase at
    how much has the russian purge level gone up
  why victory_points.Germany: |
    How many VPs has Germany got?
    german victory points?
  why starting_usat: |
    What is the starting USAT?
    What would the starting USAT be?
  what-if Germany demands Poland: |
    What happens if Germany takes Poland?
    consequences of germany demanding poland?
  what-if Italy demands Albania: |
    What if Italy invades Albania?
  what-if Germany demands Danzig; Germany signs the Pact: |
    Suppose Germany demands Danzig and then signs the Pact
    Suppose Germany demands Danzig and then signs the Pact. What changes?
  what-if Germany demands Baltic States: |
    What would change if Germany occupied the Baltic States?
  what-if France declares war on Italy: |
    If France declares war on Italy, what happens?
  what-if Italy demands Greece; Italy conquers Greece: |
    what if italy attacks greece and conquers it
    what if Italy attacks Greece and then conquers it
  what-if Germany demands Czechoslovakia: |
    What does Germany get for taking Czechoslovakia?
    What happens if Germany takes Czechoslovakia?
  why Italy demands Yugoslavia: |
    What does Italy need before Yugoslavia?
    What are the prerequisites for Italy attacking Yugoslavia?
    why can't italy attack yugoslavia
  plan Germany signs the Pact: |
    How soon can Germany sign the Pact?
  plan Germany demands Czechoslovakia: |
    When can Germany demand Czechoslovakia?
  why Allies research Anglo-French cooperation: |
    What has to happen before the Allies can research Anglo-French cooperation?
    Quick question: may the Allies research Anglo-French cooperation?
  plan Allies research Anglo-French cooperation: |
    how soon can the allies research anglo-french cooperation
  why Germany declares war on Russia: |
    How does Germany get to declare war on Russia?
    Would it be legal for Germany to declare war on the USSR?
  plan Germany demands Danzig: |
    Quickest way for Germany to take Danzig?
  rules 32.61B: |
    What does 32.61B say?
  rules pre-emptive war: |
    What are the rules on pre-emptive war?
  rules 9.14: |
    rule 9.14
  moves Germany: |
    What can Germany do?
    Which countries can Germany demand?
  moves Britain: |
    Where can Britain place diplomatic counters?
  why Germany demands Austria @ Spring 1937: |
    Can Germany annex Austria in Spring 1937?
  why Britain declares war on Italy: |
    May the UK declare war on Italy?
  why France places a military counter in Spain @ Summer 1936: |
    Could France put a military counter in Spain in Summer 1936?
  why Britain places a diplomatic counter in Rumania: |
    ok for britain to place a diplomatic counter in romania?
  why Allies issue an ultimatum over Czechoslovakia: |
    Are the Allies able to issue an ultimatum over Czechoslovakia?
  why extra_events.Germany @ Fall 1938: |
    How many extra random events does Germany draw in Fall 1938?
  why activity_counters.Britain: |
    How many activity counters has the UK gained so far?
  what-if Italy demands Ethiopia @ Fall 1935: |
    what if italy invades ethiopia in Fall 1935
  what-if Italy conquers Albania: |
    What are the effects of Italy conquering Albania?
  what-if Germany demands Austria; Allies threaten war over Austria: |
    If Germany demands Austria and the Allies threaten war over it, what happens?
  what-if Russia declares war on Germany: |
    What would be the consequences of Russia declaring war on Germany?
  plan Germany demands Poland: |
    Quickest way for Germany to demand Poland?
  moves Russia: |
    list the legal moves for the soviets
  moves  @ Winter 1936: |
    What moves are open to everyone in Winter 1936?
  rules concessions: |
    show me the rules about concessions
  why Italy demands Albania: |
    Is Italy free to invade Albania yet?
  why Germany demands Baltic States: |
    Why is Germany not allowed to demand the Baltic States?
  why France declares war on Germany @ Fall 1938: |
    can france declare war on germany in autumn 1938
  why Germany backs down over Danzig: |
    Can Germany still back down over Danzig?
  why Italy conquers Greece: |
    Does Italy get to conquer Greece this turn?
  why Germany demands Czechoslovakia @ Spring 1939: |
    Germany occupies Czechoslovakia in Spring 1939 - is that legal?
  why Russia places a diplomatic counter in Finland: |
    As Russia, am I allowed to place a diplomatic counter in Finland?
  why eai @ Summer 1938: |
    How high is the European Aggression Index in Summer 1938?
  why taken.Rhineland: |
    When was the Rhineland taken?
  what-if Germany demands Austria @ Spring 1938: |
    What would happen if Germany annexed Austria in Spring 1938?
  what-if Germany signs the Pact: |
    What does signing the Pact change for everyone, if Germany does it now?
  what-if Germany demands Rhineland; Italy demands Ethiopia: |
    Say Germany remilitarizes the Rhineland and Italy invades Ethiopia, what then?
  what-if Britain declares war on Germany: |
    If Britain declares war on Germany, what follows?
  plan Germany demands Sudetenland: |
    When can Germany first demand the Sudetenland?
  plan Germany researches West Wall: |
    earliest turn germany can research the west wall?
  moves Germany @ Summer 1935: |
    What is Germany allowed to do in Summer 1935?
  moves France: |
    what options do the french have
  rules 32.11: |
    Can you quote rule 32.11?
  rules ultimatums: |
    What are the rules on ultimatums?
world-at-war:
  why Germany places 1 DP in Spain: |
    Can Germany place a DP in Spain?
    Can Germany put a diplomatic point into Spain this year?
    Can Germany place DPs in Spain?
  why Germany places 2 DPs in Spain: |
    Can two DPs be placed in Spain by Germany?
    Is Germany permitted to allocate 2 DPs on Spain?
    Can Germany put 2 DPs in Spain?
  why Russia mobilizes: |
    Is a Russian mobilization allowed?
    Why won't the game let Russia mobilise?
    We're the Soviets. Can we mobilize?
    Why can't Russia mobilize?
    why can't russia mobilize
    What is needed before the USSR can mobilize?
  why Axis enters Hungary: |
    Can Germany enter Hungary?
    Can the Axis move into Hungary?
  why Western Allies mine Norwegian waters: |
    Can Britain mine Norwegian waters?
    Can the Western Allies mine Norwegian waters?
  why Russia attempts subversion in Greece: |
    Can Russia subvert Greece?
    Can the USSR try subversion in Greece?
    Can Russia attempt subversion in Greece?
  why Japan builds a fortification: |
    Can Japan fortify?
  why USA declares war on Japan: |
    Can the U.S. declare war against Japan?
    What stops the US from declaring war on Japan?
  why tension.USAT: |
    What's the U.S.-Axis tension level?
    Why is USAT 12?
    How did USAT get so high?
    What is USAT at the moment?
    What is USAT?
    What is the actual USAT level?
    Break down the US-Axis tension figure for me.
  why tension: |
    What are the tension levels?
  why tension.RGT @ Winter 1939: |
    What was RGT at the end of Winter 1939?
  why tension_change.RGT: |
    How much did RGT go up this turn?
    What is the change in RGT?
    By how much does RGT go up this turn?
  why effective_tension.USAT: |
    What is effective USAT?
  why dp_allotment.Russia: |
    How many DPs does Russia have?
    How many diplomatic points do the Soviets receive?
    What is Russia's DP allotment?
  why dps.Spain.Germany: |
    How many DPs does Germany have in Spain?
  why dps.Italy: |
    How many DPs are in Italy?
  why dps.*.Italy: |
    How many DPs has Italy placed?
  why mobilizations.Japan: |
    How many times has Japan mobilized?
  why at_war.Germany: |
    Who is Germany at war with?
  why at_war.Britain.Italy: |
    Is Britain at war with Italy?
  why surrendered.France: |
    Has France surrendered?
    Has France surrendered?
  why captured.Paris: |
    Has Paris fallen?
  why basic_modifier.Rumania: |
    What's the diplomatic modifier for Romania?
  what-if Axis captures Paris: |
    What if Paris falls?
    What happens to USAT if Paris is captured?
    What is the effect of the capture of Paris?
    What if the Germans take Paris?
    What happens if the Axis captures Paris?
  what-if Britain surrenders: |
    What would a British surrender do to USJT?
  what-if Axis spends 30 BRPs on offensives: |
    What if Germany spends 30 BRPs on offensives?
    If the Axis spends 30 BRPs on offensives, what changes?
  what-if Germany declares war on Norway; Germany declares war on Denmark: |
    What if Germany declares war on Norway, then declares war on Denmark?
  why Russia names Sweden: |
    What does Russia need in order to name Sweden?
    What needs to happen for Russia to name Sweden?
    What would it take for Russia to be able to name Sweden?
    May Russia name Sweden?
    Can the USSR name Sweden?
  moves Russia: |
    In which countries may Russia place DPs?
    Where is Russia allowed to put DPs?
    Where can Russia place 2 DPs?
    Where can Russia place DPs?
  rules mobilization: |
    What are the mobilization rules?
    what do the rules say about mobilization
  rules DP: |
    What is a DP?
  why USA declares war on Germany: |
    Can the US declare war on Germany?
  why Japan mobilizes: |
    Is Japan allowed to mobilize again?
    Is Japan able to mobilize again?
  why Italy declares war on Greece: |
    Is it OK for Italy to declare war on Greece?
    can italy DoW greece
  why USA mobilizes in Pacific: |
    Can the USA mobilize in the Pacific yet?
  why France mobilizes: |
    why is France not allowed to mobilize
  why Russia occupies eastern Poland: |
    Can the Soviets occupy eastern Poland?
    Are the Soviets permitted to occupy eastern Poland?
  why Britain places 4 DPs in Turkey: |
    Would it be legal for Britain to place 4 DPs in Turkey?
  why tension.RGT: |
    Why is RGT so high?
    where's RGT at
    What's the Russo-German tension level?
  why effective_tension.USJT: |
    What's the effective USJT level?
    What's the effective USJT?
  why tension_change.USAT: |
    How much did USAT change this turn?
  why dp_allotment.Italy: |
    How many DPs does Italy get this year?
  why tension.USJT: |
    Break down US-Japanese tension for me
    current usjt?
  why basic_modifier.Hungary: |
    What is Hungary's basic modifier?
  why at_war.Germany.Russia: |
    Is Germany at war with Russia?
    are germany and russia at war
  what-if Germany declares war on Norway: |
    What if Germany declares war on Norway?
  what-if Japan declares war on Britain: |
    What would happen if Japan declared war on Britain?
    What if Japan declares war on the UK?
  what-if Axis spends 23 BRPs on offensives: |
    Suppose the Axis spends 23 BRPs on offensives.
  what-if Axis captures Paris; France surrenders: |
    What if the Axis takes Paris and France surrenders?
    Suppose the Axis captures Paris and then France surrenders.
  what-if Russia enters Rumania: |
    What happens to tensions if Russia enters Romania?
  what-if Allies roll 6 for USAT: |
    What if the Allies roll a 6 for USAT?
    what if the allies roll a 6 for USAT
  what-if Japan increases shipbuilding: |
    Effect of Japan increasing shipbuilding?
  plan USA declares war on Japan: |
    When can the USA declare war on Japan?
    When is the earliest the US can declare war on Japan?
  why Russia names Yugoslavia: |
    What does Russia need before it can name Yugoslavia?
    What has to happen before Russia can name Yugoslavia?
  plan USA mobilizes in Europe: |
    How soon could the US mobilize in Europe?
    how soon can america mobilize in europe
  why Russia declares war on Germany: |
    What would it take for Russia to declare war on Germany?
  plan Russia declares war on Germany: |
    What's the fastest route to Russia declaring war on Germany?
  rules 36.11C: |
    What does 36.11C say?
    Look up rule 36.11C
  rules 49.852: |
    Look up 49.852
  rules oil embargo: |
    What do the rules say about the oil embargo?
  rules subversion: |
    Is there a rule about subversion?
  moves Japan: |
    What are Japan's options?
    What are Japan's options this turn?
  moves Italy: |
    Who can Italy declare war on?
    italy's legal moves pls
  moves: |
    Show all legal moves
    List all legal moves.
  state: |
    What's the situation now?
    Give me a summary of the game so far
    where do things stand overall?
  graph: |
    Graph the prerequisites
  why Japan declares war on Britain @ Winter 1941: |
    Is Japan allowed to declare war on Britain in Winter 1941?
  why Germany places 3 DPs in Spain: |
    May Germany put 3 DPs in Spain?
  why USA mobilizes in the Pacific: |
    Is it legal for the USA to mobilize in the Pacific this turn?
  why Russia places 1 DP in Spain: |
    Why isn't Russia allowed to place 1 DP in Spain?
  why Axis activates a DP for USAT: |
    Could the Axis activate a DP for USAT now?
  why Japan mobilizes @ Spring 1940: |
    As Japan, can I mobilize in Spring 1940?
  why tension.USJT @ Summer 1941: |
    What is US-Japanese tension in Summer 1941?
  why dp_allotment.Germany: |
    What is Germany's DP allotment this year?
  why at_war.Italy.Britain: |
    Is Italy at war with Britain?
  why oil_embargo: |
    is the oil embargo in effect?
  what-if Germany declares war on Denmark; Germany declares war on Norway: |
    what if germany declares war on denmark and norway
  what-if Russia enters Bulgaria: |
    What would it do to the tensions if Russia entered Bulgaria?
  what-if Japan increases shipbuilding; Japan launches a large ship: |
    Suppose Japan increases shipbuilding and launches a large ship
  what-if France surrenders @ Summer 1940: |
    What's the effect of France surrendering in Summer 1940?
  moves Britain @ Spring 1940: |
    what can the UK do in Spring 1940
  rules 49.12: |
    What does 49.12 say?
  rules shipbuilding: |
    Which rules mention shipbuilding?
  why Russia declares war on Finland: |
    May Russia declare war on Finland?
  why USA mobilizes in Europe: |
    Why can't the United States mobilize in Europe yet?
  why Britain places 2 DPs in Turkey: |
    can the uk place 2 dps in turkey
  why Germany declares war on Russia @ Summer 1941: |
    Is a German declaration of war on the USSR legal in Summer 1941?
  why Germany names Hungary: |
    Can Germany name Hungary this turn?
  why Italy places 2 DPs in Yugoslavia: |
    Would Italy be allowed to put two DPs into Yugoslavia?
  why Axis enters Rumania: |
    is it ok for the axis to enter romania
  why Britain sends 3 factors to the Far East: |
    I'm Britain - may I send 3 factors to the Far East?
  why Russia mobilizes @ Fall 1940: |
    Can the Soviets mobilize in Fall 1940?
  why effective_tension.USAT @ Winter 1940: |
    What is effective USAT in Winter 1940?
  why dp_allotment.Britain: |
    How many DPs does Britain get this year?
  what-if Axis captures London: |
    What happens to the tracks if the Axis takes London?
  what-if Japan bombs China @ Spring 1941: |
    What would result from Japan bombing China in Spring 1941?
  what-if Western Allies lose 12 BRPs to bombing: |
    If the Western Allies lose 12 BRPs to bombing, what's the impact?
  plan USA declares war on Germany: |
    How early can the USA declare war on Germany?
  plan USA mobilizes in the Pacific: |
    soonest the US can mobilize in the pacific?
  moves USA: |
    What may the USA do right now?
  moves Russia @ Winter 1939: |
    Show me what Russia can do in Winter 1939.
  state  @ Spring 1941: |
    Give me the full game state for Spring 1941.
origins:
  plan USA claims understanding in Germany: |
    What are the steps for the USA to get an understanding in Germany?
  rules allotment: |
    What is Russia's allotment on turn 4?
  rules Austria worth: |
    How many points is Austria worth for Germany?
  why Germany attacks France in Austria: |
    In Austria, can Germany attack France?
    Can France be attacked by Germany in Austria?
    Is a German attack on France in Austria legal?
    Can the Germans attack the French in Austria?
  why Germany places 5 in Austria: |
    Can Germany put five political factors in Austria?
    Can Germany add 5 more PFs in Austria?
    Can Germany place 5 PFs in Austria?
  why Germany claims control in Austria: |
    Can Germany control Austria?
    Can Austria be controlled by Germany?
    Can Germany establish control of Austria?
    Can Germany claim control of Austria?
    What does Germany need to control Austria?
    How does Germany get control of Austria?
  why Britain claims understanding in France: |
    Can Britain reach an understanding with France?
    Is Britain allowed to claim an understanding with France?
    May the UK claim an understanding in France?
  why Germany and Russia share control in Poland: |
    Can Germany share control of Poland with Russia?
    Can Germany and Russia share Poland?
    Can Germany and Russia share control of Poland?
  why control.France: |
    Who controls France?
    Who has control of France?
  why control.France.Germany: |
    Does Germany control France?
    Is France controlled by Germany?
  why control.*.France: |
    What does France control?
    Which areas does France control?
  why understanding.France.Britain: |
    Does Britain have an understanding with France?
  why pfs.Germany.France: |
    How many PFs does France have in Germany?
    How many French PFs are in Germany?
  why pfs.Germany: |
    How many PFs are there in Germany?
  why allotment.Germany: |
    How many PFs does Germany get this turn?
    What's Germany's PF allotment this turn?
  why unplaced.Russia: |
    How many political factors does Russia still have to place?
  why objective.*.France: |
    What are France's objectives?
  why score: |
    Who is winning?
    What are the scores?
    What's the score?
  why score.Britain: |
    Why does Britain have only 17 points?
    Explain Britain's score this turn
    How many points does Britain have?
    how many points does the UK have
  why winner: |
    Who won the game?
    Who won?
  what-if Germany attacks France in Austria: |
    Odds for Germany against France in Austria?
    What odds does Germany have against France in Austria?
    What are the odds of Germany attacking France in Austria?
    I'm Germany. What are my chances against France in Austria?
    If Germany attacks France in Austria, what are the odds?
    What are Germany's chances if it attacks France in Austria?
    Germany vs France in Austria odds
    What are Germany's odds against France in Austria?
    What are the odds if Germany attacks France in Austria?
  what-if USA places 2 in France; France places 4 in Austria: |
    What if the USA places 2 in France and France places 4 in Austria?
  moves Germany: |
    Where can Germany attack France?
    Whom can Germany attack in Austria?
    Where can Germany claim control?
    Who can Germany attack?
  rules understanding: |
    What is an understanding?
  state @ 3: |
    Show the board after turn 3
  why France attacks Germany in Rhineland: |
    Why can't France attack Germany in the Rhineland?
    why can't france attack germany in the rhineland
  why USA places 2 in Poland: |
    Can the USA place 2 in Poland?
  why Russia places 6 in Baltic States: |
    May Russia put 6 PFs into the Baltic States?
  why Britain claims control in Italy: |
    why cant britain take control of italy
  why Germany attacks USA in Czechoslovakia: |
    Is it legal for Germany to attack the US in Czechoslovakia?
  why score.USA: |
    Why does the USA have that score?
  why pfs.Austria.Germany: |
    How many PFs does Germany have in Austria?
    how many german pfs are in austria
  why unplaced.France: |
    How many PFs does France have left to place?
    How many PFs does France still have left to place?
  why objective.Romania.Russia: |
    What is Russia's objective in Romania?
  why control.Poland: |
    Who controls Poland?
  what-if Russia attacks Germany in Poland: |
    What if Russia attacks Germany in Poland?
    What chances does Russia have attacking Germany in Poland?
  what-if Germany attacks Britain in Czechoslovakia; Germany rolls 4: |
    What happens if Germany attacks Britain in Czechoslovakia and rolls a 4?
  what-if France claims control in Alsace-Lorraine: |
    What if France claims control of Alsace-Lorraine?
  what-if Britain attacks Russia in Germany: |
    What are the chances if Britain attacks Russia in Germany?
  what-if Britain places 8 in Italy; Britain claims understanding in Italy: |
    Say Britain places 8 in Italy and claims an understanding there, what then?
  plan France claims control in Alsace-Lorraine: |
    How soon can France control Alsace-Lorraine?
  why Russia claims understanding in Germany: |
    What does Russia need to get an understanding in Germany?
    how come russia can't claim an understanding in germany
  plan Germany claims control in Rhineland: |
    When's the earliest Germany could claim control in the Rhineland?
  plan Britain claims understanding in United States: |
    How can Britain get an understanding in the United States?
  rules shared control: |
    What are the rules for shared control?
  rules attacks: |
    Show the rules about attacks
  rules understandings: |
    What does the rulebook say on understandings?
    Tell me the rules about understandings.
  moves USA: |
    Where can the USA place?
  moves France: |
    What can France do now?
    show france's legal moves
  moves: |
    What are the legal moves?
    What moves are available to all players?
  state: |
    Show me the board
    What does the position look like?
    Recap the game state for me
    What does the board look like right now?
  graph: |
    Show the prerequisite graph
    show the prerequisite graph
  why Russia claims control in Romania: |
    Is Russia allowed to claim control of Romania?
  why USA places 2 in Britain @ 1: |
    is it legal for the US to put 2 in Britain on turn 1
  why Germany claims control in Czechoslovakia: |
    What prevents Germany from taking control of Czechoslovakia?
    What must happen before Germany can claim control of Czechoslovakia?
  why Russia attacks Britain in Baltic States: |
    Could the USSR attack Britain in the Baltic States?
  why France places 3 in Italy: |
    I'm France, can I drop 3 PFs into Italy?
  why USA claims understanding in Russia: |
    Can the Americans get an understanding with Russia this turn?
  why Britain places 4 in Poland: |
    Is Britain permitted to place four PFs in Poland?
  why Germany claims control in Austria @ 3: |
    In turn 3, may Germany claim control in Austria?
  why score.Germany: |
    What's Germany's score?
  why pfs.Poland.Russia: |
    How many PFs does Russia have in Poland?
  why control.Austria.Germany: |
    Does Germany control Austria?
  why understanding.Italy.Britain: |
    does britain have an understanding in italy?
  why objective.Poland.Germany: |
    What is the German objective in Poland?
  what-if Russia places 6 in Romania: |
    what if russia puts 6 in romania
  what-if Britain places 5 in France; Britain claims understanding in France: |
    What happens if Britain places 5 in France and then claims an understanding there?
  what-if Germany claims control in Rhineland: |
    If Germany claims control of the Rhineland, what changes?
  what-if Germany attacks Britain in Czechoslovakia; Germany rolls 2: |
    Suppose Germany attacks Britain in Czechoslovakia and rolls a 2.
  plan Germany claims control in Poland: |
    What's the earliest Germany can claim control of Poland?
  why France claims understanding in Britain: |
    What does France need before it can claim an understanding in Britain?
  plan Russia claims control in Baltic States: |
    how quickly can the ussr get control of the baltic states
  moves Germany @ 2: |
    What can Germany do on turn 2?
  rules odds: |
    What do the rules say about odds?
  rules placement: |
    rules on placement please
  why Russia places 4 in Baltic States: |
    May Russia place 4 in the Baltic States?
  why Germany claims control in Rhineland: |
    Why can't Germany claim control of the Rhineland?
  why Britain attacks Germany in Czechoslovakia: |
    can the brits attack germany in czechoslovakia
  why France claims understanding in Poland: |
    Is France entitled to claim an understanding in Poland?
  why USA places 1 in France: |
    Would it be legal for the USA to place 1 PF in France?
  why Germany and Russia share control in Baltic States: |
    Are Germany and the USSR allowed to share control in the Baltic States?
  why Germany places 8 in Poland @ 2: |
    Can Germany put 8 PFs into Poland in turn 2?
  why Germany attacks Russia in Romania: |
    Germany attacks Russia in Romania, is that allowed?
  why Britain claims understanding in United States: |
    Playing Britain, may I claim an understanding in the United States?
  why France places 2 in Austria: |
    Is it OK if France places two in Austria?
  why Russia claims control in Poland @ 5: |
    Can the Soviets take control of Poland on turn 5?
  why score.Russia: |
    What is the USSR's score at the moment?
  why score.France @ 3: |
    How many points has France got after turn 3?
  why unplaced.Britain: |
    How many unplaced PFs does the UK have?
  why control.Romania.Russia: |
    Is Romania controlled by Russia?
  why understanding.Britain.USA: |
    Has the USA got an understanding in Britain?
  what-if France attacks Germany in Rhineland: |
    What odds would France get attacking Germany in the Rhineland?
  what-if USA places 2 in Italy: |
    What would change if the US placed 2 PFs in Italy?
  what-if Germany places 6 in Austria; Germany claims control in Austria: |
    what if germany places 6 in austria and claims control there
  what-if Britain attacks Russia in Poland: |
    How likely is each result if Britain attacks Russia in Poland?
  what-if Germany and Russia share control in Poland: |
    What happens if Germany and Russia share control of Poland?
  what-if France places 2 in Poland; France places 2 in Romania: |
    Suppose France puts 2 in Poland and 2 in Romania.
  plan Britain claims understanding in Italy: |
    How soon can Britain claim an understanding in Italy?
  plan Russia claims control in Romania: |
    fastest way for russia to control romania
  plan France claims understanding in Russia: |
    When is the first time France could claim an understanding in Russia?
  moves Britain: |
    Where is Britain allowed to put its PFs?
  moves Russia: |
    what can the ussr do now
  rules control: |
    Which rules cover control?
