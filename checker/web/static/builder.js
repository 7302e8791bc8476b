// Builds a move: the player, the kind of move, then its words. Each list offers only what the ones before it leave open.

import { base } from "./draft.js";

const [form, turn, player, kind, words, sentence, add, pass, why, meaning] =
  ["builder", "turn", "player", "kind", "words", "sentence", "add", "pass", "why-built", "meaning"]
    .map((id) => document.getElementById(id));
const NOTES = { legal: "", depends: " (depends)", illegal: " (refused)" };
let open = null;
let built = null;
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
  const said = built && shape.pieces.map((piece) => built.words[piece] ?? piece).join(" ");
  sentence.textContent = built ? said + NOTES[built.verdict] : open ? `No move is open to ${player.value} in this turn.` : "";
  add.textContent = meaning.hidden ? "Add this move" : "It means this move";
  add.disabled = !built;
  pass.disabled = !open || open.played > 0;
  why.hidden = !built;
  if (built) why.href = `${base}why?${new URLSearchParams({ subject: said, item: "turn", played: open.played, turn: turn.value })}`;
}

/** `list` is the server's element with the open moves, or null if there is none. */
export function offer(list) {
  const before = open?.awaited.join();
  open = list && JSON.parse(list.dataset.open);
  if (open) {
    open.isSigned = Boolean(list.dataset.signed);
    turn.value = list.dataset.turn;
    const isNew = open.awaited.length && open.awaited.join() !== before;
    const first = open.awaited[0] ?? open.players.find((name) => open.moves.some((move) => move.players.includes(name)));
    fill(player, open.players.map((name) => [name, name]), (!isNew && player.value) || first);
  }
  form.ariaBusy = "false";
  draw();
}

/** Until the next `offer`, the moves on show may already have been played. */
export const outdate = () => (form.ariaBusy = "true");

export function askMeaning(written) {
  meaning.hidden = written === null;
  meaning.querySelector("bdi").textContent = written ?? "";
  draw();
  if (written !== null) player.focus();
}

/** `edit` takes the fields of a change to the draft. */
export function startBuilder(edit) {
  const signature = (needed) => (needed && !open.isSigned ? [["sender", player.value]] : []);
  form.addEventListener("input", ({ target }) => {
    if (target !== player && target !== turn) chosen.set(target.name || target.id, target.value);
    draw();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    const written = meaning.hidden ? [] : [["written", meaning.querySelector("bdi").textContent]];
    edit([["move", built.sentence], ["amount", built.amount ?? ""], ...written, ...signature(form.dataset.strict)]);
    askMeaning(null);
  });
  pass.addEventListener("click", () => form.ariaBusy === "true" || edit([["pass", "yes"], ...signature(true)]));
  meaning.querySelector("button").addEventListener("click", () => askMeaning(null));
}
