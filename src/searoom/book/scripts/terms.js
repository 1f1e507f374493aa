// Terms, badges and an edition's changes explain themselves on hover, tap or focus. A title alone would need a mouse.
const tip = Object.assign(document.createElement("div"), { className: "sr-tip", id: "sr-tip", role: "tooltip" });
let explained = null;

function explain(event) {
  if (event.target === tip) return;
  const term = event.target.closest?.("abbr[title], [data-meaning]");
  if (term === explained) return;
  hide();
  if (!term) return;
  // The browser would show the title as well.
  if (term.title) term.dataset.meaning = term.title;
  term.removeAttribute("title");
  tip.textContent = term.dataset.meaning;
  term.setAttribute("aria-describedby", tip.id);
  document.body.append(tip);
  const box = term.getBoundingClientRect();
  const left = Math.min(box.left - 12, document.documentElement.clientWidth - tip.offsetWidth - 8);
  const above = box.top - tip.offsetHeight - 4;
  tip.style.left = `${Math.max(8, left) + scrollX}px`;
  tip.style.top = `${(above > 56 ? above : box.bottom + 4) + scrollY}px`;
  explained = term;
}

function hide() {
  explained?.removeAttribute("aria-describedby");
  explained = null;
  tip.remove();
}

for (const input of ["mouseover", "focusin", "click"]) addEventListener(input, explain);
addEventListener("keydown", (event) => event.key === "Escape" && hide());
