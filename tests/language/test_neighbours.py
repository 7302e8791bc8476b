"""What the lines around an order do to it: notes, comments, markers of old mail, chat and afterthoughts."""

import textwrap
from dataclasses import replace

import pytest

import checker

STORM = checker.load("gathering-storm")
ORDER, OTHER = "Italy demands Ethiopia", "Germany demands Rhineland"
EXACT = [
    ORDER,
    "Italy's support level is 1",
    "If Allies issue an ultimatum over Ethiopia: Italy backs down over Ethiopia",
]


def read(text):
    return STORM.read(text, sender="Axis")


@pytest.mark.parametrize("opening", ["note:", "Note :", "#", f"{ORDER}  #"])
@pytest.mark.parametrize("tail", [OTHER, "pass", "Fall 1936", "Germany's support level is 3"])
def test_the_wrapped_end_of_a_note_or_a_comment_is_never_recorded_unseen(opening, tail):
    for count in range(10, 45):
        for width in (65, 72, 78):
            text = textwrap.fill(f"{opening} {'and ' * count}{tail}", width)
            draft = read(f"Spring 1935\n{text}")
            assert (draft.turn, {play for line in draft.lines for play in line.plays} - {ORDER}) == (
                "Spring 1935",
                set(),
            )
            assert draft.exact == ("\n" not in text)


def test_a_short_note_or_a_blank_line_leaves_the_turn_exact():
    for between in ("note: late again\n", f"note: {'so ' * 40}\n\n", f"# {'so ' * 40}\n# and so\n"):
        assert read(f"Spring 1935\n{between}{ORDER}").exact


def test_a_note_that_is_finished_or_too_long_to_be_wrapped_or_a_comment_in_a_column_leaves_the_turn_exact():
    for above in (
        f"note: {'so ' * 50}",
        f"note: {'so ' * 22}it goes.",
        "Germany places a military counter in Austria     # a comment",
    ):
        assert read(f"Spring 1935\n{above}\n{OTHER}").exact


def test_the_unfinished_end_of_a_wrapped_note_leads_into_the_order_below():
    assert read(f"note: {'so ' * 22}we think\nit would be rash if\n{ORDER}").moves == ()


@pytest.mark.parametrize(
    ("more", "left"), [("Disregard the above.", 0), ("Cancel my orders!", 0), ("See you soon.", 2)]
)
def test_a_postscript_may_withdraw_every_order(more, left):
    assert len(read(f"{ORDER}\n{OTHER}\n\nCheers, Bob\n\nPS {more}").moves) == left


@pytest.mark.parametrize(("heading", "left"), [("my turn:", 1), ("here you go:", 1), ("what I daydreamed:", 0)])
def test_a_greeting_does_not_make_a_heading_unknown(heading, left):
    assert len(read(f"Hi Ann, {heading}\n\nSpring 1935\nfrom Axis\n{ORDER}").moves) == left


@pytest.mark.parametrize(
    "chat", ["I may take the boat out later on, but not today.", "Home by Easter, and if not, then blame the airline."]
)
def test_a_long_sentence_below_an_order_is_about_itself(chat):
    assert read(f"{ORDER}\n{chat}").moves == (ORDER,)


@pytest.mark.parametrize(
    "doubt",
    ["If and only if they have not placed a counter by then.", "I am not at all sure that I want to do this yet."],
)
def test_a_long_condition_or_doubt_below_an_order_still_opens_it(doubt):
    assert read(f"{ORDER}\n{doubt}").moves == ()


def test_a_draft_with_long_notes_and_comments_reads_back_exact():
    talk = "The garden has been under water for so long that the ducks have moved in."
    draft = read(f"{talk}\n\n{OTHER}\n\nThe Italians duly put an additional diplomatic counter into Greece this turn.")
    draft = replace(draft, note=f"{talk}\n{talk}")
    again = read(draft.text)
    assert (again.exact, again.moves, again.note, len(again.moves)) == (True, draft.moves, draft.note, 2)


def test_a_wrapped_waiting_order_is_put_together():
    for width in range(65, len(EXACT[2])):
        assert read(textwrap.fill(EXACT[2], width)).lines[0].waiting == (EXACT[2],)


@pytest.mark.parametrize(
    "frame", ["{}", "*{}*", "**{}**", "__{}__", "   {}", "\xa0{}\xa0", "[{}]", "--- {} ---", "== {} =="]
)
@pytest.mark.parametrize(
    "marker",
    [
        "On Monday, Ann wrote:", "On\xa0Monday, *Ann*\xa0wrote\xa0:", "Original Message", "ORIGINAL MESSAGE",
        "Begin forwarded message:", "Forwarded message", "Am Montag schrieb Ann:", "From: Ann\nSent: Monday",
        "*From:* Ann\n*To:* Bob", "Umpire’s reply: Winter 1934",
    ],
)  # fmt: skip
def test_a_marker_of_old_mail_counts_however_it_is_decorated(frame, marker):
    decorated = "\n".join(map(frame.format, marker.split("\n")))
    draft = read(f"{ORDER}\n\n{decorated}\n{OTHER}")
    assert (draft.moves, draft.open_lines) == ((ORDER,), ())


@pytest.mark.parametrize("old", ["-- \n", "--\xa0\n", "  -- \n", "*-- *\n", "| ", "\xa0> ", "*> "])
def test_a_signature_or_a_quotation_counts_however_it_is_marked(old):
    draft = read(f"{ORDER}\n\n{old}{OTHER}")
    assert (draft.moves, draft.open_lines) == ((ORDER,), ())


def test_a_players_own_heading_is_no_header():
    assert read(f"Good evening to you\nDate: Spring 1935\n{ORDER}").moves == (ORDER,)


@pytest.mark.parametrize("exact", EXACT)
@pytest.mark.parametrize(
    "chat",
    [
        "Did the roof get mended?", "I can't come on Thursday, sadly.", "Might be slow until Easter",
        "If you fancy a pint, ring me.", "That's all from me", "Sorry for the wait", "Yours in haste, Gus",
        "The concert was cancelled", "Wish me luck!", "Tell me if I got anything wrong.", "See you next turn",
    ],
)  # fmt: skip
def test_chat_beside_an_exact_line_leaves_it_exact(exact, chat):
    assert [line.kind for line in read(f"{exact}\n{chat}").lines] == ["exact", "talk"]
    assert [line.kind for line in read(f"{chat}\n{exact}").lines] == ["talk", "exact"]


@pytest.mark.parametrize("exact", EXACT)
@pytest.mark.parametrize(
    "text",
    [
        "{}\n...unless Paris objects", "{}\nnot really", "{}\nOnly if you agree.", "{}\nwhen the rains stop",
        "{}\n(next turn)", "{}\nHa, only joking", "{}\n\nActually, ignore that.", "{}\nDon't play it yet",
        "{}\nOr should I?", "{}\nis what a braver man would write", "If you agree,\n{}", "It is untrue that\n{}",
        "Ruled out for now\n{}", "Next year\n{}",
        "It would be quite wrong of anybody to go about claiming in public\n{}",
    ],
)  # fmt: skip
def test_an_exact_line_that_is_continued_or_taken_back_is_asked_about(exact, text):
    draft = read(text.format(exact))
    assert draft.is_empty
    assert any((exact,) in line.candidates for line in draft.open_lines)
