// The page and its settings dialog still find each other when a site has its own copy of one of the first release's.
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { makeSite, openPlayer } from "./harness.js";
import { press } from "./harness/games.js";

const cwd = new URL("../..", import.meta.url);
const released = (path) => execFileSync("git", ["show", `2f4aece:web/${path}`], { cwd, encoding: "utf8" });

const ADDITIONS = {
  "shell/page.js": 'pageSettings.push((element) => element.append(h("p", {}, "Our own")));',
  "shell/settings.js": 'pageSettings.unshift((element) => element.append(h("p", {}, "Our own")));',
};

for (const [path, addition] of Object.entries(ADDITIONS)) {
  test(`with a site's own ${path}, the settings have its part, the kind's and the plugins'`, async (t) => {
    const files = { ["static/assets/" + path]: released(path) + addition };
    const { visit } = await openPlayer(t, await makeSite({ games: ["word"], files }));
    const page = await visit("word/");
    await press(page, "Settings");
    const dialog = page.getByRole("dialog", { name: "Settings" });
    await dialog.getByText("Our own").waitFor();
    await dialog.getByRole("switch", { name: /Hard mode/ }).waitFor();
    await dialog.locator('.place a[href$="transfer/"]').waitFor();
  });
}
