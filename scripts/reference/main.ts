import { writeFileSync } from 'node:fs';
import { referencePages } from './pages';

for (const [path, text] of Object.entries(referencePages())) writeFileSync(path, text);
