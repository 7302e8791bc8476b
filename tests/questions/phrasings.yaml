# Model-written phrasings for test_ask.py, under the command that each means. The reader was tuned on them.
gathering-storm:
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
  why Germany signs the Pact: |
    Can the Nazi-Soviet Pact be signed?
    Can Germany sign a pact with the Soviets?
    Is it legal to sign the Pact?
    Can Germany conclude the Pact?
  why Germany demands Rhineland: |
    Is the remilitarization of the Rhineland legal?
    Can Germany march into the Rhineland?
    May the Germans reoccupy the Rhineland?
  why Britain declares war on Germany: |
    Is a British declaration of war on Germany allowed?
    Can war be declared on Germany by Britain?
    Can Britain go to war with Germany?
  why Allies threaten war over Austria: Can Britain threaten war over Austria?
  why Allies issue an ultimatum over Austria: Can the Allies give an ultimatum over Austria?
  why Germany makes concessions to Britain: Can Germany offer concessions to the British?
  why Germany places a military counter in Belgium/Luxembourg: Can Germany put one military counter into Belgium?
  why Italy demands Greece @ Summer 1936: |
    Can Italy invade Greece in Summer 1936?
    In the summer of 1936, could Italy attack Greece?
  why Italy demands Greece @ Summer 1935: Can Italy invade Greece next turn?
  why aggression_support.Britain: |
    British support?
    Why is Britain's support 2?
    Why is British support so high?
    Where does the UK's support come from?
    How is British support calculated?
    Give me a breakdown of British support
    How much support does Britain have?
    I'm Britain. What's my support?
    When does British support lapse?
    Walk me through Britain's support level
  why aggression_support.France @ Fall 1936: What was French support in Fall 1936?
  why eai: |
    How high is the European Aggression Index?
    Where does the EAI stand?
    why is the eai at 3
  why taken.Austria: |
    When was Austria taken?
    Has Austria fallen?
  why pact_signed: |
    Has the Pact been signed?
    Is the Pact in force?
  why polish_satellite: Why isn't Poland a satellite?
  why victory_points.Italy: How many victory points has Italy earned so far?
  why extra_events.Germany: How many extra events does Germany get this turn?
  why flags.Poland.Russia: How many Russian flags are in Poland?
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
  what-if Germany demands Austria @ Summer 1935: What if Germany takes Austria next turn?
  what-if Germany demands Austria; Allies threaten war over Austria; Germany backs down over Austria: |
    What if Germany demands Austria, the Allies threaten war over it, and Germany backs down over it?
  plan Italy demands Greece: |
    When will Italy be able to invade Greece?
    Can Italy ever invade Greece?
    How many turns until Italy can attack Greece?
    How long before Italy is allowed to attack Greece?
    What must Italy do before attacking Greece?
    What are the prerequisites for Greece?
    What is required for Italy to attack Greece?
    Plan an Italian attack on Greece
    Give me a plan for Italy to take Greece
    What's Italy's fastest route to Greece?
    When is the earliest that Greece can be attacked?
    I'm Italy, how do I get to Greece?
    Is there a way for Italy to attack Greece?
    What steps does Italy need to take to invade Greece?
    When does Greece become available?
  rules 26.12A: |
    26.12a
    What's rule 26.12A about?
    Can you quote section 26.12A for me?
  rules flags: |
    Search the rules for flags
    Are there any rules regarding flags?
    How do flags work?
    Do the rules say anything about flags?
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
  moves: |
    Who can demand Austria?
    What's legal right now?
  state: |
    status
    How do things stand?
    Summarize the game
    What's the state of play?
    Give me an overview of the position
  graph: |
    What unlocks what?
    Can I see the prerequisite tree?
    Show me a diagram of the dependencies
  refuse: |
    Can Germany not sign the Pact?
    Is Germany allowed not to sign the Pact?
    Must Germany sign the Pact?
    Does Germany have to sign the Pact?
    Will Italy invade Greece?
    Should Italy invade Greece?
    Is it wise for Italy to invade Greece?
    Can Italy invade Greece without Albania?
    Can Italy invade Greece after taking Albania?
    Can Italy invade Greece if it has Albania?
    If Italy takes Albania, can it invade Greece?
    Can Italy invade Greece and Yugoslavia?
    Can Italy invade Greece or Yugoslavia?
    Can Italy invade Greece by Summer 1936?
    Can Italy invade Greece before Summer 1936?
    Can Italy invade Greece this year?
    Can Italy invade Greece in 1937?
    Can Italy invade Greece in Spring 1950?
    Could Italy have invaded Greece?
    How can Italy take Greece in Fall 1936?
    What happens next turn if Germany takes Austria?
    What if Germany takes Austria and then Poland next turn?
    What if Germany had taken Austria?
    What if Germany fails to take Austria?
    What if Germany takes Austria instead of Poland?
    Can Germany place two military counters in Austria?
    Can Germany demand Austria twice?
    Can Britain stop Germany from taking Austria?
    How can Britain prevent Germany taking Austria?
    Can I invade Greece?
    Why did Germany take Austria?
    Who took Austria?
    When will Germany take Austria?
    How many victory points did Germany gain this turn?
    What is the maximum EAI?
    What are the odds of Germany taking Austria?
    What can't Italy do?
    Where can't Britain place a diplomatic counter?
    What are Italy's best moves?
    What are Italy's illegal moves?
    What are the rules of chess?
    Can Germany?
    Germany takes Austria
    Can Italy invade Greece? Can Germany take Austria?
