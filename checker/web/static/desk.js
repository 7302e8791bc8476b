// The Play view: keeps the verdicts, the open moves and whose move it is in step with the draft and the game's file.

import { addLines, askMeaning, clearBuilder, offer, outdate } from "./builder.js";
import { base, box, edit, fields, inOrder, isBlank, rewrite, save, spend } from "./draft.js";
import { rove } from "./keys.js";
import { send } from "./server.js";

const PAUSE_IN_TYPING = 400;
const PAUSE_FOR_PAINTING = 50;
const LOOK_EVERY = 2000;

const [desk, verdict, trouble, choices, refused, replace, mail, spoken] =
  ["desk", "verdict", "trouble", "choices", "refused", "replace", "mail", "spoken"].map((id) => document.getElementById(id));
let timer;
// Counts changes to the draft and the game, so that an answer about an older one is dropped.
let revision = 0;
// Checks wait for one another, so that fast typing sends the latest draft and not every one on the way to it.
let checks = Promise.resolve();
let isKeeping = false;
let isCutOff = false;
// Whether the draft has been edited since its verdict was shown.
let isEdited = false;

const post = (action, own = []) => send(base + action, [...own, ...fields()]);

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
  isEdited = false;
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
  const early = typing && /data-outcome="unread"|data-kind="open"/.test(answer.text);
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
  const asked = () => [revision, refused.checked].join();
  const mine = asked();
  outdate();
  const answer = await post("choices", refused.checked ? [["refused", "yes"]] : []);
  if (mine !== asked()) return;
  choices.innerHTML = answer.ok ? answer.text : "";
  offer(choices.querySelector(".choices"));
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
  return true;
}

/** Accept, roll, take back or let stand. */
function keep(action, own) {
  // Accept belongs to a verdict, so it does nothing once the draft has moved on from it.
  if (isKeeping || (action === "accept" && isEdited)) return;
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
    if (!answer.ok || (!isBlank() && action !== "roll" && (box.value !== sent || action !== "accept"))) {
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
  const { text, notice } = JSON.parse(answer.text);
  if (notice === undefined) return rewrite(text);
  trouble.innerHTML = notice;
  trouble.scrollIntoView({ block: "nearest" });
}

async function correct({ sender, which }) {
  const answer = await send(`${base}recorded?${new URLSearchParams({ sender, which })}`);
  if (!answer.ok) return complain(answer);
  rewrite(JSON.parse(answer.text).text, JSON.stringify({ corrects: true, which }));
  box.focus();
}

function report(form, submitter) {
  const given = new FormData(form, submitter);
  const start = `fact ${[given.get("fact"), ...given.getAll("key")].join(".")} = `;
  edit((all) => (all.added = all.added?.filter((line) => !line.startsWith(start))));
  addLines([start + given.get("value")]);
}

function follow() {
  if (document.hidden) return;
  inOrder(async () => {
    if (!(await look())) return;
    save();
    // A verdict asked for now could come in after that of an Accept, and take its place.
    if (!isKeeping) judge();
  });
}

desk.addEventListener("draftchange", ({ detail: event }) => {
  if (!isCutOff) trouble.replaceChildren();
  isEdited = true;
  if (isKeeping) return;
  judge(/^delete|^insertComposition/.test(event?.inputType) || (event?.inputType === "insertText" && event.data?.length === 1));
});
desk.addEventListener("draftclear", clearBuilder);
desk.addEventListener("submit", (event) => {
  const { keep: action, fact } = event.target.dataset;
  if (!action && fact === undefined) return;
  event.preventDefault();
  if (action) keep(action, [...new FormData(event.target, event.submitter)]);
  else report(event.target, event.submitter);
});
desk.addEventListener("click", ({ target }) => {
  const { choice, means, remove, add, correct: recorded } = target.dataset;
  if (choice) {
    const { key, ...chosen } = JSON.parse(choice);
    edit((all) => (all.lines = { ...all.lines, [key]: chosen }));
  }
  if (means) askMeaning(JSON.parse(means));
  if (remove) edit((all) => all.added.splice(Number(remove), 1));
  if (add) addLines(JSON.parse(add));
  if (recorded) correct(JSON.parse(recorded));
  if (target.matches("[data-replace]")) replace.click();
});
verdict.addEventListener("change", ({ target }) => target.dataset.set && edit((all) => (all[target.dataset.set] = target.value)));
for (const name of ["dragover", "drop"]) {
  document.addEventListener(name, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (name === "drop") readMail(event.dataTransfer.files[0]);
  });
}
document.getElementById("choose-mail").addEventListener("click", () => mail.click());
mail.addEventListener("change", () => readMail(mail.files[0]).then(() => (mail.value = "")));
refused.addEventListener("change", listChoices);
document.addEventListener("visibilitychange", follow);
setInterval(follow, LOOK_EVERY);
if (isBlank()) listChoices();
else judge();
