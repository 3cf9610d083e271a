// A CodeMirror box for a recipe or for one formula: its colours, and the names that it suggests.
import * as cm from "./vendor/codemirror.js";
import { all, byId } from "./page.js";

const described = (id) => all("dt", byId(id)).map((term) => [term.textContent, term.nextElementSibling.textContent]);
const FUNCTIONS = described("functions").map(([call, info]) => {
  const [label, rest] = call.split("(");
  return { label, detail: `(${rest}`, info, apply: `${label}(`, type: "function" };
});
const SECTIONS = described("sections").map(([label, info]) => ({ label, info, apply: `${label}:` }));

function suggestions(isRecipe) {
  return (context) => {
    const word = context.matchBefore(/[\p{L}_][\p{L}\d_.]*/u) ?? (context.explicit && { from: context.pos });
    if (!word) return null;
    const line = context.state.doc.lineAt(word.from), before = line.text.slice(0, word.from - line.from);
    if (isRecipe && !before) return { from: word.from, options: SECTIONS };
    if (isRecipe && (!before.includes(":") || /#|\b(about|label|title|name|say|headings):[^,]*$/.test(before))) return null;
    const names = Object.entries(JSON.parse(document.querySelector("[data-names]").dataset.names));
    const own = names.map(([label, detail]) => ({ label, detail, boost: 1 }));
    // Once a name is whole, Enter must not swap it for a longer one.
    if (own.some(({ label }) => label === word.text) && !context.explicit) return null;
    return { from: word.from, options: [...own, ...FUNCTIONS] };
  };
}

// To YAML a formula is only text, so its calls and numbers are found here.
const inFormulas = new cm.MatchDecorator({
  regexp: /#.*|\b[a-z_]\w*(?=\()|(?<![\w.])\d+(\.\d+)?\b/gi,
  decoration: ([found]) => (found[0] === "#" ? null : cm.Decoration.mark({ class: /^\d/.test(found) ? "cm-figure" : "cm-call" })),
});
const formulaColours = cm.ViewPlugin.define(
  (view) => ({ marks: inFormulas.createDeco(view), update(update) { this.marks = inFormulas.updateDeco(update, this.marks); } }),
  { decorations: (plugin) => plugin.marks },
);
const FOR_A_RECIPE = [
  cm.yaml(), cm.lineNumbers(), cm.lintGutter(), cm.highlightActiveLine(),
  cm.keymap.of([cm.indentWithTab, ...cm.searchKeymap]),
  cm.syntaxHighlighting(cm.HighlightStyle.define([
    { tag: cm.tags.propertyName, color: "#14386b", fontWeight: "bold" },
    { tag: cm.tags.comment, color: "#5d6b60", fontStyle: "italic" },
    { tag: cm.tags.string, color: "#14603f" },
  ])),
];

// With `onEnter`, it is a box for one formula.
export function codeBox({ text, label, onChange, onEnter, hint = "" }) {
  const forAFormula = [cm.placeholder(hint), cm.keymap.of([{ key: "Enter", run: () => (onEnter(), true) }])];
  return new cm.EditorView({
    doc: text,
    extensions: [
      onEnter ? forAFormula : FOR_A_RECIPE,
      cm.history(), cm.bracketMatching(), formulaColours, cm.EditorView.lineWrapping,
      cm.autocompletion({ override: [suggestions(!onEnter)], icons: false, interactionDelay: 0 }),
      cm.Prec.high(cm.keymap.of([{ key: "Tab", run: cm.acceptCompletion }])),
      cm.keymap.of([...cm.defaultKeymap, ...cm.historyKeymap]),
      cm.EditorView.cspNonce.of(byId("card-styles").nonce),
      cm.EditorView.contentAttributes.of({ "aria-label": label }),
      cm.EditorView.updateListener.of((update) => update.docChanged && onChange?.(update.state.doc.toString())),
    ],
  });
}
