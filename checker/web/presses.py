"""What a press on the page does to the choices that lie over a draft's text. The text itself is never touched."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from checker.base.terms import Atom
from checker.errors import BadInput, bad
from checker.language.draft import Draft, read_play
from checker.language.exact_lines import PASS, Exact, canonical
from checker.packs.pack import Manifest
from checker.recording.adding import judge_draft
from checker.web.drafts import KINDS, Edits, line_keys
from checker.web.prospects import Prospect
from checker.web.routes.visits import Visit


class Press(NamedTuple):
    #: Exact lines to put in. They take the place of the line that is dropped, if one is.
    add: Sequence[str] = ()
    drop: str = ""
    #: Which to drop, if the draft holds that line more than once.
    nth: int = -1
    #: Whether what is added goes with the other moves of its kind, and not at the end.
    beside: bool = False
    #: The key of a line of the text, which is to be of this kind and to play just what is added.
    line: str = ""
    kind: str = ""
    sender: str = ""
    turn: str = ""

    @property
    def as_json(self) -> str:
        return json.dumps({name: value for name, value in self._asdict().items() if value and value != -1})


def read_press(text: str) -> Press:
    try:
        press = Press(**json.loads(text))
        names = (str(each) for each in (press.line, press.kind, press.sender, press.turn))
        return Press([*map(str, press.add)], str(press.drop), int(press.nth), bool(press.beside), *names)
    except (ValueError, TypeError, OverflowError, RecursionError):
        raise bad("that press cannot be read", "Reload the page, and press again.") from None


def pressed(manifest: Manifest, draft: Draft, edits: Edits, press: Press, has_text: bool) -> Edits:
    """The edits after a press. `draft` is the draft with the edits as they were."""
    # Only a choice that was made with the text in view outranks the text's own heading.
    if press.sender:
        return edits._replace(player=press.sender, sender=press.sender if has_text else None)
    if press.turn:
        return edits._replace(at=press.turn, turn=press.turn if has_text else None)
    plays = [read_play(manifest, each) for each in press.add]
    new = [canonical(manifest, each) for each in plays]
    if press.line:
        lines = {key: chosen for key, chosen in edits.lines.items() if key != press.line}
        return edits._replace(lines=lines | ({press.line: (KINDS[press.kind], new)} if press.kind in KINDS else {}))
    own = draft.lines[: len(draft.lines) - len(edits.added)]
    added = [each for line in draft.lines[len(own) :] for each in line.plays]
    added = [each for each in added if each == press.drop or not _is_outdated_by(read_play(manifest, each), plays)]
    holders = [*([*line.plays] for line in own), added]
    holder, start, end = _place_for(manifest, holders, press, plays)
    holder[start:end] = new
    lines = dict(edits.lines)
    for key, line, held in zip(line_keys(own), own, holders, strict=False):
        if held != [*line.plays]:
            lines[key] = "read" if held else "talk", held
    # The heading is fixed at the first press, so that the draft does not move with the game.
    return edits._replace(lines=lines, added=added, player=", ".join(draft.senders), at=draft.turn)


def without_stranded_orders(visit: Visit, text: str, before: Edits, after: Edits) -> Edits:
    """The edits after a press, less any pressed order that waits for an answer which that press has ruled out."""
    conditions = {each: read_play(visit.view.manifest, each).condition for each in after.added}
    if not any(conditions.values()):
        return after
    stranded = _answers_foreseen(visit, text, before) - _answers_foreseen(visit, text, after)
    return after._replace(added=[each for each in after.added if conditions[each] not in stranded])


def _answers_foreseen(visit: Visit, text: str, edits: Edits) -> set[Atom]:
    try:
        judged = judge_draft(visit.view, visit.draft(text, edits))
    except BadInput:
        return set()
    return {each.theirs for each in Prospect(visit.behind(judged), judged.submission).contingencies()}


def _is_outdated_by(old: Exact, plays: Sequence[Exact]) -> bool:
    """A fact is stated once, and a move ends a pass."""
    restated = [each.stated.fact for each in plays if each.stated]
    is_restated = old.stated is not None and old.stated.fact in restated
    return is_restated or old.sort == PASS and any(each.sort in ("move", PASS) for each in plays)


def _place_for(
    manifest: Manifest, holders: Sequence[list[str]], press: Press, plays: Sequence[Exact]
) -> tuple[list[str], int, int]:
    """The list that a press changes, and the slice of it that the new lines replace."""
    places = [(holder, at) for holder in holders for at in range(len(holder))]
    if dropped := [(holder, at) for holder, at in places if holder[at] == press.drop]:
        holder, at = dropped[press.nth if -1 <= press.nth < len(dropped) else -1]
        return holder, at, at + 1
    if not press.beside or not plays:
        return holders[-1], len(holders[-1]), len(holders[-1])
    alike = [(holder, at) for holder, at in places if read_play(manifest, holder[at]).move[:1] == plays[0].move[:1]]
    holder, last = alike[-1] if alike else (holders[-1], -1)
    return holder, last + 1, last + 1
