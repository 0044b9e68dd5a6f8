// The page's own words arrive in its HTML, in the laptop's language. They are fetched again in the phone's.

/** The browser's languages, the best first. */
export function languages() {
  return navigator.languages.slice(0, 8).join(',').slice(0, 100);
}

/**
 * Puts the words wherever the page has a `data-word`.
 * @param {string} wanted
 */
export function retranslate(wanted = languages()) {
  fetch(`/words/${wanted}`).then((response) => response.json()).then((words) => {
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
