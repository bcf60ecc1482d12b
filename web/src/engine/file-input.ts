import type { Source } from "../types/options.js";

/** A file and its validated options. */
export interface FileInput {
  source: Source;
  url: string | null;
  status: number;
  /** An index into `DIALECTS`, which has the order of core's `Dialect::ALL`. */
  dialectIndex: number;
}
