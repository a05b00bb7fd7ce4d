// Cribbage's review page.

import { listed } from "../../logic/cards.js";
import { _, pgettext } from "../../logic/language.js";
import { opponent } from "../../logic/opponent.js";
/** @import {Api} from "../../logic/types.js" */
/** @import {Opened} from "../../review/page.js" */
/** @import {Reviewer} from "../../review/types.js" */
/** @import {Match, Scene, View} from "./types.js" */
import { runReview } from "../../review/page.js";
import { showStanding } from "../../review/standing.js";
import { byId, part, write } from "../../ui/dom.js";
import { travel } from "../../ui/pace.js";
import { siteBoard } from "../../ui/site-board.js";
import { LAYOUT } from "./board.js";
import { analyserLink } from "./entry.js";
import { Pegboard } from "./pegboard.js";
import { ROWS } from "./placement.js";
import { advance, dealt, swept } from "./steps.js";
import { throwsTable } from "./throws.js";
import { callOfShow, callsOf, cardsOf, historyOf, whyNot } from "./words.js";

/** @typedef {Api["CribbageReplayedHand"]} Hand */
/** @typedef {Api["CribbageDecision"]} Decision */
/** @typedef {{hands: Hand[]}} Replay */

const PEG_MS = 400;

/** The last card gets a step of its own, before the show clears it away. @param {Hand} hand @returns {Hand} */
function withLastCard(hand) {
  const last = hand.frames[hand.frames.length - 1];
  const show = last.events.findIndex(({ move }) => move === "show");
  if (show < 0 || last.events[0].move !== "play") return hand;
  const halves = [last.events.slice(0, show), last.events.slice(show)].map((events) => ({ ...last, events }));
  return { ...hand, frames: [...hand.frames.slice(0, -1), ...halves] };
}

/** @param {Hand} hand @param {number} step */
const eventsTo = ({ frames }, step) => frames.slice(0, step + 1).flatMap(({ events }) => events);

/** @param {Hand} hand @param {number} step @param {boolean} hidesTheirs */
function tableAt(hand, step, hidesTheirs) {
  const [{ cards, back_pegs }] = hand.frames;
  const table = dealt(hand.dealer, hidesTheirs ? { you: cards.you } : cards, hand.scores_before);
  return eventsTo(hand, step).reduce(advance, { ...table, backPegs: back_pegs });
}

/** @param {Hand} hand @param {number} step */
function history(hand, step) {
  const view = { events: eventsTo(hand, step), dealer: hand.dealer, hand_number: hand.number };
  return historyOf(/** @type {Match} */ ({ view })).map(({ text }) => text);
}

/** @param {Hand} hand @param {number} step */
function newsAt(hand, step) {
  const { frames, result } = hand;
  const points = { yours: result.points.you, theirs: result.points.opponent, name: opponent.label };
  if (step === frames.length - 1) return _("This hand: you %(yours)s, %(name)s %(theirs)s", points);
  // What follows a card by itself is called on the table.
  const followers = frames[step].events[0]?.move === "play" ? frames[step].events.length - 1 : 0;
  return (
    history(hand, step)
      .at(-1 - followers)
      ?.split(" · ")[0] ?? ""
  );
}

/** @param {string} move */
function inWords(move) {
  const [[word, points], cards] = [move.split(" "), listed(cardsOf(move))];
  if (word === "claim") return _("Claim %(points)s", { points });
  return word === "crib" ? _("Throw %(cards)s", { cards }) : _("Play %(cards)s", { cards });
}

/** @param {Decision} decision @param {string[]} chosen */
function prompt({ played, moves, position: { dealer, count } }, [card]) {
  if (played.startsWith("crib"))
    return dealer === "you"
      ? _("Tap the two that you would put in your crib.")
      : _("Tap the two that you would put in their crib.");
  const view = /** @type {View} */ ({ legal: moves.map(({ move }) => move), phase: "play", count });
  return card ? whyNot(view, card) : _("Tap the card that you would play.");
}

/** @param {Decision} decision */
function topic({ played, position: { count } }) {
  if (played.startsWith("play"))
    return count ? _("The play, at %(count)s", { count }) : pgettext("the first card", "The lead");
  return played.startsWith("crib") ? _("The throw to the crib") : _("The show");
}

/** @param {Replay} match @param {(source: string) => void} onTap @returns {Reviewer<Hand, Decision>} */
function reviewerOf({ hands }, onTap) {
  const [board, pegboard] = [siteBoard(byId("table"), LAYOUT, { onTap }), new Pegboard(byId("pegboard"), hands[0])];
  /** @type {Scene | null} */
  let scene = null;
  // Each press on a score of the show lights its next combination.
  for (const row of ROWS)
    part(byId("table"), `.show[data-row=${row}] .tally`).addEventListener("click", () => {
      const combinations = scene?.shows[row]?.combinations;
      if (!scene || !combinations?.length) return;
      const called = ((scene.lit?.row === row ? scene.lit.called : 0) % combinations.length) + 1;
      scene = { ...scene, lit: { row, called } };
      write(byId("news"), callOfShow(combinations.slice(0, called)));
      board.show(scene);
    });
  return {
    hands: hands.map(withLastCard),
    history,
    held: ({ frames }, step) => frames[step].cards.you,
    cardsOf,
    keysOf: cardsOf,
    prompt,
    inWords,
    label: inWords,
    topic,

    draw(hand, step, { marks, isDecision, hidesTheirs }) {
      const [table, { events }] = [tableAt(hand, step, hidesTheirs), hand.frames[step]];
      // The reasons for a throw name all six cards, so a tint for those would say nothing.
      const untinted = Object.entries(marks).map(([key, own]) => [key, own.filter((mark) => mark !== "mentioned")]);
      scene = isDecision
        ? { ...swept(table), marks: Object.fromEntries(untinted) }
        : { ...table, calls: events.map(callsOf).findLast(Boolean) };
      showStanding(_("Hand %(number)s", { number: hand.number }), opponent.label, table.scores, hand);
      write(byId("news"), newsAt(hand, step));
      pegboard.show(table, travel(PEG_MS));
      board.show(scene);
    },
  };
}

/** @param {Opened<Replay>} opened */
function showThrows({ panel }) {
  const decision = /** @type {Decision | undefined} */ (panel.decision);
  const throws = decision?.moves.flatMap((rated) => rated.throw ?? []) ?? [];
  byId("reading").hidden = panel.isAsking || !throws.length;
  if (!decision || !throws.length) return;
  const { cards, dealer } = decision.position;
  byId("throws-table").replaceChildren(throwsTable(throws, dealer === "you"));
  byId("to-analyser").setAttribute("href", analyserLink({ task: "throw", cards, isOwnCrib: dealer === "you" }));
}

runReview(reviewerOf, (opened) => opened.panel.addEventListener("changed", () => showThrows(opened)));
