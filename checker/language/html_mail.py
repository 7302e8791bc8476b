"""The text of an HTML mail as its sender saw it. Quotations go behind ">", cells between "|", and struck text in "~~".

inscriptis lays out the lines. It knows few styles, so it is given a copy of the page that has only blocks and spans.
"""

import re
from collections.abc import Iterable, Iterator

from inscriptis.css_profiles import CSS_PROFILES
from inscriptis.html_engine import Inscriptis
from inscriptis.model.config import ParserConfig
from lxml.html import Element, HtmlElement

from checker.language.html_styles import Look, Style, has_bar, has_space_below, is_hidden, style_of, styled_page
from checker.language.old_mail import is_introduction

_LAYOUT = ParserConfig(css=CSS_PROFILES["strict"])
#: inscriptis would run no-break spaces together, and a typed grid needs them. This stands in for them meanwhile.
_KEPT_SPACE = "\ue000"
#: Characters that lxml does not let an element hold.
_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_QUOTE_CLASS = re.compile(r"quote|cite")
_INLINE = ("inline", "contents", "ruby", "initial")


def html_text(html: str) -> str:
    text = _laid_out(_copied(styled_page(html), Look()))
    return re.sub(r"~~( *)~~", r"\1", text).replace(_KEPT_SPACE, " ")


def _laid_out(parts: Iterable[HtmlElement]) -> str:
    text = Inscriptis(_element("div", parts), _LAYOUT).get_text()
    return "\n".join(line.rstrip(" ") for line in text.split("\n")).strip("\n")


def _element(tag: str, parts: Iterable[HtmlElement] = (), text: str = "", style: str = "") -> HtmlElement:
    element = Element(tag, style=style)
    element.text = text
    element.extend(parts)
    return element


def _copied(element: HtmlElement, around: Look, is_an_item: bool = False) -> Iterator[HtmlElement]:
    """The element as inscriptis should see it. An item of a flex box or a grid is a block, whatever its style."""
    style = style_of(element)
    if is_hidden(style):
        return
    look, display = around.within(element, style), style.get("display", "inline")
    if element.tag == "br":
        yield _element("br")
    elif element.tag == "hr":
        yield _element("div", text="----")
    elif display == "table-row" and len(element):
        yield _row([_laid_out(_copied(cell, look)) for cell in element if not is_hidden(style_of(cell))])
    elif _is_quotation(element, style):
        lines = _laid_out(_contents(element, look, display)).split("\n")
        yield _element("pre", text="\n".join(f"> {line}" for line in lines))
    elif display.startswith(_INLINE) and not is_an_item and style.get("float", "none") == "none":
        gap = "" if display in _INLINE else " "
        yield _element("span", [*_contents(element, look, display), _element("span", text=gap)], text=gap)
    else:
        tag = "li" if display == "list-item" else "p" if has_space_below(style) else "div"
        yield _element(tag, _contents(element, look, display))


def _contents(element: HtmlElement, look: Look, display: str) -> list[HtmlElement]:
    parts = list(_text(element.text, look))
    for child in element:
        parts += _copied(child, look, is_an_item=display.endswith(("flex", "grid")))
        parts += _text(child.tail, look)
    return parts


def _text(text: str | None, look: Look) -> Iterator[HtmlElement]:
    if not text or text.strip() and not look.is_seen:
        return
    # The space after a signature's dashes is part of its mark.
    text = f"--{_KEPT_SPACE}" if text == "-- " else _CONTROLS.sub(" ", text).replace("\xa0", _KEPT_SPACE)
    if look.is_blotted_out:
        text = re.sub(r"\S(?:.*\S)?", r"~~\g<0>~~", text.replace("~~", ""))
    yield _element("span", text=text, style="white-space: pre" if look.keeps_lines else "")


def _row(cells: list[str]) -> HtmlElement:
    """A table that only lays out a page has one cell, or whole paragraphs in its cells."""
    is_grid = len(cells) > 1 and not any("\n" in cell or cell.startswith(">") for cell in cells)
    return _element("pre", text=f"| {' | '.join(cells)} |" if is_grid else "\n".join(filter(None, cells)))


def _is_quotation(element: HtmlElement, style: Style) -> bool:
    """Mail programs also indent with <blockquote>, and then give it margins and no bar, or nothing at all."""
    classes = element.get("class", "")
    if element.get("type") == "cite" or "yahoo_quoted" in classes:
        return True
    if element.tag != "blockquote":
        return False
    above = _words_above(element)
    if has_bar(style) or element.get("cite") or _QUOTE_CLASS.search(classes.replace("blockquote", "")):
        return True
    if is_introduction(above):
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
