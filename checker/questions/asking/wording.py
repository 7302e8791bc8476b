"""A plain question that is near to one which was not understood."""

from checker.packs.pack import Manifest
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Fact
from checker.questions.query import Query


def example(manifest: Manifest, query: Query | None) -> str:
    if query and query.move and isinstance(kind := query.move.source, MoveKind):
        for move in kind.lowest(query.move.patterns[0]):
            sentence = manifest.sentences.write(move)
            return f"What happens if {sentence}?" if query.subject == "effects" else f"{sentence}: is that legal?"
    if query and query.figure and isinstance(family := query.figure.source, Fact):
        name, _, keys = manifest.fact_words.named(family.path(family.fitting(query.figure.patterns[0])[0])).partition(
            ": "
        )
        return f"{name} for {keys}, as things stand?" if keys else f"{name}, as things stand?"
    return f"What can {manifest.sender_name(manifest.senders.values[0])} do?"
