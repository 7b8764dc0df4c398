import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { notify } from "./notices.js";

/**
 * Over plain HTTP there is no clipboard, so the text is shown selected instead.
 * @param {string} text
 * @param {string} what
 */
export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${what} copied.`);
  } catch {
    const field = h("textarea", { readonly: true, rows: 4, "aria-label": what }, text);
    openDialog("Copy this", field);
    field.focus();
    field.select();
  }
}
