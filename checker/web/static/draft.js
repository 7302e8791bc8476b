// The box in which a turn is written. The server keeps its text; the browser keeps whatever the server has not yet got.

import { formOf, send } from "./server.js";

const PAUSE = 250;
const [desk, replace, kept] = ["desk", "replace", "kept"].map((id) => document.getElementById(id));
export const box = document.getElementById("draft");
export const base = desk.dataset.base;
let timer;
let saved = box.value;
let queue = Promise.resolve();

/** Whatever changes the draft or the game waits for what came before it. */
export const inOrder = (work) => (queue = queue.then(work).catch(reportError));

export const fields = () => [["text", box.value], ...(replace.checked ? [["replace", "yes"]] : [])];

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
    const text = box.value;
    if (text === saved) return;
    const answer = await send(`${base}draft`, [["text", text]]);
    const isKept = answer.ok && JSON.parse(answer.text).kept;
    if (isKept) saved = text;
    if (text !== box.value) return;
    if (isKept) stored((storage) => storage.removeItem(base));
    kept.textContent = !text ? "" : isKept ? "Draft saved" : "Draft kept in this browser only";
  });
}

/** By way of the browser's own editing, so that Ctrl+Z undoes it. */
export function rewrite(text) {
  if (text === box.value) return;
  const focused = document.activeElement;
  box.focus({ preventScroll: true });
  box.select();
  if (!document.execCommand(text ? "insertText" : "delete", false, text) || box.value !== text) {
    box.value = text;
    box.dispatchEvent(new InputEvent("input"));
  }
  if (focused !== box) box.blur();
  focused?.focus({ preventScroll: true });
}

/** Take out the lines that were accepted, and leave any that were typed meanwhile. */
export function spend(sent) {
  const lines = box.value.split("\n");
  for (const line of sent.split("\n")) if (lines.includes(line)) lines.splice(lines.indexOf(line), 1);
  replace.checked = false;
  rewrite(lines.join("\n").trim());
  save();
}

function fit() {
  box.rows = 7;
  box.rows = Math.min(Math.max(Math.ceil(box.scrollHeight / parseFloat(getComputedStyle(box).lineHeight)), 7), 18);
}

box.addEventListener("input", () => {
  stored((storage) => (box.value === saved ? storage.removeItem(base) : storage.setItem(base, box.value)));
  kept.textContent = "";
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE);
  fit();
});
addEventListener("pagehide", () => {
  if (box.value !== saved) navigator.sendBeacon(`${base}draft`, formOf([["text", box.value]]));
});
desk.addEventListener("keydown", (event) => {
  if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || event.target.matches("input, textarea")) return;
  event.preventDefault();
  box.focus({ preventScroll: true });
  document.execCommand("undo");
});
document.getElementById("clear").addEventListener("click", () => {
  replace.checked = false;
  box.focus();
  rewrite("");
});
box.value = stored((storage) => storage.getItem(base)) ?? box.value;
stored((storage) => box.value === saved && storage.removeItem(base));
save();
fit();
