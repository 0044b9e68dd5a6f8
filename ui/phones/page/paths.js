// The two ways in which frames travel. Each sends `first` as soon as it can, and may call back even once closed.

/**
 * @typedef {{ send: (frame: Uint8Array) => void, close: () => void }} Path
 * @typedef {(first: Uint8Array, onFrame: (frame: Uint8Array) => void, onEnd: () => void) => Path} PathOpener
 */

/** @type {PathOpener} */
export function bySocket(first, onFrame, onEnd) {
  const socket = new WebSocket(`ws://${location.host}/socket`);
  socket.binaryType = 'arraybuffer';
  socket.onopen = () => socket.send(first);
  socket.onmessage = (event) => onFrame(new Uint8Array(event.data));
  socket.onclose = onEnd;
  return { send: (frame) => socket.send(frame), close: () => socket.close() };
}

/** @type {PathOpener} */
export function byRequests(first, onFrame, onEnd) {
  const closing = new AbortController();
  /** @type {(path: string, body?: Uint8Array) => Promise<ArrayBuffer>} */
  const post = async (path, body) => {
    // Under the page's own policy, some browsers would not say which origin this is.
    const response = await fetch(path, { method: 'POST', body, signal: closing.signal, referrerPolicy: 'same-origin' });
    if (!response.ok) {
      throw new Error(response.statusText);
    }
    return response.arrayBuffer();
  };
  const line = post('/line').then((name) => `/line/${new TextDecoder().decode(name)}`);

  const listen = async () => {
    for (;;) {
      const frames = new DataView(await post(`${await line}/hear`));
      for (let at = 0; at < frames.byteLength; at += 4 + frames.getUint32(at)) {
        onFrame(new Uint8Array(frames.buffer, at + 4, frames.getUint32(at)));
      }
    }
  };
  listen().catch(onEnd);

  /** @type {Promise<unknown>} */
  let said = line;
  /** @type {Path['send']} */
  const send = (frame) => {
    // One at a time, as boxes open only in order.
    said = said.then(async () => post(`${await line}/say`, frame));
    // The line ends when listening does, or the laptop's last words could be missed.
    said.catch(() => {});
  };
  send(first);
  return { send, close: () => closing.abort() };
}
