// Suggests exact questions under the question box as one types, as an ARIA combobox.

import { send } from "./server.js";

const PAUSE = 120;

export function startSuggesting() {
  const form = document.querySelector("#ask");
  if (!form) return;
  const [box, list] = [form.elements.question, form.querySelector("#suggestions")];
  let timer;
  let latest = 0;

  function showList(html) {
    list.innerHTML = html;
    list.hidden = !list.children.length;
    box.setAttribute("aria-expanded", !list.hidden);
    box.removeAttribute("aria-activedescendant");
  }

  function close() {
    clearTimeout(timer);
    latest++;
    showList("");
  }

  async function refresh() {
    const mine = ++latest;
    const answer = await send(`${form.dataset.suggest}?${new URLSearchParams({ text: box.value })}`);
    if (mine === latest) showList(answer.ok ? answer.text : "");
  }

  const chosen = () => list.querySelector("[aria-selected=true]");

  function step(by) {
    const options = [...list.children];
    const next = options.at((chosen() ? options.indexOf(chosen()) + by : Math.min(by, 0)) % options.length);
    for (const each of options) each.setAttribute("aria-selected", each === next);
    box.setAttribute("aria-activedescendant", next.id);
  }

  box.addEventListener("input", () => {
    clearTimeout(timer);
    chosen()?.setAttribute("aria-selected", false);
    timer = setTimeout(refresh, PAUSE);
  });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && chosen()) box.value = chosen().textContent;
    if (event.key === "Escape") close();
    if (list.hidden && event.key === "ArrowDown") refresh();
    if (list.hidden || !["ArrowDown", "ArrowUp"].includes(event.key)) return;
    event.preventDefault();
    step(event.key === "ArrowDown" ? 1 : -1);
  });
  box.addEventListener("blur", close);
  form.addEventListener("submit", close);
  // The box keeps the focus, or the list would be gone before the press ends.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", ({ target }) => {
    if (!target.matches("[role=option]")) return;
    box.value = target.textContent;
    form.requestSubmit();
  });
}
