import { play } from "../shell/play.js";
import { loadMedia } from "./media.js";
import { rules } from "./rules.js";
import { mount } from "./view.js";
import { printAsWorksheet } from "./worksheet.js";

play({
  rules,
  prepare: loadMedia,
  mount(stage, game) {
    printAsWorksheet(stage, game.puzzle);
    return mount(stage, game);
  },
  ending: () => import("./ending.js"),
});
