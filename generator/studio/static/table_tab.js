// The editor's tab for one table: a page of its rows, and a blank row to add.

import { upload } from "./api.js";
import { clearFindings, commit, findingNote, saving, setValue } from "./cells.js";
import { $, $$, keepingFocus, make } from "./dom.js";
import { faultNote } from "./faults.js";
import { recall, remember } from "./memory.js";

const PAGE = 60; // rows
const LONG = 36; // letters, from which a column's cells wrap
const PICTURED = ["icon", "image"];

export const isIn = (table, finding) => finding.file === table.file && (!table.sheet || finding.sheet === table.sheet);

export class TableTab {
  #name = null;
  #first = 0;
  #added = []; // columns that the file does not have yet
  #rows = new Map();
  #layout = "";

  constructor(game) {
    this.game = game;
    this.grid = $("#table table");
    $("#find").addEventListener("input", () => this.#turnTo(0));
    $("#earlier").addEventListener("click", () => this.#turnTo(Math.max(0, this.#first - PAGE)));
    $("#later").addEventListener("click", () => this.#turnTo(this.#first + PAGE));
    $("#spare").addEventListener("change", ({ target }) => {
      this.#added.push(target.value);
      this.draw();
    });
    this.grid.addEventListener("keydown", (event) => this.#moveOn(event));
  }

  open(name) {
    if (name !== this.#name) [this.#name, this.#first, this.#added, $("#find").value] = [name, 0, [], ""];
    this.draw();
  }

  /** Go to the cell that a finding stands at. */
  reveal(finding) {
    const place = this.game.table(this.#name).rows.findIndex(([number]) => number === finding.row);
    $("#find").value = "";
    this.#turnTo(Math.max(0, place - (place % PAGE)));
    this.#controlOf(finding)?.focus();
  }

  draw() {
    const table = this.game.table(this.#name);
    const spare = table.spare_columns.filter((key) => !this.#added.includes(key));
    const added = this.#added.filter((key) => table.spare_columns.includes(key));
    this.columns = [...table.columns, ...added.map((key) => ({ key, heading: key, choices: [] }))];
    const wanted = $("#find").value.toLowerCase();
    const found = table.rows.filter(([, row]) => Object.values(row).join("\n").toLowerCase().includes(wanted));
    if (this.#first >= found.length) this.#first = 0;
    this.#rows = new Map(found.slice(this.#first, this.#first + PAGE));

    $("#earlier").hidden = !this.#first;
    $("#later").hidden = this.#first + PAGE >= found.length;
    $("#spare").replaceChildren(new Option("Choose", ""), ...spare.map((key) => new Option(key)));
    $("#spare").parentElement.hidden = !spare.length || Boolean(table.locked);
    $("#locked").hidden = !table.locked;
    $("#locked").textContent = `${table.locked} Change ${table.file} there, and this page will follow.`;

    // Controls are replaced only if they must be, so that a click that is under way still lands.
    const sorts = this.columns.map((column) => ({ ...column, ...sortOf(column.key, table.rows) }));
    const layout = JSON.stringify([
      table.name,
      table.locked,
      sorts.map((c) => [c.key, c.heading, c.choices, c.wraps]),
      [...this.#rows.keys()],
    ]);
    if (layout !== this.#layout) keepingFocus(() => this.#build(table, sorts));
    this.#layout = layout;
    for (const [number, row] of this.#rows) {
      for (const [place, { key }] of this.columns.entries()) setValue($(`#cell-${number}-${place}`), row[key] ?? "");
    }
    for (const well of $$("[type=color]", this.grid)) {
      const hex = well.previousSibling.value;
      well.value = /^#[0-9a-f]{6}$/i.test(hex) ? hex : "#ffffff";
    }
    this.showFindings();
  }

  showFindings() {
    const table = this.game.table(this.#name);
    for (const row of $$("tr.remarks", this.grid)) row.remove();
    clearFindings(this.grid);
    const byControl = Map.groupBy(
      this.game.findings.filter((found) => isIn(table, found)),
      (found) => this.#controlOf(found),
    );
    for (const [control, findings] of byControl) {
      const cell = control && make("td", { colSpan: this.columns.length + 2 }, findingNote(control, findings));
      control?.closest("tr").after(make("tr", { className: "remarks" }, cell));
    }
  }

  #controlOf({ row, column }) {
    const names = ({ key, heading }) => [key, heading].map((name) => name.toLowerCase());
    const place = this.columns.findIndex((each) => names(each).includes(column?.toLowerCase()));
    return document.getElementById(`cell-${row}-${Math.max(place, 0)}`);
  }

  #turnTo(first) {
    this.#first = first;
    this.draw();
  }

  #build(table, columns) {
    const headings = ["Row", ...columns.map((column) => column.heading)].map((text) =>
      make("th", { scope: "col" }, text),
    );
    const lists = columns.map(({ choices }, place) =>
      make("datalist", { id: `choices-${place}` }, ...choices.map((each) => new Option(each))),
    );
    const rows = [...this.#rows.keys()].map((number) => this.#row(table, columns, number));
    this.grid.replaceChildren(
      make("caption", { className: "unseen" }, table.title, ...lists),
      make("thead", {}, make("tr", {}, ...headings, make("td"))),
      make("tbody", {}, ...rows, !table.locked && this.#newRow(table, columns)),
    );
  }

  #row(table, columns, number) {
    const edit = (cells) => this.game.editRows(table.name, [[number, this.#rows.get(number), cells]]);
    const cells = columns.map((column, place) => {
      const control = saving(controlFor(column, place, number), "", (text) => edit({ [column.key]: text }));
      control.readOnly = Boolean(table.locked);
      return this.#cell(table, column, control);
    });
    const remove = make(
      "button",
      {
        type: "button",
        id: `remove-${number}`,
        ariaLabel: `Take out row ${number}`,
        title: "Take out this row",
        onclick: () => edit(null),
      },
      "×",
    );
    return make("tr", {}, make("th", { scope: "row" }, `${number}`), ...cells, make("td", {}, !table.locked && remove));
  }

  #newRow(table, columns) {
    const draft = recall(`new ${table.name}`, {});
    const controls = columns.map((column, place) =>
      Object.assign(controlFor(column, place, "new"), { value: draft[column.key] ?? "" }),
    );
    const typed = () =>
      Object.fromEntries(columns.map(({ key }, place) => [key, controls[place].value]).filter(([, text]) => text));
    const add = async () => {
      const cells = typed();
      remember(`new ${table.name}`, {});
      if (await this.game.editRows(table.name, [[null, {}, cells]])) for (const control of controls) control.value = "";
      else remember(`new ${table.name}`, cells);
    };
    return make(
      "tr",
      { className: "new", oninput: () => remember(`new ${table.name}`, typed()) },
      make("th", { scope: "row" }, "New"),
      ...controls.map((control, place) => this.#cell(table, columns[place], control)),
      make("td", {}, make("button", { type: "button", id: "add-row", onclick: add }, "Add")),
    );
  }

  #cell(table, column, control) {
    if (!table.locked && column.key === "hex") {
      const well = make("input", { type: "color", ariaLabel: `Choose a colour for ${control.ariaLabel}` });
      well.onchange = () => enter(control, well.value);
      return make("td", {}, make("div", { className: "pictured" }, control, well));
    }
    if (table.locked || !PICTURED.includes(column.key)) return make("td", {}, control);
    const button = make(
      "button",
      {
        type: "button",
        ariaLabel: `Choose a picture for ${control.ariaLabel}`,
        onclick: () => this.#choosePicture(control.id),
      },
      "Picture",
    );
    return make("td", {}, make("div", { className: "pictured" }, control, button));
  }

  #choosePicture(id) {
    const input = $("#cell-picture");
    input.onchange = async () => {
      try {
        const { name } = await upload(`${this.game.address}/pictures`, input.files[0], "");
        enter(document.getElementById(id), name);
      } catch (refusal) {
        $("#refused").replaceChildren(faultNote(refusal.message));
      }
      input.value = "";
    };
    input.click();
  }

  /** Let Enter save a cell and go down, as in a spreadsheet. With Shift it breaks a line. */
  #moveOn(event) {
    const [, row, place] = event.target.id.match(/^cell-(\w+)-(\d+)$/) ?? [];
    if (!row || event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    if (row === "new") return $("#add-row").click();
    const numbers = [...this.#rows.keys()];
    commit(event.target);
    $(`#cell-${numbers[numbers.indexOf(Number(row)) + 1] ?? "new"}-${place}`)?.focus();
  }
}

/** Put text into a cell, as if it had been typed there. */
function enter(control, text) {
  control.value = text;
  control.dispatchEvent(new Event("input", { bubbles: true }));
  commit(control);
}

function sortOf(key, rows) {
  const longest = rows.reduce((most, [, row]) => Math.max(most, row[key]?.length ?? 0), 0);
  return {
    size: Math.min(Math.max(longest, 3) + 2, LONG),
    wraps: longest > LONG || rows.some(([, row]) => row[key]?.includes("\n")),
  };
}

function controlFor({ heading, choices, size, wraps }, place, row) {
  const common = {
    id: `cell-${row}-${place}`,
    ariaLabel: `${heading}, ${row === "new" ? "new row" : `row ${row}`}`,
    autocomplete: "off",
  };
  if (wraps) return make("textarea", { ...common, rows: 2, cols: size });
  const input = make("input", { ...common, size });
  if (choices.length) input.setAttribute("list", `choices-${place}`);
  return input;
}
