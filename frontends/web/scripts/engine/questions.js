// What the page asks the engine, in the words of protocol.md. Each question names its whole
// position and all its options, so it does not matter what came before, or on which worker.

import { columnLetter, columnOf, PLAYER_NAMES } from "../game/game.js";
import { EngineClient } from "./client.js";

/**
 * @typedef {import("../game/game.js").Game} Game
 * @typedef {import("../game/game.js").Cell} Cell
 * @typedef {import("../game/outlook.js").Outlook} Outlook
 * @typedef {{ move: number, outlook: Outlook }} Choice
 * @typedef {{ kind: string, cells: Cell[], pv: number[], text: string }} Reason
 */

const ERROR = "info string error: ";
const engine = new EngineClient();

/**
 * @param {Game} game
 * @param {string} command
 * @param {AbortSignal} signal
 * @param {Record<string, number>} options
 * @param {(line: string) => void} [onLine]
 */
async function ask(game, command, signal, options = {}, onLine) {
  const settings = {
    Width: game.width,
    Height: game.height,
    Connect: game.connect,
    Notation: "letters",
    FirstName: PLAYER_NAMES[0],
    SecondName: PLAYER_NAMES[1],
    Level: 10,
    Seed: 0,
    ...options,
  };
  const commands = [
    ...Object.entries(settings).map(([name, value]) => `setoption name ${name} value ${value}`),
    `position fen ${game.start || "startpos"} moves ${game.moves.map(columnLetter).join(" ")}`,
    command,
  ];
  /** @type {string[]} */
  const lines = [];
  await engine.run(commands, signal, (line) => {
    lines.push(line);
    if (!signal.aborted) onLine?.(line);
  });
  const error = lines.find((line) => line.startsWith(ERROR));
  if (error) throw new Error(error.slice(ERROR.length));
  return lines;
}

/**
 * The columns or cells that follow `keyword`.
 * @param {string} line
 * @param {string} keyword
 */
function listAfter(line, keyword) {
  return line.match(` ${keyword}((?: [a-p]\\d*\\b)+)`)?.[1].trim().split(" ") ?? [];
}

/**
 * @param {string} line
 * @returns {Choice[]} none, unless it is an info line with a score
 */
function parseInfo(line) {
  const [, unit, number, wdl] = line.match(/^info .*score (mate|cp) (-?\d+)( wdl)?/) ?? [];
  if (!unit) return [];
  const value = Number(number);
  const [move] = listAfter(line, "pv").map(columnOf);
  if (unit === "cp" && !wdl) return [{ move, outlook: { isProven: false, value, moves: 0 } }];
  const moves = unit === "mate" ? Math.abs(value) : 0;
  return [{ move, outlook: { isProven: true, value: Math.sign(value), moves } }];
}

/**
 * @param {string} line
 * @returns {Reason[]} none, unless it is a reason
 */
function parseReason(line) {
  const [, kind, lists, text] = line.match(/^reason (\S+)(.*?) text (.*)/) ?? [];
  if (!kind) return [];
  const cells = listAfter(lists, "cells").map((name) => ({
    column: columnOf(name),
    row: Number(name.slice(1)) - 1,
  }));
  return [{ kind, cells, pv: listAfter(lists, "pv").map(columnOf), text }];
}

/**
 * The best move of an unfinished game, or with `only` what that move leads to.
 * @param {Game} game
 * @param {{ movetime: number, only?: number, onProgress?: (choice: Choice) => void }} limits
 * @param {AbortSignal} signal
 */
export async function search(game, { movetime, only, onProgress }, signal) {
  const restriction = only === undefined ? "" : ` searchmoves ${columnLetter(only)}`;
  const lines = await ask(game, `go movetime ${movetime}${restriction}`, signal, {}, (line) => {
    for (const choice of parseInfo(line)) onProgress?.(choice);
  });
  return lines.flatMap(parseInfo).reverse()[0];
}

/**
 * @param {Game} game
 * @param {number} level
 * @param {AbortSignal} signal
 */
export async function chooseMove(game, level, signal) {
  const lines = await ask(game, "go movetime 1000", signal, { Level: level, Seed: randomSeed() });
  return columnOf(listAfter(` ${lines.pop()}`, "bestmove")[0]);
}

/**
 * @param {Game} game before the move
 * @param {number} move
 * @param {AbortSignal} signal
 */
export async function explain(game, move, signal) {
  const lines = await ask(game, `explain move ${columnLetter(move)} movetime 400`, signal);
  return lines.flatMap(parseReason);
}

/**
 * @param {Game} empty the board to make it on
 * @param {number} seed
 * @param {number} length in moves of the winner
 * @param {AbortSignal} signal
 */
export async function makePuzzle(empty, seed, length, signal) {
  const lines = await ask(empty, `puzzle seed ${seed} length ${length}`, signal);
  const line = lines.find((text) => text.startsWith("puzzle ")) ?? "";
  const [moves, pv] = ["moves", "pv"].map((keyword) => listAfter(line, keyword).map(columnOf));
  return { game: empty.play(...moves), solution: pv[0] };
}

export function randomSeed() {
  return 1 + Math.floor(Math.random() * 999_999);
}

/**
 * Leaves out what names a better move, which the person is still looking for.
 * @param {Reason[]} reasons
 */
export function withoutSpoilers(reasons) {
  return reasons
    .filter(({ kind }) => !["misses-win", "misses-fork", "misses-key"].includes(kind))
    .map((reason) => ({ ...reason, text: reason.text.replace(/ Column . would have .*/, "") }));
}
