// A game as the page draws it. Columns and rows count from 0, rows from the bottom. Player 0 moves
// first. Nothing is checked here: games come from the C readers, and moves from `canPlay`.

/** @typedef {{ column: number, row: number }} Cell */

export const PLAYER_NAMES = ["Red", "Yellow"];
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** @param {number} column */
export function columnLetter(column) {
  return String.fromCharCode(97 + column);
}

/** @param {number} column */
export function columnName(column) {
  return columnLetter(column).toUpperCase();
}

/** @param {string} name a column's letter, or a cell */
export function columnOf(name) {
  return name.charCodeAt(0) - 97;
}

/** @param {Cell} cell */
export function cellName({ column, row }) {
  return `${columnLetter(column)}${row + 1}`;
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
   * @param {{ width: number, height: number, connect: number, start: string }} setup where `start`
   *   is a FEN, or empty for the empty board
   * @param {number[]} moves
   */
  constructor({ width, height, connect, start }, moves) {
    this.width = width;
    this.height = height;
    this.connect = connect;
    this.start = start;
    this.moves = moves;
    this.stacks = stacksOf(start, width);
    this.discs = this.stacks.flat().length;
    /** Where each move landed, and whose it was. */
    this.landings = moves.map((column) => {
      const player = this.discs++ % 2;
      return { column, row: this.stacks[column].push(player) - 1, player };
    });
    this.turn = this.discs % 2;
    /** They are those of the player who moved last. */
    this.winningLines = this.#findLines();
    this.isOver = this.winningLines.length > 0 || this.discs === width * height;
    this.size = `${width}x${height}`;
    /** The same for the same position, however it came about. */
    this.key = `${this.size} ${connect} ${this.stacks.join("/")}`;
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
