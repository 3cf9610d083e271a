// The screen for designing a game. The recipe's text is the one thing that is sent and kept.
import { EditorView, setDiagnostics } from "./vendor/codemirror.js";
import { codeBox } from "./code.js";
import { drawFormulas, markFormulas, remove, setTitle, titleOf } from "./formulas.js";
import { all, byId, changed } from "./page.js";
import { drawResults } from "./results.js";

const form = byId("form"), sent = byId("text"), title = byId("title");
// The browser keeps what the server has not had yet, in case the page is left or statcards stops.
const unsentKey = () => `unsent ${form.elements.draft.value}`;
let key = unsentKey();

const recipe = codeBox({
  text: sent.defaultValue,
  label: "The recipe",
  onChange(text) {
    const { tab, seen } = form.elements;
    localStorage.setItem(key, JSON.stringify({ text, tab: tab.value, seen: seen.value }));
    sent.value = text;
    changed(sent);
    if (document.activeElement !== title) title.value = titleOf(recipe) ?? title.value;
  },
});

function recoverUnsent() {
  const unsent = JSON.parse(localStorage.getItem(key));
  if (!unsent || unsent.text === sent.defaultValue) return localStorage.removeItem(key);
  form.elements.tab.value = unsent.tab;
  form.elements.seen.value = unsent.seen;
  recipe.dispatch({ changes: { from: 0, to: recipe.state.doc.length, insert: unsent.text } });
}

function showPane(group, id) {
  form.elements[group].value = id;
  sessionStorage.setItem(`${group} ${form.elements.draft.value}`, id);
  for (const pane of all(`[data-pane=${group}]`)) pane.hidden = pane.id !== id;
  if (id === "formulas") drawFormulas(recipe);
  markSlips();
}

function goTo(from, to = from) {
  recipe.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: "start", yMargin: 60 }) });
}

// The word that the message quotes, or else the whole line.
function placeOf({ line, message }) {
  const { from, to, text } = recipe.state.doc.line(Math.min(line, recipe.state.doc.lines));
  const word = /["“](.+?)["”]/.exec(message)?.[1], at = word ? text.lastIndexOf(word) : -1;
  return at < 0 ? { from: from + Math.max(text.search(/\S/), 0), to } : { from: from + at, to: from + at + word.length };
}

const slipOf = (item) => ({ line: Number(item.dataset.slip), message: item.querySelector("span").textContent.trim() });

function markSlips() {
  const slips = all("#slips [data-slip]").map(slipOf);
  const marks = slips.map((slip) => ({ ...placeOf(slip), severity: "error", message: slip.message }));
  recipe.dispatch(setDiagnostics(recipe.state, marks));
  markFormulas(recipe, slips);
}

document.addEventListener("redrawn", () => {
  localStorage.removeItem(key);
  key = unsentKey();
  markSlips();
  drawResults();
});
form.addEventListener("submit", (event) => {
  if (byId("offline").hidden) return localStorage.removeItem(key);
  event.preventDefault();
  event.stopPropagation();
});
form.addEventListener("change", ({ target }) => target.matches("[data-panes]") && showPane(target.name, target.value));
form.addEventListener("click", ({ target }) => {
  if (target.id === "drop-examples") remove(recipe, ["examples"]);
  if (!target.dataset.line) return;
  const { from, to } = placeOf(slipOf(target.closest("li")));
  showPane("writing", "recipe");
  goTo(from, to);
  recipe.focus();
});
title.addEventListener("input", () => setTitle(recipe, title.value));

sent.hidden = true;
byId("recipe").append(recipe.dom);
recoverUnsent();
const chosen = (group) => sessionStorage.getItem(`${group} ${form.elements.draft.value}`);
showPane("writing", drawFormulas(recipe) ? chosen("writing") ?? "formulas" : "recipe");
showPane("showing", chosen("showing") ?? "results");
const openAtFormulas = () => goTo(Math.max(recipe.state.doc.toString().search(/^ *(ratings|charts):/m), 0));
new IntersectionObserver(([{ isIntersecting }], watcher) => {
  if (!isIntersecting) return;
  if (!recipe.state.selection.main.head) openAtFormulas();
  watcher.disconnect();
}).observe(byId("recipe"));
drawResults();
