"""Reads a game file, and a submission in YAML or JSON."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress

from checker.base.spelling import LONGEST, is_number, keyword, said_in, tidy
from checker.base.terms import Atom, Term
from checker.base.text_files import MOST_MOVES, too_many_moves
from checker.base.yaml_nodes import NEW_GAME_HINT, Fields, YamlNode, compose
from checker.errors import BadInput, Problems, bad, quote, suggest
from checker.files.facts import family_for, read_facts, split_path
from checker.files.record import FORMAT, REPLACED, Entry, Record, Start, Stated, Submission, Waiting, last_order
from checker.packs.library import OutsidePacks
from checker.packs.pack import UMPIRE, Manifest, Pack
from checker.packs.sentences import without_bullet
from checker.packs.vocabulary import is_yes

GAME_KEYS = (
    "format", "game", "id", "scenario", "house_rules", "table", "seen_by", "rulings", "start", "turns", "$schema",
)  # fmt: skip
_SUBMISSION_KEYS = ("turn", "from", "note", "facts", "moves", "waiting", "claims")
#: What only a game file's submissions may have.
_RECORDED_KEYS = ("undone", "partial", "orders_stay", "in_advance", "rolled_for", "corrects", "arrived", "entered_by")


class BadRecord(BadInput):
    """A game file with bad lines, whose pack is known: a turn sent for it can still be read."""

    pack: Pack


def read_game(text: str, file: str, outside: OutsidePacks | Pack) -> Record:
    """Given a pack, the file is taken to be that pack's."""
    root, problems = compose(text, file), Problems(file)
    pack = None
    with problems.at(root.line):
        fields = _game_fields(root, problems)
        pack = outside if isinstance(outside, Pack) else choose_pack(fields, outside)
    if pack is None:
        raise BadInput(*problems.found)
    try:
        record = read_record(pack, fields, problems)
        problems.raise_any()
    except BadInput as error:
        with_pack = BadRecord(*error.problems)
        with_pack.pack = pack
        raise with_pack from None
    return record


def _game_fields(root: YamlNode, problems: Problems) -> Fields:
    """The file's top-level keys, if it is a game file in a format that this release reads."""
    node = root.get("format")
    if node is not None and node.text != str(FORMAT):
        if is_number(node.text) and int(node.text) > FORMAT:
            raise bad(f"format {node.text} is later than this casus reads", "Upgrade casus.", line=node.line)
        raise bad(f"unknown format {quote(node.text)}", f"Write format: {FORMAT}.", line=node.line)
    if root.kind == "scalar" or root.get("game") is None and root.get("turn") is not None:
        cause = "this is plain text" if root.kind == "scalar" else "this is a turn file"
        raise bad(f"{cause}, not a game file", terminal_hint="Name the game file first: casus check GAME TURN.")
    fields = root.fields("a game file", GAME_KEYS, problems)
    if "game" not in fields:
        raise bad('the key "game" is missing', "Name the game on a line of its own.", terminal_hint=NEW_GAME_HINT)
    return fields


def choose_pack(fields: Fields, outside: OutsidePacks) -> Pack:
    game, named = keyword(fields["game"].scalar("a game id")), fields.node("house_rules")
    names = list(map(keyword, named.scalars("the house rules' id")))
    if missing := [name for name in names if name not in outside.houses(game)]:
        cause = f"this game is played under the house rules {quote(missing[0])}, which are not loaded"
        raise bad(cause, line=named.line, terminal_hint="Give their folder with --rules DIR.", code="rules_not_loaded")
    with _at_line(named.line or fields["game"].line):
        return outside.under(game, names)


@contextmanager
def _at_line(line: int) -> Iterator[None]:
    """Bad input that is raised inside, with no line of its own, is given this one."""
    problems = Problems(None)
    with problems.at(line):
        yield
    problems.raise_any()


