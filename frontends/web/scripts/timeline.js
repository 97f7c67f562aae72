// Moving through a game, and away from it. Each function returns the changes to the state.

/** @typedef {import("./address.js").State} State */

/**
 * The game with the moves that lie ahead.
 * @param {State} state
 */
export function wholeLine({ game, next }) {
  return game.play(...next);
}

/**
 * The game that was played, whatever is being tried now.
 * @param {State} state
 */
export function mainLine(state) {
  return state.main.length > 0 ? state.game.upTo(0).play(...state.main) : wholeLine(state);
}

/**
 * How many of the line's moves are those of the real game.
 * @param {State} state
 */
export function sharedLength(state) {
  const { moves } = wholeLine(state);
  const length = moves.findIndex((move, i) => move !== state.main[i]);
  return state.main.length === 0 || length < 0 ? moves.length : length;
}

/**
 * @param {import("./game/game.js").Game} line
 * @param {number} length
 */
function cut(line, length) {
  return { game: line.upTo(length), next: line.moves.slice(length), retry: 0 };
}

/**
 * Goes to the position after so many moves of the real game.
 * @param {State} state
 * @param {number} length
 */
export function seekInMain(state, length) {
  return { ...cut(mainLine(state), Math.max(length, 0)), main: [] };
}

/**
 * The same along the present line. Stepping back to the real game returns to it.
 * @param {State} state
 * @param {number} length
 */
export function seek(state, length) {
  return length <= sharedLength(state) ? seekInMain(state, length) : cut(wholeLine(state), length);
}

/**
 * Plays a move. What lay ahead is dropped, unless it starts with that move.
 * @param {State} state
 * @param {number} move
 */
export function advance({ game, next }, move) {
  return { game: game.play(move), next: next[0] === move ? next.slice(1) : [] };
}

/**
 * The same, but a move that leaves the real game keeps it in `main`.
 * @param {State} state
 * @param {number} move
 */
export function explore(state, move) {
  const leavesLine = state.next.length > 0 && state.next[0] !== move;
  return { ...advance(state, move), main: leavesLine ? mainLine(state).moves : state.main };
}
