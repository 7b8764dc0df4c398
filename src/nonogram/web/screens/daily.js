/** The Daily: one 10×10 for each local date, the same for everyone. */

import { pictureOf } from "../board/colors.js";
import { addDays, addressOf, dateOf, FIRST_DAY, solvedDays, streaks } from "../play/days.js";
import { resumeOrDeal } from "../play/dealing.js";
import { loadDealer } from "../play/generated.js";
import { Table } from "../play/table.js";
import { BadAddress, go, reopen, setAddress } from "../router.js";
import { count } from "../rules/words.js";
import { gameOf, loadSave } from "../store/saves.js";
import { bestOf, dayOf, winsOf } from "../store/wins.js";
import { copy } from "../ui/clipboard.js";
import { button, formatTime, h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { openCalendar } from "./calendar.js";

/** @import { Win } from "../store/wins.js" */

/** Past days must deal the same puzzle for ever, so this does not follow new generators. */
const GENERATOR = 1;

/** The date that `#/daily` last opened with. */
let openedOn = "";

for (const event of ["visibilitychange", "pageshow", "focus"]) {
  addEventListener(event, () => {
    const stale = location.hash === "#/daily" && openedOn && openedOn !== dayOf();
    if (!stale || document.hidden) return;
    const left = loadSave(`daily:${openedOn}`);
    if (left?.moves.length && !gameOf(left).won) {
      notify("Here is today's puzzle. The one that you began is in the calendar.");
    }
    reopen();
  });
}

/** @param {string[]} path */
export async function open([day = dayOf()]) {
  openedOn = dayOf();
  if (dayOf(dateOf(day)) !== day || (day < FIRST_DAY && day !== openedOn)) {
    throw new BadAddress("There is no daily puzzle for that date.");
  }
  if (day > openedOn) throw new BadAddress("That day's puzzle is not out yet.");

  setAddress(addressOf(day));

  const dealer = await loadDealer();
  const slot = `daily:${day}`;
  const deal = () =>
    dealer({ width: 10, height: 10, seed: day.replaceAll("-", ""), version: GENERATOR });
  const name = dateOf(day).toLocaleDateString("en-GB", {
    weekday: "short",
    day: "numeric",
    month: "short",
  });
  const streak = h("span", { class: "caption" });
  const showStreak = () => streak.replaceChildren(`Streak: ${count(streaks().current, "day")}`);
  showStreak();
  const next = () => go(addressOf(latestUnsolved(day)));
  const copyButton = (/** @type {Win} */ win) =>
    button("Copy result", () => copy(resultOf(day, win), "Result"));

  /** @type {Table} */
  const table = new Table({
    title: `Daily, ${name}`,
    slot,
    save: resumeOrDeal(slot, deal),
    figures: ["time", "wrong", "best"],
    bar: [
      button(name, () => openCalendar(day), {
        icon: "calendar",
        "aria-label": `${name}: calendar`,
      }),
      streak,
    ],
    printable: true,
    next,
    note() {
      const win = bestOf(winsOf(slot)) ?? winsOf(slot)[0];
      const { puzzle } = table.session.game;
      if (win)
        return h(
          "p",
          { class: "offer" },
          pictureOf(puzzle),
          `Solved: ${puzzle.title}`,
          copyButton(win),
        );
      return (
        day !== openedOn && h("p", {}, "Catching up on a past day does not extend the streak.")
      );
    },
    onWin: showStreak,
    afterWin: ({ win }) => [
      h(
        "div",
        { class: "actions" },
        copyButton(win),
        button("Next Puzzle", next, { class: "primary" }),
      ),
    ],
  });
  return table;
}

/** @param {string} current */
function latestUnsolved(current) {
  const solved = solvedDays();
  let day = dayOf();
  while ((solved.has(day) || day === current) && day > FIRST_DAY) day = addDays(day, -1);
  return day;
}

/** Says nothing of the picture or its name. @param {string} day @param {Win} win */
function resultOf(day, win) {
  const { current } = streaks();
  const parts = [
    `⏱ ${formatTime(win.time)}`,
    win.hinted ? "💡 with hints" : "no hints",
    day === dayOf() && current > 0 && `🔥 ${current}-day streak`,
  ];
  return `Nonogram Daily ${day}\n${parts.filter(Boolean).join(" · ")}\n${location.origin}/#/daily`;
}
