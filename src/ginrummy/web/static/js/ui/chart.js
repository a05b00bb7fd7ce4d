// A line over time, stretched to fit its box. Its labels are the page's, so that they keep their size.

import { svg } from "./dom.js";

export const CHART_SIZE = 100;

/** @param {number} place @param {number} count */
export const chartX = (place, count) => (count > 1 ? (place / (count - 1)) * CHART_SIZE : CHART_SIZE / 2);

/** @param {number} share From 0 at the foot to 1 at the top. */
const chartY = (share) => (1 - share) * CHART_SIZE;

/** A dot that stays round however the chart is stretched. @param {number} x @param {number} share @param {string} style */
export const dot = (x, share, style) => svg("path", { class: `dot ${style}`, d: `M${x} ${chartY(share)}h0.001` });

/** @param {number} x @param {string} style */
export const upright = (x, style) => svg("path", { class: style, d: `M${x} 0V${CHART_SIZE}` });

/** @param {number[]} shares @param {number} baseline The share from which the area is filled. */
export function lineChart(shares, baseline) {
  const points = shares.map((share, place) => `${chartX(place, shares.length)} ${chartY(share)}`).join("L");
  const [left, right, base] = [chartX(0, shares.length), chartX(shares.length - 1, shares.length), chartY(baseline)];
  return svg(
    "svg",
    { viewBox: `0 0 ${CHART_SIZE} ${CHART_SIZE}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "area", d: `M${left} ${base}L${points}L${right} ${base}Z` }),
    svg("path", { class: "rule", d: `M0 ${base}H${CHART_SIZE}` }),
    svg("path", { class: "line", d: `M${points}` }),
  );
}
