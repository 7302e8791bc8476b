// The side panel, which shows a why or the answer to a question.

import { rove } from "./keys.js";
import { send } from "./server.js";

const panel = document.querySelector("#panel");
const body = document.querySelector("#panel-body");
const back = document.querySelector("#panel-back");
let trail = [];
let latest = 0;

async function open(address) {
  if (!panel.open) {
    trail = [];
    body.innerHTML = '<p class="answer quiet">Working it out…</p>';
    panel.showModal();
  }
  trail.push(address);
  back.hidden = trail.length < 2;
  const mine = ++latest;
  const draft = document.querySelector("#draft");
  const inDraft = draft && new URL(address, location).searchParams.get("item") === "turn";
  const answer = await send(address, inDraft ? [["text", draft.value]] : undefined);
  if (mine !== latest) return;
  body.innerHTML = answer.text;
  linkSteps(body);
  rove(body);
  body.focus();
  panel.scrollTop = 0;
}

/** Make each step of a drawn graph a link to the why of the move that attempts it. */
function linkSteps(root) {
  for (const step of root.querySelectorAll("[data-graph] .step:not([data-move=''])")) {
    const link = document.createElementNS(step.namespaceURI, "a");
    const subject = encodeURIComponent(step.dataset.move);
    link.setAttribute("href", `${step.closest("[data-graph]").dataset.graph}&subject=${subject}`);
    link.setAttribute("data-why", "");
    step.replaceWith(link);
    link.append(step);
  }
}

export function startPanel() {
  linkSteps(document);
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-why]");
    if (!link) return;
    event.preventDefault();
    open(link.getAttribute("href"));
  });
  document.querySelector("#ask")?.addEventListener("submit", (event) => {
    event.preventDefault();
    open(`${event.target.action}?${new URLSearchParams(new FormData(event.target))}`);
  });
  back.addEventListener("click", () => open(trail.splice(-2)[0]));
  document.querySelector("#panel-close").addEventListener("click", () => panel.close());
  panel.addEventListener("mousedown", (event) => {
    if (event.clientX < panel.getBoundingClientRect().left) panel.close();
  });
}
