import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { test } from "node:test";
import { Class, UPRIGHT } from "./class.js";

/** @import { AddressInfo, Socket } from "node:net" */

/**
 * A network between a phone and the class, which can fail.
 * @param {Class} lesson
 */
async function network(lesson) {
  const address = new URL(lesson.link);
  const port = Number(address.port);
  /** @type {Socket[]} */
  const sockets = [];
  let isUp = true;
  const relay = createServer((phone) => {
    if (!isUp) return phone.destroy();
    const server = connect(port, "127.0.0.1");
    phone.pipe(server).pipe(phone);
    sockets.push(...[phone, server].map((socket) => socket.on("error", () => {})));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  address.port = String(/** @type {AddressInfo} */ (relay.address()).port);
  const goDown = () => {
    isUp = false;
    sockets.forEach((socket) => socket.destroy());
  };
  lesson.test.after(() => {
    goDown();
    relay.close();
  });
  return {
    link: address.href,
    goDown,
    comeUp: () => (isUp = true),
    /** As a change of network does: nothing arrives any more, and neither end is told. */
    change: () => sockets.forEach((socket) => socket.unpipe()),
  };
}

test("a phone that sleeps keeps its vote, and comes back past a closed door", async (t) => {
  const lesson = await Class.open(t, ["bfs"]);
  const wifi = await network(lesson);
  const student = await lesson.join(UPRIGHT, wifi.link);
  await student.shows("step 0/");
  lesson.press("Enter close Space the Space door Enter g6 Enter a");
  await student.shows("queue next?");
  await student.tap(/\? 1/);
  await lesson.shows("1 of 1 answered");

  wifi.goDown();
  await student.isTold("Connecting again");
  lesson.press("a");
  await lesson.shows("1 of 1 had it right");
  wifi.comeUp();
  await student.hears("Right.");
  await (await lesson.join(UPRIGHT)).isTold("closed the door");
});

test("a phone that changes network comes back by itself, and its vote counts once", async (t) => {
  const lesson = await Class.open(t, ["bfs"]);
  const wifi = await network(lesson);
  const student = await lesson.join(UPRIGHT, wifi.link);
  lesson.press("g6 Enter a");
  await student.shows("queue next?");
  await student.tap(/\? 1/);
  await student.hears("Your answer is in: 0,1.");

  wifi.change();
  await student.page.waitForEvent("websocket");
  await student.page.locator("#status").waitFor({ state: "hidden" });
  await student.tap(/#/);
  await student.hears("Your answer is in: 0,3.");
  lesson.press("a");
  await lesson.shows("0 of 1 had it right");
});

test("a second tab takes the first one's seat", async (t) => {
  const lesson = await Class.open(t, ["bfs"]);
  const student = await lesson.join(UPRIGHT);
  await student.shows("step 0/");
  await (await student.page.context().newPage()).goto(lesson.link);
  await student.isTold("another tab");
  await student.tapButton("Join again");
  lesson.press("Right");
  await student.shows("step 1/");
  await lesson.shows("1 following");
});

test("the page says that the code is wrong, or that the class has ended", async (t) => {
  const lesson = await Class.open(t, ["bfs"]);
  const stranger = await lesson.join({ ...UPRIGHT, locale: "pt-BR" }, `${lesson.link}x`);
  await stranger.isTold("não é o código de entrada");
  assert.equal((await stranger.screen()).trim(), "");

  const wifi = await network(lesson);
  const [awake, asleep] = [await lesson.join(UPRIGHT), await lesson.join(UPRIGHT, wifi.link)];
  await lesson.shows("2 following");
  wifi.goDown();
  await lesson.shows("1 following");
  lesson.press("q y Enter");
  await awake.isTold("The class has ended");
  await awake.photograph("upright-ended");
  await asleep.isTold("It may have ended");
});
