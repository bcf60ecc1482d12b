/**
 * Returns `{ durationMs, result }` for each of `jobs`: its minimum duration and its last return value.
 *
 * The jobs are interleaved, so that noise affects them equally, for at least `minSeconds` and `minRoundCount` rounds.
 */
export function measureInterleaved(jobs, { minSeconds = 2, minRoundCount = 3, timeSliceMs = 30 } = {}) {
  const measurements = jobs.map(() => ({ durationMs: Number.POSITIVE_INFINITY }));
  const deadline = performance.now() + minSeconds * 1000;
  for (let round = 0; round < minRoundCount || performance.now() < deadline; round++) {
    jobs.forEach((runJob, index) => {
      // A fast job repeats for `timeSliceMs`, so that it is also measured with warm CPU caches.
      const timeSliceEnd = performance.now() + timeSliceMs;
      do {
        const startTime = performance.now();
        const result = runJob();
        const durationMs = Math.min(measurements[index].durationMs, performance.now() - startTime);
        measurements[index] = { durationMs, result };
      } while (performance.now() < timeSliceEnd);
    });
  }
  return measurements;
}

/** Returns the minimum duration of `runJob`, in milliseconds. `options` are those of `measureInterleaved`. */
export function measureMinDuration(runJob, options = { minSeconds: 0.3 }) {
  return measureInterleaved([runJob], options)[0].durationMs;
}

export function formatDuration(durationMs) {
  const formatValue = (value, unit) => `${Number(value.toPrecision(3))} ${unit}`;
  if (durationMs < 0.001) return formatValue(durationMs * 1e6, "ns");
  if (durationMs < 1) return formatValue(durationMs * 1e3, "µs");
  if (durationMs < 1000) return formatValue(durationMs, "ms");
  return formatValue(durationMs / 1e3, "s");
}

export function formatRatio(ratio) {
  return `${Number(ratio.toPrecision(3)).toLocaleString("en")}×`;
}

export function computeMedian(values) {
  return values.toSorted((left, right) => left - right)[values.length >> 1];
}

/** Prints `rows` as a Markdown table, the format of docs/performance.md. */
export function printTable(title, rows) {
  const columns = Object.keys(rows[0]);
  const lines = [columns, columns.map(() => "---"), ...rows.map((row) => columns.map((name) => row[name]))];
  console.log(`\n## ${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}
