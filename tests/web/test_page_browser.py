"""Playing and looking in the page, in Chromium."""

import re
import shutil

import pytest
from browsing import (
    DEPENDS,
    FIXTURES,
    GAMES,
    ILLEGAL,
    LEGAL,
    PHONE,
    Server,
    accept,
    ask,
    button,
    expect,
    expect_outcome,
    go,
    moves,
    open_fixture,
    place,
    press,
    ready,
    send,
    start,
)
from scripted import ROLL, mails

import checker

MARKUP = "</pre><img src=planted onerror=planted=1><script>planted=1</script><b>&amp;"


def tab_to(page, selector):
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    pytest.fail(f"Tab does not reach {selector}")


@pytest.mark.parametrize(("game", "strict"), [("gathering-storm", True), ("world-at-war", False), ("origins", True)])
@pytest.mark.process
def test_a_whole_game_is_played_from_pasted_mails_across_a_restart(page, server, game, strict):
    start(page, GAMES[game], strict)
    for number, mail in enumerate(mails(game, lambda: checker.load(server.file).status(), skip_passes=not strict)):
        if number == 4:
            server.kill()
            server.start()
        now = checker.load(server.file).status()
        expect(page.locator("#now h2")).to_contain_text("Umpire" if mail is ROLL else now.waiting_for[0])
        if mail is not ROLL:
            page.fill("#draft", mail)
            expect_outcome(page, "Legal")
        page.locator("#prompt .primary" if mail is ROLL else "#send").click()
        expect(page.locator("#now")).not_to_contain_text(now.fingerprint)
        expect_outcome(page, "Rolled" if mail is ROLL else "Recorded")
    end = checker.load(server.file)
    expect(page.locator("#news .news").last).to_contain_text(end.status().over.partition("  (")[0])
    assert end.check().verdict == "legal"


def test_a_mailed_turn_of_gathering_storm_is_saved_to_the_given_file(page, tmp_path):
    served, applied = (shutil.copy(FIXTURES / "gathering-storm.yaml", tmp_path / name) for name in ("a.yaml", "b.yaml"))
    checker.apply(applied, LEGAL, sender="Axis")
    with Server(tmp_path / "other", served) as server:
        page.goto(server.address)
        page.fill("#draft", ILLEGAL)
        expect_outcome(page, "Illegal")
        expect(page.locator("#verdict .lines .badge")).to_have_text(["✕ illegal", "? depends", "✕ illegal"])
        expect(page.locator("#verdict [data-line='3'] cite")).to_contain_text("Albania")
        expect(button(page, "Record the turn")).to_be_disabled()
        button(page, "Copy the reply").click()
        expect(page.locator("#verdict .reply [role=status]")).to_contain_text("Copied")
        reply = page.evaluate("navigator.clipboard.readText()")
        assert re.search("ILLEGAL: Italy demands Greece", reply) and str(tmp_path) not in reply
        page.fill("#draft", LEGAL)
        expect(page.locator("#changes")).to_contain_text("Baltic States")
        accept(page)
        expect(page.get_by_role("link", name="Mail the reply")).to_have_attribute(
            "href", re.compile("^mailto:.*Baltic")
        )
        expect(page.locator("#draft")).to_be_empty()
        expect(page.locator("#now")).to_contain_text("Winter 1938")
    assert served.read_bytes() == applied.read_bytes()


def test_a_turn_of_a_world_at_war_reaches_the_record_sheet(page):
    start(page, "A World at War")
    page.fill("#draft", "Fall 1939\nGermany declares war on Poland\nAxis spends 15 BRPs on offensives\n")
    accept(page)
    go(page, "Position")
    # 1 each: automatic, the Allies at war, the declaration, and 15 BRPs of offensives.
    sheet = page.locator(".card", has_text="U.S.-Axis Tension Record")
    change = sheet.locator("tr", has_text="Change this turn").get_by_role("link").first
    expect(change).to_have_text("+4")
    expect(page.locator("#plot")).to_contain_text("USAT 4")
    change.click()
    expect(page.locator("#panel .amount")).to_have_text(["+1"] * 4)


