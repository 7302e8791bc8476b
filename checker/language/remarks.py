"""Whether words that were not understood bear on the order beside them, or are only chat."""

import re
from collections.abc import Sequence

from checker.base.spelling import plain
from checker.language.clauses import clauses_of, is_question
from checker.language.lexicon import Token, has_role, has_word


def _any_of(entries: str) -> str:
    return rf"(?:{'|'.join(entries.split()).replace('-', ' ')})\b"


#: Words that take an order back or change it, and words that mark one as not yet meant.
_UNDOING = _any_of("""
    scratch scrub scrap cancel(?:led)? ignore disregard forget delete undo belay retract rescind withdrawn? kidding
    joking joke oops whoops correction typo mistake wrong instead rather strike-that skip make-that make-it never-mind
    hold-off hold-that hold-on hang-on second-thoughts? changed?-my-mind changed?-that take-that-back take-it-back
    i-meant? wait nope
""")
_HEDGING = _any_of("""
    drafts? provisional(?:ly)? tentative(?:ly)? plans? later future eventually ideas? options? alternatives?
    alternatively either examples? hypothetical(?:ly)? considering considered thinking tempted ruled-out rejected
    previous(?:ly)? earlier old pending conditional possibly probably someday said
""")
#: Words that make a condition of what follows them, however they are typed.
_PROVISO = _any_of("""
    unless provided providing assuming except subject-to as-long-as so-long-as on-condition depending otherwise
    or (?:if-and-)?only-(?:if|when|after|once|with|in) (?:but|not)-(?:if|only|not|until|before|when)
    that-is,?-(?:if|unless)
""")
#: Words with which a sentence goes on, where they have no capital; and words with which none ends.
_GOING_ON = _any_of("""
    and but if when once after before until while though although because since as so only not next in on at by for with
    without from to of via then is was would will might could should which
""")
_UNFINISHED = _any_of(
    "that if when unless whether until once because but or think say says saying wrote suppose is was be"
)
#: Words that bring no subject of their own into a remark.
_SLIGHT = _any_of("""
    that this those these one me us really sure certain yet quite though actually after well or even only think want
    mean can happen until definitely ready above line true serious sorry anymore
""")
#: A sentence of more words than this, on a line of its own, is about something of its own unless it points back.
_LONGEST_AFTERTHOUGHT = 8
_POINTING = re.compile(r"^\W*(?:that|this|those)\b|\b(?:that|this|those)(?: one| yet)?\W*$|\b(?:above|orders?|line)\b")


def takes_back(text: str, tokens: Sequence[Token]) -> bool:
    """Whether a remark withdraws, changes or trails on from what came before it."""
    goes_on = re.match(r"\.\.+ ?[a-z]", plain(text))
    return bool(goes_on) or _has_bare(_UNDOING, plain(text).lower(), tokens)


def takes_all_back(text: str, tokens: Sequence[Token]) -> bool:
    """Whether a remark, however far below, withdraws the orders as a whole."""
    said = plain(text).lower()
    return bool(re.search(r"\b(?:above|(?:these|my|those) orders|this (?:e-?)?mail)\b", said)) and takes_back(
        text, tokens
    )


def without_greeting(tokens: Sequence[Token]) -> Sequence[Token]:
    """The words after such as "Hi Ann,"."""
    comma = next((at for at, token in enumerate(tokens[:4]) if token.role == "comma"), 0)
    is_a_greeting = has_role(tokens[:1], "courtesy") and not has_role(tokens[:comma], "name", "sign")
    return tokens[comma + 1 :] if comma and is_a_greeting else tokens


