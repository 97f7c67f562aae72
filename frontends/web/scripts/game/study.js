// What belongs to a game besides its moves: variations, notes, and tags such as the players' names.

/**
 * It never changes.
 * @typedef {object} Study
 * @property {number[][]} lines each from the game's start to its own end
 * @property {{ moves: number[], text: string }[]} notes on the position after those moves
 * @property {[string, string][]} tags as in PGN
 */

/** @type {Study} */
export const NO_STUDY = { lines: [], notes: [], tags: [] };

/**
 * @param {number[]} line
 * @param {number[]} start
 */
export function startsWith(line, start) {
  return start.every((move, i) => move === line[i]);
}

/**
 * @param {Study} study
 * @param {number[]} line
 * @returns {Study}
 */
export function withLine(study, line) {
  if (study.lines.some((each) => startsWith(each, line))) return study;
  const index = study.lines.findIndex((each) => startsWith(line, each));
  const lines = [...study.lines];
  lines[index < 0 ? lines.length : index] = line;
  return { ...study, lines };
}

/**
 * Leaves out every line and note from these moves on.
 * @param {Study} study
 * @param {number[]} moves
 * @returns {Study}
 */
export function withoutBranch({ lines, notes, tags }, moves) {
  return {
    lines: lines.filter((line) => !startsWith(line, moves)),
    notes: notes.filter((note) => !startsWith(note.moves, moves)),
    tags,
  };
}

/**
 * The lines that leave the game. A note keeps its line, even if the game has been taken back.
 * @param {Study} study
 * @param {number[]} main
 */
export function variationsOf(study, main) {
  const { lines } = study.notes.reduce((all, note) => withLine(all, note.moves), study);
  return lines.filter((line) => !startsWith(main, line));
}

/**
 * @param {Study} study
 * @param {number[]} moves
 */
export function noteAt(study, moves) {
  const isHere = (/** @type {number[]} */ other) =>
    other.length === moves.length && startsWith(other, moves);
  return study.notes.find((note) => isHere(note.moves))?.text ?? "";
}

/**
 * @param {Study} study
 * @param {number[]} moves
 * @param {string} text empty for none
 * @returns {Study}
 */
export function withNote(study, moves, text) {
  const others = study.notes.filter((note) => String(note.moves) !== String(moves));
  return { ...study, notes: text ? [...others, { moves, text }] : others };
}

/**
 * @param {Study} study
 * @param {string} name
 * @param {string} value empty for none
 * @returns {Study}
 */
export function withTag(study, name, value) {
  const tags = new Map(study.tags).set(name, value);
  return { ...study, tags: [...tags].filter((tag) => tag[1]) };
}
