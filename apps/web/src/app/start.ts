import { loadLanguage } from '../platform/language-files';
import { WANTED_LANGUAGE } from '../platform/wanted-language';

// Not a top-level await, with which Safari runs a later script before those that it imports. If the words do not come, English stands in.
const run = () => import('./main');
void loadLanguage(WANTED_LANGUAGE).then(run, run);
