// A proxy that makes a relay on loopback as hard as public ones are.
import { once } from "node:events";

import WebSocket, { WebSocketServer } from "ws";

const MOST_EVENT_BYTES = 65_536;
const MOST_EVENTS_AN_ANSWER = 500;
const MOST_SECONDS_AHEAD = 900;
const DROPPED = Symbol("dropped");
const UNANSWERED = Symbol("unanswered");

const within = (times, millis) => times.filter((time) => Date.now() - time < millis).length;

/** Each says why an event is refused, if it is. All players come from one address, so they share its limits. */
const HABITS = {
  kind: () => null,
  /** Refused tries count too. */
  limits: (proxy) => (within(proxy.tries, 60_000) > 8 ? "rate-limited: 8 events a minute" : null),
  /** A burst of ten, and then two every three minutes. */
  bursts: (proxy) => {
    const allowed = 10 + 2 * Math.floor((Date.now() - proxy.tries[0]) / 180_000);
    return proxy.tries.length - proxy.refusals > allowed ? "rate-limited: slow down, please" : null;
  },
  /** As `limits`, until it has had enough of being tried. */
  bans: (proxy) => (proxy.refusals >= 20 ? "blocked: your address is banned" : HABITS.limits(proxy)),
  refuses: () => "blocked: members only",
  wantsWork: () => "pow: difficulty 0 is less than 28",
  drops: () => DROPPED,
  /** It answers requests, and no event. */
  deaf: () => UNANSWERED,
  /** Nothing passes, as on a socket that a sleeping phone has lost. */
  silent: () => UNANSWERED,
};

export class Proxy {
  /** When it was sent an event, and when it was connected to. */
  tries = [];
  connections = [];
  refusals = 0;

  /** `habit` is a key of HABITS, and can be changed at any time. */
  static async before(relay, habit) {
    const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
    await once(server, "listening");
    const proxy = Object.assign(new Proxy(), { relay, habit, server, url: `ws://127.0.0.1:${server.address().port}` });
    server.on("connection", (client) => proxy.serve(client));
    return proxy;
  }

  serve(client) {
    this.connections.push(Date.now());
    const upstream = new WebSocket(this.relay.url);
    const opened = once(upstream, "open").then(() => true, () => false);
    for (const [socket, other] of [[client, upstream], [upstream, client]]) {
      socket.on("error", () => {}).on("close", () => other.terminate());
    }
    upstream.on("message", (frame) => this.habit === "silent" || client.send(String(frame)));
    client.on("message", async (text) => {
      const frame = JSON.parse(text);
      const refusal = frame[0] === "EVENT" ? this.refusal(frame[1]) : null;
      if (this.habit === "silent" || refusal === UNANSWERED) return;
      if (refusal) return client.send(JSON.stringify(["OK", frame[1].id, refusal === DROPPED, refusal === DROPPED ? "" : refusal]));
      for (const filter of frame[0] === "REQ" ? frame.slice(2) : []) filter.limit = Math.min(filter.limit ?? Infinity, MOST_EVENTS_AN_ANSWER);
      if (await opened) upstream.send(JSON.stringify(frame));
    });
  }

  refusal(event) {
    this.tries.push(Date.now());
    let reason = HABITS[this.habit](this);
    if (JSON.stringify(event).length > MOST_EVENT_BYTES) reason ??= "invalid: event too large";
    if (event.created_at > Date.now() / 1000 + MOST_SECONDS_AHEAD) reason ??= "invalid: created_at too late";
    if (typeof reason === "string") this.refusals += 1;
    return reason;
  }

  async kill() {
    for (const client of this.server.clients) client.terminate();
    await new Promise((closed) => this.server.close(closed));
    await this.relay.kill();
  }
}
