// Redraws the parts marked data-live as a form changes, and then sends the event "redrawn".
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const byId = (id) => document.getElementById(id);
const PAUSE = 250, RETRY = 2000;
// Files wait here until the server has them, so that choosing another cannot lose one.
let waitingFiles = [];
let leaving = false, isPressing = false;

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const changed = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));

export function addFiles(files, name = "file") {
  const field = byId(`f-${name}`), limit = Number(field.dataset.limit);
  if (files.reduce((sum, file) => sum + file.size, 0) > limit) {
    return complain(`That is over the limit of ${Math.round(limit / 2 ** 20)} MB. Save only the rows that you need.`);
  }
  waitingFiles.push(...files.map((file) => [name, file]));
  const tab = name === "file" && document.querySelector("[name=from][value=file]");
  if (tab && !tab.checked) tab.click();
  if (name === "file" && byId("years")?.value) (byId("years").value = ""), forgetTeams();
  changed(field.form);
}

async function fetched(url, options) {
  try {
    const response = await fetch(url, options);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    byId("offline").hidden = true;
    // A button that is replaced while it is held down never gets its click.
    while (isPressing) await new Promise((done) => setTimeout(done, 50));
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
  for (const part of all("[data-live]")) {
    const fresh = page.getElementById(part.id);
    const isKept = Boolean(keeps && (fresh?.matches("[data-keep]") || part.id === "card-styles"));
    part.classList.toggle("stale", isKept);
    if (!fresh || isKept || part.drawn === fresh.innerHTML) continue;
    part.drawn = fresh.innerHTML;
    // Only the bar moves, so that Cancel stays the same button under the finger.
    const [bar, freshBar] = [part, fresh].map((each) => each.querySelector(".progress"));
    if (bar && freshBar && part.querySelector("[action]").action === fresh.querySelector("[action]").action) {
      bar.replaceWith(freshBar);
      continue;
    }
    const open = all("details[open][id]", part).map((each) => each.id);
    const scrolled = part.querySelector(".ticks")?.scrollTop;
    part.replaceChildren(...fresh.childNodes);
    for (const id of open) byId(id)?.setAttribute("open", "");
    part.querySelector(".ticks")?.scrollTo(0, scrolled);
  }
  if (focused && document.activeElement.id !== focused) byId(focused)?.focus({ preventScroll: true });
  fitReports();
  document.dispatchEvent(new Event("redrawn"));
}

function watch(form) {
  let timer, changes = 0, busy = false;
  const sendIn = (pause) => (clearTimeout(timer), (timer = setTimeout(send, pause)));
  async function send() {
    if (busy || leaving) return;
    busy = true;
    const sent = changes, body = new FormData(form), url = form.getAttribute("action");
    // Not form.method, which a field of that name would hide.
    const { response, page } = await (form.getAttribute("method") === "post"
      ? fetched(url, { method: "POST", body })
      : fetched(`${url}?${new URLSearchParams([...body].filter(([, value]) => value))}`));
    busy = false;
    if (!response) return sendIn(RETRY);
    if (sent !== changes) return sendIn(0);
    if (leaving) return;
    waitingFiles = [];
    if (response.ok) {
      history.replaceState(null, "", response.url);
      redraw(page);
    } else complain(page.querySelector("main .notice")?.textContent ?? "That was too large to send.");
    form.ariaBusy = false;
  }
  form.addEventListener("formdata", ({ formData }) => waitingFiles.forEach((each) => formData.append(...each)));
  form.addEventListener("input", ({ target }) => {
    if (target.closest("[data-local]")) return;
    if (target.type === "file") {
      const files = [...target.files];
      target.value = "";
      return addFiles(files, target.name);
    }
    changes += 1;
    form.ariaBusy = true;
    sendIn(target.matches("form, select, [type=checkbox], [type=radio]") ? 0 : PAUSE);
  });
}

function complain(text) {
  const notice = element("p", { className: "notice bad", role: "alert" }, text);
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

function fitReports() {
  for (const frame of all("iframe.report")) {
    const fit = () => {
      const root = frame.contentDocument?.documentElement;
      if (root) new ResizeObserver(() => (frame.style.height = `${root.offsetHeight + 20}px`)).observe(root);
    };
    frame.onload = fit;
    if (frame.contentDocument?.URL !== "about:blank") fit();
  }
}

// Work that was left running says how it ended, on whatever page is open.
async function pollNews() {
  while (document.querySelector("[data-running]") && !leaving) {
    await new Promise((done) => setTimeout(done, 1000));
    const { page } = await fetched("/news");
    if (page && page.body.textContent.trim() !== byId("news").textContent.trim()) byId("news").replaceChildren(...page.body.childNodes);
  }
}

// Teams that were ticked in one source mean nothing in another.
function forgetTeams() {
  byId("teams")?.replaceChildren();
  if (byId("teams")) byId("teams").drawn = null;
}
document.addEventListener("input", ({ target }) => target.name === "from" && forgetTeams(), true);

document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.copy) return;
  byId(target.dataset.copy).select();
  await navigator.clipboard.writeText(byId(target.dataset.copy).value);
  target.textContent = "Copied";
});
document.addEventListener("pointerdown", ({ target }) => (isPressing = Boolean(target.closest("button, a, label, summary"))));
for (const end of ["pointerup", "pointercancel", "dragend", "contextmenu"]) document.addEventListener(end, () => (isPressing = false));

// A file dropped anywhere on the page is added, rather than opened by the browser.
document.addEventListener("dragover", (event) => {
  if (!byId("f-file") || !event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
document.addEventListener("dragleave", () => document.body.classList.remove("dragging"));
document.addEventListener("drop", (event) => {
  document.body.classList.remove("dragging");
  const field = byId("f-file"), { files } = event.dataTransfer;
  if (!field || !files.length || event.target.matches(".field [type=file]")) return;
  event.preventDefault();
  event.stopPropagation();
  if (field.form.matches("[data-watch]")) return addFiles([...files]);
  for (const tab of all("[name=from][value=file]")) tab.checked = true;
  const together = new DataTransfer();
  for (const file of [...field.files, ...files]) together.items.add(file);
  field.files = together.files;
}, true);
document.addEventListener("submit", (event) => (leaving = !event.defaultPrevented));
addEventListener("pageshow", (event) => event.persisted && location.reload());

all("form[data-watch]").forEach(watch);
for (const list of all(".ticks")) list.scrollTop = (list.querySelector(":checked")?.offsetTop ?? 0) - 80;
fitReports();
poll();
pollNews();
