import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { brotliCompressSync, deflateSync, gzipSync, zstdCompressSync } from "node:zlib";
import { generate } from "selfsigned";
import { buildCli, createResponder, createRunner, startSite } from "../support/cli.js";
import { createEmptyProject } from "../support/consumer.js";

const runCli = createRunner(buildCli());
const FILE = "User-agent: *\nDisallow: /cart\n";
const createRedirectHandler = (location) => createResponder(302, "", { location });

test("any URL of a site resolves to its robots.txt, which is fetched with robotscope's User-Agent", async () => {
  const { url, requests } = await startSite(createResponder(200, gzipSync(FILE), { "content-encoding": "gzip" }));
  assert.equal((await runCli(["check", `${url}/shop/tea?a`, `${url}/cart`])).code, 1);
  assert.deepEqual(
    requests.map((request) => request.url),
    ["/robots.txt"],
  );
  assert.match(requests[0].headers["user-agent"], /^robotscope\/\d/);
  assert.deepEqual(await runCli(["fetch", url]), {
    code: 0,
    stdout: FILE,
    stderr: `url: ${url}/robots.txt\nstatus: 200\ncontent type: text/plain\n`,
  });
});

test("HTTPS needs a certificate that the system trusts", async (t) => {
  const extensions = [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }];
  const { cert, private: key } = await generate(undefined, { keyType: "ec", algorithm: "sha256", extensions });
  const { url, requests } = await startSite(createResponder(200, FILE), { cert, key });
  const untrusted = await runCli(["check", url, "/a", "--header", "X-Key: secret"]);
  assert.deepEqual([untrusted.code, requests.length], [2, 0]);
  assert.match(untrusted.stderr, /certificate/);

  if (process.platform !== "linux") return t.skip("only Linux takes its certificates from SSL_CERT_FILE");
  const project = createEmptyProject();
  project.write("trusted.pem", cert);
  const trusted = await runCli(["fetch", url], { env: { SSL_CERT_FILE: join(project.directory, "trusted.pem") } });
  assert.equal(trusted.stdout, FILE, trusted.stderr);
});

test("an error status decides the verdict, except 401 and 403", async () => {
  for (const [status, flags, code] of [
    [404, [], 0],
    [429, [], 1],
    [503, [], 1],
    [401, [], 2],
    [403, [], 2],
    [403, ["--trust-status"], 0],
  ]) {
    const result = await runCli(["check", (await startSite(createResponder(status, FILE))).url, "/cart", ...flags]);
    assert.equal(result.code, code, String(status));
    assert.match(result.stderr, new RegExp(`responds with status ${status}`));
  }
  assert.match(
    (await runCli(["audit", (await startSite(createResponder(503))).url])).stdout,
    /critical\[server-error\]/,
  );
});

test("the audit of a redirect loop fails", async () => {
  const { code, stdout } = await runCli(["audit", (await startSite(createRedirectHandler("/loop"))).url]);
  assert.equal(code, 1);
  assert.match(stdout, /too-many-redirects/);
});

test("five redirects are followed, and a loop counts as a missing file", async () => {
  for (const [redirectCount, code] of [
    [5, 1],
    [6, 0],
    [Number.POSITIVE_INFINITY, 0],
  ]) {
    const { url, requests } = await startSite((response) =>
      (requests.length > redirectCount ? createResponder(200, FILE) : createRedirectHandler("/next"))(response),
    );
    assert.equal((await runCli(["check", url, "/cart"])).code, code);
    assert.equal(requests.length, 6);
  }
  assert.match(
    (await runCli(["check", (await startSite(createRedirectHandler("file:///robots.txt"))).url, "/a"])).stderr,
    /not an http or https/,
  );
});

