// A recipe's formulas as a list. Each edit changes only its own place in the recipe's text.
import { isMap, isScalar, parseDocument } from "./vendor/codemirror.js";
import { codeBox } from "./code.js";
import { all, byId, element } from "./page.js";

const parsed = (recipe) => parseDocument(recipe.state.doc.toString(), { schema: "failsafe", uniqueKeys: false });
const pairIn = (map, key) => (isMap(map) ? map.items.find((pair) => pair.key?.value === key) : undefined);
const pairAt = (recipe, path) => path.reduce((pair, key) => pairIn(pair?.value, key), { value: parsed(recipe).contents });
const keysOf = (pair) => (isMap(pair?.value) ? pair.value.items.map((each) => each.key?.value) : []);
const formulaOf = (pair) => (isMap(pair.value) ? pairIn(pair.value, "formula") ?? pairIn(pair.value, "value") : pair);
const oneLine = (text) => text.trim().replace(/\s*\n\s*/g, " ");
// Quotes are needed wherever YAML would find a meaning of its own.
const written = (text) => (/^[a-z(][\w ()+*/.^<>=%'-]*$/i.test(text) || /^-?\d*\.?\d+%?$/.test(text) ? text : JSON.stringify(text));
const nameFor = (label) => label.trim().toLowerCase().replace(/[^\p{L}\d.]+/gu, "_").replace(/^_|_$/g, "").replace(/^(?=\d)/, "n");

function endOf(recipe, pair) {
  const end = (pair.value ?? pair.key).range[1];
  return recipe.state.sliceDoc(0, end).trimEnd().length;
}

function setValue(recipe, pair, text) {
  recipe.dispatch({ changes: { from: pair.key.range[1], to: Math.max(endOf(recipe, pair), pair.key.range[1] + 1), insert: `: ${written(oneLine(text))}` } });
}

// Adds `line` under the keys of `path`, and any of those keys that the recipe lacks.
function addUnder(recipe, path, line) {
  const { doc } = recipe.state, holder = pairAt(recipe, path);
  if (!holder) return addUnder(recipe, path.slice(0, -1), `${path.at(-1)}:\n  ${line.replaceAll("\n", "\n  ")}`);
  const map = holder.value, last = isMap(map) && map.items.at(-1);
  const column = (node) => node.range[0] - doc.lineAt(node.range[0]).from;
  if (map?.flow) return recipe.dispatch({ changes: { from: last ? endOf(recipe, last) : map.range[0] + 1, insert: (last ? ", " : "") + line } });
  const indent = " ".repeat(last ? column(last.key) : holder.key ? column(holder.key) + 2 : 0);
  const from = last || holder.key ? doc.lineAt(endOf(recipe, last || holder)).to : doc.length;
  recipe.dispatch({ changes: { from, insert: `\n${line}`.replaceAll("\n", `\n${indent}`) } });
}

export function remove(recipe, path) {
  const { doc } = recipe.state, pair = pairAt(recipe, path), holder = pairAt(recipe, path.slice(0, -1));
  if (!pair) return;
  if (holder.key && keysOf(holder).length === 1) return remove(recipe, path.slice(0, -1));
  const from = pair.key.range[0], to = endOf(recipe, pair);
  const inBraces = { from, to: to + /^\s*,?\s*/.exec(doc.sliceString(to))[0].length };
  recipe.dispatch({ changes: holder.value.flow ? inBraces : { from: doc.lineAt(from).from, to: Math.min(doc.lineAt(to).to + 1, doc.length) } });
}

export function setTitle(recipe, title) {
  const pair = pairAt(recipe, ["title"]);
  if (pair) setValue(recipe, pair, title);
  else recipe.dispatch({ changes: { from: Math.max(recipe.state.doc.toString().search(/^\w/m), 0), insert: `title: ${written(title)}\n` } });
}

export const titleOf = (recipe) => pairAt(recipe, ["title"])?.value?.value;

function row(recipe, path) {
  const pair = pairAt(recipe, path), label = pairIn(pair.value, "label"), shown = label?.value?.value ?? path.at(-1);
  if (!isScalar(formulaOf(pair)?.value)) return "";
  const name = element("input", { value: shown, ariaLabel: `The name of ${shown}`, title: `In formulas: ${path.at(-1)}` });
  // Other formulas and the layout go by its key, so only the printed name changes.
  name.onchange = () => {
    const now = pairAt(recipe, path), own = pairIn(now.value, "label"), text = name.value.trim() || shown;
    if (own) return setValue(recipe, own, text);
    if (isMap(now.value)) return addUnder(recipe, path, `label: ${written(text)}`);
    const insert = `: {formula: ${written(oneLine(now.value.value))}, label: ${written(text)}}`;
    recipe.dispatch({ changes: { from: now.key.range[1], to: endOf(recipe, now), insert } });
  };
  name.readOnly = ["steps", "parameters"].includes(path.at(-2));
  const box = codeBox({
    text: oneLine(formulaOf(pair).value.value),
    label: `The formula for ${shown}`,
    onChange: (text) => setValue(recipe, formulaOf(pairAt(recipe, path)), text),
    onEnter: () => made.nextElementSibling?.querySelector(".cm-content")?.focus(),
  });
  const onclick = () => (remove(recipe, path), made.remove());
  const button = element("button", { type: "button", className: "link", ariaLabel: `Remove ${shown}`, onclick }, "Remove");
  const made = element("div", { className: "formula", path }, name, box.dom, button, element("p", { className: "slip" }));
  return made;
}

function newRow(recipe, path, what) {
  const name = element("input", { placeholder: `New ${what}`, ariaLabel: `The name of a new ${what}` });
  const slip = element("p", { className: "slip", ariaLive: "polite" });
  function add() {
    const key = nameFor(name.value), formula = oneLine(box.state.doc.toString());
    const isTaken = keysOf(pairAt(recipe, path)).some((each) => each.toLowerCase() === key);
    slip.textContent = !key ? "Give it a name." : !formula ? "Give it a formula." : isTaken ? "That name is taken." : "";
    if (slip.textContent) return;
    const rating = `{formula: ${written(formula)}, label: ${written(name.value.trim())}, print: true}`;
    addUnder(recipe, path, `${key}: ${what === "rating" ? rating : written(formula)}`);
    made.before(row(recipe, [...path, key]));
    name.value = "";
    box.dispatch({ changes: { from: 0, to: box.state.doc.length } });
    name.focus();
  }
  const box = codeBox({ text: "", label: `The formula for a new ${what}`, onEnter: add, hint: what === "number" ? "Its value" : "Its formula" });
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    box.focus();
  });
  const made = element("div", { className: "formula" }, name, box.dom, element("button", { type: "button", ariaLabel: `Add the ${what}`, onclick: add }, "Add"), slip);
  return made;
}

function group(recipe, title, path, what, open) {
  const keys = keysOf(pairAt(recipe, path));
  const made = element("details", { open }, element("summary", {}, title));
  const fill = () => made.append(...keys.map((key) => row(recipe, [...path, key])), newRow(recipe, path, what));
  if (open) fill();
  else made.addEventListener("toggle", fill, { once: true });
  return made;
}

function unusedColumns(recipe) {
  const buttons = Object.entries(JSON.parse(document.querySelector("[data-unused]").dataset.unused)).map(([heading, isText]) => {
    const button = element("button", { type: "button", ariaLabel: `Use the column ${heading}` }, heading);
    button.onclick = () => {
      let key = nameFor(heading.replace("%", " percent").replaceAll(".", " ")) || "column";
      while (key === "id" || keysOf(pairAt(recipe, ["columns"])).includes(key)) key += "_2";
      addUnder(recipe, ["columns"], `${key}: {headings: [${JSON.stringify(heading)}]${isText ? ", type: text" : ""}}`);
      button.replaceWith(element("span", {}, `${heading} is `, element("code", {}, key)));
    };
    return button;
  });
  const about = element("p", { className: "quiet" }, "Choose one to use it in formulas.");
  return buttons.length ? element("details", {}, element("summary", {}, `Other columns in your table (${buttons.length})`), about, element("div", { className: "row" }, ...buttons)) : "";
}

// False if the text is too broken to be shown as a list.
export function drawFormulas(recipe) {
  if (parsed(recipe).errors.length) {
    byId("formulas").replaceChildren(element("p", {}, "The list appears when the mistake below is corrected in the whole recipe."));
    return false;
  }
  const kinds = keysOf(pairAt(recipe, ["kinds"])), groups = [];
  for (const at of [...kinds.map((kind) => ["kinds", kind]), []]) {
    const of = at.length ? `: ${at[1]}` : kinds.length ? ": every card" : "";
    groups.push(group(recipe, `Ratings${of}`, [...at, "ratings"], "rating", true));
    for (const chart of keysOf(pairAt(recipe, [...at, "charts"]))) {
      const label = pairAt(recipe, [...at, "charts", chart, "label"])?.value?.value ?? chart.replaceAll("_", " ");
      groups.push(group(recipe, `Chances on the chart “${label}”${of}`, [...at, "charts", chart, "results"], "result", true));
    }
    groups.push(group(recipe, `Steps, like helper columns${of}`, [...at, "steps"], "step", false));
  }
  groups.push(group(recipe, "Numbers to tune", ["parameters"], "number", false));
  byId("formulas").replaceChildren(...groups, unusedColumns(recipe));
  return true;
}

export function markFormulas(recipe, slips) {
  const { doc } = recipe.state, { contents } = parsed(recipe);
  for (const each of all(".formula").filter(({ path }) => path)) {
    const pair = each.path.reduce((found, key) => pairIn(found?.value, key), { value: contents });
    const [first, last] = pair ? [pair.key.range[0], endOf(recipe, pair)].map((at) => doc.lineAt(at).number) : [];
    each.querySelector(".slip").textContent = slips.find(({ line }) => first <= line && line <= last)?.message ?? "";
  }
}
