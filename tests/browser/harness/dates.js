// The days on which the tests take place. March 2026 begins on a Sunday.

export const march = (day) => `2026-03-${String(day).padStart(2, "0")}`;

export const noon = (day) => `${march(day)}T12:00:00Z`;

/** The date of a site, and of a player's clock, unless a test says otherwise. A Tuesday. */
export const TODAY = march(10);
