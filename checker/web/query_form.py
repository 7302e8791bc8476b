"""Turns a query into the choices of the page's question form, and a filled form back into a query."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, get_args

from checker.base.terms import Term
from checker.errors import bad
from checker.packs.charts import Chart
from checker.packs.pack import Manifest
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Numbers
from checker.questions.asking.evaluator import in_words
from checker.questions.asking.query import AskedQuery, Operation, Source, Subject, Topic, domains_of
from checker.questions.rules import shown
from checker.questions.supposing import read_suppositions

_ABOUT_A_MOVE: dict[Subject, str] = {
    "verdict": "Is a move legal?",
    "needs": "What does a move need?",
    "effects": "What does a move give?",
    "plan": "How soon can a move come?",
    "record": "When was a move made?",
}
_SUBJECTS: dict[Subject, str] = {**_ABOUT_A_MOVE, "figure": "What is a figure?", "chart": "What does a chart say?"}
_ANY = ("", "any")
_MOST_LISTED_NUMBERS = 12


class Choice(NamedTuple):
    name: str
    label: str
    value: str
    #: Each value with its label. A choice with no options is a box to type in.
    options: list[tuple[str, str]]


def choices_for(manifest: Manifest, query: AskedQuery) -> Iterator[Choice]:
    subjects = {key: label for key, label in _SUBJECTS.items() if key != "chart" or _sources(manifest, "", key)}
    subject = query.subject if query.subject in subjects else "verdict"
    yield Choice("subject", "Question", subject, list(subjects.items()))
    if subject in _ABOUT_A_MOVE:
        yield from _topic_choices(manifest, "move", subject, query.move)
    if subject in ("figure", "chart", "effects"):
        yield from _topic_choices(manifest, "figure", subject, query.figure)
        yield Choice("operation", "Wanted", query.operation, [(each, each) for each in get_args(Operation)])
    if subject != "chart":
        turns = [(str(turn), manifest.calendar.phrase(turn)) for turn in manifest.calendar.values]
        yield Choice("turn", "Turn", str(query.turn or ""), [("", "now"), *turns])
        yield Choice("supposed", "Supposing", "; ".join(in_words(manifest, each) for each in query.supposed), [])
    if query.struck:
        yield Choice("struck", "Without", "; ".join(map(manifest.sentences.write, query.struck)), [])
    if query.face:
        yield Choice("face", "The die", str(query.face), [])


def query_from(manifest: Manifest, form: Mapping[str, str]) -> AskedQuery:
    subject = next((each for each in _SUBJECTS if each == form.get("subject")), None)
    if subject is None:
        raise bad("that is no question that can be asked", "Choose one.")
    operation: Operation = next((each for each in get_args(Operation) if each == form.get("operation")), "value")
    move, figure = (_topic_from(manifest, role, subject, form) for role in ("move", "figure"))
    if subject == "verdict":
        operation = "yes/no" if move and not move.open_keys else "which"
    supposed, struck = (
        [each for each in form.get(name, "").split(";") if each.strip()] for name in ("supposed", "struck")
    )
    return AskedQuery(
        subject,
        operation,
        move if subject in _ABOUT_A_MOVE else None,
        figure,
        Numbers(1, manifest.calendar.last).read(form["turn"]) if form.get("turn") else None,
        supposed=tuple(read_suppositions(manifest, supposed)),
        struck=tuple(map(manifest.sentences.read, struck)),
        face=Numbers(0, 999).read(form["face"]) if form.get("face") else None,
    )


def is_complete(query: AskedQuery) -> bool:
    is_supposed = query.subject == "effects" and bool(query.supposed and query.figure)
    return is_supposed or (query.move if query.subject in _ABOUT_A_MOVE else query.figure) is not None


def _sources(manifest: Manifest, role: str, subject: Subject) -> dict[str, Source]:
    """The kinds of move, the charts or the facts that can be asked about, by their names on the page."""
    if role == "move":
        return {kind.worded(kind.pattern): kind for kind in manifest.sentences.kinds.values()}
    if subject == "chart":
        return {manifest.fact_words.named(name): each for name, each in manifest.charts.items() if not each.is_fact}
    return {manifest.fact_words.named(name): each for name, each in manifest.facts.items() if not each.internal}


def _key_names(source: Source) -> list[str]:
    if isinstance(source, (Chart, MoveKind)):
        return list(source.fields if isinstance(source, Chart) else source.slots)
    return [names.id for names in source.keys]


def _topic_choices(manifest: Manifest, role: str, subject: Subject, topic: Topic | None) -> Iterator[Choice]:
    sources = _sources(manifest, role, subject)
    chosen = next((name for name, each in sources.items() if topic and each is topic.source), "")
    yield Choice(role, role.capitalize(), chosen, [_ANY, *((name, name) for name in sources)])
    if topic is None or not chosen:
        return
    for at, (label, domain) in enumerate(zip(_key_names(topic.source), domains_of(topic.source), strict=True)):
        value = "; ".join(shown(domain, each) for each in topic.keys[at])
        options = []
        if not isinstance(domain, Numbers) or len(domain.values) <= _MOST_LISTED_NUMBERS:
            listed = dict.fromkeys([value, *(shown(domain, each) for each in domain.values)])
            options = [_ANY, *((each, each) for each in listed if each)]
        yield Choice(f"{role}.{at}", manifest.fact_words.named(label), value, options)


def _topic_from(manifest: Manifest, role: str, subject: Subject, form: Mapping[str, str]) -> Topic | None:
    """The form's move or figure. Names left over from another kind of move or figure are ignored."""
    source = _sources(manifest, role, subject).get(form.get(role, ""))
    if source is None:
        return None
    keys: list[tuple[Term, ...]] = []
    for at, domain in enumerate(domains_of(source)):
        said = [each.strip() for each in form.get(f"{role}.{at}", "").split(";")]
        keys.append(tuple(value for value in domain.values if shown(domain, value) in said))
    return Topic(source, tuple(keys))
