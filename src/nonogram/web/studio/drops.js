/** Files that are dropped on the page or pasted into it. */

/**
 * @param {(file: File) => unknown} use
 * @param {AbortSignal} signal
 * @param {HTMLDialogElement | null} [dialog] It is taken only while this one is open, or none.
 */
export function takeFiles(use, signal, dialog = null) {
  /** @param {Event} event @param {DataTransfer | null} data */
  const take = (event, data) => {
    if (!data?.types.includes("Files") || event.defaultPrevented) return;
    if (document.querySelector("dialog[open]") !== dialog) return;
    // Cells copied from a spreadsheet come as text and as an image of it.
    if (event.type === "paste" && data.types.includes("text/plain") && isField(event.target))
      return;
    event.preventDefault();
    if (event.type !== "dragover" && data.files[0]) use(data.files[0]);
  };
  addEventListener("dragover", (event) => take(event, event.dataTransfer), { signal });
  addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
}

/** @param {EventTarget | null} target */
const isField = (target) => target instanceof Element && target.matches("input, textarea");
