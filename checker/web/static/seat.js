// Hands in a link's key, and keeps a seat's tab saying whose move it is.

import { send } from "./server.js";

const RETITLE_EVERY = 15000;
const { seat, title: ownTitle } = document.body.dataset;

/** The key stands behind the #, which a browser never sends, so that no proxy's log holds it. */
async function enter() {
  const key = location.hash.match(/^#key=([\w-]*)/)?.[1];
  if (key === undefined) return;
  if (seat) return history.replaceState(history.state, "", location.pathname);
  const main = document.getElementById("main");
  main.innerHTML = '<p class="answer quiet" role="status">Opening…</p>';
  const answer = await send("enter", [["key", key]]);
  if (answer.ok) location.replace(location.pathname);
  else main.innerHTML = answer.status ? answer.text : '<p class="notice bad">Casus Belli did not answer. Reload to try again.</p>';
}

export async function retitle() {
  const answer = seat && (await send(`${seat}title`));
  if (answer?.status) document.title = (answer.ok ? JSON.parse(answer.text).title : "") + ownTitle;
}

export function startSeat() {
  addEventListener("hashchange", enter);
  enter();
  setInterval(retitle, RETITLE_EVERY);
  if (!document.getElementById("lobby")) return;
  // A phone brings back a tab, and Back a page, as it was left.
  document.addEventListener("visibilitychange", () => document.hidden || location.reload());
}
