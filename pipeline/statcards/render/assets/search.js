"use strict";
const PLAIN = { "ø": "o", "đ": "d", "ł": "l", "æ": "ae", "œ": "oe", "ı": "i", "ß": "ss" };
const fold = (text) =>
  text.toLowerCase().normalize("NFKD").replace(/[^\p{L}\p{N}\s]/gu, "")
    .replace(/[øđłæœıß]/g, (letter) => PLAIN[letter]);

const search = document.getElementById("search");
const parts = [];
for (const element of document.querySelectorAll("h2, .card, .page")) {
  if (element.matches("h2")) {
    parts.push({ heading: element, tiles: [] });
  } else if (parts.length) {
    // A card is found by its name; a roster page by any name on it.
    const text = element.matches(".page") ? element.textContent : element.dataset.name ?? "";
    parts.at(-1).tiles.push({ element, text: fold(text) });
  }
}

function filter() {
  const words = fold(search.value).split(/\s+/).filter(Boolean);
  let found = 0;
  for (const { heading, tiles } of parts) {
    const before = found;
    for (const { element, text } of tiles) {
      const matches = words.every((word) => text.includes(word));
      element.classList.toggle("missed", !matches);
      found += matches;
    }
    heading.classList.toggle("missed", found === before);
  }
  document.body.classList.toggle("searching", words.length > 0);
  document.getElementById("found").value = words.length ? `${found || "None"} found` : "";
}

const PADDING = 32, PHONE = 540, CARD_ON_A_PHONE = 1.3;
const measured = [...document.querySelectorAll(".card, .page")].map((element) =>
  ({ element, width: element.offsetWidth, height: element.offsetHeight }));

// Cards start a new row after a page or a header.
measured.forEach(({ element }, at) => {
  if (element.matches(".page") && measured[at + 1]?.element.matches(".card")) {
    element.after(document.createElement("hr"));
  }
});

function fitToWindow() {
  const room = document.documentElement.clientWidth;
  for (const { element, width, height } of measured) {
    const most = room <= PHONE && element.matches(".card") ? CARD_ON_A_PHONE : 1;
    element.style.setProperty("--scale", Math.min(most, (room - PADDING) / width));
    element.style.setProperty("--width", `${width}px`);
    element.style.setProperty("--height", `${height}px`);
  }
}

search.addEventListener("input", () => { filter(); scrollTo(0, 0); });
addEventListener("resize", fitToWindow);
fitToWindow();
