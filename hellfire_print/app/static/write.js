// Sends what is typed to the server, and keeps the form true to what the server answers.
// A control's `name` is its field, and its `data-seen` is the value that the server last gave it.

import { isStopped, post, refresh, refuse, remember } from "./live.js";

const PAUSE_MS = 20;
const form = document.getElementById("form");
const { kind, id: ownId } = form.dataset;
const unsent = new Set();
let queue = Promise.resolve(), timer, answered;

const controls = (root) => [...root.querySelectorAll("[data-seen]")];
const named = (name, root = form) => controls(root).find((each) => each.name === name);
const outline = (root) => [...root.querySelectorAll("[data-part]")].map((it) => it.dataset.part).join();

/** Where to post a change to the thing that is open. */
export function addressOf(change) {
  const query = new URLSearchParams(location.search);
  query.set("kind", kind);
  query.set("id", ownId);
  return `${form.dataset.changes}${change}?${query}`;
}

/** Do some work after all that is waiting, and show why if it is refused. */
export function inTurn(work) {
  queue = queue.then(work).then(() => refuse(), (error) => {
    if (isStopped()) nameUnsent();
    else refuse(error instanceof TypeError ? "This could not be saved." : error.message);
  });
  return queue;
}

/** Only this page has that text. The browser's storage is open to any program that takes the port. */
function nameUnsent() {
  const labels = [...unsent].map((name) => named(name).ariaLabel ?? named(name).labels[0].textContent);
  refuse(labels.length ? `Not saved: ${labels.join(", ")}. Copy your text into the new window.` : "");
}

async function sendTyped() {
  for (const name of unsent) {
    const { value, validity, dataset: { seen } } = named(name);
    // An entry that is emptied leaves its list, and the next would take its place under the caret.
    const isInList = JSON.parse(name).some(Number.isInteger);
    if (validity.badInput || (isInList && !value.trim() && named(name).matches(":focus"))) continue;
    const page = await post(addressOf("set"), { target: name, value: JSON.stringify(value), seen });
    if (named(name).value === value) unsent.delete(name);
    answered = name;
    await refresh(page);
  }
}

const save = () => unsent.size ? inTurn(sendTyped) : queue;

function change(name, fields) {
  save();
  return inTurn(async () => refresh(await post(addressOf(name), fields)));
}

/** Give an entry another key. Its controls follow, since the writer may be typing in one by then. */
function rekey(target, key) {
  const old = JSON.parse(target);
  const moved = (name) => {
    const path = JSON.parse(name);
    return old.every((step, at) => step === path[at]) ? JSON.stringify(path.with(old.length - 1, key)) : name;
  };
  save();
  inTurn(async () => {
    await post(addressOf("rekey"), { target, key });
    for (const own of controls(form)) {
      if (unsent.delete(own.name)) unsent.add(moved(own.name));
      own.name = moved(own.name);
    }
    const field = new URLSearchParams(location.search).get("field");
    remember({ field: field && moved(field) });
    await refresh();
  });
}

/** A button's data once all that was typed is saved, which may have changed it. */
async function whenSaved(button) {
  await save();
  return (document.getElementById(button.id) ?? button).dataset;
}

async function reveal(name) {
  await save();
  remember({ field: name });
  await refresh();
  const part = [...form.querySelectorAll("[data-part]")].find((it) => it.dataset.part.startsWith(name));
  (part?.querySelector("[data-seen]") ?? part?.querySelector("input, button"))?.focus();
}

/** Take the server's values, but never in place of what is being typed. */
function follow(fresh) {
  for (const own of controls(form)) {
    const { value, dataset: { seen } } = fresh.querySelector(`#${own.id}`) ?? own;
    if (own.name === answered) own.dataset.seen = seen;
    // The server tidies a text's spaces, which is no reason to move the caret.
    const isNews = own === document.activeElement ? seen !== own.dataset.seen : true;
    if (!isNews || unsent.has(own.name)) continue;
    own.dataset.seen = seen;
    if (own.value !== value) own.value = value;
  }
  answered = null;
  const keepsUnsent = [...unsent].every((name) => named(name, fresh));
  if (outline(fresh) !== outline(form) && keepsUnsent) rebuild(fresh);
}

