// A player with no reaction time.

/**
 * Runs in a page. Makes `move` through the board's own controls as soon as they are there, and resolves `firstMove`
 * with the time at which the game saved it. Rummy's first move is a tile put on the table, which it saves as a draft.
 */
export function moveAtOnce({ kind, move }) {
  const all = (selector) => [...document.querySelectorAll("#stage " + selector)];
  const press = (key, target = document.activeElement) =>
    target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const players = {
    word: () => [...move, "Enter"].forEach((key) => press(key)),
    crossword: () => press("a"),
    reverse: () => all(".column")[move - 1].click(),
    fours() {
      for (const place of move) all(".tile")[place].click();
      all(".controls .primary")[0].click();
    },
    quiz() {
      if (all(".choice").length) return all(".choice")[0].click();
      all("input")[0].value = move;
      all("form")[0].requestSubmit();
    },
    blocks() {
      all(".curtain .primary")[0].click();
      press(" ", all(".surface")[0]);
    },
    sudoku: () => all(".pad button")[(move % 10) - 1].click(),
    rummy() {
      for (const cell of [all(".rack [aria-selected]")[0], all(".felt [role=gridcell]").at(-1)]) {
        cell.focus();
        press("Enter");
      }
    },
  };

  let moving = false;
  globalThis.firstMove = new Promise((resolve, reject) => {
    if (!players[kind]) reject(new Error(`bench/phone/first-move.js has no player for ${kind}`));
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      setItem.call(this, key, value);
      if (moving && /"moves":\[[^\]]|"drafts":/.test(value)) resolve(performance.now());
    };
  });

  new MutationObserver((_, observer) => {
    if (!document.getElementById("stage")?.childElementCount) return;
    observer.disconnect();
    // A task later, as a real key would be.
    setTimeout(() => {
      document.querySelector("dialog[open]")?.close();
      moving = true;
      players[kind]();
    });
  }).observe(document, { childList: true, subtree: true });
}
