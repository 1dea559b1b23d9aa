// The editor's tab in which places are moved about the board, by pointer or by keyboard.

import { $, $$, debounced, keepingFocus, make } from "./dom.js";

const STEP = 4; // millimetres on the board, for a press of an arrow key
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LEAST_MOVE = 1;

export class MapTab {
  map = null;
  #moving = new Map(); // where each place is now, that has not been saved there
  #saveSoon = debounced(() => this.save(), 500);

  constructor(game) {
    this.game = game;
    this.board = $("#map .map");
  }

  /** Take the board as the studio has drawn it, unless a place is on its way across the old one. */
  take(map) {
    if (this.#moving.size || JSON.stringify(map) === JSON.stringify(this.map)) return;
    this.map = map;
    this.board.style.setProperty("--shape", map.size[0] / map.size[1]);
    $("img", this.board).src = map.picture;
    keepingFocus(() => {
      for (const handle of $$("button", this.board)) handle.remove();
      this.board.append(...map.places.map((place) => this.#handle(place)));
    });
  }

  save() {
    const { table, places, columns, scales, is_given: isGiven } = this.map ?? {};
    const moved = [...this.#moving].filter(
      ([[, , from], to]) => Math.hypot(to[0] - from[0], to[1] - from[1]) >= LEAST_MOVE,
    );
    this.#moving.clear();
    if (!moved.length) return;
    for (const [place, to] of moved) {
      const [, , from, values] = place;
      place.splice(
        2,
        2,
        to,
        values.map((value, axis) => rounded(value + (to[axis] - from[axis]) * scales[axis], scales[axis])),
      );
    }
    const rows = new Map(this.game.table(table).rows);
    const saved = isGiven ? moved.map(([place]) => place) : places;
    this.game.editRows(
      table,
      saved.map(([, row, , values]) => [
        row,
        rows.get(row),
        Object.fromEntries(columns.map((key, axis) => [key, `${values[axis]}`])),
      ]),
    );
  }

  #handle(place) {
    const [name, row] = place;
    const handle = make("button", {
      type: "button",
      id: `place-${row}`,
      ariaLabel: `Move ${name}`,
      title: name,
      "aria-describedby": "map-help",
    });
    const where = () => this.#moving.get(place) ?? place[2];
    const show = () =>
      ([handle.style.left, handle.style.top] = where().map(
        (length, axis) => `${(100 * length) / this.map.size[axis]}%`,
      ));
    const moveBy = (from, by) => {
      this.#moving.set(
        place,
        from.map((length, axis) => Math.min(Math.max(length + by[axis], 0), this.map.size[axis])),
      );
      show();
    };
    handle.onkeydown = (event) => {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      moveBy(
        where(),
        ARROWS[event.key].map((sign) => sign * STEP),
      );
      this.#saveSoon();
    };
    handle.onpointerdown = (down) => {
      const [from, scale] = [where(), this.map.size[0] / this.board.clientWidth];
      handle.setPointerCapture(down.pointerId);
      moveBy(from, [0, 0]);
      handle.onpointermove = (now) =>
        moveBy(from, [(now.clientX - down.clientX) * scale, (now.clientY - down.clientY) * scale]);
    };
    handle.onlostpointercapture = () => {
      handle.onpointermove = null;
      this.save();
    };
    show();
    return handle;
  }
}

/** Round a table's number to as many places as make a millimetre on the board. */
function rounded(value, scale) {
  return Number(value.toFixed(Math.min(10, Math.max(0, Math.ceil(-Math.log10(Math.abs(scale)))))));
}
