// Boxes never grow for their words, or the buttons would move. The words shrink instead.

const SMALLEST_PX = 14;

/**
 * @param {HTMLElement} box
 * @returns {boolean}
 */
function overflows(box) {
  const words = /** @type {HTMLElement} */ (box.firstElementChild);
  return words.scrollWidth > box.clientWidth || words.offsetHeight > box.clientHeight + 1;
}

/** Fits the one child of each `.words` box. At the smallest size it is set tighter, and only then is a word broken. */
export function fitWords() {
  let boxes = /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll('.words')));
  for (const box of boxes) {
    box.style.fontSize = '';
    box.classList.remove('tight', 'crammed');
  }
  // All are measured and then all are changed, so that each step costs one layout.
  while ((boxes = boxes.filter((box) => !box.classList.contains('crammed') && overflows(box))).length > 0) {
    const sizes = boxes.map((box) => parseFloat(box.style.fontSize || getComputedStyle(box).fontSize));
    boxes.forEach((box, index) => {
      box.style.fontSize = `${Math.max(SMALLEST_PX, sizes[index] * 0.92)}px`;
      if (sizes[index] <= SMALLEST_PX) {
        box.classList.add(box.classList.contains('tight') ? 'crammed' : 'tight');
      }
    });
  }
}
