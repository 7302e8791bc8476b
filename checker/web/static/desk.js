// The Play view: sends each press to the server with the draft, and keeps the sheets in step with both and with the game.

import { adopt, base, box, choices, current, fields, inOrder, isBlank, rewrite, save, spend } from "./draft.js";
import { rove } from "./keys.js";
import { redraw, steadily } from "./redraw.js";
import { retitle } from "./seat.js";
import { send } from "./server.js";

const PAUSE_IN_TYPING = 400;
const LOOK_EVERY = 2000;
const DROPPED = '<p class="notice open">What you had added to the earlier words has gone with them. Undo brings both back.</p>';
const REPLACED = '<p class="notice open">The mail has taken the place of your draft. Undo brings the draft back.</p>';
const DISMISS = '<button type="button" data-dismiss>Close</button>';
const UNSURE = '<p class="notice open">That may not have gone into the game. Look at what was last played before you repeat it.</p>';

const byId = (id) => document.getElementById(id);
const [desk, news, trouble, find, mail, spoken] = ["desk", "news", "trouble", "find", "mail", "spoken"].map(byId);
let timer;
// The steps that are queued, and how many of them are presses.
let steps = 0;
let presses = 0;
let isCutOff = false;
let isKeeping = false;
// The line of the text whose meaning is being chosen, as the server wrote it.
let meaning = "";
const isOneColumn = () => byId("verdict").offsetWidth > desk.offsetWidth / 2;
const showPrompt = () => scrollTo(0, isOneColumn() ? byId("prompt").offsetTop - 8 : 0);
const state = () => JSON.stringify([current(), find.value, meaning]);
// The state that is on the screen, and the text in it.
let shown = null;
let shownText = "";

function step(work) {
  steps += 1;
  desk.ariaBusy = "true";
  return inOrder(work).then(() => (desk.ariaBusy = String((steps -= 1) > 0)));
}

function complain(answer) {
  isCutOff = answer.status === 0;
  trouble.innerHTML = answer.text;
}

/** Shows the verdict on new words, and then the sheets. A complaint waits for a pause in typing. */
async function read({ isTyping, closesNews }) {
  clearTimeout(timer);
  const asked = state();
  const answer = await send(`${base}verdict`, fields());
  if (!answer.ok) return complain(answer);
  if (asked !== state()) return;
  if (isTyping && /data-outcome="unread"|data-kind="open"/.test(answer.text)) {
    timer = setTimeout(() => step(draw), PAUSE_IN_TYPING);
    return;
  }
  shown = null;
  steadily(document.activeElement, () => redraw(answer.text));
  await draw({ closesNews });
}

/** Draws the draft, after a `press` on the `control` if there is one. */
async function draw({ press, control, closesNews } = {}) {
  clearTimeout(timer);
  const sent = current();
  const asked = [["find", find.value], ["meaning", meaning], ...(press ? [["press", press]] : [])];
  const answer = await send(`${base}check`, [...fields(), ...asked]);
  if (!answer.ok) return complain(answer);
  if (current().edits !== sent.edits || (!press && box.value !== sent.text)) return;
  steadily(control ?? document.activeElement, () => {
    // Above the sheets, it stays until the page has been scrolled far enough to make up for its going.
    if (closesNews && (!isOneColumn() || scrollY > news.offsetHeight + 20)) news.hidden = true;
    redraw(answer.text);
    rove(desk);
  });
  if (press) adopt(byId("prompt").dataset.edits, control?.type === "number" ? control.id : null);
  [shown, shownText] = [box.value === sent.text ? state() : null, sent.text];
  spoken.textContent = byId("standing").textContent;
  timer = setTimeout(preview, PAUSE_IN_TYPING);
}

async function preview() {
  const [place, asked] = [byId("changes"), state()];
  const answer = place && (await send(`${base}changes`, fields()));
  if (answer?.ok && asked === state()) place.innerHTML = answer.text;
}