test("headers go only to the origin that was given", async () => {
  const other = await startSite((response, { url }) =>
    (url === "/away" ? createRedirectHandler(`${givenSite.url}/back`) : createResponder(404))(response),
  );
  const givenSite = await startSite((response, { url }) => {
    const handlers = {
      "/robots.txt": createRedirectHandler("/own"),
      "/own": createRedirectHandler(`${other.url}/away`),
    };
    (handlers[url] ?? createResponder(200, `Sitemap: ${givenSite.url}/s.xml\nSitemap: ${other.url}/s.xml\n`))(response);
  });
  const flags = ["--header", "X-Key: secret", "--user-agent", "secret"];
  const takeSecretCounts = ({ requests }) =>
    requests.splice(0).map(({ url, rawHeaders }) => [url, rawHeaders.filter((text) => text === "secret").length]);
  assert.equal((await runCli(["audit", givenSite.url, ...flags])).code, 0);
  assert.deepEqual(
    [takeSecretCounts(givenSite), takeSecretCounts(other)],
    [
      [
        ["/robots.txt", 2],
        ["/own", 2],
        ["/back", 0],
      ],
      [["/away", 0]],
    ],
  );

  const { code, stdout } = await runCli(["audit", givenSite.url, "--check-sitemaps", ...flags]);
  assert.deepEqual([code, stdout.match(/sitemap-unreachable.*\n(?:.+\n)*?.*404/g).length], [1, 1]);
  assert.deepEqual(
    [takeSecretCounts(givenSite).at(-1), takeSecretCounts(other).at(-1)],
    [
      ["/s.xml", 2],
      ["/s.xml", 0],
    ],
  );
});

test("a password in the URL is sent but never printed", async () => {
  const { url, requests } = await startSite(createResponder(200, FILE));
  for (const command of [["fetch"], ["audit"], ["export", "--format", "json"]]) {
    const { stdout, stderr } = await runCli([...command, url.replace("//", "//me:hunter2@")]);
    assert.doesNotMatch(stdout + stderr, /hunter2/);
    assert.equal(requests.pop().headers.authorization, `Basic ${btoa("me:hunter2")}`);
  }
});

test("a timeout, an unbounded body or a truncated body is exit 2", async () => {
  function writeUnboundedBody(response) {
    const writeUntilFull = () => {
      while (!response.destroyed && response.write("#".repeat(1 << 16)));
    };
    response.on("drain", writeUntilFull);
    writeUntilFull();
  }
  for (const [handler, timeout, message] of [
    [() => {}, 1, /timed out/],
    [(response) => response.write(FILE), 1, /body is incomplete/],
    [
      (response) => response.writeHead(200, { "content-length": 999 }).write(FILE, () => response.destroy()),
      60,
      /body is incomplete/,
    ],
    [writeUnboundedBody, 60, /32 MiB/],
    [createResponder(200, gzipSync(Buffer.alloc(40 << 20)), { "content-encoding": "gzip" }), 60, /32 MiB/],
  ]) {
    const { code, stderr } = await runCli([
      "check",
      (await startSite(handler)).url,
      "/a",
      "--timeout",
      String(timeout),
    ]);
    assert.equal(code, 2);
    assert.match(stderr, message);
  }
});

test("an HTML page with status 200 is reported with every verdict", async () => {
  const { url } = await startSite(
    createResponder(200, "<!doctype html>", { "content-type": "text/html; charset=utf-8" }),
  );
  assert.equal((await runCli(["check", url, "/a", "/b"])).stdout.match(/^allowed .*HTML/gm).length, 2);
  const codes = JSON.parse((await runCli(["audit", url, "--format", "json"])).stdout).map((finding) => finding.code);
  assert.deepEqual(codes, ["html-body", "wrong-content-type"]);
});

test("sites are fetched concurrently, and one failure does not abort the others", async () => {
  // Neither server responds until both have received a request.
  const pendingResponses = [];
  const respondAfterBoth = (response) =>
    pendingResponses.push(response) === 2 && pendingResponses.forEach(createResponder(200, FILE));
  const sites = [
    await startSite((response) => response.destroy()),
    await startSite(respondAfterBoth),
    await startSite(respondAfterBoth),
  ];
  const { code, stdout, stderr } = await runCli(["audit", ...sites.map(({ url }) => url)]);
  assert.deepEqual([code, stdout.match(/robots.txt: 1 info/g).length, stderr.match(/cannot fetch/g).length], [2, 2, 1]);
});

