// The rule card, and changing it: by clicking a card, by ticking a ruleset, or in the player's own words.

/** @import { CardPowers, Proposal, Rules } from "./messages.js" */
import { Face, markOf, rankName } from "./cards.js";
import { Button, Form, submitButton } from "./controls.js";
import { rankOf } from "./picker.js";
import { open, request, state, update } from "./state.js";
import { classes, say, suitsAsText } from "./text.js";
import { Fragment, h } from "./vendor/preact.js";

const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** @param {Rules} rules */
function download({ file }) {
  const href = URL.createObjectURL(new Blob([file.text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {string} card a rank, or one card */
function edit(card) {
  request({ type: "card", card });
  update({ dialog: { kind: "card", card }, powers: state.dialog ? state.powers : null });
}

/** Opens the box for a rule in the player's own words, and reads `pasted` at once. */
export function write(pasted = "") {
  if (pasted) request({ type: "read", text: pasted });
  update({
    dialog: { kind: "write" },
    proposal: null,
    rulesDraft: pasted || state.rulesDraft,
    isReading: Boolean(pasted),
  });
}

/** @param {{ rules: Rules }} props */
export function RuleText({ rules }) {
  const sections = rules.sections.map(({ heading, entries }) =>
    h(
      "div",
      null,
      h("h3", null, heading),
      h("ul", null, ...entries.map(({ text, changed }) => h("li", { class: classes({ changed }) }, suitsAsText(text)))),
    ),
  );
  const hasChanges = rules.sections.some(({ entries }) => entries.some(({ changed }) => changed));
  return h("div", { class: "rule-text" }, sections, hasChanges && h("p", { class: "quiet" }, say("DIFFERS")));
}

/** @param {Rules} rules */
export const keepButtons = (rules) => [
  state.isOwner && h(Button, { label: say("SAVE_AS"), act: () => open({ kind: "save" }) }),
  h(Button, { label: say("DOWNLOAD"), act: () => download(rules) }),
  h(Button, { label: say("PRINT"), act: () => print() }),
];

/** @param {{ label: string, note?: string, on: boolean, set: (on: boolean) => void }} props */
function Tick({ label, note, on, set }) {
  const box = h("input", { type: "checkbox", checked: on, onChange: () => set(!on) });
  return h("label", { class: "tick" }, box, h("span", null, suitsAsText(label), note && h("small", null, note)));
}

/** One card for each rank: one that is special, if the rank has any. @param {{ rank: string, index: number }} props */
function RankButton({ rank, index }) {
  const suits = index % 2 ? "HDSC" : "SCHD";
  const cards = rank === "JK" ? [rank] : [...suits].map((suit) => rank + suit);
  const card = cards.find(markOf) ?? cards[0];
  const unused = !state.rules?.ranks.includes(rank);
  return h(
    "button",
    { type: "button", class: classes({ unused }), onClick: () => edit(rank) },
    h("span", { class: "unseen" }, rankName(rank)),
    h(Face, { card, small: true }),
    h("small", null, markOf(card)?.short),
  );
}

/** The lobby's rule card. @param {{ rules: Rules }} props */
export function RulePanel({ rules }) {
  const offers = rules.offers.map(({ name, label, description, on }) =>
    h(Tick, { key: name, label, note: description, on, set: (on) => request({ type: "tick", name, on }) }),
  );
  const ranks = [...new Set([...rules.ranks, "JK"])].map((rank, index) => h(RankButton, { rank, index }));
  return h(
    "section",
    { id: "rule-panel", class: "panel", "aria-label": say("RULES") },
    h("h2", null, h("bdi", null, rules.name)),
    h("p", { class: "quiet" }, say("CLICK_A_CARD")),
    h("div", { class: "ranks" }, ranks),
    h("div", { class: "row" }, h(Button, { label: say("OWN_WORDS"), act: () => write() }), keepButtons(rules)),
    h("details", null, h("summary", null, say("READY_MADE")), h("div", { class: "ticks" }, offers)),
    h(RuleText, { rules }),
  );
}

/** @param {{ powers: CardPowers }} props */
export function CardEditor({ powers }) {
  const { card, does } = powers;
  const rank = card.length > 1 && card.slice(-1) in SUITS ? rankOf(card) : card;
  const scopes = [[rank, say("ALL_SUITS")], ...Object.entries(SUITS).map(([suit, sign]) => [rank + suit, rank + sign])];
  const ticks = powers.powers.map(({ id, label, on }) =>
    h(Tick, { key: id, label, on, set: (on) => request({ type: "power", card, id, on }) }),
  );
  return h(
    Fragment,
    null,
    rank !== "JK" &&
      h(
        "div",
        { class: "row scopes" },
        scopes.map(([which, label]) =>
          h(
            "button",
            { type: "button", class: "button", "aria-pressed": which === card, onClick: () => edit(which) },
            suitsAsText(label),
          ),
        ),
      ),
    h("p", { role: "status" }, suitsAsText(does)),
    h("div", { class: "ticks" }, ticks),
  );
}

export function RuleBox() {
  if (state.proposal) return h(Readings, { proposal: state.proposal });
  /** @param {string} text */
  const submit = (text) => {
    request({ type: "read", text });
    update({ isReading: true, toast: null });
  };
  /** @param {Event} event */
  const onInput = (event) => update({ rulesDraft: /** @type {HTMLTextAreaElement} */ (event.target).value });
  const box = { name: "text", rows: 7, required: true, autofocus: true, placeholder: say("EXAMPLE_RULES") };
  return h(
    Form,
    { class: "column", submit },
    h("label", { class: "column" }, say("WRITE_HERE"), h("textarea", { ...box, value: state.rulesDraft, onInput })),
    submitButton(say(state.isReading ? "READING" : "READ_IT"), state.isReading),
  );
}

/** @param {{ proposal: Proposal }} props */
function Readings({ proposal }) {
  const lines = proposal.lines.map(({ text, status, meaning, question, answers }, line) => {
    const buttons = answers.map((label, reading) =>
      h(Button, { label, act: () => request({ type: "answer", line, reading }) }),
    );
    const asked = [h("p", null, suitsAsText(question)), h("div", { class: "column" }, buttons)];
    return h(
      "li",
      { class: status.replaceAll(" ", "-") },
      h("q", null, text),
      h("div", null, status === "unsure" ? asked : suitsAsText(meaning)),
    );
  });
  const isGuessing = proposal.canAccept && proposal.lines.some(({ status }) => status === "unsure");
  const accept = () => {
    request({ type: "accept" });
    update({ dialog: null, rulesDraft: "" });
  };
  return h(
    Fragment,
    null,
    h("ol", { class: "readings" }, lines),
    h("p", { role: "status" }, suitsAsText(proposal.remarks.join(" "))),
    isGuessing && h("p", { class: "quiet" }, say("FIRST_ANSWER")),
    h(
      "div",
      { class: "row verdict" },
      h(Button, { label: say("EDIT"), act: () => update({ proposal: null }) }),
      proposal.canUndo && h(Button, { label: say("UNDO"), act: () => request({ type: "undo" }) }),
      h(Button, { label: say("PLAY_THESE"), main: true, disabled: !proposal.canAccept, act: accept }),
    ),
  );
}
