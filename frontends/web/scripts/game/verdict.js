// The engine's verdicts on moves, counted and put into words. protocol.md says what each grade is.

/**
 * @typedef {import("./outlook.js").Outlook} Outlook
 *
 * @typedef {object} Verdict
 * @property {string} grade
 * @property {number} bestMove
 * @property {number} weight of a fault that another move avoids, and otherwise 0
 * @property {Outlook} best
 * @property {Outlook} played
 * @property {string[]} oversights
 */

const RESULTS = ["a loss", "a draw", "a win"];

/** @type {Record<string, string>} */
const OVERSIGHTS = {
  "misses-win": "misses a win in one",
  "misses-block": "misses a block",
  "opens-cell": "allows a win in one",
};

/**
 * What a move list writes after the move. It is empty unless the move has a fault.
 * @param {Verdict | undefined} verdict
 */
export function signOf(verdict) {
  if (verdict?.grade === "mistake") return "??";
  if (verdict?.oversights.length) return "?";
  return verdict?.grade === "doubtful" ? "?!" : "";
}

/**
 * To follow the name of the move.
 * @param {Verdict} verdict
 */
export function inWords({ grade, best, played, oversights }) {
  if (grade === "mistake")
    return `turns ${RESULTS[best.value + 1]} into ${RESULTS[played.value + 1]}`;
  if (oversights.length > 0) return OVERSIGHTS[oversights[0]];
  /** @type {Record<string, string>} */
  const words = {
    best: "is best",
    slower: played.value > 0 ? "wins, but more slowly" : "loses sooner",
    kept: `is still ${RESULTS[played.value + 1]}`,
    doubtful: `looks like a mistake: ${best.chance}% to win becomes ${played.chance}%`,
  };
  return words[grade] ?? "looks playable";
}

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * One player's accuracy, as protocol.md defines it, and their faults: a phrase for each.
 * @param {Verdict[]} verdicts
 */
export function summarise(verdicts) {
  const count = (/** @type {string} */ name) =>
    verdicts.filter(({ grade, oversights }) => [grade, ...oversights].includes(name)).length;
  const measured = count("best") + count("slower") + count("mistake");
  const open = verdicts.length - measured;
  const share = `${Math.round((100 * count("best")) / measured)}% best`;
  return [
    measured && !count("doubtful") && (open ? `${share} of ${measured} proven` : share),
    (count("mistake") || !open) && counted(count("mistake"), "mistake"),
    count("misses-win") && counted(count("misses-win"), "missed win"),
    count("misses-block") && counted(count("misses-block"), "missed block"),
    open && `${open} not proven`,
    count("doubtful") && `${count("doubtful")} doubtful`,
  ].flatMap((phrase) => phrase || []);
}
