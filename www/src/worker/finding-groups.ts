import { type Check, checks, type Finding, type Fix, type Severity, type Source } from "robotscope";
import {
  DEFAULT_FINDING_LIMIT,
  type FindingCause,
  type FindingGroup,
  type FindingLimits,
  type FindingWithPreview,
} from "../protocol/findings.ts";
import { createSourceSlicer, previewFix } from "./edit-preview.ts";

export const SEVERITIES: Severity[] = ["critical", "error", "warning", "info"];

let checksByCode: Map<string, Check> | undefined;

export function getCheck(code: string): Check {
  checksByCode ??= new Map(checks().map((check) => [check.code, check]));
  return checksByCode.get(code) as Check;
}

export function omitOccurrences({ occurrences: _, ...finding }: Finding): Finding {
  return finding;
}

/** Returns one finding for each line: every member of `findings` first, then all of their `occurrences`. */
export function flattenOccurrences(findings: Finding[]): Finding[] {
  return [...findings.map(omitOccurrences), ...findings.flatMap(({ occurrences = [] }) => occurrences)];
}

/** Several findings can share one fix that spans their lines. Such fixes have equal keys. */
function getFixKey({ start, end, title }: Fix): string {
  return `${start} ${end} ${title}`;
}

/** Counts the members of `findings` and of their `occurrences` whose fix satisfies `predicate`. */
export function countFixes(findings: Finding[], predicate: (fix: Fix) => boolean): number {
  return flattenOccurrences(findings).filter(({ fix }) => fix !== undefined && predicate(fix)).length;
}

export function sortBySeverity(findings: Finding[]): Finding[] {
  return SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity));
}

export function groupFindings(findings: Finding[], source: Source, limits: FindingLimits): FindingGroup[] {
  const sliceSource = createSourceSlicer(source);
  const groups = Map.groupBy(sortBySeverity(findings), ({ severity, code }) => `${severity} ${code}`);
  return [...groups].map(([key, members]) => {
    const { code, severity } = members[0] as Finding;
    const maxCount = limits[key] ?? DEFAULT_FINDING_LIMIT;
    const previewedFixKeys = new Set<string>();
    function addPreview(finding: Finding): FindingWithPreview {
      const { fix } = finding;
      if (fix === undefined || previewedFixKeys.has(getFixKey(fix))) return finding;
      previewedFixKeys.add(getFixKey(fix));
      return { ...finding, edit: previewFix(sliceSource, fix) };
    }
    function createCause({ occurrences = [], ...finding }: Finding): FindingCause {
      return {
        finding: addPreview(finding),
        occurrences: { items: occurrences.slice(0, maxCount).map(addPreview), totalCount: occurrences.length },
      };
    }
    return {
      key,
      check: getCheck(code),
      severity,
      causes: { items: members.slice(0, maxCount).map(createCause), totalCount: members.length },
      fixableCount: countFixes(members, ({ kind }) => kind !== "manual"),
    };
  });
}
