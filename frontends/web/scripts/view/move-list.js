// The moves of the game, in pairs.

import { cellName, PLAYER_NAMES } from "../game/game.js";
import { button, byId, html, refill } from "./dom.js";

/** @type {Record<string, string>} */
const SIGNS = { mistake: "??", "missed-win": "?", "missed-block": "?", doubtful: "?!" };

/**
 * The number of the pair that a move belongs to.
 * @param {import("../game/game.js").Game} line
 * @param {number} index into its moves
 */
export function moveNumber(line, index) {
  return ((line.discs - line.moves.length + index) >> 1) + 1;
}

/**
 * @param {import("../game/game.js").Game} line
 * @param {number} played how many of its moves are on the board
 * @param {object} [analysis]
 * @param {(length: number) => void} analysis.seek
 * @param {number} analysis.shared how many moves are those of the real game
 * @param {(string | undefined)[]} analysis.grades of those
 */
export function showMoves(line, played, analysis) {
  const list = byId("moves");
  /** @type {HTMLElement[]} */
  const pairs = [];
  for (const [i, landing] of line.landings.entries()) {
    const isTried = analysis ? i >= analysis.shared : false;
    const sign = (!isTried && SIGNS[analysis?.grades[i] ?? ""]) || "";
    const text = cellName(landing) + sign;
    const attributes = {
      class: `move${isTried ? " tried" : ""}${sign && " slip"}${i < played ? "" : " ahead"}`,
      "aria-current": i === played - 1,
    };
    const label = `${PLAYER_NAMES[landing.player]} ${cellName(landing)}${sign && ", a mistake"}`;
    if (i === 0 || landing.player === 0)
      pairs.push(html("li", {}, html("small", {}, `${moveNumber(line, i)}.`)));
    pairs[pairs.length - 1].append(
      analysis
        ? button(
            () => analysis.seek(i + 1),
            { ...attributes, tabindex: -1, "aria-label": label, "data-key": i },
            text,
          )
        : html("span", attributes, text),
    );
  }
  refill(list, ...pairs);
}
