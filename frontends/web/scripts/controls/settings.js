// The choice of mode, opponent, puzzle length and board.

import { parseGame } from "../game/notation.js";
import { NO_STUDY } from "../game/study.js";
import { recall, remember } from "../memory.js";
import { nextLesson } from "../modes/learn.js";
import { anotherPuzzle } from "../modes/puzzles.js";
import { current, navigate, ownSettings, shelveGame, startGame, update } from "../store.js";
import { promote, wholeLine } from "../timeline.js";
import { playerName } from "../view/colours.js";
import { byId, onPress, setAttributes } from "../view/dom.js";
import { showError } from "../view/messages.js";

/** @typedef {import("../address.js").State} State */

const DRILLS = ["puzzles", "learn"];
const LEVELS = { 1: "beginner", 3: "casual", 5: "club player", 7: "strong", 10: "full strength" };
const LENGTHS = { 1: "warm-up", 2: "easy", 4: "medium", 6: "hard", 9: "expert" };

const tabs = [...byId("modes").querySelectorAll("button")];
const [level, side, kind, length, preset, width, height, connect, swap] =
  "level side kind length preset width height connect swap-rule"
    .split(" ")
    .map((id) => byId(id, HTMLSelectElement));

/**
 * Where the person was before the puzzles or the lessons.
 * @type {State | undefined}
 */
let setAside;

/**
 * @param {HTMLSelectElement} select
 * @param {number} least
 * @param {number} most
 * @param {Record<number, string>} remarks
 */
function offer(select, least, most, remarks = {}) {
  for (let i = least; i <= most; i++)
    select.add(new Option(remarks[i] ? `${i} · ${remarks[i]}` : `${i}`, `${i}`));
}

/** @param {string} mode */
function switchTo(mode) {
  const state = current();
  if (mode === state.mode) return;
  const isInDrill = DRILLS.includes(state.mode);
  if (DRILLS.includes(mode)) {
    if (!isInDrill) setAside = state;
    shelveGame();
    const board = state.mode === "learn" && setAside ? setAside.game : state.game;
    const lines = {
      game: board.cleared(),
      next: [],
      main: [],
      study: NO_STUDY,
      opening: 0,
      retry: 0,
    };
    const lesson = { lesson: nextLesson(), exercise: 1 };
    return navigate({
      ...lines,
      ...lesson,
      mode,
      from: 0,
      kind: state.kind === "plan" ? "attack" : state.kind,
    });
  }
  const from = (isInDrill && mode !== "analyse" && setAside) || state;
  const { game } = from;
  // Whoever plays on from here has the move.
  const side = mode !== "play" || game.isOver || from.mode === "play" ? from.side : game.seat;
  const line =
    mode === "analyse" ? {} : { ...promote(from), next: from.main.length > 0 ? [] : from.next };
  const wasAgainstComputer = from.mode === "play";
  navigate({
    ...from,
    ...line,
    mode,
    side,
    wasAgainstComputer,
    retry: 0,
    seed: state.seed,
    length: state.length,
    kind: state.kind,
  });
}

/**
 * What is chosen while a puzzle is played out also holds after it.
 * @param {{ level?: number, side?: number }} choice
 */
function choose(choice) {
  const { usual } = current();
  update({ ...choice, usual: usual && { ...usual, ...choice } });
}

/** @param {string} rules as a preset's value: the size, the line and the swap rule */
function changeBoard(rules) {
  const [size, line, swapAfter] = rules.split(" ");
  try {
    startGame(parseGame(size, line, swapAfter), {
      ...ownSettings(),
      kind: kind.value === "plan" ? "attack" : kind.value,
    });
  } catch (error) {
    showSettings(current());
    showError(error, "There is no such board");
  }
}

/** @param {State} state */
export function showSettings(state) {
  document.body.dataset.mode = state.mode;
  document.body.dataset.kind = state.mode === "puzzles" ? state.kind : "";
  kind.value = state.kind;
  byId("show-threats").setAttribute("aria-pressed", String(recall().showsThreats));
  for (const tab of tabs) setAttributes(tab, { "aria-current": tab.value === state.mode });
  for (const element of document.querySelectorAll("[data-modes]"))
    element.classList.toggle("absent", !element.matches(`[data-modes~="${state.mode}"]`));
  for (const [player, order] of ["first", "second"].entries())
    side.options[player].text = `${playerName(player)} · ${order}`;
  for (const [select, value] of new Map([
    [level, state.level],
    [side, state.side],
    [length, state.length],
    [width, state.game.width],
    [height, state.game.height],
    [connect, state.game.connect],
    [swap, state.game.swapAfter],
  ]))
    select.value = `${value}`;
  preset.value = `${state.game.size} ${state.game.connect} ${state.game.swapAfter}`;
  preset.selectedIndex = Math.max(preset.selectedIndex, 0);
  byId("moves-card").hidden = wholeLine(state).moves.length === 0;
}

export function connectSettings() {
  offer(level, 1, 10, LEVELS);
  offer(length, 1, 10, LENGTHS);
  offer(width, 3, 16);
  offer(height, 3, 16);
  offer(connect, 3, 8);
  for (const tab of tabs) tab.onclick = () => switchTo(tab.value);
  level.onchange = () => choose({ level: Number(level.value) });
  side.onchange = () => choose({ side: Number(side.value) });
  length.onchange = () => anotherPuzzle({ length: Number(length.value) });
  kind.onchange = () => anotherPuzzle({ kind: kind.value });
  onPress("show-threats", () => {
    remember({ showsThreats: !recall().showsThreats });
    update({});
  });
  preset.onchange = () => changeBoard(preset.value);
  for (const select of [width, height, connect, swap])
    select.onchange = () =>
      changeBoard(`${width.value}x${height.value} ${connect.value} ${swap.value}`);
}
