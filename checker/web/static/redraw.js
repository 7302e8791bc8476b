// Brings the page into line with new HTML by changing only what differs, so that the focus, an open menu and a
// half-typed number all stay.

/** What the user sets, and the server does not know of. */
const isUsers = (node, name) => name === "tabindex" && node.matches("a, button") || name === "open" && node.matches("dialog, [data-toggled]");

function copyAttributes(old, fresh) {
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !isUsers(old, name) && name !== "data-toggled") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !isUsers(old, name)) old.setAttribute(name, value);
  }
}

function update(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.isEqualNode(fresh) && !old.matches("input, select, :has(input, select)")) return;
  const value = fresh.value;
  copyAttributes(old, fresh);
  let at = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    const twin = child.id ? [...old.children].find((each) => each.id === child.id) : !at?.id && at;
    if (twin?.nodeName !== child.nodeName) {
      old.insertBefore(child, at);
      continue;
    }
    // Moving an element would take the focus from it, so whatever stands before it goes instead.
    while (at && at !== twin) at = dropped(at);
    update(twin, child);
    at = twin.nextSibling;
  }
  while (at) at = dropped(at);
  if (old.matches("[type=checkbox]")) old.checked = old.defaultChecked;
  const isBeingTyped = old === document.activeElement || old.validity?.valid === false;
  if (old.matches("select[data-choose]") || (old.matches("[type=number][data-press]") && !isBeingTyped)) old.value = value;
}

function dropped(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

/** Each top element of the HTML takes the place of the one with its id. */
export function redraw(html) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  for (const fresh of [...parsed.content.children]) update(document.getElementById(fresh.id), fresh);
}

/** Does the work without moving the element on the screen, and leaves the focus on it or as near to it as may be. */
export function steadily(element, work) {
  const [top, hadFocus] = [element?.getBoundingClientRect().top, element === document.activeElement];
  const around = element?.closest(".place, tr, .card, .dock");
  work();
  if (element?.isConnected && getComputedStyle(element.closest(".side") ?? element).position !== "sticky") scrollBy(0, element.getBoundingClientRect().top - top);
  if (!hadFocus || (element.isConnected && !element.disabled)) return;
  const near = document.getElementById(element.id) ?? around?.querySelector("button:enabled, a[href]");
  (near?.disabled ? around.querySelector("button:enabled, a[href]") : near)?.focus({ preventScroll: true });
}

document.addEventListener("click", ({ target }) => target.closest("summary")?.parentElement.setAttribute("data-toggled", "yes"));
