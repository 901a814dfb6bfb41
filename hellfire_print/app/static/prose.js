// Helps with prose: emphasis, lists, <<names>> and pictures. One toolbar follows the focus.

import { post } from "./live.js";
import { addressOf, inTurn } from "./write.js";

const toolbar = document.getElementById("prose-tools");
const offers = document.getElementById("offers");
const chooser = document.getElementById("picture-file");
const TAKES_PICTURES = ":is(textarea.prose, input.picture):not([readonly])";
const FORMS = ["short", "they", "them", "their", "theirs", "themself", "is/are", "alias", "true"];
const MOST_OFFERS = 8;
let box = null, choosingFor;

const isProse = (element) => element.matches?.("textarea.prose:not([readonly])");
const spaced = (text) => ` ${text.toLowerCase().replaceAll("-", " ")}`;
const startsAWord = (typed, text) => spaced(text).includes(spaced(typed));

/** Replace a stretch of a text box, in the one way that the browser's own undo follows. */
function typeOver(target, start, end, text) {
  target.focus();
  target.setSelectionRange(start, end);
  document.execCommand("insertText", false, text);
}

function emphasise(mark) {
  const { value, selectionStart, selectionEnd } = box;
  // Markdown takes no space inside its marks, and a double click often selects one.
  const words = value.slice(selectionStart, selectionEnd).trim();
  const start = value.indexOf(words, selectionStart), end = start + words.length;
  const stars = value.slice(0, start).match(/\**$/)[0].length;
  const isOn = value.startsWith(mark, end) && (mark.length === 2 ? stars >= 2 : stars % 2 === 1);
  const shift = isOn ? -mark.length : mark.length;
  if (isOn) typeOver(box, start + shift, end - shift, words);
  else typeOver(box, start, end, mark + words + mark);
  box.setSelectionRange(start + shift, end + shift);
}

function makeList() {
  const start = box.value.slice(0, box.selectionStart).lastIndexOf("\n") + 1;
  const lines = box.value.slice(start, box.selectionEnd);
  const listed = lines.startsWith("- ") ? lines.replace(/^- /gm, "") : lines.replace(/^/gm, "- ");
  typeOver(box, start, box.selectionEnd, listed);
}

const ACTIONS = {
  bold: () => emphasise("**"),
  italic: () => emphasise("*"),
  list: makeList,
  name: () => typeOver(box, box.selectionStart, box.selectionEnd, "<<"),
};

/** What could end the <<reference that is open before the caret, as [text, meaning]. */
function completions() {
  const open = box.value.slice(0, box.selectionStart).match(/<<([^<>|\n]*)(?:\|([^<>|\n]*))?$/);
  if (!open) return [];
  const [, id, form] = open;
  if (form !== undefined) {
    return FORMS.filter((it) => it.startsWith(form)).map((it) => [`${id}|${it}`, ""]);
  }
  return [...document.getElementById("names").options]
    .map((option) => [option.value, option.label])
    .filter((pair) => startsAWord(id, pair.join(" ")));
}

function offer(found) {
  offers.replaceChildren(...found.slice(0, MOST_OFFERS).map(([text, meaning], index) => {
    const item = Object.assign(document.createElement("li"), { id: `offer-${index}` });
    item.role = "option";
    item.dataset.text = text;
    item.append(text, " ", Object.assign(document.createElement("small"), { textContent: meaning }));
    return item;
  }));
  offers.hidden = !found.length;
  highlight(offers.firstChild);
}

function highlight(chosen) {
  for (const item of offers.children) item.ariaSelected = item === chosen;
  if (chosen) box.setAttribute("aria-activedescendant", chosen.id);
  else box.removeAttribute("aria-activedescendant");
}

function accept(item) {
  const caret = box.selectionStart;
  const end = caret + (box.value.slice(caret).match(/^[^<>\s]*>>/)?.[0].length ?? 0);
  typeOver(box, box.value.lastIndexOf("<<", caret - 2), end, `<<${item.dataset.text}>>`);
}

function enter(target) {
  if (!isProse(target)) return;
  box = target;
  box.after(offers, toolbar);
  box.setAttribute("aria-controls", offers.id);
  toolbar.hidden = false;
  offer([]);
}

// A box may have the focus before this script has come.
enter(document.activeElement);
document.addEventListener("focusin", ({ target }) => enter(target));
document.addEventListener("input", ({ target }) => target === box && offer(completions()));
document.addEventListener("focusout", ({ target }) => target === box && offer([]));

document.addEventListener("keydown", (event) => {
  if (event.target !== box) return;
  const chosen = offers.querySelector("[aria-selected=true]");
  const whileOffering = {
    ArrowDown: () => highlight(chosen.nextSibling ?? offers.firstChild),
    ArrowUp: () => highlight(chosen.previousSibling ?? offers.lastChild),
    Enter: () => accept(chosen),
    Tab: () => accept(chosen),
    Escape: () => offer([]),
  };
  const withControl = { b: ACTIONS.bold, i: ACTIONS.italic };
  const isControl = (event.ctrlKey || event.metaKey) && !event.altKey;
  const action = isControl ? withControl[event.key] : chosen && whileOffering[event.key];
  if (!action) return;
  event.preventDefault();
  action();
});

// A press on these must leave the focus, and so the selection, in the text.
for (const each of [toolbar, offers]) each.addEventListener("mousedown", (it) => it.preventDefault());
toolbar.addEventListener("click", ({ target }) => ACTIONS[target.closest("button")?.value]?.());
offers.addEventListener("click", ({ target }) => accept(target.closest("li")));

/** Take a picture that is dropped, pasted or chosen into the game, and name it in its field. */
function place(file, { id, name }) {
  inTurn(async () => {
    const path = await post(addressOf("picture"), { file, target: name });
    const box = document.getElementById(id);
    if (box.matches("input")) return typeOver(box, 0, box.value.length, path);
    // A picture is a paragraph of its own, after the one that holds the caret.
    const end = `${box.value}\n`.indexOf("\n", box.selectionEnd);
    typeOver(box, end, end, `${end ? "\n\n" : ""}![](${encodeURI(path)})\n`);
  });
}

function take(event, files) {
  if (!files.length) return;
  // Otherwise the browser would leave the app to show the file.
  event.preventDefault();
  if (event.target.matches(TAKES_PICTURES)) for (const file of files) place(file, event.target);
}

document.addEventListener("dragover", (event) => {
  if (event.dataTransfer.types.includes("Files")) event.preventDefault();
});
document.addEventListener("drop", (event) => take(event, event.dataTransfer.files));
document.addEventListener("paste", (event) => {
  // Text copied from Word comes with a picture of itself.
  if (!event.clipboardData.getData("text/plain")) take(event, event.clipboardData.files);
});
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-picture]");
  if (!button) return;
  choosingFor = button.closest(".value").querySelector(TAKES_PICTURES);
  chooser.click();
});
chooser.addEventListener("change", () => {
  place(chooser.files[0], choosingFor);
  chooser.value = "";
});
