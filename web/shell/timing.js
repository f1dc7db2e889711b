import { HOUR, clock } from "./days.js";

/** A longer time is that of a puzzle that was put down and picked up again. */
const SITTING = 3 * HOUR;

/** How long a game took, as "1:23", or "" if that isn't worth telling. @param {{elapsed: number}} game */
export const timeOf = ({ elapsed }) => (elapsed >= 1000 && elapsed < SITTING ? clock(elapsed) : "");