/** `what` gives the press when its turn comes, since those before it may have changed what the control does. */
function press(control, what) {
  presses += 1;
  if (!isCutOff) trouble.replaceChildren();
  step(async () => {
    const made = what();
    if (made) await draw({ press: made, control, closesNews: true });
    presses -= 1;
  });
}

function pressOf(control) {
  const made = control.dataset.press;
  return () => (control.id ? byId(control.id)?.dataset.press : made);
}

/** An empty field, a 0 where a move needs more, and a number that cannot stand all take the entry out. */
function typedInto(field) {
  const [id, isBad] = [field.id, !field.reportValidity()];
  const isNone = isBad || field.value === "" || Number(field.value) < field.dataset.least;
  const number = String(Number(field.value));
  return () => {
    const made = JSON.parse(byId(id)?.dataset.press ?? "null");
    return made && JSON.stringify({ ...made, add: isNone ? [] : made.add.map((line) => line.replace("...", number)) });
  };
}

/** Brings in the game's status if the game has changed, and says whether the sheets are behind it. */
async function look() {
  const answer = await send(`${base}now?seen=${isCutOff ? "" : byId("now").dataset.seen}`);
  if (!answer.ok) {
    if (!isCutOff) complain(answer);
    isCutOff = true;
    return false;
  }
  if (answer.status === 204) return byId("prompt").dataset.seen !== byId("now").dataset.seen;
  if (isCutOff) trouble.querySelector(".failure")?.remove();
  isCutOff = false;
  byId("now").outerHTML = answer.text;
  retitle();
  return true;
}

function tell(html) {
  news.innerHTML = html;
  news.hidden = false;
  rove(news);
  spoken.textContent = news.querySelector(".outcome, h2, .kicker").textContent;
  byId("prompt").focus({ preventScroll: true });
  news.parentElement.scrollTop = 0;
  showPrompt();
}

/** Sends the turn, rolls, takes back, asks for that or lets stand. */
function keep(form, button) {
  const [action, label, given] = [form.dataset.keep, button?.textContent, new FormData(form, button)];
  const [text, isBehind] = [box.value, presses > 0];
  // A turn is sent only as it has been shown. Its own presses may still be on their way, but words must have been read.
  if (isKeeping || (action === "accept" && (text !== shownText || desk.querySelector("[data-press]:invalid")?.reportValidity() === false))) return;
  isKeeping = true;
  step(async () => {
    const sent = { text, edits: current().edits };
    const now = button?.id && byId(button.id);
    if (action === "accept" && isBehind) given.set("mark", byId("sending").elements.mark.value);
    if (action === "accept" && isBehind && (!now || now.disabled || now.textContent !== label)) return;
    const answer = await send(base + action, [...given, ...Object.entries(sent)]);
    trouble.replaceChildren();
    if (action === "accept" && answer.text.includes('data-outcome="accepted"')) spend(sent);
    if ((await look()) || !isCutOff) await draw();
    // A die that was rolled in a sheet's cell is told without leaving that cell.
    if (answer.ok && given.get("purpose")) return (trouble.innerHTML = `<div class="card" role="status">${answer.text}${DISMISS}</div>`);
    if (answer.ok) return tell(answer.text);
    complain(answer);
    if (isCutOff) trouble.insertAdjacentHTML("beforeend", UNSURE);
  }).then(() => (isKeeping = false));
}

async function readMail(file) {
  const answer = await send(`${base}mail`, [["file", file]]);
  if (!answer.ok) return complain(answer);
  const { text, notice } = JSON.parse(answer.text);
  if (notice !== undefined) return tell(notice);
  const [wasBlank, { corrects, which, aside }] = [isBlank(), choices()];
  rewrite(text, { corrects, which, aside });
  if (!wasBlank) trouble.innerHTML = REPLACED;
}

/** Starts from a recorded turn. The draft is put by until that is sent or cancelled. */
async function correct({ sender, which }) {
  const answer = await send(`${base}recorded?${new URLSearchParams({ sender, which })}`);
  if (!answer.ok) return complain(answer);
  const aside = choices().aside ?? (isBlank() ? undefined : current());
  rewrite(JSON.parse(answer.text).text, { corrects: true, which, player: sender, aside });
  news.hidden = true;
  news.parentElement.scrollTop = 0;
  step(showPrompt);
}

