// Draws the preview again when an option changes, and follows a build until it ends.

import { ask, refresh, remember } from "./live.js";

const PAUSE_MS = 300;
const options = document.getElementById("options");

/** Send one option alone, so that the others go on following the game's files. */
async function choose(name) {
  const values = new FormData(options).getAll(name).map((value) => [name, value]);
  await ask(options.dataset.address, { method: "POST", body: new URLSearchParams(values) });
  await refresh();
}

document.addEventListener("change", ({ target }) => {
  if (target.id === "file") {
    remember({ file: target.value });
    refresh();
  } else if (target.closest(".option")) {
    choose(target.name);
  }
});

// Enter in a box means "try this", and must not start a build.
options?.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches(".option input")) {
    event.preventDefault();
    choose(event.target.name);
  }
});

async function follow() {
  const bar = document.getElementById("progress");
  if (!bar) return;
  const run = await (await ask(bar.dataset.address)).json();
  if (!run.is_running) {
    await refresh();
  } else if (run.is_waiting) {
    bar.labels[0].textContent = "Waiting for another run that is writing to the same folder…";
  } else if (run.total && !run.is_cancelled) {
    Object.assign(bar, { max: run.total, value: run.done });
    bar.labels[0].textContent = `Made ${run.done} of ${run.total} files`;
  }
  setTimeout(follow, PAUSE_MS);
}

follow();
