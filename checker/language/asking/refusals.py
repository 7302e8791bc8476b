"""What `ask` says to a question that it cannot read: the word that stopped it, and the nearest that it can."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from checker.base.spelling import Words, is_number
from checker.base.terms import ANY, Term
from checker.errors import BadInput, bad, nearest, quote
from checker.language.asking.frames import is_english
from checker.language.asking.understanding import Reader, Reading
from checker.language.english import POSSESSIVE, kin, spoken, stem
from checker.packs.pack import Manifest
from checker.packs.vocabulary import Names, Numbers

_MOST = 3
_LONGEST = 24


def ambiguous(reader: Reader, question: str, readings: Sequence[Reading]) -> BadInput:
    choices = [example(reader.manifest, reading) for reading in readings[:_MOST]]
    return bad(f"{quote(question)} could mean more than one thing", _listed("Ask one of these:", choices))


def unreadable(reader: Reader, question: str, said: Words) -> BadInput:
    said = said[:_LONGEST]
    known = reader.manifest.sentences.known_words | {
        word for each in reader.phrases.every_name.spellings for word in each
    }
    respelt = tuple(
        word if len(word) < 4 or word in known or is_english(word) else nearest(word, known, 0.8) or word
        for word in said
    )
    near, unread = _mended(reader, said, respelt)
    questions: list[str] = []
    for reading in (*near, *_related(reader, respelt), Reading("moves"), Reading("state")):
        asked = example(reader.manifest, reading)
        if len(questions) < _MOST and asked not in questions and len(reader.read(spoken(asked))) == 1:
            questions.append(asked)
    stopped = f": {quote(' '.join(unread).replace(f' {POSSESSIVE}', POSSESSIVE))} does not fit" if unread else ""
    return bad(
        f"cannot read the question {quote(question)}{stopped}", _listed("The nearest that can be read:", questions)
    )


def _listed(heading: str, questions: Sequence[str]) -> str:
    return "\n        ".join([heading, *questions])


def _mended(reader: Reader, said: Words, respelt: Words) -> tuple[list[Reading], Words]:
    """The readings of the question once it is respelt or cut short, and the words that had to go."""
    if respelt != said and (readings := reader.read(respelt)):
        return readings, tuple(word for word, other in zip(said, respelt, strict=True) if word != other)
    for end in range(len(said) - 1, 2, -1):
        if readings := reader.read(said[:end]):
            return readings, said[end:]
    return [], ()


def example(manifest: Manifest, reading: Reading) -> str:
    """A question that is read this way."""
    when = f" in {manifest.calendar.phrase(reading.turn)}" if reading.turn else ""
    if reading.fact:
        family = manifest.facts[reading.fact[0]]
        keys = [
            f" {'for' if all(map(manifest.senders.holds, names.values)) else 'in'} {names.show(key)}"
            for names, key in zip(family.keys, reading.fact[1:], strict=True)
            if key is not ANY
        ]
        return f"Explain {family.name.replace('_', ' ')}{''.join(keys)}{when}"
    if reading.command == "moves":
        return f"What can {reading.words} do{when}?" if reading.words else f"What are the legal moves{when}?"
    if reading.command == "rules":
        return f"What are the rules on {reading.words}?" if reading.words else "Show the rules"
    if not reading.moves:
        return f"Show the {'position' if reading.command == 'state' else 'prerequisites'}{when}"
    sentences = [manifest.sentences.write(move) for move in reading.moves]
    if reading.command == "what-if":
        return f"What if {' and then '.join(sentences)}{when}?"
    return f"{'When can' if reading.command == 'plan' else 'Can'} {_infinitive(sentences[0])}{when}?"


def _infinitive(sentence: str) -> str:
    """A sentence as it follows "can": its verb, the first word in small letters, loses its ending."""

    def bare(verb: re.Match[str]) -> str:
        return "have" if verb[0] == "has" else re.sub(r"(?:(?<=ss|ch|sh)e|(?<!s))s$", "", re.sub("ies$", "y", verb[0]))

    return re.sub(r"(?<= )(?!and |the )[a-z]+", bare, sentence, count=1)


def _related(reader: Reader, said: Words) -> Iterator[Reading]:
    """The moves and figures that share words with the question, with the names that it mentions."""
    manifest, phrases = reader.manifest, reader.phrases
    names = {word for spelling in (*phrases.every_name.spellings, *phrases.adjectives) for word in spelling}
    meant = {each for word in said if len(word) > 2 for each in kin(word)}

    def scored(text: str, domains: Sequence[Names | Numbers]) -> tuple[float, list[Term]]:
        """How well they fit the question, and each slot's value: ANY where it gives none."""
        values: list[Term] = []
        for domain in domains:
            if isinstance(domain, Numbers):
                numbers = (int(word) for word in said if is_number(word))
                values.append(next(filter(domain.holds, numbers), domain.low))
            else:
                found = (value for at in range(len(said)) for value, _ in phrases.name_at(domain, said[at:]))
                values.append(next((value for value in found if value not in values), ANY))
        shared = {word for word in spoken(text) if len(word) > 2 and stem(word) in meant}
        weight = sum({stem(word): 0.5 if word in names else 2 for word in shared}.values())
        return weight + sum(-0.5 if value is ANY else not isinstance(value, int) for value in values), values

    options: list[tuple[float, Reading]] = []
    command = "what-if" if {"if", "suppose"} & set(said) else "plan" if said[:1] == ("when",) else "why"
    for kind in manifest.sentences.kinds.values():
        score, values = scored(
            re.sub(r"\{\w+\}|\(e?s\)|[|\[\]]", " ", " ".join(kind.sentences + kind.asked)), kind.domains
        )
        # A slot that the question leaves open gets a name that is not already in the move.
        moves = (move for move in kind.lowest((kind.id, *values)) if len(set(move)) == len(move))
        if move := next(moves, None):
            options.append((score, Reading(command, (move,))))
    for family in (family for family in manifest.facts.values() if family.kind == "derived" and not family.internal):
        score, values = scored(" ".join((family.name, *family.words)), family.keys)
        options.append((score - 0.1, Reading("why", fact=(family.name, *values))))
    options.sort(key=lambda option: -option[0])
    yield from (reading for score, reading in options[:_MOST] if score >= max(1.5, options[0][0] - 1))
    players = (value for at in range(len(said)) for value, _ in phrases.name_at(manifest.senders, said[at:]))
    yield from (Reading("moves", words=manifest.senders.show(player)) for player in players)
