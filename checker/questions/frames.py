"""The shapes of the questions that `ask` reads. They hold English only: the game's words fill their named groups."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from checker.packs.vocabulary import Words

_OPENERS = (
    "please|so|ok|okay|and|but|well|hi|hello|hey|hmm|um|sorry|(?:(?:a|just a|1) )?(?:quick |rules? )?question|"
    "just (?:checking|to check|to be sure|curious|wondering)|out of curiosity|hypothetically|"
    "(?:can|could|would|will) you(?: please)?|do you know|any idea|let me know|help me understand|"
    "i (?:wonder|(?:am|was) wondering|do not (?:understand|get|see))|i (?:want|need|would like) to (?:know|understand)|"
    "(?:tell|remind) (?:me|us)(?! of| about)|(?:explain|show)(?: to)?(?: me)?(?= why| how| what| where| when| which| who)"
)
_CLOSERS = (
    "please|thanks|thank you|right|for me|to me|or not|(?:and )?(?:if not |if so )?why(?: not| is that| so)?|"
    "again|any ?more|as things stand|in (?:this|current) (?:game|position)|(?:under|by|according to) rules|here|today"
)
_ANYWHERE = (
    "right now|just now|at (?:this )?(?:moment|point|stage|time)|at present|now|currently|presently|yet|still|already|"
    "please|legally|actually|exactly|really|just|even|also|simply|immediately|straight away|right away|go ahead and"
)
_ALLOWED = "(?:allowed|permitted|able|free|entitled|eligible|in a position)"
_BARRED = "(?:unable|forbidden|barred|prohibited|prevented|blocked|banned)"
_LEGAL = (
    "(?:(?:an? )?(?:legal|illegal|valid|invalid|legit|legitimate)(?: move| play)?|allowed|permitted|permissible|"
    "possible|impossible|ok|okay|alright|all right|fine|forbidden|prohibited|barred|blocked|refused|rejected|"
    "disallowed|an option|(?:within|against) rules)"
)
_BE = "(?:is|are|am|would|will)"
#: Each is a cue, and a rewriting that leaves "can" as the one way to ask for leave.
_PERMISSIONS = (
    (("may", "could"), r"\b(?:may|could)\b", "can"),
    ((" for ",), rf"\b{_BE} (not )?it (?:be )?(not )?{_LEGAL} for (.+?) to ", r"can \1\2\3 "),
    (("it is",), rf"\bit is (not )?{_LEGAL} for (.+?) to ", r"\2 can \1"),
    ((" it ",), rf"\b{_BE} (not )?it (?:be )?(not )?{_LEGAL} (?:to|if) ", r"can \1\2"),
    ((" to ",), rf"(?<=. )(?:is|are|am|will be|would be|becomes?) (not )?{_ALLOWED} to\b", r"can \1"),
    ((" to",), rf"\b{_BE} (not )?(.+?) (?:be )?(not )?{_ALLOWED} to\b", r"can \1\3\2"),
    ((" to ", " from "), rf"\b{_BE} (.+?) (?:be )?{_BARRED} (?:to|from)\b", r"can not \1"),
    (("rules", "game"), r"\b(?:do|does) (not )?(?:rules|game) (not )?(?:allow|permit) (.+?) to\b", r"can \1\2\3"),
    ((" let ",), r"\b(?:do|does|will) (not )?(?:rules|game|it|you) (not )?let\b", r"can \1\2"),
    ((" have ",), r"\b(?:do|does) (.+?) have (?:right|option|permission) to\b", r"can \1"),
)

_SHOW = (
    "(?:(?:show|give|tell|get)(?: me| us)?(?: about)?|list(?: out)?|display|print(?: out)?|draw|view|see|describe|"
    "remind me (?:of|about)|(?:can i|let me|i (?:want|would like) to) (?:see|have|get)|what (?:is|are|was|were))"
)
_EXPLAIN = (
    f"(?:{_SHOW}(?: an?)?(?: breakdown| explanation| details| parts| components)(?: of| for| behind)|{_SHOW}|explain|"
    "break down|itemi[sz]e|(?:walk|take|talk) me through|account for|justify|calculate|work out|check|"
    "(?:breakdown|details) of|what (?:makes up|goes into|contributes to|is behind|is driving|is contributing to))"
)
_IF = "(?:if|when|after|once|should|supposing|assuming)"
_SUPPOSE = "(?:what if|(?:let us )?(?:suppose|say|imagine|assume)(?: that)?|supposing|assuming|simulate|preview)"
_FOLLOWS = (
    "(?:what (?:(?:would|will|does) (?:that |it |this )?(?:happen|change|follow|do)|happens|changes|follows|then|next|"
    "(?:is|are|would be) (?:effects?|results?|consequences?|outcome))(?: then| next)?|then what(?: happens)?)"
)
_EFFECTS = (
    "(?:effects?|consequences?|results?|outcomes?|impact|implications?|repercussions|ramifications|fallout|upshot)"
)
_ODDS = "(?:odds|chances?|probabilit(?:y|ies)(?: of each result)?|possible (?:results|outcomes))"
_POSITION = (
    "(?:(?:current|whole|full|overall|present|entire|our) )*(?:game |board )?(?:position|state(?: of (?:play|affairs))?|"
    "board|situation|status|(?:record )?sheets?|records?|game|everything|things)(?: (?:of|on|in) (?:game|board))?"
)
_SUMMARY = (
    "(?:an? )?(?:quick |brief |short |full )?(?:summary|overview|recap|rundown|snapshot|status (?:report|update))"
)
_GRAPH = (
    "(?:an? |all |whole |full )?(?:(?:prerequisites?|prereqs?|dependency|dependencies|unlock)"
    "(?: (?:graph|chains?|tree|diagram|map|chart))?|graph|tree|chains?|diagram)"
)
_OPEN = "(?:legal|possible|open|available|valid|allowed|permitted)"
_MOVES = f"(?:a list of )?(?:all (?:of )?|every )?(?:{_OPEN} )?(?:moves?|options?|actions?|choices|plays)"
_RULE = r"(?P<number>(?:rule|section|paragraph|§) (?:number )?\d+(?:\.\d+)?[a-z]?|\d+\.\d+[a-z]?)"
_RULES = "(?:rules?|rulebook|rule book|rulings?)"
_ABOUT = (
    "(?:about|on|for|of|regarding|concerning|around|(?:that |which )?(?:cover|govern|mention|concern|involve|affect|"
    "discuss|address)(?:s|es|ing)?|(?:that )?(?:appl(?:y|ies)|relate[sd]?|relating|refers?|pertains?) to|"
    "(?:that )?(?:deals?|dealing) with|talks? about)"
)
_SOON = "(?:when|how (?:soon|early|quickly|fast)|how|by when|(?:in |on |by )?(?:what|which) turn)"
_BEFORE = "(?:to|in order to|before|so(?: that)?|until)"
_NEEDS = "(?:prerequisites?|prereqs?|requirements?|preconditions?|conditions|steps)"
_WAY = "(?:(?:quickest|fastest|earliest|shortest) )?(?:way|route|path|plan|road|steps|sequence(?: of moves)?)"
_WHICH = r"(?:(?:in|on|to|against|with|into) )?(?:where|who|whom|what|(?:which|what) (?P<sort>\S+(?: \S+)??))(?: else)?"
_STOPS = "(?:is )?(?:stop|stopp|prevent|keep|block|bar|barr|forbid|prohibit)(?:s|ing)?"

#: Tried in order. The groups: `move`, `moves`, `odds`, `some` (a move with a gap) and `step` follow their subject,
#: `who`; `fact`, `player`, `number` and `topic` stand alone; the rest must be words of the game, and change nothing.
_FRAMES = {
    "rules": (
        rf"(?:what (?:does|is in|about|do you have on) |what do {_RULES} say (?:in|at|under) )?{_RULE}"
        "(?: (?:say|says|mean|cover|about|require|state|do))?",
        rf"(?:{_SHOW}|explain|quote|look up|read(?: me| out)?|cite|find|pull up|bring up|summari[sz]e|open) "
        rf"(?:(?:text|wording) of )?{_RULE}(?: about| says)?",
        rf"(?:what|which) (?:(?:do|does|is|are) )?(?:there )?{_RULES} (?:are there |is there |do you have |says? |"
        rf"have to say |exist )?{_ABOUT} (?P<topic>.+)",
        rf"(?:(?:{_SHOW}|search|find(?: me)?|look up|explain|is there|are there|do you have) )?(?:all |an?y? )?"
        rf"(?:{_RULES}|anything in {_RULES}) {_ABOUT} (?P<topic>.+)",
        rf"(?:where )?(?:do|does) {_RULES} (?:say anything )?{_ABOUT} (?P<topic>.+)",
        rf"(?:look up|search for|find) (?P<topic>.+) in {_RULES}",
        rf"(?:(?:{_SHOW}|explain|browse) )?(?:all )?(?:encoded )?{_RULES}",
        "what (?:is not checked|do you not check|do not you check)",
        rf"(?:(?:{_SHOW}|explain|find|look up) )?(?:all )?(?P<topic>.+) rules?",
        r"how (?:do|does) (?P<topic>.+) work|how (?P<topic_>.+) works?",
        r"what (?:is|counts as) an? (?P<term>.+)",
    ),
    "state": (
        rf"(?:(?:{_SHOW}|summari[sz]e|recap|sum up|review|dump|how is) )?(?:{_SUMMARY} of )?{_POSITION}(?: like)?",
        rf"(?:{_SHOW} )?{_SUMMARY}",
        rf"(?:what|how) (?:does|do|did|is|are) {_POSITION} (?:look(?:ing)?(?: like)?|stand)",
        rf"(?:(?:summari[sz]e|recap|sum up) )?(?:where|how) (?:do |does |did )?(?:{_POSITION}|we) stands?",
        "where are we(?: at| in game)?|what is going on|catch me up|bring me up to (?:date|speed)",
    ),
    "graph": (
        rf"(?:(?:{_SHOW}|graph|plot|map(?: out)?|chart|diagram|visuali[sz]e|sketch|render) )?{_GRAPH}"
        rf"(?: (?:of|for|between) (?:{_GRAPH}|game|(?P<steps>.+)))?",
        rf"(?:{_SHOW}|graph|plot|map|visuali[sz]e) (?:an? )?(?P<steps>\S+) {_GRAPH}",
        rf"(?:(?:{_SHOW}|graph|map) )?(?:{_GRAPH} of )?(?:what|which (?P<steps>\S+)) "
        "(?:unlocks?|depends? on|leads? to|requires?|opens?(?: up)?) (?:what|which)",
    ),
    "moves": (
        rf"(?:what|which)(?: else)?(?: {_MOVES})? can (?P<player>.+?) (?:do|make|play)(?: next)?",
        rf"(?:what|which) {_MOVES} (?:can (?P<player>.+?) take|(?:does|do|has|have) (?P<player_>.+?) (?:have|got))"
        "(?: available| open| left)?",
        rf"(?:does|do) (?P<player>.+?) have any {_MOVES}",
        rf"(?:is there anything|{_SHOW} (?:everything|all|what)|what)(?: that)? (?P<player>.+?) can do",
        rf"can (?P<player>.+?) do anything|(?:{_SHOW} )?(?:all (?:of )?)?(?P<player_>.+?) 's {_MOVES}",
        rf"(?:{_SHOW} |(?:what|which) |(?:are there )?any )?{_MOVES}(?: (?:that )?(?:are|is))?(?: there| {_OPEN})?"
        "(?: (?:for|of|to) (?P<player>.+)| (?:that )?(?P<player_>.+) can (?:make|play))?",
        rf"(?:what is|(?:which|what) (?P<player_>.+) moves are) {_OPEN}(?: (?:to|for) (?P<player>.+))?",
        rf"(?:{_SHOW} )?(?:all )?(?:{_OPEN} )?(?P<player>.+?) {_MOVES}",
        "what can be (?:done|played)",
        rf"{_WHICH} can (?P<some>.+)",
        rf"(?:{_SHOW} )?(?:all |every )?(?:where|everywhere|who|what|(?:which |what )?(?P<sort>\S+)(?: that| where)?) "
        "(?P<who>.+?) can (?P<some>.+)",
        r"(?:what|which) (?P<some>.+?) can (?P<who>.+?) (?:make|do|launch)",
        r"can (?P<some>.+?) any(?:one|body|where|thing)",
    ),
    "plan": (
        rf"what (?:else )?(?:(?:does|do|would|will) (?P<who>.+?) (?:need|require|(?:need|have) to (?:do|have|take))|"
        rf"must (?P<who_>.+?) (?:do|have|take))(?: first)? (?:{_BEFORE}|for) (?P<step>.+)",
        r"what (?:would|does|will) it take (?:for (?P<who>.+?) )?to (?P<move>.+)",
        r"what (?:(?:has to|must|needs to|would (?:have|need) to) (?:happen|come|be done|be true)|is (?:needed|required|"
        rf"necessary)|comes)(?: first)? (?:{_BEFORE}|for) (?P<step>.+)",
        rf"(?:{_SHOW} |what )?(?:(?P<who>.+?) 's )?{_NEEDS} (?:are (?:needed|required|there) )?(?:{_BEFORE}|for|of) "
        "(?P<step>.+)",
        rf"what (?:steps|moves) (?:does|do|must|would) (?P<who>.+?) (?:need|(?:(?:need|have) to )?(?:take|make)) "
        rf"{_BEFORE} (?P<step>.+)",
        rf"{_SOON} can (?P<move>.+?)(?: at (?:earliest|soonest))?",
        r"(?:how|when) (?:does|do|would|will) (?P<who>.+?) (?:get to|go about|unlock|reach) (?P<step>.+)",
        r"how (?:does|do|would) (?P<move>.+)",
        r"(?:how|when) (?:(?P<who>.+?) can|to) (?P<move>.+)",
        rf"when (?:does|do|will|would|is) (?P<step>.+?) (?:become |be )?(?:{_OPEN}|open up)",
        r"(?:(?:what|when|which) (?:is|would be) )?(?:earliest|soonest|first)(?: possible)?(?: turn| date| time| point)?"
        "(?: that| (?:in|on|at) which| when| for)? (?P<step>.+)",
        rf"(?:(?:{_SHOW}|find(?: me)?|is there|make|work out) )?(?:an?y? )?(?:(?P<who>.+?) 's )?{_WAY} "
        "(?:for|to|that|towards?) (?P<step>.+)",
        r"plan(?: out)?(?: how| an? (?:way|route|path) (?:for|to))? (?P<step>.+)",
        r"how (?:long|many (?:more )?turns)(?: (?:will|would|does) it (?:take|be))? (?:until|till|before|for) "
        "(?P<step>.+)",
        r"how (?:long|many turns) (?:does|do|must|will|would) (?P<who>.+?) (?:need|(?:have to |need to )?wait) "
        rf"{_BEFORE} (?P<step>.+)",
        r"can (?P<who>.+?) (?:ever|eventually|someday) (?P<move>.+)",
        r"can (?P<move>.+?) (?:ever|eventually|someday|later(?: on)?|at some point)",
    ),
    "what-if": (
        rf"(?:what|how) (?:(?:would|will|does|do) (?:it |things |position |game )?(?:happen|change|follow|do|mean)|"
        rf"happens|changes|follows|(?:is|are|would be) {_EFFECTS})(?: (?:to|for|on|with) (?P<focus>.+?))? {_IF} "
        "(?P<moves>.+)",
        rf"{_SUPPOSE} (?P<moves>.+?)(?: (?:and )?{_FOLLOWS}(?: to (?P<focus>.+))?)?",
        rf"(?:{_IF} )?(?P<moves>.+?) {_FOLLOWS}(?: to (?P<focus>.+))?",
        rf"(?:(?:{_SHOW}|explain|what would be) )?{_EFFECTS}(?: on (?P<focus>.+?))? (?:of|if|from) (?P<moves>.+)",
        rf"what {_EFFECTS} (?:does|do|would|will) (?P<moves>.+?) have(?: on (?P<focus>.+))?",
        r"what (?:does|do|would|will) (?P<who>.+?) (?:get|gain|receive|earn)(?: out)? (?:for|from|by|of|if|when) "
        "(?P<moves>.+)",
        r"what (?:does|would|will) (?P<moves>.+?) (?:do|change|cause|trigger|lead to|mean|unlock|open up)"
        "(?: (?:to|for) (?P<focus>.+))?",
        r"what (?:follows|results|comes) from (?P<moves>.+)",
        r"(?:how (?:much )?)?(?:does|would|will) (?P<moves>.+?) (?:affect|change|impact|alter) "
        "(?:things|game|position|(?P<focus>.+))",
        rf"(?:what|how|where)(?: much)? (?:does|do|would|will) (?P<focus>.+?) (?:be|become|change|move|increase|rise|"
        rf"be affected) {_IF} (?P<moves>.+)",
        rf"(?:{_SHOW} |what would be |how good are )?(?P<who>.+?) (?:'s )?{_ODDS} (?:if |when |of |for |in )?(?P<odds>.+)",
        rf"(?:{_SHOW} |what would be |how good are )?{_ODDS} (?:if|when|of|for|on|in) (?P<odds>.+)",
        rf"what {_ODDS} (?:does|do|would) (?P<who>.+?) (?:have|get|stand) (?:if |when |of |for )?(?P<odds>.+)",
        rf"{_IF} (?P<odds>.+?) what (?:are|is|would be) (?:its |their )?{_ODDS}",
    ),
    "why": (
        r"(?:why |how come )?can (?:not )?(?P<move>.+)",
        r"why can (?P<who>.+?) not (?P<move>.+)",
        r"(?:why (?:is it that )?|how come |is it true(?: that)? |(?:what is )?reason(?: that| why)? |if |whether |"
        "(?:check|confirm)(?: that| if| whether)? )?(?P<who>.+?) can (?:not )?(?P<move>.+)",
        rf"(?:why )?(?:is|would|will) (?:not )?(?P<move>.+?) (?:be )?(?:not )?{_LEGAL}",
        rf"(?:why |how come |if |whether |check (?:if|whether) )?(?P<move>.+?) (?:is |would )?(?:that |this |it )?"
        rf"(?:be )?(?:not )?{_LEGAL}",
        rf"(?:is (?:this|it|that) {_LEGAL}|check(?: move)?|legality of|what is wrong with|what makes) (?P<move>.+?)"
        rf"(?: {_LEGAL})?",
        rf"(?:(?:what|which)(?: rules?)?|(?:is there |does |is )?(?:anything|(?:a|any) rule)(?: that)?) (?:{_STOPS}|"
        "allows?|permits?|lets?|let us) (?P<move>.+)",
        r"(?P<who>.+?) (?:wants?|would like) to (?P<move>.+?) (?:can (?:it|they|he|she|(?P=who))(?: do (?:that|it|so))?|"
        rf"is (?:that|this|it) {_LEGAL})",
        rf"{_EXPLAIN} (?P<fact>.+?)(?: made (?:up )?(?:of|from)| based on| at)?",
        r"(?:how (?:much|many|high|big|large|far)|what|which|where) (?P<fact>.+)",
        r"who (?P<whose>.+)",
        r"(?:where|how) (?P<fact>.+?) (?:comes? from|came from|calculated|worked out|made up|computed|derived|"
        "determined|arrived at|stands?|breaks? down|adds? up)",
        r"break (?P<fact>.+) down|(?P<fact_>.+) breakdown",
        r"(?:why|how come)(?: not)? (?P<figure>.+?)(?: (?:what|where) it is| (?:so|that|this) (?:high|low|big|small))?",
        r"how (?:did|does) (?P<figure>.+?) (?:get (?:to|so high|so low)|reach|come to|end up (?:at|with))(?: [-+]?\d+)?",
        r"when (?:does|do|will) (?P<figure>.+?) (?:lapse|expire|run out|wear off)",
        r"(?:when|(?:in|on) (?:what|which) turn) (?P<dated>(?:was|were|did) .+)",
        r"(?P<fact>.+)",
    ),
}


def without_asides(text: str) -> str:
    """What is asked, without the courtesies and the words that only mean "now"."""
    text = re.sub(rf"^(?:(?:{_OPENERS}) )+", "", text)
    text = " ".join(re.sub(rf"\b(?:{_ANYWHERE})\b", " ", text).split())
    return re.sub(rf"(?: (?:{_CLOSERS}))+$", "", text)


def framed(text: str) -> Iterator[tuple[str, dict[str, Words]]]:
    """Each command whose frame fits the whole question, with the words in the frame's groups."""
    for cues, pattern, replacement in _PERMISSIONS:
        if any(cue in text for cue in cues):
            text = " ".join(re.sub(pattern, replacement, text).split())
    for command, frames in _FRAMES.items():
        for frame in frames:
            if _may_fit(frame, text) and (match := re.fullmatch(frame, text)):
                groups = match.groupdict().items()
                yield command, {name.rstrip("_"): tuple(part.split()) for name, part in groups if part}


def _may_fit(frame: str, text: str) -> bool:
    """Compiling every frame would cost more than answering, so one is passed over if a word that it needs is absent."""
    return any(all(any(word in text for word in choice) for choice in way) for way in _needed(frame))


@lru_cache(maxsize=256)
def _needed(frame: str) -> list[list[list[str]]]:
    """For each of a frame's alternatives, sets of words of which the question must hold one from each."""
    levels: list[list[list[list[str]]]] = [[[]]]
    for token, optional in re.findall(r"(\(\?P=\w+\)|\(\?(?::|P<\w+>)|\[.*?\]|\\?[^a-z ]|[a-z]+)([?*]*)", frame):
        if token == "|":
            levels[-1].append([])
        elif token.startswith("(") and not token.endswith(")"):
            levels.append([[]])
        elif token == ")":
            ways = levels.pop()
            if not optional and len(ways) == 1:
                levels[-1][-1] += ways[0]
            elif not optional and all(ways):
                rarest = (max(way, key=lambda choice: min(map(len, choice))) for way in ways)
                levels[-1][-1].append([word for choice in rarest for word in choice])
        elif token.isalpha():
            levels[-1][-1].append([token[:-1] if optional else token])
    return levels[0]
