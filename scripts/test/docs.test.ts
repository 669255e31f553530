import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readOwnPack } from '@wine-dark-sea/content/read';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { referencePages } from '../reference/pages';

const read = (path) => readFileSync(path, 'utf8');
const PAGES = [...readdirSync('.'), ...readdirSync('docs').map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith('.md'),
);

test.each(Object.entries(referencePages()))('%s is up to date', (path, text) => {
  expect(read(path) === text, 'Run "npm run reference".').toBe(true);
});

test('the JSON Schema accepts every stored record and entry, and refuses a wrong one', () => {
  const { $defs, $schema } = JSON.parse(read('docs/schema.json'));
  const [record, entry] = ['Record', 'Entry'].map((name) =>
    z.fromJSONSchema({ $schema, $defs, $ref: `#/$defs/${name}` }),
  );
  const { records, entries } = JSON.parse(read('apps/server/test/formats/2/ended.json'));

  expect(records.filter((one) => !record.safeParse(one).success)).toEqual([]);
  expect(entries.filter((one) => !entry.safeParse(one).success)).toEqual([]);
  expect(record.safeParse({ ...records[0], kind: 'note' }).success).toBe(false);
});

const anchorsOf = (page) =>
  Array.from(read(page).matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('every link and path in %s leads somewhere', (page) => {
  const links = Array.from(read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)).filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  const paths = Array.from(read(page).matchAll(/`((?:apps|packages|scripts|e2e)\/[a-z\d./-]+)`/g)).filter(
    ([, path]) => !existsSync(path),
  );

  expect([...links, ...paths].map(([found]) => found)).toEqual([]);
});

test('the JSON Schema of a pack accepts the example and the game’s own, and refuses a wrong one', () => {
  const schema = z.fromJSONSchema(JSON.parse(read('docs/pack.schema.json')));
  const example = JSON.parse(read('docs/example-pack.json'));

  expect(
    [example, readOwnPack('en'), { ...example, islands: [{}] }].map((pack) => schema.safeParse(pack).success),
  ).toEqual([true, true, false]);
});
