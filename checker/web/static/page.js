import { startDesk } from "./desk.js";
import { rove } from "./keys.js";
import { startPanel } from "./panel.js";

startPanel();
rove(document);
if (document.querySelector("#desk")) startDesk();

// A sheet that runs over time opens at its latest turns.
for (const sheet of document.querySelectorAll(".latest")) sheet.scrollLeft = sheet.scrollWidth;

document.querySelector("#download")?.addEventListener("click", () => {
  document.querySelector("#unsaved")?.replaceWith("downloaded");
});
