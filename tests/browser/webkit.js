// WebKitGTK, through its own WebDriver. Playwright can drive only its own build of WebKit.
import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

import { Builder, By, Origin, until } from "selenium-webdriver";

import { installed } from "./browsers.js";
import { expect } from "./player.js";
import { freePort } from "./server.js";

export const HAS_WEBKIT = Boolean(installed("WebKitWebDriver") && installed("xvfb-run"));

const PATIENCE = 20_000;
/** The page takes two presses within 600 ms for a double click. */
const BETWEEN_PRESSES = 650;

/** Runs in the page. */
function findButton(name) {
  const nameOf = (button) => (button.ariaLabel ?? button.textContent).trim();
  const buttons = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button, summary, label")];
  const usable = buttons.filter((button) => button.checkVisibility() && button.ariaDisabled !== "true");
  return usable.find((button) => nameOf(button) === name) ?? usable.find((button) => nameOf(button).startsWith(name));
}

/** Runs in the page. WebDriver aims first and clicks later, so it misses a button that is still on the move. */
async function standsStill(button) {
  const place = () => JSON.stringify(button.getBoundingClientRect());
  button.scrollIntoView({ block: "nearest" });
  const before = place();
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  // The coach's card changes its height when the answer comes.
  const awaitsCoach = button.closest("#sheet")?.querySelector("[aria-busy=true]")?.checkVisibility();
  return !awaitsCoach && place() === before;
}

export class WebKitPlayer {
  /** Starts a browser of its own, which has its files in `folder`. */
  static async start(url, folder) {
    const port = await freePort();
    const driverUrl = `http://127.0.0.1:${port}`;
    fs.mkdirSync(folder, { recursive: true });
    // WebKit's sandbox cannot start in a container. This browser sees only the test's own server.
    const env = { ...process.env, HOME: folder, WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1" };
    const display = ["--auto-servernum", "--server-args=-screen 0 1400x1000x24"];
    const group = spawn("xvfb-run", [...display, "WebKitWebDriver", `--port=${port}`], { env, stdio: "ignore", detached: true });
    await expect(() => fetch(`${driverUrl}/status`)).toPass({ timeout: PATIENCE });
    const driver = await new Builder().usingServer(driverUrl).withCapabilities({ browserName: "MiniBrowser" }).build();
    await driver.manage().window().setRect({ width: 1100, height: 800 });
    return Object.assign(new WebKitPlayer(), { url, folder, group, driver, problems: [], pressedAt: 0 });
  }

  async stop() {
    await this.driver.quit().finally(() => process.kill(-this.group.pid));
  }

  run(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  async open(link = "") {
    await this.collectProblems();
    await this.driver.get("about:blank");
    await this.driver.get(this.url + link);
    await this.count("#columns button").toBeGreaterThan(0);
    await this.run(() => {
      window.problems = [];
      for (const name of ["error", "unhandledrejection"]) addEventListener(name, (event) => window.problems.push(String(event.error ?? event.reason)));
    });
    return this;
  }

  async collectProblems() {
    this.problems.push(...(await this.run(() => window.problems?.splice(0) ?? [])));
    return this.problems;
  }

  find(selector) {
    return this.driver.wait(until.elementLocated(By.css(selector)), PATIENCE);
  }

  async type(selector, text) {
    const field = await this.find(selector);
    await this.driver.wait(until.elementIsVisible(field), PATIENCE);
    await field.sendKeys(text);
  }

  value(selector) {
    return expect.poll(() => this.find(selector).getProperty("value"));
  }

  /** The text in view, to be matched. */
  text(selector = "body") {
    return expect.poll(() => this.run((selector) => document.querySelector(selector)?.innerText ?? "", selector));
  }

  count(selector) {
    return expect.poll(() => this.run((selector) => document.querySelectorAll(selector).length, selector));
  }

  /** Each name is a button's, or the start of it. */
  async press(...names) {
    for (const name of names) {
      await this.driver.sleep(Math.max(0, this.pressedAt + BETWEEN_PRESSES - Date.now()));
      const readyButton = async () => {
        const button = await this.run(findButton, name);
        return button && (await this.run(standsStill, button)) && button;
      };
      const button = await this.driver.wait(readyButton, PATIENCE, `No button "${name}" is ready to be pressed.`, 50);
      await button.click();
      this.pressedAt = Date.now();
    }
  }

  play(columns) {
    return this.press(...[...columns].map((column) => `Column ${column}`));
  }

  keys(...keys) {
    return this.driver.actions().sendKeys(...keys).perform();
  }

  /** The middle of a cell, counted from 1 at the bottom left of a board of six rows. */
  async cell(column, row) {
    const box = await this.run((index) => document.getElementById("columns").children[index].getBoundingClientRect().toJSON(), column - 1);
    return { origin: Origin.VIEWPORT, x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height - (row - 0.1) * box.width) };
  }

  async chooseFile(input, name, contents) {
    const file = path.join(this.folder, name);
    fs.writeFileSync(file, contents);
    await this.find(input).sendKeys(file);
  }
}
