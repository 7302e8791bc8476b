"""The direct answers: for each subject of the forms, the command that answers it and the words that lead."""

from collections.abc import Sequence
from typing import NamedTuple

from checker.answers.outline import Line
from checker.answers.positions import dated
from checker.asking.move_names import move_named, patterns_named
from checker.asking.question import ENGLISH, Gaps, Question, gaps_in, is_one_sender
from checker.base.spelling import words
from checker.base.terms import ANY, Atom
from checker.game import Game, moves_of
from checker.judging import wording
from checker.judging.figures import evaluate, path_of
from checker.judging.look_ahead import Course, Track
from checker.judging.replay import Replay
from checker.judging.results import Document, bracketed
from checker.language.figure_names import INDEX, TITLE, FigureName, figure_in, figure_named
from checker.language.lexicon import has_role, has_word, is_past, key_of, senders_in, stem
from checker.packs.grammar import capitalized
from checker.packs.vocabulary import Calendar, Numbers, turn_name
from checker.questions.effects import Effects, effects
from checker.questions.evidence import citations_for
from checker.questions.rules import RULE_NUMBER, excerpt
from checker.questions.why import why_move
from checker.questions.why_fact import WhyFact, why_fact

_LEADS = {"legal": "Yes", "illegal": "No", "depends": "It depends", "unreachable": "Never"}
_SORTS = "major minor country nation place power player"


class Direct(NamedTuple):
    #: The command's name and arguments, and what it gives.
    command: Sequence[str]
    document: Document
    #: The short answer, where the command's first line is not that already.
    lead: str = ""
    #: What to show in place of the command's outline; and whether to show that outline's working.
    lines: Sequence[Line] = ()
    is_unfolded: bool = False


def direct_answer(game: Game, question: Question) -> Direct | None:
    """The answer by the first form whose gaps are all wholly read."""
    for subject, wordings in ENGLISH["forms"].items():
        for gaps in (gaps for form in wordings.splitlines() for gaps in gaps_in(form, question.tokens)):
            if found := _answer(game, question, subject, gaps):
                return found
    return None


def replay_for(game: Game, move: Atom, turn: str | None) -> Replay:
    """Where to look at a move. At an open table a player may add to a finished turn until the next is begun."""
    replays = [game.for_moves(turn), *([] if turn or game.record.strict else [game.replayed])]
    return next((each for each in replays if each.referee.judge(each.position, move).verdict != "illegal"), replays[0])


def moves_answer(game: Game, player: str | None, turn: str | None) -> Direct:
    """What a player can do. If that is nothing, the lead gives what may still be added to a finished turn."""
    found, last = game.moves(turn, player=player), game.replayed.turn
    command = ["moves", *(["--player", player] if player else []), *(["--turn", turn] if turn else [])]
    if turn or found.moves or game.record.strict or not game.is_finished(game.record.last_turn):
        return Direct(command, found)
    said = "; ".join(each.move for each in game.moves(last, player=player).moves)
    lead = f"Until the next turn is begun, these can be added to {turn_name(last)}: {said}"
    return Direct(command, found, lead if said else "")


def turn_option(replay: Replay, default: Replay) -> list[str]:
    return [] if replay is default else ["--turn", replay.turn]


def _answer(game: Game, question: Question, subject: str, gaps: Gaps) -> Direct | None:
    manifest, sorts = game.manifest, map(stem, words(" ".join([_SORTS, *game.manifest.types])))
    if not {stem(each.word) for each in gaps.get("sort", ())}.issubset(sorts):
        return None
    figure = figure_named(manifest, gaps["figure"]) if "figure" in gaps else None
    if "figure" in gaps and (not figure or figure.source == INDEX):
        return None
    if "move" in gaps:
        move = move_named(game.for_moves(question.turn), gaps["move"])
        if not move and not question.turn and game.in_play is not game.replayed:
            move = move_named(game.replayed, gaps["move"])
        return _of_a_move(game, question, subject, move, gaps, figure) if move else None
    if figure := figure or (figure_in(manifest, "standings") if subject == "leader" else None):
        return _of_a_figure(game, question, subject, figure, gaps)
    return _of_the_game(game, question, subject, gaps)


