// Marking the table's edges on a photo of the whole table, before it is sent.

import { Camera } from "./camera.js";
import { followFingers } from "./gestures.js";
import { Painter } from "./painter.js";
import { say } from "./words.js";

const EDGES = ["left", "far", "right", "near"];
const FEWEST_TAPS = 6;
// The photo lies under the camera as a table of this width would.
const WIDTH = 30;
// In pixels: how far a finger is taken to miss.
const MISS = 4;

const $ = (id) => document.getElementById(id);

export class EdgeMarker {
  #camera = new Camera();
  #painter = new Painter($("edges-photo"), this.#camera);
  #image = null;
  #taps = [];
  #edge = EDGES[0];

  constructor() {
    const carry = (from, to, times) => {
      this.#camera.carry(from, to, times);
      this.#draw();
    };
    followFingers($("edges-photo"), { tap: (pixel) => this.#tap(pixel), grab: () => null, carry, rest() {} });
    for (const button of document.querySelectorAll("[data-edge]")) {
      button.onclick = () => {
        this.#edge = button.dataset.edge;
        this.#draw();
      };
    }
    $("edges-back").onclick = () => {
      this.#edge = this.#taps.pop()?.edge ?? this.#edge;
      this.#draw();
    };
    new ResizeObserver(() => this.#draw()).observe($("edges-stage"));
  }

  // `send` gets the marks, and answers with why they were refused, or with nothing.
  async mark(photo, side, send) {
    this.#image = await createImageBitmap(photo);
    [this.#taps, this.#edge] = [[], EDGES[0]];
    this.#camera.table = [WIDTH, (WIDTH * this.#image.height) / this.#image.width];
    this.#camera.fitted = true;
    $("edges-stood").value = side === "red" ? "near" : "far";
    $("edges-hint").textContent = say("page.edges.hint");
    [$("edges").hidden, $("game").hidden] = [false, true];
    this.#draw();
    await new Promise((leave) => {
      $("edges-cancel").onclick = leave;
      $("edges-send").onclick = async () => {
        $("edges-send").disabled = true;
        const refusal = await send(this.#marks());
        if (!refusal) return leave();
        $("edges-hint").textContent = refusal;
        this.#draw();
      };
    });
    [$("edges").hidden, $("game").hidden] = [true, false];
    this.#image.close();
    this.#image = null;
  }

  #marks() {
    const depth = this.#camera.table[1];
    return {
      taps: this.#taps.map(({ edge, at: [x, y] }) => [edge, x / WIDTH, (depth - y) / WIDTH]),
      miss: Math.max(...this.#taps.map(({ miss }) => miss)) / WIDTH,
      stood: $("edges-stood").value,
    };
  }

  #tap(pixel) {
    const at = this.#camera.toTable(pixel);
    if (at.some((along, axis) => along < 0 || along > this.#camera.table[axis])) return;
    this.#taps.push({ edge: this.#edge, at, miss: MISS / this.#camera.zoom });
    const count = (edge) => this.#taps.filter((tap) => tap.edge === edge).length;
    if (count(this.#edge) === 2) this.#edge = EDGES.find((edge) => !count(edge)) ?? this.#edge;
    this.#draw();
  }

  #draw() {
    if (!this.#image) return;
    const [camera, painter] = [this.#camera, this.#painter];
    const [width, depth] = camera.table;
    camera.size = [$("edges-stage").clientWidth, $("edges-stage").clientHeight];
    if (camera.fitted) camera.fit();
    painter.begin();
    painter.photo({ image: this.#image, bounds: [0, 0, width, depth], opacity: 1 });
    for (const { edge, at } of this.#taps) {
      const [text, above] = [say(`edges.${edge}`), [at[0], at[1] + 18 / camera.zoom]];
      painter.paint([{ kind: "mark", at, sign: "cross", colour: "#fff", radius: 7 }]);
      painter.label({ at: above, box: [40, 17], text, size: 12, colour: "#fff", background: "#000a" });
    }
    for (const button of document.querySelectorAll("[data-edge]")) {
      button.setAttribute("aria-pressed", button.dataset.edge === this.#edge);
    }
    $("edges-send").disabled = this.#taps.length < FEWEST_TAPS;
  }
}