world-at-war:
  why Germany places 1 DP in Spain: |
    Can Germany place a DP in Spain?
    Can Germany put a diplomatic point into Spain this year?
    Can Germany place DPs in Spain?
  why Germany places 2 DPs in Spain: |
    Can two DPs be placed in Spain by Germany?
    Is Germany permitted to allocate 2 DPs on Spain?
  why Russia mobilizes: |
    Is a Russian mobilization allowed?
    Why won't the game let Russia mobilise?
    We're the Soviets. Can we mobilize?
  why Axis enters Hungary: |
    Can Germany enter Hungary?
    Can the Axis move into Hungary?
  why Western Allies mine Norwegian waters: Can Britain mine Norwegian waters?
  why Russia attempts subversion in Greece: |
    Can Russia subvert Greece?
    Can the USSR try subversion in Greece?
  why Japan builds a fortification: Can Japan fortify?
  why USA declares war on Japan: Can the U.S. declare war against Japan?
  why tension.USAT: |
    What's the U.S.-Axis tension level?
    Why is USAT 12?
    How did USAT get so high?
    What is USAT at the moment?
  why tension: What are the tension levels?
  why tension.RGT @ Winter 1939: What was RGT at the end of Winter 1939?
  why tension_change.RGT: |
    How much did RGT go up this turn?
    What is the change in RGT?
  why effective_tension.USAT: What is effective USAT?
  why dp_allotment.Russia: |
    How many DPs does Russia have?
    How many diplomatic points do the Soviets receive?
    What is Russia's DP allotment?
  why dps.Spain.Germany: How many DPs does Germany have in Spain?
  why dps.Italy: How many DPs are in Italy?
  why dps.*.Italy: How many DPs has Italy placed?
  why mobilizations.Japan: How many times has Japan mobilized?
  why at_war.Germany: Who is Germany at war with?
  why at_war.Britain.Italy: Is Britain at war with Italy?
  why surrendered.France: Has France surrendered?
  why captured.Paris: Has Paris fallen?
  why basic_modifier.Rumania: What's the diplomatic modifier for Romania?
  what-if Axis captures Paris: |
    What if Paris falls?
    What happens to USAT if Paris is captured?
    What is the effect of the capture of Paris?
    What if the Germans take Paris?
  what-if Britain surrenders: What would a British surrender do to USJT?
  what-if Axis spends 30 BRPs on offensives: What if Germany spends 30 BRPs on offensives?
  what-if Germany declares war on Norway; Germany declares war on Denmark: |
    What if Germany declares war on Norway, then declares war on Denmark?
  plan Russia names Sweden: |
    What does Russia need in order to name Sweden?
    What needs to happen for Russia to name Sweden?
  moves Russia: |
    In which countries may Russia place DPs?
    Where is Russia allowed to put DPs?
    Where can Russia place 2 DPs?
  rules mobilization: What are the mobilization rules?
  rules DP: What is a DP?
  refuse: |
    How many DPs does Italy have left?
    How much has USAT risen so far?
    How much has USAT risen since 1940?
    Is USAT high enough?
    What if the Allies roll for USAT?
    What if the Allies roll a 7 for USAT?
    What if the Axis spends BRPs on offensives?
    Can Germany invade Norway?
    Can Germany attack Britain?
    Why did France surrender?
    When did the war start?
    Does Japan have to mobilize?
    What will USAT be in two turns?
    Who is not at war with Germany?
    Can Germany declare war?
    Can Germany place more than 3 DPs in Spain?
    Can Germany remove 2 DPs from Spain?
    Where are Japan's ships?