def test_a_turn_of_origins_is_pressed_undone_and_recorded(page, server):
    start(page, "Origins of World War II")
    press(place(page, "Poland"), "+1")
    expect_outcome(page, "Not finished")
    page.keyboard.press("Control+z")
    expect(page.locator("#verdict h2")).to_have_text("Nothing entered yet")
    place(page, "Poland").get_by_role("button", name="+1").dblclick()  # The USA's whole allotment in turn 1.
    expect(page.locator("#verdict a.sentence")).to_have_text("USA places 2 in Poland")
    accept(page)
    expect(page.locator("#prompt h2")).to_contain_text("Place 4 PFs")
    assert moves(server) == ["USA places 2 in Poland"]
    go(page, "Position")
    board = page.locator(".card", has=page.get_by_role("heading", name="Board"))
    expect(board.locator("tr", has_text="Poland").locator("td")).to_have_text(["2", "", "", "", ""])


@pytest.mark.parametrize(("flags", "verdict"), [("0", "Legal"), ("1", "Illegal")])
def test_a_depends_is_settled_in_place(page, flags, verdict):
    open_fixture(page, "gathering-storm")
    page.fill("#draft", DEPENDS)
    expect_outcome(page, "A question to answer")
    line = page.locator("#verdict [data-line='3']")
    line.get_by_role("spinbutton", name="How many flags").fill(flags)
    button(line, "Answer").click()
    expect_outcome(page, verdict)
    expect(page.locator("#verdict .lines > li").last).to_contain_text(f"Russia has {flags} flag")
    assert page.input_value("#draft") == DEPENDS


def test_a_question_is_answered_and_leads_on(page):
    start(page, "Gathering Storm")
    ask(page, "Can Italy invade Greece?")
    heading = page.locator("#panel h2")
    expect(heading).to_contain_text("✕ illegal Italy demands Greece")
    page.locator("#panel").get_by_role("link", name="Italy demands Albania").click()
    expect(heading).to_contain_text("✕ illegal Italy demands Albania")
    button(page, "← Back").click()
    expect(heading).to_contain_text("✕ illegal Italy demands Greece")


def test_a_question_that_is_not_wholly_read_gets_cards_and_a_what_if(page):
    start(page, "Gathering Storm")
    ask(page, "Is it smart for Italy to invade Ethiopia?")
    card = page.locator("#panel [data-card='move:demand']")
    expect(card.locator("h2")).to_contain_text("Italy demands Ethiopia: whether it is legal")
    expect(card.locator("textarea")).to_have_value("Italy demands Ethiopia")
    card.locator("textarea").fill("Italy demands Ethiopia\nAllies threaten war over Ethiopia")
    card.get_by_role("button", name="What if?").click()
    expect(page.locator("#panel")).to_contain_text("✓ legal Allies threaten war over Ethiopia")


@pytest.mark.parametrize("by_keys", [True, False], ids=["keys", "pointer"])
def test_the_box_suggests_exact_questions(page, by_keys):
    start(page, "Gathering Storm")
    page.get_by_label("Ask a question").press_sequentially("ital gree")
    first = page.locator("#suggestions [role=option]").first
    expect(first).to_have_text("Italy demands Greece: is that legal?")
    if by_keys:
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
    else:
        first.click()
    expect(page.locator("#panel h2")).to_contain_text("✕ illegal Italy demands Greece")
    expect(page.locator("#suggestions")).to_be_hidden()


def test_back_closes_an_explanation_on_a_phone(page):
    page.set_viewport_size(PHONE)
    start(page, "Gathering Storm")
    page.fill("#draft", "Fall 1936\nGermany demands Rhineland")
    expect(page.locator("#jump")).to_contain_text("Fall 1936")
    page.get_by_role("link", name="What is not checked").click()
    expect(page.locator("#panel")).to_contain_text("Resistance")
    page.go_back()
    expect(page.locator("#panel")).to_be_hidden()
    expect_outcome(page, "Legal")


def test_a_saved_mail_is_opened_and_marked_in_place(page, tmp_path):
    start(page, "Gathering Storm")
    (mail := tmp_path / "turn.eml").write_bytes(
        b"From: axis@example.org\r\nSubject: Spring 1935\r\nMIME-Version: 1.0\r\nContent-Type: text/html\r\n\r\n"
        b"<p>The Italians invade <b>Abyssinia</b>.</p><p>Germany will not take Austria yet.</p>"
    )
    page.set_input_files("#mail", mail)
    expect_outcome(page, "Legal")
    expect(page.locator(".drafted.read")).to_contain_text("The Italians invade Abyssinia")
    expect(page.locator(".drafted.talk")).to_contain_text("Germany will not take Austria")


