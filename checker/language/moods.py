"""Parts a sentence into clauses, and tells of each whether it can order anything at all."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from checker.language import word_classes as english
from checker.language.cues import Cues, Match
from checker.language.english import is_past, stem
from checker.language.tokens import Token


def _any(text: str) -> re.Pattern[str]:
    return re.compile(r"(?<!\S)(?:{})(?!\S)".format(re.sub(r",\s+", "|", text.strip())))


#: In these patterns a name stands as NAME, a number as N, a move's word as CUE and another turn's date as THEN.
_NEGATION = _any("""
    not, no, never, none, nothing, nobody, neither, nor, nil, nope, nah, 0, n / a, without CUE, skip\\w*, declin\\w+,
    refrain\\w*, forgo\\w*, forego\\w*, hold\\w* (?:off|on|back|fire), pass\\w* on, pass, postpon\\w+, defer\\w*,
    shelv\\w+, fail\\w* to, refus\\w+ to, unable, too (?:few|weak|late|early|soon|low|many|much|risky), alone, on hold,
    avoid\\w*, cancel\\w*, scratch\\w*, disregard, ignore, forget, belay, rescind\\w*, retract\\w*, scrub\\w*,
    withh[eo]ld\\w*, against CUE\\w*ing, decided against, unused, hardly, sav(?:e|es|ing), nowhere,
    h[eo]ld(?:s|ing)? out, NAME (?:held|holds|survives|survived)$, overruled, vetoed, repulsed, (?:is|are) off, zero
""")
_ANOTHER_TIME = _any("""THEN,
    (?:next|last|previous|following|future|prior|another|coming|other) (?:few )?(?:turn|year|season|time|game|round)s?,
    (?:next|last|previous|other) (?:week|month|mail|email|note|day|message|post)s?,
    later, soon, eventually, someday,
    (?:N|some) day, at some point, in due course,
    in (?:a |N |the )*(?:few |couple of )?(?:more )?(?:turns?|years?|future),
    ago, earlier, previously, already, originally, historically, history, yesterday, tomorrow, long term, shortly,
    down the (?:road|line), back in, so far, to follow, to come, recap\\w*, for (?:the )?(?:reference|record), reminder,
    used to, usually, normally, always, (?:can|will|must|duly) wait, at the (?:first|earliest), turn after, recently,
    year after, currently, every (?:game|turn|year), in (?:our|my|that|a) (?:\\w+ )?game, so far, still \\w+ing,
    by (?:christmas|easter|xmas), keeps? \\w+ing, keeps? CUE""")
_HEDGE = _any("""
    might, may, could, would, should, ought, perhaps, maybe, probably, possibly, likely, hopefully, presumably,
    apparently, supposedly, reportedly, ideally, hypothetical\\w*, theor\\w+, tentative\\w*, provisional\\w*,
    tempt\\w+, consider(?:ing|ed), ponder\\w*, wonder\\w*, debating, toy\\w+, torn, mull\\w*, thinking,
    thought (?:about|of), think (?:about|of), hop(?:e|es|ed|ing), suggest\\w*, recommend\\w*, advi[sc]e\\w*,
    propos\\w+, urge, expect\\w*, assume, suspect, bet, predict\\w*, rumou?r\\w*, imagine, nearly, almost, example,
    e g, eg, pencil\\w*, draft, dream\\w*, option\\w*, idea, contemplat\\w+, undecided, unsure, meant to, was duly,
    were duly, wanted to, allowed to, able to, said, says, say, wrote, told, heard?, warn\\w*, promis\\w+, how about,
    what about, the rules?, rule N, rulebook, reckon, legal, illegal, verdict, reads?, reading back, quot\\w+,
    according, headline\\w*, article, itching, agitating, am all for, watch me, came within, plans?, planning, planned,
    prepar\\w+, needs?, needed, wish(?! me), knowing, textbook, worth CUE\\w*ing
""")
_RETRACTION = _any("""
    wait, scratch\\w*, make (?:that|it) (?:N|NAME|the|a), second thoughts?, on reflection, actually, correction,
    instead, other way, i meant?, cancel\\w*, disregard, ignore, forget, belay, strike (?:that|the), scrap, scrub,
    chang\\w+ (?:my mind|of plan|of heart|that|the|it), kidding, joking, jk, joke, never mind, oops, whoops,
    take (?:that|it) back, rescind\\w*, retract\\w*, undo, hang on, hold on, swap, switch, amend\\w*, revis\\w+, typo,
    my mistake, should (?:be|read|have been) (?:N|NAME), not really, only (?:N|NAME), delete, remove,
    withdraw (?:that|the|my), drop (?:that|the), better not, thought better, rather not, in my dreams, i wish, as if,
    yeah right, misread, mistyp\\w+, miscount\\w+, (?:it|that) (?:was|is) (?:really |actually )?an? N
