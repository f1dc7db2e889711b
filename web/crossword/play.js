import { play } from "../shell/play.js";
import { rules } from "./rules.js";
import { SKIP } from "./solving.js";
import { mount, prepare } from "./view.js";
import { t } from "./words.js";

play({
  rules,
  prepare,
  mount,
  ending: () => import("./ending.js"),
  async settings(element) {
    const { preferenceSwitch } = await import("../shell/dialog.js");
    element.append(preferenceSwitch(SKIP, t("skip"), t("skip_hint"), true));
  },
});
