// The buttons and the prompt, as they follow from the match and the card selected.

/** @import {Game} from "./game.js" */
import { printed } from "../logic/cards.js";
import { ginCards, instruction, knockingCards, turns } from "../logic/words.js";
import { byId, write } from "../ui/dom.js";
import { settings } from "../ui/settings.js";
import { resultOnShow } from "./stage.js";
import { say } from "./status.js";

const SORT_NAMES = { melds: "Melds", suit: "Suit", rank: "Rank" };

/**
 * A button that cannot be used just now keeps its place and its focus, and says why when it is pressed.
 * @param {string} id @param {boolean} isShown @param {boolean} [isReady] @param {string} [text]
 */
function offer(id, isShown, isReady = true, text = "") {
  const button = byId(id);
  button.hidden = !isShown;
  button.ariaDisabled = String(!isReady);
  if (text) write(button, text);
}

/** @param {Game} game */
function showKnock({ match: { view }, selected, isArmed, legal }) {
  if (legal.includes("big-gin") && !selected) return offer("knock", true, true, isArmed ? "Confirm" : "Big Gin");
  const cards = knockingCards({ legal });
  const isGin = selected ? ginCards(view).includes(selected) : ginCards(view).length > 0;
  const canKnock = selected !== null && cards.includes(selected);
  const word = isGin ? "Gin" : "Knock";
  offer("knock", cards.length > 0, !selected || canKnock, canKnock ? `${word} ${printed(selected)}` : word);
}

/** @param {Game} game */
export function showControls(game) {
  const { match, selected, legal, isThrowing } = game;
  const { view } = match;
  const isOver = !game.isBusy && (match.result !== null || resultOnShow(match) !== undefined);
  const top = view.pile.at(-1);
  const table = byId("table");
  table.dataset.turn = game.isBusy ? "busy" : isOver ? "over" : isThrowing ? "throw" : "draw";
  table.dataset.seq = String(match.seq);

  offer("draw", legal.includes("draw"));
  offer("take", legal.includes("take"), true, top && `Take ${printed(top)}`);
  offer("pass", legal.includes("pass"));
  offer("throw", isThrowing, selected !== null, selected ? `Throw ${printed(selected)}` : "Throw");
  showKnock(game);
  offer("next", isOver, true, match.kind === "lesson" ? "Play a match" : match.result ? "See the result" : "Next hand");
  byId("stock").ariaDisabled = String(!legal.includes("draw"));
  byId("pile").ariaDisabled = String(!legal.includes("take") && !(isThrowing && selected));

  const sort = game.stage.ownOrder ? "Yours" : SORT_NAMES[settings.sort];
  write(byId("sort-name"), sort);
  const after = isThrowing && selected ? view.deadwood_after[selected] : undefined;
  // While the table is busy the last count stands, which after a throw is the one that it left.
  if (!game.isBusy) write(byId("deadwood"), String(after ?? view.deadwood));
  else if (view.legal.includes("deal")) write(byId("deadwood"), "–");
  write(byId("deadwood-label"), after === undefined ? "deadwood" : "if thrown");

  if (game.isBusy) return;
  const news = turns(view.events).at(-1)?.text ?? (view.upcard ? "The computer dealt" : "");
  say(news, isOver ? "The match is over" : instruction(view, selected));
}
