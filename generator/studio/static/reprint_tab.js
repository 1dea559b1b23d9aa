// The editor's tab that compares the game with an earlier version, and prints the difference.

import { call } from "./api.js";
import { $ } from "./dom.js";
import { JobPanel } from "./job_panel.js";
import { fillIn, keep, recall, valuesOf } from "./memory.js";

export class ReprintTab {
  constructor(game) {
    this.game = game;
    this.form = $("#reprint form");
    const [comparison, made] = [new JobPanel($("#comparison")), new JobPanel($("#made"))];
    const gather = async () => ({ ...valuesOf(this.form), game: game.name });
    keep(this.form);
    $("#compare").addEventListener("click", () => comparison.start("comparison", gather));
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      made.start("reprint", gather);
    });
    this.form.addEventListener("input", ({ target }) => {
      made.clear();
      if (["since", "code"].includes(target.name)) comparison.clear();
    });
    for (const panel of [comparison, made]) {
      panel.resume();
      game.addEventListener("revised", () => panel.clear());
    }
  }

  /** List the versions. The one that was printed last is offered first, or else the oldest. */
  async draw({ opened = false } = {}) {
    const { versions } = await call("POST", `${this.game.address}/versions`, { opened }).catch(() => ({}));
    if (!versions) return;
    const when = (time) =>
      new Date(time.replace(" ", "T")).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const usual = versions.find(({ what }) => what === "Printed") ?? versions.at(-1);
    const chosen = $("#since").value || recall("form", {}).since;
    $("#since").replaceChildren(
      ...versions.map(({ code, what, when: time }) => new Option(`${what} ${when(time)} (${code})`, code)),
    );
    for (const since of [usual?.code, chosen]) fillIn(this.form, { since });
  }
}
