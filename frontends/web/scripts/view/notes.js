// What the engine says about a move: its sentences in the panel, and one of them on the board.

import { cellName, SWAP } from "../game/game.js";
import { recall } from "../memory.js";
import { showBoard } from "./board.js";
import { playerName } from "./colours.js";
import { button, byId, discIcon, html, refill } from "./dom.js";
import { clearReason, drawReason, drawThreats } from "./marks.js";

/**
 * @typedef {import("../game/game.js").Game} Game
 * @typedef {import("../engine/questions.js").Reason} Reason
 *
 * @typedef {object} Note
 * @property {string} title
 * @property {string} [text]
 * @property {string} [tone] "good" or "bad"
 * @property {Subject} [subject]
 * @property {Record<string, () => void>} [actions] by the label of their button
 *
 * @typedef {{ before: Game, move: number, isPlayed: boolean, reasons: Reason[] }} Subject
 */

/** A longer line would bury the board, so it is only stepped through. */
const MOST_MOVES_DRAWN = 5;

const slots = [...byId("notes").querySelectorAll("section")];
/** @type {(Note | undefined)[]} */
let notes = [];
/** @type {string | null | undefined} a reason's text; null for none, and undefined for the first */
let picked;
/** How many moves of the picked reason's line are on the board, or 0 for the real position. */
let step = 0;
/** @type {Game} */
let real;
/** @type {(position: Game) => void} */
let practise;

/**
 * The game to the end of a reason's line, and how many of its moves the subject has on the board.
 * @param {Subject} subject
 * @param {Reason} reason
 */
function lineOf({ before, move, isPlayed }, { kind, pv }) {
  const length = before.moves.length;
  if (move === SWAP) return { line: before, start: length };
  if (["misses-fork", "better"].includes(kind)) return { line: before.play(...pv), start: length };
  return { line: before.play(move, ...pv), start: length + Number(isPlayed) };
}

function allReasons() {
  return notes.flatMap((note) => {
    const subject = note?.subject;
    return subject?.reasons.map((reason) => ({ subject, reason })) ?? [];
  });
}

/** The reason that was picked, or else the weightiest of the first note. */
function drawnReason() {
  const all = allReasons();
  return picked === null ? undefined : (all.find(({ reason }) => reason.text === picked) ?? all[0]);
}

function drawBoard() {
  const drawn = drawnReason();
  const { line, start } = drawn ? lineOf(drawn.subject, drawn.reason) : { line: real, start: 0 };
  const game = step > 0 ? line.upTo(start + step) : real;
  showBoard(game);
  drawThreats(recall().showsThreats ? game : undefined);
  byId("columns").inert = step > 0;
  // The board marks a win itself.
  if (!drawn || (drawn.reason.kind === "wins" && drawn.subject.isPlayed)) return clearReason();
  const discs = step > 0 ? [] : line.landings.slice(start);
  const first = Number(!drawn.subject.isPlayed || drawn.reason.kind === "better");
  const shown = discs.length > MOST_MOVES_DRAWN ? discs.slice(0, first) : discs;
  drawReason(game, drawn.reason, shown, 1 - line.turn);
}

/**
 * @param {Subject} subject
 * @param {Reason} reason
 */
function lineControls(subject, reason) {
  const { line, start } = lineOf(subject, reason);
  const count = line.moves.length - start;
  const stepper = (
    /** @type {string} */ label,
    /** @type {string} */ sign,
    /** @type {number} */ to,
  ) => {
    const isOff = to < 0 || to > count;
    const go = () => {
      if (!isOff) [picked, step] = [reason.text, to];
      redraw();
    };
    return button(
      go,
      { class: "button", "aria-label": label, "aria-disabled": isOff, "data-key": label },
      sign,
    );
  };
  const disc = line.landings[start + step - 1];
  const place =
    step > 0
      ? `${step} of ${count}: ${playerName(disc.player)} ${cellName(disc)}`
      : "Step through it";
  const steps = [
    stepper("Previous move of the line", "‹", step - 1),
    stepper("Next move of the line", "›", step + 1),
    html("small", {}, place),
  ];
  const offersPractice = reason.kind === "plan" && document.body.dataset.kind !== "plan";
  return html(
    "div",
    { class: "steps" },
    ...(offersPractice ? [button(() => practise(line), { class: "button" }, "Practise")] : []),
    ...(count > 1 ? steps : []),
  );
}

/**
 * @param {Subject} subject
 * @param {Reason} reason
 */
function reasonRows(subject, reason) {
  const isDrawn = drawnReason()?.reason === reason;
  const pick = () => {
    [picked, step] = [picked === reason.text ? null : reason.text, 0];
    redraw();
  };
  const attributes = {
    "aria-label": "Draw on the board",
    "aria-pressed": String(isDrawn),
    "data-key": reason.text,
  };
  const row = html(
    "label",
    { class: "reason" },
    button(pick, attributes),
    html("span", {}, reason.text),
  );
  return isDrawn ? [row, lineControls(subject, reason)] : [row];
}

/**
 * The actions come before the reasons, so that they are in view on a phone.
 * @param {Note} note
 */
function contentsOf({ title, text, subject, actions = {} }) {
  const buttons = Object.entries(actions).map(([label, action], i) =>
    button(action, { class: i === 0 ? "button primary" : "button", "data-key": `${i}` }, label),
  );
  return [
    html("h2", {}, ...(subject ? [discIcon(subject.before.turn)] : []), title),
    ...(text ? [html("p", {}, text)] : []),
    html("div", { class: "buttons" }, ...buttons),
    ...(subject?.reasons.flatMap((reason) => reasonRows(subject, reason)) ?? []),
  ];
}

function redraw() {
  for (const [i, slot] of slots.entries()) {
    const note = notes[i];
    slot.className = note?.tone ?? "";
    refill(slot, ...(note ? contentsOf(note) : []));
  }
  drawBoard();
}

/**
 * @param {Note | undefined} note
 * @param {number} slot 0 or 1
 */
export function showNote(note, slot = 0) {
  notes[slot] = note;
  if (!allReasons().some(({ reason }) => reason.text === picked)) step = 0;
  refill(slots[slot], ...(note ? contentsOf(note) : []));
  slots[slot].className = note?.tone ?? "";
  // A screen reader would read the other note again, so that stays unless its marks have gone.
  if (
    byId("notes").querySelectorAll('[aria-pressed="true"]').length !==
    Number(Boolean(drawnReason()))
  )
    redraw();
  else drawBoard();
}

/**
 * Shows the position, with no notes.
 * @param {Game} game
 */
export function showPosition(game) {
  [notes, picked, step, real] = [[], undefined, 0, game];
  const hadFocus = byId("notes").matches(":focus-within");
  for (const slot of slots) slot.replaceChildren();
  if (hadFocus) byId("notes").focus({ preventScroll: true });
  drawBoard();
}

/** @param {(position: Game) => void} action for a plan that starts in that position */
export function connectNotes(action) {
  practise = action;
}
