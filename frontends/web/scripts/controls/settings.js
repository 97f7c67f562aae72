// The choice of mode, opponent, puzzle length and board.

import { parseGame } from "../game/notation.js";
import { current, navigate, startGame, update } from "../store.js";
import { wholeLine } from "../timeline.js";
import { byId, setAttributes } from "../view/dom.js";
import { showError } from "../view/messages.js";

/** @typedef {import("../address.js").State} State */

const LEVELS = { 1: "beginner", 3: "casual", 5: "club player", 7: "strong", 10: "full strength" };
const LENGTHS = { 1: "warm-up", 2: "easy", 4: "medium", 6: "hard", 9: "expert" };

const tabs = [...byId("modes").querySelectorAll("button")];
const [level, side, length, width, height, connect] = "level side length width height connect"
  .split(" ")
  .map((id) => byId(id, HTMLSelectElement));

/**
 * Where the person was before the puzzles.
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
  if (mode === "puzzles") setAside = state;
  const leavesPuzzles = state.mode === "puzzles" && mode !== "analyse";
  const from = (leavesPuzzles && setAside) || state;
  const { game } = from;
  // Whoever plays on from here has the move.
  const side = mode !== "play" || game.isOver || from.mode === "play" ? from.side : game.turn;
  const next = mode === "puzzles" || from.main.length > 0 ? [] : from.next;
  const line = mode === "analyse" ? {} : { main: [], next };
  navigate({ ...from, ...line, mode, side, retry: 0, seed: state.seed, length: state.length });
}

function changeBoard() {
  try {
    startGame(parseGame(`${width.value}x${height.value}`, connect.value), { side: current().side });
  } catch (error) {
    showSettings(current());
    showError(error, "There is no such board");
  }
}

/** @param {State} state */
export function showSettings(state) {
  document.body.dataset.mode = state.mode;
  for (const tab of tabs) setAttributes(tab, { "aria-current": tab.value === state.mode });
  for (const element of document.querySelectorAll("[data-modes]"))
    element.classList.toggle("absent", !element.matches(`[data-modes~="${state.mode}"]`));
  for (const [select, value] of new Map([
    [level, state.level],
    [side, state.side],
    [length, state.length],
    [width, state.game.width],
    [height, state.game.height],
    [connect, state.game.connect],
  ]))
    select.value = `${value}`;
  byId("moves-card").hidden = wholeLine(state).moves.length === 0;
}

export function connectSettings() {
  offer(level, 1, 10, LEVELS);
  offer(length, 1, 10, LENGTHS);
  offer(width, 3, 16);
  offer(height, 3, 16);
  offer(connect, 3, 8);
  for (const tab of tabs) tab.onclick = () => switchTo(tab.value);
  level.onchange = () => update({ level: Number(level.value) });
  side.onchange = () => update({ side: Number(side.value) });
  length.onchange = () => update({ length: Number(length.value) });
  for (const select of [width, height, connect]) select.onchange = changeBoard;
}
