// Writes Discord's timestamps in the page's language and the reader's time zone.
const language = document.documentElement.lang;
const relative = new Intl.RelativeTimeFormat(language);
const units = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const styles = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

function countdown(date) {
  const seconds = Math.round((date - Date.now()) / 1000);
  const [unit, length] = units.find(([, length]) => Math.abs(seconds) >= length) ?? units.at(-1);
  return relative.format(Math.round(seconds / length), unit);
}

export function showTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    const date = new Date(time.dateTime);
    const text = time.matches(".countdown") ? countdown(date) : date.toLocaleString(language, styles[time.dataset.style]);
    time.ariaLive = "off";
    if (time.textContent !== text) time.textContent = text;
  }
}
