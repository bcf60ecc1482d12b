import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Options, Source } from "robotscope";
import type { EditProposal } from "../protocol/edits.ts";
import type { DownloadRequest, FileSummary } from "../protocol/file-session.ts";
import type { RemoteFileSession, WorkerClient } from "../protocol/worker-api.ts";
import type { DocumentStore } from "./document-store.ts";
import type { FileDrop } from "./file-drop.ts";

export interface LoadedFile {
  /** A new object after each load. Include it in a query's `inputs` to rerun the query when the file changes. */
  file: FileSummary;
  source: Source;
  options: Options;
}

/** The file to compare with. */
export interface LiveFile {
  documentStore: DocumentStore;
  status: number;
  setStatus(status: number): void;
  /** False while the text is empty and `status` is 200. */
  isProvided: boolean;
}

/** The state and actions that all views share. */
export interface WorkbenchState extends LoadedFile, FileDrop {
  session: RemoteFileSession;
  /** Starts an additional worker, which the caller must terminate. */
  startWorker(): WorkerClient;
  live: LiveFile;
  /** The crawler tokens in the catalogue, and `*`. */
  crawlerNames: string[];
  /** Selects `line` (1-based) in the editor and scrolls it into view. */
  revealLine(line: number): void;
  /**
   * Applies the result of `createProposal` immediately if `isSafe`, and otherwise after confirmation in the
   * review dialog.
   */
  proposeEdit(title: string, createProposal: (source: Source) => Promise<EditProposal>, isSafe?: boolean): void;
  saveDownload(fileName: string, request: DownloadRequest): void;
}

export const WorkbenchContext = createContext<WorkbenchState | null>(null);

export function useWorkbench(): WorkbenchState {
  const workbench = useContext(WorkbenchContext);
  if (workbench === null) throw new Error("useWorkbench must be called inside a WorkbenchContext.Provider");
  return workbench;
}
