import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DEFAULT_DIALECT, type FixKind } from "robotscope";
import { EditPreview } from "../../components/edit-preview.tsx";
import { FindingText } from "../../components/finding-text.tsx";
import { formatCount, formatNumber } from "../../format/text.ts";
import {
  DEFAULT_FINDING_LIMIT,
  type FindingGroup,
  type FindingLimits,
  type FindingWithPreview,
} from "../../protocol/findings.ts";
import type { TruncatedList } from "../../protocol/truncated-list.ts";
import { useQuery } from "../../state/query.ts";
import { useWorkbench } from "../../state/workbench-context.ts";

const FIX_LABELS: Record<FixKind, string> = { safe: "Safe fix", intent: "Fix", manual: "Your choice" };

/** The factor by which “Show more” raises a group's limit. */
const LIMIT_GROWTH_FACTOR = 4;

export function FindingsView(): JSX.Element | null {
  const { session, file, options, proposeEdit, saveDownload } = useWorkbench();
  const [limits, setLimits] = useState<FindingLimits>({});
  const { value } = useQuery(() => session.getFindingGroups(limits), [file, limits]);
  const raiseLimit = (key: string): void =>
    setLimits({ ...limits, [key]: (limits[key] ?? DEFAULT_FINDING_LIMIT) * LIMIT_GROWTH_FACTOR });
  if (value === undefined) return null;
  if (value.groups.length === 0) return <p class="card">Nothing is wrong with this file.</p>;
  return (
    <>
      <div class="toolbar">
        <p class="hint">
          {(options.dialect ?? DEFAULT_DIALECT) === "auto"
            ? "A safe fix changes none of Google’s verdicts, and can only make other crawlers agree with Google."
            : "A safe fix changes no verdict and loses no rule."}{" "}
          Any other fix shows what it changes first.
        </p>
        {value.safeFixCount > 0 && (
          <button
            type="button"
            onClick={() => proposeEdit("Make the safe fixes", (source) => session.proposeFix(source, "safe"))}
          >
            Make all safe fixes ({formatNumber(value.safeFixCount)})
          </button>
        )}
        <button type="button" onClick={() => saveDownload("robots-findings.csv", "findings")}>
          Export findings
        </button>
      </div>
      {value.groups.map((group) => (
        <FindingGroupCard key={group.key} group={group} onShowMore={() => raiseLimit(group.key)} />
      ))}
    </>
  );
}

function FindingGroupCard({ group, onShowMore }: { group: FindingGroup; onShowMore(): void }): JSX.Element {
  const { session, proposeEdit } = useWorkbench();
  const { check, severity, causes, fixableCount } = group;
  const { code, title } = check;
  return (
    <section class="card" aria-label={`${title}, ${severity}`}>
      <div class="toolbar">
        <h3>
          <span class={`badge ${severity}`}>{severity}</span> {title} <code class="finding-code">{code}</code>
        </h3>
        {fixableCount > 1 && (
          <button
            type="button"
            onClick={() => proposeEdit(`Fix all: ${title}`, (source) => session.proposeFix(source, { code, severity }))}
          >
            Fix all {formatNumber(fixableCount)}
          </button>
        )}
      </div>
      {causes.items.map(({ finding, occurrences }, causeIndex) => (
        <div key={causeIndex} class="stack">
          <FindingItem finding={finding} />
          {occurrences.totalCount > 0 && (
            <details>
              <summary>{formatCount(occurrences.totalCount, "more line")}</summary>
              <ul class="unstyled-list spaced">
                {occurrences.items.map((occurrence, index) => (
                  <li key={index}>
                    <FindingItem finding={occurrence} />
                  </li>
                ))}
              </ul>
              <ShowMoreButton list={occurrences} onClick={onShowMore} />
            </details>
          )}
        </div>
      ))}
      <ShowMoreButton list={causes} onClick={onShowMore} />
      <details class="hint">
        <summary>Why it matters</summary>
        <div class="stack">
          <p>{check.reason} For example:</p>
          <pre class="notice error">{check.example}</pre>
          <p>Corrected:</p>
          <pre class="notice success">{check.correctedExample}</pre>
        </div>
      </details>
    </section>
  );
}

function ShowMoreButton({ list, onClick }: { list: TruncatedList<unknown>; onClick(): void }): JSX.Element | null {
  const omittedCount = list.totalCount - list.items.length;
  if (omittedCount === 0) return null;
  return (
    <p>
      <button type="button" class="link" onClick={onClick}>
        Show more ({formatNumber(omittedCount)} not shown)
      </button>
    </p>
  );
}

function FindingItem({ finding }: { finding: FindingWithPreview }): JSX.Element {
  const { session, proposeEdit } = useWorkbench();
  const { fix, edit } = finding;
  return (
    <div class="stack">
      <FindingText finding={finding} />
      {fix && edit && (
        <div class="toolbar">
          <EditPreview lines={edit} />
          <button
            type="button"
            onClick={() => proposeEdit(fix.title, (source) => session.proposeFix(source, finding), fix.safe)}
          >
            {`${FIX_LABELS[fix.kind]}: ${fix.title}${fix.safe ? "" : "…"}`}
          </button>
        </div>
      )}
    </div>
  );
}
