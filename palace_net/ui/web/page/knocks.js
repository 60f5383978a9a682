// Those who ask to come in. Their line takes the place of the table's name, so that nothing else on the page moves.

/** @import { Scene } from "./messages.js" */
import { actionButton } from "./controls.js";
import { open, update } from "./state.js";
import { classes } from "./text.js";
import { h } from "./vendor/preact.js";

const READING_MS = 700; // an answer that comes sooner than this was meant for whoever was shown before
const SHORT_LINE = 28; // a phone's header has room for an answer beside a line of up to this many characters

let shown = { ids: "", isFresh: false };

/** The buttons that answer the knocks. They are disabled for a moment whenever their meaning changes.
 * @param {Scene} scene */
export function knockAnswers(scene) {
  const answers = scene.actions.filter(({ prominence }) => prominence === "door");
  const ids = answers.map(({ id }) => id).join();
  if (ids !== shown.ids) {
    const latest = { ids, isFresh: true };
    shown = latest;
    setTimeout(() => {
      latest.isFresh = false;
      update();
    }, READING_MS);
  }
  return h("fieldset", { class: "answers", disabled: shown.isFresh }, answers.map(actionButton));
}

/** A tap on the words shows them in full, with both answers. @param {{ scene: Scene }} props */
export function KnockLine({ scene }) {
  const { knocking } = scene;
  const answers = knockAnswers(scene);
  const words = h("button", { type: "button", onClick: () => open({ kind: "knocks" }) }, h("span", null, knocking));
  return h(
    "div",
    { id: "knocks", class: classes({ long: knocking.length > SHORT_LINE }), "aria-live": "polite" },
    knocking ? [words, answers] : null,
  );
}
