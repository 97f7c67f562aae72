// The state of the page, as the part of the address after "#".

import { columnLetter, PLAYER_NAMES } from "./game/game.js";
import { parseGame } from "./game/notation.js";

/**
 * @typedef {import("./game/game.js").Game} Game
 *
 * @typedef {object} State
 * @property {string} mode
 * @property {Game} game up to the position on the board
 * @property {number[]} next the moves that stepping forward plays
 * @property {number[]} main the real game while other moves are tried, and otherwise empty
 * @property {number} level
 * @property {number} side the person's, against the computer
 * @property {number} retry the number of the move that is being retried, from 1, or 0
 * @property {number} seed of the puzzle, or 0 until one is drawn
 * @property {number} length of the puzzle
 */

const MODES = ["play", "two-players", "analyse", "puzzles"];
const SIDES = PLAYER_NAMES.map((name) => name.toLowerCase());
const WIDEST_BOARD_OF_DIGITS = 9;

/**
 * @param {URLSearchParams} keys
 * @param {string} key
 * @param {string[]} choices
 * @param {number} usual
 * @returns {number} an index into `choices`
 */
function readChoice(keys, key, choices, usual) {
  const text = keys.get(key)?.toLowerCase();
  if (!text) return usual;
  if (choices.includes(text)) return choices.indexOf(text);
  throw new Error(`${key} must be one of ${choices.join(", ")}, not '${text.slice(0, 40)}'`);
}

/**
 * @param {URLSearchParams} keys
 * @param {string} key
 * @param {number} most
 * @param {number} usual
 */
function readNumber(keys, key, most, usual) {
  const text = keys.get(key);
  if (!text) return usual;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw new Error(`${key} must be a whole number from 1 to ${most}, not '${text.slice(0, 40)}'`);
}

/**
 * Throws the cause if the address is bad.
 * @param {{ hash: string, search: string }} address
 * @returns {State}
 */
export function readAddress({ hash, search }) {
  const keys = new URLSearchParams(hash.slice(1));
  const gameOf = (/** @type {string} */ moves) =>
    parseGame(keys.get("size") || "7x6", keys.get("connect") || "4", keys.get("fen") ?? "", moves);
  const moves = keys.get("moves") ?? new URLSearchParams(search).get("pos") ?? "";
  const game = gameOf(moves);
  return {
    mode: MODES[readChoice(keys, "mode", MODES, 0)],
    game,
    next: gameOf(`${moves} ${keys.get("next") ?? ""}`).moves.slice(game.moves.length),
    main: gameOf(keys.get("main") ?? "").moves,
    level: readNumber(keys, "level", 10, 3),
    side: readChoice(keys, "side", SIDES, game.turn),
    retry: readNumber(keys, "retry", game.width * game.height, 0),
    seed: readNumber(keys, "seed", 2 ** 31 - 1, 0),
    length: readNumber(keys, "length", 10, 2),
  };
}

/** @param {State} state */
export function writeAddress({ mode, game, next, main, level, side, retry, seed, length }) {
  const pack = (/** @type {number[]} */ moves) =>
    moves
      .map((move) => (game.width > WIDEST_BOARD_OF_DIGITS ? columnLetter(move) : move + 1))
      .join("");
  const keys = Object.entries({
    fen: game.start.replace(" ", "+"),
    moves: pack(game.moves),
    size: game.size,
    connect: game.connect,
    mode,
    level,
    side: mode === "play" && SIDES[side],
    next: pack(next),
    main: pack(main),
    retry,
    ...(mode === "puzzles" && { seed, length }),
  });
  return `#${keys.flatMap(([key, value]) => (value ? [`${key}=${value}`] : [])).join("&")}`;
}
