import { elementScroll, observeElementOffset, observeElementRect, Virtualizer } from "@tanstack/virtual-core";
import type { RefObject } from "preact";
import { useLayoutEffect, useReducer, useState } from "preact/hooks";

const ESTIMATED_ROW_HEIGHT_PX = 33;

/** Tables with at most this many rows are fully rendered, so that find-in-page works. */
const MAX_UNVIRTUALIZED_ROWS = 100;

/** Binds TanStack Virtual to Preact. */
export function useVirtualRows(
  scrollContainer: RefObject<HTMLElement | null>,
  rowCount: number,
): Virtualizer<HTMLElement, Element> {
  const [, forceRender] = useReducer((renderCount: number, _: unknown) => renderCount + 1, 0);
  const options = {
    count: rowCount,
    overscan: rowCount <= MAX_UNVIRTUALIZED_ROWS ? rowCount : 12,
    estimateSize: () => ESTIMATED_ROW_HEIGHT_PX,
    getScrollElement: () => scrollContainer.current,
    onChange: forceRender,
    scrollToFn: elementScroll,
    observeElementOffset,
    observeElementRect,
  };
  const [virtualizer] = useState(() => new Virtualizer<HTMLElement, Element>(options));
  virtualizer.setOptions(options);
  // Adjusting the scroll offset after a row is measured would interrupt a smooth scroll, such as the End key's.
  virtualizer.shouldAdjustScrollPositionOnItemSizeChange = () => false;
  useLayoutEffect(() => virtualizer._didMount(), [virtualizer]);
  useLayoutEffect(() => virtualizer._willUpdate());
  return virtualizer;
}