""")
#: Life away from the board, what holds always, and what takes in several kinds of move.
_ELSEWHERE = _any(
    """(?:mon|tues|wednes|thurs|fri|satur|sun)days?, tonight, weekend, every, anything, ever, whichever, of each,
    (?:each|both) (?:kind|sort|type)s?"""
)
_OPENS_A_QUESTION = english.QUESTION_WORDS | english.AUXILIARIES | english.MODALS | {"any", "anyone", "anybody"}
_TAGS = frozenset({"right", "correct", "yes", "no"})
_SUBJECTS = english.OTHERS | {"i", "we", "it", "there", "that"}


@dataclass(eq=False)
class Clause:
    tokens: list[Token]
    #: The marks and conjunctions before it.
    joint: list[str]
    #: Why it plainly orders nothing: "negation", "condition", "question", "time", "hedge" or "other".
    mood: str = ""
    #: Whether something in or around it may be such a reason.
    is_shaded: bool = False
    matches: list[Match] = field(default_factory=list)
    #: Whether a colon or a dash follows it.
    is_label: bool = False

    def follows(self, joints: frozenset[str] | set[str]) -> bool:
        return not joints.isdisjoint(self.joint)

    @property
    def words(self) -> list[str]:
        return [token.word for token in self.tokens]

    @cached_property
    def is_of_the_game(self) -> bool:
        return any(not match.cue.weak for match in self.matches) or any(token.names for token in self.tokens)

    @property
    def has_subject(self) -> bool:
        return any(word in _SUBJECTS for word in self.words[:3])


def is_idle(token: Token) -> bool:
    """Whether a word can stand in any order and leave it as it is."""
    word = token.word
    if token.sort != "word":
        return token.sort in ("aside", "date")
    is_adverb = word.endswith("ly") and len(word) > 5 and word not in english.HEDGING_ADVERBS
    return word in english.IDLE or is_adverb or stem(word) in english.LIGHT or stem(word) in english.AGENTS


def clauses_of(tokens: Sequence[Token], cues: Cues, turn: int | None) -> list[Clause]:
    """Without a `turn`, no date counts as another turn's."""
    clauses = list(_parted(_with_asides_last(_without_please(tokens))))
    for clause, following in zip(clauses, [*clauses[1:], None], strict=True) if clauses else ():
        clause.matches = cues.matches(clause.tokens)
        clause.is_label = following is not None and following.follows({":", "-"})
        _own_mood(clause, turn)
    ending = [token.word for token in tokens[-3:] if token.sort == "mark"]
    _questions(clauses, "?" in ending)
    _spread(clauses)
    _frames(clauses)
    return clauses


def _without_please(tokens: Sequence[Token]) -> Sequence[Token]:
    """A closing "would you" leaves an order an order."""
    words = [token.word for token in tokens if token.sort != "mark"]
    if len(words) > 4 and words[-1] == "you" and words[-2] in ("would", "will", "could"):
        return tokens[: max(at for at, token in enumerate(tokens) if token.word == words[-2])]
    return tokens


def _with_asides_last(tokens: Sequence[Token]) -> Sequence[Token]:
    """Brackets between a subject and its verb would part them."""
    words = [token.word for token in tokens]
    if "(" in words and ")" in words[words.index("(") : -1]:
        start = words.index("(")
        end = words.index(")", start) + 1
        if words[end] in english.AUXILIARIES | {"goes", "gets"}:
            return [*tokens[:start], *tokens[end:], *tokens[start:end]]
    return tokens


