"""A pack's .lp files: rules with their citations, screened before clingo sees a character of them."""

import re
from bisect import bisect_right
from dataclasses import dataclass

from checker.errors import Problem, quote
from checker.packs.statements import Statement
from checker.packs.syntax import Unreadable

_COMMENT_MARK = re.compile(r"%\*|\*%|%[^\n]*")
_FULL_STOP = re.compile(r"(?<!\.)\.(?!\.)")
_FIELD = re.compile(r"% ?(rule|cite|text|says|reading|chain|index): *(.*(?:\n%   +.*)*)")
_HEADER = re.compile("^" + _FIELD.pattern, re.MULTILINE)
_SIGNATURE = re.compile(r"([a-z]\w*)(?:\(([A-Z]\w*(?:, *[A-Z]\w*)*)\))?", re.ASCII)
_REFUSED = re.compile(r"#(?!(?:sum|count|min|max|inf|sup|true|false)\b)\w*|:~|[^\w\s.,;:(){}<>=!+*/\\|'#-]", re.ASCII)
_INSTEAD = {
    **dict.fromkeys(("#script", "#include"), "A pack holds rules only; every .lp file in its folder is loaded."),
    "#const": "State the value as a fact, such as  limit(3).  and read that.",
    "#show": "Remove it: the engine chooses what to show.",
}
_CONSTRUCTS = {
    ":~": ", a weak constraint,",
    "@": ", a call to a script,",
    "&": ", a bitwise operator or a theory atom,",
    **dict.fromkeys("?^~", ", a bitwise operator,"),
}
PLACEHOLDER = re.compile(r"\{(\w+)(?::(turn|\+|the))?\}")


@dataclass(frozen=True)
class Rule:
    """A rule of the game: its header comment, and the statements down to the next header."""

    id: str
    parameters: tuple[str, ...]
    file: str
    line: int
    statements: tuple[Statement, ...]
    cite: str = ""
    text: str = ""
    says: str = ""
    reading: str = ""
    #: The parameter that names a step of the prerequisite graph, whose chain a refusal shows.
    chain: str = ""
    #: Words by which a question may find it, beside those of its text.
    index: str = ""

    @property
    def is_table(self) -> bool:
        return not self.file.endswith(".lp")

    @property
    def citation(self) -> str:
        """Its `cite` without the placeholders."""
        return re.sub(r":? ?" + PLACEHOLDER.pattern, "", self.cite)


def _without_block_comments(text: str) -> str:
    """As in clingo, block comments nest, and a % inside one hides the rest of its line, a closing mark too."""
    pieces, depth, kept, at = [], 0, 0, 0
    while "%*" in text and (mark := _COMMENT_MARK.search(text, at)):
        # Outside a block, the % of "*%" opens a comment of its own.
        at = mark.start() + 1 if mark[0] == "*%" and not depth else mark.end()
        if mark[0] == "%*":
            depth += 1
            if depth == 1:
                pieces.append(text[kept : mark.start()])
                kept = mark.start()
        elif mark[0] == "*%" and depth:
            depth -= 1
            if not depth:
                pieces.append("\n" * text.count("\n", kept, at) + " ")
                kept = at
    if depth:
        hint = 'End it with *%, or put a space after the %: "% ***".'
        raise Unreadable("the block comment that %* opens here is never closed", hint, kept)
    return "".join(pieces) + text[kept:]


def without_comments(text: str) -> str:
    """The program alone, on its original lines."""
    return re.sub("%.*", "", _without_block_comments(text))


def read_rules(text: str, file: str, problems: list[Problem], lazily: bool = False) -> list[Rule]:
    """The rules of one file. Statements above the first header form a rule with no id."""
    try:
        text, code = _without_block_comments(text), without_comments(text)
    except Unreadable as error:
        problems.append(Problem(error.message, error.hint, file, text.count("\n", 0, error.at) + 1, code=error.code))
        return []
    if refused := _refused_constructs(code, file):
        problems.extend(refused)
        return []
    headers = _headers(text, file, problems)
    lines = [line for line, _ in headers]
    groups: list[list[Statement]] = [[] for _ in headers]
    start, line = 0, 1
    for stop in _FULL_STOP.finditer(code):
        raw = code[start : stop.start()]
        first = line + raw.count("\n", 0, len(raw) - len(raw.lstrip()))
        index = bisect_right(lines, first) - 1
        statement = Statement(raw.strip(), headers[index][1]["rule"].partition("(")[0], file, first)
        try:
            if not lazily:
                statement.nodes()
            groups[index].append(statement)
        except Unreadable as error:
            problems.append(Problem(error.message, error.hint, file, statement.line_of(error.at), code=error.code))
        start, line = stop.end(), line + raw.count("\n")
    if rest := code[start:].strip():
        line += code.count("\n", start, code.index(rest, start))
        problems.append(Problem("syntax error: the last statement has no full stop", "End it with one.", file, line))
    rules = []
    for (line, fields), statements in zip(headers, groups, strict=True):
        if line or statements:
            name, *parameters = re.findall(r"\w+", fields.pop("rule")) or [""]
            rules.append(Rule(name, tuple(parameters), file, line or statements[0].line, tuple(statements), **fields))
    return rules


def _refused_constructs(code: str, file: str) -> list[Problem]:
    found: dict[int, Problem] = {}
    for refused in _REFUSED.finditer(code):
        word, line = refused[0], code.count("\n", 0, refused.start()) + 1
        if word in _INSTEAD:
            cause, hint = f"{word} is refused", _INSTEAD[word]
        elif not word.isascii():
            cause, hint = f"non-ASCII character {quote(word)} outside a comment", "Write identifiers in plain ASCII."
        elif word == '"':
            cause, hint = "a string in a rule", "Declare names in pack.yaml, and put wording in the rule's header."
        else:
            cause = f"{quote(word)}{_CONSTRUCTS.get(word, '')} is not allowed in a pack"
            hint = "Use plain rules, facts and aggregates only."
        found.setdefault(line, Problem(cause, hint, file, line))
        if len(found) >= 20:
            break
    return list(found.values())


def _headers(text: str, file: str, problems: list[Problem]) -> list[tuple[int, dict[str, str]]]:
    headers: list[tuple[int, dict[str, str]]] = [(0, {"rule": ""})]
    line, position = 1, 0
    for field in _HEADER.finditer(text):
        line, position = line + text.count("\n", position, field.start()), field.start()
        name, value = field[1], " ".join(field[2].replace("\n%", " ").split())
        if name != "rule":
            headers[-1][1][name] = value
        elif _SIGNATURE.fullmatch(value):
            headers.append((line, {"rule": value}))
        else:
            hint = "Write it as  % rule: some_id  or  % rule: some_id(Power, Target)"
            problems.append(Problem(f"{quote(value)} is not a rule id", hint, file, line, code="rule-id"))
    return headers
