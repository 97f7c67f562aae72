// The lessons of lessons.json: a few sentences each, and exercises on the board.

import { parseGame } from "../game/notation.js";
import { NO_STUDY, startsWith } from "../game/study.js";
import { recall, remember } from "../memory.js";
import { current, navigate, startGame, update } from "../store.js";
import { byId, onPress } from "../view/dom.js";
import { showDrill } from "./drill.js";

/**
 * @typedef {{ moves: string, ask: string, isPlayedOut?: boolean }} Exercise
 * @type {{ title: string, text: string, exercises: Exercise[] }[]}
 */
const LESSONS = JSON.parse(byId("lessons").textContent ?? "");

const choice = byId("lesson", HTMLSelectElement);

/**
 * @param {number} lesson
 * @param {number} exercise both from 1
 */
function startOf(lesson, exercise) {
  return parseGame("7x6", "4", "0", "", LESSONS[lesson - 1].exercises[exercise - 1].moves);
}

/**
 * @param {number} lesson
 * @param {number} exercise
 */
function open(lesson, exercise) {
  navigate({ lesson, exercise, game: startOf(lesson, exercise) });
}

function goOn() {
  const { lesson, exercise, game } = current();
  if (exercise < LESSONS[lesson - 1].exercises.length) open(lesson, exercise + 1);
  else if (lesson < LESSONS.length) open(lesson + 1, 1);
  else startGame(game.cleared(), { mode: "play" });
}

/** @param {number} lesson */
function isFinished(lesson) {
  const { exercises } = recall();
  return LESSONS[lesson - 1].exercises.every((_, i) => exercises.includes(`${lesson}.${i + 1}`));
}

/** The first that is not finished, or else the first of all. */
export function nextLesson() {
  return LESSONS.findIndex((_, i) => !isFinished(i + 1)) + 1 || 1;
}

/** @param {number} lesson */
function showChoice(lesson) {
  choice.replaceChildren(
    ...LESSONS.map(
      ({ title }, i) =>
        new Option(`${i + 1}. ${title}${isFinished(i + 1) ? " ✓" : ""}`, `${i + 1}`),
    ),
  );
  choice.value = `${lesson}`;
}

/** @type {import("../store.js").Show} */
export async function showLesson({ game, lesson, exercise, first }, signal) {
  const { text, exercises } = LESSONS[lesson - 1] ?? { text: "", exercises: [] };
  showChoice(lesson);
  if (!exercises[exercise - 1])
    throw new Error(
      text
        ? `lesson ${lesson} has ${exercises.length} exercises`
        : `there are ${LESSONS.length} lessons`,
    );
  const start = startOf(lesson, exercise);
  if (first || game.upTo(0).key !== start.upTo(0).key || !startsWith(game.moves, start.moves))
    return update({ game: start, first: 0, next: [], main: [], opening: 0, study: NO_STUDY });
  const { ask, isPlayedOut = false } = exercises[exercise - 1];
  const isLast = exercise === exercises.length;
  const label = isLast
    ? lesson < LESSONS.length
      ? "Next lesson"
      : "Play a game"
    : "Next exercise";
  const onSolved = () => {
    remember({ exercises: [...new Set([...recall().exercises, `${lesson}.${exercise}`])] });
    showChoice(lesson);
  };
  const task = `exercise ${exercise} of ${exercises.length}`;
  const drill = {
    start,
    player: start.turn,
    isPlayedOut,
    task,
    prompt: { title: ask, text },
    onSolved,
  };
  await showDrill({ ...drill, actions: { [label]: goOn } }, game, signal);
}

export function connectLessons() {
  choice.onchange = () => open(Number(choice.value), 1);
  onPress("skip-exercise", goOn);
}
