// The moves of the game, in pairs.

import { cellName } from "../game/game.js";
import { playerName } from "./colours.js";
import { button, byId, html, refill } from "./dom.js";

/**
 * @param {import("../game/game.js").Game} line
 * @param {number} played how many of its moves are on the board
 * @param {object} [analysis]
 * @param {(length: number) => void} analysis.seek
 * @param {number} analysis.shared how many moves are those of the real game
 * @param {string[]} analysis.signs of those, such as "??"
 * @param {(length: number) => string} analysis.noteAfter
 */
export function showMoves(line, played, analysis) {
  const list = byId("moves");
  /** @type {HTMLElement[]} */
  const pairs = [];
  for (const [i, landing] of line.landings.entries()) {
    const isTried = analysis ? i >= analysis.shared : false;
    const sign = (!isTried && analysis?.signs[i]) || "";
    const text = cellName(landing) + sign;
    const attributes = {
      class: `move${isTried ? " tried" : ""}${sign && " slip"}${i < played ? "" : " ahead"}`,
      "aria-current": i === played - 1,
      title: analysis?.noteAfter(i + 1) || false,
    };
    const label = `${playerName(landing.player)} ${cellName(landing)}${sign && ", a mistake"}`;
    if (i === 0 || line.turnOf(i) % 2 === 0)
      pairs.push(html("li", {}, html("small", {}, `${line.moveNumber(i)}.`)));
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
