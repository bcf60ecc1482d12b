import type { JSX } from "preact";
import { DEFAULT_DIALECT, DIALECTS, type Dialect, type Options } from "robotscope";
import { DIALECT_LABELS } from "../../format/dialects.ts";
import { StatusSelect } from "../../ui/status-select.tsx";

/** Inputs for the `url`, `status` and `dialect` options. */
export function Settings({ options, onChange }: { options: Options; onChange(options: Options): void }): JSX.Element {
  return (
    <div class="fields">
      <label class="wide">
        Site address (optional)
        <input
          type="text"
          inputMode="url"
          placeholder="https://example.com"
          autocomplete="off"
          onChange={({ currentTarget }) => onChange({ ...options, url: currentTarget.value.trim() || undefined })}
        />
      </label>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: StatusSelect is the control */}
      <label>
        HTTP status
        <StatusSelect label="HTTP status" onChange={(status) => onChange({ ...options, status })} />
      </label>
      <label class="dialect-field">
        Read as
        <select
          value={options.dialect ?? DEFAULT_DIALECT}
          onChange={({ currentTarget }) => onChange({ ...options, dialect: currentTarget.value as Dialect })}
        >
          {DIALECTS.map((dialect) => (
            <option key={dialect} value={dialect}>
              {DIALECT_LABELS[dialect]}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}
