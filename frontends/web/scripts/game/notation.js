// Games to and from text, through the C readers and writers. Bad text throws its cause.

import { Program } from "../engine/wasm.js";
import { columnLetter, columnOf, Game } from "./game.js";

/** @type {string[]} */
let output = [];
const program = new Program((line) => output.push(line));

/** @param {string} base64 */
export async function loadNotation(base64) {
  await program.start(base64);
}

/**
 * @param {string} name a function of wasm/notation.c
 * @param {(string | Uint8Array | number)[]} values
 */
function call(name, ...values) {
  const numbers = values.map((value) =>
    typeof value === "number" ? value : program.allocate(value),
  );
  output = [];
  program.exports[name](...numbers);
  for (const [i, value] of values.entries())
    if (typeof value !== "number") program.exports.free(numbers[i]);
  return output;
}

/**
 * @typedef {object} Answer of wasm/notation.c: a cause, or else a game
 * @property {number} line where it starts, or has its fault
 * @property {string} [cause]
 * @property {string} needs the setting that would settle the cause, or empty
 * @property {number} width
 * @property {number} height
 * @property {number} connect
 * @property {number} swapAfter
 * @property {string} start
 * @property {string} letters
 * @property {string} firstDisc
 * @property {number} end of its text, in bytes
 * @property {number} [opening] only for PGN
 */

/** @param {Answer} answer */
function gameOf(answer) {
  return new Game(answer, answer.letters.match(/swap|./g)?.map(columnOf) ?? []);
}

/**
 * @param {string} size as in "7x6"
 * @param {string} connect
 * @param {string} swapAfter
 * @param {string} start a FEN, or empty
 * @param {string} moves
 */
export function parseGame(size, connect, swapAfter, start = "", moves = "") {
  // C would take a zero byte for the end of the text.
  const texts = [size, connect, swapAfter, start, moves].map((text) => text.replaceAll("\0", "?"));
  /** @type {Answer} */
  const answer = JSON.parse(call("set_game", ...texts)[0]);
  if (answer.cause) throw new Error(answer.cause);
  return gameOf(answer);
}

/**
 * @param {Game} game
 * @param {string} word one move, in any notation
 */
export function playWord({ size, connect, swapAfter, start, moves }, word) {
  const text = [...moves.map(columnLetter), word].join(" ");
  return parseGame(size, String(connect), String(swapAfter), start, text);
}

/** @param {Game} game */
function setGame({ size, connect, swapAfter, start, moves }) {
  parseGame(size, String(connect), String(swapAfter), start, moves.map(columnLetter).join(""));
}

/**
 * @typedef {object} Dialect
 * @property {Game} board holds where the text names none
 * @property {boolean} isZeroBased
 * @property {string} firstDisc "O" or "X" for the one that started in a diagram, or empty
 *
 * @typedef {object} Opened a game, and what its text says besides the moves
 * @property {Game} game
 * @property {number} first the colour that moved first
 * @property {number} opening how many moves a match prescribed
 * @property {Uint8Array} [pgn] the game as it was written, if that was PGN
 */

/** @type {Record<string, string>} */
const ADVICE = {
  "zero-based": "; if columns count from 0, tick the box 'Numbers start at 0'",
  first: "; say who started with 'First disc in a diagram'",
  size: "; another board needs its Width and Height set first",
  column: "; call the position's column or key 'moves', and rename any other that could be it",
};

/**
 * The first `most` positions of anything that `solve` reads, with an error for each bad one.
 * @param {string} name for errors
 * @param {Uint8Array} bytes
 * @param {Dialect} dialect
 * @param {number} most
 * @returns {(Opened | Error)[]}
 */
export function readGames(name, bytes, { board, isZeroBased, firstDisc }, most) {
  setGame(board);
  const settings = [Number(isZeroBased), firstDisc.codePointAt(0) ?? 0];
  /** @type {Answer[]} */
  const answers = call("read_games", bytes, bytes.length, ...settings, most).map((line) =>
    JSON.parse(line),
  );
  let start = 0;
  return answers.map((answer, index) => {
    const { cause, needs, line, opening } = answer;
    const text = bytes.subarray(start, index + 1 < answers.length ? answer.end : undefined);
    start = answer.end;
    if (cause) return new Error(`${name}, line ${line}: ${cause}${ADVICE[needs] ?? ""}`);
    const game = gameOf(answer);
    return {
      game,
      // The terminal's red disc is X.
      first: Number(/^(O|black)$/i.test(answer.firstDisc)),
      opening: Math.max(0, Math.min(opening ?? 0, game.moves.length)),
      pgn: opening === undefined ? undefined : text,
    };
  });
}

/**
 * @param {Game} game
 * @param {string[]} players their names
 * @param {{ first: number, opening: number }} tags as in `Opened`
 */
export function writePgn(game, players, { first, opening }) {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((number) => String(number).padStart(2, "0"))
    .join(".");
  setGame(game);
  const plies = String(Math.min(opening, game.moves.length) || "");
  return `${call("write_pgn", date, ...players, "XO"[first], plies).join("\n")}\n`;
}
