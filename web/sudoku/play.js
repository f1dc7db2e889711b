import { play } from "../shell/play.js";
import { rules } from "./rules.js";
import { mount } from "./view.js";

play({ rules, mount, ending: () => import("./ending.js") });
