"""The kinds of question that `ask` reads. They hold English only: the game's words stand as MOVE, FACT, WHO and so on.

What is left of a question around the game's words is its outline. A frame takes an outline if it knows every word
in it, one of its cues is there, and none of its vetoes. So order is free, but no unknown word is ever passed over.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property

#: The first word of a line stands, in an outline, for all the others.
_CLASSES = """
is are am
was were
do does
would will
have has got
can may could
a an any some
it they he she
its their his her
what which
who whom
POSSESSIVE 's
show give tell list display print view see describe explain find remind outline detail clarify provide share
all every each whole full entire complete overall everything
legal allowed permitted permissible possible ok okay alright fine valid legit legitimate able free entitled eligible
legal available kosher lawful acceptable
illegal invalid impossible forbidden prohibited barred blocked banned refused rejected disallowed unable prevented
stops stop stopping prevents prevent preventing keeps keep keeping blocks block blocking bars bar barring forbids
stops forbid forbidding prohibits prohibit prohibiting holding
lets let allows allow permits permit enables enable
rule rules rulebook ruling rulings book section paragraph case clause para § #
anything something
anyone anybody someone everyone everybody
break breaks breaking violate violates violating
reason reasons problem
check confirm verify validate legality
want wants like wish wishes hoping trying
meet meets satisfy satisfies fulfil fulfill
qualify qualifies ready
need needs needed require requires required necessary must missing
requirement requirements prerequisite prerequisites prereq prereqs precondition preconditions condition conditions
way route path road step steps sequence plan roadmap groundwork
soon early quickly fast
earliest soonest quickest fastest shortest
ever eventually someday later
before until till
turn time point date season
moves move options option actions action choices plays targets target possibilities
if when once whenever
suppose supposing say imagine assume assuming simulate preview pretend hypothetical
happen happens follow follows ensue ensues occur occurs
change changes affect affects affected impact impacts alter alters shift raise raises lower lowers increase increases
change rise rises drop drops influence changed different
cause causes trigger triggers lead leads mean means unlock unlocks opens close closes set
effects effect consequences consequence results result outcomes outcome implications repercussions ramifications
effects fallout upshot aftermath benefits benefit payoff
gain gains receive receives earn earns
cost costs
odds chances chance probability probabilities likely likelihood prospects
win winning succeed succeeding success
get gets getting
go goes going gone went
come comes coming came
make makes
take takes
position state board situation status sheet sheets record records map picture sitrep affairs
summary overview recap rundown snapshot report update summarize summarise review sum dump catch
stand stands standing look looks looking
graph tree chain chains diagram chart flowchart plot visualize visualise sketch render draw web network
depends depend dependency dependencies dependent relate connect
about regarding concerning around cover covers covering covered govern governs governing mention mentions mentioning
about mentioned concern concerns involve involves involving discuss discusses address addresses apply applies
about relates related relating refer refers pertain pertains pertaining deal deals dealing talk talks
says read reads quote cite text wording states specify specifies
search lookup pull bring browse
work works handled handle resolved function functions
breakdown explanation details parts components modifiers itemize itemise account justify calculate calculated computed
breakdown derived determined arrived worked composed based behind contributes contributing contribute sources source
breakdown math maths calculation add adds made makeup built comprises consist consists derivation derive figured
driving drives drove giving gives pushing pushed pushes causing caused feeds feeding explains accounts
high low big large small many much few far
lapse lapses expire expires wear end ends last
"""
_CLASS_OF = {word: line.split()[0] for line in _CLASSES.splitlines() for word in line.split()}
_COMMON = "a is be do what that this there of for to me you show all current POSSESSIVE"
_WALK = "walk talk run through out"
#: A name beside a move is its maker only where the grammar says so. Elsewhere it is an object that did not fit.
_NOT_THE_MAKER = (
    "MOVE (on |in |to |with |against |from |of |by )?WHO|(against|on|in|with|of) WHO~MOVE|be MOVE|have MOVE|"
    "^(why )?can (not )?it MOVE"
)
#: A figure that the asker has in mind is harmless, since all changes are shown; one that sets a condition is not.
_NOT_THE_FOCUS = "(if|suppose)~FOCUS~MOVE|MOVE( (?!(what|how|change|do|have|cause)\\b)\\w+)* FOCUS"


@dataclass(frozen=True)
class Frame:
    command: str
    #: What the game's words must be: see `Reader`.
    subject: str
    words: str
    #: Regular expressions over an outline, in which ~ is a gap of any words.
    cues: str
    vetoes: str = "(?!)"
    #: Where a step's bare name may stand for the move that attempts it.
    as_step: str = "(?!)"

    @cached_property
    def known(self) -> frozenset[str]:
        return frozenset(f"{_COMMON} {self.words}".split())

    def takes(self, outline: str) -> bool:
        return holds(self.cues, outline) and not holds(self.vetoes, outline)


def word_class(word: str) -> str:
    return _CLASS_OF.get(word, word)


def is_english(word: str) -> bool:
    return any(word_class(word) in frame.known for frame in FRAMES)


def holds(pattern: str, outline: str) -> bool:
    return bool(re.search(r"\b(?:{})\b".format(pattern.replace("~", r" (?:\w+ )*")), outline))


_WHAT_IF = (
    f"{_WALK} how if after suppose lets happen change cause effects gain cost get go come up down open off then next "
    "things position game high would have was it its from by on with in and can play take knock side become end look"
)

#: Tried in order, and the first that reads the whole question decides.
FRAMES = (
    Frame(
        "rules",
        "number",
        f"{_WALK} rule says suppose search about look up in on at under open summary position mean cause need number "
        "i can have get want how work have stops lets",
        "NUMBER",
    ),
    Frame(
        "rules",
        "nothing",
        "rule search encoded not checked check i can",
        "^(?!.*not )(\\w+ )*rule$|what~not~check(ed)?",
    ),
    Frame(
        "state",
        "nothing",
        f"{_WALK} position summary stand how where we our i can want have get lets game things play at in on up go "
        "quick brief short high present want happened happening search speed turn",
        "position|summary|^show (me )?(our )?game$|(game|things|we)~stand|where (is we|we is)|how is~(game|things)|"
        "what is go on|happened|happening|search me up to|^show (me )?all$",
        "how to|what is a position|want to play|how do (i|we)|(what|where) turn",
    ),
    Frame(
        "graph",
        "sorts",
        "graph depends requirement cause need open up on how between other way moves i can have get want game out "
        "position tech and as in",
        "graph|depends|requirement$|what (SORT )?(cause|need|open)( to| up)? what|position (out |of )?~?(cause|need)",
        "^(do|is)",
    ),
    Frame(
        "moves",
        "player",
        "moves can legal open else make play take have anything anyone next left at turn it its breakdown done played "
        "by with",
        "moves|(what|anything|all)~can~(do|make|play|done|played)|can~do anything|(what|all|anything)~(legal|open)",
        "(do|done|played) (to|with)|have to|(?<!be )(breakdown|done|played)|do WHO (make|play|take)|^is it|"
        "(this|that) moves( is)? legal$|^what is a moves$|^(what is )?WHO POSSESSIVE next|by WHO|with WHO",
    ),
    Frame(
        "moves",
        "some",
        "where who can legal open anyone anywhere anything everywhere else in on into against with make moves it",
        "(where|everywhere|who|what|all|show)~(can|legal|open)|can~(anyone|anywhere|anything)|^(legal|open)~MOVE|"
        "MOVE moves",
        f"{_NOT_THE_MAKER}|what make",
    ),
    Frame(
        "plan",
        "move",
        f"{_WALK} if how soon earliest long high more turns turn first need have happen come before order so can legal "
        "open up get go about cause reach way requirement take ever at in on by from into wait position work make "
        "moves lets towards toward become else done true place next want it would graph again meet met",
        "^if~(can|legal|open|get to)|MOVE if (can|is|would)|how~(can|get|cause|reach|go about)|how to|"
        "^how (do|would) MOVE$|how soon|earliest|(what|first) (legal )?turn~(can|legal|open)|first turn|way|"
        "(what|long|turns)~(need|have to|it take)|requirement|ever|a turn|(long|turns)~(before|for)|"
        "come (first )?before|what cause MOVE",
        f"{_NOT_THE_MAKER}|(if|what turn) (do |would |is )?(WHO )?(need|have)|(long|high|turns) can|MOVE~for$|"
        "before (if|what)|MOVE (cause|lets)|what (do WHO )?need MOVE$|work(?! out)|(?<=. )(?<!MOVE )(?<!by )if MOVE$|"
        "^if MOVE|^how high(?! (more )?turns)|^(is|do|would) (WHO|MOVE)(?!~ever)",
        as_step="(before|for|to|of|cause|reach|get|take|towards?|into|way|earliest|on) MOVE|(do|is|would|can) MOVE",
    ),
    Frame(
        "what-if",
        "odds",
        f"{_WHAT_IF} odds win good legal stand each",
        "odds",
        f"{_NOT_THE_MAKER.replace('|of)', ')').replace('|have MOVE', '')}|(WHO|would) have (?<!do WHO have )MOVE|FOCUS",
    ),
    Frame(
        "what-if",
        "moves",
        f"{_WHAT_IF} legal moves",
        "what if|suppose|effects|(what|how)~(happen|change|cause|open)|(do|would)~change|MOVE (do|go|play out)|"
        "(gain|get|cost)~(for|from|by|of|if|to) MOVE|MOVE (gain|get|show|cost)|FOCUS~if|if MOVE~FOCUS|"
        "MOVE~(what (then|next)|then what)|(play out|through) MOVE|(position|things|game)~(if|after) MOVE",
        f"{_NOT_THE_FOCUS}|^(?!.*FOCUS).*cost|(cause|change|open)( to| up)? (WHO to )?MOVE$(?<!of MOVE)|"
        "(WHO|FOCUS) do (if|after)|"
        "can(?! happen)|^if (do|would|is)|(get|gain) to MOVE|^(is|do|would) MOVE (happen|go)|^what was|have MOVE|"
        "(what|how) (do |would )?(WHO )?(take|get) MOVE|^how (do|would) MOVE happen|MOVE (on |in |to |with )?WHO",
        as_step="(effects of|do|would|(gain|get) (for|from)) MOVE",
    ),
    Frame(
        "why",
        "move",
        "why how come can legal illegal open stops lets not no if whether rule reason anything from against within "
        "under in by with right permission position have want check true wrong make moves play too soon break meet "
        "requirement qualify it was would game as carry out correct",
        "can|legal|illegal|open|stops|lets|wrong|too soon|break~rule|(against|within) rule|"
        "have (right|permission|moves)|qualify|meet~requirement|^check|why no MOVE|in a position|reason with",
        f"{_NOT_THE_MAKER}|WHO~stops~MOVE|can~stops~MOVE|MOVE( (?!what)\\w+)* (stops|lets)|have to|not~not|"
        "how(?! come)|(?<!can )(?<!why can WHO )not (to )?(WHO )?MOVE(?<!is not MOVE)(?<!do not MOVE)(?!~legal)|"
        "not to MOVE|what(?! (rule |is |do )*(stops|lets|wrong|make|reason))|(?<=. )(?<!legal )(?<!check )if|"
        "(?<!^why )was|(?<!why )no|make MOVE$|^(why )?(do|would) WHO want",
        as_step="MOVE~(legal|illegal|open)|(no|stops|for|WHO do|WHO have|carry out) MOVE",
    ),
    Frame(
        "why",
        "fact",
        f"{_WALK} why how come where who if high so only not no breakdown break down up driving from go into get reach "
        "at on in by with it its was did have make take stand position about and change lapse off turn number figure "
        "reason check work",
        "FACT",
        "how~work$|FACT work$|^(?!why|how come)(\\w+ )*(not|no)|"
        "^(?!why|how come|what~driving)(\\w+ )*(change|go (up|down))|"
        "(?<=. )if|^if(?! (was|did|do|would) )|^(where|how) (do|did) FACT go$|^how (do|to) (get|make|reach|take)|"
        "^(?!why|if|how (did|do)|how high|where)(\\w+ )*lapse|^what is a FACT$|^is FACT high|(what|a) turn (is|do)",
    ),
    Frame(
        "rules",
        "topic",
        f"{_WALK} rule about says suppose search look up on in with have anything how work where exist i can get want "
        "counts as mean cause meant by define summary happen",
        "rule~(about|on|for|of|with|to) (a )?TOPIC|rule TOPIC$|TOPIC rule|TOPIC~in rule|how~TOPIC work|"
        "^show (me )?about TOPIC|^(search|look up)( for)? TOPIC|what (is|counts as) a TOPIC|define TOPIC|"
        "^show (me )?(a )?TOPIC$|what happen in a TOPIC|what (do (a )?TOPIC (cause|do)|is meant by TOPIC)|"
        "(search|through) rule~TOPIC",
    ),
)
