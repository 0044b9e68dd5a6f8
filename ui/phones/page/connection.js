// The line to the laptop. It finds its way back by itself, and never sends anything twice.

import { byRequests, bySocket } from './paths.js';
import { Seal } from './seal.js';
import { languages } from './words.js';

const BEAT_MS = 1000;
/** A line that has been silent for this many beats is dead, whatever the browser thinks. */
const SILENT_BEATS = 4;
/** Safari on iOS 26 can leave a socket to a local address opening for ever. */
const SOCKET_PATIENCE_MS = 2000;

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
    /** @type {{ path: import('./paths.js').Path, seal: Seal } | null} */
    this.line = null;
    /** A socket hung where requests got through, so no other is waited for. */
    this.socketsHang = false;
    this.patience = 0;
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
    this.dial(this.socketsHang ? byRequests : bySocket);
  }

  /**
   * Exchanges keys, and then says hello.
   * @param {import('./paths.js').PathOpener} open
   * @param {boolean} socketHung
   */
  dial(open, socketHung = this.socketsHang) {
    this.hangUp();
    const seal = new Seal();
    const isCurrent = () => this.line !== null && this.line.seal === seal;
    const onEnd = () => {
      if (isCurrent()) {
        open === bySocket && !seal.shared ? this.dial(byRequests) : this.lose();
      }
    };
    /** @param {Uint8Array} frame */
    const onFrame = (frame) => {
      if (!isCurrent()) {
        return;
      }
      if (!seal.shared && seal.agree(frame)) {
        clearTimeout(this.patience);
        this.socketsHang = socketHung;
        this.send({ type: 'hello', token: token.get(), code: this.code, languages: languages() });
      } else {
        const message = seal.open(frame);
        message ? this.receive(message) : this.lose();
      }
    };
    this.line = { path: open(seal.keys.publicKey, onFrame, onEnd), seal };
    if (open === bySocket) {
      this.patience = setTimeout(() => this.dial(byRequests, true), SOCKET_PATIENCE_MS);
    }
  }

  /** @param {object} message */
  send(message) {
    const box = this.line && this.line.seal.box(message);
    if (this.line && box) {
      this.line.path.send(box);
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
    if (!this.line) {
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
    clearTimeout(this.patience);
    if (this.line) {
      this.line.path.close();
    }
    this.line = null;
    this.silence = 0;
  }
}
