// The book's folds all open for a reader who asks, and for paper, where nothing can be unfolded.
const folds = () => [...document.querySelectorAll(".sr-fold, .sr-text > details")];
const switcher = document.querySelector("[data-unfold]");
let openedForPaper = [];

switcher?.addEventListener("click", () => {
  const open = switcher.getAttribute("aria-pressed") !== "true";
  switcher.setAttribute("aria-pressed", open);
  for (const fold of folds()) fold.open = open;
});
addEventListener("beforeprint", () => {
  openedForPaper = folds().filter((fold) => !fold.open);
  for (const fold of openedForPaper) fold.open = true;
});
addEventListener("afterprint", () => {
  for (const fold of openedForPaper) fold.open = false;
});
document.querySelector("[data-print]")?.addEventListener("click", () => print());

// Coming back to the page, or reloading it, finds the same folds open.
const KEY = `searoom/folds/${document.body.dataset.page}`;
try {
  const open = JSON.parse(sessionStorage.getItem(KEY)) ?? [];
  folds().forEach((fold, index) => open.includes(index) && (fold.open = true));
  const openNow = () => folds().flatMap((fold, index) => (fold.open ? [index] : []));
  addEventListener("pagehide", () => sessionStorage.setItem(KEY, JSON.stringify(openNow())));
} catch {
  // A browser may refuse storage. The folds then start shut.
}
