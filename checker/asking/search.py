"""Finds the cards nearest to a question: by their names, and by SQLite's BM25 over what the pack says of each."""

import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, pairwise

from checker.asking.move_names import attempts
from checker.asking.question import ENGLISH, Question, with_asker
from checker.base.spelling import words
from checker.game import Game
from checker.language.frames import best_cue, frames_of
from checker.language.lexicon import NUMBERS, Lexicon, Token, Tokens, has_role, has_word, keys_in, stem, wording_of
from checker.packs.grammar import GAP
from checker.packs.pack import Manifest, Pack, subject_of
from checker.packs.rule_files import Rule
from checker.packs.sentences import pieces_of
from checker.packs.vocabulary import Domain, Names

_STOP_WORDS = frozenset(map(stem, ENGLISH["stop_words"].split()))
#: A word counts half in what only stands beside a card.
_SEARCH = "SELECT rowid, -bm25(cards, 1, 0.5) FROM cards WHERE cards MATCH ? ORDER BY 2"
#: What a card gains for being named outright; and the share of the best score below which any other is too far.
_NAMED, _NEAR = 12, 0.5
_SHELVES = ("move:", "figure:", "chart:", "rule:")
_BOOKKEEPING = ("broken", "oddity")
_MOST_CARDS = 6


class Index:
    def __init__(self, pack: Pack) -> None:
        self._entries = list(_entries(pack))
        self.words = set(_words(" ".join(chain([ENGLISH["stop_words"]], *(own for _, own, _ in self._entries)))))
        known = frames_of(pack.manifest).loose_lexicon.known.union(map(stem, self.words))
        self.lexicon = Lexicon(pack.manifest, known)
        self._names = {" ".join(said): min(map(str, names)) for said, names in self.lexicon.spellings.items()}
        # One thread at a time uses the engine, but not always the same one.
        self._table = sqlite3.connect(":memory:", check_same_thread=False)
        self._table.execute("CREATE VIRTUAL TABLE cards USING fts5(own, beside)")
        keys = cache(lambda text: " ".join(self.keys(text)))  # Most texts stand in several entries.
        rows = ([" ".join(map(keys, texts)) for texts in columns] for _, *columns in self._entries)
        self._table.executemany("INSERT INTO cards VALUES (?, ?)", rows)

    def keys(self, text: str) -> list[str]:
        """The start of each stem, by which "attack" finds "attacker"; and one key for all spellings of a name."""
        said = _words(text)
        plain = (word for word in said if word not in self._names or stem(word) in self.lexicon.known)
        roots = [each[:6] for word in plain if (each := stem(str(NUMBERS.get(word, word)))) not in _STOP_WORDS]
        names = filter(None, map(self._names.get, (*said, *map(" ".join, pairwise(said)))))
        return roots + [f"n{each}".replace("_", "") for each in names]

    def matching(self, tokens: Iterable[Token]) -> list[tuple[str, str, float]]:
        """The id, the text and the score of each entry that shares a word with the question, the best last."""
        keys = set(self.keys(wording_of(tokens)))
        if not any(key.isalpha() and key[1:] for key in keys):
            return []
        found = self._table.execute(_SEARCH, [" OR ".join(f'"{key}"' for key in sorted(keys))])
        return [(self._entries[row - 1][0], self._entries[row - 1][1][0], score) for row, score in found]


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z]+|\d+", re.sub(r"\b(pre|re|co)-", r"\1", text.casefold()).replace("u.s.", "us "))


@lru_cache(maxsize=16)
def index_of(pack: Pack) -> Index:
    return Index(pack)


def sentences_of(game: Game, question: Question) -> list[list[Token]]:
    """The question's sentences with their spelling mended. The last that asks comes first."""
    said = sorted(question.sentences, key=lambda each: "?" in each)[::-1]
    return [with_asker(index_of(game.pack).lexicon.respelt(each), question.asker) for each in said]


def nearest_cards(game: Game, tokens: Tokens) -> list[str]:
    """The ids of the cards to show, the nearest first. The best of each shelf has a place, if it is near at all."""
    manifest, index = game.manifest, index_of(game.pack)
    scores = {name: score for name, _, score in index.matching(tokens)}
    moves = set(_moves_named(game, tokens))
    named, far = moves.union(_others_named(manifest, index, tokens)), set[str]()
    said = {stem(token.word) for token in tokens if not token.names}
    for table in (table for table in manifest.tables if "scenario" in table.fixed):
        title = manifest.fact_words.title(manifest.scenarios.show(table.fixed["scenario"]))
        if said.intersection(map(stem, words(title))):
            named.add(f"chart:{table.id}")
        elif table.fixed["scenario"] != game.replayed.referee.setting.scenario:
            far.add(f"chart:{table.id}")
    near = named.union(name for name, score in scores.items() if score >= _NEAR * max(scores.values())) - far
    ranked = sorted(near, key=lambda name: (-scores.get(name, 0) - _NAMED * (name in named), name))
    best = [name for shelf in _SHELVES for name in [each for each in ranked if each.startswith(shelf)][:1]]
    chosen = sorted([*dict.fromkeys(best + ranked)][:_MOST_CARDS], key=ranked.index)
    return sorted(chosen, key=lambda name: name not in moves) if has_word(tokens, "can", "may", "could") else chosen


