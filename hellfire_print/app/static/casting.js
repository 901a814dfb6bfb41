// Takes a form's export when it is chosen or dropped, and follows changes to the assignment.

import { refresh, refuse, remember } from "./live.js";

const drop = document.getElementById("drop");

function send() {
  const [file] = drop.elements.file.files;
  const limit = Number(drop.dataset.limit);
  if (file?.size >= limit) {
    refuse(`${file.name} is over the limit of ${limit / 2 ** 20} MB. Export only the answers.`);
  } else if (file) {
    drop.requestSubmit();
  }
}

if (drop) {
  drop.addEventListener("change", send);
  // The whole window takes the file, since a near miss would open it in place of the app.
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    drop.classList.add("over");
  });
  document.addEventListener("dragleave", () => drop.classList.remove("over"));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    drop.classList.remove("over");
    drop.elements.file.files = event.dataTransfer.files;
    send();
  });
}

const assignment = document.getElementById("assignment");

/** Every player in every list would make a large cast's page slow, so a list fills when used. */
function fill({ target }) {
  if (!target.matches("select")) return;
  const listed = new Set(Array.from(target.options, (option) => option.value));
  for (const option of document.getElementById("players").content.children) {
    if (!listed.has(option.value)) target.append(option.cloneNode(true));
  }
}

assignment?.addEventListener("focusin", fill);
assignment?.addEventListener("pointerdown", fill);
assignment?.addEventListener("change", ({ target }) => {
  remember({ [target.name]: target.value });
  refresh();
});
