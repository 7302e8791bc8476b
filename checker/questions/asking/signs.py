"""The English of questions: words that name an operation, and words that may be passed over."""

from functools import lru_cache

from checker.language.english import key_of, stem
from checker.questions.rules import root

#: Those with hyphens are phrases.
_SIGNS = {
    "may": """
        can may could legal illegal legally allow permit permissible able unable possible ok okay free-to clear-to
        good-to-go open-to entitled get-to within-rules against-rules rules-let barred enough eligible option available
    """,
    "needs": """
        need require requirement prerequisite prereq precondition condition stop prevent forbid missing necessary
        standing-between have-to-happen must-happen would-it-take do-it-take must have-to have-got-to short holding-up
        minimum waiting-for
    """,
    "change": """
        happen effect affect impact result consequence outcome fallout give gain get bring cost raise lower lift add
        bump hit move change do-to do-for mean come-with come-of net earn yield go-up go-down rise fall drop jump
        increase decrease reduce boost push knock react upset buy worth hand shift budge nudge climb penalty bonus
        benefit lose trigger unlock pay become touch hurt help reward price damage swing bounce dent tick spike annoy
    """,
    "why": "why how-come explain break-down breakdown what-gives come-from that-from made-up-of account-for",
    "when": "when what-turn which-turn what-season",
    "span": "how-long how-many-turns longer longest",
    "soon": """
        how-soon earliest soonest how-quickly how-early fastest quickest route plan steps turns-until how-long-before
    """,
    "amount": "how-many how-much number-of how-big how-badly how-hard how-far",
    "which": "which who whom whose where list",
    "sum": "total altogether combined together between-them add-up in-all sum all-told added come-to tot",
    "all turns": "over-game whole-game",
    "most": "most higher highest best better biggest bigger ahead lead leader leading winning largest top more longer",
    "least": "least less lowest fewest fewer worst smallest weakest last-place trailing",
    "difference": "difference gap behind margin by-how-much than",
    "if": "if suppose supposing say assume assuming imagine once after",
    "bound": "unless except aside ignoring included including other-than apart-from runner-up second-place",
    "advice": "tip advice recommend smart smarter smartest opinion better-off best-moment good-opening should-go",
    "limit": "max maximum cap limit at-most most-times forced ever",
    "not": "not never without nobody skip",
    "now": """
        at-point so-far now currently current so-far yet today at-moment at-mo as-things-stand at-this-point present
        already
    """,
    "this turn": "this-turn",
    "next turn": "next-turn",
    "last turn": "last-turn",
    "rules": "rules rulebook",
    "status": "status whose-move whose-turn waiting-on waiting-for who-be-next who-be-up",
    "state": "do-things-stand position situation summary summarize recap state board",
    "graph": "unlock-what graph tree diagram chain dependency",
}
_IDLE = """
    what how that this these those me us you your he him his she her they them their one ones have do be any anything
    anyone anybody some something somebody someone somewhere anywhere or either each every both all same own other else
    really actually exactly precisely roughly even still only quite very too so then than as like about around out up
    down off back away again later far there here right left wrong correct sure think know see tell remind show give
    check ask question wonder want try look say mean keep hold stand sit come go make put take let way thing sort kind
    bit lot number amount level rule game player side country nation power turn time count many much please pls thanks
    sorry quick ok well oh ugh hmm ouch oops y n w etc whats whether because since though although but also under
    between during from through itself myself alone end start currently anyway basically whole entire until instead wise
    among meanwhile straight given go-ahead go-on should one-more now-that at-all a-bit hit-to tell-me stay area target
    track marker row sheet chart modifier at-least fine throw nobody-do-anything nothing-else-happens nothing-happens
    nothing-more stop-here game-end quiet reach leave minor major one-turn single-turn open-with sitting open search
    mention cover regarding draw differ drag rules-let run lock possible able supposed stuff deal matter work apply use
    play got gotta gonna guy whom into per full real good bad big single exact figure value tally toward kick rack pick
    owe due least most more after before long last
"""
#: Words of one line find the same rules.
_ALIKE = """
    max maximum limit cap most once often twice times repeat single
    tie tied tiebreaker equal level draw share
    lose keep lapse forfeit remove retain bank gone disappear below
    permanent permanently forever good lasts rest stays
    end over finish break stop
    raise rise up increase add bump creep gain boost push lift hit
    lower drop fall down reduce decrease knock
    order sequence before after first next follow
    forced must compulsory mandatory obliged required
    win winner victory highest
    start begin opening open initial starting kick
    fresh afresh pile cumulative accumulate running stack carry
    roll die dice random throw
    extra additional bonus more
    automatic automatically itself
    own home
    points vp score
    span duration last long turns
    unlock open permit
    need require requirement prerequisite condition must take minimum min
    round rounded fraction
    nobody none never not without
    spend cost
    enemy rival opponent another other else
    give gain get bring come receive hand net
    may can allow permit
    happen result outcome effect
"""


def _keys(listed: str) -> set[str]:
    return {key_of(tuple(entry.split("-"))) for entry in listed.split()}


SIGNS = {sign: frozenset(_keys(listed)) for sign, listed in _SIGNS.items()}
IDLE = frozenset(_keys(_IDLE))
#: Words that an order may pass over, and a question may not.
THINGS = frozenset(_keys("unit troop army second third"))
#: The verbs with which a question that wants a yes or a no begins, and the words with which any other does.
AUXILIARIES = frozenset(
    map(stem, ["be", "do", "have", "can", "could", "may", "might", "will", "would", "shall", "should", "must", "any"])
)
ASKING = frozenset(["what", "whats", "which", "who", "whom", "whose", "where", "when", "why", "how"])
ALIKE = [frozenset(map(root, line.split())) for line in _ALIKE.strip().splitlines()]


@lru_cache(maxsize=4096)
def signs_of(keys: frozenset[str]) -> tuple[str, ...]:
    """Those of a word with these keys. A phrase outranks its single words."""
    phrases = {key for key in keys if " " in key and any(key in each for each in (IDLE, *SIGNS.values()))}
    return tuple(sign for sign, own in SIGNS.items() if own & (phrases or keys))
