// The phone's end of a sealed line; the laptop's is server/seal.hpp. Plain HTTP has no crypto.subtle.

/* global nacl */

const PHONE = 0;
const LAPTOP = 1;

/**
 * It is counted and never sent, so a box that is repeated, reflected or out of turn does not open.
 * @param {number} sender
 * @param {number} count
 * @returns {Uint8Array}
 */
function nonce(sender, count) {
  const bytes = new Uint8Array(24);
  bytes[0] = sender;
  new DataView(bytes.buffer).setUint32(20, count);
  return bytes;
}

export class Seal {
  constructor() {
    this.keys = nacl.box.keyPair();
    /** @type {Uint8Array | null} */
    this.shared = null;
    this.boxed = 0;
    this.opened = 0;
  }

  /**
   * @param {Uint8Array} key the laptop's public one
   * @returns {boolean} whether it is one
   */
  agree(key) {
    this.shared = key.length === 32 ? nacl.box.before(key, this.keys.secretKey) : null;
    return this.shared !== null;
  }

  /**
   * @param {object} message
   * @returns {Uint8Array | null} null until the key is agreed
   */
  box(message) {
    const text = new TextEncoder().encode(JSON.stringify(message));
    return this.shared && nacl.box.after(text, nonce(PHONE, this.boxed++), this.shared);
  }

  /**
   * @param {Uint8Array} box
   * @returns {Incoming | null} null unless it is whole, and is the next that the laptop sealed
   */
  open(box) {
    const text = this.shared && nacl.box.open.after(box, nonce(LAPTOP, this.opened++), this.shared);
    return text && JSON.parse(new TextDecoder().decode(text));
  }
}
