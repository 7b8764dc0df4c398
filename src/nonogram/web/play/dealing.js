/** Which game a slot opens with. */

import { isFirstScreen } from "../router.js";
import { gameOf, loadSave, newSave, storeSave } from "../store/saves.js";

/** @import { Deal } from "../store/saves.js" */

/**
 * The saved game, else a new one. A won game shows again after a reload, but not when chosen.
 * @param {string} slot
 * @param {() => Deal} deal
 */
export function resumeOrDeal(slot, deal, ranked = false) {
  const save = loadSave(slot);
  return save && (isFirstScreen() || !gameOf(save).won) ? save : newSave(deal(), ranked);
}

/**
 * Put a new game in a slot, keeping an unfinished one for the player to take back.
 * @param {string} slot
 * @param {Deal} deal
 */
export function replaceGame(slot, deal, ranked = false) {
  const old = loadSave(slot);
  // Pressing New Puzzle twice must not lose the game that had moves in it.
  const replaced = old?.replaced?.moves.length ? old.replaced : old;
  const kept = replaced &&
    !gameOf(replaced).won && { replaced: { ...replaced, replaced: undefined } };
  storeSave(slot, { ...newSave(deal, ranked), ...kept });
}
