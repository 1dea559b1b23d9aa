import { $, $$ } from "./dom.js";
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
  more: async () => ({ list: await list.send(), levels: recall("levels", {}), columns: recall("columns", []) }),
  onShown() {
    if (recall("columns", []).length) $("#name-columns")?.setAttribute("open", "");
  },
});

// Levels are kept by a pupil's place in the list, never by name. They outlast the mending of one
// name and the adding of more at the end, and any other list starts afresh.
const lines = () => list.area.value.split("\n").filter((line) => line.trim());
let before = lines();
list.onChange = () => {
  const now = lines();
  const moved = before.filter((line, place) => line !== now[place]).length;
  if (!before.length || moved > (now.length === before.length ? 1 : 0)) {
    remember("levels", {});
    remember("columns", []);
  }
  before = now;
  changed();
};
$("#sample").addEventListener("change", ({ target }) => {
  if (target.dataset.column) chooseColumn(target);
  else remember("levels", { ...recall("levels", {}), [target.dataset.pupil]: target.value });
  changed();
});

/** Give a column its role, and take from the others any role that cannot stand beside it. */
function chooseColumn(chosen) {
  const rivals = { name: ["first", "last"], first: ["name"], last: ["name"] }[chosen.value] ?? [];
  const columns = $$("[data-column]");
  for (const other of columns) {
    if (other !== chosen && [chosen.value, ...rivals].includes(other.value)) other.value = "";
  }
  const used = columns.filter((each) => each.value);
  remember(
    "columns",
    used.map((each) => `${each.dataset.column}=${each.value}`),
  );
  remember("levels", {});
}
