// Requests to the desktop, and the long poll that keeps this phone up to date.

import { language } from "./words.js";

// The desktop answers a watch within 10 seconds, even if nothing has changed.
const WATCH_MS = 14000;
const ANSWER_MS = 120000;
const RETRY_MS = 1500;

// The desktop said no, and why. Any other error means that it could not be reached.
export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export async function request(route, options = {}) {
  const headers = { "Accept-Language": language };
  const response = await fetch(route, { headers, signal: AbortSignal.timeout(ANSWER_MS), ...options });
  if (!response.ok) throw new Refusal(await response.text(), response.status);
  return response;
}

export class Link {
  player = null;
  #attempt = new AbortController();

  async send(route, content, options = {}) {
    const body = JSON.stringify({ player: this.player, language, [route]: content });
    return (await request(route, { method: "POST", body, ...options })).json();
  }

  async sendPhoto(file) {
    const query = new URLSearchParams({ from: JSON.stringify({ player: this.player, language }) });
    return (await request(`photo?${query}`, { method: "POST", body: file })).json();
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
        const state = await this.send("watch", { seen }, { signal: attempt.signal });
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
