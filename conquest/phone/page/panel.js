// Lays out a panel (phone/panel.py) and its report (phone/frames.py). Strings only ever become text nodes.

import { say } from "./words.js";

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

// `key` lets one that is open stay open when the panel is laid out again.
function folded(key, summary, ...children) {
  const made = element("details", "", summary, ...children);
  made.dataset.key = key;
  return made;
}

function button(control, on, act) {
  const { id, label, finding, note, why_not, tone, primary } = control;
  const made = finding
    ? element("button", `finding ${tone}`, element("span", "", label), element("b", "", finding))
    : element("button", primary ? "primary" : "", label);
  if (note) made.append(element("small", "muted", note));
  made.type = "button";
  made.dataset.id = id;
  made.classList.toggle("dim", Boolean(why_not));
  if (control.on !== null && !finding) made.setAttribute("aria-pressed", control.on);
  made.onclick = () => (why_not ? on.refuse(why_not) : act());
  return made;
}

function field({ id, label, text, number, guess, options }, commit) {
  const choices = Object.entries(options).map(([value, words]) => new Option(words, value));
  const input = choices.length ? element("select", "", ...choices) : element("input", guess ? "guess" : "");
  Object.assign(input, { value: text, inputMode: number ? "decimal" : "text", enterKeyHint: "done" });
  if (number) input.placeholder = "–";
  input.dataset.id = id;
  input.onfocus = () => input.select?.();
  input.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) input.blur();
  };
  input.onchange = () => commit(id, input.value);
  return element("label", "cell", element("small", "muted", label), input);
}

function controlElement(control, on) {
  const { kind, id, text, more, heading, style } = control;
  if (kind === "press") return button(control, on, () => on.press(id));
  if (kind === "switch") return button(control, on, () => on.ask(control.taps));
  if (kind === "field") return field(control, on.press);
  if (kind === "blank") return field(control, on.type);
  if (more) return folded(text, element("summary", "finding", text), element("p", "wording", more));
  return element(heading ? "h3" : "p", style, text);
}

export function rowElements(rows, on) {
  return rows.map((row) => element("div", "row", ...row.map((control) => controlElement(control, on))));
}

// A tap opens the rule that the reason cites.
function reasonElement({ rule, text }, rules, place) {
  const summary = element("summary", "reason", element("b", "rule", `§${rule}`), text);
  return folded(`${place} ${text}`, summary, element("p", "wording", rules[rule] ?? ""));
}

function sectionElements({ heading, rows, notes, reasons }, rules) {
  return [
    element("h3", "", heading),
    ...rows.map((row) =>
      element("p", `finding ${row.tone}`, element("span", "", row.label), element("b", "", row.value)),
    ),
    ...notes.map((note) => element("p", "", note)),
    ...reasons.map((reason) => reasonElement(reason, rules, heading)),
  ];
}

// The verdict, the odds and what to do about them come first. All but the deciding reason is a tap away.
export function bodyElements({ report, odds, body, rules }, on) {
  if (!report) return rowElements(body, on);
  const { subject, verdict, tone, summary, deciding, reasons, caveats, sections } = report;
  const rest = [
    ...reasons.map((reason) => reasonElement(reason, rules, "all")),
    ...sections.flatMap((section) => sectionElements(section, rules)),
  ];
  const card = element("div", `verdict ${tone}`, element("small", "", subject), element("h2", "", verdict));
  card.append(element("p", "", summary), element("b", "", odds));
  return [
    card,
    ...rowElements(body, on),
    ...(deciding ? [reasonElement(deciding, rules, "deciding")] : []),
    ...caveats.flatMap((section) => sectionElements(section, rules)),
    ...(deciding ? [folded("all", element("summary", "finding", say("report.all")), ...rest)] : rest),
  ];
}

// A part that would come out the same is left alone, so a pinch disturbs nothing. So is one being typed in.
export function fill(part, content, make) {
  const json = JSON.stringify(content);
  const isTyping = part.contains(document.activeElement) && document.activeElement.matches("input");
  if (part.dataset.json === json || isTyping) return;
  part.dataset.json = json;
  const open = new Set([...part.querySelectorAll("details[open]")].map((one) => one.dataset.key));
  part.replaceChildren(...make());
  for (const one of part.querySelectorAll("details")) one.open = open.has(one.dataset.key);
}
