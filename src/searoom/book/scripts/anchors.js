// Lead the reader to what a link names, and hold them there while the figures above it take their places.
let held = null;

function named(hash) {
  try {
    return document.getElementById(decodeURIComponent(hash.slice(1).split("&")[0]));
  } catch {
    return null;
  }
}

function show(target) {
  if (!target) return;
  for (let fold = target.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  // A chapter with no figure to show, such as the glossary, is all in its fold.
  if (target.matches(".sr-chapter") && !target.querySelector(":scope > .sr-spread > .sr-slot")) {
    target.querySelector(":scope > .sr-fold")?.setAttribute("open", "");
  }
  document.querySelector(".sr-sought")?.classList.remove("sr-sought");
  target.classList.add("sr-sought");
  held = target;
  hold();
}

function hold() {
  if (!held) return;
  // A sticky figure is not where it belongs; its spread is.
  (held.matches(".sr-slot") ? held.parentElement : held).scrollIntoView({ behavior: "instant" });
}

function release() {
  held = null;
}

for (const input of ["wheel", "touchstart", "pointerdown", "keydown"]) {
  addEventListener(input, release, { capture: true, passive: true });
}
// A scroll bar or a screen reader moves the page with none of those.
addEventListener("scrollend", () => {
  const box = held?.getBoundingClientRect();
  if (box && (box.bottom < 0 || box.top > innerHeight)) release();
});
addEventListener("hashchange", () => show(named(location.hash)));
addEventListener("click", (event) => {
  // A link to where the address already points changes no hash.
  if (event.target.closest?.("a")?.href === location.href) show(named(location.hash));
});
new ResizeObserver(hold).observe(document.querySelector("main"));
if (performance.getEntriesByType("navigation")[0]?.type !== "back_forward") show(named(location.hash));
