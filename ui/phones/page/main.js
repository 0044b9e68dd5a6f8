import { armAlarm, ringAlarm } from './alarm.js';
import { fitAudioToGame } from './audio_session.js';
import { allowSleep, stayAwake } from './awake.js';
import { Connection } from './connection.js';
import { fitWords } from './fit.js';
import { armSpeech, readAloud } from './speech.js';
import { drawView, part } from './view.js';
import { retranslate } from './words.js';

/** New buttons ignore taps for this long: the second half of a double tap was meant for the old ones. */
const SETTLE_MS = 350;
const REMARK_MS = 2500;

const code = /** @type {HTMLInputElement} */ (part('code'));
const name = /** @type {HTMLInputElement} */ (part('name'));
const connection = new Connection(receive, () => showOffline(true));

let turn = 0;
let alarm = false;
let settling = 0;
let remarking = 0;

/** @param {boolean} offline */
function showOffline(offline) {
  part('off').hidden = part('off').hidden || !offline;
  part('offline').hidden = !offline || !part('off').hidden;
  document.body.classList.toggle('offline', offline);
}

/** @param {View} view */
function show(view) {
  if (view.turn !== turn) {
    turn = view.turn;
    part('table').setAttribute('aria-busy', 'true');
    clearTimeout(settling);
    document.body.classList.toggle('in-suspense', view.suspense > 0);
    settling = setTimeout(() => {
      part('table').removeAttribute('aria-busy');
      document.body.classList.remove('in-suspense');
    }, Math.max(SETTLE_MS, view.suspense));
  }
  if (view.language !== document.documentElement.lang) {
    retranslate(view.language);
  }
  fitAudioToGame(view.has_alarm);
  if (view.alarm && !alarm) {
    ringAlarm();
  }
  alarm = view.alarm;
  name.hidden = view.name === null;
  if (document.activeElement !== name) {
    name.value = view.name || '';
  }
  drawView(view);
  readAloud(view);
}

/** @param {Incoming} message */
function receive(message) {
  if (message.type === 'view' || message.type === 'refused') {
    showOffline(false);
    part('door').hidden = message.type === 'view';
    part('table').hidden = message.type !== 'view';
  }
  if (message.type === 'view') {
    show(message);
  } else if (message.type === 'refused') {
    part('refusal').textContent = message.why;
    code.value = connection.code;
    document.documentElement.classList.remove('alarm', 'lit');
    retranslate();
    allowSleep();
  } else if (message.type === 'off') {
    part('off').textContent = message.why;
    part('off').hidden = false;
    showOffline(true);
    allowSleep();
  } else if (message.type === 'late') {
    part('late').hidden = false;
    clearTimeout(remarking);
    remarking = setTimeout(() => { part('late').hidden = true; }, REMARK_MS);
  }
}

let typing = false;

/**
 * Only a whole name is sent, because its first letters may be another guest's name.
 * @param {boolean} joins
 */
function sendName(joins = false) {
  if (typing) {
    typing = false;
    connection.send({ type: 'name', name: name.value, joins });
  }
}

part('table').addEventListener('click', (event) => {
  const button = /** @type {HTMLElement} */ (event.target).closest('button');
  if (button && !part('table').hasAttribute('aria-busy')) {
    sendName();
    connection.send({ type: 'tap', turn, button: button.dataset.id });
  }
});
// iOS sends a click only to what looks pressable, so the end of any touch counts too.
for (const event of ['click', 'touchend', 'visibilitychange']) {
  document.addEventListener(event, () => {
    if (!document.hidden && !part('table').hidden && part('off').hidden) {
      armAlarm();
      armSpeech();
      stayAwake();
    }
  });
}
part('door').addEventListener('submit', (event) => {
  event.preventDefault();
  connection.join(code.value);
});
name.addEventListener('input', () => { typing = true; });
name.addEventListener('keydown', (event) => {
  if (event.key === 'Enter' && !event.isComposing) {
    sendName(true);
  }
});
name.addEventListener('change', () => {
  sendName();
  name.blur();
});
window.addEventListener('resize', fitWords);
document.fonts.load('700 1em Cabin').then(fitWords, fitWords);
window.addEventListener('hashchange', () => connection.join(location.hash.slice(1, 13)));

connection.join(location.hash.slice(1, 13));
