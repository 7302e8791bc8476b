// A sheet, a map or a list of moves is one stop for the Tab key, and the arrow keys move within it.
// The attribute may hold a selector for its stops. A menu within it, and any field, is left to the Tab key.

const isStop = (each, group) => each.matches(group.dataset.rove || "a[href], button") && !each.closest("[hidden], .menu, form");
const stopsIn = (group) => [...group.querySelectorAll("a[href], button")].filter((each) => isStop(each, group));

function settle(group, current) {
  const stops = stopsIn(group);
  const chosen = current ?? stops.find((stop) => stop.getAttribute("tabindex") === "0") ?? stops[0];
  for (const stop of stops) stop.tabIndex = stop === chosen ? 0 : -1;
}

/** Call it again whenever the groups under `root` change. */
export function rove(root) {
  for (const group of root.querySelectorAll("[data-rove]")) settle(group);
}

/** The stop in the nearest line above (-1) or below (1) that is most nearly in the same column. */
function nextLine(stops, from, direction) {
  const here = from.getBoundingClientRect();
  let best, least = Infinity;
  for (const stop of stops) {
    const there = stop.getBoundingClientRect();
    const down = (there.top - here.top) * direction;
    const across = Math.abs(there.left + there.right - here.left - here.right) / 2;
    const distance = from.closest("table, .band") ? down + across * 100 : down * 100 + across;
    if (down > here.height / 2 && distance < least) [best, least] = [stop, distance];
  }
  return best;
}

document.addEventListener("focusin", ({ target }) => {
  const group = target.closest("[data-rove]");
  if (group && isStop(target, group)) settle(group, target);
  // A browser takes a cell that lies under the sticky first column to be in view.
  const heading = target.closest(".sheet:not(.in-play) td")?.parentElement.cells[0];
  const covered = heading && heading.getBoundingClientRect().right - target.getBoundingClientRect().left;
  if (covered > 0) target.closest(".scroll").scrollLeft -= covered + 4;
});

document.addEventListener("keydown", (event) => {
  const group = event.target.closest("[data-rove]");
  if (!group || !isStop(event.target, group) || event.altKey || event.ctrlKey || event.metaKey) return;
  const stops = stopsIn(group).filter((stop) => stop.getClientRects().length);
  const at = stops.indexOf(event.target);
  const next = {
    ArrowLeft: () => stops[at - 1],
    ArrowRight: () => stops[at + 1],
    ArrowUp: () => nextLine(stops, event.target, -1),
    ArrowDown: () => nextLine(stops, event.target, 1),
    Home: () => stops[0],
    End: () => stops.at(-1),
  }[event.key]?.();
  if (next) {
    event.preventDefault();
    next.focus();
  }
});
