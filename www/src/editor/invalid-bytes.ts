/** Displays, copies and pastes bytes that are not UTF-8. */

import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate, WidgetType } from "@codemirror/view";
import { BYTE_ESCAPE, percentEncodeEscapes } from "../encoding/byte-escapes.ts";

class ByteWidget extends WidgetType {
  readonly #label: string;

  constructor(label: string) {
    super();
    this.#label = label;
  }

  override eq(other: ByteWidget): boolean {
    return this.#label === other.#label;
  }

  override ignoreEvent(): boolean {
    return false;
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement("span"), {
      className: "invalid-byte",
      textContent: this.#label,
      title: `The byte 0x${this.#label.slice(1)}, which is not UTF-8`,
    });
  }
}

const byteDecorator = new MatchDecorator({
  regexp: new RegExp(BYTE_ESCAPE, "gu"),
  decoration: ([character]) => Decoration.replace({ widget: new ByteWidget(percentEncodeEscapes(character)) }),
});

const byteWidgets = ViewPlugin.define(
  (view) => ({
    decorations: byteDecorator.createDeco(view),
    update(update: ViewUpdate) {
      this.decorations = byteDecorator.updateDeco(update, this.decorations);
    },
  }),
  { decorations: ({ decorations }) => decorations },
);

/** The system clipboard holds only well-formed text. All editors share this, so bytes can move between them. */
let lastCopy = { clipboardText: "", editorText: "" };

/** Returns `editorText` unchanged: CodeMirror pastes a whole line only if the pasted text equals this result. */
function recordCopy(editorText: string): string {
  lastCopy = { clipboardText: percentEncodeEscapes(editorText), editorText };
  return editorText;
}

function exportText(transfer: DataTransfer | null): void {
  if (lastCopy.clipboardText !== lastCopy.editorText) transfer?.setData("text/plain", lastCopy.clipboardText);
}

/** Listens on an ancestor of the content, so it runs after CodeMirror has filled the clipboard. */
const clipboardExport = ViewPlugin.define(({ scrollDOM }) => {
  for (const type of ["copy", "cut"] as const) {
    scrollDOM.addEventListener(type, (event) => event.defaultPrevented && exportText(event.clipboardData));
  }
  scrollDOM.addEventListener("dragstart", (event) => exportText(event.dataTransfer));
  return {};
});

function importText(clipboardText: string): string {
  // The Windows clipboard returns CRLF for LF.
  const isLastCopy = clipboardText.replaceAll("\r\n", "\n") === lastCopy.clipboardText;
  return isLastCopy ? lastCopy.editorText : clipboardText.toWellFormed();
}

export const invalidBytes: Extension = [
  byteWidgets,
  clipboardExport,
  EditorView.clipboardOutputFilter.of(recordCopy),
  EditorView.clipboardInputFilter.of(importText),
];
