// In the frame of "At the table", a rulebook shows only the figure that its address names.
if (!window.frameElement?.matches(".sr-live-figure")) return;
document.body.classList.add("sr-solo");

// Until then, and on a site that stands still, the step's own picture shows through.
new MutationObserver((_, observer) => {
  if (!document.querySelector(".sr-slot .searoom")) return;
  frameElement.classList.add("sr-alive");
  observer.disconnect();
}).observe(document.querySelector("main"), { childList: true, subtree: true });

// The teacher's keys still turn the steps after a drag. A reader who has tabbed to the board keeps its arrows.
let tabbed = false;
addEventListener("pointerdown", () => (tabbed = false), true);
addEventListener(
  "keydown",
  (event) => {
    tabbed ||= event.key === "Tab";
    const arrow = /^Arrow(Left|Right)$/.test(event.key) && !tabbed && !event.target.matches("input, select");
    if (event.altKey || event.metaKey || !(arrow || event.key.startsWith("Page"))) return;
    event.preventDefault();
    event.stopPropagation();
    parent.dispatchEvent(new KeyboardEvent("keydown", { key: event.key }));
  },
  true,
);
