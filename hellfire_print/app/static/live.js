// Keeps a page true to the files. When they change, each element that has an id and `data-live`
// is replaced by its new self, and the document gets a `refreshed` event with the new page.

import { gatherWindows, sendKept } from "./unsent.js";

const PAUSE_MS = 400;
const FORBIDDEN = 403;
let latest = 0, sending = 0;

/** Thrown if no app answers, or one that has been started since and so has another secret. */
export class Stopped extends Error {
  message = "The app has stopped.";
}

/** Fetch this page again, or take the HTML that is given, and swap in what has changed. */
export async function refresh(html) {
  const turn = ++latest;
  html ??= await (await fetch(location.href)).text();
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
    const answer = await fetch(address, { method: "POST", body }).catch(() => null);
    if (!answer || answer.status === FORBIDDEN) throw new Stopped();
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
  const answer = await fetch(`${document.body.dataset.root}/version`).catch(() => null);
  document.getElementById("stopped").hidden = Boolean(answer?.ok);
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

setTimeout(watch, PAUSE_MS);
sendKept().then((wasAny) => {
  document.getElementById("resumed").hidden = !wasAny;
  gatherWindows();
}, () => {});
