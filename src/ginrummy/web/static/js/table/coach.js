// Hints on request, and the tutor that looks at each move. What they show is loaded when it is first needed.

/** @import {Hint} from "../logic/types.js" */
/** @import {Session} from "./session.js" */
/** @import {Move} from "../logic/moves.js" */
/** @import {HintPanel} from "../coach/hint-panel.js" */
import { Refusal } from "../logic/connection.js";
import { moveText } from "../logic/moves.js";
import { insist, oneAtATime, quietly } from "../ui/api.js";
import { confirmed } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { settings } from "../ui/settings.js";
import { mayHelp, select, wouldBeMarked } from "./actions.js";
import { holdPresses, whenReady } from "./ready.js";
import { say } from "./status.js";

const SLOW_MS = 400;
const UNCHECKED = {
  title: "Not checked",
  text: "The tutor could not look at this move just now.",
  yes: "Play it anyway",
  no: "Go back",
};

/** @param {Session} session */
export function connectCoach(session) {
  /**
   * The server marks the match as it gives out moves, so they are asked for only when they are sure to be shown.
   * @param {typeof quietly} ask @param {Move} [before] With this, there are none unless it is a large mistake.
   */
  async function ratedMoves(ask, before) {
    const { id, seq } = session.match;
    const query = new URLSearchParams({ all: "true", seq: `${seq}`, ...(before && { before: moveText(before) }) });
    /** @type {Hint} */
    const hint = await ask("GET", `/api/matches/${id}/hint?${query}`);
    if (hint.seq !== seq) session.catchUp(hint.seq);
    if (hint.moves.length) session.match.helped = true;
    return session.match.seq === seq && !session.isBusy ? hint.moves : [];
  }

  /** @type {HintPanel | undefined} */
  let panel;
  let failures = 0;
  async function load() {
    // A browser remembers a failed import, so another try needs another address.
    const again = failures ? `?try=${failures}` : "";
    try {
      /** @type {[typeof import("../coach/hint-panel.js"), typeof import("../coach/tutor.js")]} */
      const [{ HintPanel, loadHintStyles }, tutor] = await Promise.all([
        import(`../coach/hint-panel.js${again}`),
        import(`../coach/tutor.js${again}`),
      ]);
      await loadHintStyles();
      panel ??= new HintPanel(session);
      return { panel, tutor };
    } catch {
      failures += 1;
      throw new Refusal(0, "The coach could not be reached. Try again.");
    }
  }

  async function showHint() {
    if (panel?.isOpen) return panel.close();
    if (!session.isInHand || !(await mayHelp(session, { title: "Show a hint?", yes: "Show it", no: "Not now" })))
      return;
    const [before, coach, moves] = [session.selected, await load(), await ratedMoves(insist)];
    const chosen = session.selected;
    if (moves.length) coach.panel.open(moves);
    // A card chosen while the hint was on its way is the one that the player is about to throw.
    if (chosen && chosen !== before) select(session, chosen);
  }
  byId("hint").addEventListener("click", () => whenReady(session, () => oneAtATime(byId("hint"), showHint)));

  const isTutoring = () => settings.tutor && session.isInHand && session.choices.moves.length > 1;
  /** @param {Move} move */
  async function tutorAllows(move) {
    const isFirstHelp = wouldBeMarked(session.match);
    const slow = setTimeout(() => session.isBusy || say("", "The tutor is looking…"), SLOW_MS);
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
