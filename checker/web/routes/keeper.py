"""The routes that only the keeper has: the list of games, dropped files, and taking back, overriding and merging."""

import json
import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path

import filetype
from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from checker import api
from checker.answers.changes import allowed_outline, merge_outline, take_back_outline
from checker.answers.outline import Line
from checker.answers.reply import reply
from checker.base.text_files import MOST_BYTES, decoded
from checker.errors import BadInput, bad
from checker.files.game_file import read_game, read_senders
from checker.files.record import Sent
from checker.files.writing import write_record
from checker.game import Game
from checker.judging.sheets import fill_sheets
from checker.judging.status import status
from checker.language.draft import submission_line
from checker.language.mail import MOST_MAIL_BYTES, is_saved_mail, text_of
from checker.recording import merging
from checker.recording.adding import Judged, Permissions, add_turn
from checker.recording.changes import Change, Proposal, made_ready_for_seats
from checker.recording.corrections import author_of, let_stand, take_back
from checker.recording.drafting import SentTurn, read_draft, recorded_draft
from checker.web.desk import OPENNESS, OwnTurn
from checker.web.game_folder import SUFFIXES, KeptGame, shown_name
from checker.web.report import levels_of
from checker.web.visits import Visit, folder, respond

routes = Blueprint("keeper", __name__)
_GAME_KEY = re.compile(r"""(?im)(?:^|[{,\ufeff])\s*["']?game["']?\s*:""")
_TO_PLAY = "Open the game that it belongs to, and drop it on the box for the turn."


class Offer:
    """What merging an uploaded file would do to one version of a game."""

    def __init__(self, game: KeptGame, theirs: Game) -> None:
        self.game, self.version = game, game.version_of(game.current)
        self.merge = merging.merge(game.current, theirs).outcome
        # A browser numbers a download whose name is taken.
        stem = re.sub(r" ?\(\d+\)$", "", Path(theirs.record.file).stem)
        #: The signs that the file is a copy of this game, the surest first.
        self.likeness = self.merge.is_same_game, game.name.casefold() == stem.casefold(), self.merge.agrees


@routes.get("/")
def front() -> ResponseReturnValue:
    return redirect(folder.first.address) if folder.first else games()


@routes.get("/games/")
def games() -> str:
    kept, packs = folder.games(), folder.rules.offered()
    standing = {each.key: status(game.replayed) for each in kept if not each.is_archived and (game := each.readable)}
    return respond("games.html", folder=folder, packs=packs, games=kept, standing=standing, strays=folder.strays(kept))


@routes.post("/games/new")
def new() -> ResponseReturnValue:
    form, packs = request.form, folder.rules.packs
    rulings = {name.removeprefix("ruling."): value for name, value in form.items() if name.startswith("ruling.")}
    after = Visit(form["after"]).view if form.get("after") else None
    opened, _ = api.start(form["game"], packs, "game.yaml", form.get("scenario"), rulings, after, "strict" in form)
    game = folder.add(f"{form.get('name', '').strip() or opened.manifest.title}.yaml", opened.text)
    return redirect(game.address, 303)


@routes.post("/games/open")
def open_file() -> ResponseReturnValue:
    """Adds an uploaded game. If the file may be a copy of a game that is here, the user is first asked which."""
    if "theirs" in request.form:
        theirs = _their_copy()
    elif upload := request.files.get("file"):
        theirs = _game_in(upload.stream.read(MOST_BYTES + 1), shown_name(upload.filename or ""))
        every = (Offer(each, theirs) for each in folder.games() if each.active and each.current.id == theirs.id)
        if offers := [each for each in every if any(each.likeness)]:
            offers.sort(key=lambda each: each.likeness, reverse=True)
            return respond("opened.html", offers=offers, theirs=theirs)
    else:
        raise bad("no file was chosen", "Choose a game file.")
    return redirect(folder.add(theirs.record.file, theirs.text).address, 303)


