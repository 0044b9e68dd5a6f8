// The line to the laptop. It finds its way back by itself, and never sends anything twice.

import { languages } from './words.js';

const BEAT_MS = 1000;
/** A line that has been silent for this many beats is dead, whatever the browser thinks. */
const SILENT_BEATS = 4;

/** Private tabs may refuse storage. The token then lasts as long as the page. */
const token = {
  held: '',
  /** @returns {string} */
  get() {
    try {
      return localStorage.getItem('token') || this.held;
    } catch (refused) {
      return this.held;
    }
  },
  /** @param {string} value */
  set(value) {
    this.held = value;
    try {
      localStorage.setItem('token', value);
    } catch (refused) {
      // `held` has it.
    }
  },
};

export class Connection {
  /**
   * @param {(message: Incoming) => void} onMessage
   * @param {() => void} onOffline
   */
  constructor(onMessage, onOffline) {
    this.onMessage = onMessage;
    this.onOffline = onOffline;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.code = '';
    this.wanted = false;
    this.silence = 0;
    setInterval(() => this.beat(), BEAT_MS);
    document.addEventListener('visibilitychange', () => this.beat());
  }

  /** @param {string} code may be empty, for a phone that has joined before */
  join(code) {
    this.code = code;
    this.wanted = true;
    this.hangUp();
    const socket = new WebSocket(`ws://${location.host}/socket`);
    this.socket = socket;
    socket.onopen = () => this.send({ type: 'hello', token: token.get(), code: this.code, languages: languages() });
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.lose();
  }

  /** @param {object} message */
  send(message) {
    if (this.socket && this.socket.readyState === WebSocket.OPEN) {
      this.socket.send(JSON.stringify(message));
    }
  }

  /** @param {Incoming} message */
  receive(message) {
    this.silence = 0;
    if (message.type === 'welcome') {
      token.set(message.token);
      // A guest who is removed must not slip back in with the code.
      this.code = '';
      history.replaceState(null, '', '/');
    } else if (message.type === 'refused') {
      this.wanted = false;
      this.hangUp();
    }
    this.onMessage(message);
  }

  beat() {
    if (!this.wanted) {
      return;
    }
    if (!this.socket) {
      if (!document.hidden) {
        this.join(this.code);
      }
    } else if (++this.silence > SILENT_BEATS) {
      this.lose();
    } else {
      this.send({ type: 'ping' });
    }
  }

  lose() {
    this.hangUp();
    this.onOffline();
  }

  hangUp() {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.silence = 0;
  }
}
