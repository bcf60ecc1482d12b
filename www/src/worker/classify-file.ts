import { classifyFile as classifyBytes, type FileKind, maxFileBytes } from "robotscope";

/** Returns the kind whose reader accepts `file`, or `undefined` if neither does, as for an HTML page. */
export async function classifyFile(file: Blob): Promise<FileKind | undefined> {
  return classifyBytes(new Uint8Array(await file.slice(0, maxFileBytes() + 1).arrayBuffer())) ?? undefined;
}
