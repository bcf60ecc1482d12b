import { encode_csv_rows } from "../../generated/analysis.js";
import { initializeAnalysisEngine } from "../engine/analysis.js";
import { createArgumentError } from "./arguments.js";

export type Cell = string | number | boolean | null | undefined;

/** In UTF-16 code units. */
const MAX_BATCH_LENGTH = 1 << 18;

/** Any table as a CSV file that Excel opens, by the same rules as the directive table. The first row is the header. */
export function tableToCsv(rows: Iterable<readonly Cell[]>): Blob {
  if (typeof rows?.[Symbol.iterator] !== "function") throw createArgumentError("the rows", "an iterable", rows);
  initializeAnalysisEngine();
  const parts: BlobPart[] = ["\uFEFF"];
  let columnCount: number | undefined;
  let batch = "";
  function flushBatch(): void {
    // A Blob for each chunk lets the browser move it out of this thread's memory.
    parts.push(new Blob([encode_csv_rows(batch, columnCount ?? 1) as Uint8Array<ArrayBuffer>]));
    batch = "";
  }
  for (const row of rows) {
    columnCount ??= row?.length;
    if (!Array.isArray(row) || row.length !== columnCount)
      throw createArgumentError("each row", "an array as long as the first", row);
    for (const cell of row) batch += `${escapeNul(cell) ?? ""}\0`;
    if (batch.length >= MAX_BATCH_LENGTH) flushBatch();
  }
  flushBatch();
  return new Blob(parts, { type: "text/csv;charset=utf-8" });
}

/** NUL terminates each cell in a batch. */
function escapeNul(cell: Cell): Cell {
  return typeof cell === "string" && cell.includes("\0") ? cell.replaceAll("\0", "%00") : cell;
}
