// The chance of winning through the match.

/** @import {Place, Review} from "../logic/review.js" */
/** @import {Viewer} from "./viewer.js" */
import { comparePlaces, mistakesIn } from "../logic/review.js";
import { chartX, dot, lineChart, upright } from "../ui/chart.js";
import { byId } from "../ui/dom.js";

export class Graph {
  /** @type {Review["graph"]} */
  #points = [];
  #cursor = upright(0, "cursor");
  #viewer;

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.#viewer = viewer;
    viewer.addEventListener("moved", () => this.#moveCursor());
    byId("graph").addEventListener("click", ({ clientX }) => {
      const { left, width } = byId("graph").getBoundingClientRect();
      const point = this.#points[Math.round(((clientX - left) / width) * (this.#points.length - 1))];
      if (!point) return;
      viewer.touch();
      viewer.goTo(point.hand_number, point.step);
      viewer.bringIntoView();
    });
  }

  /** That of the last point at or before it. @param {Place} place */
  #xOf(place) {
    const index = this.#points.findLastIndex((point) => comparePlaces(point, place) <= 0);
    return chartX(Math.max(0, index), this.#points.length);
  }

  #moveCursor() {
    this.#cursor.setAttribute("transform", `translate(${this.#xOf(this.#viewer.place)})`);
  }

  /** @param {Review} review */
  show(review) {
    const { graph } = review;
    this.#points = graph;
    const chart = lineChart(
      graph.map((point) => point.win_chance),
      0.5,
    );
    const newHands = graph.filter((point, index) => index && point.hand_number !== graph[index - 1].hand_number);
    const mistakes = mistakesIn(review).map((each) => dot(this.#xOf(each), each.win_chance, each.grade));
    const gameOf = (/** @type {number} */ number) => this.#viewer.hands.find((hand) => hand.number === number)?.game;
    const styleAt = (/** @type {number} */ number) => (gameOf(number) === gameOf(number - 1) ? "rule" : "new-game");
    chart.prepend(...newHands.map((point) => upright(this.#xOf(point), styleAt(point.hand_number))));
    chart.append(this.#cursor, ...mistakes);
    byId("graph").replaceChildren(chart);
    byId("chances").hidden = false;
    this.#moveCursor();
  }
}
