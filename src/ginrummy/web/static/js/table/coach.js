// Hints on request, and the tutor that looks at each move. What they show is loaded when it is first needed.

/** @import {Hint} from "../logic/types.js" */
/** @import {Game} from "./game.js" */
/** @import {Move} from "../logic/moves.js" */
/** @import {HintPanel} from "../coach/hint-panel.js" */
import { Refusal } from "../logic/connection.js";
import { insist, onPress, quietly } from "../ui/api.js";
import { confirmed } from "../ui/dialogs.js";
import { settings } from "../ui/settings.js";
import { say } from "./status.js";

const SLOW_MS = 400;
const TUTOR_PATIENCE_MS = 5000;
const UNCHECKED = {
  title: "Not checked",
  text: "The tutor could not look at this move just now.",
  yes: "Play it anyway",
  no: "Go back",
};

/** @param {Game} game */
export function connectCoach(game) {
  /** @type {{seq: number, hint: Promise<Hint>} | null} */
  let asked = null;
  /** @param {typeof quietly} ask */
  const hintBy = (ask) => {
    if (asked?.seq !== game.match.seq) {
      asked = { seq: game.match.seq, hint: ask("GET", `/api/matches/${game.match.id}/hint?all=true`) };
      asked.hint.catch(() => {
        asked = null;
      });
    }
    return asked.hint;
  };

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
      panel ??= new HintPanel(game);
      return { panel, tutor };
    } catch {
      failures += 1;
      throw new Refusal(0, "The coach could not be reached. Try again.");
    }
  }

  onPress("#hint", async () => {
    if (panel?.isOpen) return panel.close();
    if (game.isBusy || !game.isInHand) return;
    // The tutor's request may be under way, and it gets only one try.
    await asked?.hint.catch(() => {});
    const { seq, moves } = await hintBy(insist);
    const coach = await load();
    if (seq !== game.match.seq) await game.catchUp(seq);
    else if (!game.isBusy) coach.panel.open(moves);
  });

  const isTutoring = () => settings.tutor && game.isInHand && game.choices.moves.length > 1;
  const consult = () => Promise.all([load(), hintBy(quietly)]).catch(() => null);
  let looks = 0;
  /** @param {Move} move */
  async function tutorAllows(move) {
    const [look, { seq }] = [++looks, game.match];
    const slow = setTimeout(() => game.isBusy || say("", "The tutor is looking…"), SLOW_MS);
    /** @type {Promise<null>} */
    const tooLate = new Promise((resolve) => setTimeout(resolve, TUTOR_PATIENCE_MS, null));
    const answer = await Promise.race([consult(), tooLate]);
    clearTimeout(slow);
    // A later press, or another tab's move, has taken its place.
    if (look !== looks || seq !== game.match.seq) return false;
    if (!answer) return confirmed(UNCHECKED);
    const [coach, hint] = answer;
    return hint.seq !== seq || coach.tutor.allows(move, hint.moves, game, coach.panel);
  }
  // Asked ahead, so that the tutor does not hold up a good move.
  game.addEventListener("arrived", () => isTutoring() && consult());
  game.vet = async (move) => {
    const isAllowed = !isTutoring() || (await tutorAllows(move));
    if (isAllowed) panel?.close();
    return isAllowed;
  };
}
