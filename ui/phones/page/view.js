// Draws a view. Words only ever go in as text.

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
  const [red, green, blue] = [1, 3, 5].map((at) => (parseInt((colour || '').slice(at, at + 2), 16) / 255) ** 2.2);
  const light = 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.28;
  element.style.background = colour || '';
  element.style.color = colour ? (light ? 'black' : 'white') : '';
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
  return make('div', 'feature', emblem, feature.word);
}

/**
 * @param {Button} button
 * @returns {HTMLElement}
 */
function drawButton(button) {
  const element = button.picture
    ? make('button', 'pictured', picture(button.picture, ''), button.text)
    : make('button', '', button.text);
  element.dataset.id = button.id;
  element.disabled = !button.enabled;
  return paint(element, button.colour);
}

/**
 * @param {Row} row
 * @returns {HTMLElement}
 */
function drawRow(row) {
  const buttons = make('div', `row ${row.size}`, ...row.buttons.map(drawButton));
  if (row.buttons.some((button) => button.chosen)) {
    buttons.classList.add('decided');
    row.buttons.forEach((button, index) => buttons.children[index].setAttribute('aria-pressed', String(button.chosen)));
  }
  return row.label ? make('div', '', make('p', 'label', row.label), buttons) : buttons;
}

/** @type {Map<string, string>} */
const drawn = new Map();

/**
 * Redraws a part only if its data has changed, so that a button is not replaced under a thumb.
 * @param {string} id
 * @param {unknown} data
 * @param {() => HTMLElement[]} draw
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
  const { card, sand } = view;
  document.documentElement.classList.toggle('alarm', view.alarm);
  part('table').classList.toggle('busy', card !== null || view.rows.length > 2);
  paint(part('title'), view.colour).textContent = view.title;
  if (part('message').textContent !== view.message) {
    part('message').textContent = view.message;
  }
  fill('standings', view.standings, () =>
    view.standings.map((entry) => make('li', '', paint(make('span', 'dot'), entry.colour), `${entry.name}: ${entry.text}`)));
  fill('card', card, () => card
    ? [paint(make('div', 'value', String(card.value)), card.colour), make('div', 'features', ...card.features.map(drawFeature))]
    : []);
  fill('rows', view.rows, () => view.rows.map(drawRow));
  part('sand').hidden = !sand;
  if (sand) {
    part('grains').style.width = `${(100 * sand.left) / sand.full}%`;
    part('seconds').textContent = String(sand.left);
  }
}
