/** Syntax highlighting and completion. Both are for display only; the core does all parsing. */

import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";

const DIRECTIVES = ["User-agent", "Disallow", "Allow", "Sitemap", "Crawl-delay", "Content-Signal", "Content-Usage"];

const tokenizer = StreamLanguage.define({
  token(stream) {
    if (stream.sol()) {
      if (stream.match(/^\s*allow\s*:/i)) return "inserted";
      if (stream.match(/^\s*disallow\s*:/i)) return "deleted";
      if (stream.match(/^\s*[\w-]+\s*:/)) return "keyword";
    }
    if (stream.match(/^#.*/)) return "comment";
    if (stream.match(/^[*$]/)) return "operator";
    stream.match(/^[^#*$]+/);
    return null;
  },
  languageData: { commentTokens: { line: "#" } },
});

const highlightStyle = HighlightStyle.define([
  { tag: tags.inserted, color: "var(--good)" },
  { tag: tags.deleted, color: "var(--bad)" },
  { tag: tags.keyword, color: "var(--accent)" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.operator, color: "var(--warning)", fontWeight: "bold" },
]);

export function createRobotsLanguage(getCrawlerNames: () => string[]): Extension {
  function getCompletions({ state, pos, explicit }: CompletionContext): CompletionResult | null {
    const line = state.doc.lineAt(pos);
    const [, agentKey, word] = /^\s*(user-agent\s*:\s*)?([\w.-]*)$/i.exec(line.text.slice(0, pos - line.from)) ?? [];
    if (word === undefined || (word === "" && !explicit)) return null;
    const options = agentKey
      ? getCrawlerNames().map((label) => ({ label }))
      : DIRECTIVES.map((label) => ({ label, apply: `${label}: ` }));
    return { from: pos - word.length, options };
  }
  // With a preselected option, Enter would replace a complete name such as `Yandex` with a longer one.
  const completion = autocompletion({ override: [getCompletions], icons: false, selectOnOpen: false });
  return [tokenizer, syntaxHighlighting(highlightStyle), completion];
}