def test_any_line_is_given_another_kind_in_two_presses_and_its_words_stay(page, server):
    start(page, "Gathering Storm")
    denial = "Whatever the newspapers in London may have been telling you all this week, Germany will not take Austria."
    mail = f"The Italians invade Abyssinia.\n\n{denial}\n\nThe Duce wines and dines Hungary.\n\n"
    mail += "> Germany demands Rhineland"
    page.fill("#draft", mail)
    expect(page.locator("#send")).to_have_text("Record the turn, without 1 unclear line")
    button(page.locator(".drafted.read"), "Leave it out").click()
    button(page.locator(".drafted", has_text="newspapers"), "It is an order…").click()
    expect(button(page.locator(".drafted", has_text="newspapers"), "Germany demands Austria")).to_be_visible()
    page.get_by_text("1 line of headers").click()
    button(page.locator(".drafted.old"), "It is an order…").click()
    button(page.locator("#verdict"), "Germany demands Rhineland").click()
    expect_outcome(page, "Legal")
    assert page.input_value("#draft") == mail
    button(page, "Record the turn, without 2 unclear lines").click()
    expect_outcome(page, "Recorded")
    assert moves(server) == ["Germany demands Rhineland"]


def test_a_correction_starts_from_the_recorded_turn_and_shows_what_it_drops(page, server):
    start(page, "A World at War")
    send(page, "from Axis\nJapan mobilizes\nAxis spends 12 BRPs on offensives")
    page.get_by_text("Correct a turn…").click()
    button(page, "Correct the turn from Axis").click()
    expect(page.locator("#amendment")).to_contain_text("changes no move")
    page.fill("#draft", page.input_value("#draft").replace("12", "9"))
    expect(page.locator("#amendment p")).to_contain_text(["Drops: Axis spends 12", "Adds: Axis spends 9"])
    accept(page)
    assert moves(server) == ["Japan mobilizes", "Axis spends 9 BRPs on offensives"]


def test_a_doubt_is_settled_with_a_move_from_the_list(page):
    start(page, "Gathering Storm")
    page.fill("#draft", "Spring 1935\nfrom Italy\nEthiopia, as discussed 3.")
    page.locator(".drafted", has_text="Ethiopia").locator("[data-means]").click()
    press(page.locator("#found"), "Italy demands Ethiopia")
    expect_outcome(page, "Legal")
    expect(page.locator("#verdict a.sentence")).to_have_text("Italy demands Ethiopia")


def test_a_turn_is_let_stand_and_then_taken_back(page):
    start(page, "Gathering Storm")
    page.fill("#draft", "Spring 1935\nItaly demands Greece")
    page.get_by_text("Let it stand, as the umpire").click()
    page.get_by_label("Why it may stand").fill("agreed by all")
    button(page, "Let it stand").click()
    expect_outcome(page, "Recorded")
    page.get_by_text("Take back…").click()
    page.locator("#now").get_by_label("Why it is taken back").fill("second thoughts")
    button(page, "Take it back").click()
    expect(page.get_by_text("Take back…")).to_have_count(0)
    go(page, "Record")
    expect(page.locator(".ledger")).to_contain_text("second thoughts")
    expect(page.locator(".ledger s, .ledger del").first).to_contain_text("Italy demands Greece")


def test_a_greeting_is_skipped_and_a_slip_mended_in_place(page):
    start(page, "Gathering Storm")
    page.fill("#draft", "Hello all,\nSummer 1935\nGermany demands Rhinland\n")
    button(page.locator("#verdict"), "Germany demands Rhineland").click()
    expect_outcome(page, "Legal")
    assert page.input_value("#draft").startswith("Hello all,\nSummer 1935\nGermany demands Rhinland\n")


