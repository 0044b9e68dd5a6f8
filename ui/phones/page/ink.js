/**
 * The ink that reads on a ground.
 * @param {number} ground as 0xRRGGBB; higher bits do not count
 * @returns {string}
 */
export function inkOn(ground) {
  const [red, green, blue] = [16, 8, 0].map((shift) => (((ground >>> shift) & 255) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.28 ? 'black' : 'white';
}
