// On paper nothing can be unfolded, so the fine points are opened for it.
let unfolded = [];

addEventListener("beforeprint", () => {
  unfolded = [...document.querySelectorAll(".sr-text > details:not([open])")];
  for (const fold of unfolded) fold.open = true;
});
addEventListener("afterprint", () => {
  for (const fold of unfolded) fold.open = false;
});
document.querySelector("[data-print]")?.addEventListener("click", () => print());