function rebuild(fresh) {
  const before = controls(form);
  const { id, name, selectionStart, selectionEnd } = document.activeElement;
  const group = document.activeElement.closest("[role=group]:not(.entry)")?.id;
  const hadFocus = form.contains(document.activeElement);
  fresh.querySelector("[autofocus]")?.removeAttribute("autofocus");
  form.replaceChildren(...document.importNode(fresh, true).childNodes);
  for (const { name, value, dataset: { seen } } of before) {
    const own = named(name);
    if (own) [own.value, own.dataset.seen] = [value, seen];
  }
  if (!hadFocus) return;
  // After the last entry of a list is removed, the focus goes to the button that adds one.
  const adder = document.getElementById(group)?.querySelector(".more button");
  const focused = named(name) ?? document.getElementById(id) ?? adder;
  focused?.focus({ preventScroll: true });
  if (focused?.selectionStart != null) focused.setSelectionRange(selectionStart, selectionEnd);
}

function addKey(input) {
  const key = input.value.trim();
  if (!key) return input.focus();
  input.value = "";
  reveal(JSON.stringify([...JSON.parse(input.dataset.newKey), key]));
}

function goToLine(line) {
  const text = form.querySelector("textarea");
  const lines = text.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  text.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  text.focus();
}

document.addEventListener("refreshed", ({ detail: page }) => {
  const fresh = page.getElementById("form");
  if (fresh) follow(fresh);
});

// While the app is stopped, a sentence can be finished, but no other field can be begun.
document.addEventListener("contact", () => {
  for (const own of form.querySelectorAll("input, textarea, select, button")) {
    own.inert = isStopped() && !unsent.has(own.name) && own !== document.activeElement;
  }
  save();
});

function noteTyping(target) {
  if (!target.dataset.seen) return;
  unsent.add(target.name);
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE_MS);
}

// A quick writer types before this script has come.
const first = document.activeElement;
if (first.value !== (first.defaultValue ?? first.value)) noteTyping(first);
form.addEventListener("input", ({ target }) => noteTyping(target));
form.addEventListener("focusin", ({ target }) => target.dataset.seen && remember({ field: target.name }));
form.addEventListener("focusout", save);
form.addEventListener("change", ({ target }) => {
  if (target.dataset.key) rekey(target.dataset.key, target.value.trim());
});
form.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target.dataset.newKey) setTimeout(addKey, 0, target);
});

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("button");
  const data = button ? await whenSaved(button) : {};
  if (data.change) change(data.change, data);
  if (data.reveal) reveal(data.reveal);
  if (data.remove) {
    remember({ field: "" });
    change("set", { target: data.remove, value: "null", seen: data.was });
  }
  if (data.newKeyFrom) addKey(document.getElementById(data.newKeyFrom));
  if (data.line) goToLine(data.line);
});

// Whatever leaves the page waits for the last few letters to be saved.
async function leave(event, go) {
  if (!unsent.size || event.defaultPrevented) return;
  event.preventDefault();
  await save();
  if (!isStopped()) go();
}
document.addEventListener("submit", (event) => leave(event, () => event.target.submit()));
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([target])");
  if (link) leave(event, () => location.assign(link.href));
});
addEventListener("beforeunload", (event) => unsent.size && event.preventDefault());

remember({ kind, id: ownId });
// In a narrow window the list stands under the form, and has no scrolling of its own.
const contents = document.getElementById("contents");
if (contents.scrollHeight > contents.clientHeight) {
  contents.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}
const line = new URLSearchParams(location.search).get("line");
if (line) goToLine(line);
