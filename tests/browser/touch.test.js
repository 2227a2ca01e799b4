import assert from "node:assert/strict";
import { test } from "node:test";
import { Class, SIDEWAYS, UPRIGHT } from "./class.js";

const QUESTION = `format = 1
map = "A B"
[[questions]]
at = "start"
ask = "Which comes first?"
answers = ["The goal", "The start", "Neither"]
right = 2
because = "It is at depth 0."
`;

for (const [name, device] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  test(`${name}, one tap on a node is a vote`, async (t) => {
    const lesson = await Class.open(t, ["bfs"]);
    const student = await lesson.join(device);
    await student.shows("step 0/");
    lesson.press("g6 Enter a");
    await student.hears("Which node leaves the queue next?");
    await student.shows("queue next?");
    await student.tap(/\? 1/);
    await student.hears("Your answer is in: 0,1.");
    await student.photograph(`${name}-vote`);
    await lesson.shows("1 of 1 answered");
    lesson.press("a");
    await student.hears("Right.");
  });

  test(`${name}, a choice is tapped on its line or on its button`, async (t) => {
    const lesson = await Class.open(t, ["lesson.toml"], { "lesson.toml": QUESTION });
    const student = await lesson.join(device);
    await student.shows("Following");
    lesson.press("a");
    await student.shows("tap your answer");
    await student.hears("Which comes first? a) The goal b) The start c) Neither");
    await student.tap(/Neither/);
    await student.shows("Your answer is in: c.");
    await student.tapButton(/^b/);
    await student.shows("Your answer is in: b.");
    await student.photograph(`${name}-choice`);
    lesson.press("a");
    await lesson.shows("1 of 1 had it right");
  });
}

test("the buttons explore, follow and steer the class", async (t) => {
  const lesson = await Class.open(t, ["bfs"]);
  const student = await lesson.join(UPRIGHT);
  await student.tapButton("go on");
  await student.shows("On your own");
  await student.photograph("upright-exploring");
  await student.tapButton("follow");
  await student.shows("Following");
  await student.tapButton("raise hand");
  await lesson.shows("1 hand up");
  lesson.press("h");
  await student.shows("You have the controls");
  await student.tapButton("go on");
  await lesson.shows("step 1/");
  await student.tapButton(/← back/);
  await lesson.shows("step 0/");
});

test("the keyboard comes for a number, and a composed word is typed once", async (t) => {
  const lesson = await Class.open(t, ["wavefront"]);
  const student = await lesson.join(UPRIGHT);
  const field = student.page.getByRole("textbox");
  await student.shows("step 0/");
  assert.ok(await field.isHidden());
  lesson.press("a");
  await student.page.locator("input[inputmode=decimal]:focus").waitFor();
  const device = await student.page.context().newCDPSession(student.page);
  await device.send("Input.imeSetComposition", { text: "98", selectionStart: 2, selectionEnd: 2 });
  await student.shows("> 98_");
  await device.send("Input.insertText", { text: "3" });
  await student.shows("> 3_");
  await student.photograph("upright-number");
  await student.page.keyboard.press("Enter");
  await student.hears("Your answer is in: 3.");
  lesson.press("a");
  await field.waitFor({ state: "hidden" });
});

test("with no presenter, a phone takes the course", async (t) => {
  const lesson = await Class.open(t, ["--headless"]);
  const student = await lesson.join(UPRIGHT);
  await student.shows("pathstep");
  await student.photograph("upright-course");
  await student.tapButton("Breadth-first");
  await student.shows("step 0");
  await student.tapButton("→");
  await student.shows("step 1/");
  await student.tapButton("menu");
  await student.page.getByRole("textbox").fill("predict");
  await student.shows("predict_");
  await student.photograph("upright-menu");
  await student.tapButton("Predict");
  await student.shows("Question 1");
});
