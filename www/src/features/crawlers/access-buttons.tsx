import type { JSX } from "preact";
import type { AccessChange, CrawlerAccess } from "robotscope";
import { useWorkbench } from "../../state/workbench-context.ts";

export function AccessButtons({
  targetName,
  members,
  change,
}: {
  targetName: string;
  members: CrawlerAccess[];
  change: Omit<AccessChange, "access">;
}): JSX.Element {
  const { session, proposeEdit } = useWorkbench();
  const renderButton = (verb: "Allow" | "Block"): JSX.Element => {
    const label = members.length > 1 ? `${verb} all` : verb;
    const access = verb === "Allow" ? "allow" : "block";
    return (
      <button
        type="button"
        class="small"
        aria-label={`${label}: ${targetName}`}
        onClick={() =>
          proposeEdit(`${verb} ${targetName}`, (source) => session.proposeAccess(source, { ...change, access }))
        }
      >
        {label}
      </button>
    );
  };
  return (
    <>
      {members.some(({ coverage }) => coverage === "no-pages") && renderButton("Allow")}
      {members.some(({ access }) => access !== "none") && renderButton("Block")}
    </>
  );
}
