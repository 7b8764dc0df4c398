/** Drawing a reason on the board: the line to look at, where runs could lie, what follows. */

import { EMPTY, MARKED } from "../rules/puzzle.js";
import { h } from "../ui/dom.js";

/** @import { Line } from "../rules/puzzle.js" */
/** @import { Board } from "./board.js" */
/**
 * @typedef {object} Annotation
 * @property {Line | null} line
 * @property {number[]} [blocks] Which numbers of the line's clue to pick out.
 * @property {{ start: number, length: number }[][]} [placements] Up to two arrangements.
 * @property {number[]} [numbered] Places along the line, from 1, to write beside it.
 * @property {number[]} [evidence] Cells that the reason leans on.
 * @property {number[]} [cells] Cells that follow,
 * @property {number} [to] and what they become.
 */

/**
 * @param {Board} board
 * @param {Annotation} annotation
 * @returns {() => void} Removes it.
 */
export function annotate(board, annotation) {
  const { line, blocks = [], placements = [], evidence = [], cells = [], to = EMPTY } = annotation;
  const { width, height } = board.puzzle;

  /** @param {string} name @param {number[]} box Row, column, rows, columns. */
  const shape = (name, [row, col, rows = 1, cols = 1]) => {
    const element = h("div", { class: `note-shape ${name}` });
    for (const [key, value] of Object.entries({ row, col, rows, cols })) {
      element.style.setProperty(`--${key}`, String(value));
    }
    return element;
  };
  /** @param {string} name @param {number} cell */
  const onCell = (name, cell) => shape(name, [Math.floor(cell / width), cell % width]);
  /** @param {Line} along @param {number} start @param {number} length */
  const span = ({ kind, index }, start, length) =>
    kind === "row" ? [index, start, 1, length] : [start, index, length, 1];

  const outcome = to === MARKED ? "to-mark" : to === EMPTY ? "to-clear" : "to-fill";
  const layer = h(
    "div",
    { class: "annotation", "aria-hidden": "true" },
    evidence.map((cell) => onCell("evidence", cell)),
    cells.map((cell) => onCell(outcome, cell)),
  );
  const clue = line && board.clues.at(line);
  if (line) {
    layer.append(shape("line", span(line, 0, line.kind === "row" ? width : height)));
    const beside = { ...line, index: line.index > 0 ? line.index - 1 : 1 };
    for (const place of annotation.numbered ?? []) {
      const number = shape("ruler", span(beside, place - 1, 1));
      number.append(String(place));
      layer.prepend(number);
    }
    placements.forEach((runs, which) => {
      const name = `placement ${line.kind} ${placements.length === 1 ? "only" : `way-${which + 1}`}`;
      const aside = (/** @type {number} */ block) =>
        runs.length > 1 && blocks.length > 0 && !blocks.includes(block) ? " aside" : "";
      layer.append(
        ...runs.map(({ start, length }, block) =>
          shape(name + aside(block), span(line, start, length)),
        ),
      );
    });
  }
  const picked = [clue, ...blocks.map((block) => clue?.children[block])];
  for (const element of picked) element?.classList.add("picked");
  board.overlay.append(layer);

  const onLine = line && (line.kind === "row" ? { row: line.index } : { col: line.index });
  const first = cells.length
    ? { row: Math.floor(cells[0] / width), col: cells[0] % width }
    : onLine;
  if (cells.length > 1) board.viewport.bringIntoView(board.cells[cells[cells.length - 1]]);
  const { row, col } = { ...board.cursor, ...first };
  board.moveCursor(
    { row, col },
    { focus: board.grid.contains(document.activeElement), scroll: true },
  );
  board.highlight(null);

  return () => {
    layer.remove();
    for (const element of picked) element?.classList.remove("picked");
  };
}
