// Grades the moves of a game by the outlooks before and after them, as the terminal game does.

import { isExact, merit } from "./outlook.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./outlook.js").Outlook} Outlook
 * @typedef {"best" | "slower" | "kept" | "missed-win" | "missed-block" | "mistake" | "doubtful" |
 *   "playable"} Grade the last two rest on an estimate
 */

/** The fall in merit that makes an unproven move doubtful. */
const CLEAR_FALL = 0.45;

/**
 * @param {Game} game
 * @returns {Outlook | undefined}
 */
export function outlookOfFinished(game) {
  if (!game.isOver) return undefined;
  return { isProven: true, value: game.winningLines.length > 0 ? -1 : 0, moves: 0 };
}

/**
 * The outlook of a move, given that of the position after it.
 * @param {Game} game after the move
 * @param {Outlook} outlook
 * @returns {Outlook}
 */
export function outlookOfLastMove(game, { isProven, value, moves }) {
  const addsMove = value < 0 && (moves > 0 || game.isOver);
  return { isProven, value: -value, moves: moves + Number(addsMove) };
}

/**
 * @param {Outlook} best of the position
 * @param {Outlook} played of the move
 * @returns {Grade}
 */
export function grade(best, played) {
  if (!best.isProven || !played.isProven)
    return merit(best) - merit(played) > CLEAR_FALL ? "doubtful" : "playable";
  if (played.value < best.value) return "mistake";
  if (best.value > 0 && best.moves === 1 && played.moves !== 1) return "missed-win";
  if (played.value < 0 && played.moves === 1 && best.moves !== 1) return "missed-block";
  if (!isExact(best) || !isExact(played)) return "kept";
  return merit(played) < merit(best) ? "slower" : "best";
}

/** @param {Grade | undefined} grade */
export function isSlip(grade) {
  return ["mistake", "missed-win", "missed-block", "doubtful"].includes(grade ?? "");
}

/**
 * The percentage of best moves among those whose distances are proven, or NaN if there are none.
 * @param {(Grade | undefined)[]} grades
 */
export function accuracy(grades) {
  const graded = grades.filter((name) => name && !["kept", "doubtful", "playable"].includes(name));
  return Math.round((100 * graded.filter((name) => name === "best").length) / graded.length);
}
