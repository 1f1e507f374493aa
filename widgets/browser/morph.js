// Bring an element's children up to date with new markup, keeping focus, scroll, open folds and what is
// being typed. Children are matched by `data-key` or `id`, or else by tag in order.

export function morph(target, markup) {
  const fresh = target.cloneNode(false);
  fresh.innerHTML = markup;
  morphChildren(target, fresh);
}

/** The same for some elements only, each found by its `data-key`. */
export function morphParts(target, markup) {
  const fresh = target.cloneNode(false);
  fresh.innerHTML = markup;
  for (const part of [...fresh.children]) {
    const old = target.querySelector(`[data-key="${part.dataset.key}"]`);
    if (old) morphNode(old, part);
  }
}

const keyOf = (node) => `${node.nodeName}:${node.dataset?.key ?? node.id ?? ""}:${node.dataset?.act ?? ""}`;

function morphChildren(old, fresh) {
  const spare = new Map();
  for (const node of [...old.childNodes].reverse()) {
    if (!spare.has(keyOf(node))) spare.set(keyOf(node), []);
    spare.get(keyOf(node)).push(node);
  }
  const pairs = [...fresh.childNodes].map((node) => [spare.get(keyOf(node))?.pop(), node]);
  for (const nodes of spare.values()) for (const node of nodes) node.remove();
  let place = old.firstChild;
  for (const [kept, node] of pairs) {
    if (kept && kept === place) place = place.nextSibling;
    else old.insertBefore(kept ?? node, place);
    if (kept) morphNode(kept, node);
  }
}

function morphNode(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-board")) return;
  const before = statedValue(old);
  const after = statedValue(fresh);
  if (old.nodeName === "DETAILS") fresh.open = old.open;
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  morphChildren(old, fresh);
  const typing = old === document.activeElement && old.dirty;
  if (before !== after && !typing) restate(old);
}

// What the kernel last said that a field holds, as against what the reader may have typed since.
function statedValue(field) {
  if (field.nodeName === "SELECT") return [...field.options].find((option) => option.defaultSelected)?.value;
  return ["checkbox", "radio"].includes(field.type) ? field.defaultChecked : field.defaultValue;
}

export function restate(field) {
  const value = statedValue(field);
  if (typeof value === "boolean") field.checked = value;
  else if (value !== undefined && field.value !== value) field.value = value;
}
