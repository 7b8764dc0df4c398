/** A game is a puzzle and a log of timed moves. Twin: game/moves.py. */

import { EMPTY, fits, MARKED, within } from "./puzzle.js";

/** @import { Puzzle } from "./puzzle.js" */
/**
 * @typedef {object} Move
 * @property {number} at Whole milliseconds of playing time.
 * @property {"stroke" | "hint" | "undo" | "redo" | "restart"} kind
 * @property {number[]} [cells] In the order touched. A hint that was only looked at has none.
 * @property {number} [to] EMPTY, MARKED or a colour.
 */
/** @typedef {{ move: Move, changes: number[][] }} Step A change is [cell, before, after]. */

export const LOG_VERSION = 1;
export const MAX_RANKED_MOVES = 20_000;

/** The board, and the counts, that a log of moves leads to. */
export class Game {
  /** @type {Move[]} */ moves = [];
  /** @type {Step[]} */ done = [];
  /** @type {Step[]} */ undone = [];
  milliseconds = 0;
  mistakes = 0;
  hinted = false;
  #start;
  #unsolved = 0;

  /** @param {Puzzle} puzzle @param {boolean} ranked */
  constructor(puzzle, ranked) {
    this.puzzle = puzzle;
    this.ranked = ranked;
    /** @type {number[]} */
    this.cells = Array(puzzle.width * puzzle.height).fill(EMPTY);
    for (const [row, col, color] of puzzle.givens) {
      this.cells[row * puzzle.width + col] = color || MARKED;
    }
    this.#start = [...this.cells];
    this.#unsolved = this.cells.filter((state, cell) => this.#differs(cell, state)).length;
    this.won = this.#isWon();
  }

  /** Whether the cell is filled, right now, with what does not belong there. @param {number} cell */
  isWrong(cell) {
    return this.cells[cell] > EMPTY && this.#differs(cell, this.cells[cell]);
  }

  /**
   * Apply the next move, or throw and change nothing.
   * @param {Move} move
   */
  play(move) {
    this.#check(move);
    this.milliseconds = move.at;
    this.moves.push(move);
    this.hinted ||= move.kind === "hint";
    if (move.kind === "undo") this.#takeBack(this.done, this.undone);
    else if (move.kind === "redo") this.#takeBack(this.undone, this.done);
    else {
      const changes = (move.kind === "restart" ? [...this.#start.entries()] : this.#stroke(move))
        .map(([cell, to]) => [cell, this.cells[cell], to])
        .filter(([, before, after]) => before !== after);
      if (changes.length === 0) return;
      this.#apply(changes);
      this.done.push({ move, changes });
      this.undone = [];
    }
  }

  /** @param {Move} move */
  #stroke({ cells = [], to = EMPTY }) {
    const changes = [];
    for (const cell of cells) {
      changes.push([cell, to]);
      if (to > EMPTY && to !== this.cells[cell] && this.#differs(cell, to)) {
        this.mistakes++;
        if (this.ranked) break; // One slip costs one mistake, not a whole row of them.
      }
    }
    return changes;
  }

  /** @param {Step[]} source @param {Step[]} target */
  #takeBack(source, target) {
    const step = source.pop();
    if (!step) return;
    const changes = step.changes.map(([cell, before, after]) => [cell, after, before]);
    this.#apply(changes);
    target.push({ move: step.move, changes });
  }

  /** @param {number[][]} changes */
  #apply(changes) {
    for (const [cell, before, after] of changes) {
      this.#unsolved += Number(this.#differs(cell, after)) - Number(this.#differs(cell, before));
      this.cells[cell] = after;
    }
    this.won = this.#isWon();
  }

  /** @param {number} cell @param {number} state */
  #differs(cell, state) {
    return this.puzzle.solution !== null && Math.max(state, EMPTY) !== this.puzzle.solution[cell];
  }

  #isWon() {
    return this.puzzle.solution ? this.#unsolved === 0 : fits(this.puzzle, this.cells);
  }

  /** @param {Move} move */
  #check({ at, kind, cells = [], to = EMPTY }) {
    const refuse = (/** @type {string} */ fault) => {
      throw new RangeError(`move ${this.moves.length + 1} ${fault}`);
    };
    if (this.ranked && this.moves.length >= MAX_RANKED_MOVES) {
      throw new RangeError("a ranked game has at most 20,000 moves");
    }
    if (this.won) refuse("comes after the win");
    if (!within(at, this.milliseconds, Number.MAX_SAFE_INTEGER)) refuse("goes back in time");
    if (["undo", "redo", "restart"].includes(kind)) return;
    if (kind !== "stroke" && kind !== "hint") refuse("is of an unknown kind");
    const { width, palette } = this.puzzle;
    if (!within(to, MARKED, palette.length)) refuse("uses a colour that the puzzle lacks");
    if (!cells.every((cell) => within(cell, 0, this.cells.length - 1))) {
      refuse("touches a cell off the board");
    }
    if (new Set(cells).size < cells.length) refuse("touches a cell twice");
    const rows = new Set(cells.map((cell) => Math.floor(cell / width)));
    const columns = new Set(cells.map((cell) => cell % width));
    if (kind === "stroke" && rows.size !== 1 && columns.size !== 1) {
      refuse("is not a stroke along one row or column");
    }
  }
}

/**
 * Resuming, importing and watching a replay share this path, so they cannot disagree.
 * @param {Puzzle} puzzle
 * @param {readonly Move[]} moves
 * @param {boolean} ranked
 */
export function replay(puzzle, moves, ranked) {
  const game = new Game(puzzle, ranked);
  for (const move of moves) game.play(move);
  return game;
}
