// The game's accessibility tree, as unseen elements over the canvas. `src/platform/web/screen_reader.rs` is the other half.

import { element } from "./dom.js";
import { passInputToCanvas } from "./pass-input.js";

/**
 * @typedef {object} TreeNode
 * @property {number} id
 * @property {string} role
 * @property {[string, boolean] | null} state An attribute and its value.
 * @property {string} name
 * @property {string} description
 * @property {string} value
 * @property {number[]} box Its left and top within its parent, its width and its height.
 * @property {boolean} isDisabled
 * @property {boolean} takesFocus
 * @property {TreeNode[]} children
 */
/** @typedef {(id: number, action: "focus" | "press" | "text", text: string) => void} ActionReceiver */
/** @typedef {{ element: HTMLElement, last?: TreeNode }} Shown */

const CONTAINERS = ["region", "dialog", "grid", "row"];
/** Enough for a screen reader to finish a turn, its reply and a prompt. */
const MAX_SPOKEN_LINES = 8;

/** @type {Map<number, Shown>} */
let shown = new Map();
/** @type {ActionReceiver} */
let receive = () => {};
/** @type {number | undefined} */
let focusedId;
/** What has been typed and sent, and has yet to come back from the game. */
let typed = /** @type {string[]} */ ([]);

/** @param {TreeNode} node */
function create({ id, role }) {
  const created = document.createElement(role === "textbox" ? "input" : "div");
  created.setAttribute("role", role);
  if (role === "heading") created.setAttribute("aria-level", "2");
  if (role === "dialog") created.setAttribute("aria-modal", "true");
  if (role === "grid") created.setAttribute("aria-describedby", "instructions");
  if (CONTAINERS.includes(role)) return created;
  created.addEventListener("focus", () => id !== focusedId && receive(id, "focus", ""));
  if (created instanceof HTMLInputElement) {
    Object.assign(created, { autocomplete: "off", spellcheck: false });
    created.addEventListener("input", () => {
      typed.push(created.value);
      receive(id, "text", created.value);
    });
  } else {
    created.addEventListener("click", () => receive(id, "press", ""));
  }
  return created;
}

/**
 * Writes only what has changed, since a screen reader may read out whatever is written.
 * @param {Shown} target
 * @param {TreeNode} node
 */
function write({ element: target, last }, node) {
  const attributes = {
    "aria-label": CONTAINERS.includes(node.role) || node.role === "textbox" ? node.name : "",
    "aria-description": node.description,
    "aria-disabled": node.isDisabled ? "true" : "",
    tabindex: node.takesFocus ? "-1" : "",
    ...(node.state && { [node.state[0]]: String(node.state[1]) }),
  };
  for (const [name, value] of Object.entries(attributes)) {
    if (!value) target.removeAttribute(name);
    else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
  }
  if (String(node.box) !== String(last?.box)) {
    // What has no size on screen is still in the tree, which leaves out elements with none.
    const [left, top, width, height] = node.box.map((length, index) => `${index < 2 ? length : length || 1}px`);
    Object.assign(target.style, { left, top, width, height });
  }
  if (target instanceof HTMLInputElement) {
    if (node.value !== last?.value && !typed.includes(node.value)) target.value = node.value;
    if (node.value === target.value) typed = [];
  } else if (!CONTAINERS.includes(node.role) && node.name !== last?.name) {
    target.textContent = node.name;
  }
}

/**
 * Brings these nodes up to date. An element that stays is not moved, or it would lose the focus.
 * @param {HTMLElement} parent
 * @param {TreeNode[]} nodes
 * @param {Map<number, Shown>} kept
 */
function update(parent, nodes, kept) {
  const children = nodes.map((node) => {
    const before = shown.get(node.id);
    const target = before?.last?.role === node.role ? before : { element: create(node) };
    write(target, node);
    kept.set(node.id, { element: target.element, last: node });
    if (CONTAINERS.includes(node.role)) update(target.element, node.children, kept);
    return target.element;
  });
  const wanted = new Set(/** @type {Element[]} */ (children));
  let next = parent.firstElementChild;
  for (const child of children) {
    while (next && !wanted.has(next)) next = next.nextElementSibling;
    if (next === child) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

export function createTree() {
  const [frame, container] = [element("frame"), element("tree")];
  const whileChanging = passInputToCanvas(container);

  return {
    /** @param {ActionReceiver} receiver */
    onNodeAction: (receiver) => void (receive = receiver),
    /**
     * @param {string} root A `TreeNode` as JSON.
     * @param {number | undefined} focus
     * @param {boolean} hasKeyboard Without one, a text field is not given the focus, which would raise the screen's keys.
     */
    showTree(root, focus, hasKeyboard) {
      const hadFocus = frame.contains(document.activeElement);
      whileChanging(() => {
        /** @type {Map<number, Shown>} */
        const kept = new Map();
        update(container, [JSON.parse(root)], kept);
        const [staying, active] = [new Set([...kept.values()].map((each) => each.element)), document.activeElement];
        const isLost = active !== element("board") && !staying.has(/** @type {HTMLElement} */ (active));
        const hasMoved = focus !== focusedId;
        focusedId = focus;
        if (hadFocus && (hasMoved || isLost)) {
          const target = kept.get(focus ?? -1)?.element;
          const isFit = target && (hasKeyboard || !(target instanceof HTMLInputElement));
          (isFit ? target : element("board")).focus({ preventScroll: true });
        }
        for (const { element: old } of shown.values()) if (!staying.has(old)) old.remove();
        shown = kept;
      });
    },
    /** Gives the game the keyboard. */
    takeFocus: () => (shown.get(focusedId ?? -1)?.element ?? element("board")).focus({ preventScroll: true }),
    /** @param {string} text */
    announce(text) {
      const speech = element("speech");
      speech.appendChild(document.createElement("p")).textContent = text;
      if (speech.childElementCount > MAX_SPOKEN_LINES) speech.firstElementChild?.remove();
    },
  };
}
