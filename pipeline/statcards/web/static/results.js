// Every player's results in the editor: a sortable table for each kind of card.
import { Tabulator } from "./vendor/tabulator.js";
import { all, byId, changed, element } from "./page.js";

const tables = new Map();
const inOrder = new Intl.Collator(undefined, { numeric: true }).compare;
const sorter = (a, b) => (isNaN(a - b) ? inOrder(a ?? "", b ?? "") : a - b);
const isFound = ({ name }) => name.toLowerCase().includes(byId("find").value.trim().toLowerCase());

function nameCell(cell) {
  const { id, name } = cell.getData(), own = () => all("#shown input").find(({ value }) => value === id);
  const tick = element("input", { type: "checkbox", checked: Boolean(own()) });
  tick.onchange = () => {
    if (tick.checked) byId("shown").append(element("input", { type: "hidden", name: "show", value: id }));
    else own()?.remove();
    changed(byId("form"));
  };
  return element("label", {}, tick, ` ${name}`);
}

function ratingCell(cell) {
  const was = cell.getData().was[cell.getField().slice(1)];
  cell.getElement().classList.toggle("moved", was !== undefined);
  return element("span", {}, was === undefined ? "" : element("s", {}, was), ` ${cell.getValue() ?? ""}`);
}

function column(title, field, more) {
  // A button, so that the keyboard can sort too.
  const titleFormatter = () => element("button", { type: "button", className: "sorts" }, title);
  return { title: "", field, sorter, titleFormatter, headerSortStartingDir: "desc", hozAlign: "right", ...more };
}

export function drawResults() {
  const json = byId("moved")?.dataset.results;
  byId("tables").classList.toggle("stale", byId("cards").matches(".stale"));
  if (!json || json === byId("tables").drawn) return;
  byId("tables").drawn = json;
  const kinds = JSON.parse(json), earlier = new Map(tables);
  tables.clear();
  for (const { kind, unit, columns, rows } of kinds) {
    const prefixed = (ratings) => Object.fromEntries(Object.entries(ratings).map(([key, value]) => [`:${key}`, value]));
    const data = rows.map((each) => ({ ...each, ...prefixed(each.ratings) })), shape = JSON.stringify([unit, columns]);
    const old = earlier.get(kind);
    if (old?.shape === shape) {
      tables.set(kind, old);
      earlier.delete(kind);
      old.built.then(() => old.table.replaceData(data));
      continue;
    }
    const holder = element("div", { ariaLabel: `Results ${kind}` });
    if (old) old.table.element.after(holder);
    else byId("tables").append(holder);
    const table = new Tabulator(holder, {
      data, height: Math.min(380, 36 + 30 * rows.length), nestedFieldSeparator: false, layout: "fitDataFill",
      columns: [
        column(kind || "Name", "name", { formatter: nameCell, frozen: true, hozAlign: "left", headerSortStartingDir: "asc" }),
        ...(unit ? [column(unit, "time")] : []),
        ...columns.map(([key, label]) => column(label, `:${key}`, { formatter: ratingCell })),
      ],
    });
    const built = new Promise((done) => table.on("tableBuilt", done)).then(() => table.setFilter(isFound));
    tables.set(kind, { table, shape, built });
  }
  for (const { table, built } of earlier.values()) built.then(() => (table.destroy(), table.element.remove()));
}

byId("find").addEventListener("input", () => tables.forEach(({ table }) => table.refreshFilter()));
