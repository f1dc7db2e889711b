/** Waiting for the parts of a result that it is complete without. */

/** In milliseconds. */
const LONGEST_WAIT = 1500;

/** Settles when `work` does, or is slow to. @param {unknown} work */
export const soon = (work) => Promise.race([work, new Promise((done) => setTimeout(done, LONGEST_WAIT))]);
