/** Merging two browsers' unfinished work, as shell/drafts.js stores it. Free of DOM. */

/** @param {any} value */
export const isDrafts = (value) => value?.version === 1 && Array.isArray(value.drafts);

/** @param {any} draft */
const savedAt = (draft) => (Number.isFinite(draft.time) ? draft.time : 0);

/**
 * The drafts of both, latest first. Of two for one game the later stands, as in the log.
 * @param {{drafts: any[]}} ours @param {{drafts: any[]}} theirs
 */
export function mergeDrafts(ours, theirs) {
  const latest = new Map();
  const all = [...ours.drafts, ...theirs.drafts].filter((draft) => typeof draft?.key === "string");
  for (const draft of all.sort((a, b) => savedAt(b) - savedAt(a)))
    if (!latest.has(draft.key)) latest.set(draft.key, draft);
  return { version: 1, drafts: [...latest.values()] };
}