def qualifies(text: str, tokens: Sequence[Token], may_be_wrapped: bool) -> bool:
    """Whether a remark straight below an order goes on with it, or casts doubt on it."""
    opening = plain(text).lstrip(" .,;(-")
    said = opening.lower()
    if re.match(_PROVISO, said) or len(tokens) == 1 and has_role(tokens, "sign"):
        return True
    if is_question(tokens):
        return False
    is_run_on = opening[:1].islower() or text.startswith(("..", "…"))
    if is_run_on and (re.match(_GOING_ON, said) or may_be_wrapped and not is_courtesy(tokens)):
        return True
    is_only_a_condition = said.startswith("if ") and not any(map(_own_words, clauses_of(tokens)[2:]))
    is_about_itself = not is_run_on and len(said.split()) > _LONGEST_AFTERTHOUGHT and not _points(said)
    return is_only_a_condition or not is_about_itself and _casts_doubt(said, tokens)


def leads_in(text: str, tokens: Sequence[Token]) -> bool:
    """Whether words with no full stop, straight above an order, begin its sentence or cast doubt on it."""
    said = plain(text).lower().strip(" .,;(-")
    is_a_condition = re.match(rf"{_PROVISO}|(?:if|when|once|suppose|should|had)\b", said)
    ends_in_a_condition = text.endswith(",") and has_word(tokens, "if", "unless", "when", "once")
    is_unfinished = re.search(rf"\b{_UNFINISHED}$", said)
    if is_a_condition or ends_in_a_condition or is_unfinished:
        return True
    return _casts_doubt(said, tokens) or takes_back(text, tokens)


def is_about_its_line(tokens: Sequence[Token], has_own_subject: bool) -> bool:
    """On an order's own line less is needed: a remark that is short, points, or has a stray "not" or "if"."""
    if is_question(tokens):
        return False
    roles = ({token.role for token in clause if token.word != "if"} for clause in clauses_of(tokens))
    if any("sign" in each and not each & {"name", "pack"} for each in roles):
        return True
    points = has_word(tokens, "that", "this", "it", "you", "your") or len(tokens) <= 5
    return points and not is_courtesy(tokens) and not has_own_subject


def is_courtesy(tokens: Sequence[Token]) -> bool:
    has_known_words = not has_role(tokens, "unknown") or tokens[0].role == "courtesy"
    return has_known_words and not has_role(tokens, "sign", "pointer")


def _casts_doubt(said: str, tokens: Sequence[Token]) -> bool:
    """A "not", a "maybe" or a hedge bears on the order if it points there, or has nothing else to bear on."""
    clauses = (clause for clause in clauses_of(tokens) if not has_word(clause, "if", "unless"))
    is_stray = any(has_role(clause, "sign") and not _own_words(clause) for clause in clauses)
    is_pointed = any(each.role == "sign" and each.word != "should" for each in tokens) and _points(said)
    return is_stray or bool(is_pointed) or not has_role(tokens, "name") and _has_bare(_HEDGING, said, tokens)


def _has_bare(pattern: str, said: str, tokens: Sequence[Token]) -> bool:
    """Whether the remark has such a word, and either points at the order or speaks of nothing else."""
    found = re.findall(rf"\b{pattern}", said)
    if not found:
        return False
    is_pointed = _points(said) or re.search(rf"\b{pattern} (?:that|this|it)\b", said)
    words = " ".join(found).split()
    clauses = [clause for clause in clauses_of(tokens) if has_word(clause, *words)]
    # "Sorry for the wait" is about nothing but the wait.
    clauses = [clause for clause in clauses if not has_word(clause[:1], "sorry", "thanks", "apologies")]
    others = ([each for each in _own_words(clause) if each.role == "unknown"] for clause in clauses)
    return bool(is_pointed) or any(all(each.word in words for each in unknown) for unknown in others)


def _points(said: str) -> bool:
    """Whether a remark points at the order. In a long one, "it" is taken to be something of its own."""
    return bool(_POINTING.search(said) or len(said.split()) <= 6 and re.search(r"\bit(?: yet)?\W*$", said))


def _own_words(tokens: Sequence[Token]) -> list[Token]:
    telling = (token for token in tokens if token.role in ("unknown", "name", "pack"))
    return [token for token in telling if not re.fullmatch(_SLIGHT, token.word)]
