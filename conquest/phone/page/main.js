// The page's state and controls. It holds no rules: it says what was tapped, and shows what comes back.

import { EdgeMarker } from "./edges.js";
import { followFingers, targetAt } from "./gestures.js";
import { asJson, Link, pause, Refusal, request } from "./link.js";
import { bodyElements, fill, rowElements } from "./panel.js";
import { focalLength, withoutMetadata } from "./photos.js";
import { Table } from "./table.js";
import { language, say, setWords } from "./words.js";

// In pixels: how far a finger may miss.
const REACH = 22;
// And how far it is taken to miss a corner that it aims at.
const MISS = 4;
const TOAST_MS = 7000;
// After this long the page says that it is waiting.
const SLOW_MS = 1500;
// The second tap of a double tap comes sooner than this.
const DOUBLE_TAP_MS = 700;
const NO_PLAN = { way: "march", spot: null, turn: 0, files: null, rule: null };
const NOBODY = { actor: null, target: null, action: "card", ...NO_PLAN };

const $ = (id) => document.getElementById(id);
const link = new Link();
const table = new Table($("table"), link);
const edges = new EdgeMarker();
const { camera } = table;
const taps = { mode: "play", ...NOBODY, options: [], dispute: {} };
let state = null;
// The id of the palette's button that waits for a tap on the table.
let adding = null;
// While a regiment is being traced: which, and the revision that the player was looking at.
let tracing = null;
let isLocating = false;
let isConfirming = false;
let toastTimer = 0;
let undoneAt = -Infinity;
// Why the desktop cannot be reached, and how many answers are slow in coming.
let lost = "";
let overdue = 0;

const target = (id) => table.frame?.targets.find((one) => one.id === id);
const causeOf = (error, otherwise) => (error instanceof Refusal ? error.message : say(otherwise));
const handlers = { ask, press, type, refuse: toast };

function toast(text) {
  $("toast").textContent = text;
  $("toast").hidden = !text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast(""), TOAST_MS);
}

async function awaited(answer) {
  let isOverdue = false;
  const timer = setTimeout(() => {
    isOverdue = true;
    overdue += 1;
    showLink();
  }, SLOW_MS);
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    if (isOverdue) overdue -= 1;
    showLink();
  }
}

// One that is not answered leaves the table `behind`, and is asked again when the desktop is next heard.
async function refresh() {
  if (!state) return;
  showControls();
  try {
    await awaited(table.ask({ ...taps }));
  } catch (error) {
    if (error instanceof Refusal) toast(error.message);
    return;
  }
  $("report").className = "";
  showPanel();
  showControls();
  // A dispute's diagram is of another size than the table.
  if (String(table.frame.size) !== String(camera.table)) {
    camera.table = table.frame.size;
    camera.fit();
    await refresh();
  }
}

function showPanel() {
  const { head, body, foot, report, odds } = table.frame;
  fill($("head"), head, () => rowElements(head, handlers));
  fill($("report"), [body, foot, report, odds], () => [
    ...bodyElements(table.frame, handlers),
    ...rowElements(foot, handlers),
  ]);
}

function type(id, text) {
  const typed = [...(taps.dispute.typed ?? []).filter(([field]) => field !== id), [id, text]];
  taps.dispute = { ...taps.dispute, typed, answers: [] };
  refresh();
}

function ask(changes) {
  document.activeElement?.blur();
  const { dispute } = changes;
  if (dispute ? dispute.page !== "values" : "actor" in changes || "action" in changes)
    $("panel").scrollTop = 0;
  Object.assign(taps, { dispute: {} }, changes);
  adding = tracing = table.corner = null;
  toast("");
  $("report").className = "waiting";
  refresh();
}

const sendChange = (content) => change(awaited(link.send("change", content)));

function sendPress(control, text, more = {}) {
  const { revision } = table.frame;
  return sendChange({ kind: "press", control, text, taps: { ...taps, ...more }, revision });
}

