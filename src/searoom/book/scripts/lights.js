// A word lights its shape on the figure beside it (widgets/toolkit/landmarks.py), on hover, tap or focus.
function light(event) {
  const word = event.target.closest?.("[data-lights]");
  const spread = word?.closest(".sr-spread");
  const shapes = spread ? [...spread.querySelectorAll(`[data-shape~="${CSS.escape(word.dataset.lights)}"]`)] : [];
  for (const lit of document.querySelectorAll(".sr-lit")) if (lit !== word && !shapes.includes(lit)) lit.classList.remove("sr-lit");
  if (shapes.length) for (const each of [word, ...shapes]) each.classList.add("sr-lit");
}

for (const input of ["mouseover", "focusin", "click"]) addEventListener(input, light);
if (!document.querySelector(".sr-still")) for (const word of document.querySelectorAll("[data-lights]")) word.tabIndex = 0;
