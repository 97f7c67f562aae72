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

/** @param {string} answer */
function parseAnswer(answer) {
  if (answer.startsWith("error ")) return new Error(answer.slice("error ".length));
  const [, width, height, connect, rows, side, letters] = answer.split(" ");
  const start = /[ry]/.test(rows) ? `${rows} ${side}` : "";
  return new Game(
    { width: Number(width), height: Number(height), connect: Number(connect), start },
    [...letters].map(columnOf),
  );
}

/**
 * @param {string} size as in "7x6"
 * @param {string} connect
 * @param {string} start a FEN, or empty
 * @param {string} moves
 */
export function parseGame(size, connect, start = "", moves = "") {
  // C would take a zero byte for the end of the text.
  const texts = [size, connect, start, moves].map((text) => text.replaceAll("\0", "?"));
  const game = parseAnswer(call("set_game", ...texts)[0]);
  if (game instanceof Error) throw game;
  return game;
}

/** @param {Game} game */
function setGame({ size, connect, start, moves }) {
  parseGame(size, String(connect), start, moves.map(columnLetter).join(""));
}

/**
 * @typedef {object} Dialect
 * @property {Game} board holds where the text names none
 * @property {boolean} isZeroBased
 * @property {string} firstDisc "O" or "X" for the one that started in a diagram, or empty
 */

/**
 * The first `most` positions of anything that `solve` reads, with an error for each bad one.
 * @param {string} name for errors
 * @param {Uint8Array} bytes
 * @param {Dialect} dialect
 * @param {number} most
 */
export function readGames(name, bytes, { board, isZeroBased, firstDisc }, most) {
  setGame(board);
  const disc = firstDisc.codePointAt(0) ?? 0;
  const answers = call("read_games", bytes, bytes.length, Number(isZeroBased), disc, most);
  return answers.map((answer) => parseAnswer(inPageTerms(answer, name)));
}

/**
 * The readers word their errors for a command line.
 * @param {string} answer
 * @param {string} name
 */
function inPageTerms(answer, name) {
  return answer
    .replace("needs --size", "needs its Width and Height set first")
    .replace(/--first( O or --first X)?/, "'First disc in a diagram'")
    .replace(/^error :(\d+)/, (_, line) => `error ${name}, line ${line}`);
}

/**
 * @param {Game} game
 * @param {string[]} players their names
 */
export function writePgn(game, players) {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((number) => String(number).padStart(2, "0"))
    .join(".");
  setGame(game);
  return `${call("write_pgn", date, ...players).join("\n")}\n`;
}
