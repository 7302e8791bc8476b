"""Answers a query, from the rules that judge."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from checker.base.spelling import counted
from checker.base.terms import ANY, Atom
from checker.errors import bad
from checker.files.facts import nest
from checker.files.record import FORMAT, Entry, Stated
from checker.game import Game, state_of
from checker.judging import wording
from checker.judging.figures import evaluate, path_of
from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Verdict
from checker.judging.replay import Replay
from checker.judging.results import Document, Moves, State, bracketed
from checker.judging.status import status
from checker.packs.pack import Manifest
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import turn_name
from checker.questions.asking import summaries
from checker.questions.asking.query import AskedQuery, Supposition, domains_of, name_of
from checker.questions.asking.rows import AnswerRow, Conclusion, chart_rows, concluded, fact_rows, listed, record_rows
from checker.questions.asking.summaries import CausedEffects, effect_rows, of_effects
from checker.questions.effects import effects, opening_of
from checker.questions.evidence import citations_for
from checker.questions.graph import graph
from checker.questions.plan import plan
from checker.questions.rules import excerpt, library_of, shown
from checker.questions.supposing import play_through, supposing, waiting_for, with_prerequisites, without
from checker.questions.what_if import compare, what_if
from checker.questions.why import why_move

LONGEST = 400
_MOST_MOVES = 20


class QuestionAnswer(Document):
    #: The command that answered, as one would type it after the game's name.
    understood_as: str
    #: None for a question that has no verdict.
    verdict: Verdict | None
    command: str
    #: That command's own document, where there is more to show.
    answer: Document | None
    #: The answer itself, in at most 400 characters.
    summary: str
    #: Whether it says that the pack leaves this out.
    not_checked: bool
    query: AskedQuery

    def to_json(self) -> dict[str, Any]:
        own = {name: getattr(self, name) for name in ("understood_as", "verdict", "summary", "command")}
        document = self.answer.to_json() if self.answer else {"format": FORMAT}
        # Here the key means that the question itself is left out. What a verdict lacks is in the summary.
        document.pop("not_checked", None)
        flags = {"not_checked": True} if self.not_checked else {}
        return {"format": document["format"]} | own | document | own | flags


class _Found(NamedTuple):
    conclusion: Conclusion
    command: Sequence[str]
    document: Document | None = None
    verdict: Verdict | None = None


def answer(game: Game, query: AskedQuery) -> QuestionAnswer:
    evaluator = _Evaluator(game, query)
    found: _Found = getattr(evaluator, query.subject)()
    manifest, command = game.manifest, list(found.command)
    said = " ".join(each if at == 0 or each.startswith("--") else f'"{each}"' for at, each in enumerate(command))
    if query.turn is not None and query.subject not in ("chart", "rule"):
        said += f' --turn "{manifest.calendar.show(query.turn)}"'
    supposed = [in_words(manifest, each) for each in query.supposed]
    supposed += [f'without "{manifest.sentences.write(move)}"' for move in query.struck]
    lead, cite, sentences = found.conclusion
    if supposed and (command[0] != "what-if" or query.struck):
        said += f" # supposing: {'; '.join(supposed)}"
        sentences = [*sentences[:2], f"Supposed: {'; '.join(supposed)}", *sentences[2:]]
    passages = library_of(game.pack).passages if query.passages else []
    is_unchecked = any(passages[at].sort == "not checked" for at in query.passages)
    summary = _summary(f"{lead} {bracketed(cite.partition('; ')[0])}" if cite else lead, sentences)
    return QuestionAnswer(said, found.verdict, command[0], found.document, summary, is_unchecked, query)


def in_words(manifest: Manifest, item: Supposition) -> str:
    if isinstance(item, Entry):
        return manifest.sentences.write(item.move)
    if isinstance(item, Stated):
        return manifest.fact_words.of(item.fact, wording.shown(manifest, item.fact, item.value))
    return manifest.calendar.phrase(item)


def _summary(lead: str, sentences: Sequence[str]) -> str:
    """As many of the sentences as fit."""
    text = ""
    for sentence in dict.fromkeys(filter(None, (lead, *sentences))):
        sentence = sentence if sentence.endswith((".", "?", ":")) else f"{sentence}."
        room = LONGEST - len(text) - 1
        if len(sentence) > room and len(text) < LONGEST / 2:
            sentence = sentence[: room - 4].rpartition(" ")[0] + " ..."
        if len(sentence) <= room:
            text = f"{text} {sentence}".strip()
    return text


class _Evaluator:
    """Answers one query, with a method for each subject."""

    def __init__(self, game: Game, query: AskedQuery) -> None:
        self.game, self.query, self.manifest = game, query, game.manifest
        self.turn = None if query.turn is None else self.manifest.calendar.show(query.turn)

    def _supposing(self, plain: Replay) -> Replay:
        query = self.query
        if not query.supposed and not query.struck:
            return plain
        replay = (without(self.game, query.struck)[0].at(plain.turn) if query.struck else plain).without_results()
        for item in query.supposed:
            if isinstance(item, Entry):
                replay = play_through(with_prerequisites(replay, item.move, may_wait=bool(replay.results)), item.move)[
                    0
                ]
            else:
                replay = supposing(replay, item)
        return replay

    def _for_moves(self) -> Replay:
        return self._supposing(self.game.for_moves(self.turn))

    def _moves(self, replay: Replay) -> list[Atom]:
        """The moves that the query is about. Where a name is left open, only those that could ever be played."""
        assert self.query.move and isinstance(kind := self.query.move.source, MoveKind)
        moves: list[Atom] = []
        for pattern in self.query.move.patterns:
            every = list(kind.lowest(pattern))
            if len(every) > 10 * _MOST_MOVES:
                raise bad("that could be any of too many moves", "Say who makes the move, and where.")
            moves += [move for move in every if len(every) == 1 or summaries.is_conceivable(replay, move)]
        if not 0 < len(moves) <= _MOST_MOVES:
            raise bad("that is no move, or any of too many", "Say who makes the move, and where.")
        return moves

    def verdict(self) -> _Found:
        assert self.query.move and isinstance(kind := self.query.move.source, MoveKind)
        replay, patterns = self._for_moves(), self.query.move.patterns
        if patterns[1:] or ANY in kind.with_amount(patterns[0], 0):
            return self._listing(replay, patterns)
        options = legal_moves(replay.referee, replay.position, patterns) if ANY in patterns[0] else []
        move = options[0].move if options else self._moves(replay)[0]
        if replay.results and self.query.supposed and self.turn is None:
            replay = waiting_for(replay, move)
        why, last = why_move(replay, move), self.game.replayed
        # An open table lets a player add to the last turn until the next is begun.
        is_late = self.turn is None and replay is self.game.in_play and not self.game.record.strict
        if why.verdict == "illegal" and is_late and last.referee.judge(last.position, move).verdict != "illegal":
            why = why_move(last, move)
        found = summaries.of_verdict(why, self.manifest)
        if why.verdict == "legal":
            found = found._replace(cite=next(iter(citations_for(replay, move)), found.cite))
        return _Found(found, ["why", why.move], why, why.verdict)

    def moves(self) -> _Found:
        return self._listing(self._for_moves(), None)

    def _listing(self, replay: Replay, patterns: Sequence[Atom] | None) -> _Found:
        manifest, player = self.manifest, self.query.player
        options = legal_moves(replay.referee, replay.position, patterns)
        if player is not None:
            options = [each for each in options if manifest.is_made_by(each.move, manifest.players_of([player]))]
        document = Moves(replay.turn, tuple(wording.listed(replay.referee, each) for each in options))
        said = [each.move + (" (depends)" if each.verdict == "depends" else "") for each in document.moves]
        lead = f"{len(said)} open in {turn_name(replay.turn)}"
        verdict: Verdict | None = None
        if self.query.operation == "yes/no":
            verdicts = {each.verdict for each in options}
            verdict = "legal" if "legal" in verdicts else "depends" if verdicts else "illegal"
            lead = f"{summaries.LEADS[verdict]}, {lead}"
        cite = next(iter(self.game.pack.citations_on(patterns[0][0])), "") if patterns else ""
        command = ["moves", "--player", manifest.sender_name(player)] if player else ["moves"]
        return _Found(Conclusion(lead, cite, [listed(said)] if said else []), command, document, verdict)

    def _one_move(self, replay: Replay) -> Atom:
        move, *others = self._moves(replay)
        if others:
            raise bad("that could be any of several moves", "Say who makes the move, and where.")
        return move

    def needs(self) -> _Found:
        replay = self._for_moves()
        why = why_move(replay, move := self._one_move(replay), every_rule=True)
        return _Found(summaries.of_needs(replay, move, why), ["why", why.move], why, why.verdict)

    def plan(self) -> _Found:
        replay = self._for_moves()
        found = plan(replay, move := self._one_move(replay))
        return _Found(summaries.of_plan(found, move, replay), ["plan", found.move], found)

    def effects(self) -> _Found:
        query = self.query
        watched = {name_of(query.figure.source)} if query.figure else None
        if query.move is None and query.figure is None:
            return self._what_if()
        if query.move is None:
            opening = opening_of(self.game.replayed)
            compared = compare(opening, self._supposing(opening), watched)
            cause = "; ".join(in_words(self.manifest, each) for each in query.supposed)
            rows = effect_rows(self.game.pack, CausedEffects(cause, compared.changes, compared.turns), query.figure)
            return _Found(self._changes_concluded(rows), ["what-if", cause])
        replay = self._supposing(self.game.at(self.turn))
        found = {
            move: effects(replay, move, watched, here=bool(query.supposed or query.struck))
            for move in self._moves(replay)
        }
        first, command = next(iter(found.values())), ["effects", *(each.move for each in found.values())]
        if first.outcomes:
            return _Found(summaries.of_dice(first, query.face, replay.referee), command, first)
        rows = []
        for move, each in found.items():
            names = tuple(map(shown, domains_of(query.move.source), move[1:]))
            is_now = not each.from_opening and len(found) == 1
            own = effect_rows(
                self.game.pack, CausedEffects(each.move, each.changes, each.turns, names, is_now), query.figure
            )
            rows += [row._replace(grounds=(*(note.message for note in each.noted), *row.grounds)) for row in own]
        if query.figure is None and query.operation == "value":
            conclusion = of_effects(self.game.pack, next(iter(found)), first, rows)
        else:
            conclusion = self._changes_concluded(rows)
        return _Found(conclusion, command, first if len(found) == 1 else None)

    def _what_if(self) -> _Found:
        query, replay = self.query, self.game.for_moves(self.turn)
        found = what_if(self.game, replay, query.supposed, query.struck)
        shown = found.supposed or found
        spoilt = [f"{each.move} ({turn_name(each.turn)})" for each in found.made_illegal]
        refused = (each for each in found.results if each.verdict == "illegal")
        said = [f'"{each.move}" is illegal: {each.violations[0].message}' for each in refused]
        said += [note.message for each in shown.results for note in each.noted if note.kind == "rule"]
        rows = effect_rows(self.game.pack, CausedEffects("", shown.changes, shown.turns, is_now=True))
        leads = {"legal": "It can be played", "illegal": "It cannot be played now", "depends": "It depends"}
        lead = leads[found.verdict] if found.results or not query.struck else "Every later move would stand"
        if found.made_illegal:
            lead, said = f"{counted(len(found.made_illegal), 'later move')} would be illegal", [listed(spoilt), *said]
        command = ["what-if", *(in_words(self.manifest, each) for each in query.supposed)]
        cite = found.made_illegal[0].violations[0].cite if found.made_illegal else rows[0].cite
        return _Found(Conclusion(lead, cite, [*said, *(row.said for row in rows)]), command, found, found.verdict)

    def _changes_concluded(self, rows: Sequence[AnswerRow]) -> Conclusion:
        """The conclusion for rows of changes. For a yes or a no, a change to "no" counts as a change."""
        if self.query.operation == "yes/no":
            rows = [row._replace(value=row.is_change) for row in rows]
        return concluded(self.query.operation, rows)

    def figure(self) -> _Found:
        assert self.query.figure
        plain = self.game.at(self.turn)
        replay, patterns = self._supposing(plain), self.query.figure.patterns
        if replay.position.turn > plain.position.turn:
            plain = self.game.at(replay.turn)
        rows, whys = fact_rows(self.query, replay, plain)
        document: Document = whys[0] if len(whys) == 1 else self._state(replay, patterns)
        lead, cite, sentences = concluded(self.query.operation, rows)
        conclusion = Conclusion(lead, cite, [*sentences[:3], f"As of {turn_name(replay.turn)}", *sentences[3:]])
        return _Found(conclusion, ["why", *(path_of(self.manifest, each) for each in patterns)], document)

    def _state(self, replay: Replay, patterns: Sequence[Atom]) -> State:
        values = evaluate(replay.referee, replay.ended(), patterns).items()
        held = [
            (fact, wording.value(self.manifest, fact, value)) for fact, value in values if value not in (None, "no")
        ]
        return State(replay.turn, nest(self.manifest, held))

    def chart(self) -> _Found:
        rows = chart_rows(self.query, self.game.replayed)
        tables = [rule for rule in self.game.pack.rules if rule.is_table and rule.cite == rows[0].cite]
        return _Found(
            concluded(self.query.operation, rows),
            ["rules", rows[0].cite],
            excerpt(self.game.pack, tables, rows[0].cite),
        )

    def record(self) -> _Found:
        return _Found(concluded(self.query.operation, record_rows(self.query, self.game.replayed)), ["check"])

    def rule(self) -> _Found:
        first, *others = (library_of(self.game.pack).passages[at] for at in self.query.passages)
        lead = f"That is not checked: {first.text}" if first.sort == "not checked" else first.text
        rules = [each.rule for each in (first, *others) if each.rule]
        conclusion = Conclusion(lead.removesuffix("."), first.cite, [each.text for each in others])
        topic = self.query.cited or (first.rule.id if first.rule else first.cite)
        return _Found(conclusion, ["rules", topic], excerpt(self.game.pack, rules, topic))

    def status(self) -> _Found:
        now = status(self.game.replayed)
        said = [f"{each.who}: {each.message}" for each in now.awaited]
        lead = now.over or f"{' and '.join(now.waiting_for)}, in {turn_name(now.turn)}"
        return _Found(Conclusion(lead, next((each.cite for each in now.awaited), ""), said), ["status"], now)

    def state(self) -> _Found:
        state = state_of(self._supposing(self.game.at(self.turn)))
        return _Found(Conclusion(f"The position as if {turn_name(state.turn)} ended here", "", []), ["state"], state)

    def graph(self) -> _Found:
        return _Found(Conclusion("What must come before what", "", []), ["graph"], graph(self.game.at(self.turn)))
