// `npm run messages`: brings each language's messages.po up to date with the source, and says what is left to do.
import { writeFileSync } from 'node:fs';
import { LANGUAGES, readMessages } from '@wine-dark-sea/content/read';
import { ENGLISH } from '@wine-dark-sea/rules/lib';
import { updated } from './catalogue';
import { extract } from './extract';
import { faultsOf } from './faults';

const SHOWN = 20;

const messages = extract();
for (const language of LANGUAGES.filter((tag) => tag !== ENGLISH)) {
  const file = `packages/content/${language}/messages.po`;
  const catalogue = updated(readMessages(language), language, messages);
  writeFileSync(file, catalogue);
  const faults = faultsOf(catalogue, messages);
  console.log(`${file}: ${messages.length} messages, ${faults.length} to see to.`);
  for (const fault of faults.slice(0, SHOWN)) console.log(`  ${fault}`);
}
