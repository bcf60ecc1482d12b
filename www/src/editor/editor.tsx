import { defaultKeymap, history, historyKeymap, insertNewline, isolateHistory } from "@codemirror/commands";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, type ChangeSpec, type Text } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import type { JSX, Ref } from "preact";
import { useImperativeHandle, useLayoutEffect, useRef } from "preact/hooks";
import type { Finding } from "robotscope";
import type { EditorDocument } from "../document/document.ts";
import { findLine } from "../document/positions.ts";
import { createDiagnostics } from "./diagnostics.ts";
import { documentField, setDocument, trackDocument } from "./document-field.ts";
import { invalidBytes } from "./invalid-bytes.ts";
import { createRobotsLanguage } from "./language.ts";

export interface EditorHandle {
  revealLine(line: number): void;
}

export interface EditorAssistProps {
  crawlerNames: string[];
  /** The findings for the current text. While undefined, the previous underlines are mapped through edits. */
  findings?: Finding[];
  onFix?(finding: Finding): void;
}

interface EditorProps extends EditorAssistProps {
  label: string;
  document: EditorDocument;
  onEdit(document: EditorDocument): void;
  handle: Ref<EditorHandle>;
}

/** Annotates a transaction caused by the `document` prop, for which `onEdit` is not called. */
const externalChange = Annotation.define<true>();

export function Editor(props: EditorProps): JSX.Element {
  const { label, document, findings, handle } = props;
  const container = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latestProps = useRef(props);
  latestProps.current = props;

  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: container.current ?? undefined,
      doc: document.text,
      extensions: [
        trackDocument(document),
        invalidBytes,
        lineNumbers(),
        highlightActiveLine(),
        highlightActiveLineGutter(),
        highlightSpecialChars({ addSpecialChars: /[\u00a0\u202f\u2060]/ }),
        history(),
        search(),
        createRobotsLanguage(() => latestProps.current.crawlerNames),
        // The default binding also deletes the whitespace after the cursor, and indents the new line.
        keymap.of([{ key: "Enter", run: insertNewline, shift: insertNewline }]),
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
        placeholder("Paste a robots.txt here, or drop a file."),
        EditorView.contentAttributes.of({ "aria-label": label, spellcheck: "false", translate: "no", tabindex: "0" }),
        // Prevents CodeMirror from inserting a dropped file as text; the enclosing `DropZone` opens it as bytes.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ transactions, startState, state }) => {
          if (transactions.some((transaction) => transaction.annotation(externalChange))) return;
          const edited = state.field(documentField);
          if (edited !== startState.field(documentField)) latestProps.current.onEdit(edited);
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [label]);

  useLayoutEffect(() => {
    if (view.current === null || document === view.current.state.field(documentField)) return;
    const { state } = view.current;
    view.current.dispatch({
      changes: computeMinimalChange(state.doc, document.text),
      effects: setDocument.of(document),
      annotations: [externalChange.of(true), isolateHistory.of("full")],
    });
  }, [document]);

  useLayoutEffect(() => {
    if (view.current === null || findings === undefined) return;
    const { state } = view.current;
    view.current.dispatch(
      setDiagnostics(
        state,
        createDiagnostics(state.field(documentField), findings, (finding) => latestProps.current.onFix?.(finding)),
      ),
    );
  }, [findings]);

  useImperativeHandle(handle, () => ({ revealLine: (line) => view.current && revealLine(view.current, line) }), []);
  return <div class="editor" ref={container} />;
}

/** Replaces only the range between the common prefix and suffix, which preserves the cursor and scroll position. */
function computeMinimalChange(before: Text, after: Text): ChangeSpec {
  const [oldText, newText] = [before.toString(), after.toString()];
  const maxCommonLength = Math.min(oldText.length, newText.length);
  let [prefixLength, suffixLength] = [0, 0];
  while (prefixLength < maxCommonLength && oldText[prefixLength] === newText[prefixLength]) prefixLength++;
  while (
    suffixLength < maxCommonLength - prefixLength &&
    oldText.at(-1 - suffixLength) === newText.at(-1 - suffixLength)
  )
    suffixLength++;
  return {
    from: prefixLength,
    to: oldText.length - suffixLength,
    insert: after.slice(prefixLength, newText.length - suffixLength),
  };
}

function revealLine(view: EditorView, line: number): void {
  const { from, to } = findLine(view.state.field(documentField), line);
  view.dispatch({
    selection: { anchor: to, head: from },
    effects: EditorView.scrollIntoView(from, { y: "nearest", yMargin: 80 }),
  });
  view.focus();
}