async function press(control, text = "") {
  if (control.startsWith("add.")) {
    [adding, tracing] = [control, null];
    $("panel").scrollTop = 0;
    return showControls();
  }
  const isAct = control === "act" || control.startsWith("act.");
  const isMove = isAct || control === "confirm" || control.startsWith("charge.fails");
  // A move's plan is still on the screen until it is answered, and a second tap would make it twice.
  if (isMove && (isConfirming || $("report").className === "waiting")) return;
  isConfirming ||= isMove;
  const answer = await sendPress(control, text);
  // A field that was refused goes back to its value.
  $("report").dataset.json = "";
  if (isMove) isConfirming = false;
  if (!(answer && isMove)) return refresh();
  const hasCharged = control === "confirm" && taps.action === "charge";
  ask(hasCharged ? { action: "fight" } : { ...NOBODY, actor: isAct ? null : taps.actor });
  toast(answer.remarks.join("\n"));
}

function undo(kind) {
  if (performance.now() - undoneAt < DOUBLE_TAP_MS) return;
  undoneAt = performance.now();
  sendChange({ kind, revision: state.revision });
}

// The desktop's answer, or null if the change was not made.
async function change(sending) {
  try {
    const answer = await sending;
    toast(answer.remarks.join("\n"));
    return answer;
  } catch (error) {
    toast(causeOf(error, "page.not_sent"));
    return null;
  }
}

function onState(fresh) {
  const isNews = fresh.revision !== state?.revision;
  state = fresh;
  showLost("");
  if (!table.frame) camera.table = state.size;
  if (camera.fitted) camera.fit();
  const isStale = isNews && state.revision !== table.frame?.revision;
  if (isStale) {
    $("report").className = "stale";
    // They may have been answers to other questions.
    taps.dispute = { ...taps.dispute, answers: [] };
  }
  if (isStale || (table.behind && !table.isAsking)) refresh();
  showControls();
  showPhotos();
}

async function showPhotos() {
  await table.photos.show(state.photos).catch((error) => toast(error.message));
  table.draw();
}

function showLost(text) {
  lost = text;
  showLink();
}

function showLink() {
  const text = lost || (overdue || table.behind ? say("page.waiting") : "");
  $("offline").textContent = text;
  $("offline").hidden = !text;
  $("game").classList.toggle("offline", Boolean(lost));
}

function hint() {
  if (tracing) return say(table.corner ? "page.hint.right" : "page.hint.left");
  if (adding) return say("page.hint.add");
  return state.view_only && taps.mode !== "settle" ? say("page.view_only") : "";
}

// The regiment that Trace would set down: the selected one, or the palette's.
function traceable() {
  const [, side, type] = adding?.split(".") ?? [];
  if (adding) return side === "piece" ? null : { side, type };
  return taps.actor && target(taps.actor)?.side !== null ? { regiment: taps.actor } : null;
}

function showControls() {
  for (const button of document.querySelectorAll("[data-mode]")) {
    button.setAttribute("aria-pressed", button.dataset.mode === taps.mode);
  }
  document.title = state.name;
  $("fit").hidden = camera.fitted;
  $("hint").textContent = hint();
  $("hint").hidden = !hint();
  $("placing").hidden = taps.mode !== "setup" || state.view_only;
  $("trace").hidden = !(tracing || traceable());
  $("trace").textContent = say(tracing ? "button.cancel" : "page.trace");
  const next = state.photos.length ? "page.photo" : "page.whole_photo";
  $("shoot").textContent = say(isLocating ? "page.locating" : next);
  $("shoot").disabled = isLocating;
  $("last").hidden = !state.news;
  $("news").textContent = state.news;
  for (const kind of ["undo", "redo"]) {
    $(kind).hidden = !state[kind] || state.view_only;
    $(kind).title = state[kind] ?? "";
  }
  showAcceptance();
}

function hasAccepted() {
  const [waiting] = state.accepted;
  return waiting?.side === link.player.side && waiting.name === link.player.name;
}

