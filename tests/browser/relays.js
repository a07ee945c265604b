// Real relays on loopback, and the people who meet through them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import WebSocket from "ws";

import { Player, expect } from "./player.js";
import { freePort } from "./server.js";

const SCRIPT = path.join(import.meta.dirname, "../../scripts/relay");

export class Relay {
  /** `program` is one of those that scripts/relay knows. */
  static async of(program) {
    const port = await freePort();
    return Object.assign(new Relay(), { program, port, url: `ws://127.0.0.1:${port}` }).start();
  }

  /** It starts empty, every time. */
  async start() {
    this.process = spawn(SCRIPT, [String(this.port), this.program], { stdio: "ignore" });
    while (!(await this.events().catch(() => null))) {
      if (this.process.exitCode !== null) throw new Error(`scripts/relay could not start ${this.program}.`);
      await sleep(100);
    }
    return this;
  }

  async kill() {
    if (this.process.kill()) await once(this.process, "exit");
  }

  /** The events of Fourfall's kind that it has stored. */
  events() {
    return new Promise((done, fail) => {
      const events = [];
      const socket = new WebSocket(this.url).on("error", fail);
      socket.on("open", () => socket.send(JSON.stringify(["REQ", "all", { kinds: [34747] }])));
      socket.on("message", (frame) => {
        const [type, , event] = JSON.parse(frame);
        if (type === "EVENT") return events.push(event);
        socket.close();
        done(events);
      });
    });
  }
}

export class Friend extends Player {
  constructor(page, url) {
    super(page, url);
    this.sockets = [];
    this.online = page.locator("#online");
    this.trouble = page.locator("#online-trouble");
    this.question = page.locator("#offer-text");
    page.on("websocket", (socket) => this.sockets.push(socket));
  }

  /** With the lobby open: gives a name, and returns the link. */
  async invitation(name) {
    await this.page.getByLabel("Your name").fill(name);
    const link = this.page.getByRole("textbox", { name: "Invitation link" });
    await expect(link).toHaveValue(new RegExp(name));
    return link.inputValue();
  }

  async invite(name) {
    await (await this.open()).press("Invite a friend");
    return this.invitation(name);
  }

  async join(link, name) {
    await this.open(new URL(link).hash);
    await this.page.getByLabel("Your name").fill(name);
    await this.press("Join");
    return this;
  }

  async move(column) {
    await expect(this.status).toContainText("Your turn");
    const before = await this.moves.count();
    await this.column(column).click();
    await expect(this.moves.nth(before)).toBeAttached();
  }
}

export async function takeTurns(friends, columns) {
  for (const [index, column] of [...columns].entries()) await friends[index % friends.length].move(column);
}
