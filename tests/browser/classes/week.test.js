// A class, in real browsers with the real function.
import assert from "node:assert/strict";
import { test } from "node:test";
import { board, call, download, newKey, table } from "../boards/scene.js";
import { assertAccessible, assertFits, eventually, openPlayer, startServe } from "../harness.js";
import { march, noon } from "../harness/dates.js";
import { press } from "../harness/games.js";
import { join, makeSchool, play, signOut, signedInAs, useCode } from "./scene.js";

const site = await makeSchool();

test("a teacher and three pupils go through a week with an absence, late work and a lost phone", async (t) => {
  let server = await startServe(t, site, { today: march(9) });
  t.after(() => server.stop());
  const open = (options) => openPlayer(t, server, { time: noon(9), ...options });
  const teacher = await open({ viewport: { width: 1280, height: 720 } });
  const [ana, ben, cy, newPhone] = [
    await open(),
    await open(),
    await open(),
    await open({ expected: [/401/] }),
  ];
  async function turnTo(day) {
    for (const { page } of [teacher, ana, ben, cy, newPhone]) await page.goto("about:blank");
    await server.stop();
    server = await startServe(t, site, { today: march(day), port: server.port, data: server.data });
    for (const each of [teacher, ana, ben, cy, newPhone]) await each.setTime(noon(day));
  }
  async function playToday(day, ...games) {
    for (const [pupil, score] of games) {
      await play(await pupil.visit("capitals/"), site, day, score);
      await pupil.page.getByRole("link", { name: /7B Handed in/ }).waitFor();
    }
  }

  const desk = await teacher.visit("groups/");
  await desk.getByText("Make a class").click();
  await desk.getByLabel("Name of the class").fill("7B");
  await desk.getByLabel("What your pupils call you").fill("Ms Lee");
  await press(desk, "Make the class");
  const link = await desk.getByLabel("The class’s link", { exact: true }).inputValue();
  await press(desk, "Show the QR code");
  await desk.getByRole("img", { name: "QR code of the class’s link" }).waitFor();
  for (const [name, pupil] of Object.entries({ Ana: ana, Ben: ben, Cy: cy }))
    await join(await pupil.visit(link), name);
  await desk.getByText("3 pupils have joined").waitFor();
  await playToday(9, [ana, 3], [ben, 2], [cy, 1]);

  // Ben is away on Tuesday and Wednesday, and Cy loses her phone on Wednesday.
  await turnTo(10);
  await playToday(10, [ana, 2], [cy, 2]);
  await turnTo(11);
  await playToday(11, [ana, 3]);
  await teacher.visit(link);
  await press(desk, /Code and more for .Cy/);
  const oldCode = await desk.locator(".class-code").textContent();
  await press(desk, "Lost device or code");
  await press(desk, "Make a new code");
  const code = await desk
    .getByRole("dialog", { name: "Cy", exact: true })
    .locator(".class-code")
    .textContent();
  await assertAccessible(desk);
  await useCode(await newPhone.visit(link), oldCode);
  await newPhone.page.getByText("Nobody in this class has that code").waitFor();
  await assertAccessible(newPhone.page);
  await useCode(newPhone.page, code.toLowerCase());
  await newPhone.page
    .getByRole("listitem")
    .filter({ hasText: /Tuesday 10 March.*2/ })
    .waitFor();
  await playToday(11, [newPhone, 0]);
  await (await cy.visit(link)).getByLabel("Your first name").waitFor();

  await turnTo(12);
  await playToday(12, [ana, 1], [ben, 3], [newPhone, 2]);
  await turnTo(13);
  await playToday(13, [ana, 3], [ben, 2], [newPhone, 3]);
  await ben.page.getByRole("link", { name: /2 puzzles to catch up on/ }).click();
  await ben.page.getByRole("link", { name: "Tuesday 10 March 2026" }).click();
  await ben.page.getByRole("button", { name: /Lima|Nairobi|Oslo/ }).waitFor();
  await play(ben.page, site, 10, 1);
  await ben.page.getByRole("link", { name: /Handed in late 1 puzzle to catch up on/ }).click();
  await ben.page.getByText("once five have played").waitFor();
  assert.doesNotMatch(await ben.page.locator("main").innerText(), /\b(Ana|Cy)\b/);
  await assertAccessible(ben.page);
  const tuesday = await board(server, "capitals", march(10));
  assert.deepEqual([tuesday.players, tuesday.leaders], [2, []]);

  await teacher.visit(link);
  assert.deepEqual(await table(desk, "Marks"), [
    ["Ana", "3", "2", "3", "1", "3", "5/5", "2.4"],
    ["Ben", "2", "1* Late", "–", "3", "2", "4/5", "2.0"],
    ["Cy", "1", "2", "0", "2", "3", "5/5", "1.6"],
  ]);
  assert.deepEqual((await table(desk, "Most missed questions"))[0], ["1", "Peru on 5 days", "64% 9 of 14"]);
  const lines = [
    "\ufeffpupil,2026-03-09,2026-03-10,2026-03-11,2026-03-12,2026-03-13,played,average,late,late_dates",
    '"Ana",3,2,3,1,3,5,2.4,0,""',
    '"Ben",2,1,"",3,2,4,2.0,1,"2026-03-10"',
    '"Cy",1,2,0,2,3,5,1.6,0,""',
  ];
  assert.deepEqual(await download(desk, /CSV/), [
    "7B 2026-03-09 2026-03-13.csv",
    lines.join("\r\n") + "\r\n",
  ]);
  await assertAccessible(desk);
  await desk.getByLabel("From", { exact: true }).fill(march(13));
  await eventually(async () => (await table(desk, "Marks"))[1], ["Ben", "2", "1/1", "2.0"]);
  await assertFits(desk);
});

