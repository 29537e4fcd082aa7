// Keeps the channel and its countdowns up to date.
import { morph } from "./morph.js";
import { noteChanges, reveal } from "./reveal.js";

const notice = document.getElementById("notice");
const relative = new Intl.RelativeTimeFormat(document.documentElement.lang);
const units = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

function showCountdowns(root) {
  for (const time of root.querySelectorAll("time.countdown")) {
    const seconds = Math.round((Date.parse(time.dateTime) - Date.now()) / 1000);
    const [unit, length] = units.find(([, length]) => Math.abs(seconds) >= length) ?? units.at(-1);
    const text = relative.format(Math.round(seconds / length), unit);
    time.ariaLive = "off";
    if (time.textContent !== text) time.textContent = text;
  }
}

function listen() {
  const updates = new EventSource("/events" + location.search);
  updates.onopen = () => (notice.textContent = "");
  updates.onerror = () => (notice.textContent = notice.dataset.stopped);
  updates.onmessage = ({ data }) => {
    const { body } = new DOMParser().parseFromString(data, "text/html");
    noteChanges(body);
    showCountdowns(body);
    for (const part of [...body.children]) morph(document.getElementById(part.id), part);
    reveal();
  };
  // A page kept for the Back button would hold one of the browser's six connections.
  addEventListener("pagehide", () => updates.close(), { once: true });
}

addEventListener("pageshow", listen);
noteChanges(document);
showCountdowns(document);
reveal();
setInterval(showCountdowns, 1000, document);
