// Hints on request, and the tutor that speaks up before a large mistake.

/** @import {Hint, RatedMove} from "../logic/types.js" */
/** @import {Game} from "./game.js" */
/** @import {Move} from "../logic/moves.js" */
import { moveText, parseMove } from "../logic/moves.js";
import { moveInWords, percent } from "../logic/words.js";
import { insist, onPress, quietly } from "../ui/api.js";
import { confirmed, openDialog } from "../ui/dialogs.js";
import { byId, html, withCards } from "../ui/dom.js";
import { settings } from "../ui/settings.js";
import { select } from "./actions.js";

const HINTED_MOVES = 3;
const TUTOR_PATIENCE_MS = 700;
const LARGE_MISTAKES = ["mistake", "blunder"];

/** @param {Game} game */
export function connectCoach(game) {
  /** @type {{seq: number, moves: Promise<RatedMove[]>} | null} */
  let asked = null;
  /** @param {typeof quietly} ask */
  const ratedMoves = (ask) => {
    if (asked?.seq !== game.match.seq) {
      const moves = ask("GET", `/api/matches/${game.match.id}/hint?all=true`).then(
        (/** @type {Hint} */ hint) => hint.moves,
      );
      moves.catch(() => {
        asked = null;
      });
      asked = { seq: game.match.seq, moves };
    }
    return asked.moves;
  };
  /** @param {Move} move */
  const inWords = (move) => moveInWords(move, game.match.view.pile, game.choices.isGin(move));

  onPress("#hint", async () => {
    const { match } = game;
    if (game.isBusy || !game.isInHand) return;
    // The tutor's request may be under way, and it gets only one try.
    await asked?.moves.catch(() => {});
    const moves = await ratedMoves(insist);
    if (game.match.seq !== match.seq || game.isBusy) return;
    const items = moves.slice(0, HINTED_MOVES).map(({ move, win_chance, reason }) => {
      const chance = html("span", { class: "chance" }, percent(win_chance));
      return html(
        "li",
        {},
        html("b", {}, ...withCards(inWords(parseMove(move)))),
        chance,
        html("p", {}, ...withCards(reason)),
      );
    });
    byId("hint-moves").replaceChildren(...items);
    select(game, parseMove(moves[0].move).card ?? null);
    openDialog("hints");
  });

  const isTutoring = () => settings.tutor && game.isInHand && game.choices.moves.length > 1;
  // Asked ahead, so that the tutor does not hold up a good move.
  game.addEventListener("arrived", () => isTutoring() && ratedMoves(quietly));
  game.vet = async (move) => {
    /** @type {Promise<RatedMove[]>} */
    const tooLate = new Promise((resolve) => setTimeout(resolve, TUTOR_PATIENCE_MS, []));
    const moves = isTutoring() ? await Promise.race([ratedMoves(quietly).catch(() => []), tooLate]) : [];
    const chosen = moves.find((rated) => rated.move === moveText(move));
    if (!chosen || !LARGE_MISTAKES.includes(chosen.grade)) return true;
    const [best] = moves;
    return confirmed({
      title: "Are you sure?",
      text: withCards(
        `${inWords(move)} lowers your chance of winning from ${percent(best.win_chance)} to ${percent(chosen.win_chance)}. Better: ${inWords(parseMove(best.move))}. ${best.reason}`,
      ),
      yes: "Play it anyway",
      no: "Think again",
    });
  };
}
