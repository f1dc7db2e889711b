/**
 * Sends what the function has yet to hear. The queue is not a list that could be lost or fall out of step: it is the
 * finished games in the log that have no receipt. The function counts a repeat as nothing, so a lost reply is safe.
 */
/** @import { Entry } from "../shell/types.js" */
/** @import { Receipt } from "./receipts.js" */
import { mayBeOpen } from "../shell/calendar.js";
import { calendarOf, loadCalendars } from "../shell/calendars.js";
import { toast } from "../shell/dom.js";
import { entryOf } from "../shell/log.js";
import { onResults } from "../shell/outcomes.js";
import { site } from "../shell/site.js";
import { longDate, strings } from "../shell/strings.js";
import {
  doubtReceipts,
  renewReceipts,
  resumeIfFound,
  stopAsErased,
  wasCounted,
  wasTaken,
} from "./account.js";
import { ApiError, TIME_LIMIT, api } from "./api.js";
import { outbox, updateOutbox } from "./outbox.js";
import { ensureKey, onPlayerChange, player, updatePlayer } from "./player.js";
import { keepReceipt, receipts } from "./receipts.js";
import { recentEntries } from "./recent.js";

/** Seconds between tries, doubling from the first to the last. */
const [FIRST_WAIT, LAST_WAIT] = [4, 600];
/** Long enough for another tab's request to end, so that erasing doesn't cross a result on its way. */
const LOCK_WAIT = TIME_LIMIT;

/** Verdicts on a game or its player. Any other refusal may be a fast clock or a site in mid-publication, and may pass. */
const FINAL = [
  "already_played",
  "closed",
  "erased",
  "illegal_move",
  "puzzle_changed",
  "too_large",
  "too_many_moves",
  "unfinished",
];

const progress = new EventTarget();
let turn = Promise.resolve();
let lockless = false;
let failures = 0;
let known = JSON.stringify(receipts());
/** The next try, while one is due. A `strict` wait was asked for by the function. */
let retry = /** @type {{timer: number, strict: boolean} | null} */ (null);

/** @param {Entry} entry */
const canCount = (entry) => Boolean(entry.outcome && entry.onTime && entry.moves.length);

/** Whether a game would be sent, given consent and no receipt. @param {string} date @param {Entry} entry */
export const isSendable = (date, entry, game = "") => canCount(entry) && calendarOf(game).isOpen(date);

/** Calls back after a try that leaves new receipts, whichever tab got them. @param {() => void} listener */
export const onReceipt = (listener) => progress.addEventListener("receipt", listener);

/** @param {() => Promise<void>} task */
async function withLock(task) {
  if (lockless) return task();
  let granted = false;
  try {
    await navigator.locks.request(`almanac:${site.path}`, { signal: AbortSignal.timeout(LOCK_WAIT) }, () => {
      granted = true;
      return task();
    });
  } catch (error) {
    if (granted) throw error;
    // Plain HTTP has no locks, a frame may be refused them, and Safari lets a sleeping page keep one.
    lockless = true;
    await task();
  }
}

/**
 * Runs a task while nothing else is being sent, in this tab or, where the lock can be had, in any other.
 * @param {() => Promise<void>} task
 */
function inTurn(task) {
  const result = turn.then(() => withLock(task));
  turn = result.catch(() => {});
  return result;
}

/**
 * The same, but it waits for the lock again even if that was in vain before: the other tab may only have been slow.
 * @param {() => Promise<void>} task
 */
export function exclusively(task) {
  turn = turn.then(() => void (lockless = false));
  return inTurn(task);
}

/** The error of a request that is not worth repeating; any other is thrown. @param {unknown} error @param {string[]} codes */
function finalCode(error, codes) {
  if (error instanceof ApiError && codes.includes(error.code)) return error.code;
  throw error;
}

async function sendKeys() {
  for (const key of player().merging) {
    await api("me/merge", { key: ensureKey(), body: { key } }).catch((error) =>
      finalCode(error, ["two_in_a_class", "too_many_keys"]),
    );
    updateOutbox({ renew: true });
    updatePlayer({ merging: player().merging.filter((other) => other !== key) });
  }
}

/** The name goes by itself, and only when it changes, so that one device doesn't undo another's renaming. */
async function sendName() {
  const { name, renamed } = player();
  if (!renamed) return;
  const kept = await api("me/name", { method: "PUT", key: ensureKey(), body: { name } }).catch(
    (error) => finalCode(error, ["bad_name", "too_large"]) && null,
  );
  if (player().name === name) updatePlayer({ name: kept?.name ?? "", renamed: false });
}

