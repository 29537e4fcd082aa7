// Decides what is in view. The page follows one message: the last that the visitor
// asked for or tapped. A repaint of any other message never scrolls to it.
const main = document.querySelector("main");
let followed = null;

const messages = () => [...main.querySelectorAll(".message")];
// A short announcement below a board must not push the board off a phone.
const isScreen = (message) => message.matches(".private, :has(.row, .origin, .thread-link)");
const linked = () => document.getElementById(location.hash.slice(1));
const ownBoard = () => main.querySelector(".own-board");
const isBelow = (message, other) => messages().indexOf(message) > messages().indexOf(other);
const fallback = () => ownBoard() ?? messages().findLast(isScreen) ?? messages().at(-1);

export const followedMessage = () => followed;

// land opens the page on the message in its address, or else on the visitor's board.
export function land() {
  followed = linked() ?? fallback();
  reveal();
}

// keepingPlace runs an update, and then scrolls only if there is something to show.
export function keepingPlace(update) {
  const known = new Set(messages());
  const oldBoard = ownBoard();
  const watching = !followed || isInView(followed);
  const top = followed?.getBoundingClientRect().top;
  const height = followed?.offsetHeight;
  update();

  // A fresh board is posted a moment before it is known to be the visitor's.
  const isFreshBoard = (message) => message === ownBoard() && message !== oldBoard && isBelow(message, followed);
  const added = messages().filter((message) => !known.has(message) || isFreshBoard(message));
  // Other people's messages scroll the channel, but not away from the visitor's own screen.
  const busy = followed?.isConnected && followed.matches(".own-board, .private");
  const next = added.findLast((message) => message.matches(".mine")) ?? (watching && !busy ? added.findLast(isScreen) : null);
  if (next || !followed?.isConnected) {
    followed = next ?? fallback();
    reveal();
    return;
  }
  main.scrollTop += followed.getBoundingClientRect().top - top;
  if (watching && followed.offsetHeight !== height) reveal();
}

function isInView(element) {
  const view = main.getBoundingClientRect();
  const box = element.getBoundingClientRect();
  return box.bottom > view.top && box.top < view.bottom;
}

// reveal shows the bottom of the followed message, as Discord does, unless that
// would hide its instruction.
function reveal() {
  if (!followed) return;
  const view = main.getBoundingClientRect();
  const box = followed.getBoundingClientRect();
  const toBottom = box.bottom - view.bottom;
  if (box.height > view.height) {
    main.scrollTop += Math.min(toBottom, instruction(followed).getBoundingClientRect().top - view.top);
  } else {
    main.scrollTop += Math.min(Math.max(0, toBottom), box.top - view.top);
  }
}

// A screen with a grid ends its text with the instruction. Any other is read from its top.
function instruction(message) {
  const lines = [...message.querySelectorAll(".content > :not(.small)")];
  return (message.querySelector(".row:nth-of-type(4)") && lines.at(-1)) || message;
}

main.addEventListener("submit", ({ target }) => (followed = target.closest(".message")));
addEventListener("hashchange", land);
// The keyboard, a notice or a turn of the phone changes the room there is.
new ResizeObserver(() => followed && isInView(followed) && reveal()).observe(main);
