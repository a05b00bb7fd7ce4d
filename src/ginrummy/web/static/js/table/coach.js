// Hints on request, and the tutor that looks at each move. What they show is loaded when it is first needed.

/** @import {Later} from "./open.js" */
/** @import {Session} from "./session.js" */
/** @import {HintPanel} from "../coach/hint-panel.js" */
/** @import {Match, Rated} from "../logic/types.js" */
/** @import {Words} from "../ui/dom.js" */
import { Refusal } from "../logic/connection.js";
import { _ } from "../logic/language.js";
import { insist, oneAtATime, quietly } from "../ui/api.js";
import { confirmed } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { settings } from "../ui/settings.js";
import { retriable } from "./later.js";
import { holdPresses, whenReady } from "./ready.js";
import { say } from "./status.js";

const SLOW_MS = 400;
const COST_OF_HELP = _("It counts as help, so this match will be marked “With help” and left out of your rating.");
const UNCHECKED = {
  title: _("Not checked"),
  text: _("The tutor could not look at this move just now."),
  yes: _("Play it anyway"),
  no: _("Go back"),
};

/** Help costs nothing in a match that is not rated anyway. @param {Match} match */
const wouldBeMarked = ({ helped, mode }) => mode.rated && !helped;

/**
 * The first help of a match is asked about, since it cannot be undone.
 * @param {Session} session @param {{title: Words, yes: string, no: string}} question
 */
export async function mayHelp({ match }, question) {
  return !wouldBeMarked(match) || (await confirmed({ ...question, text: COST_OF_HELP }));
}

/** @param {Session} session @param {Later["hints"]} own */
export function connectCoach(session, own) {
  /**
   * The server marks the match as it gives out moves, so they are asked for only when they are sure to be shown.
   * @param {typeof quietly} ask @param {string} [before] With this, there are none unless it is a large mistake.
   */
  async function ratedMoves(ask, before) {
    const { id, seq } = session.match;
    const query = new URLSearchParams({ all: "true", seq: `${seq}`, ...(before && { before }) });
    /** @type {{seq: number, moves: Rated[]}} */
    const hint = await ask("GET", `/api/matches/${id}/hint?${query}`);
    if (hint.seq !== seq) session.catchUp(hint.seq);
    if (hint.moves.length) session.match.helped = true;
    return session.match.seq === seq && !session.isBusy ? hint.moves : [];
  }

  /** @type {HintPanel | undefined} */
  let panel;
  const importPanel = retriable(() => import("../coach/hint-panel.js"), "coach/hint-panel.js");
  const importTutor = retriable(() => import("../coach/tutor.js"), "coach/tutor.js");
  const importOwn = retriable(own, `games/${session.match.game}/hints.js`);
  async function load() {
    try {
      const [{ HintPanel, loadHintStyles }, tutor, { HINTS }] = await Promise.all([
        importPanel(),
        importTutor(),
        importOwn(),
      ]);
      await loadHintStyles();
      panel ??= new HintPanel(session, HINTS);
      return { panel, tutor };
    } catch {
      throw new Refusal(0, _("The coach could not be reached. Try again."));
    }
  }

  async function showHint() {
    if (panel?.isOpen) return panel.close();
    if (
      !session.isInHand ||
      !(await mayHelp(session, { title: _("Show a hint?"), yes: _("Show it"), no: _("Not now") }))
    )
      return;
    const [before, coach, moves] = [session.draft, await load(), await ratedMoves(insist)];
    const chosen = session.draft;
    if (moves.length) coach.panel.open(moves);
    // A card chosen while the hint was on its way is the one that the player is about to play.
    if (chosen.length && chosen !== before) session.choose(chosen);
  }
  byId("hint").addEventListener("click", () => whenReady(session, () => oneAtATime(byId("hint"), showHint)));

  const isTutoring = () => settings.tutor && session.isInHand && session.legal.length > 1;
  /** @param {string} move */
  async function tutorAllows(move) {
    const isFirstHelp = wouldBeMarked(session.match);
    const slow = setTimeout(() => session.isBusy || say("", _("The tutor is looking…")), SLOW_MS);
    const looking = load().then(async (coach) => ({ coach, moves: await ratedMoves(quietly, move) }));
    const answer = await holdPresses(looking.catch(() => null));
    clearTimeout(slow);
    if (!answer) return confirmed(UNCHECKED);
    const { coach, moves } = answer;
    return !moves.length || coach.tutor.insistsOn(move, moves, session, coach.panel, isFirstHelp);
  }
  session.addEventListener("arrived", () => isTutoring() && load().catch(() => {}));
  session.vet = async (move) => {
    const isAllowed = !isTutoring() || (await tutorAllows(move));
    if (isAllowed) panel?.close();
    return isAllowed;
  };
}
