// Lays out a report (phone/frames.py). Strings only ever become text nodes.

import { say } from "./words.js";

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function sectionElements({ heading, rows, notes }) {
  return [
    element("h3", "", heading),
    ...rows.map((row) =>
      element("p", `finding ${row.tone}`, element("span", "", row.label), element("b", "", row.value)),
    ),
    ...notes.map((note) => element("p", "", note)),
  ];
}

// A tap opens the rule that the reason cites.
function reasonElement({ rule, text }, rules) {
  const summary = element("summary", "reason", element("b", "rule", rule), text);
  return element("details", "", summary, element("p", "wording", rules[rule] ?? ""));
}

// The measurement that decides a close call comes before the reasons, as it is what to do next.
export function reportElements({ subject, verdict, tone, summary, reasons, sections, limits }, rules) {
  return [
    element("b", "muted", subject),
    element("div", `verdict ${tone}`, element("h2", "", verdict), summary),
    ...sections.filter((each) => each.decides).flatMap(sectionElements),
    ...(reasons.length ? [element("h3", "", say("page.why"))] : []),
    ...reasons.map((each) => reasonElement(each, rules)),
    ...sections.filter((each) => !each.decides).flatMap(sectionElements),
    element("p", "muted", limits),
  ];
}