def test_typing_gets_a_verdict_at_once_and_a_complaint_only_after_a_pause(page):
    page.clock.install(time=0)
    start(page, "Gathering Storm")
    page.clock.pause_at(3600)
    page.locator("#draft").press_sequentially("Summer 1935\nItaly demands Greece")
    expect_outcome(page, "Illegal")
    with page.expect_response(re.compile("/verdict$")):
        page.keyboard.type("x")
    expect_outcome(page, "Illegal")
    page.clock.resume()
    expect_outcome(page, "Not understood yet")


def test_an_earlier_turn_has_its_own_graph_and_whys(page):
    open_fixture(page, "gathering-storm")
    go(page, "Position")
    page.get_by_label("Turn", exact=True).select_option("Spring 1935")
    with page.expect_navigation():
        button(page, "Show").click()
    page.locator("#graph a", has_text="Austria").click()
    expect(page.locator("#panel h2").first).to_contain_text("waiting Austria")
    expect(page.locator("#panel .line .line.bad").first).to_contain_text("Rhineland")


def test_a_full_cell_of_the_diplomatic_sheet_does_not_push_the_next_year_out_of_sight(page, server):
    start(page, "A World at War")
    placed = [f"{power} places 1 DP in Bulgaria" for power in ("Germany", "Italy", "Britain", "France", "Russia")]
    turns = f"[{{turn: Fall 1939, moves: [{', '.join(placed)}, Germany names Bulgaria]}}, {{turn: Spring 1940}}]"
    server.file.write_text(f"game: world-at-war\nturns: {turns}\n")
    go(page, "Position")
    scroller = page.locator(".scroll", has_text="Germany named it").first
    assert scroller.evaluate("each => each.scrollWidth <= each.clientWidth")


def test_a_refused_move_opens_its_why(page):
    start(page, "Gathering Storm")
    place(page, "Greece").first.get_by_role("link", name="Italy demands it").click()
    expect(page.locator("#panel")).to_contain_text("Italy must first take Albania")
    page.get_by_role("link", name="All the rules that bear on it").click()
    expect(page.locator("#panel .line .line.bad").first).to_contain_text("Albania")


def test_markup_stays_text(page):
    def expect_text(selector, text=MARKUP):
        expect(page.locator(selector)).to_contain_text(text)
        assert page.evaluate("[window.planted, document.querySelector('[src=planted]')]") == [None, None]

    start(page, "Gathering Storm")
    page.fill("#draft", f"Summer 1935\nGermany demands Rhinland {MARKUP}\n")
    expect_text("#verdict .drafted.open")
    ask(page, "<img src=planted>")
    expect_text("#panel", "<img src=planted>")
    page.keyboard.press("Escape")
    page.fill("#draft", f"Summer 1935\nnote: {MARKUP}\nGermany demands Rhineland\n")
    expect_text("#verdict .note")
    accept(page)
    go(page, "Record")
    expect_text(".note")


def test_a_turn_is_played_by_keyboard_alone(page):
    keys = page.keyboard
    tab_to(page, "[aria-label='Gathering Storm'] button")
    keys.press("Enter")
    ready(page)
    tab_to(page, "#find")
    keys.type("ital ethi")
    ready(page)
    tab_to(page, "#found button")
    keys.press("Enter")
    expect_outcome(page, "Legal")
    page.focus("#draft")
    tab_to(page, "#verdict a.sentence")
    keys.press("Enter")
    expect(page.locator("#panel h2")).to_contain_text("✓ legal Italy demands Ethiopia")
    keys.press("Escape")
    expect(page.locator("#verdict a.sentence")).to_be_focused()
    page.focus("#find")
    tab_to(page, "#send")
    keys.press("Enter")
    expect_outcome(page, "Recorded")
    expect(page.locator("#prompt")).to_be_focused()


def test_a_sheet_is_one_tab_stop_with_arrows_inside(page):
    open_fixture(page, "origins")
    go(page, "Position")
    tab_to(page, ".sheet a")
    visited = []
    for key in ("End", "ArrowUp", "Home", "ArrowRight"):
        page.keyboard.press(key)
        visited.append(page.evaluate("document.activeElement.closest('tr').cells[0].textContent"))
    assert visited == ["United States", "Russia", "Alsace-Lorraine", "Austria"]
    page.keyboard.press("Tab")
    expect(page.locator(".sheet").nth(1).locator(":focus")).to_have_count(1)


