// The Play view: keeps the verdicts, the open moves and whose move it is in step with the draft and the game's file.

import { askMeaning, offer, outdate, startBuilder } from "./builder.js";
import { base, box, fields, inOrder, rewrite, save, spend } from "./draft.js";
import { rove } from "./keys.js";
import { send } from "./server.js";

const PAUSE_IN_TYPING = 400;
const PAUSE_FOR_PAINTING = 50;
const LOOK_EVERY = 2000;

const [desk, verdict, trouble, choices, turn, refused, replace, mail, spoken] =
  ["desk", "verdict", "trouble", "choices", "turn", "refused", "replace", "mail", "spoken"].map((id) => document.getElementById(id));
let timer;
// Counts changes to the draft and the game, so that an answer about an older one is dropped.
let revision = 0;
// Checks wait for one another, so that fast typing sends the latest draft and not every one on the way to it.
let checks = Promise.resolve();
let isKeeping = false;
let isCutOff = false;

const post = (action, own = []) => send(base + action, [...own, ...fields(), ["turn", turn.value]]);

function changed() {
  clearTimeout(timer);
  revision += 1;
  verdict.ariaBusy = "true";
  outdate();
}

function complain(answer) {
  isCutOff = answer.status === 0;
  trouble.innerHTML = answer.text;
  verdict.ariaBusy = "false";
}

function showVerdict(html) {
  const hadFocus = verdict.contains(document.activeElement);
  verdict.innerHTML = html;
  verdict.ariaBusy = "false";
  const outcome = verdict.querySelector(".outcome");
  spoken.textContent = outcome?.querySelector("div").textContent ?? "";
  if (hadFocus) outcome?.focus({ preventScroll: true });
  rove(verdict);
}

/** A verdict shows at once. While `typing`, the open moves and the complaint about a half-written line wait for a pause. */
async function judge(typing = false) {
  changed();
  const mine = revision;
  const answer = await (checks = checks.then(() => mine === revision && post("check")));
  if (mine !== revision) return;
  if (!answer.ok) {
    showVerdict("");
    return complain(answer);
  }
  const early = typing && answer.text.includes('data-outcome="unread"');
  if (!early) showVerdict(answer.text);
  timer = setTimeout(async () => {
    if (early) showVerdict(answer.text);
    await listChoices();
    const preview = mine === revision && verdict.querySelector("#changes");
    const changes = preview && (await post("changes"));
    if (changes?.ok) preview.innerHTML = changes.text;
  }, typing ? PAUSE_IN_TYPING : PAUSE_FOR_PAINTING);
}

async function listChoices() {
  const asked = () => [revision, turn.value, refused.checked].join();
  const mine = asked();
  outdate();
  const answer = await post("choices", refused.checked ? [["refused", "yes"]] : []);
  if (mine !== asked()) return;
  choices.innerHTML = answer.ok ? answer.text : "";
  offer(choices.querySelector(".choices"));
  // A turn that has been begun says its own date.
  turn.disabled = Boolean(box.value.trim());
}

function edit(own) {
  outdate();
  inOrder(async () => {
    const before = box.value;
    const answer = await post("edit", own);
    if (box.value !== before) return;
    if (answer.ok) rewrite(JSON.parse(answer.text).text);
    else complain(answer);
    if (box.value === before) listChoices();
  });
}

/** Whether the game has changed. */
async function look() {
  const now = document.getElementById("now");
  const answer = await send(`${base}now?seen=${isCutOff ? "" : now.dataset.seen}`);
  if (!answer.ok) {
    if (!isCutOff) complain(answer);
    isCutOff = true;
    return false;
  }
  if (answer.status === 204) return false;
  if (isCutOff) trouble.replaceChildren();
  isCutOff = false;
  now.outerHTML = answer.text;
  turn.value = document.getElementById("now").dataset.turn;
  return true;
}

/** Accept, roll or take back. */
function keep(action, own) {
  // Accept belongs to a verdict, so it does nothing once the draft has moved on from it.
  if (isKeeping || (action === "accept" && verdict.ariaBusy === "true")) return;
  const sent = box.value;
  const request = [...own, ...fields()];
  isKeeping = true;
  changed();
  inOrder(async () => {
    const answer = await send(base + action, request);
    trouble.replaceChildren();
    if (action === "accept" && answer.text.includes('data-outcome="accepted"')) spend(sent);
    await look();
    isKeeping = false;
    if (!answer.ok) complain(answer);
    if (!answer.ok || (action !== "roll" && box.value.trim() && (box.value !== sent || action === "undo"))) {
      if (answer.status) judge();
      return;
    }
    showVerdict(answer.text);
    verdict.querySelector(".outcome")?.focus();
    verdict.firstElementChild?.scrollIntoView({ block: "nearest" });
    listChoices();
  });
}

async function readMail(file) {
  const answer = await send(`${base}mail`, [["file", file]]);
  if (!answer.ok) return complain(answer);
  const { text, attachments } = JSON.parse(answer.text);
  rewrite(text);
  if (!attachments.length) return;
  const notice = Object.assign(document.createElement("p"), { className: "notice open" });
  notice.textContent = `What is attached to this mail was not read: ${attachments.join(", ")}.`;
  trouble.replaceChildren(notice);
}

function follow() {
  if (document.hidden) return;
  inOrder(async () => {
    if (!(await look())) return;
    save();
    judge();
  });
}

box.addEventListener("input", (event) => {
  if (!isCutOff) trouble.replaceChildren();
  if (isKeeping) return;
  judge(/^delete|^insertComposition/.test(event.inputType) || (event.inputType === "insertText" && event.data?.length === 1));
});
desk.addEventListener("submit", (event) => {
  const { keep: action, edit: isEdit } = event.target.dataset;
  if (!action && isEdit === undefined) return;
  event.preventDefault();
  const own = [...new FormData(event.target, event.submitter)];
  if (action) keep(action, own);
  else edit(own);
});
verdict.addEventListener("click", ({ target }) => {
  if (target.matches("[data-means]")) askMeaning(target.dataset.means);
  if (target.matches("[data-replace]")) replace.click();
});
for (const name of ["dragover", "drop"]) {
  document.addEventListener(name, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (name === "drop") readMail(event.dataTransfer.files[0]);
  });
}
document.getElementById("choose-mail").addEventListener("click", () => mail.click());
mail.addEventListener("change", () => readMail(mail.files[0]).then(() => (mail.value = "")));
replace.addEventListener("change", () => judge());
for (const each of [turn, refused]) each.addEventListener("change", listChoices);
document.addEventListener("visibilitychange", follow);
setInterval(follow, LOOK_EVERY);
startBuilder(edit);
if (box.value) judge();
else listChoices();
