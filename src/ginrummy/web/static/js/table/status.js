// The words and numbers around the cards.

/** @import {GameEvent, HandResult, Match, Side} from "../logic/types.js" */
import { opponent } from "../logic/opponent.js";
import { gameOnShow } from "../logic/showdown.js";
import { turns } from "../logic/words.js";
import { byId, html, write } from "../ui/dom.js";
import { travel } from "../ui/pace.js";
import { checkOf } from "../ui/seals.js";
import { localTime } from "../ui/times.js";

const WARN_OF_CLOSE_MS = 3 * 3600 * 1000;
const CLASSIC_LIMIT = 10;
const COUNT_UP_MS = 700;
const COUNT_STEP_MS = 50;

/** @param {string} news What just happened. @param {string} prompt What happens next. */
export function say(news, prompt) {
  write(byId("news"), news);
  write(byId("prompt"), prompt);
}

/**
 * The latest turn. At a showdown it stands over the opponent's cards, and is the opponent's last.
 * @param {GameEvent[]} events @param {HandResult} [result]
 */
export function latestNews(events, result) {
  const told = turns(events, result).findLast(({ by }) => !result || by === "opponent");
  return told?.text ?? (result ? `${opponent.label} had no turn` : "");
}

/** @param {Side} side @param {number} score @param {number} target */
function showScore(side, score, target) {
  const node = byId(`score-${side}`);
  const from = Number(node.dataset.score ?? score);
  const [began, duration] = [performance.now(), from >= score ? 0 : travel(COUNT_UP_MS)];
  node.dataset.score = String(score);
  const tick = () => {
    const done = duration ? Math.min(1, (performance.now() - began) / duration) : 1;
    write(node, String(Math.round(from + (Number(node.dataset.score) - from) * done)));
    if (done < 1) setTimeout(tick, COUNT_STEP_MS);
  };
  tick();
  byId(`progress-${side}`).style.scale = `${Math.min(1, score / target)} 1`;
}

/** A Daily that is about to stop counting, or has stopped. @param {Match} match */
function deadline({ mode, result, sealed_until }) {
  if (!mode.on_leaderboard || result) return "";
  if (!sealed_until) return "Day closed: no longer counts";
  return Date.parse(sealed_until) - Date.now() < WARN_OF_CLOSE_MS ? `Finish by ${localTime(sealed_until)}` : "";
}

/** The hand's number, and whatever is unusual about it. @param {Match} match */
export function showFacts(match) {
  const { hand_number, knock_limit, multiplier } = match.view;
  const limit = knock_limit ? `Knock at ${knock_limit}` : "Gin only";
  const unusual = [knock_limit < CLASSIC_LIMIT && limit, multiplier > 1 && "Scores double", deadline(match)];
  const badges = unusual.flatMap((fact) => (fact ? [" · ", html("b", {}, fact)] : []));
  byId("facts").replaceChildren(
    `Hand ${hand_number || 1}`,
    knock_limit < CLASSIC_LIMIT ? "" : ` · ${limit}`,
    ...badges,
  );
}

/** @param {Match} match */
export function showHeading(match) {
  const [{ scores }, { target }] = [gameOnShow(match) ?? match.view, match.view];
  showScore("you", scores.you, target);
  showScore("opponent", scores.opponent, target);
  showFacts(match);
}

/** The small mark under a showdown. @param {Match} match */
export function showSeal(match) {
  const { state, detail } = checkOf(match, match.hands.length);
  const words = {
    fair: "Deal checked",
    partly: "Deal partly checked: see why",
    sealed: `Sealed until ${localTime(match.sealed_until ?? "")}`,
    chosen: "A deal chosen for teaching",
    unsealed: "From the analysis board: no seal",
    fault: `Warning! ${detail}`,
  };
  const mark = byId("seal", HTMLAnchorElement);
  mark.dataset.state = state;
  mark.href = `/fair-play?match=${match.id}&hand=${match.hands.length}#check`;
  write(byId("seal-text"), words[state]);
  return state === "fault" ? words.fault : "";
}
