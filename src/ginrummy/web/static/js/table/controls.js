// The buttons and the prompt, as they follow from the match and the card selected.

/** @import {Session} from "./session.js" */
import { printed } from "../logic/cards.js";
import { opponent } from "../logic/opponent.js";
import { resultOnShow } from "../logic/showdown.js";
import { progressOf } from "../logic/steps.js";
import { instruction } from "../logic/words.js";
import { byId, write } from "../ui/dom.js";
import { settings } from "../ui/settings.js";
import { latestNews, say } from "./status.js";

const SORT_NAMES = { melds: "Melds", suit: "Suit", rank: "Rank" };

/** @param {string} id @param {boolean} isReady */
const setReady = (id, isReady) => byId(id).setAttribute("aria-disabled", String(!isReady));

/**
 * A button that cannot be used just now keeps its place and its focus, and says why when it is pressed.
 * @param {string} id @param {boolean} isShown @param {boolean} [isReady] @param {string} [text]
 */
function offer(id, isShown, isReady = true, text = "") {
  byId(id).hidden = !isShown;
  setReady(id, isReady);
  if (text) write(byId(id), text);
}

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

/** @param {Session} session */
function turnOf({ isBusy, isInHand, isThrowing, choices, match }) {
  if (isBusy) return "busy";
  if (match.friend?.invitation_id) return "inviting";
  if (!isInHand) return "over";
  return isThrowing ? "throw" : choices.allows("deal") ? "deal" : choices.moves.length ? "draw" : "waiting";
}

/** @param {Session} session @param {boolean} isOver */
function showNext({ match: { result, mode, view }, choices }, isOver) {
  const review = document.getElementById("review-hand");
  if (review) Object.assign(review, { hidden: !isOver || result !== null, search: `hand=${view.hand_number}` });
  if (result) offer("next", isOver, true, mode.guided ? "Play a match" : "See the result");
  else if (choices.allows("deal")) offer("next", true, true, view.hand_number ? "Next hand" : "Deal");
  else offer("next", isOver, false, `Waiting for ${opponent.object}`);
}

/** @param {Session} session */
export function showControls(session) {
  const { match, selected, choices, isThrowing, isBusy } = session;
  const { view } = match;
  const isOver = !isBusy && !session.isInHand;
  const top = view.pile.at(-1);
  const turn = turnOf(session);
  if (match.friend && !isBusy) byId("table").toggleAttribute("data-inviting", turn === "inviting");
  // The heaps and the buttons mean something new at each change of turn, which a double tap must not reach.
  Object.assign(byId("table").dataset, { turn, seq: match.seq, means: `${turn} ${progressOf(match)}` });

  offer("draw", choices.allows("draw"));
  offer("take", choices.allows("take"), true, top && `Take ${printed(top)}`);
  offer("pass", choices.allows("pass"));
  offer("throw", isThrowing, selected !== null, selected ? `Throw ${printed(selected)}` : "Throw");
  showKnock(session);
  showNext(session, isOver);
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
