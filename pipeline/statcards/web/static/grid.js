// The user's own tables, as grids. His corrections are sent as a list, and his file stays as it is.
import { Tabulator } from "./vendor/tabulator.js";
import { addFiles, all, byId, changed, element } from "./page.js";

const SPARE_ROWS = 3, ROW_HEIGHT = 31;
const form = byId("form"), grids = new Map();
const edits = new Map(JSON.parse(byId("edits").value || "[]").map((edit) => [String(edit.slice(0, 4)), edit]));

class Grid {
  constructor(about) {
    this.about = about;
    this.rows = new Map(about.rows);
    this.notes = element("div");
    const holder = element("div", { className: "grid", role: "group" });
    this.panel = element("section", { className: "file" }, element("div"), holder, this.notes);
    byId("grids").append(this.panel);
    if (about.grows) this.grow(Math.max(about.header, ...[...edits.values()].filter(([key]) => key === about.key).map((edit) => edit[2])));
    this.table = new Tabulator(holder, {
      data: this.numbers(), height: this.height(), rowHeight: ROW_HEIGHT, layout: "fitDataFill",
      columnDefaults: { headerSort: false },
      columns: [{ title: "Row", field: "id", width: 48, frozen: true }, ...about.columns.map((each, at) => this.column(each, at))],
    });
    this.built = new Promise((done) => this.table.on("tableBuilt", done));
    this.keepCursor(holder);
    holder.addEventListener("keydown", (event) => this.pressed(event));
    holder.addEventListener("paste", (event) => this.pasted(event));
  }

  numbers = () => [...this.rows.keys()].sort((a, b) => a - b).map((id) => ({ id }));
  height = () => Math.min(340, 84 + ROW_HEIGHT * this.rows.size);
  place = (row, at) => [this.about.key, this.about.sheet, row, at];
  text = (row, at) => edits.get(String(this.place(row, at)))?.[4] ?? this.rows.get(row)?.[at] ?? "";
  box = (row, at) => this.panel.querySelector(`[data-cell="${row},${at}"]`);

  // Keeps some empty rows below `row`, and returns those that are new.
  grow(row) {
    const added = [];
    for (let id = this.about.header + 1; id <= row + SPARE_ROWS; id++) {
      if (!this.rows.has(id)) added.push({ id }), this.rows.set(id, []);
    }
    return added;
  }

  column([heading, meaning], at) {
    const hint = this.about.hints[at];
    if (hint) meaning = hint.needed ? heading : "optional";
    const longest = Math.max(...this.about.rows.slice(0, 200).map(([, cells]) => cells[at]?.length ?? 0), hint?.text && hint.needed ? 15 : 0);
    const width = Math.min(220, Math.max(meaning || !heading ? 56 : 104, 8 * Math.max(longest, heading.length) + 22, 6.5 * Math.min(meaning?.length ?? 0, 18) + 12));
    const under = () => (!heading ? "" : meaning ? element("small", { title: meaning }, meaning.toLowerCase() === heading.toLowerCase() ? "" : meaning) : this.meanings(heading));
    return {
      title: "", width,
      titleFormatter: () => element("div", { title: hint?.help ?? "" }, element("b", {}, heading), under()),
      formatter: (cell) => this.input(cell.getData().id, at, heading),
    };
  }

  meanings(heading) {
    const name = `means.${heading}`, kept = () => all("#meanings input").find((each) => each.name === name);
    const group = (label, pairs) => (pairs.length ? element("optgroup", { label }, ...pairs.map(([usual, words]) => new Option(words, usual))) : "");
    const select = element("select", { ariaLabel: `What ${heading} holds` }, new Option("not used", ""), group("Missing", this.about.missing), group("Others", this.about.others));
    select.value = kept()?.value ?? "";
    select.selectedIndex = Math.max(select.selectedIndex, 0);
    select.oninput = () => (kept()?.remove(), byId("meanings").append(element("input", { type: "hidden", name, value: select.value })));
    return select;
  }

  input(row, at, heading) {
    const box = element("input", { value: this.text(row, at), ariaLabel: `${heading || "Cell"}, row ${row}`, autocomplete: "off" });
    if (row === this.about.header + 1) box.placeholder = this.about.hints[at]?.example ?? "";
    box.dataset.cell = `${row},${at}`;
    box.onfocus = () => box.select();
    box.oninput = () => this.set(row, at, box.value);
    this.mark(box);
    return box;
  }

  set(row, at, text) {
    edits.set(String(this.place(row, at)), [...this.place(row, at), text]);
    byId("edits").value = JSON.stringify([...edits.values()]);
    const added = this.about.grows ? this.grow(row) : [];
    if (added.length) this.addRows(added);
  }

