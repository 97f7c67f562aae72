// Playing, against the computer or between two people.

import { chooseMove, explain, search } from "../engine/questions.js";
import { columnName, PLAYER_NAMES } from "../game/game.js";
import { describe } from "../game/outlook.js";
import { current, navigate, startGame, untilChange, update } from "../store.js";
import { advance, seek, wholeLine } from "../timeline.js";
import { showColumns } from "../view/columns.js";
import { enable, onPress } from "../view/dom.js";
import { showStatus } from "../view/messages.js";
import { showMoves } from "../view/move-list.js";
import { showNote } from "../view/notes.js";

/** @typedef {import("../address.js").State} State */

/** Milliseconds before the computer's move, so that the person's disc lands first. */
const LEAST_THINKING = 500;

/**
 * @param {State} state
 * @param {import("../game/game.js").Game} game
 */
function isPersonsTurn({ mode, side }, game) {
  return mode === "two-players" || game.turn === side;
}

/**
 * The length of the game at the person's previous or next turn, or at its end.
 * @param {State} state
 * @param {number} step -1 or 1
 */
function nearestTurn(state, step) {
  const line = wholeLine(state);
  const end = line.moves.length;
  for (let length = state.game.moves.length + step; length >= 0 && length <= end; length += step)
    if (length === end || isPersonsTurn(state, line.upTo(length))) return length;
  return -1;
}

/** @type {import("../store.js").Show} */
async function hint({ game }, signal) {
  showNote({ title: "Looking for the best move…" });
  const { move, outlook } = await search(game, { movetime: 1000 }, signal);
  const reasons = await explain(game, move, signal);
  const title = outlook.isProven
    ? `Column ${columnName(move)} is best: it ${describe(outlook)}`
    : `Column ${columnName(move)} looks best: ${describe(outlook)}`;
  showNote({ title, subject: { before: game, move, isPlayed: false, reasons } });
}

function newGame() {
  const { game, side } = current();
  startGame(game.cleared(), { side });
}

function review() {
  navigate({ mode: "analyse" });
}

/** @param {State} state */
function showEnding(state) {
  const { mode, game } = state;
  const isWon = game.winningLines.length > 0;
  const isLost = isWon && mode === "play" && isPersonsTurn(state, game);
  const winner = mode === "play" ? "" : `, ${PLAYER_NAMES[1 - game.turn]}`;
  const title = isLost
    ? "The computer wins this one"
    : isWon
      ? `Well played${winner}!`
      : "An even game";
  const actions = { "Play again": newGame, "See where it was decided": review };
  showNote({ title, tone: isWon && !isLost ? "good" : "", actions });
}

/** @type {import("../store.js").Show} */
export async function showPlay(state, signal) {
  const { mode, game, level } = state;
  const mayMove = isPersonsTurn(state, game);
  const remarks = mode === "play" ? [": the computer is thinking…", ": your move"] : [];
  showStatus(game, remarks[Number(mayMove)]);
  showColumns(game, mayMove ? (move) => update(advance(state, move)) : undefined);
  showMoves(wholeLine(state), game.moves.length);
  enable("undo", nearestTurn(state, -1) >= 0);
  enable("redo", nearestTurn(state, 1) >= 0);
  enable("hint", mayMove && !game.isOver);
  enable("review", game.moves.length > 0);
  if (game.isOver) return showEnding(state);
  if (mayMove) return;

  const pause = new Promise((resolve) => setTimeout(resolve, LEAST_THINKING));
  const [move] = await Promise.all([chooseMove(game, level, signal), pause]);
  if (!signal.aborted) update(advance(state, move));
}

export function connectPlay() {
  onPress("undo", () => update(seek(current(), nearestTurn(current(), -1))));
  onPress("redo", () => update(seek(current(), nearestTurn(current(), 1))));
  onPress("hint", () => untilChange(hint));
  onPress("review", review);
  onPress("new-game", newGame);
}
