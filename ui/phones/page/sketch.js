// Draws a sketch as SVG.

import { inkOn } from './ink.js';

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement('canvas').getContext('2d'));

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
function make(tag, attributes) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * @param {number} paint
 * @returns {string}
 */
function colourOf(paint) {
  return paint ? `rgba(${(paint >>> 16) & 255},${(paint >>> 8) & 255},${paint & 255},${(paint >>> 24) / 255})` : 'none';
}

/**
 * @param {Shape} shape
 * @returns {SVGElement}
 */
function drawText([x, y, width, height, , fill, , , text = '']) {
  ruler.font = '700 100px Cabin, sans-serif';
  const size = Math.min(0.75 * height, (0.86 * width * 100) / ruler.measureText(text).width);
  // A faint fill shows mostly the felt.
  const ink = fill >>> 24 < 128 ? 'white' : inkOn(fill);
  const element = make('text', { x: x + width / 2, y: y + height / 2 + 0.35 * size, 'font-size': size, fill: ink });
  element.textContent = text;
  return element;
}

/**
 * @param {Sketch} sketch
 * @returns {SVGElement}
 */
export function drawSketch(sketch) {
  const svg = make('svg', { viewBox: `0 0 ${sketch.width} ${sketch.height}`, role: 'img', 'aria-label': sketch.description });
  for (const shape of sketch.shapes) {
    const [x, y, width, height, radius, fill, edge, picture, text] = shape;
    if (fill || edge) {
      const rx = Math.min(radius, width / 2, height / 2);
      svg.append(make('rect', { x, y, width, height, rx, fill: colourOf(fill), stroke: colourOf(edge) }));
    }
    if (picture) {
      svg.append(make('image', { x, y, width, height, href: picture }));
    }
    if (text) {
      svg.append(drawText(shape));
    }
  }
  return svg;
}
