import type { Finding } from "robotscope";

/** Returns the finding's line number, or null for a whole-file finding (`line` 1 and `endColumn` 0). */
export function getFindingLine({ line, endColumn }: Finding): number | null {
  return line > 1 || endColumn > 0 ? line : null;
}
