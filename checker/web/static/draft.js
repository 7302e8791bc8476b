// The turn being written: the player's words, and the choices made for them, which never touch those words.
// The server keeps both; the browser keeps whatever the server has not yet got.

import { formOf, send } from "./server.js";

const PAUSE = 250;
const [desk, replace, kept, newer] = ["desk", "replace", "kept", "newer"].map((id) => document.getElementById(id));
export const box = document.getElementById("draft");
export const base = desk.dataset.base;
let edits = desk.dataset.edits;
// The draft as the server last gave it, and a newer one that it holds in place of ours.
let saved = { text: box.value, edits, revision: Number(desk.dataset.revision) };
let rival = null;
let typed = box.value;
let earlierEdits = [];
let timer;
let queue = Promise.resolve();

/** Whatever changes the draft or the game waits for what came before it. */
export const inOrder = (work) => (queue = queue.then(work).catch(reportError));

export const fields = () => [["text", box.value], ["edits", edits]];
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
    const sent = { text: box.value, edits };
    const answer = await send(`${base}draft`, [...fields(), ["revision", saved.revision]]);
    const held = answer.ok && JSON.parse(answer.text);
    if (held && (held.text !== sent.text || held.edits !== sent.edits)) rival = held;
    else if (held) saved = held;
    newer.hidden = !rival;
    if (isSaved()) stored((storage) => storage.removeItem(base));
    kept.textContent = isBlank() ? "" : isSaved() ? "Draft saved" : held && !rival ? "" : "Draft kept in this browser only";
  });
}

function changed(event) {
  const own = JSON.stringify({ text: box.value, edits, revision: saved.revision });
  stored((storage) => (isSaved() ? storage.removeItem(base) : storage.setItem(base, own)));
  typed = box.value;
  replace.checked = Boolean(choices().corrects);
  kept.textContent = "";
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE);
  fit();
  desk.dispatchEvent(new CustomEvent("draftchange", { detail: event }));
}

/** `change` is given the choices, to alter. Ctrl+Z takes it back. */
export function edit(change) {
  const all = choices();
  change(all);
  earlierEdits.push(edits);
  edits = JSON.stringify(all);
  changed();
}

/** The words go in by way of the browser's own editing, so that Ctrl+Z in the box brings the old ones back. */
export function rewrite(text, chosen = "{}") {
  const focused = document.activeElement;
  if (text !== box.value) {
    box.focus({ preventScroll: true });
    box.select();
    if (!document.execCommand(text ? "insertText" : "delete", false, text) || box.value !== text) box.value = text;
    if (focused !== box) box.blur();
    focused?.focus({ preventScroll: true });
  }
  [edits, earlierEdits] = [chosen, []];
  changed();
}

/** Take out the lines that were accepted, and leave any that were typed meanwhile. */
export function spend(sent) {
  const lines = box.value.split("\n");
  for (const line of sent.split("\n")) if (lines.includes(line)) lines.splice(lines.indexOf(line), 1);
  saved = { ...saved, text: null };
  rewrite(lines.join("\n").trim());
  save();
}

function fit() {
  box.rows = 7;
  box.rows = Math.min(Math.max(Math.ceil(box.scrollHeight / parseFloat(getComputedStyle(box).lineHeight)), 7), 18);
}

box.addEventListener("input", (event) => {
  // Choices made for one mail must not pass to another that takes its place.
  const before = typed.split("\n").filter((line) => line.trim());
  const isReplaced = !event.data || event.data.length > 1 || event.inputType !== "insertText";
  const isAnother = before.length && isReplaced && !before.some((line) => box.value.includes(line.slice(0, -1) || line));
  const { corrects, which } = box.value ? choices() : {};
  if (isAnother) edits = JSON.stringify({ corrects, which });
  changed(event);
});
replace.addEventListener("change", () => edit((all) => Object.assign(all, { corrects: replace.checked || undefined, which: undefined })));
addEventListener("pagehide", () => {
  if (!isSaved() && !rival) navigator.sendBeacon(`${base}draft`, formOf([...fields(), ["revision", saved.revision]]));
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || event.target.matches("input, textarea")) return;
  event.preventDefault();
  edits = earlierEdits.pop() ?? edits;
  changed();
});
document.getElementById("clear").addEventListener("click", () => {
  box.focus();
  rewrite("");
  desk.dispatchEvent(new CustomEvent("draftclear"));
});
for (const id of ["take-newer", "keep-mine"]) {
  document.getElementById(id).addEventListener("click", () => {
    [saved, rival, newer.hidden] = [rival, null, true];
    if (id === "take-newer") rewrite(saved.text, saved.edits);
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
replace.checked = Boolean(choices().corrects);
fit();
