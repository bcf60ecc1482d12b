import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { EditorDocument } from "../document/document.ts";
import pageStyles from "../styles/page.css?inline";
import workbenchStyles from "../styles/workbench.css?inline";
import { downloadBlob } from "../ui/download.ts";
import { Workbench, type WorkbenchHandle } from "./workbench.tsx";

function warnBeforeClosing(_document: EditorDocument, isUnsaved: boolean): void {
  window.onbeforeunload = isUnsaved ? (event) => event.preventDefault() : null;
}

/** `html` is the page's markup before the first render, so it contains no user input. */
export function Page({ html }: { html: string }): JSX.Element {
  const workbench = useRef<WorkbenchHandle>(null);
  // By default, the browser navigates to a file that is dropped outside the workbench.
  useLayoutEffect(() => {
    window.ondragover = (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    window.ondrop = (event) => {
      const files = Array.from(event.dataTransfer?.files ?? []);
      if (files.length === 0) return;
      event.preventDefault();
      workbench.current?.openDroppedFiles(files);
    };
  }, []);
  return (
    <>
      <style>{workbenchStyles + pageStyles}</style>
      <header class="page-header">
        <h1>robotscope</h1>
        <p>Paste a robots.txt to see what each crawler can fetch, and why. It stays in this browser.</p>
      </header>
      <main>
        <Workbench handle={workbench} onChange={warnBeforeClosing} />
      </main>
      <footer>
        Your text cannot leave, because this page’s Content-Security-Policy makes the browser refuse every request. To
        check, watch the Network tab of your developer tools, or go offline.{" "}
        <button type="button" onClick={() => downloadBlob("robotscope.html", new Blob([html], { type: "text/html" }))}>
          Save this page for offline use
        </button>
      </footer>
    </>
  );
}
