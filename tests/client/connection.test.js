import assert from "node:assert/strict";
import { test } from "node:test";
import { send } from "../../src/ginrummy/web/static/js/logic/connection.js";

const json = (status, body) => Response.json(body, { status });

const DRAW = { method: "POST", path: "/moves", body: { move: "draw", seq: 7 } };

/** A network that gives these answers in turn. An error is a dropped connection. */
function network(...answers) {
  const seen = { bodies: [], pauses: [], reports: [] };
  return {
    seen,
    isOnline: () => true,
    async fetch(_path, init) {
      seen.bodies.push(init.body);
      const answer = await answers.shift();
      if (answer instanceof Error) throw answer;
      return answer;
    },
    pause: async (ms) => seen.pauses.push(ms),
    report: (trouble) => seen.reports.push(trouble),
  };
}

test("the same move is sent again, ever more slowly, and each wait is put down to its true cause", async () => {
  const [warming, proxy] = [json(503, { detail: "Warming up." }), new Response("<h1>", { status: 500 })];
  const flaky = network(new TypeError(), warming, proxy, new Response("<h1>Log in"), json(200, { seq: 8 }));
  assert.deepEqual(await send(flaky, DRAW, 9), { seq: 8 });
  assert.deepEqual(flaky.seen.bodies, Array(5).fill('{"move":"draw","seq":7}'));
  assert.deepEqual(flaky.seen.pauses, [400, 800, 1500, 3000]);
  for (const [place, cause] of [/cannot be reached/, /^Warming up/, /not your connection/, /sign in/].entries())
    assert.match(flaky.seen.reports[place].cause, cause);
  assert.equal(flaky.seen.reports.at(-1), null);
});

test("a refusal is not retried, and keeps the server's words", async () => {
  const strict = network(json(409, { detail: "Moved on." }));
  await assert.rejects(send(strict, DRAW, 9), { status: 409, message: "Moved on." });
  assert.deepEqual(strict.seen.reports, [null]);
});

test("a few tries come to an end, in plain words", async () => {
  const dead = network(new TypeError("NetworkError"), new TypeError("NetworkError"));
  await assert.rejects(send(dead, DRAW, 2), { status: 0, message: /cannot be reached/ });
});

test("endless tries go on for as long as the player is offline, and know that nothing has left", async () => {
  const offline = { ...network(...Array(500).fill(new TypeError()), json(200, [1])), isOnline: () => false };
  assert.deepEqual(await send(offline, DRAW, Infinity), [1]);
  assert.deepEqual(offline.seen.reports[499], { cause: "You are offline.", mayHaveArrived: false });
});

test("a request that hangs is reported within two seconds", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  let answer;
  const hanging = network(
    new Promise((resolve) => {
      answer = resolve;
    }),
  );
  const sent = send(hanging, DRAW, 1);
  context.mock.timers.tick(2000);
  assert.deepEqual(hanging.seen.reports, [{ cause: "No answer from the site yet.", mayHaveArrived: true }]);
  answer(json(200, [1]));
  assert.deepEqual(await sent, [1]);
});
