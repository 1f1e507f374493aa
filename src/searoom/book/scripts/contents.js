// The contents list marks the chapter being read, and folds into a bar on a narrow screen.
const contents = document.querySelector(".sr-contents");
if (!contents) return;
const opener = contents.querySelector(".sr-open-contents");
const links = [...contents.querySelectorAll('a[href^="#"]')];

function markChapter() {
  const begun = (link) => document.getElementById(link.hash.slice(1)).getBoundingClientRect().top < innerHeight / 3;
  const current = links.findLast(begun);
  for (const link of links) link.ariaCurrent = link === current ? "location" : null;
  // Its search button stands in for the masthead's box.
  contents.classList.toggle("sr-scrolled", scrollY > 40);
  opener.querySelector("span").textContent = current?.textContent ?? "";
}

addEventListener("click", (event) => {
  opener.ariaExpanded = String(opener.contains(event.target) && opener.ariaExpanded === "false");
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape") opener.ariaExpanded = "false";
});
addEventListener("scroll", markChapter, { passive: true });
markChapter();
