// What the page uses of TweetNaCl.js, which the laptop serves as /page/nacl.js.

declare const nacl: {
  box: {
    keyPair(): { publicKey: Uint8Array; secretKey: Uint8Array };
    before(publicKey: Uint8Array, secretKey: Uint8Array): Uint8Array;
    after(text: Uint8Array, nonce: Uint8Array, shared: Uint8Array): Uint8Array;
    open: { after(box: Uint8Array, nonce: Uint8Array, shared: Uint8Array): Uint8Array | null };
  };
};
