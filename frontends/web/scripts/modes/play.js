// Playing, against the computer or between two people.

import { chooseMove, explain, search } from "../engine/questions.js";
import { columnName, SWAP } from "../game/game.js";
import { describe } from "../game/outlook.js";
import { current, navigate, ownSettings, startGame, untilChange, update } from "../store.js";
import { advance, seek, seekInMain, wholeLine } from "../timeline.js";
import { playerName } from "../view/colours.js";
import { showColumns } from "../view/columns.js";
import { enable, onPress } from "../view/dom.js";
import { showStatus, showToast } from "../view/messages.js";
import { showMoves } from "../view/move-list.js";
import { showNote } from "../view/notes.js";
import { Review } from "./review.js";

/** @typedef {import("../address.js").State} State */

/** Milliseconds before the computer's move, so that the person's disc lands first. */
const LEAST_THINKING = 500;

/**
 * @param {State} state
 * @param {import("../game/game.js").Game} game
 */
function isPersonsTurn({ mode, side }, game) {
  return mode === "two-players" || game.seat === side;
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

/** @type {Record<string, string>} what to look for, by the kind of the weightiest reason */
const NUDGES = {
  wins: "You can win at once. Look along every line that has your discs.",
  blocks: "Your opponent threatens to win at once. Look for that line first.",
  fork: "Look for a move that makes two threats at once.",
  forcing: "Look for a threat whose block lets you make another.",
  threatens: "Look for a move that your opponent has to answer.",
  "builds-threat": "Look for a threat on a cell that cannot be played yet.",
  zugzwang: "A threat on the board decides this game. Ask who has to play under it.",
  plan: "Look for a move after which you can answer in the same column each time.",
};

/**
 * @param {import("../game/game.js").Game} game
 * @param {number} move
 */
function regionOf({ width }, move) {
  const part = Math.floor(((move + 0.5) * 3) / width);
  return `The best move is ${["on the left", "in the middle", "on the right"][part]} of the board.`;
}

/** @type {string | undefined} the position in which the person has had a nudge */
let nudged;

/** @type {import("../store.js").Show} */
async function hint({ game }, signal) {
  showNote({ title: "Looking for the best move…" });
  const { move, outlook } = await search(game, { movetime: 1000 }, signal);
  const reasons = await explain(game, move, signal);
  const name = move === SWAP ? "A swap" : `Column ${columnName(move)}`;
  const title = outlook.isProven
    ? `${name} is best: it ${describe(outlook)}`
    : `${name} looks best: ${describe(outlook)}`;
  const tell = () => showNote({ title, subject: { before: game, move, isPlayed: false, reasons } });
  if (nudged === game.key || game.isBeforeChoice) return tell();
  nudged = game.key;
  const text = NUDGES[reasons[0]?.kind] ?? regionOf(game, move);
  showNote({ title: "A nudge", text, actions: { "Tell me": tell } });
}

function newGame() {
  startGame(current().game.cleared(), ownSettings());
}

/** @param {Partial<State>} changes */
function review(changes = {}) {
  navigate({ mode: "analyse", wasAgainstComputer: current().mode === "play", ...changes });
}

/** @type {import("../store.js").Show} */
async function showDecision(state, signal) {
  showNote({ title: "Looking for the deciding move…" });
  const index = await new Review(state).findDecidingMove(signal);
  if (signal.aborted) return;
  if (index < 0) showToast("The review found no move that changed the result.");
  review(index < 0 ? {} : seekInMain(state, index + 1));
}

/** @param {State} state */
function showEnding(state) {
  const { mode, game } = state;
  const isWon = game.winningLines.length > 0;
  const isLost = isWon && mode === "play" && isPersonsTurn(state, game);
  const winner = mode === "play" ? "" : `, ${playerName(1 - game.turn)}`;
  const title = isLost
    ? "The computer wins this one"
    : isWon
      ? `Well played${winner}!`
      : "An even game";
  const actions = {
    "Play again": newGame,
    "See where it was decided": () => untilChange(showDecision),
  };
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
  onPress("review", () => review());
  onPress("new-game", newGame);
}
