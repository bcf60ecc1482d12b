import type { JSX } from "preact";

const STATUSES: [number, string][] = [
  [200, "200 OK"],
  [301, "3xx endless redirect"],
  [401, "401 Unauthorized"],
  [403, "403 Forbidden"],
  [404, "404 Not Found"],
  [429, "429 Too Many Requests"],
  [500, "500 Server Error"],
  [503, "503 Unavailable"],
];

export function StatusSelect({ label, onChange }: { label: string; onChange(status: number): void }): JSX.Element {
  return (
    <select aria-label={label} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
      {STATUSES.map(([status, name]) => (
        <option key={status} value={status}>
          {name}
        </option>
      ))}
    </select>
  );
}
