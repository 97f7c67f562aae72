// Replays the games that the report lists. A move is a column's letter, or "s" for a swap.

/** @typedef {{ colour: number, turn: number }} Disc where `turn` is -1 for those of a FEN */

const COLOURS = ["red", "yellow"];

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

const width = Number(element("games").dataset.width);
const height = Number(element("games").dataset.height);
const entries = [...element("list").querySelectorAll("button")];
let [entry] = entries;
let shown = 0;

/**
 * @param {string} fen
 * @param {string} moves
 * @returns {Disc[][]} each column, from the bottom
 */
function stacksAfter(fen, moves) {
  const rows = fen.split(" ")[0].replace(/\d+/g, (gap) => ".".repeat(Number(gap)));
  const stacks = Array.from({ length: width }, (_, column) =>
    rows
      .split("/")
      .reverse()
      .map((row) => ({ colour: "ry".indexOf(row[column] ?? "."), turn: -1 }))
      .filter(({ colour }) => colour >= 0),
  );
  let discs = stacks.flat().length;
  for (const [turn, move] of [...moves].entries())
    if (move !== "s") stacks[move.charCodeAt(0) - 97].push({ colour: discs++ % 2, turn });
  return stacks;
}

/** @param {string} moves */
function describe(moves) {
  const { opening, deciding, mistake } = entry.dataset;
  const last = moves[shown - 1];
  if (!last) return "The start.";
  const move = last === "s" ? "a swap" : `column ${last.charCodeAt(0) - 96}`;
  const kind = shown <= Number(opening) ? ", from the opening" : "";
  const verdict = shown - 1 === Number(deciding) ? ` The ${mistake}.` : "";
  return `Move ${shown} of ${moves.length}: ${move}${kind}.${verdict}`;
}

/** @param {boolean} isSwapped */
function drawPlayers(isSwapped) {
  const names = [...entry.querySelectorAll("bdi")].map((name, seat) => {
    const copy = /** @type {HTMLElement} */ (name.cloneNode(true));
    copy.classList.add(COLOURS[seat ^ Number(isSwapped)]);
    return copy;
  });
  element("players").replaceChildren(names[0], " against ", names[1]);
}

/** @param {number} turns */
function show(turns) {
  const { start = "", moves = "" } = entry.dataset;
  const deciding = Number(entry.dataset.deciding);
  shown = Math.max(0, Math.min(turns, moves.length));
  const stacks = stacksAfter(start, moves.slice(0, shown));
  const cells = Array.from({ length: width * height }, (_, index) => {
    const disc = stacks[index % width][height - 1 - Math.floor(index / width)];
    const cell = document.createElement("div");
    if (disc) cell.className = COLOURS[disc.colour];
    if (shown > 0 && disc?.turn === shown - 1) cell.classList.add("last");
    if (deciding >= 0 && disc?.turn === deciding) cell.append("??");
    return cell;
  });
  element("board").replaceChildren(...cells);
  element("board").setAttribute("aria-label", `The board after ${shown} moves`);
  element("remark").textContent = describe(moves);
  element("deciding").toggleAttribute("disabled", deciding < 0);
  drawPlayers(moves.slice(0, shown).includes("s"));
}

/** @param {HTMLButtonElement} chosen */
function choose(chosen) {
  entry.removeAttribute("aria-current");
  entry = chosen;
  entry.setAttribute("aria-current", "true");
  show(Number(entry.dataset.deciding) + 1 || Number.POSITIVE_INFINITY);
}

function filter() {
  const words = /** @type {HTMLInputElement} */ (element("filter")).value.toLowerCase().split(" ");
  for (const each of entries)
    each.hidden = !words.every((word) => each.textContent?.toLowerCase().includes(word));
}

function connect() {
  element("board").style.gridTemplateColumns = `repeat(${width}, minmax(0, 1fr))`;
  element("first").onclick = () => show(0);
  element("back").onclick = () => show(shown - 1);
  element("forward").onclick = () => show(shown + 1);
  element("last").onclick = () => show(Number.POSITIVE_INFINITY);
  element("deciding").onclick = () => choose(entry);
  element("filter").oninput = filter;
  for (const each of entries)
    each.onclick = () => {
      choose(each);
      element("viewer").scrollIntoView({ block: "nearest" });
    };
  addEventListener("keydown", ({ key, target }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && target !== element("filter")) show(shown + step);
  });
  choose(entry);
}

if (entry) connect();
else element("games").style.display = "none";
