// All that a browser test needs; docs/browser.md shows it in use.
import { after } from "node:test";
import { closeBrowser } from "./harness/player.js";

export { assertFits } from "./harness/large-text.js";
export { assertAccessible, openPlayer } from "./harness/player.js";
export { listen, serveFolder, startServe, takeDown } from "./harness/servers.js";
export { BIN, SHIPPED, TODAY, almanac, makeSite, temporaryFolder } from "./harness/site.js";
export { eventually, until } from "./harness/waiting.js";

after(closeBrowser);
