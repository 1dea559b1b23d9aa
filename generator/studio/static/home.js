import { call } from "./api.js";
import { $, make } from "./dom.js";

$("#quit").addEventListener("click", async () => {
  await call("POST", "/api/quit").catch(() => {}); // it may have been closed already
  const heading = make("h1", { tabIndex: -1 }, "The studio is closed");
  $("main").replaceChildren(heading, make("p", {}, "Your games are saved. You can close this tab."));
  $("nav").hidden = true;
  heading.focus();
});
