/** The techniques that look at a line's clue and its free room. Those about runs are in runs.js. */

import { EMPTY, MARKED, matches } from "../puzzle.js";
import { earliest, emptyIn, extremes, forced, gapBefore, latest, stretches } from "./survey.js";
import {
  act,
  actOnThem,
  agree,
  blockName,
  capital,
  cellsAt,
  count,
  either,
  itsClue,
  noun,
  numbers,
  sides,
} from "./words.js";

/** @import { Finding } from "../hints.js" */
/** @import { Surveyed } from "./survey.js" */
/** @typedef {(line: Surveyed) => Generator<Finding>} Technique */

/** @type {Technique} */
export function* blankLine(line) {
  if (line.clue.length > 0) return;
  yield {
    technique: "blank",
    effort: 0,
    places: emptyIn(line, 0, line.states.length),
    to: MARKED,
    blocks: [],
    reason: () => `The clue is 0, so nothing in this ${noun(line)} is filled: cross it all out.`,
  };
}

/** @type {Technique} */
export function* finishedLine(line) {
  if (line.clue.length === 0 || !matches(line.clue, line.states)) return;
  yield {
    technique: "finished",
    effort: 2,
    places: emptyIn(line, 0, line.states.length),
    to: MARKED,
    blocks: [...line.clue.keys()],
    reason: () => `This ${noun(line)} already matches ${itsClue(line)}, so cross out the rest.`,
  };
}

/** @type {Technique} */
export function* exactFit(line) {
  const { clue, states } = line;
  const blocks = [...clue.keys()];
  const open = [...states.keys()].filter((place) => states[place] !== MARKED);
  const total = clue.reduce((sum, block) => sum + block.length, 0);
  const gaps = blocks.filter((block) => gapBefore(clue, block)).length;
  const span = open[open.length - 1] + 1 - open[0];
  if (total + gaps !== span && total !== open.length) return;
  const whole = total + gaps === states.length;
  const full = whole && clue.length === 1;

  const reason = () => {
    if (full)
      return `${capital(blockName(line, 0))} is as long as the ${noun(line)}, so fill it all.`;
    const sum = numbers(line, " + ") || total;
    if (!whole && total === open.length) {
      const needs = clue.length > 1 && sum !== total ? `${sum} = ` : "";
      const left = agree(
        open,
        "1 is not crossed out, so it is",
        `${total} are not crossed out, so they are all`,
      );
      return `The clue needs ${needs}${count(total, "cell")}, and only ${left} filled.`;
    }
    const room = whole
      ? `the whole ${noun(line)}`
      : `all of cells ${open[0] + 1} to ${open[0] + span}`;
    const between =
      gaps > 0 ? `and ${count(gaps, "gap")} between` : "(different colours need no gap)";
    return `The clue needs ${sum} cells ${between}: that is ${span}, ${room}, so it fits only one way.`;
  };
  for (const [to, places] of forced(line, line.options)) {
    if (to === MARKED) continue;
    const [technique, effort] = full ? ["full", 1] : ["exact", whole ? 1.5 : 2.5];
    yield { technique, effort, places, to, blocks, reason, placements: () => extremes(line) };
  }
}

/** @type {Technique} */
export function* overlap(line) {
  const { clue, states } = line;
  const tight = [0]; // Where each block starts when pushed along an empty line.
  for (const [at, { length }] of clue.entries()) {
    tight.push(tight[at] + length + gapBefore(clue, at + 1));
  }
  const slack = states.length - tight[clue.length];

  for (const [block, { length, color }] of clue.entries()) {
    const [first, last] = [earliest(line, block), latest(line, block)];
    const places = emptyIn(line, last, first + length);
    if (places.length === 0) continue;
    const plain = first === tight[block] && last === first + slack;
    const reason = () => {
      const name = blockName(line, block);
      if (first === last) {
        const where =
          length > 1 ? `from cell ${first + 1} to cell ${first + length}` : `cell ${first + 1}`;
        const move = places.length < length ? act(places, color) : actOnThem(places, color);
        return `${capital(name)} fits in only one place, ${where}, so ${move}.`;
      }
      const [near, far] = sides(line);
      const [pushed, it] = clue.length > 1 ? ["the whole clue", name] : [name, "it"];
      return (
        `Push ${pushed} to the ${near}, then to the ${far}${plain ? "" : ", as far as it can go"}: ` +
        `${it} covers ${cellsAt(places)} both times, so ${actOnThem(places, color)}.`
      );
    };
    yield {
      technique: first === last ? "exact" : "overlap",
      effort: plain ? 3 : 6,
      places,
      to: color,
      blocks: [block],
      reason,
      placements: () => extremes(line),
    };
  }
}

