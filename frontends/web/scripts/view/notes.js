// What the engine says about a move: its sentences in the panel, and one of them on the board.

import { centreOf } from "./board.js";
import { button, byId, discIcon, html, refill, svg } from "./dom.js";

/**
 * @typedef {import("../game/game.js").Game} Game
 * @typedef {import("../engine/questions.js").Reason} Reason
 *
 * @typedef {object} Note
 * @property {string} title
 * @property {string} [tone] "good" or "bad"
 * @property {Subject} [subject]
 * @property {Record<string, () => void>} [actions] by the label of their button
 *
 * @typedef {{ before: Game, move: number, isPlayed: boolean, reasons: Reason[] }} Subject
 */

/** A longer line would bury the board, so it is drawn whole only on request. */
const MOVES_DRAWN_UNASKED = 5;

const slots = [...byId("notes").querySelectorAll("section")];
/** @type {(Note | undefined)[]} */
let notes = [];
/** @type {Reason | null | undefined} null for none, and undefined until the person has picked */
let picked;

/**
 * The discs of a reason's line that are not on the board yet.
 * @param {Subject} subject
 * @param {Reason} reason
 */
function discsToCome({ before, move, isPlayed }, { kind, pv }) {
  if (kind === "misses-fork") return before.play(...pv).landings.slice(before.moves.length);
  return before.play(move, ...pv).landings.slice(before.moves.length + Number(isPlayed));
}

/**
 * @param {Subject} subject
 * @param {Reason} reason
 */
function marksOf(subject, reason) {
  if (reason.kind === "wins" && subject.isPlayed) return []; // The board marks that itself.
  const line = discsToCome(subject, reason);
  const isCut = !picked && line.length > MOVES_DRAWN_UNASKED;
  const ghosts = line.slice(0, isCut ? Number(!subject.isPlayed) : undefined).map((disc, i) => {
    const { x, y } = centreOf(subject.before, disc);
    const face =
      disc.player === 0
        ? svg("circle", { cx: x, cy: y, r: 27 })
        : svg("path", { d: `M${x} ${y - 33}l33 33-33 33-33-33z` });
    return svg(
      "g",
      { class: `ghost player-${disc.player}` },
      face,
      svg("text", { x, y }, `${i + 1}`),
    );
  });
  const rings = reason.cells.map((cell) => {
    const { x, y } = centreOf(subject.before, cell);
    return svg("circle", { class: "reason-cell", cx: x, cy: y, r: 44, pathLength: 24 });
  });
  return [...ghosts, ...rings];
}

/** Draws the reason that was picked, or else the weightiest of the first note. */
function drawMarks() {
  const all = notes.flatMap((note) => {
    const subject = note?.subject;
    return subject?.reasons.map((reason) => ({ subject, reason })) ?? [];
  });
  const drawn =
    picked === null ? undefined : (all.find(({ reason }) => reason === picked) ?? all[0]);
  byId("marks").replaceChildren(...(drawn ? marksOf(drawn.subject, drawn.reason) : []));
  for (const [i, element] of byId("notes").querySelectorAll(".reason button").entries())
    element.setAttribute("aria-pressed", String(all[i] === drawn));
}

/** @param {Reason} reason */
function reasonRow(reason) {
  const pick = () => {
    picked = picked === reason ? null : reason;
    drawMarks();
  };
  const attributes = { "aria-label": "Draw on the board", "data-key": reason.text };
  return html("label", { class: "reason" }, button(pick, attributes), reason.text);
}

/** @param {Note} note */
function contentsOf({ title, subject, actions = {} }) {
  const buttons = Object.entries(actions).map(([label, action], i) =>
    button(action, { class: i === 0 ? "button primary" : "button", "data-key": `${i}` }, label),
  );
  return [
    html("h2", {}, ...(subject ? [discIcon(subject.before.turn)] : []), title),
    ...(subject?.reasons ?? []).map(reasonRow),
    html("div", { class: "buttons" }, ...buttons),
  ];
}

/**
 * @param {Note | undefined} note
 * @param {number} slot 0 or 1
 */
export function showNote(note, slot = 0) {
  notes[slot] = note;
  slots[slot].className = note?.tone ?? "";
  refill(slots[slot], ...(note ? contentsOf(note) : []));
  drawMarks();
}

export function clearNotes() {
  [notes, picked] = [[], undefined];
  const hadFocus = byId("notes").matches(":focus-within");
  for (const slot of slots) slot.replaceChildren();
  if (hadFocus) byId("notes").focus({ preventScroll: true });
  drawMarks();
}
