// What the player's presses mean: choosing a card, throwing it, knocking, and sorting the hand.

/** @import {Game} from "./game.js" */
/** @import {Gestures} from "../board/gestures.js" */
/** @import {Move} from "../logic/moves.js" */
/** @import {Match} from "../logic/types.js" */
/** @import {Words} from "../ui/dom.js" */
import { printed } from "../logic/cards.js";
import { movedTo, SORTS } from "../logic/ordering.js";
import { instruction, moveInWords } from "../logic/words.js";
import { confirmed } from "../ui/dialogs.js";
import { announce, byId, withCards } from "../ui/dom.js";
import { note } from "../ui/notices.js";
import { changeSettings, settings } from "../ui/settings.js";
import { whenReady } from "./ready.js";

const ENDINGS = { gin: "gin", "big-gin": "Big Gin" };
export const COST_OF_HELP = "a match with help is marked so, and is left out of your rating.";

/** The guided hand, and a match from the analysis board, count for nothing as it is. @param {Match} match */
export const wouldBeMarked = ({ helped, kind, board }) => !helped && !board && kind !== "lesson";

/** @param {Game} game */
function remind(game) {
  if (!game.isBusy && game.isInHand) note(withCards(`${instruction(game.match.view, game.choices, null)}.`));
}

/** Whether this card may be thrown now. If not, the player is told why. @param {Game} game @param {string} card */
function mayThrow(game, card) {
  if (game.choices.allows("discard", card)) return true;
  if (game.isThrowing)
    note(withCards(`You just took ${printed(card)} from the pile, so you cannot throw it back this turn.`));
  else remind(game);
  return false;
}

/** @param {Game} game @param {string | null} card */
export function select(game, card) {
  if (card && !mayThrow(game, card)) return;
  Object.assign(game, { selected: card, isArmed: false });
  game.render();
  if (card) announce(`${printed(card)} leaves ${game.match.view.deadwood_after[card]} deadwood.`);
}

/** @param {Game} game @param {"draw" | "take" | "pass"} action */
function pickUp(game, action) {
  return game.choices.allows(action) ? game.play({ action }) : remind(game);
}

/** Throw or knock with a card, asking first if a better ending is there for the taking. @param {Game} game @param {Move} move */
async function endTurn(game, move) {
  const { match, choices } = game;
  const better = choices.betterEnding(move);
  if (better) {
    select(game, move.card ?? null);
    const text = `You can go ${ENDINGS[better]} now, and win this hand with its bonus.`;
    const yes = withCards(moveInWords(move, match.view.pile, choices.isGin(move)));
    if (!(await confirmed({ title: `Throw away your ${ENDINGS[better]}?`, text, yes, no: "Go back" })))
      return select(game, null);
  }
  await game.play(move, match);
}

/** @param {Game} game @param {string | null} card */
export function throwCard(game, card = game.selected) {
  if (!card) return remind(game);
  return mayThrow(game, card) ? endTurn(game, { action: "discard", card }) : game.render();
}

/** With no card chosen, the first press only picks out the best, so that one stray tap ends no hand. @param {Game} game */
export function knock(game) {
  const { choices, selected, match } = game;
  if (!choices.knocks.length) return;
  if (selected && choices.allows("knock", selected)) return endTurn(game, { action: "knock", card: selected });
  if (selected) {
    const { knock_limit } = match.view;
    const needed = knock_limit ? `a knock needs ${knock_limit} or less` : "this hand needs gin";
    return note(withCards(`${instruction(match.view, choices, selected)}, and ${needed}.`));
  }
  if (game.isArmed) return game.play({ action: "big-gin" });
  /** @type {Move} */
  const best = choices.offersBigGin ? { action: "big-gin" } : { action: "knock", card: choices.knocks[0] };
  Object.assign(game, { selected: best.card ?? null, isArmed: true });
  game.render();
  const left = best.card ? `, leaving ${match.view.deadwood_after[best.card]} deadwood` : "";
  announce(`${moveInWords(best, [], choices.isGin(best))}${left}? Press again to confirm.`);
}