origins:
  why Germany attacks France in Austria: |
    In Austria, can Germany attack France?
    Can France be attacked by Germany in Austria?
    Is a German attack on France in Austria legal?
    Can the Germans attack the French in Austria?
  why Germany places 5 in Austria: |
    Can Germany put five political factors in Austria?
    Can Germany add 5 more PFs in Austria?
  why Germany claims control in Austria: |
    Can Germany control Austria?
    Can Austria be controlled by Germany?
    Can Germany establish control of Austria?
  why Britain claims understanding in France: Can Britain reach an understanding with France?
  why Germany and Russia share control in Poland: Can Germany share control of Poland with Russia?
  why control.France: |
    Who controls France?
    Who has control of France?
    Is France controlled?
  why control.France.Germany: |
    Does Germany control France?
    Is France controlled by Germany?
  why control.*.France: |
    What does France control?
    Which areas does France control?
  why understanding.France.Britain: Does Britain have an understanding with France?
  why pfs.Germany.France: |
    How many PFs does France have in Germany?
    How many French PFs are in Germany?
  why pfs.Germany: How many PFs are there in Germany?
  why allotment.Germany: How many PFs does Germany get this turn?
  why unplaced.Russia: How many political factors does Russia still have to place?
  why objective.*.France: What are France's objectives?
  why objective_points.Austria.Germany: How many points is Austria worth for Germany?
  why score: |
    Who is winning?
    What are the scores?
  why score.Britain: |
    Why does Britain have only 17 points?
    Explain Britain's score this turn
  why winner: Who won the game?
  what-if Germany attacks France in Austria: |
    Odds for Germany against France in Austria?
    What odds does Germany have against France in Austria?
    What are the odds of Germany attacking France in Austria?
    I'm Germany. What are my chances against France in Austria?
    If Germany attacks France in Austria, what are the odds?
    What are Germany's chances if it attacks France in Austria?
    Germany vs France in Austria odds
  what-if USA places 2 in France; France places 4 in Austria: What if the USA places 2 in France and France places 4 in Austria?
  plan Germany claims control in Austria: |
    What does Germany need to control Austria?
    How does Germany get control of Austria?
  moves Germany: |
    Where can Germany attack France?
    Whom can Germany attack in Austria?
    Where can Germany claim control?
  rules understanding: What is an understanding?
  state @ 3: Show the board after turn 3
  refuse: |
    Who will win?
    Can Germany win?
    How can Germany win?
    Why did Germany attack France in Austria?
    What are the odds of Germany claiming control of Austria?
    What are Germany's chances of winning?
    Can Germany attack France?
    What if Germany rolls?
    How many points did Britain score this turn?
    Who has the most PFs in Austria?
    What are the objectives of France?
    Can Germany lose control of Austria?
    Can Germany take control of Austria from France?