def _frames(clauses: Sequence[Clause]) -> None:
    """What one clause makes of its neighbour, with no word to say so."""
    for before, clause in pairwise(clauses):
        first, *rest = clause.tokens
        is_telling = first.sort == "word" and first.word.endswith("s") and not is_idle(first) and not clause.matches
        if is_telling and rest and (rest[0].word in english.DETERMINERS or rest[0].capital):
            before.is_shaded = True  # "..., screams the press"
        clause.is_shaded = clause.is_shaded or before.is_label and before.is_shaded
        opener = before.tokens[0]
        is_dare = opener.sort != "name" and not before.has_subject and not before.mood and before is clauses[0]
        has_subject = first.word in ("i", "we") or bool(first.names) and bool(clause.matches)
        is_verb = opener.sort == "word" and not re.search("(?:s|ed|ing|ly)$", opener.word)
        is_verb = is_verb and opener.word not in english.IDLE and not before.matches
        is_verb = is_verb and not (is_idle(opener) and any(token.sort != "word" for token in before.tokens))
        is_last_straw = before.words[1:2] == ["more"] and all(match.cue.weak for match in before.matches)
        if is_dare and (is_verb or is_last_straw) and has_subject and clause.follows({"and"}) and before.tokens[1:]:
            clause.is_shaded = True  # "Touch it and we fight"
            clause.mood = clause.mood or "condition" * before.is_of_the_game
            before.mood = "condition" * before.is_of_the_game


def _parted(tokens: Sequence[Token]) -> Iterator[Clause]:
    clause = Clause([], [])
    for at, token in enumerate(tokens):
        word, after = token.word, tokens[at + 1] if at + 1 < len(tokens) else token
        leads_a_clause = after.word in _SUBJECTS or bool(after.names) and not after.describes
        if word in ("as", "once") and leads_a_clause or word == "once" and after.word == "the":
            word = "because" if word == "as" else "if"
        is_joint = token.sort == "mark" or any(
            word in joints for joints in (english.JOINING, english.TURNING, english.REASONS, english.CONDITIONS)
        )
        if word in english.QUESTION_WORDS and not at:
            is_joint = word == "when"
        last = clause.tokens[-1] if clause.tokens else None
        runs_on = (
            word in ("i", "we") and not all(map(is_idle, clause.tokens)) and clause.words[0] not in _OPENS_A_QUESTION
        )
        excepts = word == "not" and last is not None and last.sort == "name" and bool(after.names)
        excepts = excepts or word == "not" and token.parts[0].word in ("rather", "instead")
        if clause.tokens and (is_joint or runs_on or excepts):
            yield Clause(clause.tokens, clause.joint)
            clause = Clause([], [] if is_joint else ["that" if runs_on else ","])
        if is_joint:
            clause.joint.append(word)
        else:
            clause.tokens.append(token)
    if clause.tokens:
        yield Clause(clause.tokens, clause.joint)


def _outline(clause: Clause, turn: int | None) -> list[str]:
    def shown(token: Token) -> str:
        if token.sort == "date":
            return "today" if turn is None or turn in token.turns else "THEN"
        if token.sort == "number":
            return "N" if token.number else "0"
        if token.names:
            return "NAME"
        if any(token in each.tokens or not each.cue.weak and each.signature.knows(token) for each in clause.matches):
            return token.word if token.word in english.PREPOSITIONS else "CUE" + "ing" * token.word.endswith("ing")
        return token.word

    return list(map(shown, clause.tokens))


def _own_mood(clause: Clause, turn: int | None) -> None:
    """A mark before the clause's last word of the game makes it talk. One in what trails may be about other things."""
    outline = _outline(clause, turn)
    text = " ".join(outline)
    last = max((at for at, word in enumerate(outline) if word.startswith(("NAME", "CUE"))), default=len(outline))
    if clause.follows(english.CONDITIONS - {"or", "either"}) or outline[0] == "should" and outline[1:]:
        clause.mood = "condition"
        return
    opening = next((word for word in outline if word not in english.IDLE or word in english.ASKERS), "")
    for mood, pattern in (("negation", _NEGATION), ("time", _ANOTHER_TIME), ("hedge", _HEDGE)):
        for found in pattern.finditer(re.sub(r"CUEing", "CUE" if mood == "time" else "CUEing", text)):
            at = text.count(" ", 0, found.start())
            between = clause.tokens[last + 1 : at]
            if mood == "negation" and at > last and outline[at - 1] == "with":
                continue
            if at <= last or all(map(is_idle, between)) or opening == "CUEing" and mood != "time":
                clause.mood = mood
                return
            clause.is_shaded = True
    clause.is_shaded = clause.is_shaded or bool(_ELSEWHERE.search(text))
    if opening in english.OTHERS and not ("yourself" in outline and "consider" in outline):
        clause.mood = "other"


