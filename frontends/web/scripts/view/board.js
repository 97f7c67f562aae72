// The picture of the board. A cell is 100 units wide, and the discs fall behind the plate.

import { columnName } from "../game/game.js";
import { colourOf } from "./colours.js";
import { byId, setAttributes, svg } from "./dom.js";

/**
 * @typedef {import("../game/game.js").Game} Game
 * @typedef {import("../game/game.js").Cell} Cell
 */

const CELL = 100;
const HOLE = 40;
const FRAME = { top: 14, side: 32, bottom: 48 };
const HEADROOM = 104;

const picture = byId("picture");
const discs = byId("discs");
/** @type {Game | undefined} */
let shown;

/**
 * @param {Game} game
 * @param {Cell} cell
 */
export function centreOf(game, { column, row }) {
  return { x: (column + 0.5) * CELL, y: (game.height - row - 0.5) * CELL };
}

/** @param {Game} game */
function drawPlate(game) {
  const [width, height] = [game.width * CELL, game.height * CELL];
  const { top, side, bottom } = FRAME;
  const outline = { x: -side, y: -top, width: width + 2 * side, height: height + top + bottom };
  const rows = [...Array(game.height).keys()];
  const holes = (/** @type {string} */ name) =>
    game.stacks.flatMap((_, column) =>
      rows.map((row) => {
        const { x, y } = centreOf(game, { column, row });
        return svg("circle", { class: name, cx: x, cy: y, r: HOLE });
      }),
    );
  byId("behind").replaceChildren(
    svg("rect", { ...outline, y: 8 - top, rx: 28, class: "foot" }),
    svg("rect", { width, height, class: "well" }),
  );
  byId("plate").replaceChildren(
    svg("mask", { id: "holes" }, svg("rect", { ...outline, fill: "white" }), ...holes("")),
    svg("rect", { ...outline, rx: 28, class: "plate", mask: "url(#holes)" }),
    ...holes("rim"),
    ...game.stacks.map((_, x) =>
      svg("text", { x: (x + 0.5) * CELL, y: height + 20 }, columnName(x)),
    ),
    ...rows.map((row) =>
      svg("text", { x: -12, y: centreOf(game, { column: 0, row }).y, class: "row" }, `${row + 1}`),
    ),
  );
  const fullHeight = outline.height + HEADROOM;
  setAttributes(picture, { viewBox: `${-side} ${-top - HEADROOM} ${outline.width} ${fullHeight}` });
  const { style } = document.documentElement;
  style.setProperty("--board-width", `${outline.width}`);
  style.setProperty("--board-height", `${fullHeight}`);
}

/**
 * Keeps the discs that stay, so that none is caught in mid-fall.
 * @param {Game} game
 * @param {boolean} lastFalls
 */
function drawDiscs(game, lastFalls) {
  const old = new Map([...discs.children].map((disc) => [disc.getAttribute("data-disc"), disc]));
  const [last] = game.lastDisc();
  for (const [column, stack] of game.stacks.entries())
    for (const [row, player] of stack.entries()) {
      const key = `${column} ${row} ${colourOf(player)}`;
      if (old.delete(key)) continue;
      const disc = svg("use", {
        href: `#disc-${colourOf(player)}`,
        ...centreOf(game, { column, row }),
      });
      if (lastFalls && column === last.column && row === last.row) {
        disc.classList.add("falling");
        disc.style.setProperty("--rows", `${game.height - row + 0.15}`);
      }
      discs.append(setAttributes(disc, { "data-disc": key }));
    }
  for (const disc of old.values()) disc.remove();
}

/** @param {Game} game */
function drawHighlights(game) {
  const rings = [...game.winningLines.flat(), ...game.lastDisc()].map((cell) => {
    const { x, y } = centreOf(game, cell);
    const name = "player" in cell ? "last-move" : "winning-cell";
    return svg("circle", { class: name, cx: x, cy: y, r: HOLE + 3 });
  });
  const lines = game.winningLines.flatMap((line) => {
    const points = line.map((cell) => Object.values(centreOf(game, cell))).join(" ");
    return ["winning-line-edge", "winning-line"].map((name) =>
      svg("polyline", { class: name, points }),
    );
  });
  byId("highlights").replaceChildren(...rings, ...lines);
}

/** @param {Game} game */
export function showBoard(game) {
  if (game === shown) return;
  if (game.size !== shown?.size) {
    discs.replaceChildren();
    drawPlate(game);
  }
  const isNextMove = game.discs - 1 === shown?.discs && game.upTo(-1).key === shown.key;
  picture.classList.toggle("after-fall", isNextMove);
  drawDiscs(game, isNextMove);
  drawHighlights(game);
  shown = game;
}

/** On a phone, the board may have scrolled away. */
export function revealBoard() {
  byId("board").scrollIntoView({ block: "nearest" });
}
