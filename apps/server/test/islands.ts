import { figuresOf } from '@wine-dark-sea/rules/crew/characters';
import { consult } from '@wine-dark-sea/rules/oracle/consulting';
import { need } from '@wine-dark-sea/rules/table/table';
import { seeded } from '../../../packages/rules/test/moves';
import { Client, newKey, post } from './client';

/** A new table's only player, at sea. */
export async function underSail(url: string): Promise<Client> {
  const key = newKey();
  const player = await new Client(url, (await post(url, 'tables', { name: 'North', key })).body.table, key).connect();
  await player.do('crew.fill');
  await player.do('crew.set-sail');
  return player;
}

/** Each island is the oracle's, and leaves its figures, a note and forty short lines behind it. */
export async function visitIslands(player: Client, count: number): Promise<void> {
  const pick = seeded(count);
  for (let visited = 0; visited < count; visited++) {
    await player.do('oracle.accept', consult(player.table, pick));
    await player.do('note.write', { text: `${figuresOf(player.table).at(-1)?.name} is lying. `.repeat(8) });
    const lines = Array.from({ length: 20 }, () => [
      player.do('story.tell', { text: 'They row until the coast is a line, and then until it is not.' }),
      player.do('talk.say', { text: 'ok', as: null, to: null }),
    ]);
    await Promise.all(lines.flat());
    await player.do('reckoning.call', { island: need(player.table, 'voyage').island });
    await player.do('reckoning.settle', { pledges: need(player.table, 'reckoning').pledges });
  }
}
