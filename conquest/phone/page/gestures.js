// Fingers on the table, as taps, drags, pans and pinches. Places are pixels.

const SLOP = 8;

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const middle = (points) => [0, 1].map((axis) => points.reduce((sum, p) => sum + p[axis], 0) / points.length);
const spread = ([a, b]) => (b ? Math.max(distance(a, b), 1) : 1);

// `on.grab(pixel)` may return a drag, with `move`, `drop` and `cancel`. Otherwise the finger pans.
export function followFingers(element, on) {
  const fingers = new Map();
  // Where a lone finger came down, until it has moved too far to be a tap.
  let start = null;
  let drag = null;

  function place(event) {
    const box = element.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }

  // Or iOS raises its magnifier over a finger that rests.
  element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });

  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, place(event));
    drag?.cancel();
    start = fingers.size === 1 ? place(event) : null;
    drag = start && on.grab(start);
  });

  element.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId) || (start && distance(start, place(event)) < SLOP)) return;
    start = null;
    const before = [...fingers.values()];
    const after = [...fingers.set(event.pointerId, place(event)).values()];
    if (drag) drag.move(after[0]);
    else on.carry(middle(before), middle(after), spread(after) / spread(before));
  });

  function lift(event) {
    if (!fingers.delete(event.pointerId)) return;
    const isMeant = event.type === "pointerup";
    if (drag && isMeant && !start) drag.drop();
    else drag?.cancel();
    if (start && isMeant) on.tap(start);
    else if (!drag && !fingers.size) on.rest();
    start = drag = null;
  }
  element.addEventListener("pointerup", lift);
  element.addEventListener("pointercancel", lift);
}

// The target whose outline holds the point, or else the nearest within `reach`. Outlines are convex.
export function targetAt(targets, point, reach) {
  let best = null;
  let least = reach;
  for (const target of targets) {
    const gap = gapTo(target.outline, point);
    if (gap <= least) [best, least] = [target, gap];
  }
  return best;
}

function gapTo(ring, [x, y]) {
  const sides = new Set();
  const gaps = ring.slice(1).map(([bx, by], index) => {
    const [ax, ay] = ring[index];
    const [dx, dy] = [bx - ax, by - ay];
    sides.add(Math.sign(dx * (y - ay) - dy * (x - ax)));
    const share = Math.min(Math.max(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1), 0), 1);
    return distance([x, y], [ax + share * dx, ay + share * dy]);
  });
  return sides.has(1) && sides.has(-1) ? Math.min(...gaps) : 0;
}
