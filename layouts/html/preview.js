"use strict";

// Pictures that are on the page already are kept, so that only what changed is drawn again.
function fill(panel, markup) {
  const fresh = document.createElement("template");
  fresh.innerHTML = markup;
  const shown = new Map([...panel.querySelectorAll("img")].map((img) => [img.outerHTML, img]));
  for (const img of fresh.content.querySelectorAll("img")) {
    const same = shown.get(img.outerHTML);
    if (same && (same.naturalWidth || !same.complete)) {
      shown.delete(img.outerHTML);
      img.dataset.kept = "";
      img.kept = same;
      img.removeAttribute("src");
    }
  }
  panel.replaceChildren(fresh.content);
  for (const img of panel.querySelectorAll("img[data-kept]")) img.replaceWith(img.kept);
}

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
