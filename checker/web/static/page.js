import { startDesk } from "./desk.js";
import { rove } from "./keys.js";
import { startPanel } from "./panel.js";

startPanel();
rove(document);
if (document.querySelector("#desk")) startDesk();

document.querySelector("#download")?.addEventListener("click", () => {
  document.querySelector("#unsaved")?.replaceWith("downloaded");
});