/** @type {Technique} */
export function* smallGap(line) {
  const { clue, states } = line;
  const all = [...clue.keys()];
  const walled = (/** @type {number} */ place) => (states[place] ?? MARKED) === MARKED;
  for (const { start, end, state } of stretches(states)) {
    if (state !== EMPTY || !walled(start - 1) || !walled(end)) continue;
    const tooLong = (/** @type {number} */ block) => clue[block].length > end - start;
    const passing = all.filter(
      (block) => earliest(line, block) < end && latest(line, block) >= start,
    );
    const obvious = all.every(tooLong);
    const blocks = obvious ? all : passing;
    if (blocks.length === 0 || !blocks.every(tooLong)) continue;
    const places = emptyIn(line, start, end);
    const reason = () => {
      const shortest = Math.min(...blocks.map((block) => clue[block].length));
      const what =
        blocks.length === 1
          ? `${blockName(line, blocks[0])}${obvious ? "" : ", and no other number can get there"}`
          : `any number ${obvious ? "in the clue" : "that can get there"} (the smallest is ${shortest})`;
      return `The gap of ${end - start} at ${cellsAt(places)} is too small for ${what}, so cross it out.`;
    };
    const cited = [start - 1, end];
    yield {
      technique: "gap",
      effort: obvious ? 3.5 : 6,
      places,
      to: MARKED,
      blocks,
      cited,
      reason,
    };
  }
}

/** @type {Technique} */
export function* outOfReach(line) {
  const { clue, states } = line;
  for (let next = 0; next <= clue.length && clue.length > 0; next++) {
    const [first, last] = [next === 0, next === clue.length];
    const start = first ? 0 : latest(line, next - 1) + clue[next - 1].length;
    const end = last ? states.length : earliest(line, next);
    const places = emptyIn(line, start, end);
    if (places.length === 0) continue;
    const blocks = [next - 1, next].filter((block) => block in clue);

    // The plainest case: a filled cell holds the outermost block back.
    const [block] = blocks;
    const { length, color } = clue[block];
    const anchor = first ? end + length - 1 : start - length;
    const covered = latest(line, block) <= anchor && anchor < earliest(line, block) + length;
    const held = (first || last) && covered && states[anchor] === color;
    const reason = () => {
      const [name, other] = blocks.map((each) => blockName(line, each));
      if (other) {
        return (
          `${capital(name)} cannot reach past cell ${start}, and ${other} cannot start before ` +
          `cell ${end + 1}, so ${act(places, MARKED)} between them.`
        );
      }
      const alone = clue.length > 1 ? `, and no number comes ${first ? "before" : "after"} it` : "";
      const limit = held
        ? `${capital(name)} must cover cell ${anchor + 1}, so it cannot reach`
        : `Even pushed to the ${sides(line)[Number(last)]} as far as it can go, ${name} does not reach`;
      return `${limit} ${cellsAt(places)}${alone}: ${actOnThem(places, MARKED)}.`;
    };
    yield {
      technique: "reach",
      effort: held ? 4.5 : 6.5,
      places,
      to: MARKED,
      blocks,
      cited: held ? [anchor] : [],
      reason,
      placements: () => extremes(line),
    };
  }
}

/** @type {Technique} */
export function* general(line) {
  for (const [to, places] of forced(line, line.options)) {
    const reason = () => {
      const filled = line.names.length > 1 ? either(line, [to]) : "filled";
      return (
        `However this ${noun(line)} is made to fit ${itsClue(line)}, ${cellsAt(places)} ` +
        `${agree(places, "ends", "end")} up ${to === MARKED ? "blank" : filled}, so ${actOnThem(places, to)}.`
      );
    };
    const [blocks, placements] = [[...line.clue.keys()], () => extremes(line)];
    yield { technique: "general", effort: 20, places, to, blocks, reason, placements };
  }
}
