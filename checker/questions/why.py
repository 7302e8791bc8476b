"""Tells a fact's path from a move's sentence, and explains whichever it is."""

import re

from checker.base.terms import ANY
from checker.errors import BadInput, bad, nearest, quote
from checker.files.facts import find_family, read_keys, split_path
from checker.judging.replay import Replay
from checker.packs.pack import Manifest
from checker.questions.why_fact import WhyFact, why_fact
from checker.questions.why_move import WhyMove, why_move


def why(replay: Replay, subject: str) -> WhyMove | WhyFact:
    manifest = replay.manifest
    try:
        return why_move(replay, manifest.sentences.read(subject))
    except BadInput as error:
        path = subject.strip().removesuffix(".")
        is_path = re.fullmatch(r"\w+(?:\..+)?", path)
        if not is_path or "." not in path and path.casefold() not in manifest.facts:
            from checker.questions.asking.mentions import fact_named

            if fact := fact_named(replay.referee.pack, subject):
                return why_fact(replay, fact)
        if not is_path:
            raise _with_advice(manifest, subject, error) from None
    name, *keys = split_path(path)
    family = find_family(manifest, name)
    stand_ins = [
        str(names.show(names.values[0])) if key == "*" else key for names, key in zip(family.keys, keys, strict=False)
    ]
    fact = read_keys(family, stand_ins + keys[len(stand_ins) :], whole=False)
    pattern = (family.name, *(ANY if key == "*" else each for key, each in zip(keys, fact[1:], strict=True)))
    return why_fact(replay, (*pattern, *[ANY] * (len(family.keys) - len(keys))))


def _with_advice(manifest: Manifest, subject: str, error: BadInput) -> BadInput:
    """Words that are like no move may have been meant for a fact, or for a question."""
    if "casus moves" not in (error.problems[0].hint or ""):
        return error
    close = nearest("_".join(subject.split()), (name for name, each in manifest.facts.items() if not each.internal))
    return bad(
        f"{quote(subject)} is neither a move nor a fact of this game",
        f'Did you mean "{close}"?' if close else "`casus ask` reads a question in plain English.",
    )
