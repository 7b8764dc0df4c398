/** Opening a puzzle file. The server reads it, and the puzzles in it join My puzzles. */

import { go } from "../router.js";
import { count } from "../rules/words.js";
import { keepOpened } from "../store/opened.js";
import { openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { pickFile } from "../ui/files.js";
import { notify } from "../ui/notices.js";
import { action, lifeOf, Outcome } from "./controls.js";
import { takeFiles } from "./drops.js";
import { openImageImport } from "./image-import.js";
import { needServer, Refused, runJob, sentence } from "./server.js";
import { startDraft } from "./sketchbook.js";
import { readWork } from "./work.js";

const WHAT = "Opening a file";
const MAX_BYTES = 2_000_000;
const FORMATS =
  "It can be .non, .nonpack, webpbn XML, Olšák .g, JSON, .nin, .mk, .cwd, a tournament file, " +
  "or a picture typed as text or in a spreadsheet.";

/** @param {File} file */
export const isImage = (file) => file.type.startsWith("image/");

/** @param {File} [file] */
export function draftFromImage(file) {
  openImageImport((drawing) => go(startDraft(drawing)), file);
}

/** @param {File} [file] Without one, the dialog asks. */
export function openFile(file) {
  if (file && isImage(file)) return draftFromImage(file);
  const outcome = new Outcome();
  /** @param {Blob} content @param {string} name */
  const read = (content, name) =>
    outcome.of("Reading…", async () => {
      if (content.size > MAX_BYTES) throw new Refused("The file is over the limit of 2 MB.");
      const answer = await runJob(WHAT, "open", content, { name: name.slice(-200) }, signal);
      const { puzzles } = await answer.json();
      const kept = keep(puzzles, name);
      dialog.close();
      if (answer.warnings.length) notify(answer.warnings.slice(0, 3).join(" "), { stay: true });
      if (kept.length > 1) notify(`${count(kept.length, "puzzle")} added.`);
      go(kept.length > 1 ? "/mine" : `/shared/${kept[0].link}`);
    });
  /** @param {File} chosen */
  const take = (chosen) => {
    if (!isImage(chosen)) return read(chosen, chosen.name);
    dialog.close();
    draftFromImage(chosen);
  };
  const choose = () => pickFile("", take);

  const text = h("textarea", { rows: 2, required: true, spellcheck: "false" });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const link = /#(\/shared\/[\s\S]*)/.exec(text.value)?.[1];
    if (!link) return read(new Blob([text.value]), "");
    dialog.close();
    go(link.replace(/\s/g, ""));
  };
  const dialog = openDialog(
    "Open a puzzle",
    action(["Choose a file", "open", choose], { class: "primary", autofocus: true }),
    h("p", { class: "caption" }, FORMATS),
    h(
      "form",
      { onsubmit },
      h("label", { class: "labelled" }, "Or paste a link, a Pattern ID or clues", text),
      outcome.element,
      h("div", { class: "actions" }, h("button", {}, "Open")),
    ),
  );
  const signal = lifeOf(dialog);
  takeFiles(take, signal, dialog);
  if (file) read(file, file.name);
  else outcome.of("", () => needServer(WHAT));
}

/** All are checked before any is kept. @param {{ puzzle: object, verdict: string }[]} found @param {string} name */
function keep(found, name) {
  const works = found.map(({ puzzle }) => {
    try {
      return readWork(puzzle);
    } catch (error) {
      throw new Refused(sentence(error instanceof Error ? error.message : String(error)));
    }
  });
  const now = Date.now();
  return works.map((work, at) => {
    const source = works.length > 1 ? `${name} no. ${at + 1}`.trim() : name;
    return keepOpened(work, { source, verdict: found[at].verdict, openedAt: now - at });
  });
}
