import type { JSX } from "preact";
import type { Rule } from "robotscope";

interface LineLinkProps {
  line: number;
  revealLine(line: number): void;
  /** Shows only the number, as in a table's Line column. */
  isNumberOnly?: boolean;
}

export function LineLink({ line, revealLine, isNumberOnly }: LineLinkProps): JSX.Element {
  return (
    <button type="button" class="link" aria-label={`Show line ${line}`} onClick={() => revealLine(line)}>
      {isNumberOnly ? line : `line ${line}`}
    </button>
  );
}

export function RuleLink({ rule, revealLine }: { rule: Rule; revealLine?(line: number): void }): JSX.Element {
  return (
    <>
      <code>
        {rule.directive === "allow" ? "Allow" : "Disallow"}: {rule.pattern}
      </code>{" "}
      on {revealLine ? <LineLink line={rule.line} revealLine={revealLine} /> : `line ${rule.line}`}
    </>
  );
}
