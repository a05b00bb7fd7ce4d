// The buttons and the prompt, as they follow from the match and the card selected.

/** @import {Session} from "./session.js" */
/** @import {Match} from "./types.js" */
import { printed } from "../../logic/cards.js";
import { resultOnShow } from "../../logic/intents.js";
import { opponent } from "../../logic/opponent.js";
import { offer, say, setReady, showFacts, showScores, showTurn } from "../../table/status.js";
import { byId, write } from "../../ui/dom.js";
import { settings } from "../../ui/settings.js";
import { gameOnShow } from "./showdown.js";
import { instruction, latestNews } from "./words.js";

const CLASSIC_LIMIT = 10;
const SORT_NAMES = { melds: "Melds", suit: "Suit", rank: "Rank" };

/** @param {Session} session */
function showKnock({ selected, isArmed, choices }) {
  // Its first press turns it into another control, which a double tap must not reach.
  if (isArmed) byId("knock").dataset.means = `confirm ${selected}`;
  else if (!selected) byId("knock").dataset.means = "";
  if (choices.offersBigGin && !selected) return offer("knock", true, true, isArmed ? "Confirm" : "Big Gin");
  const isGin = selected ? choices.gins.includes(selected) : choices.gins.length > 0;
  const canKnock = selected !== null && choices.allows("knock", selected);
  const word = isGin ? "Gin" : "Knock";
  offer("knock", choices.knocks.length > 0, !selected || canKnock, canKnock ? `${word} ${printed(selected)}` : word);
}

/** @param {Session} session */
function askToConfirm({ selected, choices }) {
  if (!selected) return "Press Confirm to go Big Gin";
  return `Press ${choices.gins.includes(selected) ? "Gin" : "Knock"} again to confirm`;
}

/** @param {Match} match */
export function showTerms(match) {
  const { knock_limit, multiplier } = match.view;
  const limit = knock_limit ? `Knock at ${knock_limit}` : "Gin only";
  const [usual, unusual] = knock_limit < CLASSIC_LIMIT ? [[], [limit]] : [[limit], []];
  showFacts(match, usual, multiplier > 1 ? [...unusual, "Scores double"] : unusual);
}

/** @param {Match} match */
export function showHeading(match) {
  showScores((gameOnShow(match) ?? match.view).scores, match.view.target);
  showTerms(match);
}

/** @param {Session} session */
export function showControls(session) {
  const { match, selected, choices, isThrowing, isBusy } = session;
  const { view } = match;
  const isOver = !isBusy && !session.isInHand;
  const top = view.pile.at(-1);
  showTurn(session, isThrowing ? "throw" : "draw");
  offer("draw", choices.allows("draw"));
  offer("take", choices.allows("take"), true, top && `Take ${printed(top)}`);
  offer("pass", choices.allows("pass"));
  offer("throw", isThrowing, selected !== null, selected ? `Throw ${printed(selected)}` : "Throw");
  showKnock(session);
  setReady("stock", choices.allows("draw"));
  setReady("pile", choices.allows("take") || (isThrowing && selected !== null));

  write(byId("sort-name"), session.stage.ownOrder ? "Yours" : SORT_NAMES[settings.sort]);
  const after = isThrowing && selected ? view.deadwood_after[selected] : undefined;
  // While the table is busy the last count stands, which after a throw is the one that it left.
  if (!isBusy && view.cards.length) write(byId("deadwood"), String(after ?? view.deadwood));
  else if (!session.isInHand) write(byId("deadwood"), "–");
  write(byId("deadwood-label"), after === undefined ? "deadwood" : "if thrown");

  if (isBusy) return;
  if (document.getElementById("take-back")) setReady("take-back", match.can_take_back);
  const news =
    latestNews(view.events, resultOnShow(match)) ||
    (view.upcard ? `${view.dealer === "you" ? "You" : opponent.subject} dealt` : "");
  say(
    news,
    isOver ? "The match is over" : session.isArmed ? askToConfirm(session) : instruction(view, choices, selected),
  );
}
