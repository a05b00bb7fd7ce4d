// The words, numbers and buttons around the cards, as every game has them.

import { DEAL, progressOf } from "../logic/intents.js";
import { _, pgettext } from "../logic/language.js";
/** @import {Both, Match, Side} from "../logic/types.js" */
/** @import {Session} from "./session.js" */
import { figure } from "../logic/numbers.js";
import { handInWords, waitingInWords } from "../logic/words.js";
import { byId, html, write } from "../ui/dom.js";
import { travel } from "../ui/pace.js";
import { checkOf } from "../ui/seals.js";
import { localTime } from "../ui/times.js";

const WARN_OF_CLOSE_MS = 3 * 3600 * 1000;
const COUNT_UP_MS = 700;
const COUNT_STEP_MS = 50;

/** @param {string} news What just happened. @param {string} prompt What happens next. */
export function say(news, prompt) {
  write(byId("news"), news);
  write(byId("prompt"), prompt);
}

/** @param {Side} side @param {number} score @param {number} target */
function showScore(side, score, target) {
  const node = byId(`score-${side}`);
  const from = Number(node.dataset.score ?? score);
  const [began, duration] = [performance.now(), from >= score ? 0 : travel(COUNT_UP_MS)];
  node.dataset.score = String(score);
  const tick = () => {
    const done = duration ? Math.min(1, (performance.now() - began) / duration) : 1;
    write(node, figure(Math.round(from + (Number(node.dataset.score) - from) * done)));
    if (done < 1) setTimeout(tick, COUNT_STEP_MS);
  };
  tick();
  byId(`progress-${side}`).style.scale = `${Math.max(0, Math.min(1, score / target))} 1`;
}

/** @param {Both<number>} scores @param {number} target */
export function showScores(scores, target) {
  showScore("you", scores.you, target);
  showScore("opponent", scores.opponent, target);
}

/** A Daily, or a try at a club's event, that is about to stop counting, or has stopped. @param {Match} match */
function deadline({ mode, event_id, result, sealed_until }) {
  if (result || !(mode.on_leaderboard || (event_id && !mode.between_people))) return "";
  if (!sealed_until) return event_id ? _("Event closed: no longer counts") : _("Day closed: no longer counts");
  const isNear = Date.parse(sealed_until) - Date.now() < WARN_OF_CLOSE_MS;
  return isNear ? _("Finish by %(time)s", { time: localTime(sealed_until) }) : "";
}

/** The hand's number, and its terms. @param {Match} match @param {string[]} usual @param {string[]} [unusual] */
export function showFacts(match, usual, unusual = []) {
  const badges = [...unusual, deadline(match)].flatMap((fact) => (fact ? [" · ", html("b", {}, fact)] : []));
  byId("facts").replaceChildren([handInWords(match.view.hand_number || 1), ...usual].join(" · "), ...badges);
}

/** The small mark under a finished hand. @param {Session} session */
export function showSeal({ match, game }) {
  const { state, detail } = checkOf(match, match.hands.length, game.deals);
  const words = {
    fair: _("Deal checked"),
    partly: _("Deal partly checked: see why"),
    sealed: match.sealed_until ? _("Sealed until %(time)s", { time: localTime(match.sealed_until) }) : "",
    chosen: _("A deal chosen for teaching"),
    unsealed: _("From the analysis board: no seal"),
    fault: _("Warning! %(fault)s", { fault: detail }),
  };
  const mark = byId("seal", HTMLAnchorElement);
  mark.dataset.state = state;
  mark.href = `/fair-play?match=${match.id}&hand=${match.hands.length}#check`;
  write(byId("seal-text"), words[state]);
  return state === "fault" ? words.fault : "";
}

/** @param {string} id @param {boolean} isReady */
export const setReady = (id, isReady) => byId(id).setAttribute("aria-disabled", String(!isReady));

/**
 * A button that cannot be used just now keeps its place and its focus, and says why when it is pressed.
 * @param {string} id @param {boolean} isShown @param {boolean} [isReady] @param {string} [text]
 */
export function offer(id, isShown, isReady = true, text = "") {
  byId(id).hidden = !isShown;
  setReady(id, isReady);
  if (text) write(byId(id), text);
}

/** Whose turn it is, and the button that leads on from a hand. @param {Session} session @param {string} own What the game calls the player's turn. */
export function showTurn({ match, isBusy, isInHand, legal }, own) {
  const { result, mode, view, friend } = match;
  const mayDeal = legal.includes(DEAL);
  const inHand = mayDeal ? "deal" : legal.length ? own : "waiting";
  const turn = isBusy ? "busy" : friend?.invitation_id ? "inviting" : isInHand ? inHand : "over";
  if (friend && !isBusy) byId("table").toggleAttribute("data-inviting", turn === "inviting");
  // The heaps and the buttons mean something new at each change of turn, which a double tap must not reach.
  Object.assign(byId("table").dataset, { turn, seq: match.seq, means: `${turn} ${progressOf(match)}` });

  const [isOver, review] = [!isBusy && !isInHand, document.getElementById("review-hand")];
  if (review) Object.assign(review, { hidden: !isOver || result !== null, search: `hand=${view.hand_number}` });
  if (result) offer("next", isOver, true, mode.guided ? _("Play a match") : _("See the result"));
  else if (mayDeal) offer("next", true, true, view.hand_number ? _("Next hand") : pgettext("button", "Deal"));
  else offer("next", isOver, false, waitingInWords());
}
