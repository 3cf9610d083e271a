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

function fitPages() {
  const WIDEST_PAGE = 816, PADDING = 32;
  const zoom = Math.min(1, (document.documentElement.clientWidth - PADDING) / WIDEST_PAGE);
  document.body.style.setProperty("--page-zoom", zoom);
}

search.addEventListener("input", () => { filter(); scrollTo(0, 0); });
addEventListener("resize", fitPages);
fitPages();
