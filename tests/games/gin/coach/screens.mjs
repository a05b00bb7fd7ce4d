// Given a review and its replay, prints the walk through its mistakes, and what each one's link asks of the board.

import { readFileSync } from "node:fs";
import { boardLink, positionIn } from "../../../../src/ginrummy/web/static/js/logic/board-link.js";
import { lookAt, lookIn, viewAt, withLook } from "../../../../src/ginrummy/web/static/js/games/gin/decisions.js";
import { mistakesIn } from "../../../../src/ginrummy/web/static/js/logic/review.js";

const { review, replay } = JSON.parse(readFileSync(0, "utf8"));
const walk = mistakesIn(review).map((decision) => {
  const view = viewAt(decision, replay.hands[decision.hand_number - 1], replay);
  const query = withLook(boardLink(view), lookAt(decision)).split("?")[1];
  return { decision, position: positionIn(query), look: lookIn(query) };
});
console.log(JSON.stringify(walk));