@routes.post("/games/<key>/rename")
def rename(visit: Visit) -> ResponseReturnValue:
    visit.game.rename(request.form["name"])
    return redirect("/games/", 303)


@routes.post("/games/<key>/archive")
def archive(visit: Visit) -> ResponseReturnValue:
    visit.game.shelve()
    return redirect("/games/", 303)


@routes.post("/games/<key>/restore")
def restore(visit: Visit) -> ResponseReturnValue:
    if visit.game.is_lost:
        visit.game.restore()
    return redirect(visit.base, 303)


@routes.post("/games/<key>/mail")
def mail(visit: Visit) -> ResponseReturnValue:
    """Reads a dropped file: a mail for the turn's box, or a rival's copy of the game."""
    upload = request.files["file"]
    data, name = upload.stream.read(MOST_MAIL_BYTES + 1), shown_name(upload.filename or "")
    if name.lower().endswith(SUFFIXES) and _GAME_KEY.search(decoded(data, name)):
        theirs = _game_in(data, name)
        return {"notice": visit.show("opened.html", offers=[Offer(visit.game, theirs)], theirs=theirs)}
    if not name.lower().endswith(".msg"):
        _refuse_other_sorts(data, name, "a mail", "Copy the text of the turn, and paste it.")
    return {"text": text_of(Sent(data, name)).removeprefix("\ufeff").replace("\r\n", "\n")}


@routes.post("/games/<key>/merge")
def merge(visit: Visit) -> str:
    made = visit.change(partial(merging.merge, theirs=_their_copy()))
    heading = "Your copy is now up to date" if made.after else "Nothing was changed"
    return visit.done(heading, merge_outline(made.outcome, made.game), made)


@routes.post("/games/<key>/adopt")
def adopt(visit: Visit) -> ResponseReturnValue:
    """Replaces the keeper's copy of a game with a rival's, and archives the keeper's."""
    game, theirs = visit.game, _their_copy()
    is_json = game.path.suffix.lower() == ".json"
    is_same_format = is_json == theirs.record.file.lower().endswith(".json")
    text = theirs.text if is_same_format else write_record(theirs.record, is_json)
    with visit.changing():
        if not Offer(game, theirs).merge.is_same_game:
            raise bad("their file is another game", "Keep it as a new game.")
        adopted = Game(read_game(text, shown_name(game.path), theirs.pack), text)
        if known_as := game.current.record.id:
            adopted = made_ready_for_seats(adopted, known_as)
        folder.add(f"{game.path.stem} (my copy){game.path.suffix}", game.text, archived=True)
        game.replace_with(adopted)
    return redirect(visit.base, 303)


@routes.post("/games/<key>/undo")
def undo(visit: Visit) -> str:
    made = visit.change(partial(take_back, reason=request.form.get("reason", "").strip() or None))
    return visit.done("Taken back", take_back_outline(made), made)


@routes.post("/games/<key>/allow")
def allow(visit: Visit) -> str:
    made = visit.change(partial(let_stand, reason=request.form.get("reason", "").strip() or "legal when it was played"))
    return visit.done("Allowed", allowed_outline(made), made)


@routes.post("/games/<key>/levels")
def levels(visit: Visit) -> str:
    made = visit.change(partial(_enter_levels, typed=request.form))
    return visit.done("The levels are recorded", [Line(submission_line(made.game, each)) for each in made.entered])


@routes.get("/games/<key>/recorded")
def recorded(visit: Visit) -> ResponseReturnValue:
    """The text of one of a sender's submissions, for the keeper to correct."""
    asked = request.args
    return {"text": recorded_draft(visit.view, asked["sender"], None, asked.get("which", None, int)).text}


@routes.route("/games/<key>/reply", methods=["GET", "POST"])
def last_reply(visit: Visit) -> str:
    """The mails for the last turn. A post chooses whether some senders play openly."""
    game, manifest = visit.game, visit.view.manifest
    if "senders" in request.form:
        senders = read_senders(manifest, request.form["senders"])
        for who in manifest.players_of(senders) or senders:
            game.store.set(OPENNESS.format(who=who, game=game.key), "yes" if "openly" in request.form else "no")
    made = _last_change(visit.view)
    return visit.show("last_reply.html", reply=reply(made.outcome, made), own_turn=OwnTurn(game, made.outcome))


