// A position to play out against the engine, which stops the person at a wrong move and says why.
// Puzzles, lessons and the practice of a plan are all made of this.

import { explain, search, withoutSpoilers } from "../engine/questions.js";
import { columnName } from "../game/game.js";
import { inWords } from "../game/verdict.js";
import { untilChange, update } from "../store.js";
import { playerName } from "../view/colours.js";
import { showColumns } from "../view/columns.js";
import { enable, onPress } from "../view/dom.js";
import { showStatus } from "../view/messages.js";
import { showNote } from "../view/notes.js";
import { FULL_REVIEW, judgeLastMove, verdictOnLastMove } from "./review.js";

/**
 * @typedef {import("../game/game.js").Game} Game
 * @typedef {import("../view/notes.js").Note} Note
 *
 * @typedef {object} Drill
 * @property {Game} start
 * @property {number} player the person's colour
 * @property {boolean} isPlayedOut or else one move solves it
 * @property {string} task for the status line
 * @property {Note} prompt while the person is to move
 * @property {Record<string, () => void>} actions once it is solved
 * @property {() => void} onSolved unless the engine has given a move away
 */

/** Milliseconds before the engine's reply, so that the person's disc lands first. */
const LEAST_THINKING = 600;

/** The starts of the drills that have been counted, or in which a move was given away. */
const settled = new Set();
const helped = new Set();
/** @type {Drill} */
let present;

/**
 * @param {Game} game after the move
 * @param {AbortSignal} signal
 */
async function subjectOf(game, signal) {
  const [before, move] = [game.upTo(-1), game.moves[game.moves.length - 1]];
  return { before, move, isPlayed: true, reasons: await explain(before, move, signal) };
}

/**
 * Where every reason would give the answer away, it shows the opponent's reply.
 * @param {Game} game
 * @param {string} fault
 * @param {AbortSignal} signal
 */
async function showRefutation(game, fault, signal) {
  const subject = await subjectOf(game, signal);
  const reasons = withoutSpoilers(subject.reasons);
  showNote({
    title: `Not column ${columnName(subject.move)}: that ${fault}`,
    tone: "bad",
    subject: { ...subject, reasons },
    actions: { "Try again": () => update({ game: subject.before }) },
  });
  if (reasons.length > 0 || game.isOver) return;
  const { move } = await search(game, { movetime: 400 }, signal);
  const reply = { before: game, move, isPlayed: false, reasons: await explain(game, move, signal) };
  showNote(
    { title: `${playerName(game.turn)} answers in column ${columnName(move)}`, subject: reply },
    1,
  );
}

/**
 * @param {Drill} drill
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function showSuccess({ start, player, actions, onSolved }, game, signal) {
  const isHelped = helped.has(start.key);
  if (!isHelped && !settled.has(start.key)) onSolved();
  settled.add(start.key);
  const note = {
    title: isHelped ? "That is the solution" : "Solved",
    tone: isHelped ? "" : "good",
    actions,
  };
  if (start.turn !== player) return showNote(note);
  const subject = await subjectOf(game.upTo(start.moves.length + 1), signal);
  showNote({
    ...note,
    title: `${note.title}: column ${columnName(subject.move)} was the key`,
    subject,
  });
}

/**
 * @param {Drill} drill
 * @param {Game} game its start, and the moves since
 * @param {AbortSignal} signal
 */
export async function showDrill(drill, game, signal) {
  present = drill;
  const isOwnTurn = game.turn === drill.player;
  const hasMoved = !isOwnTurn && game.moves.length > drill.start.moves.length;
  showStatus(game, isOwnTurn ? `: ${drill.task}` : "");
  showColumns(game, isOwnTurn ? (move) => update({ game: game.play(move) }) : undefined);
  enable("solution", isOwnTurn && !game.isOver);
  if (hasMoved) {
    await judgeLastMove(game, FULL_REVIEW, signal);
    const verdict = verdictOnLastMove(game);
    const isWrong = verdict?.grade === "mistake" || verdict?.grade === "doubtful";
    enable("solution", isWrong);
    if (isWrong) return showRefutation(game, inWords(verdict), signal);
  }
  if (game.isOver || (hasMoved && !drill.isPlayedOut)) return showSuccess(drill, game, signal);
  if (isOwnTurn) return showNote(drill.prompt);
  if (hasMoved) showNote({ title: "That holds", tone: "good" });
  const pause = new Promise((resolve) => setTimeout(resolve, LEAST_THINKING));
  const [{ move }] = await Promise.all([search(game, { movetime: 1000 }, signal), pause]);
  if (!signal.aborted) update({ game: game.play(move) });
}

export function connectDrill() {
  onPress("solution", () =>
    untilChange(async ({ game }, signal) => {
      const position = game.turn === present.player ? game : game.upTo(-1);
      const { move } = await search(position, { movetime: 1000 }, signal);
      helped.add(present.start.key);
      update({ game: position.play(move) });
    }),
  );
}
