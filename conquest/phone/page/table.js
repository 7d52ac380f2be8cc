// The table on the screen: asking the desktop for a frame of it, and drawing the last one.

import { Camera } from "./camera.js";
import { Painter } from "./painter.js";
import { Photos } from "./photos.js";

// More names than this would not fit in a request.
const MOST_NAMED = 3000;

export class Table {
  camera = new Camera();
  photos = new Photos();
  frame = null;
  // While regiments are being placed, photographs are at full strength and show through the figures.
  placing = false;
  // A regiment under a finger, as `{ id, by }`, and the first corner of a trace.
  carried = null;
  corner = null;
  // The last frame failed, so what is shown may be out of date.
  behind = false;
  #link;
  #painter;
  #pictures = new Map();
  #wanted = null;
  #asking = null;
  #frame = 0;

  constructor(canvas, link) {
    this.#link = link;
    this.#painter = new Painter(canvas, this.camera);
  }

  // One request at a time. It ends when the latest question is answered.
  ask(taps) {
    this.#wanted = taps;
    this.placing = taps.mode === "setup";
    this.#asking ??= this.#catchUp().finally(() => {
      this.#asking = null;
    });
    return this.#asking;
  }

  get isAsking() {
    return Boolean(this.#asking);
  }

  async #catchUp() {
    while (this.#wanted) {
      const { size, centre, zoom } = this.camera;
      const taps = this.#wanted;
      const has = [...this.#pictures.keys()].slice(0, MOST_NAMED);
      this.#wanted = null;
      const frame = await this.#link.send("frame", { size, centre, zoom, taps, has }).catch((error) => {
        this.behind = true;
        throw error;
      });
      const known = this.#pictures;
      this.#pictures = new Map(
        frame.figures.map(({ name }) => [name, frame.pictures[name] ?? known.get(name)]),
      );
      this.frame = frame;
      if (this.carried?.dropped && frame.revision !== this.carried.revision) this.carried = null;
      this.draw();
    }
    this.behind = false;
  }

  draw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.frame) this.#paint(this.frame);
    });
  }

  #paint({ below, figures, above, labels, is_sketch }) {
    const painter = this.#painter;
    painter.begin();
    const photos = is_sketch ? [] : this.photos.ready;
    for (const photo of photos) painter.photo(this.placing ? { ...photo, opacity: 1 } : photo);
    painter.paint(below);
    const opacity = this.placing && photos.length ? 0.4 : 1;
    for (const { id, name, veil } of figures) {
      const carried = id === this.carried?.id ? this.carried : null;
      // Until the desktop has made the move, the regiment is where it was, and this is only its ghost.
      if (carried?.dropped) painter.paint(this.#pictures.get(name), undefined, opacity, veil);
      painter.paint(this.#pictures.get(name), carried?.by, carried?.dropped ? opacity / 2 : opacity, veil);
    }
    painter.paint(above);
    for (const label of labels) {
      const by = label.of === this.carried?.id && !this.carried.dropped ? this.carried.by : [0, 0];
      painter.label({ ...label, at: label.at.map((along, axis) => along + by[axis]) });
    }
    if (this.corner)
      painter.paint([{ kind: "mark", at: this.corner, sign: "cross", colour: "#fff", radius: 7 }]);
  }
}
