/** A game being played: its log, its clock and its save, kept in step with other tabs. */

import { score } from "../rules/score.js";
import { dropSave, gameOf, loadSave, saveKey, storeSave } from "../store/saves.js";
import { readText } from "../store/storage.js";
import { dayOf } from "../store/wins.js";

/** @import { Move } from "../rules/moves.js" */
/** @import { Save } from "../store/saves.js" */
/** @import { Win } from "../store/wins.js" */

/** Moves after which New Puzzle was surely no slip, and the game it replaced can go. */
const SETTLED_IN = 6;

export class Session {
  /** When the clock last started, on a timer that ignores changes to the device's own clock. */
  #since = /** @type {number | null} */ (null);
  #hidden = false;
  /** The save as this tab last saw it in storage. */
  #seen;

  /** @param {string} slot @param {Save} save */
  constructor(slot, save) {
    this.slot = slot;
    this.save = save;
    this.game = gameOf(save);
    this.#seen = readText(saveKey(slot));
  }

  /** Outside Ranked a restart begins a new attempt, unless it is undone. */
  get #restart() {
    if (this.game.ranked) return undefined;
    return this.game.done.findLast((step) => step.move.kind === "restart")?.move;
  }

  get #elapsed() {
    const running = this.#since === null ? 0 : performance.now() - this.#since;
    return this.save.elapsed + Math.round(running);
  }

  get time() {
    return this.#elapsed - (this.#restart?.at ?? 0);
  }

  get hinted() {
    const { moves } = this.game;
    const from = this.#restart ? moves.indexOf(this.#restart) : 0;
    return moves.slice(from).some((move) => move.kind === "hint");
  }

  get score() {
    return score(this.game.cells.length, this.time, this.game.mistakes);
  }

  get running() {
    return this.#since !== null;
  }

  /** @returns {Win} */
  get win() {
    const { puzzle, mistakes, ranked } = this.game;
    return {
      version: 1,
      id: this.save.id,
      slot: this.slot,
      size: `${puzzle.width}x${puzzle.height}`,
      time: this.time,
      mistakes,
      hinted: this.hinted,
      day: dayOf(),
      ...(ranked && { score: this.score }),
    };
  }

  /** @param {Omit<Move, "at">} move */
  play(move) {
    const at = this.#elapsed;
    this.game.play({ at, ...move });
    if (this.game.moves.length >= SETTLED_IN) this.save.replaced = undefined;
    this.#setClock(at);
    this.store();
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.save.paused = paused;
    this.#setClock();
    this.store();
  }

  /** @param {boolean} hidden Whether the clues are out of the player's sight. */
  setHidden(hidden) {
    this.#hidden = hidden;
    this.#setClock();
  }

  /** Stop the clock for good. A won game lives on as its win; in Ranked, Back can return to it. */
  close() {
    this.setHidden(true);
    if (this.#overtaken()) return;
    if (this.game.won && !this.game.ranked) dropSave(this.slot);
    else this.store();
  }

  /**
   * Take over what another tab did to this game.
   * @returns {"same" | "moved" | "replaced"}
   */
  catchUp() {
    if (this.game.won || !this.#overtaken()) return "same";
    const save = loadSave(this.slot);
    if (save?.id !== this.save.id) return "replaced";
    this.#seen = readText(saveKey(this.slot));
    const elapsed = gameOf(save).won ? save.elapsed : Math.max(save.elapsed, this.#elapsed);
    [this.save, this.game] = [save, gameOf(save)];
    this.#setClock(elapsed);
    return "moved";
  }

  /** Never over what another tab wrote, and not before there is something to lose. */
  store() {
    const { moves } = this.game;
    if (this.#overtaken() || (this.#seen === null && !this.save.origin && !moves.length)) return;
    storeSave(this.slot, { ...this.save, moves, elapsed: this.#elapsed });
    this.#seen = readText(saveKey(this.slot));
  }

  #overtaken() {
    return readText(saveKey(this.slot)) !== this.#seen;
  }

  #setClock(elapsed = this.#elapsed) {
    const { won, ranked, moves } = this.game;
    const started = ranked || (moves.length > 0 && moves.at(-1)?.kind !== "restart");
    this.save.elapsed = elapsed;
    this.#since = started && !won && !this.save.paused && !this.#hidden ? performance.now() : null;
  }
}
