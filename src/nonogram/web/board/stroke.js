/** What a click or a drag does to the cells that it covers. */

import { EMPTY, MARKED } from "../rules/puzzle.js";

/** @typedef {{ row: number, col: number }} Place */
/** @typedef {{ cells: number[], to: number }} Stroke */

/**
 * Every cell from one place to another in the same row or column, however fast the drag was.
 * @param {Place} start
 * @param {Place} end
 * @param {number} width
 */
export function cellsBetween(start, end, width) {
  const step = Math.sign(end.row - start.row) * width + Math.sign(end.col - start.col);
  const length = Math.abs(end.row - start.row) + Math.abs(end.col - start.col) + 1;
  return Array.from({ length }, (_, at) => start.row * width + start.col + at * step);
}

/**
 * A stroke changes only cells that are like its first, and a filling drag passes over marks.
 * @param {readonly number[]} board
 * @param {number[]} covered
 * @param {number} brush MARKED, or the colour to fill with.
 * @returns {Stroke}
 */
export function strokeOver(board, covered, brush) {
  const first = board[covered[0]];
  const like = first === MARKED && brush !== MARKED && covered.length > 1 ? EMPTY : first;
  return {
    cells: covered.filter((cell) => board[cell] === like),
    to: first === brush ? EMPTY : brush,
  };
}

/**
 * The length of the run of equal cells that includes the one at `at`.
 * @param {readonly unknown[]} line
 * @param {number} at
 */
export function runAround(line, at) {
  let [start, end] = [at, at];
  while (line[start - 1] === line[at]) start--;
  while (line[end + 1] === line[at]) end++;
  return end - start + 1;
}