def _moves_named(game: Game, tokens: Tokens) -> Iterator[str]:
    """The kinds of move that have their cue here, and those that attempt a step that is named."""
    steps = [move for token in tokens if not token.is_sender for move in attempts(game.replayed, [token])]
    yield from (f"move:{move[0]}" for move in steps)
    keys, numbers = keys_in(tokens), sum(token.role == "number" for token in tokens)
    for name, frame in frames_of(game.manifest).by_kind.items():
        kind = game.manifest.sentences.kinds[name]
        # A cue such as "take" says too little by itself.
        has_its_place = not steps and frame.has_a_slot_for(tokens)
        has_own_word = has_role((each for each in tokens if each.keys & frame.cue_words), "pack", "name")
        has_its_number = numbers or not kind.amount_at or stem(name.partition("_")[0]) in keys
        is_meant = (has_own_word or has_its_place) and has_its_number or kind.strengths and numbers > 1
        if is_meant and best_cue(frame.cues, keys) is not None or has_its_place and best_cue(frame.hints, keys):
            yield f"move:{name}"


def _others_named(manifest: Manifest, index: Index, tokens: Tokens) -> Iterator[str]:
    """The figures and charts that have one of their names here, whole; and the record, for a question of when."""
    said, names = wording_of(tokens), {name for token in tokens for name in token.names}
    keys = set(index.keys(said))

    def is_said(wording: str, domains: Sequence[Domain] = ()) -> bool:
        """A name whose every word may be left out is said by any of the figure's keys."""
        choices = (map(index.keys, map(" ".join, piece.phrases)) for piece in pieces_of(wording))
        met = [list(filter(keys.issuperset, each)) for each in choices]
        return all(met) and (any(map(any, met)) or any(each.holds(name) for each in domains for name in names))

    for family in frames_of(manifest).families:
        title = manifest.fact_words.title(family.name)  # Words with "the" describe a figure, and are no name.
        if any(is_said(each, family.keys) for each in (title, *family.words) if "the" not in each.lower().split()):
            yield f"figure:{family.name}"
    yield from (f"chart:{table.id}" for table in manifest.tables if any(map(is_said, table.chart.words)))
    if tokens and all(token.is_sender for token in tokens):
        yield from ("moves", "status")
    if re.search(r"\b(?:when|turns?) (?:was|were|did|went)\b|\bplayed\b", said):
        yield "record"


def _entries(pack: Pack) -> Iterator[tuple[str, list[str], list[str]]]:
    """For each card: its id, its own texts, and those that stand beside it."""
    manifest, title, kinds = pack.manifest, pack.manifest.fact_words.title, pack.manifest.sentences.kinds
    moves = {name: GAP.sub("", " ".join([*kind.sentences, *kind.cues])) for name, kind in kinds.items()}
    figures = {name: " ".join([title(name), *family.words]) for name, family in manifest.facts.items()}

    def beside(domains: Iterable[Domain], rules: Iterable[Rule] = ()) -> list[str]:
        names = [name for each in domains if isinstance(each, Names) for name in each.shown.values()]
        return names + [f"{rule.text} {rule.index}" for rule in rules]

    for name, kind in kinds.items():
        yield f"move:{name}", [moves[name], *kind.hints, *kind.beside], beside(kind.domains, pack.rules_on(name))
    for fact in frames_of(manifest).families:
        own = [figures[fact.name], fact.about, *fact.index, *fact.say]
        yield f"figure:{fact.name}", own, beside(fact.keys, pack.rules_giving(fact.name))
    for table in manifest.tables:
        yield f"chart:{table.id}", [table.cite, table.text, *table.chart.words], beside(table.chart.fields.values())
    for name, rule in pack.by_id.items():
        is_bookkeeping = any(each.name in _BOOKKEEPING or each.occasion == "starting" for each in rule.statements)
        about = {moves.get(each.occasion or "", "") for each in rule.statements}
        about |= {figures.get(subject_of(each), "") for each in rule.statements}
        if rule.index or not rule.is_table and not is_bookkeeping:
            yield f"rule:{name}", [rule.text, rule.reading, name, rule.index], [rule.cite, *about]
    yield from ((f"ruling:{name}", [title(name), ruling.about], []) for name, ruling in manifest.rulings.items())
    yield from ((f"term:{each.term}", [each.term, *each.also, "means"], [each.means]) for each in manifest.glossary)
    yield from (("not_checked", [each.text], []) for each in manifest.not_checked)
    yield from ((name, [text], []) for name, text in ENGLISH["commands"].items())