def read_record(
    pack: Pack, fields: Fields, problems: Problems, also: Collection[str] = (), on_moves: Collection[str] = ()
) -> Record:
    """`also` and `on_moves` are further keys to let stand on submissions and moves, for the caller to read."""
    manifest = pack.manifest
    table, scenario, start, seen_by, known_as = "open", None, None, None, ""
    rulings: dict[str, Term] = {}
    entries: list[Submission] = []
    for key, node in fields.items():
        with problems.at(node.line):
            if key == "seen_by":
                seen_by = _read_players(manifest, node)
            elif node.kind == "null":
                continue
            elif key == "id":
                known_as = node.scalar("the game's id")
            elif key == "table":
                table = keyword(node.scalar("open or strict"))
                if table not in ("open", "strict"):
                    raise bad(f"unknown table {quote(table)}", suggest(table, ("open", "strict")))
            elif key == "scenario":
                scenario = manifest.scenarios.read(node.scalar("a scenario"))
            elif key == "start":
                start = _read_start(manifest, node, problems)
            elif key == "rulings":
                for name, value in node.fields("rulings", manifest.rulings, problems).items():
                    with problems.at(value.line):
                        rulings[name] = read_ruling(manifest, name, value.scalar("a ruling's value"))
    with problems.at(None):
        for node in fields.node("turns").items("submissions"):
            with problems.at(node.line):
                sent = read_submission(manifest, node, problems, (*_RECORDED_KEYS, *also), ("allowed", *on_moves))
                entries.append(_as_recorded(pack, sent, node, entries))
    record = Record(pack, scenario, rulings, start, (), problems.file or "", table == "strict", seen_by=seen_by)
    record = record._replace(id=known_as).holding(entries)
    if start is not None or fields.node("start").kind == "null":
        check_sequence(record, record.submissions, problems)
    return record


def _as_recorded(pack: Pack, sent: Submission, node: YamlNode, earlier: Sequence[Submission]) -> Submission:
    """The submission with what only a game file says of it: how it came to be there, and whether it stands."""
    manifest, fields = pack.manifest, Fields({keyword(key.text): value for key, value in node.pairs("keys")})
    undone, rolled_for = _reason(manifest, fields, "undone"), None
    if "rolled_for" in fields:
        rolled_for = manifest.sentences.read(fields["rolled_for"].scalar("a move"))
    elif sent.moves and sent.moves[0].move[0] in pack.awaited_dice:
        rolled_for = last_order(pack, [each for each in earlier if undone or not each.undone])
    if "arrived" in fields and not is_number(fields.text("arrived")):
        raise bad("arrived must be a whole number", "Correct it, or remove the key.", line=fields["arrived"].line)
    is_below_replaced = bool(earlier) and earlier[-1].undone == REPLACED
    return sent._replace(
        is_partial=is_yes(fields, "partial"),
        orders_stay=is_yes(fields, "orders_stay"),
        is_in_advance=is_yes(fields, "in_advance"),
        rolled_for=rolled_for,
        # Release 2.0 did not mark a correction.
        is_correction=is_below_replaced and (is_yes(fields, "corrects") or earlier[-1].senders == sent.senders),
        undone=undone,
        place=len(earlier),
        arrived=int(fields.text("arrived", "0")) or None,
        entered_by=fields.text("entered_by", ""),
    )


def _read_players(manifest: Manifest, node: YamlNode) -> tuple[Term, ...]:
    return tuple(dict.fromkeys(who for text in node.scalars("a player") for who in read_senders(manifest, text)))


def read_ruling(manifest: Manifest, name: str, value: str) -> Term:
    if name not in manifest.rulings:
        raise bad(f"unknown ruling {quote(name)}", suggest(name, manifest.rulings))
    return manifest.rulings[name].values.read(value)


