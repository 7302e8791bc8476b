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
from checker.packs.vocabulary import ANY_NUMBER, is_yes

GAME_KEYS = (
    "format", "game", "id", "scenario", "house_rules", "table", "seen_by", "rulings", "start", "turns", "$schema",
)  # fmt: skip
_SUBMISSION_KEYS = ("turn", "from", "note", "facts", "moves", "waiting", "claims")
#: What only a game file's submissions may have.
_RECORDED_KEYS = ("undone", "partial", "orders_stay", "in_advance", "rolled_for", "corrects", "arrived", "entered_by")


def read_game(text: str, file: str, outside: OutsidePacks | Pack) -> Record:
    """Given a pack, the file is taken to be that pack's."""
    root, problems, pack = compose(text, file), Problems(file), None
    try:
        with problems.at(root.line):
            fields = _game_fields(root, problems)
            pack = outside if isinstance(outside, Pack) else choose_pack(fields, outside)
            record = read_record(pack, fields, problems)
        problems.raise_any()
    except BadInput as error:
        error.pack = pack
        raise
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
    seen_by = fields.read("seen_by", lambda node: _read_players(manifest, node), problems) or ()
    record = Record(
        pack,
        scenario=fields.read("scenario", lambda node: manifest.scenarios.read(node.scalar("a scenario")), problems),
        rulings=fields.read("rulings", lambda node: dict(_read_rulings(manifest, node, problems)), problems) or {},
        start=fields.read("start", lambda node: _read_start(manifest, node, problems), problems),
        file=problems.file or "",
        strict=fields.read("table", _read_table, problems) == "strict",
        seen_by=seen_by if "seen_by" in fields else None,
        id=fields.read("id", lambda node: node.scalar("the game's id"), problems) or "",
    )
    entries: list[Submission] = []
    for node in fields.read("turns", lambda node: node.items("submissions"), problems) or ():
        with problems.at(node.line):
            sent = read_submission(manifest, node, problems, (*_RECORDED_KEYS, *also), ("allowed", *on_moves))
            entries.append(_following(pack, entries, sent))
    record = record.holding(entries)
    if record.start is not None or fields.node("start").kind == "null":
        check_sequence(record, record.submissions, problems)
    return record


def _following(pack: Pack, earlier: Sequence[Submission], sent: Submission) -> Submission:
    """The submission with what the entries above it tell: its place, what it corrects, and what called for its die."""
    if sent.rolled_for is None and sent.moves and sent.moves[0].move[0] in pack.awaited_dice:
        sent = sent._replace(rolled_for=last_order(pack, [each for each in earlier if sent.undone or not each.undone]))
    is_below_replaced = bool(earlier) and earlier[-1].undone == REPLACED
    # Release 2.0 did not mark a correction.
    is_correction = is_below_replaced and (sent.is_correction or earlier[-1].senders == sent.senders)
    return sent._replace(is_correction=is_correction, place=len(earlier))


def _read_table(node: YamlNode) -> str:
    if (table := keyword(node.scalar("open or strict"))) not in ("open", "strict"):
        raise bad(f"unknown table {quote(table)}", suggest(table, ("open", "strict")))
    return table


def _read_rulings(manifest: Manifest, node: YamlNode, problems: Problems) -> Iterator[tuple[str, Term]]:
    for name, value in node.fields("rulings", manifest.rulings, problems).items():
        with problems.at(value.line):
            yield name, read_ruling(manifest, name, value.scalar("a ruling's value"))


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
    turn = _read_turn(manifest, fields, manifest.calendar.opening)
    return Start(turn, facts, frozenset(mentioned), _reason(manifest, fields), node.line)


def _read_turn(manifest: Manifest, fields: Fields, default: int | None) -> int:
    if "turn" in fields:
        with _at_line(fields["turn"].line):
            return manifest.calendar.read(fields["turn"].scalar("a turn"))
    if default is None:
        raise bad('this submission has no "turn"', f"Add  turn: {manifest.calendar.show(manifest.calendar.opening)}")
    return default


def _free_text(manifest: Manifest, node: YamlNode, what: str) -> str:
    """A note or a reason as it was written, unless a slip of indentation has made a move part of it."""
    for number, line in enumerate(node.run_on(), node.line + 1):
        said, sentences = said_in(without_bullet(tidy(line.partition(" #")[0]))), manifest.sentences
        if sentences.resembles(said) if line.lstrip().startswith("- ") else sentences.matches(said):
            hint = "Put it under moves, level with the others. If it does belong to the text, put quotes round that."
            raise bad(f"{quote(line.strip())} reads as a move, but is indented as part of {what}", hint, line=number)
    node.scalar(what)  # Refuses a list or a mapping.
    return node.verbatim().strip()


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
    cancels_orders = keyword(fields.node("waiting").text) == "none"
    return Submission(
        moves=tuple(_read_moves(manifest, fields, problems, on_moves)),
        waiting=() if cancels_orders else tuple(_read_waiting(manifest, fields, problems, on_moves)),
        facts=fields.read("facts", lambda node: read_facts(manifest, node, "facts", problems), problems) or (),
        claims=fields.read("claims", lambda node: read_facts(manifest, node, "claims", problems), problems) or (),
        senders=fields.read("from", lambda node: _read_players(manifest, node), problems) or (),
        note=fields.read("note", lambda node: _free_text(manifest, node, "a note"), problems) or "",
        arrived=fields.read("arrived", lambda node: ANY_NUMBER.read(node.scalar("a number")), problems) or None,
        turn=_read_turn(manifest, fields, turn),
        file=problems.file or "",
        line=fields.get("turn", node).line,
        cancels_orders=cancels_orders,
        is_partial=is_yes(fields, "partial"),
        orders_stay=is_yes(fields, "orders_stay"),
        is_in_advance=is_yes(fields, "in_advance"),
        is_correction=is_yes(fields, "corrects"),
        rolled_for=manifest.sentences.read(fields.text("rolled_for")) if "rolled_for" in fields else None,
        undone=_reason(manifest, fields, "undone"),
        entered_by=fields.text("entered_by"),
    )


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


def _read_moves(manifest: Manifest, sent: Fields, problems: Problems, also: Collection[str]) -> Iterator[Entry]:
    for node in sent.read("moves", lambda node: node.items("moves"), problems) or ():
        with problems.at(node.line):
            if "allowed" not in also and node.get("allowed") is not None:
                raise bad("a turn file cannot allow its own move", "Only the umpire adds allowed, in the game file.")
            fields = node.fields("a move", ("move", *also), problems) if node.get("move") else Fields(move=node)
            if fields["move"].kind == "mapping":
                hint = "Remove the colon, or write {move: ...}."
                raise bad("a move is a sentence, but this is a key and a value", hint)
            if node.kind != "null":
                move = manifest.sentences.read(fields["move"].scalar("a move"))
                yield Entry(move, node.line, _reason(manifest, fields))


def _read_waiting(manifest: Manifest, sent: Fields, problems: Problems, also: Collection[str]) -> Iterator[Waiting]:
    keys = ("if", "move", *also)
    for node in sent.read("waiting", lambda node: node.items("orders"), problems) or ():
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
    if beyond := [entry for each in record.entries for entry in each.moves][MOST_MOVES:]:
        raise too_many_moves(problems.file or "", beyond[0].line)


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
