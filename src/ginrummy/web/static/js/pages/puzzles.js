// Puzzles at the player's level, today's puzzle, and their own mistakes: one page, with three sources.
// The address names the puzzle on show, so that a reload, Back and a shared link all find it.

/** @import {Api} from "../logic/types.js" */
/** @import {Answer, Mistakes} from "../logic/puzzle.js" */
import { Refusal } from "../logic/connection.js";
import { _, ngettext, pgettext } from "../logic/language.js";
import { opponent } from "../logic/opponent.js";
import { consequences, noneDue, ratingInWords, streakInWords } from "../logic/puzzle.js";
import { linkButton, scrollToReasons, showAnswer, showNoPuzzle } from "../puzzles/panel.js";
import { Solver } from "../puzzles/solver.js";
import { onPress, quietly, request, serverNow } from "../ui/api.js";
import { announce, byId, html } from "../ui/dom.js";
import { runPage } from "../ui/page.js";

const POLL_MS = 1500;
const NOT_FOUND = 404;
const data = byId("puzzle").dataset;
/** @type {Record<string, string>} */
const wanted = JSON.parse(data.wanted ?? "{}");
/** @type {{rating: number | null, provisional: boolean, streak: number, mistakes_due: number, unsearched: number}} */
const standing = JSON.parse(data.standing ?? "{}");

/** @typedef {{path?: string, load: (id?: string) => Promise<Api["Question"] | void>, tally: (answer?: Answer) => string, onward: (answer: Answer) => HTMLElement[]}} Source */

const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MS));
/** @param {string} text */
const nextButton = (text) => html("button", { type: "button", id: "next-puzzle", class: "button primary" }, text);

/** @returns {Source} */
const practice = () => ({
  path: "/puzzles",
  load: (id) => (id ? request("GET", `/api/puzzles/${id}`) : request("POST", "/api/puzzles/next", wanted)),
  tally: (answer) => ratingInWords(answer ?? standing),
  onward: () => [nextButton(_("Next puzzle"))],
});

/** @returns {Source} */
function today() {
  let [streak, endsAt] = [standing.streak, Infinity];
  // A tab that is returned to on a later day shows that day's, unless its own is still to be answered.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && Date.now() >= endsAt && data.state !== "asking") location.reload();
  });
  return {
    async load() {
      /** @type {Api["DailyPuzzle"]} */
      const puzzle = await request("GET", "/api/puzzles/daily");
      [streak, endsAt] = [puzzle.streak, Date.now() + 1000 * puzzle.seconds_to_next];
      return puzzle;
    },
    tally: (answer) => streakInWords(answer ? (answer.daily?.streak ?? 0) : streak),
    onward({ daily }) {
      if (!daily?.share) return [linkButton("/puzzles/today", _("That day has closed: see today’s"), "primary")];
      const share = html("button", { type: "button", class: "button", "data-share-page": daily.share }, _("Share"));
      return [share, linkButton("/puzzles", _("More puzzles"), "primary")];
    },
  };
}

/** @returns {Source} */
function mistakes() {
  let due = 0;
  return {
    path: "/puzzles/mistakes",
    async load(id) {
      for (;;) {
        /** @type {Mistakes} */
        const found = await request("GET", `/api/puzzles/mistakes?${new URLSearchParams(wanted)}`);
        due = found.due;
        if (id) {
          /** @type {Api["Revisited"]} */
          const again = await request("GET", `/api/puzzles/${id}`);
          due += Number(Boolean(again.move)); // its answer is about to be shown, which takes one off
          return again;
        }
        if (found.puzzle) return found.puzzle;
        if (!found.unsearched) {
          const buttons = [linkButton("/", _("Play a match")), linkButton("/puzzles", _("Solve a puzzle"), "primary")];
          return showNoPuzzle(
            _("No mistakes to try just now"),
            noneDue(found, "match" in wanted, serverNow()),
            buttons,
          );
        }
        const left = ngettext(
          "The coach is playing your hands on, with %(num)s match to go.",
          "The coach is playing your hands on, with %(num)s matches to go.",
          found.unsearched,
        );
        showNoPuzzle(_("Looking for your mistakes…"), left);
        await pause();
      }
    },
    tally(answer) {
      const left = due - Number(Boolean(answer));
      return left > 0 ? ngettext("%(num)s due", "%(num)s due", left) : "";
    },
    onward: () => [nextButton(pgettext("puzzle", "Next"))],
  };
}

/** On the other pages, the way to the mistakes says how many are due. Asking also has new reviews searched. */
async function countMistakes() {
  const remark = document.getElementById("mistakes-note");
  let [due, unsearched] = [standing.mistakes_due, standing.unsearched];
  while (remark && data.mode !== "mistakes") {
    if (due)
      remark.textContent = ngettext(
        "%(num)s mistake from your reviewed matches to try again.",
        "%(num)s mistakes from your reviewed matches to try again.",
        due,
      );
    if (!unsearched) return;
    await pause();
    ({ due, unsearched } = /** @type {Mistakes} */ (await quietly("GET", "/api/puzzles/mistakes")));
  }
}

function main() {
  Object.assign(opponent, { label: _("Opponent") });
  const source = (data.mode === "today" ? today : data.mode === "mistakes" ? mistakes : practice)();
  /** @param {Answer} [answer] */
  const showTally = (answer) => {
    Object.assign(standing, answer && { rating: answer.rating, provisional: answer.provisional });
    byId("tally").textContent = source.tally(answer);
  };
  let isRecalled = false;
  const solver = new Solver((question, answer, sent) => {
    const first = answer.move === sent ? "" : _("You had answered it already, and the first answer counts.");
    const outcome = `${first} ${consequences(answer, serverNow())}`.trim();
    showAnswer(question, answer, outcome, source.onward(answer));
    showTally(answer);
    if (isRecalled) return;
    byId("prompt").focus({ preventScroll: true });
    scrollToReasons();
    announce(outcome);
  });

  const idInAddress = () => (source.path && location.pathname.slice(source.path.length + 1)) || undefined;
  let loads = 0;

  /** The next one, if there is no id. @param {string} [id] */
  async function load(id) {
    const turn = ++loads;
    try {
      const question = await source.load(id);
      if (turn !== loads) return;
      if (source.path && !id) {
        const address = `${source.path}${question ? `/${question.id}` : ""}${location.search}`;
        history[idInAddress() && idInAddress() !== question?.id ? "pushState" : "replaceState"](null, "", address);
      }
      if (question) solver.ask(question);
      showTally();
      isRecalled = Boolean(question && "move" in question && question.move);
      if (question && "move" in question && isRecalled) await solver.send(String(question.move));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.status === NOT_FOUND)
        showNoPuzzle(_("No puzzle here"), error.message, id ? [nextButton(pgettext("puzzle", "Another"))] : []);
      else showNoPuzzle(_("The puzzle did not arrive"), error.message, [nextButton(_("Try again"))]);
    }
  }

  onPress("#next-puzzle", async () => {
    await load();
    byId("prompt").focus({ preventScroll: true });
    if (byId("puzzle").getBoundingClientRect().top < 0) byId("puzzle").scrollIntoView();
  });
  addEventListener("popstate", () => load(idInAddress()));
  load(idInAddress());
  countMistakes().catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
}

runPage(main);
