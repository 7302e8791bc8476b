"""The text of an HTML mail as its sender saw it. Quotations go behind ">", cells between "|", and struck text in "~~".

inscriptis lays out the lines. It knows few styles, so it is given a copy of the page that has only blocks and spans.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias

import css_inline
import tinycss2
from inscriptis.css_profiles import CSS_PROFILES
from inscriptis.html_engine import Inscriptis
from inscriptis.model.config import ParserConfig
from lxml.html import Element, HtmlElement, HTMLParser, document_fromstring
from tinycss2.color3 import RGBA, parse_color

from checker.language.mail_items import is_introduction

Style: TypeAlias = Mapping[str, str]

#: What the HTML standard's own style sheet says about where lines end and what is seen.
_BROWSER = """
    address, article, aside, blockquote, caption, center, dd, details, dialog, dir, div, dl, dt, fieldset, figcaption,
    figure, footer, form, h1, h2, h3, h4, h5, h6, header, hgroup, hr, legend, listing, main, menu, nav, ol, p,
    plaintext, pre, search, section, summary, table, tbody, textarea, tfoot, thead, ul, xmp { display: block }
    li { display: list-item }
    tr { display: table-row }
    td, th { display: table-cell }
    [hidden], datalist, dialog:not([open]), head, iframe, noembed, noframes, rp, script, style, template,
    title { display: none }
    listing, plaintext, pre, textarea, xmp { white-space: pre }
    del, s, strike { text-decoration: line-through }
    h1, h2, h3, h4, h5, h6, p { margin: 1em }
