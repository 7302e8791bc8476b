# The plain English of mails. In a list of words, "a-b" is a phrase.

# Each typed word is rewritten by these patterns, in this order.
shorthand:
  ^(ca|wo|do|does|did|is|are|was|has|have|had|would|could|should)nt$: \1n't
  ^won't$: will not
  ^(can't|cannot)$: can not
  ^vs?$: against
  (?<=.)n't$: " not"
  "'ll$": " will"
  "'d$": " would"
  "'re$": " are"
  "'ve$": " have"
  "'m$": " am"
  ^(it|that|here|there|what|who|how|when|where)'.*: \1 is
  "'.*": ""

# Words whose stem no rule gives.
past_forms: {
  took: take, taken: take, made: make, built: build, spent: spend, lost: lose, sent: send, fell: fall, fallen: fall,
  went: go, gone: go, got: get, threw: throw, thrown: throw, gave: give, given: give, came: come, paid: pay, laid: lay,
  met: meet, held: hold, used: use, added: add, controlled: control, won: win, rose: rise, risen: rise, agreed: agree}
other_forms: {
  has: have, had: have, goes: go, going: go, uses: use, using: use, adding: add, does: do, did: do, dice: die, is: be,
  are: be, am: be, was: be, were: be, been: be, being: be, pts: point, "no": not, an: a}
numbers: {
  zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, dozen: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
  nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}

# Words by the part that they play. A "light" verb can stand for any move's own, and a "sign" marks a denial, a question,
# a supposition or another turn.
roles:
  self: i we my our
  filler: >
    a its his their will shall do be hereby now also just duly formally officially finally first second third final
    another more further other extra new additional single last-one odd own full whole total please pls ok okay yes
    today again here turn move order phase step this-turn this-time this-season this-year this-round for-now
    as-well as-usual as-planned as-agreed as-promised as-expected as-follows at-last at-once of-course go-ahead
    next-i next-we time-for time-to let-us regardless anyway immediately reluctantly naturally promptly straight
    response answer reply action decision result x troop force army unit panzer government empire put-me-down
    cost-me cost-us for-me for-us from-me from-us for-my-part all-told off-to out-to usual actual simply therefore
    successfully opening item
  light: >
    place put send add drop allocate play commit assign deploy use spend go get take make claim build dispatch
    receive give issue attempt try launch offer deliver conduct complete begin start establish move-to stick ship
    transfer post dump pour pile throw-in lay head announce carry-out
  in: in into to onto at on upon for of within inside toward
  against: against versus
  over: over re about regarding concerning
  with: with
  by: by
  and: and & + plus as-well-as
  then: then so but while followed-by ;
  comma: ", / |"
  colon: ": ="
  aside: "- ( )"
  pointer: there it them
  each: each apiece both
  ditto: ditto likewise same too
  rest: rest remainder remaining balance everything all lot what-be-left whatever-be-left
  sign: >
    ? if unless whether suppose not never nor would could should might may maybe perhaps next-turn next-year
    next-time last-turn last-year last-time
  courtesy: >
    hi hello hey dear greetings evening morning afternoon good folks gents gentlemen guys everyone umpire thanks
    thank cheers regards best kind wishes luck sorry apologies delay late wait below follow following you your
    well-play well-done no-hard-feeling over-to-you

# Words that are looked up by their stems.
stems:
  # A pass, and what may stand beside it.
  passing: pass no-order no-move no-action nothing no-further-order no-more-order
  beside_a_pass: from me report else
  # Before these verbs a name is what receives, and not who acts.
  receiving: get receive go fall
  # After these verbs a number is what a figure is: "I make it 5", "it goes to 5".
  equating: make go
  # Words that turn a yes into a no, and a number into its negative.
  denying: not never neither nor none nothing false lift end over off cease fail short refuse decline withdraw remove evacuate
  lowering: minus negative down drop fall reduce lower subtract knock off less lose cut
  # Prepositions of where a thing is, and of where it goes.
  within: in on inside within throughout
  towards: to into onto toward
  # Words that tell nothing in a figure's name.
  links: "a be do have of for in into on to with by at there any its his her their s level count value number : , ?"

# Words that are looked for as they are spelt. Each is a pattern.
phrases:
  # Before and after a number that is only compared with.
  bound_before: >
    over under above below past beyond than least most about around nearly almost within towards? exceeds? exceeded passed
    short-of close-to
  bound_after: (?:or|and)-(?:more|less|so|over|under|above|below|up|higher|lower) at-least at-most
  # The first word of a question, and of an answer.
  asking: who what when where why how which is are was were do does did has have can could may will would should shall any
  answering: yes yep yeah aye indeed correct no nope not none
  # Signs that are only polite, or only lead up to the order, as in "I would like to" and "as I said last turn".
  idle: would-like would-love (?:as|since|after|from|like)-(?:\w+-){0,2}last-\w+ ^not-(?:to|wishing|wanting)
  # What a writer says besides his name.
  introducing: (?:this-is|it-is|i-am|we-are)(?:-here|-speaking)? from here speaking calling writing reporting(?:-in)?
  # Words that take an order back or change it, and words that mark one as not yet meant.
  undoing: >
    scratch scrub scrap cancel(?:led)? ignore disregard forget delete undo belay retract rescind withdrawn? kidding
    joking joke oops whoops correction typo mistake wrong instead rather strike-that skip make-that make-it never-mind
    hold-off hold-that hold-on hang-on second-thoughts? changed?-my-mind changed?-that take-that-back take-it-back
    i-meant? wait nope
  hedging: >
    drafts? provisional(?:ly)? tentative(?:ly)? plans? later future eventually ideas? options? alternatives?
    alternatively either examples? hypothetical(?:ly)? considering considered thinking tempted ruled-out rejected
    previous(?:ly)? earlier old pending conditional possibly probably someday said
  all_orders: above these-orders my-orders those-orders this-(?:e\W?)?mail
  # Words that make a condition of what follows them, however they are typed; and those that do so above an order.
  proviso: >
    unless provided providing assuming except subject-to as-long-as so-long-as on-condition depending otherwise
    or (?:if-and-)?only-(?:if|when|after|once|with|in) (?:but|not)-(?:if|only|not|until|before|when)
    that-is,?-(?:if|unless)
  supposing: if when once suppose should had
  # Words with which a sentence goes on, where they have no capital; and words with which none ends.
  going_on: >
    and but if when once after before until while though although because since as so only not next in on at by for with
    without from to of via then is was would will might could should which
  unfinished: (?:that|if|when|unless|whether|until|once|because|but|or|think|says?|saying|wrote|suppose|is|was|be)$
  # Words that bring no subject of their own into a remark.
  slight: >
    that this those these one me us really sure certain yet quite though actually after well or even only think want
    mean can happen until definitely ready above line true serious sorry anymore
