"""Mail as players send it: what is played, what is talk, what is asked about, and the reply."""

from email.message import EmailMessage
from pathlib import Path

import pytest

import checker
from checker.authoring.scaffold import scaffold
from checker.files.record import Stated
from checker.language.exact_lines import read_exact, stated_line
from checker.language.mail import MOST_PROSE
from checker.packs.library import built_in, game_ids

FIXTURES = Path(__file__).parents[2] / "fixtures"
WAR = "game: world-at-war\nturns: [{turn: Spring 1940, from: Axis, moves: [Axis spends 9 BRPs on offensives]}]\n"
STORM = "game: gathering-storm\nturns: [{turn: Fall 1935, moves: [Germany demands Rhineland]}]\n"
NORWAY, DENMARK = "Germany declares war on Norway", "Germany declares war on Denmark"
HEAD = "Summer 1940\nfrom Germany\n"


def played(game, text, **options):
    return [each.move for each in checker.parse(game).check(text, **options).results if each.move]


def doubts(game, text):
    with pytest.raises(checker.BadInput) as raised:
        checker.parse(game).check(text)
    return raised.value.problems


@pytest.mark.parametrize(
    ("game", "head", "line", "moves"),
    [
        (STORM, "Spring 1938\nfrom Germany", "I annex Austria.", ["Germany demands Austria"]),
        (STORM, "Spring 1938\nfrom Germany", "Austria will be annexed.", ["Germany demands Austria"]),
        (STORM, "Spring 1938\nfrom Axis", "The Italians invade Abyssinia", ["Italy demands Ethiopia"]),
        (STORM, "Spring 1938\nfrom Italy", "I demand Austria", ["Italy demands Austria"]),
        (WAR, "Summer 1940\nfrom Germany", "DoWs: Denmark, Norway", [DENMARK, NORWAY]),
        (WAR, "Summer 1940\nfrom Germany", "Declarations of war:\n- Denmark\n- Norway", [DENMARK, NORWAY]),
        (WAR, "Summer 1940\nfrom Axis", "We spend fifteen BRPs on offensives.", ["Axis spends 15 BRPs on offensives"]),
        (
            "game: origins",
            "Turn 1\nfrom USA",
            "One PF each in Poland and Austria",
            ["USA places 1 in Poland", "USA places 1 in Austria"],
        ),
        (
            "game: origins",
            "Turn 1\nfrom USA",
            "1 in France, the rest in Britain",
            ["USA places 1 in France", "USA places 1 in Britain"],
        ),
    ],
)
def test_an_order_in_the_players_words(game, head, line, moves):
    assert played(game, f"{head}\n{line}\n") == moves


def test_a_loose_reading_shows_the_players_words_and_an_exact_one_does_not():
    loose, exact = checker.parse(WAR).check(f"{HEAD}I declare on Norway.\n{DENMARK}\n").to_json()["results"]
    assert loose["written"] == "I declare on Norway."
    assert "written" not in exact


@pytest.mark.parametrize(
    "line",
    [
        "I won't declare war on Norway.",
        "If I declare war on Norway, there will be trouble.",
        "Can Germany declare war on Norway?",
        "Last turn Germany declared war on Norway.",
        "Next year I declare war on Norway.",
    ],
)
def test_talk_plays_nothing_and_is_pointed_out(line):
    report = checker.parse(WAR).check(f"{HEAD}{line}\n")
    assert not report.results
    assert [each.kind for each in report.remarks] == ["skipped", "empty"]


def test_a_misspelt_name_is_doubtful_with_the_reading_on_offer(casus, write):
    ran = casus("check", write("g.yaml", WAR), write("t.txt", f"{HEAD}I declare war on Norwya\n"), "--format", "json")
    (error,) = ran.json["errors"]
    assert (ran.status, error["line"], error["candidates"][0]) == (2, 3, [NORWAY])
    assert "#" not in error["hint"]


def test_an_order_that_points_back_into_its_sentence_is_not_dropped():
    text = "Spring 1938\nfrom Germany\nRussia has no flags in Austria, so the Germans finally grab it."
    assert played(STORM, text) == ["Germany demands Austria"]


def test_a_remark_that_is_not_understood_reopens_the_order_before_it():
    (problem, *_) = doubts(WAR, f"{HEAD}I declare war on Norway. No wait, scratch that.\n")
    assert problem.candidates == ((NORWAY,),)