function showAcceptance() {
  const [waiting] = state.accepted;
  const { name, side } = link.player;
  document.querySelector("[data-mode=agree]").classList.toggle("due", Boolean(waiting) && !hasAccepted());
  $("agreeing").hidden = taps.mode !== "agree" || state.view_only || !table.frame || table.frame.agreed;
  $("accepted").textContent = waiting
    ? say("page.accepted", { name: waiting.name, side: say(`side.${waiting.side}`) })
    : "";
  $("accept").className = hasAccepted() ? "" : "primary";
  $("accept").textContent = hasAccepted()
    ? say("page.withdraw")
    : say("page.accept", { name, side: say(`side.${side}`) });
}

// A label counts as the thing that it names.
function tapped(pixel, among, reach) {
  const isOn = ({ at, box }) => camera.toPixel(at).every((mid, n) => Math.abs(mid - pixel[n]) <= box[n] / 2);
  const named = table.frame.labels.find((label) => label.of && isOn(label));
  if (named) return among.find((one) => one.id === named.of) ?? null;
  return targetAt(among, camera.toTable(pixel), reach / camera.zoom);
}

async function add(control, spot) {
  const answer = await sendPress(control, "", { spot });
  if (answer) ask({ actor: answer.subject });
}

function tap(pixel) {
  if (!table.frame || taps.mode === "agree") return;
  const spot = camera.toTable(pixel);
  if (tracing) return tapCorner(spot);
  if (adding) return add(adding, spot);
  const { targets, wants_spot } = table.frame;
  const regiments = targets.filter((one) => one.side);
  if (taps.mode === "setup") return tapToArrange(pixel, targets, regiments);
  const found = tapped(pixel, regiments, wants_spot ? 0 : REACH);
  const actor = target(taps.actor);
  // In a dispute with no position, the target may be chosen on the table as well as from the list.
  if (taps.dispute.viewer) {
    return [...$("report").querySelectorAll("button")]
      .find((button) => button.dataset.id === `target.own.${found?.id}`)
      ?.click();
  }
  // Neither a tap on the ground nor a second tap loses the ruling.
  if (wants_spot && (!found || found === actor)) ask({ spot });
  else if (!found || found === actor || found.id === taps.target) return;
  else if (actor && !wants_spot && found.side !== actor.side) ask({ target: found.id });
  else ask({ ...NOBODY, actor: found.id, action: found.opens });
}

// A second tap on an occupier takes its garrison instead.
function tapToArrange(pixel, targets, regiments) {
  const pieces = targets.filter((one) => !one.side);
  const [regiment, piece] = [tapped(pixel, regiments, REACH / 3), tapped(pixel, pieces, REACH / 3)];
  const found =
    regiment && !(regiment.id === taps.actor && !regiment.movable) ? regiment : (piece ?? regiment);
  ask({ ...NOBODY, actor: found?.id ?? null });
}

async function tapCorner(at) {
  tracing.miss = Math.max(tracing.miss ?? 0, MISS / camera.zoom);
  const trace = table.corner && { kind: "trace", ...tracing, left: table.corner, right: at };
  tracing = trace ? null : { ...tracing, revision: table.frame.revision };
  table.corner = trace ? null : at;
  table.draw();
  showControls();
  const answer = trace && (await sendChange(trace));
  if (!answer) return;
  ask({ actor: answer.subject });
  toast(answer.remarks.join("\n"));
}

// Only what is selected can be dragged, so that a finger anywhere else pans.
function grab(pixel) {
  const held = target(taps.actor);
  const isArranging = taps.mode === "setup" && !state.view_only;
  const isMarching = taps.action === "move" && table.frame?.wants_spot;
  if (tracing || !held?.movable || !(isArranging || isMarching)) return null;
  const from = camera.toTable(pixel);
  if (!targetAt([held], from, REACH / 2 / camera.zoom)) return null;
  const carried = { id: held.id, by: [0, 0], revision: table.frame.revision, dropped: false };
  function cancel() {
    if (table.carried === carried) table.carried = null;
    table.draw();
  }
  function move(to) {
    carried.by = camera.toTable(to).map((along, axis) => along - from[axis]);
    table.carried = carried;
    table.draw();
  }
  // Its ghost stays where it was dropped until the table that has it there arrives.
  async function drop() {
    const { revision, by } = carried;
    carried.dropped = true;
    table.draw();
    if (isMarching) ask({ spot: held.middle.map((along, axis) => along + by[axis]) });
    else if (await sendChange({ kind: "drag", thing: held.id, revision, by, miss: MISS / camera.zoom })) {
      await refresh();
    }
    cancel();
  }
  return { move, drop, cancel };
}

