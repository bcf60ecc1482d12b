import { expose } from "comlink";
import type { WorkerApi } from "../protocol/worker-api.ts";
import { classifyFile } from "./classify-file.ts";
import { WorkerFileSession } from "./file-session.ts";
import { WorkerListSession } from "./list-session.ts";

// A workbench starts one worker for the file, one per list and one per drop, so that a long list does not delay
// the file's results and can be cancelled.
expose({
  fileSession: new WorkerFileSession(),
  listSession: new WorkerListSession(),
  classifyFile,
} satisfies WorkerApi);
