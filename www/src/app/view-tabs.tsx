import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatNumber } from "../format/text.ts";
import { useWorkbench, WorkbenchContext, type WorkbenchState } from "../state/workbench-context.ts";
import { isViewName, VIEWS, type ViewName } from "./views.ts";

export function ViewTabs({
  views = Object.keys(VIEWS).filter(isViewName),
}: {
  views?: ViewName[];
}): JSX.Element | null {
  const workbench = useWorkbench();
  const id = useId();
  const [selectedView, setSelectedView] = useState<ViewName>();
  // A hidden view stays mounted with the context value from when it was last active, so it sends no worker
  // requests.
  const stateByView = useRef(new Map<ViewName, WorkbenchState>()).current;
  const tabList = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (workbench.droppedList === undefined) return;
    setSelectedView("urls");
    // In a single column, the views are below the viewport.
    tabList.current?.scrollIntoView({ block: "nearest" });
  }, [workbench.droppedList]);
  const activeView = selectedView && views.includes(selectedView) ? selectedView : views[0];
  if (activeView === undefined) return null;
  stateByView.set(activeView, workbench);
  const findingCount = workbench.file.severityCounts.reduce((sum, [, count]) => sum + count, 0);

  function handleKeyDown({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const activeIndex = views.indexOf(activeView as ViewName);
    const targetIndex = {
      ArrowRight: (activeIndex + 1) % views.length,
      ArrowLeft: (activeIndex + views.length - 1) % views.length,
      Home: 0,
      End: views.length - 1,
    }[key];
    if (targetIndex === undefined) return;
    setSelectedView(views[targetIndex]);
    (currentTarget.children[targetIndex] as HTMLElement).focus();
  }

  return (
    <>
      <div ref={tabList} role="tablist" aria-label="Views" onKeyDown={handleKeyDown}>
        {views.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={`${id}-${name}`}
            aria-selected={name === activeView}
            tabIndex={name === activeView ? 0 : -1}
            onClick={() => setSelectedView(name)}
          >
            {VIEWS[name].title}
            {name === "findings" && findingCount > 0 && ` (${formatNumber(findingCount)})`}
          </button>
        ))}
      </div>
      {[...stateByView].map(([name, viewState]) => {
        const { View } = VIEWS[name];
        return (
          <div key={name} class="stack" role="tabpanel" aria-labelledby={`${id}-${name}`} hidden={name !== activeView}>
            <WorkbenchContext.Provider value={viewState}>
              <View />
            </WorkbenchContext.Provider>
          </div>
        );
      })}
    </>
  );
}
