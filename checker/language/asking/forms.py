"""What a question is after, told from its English alone."""

from __future__ import annotations

import re

from checker.language.asking import word_classes as english
from checker.language.asking.english import stems


def _any(text: str) -> re.Pattern[str]:
    """One of some phrases, in which ~ is a gap of any words."""
    return re.compile(r"(?<!\S)(?:{})(?!\S)".format(re.sub(r",\s+", "|", text.strip()).replace("~", r" (?:\S+ )*?")))


_ALLOWED = (
    r"(?:allowed|permit+ed|legal(?:ly)?|ok|okay|alright|fine|free|able|entitled|eligible|possible|valid|kosher|"
    r"legit|cleared|open(?= to \S+ to )|clear|good to go|ready|in a position|qualified|within \S+ rights)"
)
_THE_POSITION = (
    r"(?:the|our|current|an?) (?:current |whole |game |quick )*"
    r"(?:position|board|situation|overview|summary|recap|rundown|snapshot|state|record sheets?|status$)"
)
_OPEN_ENDED = (
    r".*legal moves|(?:\w+ )?(?:what|which|whom?)|where|how (?!come)|when|in wh|list|show|is there a (?:cap|limit|max)"
)
#: No rule answers these: advice, forecasts, motives, history and life away from the board.
BEYOND = _any(r"""
    should(?! (?:be|(?:\S+ )?have|read|it be|.* be at)),
    best, better, wise\w*, smart\w*, strongest, tips?, advice, advis\w+,
    recommend\w*,
    strateg(?:y|ies), worth (?:it|\w+ing|the), good (?:idea|move|opening|plan), bad idea, mistake, opinion, balanced?,
    favou?rite,
    historically, in (?:real life|history|reality), real (?:war|life|world), ^when (?:did|was)~(?:really|in fact),
    design\w*, publish\w*,
    price, buy a, download, vassal, module, deadline, hours, months, forum, errata, tournament, expansion pack, chess,
    ^why (?:did|would)(?!.* (?:go|get|rise|jump|drop|fall|only|lose)),
    ^(?:who|when) (?:will|is going to)(?!~(?:able|allowed|be|fall|lapse)),
    ^will (?!~(?:able|allowed|be|go|rise|count)), chances of winning, (?:can|could|how)~win$, easiest, hardest, fun,
    do you (?:think|reckon), ^would you, would you (?:do|play|take|pick), ought
""")
#: Tried in order. The first that fits says which answers are tried.
FORMS = {
    "state": _any(rf"""
        ^(?:the )?(?:status|sitrep|position|summary|recap|overview)$, (?<!as )(?:things|game|we) stand(?:ing)?,
        game state, ^recap, state of (?:play|the game|affairs),
        where are we, summari[sz]e,
        (?:show|give|see|display|print|describe|what is|what does)~{_THE_POSITION}
    """),
    "status": _any("""
        whose (?:move|turn|go), who (?:is|are we) (?:up|next|waiting|to move|awaited),
        who (?:moves|goes|plays) (?:next|now)$, (?:what|who) (?:am i|are we) waiting (?:for|on)
    """),
    "graph": _any(r"""what (?:unlocks|leads to|depends on|opens) what, graph, tree, diagram, flowchart, dependenc\w+,
        prerequisite (?:chains?|chart), ^show (?:me )?the prerequisites$"""),
    "meaning": _any(r"""
        means?(?! for| that), meant by, meaning, stands? for, short for, abbreviation, defin\w+, counts? as,
        difference, different from,
        differ, as opposed to, ^what (?:exactly )?(?:is|are) (?:exactly )?an?(?! \d),
        ^what (?:is|are) (?:the )?\S+(?: \S+)?$
    """),
    "soon": _any(rf"""
        earliest, soonest, how (?:soon|quickly|early|fast), quickest, fastest, shortest,
        first turn~(?:can|could|{_ALLOWED}),
        (?:when|what turn|which turn)~(?:can|could|may|able|allowed|available|legal|possible)(?!~(?:be signed|you)),
        how (?:long|many (?:more )?turns)~(?:until|before|till|wait),
        (?:^|a |the )(?:plan|route|path|roadmap|steps), a way (?:for|to), ^how (?:can|do i)~(?:get|reach)
    """),
    "needs": _any(r"""
        ^(?:what|which|how)~(?:needs?|needed|necessary|required?|requires|missing|lack\w*)(?! to place| to put),
        prereq\w*, requirements?,
        (?:pre)?conditions?, circumstances, ^what~(?:has|have) to (?:be|happen|change|do|have), ^what must,
        it takes? (?:for|to),
        what (?:unlocks|opens|enables|allows|lets),
        ^how (?:do|does|can|would|to)~(?:get to|qualify|unlock|get control|go about),
        (?:how high|what (?:\S+ )?level)~(?:has|have|must), ^what~(?:has|have|must) (?:to )?(?:reach|hit|get to),
        ^what~waiting (?:for|on),
        calls? for, (?:standing|stands) (?:between|in the way), ^when (?:can|may) (?:you|a|i|one)
    """),
    "may": _any(rf"""
        ^(?:why |how come )?(?:can|could|may|might),
        ^(?!{_OPEN_ENDED})(?:\S+ )*?(?:can|could|may|gets? to|{_ALLOWED}),
        illegal, any (?:problem|objection), on the table, an option, ^(?!what|how|which)(?:\S+ )*?enough,
        (?:what|anything|rule)~(?:stop|prevent|forbid|block|bar(?:s|ring)|prohibit|keep)\w*,
        rules (?:allow|let|permit), against the rules, ^why~(?:barred|unable|refused|let|forbidden),
        have the (?:right|option), too (?:late|soon|early) (?:to|for)
    """),
    "effect": _any(r"""
        what if, happens?, effects?, means? for,
        fallout, comes? of, upsets?, annoys?, angers?, hurts?, provokes?,
        affects?, impact, consequences?, becomes? of, do to, does to, react,
        (?:does|would|will|do)~do(?: \S+){0,7}$(?<!can do),
        (?:gains?|gets?|scores?|earns?|receives?|points|vps)(?: \S+){0,2} (?:for|from|by|out of|if), worth, odds,
        column, chances?, hit, costs?, penalty,
        (?:go|goes|move|moves|shift|bump|push|pushes) (?:\S+ ){0,3}(?:up|down|by|when),
        (?:raise|lower|change|add|drop|rise|increase)s?(?! in| rate),
        suppose, lets say, let us say, result, ^(?:how|what|where)~would
    """),
    "listing": _any(rf"""
        ^(?:in |on |against |to )?(?:where|which|who|whom|what|show|list)~(?:can|may|could|{_ALLOWED}|open|available),
        options,
        ^(?:what|which) moves, (?:legal|possible) moves, ^wh\w+~(?:is|are) (?:still )?left (?:for|to)
    """),
}  # fmt: skip
#: The words that the forms know, which are no misspellings.
KNOWN = frozenset(re.findall("[a-z]{4,}", " ".join(each.pattern for each in (BEYOND, *FORMS.values()))))
#: Words that tie a question to the position, and words that cut it loose.
NOW = _any(r"""now, currently, current, so far, yet, still, left, this (?:turn|year|point), at (?:the moment|present),
already, today,
    stands?, standing, to date, remaining, did, was, were, up to$, at$, leaves?, on the board, after (?:that|the),
    in total, here""")  # fmt: skip
