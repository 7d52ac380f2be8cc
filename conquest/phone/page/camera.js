// How table inches map to the screen's pixels. It matches drawing/view.py, by which labels are placed.

const MARGIN = 12;
const MOST_ZOOM = 200;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Camera {
  size = [50, 50];
  table = [72, 48];
  centre = [36, 24];
  zoom = 1;
  flipped = false;
  // Until the player moves it, it shows the whole table, whichever way the phone is held.
  fitted = true;

  get step() {
    return this.flipped ? -this.zoom : this.zoom;
  }

  #zoomFor(extent) {
    return Math.min(MOST_ZOOM, ...this.size.map((side, axis) => (side - 2 * MARGIN) / extent[axis]));
  }

  toPixel([x, y]) {
    return [
      this.size[0] / 2 + (x - this.centre[0]) * this.step,
      this.size[1] / 2 - (y - this.centre[1]) * this.step,
    ];
  }

  toTable([x, y]) {
    return [
      this.centre[0] + (x - this.size[0] / 2) / this.step,
      this.centre[1] - (y - this.size[1] / 2) / this.step,
    ];
  }

  fit() {
    this.show([0, 0, ...this.table]);
    this.fitted = true;
  }

  show([left, near, right, far]) {
    this.centre = [(left + right) / 2, (near + far) / 2];
    this.zoom = this.#zoomFor([right - left, far - near]);
    this.fitted = false;
  }

  // What was under the pixel `from` comes to lie under `to`, so many `times` as large.
  carry(from, to, times) {
    const held = this.toTable(from);
    this.zoom = clamp(this.zoom * times, 0.8 * this.#zoomFor(this.table), MOST_ZOOM);
    const now = this.toTable(to);
    this.centre = this.centre.map((along, axis) =>
      clamp(along + held[axis] - now[axis], 0, this.table[axis]),
    );
    this.fitted = false;
  }
}
