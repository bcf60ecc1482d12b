import { useState } from "preact/hooks";
import type { WorkerClient } from "../protocol/worker-api.ts";
import type { DocumentStore } from "./document-store.ts";
import { type DropTarget, routeDroppedFiles } from "./file-routing.ts";

export interface FileDrop {
  /** The URL list that was dropped last. */
  droppedList: File | undefined;
  /** Routes each of `files`, by its content, to the Test URLs view or to an editor. */
  openDroppedFiles(files: File[], target?: DropTarget): void;
}

export function useFileDrop(startWorker: () => WorkerClient, mainStore: DocumentStore, hasUrlsView: boolean): FileDrop {
  const [droppedList, setDroppedList] = useState<File>();
  const openList = hasUrlsView ? setDroppedList : undefined;
  return {
    droppedList,
    openDroppedFiles: (files, target) => routeDroppedFiles(files, { startWorker, mainStore, openList }, target),
  };
}
