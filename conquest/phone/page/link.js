// Requests to the desktop, and the long poll that keeps this phone up to date.

import { language } from "./words.js";

// The desktop answers a watch within 10 seconds, even if nothing has changed.
const WATCH_MS = 14000;
const ANSWER_MS = 70000;
const RETRY_MS = 1500;

// The desktop said no, and why. Any other error means that it could not be reached.
export class Refusal extends Error {}

export class Link {
  player = null;
  #attempt = new AbortController();

  async send(route, content, signal = AbortSignal.timeout(ANSWER_MS)) {
    const body = JSON.stringify({ player: this.player, language, [route]: content });
    return this.#post(route, body, signal);
  }

  async #post(route, body, signal) {
    const headers = { "Accept-Language": language };
    const response = await fetch(route, { method: "POST", headers, body, signal });
    if (!response.ok) throw new Refusal(await response.text());
    return response.json();
  }

  // A connection that slept may be dead without saying so, so it is not waited for.
  askAgain() {
    this.#attempt.abort("again");
  }

  async watch(onState, onLost) {
    addEventListener("online", () => this.askAgain());
    document.addEventListener("visibilitychange", () => document.hidden || this.askAgain());
    for (let seen = -1; ; ) {
      const attempt = new AbortController();
      const timer = setTimeout(() => attempt.abort(), WATCH_MS);
      this.#attempt = attempt;
      try {
        const state = await this.send("watch", { seen }, attempt.signal);
        seen = state.version;
        onState(state);
      } catch (error) {
        seen = -1;
        if (attempt.signal.reason !== "again") {
          onLost(error);
          await new Promise((resume) => setTimeout(resume, RETRY_MS));
        }
      } finally {
        clearTimeout(timer);
      }
    }
  }
}
