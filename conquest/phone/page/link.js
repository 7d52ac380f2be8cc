// Requests to the desktop, and the long poll that keeps this phone up to date.

import { language } from "./words.js";

// A lost link gives no sign but silence. The desktop answers a watch within 2 seconds, news or none.
const PATIENCE_MS = { watch: 4500, frame: 8000, change: 15000, words: 4500 };
const PHOTO_MS = 120000;
const RETRY_MS = 1000;

// The desktop said no, and why. Any other error means that it could not be reached.
export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

// The requests under way, other than photos, which are slow even on a good link.
const pending = new Set();

// `read` takes the body from the response, which can hang too.
export async function request(route, read, body) {
  const attempt = new AbortController();
  const patience = PATIENCE_MS[route.split("/")[0]];
  const timer = setTimeout(() => attempt.abort(), patience ?? PHOTO_MS);
  if (patience) pending.add(attempt);
  try {
    const options = { method: body ? "POST" : "GET", body, signal: attempt.signal };
    const response = await fetch(route, { ...options, headers: { "Accept-Language": language } });
    if (!response.ok) throw new Refusal(await response.text(), response.status);
    return await read(response);
  } finally {
    clearTimeout(timer);
    pending.delete(attempt);
  }
}

export const asJson = (response) => response.json();
export const pause = () => new Promise((resume) => setTimeout(resume, RETRY_MS));

function abortPending() {
  for (const attempt of pending) attempt.abort();
}

export class Link {
  player = null;
  #isAskingAgain = false;

  send(route, content) {
    return request(route, asJson, JSON.stringify({ player: this.player, language, [route]: content }));
  }

  sendPhoto(photo, marked) {
    const query = new URLSearchParams({ from: JSON.stringify({ player: this.player, language, marked }) });
    return request(`photo?${query}`, asJson, photo);
  }

  // A connection that slept may be dead without saying so, so it is not waited for.
  askAgain() {
    this.#isAskingAgain = true;
    abortPending();
  }

  async watch(onState, onLost) {
    addEventListener("online", () => this.askAgain());
    addEventListener("offline", abortPending);
    document.addEventListener("visibilitychange", () => document.hidden || this.askAgain());
    for (let seen = -1; ; ) {
      this.#isAskingAgain = false;
      try {
        const state = await this.send("watch", { seen });
        seen = state.version;
        onState(state);
      } catch (error) {
        seen = -1;
        if (this.#isAskingAgain) continue;
        if (!(error instanceof Refusal)) abortPending();
        onLost(error);
        await pause();
      }
    }
  }
}
