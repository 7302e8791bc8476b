"""The English of questions: the words that signal what is asked, and how a question is cut into clauses."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from checker.language.lexicon import Lexicon, Token, has_role, has_word, listed_key, stem
from checker.questions.rules import root

#: For each sign, the words that give it. Those with hyphens are phrases.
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
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Za-z]\.)(?<!\bvs\.)\s+")
_TAG = re.compile(
    r"(?:\by / n|\bor not|\byes (?:or|/) no|, (?:right|correct|yes|surely|ok|legal|\w+ not \w+))$|^anything\b|^surely\b"
)
_PAUSES = ("comma", "colon", "aside", "then")


def _keys(listed: str) -> frozenset[str]:
    return frozenset(map(listed_key, listed.split()))


SIGNS = {sign: _keys(listed) for sign, listed in _SIGNS.items()}
IDLE = _keys(_IDLE)
#: Words that an order may pass over, and a question may not.
THINGS = _keys("unit troop army second third")
#: The verbs with which a question that wants a yes or a no begins, and the words with which any other does.
AUXILIARIES = frozenset(
    map(stem, ["be", "do", "have", "can", "could", "may", "might", "will", "would", "shall", "should", "must", "any"])
)
ASKING = frozenset(["what", "whats", "which", "who", "whom", "whose", "where", "when", "why", "how"])
ALIKE = [frozenset(map(root, line.split())) for line in _ALIKE.strip().splitlines()]


@dataclass
class Question:
    main: list[Token]
    conditions: list[list[Token]]
    #: The clauses of its own sentence that come before what it asks, and then other sentences, the nearest first.
    lead: list[Token]
    asides: list[list[Token]]
    #: Whether the question wants a yes or a no.
    is_polar: bool

    @property
    def asked(self) -> list[Token]:
        return [*self.main, *(token for clause in self.conditions for token in clause)]

    @property
    def nearest_aside(self) -> list[Token]:
        return next(filter(None, (self.lead, *self.asides)), self.lead)

    @property
    def beside(self) -> list[Token]:
        return [token for clause in (self.lead, *self.asides) for token in clause]


@lru_cache(maxsize=4096)
def signs_of(keys: frozenset[str]) -> tuple[str, ...]:
    """The signs that a word with these keys gives. A phrase outranks its single words."""
    phrases = {key for key in keys if " " in key and any(key in each for each in (IDLE, *SIGNS.values()))}
    return tuple(sign for sign, own in SIGNS.items() if own & (phrases or keys))


def has(tokens: Sequence[Token], sign: str) -> bool:
    return any(token.keys & SIGNS[sign] for token in tokens)


def question_in(text: str, lexicon: Lexicon) -> Question:
    sentences = [_tokens(each, lexicon) for each in _SENTENCE_END.split(text.strip())]
    sentences = [each for each in sentences if any(token.role not in (*_PAUSES, "sign") for token in each)] or [[]]
    last = next((each for each in reversed(sentences) if has_word(each[-1:], "?")), sentences[-1])
    question = Question([], [], [], [], False)
    for sentence in sentences:
        others = _without_conditions(sentence, question.conditions)
        if sentence is last:
            begins = next((at for at, each in enumerate(others) if _asks(each)), 0)
            question.lead, question.main = _joined(others[:begins]), _joined(others[begins:])
        elif others:
            question.asides.insert(0, _joined(others))
    # In "Is it legal if ...?" the condition is what is asked about.
    if has(question.main, "may") and len(question.main) <= 4 and not has_role(question.main, "name"):
        question.main += question.conditions.pop(0) if question.conditions else []
    question.is_polar = _wants_yes_or_no(question.main)
    return question


def _without_conditions(sentence: Sequence[Token], conditions: list[list[Token]]) -> list[list[Token]]:
    """A sentence's clauses. Those that suppose something go to `conditions` instead."""
    clauses = list(_clauses([token for token in sentence if token.word != "?"]))
    others: list[list[Token]] = []
    is_supposing = False
    for clause in clauses:
        may_run_on = clause is not clauses[-1] or any(map(_asks, others)) or sentence[-1].word != "?"
        is_supposing = _is_condition(clause) or is_supposing and may_run_on and not _is_inverted(clause)
        (conditions if is_supposing else others).append(clause)
    return others


