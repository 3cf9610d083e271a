"""Rebuild the page's JavaScript libraries, in web/static/vendor. Needs Node's npm.

To move to newer versions, edit PINNED. It lists every package, those that others need included.
"""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

VENDOR = Path(__file__).parents[1] / "pipeline" / "statcards" / "web" / "static" / "vendor"
BUNDLER = {"esbuild": "0.28.2"}
PINNED = {
    "@codemirror/autocomplete": "6.20.4",
    "@codemirror/commands": "6.11.2",
    "@codemirror/lang-yaml": "6.1.4",
    "@codemirror/language": "6.13.1",
    "@codemirror/lint": "6.9.8",
    "@codemirror/search": "6.7.3",
    "@codemirror/state": "6.7.6",
    "@codemirror/streamparser": "6.0.0",
    "@codemirror/view": "6.44.5",
    "@lezer/common": "1.5.7",
    "@lezer/highlight": "1.2.5",
    "@lezer/lr": "1.4.14",
    "@lezer/yaml": "1.1.0",
    "@marijn/find-cluster-break": "1.0.4",
    "crelt": "1.0.7",
    "style-mod": "4.1.5",
    "tabulator-tables": "6.7.1",
    "w3c-keyname": "2.2.8",
    "yaml": "2.9.1",
}
ENTRIES = {
    "codemirror.js": """
        export { autocompletion, acceptCompletion } from "@codemirror/autocomplete";
        export { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
        export { yaml } from "@codemirror/lang-yaml";
        export { HighlightStyle, bracketMatching, syntaxHighlighting } from "@codemirror/language";
        export { lintGutter, setDiagnostics } from "@codemirror/lint";
        export { searchKeymap } from "@codemirror/search";
        export { EditorState, Prec } from "@codemirror/state";
        export { Decoration, EditorView, MatchDecorator, ViewPlugin, highlightActiveLine, keymap,
            lineNumbers, placeholder } from "@codemirror/view";
        export { tags } from "@lezer/highlight";
        export { isMap, isScalar, parseDocument } from "yaml";
    """,
    "tabulator.js": """
        import { Tabulator, FilterModule, FormatModule, FrozenColumnsModule,
            InteractionModule, ResizeTableModule, SortModule } from "tabulator-tables";
        import "tabulator-tables/dist/css/tabulator_simple.css";
        Tabulator.registerModule([FilterModule, FormatModule, FrozenColumnsModule,
            InteractionModule, ResizeTableModule, SortModule]);
        export { Tabulator };
    """,
}


def main(work: Path) -> None:
    def npm(*words: str) -> None:
        subprocess.run([shutil.which("npm") or "npm", *words], cwd=work, check=True)

    (work / "package.json").write_text(json.dumps({"dependencies": PINNED | BUNDLER}))
    npm("install", "--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund")
    for name, text in ENTRIES.items():
        (work / name).write_text(text)
    flags = ("--bundle", "--minify", "--format=esm", "--legal-comments=none", f"--outdir={VENDOR}")
    npm("exec", "--no", "--", "esbuild", *ENTRIES, *flags)
    licences = (
        f"{name} {version}\n\n{(work / 'node_modules' / name / 'LICENSE').read_text('utf-8')}"
        for name, version in PINNED.items()
    )
    (VENDOR / "LICENSES.txt").write_text(f"\n{'-' * 80}\n".join(licences), "utf-8", newline="\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
