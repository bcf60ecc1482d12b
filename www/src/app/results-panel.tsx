import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { SummaryBar } from "../features/summary/summary-bar.tsx";
import { UrlCheck } from "../features/url-check/url-check.tsx";
import { WorkbenchContext, type WorkbenchState } from "../state/workbench-context.ts";
import { ViewTabs } from "./view-tabs.tsx";
import type { ViewName } from "./views.ts";

/**
 * While `workbench` is undefined (a load error), the views are hidden but stay mounted, which preserves their
 * state.
 */
export function ResultsPanel({
  workbench,
  views,
}: {
  workbench: WorkbenchState | undefined;
  views: ViewName[] | undefined;
}): JSX.Element {
  const lastState = useRef(workbench);
  lastState.current = workbench ?? lastState.current;
  return (
    <div class="stack" hidden={workbench === undefined}>
      {lastState.current && (
        <WorkbenchContext.Provider value={lastState.current}>
          <SummaryBar />
          <UrlCheck />
          <ViewTabs views={views} />
        </WorkbenchContext.Provider>
      )}
    </div>
  );
}
