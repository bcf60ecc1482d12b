import { proxy } from "comlink";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { terminateSentence } from "../../format/text.ts";
import { useQuery } from "../../state/query.ts";
import { useWorkbench } from "../../state/workbench-context.ts";
import { Notice } from "../../ui/notice.tsx";
import { type ListSource, MAX_INLINE_LIST_SIZE } from "./list-source.ts";
import { ListSummary } from "./list-summary.tsx";
import { UrlTestResults } from "./url-test-results.tsx";

interface ListLoaderProps {
  list: ListSource;
  agents: string[];
  onColumnChange(column: string): void;
  onCancel(): void;
}

export function ListLoader({ list, agents, onColumnChange, onCancel }: ListLoaderProps): JSX.Element {
  const { startWorker } = useWorkbench();
  const worker = useMemo(startWorker, []);
  useEffect(() => worker.terminate, [worker]);
  const [progress, setProgress] = useState(0);
  const { value, error, isPending } = useQuery(
    () => worker.listSession.readList(list.file, list.column, proxy(setProgress)),
    [list],
  );
  const renderProgress = (label: string, fraction?: number): JSX.Element => (
    <div class="toolbar">
      <label>
        {label} <progress value={fraction} />
      </label>
      <button type="button" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
  if (isPending && list.file.size > MAX_INLINE_LIST_SIZE) return renderProgress(`Reading ${list.file.name}`, progress);
  return (
    <>
      {error && (
        <Notice variant="error">
          Cannot read {list.file.name}: {terminateSentence(error)}
        </Notice>
      )}
      {value && <ListSummary name={list.file.name} info={value} onColumnChange={onColumnChange} />}
      {value && value.count > 0 && agents.length > 0 && (
        <UrlTestResults
          listSession={worker.listSession}
          info={value}
          agents={agents}
          progressIndicator={renderProgress("Testing")}
        />
      )}
    </>
  );
}
