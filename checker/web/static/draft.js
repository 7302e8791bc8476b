// The turn being made: the player's words, and the presses and choices laid over them, which never touch those words.
// The server keeps both; the browser keeps whatever the server has not yet got.

import { formOf, send } from "./server.js";

const PAUSE = 250;
const [desk, kept, newer, undo] = ["desk", "kept", "newer", "undo"].map((id) => document.getElementById(id));
export const box = document.getElementById("draft");
export const base = desk.dataset.base;
let edits = desk.dataset.edits;
// The draft as the server last gave it, and a newer one that it holds in place of ours.
let saved = { text: box.value, edits, revision: Number(desk.dataset.revision) };
let rival = null;
let typed = box.value;
// The drafts that Undo goes back through, and what made the last step. A run of typing in one place is one step.
let earlier = [];
let lastCause = null;
let timer;
let queue = Promise.resolve();

/** Whatever changes the draft or the game waits for what came before it. */
export const inOrder = (work) => (queue = queue.then(work).catch(reportError));

export const current = () => ({ text: box.value, edits });
export const fields = () => Object.entries(current());
export const choices = () => JSON.parse(edits);
export const isBlank = () => !box.value.trim() && !choices().added?.length;
const isSaved = () => box.value === saved.text && edits === saved.edits;

/** Storage may be full or switched off. */
function stored(work) {
  try {
    return work(localStorage);
  } catch {
    return null;
  }
}

export function save() {
  return inOrder(async () => {
    if (isSaved() || rival) return;
    const sent = current();
    const answer = await send(`${base}draft`, [...fields(), ["revision", saved.revision]]);
    const held = answer.ok && JSON.parse(answer.text);
    if (held && (held.text !== sent.text || held.edits !== sent.edits)) rival = held;
    else if (held) saved = held;
    newer.hidden = !rival;
    if (isSaved()) stored((storage) => storage.removeItem(base));
    kept.textContent = isBlank() || (held && !rival) ? "" : "Draft kept in this browser only";
  });
}

function noteStep(cause) {
  if (!cause || cause !== lastCause) earlier.push({ text: typed, edits });
  lastCause = cause;
}

function changed() {
  const own = JSON.stringify({ ...current(), revision: saved.revision });
  stored((storage) => (isSaved() ? storage.removeItem(base) : storage.setItem(base, own)));
  stored(() => sessionStorage.setItem(base, JSON.stringify({ ...current(), earlier })));
  typed = box.value;
  undo.disabled = !earlier.length;
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE);
  fit();
}

const announce = (detail) => desk.dispatchEvent(new CustomEvent("draftchange", { detail }));

/** Takes the edits that the server has worked out for a press. `cause` is the field, if it was typed in one. */
export function adopt(pressed, cause) {
  if (pressed === edits) return;
  noteStep(cause);
  edits = pressed;
  changed();
}

function put(draft) {
  [box.value, edits] = [draft.text, draft.edits];
  changed();
  announce({});
}

/** Puts another draft in the place of this one. Undo brings this one back. */
export function rewrite(text, chosen = {}) {
  noteStep(null);
  put({ text, edits: JSON.stringify(chosen) });
}

/** Takes out the lines that were sent, and leaves any that were typed meanwhile. A draft that was put by comes back. */
export function spend(sent) {
  const lines = box.value.split("\n");
  for (const line of sent.text.split("\n")) if (lines.includes(line)) lines.splice(lines.indexOf(line), 1);
  const aside = JSON.parse(sent.edits).aside ?? { text: "", edits: "{}" };
  saved = { ...saved, text: null };
  [earlier, lastCause] = [[], null];
  [box.value, edits] = [[aside.text, lines.join("\n").trim()].filter(Boolean).join("\n"), aside.edits];
  changed();
  save();
}

function fit() {
  box.rows = 2;
  box.rows = Math.min(Math.max(Math.floor(box.scrollHeight / parseFloat(getComputedStyle(box).lineHeight)), 2), 12);
}

function goBack() {
  inOrder(() => {
    lastCause = null;
    if (earlier.length) put(earlier.pop());
  });
}

box.addEventListener("input", (event) => {
  const isTyping = /^delete|^insertComposition|^insertLineBreak/.test(event.inputType) || (event.inputType === "insertText" && event.data?.length === 1);
  const before = typed.split("\n").filter((line) => line.trim());
  const isPasted = event.inputType !== "insertText" || event.data?.length !== 1;
  const isAnother = before.length && isPasted && !before.some((line) => box.value.includes(line.slice(0, -1) || line));
  if (isAnother) lastCause = null;
  noteStep(box);
  // Choices made for one mail must not pass to another that takes its place.
  const all = choices();
  const isDropping = Boolean(isAnother && all.added?.length);
  if (isAnother) for (const name of ["added", "lines"]) delete all[name];
  if (isAnother || !before.length) for (const name of ["sender", "turn"]) delete all[name];
  edits = JSON.stringify(all);
  changed();
  announce({ isTyping, isDropping, isInBox: true });
});
addEventListener("pagehide", () => {
  if (!isSaved() && !rival) navigator.sendBeacon(`${base}draft`, formOf([...fields(), ["revision", saved.revision]]));
});
undo.addEventListener("click", goBack);
document.addEventListener("keydown", (event) => {
  if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || event.target.matches("input:not([type=checkbox]), textarea")) return;
  event.preventDefault();
  goBack();
});
for (const id of ["take-newer", "keep-mine"]) {
  document.getElementById(id).addEventListener("click", () => {
    [saved, rival, newer.hidden] = [rival, null, true];
    if (id === "take-newer") {
      noteStep(null);
      put(saved);
    }
    save();
  });
}

/** What this browser alone holds. Release 1.0 stored it as bare text. */
function unsent() {
  const text = stored((storage) => storage.getItem(base));
  return text?.startsWith('{"text":') ? JSON.parse(text) : text && { text, edits: "{}", revision: -1 };
}

const own = unsent();
if (own && (own.text !== saved.text || own.edits !== saved.edits)) {
  saved = { ...saved, revision: own.revision };
  [box.value, typed, edits] = [own.text, own.text, own.edits];
  save();
} else stored((storage) => storage.removeItem(base));
// A phone reloads a tab that was put aside. Its steps still hold if they led to this very draft.
const past = stored(() => JSON.parse(sessionStorage.getItem(base)));
if (past?.text === box.value && past.edits === edits) earlier = past.earlier;
undo.disabled = !earlier.length;
fit();
