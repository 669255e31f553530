import PO from 'pofile';
import type { Source } from './extract';

/**
 * The catalogue for these messages, with the translations that `old` has. One whose English has changed under the
 * same code is kept, and marked fuzzy for the translator to look at.
 */
export function updated(old: string, language: string, messages: readonly Source[]): string {
  const catalogue = PO.parse(old);
  const before = catalogue.items;
  const byCode = new Map(before.map((item) => [item.msgctxt, item]));
  const byEnglish = new Map(before.flatMap((item) => (item.msgctxt ? [] : [[item.msgid, item]])));
  catalogue.headers = { ...catalogue.headers, Language: language, 'Content-Type': 'text/plain; charset=UTF-8' };
  catalogue.items = messages.map(({ code, english, files }) => {
    const item = (code ? byCode.get(code) : byEnglish.get(english)) ?? new PO.Item();
    if (item.msgstr[0] && item.msgid !== english) item.flags.fuzzy = true;
    return Object.assign(item, { msgctxt: code, msgid: english, references: files.slice(0, 3) });
  });
  return catalogue.toString();
}
