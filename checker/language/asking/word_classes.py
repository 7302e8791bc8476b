"""The English words that a reader of orders must know, by the part that they play. No game's words are here."""

from __future__ import annotations

from checker.language.asking.english import stems


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


#: Phrases that read as one word. Most hold a "no", an "and" or an "as" that means nothing.
IDIOMS = {
    "duly": """
        go ahead and, as well, as usual, as ever, as always, as agreed, as promised, as planned, as expected,
        as discussed, as follows, as threatened, as advertised, as arranged, as before, as of now, as is traditional,
        at once, once again, once more, of course, after all, at last, at long last, in all, in total, all told,
        for now, right away, straight away, no choice but to, no option but to, can not resist, can not help, why not,
        no surprise, no surprises, no doubt, thank you, thank you very much, if you please, if i may, if you would,
        if you do not mind, if you would be so kind, would like to, would like, might as well, may as well, have to,
        has to, had better, have decided to, has decided to, decided to, decide to, decides to, have chosen to,
        choose to, chooses to, elect to, elects to, opt to, opts to, opt for, going to, gonna, time to, time for,
        it is time, proceed to, proceeds to, regret to, regrets to, pleased to, happy to, proud to, has honour to,
        have honour to, has honor to, have honor to, wish to, wishes to, see fit to, let us, lets, all right,
        very well, oh well, it is then, for me, for us, from me, from us, with immediate effect, effective now,
        effective immediately, nearly forgot, almost forgot, before i forget, in any case, as a result, in turn,
        same as last turn, same as last time, like last turn, as last turn, as last time, just in case,
        not surprisingly, no less, needless to say, without delay, without further ado, without hesitation,
        last but not least, and finally, for good measure, for once, per usual, i am afraid, no more no less, a notch,
        a level, a step, by one, kind of you, be so kind, as of today, as of this turn, this time round,
        this time around, through gritted teeth, at long range, in force, in style, in earnest, in person, in return,
        in reply, in response, in retaliation, on schedule, on cue, on time, as requested, as instructed, as ordered,
        as predicted, as announced, as per usual, if you insist, if i must, in which case, to cap it all, to finish,
        to finish off with, to begin with, to start with, for starters, for a start, get to, forced to, obliged to
    """,
    "today": "this turn, this time, this season, this year, this round, this go, right now, this phase",
    "and": "as well as, followed by, along with, together with, and then, after which, after that",
    "if": """in case, as long as, so long as, as soon as, provided that, on condition, subject to, in event, or else,
        only if, next time, every time, each time, the moment, the minute, the instant, the day, any time""",
    "because": "now that, so that, seeing as, seeing that, given that, due to, thanks to, in order to, even though",
    "not": """rather than, instead of, in place of, no longer, other than, anything but, far be it, over my dead body,
        in no way""",
    "everything": """
        the rest, rest of them, the lot, whole lot, the remainder, the balance, whatever is left, what is left,
        whatever is left over, what is left over, what remains, whatever remains, all of them, all of it,
        entire allotment, whole allotment, full allotment, entire allocation, whole allocation, full allocation,
        all i have
    """,
    "it": "that one, this one",
    "six": "half a dozen",
    "into": "in to, on to, over to, out to, off to, across to",
}

ASKERS = _words("i we me us myself ourselves")
OWN = _words("my our mine ours")
OTHERS = _words("you he she they someone somebody anyone anybody everyone everybody whoever people")
DETERMINERS = OWN | _words("a an the its their his her your this that these those another some both each all")
BE = _words("am is are be being been was were")
HAVE = _words("have has had having")
AUXILIARIES = BE | HAVE | _words("will shall do does did")
MODALS = _words("can could may might must should would ought")
#: Prepositions before a place, before an opponent, and before something that is no object of the move.
PLACING = _words("in into to at inside onto within through")
OPPOSING = _words("on upon against")
ASIDE = _words("from except than like near toward towards per despite beyond without")
PREPOSITIONS = (
    PLACING | OPPOSING | ASIDE | _words("of for over with by about under as via between across re off regarding")
)
JOINING = _words("and plus then & +")
TURNING = _words("but so though although however whereas therefore hence")
REASONS = _words("because since while whilst before after which who where lest seeing")
CONDITIONS = _words("""if unless provided providing assuming suppose supposing when whenever until till otherwise
    depending whether pending or either""")
QUESTION_WORDS = _words("what who whom whose why how where when which")
POINTERS = _words("there it them same latter former this that")
EACH = _words("each apiece both")
AGAIN = _words("another again second third more further also")

#: Verbs that say little beside their noun, so that "makes a raid on" and "raids" are one.
LIGHT = stems("""
    make claim issue attempt build launch do conduct perform complete execute stage mount initiate place put send add
    drop allocate play lay commit invest assign stick dump pour plonk throw deploy use spend go get take give move try
    announce declare start begin order receive gain secure establish post slip pop park dispatch ship shift head land
    deliver offer serve present hand pick choose select devote direct sink pile chuck shove bung toss plant plop slap
    reinforce top fund open proceed continue enact exercise undertake carry finish pay set come allot apply confirm
    assert obtain reach form collect lock formalize formalise register respond answer reply follow call grab bring
    want pump funnel install station appoint activate trigger kick pack sail fly transfer despatch convey leave earmark
    distribute spread pitch slide whack sling fling lob impose resolve authorize round undertake happen occur
""")
#: Before these verbs a name is what receives, and not who acts.
RECEIVING = stems("get receive go fall come gain")
#: Who may act for a player, and what may be sent.
AGENTS = stems("""
    troop force army armies armor armour unit tank panzer division battalion corps infantry legion soldier government
    navy fleet bomber engineer agent diplomat column lad boy men player side cabinet ministry ground land republic
    empire power airmen guy chap fellow forces marine navy admiralty kingdom majesty foreign office general
""")
#: Words that change no order.
IDLE = (
    DETERMINERS | AUXILIARIES | ASKERS | POINTERS | EACH | AGAIN | PREPOSITIONS - ASIDE | _words("""
    duly today now here just too first next last fourth fifth final finally lastly new extra additional other
    remaining single sole only lone whole entire full usual own very ok okay yes yep yeah well right alright fine oh ah
    um hmm ugh please pls thanks thank sorry hereby forthwith indeed anyway regardless meanwhile still straight down up
    out back ahead away turn move moves order orders phase step total sum altogether together official formal ps pps
    nb note btw fyi x die everything odd spare free fresh immediate big little small modest mighty good old brave
    glorious precious paltry measly meagre meager humble annual yearly current action actions target choice result
    response answer reply decision worth total totals side thing things firstly both stay stays
    """)
)  # fmt: skip
#: Adverbs in -ly that do change one.
HEDGING_ADVERBS = _words("""probably possibly likely nearly eventually hopefully presumably apparently supposedly
    allegedly reportedly usually normally historically previously originally ideally hypothetically theoretically
    potentially tentatively provisionally shortly rarely hardly barely scarcely generally typically recently
    traditionally initially ultimately surely conceivably""")
