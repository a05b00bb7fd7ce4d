// Opening a record file: chosen or dropped, it is sent with the form, whose answer is its replay.

import { _ } from "../logic/language.js";
import { byId } from "../ui/dom.js";
import { runPage } from "../ui/page.js";

const [form, picker] = [byId("drop", HTMLFormElement), byId("file", HTMLInputElement)];

/** @param {string} cause */
function refuse(cause) {
  byId("opening").textContent = "";
  byId("cause").removeAttribute("lang");
  byId("cause").textContent = cause;
  byId("fault").hidden = false;
}

/** @param {File[]} files */
function open(files) {
  const [file] = files;
  if (files.length !== 1) return refuse(_("Choose one record file at a time."));
  if (file.size > Number(form.dataset.megabytes) * 2 ** 20) return refuse(form.dataset.tooLarge ?? "");
  if (!navigator.onLine) return refuse(_("You are offline."));
  const reader = new FileReader();
  reader.addEventListener("error", () => refuse(_("The file could not be read. Is it a folder?")));
  reader.addEventListener("load", () => {
    byId("contents", HTMLInputElement).value = String(reader.result).split("base64,")[1] ?? "";
    form.submit();
  });
  byId("fault").hidden = true;
  byId("opening").textContent = _("Checking the record…");
  reader.readAsDataURL(file);
}

runPage(() => {
  byId("choose").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files?.length) open([...picker.files]);
    picker.value = ""; // or the same file could not be chosen again
  });
  for (const type of ["dragover", "dragleave", "drop"])
    addEventListener(type, (event) => {
      if (!(event instanceof DragEvent && event.dataTransfer?.types.includes("Files"))) return;
      event.preventDefault();
      form.classList.toggle("wanted", type === "dragover");
      if (type === "drop") open([...event.dataTransfer.files]);
    });
});
