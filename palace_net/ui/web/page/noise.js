// The page's half of the Noise handshake that encrypts a channel. noise.py is the laptop's half, and explains it.
// A browser offers its own cryptography only to pages that have a certificate, so the page brings a library.

import { chacha20poly1305, hkdf, sha256, x25519 } from "./vendor/noble.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const KEY_BYTES = 32;
const MAX_SEALED_BYTES = 65535;
const MAX_PLAIN_BYTES = MAX_SEALED_BYTES - 16;
const NOTHING = new Uint8Array();

/** @param {string} text */
export const bytesOf = (text) => new TextEncoder().encode(text);

/** @param {Bytes[]} parts */
function joined(...parts) {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** The last piece is always short, and may be empty.
 * @param {Bytes} data @param {number} size @param {(piece: Bytes) => Bytes} change */
function inPieces(data, size, change) {
  const pieces = [];
  for (let at = 0; at <= data.length; at += size) pieces.push(change(data.slice(at, at + size)));
  return joined(...pieces);
}

/** Each call gives the cipher for the next message. @param {Bytes} key */
function ciphers(key) {
  let count = 0;
  return (associated = NOTHING) => {
    const nonce = new DataView(new ArrayBuffer(12));
    nonce.setUint32(4, count, true);
    nonce.setUint32(8, count++ / 2 ** 32, true);
    return chacha20poly1305(key, new Uint8Array(nonce.buffer), associated);
  };
}

/** Send `greeting` to the laptop, and give its reply to `finish`. Whatever is not authentic throws an error.
 * @param {string} key empty for a handshake in which neither side proves anything */
export function beginHandshake(key) {
  const name = bytesOf(`Noise_NN${key ? "psk0" : ""}_25519_ChaChaPoly_SHA256`);
  let hash = name.length === KEY_BYTES ? name : sha256(name);
  let chain = hash;

  /** @param {Bytes} data */
  function mixHash(data) {
    hash = sha256(joined(hash, data));
  }

  /** Moves the chain on, and gives the second output. @param {Bytes} secret */
  function derive(secret) {
    const keys = hkdf(sha256, secret, chain, undefined, 2 * KEY_BYTES);
    chain = keys.slice(0, KEY_BYTES);
    return keys.slice(KEY_BYTES);
  }

  mixHash(bytesOf("Palace page"));
  if (key) mixHash(derive(sha256(bytesOf(key))));
  const { secretKey, publicKey } = x25519.keygen();
  mixHash(publicKey);
  const tag = key ? ciphers(derive(publicKey))(hash).encrypt(NOTHING) : NOTHING;
  mixHash(tag);

  /** @param {Bytes} reply */
  function finish(reply) {
    const theirs = reply.slice(0, KEY_BYTES);
    mixHash(theirs);
    if (key) derive(theirs);
    ciphers(derive(x25519.getSharedSecret(secretKey, theirs)))(hash).decrypt(reply.slice(KEY_BYTES));
    const incoming = ciphers(derive(NOTHING));
    const outgoing = ciphers(chain);
    return {
      seal: (/** @type {Bytes} */ plain) => inPieces(plain, MAX_PLAIN_BYTES, (piece) => outgoing().encrypt(piece)),
      unseal: (/** @type {Bytes} */ sealed) => inPieces(sealed, MAX_SEALED_BYTES, (piece) => incoming().decrypt(piece)),
    };
  }

  return { greeting: joined(publicKey, tag), finish };
}
