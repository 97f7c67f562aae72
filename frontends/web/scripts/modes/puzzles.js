// Puzzles: from a seed, from the person's own mistakes, or a plan to practise.

import { readAddress } from "../address.js";
import { EngineError, explain, makePuzzle, randomSeed, search } from "../engine/questions.js";
import { NO_STUDY, startsWith } from "../game/study.js";
import { recall, remember } from "../memory.js";
import { current, navigate, update } from "../store.js";
import { showColumns } from "../view/columns.js";
import { enable, onPress } from "../view/dom.js";
import { showStatusText } from "../view/messages.js";
import { connectNotes } from "../view/notes.js";
import { showDrill } from "./drill.js";

/**
 * @typedef {import("../address.js").State} State
 * @typedef {import("../game/game.js").Game} Game
 */

const NO_LINES = { next: [], main: [], opening: 0, retry: 0, study: NO_STUDY };

/** @param {Partial<State>} changes to what is asked for */
export function anotherPuzzle(changes) {
  const { game, kind } = current();
  navigate({ game: game.cleared(), from: 0, kind: kind === "plan" ? "attack" : kind, ...changes });
}

function nextPuzzle() {
  anotherPuzzle({ seed: (current().seed % (2 ** 31 - 1)) + 1 });
}

/**
 * An address from an earlier release names only the seed, whose puzzle may have been replaced
 * since. It then holds the old one, perhaps with an answer.
 * @param {State} state
 * @param {AbortSignal} signal
 */
async function findStart({ game, length }, signal) {
  for (const start of [game, game.upTo(-1)].filter((each) => each.discs > 0 && !each.isOver)) {
    const { outlook } = await search(start, { movetime: 400 }, signal);
    if (outlook.value > 0 && outlook.moves === length) return start;
  }
}

/** @type {import("../store.js").Show} */
async function setPuzzle(state, signal) {
  const { game, kind, seed, length } = state;
  if (!seed) return update({ seed: randomSeed(), game: game.cleared() });
  if (kind === "mistakes") {
    const { mistakes } = recall();
    if (mistakes.length === 0)
      return showStatusText(
        [],
        "No mistakes yet",
        "Those that a review of your games finds come here.",
      );
    const own = readAddress({ hash: mistakes[seed % mistakes.length], search: "" });
    return update({
      ...NO_LINES,
      game: own.game,
      first: own.first,
      from: own.game.moves.length + 1,
    });
  }
  showStatusText([], "Making a puzzle…");
  const made = await makePuzzle(
    game.cleared(),
    { seed, length, isDefence: kind === "defence" },
    signal,
  ).catch((error) => {
    const isHopeless = error instanceof EngineError && error.code === "no-puzzle";
    const advice = isHopeless ? "Try another length or board." : "Try another puzzle.";
    if (!signal.aborted) showStatusText([], "No puzzle", advice);
    throw error;
  });
  const start =
    !game.start && startsWith(game.moves, made.moves) ? made : await findStart(state, signal);
  update({ ...NO_LINES, game: start ? game : made, from: (start ?? made).moves.length + 1 });
}

/**
 * @param {State} state
 * @param {Game} start
 * @param {AbortSignal} signal
 */
async function describeTask({ game, kind, seed, length }, start, signal) {
  if (kind === "plan") {
    const [before, move] = [start.upTo(-1), start.moves[start.moves.length - 1]];
    const reasons = (await explain(before, move, signal)).filter(
      (each) => each.kind === "plan" && each.pv.length === 0,
    );
    const subject = { before, move, isPlayed: true, reasons };
    return {
      task: "follow the plan",
      prompt: { title: "The engine defends as long as it can", subject },
    };
  }
  const isFirst = game.moves.length === start.moves.length;
  const tasks = {
    attack: isFirst ? `win in ${length}` : "finish the win",
    defence: "hold the draw",
  };
  const question = kind === "defence" ? "exactly one move does not lose" : "exactly one move wins";
  const first =
    kind === "mistakes"
      ? "You went wrong here once. What is better?"
      : `Puzzle ${seed}: ${question}. Which?`;
  const text = `You have solved ${recall().puzzles} so far.`;
  return {
    task: kind === "attack" || kind === "defence" ? tasks[kind] : "find the best move",
    prompt: isFirst ? { title: first, text } : { title: "Go on, to the end of the game" },
  };
}

/** @type {import("../store.js").Show} */
export async function showPuzzle(state, signal) {
  const { game, from, kind } = state;
  showColumns(game, undefined);
  enable("solution", false);
  if (!from) return setPuzzle(state, signal);
  const start = game.upTo(from - 1);
  const drill = {
    start,
    player: kind === "plan" ? 1 - start.turn : start.turn,
    isPlayedOut: true,
    ...(await describeTask(state, start, signal)),
    actions: { "Next puzzle": nextPuzzle },
    onSolved: () => remember({ puzzles: recall().puzzles + 1 }),
  };
  await showDrill(drill, game, signal);
}

export function connectPuzzles() {
  onPress("skip", nextPuzzle);
  connectNotes((game) =>
    navigate({ ...NO_LINES, mode: "puzzles", kind: "plan", game, from: game.moves.length + 1 }),
  );
}
