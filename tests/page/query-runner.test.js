import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as flushPromises } from "node:timers/promises";
import { createQueryRunner } from "../../www/src/state/query-runner.ts";

/** `sentRequests` maps the name of each request that was sent to its promise's resolvers. */
function createFixture() {
  const results = [];
  const sentRequests = new Map();
  const scheduleRequest = createQueryRunner((result) => results.push(result));
  function scheduleNamedRequest(name) {
    scheduleRequest(() => {
      sentRequests.set(name, Promise.withResolvers());
      return sentRequests.get(name).promise;
    });
  }
  return { results, sentRequests, scheduleRequest, scheduleNamedRequest };
}

for (const settleMethod of ["resolve", "reject"]) {
  test(`only the latest queued request is sent, and a stale ${settleMethod} is discarded`, async () => {
    const { results, sentRequests, scheduleNamedRequest } = createFixture();
    for (const name of ["first", "second", "third"]) scheduleNamedRequest(name);
    assert.deepEqual([...sentRequests.keys()], ["first"]);
    sentRequests.get("first")[settleMethod]("stale");
    await flushPromises();
    assert.deepEqual([...sentRequests.keys()], ["first", "third"]);
    assert.deepEqual(results, []);
    sentRequests.get("third").resolve("latest");
    await flushPromises();
    assert.deepEqual(results, [{ value: "latest" }]);
  });
}

test("a rejection is reported as its message, and later requests still run", async () => {
  const { results, scheduleRequest } = createFixture();
  for (const request of [() => Promise.reject(new Error("invalid URL")), () => Promise.resolve(1)]) {
    scheduleRequest(request);
    await flushPromises();
  }
  assert.deepEqual(results, [{ error: "invalid URL" }, { value: 1 }]);
});

test("a request that returns undefined supersedes the one in flight and clears the value", async () => {
  const { results, sentRequests, scheduleRequest, scheduleNamedRequest } = createFixture();
  scheduleNamedRequest("first");
  scheduleRequest(() => undefined);
  sentRequests.get("first").resolve("stale");
  await flushPromises();
  assert.deepEqual(results, [{ value: undefined }]);
});
