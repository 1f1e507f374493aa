// Each cell's output arrives after all the text. Move it to its slot before Voila draws it.
addEventListener("DOMContentLoaded", () => {
  const slot = (cell) => document.querySelector(`.sr-slot[data-cell="${cell}"]`);
  for (const holder of document.querySelectorAll("script[data-output]")) {
    const unseen = () => document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
    (slot(holder.dataset.output) ?? unseen()).append(holder);
  }
  for (const failure of document.querySelectorAll("template[data-failed]")) {
    console.error(`Cell ${failure.dataset.failed} failed: the server's log says why.`);
    slot(failure.dataset.failed)?.classList.add("sr-failed");
  }
});

// The stylesheet needs a figure's height to let one that is taller than the window scroll to its foot.
const heights = new ResizeObserver((slots) => {
  for (const { target } of slots) target.style.setProperty("--height", `${target.offsetHeight}px`);
});
for (const slot of document.querySelectorAll(".sr-beside > .sr-slot")) heights.observe(slot);
