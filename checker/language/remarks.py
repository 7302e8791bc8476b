"""What a sentence that orders nothing is to the orders round it: a heading, a name, a doubt about them, or chat."""

from __future__ import annotations

import re

from checker.base.spelling import plain
from checker.language.clauses import clauses_of
from checker.language.frames import Frames
from checker.language.grammar import is_label
from checker.language.guesses import may_order
from checker.language.lexicon import JOINERS, PHRASES, Token, Tokens, has_role, has_word, senders_in, with_role
from checker.language.mail_items import MailItem

#: How many words a heading or an aside has at most.
_SHORT = 10
#: A sentence of more words than this, on a line of its own, is about something of its own unless it points back.
_LONGEST_AFTERTHOUGHT = 8
_POINTING = re.compile(r"^\W*(?:that|this|those)\b|\b(?:that|this|those)(?: one| yet)?\W*$|\b(?:above|orders?|line)\b")


class Sentence:
    def __init__(self, frames: Frames, item: MailItem) -> None:
        self.frames, self.item, self.text, self.paragraph = frames, item, item.text, item.paragraph
        self.tokens = tokens = frames.lexicon.tokens(item.text)
        self.senders = senders_in(tokens)
        self._opening = plain(item.text).lstrip(" .,;(-")
        self._said = said = self._opening.lower()
        #: Whether it points at an order. In a long remark, "it" is taken to be something of its own.
        self._points = bool(_POINTING.search(said) or len(said.split()) <= 6 and re.search(r"\bit(?: yet)?\W*$", said))
        has_known_words = not has_role(tokens, "unknown") or has_role(tokens[:1], "courtesy")
        self._is_courtesy = has_known_words and not has_role(tokens, "sign", "pointer")
        self.is_cut_short = item.text[-1:].isalnum() and not self._is_courtesy

    def names_the_writer(self) -> bool:
        """Whether the words are such as "Hello, this is Red" or "Red here"."""
        others = (token for token in self.tokens if token.role not in ("courtesy", "rest", *JOINERS))
        said = " ".join(token.word for token in others if not token.is_sender and token.word not in ("player", "again"))
        return len(self.senders) == 1 and bool(re.fullmatch(PHRASES["introducing"], said))

    def is_bare_heading(self) -> bool:
        """A few known words that name a player or a kind of move, such as a grid's first row."""
        item, tokens = self.item, self.tokens
        stands_out = item.is_alone and item.written[-1] not in ".!" and item.text[0] != "(" and len(tokens) <= _SHORT
        is_telling = has_role(tokens, "name", "pack", "light") and is_label(self.frames, tokens)
        return stands_out and is_telling and not has_role(tokens, "number", "self", "courtesy", "pointer")

    def without_greeting(self) -> Tokens:
        """The words after such as "Hi Ann,"."""
        tokens = self.tokens
        comma = next((at for at, token in enumerate(tokens[:4]) if token.role == "comma"), 0)
        is_a_greeting = has_role(tokens[:1], "courtesy") and not has_role(tokens[:comma], "name", "sign")
        return tokens[comma + 1 :] if comma and is_a_greeting else tokens

    def leads_in(self) -> bool:
        """Whether words with no full stop, straight above an order, begin its sentence or cast doubt on it."""
        is_a_condition = re.match(f"{PHRASES['proviso']}|{PHRASES['supposing']}", self._said)
        ends_in_a_condition = self.text.endswith(",") and has_word(self.tokens, "if", "unless", "when", "once")
        is_unfinished = re.search(PHRASES["unfinished"], self._said.rstrip(" .,;(-"))
        return bool(is_a_condition or ends_in_a_condition or is_unfinished) or self._casts_doubt() or self._takes_back()

    def takes_all_back(self) -> bool:
        """Whether it withdraws the orders as a whole, however far below them it is."""
        return bool(re.search(PHRASES["all_orders"], self._said)) and self._takes_back()

    def bears_on(self, above: Sentence, is_open: bool) -> bool:
        """Whether words that were not understood may be about the order straight before them."""
        is_beside = above.item.line + above.text.count("\n") == self.item.line
        is_below = above.paragraph == self.paragraph
        if self._takes_back() or is_below and (self._qualifies() or self._names_another_actor(above, is_beside)):
            return True
        return is_beside and not is_open and self._is_about_its_line()

    def _takes_back(self) -> bool:
        """Whether it withdraws, changes or trails on from what came before it."""
        return bool(re.match(r"\.\.+ ?[a-z]", plain(self.text))) or self._has_bare(PHRASES["undoing"])

    def _qualifies(self) -> bool:
        """Whether it goes on with the order above it, or casts doubt on that."""
        said, tokens = self._said, self.tokens
        if re.match(PHRASES["proviso"], said) or len(tokens) == 1 and has_role(tokens, "sign"):
            return True
        if has_word(tokens, "?"):
            return False
        is_run_on = self._opening[:1].islower() or self.text.startswith(("..", "…"))
        if is_run_on and (re.match(PHRASES["going_on"], said) or self.item.may_be_wrapped and not self._is_courtesy):
            return True
        is_only_a_condition = said.startswith("if ") and not any(map(_own_words, clauses_of(tokens)[2:]))
        is_about_itself = not is_run_on and len(said.split()) > _LONGEST_AFTERTHOUGHT and not self._points
        return is_only_a_condition or not is_about_itself and self._casts_doubt()

    def _names_another_actor(self, above: Sentence, is_beside: bool) -> bool:
        """Whether it is an aside that names players, and has nothing else of the game for them to do."""
        is_an_aside = self.text.startswith(("(", "[")) or is_beside and not has_role(self.tokens, "courtesy")
        is_new = not set(self.senders) <= set(above.senders)
        return is_an_aside and is_new and len(self.tokens) <= _SHORT and not may_order(self.frames, self.tokens)

    def _is_about_its_line(self) -> bool:
        """On an order's own line less is needed: a remark that is short, points, or has a stray "not" or "if"."""
        tokens = self.tokens
        roles = ({token.role for token in clause if token.word != "if"} for clause in clauses_of(tokens))
        has_a_stray_sign = any("sign" in each and not each & {"name", "pack"} for each in roles)
        points = has_word(tokens, "that", "this", "it", "you", "your") or len(tokens) <= 5
        has_no_subject = points and not self._is_courtesy and not may_order(self.frames, tokens)
        return not has_word(tokens, "?") and (has_a_stray_sign or has_no_subject)

    def _casts_doubt(self) -> bool:
        """A "not", a "maybe" or a hedge bears on the order if it points there, or has nothing else to bear on."""
        clauses = (clause for clause in clauses_of(self.tokens) if not has_word(clause, "if", "unless"))
        is_stray = any(has_role(clause, "sign") and not _own_words(clause) for clause in clauses)
        is_pointed = self._points and any(each.word != "should" for each in with_role(self.tokens, "sign"))
        return is_stray or is_pointed or not has_role(self.tokens, "name") and self._has_bare(PHRASES["hedging"])

    def _has_bare(self, pattern: str) -> bool:
        """Whether it has such a word, and either points at the order or speaks of nothing else."""
        found = " ".join(re.findall(pattern, self._said)).split()
        if found and (self._points or re.search(rf"{pattern} (?:that|this|it)\b", self._said)):
            return True
        clauses = [clause for clause in clauses_of(self.tokens) if has_word(clause, *found)]
        # "Sorry for the wait" is about nothing but the wait.
        clauses = [clause for clause in clauses if not has_word(clause[:1], "sorry", "thanks", "apologies")]
        return any(all(each.word in found for each in with_role(_own_words(clause), "unknown")) for clause in clauses)


def _own_words(tokens: Tokens) -> list[Token]:
    telling = with_role(tokens, "unknown", "name", "pack")
    return [token for token in telling if not re.fullmatch(PHRASES["slight"], token.word)]
