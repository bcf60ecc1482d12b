import type { Change, Diff, Finding, Source } from "robotscope";
import type { TruncatedList } from "./truncated-list.ts";

export interface EditedLine {
  isAdded: boolean;
  text: string;
}

export interface Comparison extends Omit<Diff, "changes"> {
  changes: TruncatedList<Change>;
  /** The reason that the old file cannot be read as a robots.txt, or null. */
  unreadable: string | null;
}

/** An edit that has not been applied: the resulting `source`, its line diff and its verdict changes. */
export interface EditProposal {
  source: Source;
  lines: TruncatedList<EditedLine>;
  comparison: Comparison;
  /** True if the edit consists only of fixes of kind `safe`. */
  hasOnlySafeFixes: boolean;
}

/** One line's finding (its `occurrences` are not fixed), the non-manual fixes of one `FindingGroup`, or all safe fixes. */
export type FixSelection = Finding | Pick<Finding, "code" | "severity"> | "safe";