def _of_a_move(
    game: Game, asked: Question, subject: str, move: Atom, gaps: Gaps, figure: FigureName | None
) -> Direct | None:
    replay = replay_for(game, move, asked.turn)
    option, said = turn_option(replay, game.in_play), game.manifest.sentences.write(move)
    if subject in ("effects", "odds"):
        lacks_its_amount = game.manifest.sentences.kinds[move[0]].amount_at and not has_role(gaps["move"], "number")
        found = effects(replay, move)
        lead = _changes(game, found, figure) if figure else ""
        is_answered = not lacks_its_amount and (lead or not figure) and (found.outcomes or subject != "odds")
        return Direct(["effects", said, *option], found, lead) if is_answered else None
    why = why_move(replay, move, every_rule=subject == "needs")
    # A plan for a move that turns on an unknown fact would date it by a guess.
    if subject == "plan" and why.verdict != "depends":
        way = game.plan(said, replay.turn if option else None)
        return None if way.reachable is None else Direct(["plan", said, *option], way, _LEADS.get(way.standing, ""))
    # In another turn, the bar may be only that the move was played, or that those before it have not been.
    if why.verdict == "illegal" and asked.turn and replay.position.turn != game.turn_in_play:
        return None
    weightiest = sorted((each for each in why.rules if each.facts), key=lambda each: -len(each.facts))
    cites = [each.cite for each in why.violations] or [each.cite for each in weightiest] or citations_for(replay, move)
    lead = ", ".join([_LEADS[why.verdict], *provisos(game, replay, move)])
    lead = " ".join([lead, *map(bracketed, cites[:1])]) if subject in ("may", "plan") else ""
    return Direct(["why", said, *option], why, lead, is_unfolded=subject == "needs")


def provisos(game: Game, replay: Replay, move: Atom = ()) -> list[str]:
    """What a move's verdict, or else a figure, takes for granted."""
    referee, turn, kinds = replay.referee, replay.position.turn, game.manifest.sentences.kinds
    if turn > game.turn_in_play:
        return ["if nothing more is played"]
    if move:
        read = referee.rules_read(kinds[move[0]].pattern).intersection(game.manifest.facts)
        secret = {key for name in read for fact in referee.secrets(turn, name) for key in fact[-1:]}
        is_in_doubt = secret.intersection(kinds[move[0]].makers(move))
        return ["but for any moves that are secret from you"] if is_in_doubt else []
    presumed = referee.close(replay.position).presumed if turn == game.turn_in_play else ()
    return [f'if the answer is "{game.manifest.sentences.write(each)}"' for each, _ in presumed]


def _changes(game: Game, found: Effects, figure: FigureName) -> str:
    """By how much a move changes these figures, and from when."""
    manifest, said = game.manifest, dict[str, list[str]]()
    watched = [manifest.path(fact) for fact in manifest.facts[figure.pattern[0]].fitting(figure.pattern)]
    for each in found.changes:
        if each.fact in watched and type(each.before) is type(each.after) is int:
            said.setdefault(each.fact, []).append(f"{each.after - each.before:+} from {turn_name(each.turn)}")
    return ". ".join(f"{manifest.fact_words.label(path)}: {', '.join(changes)}" for path, changes in said.items())


def suits(game: Game, asked: Question, subject: str, figure: FigureName) -> bool:
    """Whether a form can be asked of such a figure."""
    family, open_keys = game.manifest.facts[figure.pattern[0]], figure.pattern.count(ANY)
    is_a_state = family.is_flag or isinstance(family.value, Calendar)
    is_one_state = is_a_state and not open_keys and family.lasts != "turn" and not asked.turn and not asked.is_this_turn
    is_one_amount = isinstance(family.value, Numbers) and not open_keys
    # With no key named, the words may be asking what the thing is.
    is_a_value = open_keys < len(family.keys) or family.is_sum if open_keys else not is_a_state
    # Facts with two like keys are listed by the first: some names can only be the second.
    is_a_list = open_keys == 1 and not family.is_sum and not (family.distinct and figure.pattern[1] is ANY)
    by_subject = {
        "figure": is_a_value and not any(each.keys & {"be", "do", "have"} for each in asked.tokens[:1]),
        "amount": is_one_amount,
        "reaching": is_one_amount and not asked.turn,
        "leader": open_keys == 1,
        "holders": is_a_list,
        "since": is_one_state and family.kind != "derived",
        "whether": is_one_state,
    }
    is_undated = subject != "reaching" and has_word(asked.tokens, "will", "would") and not asked.turn
    # A tracked fact's title is too loose a name: "war" may record only who declared it.
    is_loose = figure.source >= (TITLE if family.kind == "tracked" else INDEX)
    # What was done in a turn is not the running total at its end.
    is_done = has_word(asked.tokens, "did", "times") and not has_word(asked.tokens, "have")
    is_done |= any(is_past(each.word) and each.word != "got" for each in asked.tokens)
    is_a_gain = is_done and (asked.turn or asked.is_this_turn) and not {"turn", "year"} & set(words(family.about))
    is_misread = is_undated or is_loose or is_a_gain and not is_a_state
    return by_subject[subject] and (figure.value == "yes" or subject == "whether") and not is_misread


