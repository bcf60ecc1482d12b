import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ChangeList } from "../../components/change-list.tsx";
import { EditPreview } from "../../components/edit-preview.tsx";
import type { EditProposal } from "../../protocol/edits.ts";
import { Notice } from "../../ui/notice.tsx";

export interface PendingEdit {
  title: string;
  proposal: EditProposal;
  applyEdit(): void;
}

/** A modal dialog that previews an edit and its verdict changes, and asks for confirmation. */
export function ReviewDialog({ title, proposal, applyEdit, onClose }: PendingEdit & { onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card" aria-label={title} onClose={onClose}>
      <div class="toolbar">
        <h2>{title}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          Cancel
        </button>
        <button
          type="button"
          class="primary"
          onClick={() => {
            applyEdit();
            dialog.current?.close();
          }}
        >
          Apply
        </button>
      </div>
      {proposal.hasOnlySafeFixes && proposal.comparison.equivalent === false && (
        <Notice variant="success">
          This edit is safe: Google’s verdicts stay the same. The crawlers below read these lines differently, and will
          now agree with Google.
        </Notice>
      )}
      <ChangeList comparison={proposal.comparison} />
      <h3>The edit</h3>
      <EditPreview lines={proposal.lines} />
    </dialog>
  );
}
