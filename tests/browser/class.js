// A real class on loopback: the presenter in tmux, and students in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Page } from "playwright-core" */

const TARGET = fileURLToPath(new URL("../../target", import.meta.url));
const BINARY = process.env.PATHSTEP ?? join(TARGET, "debug/pathstep");
// Only a test that is about to fail waits this long.
const GIVE_UP = 20_000;

const TOUCH = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const UPRIGHT = { ...TOUCH, viewport: { width: 360, height: 740 } };
export const SIDEWAYS = { ...TOUCH, viewport: { width: 740, height: 360 } };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
});
after(() => browser.close());

/**
 * @param {() => string | Promise<string>} read
 * @param {string} text
 */
async function until(read, text) {
  const began = Date.now();
  for (let seen = await read(); !seen.includes(text); seen = await read()) {
    assert.ok(Date.now() - began < GIVE_UP, `never saw "${text}" in\n${seen}`);
    await sleep(20);
  }
}

export class Class {
  link = "";

  /**
   * @param {TestContext} test
   * @param {string[]} words What follows `serve`.
   * @param {Record<string, string>} files What to put in its folder first.
   */
  static async open(test, words, files = {}) {
    const lesson = new Class(test);
    Object.entries(files).forEach(([name, text]) => writeFileSync(join(lesson.folder, name), text));
    const serve = [BINARY, "serve", "--listen", "127.0.0.1:0", "--web", "0", ...words];
    const environment = ["env", `XDG_STATE_HOME=${lesson.folder}`, "LC_ALL=C.UTF-8"];
    lesson.tmux("new-session", "-d", "-x80", "-y24", "-c", lesson.folder, ...environment, ...serve);
    await lesson.shows("@127.0.0.1");
    const hasScreen = !words.includes("--headless");
    if (hasScreen) lesson.press("j");
    await lesson.shows("http://");
    lesson.link = lesson.screen().match(/http:\S+/)?.[0] ?? "";
    if (hasScreen) lesson.press("Space");
    return lesson;
  }

  /** @param {TestContext} test */
  constructor(test) {
    this.test = test;
    this.folder = mkdtempSync(join(tmpdir(), "pathstep-"));
    // The session stays when the program ends, so there is always a server to stop.
    writeFileSync(join(this.folder, "tmux.conf"), "set -g remain-on-exit on\nset -g status off\n");
    test.after(() => {
      // A headless server outlives its terminal, so it is told to stop.
      const [isDead, id] = this.tmux("display", "-p", "#{pane_dead} #{pane_pid}").split(" ").map(Number);
      if (!isDead) process.kill(id);
      this.tmux("kill-server");
      // The program still stores its join code as it ends.
      return rm(this.folder, { recursive: true, maxRetries: 10 });
    });
  }

  /** @param {string[]} words */
  tmux(...words) {
    const own = ["-u", "-f", join(this.folder, "tmux.conf"), "-S", join(this.folder, "socket")];
    return execFileSync("tmux", [...own, ...words]).toString();
  }

  screen() {
    return this.tmux("capture-pane", "-p");
  }

  /** @param {string} keys By tmux's names, with spaces between. */
  press(keys) {
    this.tmux("send-keys", ...keys.split(" "));
  }

  /** @param {string} text */
  shows(text) {
    return until(() => this.screen(), text);
  }

  /**
   * Any error on the page, a breach of its content security policy too, fails the test.
   * @param {BrowserContextOptions} device
   */
  async join(device, link = this.link) {
    const context = await browser.newContext({ locale: "en-GB", ...device });
    const page = await context.newPage();
    /** @type {string[]} */
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (line) => line.text().includes("Security Policy") && errors.push(line.text()));
    this.test.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    await page.goto(link);
    return new Student(page);
  }
}

export class Student {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  async screen() {
    return (await this.page.locator("canvas").textContent()) ?? "";
  }

  /** @param {string} text */
  shows(text) {
    return until(() => this.screen(), text);
  }

  /** @param {string} text What a screen reader is to be given. */
  hears(text) {
    return until(async () => (await this.page.locator("[aria-live]").textContent()) ?? "", text);
  }

  /** @param {string} text What the page is to say in place of the class. */
  isTold(text) {
    return this.page.getByRole("alert").getByText(text).waitFor();
  }

  /** @param {string | RegExp} name */
  tapButton(name) {
    return this.page.getByRole("button", { name }).first().tap();
  }

  /**
   * The middle of the cell at which a pattern first matches, in CSS pixels.
   * @param {RegExp} pattern
   */
  async placeOf(pattern) {
    const rows = (await this.screen()).split("\n");
    const row = rows.findIndex((text) => pattern.test(text));
    const box = await this.page.locator("canvas").boundingBox();
    assert.ok(box && row >= 0, `no ${pattern} in\n${rows.join("\n")}`);
    // Some rule always spans the screen.
    const columns = Math.max(...rows.map((text) => [...text].length));
    const x = box.x + ((rows[row].search(pattern) + 0.5) * box.width) / columns;
    return { x, y: box.y + ((row + 0.5) * box.height) / rows.length };
  }

  /** @param {RegExp} pattern */
  async tap(pattern) {
    const { x, y } = await this.placeOf(pattern);
    await this.page.touchscreen.tap(x, y);
  }

  /**
   * Saves a picture for a person to look at.
   * @param {string} name
   */
  photograph(name) {
    return this.page.screenshot({ path: join(TARGET, "browser", `${name}.png`) });
  }
}
