// The page's texts come from the desktop's catalogue, in the phone's language.

export const language =
  navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag === "en" || tag === "ja") ?? "en";

let words = {};

export function say(key, values = {}) {
  return words[key].replace(/\{(\w+)\}/g, (_, blank) => values[blank]);
}

export function setWords(fetched) {
  words = fetched;
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = say(element.dataset.word);
  }
}
