// Runs one job at a time, and shows its progress, its faults and what it made.

import { call, Refusal } from "./api.js";
import { $, $$, keepingFocus } from "./dom.js";
import { showFaults } from "./faults.js";
import { recall, remember } from "./memory.js";

const POLL_MS = 150;

export class JobPanel {
  #id = null;
  #turn = 0; // goes up whenever the work in hand stops mattering

  /** A panel that `isSample` keeps its last pictures in view, and never takes the focus. */
  constructor(element, { isSample = false, onShown = (_job) => {} } = {}) {
    this.element = element;
    this.isSample = isSample;
    this.onShown = onShown;
    this.result = $(".result", element);
    $(".progress button", element)?.addEventListener("click", () => this.#cancel());
  }

  /** Start a job with the values that `gather` gives, in place of any other. */
  start(name, gather) {
    if (this.isSample) this.#drop();
    else this.clear();
    return this.#follow(async (isStale) => {
      const values = await gather();
      return isStale() ? null : call("POST", `/api/jobs/${name}`, values);
    });
  }

  /** Show the job that this panel had before the page was loaded again, if the studio has it. */
  async resume() {
    const id = recall(this.element.id);
    const job = id && (await call("GET", `/api/jobs/${id}`).catch(() => null));
    if (job && !this.#turn) await this.#follow(() => job, false);
  }

  /** Stop the job, and take away what it made. */
  clear() {
    this.#drop();
    this.result.replaceChildren();
    $(".faults", this.element).replaceChildren();
    this.#show("");
  }

  #drop() {
    const id = this.#id ?? recall(this.element.id);
    if (id) call("DELETE", `/api/jobs/${id}`).catch(() => {});
    this.#turn += 1;
    this.#note(null);
  }

  #note(id) {
    this.#id = id;
    remember(this.element.id, id);
  }

  #cancel() {
    if (!this.#id) return this.clear();
    $(".doing", this.element).textContent = "Stopping";
    call("POST", `/api/jobs/${this.#id}/cancel`).catch(() => {});
  }

  async #follow(begin, mayFocus = !this.isSample) {
    const turn = ++this.#turn;
    const isStale = () => turn !== this.#turn;
    this.#show("running", "Starting");
    if (mayFocus) $(".progress button", this.element).focus();
    let job;
    try {
      job = await begin(isStale);
      if (isStale()) return job && call("DELETE", `/api/jobs/${job.id}`).catch(() => {});
      this.#note(job.id);
      while (job.state === "running" && !isStale()) {
        this.#show("running", job.doing, job.total > 1 ? job.done / job.total : null);
        await new Promise((resume) => setTimeout(resume, POLL_MS));
        job = await call("GET", `/api/jobs/${job.id}`);
      }
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      const lost = [{ field: "", text: "The studio was closed before this was done. Try again.", is_error: true }];
      job = { state: "failed", html: "", faults: refusal.status === 404 ? lost : refusal.faults };
    }
    if (!isStale()) this.#end(job, mayFocus);
  }

  #end(job, mayFocus) {
    const closed = $$("details[id]:not([open])", this.result).map((each) => each.id);
    const hadFocus = mayFocus && this.element.contains(document.activeElement);
    keepingFocus(() => (this.result.innerHTML = job.html)); // which the studio has escaped
    for (const id of closed) document.getElementById(id)?.removeAttribute("open");
    showFaults(job.faults, $(".faults", this.element));
    const isElsewhere = job.state === "failed" && !$(".faults", this.element).children.length;
    const said = job.state === "cancelled" ? "Cancelled. Nothing was changed." : "";
    this.#show(job.state, isElsewhere ? "One of your choices needs a look. It is marked in red." : said);
    this.onShown(job);
    if (!hadFocus) return;
    const next = $("a, [tabindex]", this.result) ?? $("[aria-invalid]") ?? this.element.previousElementSibling;
    next.focus();
  }

  #show(state, doing = "", share = null) {
    const bar = $("progress", this.element);
    this.element.dataset.state = state;
    this.result.setAttribute("aria-busy", state === "running");
    bar.parentElement.hidden = state !== "running";
    if (share === null) bar.removeAttribute("value");
    else bar.value = share;
    if ($(".doing", this.element).textContent !== doing) $(".doing", this.element).textContent = doing;
  }
}
