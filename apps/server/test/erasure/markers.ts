// Stories that put a marker in every field whose words can go. One that begins "gone" must then be found nowhere, and one
// that begins "kept" must still be there.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { all, figuresOf, legalPlacements, need } from '@wine-dark-sea/rules/core';
import { rolledPlan } from '@wine-dark-sea/testkit/rules/library';
import { ofTheIsland, png, putPicture } from '@wine-dark-sea/testkit/server/images';
import { keyOf } from '@wine-dark-sea/testkit/server/repeatable';
import { declaration } from '@wine-dark-sea/testkit/server/steps';

/** The markers of one sort in some text, each once. */
export function markersIn(text, sort = 'gone') {
  return [...new Set(text.match(new RegExp(`${sort}Q[a-z]+Q`, 'g')))].map((found) => found.slice(5, -1)).sort();
}

export function bytesIn(folder) {
  return readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'latin1'))
    .join();
}

const gone = (name) => `goneQ${name}Q`;
const kept = (name) => `keptQ${name}Q`;

function moves({ host, north, east, catchUp }) {
  async function by(client, type, args = {}) {
    await client.do(type, args);
    await catchUp();
    return (type.startsWith('talk.') ? client.chat : client.entries).at(-1).id;
  }
  async function roll(active, resisting) {
    host.dice({ active, resisting });
    for (const client of [east, north])
      await by(client, 'conflict.ready', { conflict: client.live.id, pools: client.live.pools });
    for (const client of [east, north]) {
      const [{ role, rolled }] = all(client.table, 'hand');
      await by(client, 'conflict.lock', { roll: client.live.roll, placement: legalPlacements(role, rolled)[0] });
    }
  }
  return {
    by,
    roll,
    mend: (client, entry, text = '') => by(client, 'story.mend', { entry, text }),
    say: (client, text, to = null) => by(client, 'talk.say', { text, as: null, to }),
    narrate: (client, text, vulnerability = null) =>
      by(client, 'conflict.narrate', { roll: client.live.roll, text, vulnerability }),
    takeBack: (client) => by(client, 'undo.take-back', { act: need(client.table, 'act').act }),
    figure: (name) => by(north, 'figure.add', { sheet: { name, status: 'hero', epithets: [] } }),
    last: (kind) => north.entries.findLast((entry) => entry.kind === kind),
  };
}

/** What `removeWords` leaves for every player to read. */
export const KEPT = ['caption', 'chat', 'invocation', 'landfall', 'mended', 'passage', 'thread', 'veil'];

