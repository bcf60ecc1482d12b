import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { applyFixes, audit, check, diff, fixAll, setAccess } from "robotscope";
import { needsShared, readLines, shared } from "../support/data.js";

function applyAction({ robots, action, options, crawler }) {
  if (action !== "block-allow") return fixAll(robots, { ...options, intent: action === "fix-intent" });
  const blocked = setAccess(robots, { access: "block", crawlers: [crawler] });
  assert.notEqual(blocked, robots);
  const allowed = setAccess(blocked, { access: "allow", crawlers: [crawler] });
  const { equivalent, crawlDelays } = diff(robots, allowed);
  assert.deepEqual([equivalent, crawlDelays], [true, []]);
  return allowed;
}

test("the shared edit cases pass", needsShared, () => {
  for (const editCase of readLines(join(shared, "cases", "edits.jsonl"))) {
    const { id, equals, contains = [], omits = [], verdicts = [] } = editCase;
    const text = applyAction(editCase);
    if (equals !== undefined) assert.equal(text, equals, id);
    for (const part of contains) assert.ok(text.includes(part), id);
    for (const part of omits) assert.ok(!text.includes(part), id);
    for (const [agent, url, allowed] of verdicts) assert.equal(check(text, url, agent).allowed, allowed, id);
  }
});

test("a manual fix is applied only on request", () => {
  const source = "User-agent: *\nDisallow: /a/\nDisallow: /a/b\n";
  const findings = audit(source);
  assert.equal(fixAll(source, { intent: true }), source);
  assert.equal(applyFixes(source, findings, { intent: true }), source);
  assert.equal(applyFixes(source, findings, { manual: true }), "User-agent: *\nDisallow: /a/\n");
});

test("fixAll repeats until nothing changes, and skips ignored codes", () => {
  const source = "User-agnet: GPTBot\nDisallow: drafts/\n";
  assert.equal(fixAll(source, { intent: true }), "User-agent: GPTBot\nDisallow: /drafts/\n");
  assert.equal(
    fixAll(source, { intent: true, ignore: ["path-without-slash"] }),
    "User-agent: GPTBot\nDisallow: drafts/\n",
  );
});