@pytest.mark.parametrize("game", GAMES)
def test_no_view_is_wider_than_a_phone(page, game):
    page.set_viewport_size(PHONE)
    open_fixture(page, game)
    for view in ("Position", "Record", "Rules", "Play"):
        go(page, view)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], view
        for graph in page.locator(".graph").all():
            assert graph.evaluate("each => each.scrollWidth <= each.clientWidth")
        for sheet in page.locator(".latest").all():
            assert sheet.locator("thead th").last.bounding_box()["x"] < PHONE["width"]


def test_the_report_explains_a_figure_and_fetches_nothing(page, casus, tmp_path):
    casus("report", FIXTURES / "origins.yaml", "report.html")
    sent, file = [], (tmp_path / "report.html").as_uri()
    page = page.context.new_page()
    page.on("request", lambda request: sent.append(request.url))
    page.goto(file)
    expect(page.locator(".masthead")).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    page.locator("tr.total button").last.click()
    expect(page.locator(":popover-open h2")).to_contain_text("Germany's score is 20")
    assert sent == [file]


def test_the_printed_report_keeps_every_column(page, casus, write, tmp_path):
    casus("report", write("game.yaml", "game: world-at-war\nturns: [{turn: Fall 1946}]"), "report.html")
    page.set_viewport_size({"width": 700, "height": 1000})  # A4, less its margins.
    page.goto((tmp_path / "report.html").as_uri())
    page.emulate_media(media="print")
    heads = page.locator(".card", has_text="U.S.-Axis Tension Record").locator("thead th:visible")
    assert sum("Win" in each for each in heads.all_inner_texts()) == 7
    assert max(heads.evaluate_all("all => all.map((each) => each.getBoundingClientRect().right)")) <= 700


@pytest.mark.parametrize("size", [{"width": 1280, "height": 800}, PHONE], ids=["desk", "phone"])
@pytest.mark.parametrize("game", GAMES)
def test_every_view_passes_the_accessibility_check(page, game, size, tmp_path):
    from axe_playwright_python.sync_playwright import Axe

    def check(view):
        found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == [], view

    page.set_viewport_size(size)
    is_first = game == "gathering-storm"  # The other games add only what their own packs lay out.
    if is_first:
        check("games")
    open_fixture(page, game)
    check("play")
    if game == "origins":  # Its fixture has ended.
        page.select_option("#sender", "Germany")
    else:
        page.locator("#sheets .opener:not(.dimmed)").first.click()
        check("a menu")
        page.keyboard.press("Escape")
    page.locator("#sheets button[data-press]:visible").first.click()
    ready(page)
    check("pressed")
    button(page, "Start again").click()
    drafts = {
        "Illegal": ILLEGAL,
        "A question to answer": DEPENDS,
        "Not understood yet": "Winter 1938\nAlbanai",
        "Legal": LEGAL,
    }
    if is_first:
        for outcome, text in drafts.items():
            page.fill("#draft", text)
            expect_outcome(page, outcome)
            check(outcome)
        accept(page)
        check("accepted")
    ask(page, "What can Germany do?")
    expect(page.locator("#panel h2").first).to_be_visible()
    check("answer")
    page.keyboard.press("Escape")
    expect(page.locator("#panel")).to_be_hidden()
    page.get_by_label("Ask a question").fill("Germany")
    expect(page.locator("#suggestions")).to_be_visible()
    page.keyboard.press("ArrowDown")
    check("suggestions")
    ask(page, "What points, support or tension would Germany get by an attack on Poland, and when?")
    expect(page.locator("#panel [data-card]").first).to_be_visible()
    check("cards")
    page.keyboard.press("Escape")
    expect(page.locator("#panel")).to_be_hidden()
    for view in ("Record", "Rules", "Position") if is_first else ("Position",):
        go(page, view)
        check(view)
    page.locator(".sheet a").last.click()
    expect(page.locator("#panel h2").first).to_be_visible()
    check("why")
    if not is_first:
        return
    (tmp_path / "report.html").write_bytes(page.request.get(page.url.replace("position", "report")).body())
    page.goto((tmp_path / "report.html").as_uri())
    check("report")
