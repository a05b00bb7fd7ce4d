// The words and numbers around the cards.

/** @import {Match, Side} from "../logic/types.js" */
/** @import {Table} from "../logic/steps.js" */
import { spoken } from "../logic/cards.js";
import { counted, LAST_STOCK } from "../logic/words.js";
import { byId, localTime, write } from "../ui/dom.js";
import { travel } from "../ui/pace.js";
import { verdictOn } from "../ui/seals.js";

const WARN_AT_DRAWS = 4;
const COUNT_UP_MS = 700;

/** @param {string} news What just happened. @param {string} prompt What happens next. */
export function say(news, prompt) {
  write(byId("news"), news);
  write(byId("prompt"), prompt);
}

/** @param {Table} table */
export function showCounts({ stock, pile }) {
  const draws = stock - LAST_STOCK;
  const warning = draws > WARN_AT_DRAWS ? "" : draws ? `${counted(draws, "draw")} left` : "no draws left";
  write(byId("stock-count"), warning ? `${stock}: ${warning}` : `Stock ${stock}`);
  byId("stock-count").classList.toggle("low", Boolean(warning));
  byId("stock").ariaLabel = `Stock, ${stock} cards${warning && `, ${warning}`}`;
  const top = pile.at(-1);
  byId("pile").ariaLabel = top ? `Discard pile, ${spoken(top)}` : "Discard pile, empty";
}

/** @param {Side} side @param {number} score @param {number} target */
function showScore(side, score, target) {
  const node = byId(`score-${side}`);
  const from = Number(node.dataset.score ?? score);
  const [began, duration] = [performance.now(), from === score ? 0 : travel(COUNT_UP_MS)];
  node.dataset.score = String(score);
  const tick = () => {
    const done = duration ? Math.min(1, (performance.now() - began) / duration) : 1;
    node.textContent = String(Math.round(from + (Number(node.dataset.score) - from) * done));
    if (done < 1) requestAnimationFrame(tick);
  };
  tick();
  byId(`progress-${side}`).style.scale = `${Math.min(1, score / target)} 1`;
}

/** @param {Match} match */
export function showHeading({ view }) {
  showScore("you", view.scores.you, view.target);
  showScore("opponent", view.scores.opponent, view.target);
  const limit = view.knock_limit ? `Knock at ${view.knock_limit}` : "Gin only";
  const facts = [`Hand ${view.hand_number || 1}`, limit, ...(view.multiplier > 1 ? ["Scores double"] : [])];
  write(byId("facts"), facts.join(" · "));
}

/** The small mark under a showdown. @param {Match} match */
export function showSeal(match) {
  const { state, detail } = verdictOn(match, match.hands.length);
  const words = {
    fair: "Deal checked",
    partly: "Seal checked",
    sealed: `Sealed until ${localTime(match.sealed_until ?? "")}`,
    fault: `Warning! ${detail}`,
  };
  const mark = byId("seal", HTMLAnchorElement);
  mark.dataset.state = state;
  mark.href = `/fair-play?match=${match.id}&hand=${match.hands.length}#check`;
  write(byId("seal-text"), words[state]);
  return state === "fault" ? words.fault : "";
}