def _last_change(opened: Game) -> Change[Judged]:
    """The submission that was last sent or rolled, as it was when it was added."""
    arrived = opened.record.by_arrival()
    if not arrived:
        raise bad("nothing has been played yet")
    at = max((at for at, each in enumerate(arrived) if not each.is_in_advance), default=0)
    last, entries, since = arrived[at], opened.record.entries, {each.place for each in arrived[at:]}
    game = opened.holding([each for each in entries if each.place not in since])
    before = opened.holding(entries[: last.place])
    seen, sent = before.known_to(author_of(opened.manifest, last)), last._replace(file="last")
    replaced = entries[entries.index(last) - 1] if last.is_correction else None
    judged = Judged(game, before, seen, sent, seen.judge(sent)[0], replaced=replaced)
    return Change(judged, game, opened, tuple(arrived[at:]))


def _enter_levels(game: Game, typed: Mapping[str, str]) -> Proposal[Judged]:
    """Reports the changed levels as the Umpire. `typed` is by fact path, and an emptied box withdraws its level."""
    held = {asked.fact: value for asked, value in levels_of(fill_sheets(game.replayed))}
    changed = {path: new for path, old in held.items() if (new := typed.get(path, old).strip()) != old}
    if not changed:
        raise bad("no level was entered or changed", "Go back, and fill in at least one.")
    # A fact that is fixed for the whole game takes another value only once it has been withdrawn.
    fixed = [path for path in changed if game.manifest.facts[path.partition(".")[0]].lasts == "fixed"]
    if wrong := [path for path in fixed if held[path] and changed[path]]:
        game = _umpires_report(game, dict.fromkeys(wrong, "unknown")).game or game
    return _umpires_report(game, {path: new or "unknown" for path, new in changed.items()})


def _umpires_report(game: Game, facts: Mapping[str, str]) -> Proposal[Judged]:
    turn = SentTurn(Sent(json.dumps({"facts": facts}), "levels.json"), "Umpire", game.replayed.turn, is_chosen=True)
    proposal = add_turn(game, read_draft(game, turn), Permissions(again=True))
    if result := next((each for each in proposal.outcome.report.results if each.verdict != "legal"), None):
        message = f'the game would hold "{result.subject}", which is not legal'
        raise bad(message, f"{result.violations[0].message} Nothing was recorded.")
    return proposal


def _their_copy() -> Game:
    return _game_in(request.form["theirs"].replace("\r\n", "\n").encode(), shown_name(request.form["name"]))


def _game_in(data: bytes, name: str) -> Game:
    _refuse_other_sorts(data, name, "a game file", "Choose the file that ends in .yaml or .json.")
    if is_saved_mail(data, name):
        raise bad("this is a saved mail, not a game file", _TO_PLAY, name)
    text = decoded(data, name)
    try:
        game = folder.rules.game_in(text, name)
        # A start that no game could reach is refused here, and not on every page after.
        game.report()
    except BadInput:
        if text.strip() and not _GAME_KEY.search(text):
            raise bad("this is a turn or other text, not a game file", _TO_PLAY, name) from None
        raise
    return game


def _refuse_other_sorts(data: bytes, name: str, wanted: str, hint: str) -> None:
    # Some formats are known by two letters, which a text may begin with too.
    found = filetype.guess(data) if b"\0" in data or data.startswith((b"%PDF", b"{\\rtf", b"\xff\xd8")) else None
    if found and not data.startswith((b"\xff\xfe", b"\xfe\xff")):
        sort = "a picture" if found.mime.startswith("image/") else f"a file of the type {found.extension.upper()}"
        raise bad(f"this is {sort}, not {wanted}", hint, name)
