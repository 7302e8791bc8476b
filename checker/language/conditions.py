"""Reads "if you do this, I do that" as an order that waits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from checker.base.terms import Atom
from checker.language import ranker
from checker.language.exact_lines import Exact
from checker.language.frames import Frames
from checker.language.grammar import Context
from checker.language.lexicon import Token, has_role, has_word
from checker.language.scene import Scene


def waiting_orders(
    frames: Frames, scene: Scene, tokens: Sequence[Token], supposed: Sequence[Atom]
) -> tuple[list[tuple[Exact, ...]], bool]:
    """Its readings, and whether there is one that is sure. `supposed` are the moves of the conditions before it.

    The condition must be a move that a rival could then make, and the order one that the sender could answer with.
    """
    rivals = tuple(
        who for who in scene.manifest.senders.values if scene.players.isdisjoint(scene.manifest.members(who))
    )
    for condition, order in _halves(tokens) if scene.players else ():
        condition = [replace(each, role="self") if each.word in ("you", "they", "he") else each for each in condition]
        for before in dict.fromkeys((tuple(supposed), ())):
            theirs, is_sure = _moves(frames, scene.supposing(before, rivals), condition)
            if len(theirs) != 1 or len(theirs[0]) != 1:
                continue
            mine, is_plain = _moves(frames, scene.supposing([*before, *theirs[0]], scene.senders), order)
            if mine:
                readings = [tuple(Exact("waiting", move, condition=theirs[0][0]) for move in moves) for moves in mine]
                return readings, is_sure and is_plain
    return [], False


def _halves(tokens: Sequence[Token]) -> Iterator[tuple[Sequence[Token], Sequence[Token]]]:
    ifs = [at for at, token in enumerate(tokens) if token.word == "if"]
    if len(ifs) != 1 or has_word(tokens, "?"):
        return
    if ifs[0] > 0:
        yield tokens[ifs[0] + 1 :], tokens[: ifs[0]]
        return
    for at, token in enumerate(tokens):
        if token.role in ("comma", "colon", "then", "aside") or token.word in ("i", "we"):
            yield tokens[1:at], tokens[at:]


def _moves(frames: Frames, scene: Scene, tokens: Sequence[Token]) -> tuple[list[tuple[Atom, ...]], bool]:
    """The legal moves that the words may be, if they have a word of that kind of move."""
    meaning = ranker.sure_meaning(frames, scene, tokens, Context())
    is_cued = any(frame.cue_words & token.keys for frame in frames.moves for token in tokens if token.role == "pack")
    readings = [meaning.plays] if meaning else []
    if not meaning and is_cued and not has_role(tokens, "sign"):
        readings = ranker.candidates(frames, scene, tokens, Context())[:1]
    found = [tuple(play.move for play in plays) for plays in readings if all(play.sort == "move" for play in plays)]
    return [moves for moves in found if scene.is_own(moves[0]) and scene.is_open(moves[0], ())], meaning is not None