def _of_a_figure(game: Game, asked: Question, subject: str, figure: FigureName, gaps: Gaps) -> Direct | None:
    if not suits(game, asked, subject, figure):
        return None
    is_of_the_past = has_word(asked.tokens, "did", "was", "were")
    is_in_play = asked.is_this_turn and not is_of_the_past and not has_word(asked.tokens, "has")
    replay = game.for_moves(asked.turn) if is_in_play else game.at(asked.turn)
    why, granted = why_fact(replay, figure.pattern), provisos(game, replay)
    lead = _figure_lead(game, subject, why, figure, gaps)
    if lead is None or _is_in_doubt(game, replay, why, figure) or granted and subject in ("whether", "since"):
        return None
    is_between_turns = not asked.turn and replay.position.turn < game.turn_in_play
    if subject in ("figure", "amount", "holders") and is_between_turns and not is_of_the_past:
        lead = _in_the_next_turn(game, figure.pattern)
    command = ["why", path_of(game.manifest, figure.pattern), *turn_option(replay, game.replayed)]
    return Direct(command, why, capitalized(": ".join(filter(None, [*granted, lead]))))


def _is_in_doubt(game: Game, replay: Replay, why: WhyFact, figure: FigureName) -> bool:
    """Whether the value may be no answer to what was meant."""
    is_unreported = why.kind == "reported" and not why.each and not (why.source and why.source.turn)
    has_no_future = replay.position.turn > game.turn_in_play and why.kind != "derived"
    has_a_rival = any(each is not None for each in evaluate(replay.referee, replay.ended(), figure.rivals).values())
    return is_unreported or has_no_future or has_a_rival


def _in_the_next_turn(game: Game, pattern: Atom) -> str:
    """Between two turns a question may mean either, so it is also told the figures that the new turn changes."""
    manifest, last, coming = game.manifest, game.replayed, game.in_play
    old, new = (evaluate(each.referee, each.ended(), [pattern], deciding=False) for each in (last, coming))
    changed = {fact: wording.value(manifest, fact, new[fact]) for fact in new if new[fact] != old.get(fact)}
    said = "; ".join(manifest.fact_words.stated(manifest.path(fact), value) for fact, value in changed.items())
    return said and f"In {turn_name(coming.turn)}, before any move: {said}. As {turn_name(last.turn)} ended:"


def _figure_lead(game: Game, subject: str, why: WhyFact, figure: FigureName, gaps: Gaps) -> str | None:
    """None if the value does not settle the question."""
    if subject == "whether":
        return None if isinstance(why.value, dict) else "Yes" if bool(why.value) == (figure.value == "yes") else "No"
    if subject == "leader" and {type(each.value) for each in why.each} == {int}:
        best = [each for each in why.each if each.value == max(other.value for other in why.each)]
        said = "; ".join(game.manifest.fact_words.stated(each.fact, each.value) for each in best)
        return f"{'Level at the top' if best[1:] else 'In the lead'}: {said}"
    if subject == "reaching" and [each.role for each in gaps["number"]] == ["number"] and type(why.value) is int:
        dates = Track(Course(game.replayed), figure.pattern).dates(gaps["number"][0].number)
        return None if dates.is_reached else f"If nothing more is played: {dated(dates)}"
    return None if subject in ("leader", "reaching") else ""


def _of_the_game(game: Game, asked: Question, subject: str, gaps: Gaps) -> Direct | None:
    option = ["--turn", asked.turn] if asked.turn else []
    said = {gap: " ".join(each.word for each in tokens) for gap, tokens in gaps.items()}
    if subject == "moves" and (said.get("who", "i") in ("i", "we", "my", "our") or is_one_sender(gaps["who"])):
        player = next(map(game.manifest.sender_name, senders_in(gaps.get("who", ()))), None)
        return moves_answer(game, player, asked.turn)
    if subject == "moves of a kind":
        patterns = [each for each in patterns_named(game.manifest, gaps["kind"]) if ANY in each]
        found = moves_of(game.for_moves(asked.turn), patterns)
        return Direct(["moves", *option], found) if found.moves else None
    for term in game.manifest.glossary if subject == "term" and not asked.turn and not asked.is_this_turn else ():
        is_named = key_of(*words(said["term"])) in (key_of(*words(each)) for each in (term.term, *term.also))
        if is_named and set(words(said.get("source", ""))) <= set(words(term.cite)):
            lines = [Line(f"{term.term}: {term.means}", term.cite, style="paragraph")]
            return Direct(["rules", term.term], excerpt(game.pack, (), term.term), lines=lines)
    if subject == "rule" and RULE_NUMBER.fullmatch(number := said["rule"].replace(" ", "", 1).upper()):
        book, is_a_rule = game.rules(number), "." in number or has_word(asked.tokens, "rule", "section")
        return Direct(["rules", number], book) if is_a_rule and (book.rules or book.not_checked) else None
    return Direct(["status"], game.status()) if subject == "status" and not asked.turn else None
