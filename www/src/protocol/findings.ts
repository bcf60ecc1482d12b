import type { Check, Finding, Severity } from "robotscope";
import type { EditedLine } from "./edits.ts";
import type { TruncatedList } from "./truncated-list.ts";

/** A finding on one line. */
export interface FindingWithPreview extends Omit<Finding, "occurrences"> {
  /** Absent if the finding has no fix, or shares a multi-line fix with an earlier finding of its group. */
  edit?: TruncatedList<EditedLine>;
}

/** One cause: its first line, and the later lines that have the same fault. */
export interface FindingCause {
  finding: FindingWithPreview;
  occurrences: TruncatedList<FindingWithPreview>;
}

/** The findings of one code and severity. */
export interface FindingGroup {
  /** Unique among the groups of a file. */
  key: string;
  check: Check;
  severity: Severity;
  causes: TruncatedList<FindingCause>;
  /** The number of lines with a bulk-applicable fix, which excludes manual fixes. */
  fixableCount: number;
}

/** By `FindingGroup.key`: the maximum length of `causes`, and of each cause's `occurrences`. */
export type FindingLimits = Record<string, number>;

export const DEFAULT_FINDING_LIMIT = 30;
