"""What holds in every position, tried on seeded random games under random scenarios and rulings."""

from functools import cache
from random import Random

import pytest
from playing import GAMES, checked

import checker
from checker.base.terms import ANY
from checker.files.writing import write_record
from checker.judging.figures import evaluate
from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Referee
from checker.packs.library import built_in
from checker.proving.random_games import random_game, record_of
from checker.solving.slicing import Slice

SEEDS = range(3)
READY_TO_SHARE = """
game: origins
turns:
  - turn: 1
    moves: [USA places 2 in Italy, France places 4 in France, Britain places 8 in Britain, Russia places 6 in Poland,
            Germany places 12 in Poland]
"""
cases = pytest.mark.parametrize(("game", "seed"), [(game, seed) for game in GAMES for seed in SEEDS])


@cache
def played(game, seed):
    return random_game(built_in(game), seed)


def positions(game, seed, count):
    referee, moments = played(game, seed)
    return referee, [moment.position for moment in Random(seed).sample(moments, min(count, len(moments)))]


def any_move(referee, random):
    kind = random.choice(list(referee.manifest.sentences.kinds.values()))
    return (kind.id, *(random.choice(domain.values) for domain in kind.domains))


def amounts(referee, option):
    kind = referee.manifest.sentences.kinds[option.move[0]]
    return (
        [kind.with_amount(option.move, n) for n in range(option.span[0], option.span[1] + 1)]
        if option.span
        else [option.move]
    )


def likely_moves(referee, position, random, count):
    """Half are open moves, which a blind draw would seldom hit."""
    listed = [random.choice(amounts(referee, option)) for option in legal_moves(referee, position)]
    return random.sample(listed, min(count // 2, len(listed))) + [any_move(referee, random) for _ in range(count // 2)]


@cases
def test_a_random_game_checks_as_legal_to_the_last_turn(game, seed):
    assert checked((game, seed)) > 0


@cases
def test_a_listed_move_checks_as_listed_and_any_other_is_illegal(game, seed):
    referee, sample = positions(game, seed, 3)
    random = Random(seed)
    for position in sample:
        listed = {move: option for option in legal_moves(referee, position) for move in amounts(referee, option)}
        options = list(dict.fromkeys(listed.values()))
        edges = [
            move for option in random.sample(options, min(40, len(options))) for move in amounts(referee, option)[-1:]
        ]
        for move in [*edges, *likely_moves(referee, position, random, 120)]:
            step = referee.judge(position, move)
            assert step.verdict == (listed[move].verdict if move in listed else "illegal"), move
            if move in listed and move == listed[move].move:
                assert (step.reasons, step.deciding) == listed[move][2:4], move


@cases
def test_every_refused_move_is_listed_with_the_reasons_that_check_gives(game, seed):
    referee, (position,) = positions(game, seed, 1)
    refused = [option for option in legal_moves(referee, position, everything=True) if option.verdict == "illegal"]
    for option in Random(seed).sample(refused, 60):
        assert referee.judge(position, option.move)[:2] == ("illegal", option.reasons), option.move


@cases
def test_a_saved_position_plays_on_like_the_full_record(game, seed):
    referee, moments = played(game, seed)
    plays = [moment.play for moment in moments]
    whole = checker.parse(write_record(record_of(referee, plays)))
    record, calendar = whole.record, referee.manifest.calendar
    last_move = max((play.turn for play in plays if play.move), default=plays[0].turn)
    for turn in {Random(seed).randint(plays[0].turn, max(plays[0].turn, last_move - 1)), plays[0].turn}:
        saved = checker.parse(whole.saved(calendar.show(turn)).text).record
        later = tuple(each for each in record.submissions if each.turn > turn)
        resumed = checker.parse(write_record(saved._replace(submissions=later)))
        assert resumed.check().verdict == "legal"
        for looked_at in {calendar.show(turn + 1), calendar.show(max(last_move, turn + 1)), whole.turn}:
            assert resumed.state(looked_at).facts == whole.state(looked_at).facts
            assert resumed.moves(looked_at).moves == whole.moves(looked_at).moves


@cases
def test_settling_unknown_facts_never_turns_a_verdict_round(game, seed):
    referee, sample = positions(game, seed, 4)
    families, random, settled = referee.manifest.facts, Random(seed), 0
    players = [who for who in referee.manifest.senders.values if who not in referee.manifest.sides]
    trials = [
        (position, move, random.sample(players, random.randint(0, 1)))
        for position in sample
        for move in likely_moves(referee, position, random, 40)
    ]
    # Only a share that one player sends turns on Origins' unknown facts, and a random game seldom comes to one.
    if game == "origins":
        replay = checker.parse(READY_TO_SHARE).replayed
        referee, ready = replay.referee, replay.position
        trials += [(ready, ("share_control", "germany", "russia", "poland"), [who]) for who in ("germany", "russia")]
    for position, move, senders in trials:
        before = referee.judge(position, move, senders)
        unknown = [
            (fact, random.choice(family.value.values))
            for family in families.values()
            if family.can_be_unknown
            for fact in family.instances
            if position.value(family, fact) is None and (fact in before.deciding or random.random() < 0.5)
        ]
        after = referee.judge(position.changed(unknown, families), move, senders)
        assert after.verdict == before.verdict if before.verdict != "depends" else after.verdict != "depends", move
        settled += len(unknown)
    assert settled
    assert game != "origins" or before.verdict == "depends"


def unsliced(referee):
    """One that hands clingo the whole pack, and every fact that cannot be unknown, at each step."""
    plain = Referee(referee.pack, referee.setting)
    stored = [each for each in plain.manifest.facts.values() if each.kind != "derived" and not each.can_be_unknown]
    inputs = dict.fromkeys([("now", ANY), ("sender", ANY), *(each.atom(each.pattern()) for each in stored)])
    statements = dict.fromkeys([*plain.pack.statements, *plain.solver.setting])
    plain.solver.slicer.slice = lambda goals, occasion, *_: Slice(
        statements, referee.solver.slicer.slice(goals, occasion).inputs | inputs
    )
    return plain


@pytest.mark.parametrize("game", GAMES)
def test_slicing_changes_no_verdict_and_no_effect(game):
    referee, sample = positions(game, 0, 4)
    plain, random = unsliced(referee), Random(0)
    for position in sample:
        for move in likely_moves(referee, position, random, 10):
            assert plain.judge(position, move) == referee.judge(position, move), move
        assert plain.close(position) == referee.close(position)


@cases
def test_a_figure_is_the_same_whatever_is_asked_with_it(game, seed):
    referee, sample = positions(game, seed, 3)
    plain, random = unsliced(referee), Random(seed)
    derived = [family for family in referee.manifest.facts.values() if family.kind == "derived"]
    for position in sample:
        together = evaluate(referee, position, [family.pattern() for family in derived])
        for family in random.sample(derived, min(12, len(derived))):
            facts = random.sample(family.instances, min(3, len(family.instances)))
            alone = evaluate(referee, position, facts)
            assert alone == evaluate(plain, position, facts) and alone.items() <= together.items()
