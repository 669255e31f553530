import './fetch-next';
import { entry, tableRecord } from '@wine-dark-sea/rules/core';
import { loadLanguage } from '../platform/language-files';
import { WANTED_LANGUAGE } from '../platform/wanted-language';

// The rules' schemas are slow to set up, and need no language. Using them here has that done while the rest is still arriving.
for (const schema of [tableRecord, entry]) schema.safeParse(null);

// Not a top-level await, with which Safari runs a later script before those that it imports. If the words do not come, English stands in.
const run = () => import('./main').then(({ start }) => start());
void loadLanguage(WANTED_LANGUAGE).then(run, run);
