// The page's own words arrive in its HTML. They are fetched again when the laptop changes language.

/** Puts the laptop's present words wherever the page has a `data-word`. */
export function retranslate() {
  fetch('/words.json').then((response) => response.json()).then((words) => {
    document.documentElement.lang = words.language;
    for (const element of Array.from(document.querySelectorAll('[data-word]'))) {
      const word = words[element.getAttribute('data-word') || ''];
      if (element instanceof HTMLInputElement) {
        element.placeholder = word;
        element.setAttribute('aria-label', word);
      } else {
        element.textContent = word;
      }
    }
  }).catch(() => {});
}