/** A result can be refused on any page, days after its own was last open. @param {string} date */
const tellClosed = (date) =>
  strings("boards").then(
    (t) => toast(t("missed_closing", { date: longDate(date) })),
    () => {},
  );

/** @param {string} id @param {Entry} entry */
async function sendResult(id, entry) {
  const [game, date] = id.split("/");
  const body = { game, date, id: entry.id, moves: entry.moves, hard: entry.hard, known: wasCounted() };
  const key = ensureKey();
  /** @type {Receipt} */
  const receipt = await api("scores", { key, body }).then(
    ({ score, players, streak }) => {
      const followsOne = body.known && wasTaken(`${game}/${calendarOf(game).previous(date)}`);
      if (followsOne && streak === 1) doubtReceipts();
      return { score, players, time: Date.now() };
    },
    (error) => {
      const isOver = !error.temporary && !FINAL.includes(error.code) && !isSendable(date, entry, game);
      return { refused: isOver ? "closed" : finalCode(error, FINAL) };
    },
  );
  if (receipt.refused === "erased") return stopAsErased();
  if (!receipt.refused) updateOutbox({ counted: key });
  keepReceipt(id, receipt);
  if (receipt.refused === "closed") tellClosed(date);
}

/** The game in the log, if it is one that can count. @param {string} id */
function countable(id) {
  const [game, date] = id.split("/");
  const entry = entryOf(game, date);
  return entry && canCount(entry) ? entry : null;
}

/**
 * Notes the results that are waiting, and gives them. One stays due when its date closes: only the function can say
 * whether an earlier try got through.
 */
function updateDue() {
  const [{ due }, answered, { sending }] = [outbox(), receipts(), player()];
  const open = Object.entries(recentEntries()).flatMap(([id, entry]) => {
    const [game, date] = id.split("/");
    return isSendable(date, entry, game) ? id : [];
  });
  const waiting = sending
    ? [...new Set([...due, ...open])].filter((id) => !answered[id] && countable(id))
    : [];
  updateOutbox({ due: waiting, ...(sending !== null && { name: "" }), ...(sending && { erased: false }) });
  return waiting;
}

/** Only its calendar can tell that a game is open for longer than a daily one, and this page may lack that. */
async function settleDeadlines() {
  if (!player().sending) return;
  const doubtful = Object.entries(recentEntries()).flatMap(([id, entry]) => {
    const [game, date] = id.split("/");
    return canCount(entry) && mayBeOpen(date) && !isSendable(date, entry, game) && !receipts()[id]
      ? game
      : [];
  });
  if (!(await loadCalendars(doubtful))) throw new ApiError(503, "unreachable", "games.json didn't come");
}

async function sendAll() {
  let failure;
  /** One request's trouble holds up the rest only if they would meet it too. @param {unknown} error */
  const carryOn = (error) => {
    if (!(error instanceof ApiError) || [0, 429].includes(error.status)) throw error;
    failure = error;
  };
  await sendKeys().catch(carryOn);
  await resumeIfFound().catch(carryOn);
  await sendName().catch(carryOn);
  await renewReceipts().catch(carryOn);
  await settleDeadlines().catch(carryOn);
  for (const id of updateDue()) {
    const entry = countable(id);
    if (entry && player().sending && !receipts()[id]) await sendResult(id, entry).catch(carryOn);
  }
  if (failure) throw failure;
}

/** Waits are spread at random, so that all who met one outage don't return at once. @param {ApiError} error */
function tryLater({ status, retryAfter }) {
  const seconds = Math.max(retryAfter, Math.min(FIRST_WAIT * 2 ** failures++, LAST_WAIT));
  const again = () => {
    retry = null;
    flush();
  };
  retry = { timer: setTimeout(again, 1000 * seconds * (1 + Math.random() / 4)), strict: status === 429 };
}

/** Tries to send everything now, unless the function has asked for a pause. What fails is tried again later. */
export const flush = () =>
  inTurn(async () => {
    updateDue();
    if (retry?.strict) return;
    clearTimeout(retry?.timer);
    retry = null;
    try {
      await sendAll();
      failures = 0;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      tryLater(error);
    }
    const latest = JSON.stringify(receipts());
    if (latest !== known) progress.dispatchEvent(new Event("receipt"));
    known = latest;
  });

/** A change in the log is no reason to cut a wait short. */
const flushUnlessWaiting = () => turn.then(() => (retry ? void updateDue() : flush()));

onResults(flushUnlessWaiting);
onPlayerChange(flushUnlessWaiting);
addEventListener("online", flush);
document.addEventListener("visibilitychange", () => document.hidden || flush());
flush();
