import { spawnSync } from "node:child_process";

export function exitWithError(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Runs `command` and exits if it fails. Its stdout goes to stderr, so that `npm pack --json` prints only JSON. */
export function runCommand(command: string, args: string[], env = process.env): void {
  const { status, signal, error } = spawnSync(command, args, { env, stdio: ["ignore", 2, 2] });
  if (status !== 0)
    exitWithError(`${command} ${args.join(" ")} failed: ${error?.message ?? signal ?? `exit status ${status}`}`);
}

/** Returns the trimmed stdout of `command`, or `null` if it is missing or exits with a non-zero status. */
export function captureOutput(command: string, args: string[], env = process.env): string | null {
  const { status, stdout } = spawnSync(command, args, { env, encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY });
  return status === 0 ? stdout.trim() : null;
}
