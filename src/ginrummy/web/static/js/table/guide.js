// The guided hand: a word for each move, and after the hand a few pages on the ways that one can end.

/** @import {Game} from "./game.js" */
import { lessonPages } from "../logic/lesson.js";
import { resultOnShow, showdownScene } from "../logic/showdown.js";
import { byId, write } from "../ui/dom.js";

/** @param {Game} game */
export function connectGuide(game) {
  let place = 0;
  const isOnLastPage = () => place === lessonPages(game.match).length - 1;
  const show = () => {
    if (game.isBusy) return;
    const { match } = game;
    const { text, example } = lessonPages(match)[place];
    write(byId("guide-text"), text);
    byId("table").toggleAttribute("data-example", Boolean(example));
    byId("skip-guide").hidden = match.result !== null && isOnLastPage();
    if (!match.result) return;
    write(byId("next"), isOnLastPage() ? "Play a match" : "Go on");
    // Each page has to be seen before a press turns it.
    byId("next").dataset.means = `page ${place}`;
    const shown = example ?? resultOnShow(match);
    if (shown) game.stage.board.show(showdownScene(shown), { ms: 420 });
  };
  game.addEventListener("arrived", show);
  addEventListener("settings", show);
  byId("next").addEventListener("click", () => {
    if (!game.match.result) return;
    if (isOnLastPage()) return byId("skip-guide").click();
    place += 1;
    show();
  });
}
