// The table's photographs, fetched once each. The desktop has straightened them.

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

  // `fetched(name)` gives the desktop's response. One that it refuses is not asked for again.
  async show(wanted, fetched) {
    this.#wanted = wanted;
    for (const [name, photo] of this.#loaded) {
      if (wanted.some((each) => each.name === name)) continue;
      photo.image?.close();
      this.#loaded.delete(name);
    }
    const missing = wanted.filter(({ name }) => !this.#loaded.has(name));
    await Promise.all(missing.map(({ name }) => this.#load(name, fetched)));
  }

  async #load(name, fetched) {
    const photo = {};
    this.#loaded.set(name, photo);
    try {
      const response = await fetched(name);
      const placement = JSON.parse(response.headers.get("Placement"));
      Object.assign(photo, placement, { image: await createImageBitmap(await response.blob()) });
    } catch (error) {
      if (error.status !== 422) this.#loaded.delete(name);
      else throw error;
    }
  }
}
