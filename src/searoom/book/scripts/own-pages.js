// A cell of a club's own page may show anything, or nothing. figures.js has moved the outputs by now.
if (!document.querySelector("[data-own-page]")) return;

addEventListener("DOMContentLoaded", () => {
  for (const slot of document.querySelectorAll(".sr-slot:not(.sr-failed)")) {
    if (slot.firstElementChild) slot.classList.add("sr-filled");
    else slot.remove();
  }
});
