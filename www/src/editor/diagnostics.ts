import type { Diagnostic } from "@codemirror/lint";
import type { Finding } from "robotscope";
import type { EditorDocument } from "../document/document.ts";
import { findOffset } from "../document/positions.ts";

/**
 * Converts `findings` to CodeMirror diagnostics. Whole-file findings (`endColumn` 0) have no range and are
 * omitted.
 */
export function createDiagnostics(
  document: EditorDocument,
  findings: Finding[],
  onFix: (finding: Finding) => void,
): Diagnostic[] {
  return findings
    .filter(({ endColumn }) => endColumn > 0)
    .map((finding) => ({
      from: findOffset(document, finding.line, finding.column),
      to: findOffset(document, finding.line, finding.endColumn),
      severity: finding.severity === "critical" ? "error" : finding.severity,
      message: finding.message,
      actions: finding.fix && [{ name: finding.fix.title, apply: () => onFix(finding) }],
    }));
}