def _read_start(manifest: Manifest, node: YamlNode, problems: Problems) -> Start:
    fields = node.fields("start", ("turn", "facts", "allowed"), problems)
    facts = read_facts(manifest, fields.node("facts"), "start", problems)
    mentioned = set()
    for key, _ in fields.node("facts").pairs("facts"):
        with suppress(BadInput):  # read_facts has reported any bad name.
            mentioned.add(family_for(manifest, split_path(key.text)[0], "start").name)
    turn = _read_turn(manifest, fields["turn"]) if "turn" in fields else manifest.calendar.opening
    return Start(turn, facts, frozenset(mentioned), _reason(manifest, fields), node.line)


def _read_turn(manifest: Manifest, node: YamlNode) -> int:
    with _at_line(node.line):
        return manifest.calendar.read(node.scalar("a turn"))


def _free_text(manifest: Manifest, node: YamlNode, what: str) -> str:
    """A note or a reason as it was written, unless a slip of indentation has made a move part of it."""
    for number, line in enumerate(node.run_on, node.line + 1):
        said, sentences = said_in(without_bullet(tidy(line.partition(" #")[0]))), manifest.sentences
        if sentences.resembles(said) if line.lstrip().startswith("- ") else sentences.matches(said):
            hint = "Put it under moves, level with the others. If it does belong to the text, put quotes round that."
            raise bad(f"{quote(line.strip())} reads as a move, but is indented as part of {what}", hint, line=number)
    node.scalar(what)  # Refuses a list or a mapping.
    return node.verbatim.strip()


def _reason(manifest: Manifest, fields: Fields, key: str = "allowed") -> str | None:
    if key not in fields:
        return None
    reason = _free_text(manifest, fields[key], "the umpire's reason")
    if not is_a_reason(reason):
        hint = "Give the reason, or remove the key to have it judged."
        raise bad(f"{key}: {quote(reason)} is not a reason", hint, line=fields[key].line)
    return reason


def is_a_reason(text: str) -> bool:
    return keyword(text) not in ("", "no", "false")


def read_submission(
    manifest: Manifest,
    node: YamlNode,
    problems: Problems,
    also: Collection[str] = (),
    on_moves: Collection[str] = (),
    turn: int | None = None,
) -> Submission:
    """`turn` is taken if the submission names none."""
    fields = node.fields("a submission", (*_SUBMISSION_KEYS, *also), problems)
    found = Submission(0, file=problems.file or "", line=fields.get("turn", node).line)
    for key, value in fields.items():
        with problems.at(value.line):
            if value.kind == "null":
                continue
            if key == "moves":
                found = found._replace(moves=tuple(_read_moves(manifest, value, problems, on_moves)))
            elif key == "waiting" and keyword(value.text) == "none":
                found = found._replace(cancels_orders=True)
            elif key == "waiting":
                found = found._replace(waiting=tuple(_read_waiting(manifest, value, problems, on_moves)))
            elif key == "facts":
                found = found._replace(facts=read_facts(manifest, value, key, problems))
            elif key == "claims":
                found = found._replace(claims=read_facts(manifest, value, key, problems))
            elif key == "from":
                found = found._replace(senders=_read_players(manifest, value))
            elif key == "note":
                found = found._replace(note=_free_text(manifest, value, "a note"))
    turn = _read_turn(manifest, fields["turn"]) if "turn" in fields else turn
    if turn is None:
        raise bad('this submission has no "turn"', f"Add  turn: {manifest.calendar.show(manifest.calendar.opening)}")
    return found._replace(turn=turn)


def read_senders(manifest: Manifest, text: str) -> tuple[Term, ...]:
    text = tidy(text)
    is_one_name = len(text) > LONGEST or said_in(text) in manifest.senders.spellings
    names = [] if is_one_name else split_names(text)
    return tuple(dict.fromkeys(_sender(manifest, name) for name in names or [text]))


def split_names(text: str) -> list[str]:
    return [name.strip() for name in re.split(r"(?i)[,;&/+]|\band\b", text) if name.strip()]


