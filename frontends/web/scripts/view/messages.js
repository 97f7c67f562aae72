// The status line, errors and passing remarks.

import { cellName, SWAP } from "../game/game.js";
import { playerName } from "./colours.js";
import { byId, discIcon, html } from "./dom.js";

/** @typedef {import("../game/game.js").Game} Game */

/**
 * @param {Game} game
 * @param {string} remark what to add while the game goes on
 */
export function showStatus(game, remark = "") {
  const isWon = game.winningLines.length > 0;
  const player = isWon ? 1 - game.turn : game.turn;
  const name = playerName(player);
  const ending = isWon ? `${name} won.` : "The game is tied.";
  const [last] = game.landings.slice(-1);
  const [line] = game.winningLines;
  const details = [
    last?.column === SWAP
      ? "The players swapped colours."
      : last && `${playerName(last.player)} played ${cellName(last)}.`,
    game.discs === 0 && `Drop discs to get ${game.connect} in a line.`,
    line && `Line: ${cellName(line[0])} to ${cellName(line[line.length - 1])}.`,
  ];
  showStatusText(
    game.isOver && !isWon ? [0, 1] : [player],
    game.isOver ? ending : `${name}’s turn${remark}`,
    details.filter(Boolean).join(" "),
  );
}

/**
 * @param {number[]} players whose discs go with it
 * @param {string} headline
 * @param {string} details
 */
export function showStatusText(players, headline, details = "") {
  const status = byId("status");
  const text = html("span", {}, html("strong", {}, headline), " ", html("small", {}, details));
  // A screen reader would repeat the same words.
  if (text.textContent !== status.textContent)
    status.replaceChildren(...players.map(discIcon), text);
}

/**
 * @param {unknown} error undefined clears the last one
 * @param {string} context
 * @param {string} id of the element to show it in
 */
export function showError(error, context = "That did not work", id = "error") {
  byId(id).textContent = error instanceof Error ? `${context}: ${error.message}` : "";
}

/** @param {string} text */
export function showToast(text) {
  const toast = html("span", {}, text);
  byId("toast").replaceChildren(toast);
  setTimeout(() => toast.remove(), 5000);
}
