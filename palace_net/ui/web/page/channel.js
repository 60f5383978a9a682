// An ordered channel of binary messages to the laptop, made of plain requests. channel.py is its other end.
// Nothing is ever tried again here: when any request fails, the whole channel is lost.

import { version } from "./words.js";

const OPENING_MS = 3000;
const SILENCE_MS = 10000; // the laptop answers a poll within four seconds, even when it has nothing to say
const LENGTH_BYTES = 4;

/** The laptop is there, but has refused to open a channel. @typedef {{ status: number, words: string }} Refusal */

/**
 * `heard` gets all the messages that arrived together. No listener is called after `lost`, or after `close`.
 * @param {{ opened(): void, heard(messages: Uint8Array[]): void, lost(refusal?: Refusal): void }} listener
 */
export function openChannel({ opened, heard, lost }) {
  const control = new AbortController();
  let [id, sent, deadline] = ["", 0, 0];
  /** @type {Promise<unknown>} */
  let sending = Promise.resolve();

  function close() {
    clearTimeout(deadline);
    control.abort();
  }

  /** @param {Refusal} [refusal] */
  function fail(refusal) {
    if (control.signal.aborted) return;
    close();
    lost(refusal);
  }

  /** @param {number} withinMs */
  function expectAnswer(withinMs) {
    clearTimeout(deadline);
    deadline = window.setTimeout(() => fail(), withinMs);
  }

  /** A listener runs apart from our promises, so that an error in it is not taken for a network failure.
   * @param {() => void} listener */
  const tell = (listener) => queueMicrotask(() => control.signal.aborted || listener());

  /** @param {string} path @param {Uint8Array<ArrayBuffer>} [body] */
  const post = (path, body) => fetch(location.pathname + path, { method: "POST", body, signal: control.signal });

  /** @param {Response} response */
  function bodyOf(response) {
    if (!response.ok) throw new Error(`The laptop answered ${response.status}`);
    return response.arrayBuffer();
  }

  async function listen() {
    expectAnswer(OPENING_MS);
    const response = await post(`open/${version}`);
    if (!response.ok) return fail({ status: response.status, words: await response.text() });
    id = await response.text();
    tell(opened);
    for (let number = 0; ; number++) {
      expectAnswer(SILENCE_MS);
      const messages = messagesIn(await bodyOf(await post(`poll/${id}/${number}`)));
      tell(() => heard(messages));
    }
  }

  listen().catch(() => fail());
  return {
    close,
    /** Only once it has opened. @param {Uint8Array<ArrayBuffer>} message */
    send(message) {
      const sendNow = async () => bodyOf(await post(`send/${id}/${sent++}`, message));
      sending = sending.then(sendNow).catch(() => fail());
    },
  };
}

/** In a poll's answer, each message follows its length. @param {ArrayBuffer} body */
function messagesIn(body) {
  const messages = [];
  for (let at = 0; at < body.byteLength; ) {
    const length = new DataView(body).getUint32(at);
    messages.push(new Uint8Array(body, at + LENGTH_BYTES, length));
    at += LENGTH_BYTES + length;
  }
  return messages;
}
