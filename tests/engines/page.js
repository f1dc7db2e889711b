// A browser's tab, used through WebDriver's real clicks and keys.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PATIENCE } from "../browser/harness/waiting.js";

/** Runs in the page: the elements that can be seen, of those that match and, if a text is given, have just that. */
function visible(selector, text) {
  const has = (element) => [element.textContent.trim(), element.ariaLabel].includes(text);
  return [...document.querySelectorAll(selector)].filter(
    (element) => element.checkVisibility({ visibilityProperty: true }) && (text === null || has(element)),
  );
}

/** Runs in the page: scrolls to an element and gives its middle, unless it is covered or on the move. */
async function aimAt(element) {
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  const middle = () => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [left + width / 2, top + height / 2].map(Math.round);
  };
  const before = middle();
  await new Promise(requestAnimationFrame);
  const [x, y] = middle();
  return String(before) === String([x, y]) && element.contains(document.elementFromPoint(x, y))
    ? { x, y }
    : null;
}

export class Page {
  constructor(driver, url, engine) {
    Object.assign(this, { driver, url, engine });
  }

  evaluate(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  visit(path) {
    return this.driver.get(this.url + path);
  }

  reload() {
    return this.driver.navigate().refresh();
  }

  /** The texts of what can be seen. An element itself could be replaced on its way out of the page. */
  all(selector, text = null) {
    const read = `return (${visible})(...arguments).map((element) => element.textContent)`;
    return this.evaluate(read, selector, text);
  }

  /** Gives the first value of `read` that is true. */
  until(read, what = String(read)) {
    return this.driver.wait(read, PATIENCE, `waiting for ${what}`, 50);
  }

  /** Waits for something to be seen, and gives the texts of all that match. */
  find(selector, text = null) {
    const read = () => this.all(selector, text).then((texts) => texts.length > 0 && texts);
    return this.until(read, `${selector} ${text ?? ""}`);
  }

  async text(selector) {
    return (await this.find(selector))[0];
  }

  async click(selector, text = null) {
    const aim = `const [element] = (${visible})(...arguments); return element ? (${aimAt})(element) : null`;
    const point = await this.until(() => this.evaluate(aim, selector, text), `${selector} ${text ?? ""}`);
    const pointer = this.driver.actions({ async: true });
    await pointer
      .move({ ...point, duration: 0 })
      .click()
      .perform();
  }

  type(...keys) {
    return this.driver
      .actions({ async: true })
      .sendKeys(...keys)
      .perform();
  }

  /** Fails if the page scrolls sideways. With $ALMANAC_SCREENSHOTS, also saves its picture in that folder. */
  async look(name) {
    const folder = process.env.ALMANAC_SCREENSHOTS;
    if (folder) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${this.engine}-${name}.png`), await this.driver.takeScreenshot(), "base64");
    }
    const spill = await this.evaluate(
      () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    );
    assert.equal(spill, 0, `${name} is wider than the screen`);
  }

  /** What watch.js has seen go wrong since this was last asked. */
  problems() {
    return this.evaluate(() => {
      const { problems = "" } = sessionStorage;
      sessionStorage.removeItem("problems");
      return problems;
    });
  }
}
