import { addDays, utcDate } from "../shell/calendar.js";
import { entriesSince } from "../shell/outcomes.js";

/** No puzzle is open for more days than this after its own. */
const LONGEST_OPEN = 14;

/** The games in the log whose dates may be open still. */
export const recentEntries = () => entriesSince(addDays(utcDate(Date.now()), -LONGEST_OPEN));
