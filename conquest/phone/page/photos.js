// Photographs: the table's, which the desktop has straightened, and the phone's own on their way to it.

import { request } from "./link.js";

// The longest side that every phone's canvas can hold.
const MOST_PIXELS = 4096;

// The pixels alone, upright. Where and when it was taken stay on the phone. Null if it is no picture.
export async function withoutMetadata(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const share = Math.min(MOST_PIXELS / Math.max(image.naturalWidth, image.naturalHeight), 1);
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [image.naturalWidth, image.naturalHeight].map((side) =>
      Math.round(side * share),
    );
    const pen = canvas.getContext("2d");
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.95));
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

// In millimetres on 35 mm film, or 0. EXIF has it as one short number under tag A405, in either byte order.
export async function focalLength(file) {
  const bytes = new DataView(await file.slice(0, 1 << 17).arrayBuffer());
  for (let at = 0; at + 10 <= bytes.byteLength; at++) {
    for (const little of [true, false]) {
      const isTag = bytes.getUint16(at, little) === 0xa405 && bytes.getUint16(at + 2, little) === 3;
      if (isTag && bytes.getUint32(at + 4, little) === 1) return bytes.getUint16(at + 8, little);
    }
  }
  return 0;
}

export class Photos {
  #wanted = [];
  #loaded = new Map();

  // Those that have arrived, from the bottom up.
  get ready() {
    return this.#wanted.flatMap(({ name, opacity }) => {
      const photo = this.#loaded.get(name);
      return photo?.image ? [{ ...photo, opacity }] : [];
    });
  }

  // Each is fetched once. One that the desktop refuses is not asked for again.
  async show(wanted) {
    this.#wanted = wanted;
    for (const [name, photo] of this.#loaded) {
      if (wanted.some((each) => each.name === name)) continue;
      photo.image?.close();
      this.#loaded.delete(name);
    }
    const missing = wanted.filter(({ name }) => !this.#loaded.has(name));
    await Promise.all(missing.map(({ name }) => this.#load(name)));
  }

  async #load(name) {
    const photo = {};
    this.#loaded.set(name, photo);
    try {
      await request(`underlay/${name}`, async (response) => {
        const placement = JSON.parse(response.headers.get("Placement"));
        Object.assign(photo, placement, { image: await createImageBitmap(await response.blob()) });
      });
    } catch (error) {
      if (error.status !== 422) this.#loaded.delete(name);
      else throw error;
    }
  }
}
