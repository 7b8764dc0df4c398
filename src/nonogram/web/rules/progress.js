/** What the player's own cells say about the clues. Nothing here looks at the solution. */

import { cellsOf, clueAt, EMPTY, linesOf, MARKED, matches } from "./puzzle.js";

/** @import { Clue, Puzzle } from "./puzzle.js" */

/**
 * For each number of a clue, whether the player has filled that very run: the run can lie in
 * only one place, given the line's fills and marks, and every cell there is filled.
 * @param {Clue} clue
 * @param {readonly number[]} line
 */
export function pinnedRuns(clue, line) {
  const earliest = earliestStarts(clue, line);
  const mirrored = earliest && earliestStarts([...clue].reverse(), [...line].reverse());
  return clue.map(({ length, color }, block) => {
    if (!earliest || !mirrored) return false;
    const start = earliest[block];
    const latest = line.length - length - mirrored[clue.length - 1 - block];
    return start === latest && line.slice(start, start + length).every((cell) => cell === color);
  });
}

/**
 * The arrangement that has every run as early as it can be, or null if none fits. The hints' survey
 * finds every arrangement, but this runs on each stroke and loads before the first board.
 * @param {Clue} clue
 * @param {readonly number[]} line
 */
function earliestStarts(clue, line) {
  /** @type {number[]} */
  const starts = [];
  const failed = new Set();
  const lastFilled = line.findLastIndex((cell) => cell > EMPTY);

  /** @param {number} block @param {number} from @returns {boolean} */
  const place = (block, from) => {
    if (block === clue.length) return from > lastFilled;
    const { length, color } = clue[block];
    const gap = Number(clue[block + 1]?.color === color);
    for (let start = from; start + length <= line.length; start++) {
      const attempt = start * clue.length + block;
      if (failed.has(attempt)) break;
      failed.add(attempt);
      let end = start;
      while (end < start + length && (line[end] === EMPTY || line[end] === color)) end++;
      starts[block] = start;
      if (end === start + length && !(gap && line[end] > EMPTY) && place(block + 1, end + gap)) {
        return true;
      }
      if (line[start] > EMPTY) break;
    }
    return false;
  };
  return place(0, 0) ? starts : null;
}

/**
 * The board with the empty cells of finished lines crossed out.
 * @param {Puzzle} puzzle
 * @param {readonly number[]} cells
 * @param {(cell: number) => boolean} flagged A line with a flagged mistake is not finished.
 */
export function crossFinishedLines(puzzle, cells, flagged) {
  const crossed = [...cells];
  for (const line of linesOf(puzzle)) {
    const places = cellsOf(puzzle, line);
    const states = places.map((cell) => cells[cell]);
    if (!matches(clueAt(puzzle, line), states) || places.some(flagged)) continue;
    for (const cell of places) crossed[cell] ||= MARKED;
  }
  return crossed;
}
