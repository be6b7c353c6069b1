import { EditorView } from "@codemirror/view";

export const theme = EditorView.theme({
  "&": { border: "1px solid var(--quiet)", borderRadius: "3px" },
  "&.cm-focused": { outline: "2px solid var(--rubric)", outlineOffset: "-1px" },
  ".cm-scroller": { font: "1.0625rem/1.6 var(--serif)" },
  ".cm-content": { minHeight: "min(16rem, 28vh)", padding: "0.4rem 0", caretColor: "var(--ink)" },
  ".cm-line": { padding: "0 0.7rem" },
  ".cm-placeholder": { color: "var(--quiet)" },
  ".enforced": {
    background: "linear-gradient(transparent 58%, var(--marker) 58%)",
    borderBottom: "1px solid var(--marker-edge)",
  },
  ".cm-lintRange-warning": {
    backgroundImage: "none",
    textDecoration: "underline wavy var(--against) 1px",
    textUnderlineOffset: "0.25em",
  },
  ".cm-tooltip": {
    maxWidth: "min(26rem, 90vw)",
    border: "1px solid var(--quiet)",
    background: "var(--paper)",
    color: "var(--ink)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { font: "1rem/1.5 var(--serif)", maxHeight: "12rem" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.25rem 0.7rem" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > completion-section": {
    padding: "0.25rem 0.7rem",
    color: "var(--quiet)",
    opacity: "1",
    whiteSpace: "normal",
  },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--rubric)", color: "var(--paper)" },
});
