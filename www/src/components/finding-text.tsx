import type { JSX } from "preact";
import type { Finding } from "robotscope";
import { getFindingLine } from "../format/finding-line.ts";
import { useWorkbench } from "../state/workbench-context.ts";
import { LineLink } from "../ui/line-link.tsx";

export function FindingText({ finding }: { finding: Finding }): JSX.Element {
  const { revealLine } = useWorkbench();
  const { message, relatedLine, example } = finding;
  const line = getFindingLine(finding);
  const [textBeforeLink, ...textAfterLink] = message.split(new RegExp(`line ${relatedLine}\\b`));
  return (
    <p>
      {line !== null && (
        <>
          <LineLink line={line} revealLine={revealLine} />:{" "}
        </>
      )}
      {textBeforeLink}
      {relatedLine !== undefined && textAfterLink.length > 0 && <LineLink line={relatedLine} revealLine={revealLine} />}
      {textAfterLink.join(`line ${relatedLine}`)}
      {example !== undefined && example !== "/" && !message.includes(example) && (
        <>
          {" "}
          Try <code>{example}</code>.
        </>
      )}
    </p>
  );
}
