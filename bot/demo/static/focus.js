// A move disables or removes the button that made it, which would send a keyboard
// back to the top of the page.
import { followedMessage } from "./reveal.js";

// keepingFocus runs an update. If that takes away the focused button, the focus goes
// to the next one that works or, if the message is gone, to the message being followed.
export function keepingFocus(update) {
  const focused = document.activeElement;
  const message = focused.closest(".message");
  const place = buttonsOf(message).indexOf(focused);
  update();
  if (!message || (focused.isConnected && !focused.disabled)) return;

  const buttons = message.isConnected ? buttonsOf(message) : [];
  const next = buttons.find((button, i) => i >= place && !button.disabled);
  (next ?? (message.isConnected ? message : followedMessage()))?.focus({ preventScroll: true });
}

function buttonsOf(message) {
  return [...(message?.querySelectorAll("button") ?? [])];
}
