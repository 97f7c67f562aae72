// Moving through a game and its variations. A function that moves returns the changes to the state.

import { startsWith, withLine } from "./game/study.js";

/** @typedef {import("./address.js").State} State */

/**
 * @param {number[]} a
 * @param {number[]} b
 */
export function commonLength(a, b) {
  const length = a.findIndex((move, i) => move !== b[i]);
  return length < 0 ? a.length : length;
}

/**
 * The line on the board, with the moves that lie ahead.
 * @param {Pick<State, "game" | "next">} state
 */
export function wholeLine({ game, next }) {
  return game.play(...next);
}

/**
 * The game, which is what is reviewed.
 * @param {State} state
 */
export function mainLine(state) {
  return state.main.length > 0 ? state.game.upTo(0).play(...state.main) : wholeLine(state);
}

/**
 * How many of the moves on the board's line are those of the game.
 * @param {State} state
 */
export function sharedLength(state) {
  return commonLength(wholeLine(state).moves, mainLine(state).moves);
}

/**
 * Goes to the position after so many moves of any line.
 * @param {State} state
 * @param {number[]} line
 * @param {number} length
 */
export function goTo(state, line, length) {
  const main = mainLine(state).moves;
  const isMain = startsWith(main, line);
  const moves = isMain ? main : line;
  const end = Math.max(length, 0);
  const game = state.game.upTo(0).play(...moves.slice(0, end));
  return { game, next: moves.slice(end), main: isMain ? [] : main, retry: 0 };
}

/**
 * @param {State} state
 * @param {number} length
 */
export function seekInMain(state, length) {
  return goTo(state, mainLine(state).moves, length);
}

/**
 * The same along the board's line. Stepping back to the game returns to it.
 * @param {State} state
 * @param {number} length
 */
export function seek(state, length) {
  return length <= sharedLength(state)
    ? seekInMain(state, length)
    : goTo(state, wholeLine(state).moves, length);
}

/**
 * Makes the board's line the game, and the game a variation.
 * @param {State} state
 */
export function promote(state) {
  const { main, opening, study } = state;
  if (main.length === 0) return { retry: 0 };
  const tags = study.tags.filter(([name]) => name !== "PlyCount");
  const shared = Math.min(opening, sharedLength(state));
  return { main: [], retry: 0, opening: shared, study: { ...withLine(study, main), tags } };
}

/**
 * Plays a move. What lay ahead is dropped, unless it starts with that move.
 * @param {State} state
 * @param {number} move
 */
export function advance({ game, next, opening }, move) {
  if (next[0] === move) return { game: game.play(move), next: next.slice(1) };
  return { game: game.play(move), next: [], opening: Math.min(opening, game.moves.length) };
}

/**
 * The same, but a move that leaves the game follows a variation, or starts one.
 * @param {State} state
 * @param {number} move
 */
export function explore(state, move) {
  const path = [...state.game.moves, move];
  const main = mainLine(state).moves;
  if (startsWith(path, main)) return { game: state.game.play(move), next: [], main: [] };
  const lines = [main, wholeLine(state).moves, ...state.study.lines];
  const line = lines.find((each) => startsWith(each, path)) ?? path;
  const isKept = !state.retry && line !== main;
  return {
    ...goTo(state, line, path.length),
    ...(isKept && { study: withLine(state.study, line) }),
  };
}
