# The English of questions. In a wording "a|b" is either word, "a-b" is a phrase, "[a]" may be left out, and $NAME is
# one of the `sets`. Any pause is a comma, a turn's name is %, and "the" is never seen. A {gap} takes any words, and a
# {gap?} may take none. Gaps with one name are joined, as in "is {move} free to {move}".
sets:
  CAN: can|may|could
  WILL: does|do|did|would|will
  FREE: allowed|permitted|able|free|entitled|ok|okay|cleared|clear|eligible|in-a-position|at-liberty
  LEGAL: legal|allowed|permitted|permissible|possible|ok|okay|within-rules|in-order|open|a-legal-move
  BEFORE: before|for|to|in-order-to|to-be-able-to|before-it-can|before-he-can|before-she-can|before-they-can
  WHAT: what-is|what-are|what-was|what-were|what-would-be|whats|show|show-me|give-me|list
  IF: if|when|suppose|say
  EFFECT: effect|effects|consequence|consequences|impact|result|results|hit
  CHANGE: go-up|go-down|rise|fall|drop|change|move|jump
  AFFECT: do-to|affect|add-to|raise|lower|change|move
  GAIN: get|gain|earn|score|receive
  MOVES: moves|options|legal-moves|choices

# The forms that get a direct answer, by their subjects.
forms:
  may: |
    $CAN {move}
    is|are|am|would {move} [be] $FREE to {move}
    [is-it|it-is|is|would-it-be] $LEGAL [for] {move?} to|if|that {move}
    [is|would] {move} [be] [,] [is-that|is-it|is-this|is] $LEGAL|y-,-n [or-not]
    {move} $CAN|is-allowed-to|is-free-to {move} , right|correct|yes|surely|can-not-it|can-not-they
    do|does|whether|if {move} get-to|$CAN {move}
    do-rules-let|do-rules-allow|any-bar-to {move}
  verdict: |
    why|how-come [can] {move?} not|can-not {move}
    why is|are|am|is-not|are-not {move} [not] $FREE|unable to {move}
    what|what-rule|which-rule is-stopping|stops|prevents|is-preventing {move} from {move}
  needs: |
    what $WILL|is|are {move} need|require|missing|lacking [to-do|to-have|to-have-done] $BEFORE {move}
    what $WILL|must {move} [have-to|need-to] do|have|take $BEFORE {move}
    what $WILL it-take for {move} $BEFORE {move}
    what has-to|needs-to|must|is happen|be-true|needed|required before|for {move} $CAN|to|to-be-able-to {move}
    [$WHAT] prerequisite|prerequisites|prereq|prereqs|requirements|conditions|needed|required for|to {move}
  effects: |
    what [happens|would-happen|will-happen|changes|would-change|does-it-do|would-it-do|will-it-do] [to] {figure?} if|when {move}
    [$IF] {move} [,] what happens|then|changes|follows|would-happen [to] {figure?}
    $IF {move} [,] what|how|how-much $WILL that|it|he|they $AFFECT|$GAIN|give|do {figure?}
    $IF {move} [,] [$WHAT] $EFFECT [on|to] {figure?}
    $IF {move} [,] [by] how-much $WILL {figure} $CHANGE
    [by] how-much $WILL {figure} $CHANGE if|when {move}
    [$IF] {move} , [how-much|how-many] {figure} $EFFECT|is-that
    suppose {move}
    what|which $EFFECT $WILL|has {move} [have] [on] {figure?}
    what $WILL {move} do|give|bring
    what|how|how-much $WILL {move} $AFFECT {figure}
    what|how-many|how-much {figure?} $WILL {move} $GAIN for|from|by|out-of|if-it|if-he|if-they {move}
    [$WHAT] {figure?} $EFFECT [on] {figure?} of|if|for {move} [on] {figure?}
  odds: |
    [$WHAT] {move?} odds|chances [if|of|for] {move}
    if {move} [,] $WHAT odds|chances
    what odds|chances $WILL {move} get|have {move}
  plan: |
    when|how-soon|how-early|how-quickly $CAN {move}
    when is|are|will {move} [be] $FREE to {move}
    [$WHAT|when-is] earliest|soonest|how-long-until|how-many-turns-until [turn] [that|in-which] {move} $CAN {move}
    [$WHAT] quickest|fastest way for {move} to {move}
    {move} , how-soon|when
  moves: |
    what $CAN|is|are|am {who} [$FREE] [to] do
    [$WHAT] [all] {who?} $MOVES [for] {who?}
    what|which $MOVES does|do|are-open|are-legal|are-available [to|for] {who?} [have]
  moves of a kind: |
    [in|on|against] where|who|whom|what|which {sort?} $CAN|is-left-for|are-left-for {kind}
    [in|on|against] where|who|whom|what|which {sort?} is|are|am {kind} $FREE to {kind}
  status: |
    whose move|turn|go [is-it]
    what|which turn is-it|are-we-on|are-we-in
    who|whom is-next|is-up|is-to-move|is-awaited|are-we-waiting-for|are-we-waiting-on
  leader: |
    who|whos [is] leads|winning|leading|ahead|in-lead|in-front|has-most|has-highest [on|in] {figure?}
  reaching: |
    when will|does|would {figure} reach|hit|get-to {number}
  amount: |
    {figure?} how-many|how-much|how-high|how-big {figure} [in-total|in-all|altogether]
  figure: |
    [$WHAT|explain|break-down|why-is] {figure} [at|so-high|so-low|check]
    what|where is|are|$WILL {figure} [be|at|stand|sit|sitting|come-to|stand-at|come-from]
  holders: |
    [in] who|whom|who-all|whose|where|what|which|list-everything {sort?} {figure}
  since: |
    [in|on] when|since-when|what-turn|which-turn was|were|did|is|has|does {figure}
  whether: |
    is-it-true-that|is|are|has|have|does|do {figure}
  term: |
    what does|do {term} mean|stand-for [on|in] {source?}
    what-is|what-are|whats|what-counts-as|define [a|an|meant-by] {term}
  rule: |
    [$WHAT|what-does|quote|look-up] [rule|section] {rule} [say|says|about]

# What may come before the question, and how a turn is named in it.
openings: |
  i-am|i-am-playing|i-play|we-are {who} , {rest}
  as|playing {who} [,] {rest}
  {who} here , {rest}
  ok-,|hi|sorry|quick-question|quick-one|question|so|and|can-you|could-you [,] {rest}
  tell-me|remind-me [,] {rest}
turn: "{rest?} [in|on|for|during|as-of|at-end-of|at-close-of] %|this-turn|next-turn|last-turn [,] {rest?}"

# Words that change no answer, wherever they stand; and words that keep a remark from being mere talk.
idle: [right now, as of now, up to now, until now, now, finally, straight away, still, yet, just, currently, current, at the moment, at this moment,
       in this moment, at this point, at present,
       so far, to date, as things stand, as it stands, in this scenario, already, actually, exactly, really, legally, please,
       pls, thanks, go ahead and, would you, for me]
supposing: [say, assume, assuming, imagine, pretend, ignore, later, earlier]

# For the search: words that it passes over, and those that find the cards of three commands.
stop_words: |
  a an of on in into onto at to for from by with and or but so as if then than that this these those there here it its i me
  my we our you your he him his she her they them their be do have what which who whom whose how why when where can could
  may might would will shall should please pls thanks just really actually exactly now right still yet very get got about
  out up any anything some something much many s t not
commands:
  moves: options moves legal open available choices left
  record: record history played earlier ago happened
  status: status whose move waiting awaited rolls next winner over turns game last length stand situation position
