/** The studio's line drawings. */
import { icon } from "../../web/shell/dom.js";

const PATHS = {
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5m8-5v5",
  lists: "M9 6h11M9 12h11M9 18h11M4 6h1m-1 6h1m-1 6h1",
  games: "M4 4h7v7H4zM13 13h7v7h-7zM4 13h7v7H4zM13 7.5a3.5 3.5 0 107 0 3.5 3.5 0 10-7 0",
  look: "M12 3c4 5 6 8 6 11a6 6 0 01-12 0c0-3 2-6 6-11z",
  share: "M3 12a9 9 0 1018 0 9 9 0 10-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  players: "M4 20v-8h5v8V4h6v16V9h5v11z",
  changes: "M4 12a8 8 0 103-6.2L4 9m0-5v5h5m3-1v4l3 2",
  settings: "M3 8h10m6 0h2M3 16h2m6 0h10M13 8a3 3 0 106 0 3 3 0 10-6 0M5 16a3 3 0 106 0 3 3 0 10-6 0",
  away: "M14 4h6v6m0-6l-9 9m7 1v6H4V6h6",
  close: "M6 6l12 12M18 6L6 18",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  add: "M12 5v14M5 12h14",
  play: "M8 5l11 7-11 7z",
  locked: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  written: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  vetoed: "M4 8h15l-4-4m5 12H5l4 4",
  pinned: "M12 15v6M7 15h10l-2-5V4H9v6z",
  skipped: "M4 12a8 8 0 1016 0 8 8 0 10-16 0m2.4 5.6L17.6 6.4",
  warning: "M12 4l9 16H3zM12 10v4m0 3v.1",
  upload: "M12 16V4M7 9l5-5 5 5M4 15v5h16v-5",
  download: "M12 4v12m-5-5l5 5 5-5M4 15v5h16v-5",
  done: "M5 13l4 4L19 7",
  sound: "M4 10v4h4l5 4V6l-5 4zM16.5 9a4 4 0 010 6",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const namedIcon = (name) => icon(PATHS[name]);
