"use strict";
// The second half of a double click would land on the next case, so its buttons wait a moment.
const WAIT_MILLISECONDS = 800;
const findings = document.querySelectorAll("button[name=finding]");
const setEnabled = (enabled) => findings.forEach((button) => (button.disabled = !enabled));
setEnabled(false);
addEventListener("pageshow", () => setTimeout(setEnabled, WAIT_MILLISECONDS, true));
addEventListener("submit", () => setTimeout(setEnabled, 0, false));

addEventListener("keydown", (event) => {
  if (event.key === "Escape") event.target.blur();
  const isTyping = event.target.matches("textarea, select, input:not([type=checkbox])");
  if (isTyping || event.repeat || event.ctrlKey || event.altKey || event.metaKey) return;
  const rows = [...document.querySelectorAll(".cases a")];
  const step = { j: 1, k: -1 }[event.key];
  if (step) rows[rows.indexOf(document.activeElement) + step]?.focus();
  const target = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === event.key);
  if (!target) return;
  event.preventDefault();
  if (target.matches("textarea")) target.focus();
  else target.click();
});
