// "At the table" shows one step at a time. The address holds the place, so that reloading and Back keep it.
const guide = document.querySelector(".sr-guide");
if (!guide) return;
const steps = [...guide.querySelectorAll(".sr-step")];
const [start, bar] = [guide.querySelector(".sr-guide-start"), guide.querySelector(".sr-guide-bar")];
const [back, progress, next] = bar.children;
const frame = guide.querySelector(".sr-live-figure");
const FRAME_WIDTH = 520;
const TEXT_SIZES = [4.6, 4.2, 3.8, 3.4]; // In hundredths of the screen's height.

function show() {
  const place = new URLSearchParams(location.hash.slice(1));
  const fleets = place.get("fleets");
  const ours = steps.filter((step) => step.dataset.fleets.split(" ").includes(fleets));
  const at = Math.max(0, ours.findIndex((step) => step.dataset.step === place.get("step")));
  const big = place.has("big") ? "&big=1" : "";
  const address = (step) => (step ? `#fleets=${fleets}&step=${step.dataset.step}${big}` : big ? "#big=1" : "#start");
  document.body.classList.toggle("sr-projecting", Boolean(big));
  for (const link of start.querySelectorAll(".sr-button")) link.hash = link.hash.replace("&big=1", "") + big;
  for (const step of steps) {
    step.classList.toggle("sr-current", step === ours[at]);
    step.classList.toggle("sr-for-others", ours.length > 0 && !ours.includes(step));
  }
  document.body.classList.toggle("sr-guiding", ours.length > 0);
  start.hidden = ours.length > 0;
  bar.hidden = !ours.length;
  back.href = address(ours[at - 1]);
  next.href = address(ours[at + 1]);
  next.classList.toggle("sr-spent", at === ours.length - 1);
  progress.textContent = progress.dataset.words.replace("{step}", at + 1).replace("{steps}", ours.length);
  showLive(big && ours[at]?.querySelector(".sr-live"));
  fit();
  return ours[at] ?? start;
}

// The rulebook's own figure, in a frame that solo.js strips of all else. It is loaded once, and then only its anchor changes.
function showLive(link) {
  frame.hidden = !link;
  if (link) frame.contentWindow.location.replace(link.href);
}

function fit() {
  guide.style.setProperty("--enlarged", innerWidth / 2 / FRAME_WIDTH);
  const step = guide.querySelector(".sr-projecting .sr-current");
  for (const size of step ? TEXT_SIZES : []) {
    guide.style.setProperty("--size", size);
    if (step.scrollHeight <= step.clientHeight) break;
  }
}

addEventListener("hashchange", () => {
  show().querySelector("h1, h2").focus({ preventScroll: true });
  scrollTo({ top: 0, behavior: "instant" });
});
addEventListener("keydown", (event) => {
  if (bar.hidden || event.altKey || event.metaKey || event.target.closest?.("input, .sr-table")) return;
  const clicker = document.body.matches(".sr-projecting") && { PageUp: back, PageDown: next };
  const link = { ArrowLeft: back, ArrowRight: next, ...clicker }[event.key];
  if (link && !link.matches(".sr-spent")) link.click();
  if (link && clicker) event.preventDefault();
});
addEventListener("resize", fit);
show();
