import { execFileSync } from "node:child_process";
import { repository } from "../support/data.js";

/** Runs `setupCode`, then `measuredCode`, in a new Node process. Returns the latter's duration and the peak RSS. */
export function measureInSubprocess(setupCode, measuredCode) {
  const script = `${setupCode};
    const startTime = performance.now();
    ${measuredCode};
    console.log(JSON.stringify({ durationMs: performance.now() - startTime, peakMemoryMb: Math.round(process.resourceUsage().maxRSS / 1000) }));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "--eval", script], { cwd: repository }));
}