def _sender(manifest: Manifest, name: str) -> Term:
    is_umpire = said_in(name) == ("umpire",) and ("umpire",) not in manifest.senders.spellings
    return UMPIRE if is_umpire else manifest.senders.read(name)


def _read_moves(manifest: Manifest, moves: YamlNode, problems: Problems, also: Collection[str]) -> Iterator[Entry]:
    for node in moves.items("moves"):
        with problems.at(node.line):
            if node.kind == "mapping":
                yield _read_keyed_move(manifest, node, problems, also)
            elif node.kind != "null":
                yield Entry(manifest.sentences.read(node.scalar("a move")), node.line)


def _read_keyed_move(manifest: Manifest, node: YamlNode, problems: Problems, also: Collection[str]) -> Entry:
    if "allowed" not in also and node.get("allowed") is not None:
        raise bad("a turn file cannot allow its own move", "Only the umpire adds allowed, in the game file.")
    if node.get("move") is None:
        raise bad("a move is a sentence, but this is a key and a value", "Remove the colon, or write {move: ...}.")
    fields = node.fields("a move", ("move", *also), problems)
    return Entry(manifest.sentences.read(fields["move"].scalar("a move")), node.line, _reason(manifest, fields))


def _read_waiting(manifest: Manifest, orders: YamlNode, problems: Problems, also: Collection[str]) -> Iterator[Waiting]:
    keys = ("if", "move", *also)
    for node in orders.items("orders"):
        with problems.at(node.line):
            fields = node.fields("an order that waits", keys, problems) if node.kind == "mapping" else Fields(move=node)
            if "move" not in fields:
                raise bad("an order that waits has no move", "Write {if: ..., move: ...}.")
            condition = read_condition(manifest, fields["if"].scalar("a condition")) if "if" in fields else None
            move = manifest.sentences.read(fields["move"].scalar("a move"))
            yield Waiting(condition, move, node.line, _reason(manifest, fields))


def read_condition(manifest: Manifest, text: str) -> Atom | Stated:
    """What an order waits for, from the exact sentence of a move or of a fact."""
    stated = manifest.fact_words.read(text, reported=True) or manifest.fact_words.read(text, reported=False)
    return Stated(*stated) if stated and not manifest.sentences.is_move(text) else manifest.sentences.read(text)


def check_sequence(record: Record, new: Collection[Submission], problems: Problems) -> None:
    """Note what is wrong with the `new` submissions, the last of `record`, in the light of those before."""
    manifest = record.pack.manifest
    earlier = record.submissions[: len(record.submissions) - len(new)]
    latest = earlier[-1].turn if earlier else record.first_turn
    for submission in new:
        if submission.turn < latest:
            message = f"turns cannot run backwards: {manifest.calendar.phrase(submission.turn)} is before"
            hint = "Correct the turn, or take back the later ones first."
            problems.add(submission.line, f"{message} {manifest.calendar.phrase(latest)}", hint)
        latest = max(latest, submission.turn)
    fixed_facts(record, problems)
    if record.move_count > MOST_MOVES:
        raise too_many_moves(problems.file or "", None)


def fixed_facts(record: Record, problems: Problems | None = None) -> dict[Atom, Term | None]:
    """The facts that have one value for the whole game, wherever they were stated."""
    manifest = record.pack.manifest
    values: dict[Atom, Term | None] = {}
    groups: Iterable[Start | Submission] = (*([record.start] if record.start else []), *record.submissions)
    for group in groups:
        for fact, value, line in group.facts:
            if manifest.facts[fact[0]].lasts == "fixed":
                if problems and value is not None and values.get(fact) not in (None, value):
                    message = f"{manifest.path(fact)} has one value for the whole game, and was given another earlier"
                    problems.add(line, message, "Correct whichever is wrong. To change it, first report it as unknown.")
                values[fact] = value
    return values
