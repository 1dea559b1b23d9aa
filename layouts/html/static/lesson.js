import { $ } from "./dom.js";
import { ListField } from "./list_field.js";
import { fillIn, keep, recall, remember } from "./memory.js";
import { sampledForm } from "./sampled_form.js";

const list = new ListField({ isPrivate: true });

function adjust() {
  const wasHidden = $("#tables").hidden;
  $("#tables").hidden = $("#maths").value !== "times";
  if (wasHidden && !$("[name=times]:checked")) fillIn($("form"), { times: ["2", "5", "10"] });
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

// Levels are kept by a pupil's place in the list, never by name. They outlast the mending of one
// name and the adding of more at the end, and any other list starts afresh.
const lines = () => list.area.value.split("\n").filter((line) => line.trim());
let before = lines();
list.onChange = () => {
  const now = lines();
  const moved = before.filter((line, place) => line !== now[place]).length;
  if (!before.length || moved > (now.length === before.length ? 1 : 0)) remember("levels", {});
  before = now;
  changed();
};
$("#sample").addEventListener("change", ({ target }) => {
  remember("levels", { ...recall("levels", {}), [target.dataset.pupil]: target.value });
  changed();
});
