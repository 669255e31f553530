// A browser's translator takes React's text nodes out of the page, and puts in its own or merges them. React would then
// throw when it moved one, and write to nodes that nobody sees. So each is put back at once, emptied. When React next
// changes anything beside it, the translation there gives way to the real text, which the translator takes up afresh.

type Translation = { originals: Map<Node, string>; standIns: Node[] };

const translations = new WeakMap<Node, Translation>();
const removedByScript = new WeakSet<Node>();

/** React marks each node that it will come back to. */
function isReacts(node: Node): boolean {
  return Object.keys(node).some((key) => key.startsWith('__reactFiber'));
}

function childrenBefore(parent: Node, records: readonly MutationRecord[]): Node[] {
  const children = Array.from<Node>(parent.childNodes);
  for (const { previousSibling, addedNodes, removedNodes } of records.toReversed())
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, addedNodes.length, ...removedNodes);
  return children;
}

function putBack(parent: Node, records: readonly MutationRecord[], standIns: Node[]): void {
  const translation: Translation = translations.get(parent) ?? { originals: new Map(), standIns: [] };
  translations.set(parent, translation);
  translation.standIns.push(...standIns);
  let next: Node | null = null;
  for (const child of childrenBefore(parent, records).reverse()) {
    if (child instanceof Text && isReacts(child)) {
      const original = records.find(({ target }) => target === child)?.oldValue ?? child.data;
      if (!translation.originals.has(child)) translation.originals.set(child, original);
      if (child.parentNode !== parent) {
        // A translator that wraps the node itself keeps a copy.
        child.replaceWith(child.data);
        child.data = '';
        parent.insertBefore(child, next);
      }
    }
    if (child.parentNode === parent) next = child;
  }
}

function giveWay(parent: Node, records: readonly MutationRecord[]): void {
  const translation = translations.get(parent);
  if (!translation) return;
  translations.delete(parent);
  for (const standIn of translation.standIns) standIn.parentNode?.removeChild(standIn);
  for (const [text, original] of translation.originals)
    if (!records.some(({ target }) => target === text)) text.nodeValue = original;
}

function mend(parent: Node, records: readonly MutationRecord[]): void {
  const taken = records
    .flatMap(({ removedNodes }) => [...removedNodes])
    .filter((node) => node instanceof Text && node.parentNode !== parent && isReacts(node));
  if (!taken.length && !translations.has(parent)) return;
  const foreign = records.flatMap(({ addedNodes }) => [...addedNodes]).filter((node) => !isReacts(node));
  const translated =
    foreign.some((node) => node instanceof Element) || taken.some((node) => !removedByScript.has(node));
  if (translated) putBack(parent, records, foreign);
  else giveWay(parent, records);
}

export function tolerateTranslators(): void {
  // A record does not say who made it, and this is how React removes a node.
  const { removeChild } = Node.prototype;
  Node.prototype.removeChild = function <Child extends Node>(this: Node, child: Child): Child {
    removedByScript.add(child);
    removeChild.call(this, child);
    return child;
  };

  const observer = new MutationObserver((records) => {
    const byParent = new Map<Node, MutationRecord[]>();
    // A text that was merged into, and then taken out, no longer knows its parent.
    const parents = new Map(
      records.flatMap(({ target, removedNodes }) => [...removedNodes].map((node) => [node, target])),
    );
    for (const record of records) {
      const { type, target } = record;
      const parent = type === 'childList' ? target : (parents.get(target) ?? target.parentNode);
      if (parent)
        byParent
          .set(parent, byParent.get(parent) ?? [])
          .get(parent)
          ?.push(record);
    }
    for (const [parent, own] of byParent) mend(parent, own);
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });
}
