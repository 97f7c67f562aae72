// What a position or a move leads to, for the side to move.

/**
 * @typedef {object} Outlook
 * @property {boolean} isProven
 * @property {number} value 1, 0 or -1 if it is proven, and otherwise centipawns
 * @property {number} chance of winning in percent, as the engine gives it
 * @property {number} moves of the winner, or 0 while the distance is open
 */

/**
 * Whether nothing is left to find out.
 * @param {Outlook | undefined} outlook
 */
export function isExact(outlook) {
  return Boolean(outlook?.isProven && (outlook.value === 0 || outlook.moves > 0));
}

/**
 * From -1 to 1, in the order of preference. No estimate reaches a proven win or loss.
 * @param {Outlook} outlook
 */
export function merit({ isProven, value, chance, moves }) {
  if (!isProven) return 0.7 * (chance / 50 - 1);
  return value * (moves ? 0.75 + 0.25 / Math.sqrt(moves) : 0.75);
}

/**
 * The same position, for the other side.
 * @param {Outlook} outlook
 * @returns {Outlook}
 */
export function forOpponent(outlook) {
  return { ...outlook, value: -outlook.value, chance: 100 - outlook.chance };
}

/**
 * The outlook of the position after a move, given that of the move.
 * @param {Outlook} outlook
 * @returns {Outlook}
 */
export function afterMove(outlook) {
  const isWinnersMove = outlook.value > 0 && outlook.moves > 0;
  return { ...forOpponent(outlook), moves: outlook.moves - Number(isWinnersMove) };
}

/**
 * As in "wins in 9".
 * @param {Outlook} outlook
 */
export function describe(outlook) {
  if (!outlook.isProven) return `about ${outlook.chance}% to win`;
  const verb = ["loses", "draws", "wins"][outlook.value + 1];
  return outlook.moves ? `${verb} in ${outlook.moves}` : verb;
}