PRESENT = _any("now, currently, so far, yet, still, today, this turn, to date, at (?:the moment|present), our game")
GENERAL = _any(r"""
    ever, max\w*, limits?, limited, cap, capped, at most, most times, minimum, how often,
    (?:per|each|every|a|one|single) (?:turn|game|year), a player,
    players, a power, one (?:\S+ )?power, you(?! make it), in general, generally, normally, always,
    how (?:does|do|is|are)~(?:work\w*|get|gets|decided|determined),
    how long, when (?:do|does|is|are)(?! the (?:earliest|soonest|first)), rules?, must, forced, automatic\w*, an area,
    basic (?:allotment|dps), at all, more than once, twice,
    (?:how many|how much)~(?:can|may)(?!~(?:place|put|spend))
""")  # fmt: skip
#: With one of these the question is not simply about the move that it names.
TWISTS = _any(r"""twice, more than, stop \S+ from, stop \S+ \S+ from, prevent \S+ \S+ing, not to, remov\w+, take back,
undo,
    have \w+ed, refuse to, never, both, ^(?:can|could|may) \S+ (?:not|lose|stop|prevent), have to, must,
    or (?!not|is|does|do|would|what)""")  # fmt: skip
IS_THAT_LEGAL = _any(
    rf"^(?:(?:is|would) (?:that|this|it) (?:be )?)?(?:still )?{_ALLOWED}(?: or not| now| yet)?$, ^yes or no$"
)
#: It turns a statement into a question, and says nothing itself.
TAG = re.compile(r"(?i), (?:(?:is|are|do|does|can|wo|has|have)n?'?t (?:it|they|i|we|he|there)|right|correct|no|yes)\?")
#: What follows one of these is what an effect is asked about, and no part of the move.
BEARING_ON = stems("affect to on for raise lower change upset hit move push bump shift cost add hurt help")
PASSING_OVER = stems("skip bypass ignore forgo omit leave")
NEGATED = _any("not, never, no, without, fails?, skips?, declines?, refuses? to, instead")
OPENS = english.QUESTION_WORDS | english.AUXILIARIES - {"being", "been", "having", "be"} | english.MODALS | {
    "list", "show", "tell", "explain", "remind", "give", "any", "under", "ok", "okay",
}  # fmt: skip
#: What stands before a question and adds nothing.
COURTESY = re.compile(
    r"^(?:(?:please|so|and|but|well|hi|hello|hey|hmm|um|sorry|wait|then|also|oh|btw|just|quick|question|dumb|"
    r"silly|newbie"
    r"|(?:can|could|would|will) (?:you|someone|somebody|anyone)(?: please)?(?= (?:tell|remind|list|explain|"
    r"show|confirm|check|give|quote))"
    r"|(?:do you|does anyone|anyone) know|any idea|i (?:wonder|forget|was wondering|am wondering)|checking|"
    r"confirm(?: that)?"
    r"|(?:tell|remind) (?:me|us)|explain(?= (?:why|how|what))|whether|list(?= wh)|"
    r"am i right(?: in thinking)?(?: that)?) )+"
)
#: Words that say nothing of a question's topic.
_TOPICAL = stems(
    "order first second third last extra additional target die down result same own home again total worth remaining"
)
_SMALL_WORDS = (
    *english.IDLE,
    *OPENS,
    *english.OTHERS,
    *english.PREPOSITIONS,
    *english.JOINING,
    *english.TURNING,
    *english.REASONS,
    *english.CONDITIONS,
)
FILLER = stems(" ".join(_SMALL_WORDS) + """
    many much long high far get go come make take put give say know see mean happen work use want like try let look
    think exactly actually really currently ever yet already anyway anywhere somewhere anything something any not no
    number amount rule rulebook game player power country nation thing way kind sort bit lot right correct allowed
    legal permitted able possible need require supposed become remind tell someone time moment present stand far kick
    play playing whether have effect affect impact hit react do rack pick sit apply count chart sheet aid anymore else
    around hypothetically basically roughly one ones two type matter difference different opposed define explain about
    between breakdown walk figure mention cover pls please check overall general me date tally tot read upper honestly
    handle bring
""") - _TOPICAL  # fmt: skip
#: Words of one line are near enough for a search of the rules.
NEAR = [
    stems(line)
    for line in """
    max maximum limit cap most once often twice times repeat single
    tie tied equal level draw even share
    lose lost keep lapse forfeit remove retain bank gone disappear goes fall below
    permanent permanently forever good lasts rest stays
    end over finish ends break breaks stop
    raise rise up increase add bump creep gain boost
    lower drop fall down reduce decrease
    order sequence before after first next follow
    forced must compulsory mandatory obliged required
    win winner victory highest
    start begin opening open initial starting
    fresh afresh pile cumulative accumulate running stack carry
    roll die dice random
    extra additional bonus more
    automatic automatically itself
    nowhere forfeit
    own home
    pts points vp score
    span duration last long turns
    unlock open permit
    prerequisite first before
    round rounded fraction
    target targets victim
    nobody none never
    spend spending spent cost
    enemy rival opponent another other
    """.strip().splitlines()
]
