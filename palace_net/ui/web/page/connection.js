// The connection to the laptop. Phones lock and change networks all the time, so it opens a new channel whenever
// one is lost, and sends again whatever the laptop has not acknowledged.

/** @import { Refusal } from "./channel.js" */
/** @import { News, Request, ToLaptop, ToPage } from "./messages.js" */
import { openChannel } from "./channel.js";

const ANSWER_MS = 3000;
const RETRY_MS = 700;
const WORRY_MS = 1500; // a shorter outage is not shown to the player
const SLOW_MS = 500;
const SLOWEST_BYTES_PER_MS = 20; // a long message, such as a pasted card, is given longer to arrive
const MAX_TEXT_LENGTH = 64000; // we send one character more than this, so that the laptop says it is too long
const OUT_OF_DATE = 410;

/**
 * `waiting` lists the requests that have gone unacknowledged for over half a second.
 * @param {{
 *   seatToken(): string,
 *   onNews(messages: News[]): void,
 *   onState(state: { offline: boolean, waiting: Request[] }): void,
 * }} page
 */
export function connect({ seatToken, onNews, onState }) {
  const load = crypto.getRandomValues(new Uint32Array(4)).join("-");
  /** Only the first has been sent. @type {{ n: number, request: Request, slow: boolean }[]} */
  let outbox = [];
  let count = 0;
  /** The request for a seat, until it is answered. @type {ToLaptop | null} */
  let joining = null;
  /** @type {ReturnType<typeof openChannel> | null} */
  let channel = null;
  let [isOpen, hasEverOpened, isResuming, isSeated] = [false, false, false, false];
  let [offline, hasEnded] = [false, false];
  let [unanswered, retry, worry] = [0, 0, 0];

  function report() {
    onState({ offline, waiting: outbox.filter((item) => item.slow).map((item) => item.request) });
  }

  /** @param {boolean} isTrouble */
  function setTrouble(isTrouble) {
    /** @param {boolean} value */
    const set = (value) => {
      if (offline === value) return;
      offline = value;
      report();
    };
    if (isTrouble) worry ||= window.setTimeout(set, WORRY_MS, true);
    else {
      clearTimeout(worry);
      worry = 0;
      set(false);
    }
  }

  function hangUp() {
    for (const timer of [unanswered, retry]) clearTimeout(timer);
    channel?.close();
    isOpen = isSeated = false;
    setTrouble(!hasEnded);
  }

  function dial() {
    hangUp();
    channel = openChannel({ opened, heard, lost });
  }

  function opened() {
    isOpen = hasEverOpened = isResuming = true;
    send({ type: "resume", token: seatToken(), page: load });
  }

  /** @param {Uint8Array[]} received */
  function heard(received) {
    /** @type {ToPage[]} */
    const messages = received.map((bytes) => JSON.parse(new TextDecoder().decode(bytes)));
    for (const message of messages) take(message);
    const news = messages.filter((message) => message.type !== "ack");
    if (news.length) onNews(news);
  }

  /** @param {Refusal} [refusal] */
  function lost(refusal) {
    hangUp();
    // The laptop has been upgraded. A page that it never accepted does not reload, so there can be no loop.
    if (refusal?.status === OUT_OF_DATE && hasEverOpened) return location.reload();
    if (refusal && !hasEnded) {
      hasEnded = true;
      onNews([{ type: "closed", message: refusal.words }]);
    }
    // A hidden page waits until it is looked at, or several tabs would push each other out for ever.
    retry = window.setTimeout(() => document.hidden || dial(), hasEnded ? ANSWER_MS : RETRY_MS);
  }

  /** @param {ToPage} message */
  function take(message) {
    if (message.type === "ack") settle(outbox.filter((item) => item.n > message.n));
    if (message.type === "seat" || message.type === "stranger" || message.type === "closed") {
      isSeated = message.type === "seat";
      hasEnded = message.type === "closed";
      setTrouble(false);
      settle(isSeated ? outbox : []);
      // If the laptop answers our "resume" with "stranger", then our request for a seat never reached it.
      if (joining && isResuming && message.type === "stranger") sendJoin();
      else joining = null;
      isResuming = false;
    }
  }

  /** @param {typeof outbox} remaining */
  function settle(remaining) {
    const wasSlow = outbox.some((item) => item.slow);
    outbox = remaining;
    sendFirst();
    if (wasSlow) report();
  }

  function sendFirst() {
    clearTimeout(unanswered);
    const [first] = outbox;
    if (first && isSeated) send({ ...first.request, n: first.n });
  }

  function sendJoin() {
    if (joining) send(joining);
  }

  /** The laptop answers every message. If it does not, the channel is dead. @param {ToLaptop} message */
  function send(message) {
    const bytes = new TextEncoder().encode(JSON.stringify(message));
    channel?.send(bytes);
    clearTimeout(unanswered);
    unanswered = window.setTimeout(dial, ANSWER_MS + bytes.length / SLOWEST_BYTES_PER_MS);
  }

  // A channel can look open after the phone has slept, so don't wait to find out.
  document.addEventListener("visibilitychange", () => document.hidden || dial());
  addEventListener("online", dial);
  // The laptop can't tell a closed tab from one that the browser has put to sleep, unless the tab says so.
  addEventListener("pagehide", () => navigator.sendBeacon(`${location.pathname}closed/${load}`));
  // Edge does not put a tab to sleep while it holds a lock. Browsers offer locks only to the owner's page,
  // because they count 127.0.0.1 as secure.
  navigator.locks?.request(load, () => new Promise(() => {}));
  dial();

  return {
    /** On a new channel, the laptop sends everything afresh. */
    reconnect: dial,

    /** @param {Request} request */
    request(request) {
      if (hasEnded) return;
      if ("text" in request) request = { ...request, text: [...request.text].slice(0, MAX_TEXT_LENGTH + 1).join("") };
      const item = { n: ++count, request, slow: false };
      if (outbox.push(item) === 1 && isSeated) sendFirst();
      setTimeout(() => {
        item.slow = outbox.includes(item);
        if (item.slow) report();
      }, SLOW_MS);
    },

    /** @param {{ name: string, token: string, watch: boolean }} who */
    join(who) {
      if (isSeated) return;
      joining = { type: "join", ...who };
      if (isOpen && !isResuming) sendJoin();
    },
  };
}
