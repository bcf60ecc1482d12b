import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { UndoHistory } from "../state/undo-history.ts";
import { Notice } from "../ui/notice.tsx";

interface UndoNoticeProps {
  history: UndoHistory<unknown>;
  /**
   * Whether a new replacement scrolls the notice into view. In the single-column layout it may be outside the
   * viewport.
   */
  scrollsIntoView?: boolean;
  onUndo(): void;
  onRedo(): void;
}

/** Names the replacement that Undo reverts, and the one that Redo repeats. */
export function UndoNotice({ history, scrollsIntoView = true, onUndo, onRedo }: UndoNoticeProps): JSX.Element | null {
  const undoEntry = history.undoStack.at(-1);
  const redoEntry = history.redoStack.at(-1);
  const notice = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (undoEntry && scrollsIntoView) notice.current?.scrollIntoView({ block: "nearest" });
  }, [undoEntry]);
  if (!undoEntry && !redoEntry) return null;
  return (
    <Notice variant="success" elementRef={notice}>
      {undoEntry && (
        <span class="history-entry">
          Done: {undoEntry.title}.{" "}
          <button type="button" class="link" onClick={onUndo}>
            Undo
          </button>
        </span>
      )}
      {redoEntry && (
        <span class="history-entry">
          Undone: {redoEntry.title}
          {redoEntry.isEdited && ", and your edits after it"}.{" "}
          <button type="button" class="link" onClick={onRedo}>
            Redo
          </button>
        </span>
      )}
    </Notice>
  );
}
