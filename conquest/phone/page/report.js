// Lays out a report (wire/reports.py). Strings only ever become text nodes.

import { say } from "./words.js";

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function reportElements({ subject, verdict, tone, summary, reasons, sections, limits }) {
  return [
    element("b", "muted", subject),
    element("div", `verdict ${tone}`, element("h2", "", verdict), summary),
    ...(reasons.length ? [element("h3", "", say("report.why"))] : []),
    ...reasons.map(({ rule, text }) => element("p", "reason", element("b", "rule", rule), text)),
    ...sections.flatMap(({ heading, rows, notes }) => [
      element("h3", "", heading),
      ...rows.map((row) =>
        element("p", `finding ${row.tone}`, element("span", "", row.label), element("b", "", row.value)),
      ),
      ...notes.map((note) => element("p", "", note)),
    ]),
    element("p", "muted", limits),
  ];
}
