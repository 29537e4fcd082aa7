// Keeps the latest message that asks for attention in view. A short
// announcement below a board must not push the board's text off a phone.
let known = new Map();
let currentId = "";

// noteChanges takes messages as the server wrote them.
export function noteChanges(root) {
  const messages = [...root.querySelectorAll(".message")];
  const changed = messages.filter((message) => known.get(message.id) !== message.outerHTML);
  known = new Map(messages.map((message) => [message.id, message.outerHTML]));
  currentId = changed.findLast((message) => message.matches(".private, :has(.row, .origin)"))?.id ?? currentId;
}

export function reveal() {
  document.getElementById(currentId)?.scrollIntoView({ block: "nearest" });
}
