// What a position or a move leads to, for the side to move.

/**
 * @typedef {object} Outlook
 * @property {boolean} isProven
 * @property {number} value 1, 0 or -1 if it is proven, and otherwise centipawns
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
export function merit({ isProven, value, moves }) {
  if (!isProven) return 0.7 * Math.tanh(value / 250);
  return value * (moves ? 0.75 + 0.25 / Math.sqrt(moves) : 0.75);
}

/** @param {Outlook} outlook an estimate */
export function inPawns({ value }) {
  const digits = Math.abs(value) < 995 ? 1 : 0;
  const size = (Math.abs(value) / 100).toFixed(digits);
  return Number(size) === 0 ? size : `${value > 0 ? "+" : "−"}${size}`;
}

/**
 * As in "wins in 9".
 * @param {Outlook} outlook
 */
export function describe(outlook) {
  if (!outlook.isProven) return `estimate ${inPawns(outlook)}`;
  const verb = ["loses", "draws", "wins"][outlook.value + 1];
  return outlook.moves ? `${verb} in ${outlook.moves}` : verb;
}
