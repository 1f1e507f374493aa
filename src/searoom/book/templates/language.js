// The switch keeps the reader's place, and is remembered. In the app the server reads the choice and acts on it.
// A site has no server, so this runs before the page is drawn, and does what server/choice.py does.
const KEY = "searoom-language";
const served = publication === "app";

function wanted() {
  let chosen = null;
  try {
    chosen = localStorage.getItem(KEY);
  } catch {
    // With storage refused, nothing would keep a reader in the language that they switched to.
    if (document.referrer.startsWith(location.origin)) return language;
  }
  const spoken = language === "en" ? navigator.languages.map((tag) => tag.split("-")[0].toLowerCase()) : [];
  return [chosen, ...spoken, language].find((code) => code === language || versions[code]);
}

function place() {
  if (scrollY < innerHeight / 2 || !document.querySelector(".sr-book")) return location.hash;
  const top = (part) => part.getBoundingClientRect().top;
  const shown = (parts) => [...document.querySelectorAll(parts)].filter((part) => part.checkVisibility?.() !== false);
  const within = (height) => (part) => top(part) >= 0 && top(part) < height;
  // What begins near the top of the window, or else what has begun above it and fills it.
  const parts = shown(".sr-chapter[id], .clause, .sr-slot");
  const read = parts.find(within(innerHeight / 3)) ?? parts.findLast((part) => top(part) < 0);
  const id = (shown(".sr-sought").find(within(innerHeight)) ?? read)?.id;
  return id ? `#${id}` : location.hash;
}

addEventListener("click", (event) => {
  const link = event.target.closest?.("a[hreflang]");
  if (!versions[link?.hreflang]) return;
  try {
    if (served) document.cookie = `${KEY}=${link.hreflang}; path=/; max-age=34560000; samesite=lax`;
    else localStorage.setItem(KEY, link.hreflang);
  } catch {
    // It is then not remembered.
  }
  link.href = versions[link.hreflang] + place();
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  // Back should not return to a page that would only send the reader here again.
  event.preventDefault();
  location.replace(link.href);
});

if (!served && wanted() !== language) location.replace(versions[wanted()] + location.search + location.hash);