  addRows(added) {
    this.table.addData(added);
    this.table.setHeight(this.height());
  }

  // Tabulator takes its rows out of the page to draw them again, and the cursor goes with them.
  keepCursor(holder) {
    let box;
    document.addEventListener("focusin", ({ target }) => (box = holder.contains(target) && target.dataset.cell && target));
    document.addEventListener("pointerdown", ({ target }) => (box = target === box && box));
    new MutationObserver(() => {
      const again = box && document.activeElement === document.body && this.box(...box.dataset.cell.split(","));
      if (!again) return;
      const { selectionStart, selectionEnd } = box;
      again.focus({ preventScroll: true });
      again.setSelectionRange(selectionStart, selectionEnd);
    }).observe(holder, { childList: true, subtree: true });
  }

  mark(box) {
    const [row, at] = box.dataset.cell.split(",").map(Number);
    const mark = this.about.marks.find((each) => each.row === row && (each.column ?? 0) === at);
    Object.assign(box, { className: mark?.kind ?? "", title: mark?.says ?? "", ariaInvalid: mark?.kind === "bad" });
  }

  async goTo(row, at) {
    if (!this.rows.has(row)) return;
    if (!this.box(row, at)) await this.table.scrollToRow(row, "center");
    this.box(row, at)?.focus();
  }

  pressed(event) {
    if (event.key === "Escape") return this.notes.querySelector("[tabindex]").focus();
    const step = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || !event.target.dataset.cell) return;
    event.preventDefault();
    const [row, at] = event.target.dataset.cell.split(",").map(Number), numbers = this.numbers().map(({ id }) => id);
    // As in a spreadsheet, Enter at the end of a typed row starts the next.
    const isRowDone = event.key === "Enter" && this.about.grows && at && !this.text(row + 1, 0);
    this.goTo(numbers[numbers.indexOf(row) + step], isRowDone ? 0 : at);
  }

  pasted(event) {
    const text = event.clipboardData.getData("text/plain").replace(/\r?\n$/, "");
    if (!event.target.dataset.cell || !/[\t\n]/.test(text)) return;
    event.preventDefault();
    const [top, left] = event.target.dataset.cell.split(",").map(Number);
    text.split(/\r?\n/).forEach((line, down) => line.split("\t").slice(0, this.about.columns.length - left).forEach((cell, across) => {
      const row = top + down, at = left + across;
      if (!this.rows.has(row)) this.rows.set(row, []), this.addRows([{ id: row }]);
      this.set(row, at, cell);
      if (this.box(row, at)) this.box(row, at).value = cell;
    }));
    changed(form);
  }

  async show(about, part) {
    this.about = about;
    this.panel.firstChild.replaceChildren(part.querySelector("header").cloneNode(true));
    this.notes.replaceChildren(part.querySelector("footer").cloneNode(true));
    for (const button of all("[data-mark]", this.notes)) {
      const { row, column } = about.marks[button.dataset.mark];
      button.onclick = () => this.goTo(row, column ?? 0);
    }
    await this.built;
    const added = about.rows.filter(([id]) => !this.rows.has(id));
    for (const [id, cells] of added) this.rows.set(id, cells);
    if (added.length) this.addRows(added.map(([id]) => ({ id })));
    // Rows that were drawn and then scrolled out of sight are kept, so they are marked too.
    for (const row of this.table.getRows()) for (const box of all("[data-cell]", row.getElement())) this.mark(box);
  }
}

function drawGrids() {
  const gone = new Map(grids);
  for (const part of all("[data-grid]")) {
    const about = JSON.parse(part.dataset.grid), id = String([about.key, about.sheet, about.header]);
    if (!grids.has(id)) grids.set(id, new Grid(about));
    grids.get(id).show(about, part);
    gone.delete(id);
  }
  for (const [id, grid] of gone) {
    grids.delete(id);
    grid.panel.hidden = true;
    grid.built.then(() => (grid.table.destroy(), grid.panel.remove()));
  }
}

// A table may be pasted anywhere but into a box that is meant for something else.
document.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text/plain"), box = byId("f-pasted");
  if (!text.trim().includes("\n") || (event.target !== box && event.target.closest("input:not([type=radio]), textarea"))) return;
  event.preventDefault();
  addFiles([new File([text], box.dataset.name)]);
});
byId("f-pasted").addEventListener("change", ({ target }) => {
  if (target.value.trim()) addFiles([new File([target.value], target.dataset.name)]);
  target.value = "";
});
byId("f-pasted").removeAttribute("name");
document.addEventListener("redrawn", drawGrids);
drawGrids();
