// A game as the page draws it. Columns and rows count from 0, rows from the bottom. Player 0 moves
// first. Nothing is checked here: games come from the C readers, and moves from `canPlay`.

/** @typedef {{ column: number, row: number }} Cell */

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** The move that takes over the other colour. It is among a game's moves, but places no disc. */
export const SWAP = -1;

/** @param {number} column */
export function columnLetter(column) {
  return column === SWAP ? "swap" : String.fromCharCode(97 + column);
}

/** @param {number} column */
export function columnName(column) {
  return columnLetter(column).toUpperCase();
}

/** @param {string} name a column's letter, a cell, or "swap" */
export function columnOf(name) {
  return name === "swap" ? SWAP : name.charCodeAt(0) - 97;
}

/** @param {Cell} cell */
export function cellName({ column, row }) {
  return `${columnLetter(column)}${column === SWAP ? "" : row + 1}`;
}

/**
 * @param {string} fen
 * @param {number} width
 * @returns {number[][]} the players of each column's discs, from the bottom
 */
function stacksOf(fen, width) {
  const rows = fen.split(" ")[0].split("/").reverse();
  const cells = rows.map((row) => row.replace(/\d+/g, (count) => ".".repeat(Number(count))));
  return Array.from({ length: width }, (_, column) =>
    cells.map((row) => "ry".indexOf(row[column] ?? ".")).filter((player) => player >= 0),
  );
}

/** It never changes. */
export class Game {
  /**
   * @param {{ width: number, height: number, connect: number, swapAfter: number, start: string }} setup
   *   where `start` is a FEN, or empty for the empty board
   * @param {number[]} moves
   */
  constructor({ width, height, connect, swapAfter, start }, moves) {
    this.width = width;
    this.height = height;
    this.connect = connect;
    this.swapAfter = swapAfter;
    this.start = start;
    this.moves = moves;
    this.stacks = stacksOf(start, width);
    this.discs = this.stacks.flat().length;
    this.isSwapped = moves.includes(SWAP);
    /** Where each move landed, and whose colour it was. */
    this.landings = moves.map((column) => {
      if (column === SWAP) return { column, row: 0, player: 1 };
      const player = this.discs++ % 2;
      return { column, row: this.stacks[column].push(player) - 1, player };
    });
    this.turn = this.discs % 2;
    /** Whether the second player has yet to pick a colour. */
    this.isBeforeChoice = swapAfter > 0 && this.discs <= swapAfter && !this.isSwapped;
    this.offersSwap = this.isBeforeChoice && this.discs === swapAfter;
    /** The player to act, as they were seated. */
    this.seat = this.discs < swapAfter ? 0 : this.turn ^ Number(this.isSwapped);
    /** They are those of the player who moved last. */
    this.winningLines = this.#findLines();
    this.isOver = this.winningLines.length > 0 || this.discs === width * height;
    this.size = `${width}x${height}`;
    /** The same for the same position, however it came about. */
    this.key = `${this.size} ${connect} ${this.stacks.join("/")} ${this.isBeforeChoice && swapAfter}`;
  }

  /** @param {number} column */
  canPlay(column) {
    return !this.isOver && this.stacks[column]?.length < this.height;
  }

  legalMoves() {
    return [...this.stacks.keys()].filter((column) => this.canPlay(column));
  }

  /** @param {number[]} moves */
  play(...moves) {
    return new Game(this, [...this.moves, ...moves]);
  }

  /** @param {number} length in moves; negative to take some back */
  upTo(length) {
    return new Game(this, this.moves.slice(0, length));
  }

  /** The cell of the last disc that was played, in a list of its own, or none. */
  lastDisc() {
    return this.landings.filter(({ column }) => column !== SWAP).slice(-1);
  }

  /** How many of the moves were the swap rule's opening, or the swap. */
  swapMoves() {
    const placed = this.swapAfter - (this.discs - this.moves.length + Number(this.isSwapped));
    return Math.max(placed, 0) + Number(this.isSwapped);
  }

  /**
   * From 0. A swap takes a turn, as in PGN.
   * @param {number} index into the moves
   */
  turnOf(index) {
    return this.discs - this.moves.length + Number(this.isSwapped) + index;
  }

  /**
   * The number of the pair that a move belongs to.
   * @param {number} index
   */
  moveNumber(index) {
    return (this.turnOf(index) >> 1) + 1;
  }

  /** Each line that lacks just one disc of a player, by its ends, with the cell that is empty. */
  threats() {
    const cells = this.stacks.flatMap((_, column) =>
      Array.from({ length: this.height }, (_, row) => ({ column, row })),
    );
    const lines = cells.flatMap(({ column, row }) =>
      DIRECTIONS.map(([right, up]) =>
        Array.from({ length: this.connect }, (_, i) => ({
          column: column + i * right,
          row: row + i * up,
        })),
      ),
    );
    return lines.flatMap((line) => {
      if (line.some(({ column, row }) => column >= this.width || row < 0 || row >= this.height))
        return [];
      const empty = line.filter(({ column, row }) => row >= this.stacks[column].length);
      const [player, other] = new Set(
        line.flatMap(({ column, row }) => this.stacks[column][row] ?? []),
      );
      const isThreat = !this.isOver && empty.length === 1 && other === undefined;
      return isThreat ? [{ player, cell: empty[0], ends: [line[0], line[line.length - 1]] }] : [];
    });
  }

  cleared() {
    return new Game({ ...this, start: "" }, []);
  }

  /** @returns {Cell[][]} */
  #findLines() {
    const isOwn = (/** @type {number} */ column, /** @type {number} */ row) =>
      this.stacks[column]?.[row] === 1 - this.turn;
    const lines = [];
    for (const [column, stack] of this.stacks.entries())
      for (const row of stack.keys())
        for (const [right, up] of DIRECTIONS) {
          if (isOwn(column - right, row - up)) continue;
          const line = [];
          for (let i = 0; isOwn(column + i * right, row + i * up); i++)
            line.push({ column: column + i * right, row: row + i * up });
          if (line.length >= this.connect) lines.push(line);
        }
    return lines;
  }
}
