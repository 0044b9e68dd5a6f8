// Boxes never grow for their words, or the buttons would move. The words shrink instead.

const SMALLEST_PX = 10;

/**
 * @param {HTMLElement} box
 * @returns {boolean}
 */
function overflows(box) {
  const words = /** @type {HTMLElement} */ (box.firstElementChild);
  return words.scrollWidth > box.clientWidth || words.offsetHeight > box.clientHeight + 1;
}

/** Fits the one child of each `.words` box. A word is broken only if it is too long at the smallest size. */
export function fitWords() {
  let boxes = /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll('.words')));
  for (const box of boxes) {
    box.style.fontSize = '';
    box.classList.remove('crammed');
  }
  // All are measured and then all are changed, so that each step costs one layout.
  while ((boxes = boxes.filter((box) => !box.classList.contains('crammed') && overflows(box))).length > 0) {
    const sizes = boxes.map((box) => parseFloat(box.style.fontSize || getComputedStyle(box).fontSize));
    boxes.forEach((box, index) => {
      box.style.fontSize = `${Math.max(SMALLEST_PX, sizes[index] * 0.92)}px`;
      box.classList.toggle('crammed', sizes[index] <= SMALLEST_PX);
    });
  }
}
