// The side panel, which shows a why or the answer to a question. Each is a step in the browser's history, so Back works.

import { rove } from "./keys.js";
import { send } from "./server.js";

const panel = document.querySelector("#panel");
const body = document.querySelector("#panel-body");
const back = document.querySelector("#panel-back");
let latest = 0;

async function show(state) {
  const mine = ++latest;
  if (!state?.address) return panel.close();
  if (!panel.open) {
    body.innerHTML = '<p class="answer quiet">Working it out…</p>';
    panel.showModal();
  }
  back.hidden = state.depth < 2;
  const inDraft = new URL(state.address, location).searchParams.get("item") === "turn";
  const answer = await send(state.address, inDraft ? (await import("./draft.js")).fields() : undefined);
  if (mine !== latest) return;
  body.innerHTML = answer.text;
  linkSteps(body);
  rove(body);
  body.focus();
  panel.scrollTop = 0;
}

function open(address) {
  history.pushState({ address, depth: (history.state?.depth ?? 0) + 1 }, "");
  show(history.state);
}

const close = () => (history.state?.depth ? history.go(-history.state.depth) : panel.close());

/** Make each step of a drawn graph a link to its explanation. */
function linkSteps(root) {
  for (const step of root.querySelectorAll("[data-graph] .step")) {
    const link = document.createElementNS(step.namespaceURI, "a");
    const subject = encodeURIComponent(`step:${step.dataset.step}`);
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
  document.addEventListener("submit", (event) => {
    if (!event.target.matches("#ask, [data-query]")) return;
    event.preventDefault();
    open(`${event.target.action}?${new URLSearchParams(new FormData(event.target, event.submitter))}`);
  });
  addEventListener("popstate", ({ state }) => show(state));
  back.addEventListener("click", () => history.back());
  document.querySelector("#panel-close").addEventListener("click", close);
  panel.addEventListener("cancel", (event) => {
    event.preventDefault();
    close();
  });
  panel.addEventListener("mousedown", (event) => event.clientX < panel.getBoundingClientRect().left && close());
  show(history.state);
}
