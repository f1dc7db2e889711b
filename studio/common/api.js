/** Requests to the studio's routes. Addresses are relative, since a proxy may put the site under a path. */
/** @import { Finding, Values } from "../types.js" */

/** Milliseconds. A change to a long list deals its days twice. */
const TIME_LIMIT = 180000;

/** An answer that is no success, or, with the code "offline", no answer. */
export class Refusal extends Error {
  /** @param {{code: string, message?: string, problems?: Finding[]}} error */
  constructor({ code, message, problems = [] }) {
    super(message ?? code);
    this.code = code;
    this.problems = problems;
  }
}

/** @param {unknown} error @param {string} code */
export const isRefusal = (error, code) => error instanceof Refusal && error.code === code;

/** @param {string} path @param {RequestInit} [options] @returns {Promise<any>} */
export async function request(path, options) {
  const response = await fetch(path, { signal: AbortSignal.timeout(TIME_LIMIT), ...options }).catch(
    () => null,
  );
  if (response?.status === 204) return null;
  // What answers in place of the studio, such as a proxy, sends no JSON.
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Refusal(answer?.error ?? { code: response?.status === 413 ? "too_large" : "offline" });
}

/** "?a=1", without the values that are empty. @param {Values} values */
export function queryOf(values) {
  const query = String(new URLSearchParams(Object.entries(values).filter(([, value]) => value)));
  return query && "?" + query;
}

/** @param {string} path @param {Values} [query] */
export const get = (path, query = {}) => request(`api/${path}${queryOf(query)}`);

/** @param {string} path @param {Values} body */
export const send = (path, body) =>
  request(path, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });

/** @type {WeakMap<File, string>} */
const uploaded = new WeakMap();

/** @param {File} file */
async function upload(file) {
  if (!uploaded.has(file)) {
    // A browser can't read a file that has been saved again since it was chosen.
    const body = await file.arrayBuffer().catch(() => Promise.reject(new Refusal({ code: "unreadable" })));
    const { id } = await request(`api/uploads${queryOf({ name: file.name })}`, { method: "POST", body });
    uploaded.set(file, id);
  }
  return uploaded.get(file);
}

/**
 * Posts a body with the files that it names. Each is sent once, and again if the server has let it go.
 * @param {string} path @param {Values} body @param {File[]} [files]
 */
export async function post(path, body, files = []) {
  if (!files.length) return send(`api/${path}`, body);
  const attempt = async () => {
    const uploads = [];
    for (const file of files) uploads.push(await upload(file));
    return send(`api/${path}`, { ...body, uploads });
  };
  return attempt().catch((error) => {
    if (!isRefusal(error, "upload_gone")) throw error;
    files.forEach((file) => uploaded.delete(file));
    return attempt();
  });
}
