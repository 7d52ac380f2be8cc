// The page's state and controls. It holds no rules: it says what was tapped, and shows what comes back.

import { followFingers, targetAt } from "./gestures.js";
import { asJson, Link, pause, Refusal, request } from "./link.js";
import { withoutMetadata } from "./photos.js";
import { reportElements } from "./report.js";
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
const TYPES = ["infantry", "cavalry", "brute", "chariot", "monster"];

const $ = (id) => document.getElementById(id);
const link = new Link();
const table = new Table($("table"), link);
const { camera } = table;
const question = { tool: "sight", first: null, second: null, options: [], measure: false };
let state = null;
// While a regiment is being traced: which, and the revision that the player was looking at.
let tracing = null;
let isLocating = false;
let toastTimer = 0;
let undoneAt = -Infinity;
// Why the desktop cannot be reached, and how many answers are slow in coming.
let lost = "";
let overdue = 0;

const target = (id) => table.frame?.targets.find((each) => each.id === id);
const causeOf = (error, otherwise) => (error instanceof Refusal ? error.message : say(otherwise));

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
    await awaited(table.ask({ ...question }));
  } catch (error) {
    if (error instanceof Refusal) toast(error.message);
    return;
  }
  const { report, rules } = table.frame;
  $("report").replaceChildren(...(report ? reportElements(report, rules) : []));
  $("report").className = "";
  showSubjects();
  showControls();
  // A close call's verdict comes at once, and the measurement that decides it is asked for next.
  if (table.frame.measurable && !question.measure) {
    question.measure = true;
    await refresh();
  }
}

function ask(changes) {
  // An option such as taking aim is one regiment's.
  if ("first" in changes && changes.first !== question.first) question.options = [];
  Object.assign(question, changes, { measure: false });
  tracing = table.corner = null;
  $("report").className = "waiting";
  $("panel").scrollTop = 0;
  refresh();
}

const sendChange = (content) => change(awaited(link.send("change", content)));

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
  if (!state) addQuestionButtons(fresh.questions);
  state = fresh;
  showLost("");
  camera.table = state.size;
  if (camera.fitted) camera.fit();
  const isStale = isNews && state.revision !== table.frame?.revision;
  if (isStale) {
    $("report").className = "waiting";
    question.measure = false;
  }
  if (isStale || (table.behind && !table.isAsking)) refresh();
  showControls();
  showPhotos();
}

function newButton(label, data, onclick) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: label, onclick });
  Object.assign(button.dataset, data);
  return button;
}

function addQuestionButtons(questions) {
  for (const [tool, { label, options }] of Object.entries(questions).reverse()) {
    $("tools").prepend(newButton(label, { tool }, () => ask({ tool })));
    for (const [option, words] of Object.entries(options)) {
      $("pair").append(newButton(words, { option, of: tool }, () => toggle(option)));
    }
  }
}

function toggle(option) {
  const others = question.options.filter((other) => other !== option);
  ask({ options: question.options.includes(option) ? others : [...others, option] });
}

// Whether the first regiment has been tapped, and the question needs a second.
function needsSecond() {
  const isAboutTwo = state.questions[question.tool]?.regiments === 2;
  return isAboutTwo && Boolean(target(question.first)?.side) && !target(question.second);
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
  const first = target(question.first);
  if (question.tool === "place" || question.tool === "agree") {
    if (state.view_only) return say("page.view_only");
    if (tracing) return say(table.corner ? "page.hint.right" : "page.hint.left");
    return question.tool === "place" ? say("page.hint.place") : "";
  }
  if (!first?.side) return say("page.hint.first");
  return needsSecond() ? say("page.hint.second", { name: first.name }) : "";
}

function showControls() {
  const { tool, first, options } = question;
  for (const button of document.querySelectorAll("[data-tool]")) {
    button.setAttribute("aria-pressed", button.dataset.tool === tool);
  }
  $("title").textContent = state.name;
  $("fit").hidden = camera.fitted;
  $("hint").textContent = hint();
  $("hint").hidden = !hint();
  $("pair").hidden = !(tool in state.questions && target(first)?.side) || needsSecond();
  $("swap").hidden = state.questions[tool]?.regiments !== 2;
  for (const button of document.querySelectorAll("[data-option]")) {
    button.hidden = button.dataset.of !== tool;
    button.setAttribute("aria-pressed", options.includes(button.dataset.option));
  }
  $("placing").hidden = tool !== "place" || state.view_only;
  $("trace").textContent = say(tracing ? "button.cancel" : "page.trace");
  $("shoot").textContent = say(isLocating ? "page.locating" : "page.photo");
  $("shoot").disabled = isLocating;
  $("last").hidden = !state.news;
  $("news").textContent = state.news;
  $("history").hidden = !(state.undo || state.redo) || state.view_only;
  $("undo").hidden = !state.undo;
  $("undo").textContent = say("page.undo", { deed: state.undo });
  $("redo").hidden = !state.redo;
  $("redo").textContent = say("page.redo", { deed: state.redo });
  showAcceptance();
}

