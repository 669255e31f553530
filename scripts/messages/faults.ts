import { keyOf, treeOf } from '@wine-dark-sea/rules/lib';
import PO from 'pofile';
import type { Source } from './extract';

type Tree = ReturnType<typeof treeOf>;

/** The slots and tags that a message shows, and those that only choose among its wordings. */
function slotsOf(tree: Tree, slots = { shown: new Set<string>(), all: new Set<string>() }, counted = '') {
  for (const element of tree) {
    if (typeof element === 'string') continue;
    const [slot, type, style, plurals] = element;
    const name = slot === '#' ? counted : slot;
    slots.all.add(name);
    if (!plurals && type !== 'select') slots.shown.add(name);
    const choices = plurals ?? (typeof style === 'object' ? style : {});
    for (const choice of Object.values(choices)) slotsOf(choice, slots, plurals ? slot : counted);
  }
  return slots;
}

/** A translation shows all that its English shows, and asks for nothing that its English is not given. */
export function faultOf(english: string, translation: string): string | null {
  try {
    const [wanted, given] = [slotsOf(treeOf(english)), slotsOf(treeOf(translation))];
    const lost = [...wanted.shown].find((slot) => !given.shown.has(slot));
    const strange = [...given.all].find((slot) => !wanted.all.has(slot));
    return lost ? `it leaves out {${lost}}` : strange ? `there is no {${strange}}` : null;
  } catch (error) {
    return `it is not an ICU message (${Object(error).message})`;
  }
}

/** What is missing from a language's messages.po, or wrong in it. */
export function faultsOf(catalogue: string, messages: readonly Source[]): string[] {
  const items = PO.parse(catalogue).items.filter(({ obsolete }) => !obsolete);
  const byKey = new Map(items.map((item) => [keyOf(item.msgid, item.msgctxt), item]));
  return messages.flatMap(({ code, english }) => {
    const item = byKey.get(keyOf(english, code));
    const [translation] = item?.msgstr ?? [];
    const isStale = item?.flags.fuzzy || item?.msgid !== english;
    const fault = !translation
      ? 'it is not translated'
      : isStale
        ? 'its English has changed'
        : faultOf(english, translation);
    return fault ? `“${english}”: ${fault}.` : [];
  });
}
