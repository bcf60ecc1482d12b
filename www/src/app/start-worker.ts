import { type ProxyMarked, wrap } from "comlink";
import type { WorkerApi, WorkerClient } from "../protocol/worker-api.ts";
import InlineWorker from "../worker/worker.ts?worker&inline";

/** Starts a worker. All parsing runs in workers, so that it never blocks the main thread. */
export function startWorker(): WorkerClient {
  const worker = new InlineWorker();
  const remote = wrap<WorkerApi & { fileSession: ProxyMarked; listSession: ProxyMarked }>(worker);
  return {
    fileSession: remote.fileSession,
    listSession: remote.listSession,
    classifyFile: remote.classifyFile,
    terminate: () => worker.terminate(),
  };
}
