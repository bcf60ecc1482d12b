import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { UndoNotice } from "../../components/undo-notice.tsx";
import { formatSentence } from "../../format/text.ts";
import { useQuery } from "../../state/query.ts";
import { createHistory, editValue, redoReplacement, replaceValue, undoReplacement } from "../../state/undo-history.ts";
import { useWorkbench } from "../../state/workbench-context.ts";
import { Notice } from "../../ui/notice.tsx";
import { convertFormToPlan, convertPresetToForm, EMPTY_GROUP, type GroupForm } from "./group-form.ts";

const LIST_FIELDS = [
  ["userAgents", "Crawlers"],
  ["disallow", "Disallow"],
  ["allow", "Allow"],
] as const;

/** Builds a new file from a preset or a form. */
export function GenerateView(): JSX.Element {
  const { session, file, proposeEdit } = useWorkbench();
  const presets = useQuery(() => session.getPresets(), []).value ?? [];
  const [history, setHistory] = useState(createHistory([{ ...EMPTY_GROUP, userAgents: "*" }]));
  const groups = history.current;
  const setGroups = (edited: GroupForm[]): void => setHistory(editValue(history, edited));
  const replaceGroups = (title: string, replacement: GroupForm[]): void =>
    setHistory(replaceValue(history, title, replacement));
  const [sitemaps, setSitemaps] = useState("");
  const createPlan = () => convertFormToPlan(groups, sitemaps);
  const { value: text, error } = useQuery(async () => session.generateFile(createPlan()), [groups, sitemaps]);
  return (
    <>
      <div class="chips">
        {presets.map((preset) => (
          <button
            key={preset.name}
            type="button"
            onClick={() => replaceGroups(`Start from “${preset.title}”`, convertPresetToForm(preset))}
          >
            {preset.title}
          </button>
        ))}
      </div>
      <UndoNotice
        history={history}
        onUndo={() => setHistory(undoReplacement)}
        onRedo={() => setHistory(redoReplacement)}
      />
      {groups.map((group, index) => {
        const updateGroup = (change: Partial<GroupForm>): void =>
          setGroups(groups.with(index, { ...group, ...change }));
        return (
          <section key={index} class="card" aria-label={`Group ${index + 1}`}>
            <div class="toolbar">
              <h3>Group {index + 1}</h3>
              <button
                type="button"
                class="small"
                onClick={() => replaceGroups(`Remove group ${index + 1}`, groups.toSpliced(index, 1))}
              >
                Remove
              </button>
            </div>
            <div class="fields">
              {LIST_FIELDS.map(([field, title]) => (
                <label key={field} class="wide">
                  {title}, one to a line
                  <textarea
                    rows={3}
                    autocomplete="off"
                    value={group[field]}
                    onInput={({ currentTarget }) => updateGroup({ [field]: currentTarget.value })}
                  />
                </label>
              ))}
              <label>
                Delay in seconds
                <input
                  type="text"
                  inputMode="decimal"
                  autocomplete="off"
                  value={group.crawlDelay}
                  onInput={({ currentTarget }) => updateGroup({ crawlDelay: currentTarget.value })}
                />
              </label>
            </div>
          </section>
        );
      })}
      <div class="fields">
        <label>
          Sitemaps, one to a line
          <textarea
            rows={2}
            autocomplete="off"
            placeholder="https://example.com/sitemap.xml"
            value={sitemaps}
            onInput={({ currentTarget }) => setSitemaps(currentTarget.value)}
          />
        </label>
      </div>
      <div class="toolbar">
        <button type="button" onClick={() => setGroups([...groups, EMPTY_GROUP])}>
          Add a group
        </button>
        <button
          type="button"
          class="primary"
          disabled={!text}
          onClick={() =>
            proposeEdit(
              "Use the generated file",
              async (source) => session.proposePlan(source, createPlan()),
              file.isEmpty,
            )
          }
        >
          Use this file
        </button>
      </div>
      {error ? <Notice variant="warning">{formatSentence(error)}</Notice> : <pre class="card">{text}</pre>}
    </>
  );
}
