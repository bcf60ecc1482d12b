import type { Remote } from "comlink";
import type { FileKind } from "robotscope";
import type { FileSession } from "./file-session.ts";
import type { ListSession } from "./list-session.ts";

export type { FileKind };

/** The object that each worker exposes through Comlink. */
export interface WorkerApi {
  fileSession: FileSession;
  listSession: ListSession;
  /** Returns `undefined` if `file` is neither a robots.txt nor a URL list. */
  classifyFile(file: Blob): Promise<FileKind | undefined>;
}

export type RemoteFileSession = Remote<FileSession>;

export type RemoteListSession = Remote<ListSession>;

/** The main thread's handle to one worker. */
export interface WorkerClient {
  fileSession: RemoteFileSession;
  listSession: RemoteListSession;
  classifyFile: WorkerApi["classifyFile"];
  terminate(): void;
}
