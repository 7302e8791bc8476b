"""An HTML mail is read as its sender saw it."""

import select
import socket
import subprocess
import sys

import pytest

import checker
from checker.language.html_mail import html_text

ONE, TWO, OTHER = "Germany declares war on Norway", "Japan mobilizes", "Germany declares war on Denmark"
BLOCKS = """address article aside center dd details div dl dt fieldset figcaption figure footer form h1 h6 header hgroup
legend li main menu nav p pre section summary"""


@pytest.fixture
def read(tmp_path):
    def read(html):
        file = tmp_path / "turn.eml"
        file.write_text(f"MIME-Version: 1.0\nContent-Type: text/html; charset=utf-8\n\n{html}", "utf-8")
        return checker.load("world-at-war").read(file, sender="Axis")

    return read


@pytest.mark.parametrize(
    "html",
    [
        *(f"<{tag}>{ONE}</{tag}>{TWO}" for tag in BLOCKS.split()),
        *(
            f'<span style="display: {display}">{ONE}</span>{TWO}'
            for display in ("block", "flex", "grid", "list-item", "table", "table-row", "flow-root", "BLOCK !important")
        ),
        *(
            f'<div style="white-space: {mode}"><b>{ONE}\n{TWO}</b></div>'
            for mode in ("pre", "pre-line", "break-spaces")
        ),
        f'<div style="display: flex"><span>{ONE}</span><span>{TWO}</span></div>',
        f"<style>b {{ display: block }}</style><b>{ONE}</b><b>{TWO}</b>",
        f'<pre style="white-space: normal">Germany declares\nwar on Norway</pre>{TWO}',
        f'<div style="display: inline">Germany declares war</div> on Nor<b>way</b><br>{TWO}',
        f"<ol><li><p>{ONE}</p><ul><li>{TWO}</ul></ol>",
        f"<table><tr><td>{ONE}<tr><td>{TWO}</table>",
        f"<table><tr><td><p>{ONE}<p>{TWO}<td><img src=logo.png></table>",
        f"<table><caption>{ONE}</caption></table>{TWO}",
        f"{ONE}<!-- {OTHER} --><hr>{TWO}",
        f'<div style="font-size: 0"><p style="font-size: 14px">{ONE}</div>{TWO}',
        f'<div style="visibility: hidden">{OTHER}<p style="visibility: visible">{ONE}</div>{TWO}',
        f'<style>p {{ display: none }} #shown {{ display: block }}</style><p id="shown">{ONE}</p>{TWO}',
        f"<style>@media print {{ p {{ display: none }} }}</style><p>{ONE}</p>{TWO}",
        f'<div style="background: navy"><font color="white">{ONE}</font></div>{TWO}',
        f'<link rel="stylesheet" href="missing.css">{ONE}<br>{TWO}',
        f'{ONE}<blockquote style="margin: 0 0 0 40px; border: none">{TWO}</blockquote>',
        f'{ONE}<blockquote style="margin-top: 0; margin-bottom: 0">{TWO}</blockquote>',
        f'{ONE}<blockquote class="webkit-indent-blockquote" style="padding: 0">{TWO}</blockquote>',
        f"<p>My orders:</p><blockquote>{ONE}<br>{TWO}</blockquote>",
    ],
)
def test_lines_end_where_a_browser_ends_them(read, html):
    draft = read(html)
    assert (draft.moves, draft.open_lines) == ((ONE, TWO), ())


@pytest.mark.parametrize(
    "html",
    [
        "<p hidden>{}</p>",
        "<template>{}</template>",
        *(
            f'<div style="{style}"><b>{{}}</b></div>'
            for style in (
                "DISPLAY : NONE", "visibility: hidden", "mso-hide: all", "font-size: 0px", "font-size: 1px",
                "max-height: 0; overflow: hidden", "color: transparent", "position: absolute; left: -9999px",
                "opacity: 0", "font: 0/0 a", "color: #fff", "text-decoration: underline line-through red",
                "text-decoration-line: line-through",
            )
        ),
        *(
            f'<style><!-- {selector} {{ {style} }} --></style><div id="a" class="b c"><p>{{}}</p></div>'
            for selector in ("#a", ".c", "div.b p", "h1, .b > p")
            for style in ("display: none", "text-decoration: line-through")
        ),
        '<style>.b { display: none !important }</style><p class="b" style="display: block">{}</p>',
        '<strike><div><span style="text-decoration: none">{}</span></div></strike>',
        "<del><ul><li>{}</ul></del>",
        "<s><table><tr><td>{}</table></s>",
        '<blockquote class="gmail_quote" style="margin: 0 0 0 .8ex">{}</blockquote>',
        '<blockquote style="margin: 0; border-left: 1px solid #ccc">{}</blockquote>',
        '<blockquote type="cite"><blockquote style="margin: 0 0 0 40px; border: none">{}</blockquote></blockquote>',
        '<div class="moz-cite-prefix">Ann wrote:<br></div><blockquote>{}</blockquote>',
        '<div class="ydp1yahoo_quoted"><div>{}</div></div>',
    ],
)  # fmt: skip
def test_what_is_hidden_struck_out_or_quoted_is_not_drafted(read, html):
    draft = read(f"<div>{ONE}</div>{html.replace('{}', OTHER)}<div>{TWO}</div>")
    assert (draft.moves, draft.open_lines) == ((ONE, TWO), ())


@pytest.mark.parametrize(
    "html",
    [
        '<hr><div id="divRplyFwdMsg"><b>From:</b> Ann<br><b>Sent:</b> Monday<br><b>To:</b> Bob</div>',
        "<p><b>From:</b>&nbsp;Ann</p><p><b>Sent:</b>&nbsp;Monday</p>",
        '<span class="gmail_signature_prefix">-- </span><br>',
    ],
)
def test_nothing_is_drafted_below_a_header_or_a_signature(read, html):
    draft = read(f"<div>{ONE}</div>{html}<div>{OTHER}</div>")
    assert (draft.moves, draft.open_lines) == ((ONE,), ())


@pytest.mark.parametrize("struck", ["<s>Den<b>mark</b></s>", "".join(f"{letter}\u0336" for letter in "Denmark")])
def test_a_sentence_closes_up_round_what_is_struck_out(read, struck):
    assert read(f"Germany declares war on {struck} Norway").moves == (ONE,)


@pytest.mark.parametrize("depth", [600, 3000])
def test_a_page_that_is_nested_too_deeply_is_refused_whole(read, depth):
    with pytest.raises(checker.BadInput, match="cannot be opened"):
        read(f"{ONE}{'<div>' * depth}{TWO}")


def test_a_plain_mail_loads_no_library_for_html():
    script = "import sys, checker.language.saved_mail; sys.exit(any(map(sys.modules.get, ['lxml', 'css_inline'])))"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_no_linked_style_sheet_is_fetched_or_read(tmp_path):
    (sheet := tmp_path / "hide.css").write_text("p { display: none }")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/hide.css"
        links = "".join(f'<link rel="stylesheet" href="{each}">' for each in (address, sheet, sheet.as_uri()))
        assert html_text(f'{links}<style>@import "{address}";</style><p>seen</p>') == "seen"
        assert select.select([listener], [], [], 0)[0] == []
