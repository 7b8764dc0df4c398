/** The score of a ranked game. Twin: game/score.py. */

export const RANKED_SIZES = [5, 10, 15];
export const BONUS = 8000;
export const MISTAKE_COST = 300;

/** @param {number} cells @param {number} milliseconds @param {number} mistakes */
export function score(cells, milliseconds, mistakes) {
  const sum = cells + BONUS - Math.floor(milliseconds / 1000) - MISTAKE_COST * mistakes;
  return Math.max(1, Math.min(99_999, sum));
}
