import { fill } from "./panels.js";

const news = new EventSource("/news");

news.onmessage = (event) => {
  for (const [name, markup] of Object.entries(JSON.parse(event.data))) {
    fill(document.getElementById(name), markup);
  }
  const title = document.querySelector("h1");
  if (title) document.title = `${title.textContent}: preview`;
};

news.onerror = () => {
  fill(document.getElementById("status"), '<p class="unchecked">The preview has stopped</p>');
};