test("the proxy variables are applied", async () => {
  const [target, proxy] = [await startSite(createResponder(200, FILE)), await startSite(createResponder(502))];
  const tunnels = [];
  proxy.server.on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
  });
  await runCli(["fetch", target.url], { env: { HTTP_PROXY: proxy.url } });
  assert.deepEqual([tunnels.length + proxy.requests.length, target.requests.length], [1, 0]);
  assert.equal(
    (await runCli(["fetch", target.url], { env: { HTTP_PROXY: proxy.url, NO_PROXY: "127.0.0.1" } })).stdout,
    FILE,
  );
});

test("on a CI runner, a fetched body cannot run a workflow command", async () => {
  const { url } = await startSite(createResponder(200, `${FILE}  ::error::x\n`));
  assert.equal((await runCli(["fetch", url], { env: { GITHUB_ACTIONS: "true" } })).stdout, `${FILE}  %3A:error::x\n`);
});

test("a Content-Encoding other than gzip is exit 2 in every command", async () => {
  const commands = [["check", "/cart"], ["audit"], ["diff", "-"], ["crawlers"], ["export"], ["fetch"]];
  for (const [encoding, body] of [
    ["br", brotliCompressSync(FILE)],
    ["ZSTD", zstdCompressSync(FILE)],
    ["deflate", deflateSync(FILE)],
    ["gzip, gzip", gzipSync(gzipSync(FILE))],
    [["gzip", "gzip"], gzipSync(gzipSync(FILE))],
    [["identity", "br"], brotliCompressSync(FILE)],
    ["gzip", FILE],
    ["gzip", gzipSync(FILE).subarray(0, -10)],
  ]) {
    const { url } = await startSite(createResponder(200, body, { "content-encoding": encoding }));
    for (const args of [...commands.map(([name, ...rest]) => [name, url, ...rest]), ["generate", "--from", url]]) {
      const { code, stdout, stderr } = await runCli(args);
      assert.deepEqual([code, stdout.includes("allowed")], [2, false], `${args[0]}, ${encoding}`);
      assert.match(stderr, /Content-Encoding/);
    }
  }
});

test("gzip is requested, and decoded in any spelling", async () => {
  for (const encoding of ["GZip", "x-gzip", "identity, gzip", "Identity"]) {
    const body = encoding === "Identity" ? FILE : gzipSync(FILE);
    const { url, requests } = await startSite(createResponder(200, body, { "content-encoding": encoding }));
    assert.equal((await runCli(["fetch", url])).stdout, FILE, encoding);
    assert.equal(requests[0].headers["accept-encoding"], "gzip");
  }
});

test("generate --from prints no file unless the site's rules are known", async () => {
  const generateFrom = async (handler) =>
    runCli(["generate", "--from", (await startSite(handler)).url, "--block", "GPTBot", "--trust-status"]);
  const statuses = [202, 206, 302, 400, 401, 403, 408, 429, 500, 503].map((status) => createResponder(status, FILE));
  for (const handler of [...statuses, createRedirectHandler("/loop"), createResponder(200, "<!doctype html>")]) {
    const { code, stdout, stderr } = await generateFrom(handler);
    assert.deepEqual([code, stdout], [2, ""], stderr);
    assert.match(stderr, /unknown/);
  }
  for (const status of [404, 410]) {
    const { code, stdout, stderr } = await generateFrom(createResponder(status, FILE));
    assert.deepEqual([code, /GPTBot/.test(stdout), /cart/.test(stdout)], [0, true, false]);
    assert.match(stderr, /Starting from an empty file/);
  }
  assert.ok((await generateFrom(createResponder(200, FILE))).stdout.startsWith(FILE));
});