test("at a shared computer nobody hands in another's game, and signing out leaves nothing", async (t) => {
  const server = await startServe(t, site);
  const key = newKey();
  const { id } = await call(server, "groups", { key, body: { name: "7B", class: true, game: "capitals" } });
  const marks = async () => {
    const book = await call(server, `groups/${id}/games/capitals/gradebook?to=${march(10)}`, { key });
    return book.pupils.map(({ name, marks }) => [name, marks[0]?.score]);
  };
  const computer = await openPlayer(t, server);
  const { page } = computer;
  const link = `groups/?group=${id}`;
  const ownersGame = await computer.visit("capitals/", await computer.context.newPage());
  await play(ownersGame, site, 10, 3);
  const owners = await computer.visit(link).then(() => computer.stored("log"));

  await join(page, "Ana", /put them aside/);
  // The tab that was left open starts again too.
  await ownersGame.getByRole("button", { name: /Lima|Nairobi|Oslo/ }).waitFor();
  await play(ownersGame, site, 10, 1);
  await eventually(marks, [["Ana", 1]]);
  const anasKey = (await computer.stored("player")).key;
  await signOut(page);
  assert.deepEqual(await computer.stored("log"), owners);
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), new RegExp(`Ana|${anasKey}`));
  assert.deepEqual((await call(server, "groups", { key: anasKey })).groups, []);

  await join(page, "Ben", /put them aside/);
  await signOut(page);
  const { members } = await call(server, `groups/${id}/teachers`, { key, body: { nickname: "Mr Ito" } });
  await page.getByText("Already in this class?").click();
  await page
    .locator("details")
    .getByRole("radio", { name: /put them aside/ })
    .check();
  await useCode(page, members[1].code);
  await signedInAs(page, "Ana");
  await signOut(page);
  assert.deepEqual(await marks(), [
    ["Ana", 1],
    ["Ben", undefined],
  ]);

  // A second teacher can do everything, and is told their code before they go.
  await page.getByText("Already in this class?").click();
  await page
    .locator("details")
    .getByRole("radio", { name: /are mine/ })
    .check();
  await useCode(page, members[3].code);
  assert.deepEqual((await table(page, "Marks"))[0], ["Ana", "1", "1/1", "1.0"]);
  await press(page, /Code and more for .Ben/);
  await press(page, "Rename");
  await page.getByLabel("Name", { exact: true }).fill("Benedict");
  await press(page, "Save");
  await press(page, /Code and more for .Benedict/);
  await press(page, "Remove");
  await press(page.getByRole("dialog", { name: /^Remove/ }), "Remove");
  await eventually(async () => (await table(page, "Marks")).length, 1);
  await press(page, "Add a teacher");
  await page.getByLabel("Name", { exact: true }).fill("Dr Roy");
  await press(page, "Add");
  await page.getByRole("dialog", { name: "Dr Roy" }).getByText("keep it from pupils").waitFor();
  await page.keyboard.press("Escape");
  await page.locator(".class-code").waitFor({ state: "detached" });
  await press(page, "Sign out");
  assert.equal((await page.locator(".class-code").textContent()).replaceAll("-", ""), members[3].code);
  await press(page, "Cancel");
  await press(page, "End the class");
  await press(page, "End and delete");
  await page.getByText("Make a class").waitFor();
  assert.deepEqual((await call(server, "groups", { key })).groups, []);
});
