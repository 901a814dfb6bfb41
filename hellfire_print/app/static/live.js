// Keeps a page true to the files. When they change, each element that has an id and `data-live`
// is replaced by its new self, and the document gets a `refreshed` event with the new page.

const PAUSE_MS = 400;
const stopped = document.getElementById("stopped");
let latest = 0, sending = 0;

/** Whether the app that made this page has ceased to answer. A `contact` event tells of a change. */
export const isStopped = () => !stopped.hidden;

/** Like `fetch`, but only with that app. Once it stops, any program could take its port. */
export async function ask(address, options) {
  const answer = !isStopped() && await fromTheApp(address, options);
  if (!answer) throw new Error("The app has stopped.");
  return answer;
}

/** The app's answer, or null. Only the app knows the proof, since no request holds it. */
async function fromTheApp(address, options) {
  const answer = await fetch(address, options).catch(() => null);
  const isOurs = answer?.headers.get("Hellfire-Proof") === document.body.dataset.proof;
  if (stopped.hidden !== isOurs) {
    stopped.hidden = isOurs;
    document.dispatchEvent(new Event("contact"));
  }
  return isOurs ? answer : null;
}

/** Fetch this page again, or take the HTML that is given, and swap in what has changed. */
export async function refresh(html) {
  const turn = ++latest;
  html ??= await (await ask(location.href)).text();
  if (turn !== latest) return;
  const page = new DOMParser().parseFromString(html, "text/html");
  document.body.dataset.version = page.body.dataset.version;
  document.title = page.title;
  const focused = document.activeElement.id;
  for (const old of document.querySelectorAll("[data-live][id]")) {
    const fresh = page.getElementById(old.id);
    if (fresh && !fresh.isEqualNode(old)) old.replaceWith(document.importNode(fresh, true));
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  document.dispatchEvent(new CustomEvent("refreshed", { detail: page }));
}

/** Post some fields, and give the answer's text. A refusal is thrown, with the server's reason. */
export async function post(address, fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  sending++;
  try {
    const answer = await ask(address, { method: "POST", body });
    const text = await answer.text();
    if (answer.ok) return text;
    const page = new DOMParser().parseFromString(text, "text/html");
    throw new Error((page.querySelector("main .notice") ?? page.body).textContent);
  } finally {
    sending--;
  }
}

/** Keep these values in the address, so that a refresh or a reload shows the same thing. */
export function remember(values) {
  const address = new URL(location);
  for (const [name, value] of Object.entries(values)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  history.replaceState(null, "", address);
}

/** Say why something could not be done, or with no words take that back. */
export function refuse(words = "") {
  Object.assign(document.getElementById("refusal"), { textContent: words, hidden: !words });
}

async function watch() {
  const answer = await fromTheApp(`${document.body.dataset.root}/version`);
  setTimeout(watch, PAUSE_MS);
  const version = answer?.ok && await answer.text();
  if (version && !sending && version !== document.body.dataset.version) {
    document.body.dataset.version = version;
    await refresh();
  }
}

// A button with `data-post` sends its name and value there, and the page then shows the result.
document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-post]");
  if (!button) return;
  try {
    await post(button.dataset.post, button.name ? { [button.name]: button.value } : {});
    refuse();
    remember({ saved: "" });
    await refresh();
  } catch (error) {
    refuse(error.message);
  }
});

// The server does the searching.
const search = document.getElementById("search");
search?.form.addEventListener("submit", (event) => event.preventDefault());
search?.addEventListener("input", () => {
  remember({ q: search.value });
  refresh();
});

// A form or a link would go to whatever has the port now.
for (const type of ["submit", "click"]) {
  document.addEventListener(type, (event) => {
    const leaves = type === "submit" || event.target.closest("a[href]:not([href^='#'])");
    if (leaves && isStopped()) event.preventDefault();
  }, { capture: true });
}

setTimeout(watch, PAUSE_MS);
