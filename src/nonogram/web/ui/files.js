/** Handing the player a file, and asking for one. */

import { h } from "./dom.js";

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} accept @param {(file: File) => unknown} use */
export function pickFile(accept, use) {
  const input = h("input", { type: "file", accept, hidden: true });
  input.addEventListener("cancel", () => input.remove());
  input.addEventListener("change", () => {
    input.remove();
    if (input.files?.[0]) use(input.files[0]);
  });
  document.body.append(input); // Safari forgets an input that is not on the page.
  input.click();
}
