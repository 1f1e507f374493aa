// What differs in someone's own notebook, where the book's pages are not at hand.

// A Jupyter server with our extension says in its page where it serves the app.
export function appAddress() {
  const { searoomHome } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  return searoomHome ? `${location.origin}${searoomHome}index.ipynb` : "";
}

// Put a new picture in the output that jupyter/saved.py keeps beside the widget, where the notebook has not.
export function keepPicture(model, { picture, of }) {
  for (const { outputs } of model.widget_manager.context?.model.cells ?? []) {
    for (let index = 0; index < (outputs?.length ?? 0); index++) {
      const output = outputs.get(index);
      const html = String(output.data["text/html"] ?? "");
      if (html !== picture && html.includes(`data-of="${of}"`)) outputs.set(index, { ...output.toJSON(), data: { "text/html": picture } });
    }
  }
}

export function listenForRules(panel, signal) {
  const follow = (event) => {
    const link = event.target.closest("a[href*='.ipynb']");
    if (!link) return;
    event.preventDefault();
    const number = link.hash.slice(1);
    if (!/^[A-Z][\d.]+$/.test(number)) return;
    panel.send({ kind: "clause", number });
  };
  for (const type of ["click", "auxclick"]) panel.root.addEventListener(type, follow, { signal });
}

// Over the page, since the widget may be taller than the window. A number within it replaces its text.
export function showClause(panel, html) {
  let dialog = panel.root.querySelector(":scope > dialog");
  if (!dialog) {
    dialog = panel.root.appendChild(Object.assign(document.createElement("dialog"), { className: "clause-dialog" }));
    dialog.innerHTML = `<div><div></div><button type="button" autofocus></button></div>`;
    dialog.querySelector("button").textContent = panel.words.close;
    dialog.onclick = ({ target }) => (target === dialog || target.matches("button")) && dialog.close();
    // Escape is the dialog's alone, and not the notebook's or the board's.
    dialog.onkeydown = (event) => event.stopPropagation();
  }
  dialog.firstChild.firstChild.innerHTML = html;
  dialog.setAttribute("aria-label", dialog.querySelector("b").textContent);
  if (!dialog.open) dialog.showModal();
}