/**
 * The first help of a match is asked about, since it cannot be undone.
 * @param {Game} game @param {{title: Words, yes: string, no: string}} question
 */
export async function mayHelp({ match }, question) {
  return !wouldBeMarked(match) || (await confirmed({ ...question, text: `It counts as help: ${COST_OF_HELP}` }));
}

/** @param {Game} game */
async function takeBack(game) {
  const { match } = game;
  const thrown = match.view.events.findLast(({ by, move }) => by === "you" && move === "discard")?.card;
  if (!match.can_take_back || !thrown) return note("There is no throw of yours to take back in this hand.");
  const question = { title: withCards(`Take back ${printed(thrown)}?`), yes: "Take it back", no: "Leave it" };
  if (await mayHelp(game, question)) await game.takeBack(match);
}

/** The three sorts in turn, and then the player's own order if they have made one. @param {Game} game */
function nextSort(game) {
  const { stage } = game;
  const next = SORTS[stage.ownOrder ? 0 : SORTS.indexOf(settings.sort) + 1];
  stage.useOwnOrder(next === undefined);
  changeSettings({ sort: next ?? SORTS[0] });
  announce(stage.ownOrder ? "In your own order." : `Sorted by ${settings.sort}.`);
}

/** @param {Game} game @param {string} card @param {number} place */
export function moveCard(game, card, place) {
  game.stage.setOwnOrder(movedTo(game.stage.order, card, place));
  game.render();
}

/** Whether a tap on a card throws it, as the player has set. Keys always choose first. @param {Game} game @param {string} card */
function tapThrows({ choices, selected, isArmed }, card) {
  if (settings.throwing === "button" || isArmed || document.documentElement.dataset.input !== "pointer") return false;
  // One tap must not throw away the chance to end the hand.
  return card === selected || (settings.throwing === "one-tap" && !choices.allows("knock", card));
}

/** @param {Game} game @param {string} source @param {boolean} [isDoubleClick] */
function tap(game, source, isDoubleClick) {
  if (source === "stock") return pickUp(game, "draw");
  if (source === "pile") return game.isThrowing ? throwCard(game) : pickUp(game, "take");
  if (game.isThrowing && (isDoubleClick || tapThrows(game, source))) return throwCard(game, source);
  if (game.isInHand) select(game, source === game.selected ? null : source);
}

/** A dragged card goes back if its move is not to be had. @param {Game} game @param {() => unknown} move */
const drop = (game, move) => whenReady(game, () => Promise.resolve(move()).then(() => game.render()));

/** @param {() => Game} current The board is made before the game is. @returns {Gestures} */
export const gesturesFor = (current) => ({
  onTap: (source, isDoubleClick) => whenReady(current(), () => tap(current(), source, isDoubleClick)),
  drags: {
    mayLift(source) {
      const { choices, isBusy, isInHand } = current();
      if (source !== "stock" && source !== "pile") return isInHand;
      return isBusy || choices.allows(source === "stock" ? "draw" : "take");
    },
    mayThrow: (card) => current().choices.allows("discard", card),
    onHover: (card, place) => current().stage.previewMove(card, place),
    onReorder: (card, place) => moveCard(current(), card, place),
    onThrow: (card) => drop(current(), () => throwCard(current(), card)),
    onPull: (source) => drop(current(), () => pickUp(current(), source === "stock" ? "draw" : "take")),
    onCancel: () => current().render(),
  },
});

/** @param {Game} game */
export function connectButtons(game) {
  const actions = {
    draw: () => pickUp(game, "draw"),
    take: () => pickUp(game, "take"),
    pass: () => pickUp(game, "pass"),
    throw: () => throwCard(game),
    knock: () => knock(game),
    "take-back": () => takeBack(game),
  };
  for (const [id, action] of Object.entries(actions))
    document.getElementById(id)?.addEventListener("click", () => whenReady(game, action));
  byId("sort").addEventListener("click", () => nextSort(game));
}
