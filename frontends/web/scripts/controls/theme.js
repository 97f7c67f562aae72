// Light or dark. The page follows the system until the person picks the other one.

import { onPress } from "../view/dom.js";

const KEY = "fourfold-theme";
const { style } = document.documentElement;

export function connectTheme() {
  onPress("theme", () => {
    const other = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
    style.colorScheme = style.colorScheme === other ? "" : other;
    try {
      localStorage.setItem(KEY, style.colorScheme);
    } catch {
      // As below.
    }
  });
  try {
    style.colorScheme = localStorage.getItem(KEY) ?? "";
  } catch {
    // The browser may forbid storage, and then the choice lasts for this visit.
  }
}
