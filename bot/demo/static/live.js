// Keeps the page up to date, and finds the demo again after a restart.
import { keepingFocus } from "./focus.js";
import { morph } from "./morph.js";
import { keepingPlace, land } from "./reveal.js";
import { showTimes } from "./times.js";

const stopped = document.getElementById("stopped");
const notice = document.getElementById("notice");
const retryMilliseconds = 500;

function update(html) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  showTimes(body);
  keepingFocus(() => keepingPlace(() => {
    if (stopped.textContent) stopped.textContent = notice.textContent = "";
    for (const part of [...body.children]) morph(document.getElementById(part.id), part);
  }));
}

function listen() {
  const updates = new WebSocket(location.origin.replace("http", "ws") + "/events" + location.search);
  updates.onmessage = ({ data }) => update(data);
  updates.onclose = reconnect;
}

// A browser delays each failed WebSocket more than the last, so a plain request looks for the demo.
async function reconnect() {
  try {
    await fetch("/static/avatar.svg", { method: "HEAD", cache: "no-store" });
    setTimeout(listen, retryMilliseconds);
  } catch {
    if (!stopped.textContent) stopped.textContent = stopped.dataset.text;
    setTimeout(reconnect, retryMilliseconds);
  }
}

showTimes(document);
land();
listen();
setInterval(showTimes, 1000, document);
