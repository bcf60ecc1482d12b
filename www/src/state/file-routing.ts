import { getErrorMessage } from "../format/errors.ts";
import { terminateSentence } from "../format/text.ts";
import type { FileKind, WorkerClient } from "../protocol/worker-api.ts";
import type { DocumentStore } from "./document-store.ts";

export interface DropTarget {
  /** The store in which a robots.txt opens. Defaults to the main editor's. */
  documentStore?: DocumentStore;
  /** The kind of a file that `classifyFile` cannot classify. Defaults to the kind that replaces no text. */
  defaultKind?: FileKind;
}

interface RoutingContext {
  startWorker(): WorkerClient;
  mainStore: DocumentStore;
  /** Undefined if the workbench has no Test URLs view. */
  openList?(file: File): void;
}

/** Classifies and opens `files` in order. An error for one file does not stop the others. */
export async function routeDroppedFiles(
  files: File[],
  { startWorker, mainStore, openList }: RoutingContext,
  target: DropTarget = {},
): Promise<void> {
  const fallbackKind: FileKind = mainStore.document.text.length > 0 && openList ? "url-list" : "robots-txt";
  const { documentStore = mainStore, defaultKind = fallbackKind } = target;
  // In the file's worker, a long list would delay queries after each edit, and wasm memory never shrinks.
  const worker = startWorker();
  for (const file of files) {
    try {
      const kind = (await worker.classifyFile(file)) ?? defaultKind;
      if (kind === "robots-txt") await documentStore.openFile(file);
      else if (openList) openList(file);
      else documentStore.showError(`Cannot open ${file.name}: it is a URL list, not a robots.txt.`);
    } catch (error) {
      documentStore.showError(`Cannot open ${file.name}: ${terminateSentence(getErrorMessage(error))}`);
    }
  }
  worker.terminate();
}
