// The buttons that lie over the columns, and the outlooks above them.

import { columnName, SWAP } from "../game/game.js";
import { describe, merit } from "../game/outlook.js";
import { playerName } from "./colours.js";
import { button, byId, discIcon, html, setAttributes } from "./dom.js";

/**
 * @typedef {import("../game/game.js").Game} Game
 * @typedef {import("../game/outlook.js").Outlook} Outlook
 */

const columns = byId("columns");
/** @type {Game} */
let game;
/** @type {((move: number) => void) | undefined} */
let onDrop;

/** @param {number} column */
export function drop(column) {
  if (game.canPlay(column)) onDrop?.(column);
}

/** @param {number} step to the right */
export function moveFocus(step) {
  const buttons = [...columns.querySelectorAll("button")];
  const from = buttons.findIndex((element) => element.matches(":focus"));
  buttons[from < 0 ? game.width >> 1 : (from + step + game.width) % game.width].focus();
}

/** @param {number} column */
function contentsOf(column) {
  const discs = game.stacks[column].map((player) => playerName(player));
  return discs.length > 0 ? `From the bottom: ${discs.join(", ")}` : "Empty";
}

function showSwapRule() {
  const discs = game.swapAfter > 1 ? `${game.swapAfter} discs, in both colours` : "disc";
  byId("swap-card").hidden = !onDrop || !game.isBeforeChoice;
  byId("swap-text").textContent = game.offersSwap
    ? `Play on as ${playerName(1)}, or swap and take over ${playerName(0)}.`
    : `Place the first ${discs}. The other player then picks a colour, so make it fair.`;
  byId("swap").hidden = !game.offersSwap;
  byId("swap").onclick = () => game.offersSwap && onDrop?.(SWAP);
}

/**
 * @param {Game} position
 * @param {((move: number) => void) | undefined} action undefined while it is not a person's turn
 */
export function showColumns(position, action) {
  [game, onDrop] = [position, action];
  showSwapRule();
  if (columns.children.length !== game.width)
    columns.replaceChildren(...game.stacks.map((_, column) => button(() => drop(column), {})));
  for (const [column, element] of [...columns.children].entries()) {
    const isFull = game.stacks[column].length === game.height;
    const isOpen = Boolean(action) && game.canPlay(column);
    setAttributes(element, {
      "aria-label": `Column ${columnName(column)}${isFull ? ", full" : ""}`,
      "aria-description": contentsOf(column),
      "aria-disabled": !isOpen,
    }).replaceChildren(...(isOpen ? [discIcon(game.turn)] : []));
  }
}

/**
 * @param {Outlook} outlook
 * @param {boolean} isBest
 */
function chip(outlook, isBest) {
  const word = outlook.isProven ? ["loss", "draw", "win"][outlook.value + 1] : "estimate";
  const figure = outlook.isProven
    ? `${outlook.moves || (outlook.value ? "" : "=")}`
    : `${outlook.chance}%`;
  return html(
    "span",
    { class: `chip ${word}${isBest ? " best" : ""}` },
    html("small", {}, outlook.isProven ? word : "est."),
    html("b", {}, figure),
  );
}

/** @param {(Outlook | undefined)[]} outlooks by column */
export function showOutlooks(outlooks) {
  const merits = game.legalMoves().map((move) => {
    const outlook = outlooks[move];
    return outlook ? merit(outlook) : Number.NaN; // which leaves no best until all are known
  });
  for (const move of game.legalMoves()) {
    const [outlook, element] = [outlooks[move], columns.children[move]];
    if (!outlook) continue;
    setAttributes(element, { "aria-label": `Column ${columnName(move)}, ${describe(outlook)}` });
    element.replaceChildren(chip(outlook, merit(outlook) === Math.max(...merits)));
  }
}
