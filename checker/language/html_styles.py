"""How each element of an HTML mail looks, once its style sheets and a browser's own have been applied."""

import re
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

import css_inline
import lxml.html
import tinycss2
from lxml.html import HtmlElement
from tinycss2.color3 import RGBA, parse_color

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


class Look(NamedTuple):
    """What an element hands down to those inside it."""

    keeps_lines: bool = False
    is_struck: bool = False
    is_visible: bool = True
    is_tiny: bool = False
    #: None stands for the mail program's own colour.
    ink: RGBA | None = None
    paper: RGBA | None = parse_color("white")

    def within(self, element: HtmlElement, style: Style) -> "Look":
        """The look of a child that has this style."""
        look = self
        if spacing := style.get("white-space-collapse") or style.get("white-space"):
            look = look._replace(keeps_lines=spacing.removeprefix("-moz-").startswith(("pre", "break-spaces")))
        if "line-through" in style.get("text-decoration", "") + style.get("text-decoration-line", ""):
            look = look._replace(is_struck=True)
        if "visibility" in style:
            look = look._replace(is_visible=style["visibility"] not in ("hidden", "collapse"))
        if size := style.get("font-size") or style.get("font", "").partition("/")[0]:
            look = look._replace(is_tiny=_is_at_most(size, 1))
        if ink := style.get("color") or element.get("color"):
            look = look._replace(ink=_colour(ink))
        if paper := style.get("background-color") or style.get("background") or element.get("bgcolor"):
            look = look if paper in ("transparent", "none") else look._replace(paper=_colour(paper))
        return look

    @property
    def is_seen(self) -> bool:
        return self.is_visible and not self.is_tiny and not (self.ink and self.ink.alpha == 0)

    @property
    def is_blotted_out(self) -> bool:
        """Whether the text is struck out, or has the colour of what is behind it."""
        return self.is_struck or self.ink is not None and self.ink == self.paper


def styled_page(html: str) -> HtmlElement:
    """The page, with all that applies to an element in its `style`. No linked style sheet is fetched."""
    inlined = css_inline.inline(f"<style>{_BROWSER}</style>{html}", link_tags="remove", media_type="screen")
    parser = lxml.html.HTMLParser(huge_tree=True, remove_comments=True, remove_pis=True, encoding="utf-8")
    page = lxml.html.document_fromstring(inlined.encode(), parser=parser)
    if parser.error_log.filter_from_fatals():
        raise ValueError("its HTML is nested too deeply")
    return page


def style_of(element: HtmlElement) -> Style:
    """Its declarations. One that would only inherit a value is left out."""
    parsed = tinycss2.parse_blocks_contents(element.get("style", "").lower(), skip_comments=True)
    declared = sorted((each for each in parsed if each.type == "declaration"), key=lambda each: each.important)
    values = {each.name: tinycss2.serialize(each.value).strip() for each in declared}
    return {name: value for name, value in values.items() if value not in ("inherit", "unset")}


def is_hidden(style: Style) -> bool:
    """Whether nothing inside the element can be seen, whatever its own style."""

    def any_at_most(pixels: float, *names: str) -> bool:
        return any(_is_at_most(style.get(name, ""), pixels) for name in names)

    if style.get("display") == "none" or style.get("mso-hide") == "all" or any_at_most(0, "opacity"):
        return True
    is_clipped = any(style.get(name) in ("hidden", "clip") for name in ("overflow", "overflow-x", "overflow-y"))
    if is_clipped and any_at_most(1, "height", "max-height", "width", "max-width"):
        return True
    return any_at_most(_OFF_THE_PAGE, "left", "top", "margin-left", "text-indent")


def has_space_below(style: Style) -> bool:
    margins = style.get("margin", "0").split()
    below = style.get("margin-bottom") or "".join(margins[2:3] or margins[:1])
    return not _is_at_most(below, 1)


def has_bar(style: Style) -> bool:
    """Whether a line runs down its left side, as beside a quotation."""
    border = style.get("border-left-style") or style.get("border-left") or ""
    return bool(re.search(r"solid|dotted|dashed|double", border))


def _is_at_most(value: str, pixels: float) -> bool:
    length = _LENGTH.fullmatch(value)
    return length is not None and float(length[1]) * _PIXELS.get(length[2], 1) <= pixels


def _colour(value: str) -> RGBA | None:
    colour = parse_color(value)
    return colour if isinstance(colour, RGBA) else None
