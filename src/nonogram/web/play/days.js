/** Dates for the Daily. A day is a local date, like "2026-03-01". */

import { allWins, dayOf } from "../store/wins.js";

export const FIRST_DAY = "2026-01-01";

/** Noon, so that no change to summer time moves it to another day. @param {string} day */
export const dateOf = (day) => new Date(`${day}T12:00`);

/** @param {string} day @param {number} days */
export function addDays(day, days) {
  const date = dateOf(day);
  date.setDate(date.getDate() + days);
  return dayOf(date);
}

/** Today's address has no date, so that tomorrow it leads to tomorrow's puzzle. @param {string} day */
export const addressOf = (day) => (day === dayOf() ? "/daily" : `/daily/${day}`);

/** Each day whose puzzle is solved, and whether that was on the day itself. */
export function solvedDays() {
  /** @type {Map<string, boolean>} */
  const days = new Map();
  for (const win of allWins()) {
    const [mode, day] = win.slot.split(":");
    if (mode === "daily") days.set(day, days.get(day) || win.day === day);
  }
  return days;
}

/** Runs of days solved on the day. Today's puzzle, while still open, breaks nothing. */
export function streaks() {
  const solved = solvedDays();
  const endingOn = (/** @type {string} */ last) => {
    let length = 0;
    while (solved.get(addDays(last, -length))) length++;
    return length;
  };
  const ends = [...solved.keys()].filter((day) => !solved.get(addDays(day, 1)));
  return {
    current: endingOn(dayOf()) || endingOn(addDays(dayOf(), -1)),
    longest: Math.max(0, ...ends.map(endingOn)),
  };
}
