import assert from "node:assert/strict";
import { test } from "node:test";
import { send } from "../../src/ginrummy/web/static/js/logic/connection.js";

const json = (status, body) => Response.json(body, { status });

/** A network that gives these answers in turn. An error is a dropped connection. */
function network(...answers) {
  const seen = { bodies: [], pauses: [], reports: [] };
  return {
    seen,
    async fetch(_path, init) {
      seen.bodies.push(init.body);
      const answer = answers.shift();
      if (answer instanceof Error) throw answer;
      return answer;
    },
    pause: async (ms) => seen.pauses.push(ms),
    report: (trouble) => seen.reports.push(trouble),
  };
}

test("the same move is sent again, ever more slowly, until it is answered", async () => {
  const flaky = network(new TypeError(), json(503, {}), new Response("<h1>", { status: 502 }), json(200, { seq: 8 }));
  assert.deepEqual(await send(flaky, "POST", "/moves", { move: "draw", seq: 7 }, 9), { seq: 8 });
  assert.deepEqual(flaky.seen.bodies, Array(4).fill('{"move":"draw","seq":7}'));
  assert.deepEqual(flaky.seen.pauses, [400, 800, 1500]);
  assert.match(flaky.seen.reports[0], /Connection lost/);
  assert.equal(flaky.seen.reports.at(-1), null);
});

test("a refusal is not retried, and keeps the server's words", async () => {
  const strict = network(json(409, { detail: "Moved on." }));
  await assert.rejects(send(strict, "POST", "/moves", {}, 9), { status: 409, message: "Moved on." });
  assert.deepEqual(strict.seen.reports, []);
});

test("the tries come to an end, in plain words", async () => {
  const dead = network(new TypeError("NetworkError"), new TypeError("NetworkError"));
  await assert.rejects(send(dead, "GET", "/", null, 2), { status: 0, message: /cannot be reached/ });
});

test("a captive portal's page is not taken for an answer", async () => {
  assert.deepEqual(await send(network(new Response("<h1>Log in"), json(200, [1])), "GET", "/", null, 2), [1]);
});
