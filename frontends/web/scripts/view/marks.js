// What is drawn over the board: a reason's cells, lines, moves and pairs, and all threats.

import { centreOf } from "./board.js";
import { colourOf } from "./colours.js";
import { byId, svg } from "./dom.js";

/**
 * @typedef {import("../game/game.js").Game} Game
 * @typedef {import("../game/game.js").Cell} Cell
 * @typedef {import("../engine/questions.js").Reason} Reason
 */

/** The kinds whose cells are threats that win or fail by their row. */
const KINDS_WITH_PARITY =
  /^(threatens|builds-threat|spoils-threat|zugzwang|line|estimate|plan|better)$/;

/**
 * @param {Game} game
 * @param {Cell} cell
 */
function isEmpty(game, { column, row }) {
  return row >= game.stacks[column].length;
}

/**
 * @param {Game} game
 * @param {Cell[]} ends
 * @param {string} name
 */
function stroke(game, ends, name) {
  const points = ends.map((cell) => Object.values(centreOf(game, cell))).join(" ");
  return svg("polyline", { class: name, points });
}

/**
 * @param {Game} game
 * @param {Cell} cell
 */
function parity(game, cell) {
  const { x, y } = centreOf(game, cell);
  return svg("text", { class: "parity", x, y }, cell.row % 2 ? "even" : "odd");
}

/**
 * @param {Game} game
 * @param {Cell & { player: number }} disc
 * @param {number} index
 */
function ghost(game, disc, index) {
  const { x, y } = centreOf(game, disc);
  const face =
    colourOf(disc.player) === 0
      ? svg("circle", { cx: x, cy: y, r: 27 })
      : svg("path", { d: `M${x} ${y - 33}l33 33-33 33-33-33z` });
  const number = svg("text", { x, y }, `${index + 1}`);
  return svg("g", { class: `ghost player-${colourOf(disc.player)}` }, face, number);
}

/**
 * A bar joins the cells of a pair, and a dot marks the one that the plan is sure to get.
 * @param {Game} game
 * @param {Reason} reason
 * @param {number} owner
 */
function pairs(game, reason, owner) {
  const open = reason.pairs.filter(({ cells }) => cells.every((cell) => isEmpty(game, cell)));
  return open.map(({ cells, isClaim }) => {
    const { x, y } = centreOf(game, cells[1]);
    const dot = isClaim ? [svg("circle", { cx: x, cy: y, r: 14 })] : [];
    const kind = cells[0].column === cells[1].column ? "pair" : "pair across";
    return svg(
      "g",
      { class: `${kind} player-${colourOf(owner)}` },
      stroke(game, cells, ""),
      ...dot,
    );
  });
}

/**
 * @param {Game} game on the board
 * @param {Reason} reason
 * @param {(Cell & { player: number })[]} discs to come
 * @param {number} owner of a plan
 */
export function drawReason(game, reason, discs, owner) {
  const ghosts = discs.filter((disc) => isEmpty(game, disc));
  const isFree = (/** @type {Cell} */ cell) =>
    isEmpty(game, cell) &&
    !ghosts.some(({ column, row }) => column === cell.column && row === cell.row);
  const rings = reason.cells.map((cell) => {
    const { x, y } = centreOf(game, cell);
    return svg("circle", { class: "reason-cell", cx: x, cy: y, r: 44, pathLength: 24 });
  });
  const labelled = KINDS_WITH_PARITY.test(reason.kind) ? reason.cells.filter(isFree) : [];
  byId("marks").replaceChildren(
    ...pairs(game, reason, owner),
    ...reason.lines.map((ends) => stroke(game, ends, "reason-line")),
    ...ghosts.map((disc) => ghost(game, disc, discs.indexOf(disc))),
    ...rings,
    ...labelled.map((cell) => parity(game, cell)),
  );
}

export function clearReason() {
  byId("marks").replaceChildren();
}

/** @param {Game | undefined} game undefined hides them */
export function drawThreats(game) {
  const threats = game?.threats() ?? [];
  byId("threats").replaceChildren(
    ...threats.flatMap(({ player, ends }) =>
      game ? stroke(game, ends, `threat-line player-${colourOf(player)}`) : [],
    ),
    ...threats.flatMap(({ cell }) => (game ? parity(game, cell) : [])),
  );
}
