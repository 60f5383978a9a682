// What the browser keeps between visits. Storage may be switched off, and then nothing is kept.

/** @param {string} key */
export function stored(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key @param {string} value */
export function store(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // storage is switched off
  }
}

/** The link's key is the part of the address after the "#", which a browser never sends. */
export const linkKey = {
  get: () => location.hash.slice(1),
  set: (/** @type {string} */ key) => history.replaceState(history.state, "", `#${key}`),
};

/** The seat's own key. It is in the tab's history too, but never in the address, which people pass on. */
export const seatToken = {
  get: () => String(stored("seat") || history.state || ""),
  /** @param {string} token */
  set(token) {
    history.replaceState(token, "");
    store("seat", token);
  },
};

/** Whether this browser joined only to show the table to the room. */
export const roomScreen = {
  get: () => stored("screen") !== "",
  /** @param {boolean} isScreen */
  set: (isScreen) => store("screen", isScreen ? "yes" : ""),
};
