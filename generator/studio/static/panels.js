// Fills the panels that picture a game. The preview and the editor share this.

/** Replace a panel's markup. Pictures that are there already are kept, and not drawn again. */
export function fill(panel, markup) {
  const fresh = document.createElement("template");
  fresh.innerHTML = markup;
  const shown = new Map([...panel.querySelectorAll("img")].map((img) => [img.outerHTML, img]));
  const kept = [];
  for (const img of fresh.content.querySelectorAll("img")) {
    const same = shown.get(img.outerHTML);
    if (same && (same.naturalWidth || !same.complete)) {
      shown.delete(img.outerHTML);
      kept.push([img, same]);
      img.removeAttribute("src");
    }
  }
  panel.replaceChildren(fresh.content);
  for (const [img, same] of kept) img.replaceWith(same);
}
