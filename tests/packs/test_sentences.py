"""Walks the sentences that the built-in packs can write, and looks for each kind of slip in their English."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import pytest

from checker.base.terms import ANY, Atom
from checker.packs.fact_words import Unnarrowed
from checker.packs.library import built_in, game_ids, rule_files
from checker.packs.pack import Manifest, Pack
from checker.packs.vocabulary import Fact, Numbers

PLURAL = "(?:Allies|Baltic States|Finnish border hexes)"
NOUNS = "(?:BRP|DP|PF|flag|factor|counter|event|point|unit|turn|mobilization|increase|factorie)s"
SLIPS = {
    "a plural after one": rf"\b1 (?:(?!has )\w+ )?{NOUNS}\b",
    "a singular verb after a plural name": rf"^(?:The )?(?:Western )?{PLURAL} (?:is|was|has|does|[a-z]+s)\b",
    "a singular pronoun after a plural name": r"^The Baltic States [^,]*\b(?:it|its|itself)\b(?! objectives)",
    "a possessive after a plural name": rf"{PLURAL}'s",
    "a doubled article": r"(?i)\b(?:the|an?) the\b",
    "a mark left in": r"[{}]|\((?:i?e?s)\)|  ",
    "an identifier or a path": r"[a-z]_[a-z]|\b[a-z]{2,}\.[A-Z]",
    "an abbreviation in small letters": r"\b(?:[Bb]rps?|[Dd]ps?|[Pp]fs?|[Ee]ai|[Uu]s(?:a|at|jt)?|[Rr]gt)\b",
    "the fallback sentence": r"(?i)\bcount of\b| for [\w ]+ and [\w ]+ is (?:unknown|not set)",
}
#: It does not apply to moves, which keep the short form in which games have stored them, or to a name as an adjective.
NO_ARTICLE = (
    r"(?<![Tt]he )(?<!no )(?<!neutral )(?<!order is )"
    r"\b(?:Rhineland|Sudetenland|Baltic States|Netherlands|West Wall|USA)\b(?! research)"
)
UNTOLD = (None, "unknown", Unnarrowed(depends_on=[]), {"depends_on": [], "secret": True})
each_game = pytest.mark.parametrize("game", game_ids())


def values_of(family: Fact) -> list[Any]:
    tried = (0, 1, 2) if isinstance(family.value, Numbers) else family.value.values[:4]
    return [value for value in tried if family.value.holds(value)]


def facts_of(family: Fact) -> list[Atom]:
    """Enough of them for each name to stand once in each key."""
    by_name = {key: fact for fact in family.instances if family.is_possible(fact) for key in enumerate(fact)}
    return list(dict.fromkeys(by_name.values()))


def moves_of(manifest: Manifest) -> Iterator[Atom]:
    for kind in manifest.sentences.kinds.values():
        amounts = [amount for amount in (0, 1, 2) if amount in kind.amounts] or [None]
        yield from (kind.with_amount(move, amount) for move in kind.lowest(kind.pattern) for amount in amounts)


def fact_sentences(manifest: Manifest) -> Iterator[str]:
    words = manifest.fact_words
    for family in manifest.facts.values():
        values = [*map(family.value.show, values_of(family)), *UNTOLD]
        values += [{"min": 0, "max": 2}] if isinstance(family.value, Numbers) else []
        for path in map(family.path, facts_of(family)):
            yield from (words.stated(path, value) for value in values)
            yield from (words.changed(path, values[0], values[1]), words.label(path), words.about([path]))
            if family.kind == "reported":
                yield from (words.asked(path), *words.answers(path))


def rule_sentences(pack: Pack) -> Iterator[str]:
    """A parameter that is named for a type takes each of its names, and any other the number 1."""
    for rule in pack.by_id.values():
        yield from (rule.text, rule.reading)
        types = [pack.manifest.types.get(name.lower()) for name in rule.parameters]
        for at in range(max((len(each.values) for each in types if each), default=1)):
            arguments = (each.values[at % len(each.values)] if each else 1 for each in types)
            yield pack.word(rule.says, (rule.id, *arguments))


def headings(pack: Pack) -> Iterator[str]:
    manifest = pack.manifest
    names = [*manifest.facts, *manifest.rulings, *manifest.charts, *manifest.scenarios.shown.values()]
    names += [value for ruling in manifest.rulings.values() for value in ruling.values.shown.values()]
    names += [slot for kind in manifest.sentences.kinds.values() for slot in kind.slots]
    return map(manifest.fact_words.named, [*names, *(path.stem for path in rule_files(pack.folders[0]))])


@cache
def prose(game: str) -> frozenset[str]:
    pack = built_in(game)
    manifest = pack.manifest
    abouts = [each.about for section in (manifest.facts, manifest.rulings) for each in section.values()]
    omissions = [each.text for each in manifest.not_checked]
    return frozenset([*fact_sentences(manifest), *rule_sentences(pack), *headings(pack), *abouts, *omissions])


@each_game
def test_no_sentence_has_a_slip(game: str) -> None:
    manifest = built_in(game).manifest
    said = set(prose(game))
    for move in moves_of(manifest):
        kind = manifest.sentences.kinds[move[0]]
        said |= {manifest.sentences.write(move), kind.worded(kind.with_amount(move, ANY))}
    slips = [(slip, each) for slip, pattern in SLIPS.items() for each in filter(re.compile(pattern).search, said)]
    assert sorted(slips) == []


@each_game
def test_a_name_that_takes_an_article_always_has_it(game: str) -> None:
    before_any_keys = (each.partition(": ")[0] for each in prose(game))
    assert sorted(filter(re.compile(NO_ARTICLE).search, before_any_keys)) == []


@each_game
def test_every_sentence_reads_back(game: str) -> None:
    manifest = built_in(game).manifest
    for move in moves_of(manifest):
        assert manifest.sentences.read(manifest.sentences.write(move)) == move
    for family in (each for each in manifest.facts.values() if not each.internal):
        for fact, value in ((fact, value) for fact in facts_of(family) for value in values_of(family)):
            sentence = manifest.fact_words.of(fact, family.value.show(value))
            assert manifest.fact_words.read(sentence, family.kind == "reported") == (fact, value), sentence


@each_game
def test_every_fact_has_its_own_sentence_question_and_heading(game: str) -> None:
    manifest = built_in(game).manifest
    families = manifest.facts.values()
    assert [each.name for each in families if not each.say or (each.kind == "reported" and not each.ask)] == []
    assert len(set(map(manifest.fact_words.named, manifest.facts))) == len(families)


@each_game
def test_no_possible_fact_sets_a_player_against_itself(game: str) -> None:
    manifest = built_in(game).manifest
    for family in (each for each in manifest.facts.values() if len(each.keys) > 1):
        one, other = (set(key.values) for key in family.keys[-2:])
        if one <= other and all(map(manifest.senders.holds, one)):
            assert [fact for fact in family.instances if family.is_possible(fact) and fact[-1] == fact[-2]] == []


@pytest.mark.parametrize(
    ("path", "before", "after", "sentence"),
    [
        ("attacked.Ethiopia", "Spring 1935", None, "Ethiopia has not been attacked"),
        ("flags.Spain.Italy", "unknown", 1, "Italy has 1 flag in Spain"),
        ("flags.Baltic States.Russia", 1, None, "Russia has an unknown number of flags in the Baltic States"),
        ("german_factories.idle", 0, 1, "Germany has gained 1 idle factory, instead of 0"),
        ("war_origin", "Allies", "Russia", "The war was begun by Russia, instead of the Allies"),
    ],
)
def test_a_change_gives_the_old_value_only_beside_a_new_one(path: str, before: Any, after: Any, sentence: str) -> None:
    assert built_in("gathering-storm").manifest.fact_words.changed(path, before, after) == sentence


def test_a_citation_takes_no_article() -> None:
    pack, reason = built_in("gathering-storm"), ("prerequisite", "germany", "austria", "rhineland")
    rule = pack.rule_for(reason)
    assert pack.word(rule.cite, reason) == "Aggression effects: Rhineland"
    assert pack.word(rule.says, reason) == "Germany must first take the Rhineland, in an earlier turn."


@pytest.mark.parametrize(
    ("game", "sentence", "stated"),
    [
        ("gathering-storm", "Germany has gained 1 idle factories", (("german_factories", "idle"), 1)),
        ("gathering-storm", "Baltic States has lost its flags", (("flags_removed", "baltic_states"), "yes")),
        ("origins", "USA's count of placed PFs is 3", (("placed", "usa"), 3)),
        ("world-at-war", "The count of mobilizations for Russia is 5", (("mobilizations", "russia"), 5)),
        ("world-at-war", "Mobilizations for Russia is 5", (("mobilizations", "russia"), 5)),
    ],
)
def test_a_sentence_that_a_stored_game_may_hold_is_read(game: str, sentence: str, stated: tuple[Atom, Any]) -> None:
    assert built_in(game).manifest.fact_words.read(sentence, reported=False) == stated


def test_a_move_is_read_whether_or_not_its_verb_agrees() -> None:
    sentences = built_in("world-at-war").manifest.sentences
    assert sentences.write(sentences.read("Allies rolls 1 for USAT")) == "Allies roll 1 for USAT"
