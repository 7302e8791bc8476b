// The Play view: keeps the verdicts and the open moves in step with the draft. The server does all the judging.

import { rove } from "./keys.js";
import { send } from "./server.js";

const PAUSE_IN_TYPING = 400;
const PAUSE_FOR_PAINTING = 50;
const MOST_ROWS = 24;
const MOST_NUMBERED = 2000;

const [desk, draft, gutter, verdict, choices, turn, player, kind, find, refused] =
  ["desk", "draft", "gutter", "verdict", "choices", "turn", "player", "kind", "find", "refused"]
    .map((id) => document.getElementById(id));
const base = desk?.dataset.base;
let timer;
// Counts changes to the draft, so that an answer about an older one is dropped.
let revision = 0;
// Edits wait for one another, since each starts from the text that the last one left.
let edits = Promise.resolve();
// So do checks, so that fast typing sends the latest draft and not every one on the way to it.
let checks = Promise.resolve();

const post = (action, fields = []) => send(base + action, [["text", draft.value], ["turn", turn.value], ...fields]);

function drawGutter() {
  const count = draft.value.split("\n").length;
  draft.rows = Math.min(Math.max(count + 1, 7), MOST_ROWS);
  const marks = new Map();
  for (const line of verdict.ariaBusy === "true" ? [] : verdict.querySelectorAll(":scope > .lines > li")) {
    if (marks.get(line.dataset.line)?.className !== "bad") marks.set(line.dataset.line, line);
  }
  gutter.replaceChildren(...Array.from({ length: Math.min(count, MOST_NUMBERED) }, (_, index) => {
    const row = document.createElement("div");
    const line = draft.value && marks.get(String(index + 1));
    row.textContent = index + 1;
    if (line) [row.className, row.dataset.sign] = [line.className, line.dataset.sign];
    return row;
  }));
  gutter.scrollTop = draft.scrollTop;
}

function changed() {
  clearTimeout(timer);
  revision += 1;
  verdict.ariaBusy = "true";
  try {
    sessionStorage.setItem(base, draft.value);
  } catch {
    // Storage is full or switched off: the draft then lasts only while this view is open.
  }
  drawGutter();
}

function showVerdict(html) {
  const hadFocus = verdict.contains(document.activeElement);
  verdict.innerHTML = html;
  verdict.ariaBusy = "false";
  const standing = verdict.querySelector("#standing");
  if (standing) document.querySelector("header #standing").replaceWith(standing);
  const outcome = verdict.querySelector(".outcome");
  document.querySelector("#spoken").textContent = outcome?.querySelector("div").textContent ?? "";
  turn.value = outcome?.dataset.turn ?? turn.value;
  if (hadFocus) outcome?.focus({ preventScroll: true });
  rove(verdict);
  drawGutter();
}

/** A verdict shows at once. While `typing`, the open moves and the complaint about a half-written line wait for a pause. */
async function judge(typing = false) {
  const mine = revision;
  const answer = await (checks = checks.then(() => mine === revision && post("check")));
  if (mine !== revision) return;
  const early = typing && answer.text.includes('data-outcome="unread"');
  if (!early) showVerdict(answer.text);
  timer = setTimeout(() => {
    if (early) showVerdict(answer.text);
    listChoices();
  }, typing ? PAUSE_IN_TYPING : PAUSE_FOR_PAINTING);
}

async function listChoices() {
  const mine = revision;
  const asked = [turn.value, refused.checked].join();
  const answer = await post("choices", refused.checked ? [["refused", "yes"]] : []);
  if (mine !== revision || asked !== [turn.value, refused.checked].join()) return;
  const focused = choices.contains(document.activeElement) && document.activeElement;
  const scrolled = choices.firstElementChild?.scrollTop ?? 0;
  choices.innerHTML = answer.text;
  turn.value = choices.firstElementChild.dataset.turn ?? turn.value;
  filterChoices();
  choices.firstElementChild.scrollTop = scrolled;
  if (focused) {
    const same = [...choices.querySelectorAll("[data-move]")].find((each) => each.dataset.move === focused.dataset.move);
    (same ?? choices).focus({ preventScroll: true });
  }
}

