// A game that is open for editing: what its files hold, and the saves that are on their way.

import { call } from "./api.js";

export class OpenGame extends EventTarget {
  contents = null;
  findings = [];
  /** Tells whether something is half typed, which newer contents must not replace. */
  isBeingEdited = () => false;
  #queue = Promise.resolve(true);
  #waiting = 0;
  #isBehind = false;

  constructor(name) {
    super();
    this.name = name;
    this.address = `/api/games/${encodeURIComponent(name)}`;
  }

  table(name) {
    return this.contents.tables.find((table) => table.name === name);
  }

  /** Read the files again. */
  reload() {
    return this.#enqueue(() => call("GET", this.address));
  }

  /** Take in what was put off while something was half typed. */
  catchUp() {
    if (this.#isBehind && !this.#waiting && !this.isBeingEdited()) this.reload();
  }

  /** Take the findings that the studio has for a revision, or fetch that if it is news. */
  hear({ revision, findings }) {
    this.heard = { revision, findings };
    if (revision !== this.contents?.revision) return this.reload();
    this.findings = findings;
    this.#tell("findings");
  }

  /**
   * Save edits of a table, each `[number, row, cells]`. No number adds a row, and no cells take it out.
   * Each says how its row looked here, so that the studio can refuse to overwrite a change from elsewhere.
   */
  editRows(table, changes) {
    const edits = changes.map(([row, seen, cells]) => ({ table, row, was: { ...seen }, cells }));
    for (const [, seen, cells] of changes) Object.assign(seen, cells);
    return this.#save(
      "rows",
      { edits },
      changes.flatMap(([, , cells]) => Object.values(cells ?? {})),
      (contents) => {
        const saved = new Map(contents.tables.find((each) => each.name === table)?.rows);
        for (const [number, seen, cells] of changes) {
          for (const key in cells) seen[key] = saved.get(number)?.[key] ?? seen[key]; // as the file spells it
        }
      },
    );
  }

  editSetting(setting, value) {
    const edit = { path: setting.path, was: setting.value, value };
    setting.value = value;
    return this.#save("setting", edit, [value]);
  }

  undo() {
    return this.#save("undo", {}, []);
  }

  #save(route, body, typed, onSaved = (_contents) => {}) {
    this.#tell("saving");
    return this.#enqueue(async () => {
      const contents = await call("POST", `${this.address}/${route}`, body);
      onSaved(contents);
      this.#tell("saved", { route });
      return contents;
    }, typed);
  }

  /** Run requests in turn. Gives whether this one went well. */
  #enqueue(request, typed = null) {
    this.#waiting += 1;
    this.#queue = this.#queue.then(async () => {
      try {
        this.#take(await request().finally(() => (this.#waiting -= 1)));
        return true;
      } catch (refusal) {
        this.#tell("refused", { refusal, typed: typed ?? [] });
        this.#isBehind = true;
        if (typed && refusal.status) this.reload();
        return false;
      }
    });
    return this.#queue;
  }

  #take(contents) {
    this.#isBehind = this.#waiting > 0 || this.isBeingEdited();
    if (this.#isBehind) return;
    this.contents = contents;
    this.findings = this.heard?.revision === contents.revision ? this.heard.findings : contents.findings;
    this.#tell("contents");
    this.#tell("findings");
  }

  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