async function sendPhoto() {
  const [file] = $("photo").files;
  if (!file) return;
  isLocating = true;
  showControls();
  const photo = await withoutMetadata(file);
  if (!photo) toast(say("page.not_a_photo"));
  else if (!state.photos.length) await sendWholeTable(photo, await focalLength(file));
  else {
    const answer = await change(link.sendPhoto(photo));
    if (answer) camera.show(answer.bounds);
  }
  isLocating = false;
  $("photo").value = "";
  refresh();
}

function sendWholeTable(photo, focal_mm) {
  return edges.mark(photo, link.player.side, (marks) =>
    link.sendPhoto(photo, { ...marks, focal_mm }).then(
      () => "",
      (error) => causeOf(error, "page.not_sent"),
    ),
  );
}

function resized() {
  const { clientWidth, clientHeight } = $("stage");
  if (!clientWidth) return;
  camera.size = [clientWidth, clientHeight].map((side) => Math.min(Math.max(side, 50), 4000));
  if (camera.fitted) camera.fit();
  table.draw();
  refresh();
}

function join(player) {
  const isFirst = !link.player;
  link.player = player;
  camera.flipped = player.side === "blue";
  $("player").textContent = player.name;
  $("player").className = player.side;
  $("join").hidden = true;
  $("game").hidden = false;
  resized();
  if (isFirst) link.watch(onState, (error) => showLost(causeOf(error, "page.offline")));
  else link.askAgain();
}

function showJoin() {
  $("name").value = link.player?.name ?? "";
  $("join").hidden = false;
  $("game").hidden = true;
}

// A browser may forbid storage. The player is then asked again after a reload.
function remembered(player) {
  try {
    if (player) localStorage.player = JSON.stringify(player);
    return JSON.parse(localStorage.player);
  } catch {
    return player;
  }
}

function listen() {
  for (const button of document.querySelectorAll("[data-side]")) {
    button.onclick = () => {
      const phone = link.player?.phone ?? crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
      const name =
        $("name")
          .value.replace(/[\p{Cc}\p{Cs}]/gu, " ")
          .trim() || say("page.nameless");
      join(remembered({ phone, name, side: button.dataset.side }));
    };
  }
  for (const button of document.querySelectorAll("[data-mode]")) {
    const { mode } = button.dataset;
    // The regiment stays the actor from one mode to the next. The mode that one is in starts again.
    button.onclick = () => ask(mode === taps.mode ? NOBODY : { mode, ...NO_PLAN });
  }
  $("player").onclick = showJoin;
  $("undo").onclick = () => undo("undo");
  $("redo").onclick = () => undo("redo");
  $("accept").onclick = () =>
    sendChange({ kind: hasAccepted() ? "withdraw" : "accept", fingerprint: table.frame.fingerprint });
  $("trace").onclick = () => {
    [tracing, adding, table.corner] = [tracing ? null : traceable(), null, null];
    table.draw();
    showControls();
  };
  $("shoot").onclick = () => $("photo").click();
  $("photo").onchange = sendPhoto;
  // What came while a field was being typed in is shown once it is left.
  $("panel").addEventListener("focusout", () => setTimeout(() => table.frame && showPanel()));
  $("fit").onclick = () => {
    camera.fit();
    refresh();
  };
  function carry(from, to, times) {
    camera.carry(from, to, times);
    table.draw();
  }
  followFingers($("table"), { tap, grab, carry, rest: refresh });
  new ResizeObserver(resized).observe($("stage"));
}

async function start() {
  try {
    setWords(await request(`words/${language}`, asJson));
  } catch (error) {
    $("refused").textContent = error instanceof Refusal ? error.message : "";
    pause().then(start);
    return;
  }
  $("connecting").hidden = true;
  listen();
  const known = remembered();
  if (known) join(known);
  else showJoin();
}

start();
