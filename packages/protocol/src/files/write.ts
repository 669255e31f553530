import { FORMAT } from '../format';
import { GAME } from './faults';

export type PackedPicture = { id: string; base64: string };

type Items = AsyncIterable<readonly object[]> | Iterable<readonly object[]>;

/** `owner` is the seat whose notes, plans and whispers it holds, if any. Each list comes in runs. */
export type FileContents = { owner: string | null; records: Items; entries: Items; pictures: Items };

const ABOUT = {
  table: 'For the whole table. It leaves out links, hidden dice, and everyone’s notes, island plans and whispers.',
  own: 'For one player only: it holds their notes, island plans and whispers. It leaves out links, hidden dice, and the other players’ notes, plans and whispers.',
};

/** One record, entry or picture to a line, so that the file can be read and compared. */
export async function* writeSavedFile({ owner, ...lists }: FileContents): AsyncGenerator<string> {
  const label = { game: GAME, format: FORMAT, about: owner ? ABOUT.own : ABOUT.table, ...(owner && { owner }) };
  yield JSON.stringify(label).slice(0, -1);
  for (const name of ['records', 'entries', 'pictures'] as const) {
    yield `,\n"${name}":[`;
    let joint = '';
    for await (const run of lists[name]) {
      if (run.length === 0) continue;
      yield joint + run.map((item) => `\n${JSON.stringify(item)}`).join();
      joint = ',';
    }
    yield '\n]';
  }
  yield '}\n';
}
