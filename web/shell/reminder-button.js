import { h } from "./dom.js";
import { onDemand } from "./requests.js";

/** Opens reminder.js, which loads only then. @param {string} label */
export function reminderButton(label) {
  const onclick = onDemand(
    () => import("./reminder.js"),
    (module) => module.openReminder(),
  );
  return h("button", { class: "button", onclick }, label);
}
