// Draws a view. Words only ever go in as text.

import { fitWords } from './fit.js';
import { inkOn } from './ink.js';

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Gives an element a ground, and the ink that reads on it.
 * @param {HTMLElement} element
 * @param {string | null} colour as #rrggbb
 * @returns {HTMLElement}
 */
function paint(element, colour) {
  element.style.background = colour || '';
  element.style.color = colour ? inkOn(parseInt(colour.slice(1), 16)) : '';
  return element;
}

/**
 * @param {string} source
 * @param {string} className
 * @returns {HTMLElement}
 */
function picture(source, className) {
  return Object.assign(make('img', className), { src: source, alt: '' });
}

/**
 * @param {Feature} feature
 * @returns {HTMLElement}
 */
function drawFeature(feature) {
  const emblem = feature.picture
    ? picture(feature.picture, 'emblem')
    : paint(make('div', feature.swatch ? 'emblem swatch' : 'emblem letter', feature.letter), feature.swatch);
  const words = make('span', 'words', make('span', '', feature.word));
  return Object.assign(make('div', 'feature', emblem, words), { dir: 'auto' });
}

/**
 * @param {Button} button
 * @returns {HTMLElement}
 */
function drawButton(button) {
  const [heading, ...rest] = button.text.split('\n');
  const words = make('span', 'words', make('span', '', heading, ...rest.map((line) => make('span', 'detail', line))));
  words.dir = 'auto';
  const pictures = button.pictures.map((source) => picture(source, ''));
  const element = make('button', pictures.length ? 'pictured' : '', ...pictures, words);
  element.dataset.id = button.id;
  element.disabled = !button.enabled;
  return paint(element, button.colour);
}

/**
 * @param {Row} row
 * @returns {HTMLElement}
 */
function drawRow(row) {
  const buttons = make('div', 'buttons', ...row.buttons.map(drawButton));
  if (row.buttons.some((button) => button.chosen)) {
    buttons.classList.add('decided');
    row.buttons.forEach((button, index) => buttons.children[index].setAttribute('aria-pressed', String(button.chosen)));
  }
  const element = make('div', `row ${row.size}`, ...(row.label ? [make('p', 'label', row.label)] : []), buttons);
  element.classList.toggle('labelled', row.label !== '');
  // One large button keeps its height, so that the rows above it stay where they were.
  const alone = row.size === 'large' && row.buttons.length === 1;
  element.classList.toggle('with-pictures', !alone && row.buttons.some((button) => button.pictures.length));
  return element;
}

/**
 * @param {Standing} entry
 * @returns {HTMLElement}
 */
function drawStanding(entry) {
  const dots = entry.colour ? [paint(make('span', 'dot'), entry.colour)] : [];
  return make('li', '', ...dots, make('span', '', make('span', 'who', entry.name), entry.text && `: ${entry.text}`));
}

/** @type {Map<string, string>} */
const drawn = new Map();

/**
 * Redraws a part only if its data has changed, so that a button is not replaced under a thumb.
 * @param {string} id
 * @param {unknown} data
 * @param {() => Element[]} draw
 */
function fill(id, data, draw) {
  const key = JSON.stringify(data);
  if (drawn.get(id) !== key) {
    drawn.set(id, key);
    part(id).textContent = '';
    part(id).append(...draw());
  }
  part(id).hidden = part(id).children.length === 0;
}

/** @param {View} view */
export function drawView(view) {
  const { card, keepsake, sand } = view;
  // What comes and goes stands by the title, where it moves no other button.
  const leaving = view.rows.filter((row) => row.size === 'aside');
  const rows = view.rows.filter((row) => !leaving.includes(row));
  document.documentElement.classList.toggle('alarm', view.alarm);
  document.documentElement.classList.toggle('lit', view.lit);
  document.body.classList.toggle('keeping', Boolean(keepsake));
  document.body.classList.toggle('illustrated', Boolean(card));
  document.body.classList.toggle('naming', view.name !== null);
  document.body.classList.toggle('with-rows', rows.length > 0);
  paint(part('title'), view.colour);
  part('title-words').textContent = view.title;
  if (part('message').textContent !== view.message) {
    part('message').textContent = view.message;
  }
  fill('standings', view.standings, () => view.standings.map(drawStanding));
  fill('card', card, () => card
    ? [paint(make('div', 'value', String(card.value)), card.colour), make('div', 'features', ...card.features.map(drawFeature))]
    : []);
  fill('picture', view.picture, () => view.picture ? [picture(view.picture, '')] : []);
  fill('keepsake', keepsake && [keepsake, view.picture], () => keepsake
    ? [Object.assign(make('a', 'main', keepsake.label), { href: view.picture, download: keepsake.file })]
    : []);
  fill('leave', leaving, () => leaving.map((row) => drawButton(row.buttons[0])));
  fill('rows', rows, () => rows.map(drawRow));
  part('sand').hidden = !sand;
  if (sand) {
    part('grains').style.width = `${(100 * sand.left) / sand.full}%`;
    part('seconds').textContent = String(sand.left);
  }
  fitWords();
}