def _wants_yes_or_no(tokens: Sequence[Token]) -> bool:
    if has_word(tokens[:3], *ASKING, "explain", "tell", "list"):
        return False
    opening = next((token for token in tokens if token.word not in ("so", "and", "but", "surely")), Token(""))
    words = " ".join(token.word for token in tokens).replace("y , n", "y / n")
    return bool(opening.keys & (AUXILIARIES | SIGNS["may"]) or _TAG.search(words))


def _joined(clauses: Sequence[list[Token]]) -> list[Token]:
    return [token for each in clauses for token in (*each, Token(",", "comma"))][:-1]


def _tokens(sentence: str, lexicon: Lexicon) -> list[Token]:
    """A sentence's tokens. An "or" lists names as an "and" does, and "has got" is "has"."""
    tokens = lexicon.respelt(re.sub(r"\bvs\b\.?", "or", re.sub(r"\b(\w)\.(\w)\.-", r"\1\2-", sentence)))
    tokens = _with_speaker_named(tokens)
    if has_word(tokens, "has", "have"):
        tokens = [token for token in tokens if token.word != "got"]
    return [replace(token, role="and") if token.word == "or" else token for token in tokens]


def _with_speaker_named(tokens: list[Token]) -> list[Token]:
    """Rewrites "May I do it as Redland?" as "May Redland do it?"."""
    own = next((at for at, token in enumerate(tokens) if token.word in ("i", "we")), None)
    for at, token in enumerate(tokens[1:], 1):
        if own is not None and own < at and token.names and tokens[at - 1].word == "as":
            return [*tokens[:own], token, *tokens[own + 1 : at - 1], *tokens[at + 1 :]]
    return tokens


def _is_inverted(clause: Sequence[Token]) -> bool:
    opening = [token for token in clause if token.word not in ("and", "in", "for", "by", "at", "from", "on")][:1]
    return any(token.word in ASKING or token.keys & AUXILIARIES for token in opening)


def _asks(clause: Sequence[Token]) -> bool:
    return (_is_inverted(clause) or has(clause, "may")) and (len(clause) > 2 or clause[0].word == "what")


def _is_condition(clause: Sequence[Token]) -> bool:
    opening = [token for token in clause if token.word not in ("and", "just", "even", "let")][:1]
    if [token.word for token in opening] == ["when"]:
        return has_role(clause[1:2], "name", "self")
    if has_word(opening, "were"):
        return has_word(clause[2:4], "to")
    return has(opening, "if") or has_word(opening, "had", "given")


def _clauses(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """Cuts a sentence into clauses. A comma between two names belongs to a list, and ends no clause."""

    def is_pause(at: int) -> bool:
        is_listing = 0 < at < len(tokens) - 1 and tokens[at - 1].role == tokens[at + 1].role == "name"
        is_listing = is_listing and not has_role(tokens[at + 2 : at + 3], "pack", "light")
        return tokens[at].role in _PAUSES and not (is_listing and tokens[at].role == "comma")

    for pause, places in groupby(range(len(tokens)), is_pause):
        clause: list[Token] = []
        for token in () if pause else (tokens[at] for at in places):
            if clause and token is not tokens[-1] and _parts(clause, token):
                yield clause
                clause = []
            clause.append(token)
        if clause:
            yield clause


def _parts(clause: Sequence[Token], token: Token) -> bool:
    """Whether a word begins a condition, or ends one, though no mark stands before it."""
    if clause[-1].word in ("and", "even") or token.word == "once" and clause[-1].word in ("just", "only"):
        return False
    if token.word in ASKING - {"when"}:
        return len(clause) > 1 and _is_condition(clause)
    if any(" " in key for key in token.keys):
        return False
    if token.word == "when":
        return has(clause[-1:], "change")
    return token.word in ("if", "assuming", "supposing", "once", "after", "given")
