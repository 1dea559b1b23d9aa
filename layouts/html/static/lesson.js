import { $ } from "./dom.js";
import { ListField } from "./list_field.js";
import { keep, recall, remember } from "./memory.js";
import { sampledForm } from "./sampled_form.js";

const list = new ListField({ isPrivate: true });

function adjust() {
  $("#tables").hidden = $("#maths").value !== "times";
  $("#pupils").closest(".field").hidden = !list.isEmpty;
}

keep($("form"));
await list.restore();
const changed = sampledForm({
  sampleJob: "lesson-sample",
  mainJob: "lesson",
  adjust,
  more: async () => ({ list: await list.send(), levels: recall("levels", {}) }),
});

// Levels are kept by a pupil's place in the list, never by name, so another list starts afresh.
list.onChange = () => {
  remember("levels", {});
  changed();
};
$("#sample").addEventListener("change", ({ target }) => {
  remember("levels", { ...recall("levels", {}), [target.dataset.pupil]: target.value });
  changed();
});