/** Takes a party from port to an island, by moves that every format has had. West's seat goes. */
export async function removeWords(party) {
  const { north, east, west, join } = party;
  const { by, roll, mend, say, narrate, takeBack, figure, last } = moves(party);
  await by(north, 'crew.fill');
  await by(north, 'crew.set-sail');

  const plan = rolledPlan(north.table, () => 0);
  await by(north, 'oracle.keep', { ...plan, name: gone('discardedplan') });
  await by(north, 'oracle.discard');
  await by(north, 'oracle.keep', { ...plan, text: gone('earlierplan') });
  await by(north, 'oracle.keep', plan);
  await by(north, 'island.landfall', { name: gone('island'), text: gone('undonelandfall') });
  await takeBack(north);
  await by(north, 'island.landfall', { name: 'Noon', text: gone('landfall') });
  await mend(north, last('landfall').id, kept('landfall'));

  await by(east, 'story.tell', { text: kept('passage') });
  await mend(east, await by(east, 'story.tell', { text: gone('withdrawn') }));
  const mended = await by(east, 'story.tell', { text: gone('mended') });
  await mend(east, mended, gone('mendedtwice'));
  await mend(east, mended, kept('mended'));
  await by(east, 'story.tell', { text: gone('takenback') });
  await takeBack(east);

  for (const text of [gone('draft'), gone('deletednote')]) await by(east, 'note.write', { text });
  const [revised, deleted] = all(east.table, 'note').map(({ id }) => id);
  await by(east, 'safety.add', { type: 'line', words: gone('line') });
  await by(east, 'thread.open', { type: 'oath', words: gone('thread') });
  await putPicture(north, ofTheIsland(north, gone('caption')), png(), 'removed');
  // Enough rows for a checkpoint, which then holds those words too.
  await Promise.all(
    Array.from({ length: 200 }, () => west.do('talk.say', { text: 'Row. '.repeat(40), as: null, to: null })),
  );
  await by(east, 'note.revise', { note: revised, text: kept('note') });
  await by(east, 'note.delete', { note: deleted });
  await by(north, 'safety.remove', { boundary: all(north.table, 'boundary')[0].id });
  const thread = all(north.table, 'thread')[0].id;
  await by(north, 'thread.reword', { thread, type: 'debt', words: gone('rewordedthread') });
  await by(north, 'thread.remove', { thread });
  await by(north, 'picture.remove', { picture: 'removed' });
  await by(east, 'safety.add', { type: 'veil', words: kept('veil') });
  await by(east, 'thread.open', { type: 'oath', words: kept('thread') });
  await putPicture(north, ofTheIsland(north, kept('caption')), png(), 'shown');

  await say(east, kept('chat'));
  await say(east, kept('whisper'), north.seat);
  await say(west, gone('removedwhisper'), east.seat);
  await by(west, 'note.write', { text: gone('removednote') });
  await by(north, 'keeper.remove-seat', { seat: west.seat });
  const south = await join('South');
  await south.do('talk.say', { text: gone('unreadable'), as: null, to: south.seat });
  await south.do('note.write', { text: gone('reissuednote') });
  await by(north, 'keeper.reissue-seat', { seat: south.seat, key: keyOf('South again') });

  const before = await by(east, 'story.tell', { text: gone('rewound') });
  await figure(gone('figure'));
  const rival = figuresOf(north.table)[0].id;
  await by(east, 'conflict.declare', { ...declaration('odysseus', rival), goal: gone('goal') });
  await roll('6 6 6', '1 1 1');
  await narrate(east, gone('narration'));
  await by(north, 'sheet.add-vulnerability', { character: 'odysseus', words: gone('vulnerability') });
  await by(north, 'undo.rewind', { before });

  await figure('Her Champion');
  await by(east, 'conflict.declare', { ...declaration('odysseus', figuresOf(north.table)[0].id), combat: true });
  await roll('6 6 6', '1 1 1');
  await narrate(east, gone('withdrawnnarration'));
  await mend(east, last('passage').id);
  for (const words of [gone('invocation'), kept('invocation')])
    await by(east, 'death.reword-invocation', { death: all(east.table, 'elegy')[0].id, words });
}

/** Goes on from there to the ending, by the moves that format 1 lacked. */
export async function withdrawWords(party) {
  const { north, east } = party;
  const { by, mend, say, figure, last } = moves(party);
  await mend(east, await say(east, gone('chat')));
  await mend(east, await say(east, gone('whisper'), north.seat));
  await mend(east, await by(east, 'story.roll', { dice: `3d6 # ${gone('label')}` }));
  await mend(east, await by(east, 'talk.roll', { dice: `3d6 # ${gone('chatlabel')}`, to: null }));
  await mend(north, await say(east, gone('chatbykeeper')));
  await mend(north, await by(east, 'story.tell', { text: gone('passagebykeeper') }));

  await figure(`The ${gone('swept')} Queen`);
  const queen = figuresOf(north.table).at(-1).id;
  await by(east, 'conflict.declare', { ...declaration('odysseus', queen), goal: `Call her ${gone('swept')}` });
  await by(north, 'conflict.void', { conflict: north.live.id });
  await say(east, `She is ${gone('swept')}.`);
  await by(north, 'keeper.withdraw-words', { words: gone('swept') });

  await by(north, 'sheet.correct-score', { character: 'odysseus', fate: 'wanderlust', score: 0 });
  await by(east, 'ending.add-epilogue', { text: gone('epilogue') });
  await mend(east, last('passage').id);
}
