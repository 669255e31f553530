import { all, castOf, need } from '@wine-dark-sea/rules/core';
import { foe, setting } from '@wine-dark-sea/testkit/rules/feats';
import type { Client } from '@wine-dark-sea/testkit/server/client';

type Party = { north: Client; east: Client; by(client: Client, type: string, args?: object): Promise<void> };

/** Leaves a duel on the stage after its first blow, which is too weak to end it whatever the dice. */
export async function playFeats({ north, east, by }: Party): Promise<void> {
  const figure = castOf(north.table).find(({ type }) => type === 'figure');
  if (!figure) throw new Error('A duel needs a figure.');
  await by(east, 'feat.add-gear', { piece: { type: 'weapon', name: 'oar', damage: 1, strength: 2 } });
  const weapon = all(north.table, 'gear')[0]?.id;
  await by(
    north,
    'feat.begin',
    setting({ feat: 'wield' }, { character: 'odysseus', advantages: 1, weapon }, foe(figure.id)),
  );
  const { contest, entrants } = need(north.table, 'feat');
  const player = need(north.table, 'character', 'odysseus').seat === east.seat ? east : north;
  await by(player, 'feat.roll', { contest, character: 'odysseus', turn: entrants[0]?.turn, target: figure.id });
}
