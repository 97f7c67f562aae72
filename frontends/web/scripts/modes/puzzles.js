// Puzzles: the engine makes one from the seed, and the person looks for its only winning move.

import { explain, makePuzzle, randomSeed, withoutSpoilers } from "../engine/questions.js";
import { columnName } from "../game/game.js";
import { current, navigate, startGame, update } from "../store.js";
import { showColumns } from "../view/columns.js";
import { enable, onPress } from "../view/dom.js";
import { showStatus, showStatusText } from "../view/messages.js";
import { showNote } from "../view/notes.js";

/**
 * @typedef {import("../game/game.js").Game} Game
 * @typedef {{ game: Game, solution: number }} Puzzle
 */

/** @type {Puzzle & { name: string, isGivenUp: boolean } | undefined} */
let puzzle;

function nextPuzzle() {
  navigate({ seed: (current().seed % (2 ** 31 - 1)) + 1 });
}

/**
 * @param {Game} game after the person's move
 * @param {Puzzle & { isGivenUp: boolean }} puzzle
 * @param {AbortSignal} signal
 */
async function showVerdict(game, { game: before, solution, isGivenUp }, signal) {
  const [move] = game.moves.slice(-1);
  const reasons = await explain(before, move, signal);
  const subject = { before, move, isPlayed: true, reasons };
  if (move !== solution)
    return showNote({
      title: `Not column ${columnName(move)}: it lets the win slip`,
      tone: "bad",
      subject: { ...subject, reasons: withoutSpoilers(reasons) },
      actions: { "Try again": () => update({ game: before }) },
    });
  const playOn = () => startGame(game, { mode: "play", side: before.turn, level: 10 });
  showNote({
    title: `${isGivenUp ? "The solution" : "Solved"}: only column ${columnName(move)} wins`,
    tone: isGivenUp ? "" : "good",
    subject,
    actions: { "Next puzzle": nextPuzzle, ...(!game.isOver && { "Play it out": playOn }) },
  });
}

/** @type {import("../store.js").Show} */
export async function showPuzzle({ game, seed, length }, signal) {
  const name = `${game.size} ${game.connect} ${seed} ${length}`;
  showColumns(game, undefined);
  enable("solution", false);
  if (!seed) return update({ seed: randomSeed(), game: game.cleared() });
  if (puzzle?.name !== name) {
    showStatusText([], "Making a puzzle…");
    const made = await makePuzzle(game.cleared(), seed, length, signal).catch((error) => {
      if (!signal.aborted) showStatusText([], "No puzzle", "Try another length or board.");
      throw error;
    });
    puzzle = { ...made, name, isGivenUp: false };
  }

  const start = puzzle.game;
  const isAnswered = game.moves.length > 0 && game.upTo(-1).key === start.key;
  if (!isAnswered && game.key !== start.key) return update({ game: start, next: [], main: [] });
  showStatus(game, isAnswered ? "" : `: win in ${length}`);
  enable("solution", game.key !== start.play(puzzle.solution).key);
  if (isAnswered) return showVerdict(game, puzzle, signal);
  showColumns(game, (move) => update({ game: game.play(move) }));
  showNote({ title: `Puzzle ${seed}: exactly one move wins. Which?` });
}

export function connectPuzzles() {
  onPress("skip", nextPuzzle);
  onPress("solution", () => {
    if (!puzzle) return;
    puzzle.isGivenUp = true;
    update({ game: puzzle.game.play(puzzle.solution) });
  });
}
