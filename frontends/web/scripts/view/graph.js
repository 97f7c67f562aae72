// The graph of a game: a bar for each position, upwards where Red is ahead.

import { describe, forOpponent, merit } from "../game/outlook.js";
import { colourOf, playerName } from "./colours.js";
import { byId, html, setAttributes } from "./dom.js";

/**
 * @typedef {object} Point
 * @property {number} turn
 * @property {import("../game/outlook.js").Outlook | undefined} outlook
 * @property {boolean} isOver
 * @property {boolean} followsSlip
 */

/** @param {Point} point */
function labelOf({ turn, outlook }) {
  if (!outlook) return "not judged";
  if (outlook.isProven && outlook.value === 0) return "a draw";
  const [player, own] = outlook.value >= 0 ? [turn, outlook] : [1 - turn, forOpponent(outlook)];
  return `${playerName(player)}: ${describe(own)}`;
}

/**
 * @param {Point} point
 * @param {boolean} isCurrent
 */
function barOf(point, isCurrent) {
  const { turn, outlook, followsSlip } = point;
  const size = point.isOver ? outlook?.value : outlook && merit(outlook);
  const lead = (size ?? 0) * (colourOf(turn) === 0 ? 1 : -1);
  const classes = [
    ["player-1", "even", "player-0"][Math.sign(lead) + 1],
    !outlook && "unknown",
    !outlook?.isProven && "estimate",
    followsSlip && "slip",
    isCurrent && "current",
  ];
  const bar = html("span", { class: classes.filter(Boolean).join(" "), title: labelOf(point) });
  bar.style.setProperty("--lead", `${Math.abs(lead)}`);
  return bar;
}

/**
 * @param {Point[]} points
 * @param {number} current
 * @param {(index: number) => void} seek
 */
export function showGraph(points, current, seek) {
  const graph = setAttributes(byId("graph"), {
    "aria-valuemax": points.length - 1,
    "aria-valuenow": current,
    "aria-valuetext": `After ${current} moves, ${labelOf(points[current])}`,
  });
  graph.replaceChildren(...points.map((point, i) => barOf(point, i === current)));

  const indexAt = (/** @type {PointerEvent} */ { clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    const index = Math.floor(((clientX - left) / width) * points.length);
    return Math.min(Math.max(index, 0), points.length - 1);
  };
  graph.onpointerdown = (event) => {
    graph.setPointerCapture(event.pointerId);
    seek(indexAt(event));
  };
  graph.onpointermove = (event) => {
    if (graph.hasPointerCapture(event.pointerId) && indexAt(event) !== current)
      seek(indexAt(event));
  };
}
