// A list that is pasted or chosen as a file. The studio holds it in memory, across reloads.

import { call, upload } from "./api.js";
import { $, debounced } from "./dom.js";
import { showFaults } from "./faults.js";
import { recall, remember } from "./memory.js";

export class ListField {
  onChange = () => {};
  #id = recall("list-id") ?? crypto.randomUUID();
  #fileName = recall("list-file");
  #file = null;
  #sent = Promise.resolve();

  /** A list that `isPrivate` is never put into the browser's own store. */
  constructor({ isPrivate }) {
    this.isPrivate = isPrivate;
    this.area = $("#pasted");
    remember("list-id", this.#id);
    const sendSoon = debounced(() => this.send().catch(() => {}), 100);
    this.area.addEventListener("input", () => {
      this.#changed();
      sendSoon();
    });
    $("#list-file").addEventListener("change", ({ target }) => this.#choose(target));
    $("#forget").addEventListener("click", () => this.paste(""));
    addEventListener("pagehide", () => this.area.value && this.#upload().catch(() => {}));
  }

  get isEmpty() {
    return !this.#fileName && !this.area.value.trim();
  }

  /** Put back what was here before the page was loaded again. */
  async restore() {
    if (recall("has-text")) {
      const held = () =>
        call("GET", `/api/uploads/${this.#id}`).then(
          ({ text }) => text,
          () => "",
        );
      this.area.value ||= recall("text") ?? (await held());
    }
    this.#show();
  }

  paste(text) {
    [this.area.value, this.#file, this.#fileName] = [text, null, null];
    this.#changed();
    this.area.focus();
    this.send().catch(() => {});
  }

  /** Send the list as it is now, and give its id, which is blank if there is none. */
  send() {
    this.#sent = this.#sent
      .catch(() => {})
      .then(async () => {
        if (this.isEmpty) return call("DELETE", `/api/uploads/${this.#id}`).then(() => "");
        if (this.#file || !this.#fileName) await this.#upload();
        return this.#id;
      });
    return this.#sent;
  }

  #upload(file = this.#file ?? Object.assign(new Blob([this.area.value]), { name: "pasted.txt" })) {
    return upload("/api/uploads/list", file, "list", { id: this.#id });
  }

  async #choose(input) {
    const [chosen] = input.files;
    if (!chosen) return;
    try {
      const { name } = await this.#upload(chosen);
      // A copy, since a browser will not read a file again once it has been saved again.
      [this.#file, this.#fileName] = [new File([await chosen.arrayBuffer()], name), name];
      this.area.value = "";
      this.#changed();
    } catch (refusal) {
      showFaults(refusal.faults, $("#list-faults"));
    }
    input.value = "";
  }

  #changed() {
    remember("list-file", this.#fileName && (this.isPrivate ? "your file" : this.#fileName));
    remember("has-text", Boolean(this.area.value));
    if (!this.isPrivate) remember("text", this.area.value);
    $("#list-faults").replaceChildren();
    this.#show();
    this.onChange();
  }

  #show() {
    const chosen = $("#list .chosen");
    chosen.textContent = `From ${this.#fileName}`;
    [chosen.hidden, this.area.hidden] = [!this.#fileName, Boolean(this.#fileName)];
    $("#forget").hidden = this.isEmpty;
  }
}
