/** The Download dialog. Our own format needs no server; the others do. */

import { openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { download } from "../ui/files.js";
import { fileName, lifeOf, Outcome, selectField } from "./controls.js";
import { runJob } from "./server.js";
import { writeWork } from "./work.js";

/** @import { Work } from "./work.js" */

/** By extension. */
const FORMATS = {
  non: ".non, for most solvers",
  xml: "webpbn XML",
  json: "JSON (works offline)",
  g: "Olšák .g",
  png: "PNG of the puzzle",
  "solved.png": "PNG of the answer",
  svg: "SVG of the puzzle",
  "solved.svg": "SVG of the answer",
};
const WITHOUT_COLORS = { pattern: "Pattern ID", puzzlink: "puzz.link address" };

/** @param {Work} work @param {string} [name] For the file, where the title is still a secret. */
export function openDownload(work, name = work.title) {
  const outcome = new Outcome();
  /** @param {string} extension */
  async function fetchFile(extension) {
    if (extension === "json") {
      return { blob: new Blob([`${JSON.stringify(writeWork(work))}\n`]), warnings: [] };
    }
    const options = { format: extension.replace("solved.", ""), solved: extension.includes(".") };
    return runJob("This format", "convert", writeWork(work), options, signal);
  }
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const extension = String(new FormData(form).get("format"));
    outcome.of("Writing the file…", async () => {
      const { blob, warnings } = await fetchFile(extension);
      download(blob, fileName(name, extension));
      outcome.say([`Downloaded ${fileName(name, extension)}.`, ...warnings].join(" "));
    });
  };
  const form = h(
    "form",
    { onsubmit },
    selectField("Format", "format", {
      ...FORMATS,
      ...(work.palette.length === 1 && WITHOUT_COLORS),
    }),
    outcome.element,
    h("div", { class: "actions" }, h("button", { class: "primary" }, "Download")),
  );
  const signal = lifeOf(openDialog("Download", form));
}
