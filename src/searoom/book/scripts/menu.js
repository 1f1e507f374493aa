// The rest of the menu shuts as any menu does.
const more = document.querySelector(".sr-more");
if (!more) return;
for (const input of ["click", "focusin"]) addEventListener(input, (event) => more.contains(event.target) || (more.open = false));
more.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  more.open = false;
  more.firstElementChild.focus();
});
