import { execFileSync, spawn } from "node:child_process";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { after } from "node:test";
import { repository } from "./data.js";

/** Builds the binary, and returns its path. */
export function buildCli(profile = "test") {
  const args = ["build", "--locked", "--bin", "robotscope", "--message-format=json", "--profile", profile];
  const messages = execFileSync("cargo", args, {
    cwd: repository,
    maxBuffer: 1 << 28,
    stdio: ["ignore", "pipe", "ignore"],
  });
  return String(messages)
    .trim()
    .split("\n")
    .map(JSON.parse)
    .findLast((message) => message.executable).executable;
}

/** Without proxy and CI variables, so that a test sets each that it needs. */
const baseEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/proxy|color|GITHUB_ACTIONS|TF_BUILD/i.test(name)),
);

/** A function that runs the binary in `cwd`. */
export function createRunner(binary, cwd) {
  return (args, { input = "", env, onStart } = {}) => {
    const child = spawn(binary, args, { cwd, env: { ...baseEnv, ...env } });
    const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => {
      const chunks = [];
      stream.on("data", (chunk) => chunks.push(chunk));
      return () => Buffer.concat(chunks).toString();
    });
    child.stdin.on("error", () => {}).end(input);
    onStart?.(child);
    return new Promise((resolve) => child.on("close", (code) => resolve({ code, stdout: stdout(), stderr: stderr() })));
  };
}

/** A loopback server that stops after the tests, and records its requests. With `tls` it speaks HTTPS. */
export async function startSite(respond, tls) {
  const requests = [];
  const server = (tls ? createSecureServer : createServer)({ ...tls }, (request, response) => {
    requests.push(request);
    respond(response, request);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  after(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `${tls ? "https" : "http"}://127.0.0.1:${server.address().port}`, requests, server };
}

export const createResponder =
  (status, body = "", headers = {}) =>
  (response) =>
    response.writeHead(status, { "content-type": "text/plain", ...headers }).end(body);
