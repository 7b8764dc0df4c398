/** How hard a line-solvable puzzle is, from the sweeps that it takes. Twin: solver/difficulty.py. */

/** @typedef {"easy" | "medium" | "hard"} Difficulty */

/**
 * @param {number} sweeps
 * @param {number} _width
 * @param {number} _height
 * @returns {Difficulty}
 */
export function grade(sweeps, _width, _height) {
  return sweeps <= 3 ? "easy" : sweeps <= 5 ? "medium" : "hard";
}
