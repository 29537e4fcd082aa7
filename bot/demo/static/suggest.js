// Offers the server's suggestions for the line being typed.
const line = document.getElementById("line");
const list = document.getElementById("suggestions");
let latest = new AbortController();

const selected = () => list.querySelector('[aria-selected="true"]');

function select(item) {
  for (const other of list.children) other.ariaSelected = other === item;
  line.setAttribute("aria-activedescendant", item?.id ?? "");
  item?.scrollIntoView({ block: "nearest" });
}

function show(html) {
  list.innerHTML = html;
  list.hidden = list.children.length === 0;
  list.scrollTop = 0;
  line.ariaExpanded = !list.hidden;
  select(selected());
}

function close() {
  latest.abort();
  show("");
}

async function refresh() {
  latest.abort();
  latest = new AbortController();
  // Until the answer comes, Enter must not take a suggestion for an older line.
  select(null);
  try {
    const body = new URLSearchParams({ line: line.value });
    const response = await fetch("/suggest" + location.search, { method: "POST", body, signal: latest.signal });
    show(response.ok ? await response.text() : "");
  } catch (error) {
    if (error.name !== "AbortError") close();
  }
}

function take(item) {
  line.value = item.dataset.line;
  refresh();
}

// Tab finishes a word. Anywhere else it leaves the composer, or a keyboard would be trapped.
const isMidWord = () => /[^\s/:]$/.test(line.value);

line.addEventListener("input", refresh);
line.addEventListener("click", refresh);
line.addEventListener("blur", close);
line.form.addEventListener("submit", close);

line.addEventListener("keydown", (event) => {
  if (list.hidden || event.isComposing || event.shiftKey) return;
  const item = selected();
  if (event.key === "ArrowDown") select(item?.nextElementSibling ?? list.firstElementChild);
  else if (event.key === "ArrowUp") select(item?.previousElementSibling ?? list.lastElementChild);
  else if (event.key === "Enter" && item) take(item);
  else if (event.key === "Tab" && isMidWord()) take(item ?? list.firstElementChild);
  else if (event.key === "Escape") close();
  else return;
  event.preventDefault();
});

// Pressing the list must not take the focus, which would close it.
list.addEventListener("mousedown", (event) => event.preventDefault());
list.addEventListener("click", ({ target }) => {
  const item = target.closest("li");
  if (item) take(item);
});
