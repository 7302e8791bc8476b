import { rove } from "./keys.js";
import { startPanel } from "./panel.js";
import { startSeat } from "./seat.js";
import { startSuggesting } from "./suggest.js";

async function copyReply(button) {
  const [text, told] = ["pre", "[role=status]"].map((each) => button.closest(".reply").querySelector(each));
  try {
    await navigator.clipboard.writeText(text.textContent);
    told.textContent = "Copied. Paste it into your mail.";
  } catch {
    text.closest("details").open = true;
    getSelection().selectAllChildren(text);
    told.textContent = "It is selected: copy it now.";
  }
}

// The second press of a double click would land on whatever the first one put under the pointer.
document.addEventListener("click", (event) => {
  if (event.detail < 2 || !event.target.closest("button, a") || event.target.closest("[data-repeat]")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);
document.addEventListener("click", ({ target }) => target.matches("[data-copy]") && copyReply(target));
// On a narrow screen the turns to come would push the present out of sight.
for (const sheet of document.querySelectorAll(".latest")) {
  const present = sheet.querySelector("th.ahead")?.previousElementSibling;
  if (!present) continue;
  const hidden = sheet.querySelector("tbody th").getBoundingClientRect().right - present.getBoundingClientRect().left;
  if (hidden > 0) sheet.scrollLeft -= hidden;
}
startSeat();
startPanel();
startSuggesting();
rove(document);
