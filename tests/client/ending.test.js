import assert from "node:assert/strict";
import { test } from "node:test";
import { ENDINGS } from "../../src/ginrummy/web/static/js/games/gin/ending.js";
import { lessonPages } from "../../src/ginrummy/web/static/js/games/gin/lesson.js";
import {
  challengeFigures,
  dailyFigures,
  honoursOf,
  ratingAfter,
} from "../../src/ginrummy/web/static/js/logic/ending.js";
import { ordinal } from "../../src/ginrummy/web/static/js/logic/numbers.js";
import { meetCharacter } from "../../src/ginrummy/web/static/js/logic/opponent.js";
import { marginLines, resultTitle } from "../../src/ginrummy/web/static/js/logic/words.js";
import { modes } from "./played.js";

meetCharacter("Ginger");

const both = (you, opponent) => ({ you, opponent });
const showing = (hand, more = {}) => ({
  level: "hard",
  hands: [
    {
      points: 30,
      cards: both([], []),
      melds: both([], []),
      deadwood: both(3, 8),
      layoffs: [],
      knocker: "you",
      ...hand,
    },
  ],
  view: { hand_number: 1, scores: both(104, 60) },
  result: null,
  ...more,
});

test("a moment suits the ending and whoever made it", () => {
  const said = (...match) => ENDINGS.moments(showing(...match)).map(({ word, line }) => `${word} / ${line}`);
  assert.deepEqual(said({ outcome: "knock", winner: "you" }), []);
  assert.deepEqual(said({ outcome: "void", winner: null }), []);
  assert.deepEqual(said({ outcome: "big-gin", winner: "opponent" }), ["Big Gin / 30 points to Ginger"]);
  assert.deepEqual(said({ outcome: "undercut", winner: "you" }), ["Undercut! / 3 deadwood against their 8"]);
  assert.deepEqual(said({ outcome: "undercut", winner: "opponent", deadwood: both(4, 4) }), [
    "Undercut / 4 deadwood against your 4",
  ]);
  const gin = { outcome: "gin", winner: "you" };
  assert.deepEqual(said(gin, { result: { winner: "you" } }), ["Gin! / 30 points to you", "You win! / 104–60"]);
  assert.equal(said(gin, { result: { winner: "you", resigned: true } }).length, 1);
  const lostOnGames = { games: [], result: { winner: "opponent", games_won: both(1, 2) } };
  assert.equal(said(gin, lostOnGames)[1], "Ginger wins / 1–2 in games");
});

test("the title says who won, and how if it was not on points", () => {
  const title = (winner, how) => resultTitle({ level: "master", result: { winner, ...how } });
  assert.deepEqual(
    [title("you"), title("opponent"), title("opponent", { resigned: true }), title("you", { claimed: true })],
    ["You beat Ginger!", "Ginger wins", "You gave up", "You win on time"],
  );
});

test("a first win is a first win, with help or without", () => {
  const hands = ["opponent", "you"].map((winner) => ({ winner, outcome: "gin" }));
  const honours = (firsts, wins_in_a_row, helped) =>
    honoursOf({ firsts, wins_in_a_row }, { level: "hard", helped, hands }, ENDINGS.firsts({ hands }));
  assert.deepEqual(honours(["win", "gin"], 1, true), ["First win against Ginger", "Your first gin, in hand 2"]);
  assert.deepEqual(honours(["win-without-help"], 2, false), ["First win against Ginger without help"]);
  assert.deepEqual(honours([], 3, false), ["3 wins in a row against Ginger"]);
});

test("a rank is given only where there is one, and is final only once the day has closed", () => {
  const said = (figures) => figures.map((figure) => Object.values(figure).join(" "));
  const daily = (more) =>
    said(dailyFigures({ rank: 2, players: 1200, closed: false, in_time: true, streak: 1, ...more }));
  assert.deepEqual(daily(), ["Rank so far 2nd of 1,200", "Streak 1 day"]);
  assert.deepEqual(
    [daily({ closed: true })[0], daily({ rank: null })[0], daily({ in_time: false })[0]],
    ["Rank 2nd of 1,200", "Rank Unranked", "Rank Out of time"],
  );
  assert.deepEqual([1, 11, 12, 23, 111].map(ordinal), ["1st", "11th", "12th", "23rd", "111th"]);
  const you = { is_you: true, rank: 1 };
  assert.deepEqual(said(challengeFigures({ results: [{ rank: 1 }, you] })), ["In this challenge Equal 1st of 2"]);
  assert.deepEqual(challengeFigures({ results: [you] }), []);
});

test("the rating is the one that this match left, and a match that did not count shows none", () => {
  const history = [1700, 1714, 1705, 1705].map((value, place) => ({ id: `m${place}`, value }));
  assert.deepEqual(
    ["m0", "m1", "m2", "m3", "helped"].map((id) => ratingAfter({ history, provisional: false }, id)),
    ["Rating 1700", "Rating 1714 (+14)", "Rating 1705 (−9)", "Rating 1705", ""],
  );
  assert.equal(ratingAfter({ history, provisional: true }, "m1"), "Early rating 1714");
  assert.equal(ratingAfter({ history, provisional: false }, "m2", true), "");
});

test("the ledger gives a margin only where it decides a rank", () => {
  const margin = (kind, resigned) =>
    marginLines({ mode: modes[kind], result: { resigned, totals: both(222, 372) } })[0]?.amounts[0];
  assert.deepEqual([margin("daily"), margin("daily", true), margin("casual")], ["−150", undefined, undefined]);
});

test("however the guided hand ends, a knock, a lay-off, gin and an undercut are each shown before the player is called ready", () => {
  for (const outcome of ["knock", "undercut", "gin"]) {
    for (const layoffs of outcome === "gin" ? [[]] : [[], ["TS"]]) {
      const match = showing({ outcome, layoffs, winner: "you" });
      const pages = lessonPages(match);
      const shown = pages.slice(0, -1).map(({ example }) => example ?? match.hands[0]);
      assert.ok(["gin", "undercut"].every((ending) => shown.some((hand) => hand.outcome === ending)));
      assert.ok(shown.some((hand) => hand.layoffs.length));
      assert.match(pages[0].text, /A knock ends the hand. It needs 10 or less/);
      assert.equal(
        pages.findIndex(({ text }) => text.includes("You are ready")),
        pages.length - 1,
      );
    }
  }
});
