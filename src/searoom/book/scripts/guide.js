// "At the table" shows one step at a time. The address holds the place, so that reloading and Back keep it.
const guide = document.querySelector(".sr-guide");
if (!guide) return;
const steps = [...guide.querySelectorAll(".sr-step")];
const [start, bar] = [guide.querySelector(".sr-guide-start"), guide.querySelector(".sr-guide-bar")];
const [back, progress, next] = bar.children;

function show() {
  const place = new URLSearchParams(location.hash.slice(1));
  const fleets = place.get("fleets");
  const ours = steps.filter((step) => step.dataset.fleets.split(" ").includes(fleets));
  const at = Math.max(0, ours.findIndex((step) => step.dataset.step === place.get("step")));
  const address = (step) => (step ? `#fleets=${fleets}&step=${step.dataset.step}` : "#start");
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
  return ours[at] ?? start;
}

addEventListener("hashchange", () => {
  show().querySelector("h1, h2").focus({ preventScroll: true });
  scrollTo({ top: 0, behavior: "instant" });
});
addEventListener("keydown", (event) => {
  if (bar.hidden || event.altKey || event.metaKey || event.target.closest("input, .sr-table")) return;
  const link = { ArrowLeft: back, ArrowRight: next }[event.key];
  if (link && !link.matches(".sr-spent")) link.click();
});
show();
