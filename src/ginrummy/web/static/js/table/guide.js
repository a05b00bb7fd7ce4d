// The guided hand: a word for each move, and after the hand a few pages on the ways that one can end.

/** @import {Session} from "./session.js" */
import { lessonPages } from "../logic/lesson.js";
import { resultOnShow, showdownScene } from "../logic/showdown.js";
import { byId, write } from "../ui/dom.js";

/** @param {Session} session */
export function connectGuide(session) {
  let place = 0;
  const isOnLastPage = () => place === lessonPages(session.match).length - 1;
  const show = () => {
    if (session.isBusy) return;
    const { match } = session;
    const { text, example } = lessonPages(match)[place];
    write(byId("guide-text"), text);
    byId("table").toggleAttribute("data-example", Boolean(example));
    byId("skip-guide").hidden = match.result !== null && isOnLastPage();
    if (!match.result) return;
    write(byId("next"), isOnLastPage() ? "Play a match" : "Go on");
    // Each page has to be seen before a press turns it.
    byId("next").dataset.means = `page ${place}`;
    const shown = example ?? resultOnShow(match);
    if (shown) session.stage.board.show(showdownScene(shown), { ms: 420 });
  };
  session.addEventListener("arrived", show);
  addEventListener("settings", show);
  byId("next").addEventListener("click", () => {
    if (!session.match.result) return;
    if (isOnLastPage()) return byId("skip-guide").click();
    place += 1;
    show();
  });
}