function filterChoices() {
  const words = find.value.toLowerCase().split(/\s+/);
  const rows = [...choices.querySelectorAll("form")];
  const offered = new Set(["", kind.value]);
  for (const row of rows) {
    const chips = [...row.querySelectorAll("[data-move]")];
    for (const chip of chips) chip.hidden = !words.every((word) => chip.dataset.move.toLowerCase().includes(word));
    const theirs = !player.value || !row.dataset.players || row.dataset.players.split("|").includes(player.value);
    const asked = !kind.value || row.dataset.kind === kind.value;
    row.hidden = !theirs || !asked || chips.every((chip) => chip.hidden);
    if (theirs) offered.add(row.dataset.kind);
  }
  for (const option of kind.options) option.hidden = !offered.has(option.value);
  document.querySelector("#no-choice").hidden = !rows.length || rows.some((row) => !row.hidden);
  rove(choices);
}

function edit(fields) {
  edits = edits.then(async () => {
    const before = draft.value;
    const answer = await post("edit", fields);
    if (draft.value !== before) return;
    if (!answer.ok) return showVerdict(answer.text);
    draft.value = JSON.parse(answer.text).text;
    changed();
    judge();
  });
}

async function accept(fields) {
  // The buttons belong to a verdict, so they do nothing once the draft has moved on from it.
  if (verdict.ariaBusy === "true") return;
  verdict.ariaBusy = "true";
  const sent = draft.value;
  const answer = await post("accept", fields);
  if (answer.status === 409) {
    await judge();
    return verdict.insertAdjacentHTML("afterbegin", answer.text);
  }
  showVerdict(answer.text);
  if (!verdict.querySelector("[data-outcome=accepted]")) return;
  while (turn.selectedIndex > 0) turn.options[0].remove();
  if (draft.value !== sent) return;
  draft.value = "";
  changed();
  verdict.ariaBusy = "false";
  listChoices();
}

async function copyReply(button) {
  const reply = verdict.querySelector("#reply");
  try {
    await navigator.clipboard.writeText(reply.querySelector("pre").textContent);
    button.textContent = "Copied ✓";
  } catch {
    reply.open = true;
    getSelection().selectAllChildren(reply.querySelector("pre"));
    button.textContent = "Selected: copy it now";
  }
  document.querySelector("#spoken").textContent = button.textContent;
}

export function startDesk() {
  draft.addEventListener("input", (event) => {
    changed();
    judge(/^delete|^insertComposition/.test(event.inputType) || (event.inputType === "insertText" && event.data?.length === 1));
  });
  draft.addEventListener("scroll", () => (gutter.scrollTop = draft.scrollTop));
  document.querySelector("#clear").addEventListener("click", () => {
    // By way of the selection, so that the browser's Undo brings the text back.
    draft.select();
    draft.focus();
    document.execCommand("delete");
  });
  desk.addEventListener("submit", (event) => {
    event.preventDefault();
    const fields = [...new FormData(event.target, event.submitter)];
    if ("accept" in event.target.dataset) accept(fields);
    else edit(fields);
  });
  choices.addEventListener("keydown", (event) => {
    // Enter in an amount would press the row's first button, which may not be the move that is wanted.
    if (event.key !== "Enter" || !event.target.matches("input")) return;
    const shown = event.target.form.querySelectorAll("button:not([hidden])");
    event.preventDefault();
    if (shown.length === 1) shown[0].click();
    else shown[0]?.focus();
  });
  verdict.addEventListener("click", ({ target }) => target.id === "copy" && copyReply(target));
  turn.addEventListener("change", () => (draft.value.trim() ? edit([]) : listChoices()));
  refused.addEventListener("change", listChoices);
  for (const filter of [player, kind, find]) filter.addEventListener("input", filterChoices);

  try {
    draft.value ||= sessionStorage.getItem(base) ?? "";
  } catch {
    // As in `changed`.
  }
  drawGutter();
  if (draft.value) judge();
  else listChoices();
}