/** A correction that began from the record goes whole. Any other draft only stops being one. */
function endCorrection() {
  const { corrects, which, aside, ...others } = choices();
  if (aside) rewrite(aside.text, JSON.parse(aside.edits));
  else rewrite(which ? "" : box.value, which ? {} : others);
}

function chooseMeaning(line) {
  [meaning, find.value] = [line, ""];
  step(draw).then(() => (line ? find : box).focus());
}

function follow() {
  if (document.hidden || steps) return;
  inOrder(async () => {
    if (!(await look())) return;
    save();
    await draw({ closesNews: true });
  });
}

desk.addEventListener("draftchange", ({ detail: { isTyping, isDropping, isInBox } }) => {
  if (!isCutOff) trouble.innerHTML = isDropping || (isInBox && trouble.innerHTML === DROPPED) ? DROPPED : "";
  meaning = "";
  step(() => shown === state() || (isInBox ? read : draw)({ isTyping, closesNews: !isKeeping }));
});
desk.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-keep], [data-fact]")) return;
  event.preventDefault();
  if (form.dataset.keep) return keep(form, event.submitter);
  const given = new FormData(form, event.submitter);
  press(event.submitter, () => JSON.stringify({ add: [`fact ${given.get("fact")} = ${given.get("value")}`] }));
});
desk.addEventListener("input", ({ target }) => {
  if (target === find) step(() => shown === state() || draw());
  else if (target.dataset.choose) {
    const made = JSON.stringify({ [target.dataset.choose]: target.value });
    press(target, () => made);
  } else if (target.dataset.press) press(target, target.type === "number" ? typedInto(target) : pressOf(target));
});
desk.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".menu input")) return;
  event.preventDefault();
  event.target.closest(".menu").close();
});
desk.addEventListener("click", (event) => {
  const target = event.target.closest("button, a");
  const menu = target?.closest(".menu");
  if (event.target.matches(".menu")) event.target.close();
  if (target?.dataset.press) {
    menu?.close();
    if (target.closest("#found")) meaning = "";
    press(menu ? byId(`open-${menu.id}`) : target, pressOf(target));
  }
  if (target?.matches("[data-opens]")) byId(target.dataset.opens).showModal();
  if (target?.matches("[data-unfolds]")) byId(target.dataset.unfolds).open = true;
  if (target?.matches("[data-keep] button, [data-closes]")) menu?.close();
  if (target?.matches("[data-dismiss]")) trouble.replaceChildren();
  if (target?.matches("[data-means]")) chooseMeaning(target.dataset.means);
  if (target?.matches("[data-correct]")) correct(JSON.parse(target.dataset.correct));
  if (target?.matches("[data-corrects]")) step(() => rewrite(box.value, { ...choices(), corrects: true }));
  if (target?.matches("[data-end-correction]")) step(endCorrection);
  if (target?.matches("[data-clear]")) step(() => rewrite("", { aside: choices().aside, corrects: choices().aside && true }));
  if (target?.matches("[data-paste], [data-to-verdict]")) {
    event.preventDefault();
    (target.matches("[data-paste]") ? box : desk.querySelector(".settle :is(input:not([type=hidden]), select, button), .drafted.open button") ?? desk.querySelector("#verdict .outcome")).focus();
  }
});
for (const name of ["dragover", "drop"]) {
  document.addEventListener(name, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (name === "drop") readMail(event.dataTransfer.files[0]);
  });
}
byId("choose-mail").addEventListener("click", () => mail.click());
mail.addEventListener("change", () => readMail(mail.files[0]).then(() => (mail.value = "")));
document.addEventListener("visibilitychange", follow);
setInterval(follow, LOOK_EVERY);
step(() => (box.value || current().edits !== "{}") && draw());