def _questions(clauses: Sequence[Clause], has_mark: bool) -> None:
    if not clauses:
        return
    asking = [at for at, clause in enumerate(clauses) if _opens_a_question(clause, has_mark)]
    is_tagged = len(clauses) > 1 and len(clauses[-1].words) == 1 and clauses[-1].words[0] in _TAGS - {"no", "yes"}
    if not (has_mark or asking or is_tagged):
        return
    first = asking[0] if asking else 0
    words = clauses[first].words
    is_request = words[0] in ("could", "can", "would", "will") and words[1:2] == ["you"]
    is_request = is_request and not {"duly", "my", "our", "please"}.isdisjoint(words)
    for clause in clauses[first:]:
        clause.mood, clause.is_shaded = "" if is_request else "question", clause.is_shaded or is_request
    # "X, is that all right?" asks about X, and "X, do you accept?" does not.
    if not clauses[first].is_of_the_game and {"you", "any", "anyone"}.isdisjoint(words[:2]):
        for clause in clauses[:first]:
            clause.is_shaded = True


def _opens_a_question(clause: Clause, has_mark: bool) -> bool:
    first, second = (*clause.tokens, clause.tokens[0])[:2]
    if has_mark:
        return first.word in _OPENS_A_QUESTION and first is not second or clause.follows(english.QUESTION_WORDS)
    is_inverted = first.word in english.MODALS - {"should"} | {"is", "are", "am", "does", "did", "do", "will", "shall"}
    return first.word in english.QUESTION_WORDS or is_inverted and (second.word in _SUBJECTS or bool(second.names))


def _spread(clauses: Sequence[Clause]) -> None:
    """A condition or a date bears on more than its own clause."""
    own = [clause.mood for clause in clauses]
    for at, clause in enumerate(clauses):
        before, after = clauses[:at], clauses[at + 1 :]
        if clause.follows({"or", "either"}):
            for each in (*before[-1:], clause):
                each.is_shaded = each.is_shaded or clause.is_of_the_game
        if not own[at]:
            continue
        is_fragment = not clause.is_of_the_game and not clause.has_subject
        reaches_on = own[at] == "condition" or own[at] in ("time", "hedge") and (is_fragment or clause.is_label)
        for each in after:
            if each.follows(english.TURNING) and (own[at] != "condition" or at) or {"today", "now"} & set(each.words):
                each.is_shaded = each.is_shaded or own[at] == "condition"
                break
            is_bound = each.follows({"that"}) or each.follows(english.JOINING | {"or"}) and not each.has_subject
            is_listed = not any(not match.cue.weak for match in each.matches) and not each.has_subject
            if reaches_on or is_bound and own[at] != "negation" and clause.is_of_the_game and not _is_finite(each):
                each.mood = each.mood or own[at]
            elif clause.is_label and clause.is_of_the_game or is_bound:
                each.is_shaded = True
            elif is_listed and clause.is_of_the_game and own[at] != "negation":
                each.mood = each.mood or own[at]
            else:
                break
        if before:
            _reach_back(clause, own[at], before, is_fragment, bool(after))


def _is_finite(clause: Clause) -> bool:
    """Whether its verb shows a tense, and so does not hang on an earlier "might"."""
    return not clause.follows({"that"}) and any(is_past(word) for word in clause.words[:3])


def _reach_back(clause: Clause, mood: str, before: Sequence[Clause], is_fragment: bool, has_more: bool) -> None:
    if mood == "condition":
        stands_apart = has_more and clause.follows(english.JOINING | english.TURNING | {";", "-", "("})
        is_plain = clause.is_of_the_game or len(clause.joint) == 1
        for each in () if stands_apart else reversed(before):
            each.mood, each.is_shaded = each.mood or mood * is_plain, True
            if each.follows(english.TURNING | {";"}):
                break
    elif is_fragment and mood != "question" and not clause.follows(english.REASONS):
        others = [token for token in clause.tokens if not is_idle(token) and token.word != "yet"]
        if mood == "negation" and others[1:]:
            return
        is_plain = (
            len(others) <= 2
            and (mood != "negation" or before[-1].is_label and not has_more)
            and not clause.follows({"and", "but"})
        )
        before[-1].mood = before[-1].mood or mood * is_plain
        for each in before:
            each.is_shaded = True


def retracts(clauses: Sequence[Clause]) -> Clause | None:
    """The first clause with words that take something back."""
    for clause in clauses:
        outline = _outline(clause, None)
        if _RETRACTION.search(" ".join(outline)) and not re.search(
            r"(?:can|must|will|not|duly|to) wait|(?:not|always|never|i) forget", " ".join(outline)
        ):
            return clause
    return None
