"use strict";
// Every page works without this. It redraws the parts marked data-live as a form changes.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const PAUSE = 250;
let leaving = false;

async function fetched(url, options) {
  try {
    const response = await fetch(url, options);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    byId("offline").hidden = true;
    return { response, page };
  } catch {
    byId("offline").hidden = leaving;
    return {};
  }
}

function redraw(page) {
  const focused = document.activeElement.id;
  // While a recipe has a slip, the last good cards stay, and so do their styles.
  const keeps = page.querySelector("[data-keep]") && document.querySelector("#cards .tile");
  byId("cards")?.classList.toggle("stale", Boolean(keeps));
  for (const part of all("[data-live]")) {
    const fresh = page.getElementById(part.id);
    if (!fresh || (keeps && ["cards", "card-styles"].includes(part.id))) continue;
    if (part.drawn === fresh.innerHTML) continue;
    part.drawn = fresh.innerHTML;
    const open = all("details[open][id]", part).map((each) => each.id);
    const scrolled = part.querySelector(".ticks")?.scrollTop;
    part.replaceChildren(...fresh.childNodes);
    for (const id of open) byId(id)?.setAttribute("open", "");
    part.querySelector(".ticks")?.scrollTo(0, scrolled);
  }
  if (focused && document.activeElement.id !== focused) byId(focused)?.focus({ preventScroll: true });
  settle();
}

function watch(form) {
  let timer, changes = 0, busy = false;
  async function send() {
    if (busy || leaving) return;
    busy = true;
    const sent = changes, body = new FormData(form), url = form.getAttribute("action");
    // Not form.method, which a field of that name would hide.
    const { response, page } = await (form.getAttribute("method") === "post"
      ? fetched(url, { method: "POST", body })
      : fetched(`${url}?${new URLSearchParams([...body].filter(([, value]) => value))}`));
    busy = false;
    if (sent !== changes) return send();
    form.ariaBusy = false;
    if (!response || leaving) return;
    for (const input of all("input[type=file]", form)) input.value = "";
    if (!response.ok) return complain(page.querySelector("main .notice")?.textContent ?? "That was too large to send.");
    history.replaceState(null, "", response.url);
    redraw(page);
  }
  form.addEventListener("input", (event) => {
    changes += 1;
    form.ariaBusy = true;
    clearTimeout(timer);
    timer = setTimeout(send, event.target.matches("select, [type=checkbox], [type=radio], [type=file]") ? 0 : PAUSE);
  });
}

function complain(text) {
  const notice = Object.assign(document.createElement("p"), { className: "notice bad", role: "alert", textContent: text });
  byId("outcome").replaceChildren(notice);
  byId("outcome").drawn = null;
  notice.scrollIntoView({ block: "nearest" });
}

async function poll() {
  while (document.querySelector("[data-poll]") && !leaving) {
    await new Promise((done) => setTimeout(done, 400));
    const { response, page } = await fetched(location.href);
    if (!response || leaving) return;
    if (response.redirected) return location.replace(response.url);
    if (!response.ok) return location.reload();
    redraw(page);
  }
}

function settle() {
  for (const frame of all("iframe.report")) {
    const fit = () => {
      const root = frame.contentDocument?.documentElement;
      if (root) new ResizeObserver(() => (frame.style.height = `${root.offsetHeight + 20}px`)).observe(root);
    };
    frame.onload = fit;
    if (frame.contentDocument?.URL !== "about:blank") fit();
  }
  numberLines();
}

function numberLines() {
  const draft = byId("draft");
  if (!draft) return;
  const faulty = all("[data-line]").map((each) => Number(each.dataset.line));
  byId("gutter").replaceChildren(...draft.value.split("\n").map((_, at) =>
    Object.assign(document.createElement("span"), { textContent: at + 1, className: faulty.includes(at + 1) ? "at" : "" })));
  (draft.onscroll = () => (byId("gutter").scrollTop = draft.scrollTop))();
}

function goToLine(number) {
  const draft = byId("draft"), lines = draft.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  draft.focus();
  draft.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
  draft.scrollTo(0, (number - 6) * parseFloat(getComputedStyle(draft).lineHeight));
}

function growGrid(row) {
  if (row.nextElementSibling) return row.nextElementSibling;
  const next = row.cloneNode(true);
  for (const input of all("input", next)) {
    input.value = "";
    input.ariaLabel = input.ariaLabel.replace(/\d+$/, (number) => Number(number) + 1);
  }
  return row.parentNode.appendChild(next);
}

document.addEventListener("click", async ({ target }) => {
  if (target.dataset.line) goToLine(Number(target.dataset.line));
  if (target.dataset.copy) {
    byId(target.dataset.copy).select();
    await navigator.clipboard.writeText(byId(target.dataset.copy).value);
    target.textContent = "Copied";
  }
});
document.addEventListener("input", ({ target }) => {
  if (target.id === "draft") numberLines();
  if (target.name === "cell") growGrid(target.closest("tr"));
  if (target.dataset.limit && [...target.files].reduce((sum, file) => sum + file.size, 0) > target.dataset.limit) {
    target.value = "";
    setTimeout(complain, 1000, `That is over the limit of ${Math.round(target.dataset.limit / 2 ** 20)} MB. Save only the rows that you need.`);
  }
}, true);

// A file dropped anywhere on the page is added, rather than opened by the browser.
document.addEventListener("dragover", (event) => {
  if (!byId("f-file") || !event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
document.addEventListener("dragleave", () => document.body.classList.remove("dragging"));
document.addEventListener("drop", (event) => {
  document.body.classList.remove("dragging");
  if (!byId("f-file") || !event.dataTransfer.files.length || event.target.matches(".field [type=file]")) return;
  event.preventDefault();
  for (const tab of all("[name=from][value=file]")) tab.checked = true;
  byId("f-file").files = event.dataTransfer.files;
  byId("f-file").dispatchEvent(new Event("input", { bubbles: true }));
});
document.addEventListener("submit", () => (leaving = true));
addEventListener("pageshow", (event) => event.persisted && location.reload());

all("form[data-watch]").forEach(watch);
for (const list of all(".ticks")) list.scrollTop = (list.querySelector(":checked")?.offsetTop ?? 0) - 80;
settle();
poll();
