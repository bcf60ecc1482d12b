import type { JSX } from "preact";
import type { EditedLine } from "../protocol/edits.ts";
import type { TruncatedList } from "../protocol/truncated-list.ts";
import { TruncatedListView } from "./truncated-list-view.tsx";

export function EditPreview({ lines }: { lines: TruncatedList<EditedLine> }): JSX.Element {
  return (
    <TruncatedListView
      class="edit-preview"
      list={lines}
      renderItem={({ isAdded, text }) =>
        isAdded ? <ins class="success">+ {text}</ins> : <del class="error">− {text}</del>
      }
    />
  );
}
