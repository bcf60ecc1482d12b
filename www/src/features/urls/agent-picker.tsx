import type { JSX } from "preact";
import { useWorkbench } from "../../state/workbench-context.ts";

const DEFAULT_AGENT_OPTIONS = ["Googlebot", "bingbot", "Applebot", "GPTBot", "ClaudeBot"];

export function AgentPicker({ agents, onChange }: { agents: string[]; onChange(agents: string[]): void }): JSX.Element {
  const { crawlerNames, file } = useWorkbench();
  const checkboxAgents = [...new Set([...DEFAULT_AGENT_OPTIONS, ...agents])];
  const fileAgents = file.groups.items.flatMap(({ names }) => names.items);
  const dropdownAgents = [...new Set([...crawlerNames, ...fileAgents])].filter(
    (name) => name !== "" && !checkboxAgents.includes(name),
  );
  return (
    <fieldset class="chips" aria-label="Crawlers to test">
      {checkboxAgents.map((name) => (
        <label key={name}>
          <input
            type="checkbox"
            checked={agents.includes(name)}
            onChange={({ currentTarget }) =>
              onChange(currentTarget.checked ? [...agents, name] : agents.filter((other) => other !== name))
            }
          />{" "}
          {name}
        </label>
      ))}
      <select
        aria-label="Add a crawler"
        value=""
        onChange={({ currentTarget }) => onChange([...agents, currentTarget.value])}
      >
        <option value="">Add another…</option>
        {dropdownAgents.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </fieldset>
  );
}
