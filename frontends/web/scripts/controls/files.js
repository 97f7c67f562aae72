// Opening, pasting, saving and sharing games.

import { hasComputer, readAddress } from "../address.js";
import { readStudy, writeStudy } from "../game/annotated.js";
import { SWAP } from "../game/game.js";
import { readGames } from "../game/notation.js";
import { NO_STUDY } from "../game/study.js";
import { recall } from "../memory.js";
import { address, current, navigate, shelveGame, startGame } from "../store.js";
import { mainLine } from "../timeline.js";
import { playerName } from "../view/colours.js";
import { button, byId, html, onPress } from "../view/dom.js";
import { showError, showToast } from "../view/messages.js";

/**
 * @typedef {import("../game/game.js").Game} Game
 * @typedef {import("../game/notation.js").Opened} Opened
 */

/** The readers run on the page's own thread, and these keep them brief. */
const MOST_MEGABYTES = 4;
const MOST_GAMES = 200;

const dialog = byId("open-dialog", HTMLDialogElement);
const textBox = byId("open-text", HTMLTextAreaElement);
const fileInput = byId("open-file", HTMLInputElement);

/**
 * Until it changes, it is saved as it came.
 * @type {Opened & { study: import("../game/study.js").Study } | undefined}
 */
let lastOpened;

/** @param {Opened} opened */
function load(opened) {
  const { mode } = current();
  const { game, first, opening } = opened;
  let study = NO_STUDY;
  try {
    if (opened.pgn) study = readStudy(new TextDecoder().decode(opened.pgn), game);
  } catch (error) {
    const cause = error instanceof Error ? error.message : "";
    showToast(`Only the moves are shown: ${cause}. Save keeps the rest until you change anything.`);
  }
  lastOpened = { ...opened, study };
  dialog.close();
  const isForStudy =
    ["puzzles", "learn"].includes(mode) ||
    game.isOver ||
    study.lines.length + study.notes.length > 0;
  startGame(game, { mode: isForStudy ? "analyse" : mode, first, opening, study });
}

function showEarlierGames() {
  const items = recall().games.map((hash) => {
    const keys = new URLSearchParams(hash.slice(1));
    const label = `${keys.get("size")} ${keys.get("main") ?? `${keys.get("moves") ?? ""}${keys.get("next") ?? ""}`}`;
    return html(
      "li",
      {},
      button(() => openText(hash).catch(showDialog), {}, label),
    );
  });
  byId("earlier").hidden = items.length === 0;
  byId("earlier-games").replaceChildren(...items);
}

/**
 * @param {Error | undefined} error
 * @param {(Opened | Error)[]} games to choose from
 */
function showDialog(error = undefined, games = []) {
  const items = games.slice(0, MOST_GAMES).map((opened) => {
    if (opened instanceof Error) return html("li", { class: "refused" }, opened.message);
    const { game } = opened;
    const moves = game.moves.map((move) => (move === SWAP ? "swap" : move + 1)).join(" ");
    const label = `${game.start} ${moves}`.trim() || "The empty board";
    return html(
      "li",
      {},
      button(() => load(opened), {}, label),
    );
  });
  const count = games.length > MOST_GAMES ? `the first ${MOST_GAMES}` : `these ${games.length}`;
  const choice = [html("p", {}, `Choose one of ${count} positions:`), html("ol", {}, ...items)];
  byId("open-choice").replaceChildren(...(items.length > 0 ? choice : []));
  showEarlierGames();
  if (!dialog.open) dialog.showModal();
  showError(error, "That cannot be read", "open-error");
  byId("open-choice").querySelector("button")?.focus();
}

/**
 * @param {string} name
 * @param {Blob} contents
 */
async function open(name, contents) {
  if (contents.size > MOST_MEGABYTES * 1e6) throw new Error(`${name} is over ${MOST_MEGABYTES} MB`);
  const dialect = {
    board: current().game,
    isZeroBased: byId("zero-based", HTMLInputElement).checked,
    firstDisc: byId("first-disc", HTMLSelectElement).value,
  };
  const bytes = new Uint8Array(await contents.arrayBuffer());
  const games = readGames(name, bytes, dialect, MOST_GAMES + 1);
  if (games.every((game) => game instanceof Error))
    throw games[0] ?? new Error(`${name} holds no position`);
  if (games.length === 1 && !(games[0] instanceof Error)) load(games[0]);
  else showDialog(undefined, games);
}

/** @param {string} text */
async function openText(text) {
  const [, hash] = text.trim().match(/^(?:\w+:\S*)?(#(?:fen|moves|size|swap|mode)=\S*)$/) ?? [];
  if (!hash) return open("the text", new Blob([text]));
  const opened = readAddress({ hash, search: "" });
  shelveGame();
  navigate(opened);
  dialog.close();
}

/** @param {DataTransfer | null} data */
function receive(data) {
  const [file] = data?.files ?? [];
  if (!file) textBox.value = data?.getData("text") ?? "";
  (file ? open(file.name, file) : openText(textBox.value)).catch(showDialog);
}

/** @param {Uint8Array | string} contents */
function download(contents) {
  const blob = new Blob([/** @type {BlobPart} */ (contents)], { type: "application/x-chess-pgn" });
  html("a", { href: URL.createObjectURL(blob), download: "fourfold.pgn" }).click();
}

function save() {
  const state = current();
  // As in the terminal game, moves that were undone are not saved.
  const game = state.mode === "analyse" ? mainLine(state) : state.game;
  const isUntouched =
    lastOpened?.study === state.study &&
    lastOpened.game.key === game.key &&
    String(lastOpened.game.moves) === String(game.moves);
  if (isUntouched && lastOpened?.pgn) return download(lastOpened.pgn);
  const players = [playerName(0), playerName(1)];
  if (hasComputer(state)) players[1 - state.side] = `Fourfold, level ${state.level}`;
  download(writeStudy(game, state.study, players, state));
}

async function share() {
  try {
    await navigator.clipboard.writeText(address());
    showToast("The link is copied.");
  } catch {
    showToast("Copy the link from the address bar.");
  }
}

export function connectFiles() {
  onPress("open", () => showDialog());
  onPress("open-submit", () => openText(textBox.value).catch(showDialog));
  onPress("open-browse", () => fileInput.click());
  onPress("save", save);
  onPress("share", share);
  fileInput.onchange = () => {
    const [file] = fileInput.files ?? [];
    if (file) open(file.name, file).catch(showDialog);
    fileInput.value = "";
  };
  addEventListener("paste", (event) => {
    if (event instanceof ClipboardEvent && !document.querySelector("dialog[open]"))
      receive(event.clipboardData);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
}