function showAcceptance() {
  const [waiting] = state.accepted;
  const { name, side } = link.player;
  $("agreeing").hidden = question.tool !== "agree" || state.view_only || !table.frame || table.frame.agreed;
  $("accepted").textContent = waiting
    ? say("page.accepted", { name: waiting.name, side: say(`side.${waiting.side}`) })
    : "";
  $("accept").textContent = say("page.accept", { name, side: say(`side.${side}`) });
  $("accept").hidden = waiting?.side === side && waiting.name === name;
}

// What can be traced. A list that has not changed is left alone, as the player may have it open.
function showSubjects() {
  const { targets, tray } = table.frame;
  const { side } = link.player;
  const options = [
    ...[...targets, ...tray].filter((each) => each.side).map(({ id, name }) => [name, { regiment: id }]),
    ...[side, side === "red" ? "blue" : "red"].flatMap((side) =>
      TYPES.map((type) => [
        say("page.new", { side: say(`side.${side}`), type: say(`type.${type}`) }),
        { side, type },
      ]),
    ),
  ];
  const list = $("subject");
  if (list.dataset.options === JSON.stringify(options)) return;
  const chosen = list.value;
  list.dataset.options = JSON.stringify(options);
  list.replaceChildren(...options.map(([name, value]) => new Option(name, JSON.stringify(value))));
  list.value = chosen;
  if (!list.value) list.selectedIndex = 0;
}

function tap(pixel) {
  if (!table.frame || question.tool === "agree") return;
  if (tracing) return tapCorner(camera.toTable(pixel));
  const found = targetAt(table.frame.targets, camera.toTable(pixel), REACH / camera.zoom);
  const isSecond = found?.side && found.id !== question.first && needsSecond();
  if (question.tool === "place") select(found?.side ? found.id : null);
  else ask(isSecond ? { second: found.id } : { first: found?.id ?? null, second: null });
}

function select(id) {
  if (id) $("subject").value = JSON.stringify({ regiment: id });
  ask({ first: id, second: null });
}

function tapCorner(at) {
  tracing.miss = Math.max(tracing.miss ?? 0, MISS / camera.zoom);
  if (table.corner) {
    sendChange({ kind: "trace", ...tracing, left: table.corner, right: at });
    tracing = table.corner = null;
  } else {
    tracing.revision = table.frame.revision;
    table.corner = at;
  }
  table.draw();
  showControls();
}

function grab(pixel) {
  if (question.tool !== "place" || tracing || !table.frame || state.view_only) return null;
  const movable = table.frame.targets.filter((each) => each.movable);
  const id = targetAt(movable, camera.toTable(pixel), REACH / 2 / camera.zoom)?.id;
  if (id === undefined) return null;
  const from = camera.toTable(pixel);
  const carried = { id, by: [0, 0], revision: table.frame.revision, dropped: false };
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
    carried.dropped = true;
    table.draw();
    const { revision, by } = carried;
    if (await sendChange({ kind: "drag", regiment: id, revision, by, miss: MISS / camera.zoom })) {
      select(id);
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
  const answer = photo && (await change(link.sendPhoto(photo)));
  isLocating = false;
  $("photo").value = "";
  if (answer) camera.show(answer.bounds);
  refresh();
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
  for (const button of document.querySelectorAll("[data-tool]")) {
    button.onclick = () => ask({ tool: button.dataset.tool });
  }
  $("player").onclick = showJoin;
  $("swap").onclick = () => ask({ first: question.second, second: question.first });
  $("undo").onclick = () => undo("undo");
  $("redo").onclick = () => undo("redo");
  $("accept").onclick = () => sendChange({ kind: "accept", fingerprint: table.frame.fingerprint });
  $("subject").onchange = () => ask({ first: JSON.parse($("subject").value).regiment ?? null, second: null });
  $("trace").onclick = () => {
    tracing = tracing ? null : JSON.parse($("subject").value);
    table.corner = null;
    table.draw();
    showControls();
  };
  $("shoot").onclick = () =>
    state.photos.length ? $("photo").click() : toast(say("phone.photo.no_reference"));
  $("photo").onchange = sendPhoto;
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