"""
_LENGTH = re.compile(r"(-?(?:\d+\.?\d*|\.\d+))([a-z%]*)")
_PIXELS = {"em": 16, "rem": 16, "%": 0.16, "in": 96, "cm": 38, "mm": 3.8}
_OFF_THE_PAGE = -900
_LAYOUT = ParserConfig(css=CSS_PROFILES["strict"])
#: inscriptis would run no-break spaces together, and a typed grid needs them. This stands in for them meanwhile.
_KEPT_SPACE = "\ue000"
#: Characters that lxml does not let an element hold.
_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_INLINE = ("inline", "contents", "ruby", "initial")


def html_text(html: str) -> str:
    # This puts all that applies to an element in its `style`. No linked style sheet is fetched.
    inlined = css_inline.inline(f"<style>{_BROWSER}</style>{html}", link_tags="remove", media_type="screen")
    parser = HTMLParser(huge_tree=True, remove_comments=True, remove_pis=True, encoding="utf-8")
    page = document_fromstring(inlined.encode(), parser=parser)
    if parser.error_log.filter_from_fatals():
        raise ValueError("its HTML is nested too deeply")
    text = _laid_out(_copied(page, {"paper": "white"}))
    return re.sub(r"~~( *)~~", r"\1", text).replace(_KEPT_SPACE, " ")


def _laid_out(parts: Iterable[HtmlElement]) -> str:
    text = Inscriptis(_element("div", parts), _LAYOUT).get_text()
    return "\n".join(line.rstrip(" ") for line in text.split("\n")).strip("\n")


def _element(tag: str, parts: Iterable[HtmlElement] = (), text: str = "", style: str = "") -> HtmlElement:
    element = Element(tag, style=style)
    element.text = text
    element.extend(parts)
    return element


def _copied(element: HtmlElement, around: Style, is_an_item: bool = False) -> Iterator[HtmlElement]:
    """The element as inscriptis should see it. An item of a flex box or a grid is a block, whatever its style."""
    style = _style_of(element)
    if _is_hidden(style):
        return
    look, display = _look(element, style, around), style.get("display", "inline")
    if element.tag == "br":
        yield _element("br")
    elif element.tag == "hr":
        yield _element("div", text="----")
    elif display == "table-row" and len(element):
        cells = [_laid_out(_copied(cell, look)) for cell in element if not _is_hidden(_style_of(cell))]
        # A table that only lays out a page has one cell, or whole paragraphs in its cells.
        is_grid = len(cells) > 1 and not any("\n" in cell or cell.startswith(">") for cell in cells)
        yield _element("pre", text=f"| {' | '.join(cells)} |" if is_grid else "\n".join(filter(None, cells)))
    elif _is_quotation(element, style):
        lines = _laid_out(_contents(element, look, display)).split("\n")
        yield _element("pre", text="\n".join(f"> {line}" for line in lines))
    elif display.startswith(_INLINE) and not is_an_item and style.get("float", "none") == "none":
        gap = "" if display in _INLINE else " "
        yield _element("span", [*_contents(element, look, display), _element("span", text=gap)], text=gap)
    else:
        margins = style.get("margin", "0").split()
        below = style.get("margin-bottom") or "".join(margins[2:3] or margins[:1])
        tag = "li" if display == "list-item" else "div" if _is_at_most(below, 1) else "p"
        yield _element(tag, _contents(element, look, display))


def _look(element: HtmlElement, style: Style, around: Style) -> Style:
    """What an element hands down to those inside it: its own value for each of these, or else that `around` it."""
    is_struck = "line-through" in style.get("text-decoration", "") + style.get("text-decoration-line", "")
    paper = style.get("background-color") or style.get("background") or element.get("bgcolor")
    own = {
        "spacing": style.get("white-space-collapse") or style.get("white-space"),
        "stroke": "line-through" if is_struck else None,
        "visibility": style.get("visibility"),
        "size": style.get("font-size") or style.get("font", "").partition("/")[0],
        "ink": style.get("color") or element.get("color"),
        "paper": None if paper in ("transparent", "none") else paper,
    }
    return {**around, **{name: value for name, value in own.items() if value}}


def _contents(element: HtmlElement, look: Style, display: str) -> list[HtmlElement]:
    parts = list(_text(element.text, look))
    for child in element:
        parts += _copied(child, look, is_an_item=display.endswith(("flex", "grid")))
        parts += _text(child.tail, look)
    return parts


def _text(text: str | None, look: Style) -> Iterator[HtmlElement]:
    ink, paper = _colour(look.get("ink", "")), _colour(look["paper"])
    is_unseen = look.get("visibility") in ("hidden", "collapse") or _is_at_most(look.get("size", ""), 1)
    if not text or text.strip() and (is_unseen or ink and ink.alpha == 0):
        return
    # The space after a signature's dashes is part of its mark.
    text = f"--{_KEPT_SPACE}" if text == "-- " else _CONTROLS.sub(" ", text).replace("\xa0", _KEPT_SPACE)
    if "stroke" in look or ink and ink == paper:  # Ink in the colour of the paper blots the words out.
        text = re.sub(r"\S(?:.*\S)?", r"~~\g<0>~~", text.replace("~~", ""))
    keeps_lines = look.get("spacing", "").removeprefix("-moz-").startswith(("pre", "break-spaces"))
    yield _element("span", text=text, style="white-space: pre" if keeps_lines else "")


def _is_quotation(element: HtmlElement, style: Style) -> bool:
    """Mail programs also indent with <blockquote>, and then give it margins and no bar, or nothing at all."""
    classes = element.get("class", "")
    if element.get("type") == "cite" or "yahoo_quoted" in classes:
        return True
    if element.tag != "blockquote":
        return False
    above = _words_above(element)
    bar = style.get("border-left-style") or style.get("border-left") or ""
    is_marked = element.get("cite") or re.search("quote|cite", classes.replace("blockquote", ""))
    if is_marked or re.search("solid|dotted|dashed|double", bar) or is_introduction(above):
        return True
    is_an_indent = any(name.startswith(("margin", "border", "padding")) for name in style)
    return not is_an_indent and not above.endswith(":")


def _words_above(element: HtmlElement) -> str:
    """The end of the text that stands just before an element."""
    text = ""
    for sibling in element.itersiblings(preceding=True):
        text = f"{sibling.text_content()}{sibling.tail or ''}"
        if text.strip():
            break
    return " ".join((text.strip() or element.getparent().text or "")[-200:].split())


def _style_of(element: HtmlElement) -> Style:
    """Its declarations. One that would only inherit a value is left out."""
    parsed = tinycss2.parse_blocks_contents(element.get("style", "").lower(), skip_comments=True)
    declared = sorted((each for each in parsed if each.type == "declaration"), key=lambda each: each.important)
    values = {each.name: tinycss2.serialize(each.value).strip() for each in declared}
    return {name: value for name, value in values.items() if value not in ("inherit", "unset")}


def _is_hidden(style: Style) -> bool:
    """Whether nothing inside the element can be seen, whatever its own style."""

    def any_at_most(pixels: float, *names: str) -> bool:
        return any(_is_at_most(style.get(name, ""), pixels) for name in names)

    if style.get("display") == "none" or style.get("mso-hide") == "all" or any_at_most(0, "opacity"):
        return True
    is_clipped = any(style.get(name) in ("hidden", "clip") for name in ("overflow", "overflow-x", "overflow-y"))
    if is_clipped and any_at_most(1, "height", "max-height", "width", "max-width"):
        return True
    return any_at_most(_OFF_THE_PAGE, "left", "top", "margin-left", "text-indent")


def _is_at_most(value: str, pixels: float) -> bool:
    length = _LENGTH.fullmatch(value)
    return length is not None and float(length[1]) * _PIXELS.get(length[2], 1) <= pixels


def _colour(value: str) -> RGBA | None:
    """None stands for the mail program's own colour."""
    colour = parse_color(value)
    return colour if isinstance(colour, RGBA) else None
