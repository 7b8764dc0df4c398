/** Keys that work anywhere on a game's screen. */

import { isTyping } from "../board/keys.js";
import { settings } from "../store/settings.js";

/**
 * @param {Record<string, (() => unknown) | undefined>} keys `u` and `y` also answer to Ctrl+Z and Ctrl+Y.
 * @param {AbortSignal} signal
 */
export function listenToShortcuts(keys, signal) {
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (isTyping(event) || event.altKey) return;
    let key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) key = { z: event.shiftKey ? "y" : "u", y: "y" }[key] ?? "";
    else if (!settings().shortcuts) return;
    if (!keys[key] || (event.repeat && key !== "u" && key !== "y")) return;
    event.preventDefault();
    keys[key]?.();
  };
  document.addEventListener("keydown", press, { signal });
}
