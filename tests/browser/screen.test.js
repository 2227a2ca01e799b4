import assert from "node:assert/strict";
import { test } from "node:test";
import { Class, DESKTOP, SIDEWAYS, UPRIGHT } from "./class.js";

/** @import { Student } from "./class.js" */

/**
 * The canvas's colour at a place, and all the colours just above and below it.
 * @param {Student} student
 * @param {{ x: number, y: number }} place
 */
function pixelsAt(student, place) {
  return student.page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas, { x, y }) => {
    const pen = canvas.getContext("2d");
    /** @param {number} down */
    const at = (down) =>
      String(pen?.getImageData(x * devicePixelRatio, y * devicePixelRatio + down, 1, 1).data.slice(0, 3));
    return { colour: at(0), around: [...new Set([-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5].map(at))].sort() };
  }, place);
}

for (const [name, device] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS, desktop: DESKTOP })) {
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    test(`${name} and ${colorScheme}, the page is filled, crisp and in the right colours`, async (t) => {
      const lesson = await Class.open(t, ["bfs"]);
      const student = await lesson.join({ ...device, colorScheme });
      await student.shows("step 0/");
      lesson.press("g6 Enter");
      await student.shows("step 6/");
      await student.hears("From 0,0 we cannot go up: -1,0 is outside the map.");
      await student.photograph(`${name}-${colorScheme}`);

      const [canvas, nav] = await Promise.all(["canvas", "nav"].map((part) => student.page.locator(part).boundingBox()));
      assert.ok(canvas && nav);
      assert.equal(canvas.width * canvas.height + nav.width * nav.height, device.viewport.width * device.viewport.height);
      for (const button of await student.page.getByRole("button").all()) {
        const box = await button.boundingBox();
        assert.ok(box && box.width >= 44 && box.height >= 44);
      }

      // A terminal's colours 220 and 244.
      assert.equal((await pixelsAt(student, await student.placeOf(/(?<=\?) 1/))).colour, "255,215,0");
      const rule = await pixelsAt(student, await student.placeOf(/─ Queue/));
      assert.deepEqual(rule.around, ["128,128,128", colorScheme === "dark" ? "22,22,28" : "240,240,244"]);
    });
  }
}

test("after any steps and a turn of the phone, the page has the cells that a newcomer gets", async (t) => {
  const lesson = await Class.open(t, ["astar", "romania"]);
  const chinese = { locale: "zh-CN" };
  const early = await lesson.join({ ...UPRIGHT, ...chinese });
  await early.shows("步骤 0/");
  await early.photograph("upright-chinese");
  await early.page.setViewportSize(SIDEWAYS.viewport);
  for (let step = 1; step <= 12; step++) {
    lesson.press(`g${step} Enter`);
    await early.shows(`步骤 ${step}/`);
  }
  const late = await lesson.join({ ...SIDEWAYS, ...chinese });
  await late.shows("步骤 12/");
  assert.equal(await early.screen(), await late.screen());
  assert.ok((await early.photograph("sideways-chinese")).equals(await late.page.screenshot()));
});

test("a laptop has the terminal's screen, and the terminal's keys", async (t) => {
  const lesson = await Class.open(t, ["dfs", "cities"]);
  const { keyboard } = (await lesson.join(DESKTOP)).page;
  await lesson.shows("1 following");
  const student = await lesson.join({ viewport: { width: 800, height: 570 } });
  await student.shows("step 0/");
  lesson.press("Right Right Right");
  await Promise.all([student.shows("step 3/"), lesson.shows("step 3/")]);
  /** @param {string} screen */
  const body = (screen) => screen.split("\n").slice(1, 23);
  assert.deepEqual(body(await student.screen()), body(lesson.screen()));

  await student.page.keyboard.press("End");
  await student.shows("On your own");
  await student.page.keyboard.type("g2\n");
  await student.shows("step 2/");
  await student.page.keyboard.press("Enter");
  await student.page.keyboard.type("espanol\n");
  await student.shows("paso 2/");
  await student.page.keyboard.press("f");
  await student.shows("paso 3/");
  await keyboard.press("Control+c");
  await lesson.shows("1 following");
});

test("names stay text, and nothing comes from elsewhere", async (t) => {
  const map = 'digraph { "<img src=x>" -> "e\u0301\u0302 & 😀" }';
  const lesson = await Class.open(t, ["bfs", "names.dot"], { "names.dot": map });
  const student = await lesson.join(DESKTOP);
  lesson.press("Right");
  await student.hears("<img src=x>");
  await student.shows("& 😀");
  assert.equal(await student.page.locator("img").count(), 0);
  const fetched = await student.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.ok(fetched.length > 0 && fetched.every((address) => new URL(address).origin === new URL(lesson.link).origin));
});
