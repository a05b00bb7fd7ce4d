// The top of a review: luck and play, the graph, and the biggest mistakes.

/** @import {Decision, Review} from "../logic/types.js" */
/** @import {Viewer} from "./viewer.js" */
import { parseMove } from "../logic/moves.js";
import { moveInWords } from "../logic/words.js";
import { chartX, dot, lineChart, upright } from "../ui/chart.js";
import { byId, html, withCards } from "../ui/dom.js";

const MISTAKES_LISTED = 5;

/** @param {{grade: string}} rated */
export const isMistake = ({ grade }) => grade !== "best" && grade !== "good";

/** @param {number} chance */
export const points = (chance) => (Math.abs(chance) * 100).toFixed(1);

/** @param {string} grade */
export const gradeBadge = (grade) => html("span", { class: `grade ${grade}` }, grade[0].toUpperCase() + grade.slice(1));

/** @param {Viewer} viewer @param {{hand_number: number, step: number}} at */
function visit(viewer, at) {
  viewer.goTo(at.hand_number, at.step);
  byId("walk").scrollIntoView({ block: "start" });
}

/** @param {Review} review @param {Viewer} viewer */
function showGraph({ graph, decisions }, viewer) {
  /** @param {number} handNumber @param {number} step */
  const placeOf = (handNumber, step) =>
    Math.max(
      0,
      graph.findLastIndex((point) => (point.hand_number - handNumber || point.step - step) <= 0),
    );
  const xOf = (/** @type {number} */ place) => chartX(place, graph.length);
  const chart = lineChart(
    graph.map((point) => point.win_chance),
    0.5,
  );
  const newHands = graph.flatMap((point, place) =>
    place && point.hand_number !== graph[place - 1].hand_number ? [place] : [],
  );
  const mistakes = decisions.filter(isMistake).map((decision) => {
    const place = placeOf(decision.hand_number, decision.step);
    return dot(xOf(place), graph[place].win_chance, decision.grade);
  });
  const cursor = upright(0, "cursor");
  chart.prepend(...newHands.map((place) => upright(xOf(place), "rule")));
  chart.append(cursor, ...mistakes);
  const plot = byId("graph");
  plot.replaceChildren(chart);
  plot.addEventListener("click", (event) => {
    const { left, width } = plot.getBoundingClientRect();
    const point = graph[Math.round(((event.clientX - left) / width) * (graph.length - 1))];
    if (point) visit(viewer, { hand_number: Math.max(1, point.hand_number), step: point.step });
  });
  viewer.addEventListener("moved", () =>
    cursor.setAttribute("transform", `translate(${xOf(placeOf(viewer.handNumber, viewer.step))})`),
  );
}

/** @param {Decision} decision @param {Viewer} viewer */
function mistakeItem(decision, viewer) {
  const { pile } = viewer.hands[decision.hand_number - 1].frames[decision.step];
  const what = html(
    "span",
    { class: "grow" },
    `Hand ${decision.hand_number}: `,
    ...withCards(moveInWords(parseMove(decision.played), pile)),
  );
  const button = html(
    "button",
    { type: "button", class: "row" },
    what,
    gradeBadge(decision.grade),
    html("b", {}, `−${points(decision.cost)}`),
  );
  button.addEventListener("click", () => visit(viewer, decision));
  return html("li", {}, button);
}

/**
 * @param {Review} review @param {Viewer} viewer
 * @returns {Decision | undefined} The biggest mistake.
 */
export function showOverview(review, viewer) {
  const mistakes = review.decisions.filter(isMistake).sort((a, b) => b.cost - a.cost);
  byId("summary").replaceChildren(...withCards(review.summary));
  const { luck, cost, computer_cost, unexplained } = review;
  for (const [id, part] of Object.entries({ luck, cost: -cost, "computer-cost": computer_cost, unexplained })) {
    byId(id).textContent = `${part < 0 ? "−" : "+"}${Math.abs(part * 100).toFixed(0)}`;
  }
  const items = mistakes.slice(0, MISTAKES_LISTED).map((decision) => mistakeItem(decision, viewer));
  byId("mistakes").replaceChildren(...(items.length ? items : [html("li", { class: "row" }, "None. Well played.")]));
  if (review.graph.length) showGraph(review, viewer);
  byId("overview").hidden = false;
  return mistakes[0];
}
