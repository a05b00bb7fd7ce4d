import assert from "node:assert/strict";
import { test } from "node:test";
import { GIN } from "../../src/ginrummy/web/static/js/games/gin/game.js";
import { lessonPages } from "../../src/ginrummy/web/static/js/games/gin/lesson.js";
import { Choices } from "../../src/ginrummy/web/static/js/games/gin/moves.js";
import { headline, turns } from "../../src/ginrummy/web/static/js/games/gin/words.js";
import { whatBecameOf } from "../../src/ginrummy/web/static/js/logic/intents.js";
import { shortName } from "../../src/ginrummy/web/static/js/logic/opponent.js";
import { costOfGivingUp } from "../../src/ginrummy/web/static/js/logic/words.js";
import { parseMove } from "../../src/ginrummy/web/static/js/rummy/moves.js";
import { matches, modes } from "./played.js";

test("a question is asked only before an ending that pays less than another", () => {
  const legal = ["discard AS", "knock AS", "knock 2S", "big-gin"];
  const passedUp = (gin_bonus) => {
    const choices = new Choices({ legal, deadwood_after: { AS: 0, "2S": 4 }, gin_bonus, big_gin_bonus: 31 });
    return legal.slice(0, 3).map((move) => choices.betterEnding(parseMove(move)));
  };
  assert.deepEqual(passedUp(25), ["big-gin", "big-gin", "big-gin"]);
  assert.deepEqual(passedUp(31), ["big-gin", null, "big-gin"]);
  assert.deepEqual(passedUp(50), ["gin", null, "gin"]);
});

test("the guide names the button that is there, and denies no meld", () => {
  const view = {
    hand_number: 1,
    pile: ["QC"],
    events: [{ by: "you", move: "discard" }],
    deadwood_after: { "7C": 0, "2C": 5 },
  };
  const text = (advice, result = null) => lessonPages({ view, advice, hands: [], result })[0].text;
  assert.match(text("knock 7C"), /then Gin\.$/);
  assert.match(text("knock 2C"), /is 5\..*then Knock\.$/);
  assert.match(text("draw"), /^Q♣ would not improve your melds/);
  assert.match(text(null, { resigned: true }), /^You gave up/);
});

test("a refused intent is passed over in silence only if it has happened", () => {
  const match = {
    seq: 5,
    result: null,
    view: { hand_number: 2, events: [{ by: "you", move: "discard", card: "7C" }] },
  };
  const news = (intent) =>
    whatBecameOf({ seq: 4, hand: 2, step: 0, action: "move", ...intent }, match, "Too many.", GIN);
  assert.equal(news({ move: "discard 7C" }), "");
  assert.equal(news({ move: "deal", hand: 1 }), "");
  assert.equal(news({ move: "discard 8C" }), "Not played: your throw of 8♣. Another tab or device moved first.");
  assert.equal(news({ move: "draw", seq: 5, step: 1 }), "Not played: your draw. Too many.");
  assert.match(news({ move: "discard 7C", hand: 1 }), /perhaps without your throw of 7♣/);
  assert.match(news({ action: "resign" }), /^Not given up/);
});

test("giving up warns of what it really costs", () => {
  const cost = (kind, sealed_until = null) =>
    costOfGivingUp({ mode: modes[kind], challenge_id: kind === "challenge" ? "id" : null, ranked: true, sealed_until });
  assert.match(cost("daily", "2027-02-01T02:00:00Z"), /ranks last.*streak/);
  assert.deepEqual([cost("daily"), cost("casual")], Array(2).fill("It counts as a loss."));
  const atEvent = (sealed_until) => costOfGivingUp({ mode: modes.duplicate, event_id: "id", sealed_until });
  assert.match(atEvent("2027-02-01T02:00:00Z"), /ranks last in your club’s event/);
  assert.doesNotMatch(atEvent(null), /event/);
  for (const kind of ["lesson", "archive", "challenge", "board"]) assert.doesNotMatch(cost(kind), /loss/);
});

test("a knock for no points is called a tie", () => {
  const title = (winner, points) => headline({ outcome: "knock", knocker: winner, winner, points });
  assert.deepEqual(
    [title("you", 0), title("opponent", 0), title("you", 1)],
    ["A tie: you win the hand", "A tie: the computer wins the hand", "You knock and win the hand"],
  );
});

test("every turn has its sentence, wherever the list of events is cut", () => {
  for (const { view, hands } of matches.flat())
    for (const from of [0, -1, -2, -3])
      for (const { text } of turns(view.events.slice(from), hands[view.hand_number - 1]))
        assert.match(text, /^(You|Computer) [a-z][^%]+$/);
  const theirs = (...moves) => turns(moves.map(([move, card]) => ({ by: "opponent", move, card })))[0].text;
  assert.deepEqual(
    [theirs(["draw"]), theirs(["draw"], ["discard", "7C"]), theirs(["take", "TD"], ["knock", "7C"])],
    ["Computer drew a card", "Computer drew and threw 7♣", "Computer took 10♦ and threw 7♣ to knock"],
  );
});

test("a long name is cut between its words, and never to a mere initial", () => {
  const names = ["Ann", "Mary Johnson", "Dr Margaret Smith", "Wilhelmina Montgomery", "J Featherstonehaugh"];
  assert.deepEqual(names.map(shortName), ["Ann", "Mary Johnson", "Dr Margaret", "Wilhelmina", "J Featherstonehaugh"]);
});
