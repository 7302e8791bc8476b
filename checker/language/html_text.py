"""An HTML mail as plain text: quotations behind ">", cells between "|", and what is struck out between "~~"."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

_BLOCKS = frozenset({"p", "div", "li", "tr", "ul", "ol", "table", "pre", "h1", "h2", "h3", "h4", "h5", "h6"})
#: Ends a line that has text in it, and is nothing otherwise.
_EDGE = "\x1e"


def as_text(html: str) -> str:
    body = LexborHTMLParser(html).body
    return _settled(_text(body, False)) if body else ""


def _settled(text: str) -> str:
    text = re.sub(rf"\n *{_EDGE}", _EDGE, text)
    lines = re.sub(rf" *{_EDGE}[ {_EDGE}]*", "\n", text).split("\n")
    return "\n".join(line.strip(" ").replace("\xa0", " ").replace("\x1f", "") for line in lines).strip("\n")


def _text(node: LexborNode, is_preformatted: bool) -> str:
    tag = node.tag
    if tag == "-text":
        text = node.text_content or ""
        return text if is_preformatted else re.sub(r"[ \t\r\n]+", " ", text)
    if tag in ("-comment", "style", "script", "title"):
        return ""
    style = node.attributes.get("style") or ""
    if re.search(r"display:\s*none", style):
        return ""
    if tag in ("br", "hr"):
        return "\x1f\n" if tag == "br" else f"{_EDGE}----{_EDGE}"
    if tag == "tr":
        text = _row([_settled(_text(cell, False)) for cell in node.iter()])
    else:
        text = "".join(_text(child, is_preformatted or tag == "pre") for child in node.iter(include_text=True))
    if tag in ("s", "strike", "del") or "line-through" in style:
        text = re.sub(rf"[^\s{_EDGE}][^\n{_EDGE}]*", r"~~\g<0>~~", text.replace("~~", ""))
    if tag == "blockquote":
        return _EDGE + "\n".join(f"> {line}" for line in _settled(text).split("\n")) + _EDGE
    if tag == "li":
        text = "- " + text.lstrip(f" {_EDGE}")
    return f"{_EDGE}{text}{_EDGE}" if tag in _BLOCKS else text


def _row(cells: list[str]) -> str:
    """A table that only lays out a page has one cell, or whole paragraphs in its cells."""
    is_grid = len(cells) > 1 and not any("\n" in cell for cell in cells)
    return f"| {' | '.join(cells)} |" if is_grid else _EDGE.join(cells)
