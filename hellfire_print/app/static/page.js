// Keeps the printed page beside the form in step with the text, and with the caret.

import { ask } from "./live.js";

const holder = document.getElementById("page");
const LETTERS_NEAR = 70;
const CLEAR_PX = 100;
let view = "", field = new URLSearchParams(location.search).get("field") ?? "", near = "", turned;
let isDrawing = false, isWanted = false;

/** One request at a time, so that a slow page never piles up behind quick typing. */
async function draw() {
  isWanted = true;
  if (isDrawing) return;
  isDrawing = true;
  try {
    while (isWanted) {
      isWanted = false;
      await drawOnce();
    }
  } catch {
    // The last page stays in view. live.js says so if the app has stopped.
  } finally {
    isDrawing = false;
  }
}

async function drawOnce() {
  const query = new URLSearchParams({ view, field, near });
  const shown = holder.querySelector(".pager")?.dataset.number;
  if (turned ?? shown) query.set("page", turned ?? shown);
  query.set("shown", holder.querySelector("[aria-pressed=true]")?.dataset.view ?? "");
  const answer = await ask(`${holder.dataset.address}&${query}`);
  if (!answer.ok) return;
  const fresh = document.createElement("div");
  fresh.innerHTML = await answer.text();
  turned = undefined;
  if (fresh.innerHTML === holder.innerHTML) return;
  // The old page stays until the new one can be painted.
  await fresh.querySelector("img")?.decode();
  const focused = holder.contains(document.activeElement) && document.activeElement.id;
  holder.replaceChildren(...fresh.childNodes);
  if (focused) document.getElementById(focused)?.focus();
  else showCaret(holder.querySelector("img"));
}

/** A laptop's screen is shorter than a page, so the desk scrolls to the line that is being typed. */
function showCaret(picture) {
  const depth = Number(picture?.dataset.depth);
  if (!depth) return;
  const desk = holder.parentElement, frame = desk.getBoundingClientRect();
  const line = picture.getBoundingClientRect().top + depth * picture.height - frame.top;
  if (line < CLEAR_PX || line > frame.height - CLEAR_PX) desk.scrollBy(0, line - frame.height / 2);
}

function noteCaret(target) {
  if (!target.dataset?.seen) return false;
  const end = Math.max(target.selectionEnd ?? 0, LETTERS_NEAR);
  const isWords = target.matches("textarea, .line");
  field = target.name;
  near = isWords ? target.value.slice(end - LETTERS_NEAR, end) : "";
  if (!isWords) near = target.closest(".fields > .field").querySelector("label, .label")?.textContent ?? "";
  return true;
}

document.addEventListener("input", ({ target }) => noteCaret(target));
for (const event of ["focusin", "click"]) {
  document.addEventListener(event, ({ target }) => noteCaret(target) && draw());
}
document.addEventListener("refreshed", draw);
holder.addEventListener("click", ({ target }) => {
  const data = target.closest("button")?.dataset;
  if (!data) return;
  if (data.view) view = data.view;
  else [turned, near] = [data.page, ""];
  draw();
});

noteCaret(document.activeElement);
draw();
