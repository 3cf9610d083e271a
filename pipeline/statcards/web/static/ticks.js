// The cards that are ticked for reprinting, kept through searches, sorting and pages.
import { all, byId } from "./page.js";

const form = byId("players"), key = `ticked ${location.pathname}`;
const ticked = new Set(JSON.parse(sessionStorage.getItem(key)));

function show() {
  sessionStorage.setItem(key, JSON.stringify([...ticked]));
  for (const box of all("[name=player]", form)) box.checked = ticked.has(box.value);
  if (!byId("reprint")) return;
  byId("reprint").disabled = byId("untick").hidden = !ticked.size;
  byId("reprint").textContent = ticked.size ? `Reprint the ${ticked.size} ticked card${ticked.size > 1 ? "s" : ""}` : "Tick cards to reprint them";
}

form.addEventListener("change", ({ target }) => (target.checked ? ticked.add(target.value) : ticked.delete(target.value), show()));
form.addEventListener("click", ({ target }) => target.id === "untick" && (ticked.clear(), show()));
form.addEventListener("formdata", ({ formData }) => {
  formData.delete("player");
  for (const id of ticked) formData.append("player", id);
});
document.addEventListener("redrawn", show);
show();
