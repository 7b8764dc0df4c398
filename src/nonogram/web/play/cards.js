/** What a puzzle's card shows of the player's progress, in the gallery and under My puzzles. */

import { loadSave } from "../store/saves.js";
import { bestOf } from "../store/wins.js";
import { h } from "../ui/dom.js";
import { formatBest } from "./figures.js";

/** @import { Win } from "../store/wins.js" */

/** @param {string} slot @param {Win[]} wins Those of the slot. */
export function progressOf(slot, wins) {
  const best = bestOf(wins);
  if (best) return h("span", { class: "best" }, `Best ${formatBest(best)}`);
  if (wins.length > 0) return h("span", { class: "caption" }, "Solved with hints");
  return h(
    "span",
    { class: "caption" },
    loadSave(slot)?.moves.length ? "In progress" : "Not started",
  );
}

export const hiddenThumbnail = () =>
  h("span", { class: "thumbnail unknown", "aria-hidden": "true" }, "?");
