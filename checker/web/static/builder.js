// Builds a move: the player, the kind of move, then its words. Each list offers only what the ones before it leave open.

import { base, box, edit } from "./draft.js";

const [form, turn, player, kind, words, sentence, add, also, pass, why, meaning, waits, condition, response] =
  ["builder", "turn", "player", "kind", "words", "sentence", "add", "also", "pass", "why-built", "meaning", "waits", "condition", "response"]
    .map((id) => document.getElementById(id));
const NOTES = { legal: "", depends: " (depends)", illegal: " (refused)" };
let open = null;
let built = null;
// The line of the draft whose meaning is being chosen, if any.
let meant = null;
// What was chosen or typed in each slot, by the slot's name. It outlasts a new list of moves.
const chosen = new Map();

const best = (moves) => Object.keys(NOTES).find((verdict) => moves.some((move) => move.verdict === verdict));

function fill(select, options, wanted) {
  select.replaceChildren(...options.map(([value, label]) => new Option(label, value)));
  select.value = options.some(([value]) => value === wanted) ? wanted : options[0]?.[0];
  select.disabled = !options.length;
  return select.value;
}

/** The same element is used again, so that it keeps the focus. */
function slot(name, tag, shown) {
  let label = [...words.children].find((each) => each.dataset.name === name);
  if (label?.lastChild.localName !== tag) {
    label?.remove();
    label = words.appendChild(document.createElement("label"));
    label.append(`${name} `, document.createElement(tag));
    label.dataset.name = label.lastChild.name = name;
  }
  shown.add(label);
  return label.lastChild;
}

function draw() {
  const shown = new Set();
  let moves = open?.moves.filter((move) => move.players.includes(player.value)) ?? [];
  const kinds = Map.groupBy(moves, (move) => move.kind);
  const options = [...kinds].map(([id, own]) => [id, open.kinds[id].label + NOTES[best(own)]]);
  const shape = open?.kinds[fill(kind, options, chosen.get("kind") ?? [...kinds].find(([, own]) => best(own) === "legal")?.[0])];
  moves = kinds.get(kind.value) ?? [];
  for (const [at, name] of shape?.names.entries() ?? []) {
    const values = Map.groupBy(moves, (move) => move.words[at]);
    if (at === shape.amount || (values.size === 1 && values.has(player.value))) continue;
    const select = slot(name, "select", shown);
    moves = values.get(fill(select, [...values].map(([word, own]) => [word, word + NOTES[best(own)]]), chosen.get(name)));
  }
  built = moves[0] && { ...moves[0], words: [...moves[0].words] };
  if (built?.span) {
    const field = slot(shape.names[shape.amount], "input", shown);
    const ends = moves.flatMap((move) => move.span);
    Object.assign(field, { type: "number", required: true, min: Math.min(...ends), max: Math.max(...ends) });
    if (field !== document.activeElement) field.value = chosen.get(field.name) ?? field.min;
    built.amount = built.words[shape.amount] = field.value;
    built.verdict = moves.find(({ span }) => span[0] <= field.value && field.value <= span[1])?.verdict ?? "illegal";
    field.previousSibling.textContent = `${field.name} (${field.min} to ${field.max}) `;
  }
  for (const label of [...words.children]) if (!shown.has(label)) label.remove();
  const said = built && (built.amount === "1" ? built.one : built.more.replace("...", built.amount));
  if (built) built.said = said;
  sentence.textContent = built ? said + NOTES[built.verdict] : open ? `No move is open to ${player.value} in this turn.` : "";
  add.textContent = meaning.hidden ? "Add this move" : "It means this move";
  add.disabled = !built;
  also.hidden = !built || !meant?.plays.length;
  pass.disabled = !open || open.played > 0;
  why.hidden = !built;
  if (built) why.href = `${base}why?${new URLSearchParams({ subject: said, item: "turn", played: open.played })}`;
}

/** The answers that a rival could give, and the player's own answers to each. */
function drawWaiting() {
  const conditions = open?.conditions ?? {};
  const pairs = (sentences) => sentences.map((each) => [each, each]);
  waits.hidden = !Object.keys(conditions).length;
  fill(response, pairs(conditions[fill(condition, pairs(Object.keys(conditions)), condition.value)] ?? []), response.value);
}

/** `list` is the server's element with the open moves, or null if there is none. */
export function offer(list) {
  const before = open?.awaited.join();
  open = list && JSON.parse(list.dataset.open);
  if (open) {
    turn.value = open.turn;
    const isNew = open.awaited.length && open.awaited.join() !== before;
    const first = open.awaited.find((name) => open.players.includes(name))
      ?? open.players.find((name) => open.moves.some((move) => move.players.includes(name)));
    fill(player, open.players.map((name) => [name, name]), (!isNew && player.value) || first);
  }
  form.ariaBusy = "false";
  draw();
  drawWaiting();
}

/** Until the next `offer`, the moves on show may already have been played. */
export const outdate = () => (form.ariaBusy = "true");

export function askMeaning(line) {
  meant = line;
  meaning.hidden = !line;
  meaning.querySelector("bdi").textContent = line?.written ?? "";
  draw();
  if (line) player.focus();
}

/** A turn with no words is from the player who is chosen here. */
export function addLines(lines) {
  edit((all) => {
    if (!box.value.trim()) all.sender ??= player.value;
    all.added = [...(all.added ?? []), ...lines];
  });
}

export function clearBuilder() {
  chosen.clear();
  open = null;
  askMeaning(null);
}

form.addEventListener("input", ({ target }) => {
  if (target === turn) return edit((all) => (all.turn = turn.value));
  if (target !== player) chosen.set(target.name || target.id, target.value);
  draw();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  if (!meant) return addLines([built.said]);
  const plays = [...(event.submitter === also ? meant.plays : []), built.said];
  edit((all) => (all.lines = { ...all.lines, [meant.key]: { kind: "read", plays } }));
  askMeaning(null);
});
pass.addEventListener("click", () => form.ariaBusy === "true" || addLines(["pass"]));
meaning.querySelector("button").addEventListener("click", () => askMeaning(null));
condition.addEventListener("input", drawWaiting);
waits.addEventListener("submit", (event) => {
  event.preventDefault();
  addLines([`If ${condition.value}: ${response.value}`]);
});
