// Opening, pasting, saving and sharing games.

import { readAddress } from "../address.js";
import { Game } from "../game/game.js";
import { readGames, writePgn } from "../game/notation.js";
import { current, navigate, startGame } from "../store.js";
import { mainLine } from "../timeline.js";
import { button, byId, html, onPress } from "../view/dom.js";
import { showError, showToast } from "../view/messages.js";

/** The readers run on the page's own thread, and these keep them brief. */
const MOST_MEGABYTES = 4;
const MOST_GAMES = 200;

const dialog = byId("open-dialog", HTMLDialogElement);
const textBox = byId("open-text", HTMLTextAreaElement);
const fileInput = byId("open-file", HTMLInputElement);

/** @param {Game} game */
function load(game) {
  const { mode } = current();
  dialog.close();
  startGame(game, { mode: mode === "puzzles" || game.isOver ? "analyse" : mode });
}

/**
 * @param {Error | undefined} error
 * @param {(Game | Error)[]} games to choose from
 */
function showDialog(error = undefined, games = []) {
  const items = games.slice(0, MOST_GAMES).map((game) => {
    if (game instanceof Error) return html("li", { class: "refused" }, game.message);
    const moves = game.moves.map((move) => move + 1).join(" ");
    const label = `${game.start} ${moves}`.trim() || "The empty board";
    return html(
      "li",
      {},
      button(() => load(game), {}, label),
    );
  });
  const count = games.length > MOST_GAMES ? `the first ${MOST_GAMES}` : `these ${games.length}`;
  const choice = [html("p", {}, `Choose one of ${count} positions:`), html("ol", {}, ...items)];
  byId("open-choice").replaceChildren(...(items.length > 0 ? choice : []));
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
  if (!games.some((game) => game instanceof Game))
    throw games[0] ?? new Error(`${name} holds no position`);
  if (games.length === 1 && games[0] instanceof Game) load(games[0]);
  else showDialog(undefined, games);
}

/** @param {string} text */
async function openText(text) {
  const [, hash] = text.trim().match(/^(?:\w+:\S*)?(#(?:fen|moves|size|mode)=\S*)$/) ?? [];
  if (!hash) return open("the text", new Blob([text]));
  navigate(readAddress({ hash, search: "" }));
  dialog.close();
}

/** @param {DataTransfer | null} data */
function receive(data) {
  const [file] = data?.files ?? [];
  if (!file) textBox.value = data?.getData("text") ?? "";
  (file ? open(file.name, file) : openText(textBox.value)).catch(showDialog);
}

function save() {
  const state = current();
  const players = ["Red", "Yellow"];
  if (state.mode === "play") players[1 - state.side] = `Fourfold, level ${state.level}`;
  // As in the terminal game, moves that were undone are not saved.
  const game = state.mode === "analyse" ? mainLine(state) : state.game;
  const href = `data:application/x-chess-pgn,${encodeURIComponent(writePgn(game, players))}`;
  html("a", { href, download: "fourfold.pgn" }).click();
}

async function share() {
  try {
    await navigator.clipboard.writeText(location.href);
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