@pytest.mark.parametrize(
    ("game", "sender", "text", "moves"),
    [
        (WAR, "Germany", "1\tWe declare war on Norway\n2\tWe declare war on Denmark", [NORWAY, DENMARK]),
        (WAR, "Axis", "Offensives: 3x15 BRPs", ["Axis spends 45 BRPs on offensives"]),
        (WAR, "Axis", "Axis orders:\nGermany: DoW Norway\nSent: 2 May 2025 08:00", [NORWAY]),
        ("game: origins", "USA", "Poland 1, the rest in Italy", ["USA places 1 in Poland", "USA places 1 in Italy"]),
        ("game: origins", "USA", "    | Poland | Italy\nUSA | 2 | -", ["USA places 2 in Poland"]),
        (
            "game: origins",
            "USA",
            "France 2 (U)",
            ["USA places 2 in France", "USA claims understanding in France"],
        ),
    ],
)
def test_lists_labels_and_grids_are_read(game, sender, text, moves):
    assert list(checker.parse(game).read(text, sender=sender).moves) == moves


@pytest.mark.parametrize(
    "text",
    [
        "Italy pulls its diplomat back from Greece.",
        "Italy takes Albania some other year.",
        "Ruled out for now:\n- Italy demands Albania",
        "~~Italy demands Albania~~",
        "Italy invades Albania to worry Greece.",
        "I fly home to Moscow on Friday.",
    ],
)
def test_a_word_that_is_not_accounted_for_keeps_a_line_from_being_played(text):
    assert checker.parse(STORM).read(text, sender="Axis").moves == ()


@pytest.mark.parametrize(
    ("game", "text"),
    [
        (WAR, "Summer 1940\nfrom Allies\nThe USAT roll is 4. No, I misread that, it was a 5."),
        (WAR, "Summer 1940\nfrom Russia\nOne more insult and Russia declares war on Germany."),
        (WAR, f"{HEAD}If Britain moves north, Germany declares war on Norway."),
        ("game: origins", "Turn 1\nfrom USA\nTwo of ours in Poland, so that is that."),
    ],
)
def test_what_only_looks_like_an_order_is_asked_about(game, text):
    assert doubts(game, text)[0].candidates


@pytest.mark.parametrize(
    "old",
    [
        f"On Mon, 3 Mar 2025 at 09:10, Umpire <u@example.org> wrote:\n> {DENMARK}",
        f"Am 03.03.2025 um 09:10 schrieb Umpire <u@example.org>:\n\n> {DENMARK}",
        f"{'_' * 32}\nFrom: Umpire <u@example.org>\nSent: 3 March 2025 09:10\nTo: Axis\nSubject: Spring\n\n{DENMARK}",
        f"De : Umpire <u@example.org>\nEnvoyé : lundi 3 mars 2025 09:10\nÀ : Axe\nObjet : Spring\n\n{DENMARK}",
        f"Van: Umpire <u@example.org>\nVerzonden: maandag 3 maart 2025 09:10\nAan: As\n\n{DENMARK}",
        f"2025-03-03 9:10 GMT+01:00 Umpire <u@example.org>:\n{DENMARK}",
        f"---- On Mon, 03 Mar 2025 09:10:00 +0100 Umpire <u@example.org> wrote ----\n{DENMARK}",
        f"-----Original Message-----\nFrom: u@example.org\n\n{DENMARK}",
    ],
)
def test_old_mail_is_cut_and_pointed_out(old):
    report = checker.parse(WAR).check(f"{HEAD}*{NORWAY}*\n\nSent from my phone\n\n{old}\n")
    assert [each.move for each in report.results] == [NORWAY]
    assert {each.kind for each in report.remarks} == {"skipped"}


@pytest.mark.parametrize("form", ["plain", "html", "both"])
@pytest.mark.parametrize(("charset", "encoding"), [("utf-8", "base64"), ("cp1252", "quoted-printable")])
def test_a_saved_mail(casus, write, form, charset, encoding):
    mail = EmailMessage()
    mail["Subject"], mail["From"] = "Re: our game, Summer 1940", "axis@example.org"
    html = f"<p>Voilà!</p><ul><li><b>{NORWAY}</b></li><li><s>{DENMARK}</s></li></ul><blockquote>{DENMARK}</blockquote>"
    text, subtype = (html, "html") if form == "html" else (f"Voilà!\n\n{NORWAY}\n", "plain")
    mail.set_content(text, subtype=subtype, charset=charset, cte=encoding)
    if form == "both":
        mail.add_alternative(html, subtype="html")
    mail.add_attachment(b"Japan mobilizes", maintype="text", subtype="plain", filename="more.txt")
    report = casus("check", write("g.yaml", WAR), write("m.eml", mail.as_bytes()), "--format", "json").json
    assert [(each["turn"], each["move"]) for each in report["results"]] == [
        ("Summer 1940", NORWAY),
        ("Summer 1940", "Japan mobilizes"),
    ]


