// Durable results a second through `serve`, with no results stored and with many.
//   ALMANAC_BIN=target/release/almanac node bench/api.js [STORED]
// The store is made under TMPDIR, which should be on a real disk. It reads /proc, and so needs Linux.
import { once } from "node:events";
import { readFileSync, rmSync, statSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { call, keyOf, launch } from "../tests/api/serve.js";
import { TODAY, makeSite, temporaryFolder } from "../tests/browser/harness/site.js";

/** @typedef {{ date: string, bodies: string[] }} Day */
/** @typedef {{ seconds: number, cpu: number, waits: number[] }} Turn */

const STORED = Number(process.argv[2] ?? 1_000_000);
/** A round is so many turns for each store, of so many results. */
const [TURNS, TURN] = [10, 3000];
const ROUND = TURNS * TURN;
const [NEW_ROUNDS, RETURNING_ROUNDS] = [11, 5];
const CONNECTIONS = 64;
const TICKS_A_SECOND = 100;
/** A prime. Stepping by it visits every player once, in no order that a store could profit from. */
const STRIDE = 7_368_787;

if (!(STORED >= ROUND * RETURNING_ROUNDS))
  throw new Error(`STORED must be at least ${ROUND * RETURNING_ROUNDS}`);

const site = await makeSite({ games: ["word"] });

/**
 * Games of one to six guesses, each under a name, so that every list and tally is written.
 * @param {string} date @returns {Promise<Day>}
 */
async function dayOf(date) {
  const [answer] = await site.solution("word", date);
  const wrong = ["crane", "moist", "pudgy", "waltz", "vixen", "fjord"].filter((word) => word !== answer);
  const bodies = [0, 1, 2, 3, 4, 5].map((misses) =>
    JSON.stringify({ game: "word", date, moves: [...wrong.slice(0, misses), answer], name: "Ana" }),
  );
  return { date, bodies };
}
const today = await dayOf(TODAY);
const tomorrow = await dayOf(new Date(Date.parse(TODAY) + 86_400_000).toISOString().slice(0, 10));

/** `almanac serve` on a store of its own. */
class Server {
  data = temporaryFolder();
  process = this.start();
  /** How many have played today, and how many of them tomorrow. */
  players = 0;
  returned = 0;
  /** @type {import("node:net").Socket[]} */
  idle = [];

  start() {
    return launch({ after: (/** @type {() => void} */ stop) => process.on("exit", stop) }, site, this.data);
  }

  /**
   * Sends results down one connection while there are players. A bare socket leaves the cores to the server.
   * @param {Day} day @param {Iterable<number>} players @param {number[]} waits gets the milliseconds that each took
   */
  async send({ bodies }, players, waits) {
    const api = new URL(await this.process.ready);
    const socket =
      this.idle.pop() ??
      connect({ host: api.hostname, port: Number(api.port), noDelay: true }).setEncoding("latin1");
    for (const player of players) {
      const [body, began] = [bodies[player % bodies.length], performance.now()];
      const headers = `host: ${api.host}\r\nx-player-key: ${keyOf(player)}\r\ncontent-length: ${body.length}`;
      socket.write(`POST ${api.pathname}/scores HTTP/1.1\r\n${headers}\r\n\r\n${body}`);
      let reply = "";
      while (!reply.endsWith("}")) reply += await once(socket, "data");
      if (!reply.startsWith("HTTP/1.1 201")) throw new Error(reply);
      waits.push(performance.now() - began);
    }
    this.idle.push(socket);
  }

  /** @param {Day} day @param {number[]} players @returns {Promise<Turn>} */
  async measure(day, players) {
    await this.process.ready;
    /** @type {number[]} */
    const waits = [];
    const [queue, began, cpu] = [players.values(), performance.now(), this.cpuSeconds];
    await Promise.all(Array.from({ length: CONNECTIONS }, () => this.send(day, queue, waits)));
    return { seconds: (performance.now() - began) / 1000, cpu: this.cpuSeconds - cpu, waits };
  }

  newPlayers(length = TURN) {
    const players = Array.from({ length }, () => ++this.players);
    return this.measure(today, players);
  }

  returningPlayers() {
    const players = Array.from({ length: TURN }, () => 1 + ((this.returned++ * STRIDE) % this.players));
    return this.measure(tomorrow, players);
  }

  get cpuSeconds() {
    const fields = readFileSync(`/proc/${this.process.pid}/stat`, "utf8").split(" ");
    return (Number(fields[13]) + Number(fields[14])) / TICKS_A_SECOND;
  }

  kill() {
    for (const socket of this.idle.splice(0)) socket.destroy();
    return this.process.kill();
  }

  /** Kills it and starts it again. Gives the seconds until it is ready, and the megabytes that it then holds. */
  async restart() {
    await this.kill();
    const began = performance.now();
    this.process = this.start();
    await this.process.ready;
    const seconds = (performance.now() - began) / 1000;
    const held = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${this.process.pid}/status`, "utf8"));
    return `ready in ${seconds.toFixed(2)} s, holding ${(Number(held?.[1]) / 1000).toFixed(0)} MB`;
  }

  /** Gives it a new process and an empty log, so that a store is no warmer for having been used. */
  async reset() {
    await this.restart();
    const signal = AbortSignal.timeout(60_000);
    while (statSync(join(this.data, "scores.sqlite-wal")).size > 0) await setTimeout(100, null, { signal });
  }

  /** Checks that every result was counted. */
  async stop() {
    for (const [date, sent] of [
      [today.date, this.players],
      [tomorrow.date, this.returned],
    ]) {
      const { json } = await call(await this.process.ready, `/games/word/days/${date}`);
      if (json.players !== sent)
        throw new Error(`${sent} results were sent, and ${date} has ${json.players}`);
    }
    await this.kill();
    rmSync(this.data, { recursive: true });
  }
}

/** @param {Turn[]} turns */
function roundOf(turns) {
  const total = (/** @type {"seconds" | "cpu"} */ of) => turns.reduce((sum, turn) => sum + turn[of], 0);
  const waits = turns.flatMap((turn) => turn.waits).sort((a, b) => a - b);
  return { rate: ROUND / total("seconds"), cost: (total("cpu") / ROUND) * 1e6, slow: waits[ROUND * 0.99] };
}

/** Prints the round with the median rate. @param {string} label @param {ReturnType<typeof roundOf>[]} rounds */
function report(label, rounds) {
  const sorted = rounds.toSorted((a, b) => a.rate - b.rate);
  const rates = sorted.map(({ rate }) => rate.toFixed(0));
  const { rate, cost, slow } = sorted[Math.floor(rounds.length / 2)];
  console.log(
    `serve, ${label}: ${rate.toFixed(0)} results/s (${rates[0]} to ${rates.at(-1)}),`,
    `${cost.toFixed(0)} µs of CPU each, 99% within ${slow.toFixed(0)} ms`,
  );
}

/**
 * In each round, the full store and a new one take short turns, because the machine's speed drifts within seconds.
 * @param {string} who @param {number} rounds @param {number} few how many results the new store has beforehand
 * @param {(server: Server) => Promise<Turn>} play
 */
async function compare(who, rounds, few, play) {
  const [ofSmall, ofFull, ratios] = [[], [], []];
  for (let round = 0; round < rounds; round++) {
    const small = new Server();
    await small.newPlayers(few);
    await Promise.all([small.reset(), full.reset()]);
    const turns = [];
    while (turns.length < TURNS) {
      turns.push([await play(small), await play(full)]);
      turns.push([await play(full), await play(small)].reverse());
    }
    await small.stop();
    ofSmall.push(roundOf(turns.map(([turn]) => turn)));
    ofFull.push(roundOf(turns.map(([, turn]) => turn)));
    ratios.push(ofFull[round].rate / ofSmall[round].rate);
  }
  report(`${who}, ${few} stored`, ofSmall);
  report(`${who}, ${STORED} or more stored`, ofFull);
  const sorted = ratios.sort((a, b) => a - b).map((ratio) => ratio.toFixed(2));
  const median = sorted[Math.floor(rounds / 2)];
  console.log(`serve, ${who}: the full store has ${median} of the rate (${sorted[0]} to ${sorted.at(-1)})`);
}

process.setMaxListeners(0);
const full = new Server();
console.log(`serve, 0 stored: ${await full.restart()}`);
await full.newPlayers(STORED);
const megabytes = statSync(join(full.data, "scores.sqlite")).size / 1e6;
console.log(`serve, ${STORED} stored: ${await full.restart()}, with ${megabytes.toFixed(0)} MB on disk`);

await compare("new players", NEW_ROUNDS, 0, (server) => server.newPlayers());
await compare("returning players", RETURNING_ROUNDS, ROUND, (server) => server.returningPlayers());
await full.stop();
