// Building the page. Text only ever goes in as text nodes and attribute values, never as markup.

import { colourOf } from "./colours.js";

/** @typedef {Record<string, string | number | boolean>} Attributes false leaves one out */

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [_type] tells the type checker
 */
export function byId(id, _type) {
  return /** @type {T} */ (document.getElementById(id));
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes))
    if (value === false) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = setAttributes(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes).append(...children);
  return element;
}

/**
 * @param {() => void} onclick
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function button(onclick, attributes, ...children) {
  return Object.assign(html("button", { type: "button", ...attributes }, ...children), { onclick });
}

/**
 * Replaces the children. The focus passes to the new one with the same `data-key`, so that
 * someone at the keyboard keeps their place.
 * @param {HTMLElement} parent
 * @param {(Node | string)[]} children
 */
export function refill(parent, ...children) {
  const key = parent.querySelector(":focus")?.getAttribute("data-key");
  parent.replaceChildren(...children);
  const heir = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * Unlike `disabled`, this lets a button keep the focus. Its action must check for itself.
 * @param {string} id
 * @param {boolean} isEnabled
 */
export function enable(id, isEnabled) {
  setAttributes(byId(id), { "aria-disabled": !isEnabled });
}

/**
 * Gives a button its action, which waits while the button is not enabled.
 * @param {string} id
 * @param {() => void} action
 */
export function onPress(id, action) {
  const element = byId(id);
  element.onclick = () => element.hasAttribute("aria-disabled") || action();
}

/** @param {number} player */
export function discIcon(player) {
  const attributes = { class: "disc-icon", viewBox: "-44 -44 88 88", "aria-hidden": true };
  return svg("svg", attributes, svg("use", { href: `#disc-${colourOf(player)}` }));
}