def part(kind, body):
    return f"--x\nContent-Type: {kind}\n\n{body}\n"


def mixed(*parts, kind="mixed"):
    return f"MIME-Version: 1.0\nContent-Type: multipart/{kind}; boundary=x\n\n{''.join(parts)}--x--\n"


SAVED = {
    "text after a large picture": (
        mixed(part("text/plain", NORWAY), part("image/png", ("A" * 76 + "\n") * 280_000), part("text/plain", DENMARK)),
        [NORWAY, DENMARK],
    ),
    "an empty plain part": (mixed(part("text/plain", ""), part("text/html", NORWAY), kind="alternative"), [NORWAY]),
    "struck out in HTML alone": (
        mixed(
            part("text/plain", f"{NORWAY}\n{DENMARK}"),
            part("text/html", f"<p>{NORWAY}<p><del>{DENMARK}</del>"),
            kind="alternative",
        ),
        [NORWAY],
    ),
    "a head that is not closed": (mixed(part("text/html", f"<head><title>Hi</title><body>{NORWAY}")), [NORWAY]),
    "a table": (
        mixed(part("text/html", "<table><tr><th>Power<th>DoW<tr><td>Germany<td>declares war on Norway</table>")),
        [NORWAY],
    ),
    "a flowed denial": (mixed(part("text/plain; format=flowed", f"It is untrue that \n{NORWAY}")), []),
    "a flowed word": (mixed(part("text/plain; format=flowed; delsp=yes", "We declare war on Nor \nway.")), [NORWAY]),
    "Windows text labelled Latin-1": (
        mixed(part("text/plain; charset=iso-8859-1", "We\x92ll declare war on Norway.")),
        [NORWAY],
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", SAVED)
def test_a_saved_mail_is_read_whole(write, tmp_path, name):
    mail, moves = SAVED[name]
    file = tmp_path / write("turn.eml", mail.encode("latin-1"))
    assert list(checker.parse(WAR).read(file, sender="Germany").moves) == moves


def test_an_outlook_file_is_told_what_it_is(casus, write):
    ran = casus("read", "origins", write("turn.msg", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)))
    assert (ran.status, ".msg" in ran.err, "paste" in ran.err) == (2, True, True)


def test_the_subject_of_an_answer_does_not_date_it_back():
    game = checker.load(FIXTURES / "gathering-storm.yaml")
    assert game.read("Subject: Re: Fall 1938\n\nItalian diplomat to Hungary.", sender="Axis").turn == "Winter 1938"


def test_a_move_sent_twice_in_one_turn_is_pointed_out(casus, write):
    turn = f"Spring 1940\nfrom Axis\nAxis spends 9 BRPs on offensives\n{NORWAY}\n"
    (remark,) = checker.parse(WAR).check(turn).remarks
    assert (remark.kind, remark.line) == ("repeated", 3)
    assert "--replace" in casus("check", write("game.yaml", WAR), "-", stdin=turn).out


def test_the_turn_and_sender_may_come_from_outside_the_mail():
    assert played(WAR, "I declare war on Norway.", sender="Germany", in_turn="Summer 1940") == [NORWAY]
    draft = checker.parse(WAR).read(f"{NORWAY}\n")
    assert (draft.turn, draft.senders) == ("Spring 1940", ("Germany",))


def test_a_question_for_the_table_is_answered_by_pasting_its_line():
    game, turn = checker.load(FIXTURES / "gathering-storm.yaml"), "Winter 1938\nItaly demands Albania\n"
    (unknown,) = game.check(turn).results[0].unknowns
    assert unknown.question == "How many flags does Russia have in Albania?"
    verdicts = [game.check(turn + unknown.answers[0].replace("___", flags)).verdict for flags in "01"]
    assert verdicts == ["legal", "illegal"]


@pytest.mark.parametrize("game", game_ids())
def test_every_fact_reads_back_from_its_own_sentence(game):
    manifest = built_in(game).manifest
    for family in (each for each in manifest.facts.values() if not each.internal):
        for fact, value in ((family.instances[0], family.value.values[-1]), (family.instances[-1], None)):
            values = family.value.values
            value = (3 if 3 in values else values[0]) if value is None or len(values) > 999 else value
            said = stated_line(manifest, Stated(fact, value))
            assert read_exact(manifest, said).stated[:2] == (fact, value), said


@pytest.mark.parametrize("quote", ["", "> "])
@pytest.mark.parametrize("body", [f"{NORWAY}\nItaly declares war on Italy\n", "I declare war on Norwya\n"])
def test_a_reply_is_plain_and_plays_nothing(casus, write, body, quote):
    reply = casus("check", write("g.yaml", WAR), write("t.txt", f"Summer 1940\n{body}"), "--format", "reply").out
    assert "war on Nor" in reply
    assert max(map(len, reply.splitlines())) <= 72
    assert not any(word in reply for word in ("t.txt", "g.yaml", "casus", "--"))
    pasted = "".join(quote + line for line in reply.splitlines(keepends=True))
    assert played(WAR, f"{HEAD}{DENMARK}\n\n{pasted}") == [DENMARK]


def test_a_reply_says_whether_the_turn_was_recorded(casus, write):
    files = write("g.yaml", WAR), write("t.txt", f"{HEAD}{NORWAY}\n")
    said = [" ".join(casus(command, *files, "--format", "reply").out.split()) for command in ("check", "apply")]
    assert "has not been recorded" in said[0]
    assert "has been recorded" in said[1]


def test_an_outside_pack_is_read_from_its_own_sentences(tmp_path):
    scaffold(tmp_path / "small", None)
    game = checker.load("small", rules=tmp_path / "small")
    report = game.check("Turn 1\nfrom Red\nHello! I'll occupy the Coast and the Hills. I won't take the Capital.")
    assert [each.move for each in report.results] == ["Red occupies Coast", "Red occupies Hills"]


@pytest.mark.parametrize("line", ["It rained all day.\n", "fact is, it rained\n"])
def test_too_much_prose_is_refused(line):
    (problem,) = doubts(WAR, HEAD + line * (MOST_PROSE // 17))
    assert "characters of prose" in problem.message


@pytest.mark.parametrize("game", game_ids())
def test_the_open_moves_fit_on_a_screen(casus, game):
    assert len(casus("moves", game).out.splitlines()) <= 75


PLACED = (
    "game: origins\nturns: [{turn: 1, moves: [USA places 2 in Italy, France places 4 in Rhineland,"
    " Britain places 8 in Italy, Russia places 6 in Poland]}]"
)
DEMANDED = "game: gathering-storm\nturns: [{turn: Spring 1935, from: Axis, moves: [Italy demands Ethiopia]}]"


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("game: world-at-war", "Fall 1939\nfrom Axis\nGermany spends 20 BRPs on offensives and 30 on builds."),
        ("game: world-at-war", "Fall 1939\nfrom Axis\nJapan spends 12 BRPs on unit construction."),
        (DEMANDED, "Spring 1935\nfrom Allies\nWe refuse. British diplomat to Poland."),
        (DEMANDED, "Spring 1935\nfrom Allies\nBritain accepts but France threatens war."),
        (DEMANDED, "Spring 1935\nfrom Allies\nFrance threatens war, although Britain accepts."),
        (PLACED, "Turn 1\nfrom Germany\n12 in Poland. Nigel, please attack Russia in Poland."),
        (PLACED, "Turn 1\nfrom Germany\n4 in Austria, 4 in Poland, 4 in Romania. I claim control of both."),
    ],
    ids=range(7),
)
def test_what_may_mean_something_else_is_neither_played_nor_dropped(game, text):
    with pytest.raises(checker.BadInput, match="is open"):
        checker.parse(game).check(text)


@pytest.mark.parametrize("joint", [", and I take", ". I claim"])
def test_both_stands_for_the_two_places_named(joint):
    report = checker.parse(PLACED).check(
        f"Turn 1\nfrom Germany\n6 in Austria and 6 in the Rhineland{joint} control of both."
    )
    assert [(each.move[26:], each.verdict) for each in report.results[2:]] == [
        ("Austria", "legal"),
        ("Rhineland", "illegal"),
    ]


@pytest.mark.parametrize(
    ("said", "level"),
    [("Poland is not yet conquered.", 7), ("Poland is conquered.", 2), ("Germany conquers Poland.", 2)],
)
def test_a_fact_may_be_said_by_its_contrary(said, level):
    _, game = checker.load("world-at-war").play(f"Fall 1939\nfrom Axis\n{said}", as_read=True)
    assert "poland_unconquered" in game.text and game.state().facts["tension"]["RGT"] == level
