import { $, loadCovers } from "./dom.js";
import { fillIn, keep, recall, remember, valuesOf } from "./memory.js";
import { sampledForm } from "./sampled_form.js";

const form = $("form");

function adjust() {
  const [fewest, most] = $("[name=game]:checked").dataset.players.split(" ").map(Number);
  const players = $("#players");
  const chosen = players.value;
  players.length = 1;
  for (let count = fewest; count <= Math.min(most, 99); count++) players.add(new Option(count, count));
  fillIn(form, { players: chosen });
  for (const name of ["players", "compact"]) $(`#${name}`).closest(".field").hidden = !most;
  $("#sides").closest(".wide").hidden = Boolean(most) && $("#compact").checked;
}

keep(form);
const asked = new URLSearchParams(location.search).get("game");
if (asked) {
  fillIn(form, { game: asked });
  remember("form", valuesOf(form, { hiddenToo: true }));
  remember("made", null);
  history.replaceState(null, "", location.pathname);
}
adjust();
fillIn(form, { players: recall("form", {}).players });
$("[name=game]:checked").closest("label").scrollIntoView({ block: "nearest", inline: "nearest" });
sampledForm({ sampleJob: "kit-sample", mainJob: "kit", adjust });
loadCovers();
