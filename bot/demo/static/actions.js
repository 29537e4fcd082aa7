// Sends every form without leaving the page. What it changes comes as an update.
const notice = document.getElementById("notice");
const line = document.getElementById("line");

addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const body = new URLSearchParams(new FormData(form, event.submitter));
  const typed = form.contains(line) ? line.value : "";
  if (typed) form.reset();
  if (form.matches(":popover-open")) form.hidePopover();

  const failure = await send(form.action, body);
  notice.textContent = failure;
  if (failure) line.value ||= typed;
});

async function send(address, body) {
  try {
    const response = await fetch(address + location.search, { method: "POST", body });
    return await response.text();
  } catch {
    return notice.dataset.noAnswer;
  }
}
