// Draws the desktop's primitives on a canvas.

const GRASS = "#485d3e";
const DASHES = [6, 4.5];
const HATCH_STEP = 8;

export class Painter {
  #camera;
  #pen;
  #veil = 0;

  constructor(canvas, camera) {
    this.#camera = camera;
    this.#pen = canvas.getContext("2d");
  }

  begin() {
    const pen = this.#pen;
    [pen.canvas.width, pen.canvas.height] = this.#camera.size.map((side) => side * devicePixelRatio);
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.lineJoin = "round";
    const [width, depth] = this.#camera.table;
    const corners = [
      [0, 0],
      [width, 0],
      [width, depth],
      [0, depth],
    ];
    this.#area({ polygons: [[corners]], fill: GRASS });
  }

  photo({ image, bounds: [left, near, right, far], part, opacity }) {
    const pen = this.#pen;
    pen.save();
    if (part) pen.clip(this.#path(part));
    pen.globalAlpha = opacity;
    pen.translate(...this.#camera.toPixel([left, far]));
    pen.scale(this.#camera.step, this.#camera.step);
    pen.drawImage(image, 0, 0, right - left, far - near);
    pen.restore();
  }

  // `by` shifts the picture, in inches. `veil` is the share of grass in its colours.
  paint(picture, by = [0, 0], opacity = 1, veil = 0) {
    const pen = this.#pen;
    this.#veil = veil;
    pen.save();
    pen.globalAlpha = opacity;
    pen.translate(by[0] * this.#camera.step, -by[1] * this.#camera.step);
    for (const primitive of picture) {
      if (primitive.kind === "area") this.#area(primitive);
      else if (primitive.kind === "line") this.#line(primitive);
      else if (primitive.kind === "mark") this.#mark(primitive);
    }
    this.#veil = 0;
    pen.restore();
  }

  label({ at, box: [width, height], text, size, bold, colour, background }) {
    const pen = this.#pen;
    const [x, y] = this.#camera.toPixel(at);
    if (background) {
      pen.fillStyle = background;
      pen.fillRect(x - width / 2, y - height / 2, width, height);
    }
    pen.font = `${bold ? "bold " : ""}${size}px system-ui, sans-serif`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.fillStyle = colour;
    // The box was measured in the desktop's font.
    pen.fillText(text, x, y + 1, background ? width - 4 : width + 4);
  }

  #path(points, path = new Path2D()) {
    points.forEach((point, index) => {
      if (index) path.lineTo(...this.#camera.toPixel(point));
      else path.moveTo(...this.#camera.toPixel(point));
    });
    return path;
  }

  #ink(colour) {
    if (!this.#veil) return colour;
    const part = (hex, index) => parseInt(hex.slice(2 * index + 1, 2 * index + 3), 16);
    const mixed = [0, 1, 2].map((n) => part(colour, n) + this.#veil * (part(GRASS, n) - part(colour, n)));
    return `rgb(${mixed.join(" ")} / ${part(colour, 3) / 255})`;
  }

  #stroke(path, { colour, width, dashed }) {
    this.#pen.strokeStyle = this.#ink(colour);
    this.#pen.lineWidth = width;
    this.#pen.setLineDash(dashed ? DASHES : []);
    this.#pen.stroke(path);
  }

  #fill(path, colour) {
    this.#pen.fillStyle = this.#ink(colour);
    this.#pen.fill(path, "evenodd");
  }

  // One polygon at a time, as those of an area may overlap.
  #area({ polygons, fill, stroke, hatch }) {
    const paths = polygons.map((rings) => {
      const path = new Path2D();
      for (const ring of rings) this.#path(ring, path).closePath();
      return path;
    });
    for (const path of paths) {
      if (fill) this.#fill(path, fill);
      if (hatch) this.#hatch(path, hatch);
    }
    for (const path of stroke ? paths : []) this.#stroke(path, stroke);
  }

  #hatch(path, colour) {
    const [width, height] = this.#camera.size;
    const [x, y] = this.#camera.toPixel([0, 0]);
    const lines = new Path2D();
    for (let sum = (x + y) % HATCH_STEP; sum < width + height; sum += HATCH_STEP) {
      lines.moveTo(sum, 0);
      lines.lineTo(sum - height, height);
    }
    this.#pen.save();
    this.#pen.clip(path, "evenodd");
    this.#stroke(lines, { colour, width: 1 });
    this.#pen.restore();
  }

  #line({ points, stroke, arrow }) {
    this.#stroke(this.#path(points), stroke);
    if (!arrow || points.length < 2) return;
    const [[tailX, tailY], [x, y]] = points.slice(-2).map((point) => this.#camera.toPixel(point));
    const back = Math.atan2(tailY - y, tailX - x);
    const length = 8 + 2 * stroke.width;
    const head = new Path2D();
    head.moveTo(x, y);
    for (const turn of [-0.4, 0.4]) {
      head.lineTo(x + length * Math.cos(back + turn), y + length * Math.sin(back + turn));
    }
    this.#fill(head, stroke.colour);
  }

  #mark({ at, sign, colour, radius }) {
    const [x, y] = this.#camera.toPixel(at);
    const path = new Path2D();
    if (sign === "square") path.rect(x - radius, y - radius, 2 * radius, 2 * radius);
    else if (sign !== "cross") path.arc(x, y, radius, 0, 2 * Math.PI);
    for (const rise of sign === "cross" ? [-radius, radius] : []) {
      path.moveTo(x - radius, y - rise);
      path.lineTo(x + radius, y + rise);
    }
    if (sign === "cross" || sign === "ring") this.#stroke(path, { colour, width: 1.8 });
    else this.#fill(path, colour);
  }
}
