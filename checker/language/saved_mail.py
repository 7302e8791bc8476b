"""Takes the text out of a saved mail."""

import email
import email.policy
import re
from collections.abc import Iterator
from email.message import EmailMessage
from typing import cast

import webencodings

from checker.errors import bad, printable


def saved_mail_text(data: bytes, file: str) -> str:
    """The mail's subject, every part that is text, and a line for each attachment that is not."""
    try:
        message = email.message_from_bytes(data.removeprefix(b"\xef\xbb\xbf"), policy=email.policy.default)
        subject = " ".join(str(message["subject"] or "").split())
        return "\n\n".join([f"Subject: {subject}", *_parts(message)])
    except (LookupError, ValueError, RecursionError, AttributeError, TypeError) as error:
        hint = "Open it in your mail program, and paste its text."
        raise bad(f"this saved mail cannot be opened: {printable(str(error))}", hint, file) from None


def _parts(part: EmailMessage) -> Iterator[str]:
    kind, name = part.get_content_type(), part.get_filename() or ""
    children = cast(list[EmailMessage], list(part.iter_parts()))
    if kind == "multipart/alternative":
        # The last is the one that a mail program shows. Only HTML can tell what is struck out.
        shown = ("\n\n".join(_parts(child)) for child in reversed(children) if any(map(_is_text, child.walk())))
        yield next((text for text in shown if text.strip()), "")
    elif part.get_content_maintype() == "multipart":
        yield from (text for child in children for text in _parts(child))
    elif _is_text(part):
        yield (f"[Attached: {printable(name)}]\n\n" if name else "") + _text(part)
    else:
        yield f"[Attached, and not read: {printable(name) or kind}]"


def _is_text(part: EmailMessage) -> bool:
    is_named_so = (part.get_filename() or "").lower().endswith(".txt")
    return is_named_so or part.get_content_type() in ("text/plain", "text/html")


def _text(part: EmailMessage) -> str:
    encoding = webencodings.lookup(part.get_content_charset("")) or webencodings.UTF8
    text: str = webencodings.decode(cast(bytes, part.get_payload(decode=True)), encoding)[0].replace("\r\n", "\n")
    if part.get_content_subtype() == "html":
        from checker.language.html_mail import html_text

        return html_text(text)
    if str(part.get_param("format")).lower() == "flowed":
        return _unflowed(text, "" if str(part.get_param("delsp")).lower() == "yes" else " ")
    return text


def _unflowed(text: str, joint: str) -> str:
    """RFC 3676: a line that ends in a space goes on in the next, if that is quoted as deeply."""
    lines: list[list[str]] = []
    flowing = None
    for line in text.split("\n"):
        depth = re.split("[^>]", line, maxsplit=1)[0]
        body = line.removeprefix(depth).removeprefix(" ")
        if depth == flowing and body != "-- ":
            lines[-1][-1] = lines[-1][-1][:-1]
            lines[-1] += [joint, body]
        else:
            lines.append([f"{depth} " if depth else "", body])
        flowing = depth if body.endswith(" ") and body != "-- " else None
    return "\n".join("".join(parts) for parts in lines)
