import { commitmentOf } from '@wine-dark-sea/rules/core';
import { setting } from '@wine-dark-sea/testkit/rules/feats';
import { inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { island } from './tables';

const contribution = 'A'.repeat(32);
const gathering = () => island().declare('odysseus', 'Polites');

function casting() {
  const table = gathering();
  return table
    .on('East', 'conflict.ready', { pools: table.live.pools, commitment: commitmentOf(contribution) })
    .ready('South', 'North');
}

const alone = () => inPort(1).by('North', 'alone.begin');

export const FATES = {
  'conflict.leave-to-fates': ['gm', gathering, { conflict: 'fight', role: 'resisting' }],
  'conflict.contribute': ['active', casting, ({ live }) => ({ roll: live.roll, contribution })],
  'conflict.start-over': ['active', casting, ({ live }) => ({ roll: live.roll })],
  'contest.leave-to-fates': [
    'gm',
    () => island().by('North', 'feat.begin', setting({ feat: 'race' }, 'odysseus', 'Polites')),
    ({ table }) => ({ contest: table.contest.get('contest').contest, character: 'Polites', leaves: true }),
  ],
  'alone.begin': ['gm', () => inPort(1), {}],
  'alone.sail-on': [
    'gm',
    () =>
      inPort(2)
        .by('North', 'crew.fill')
        .by('North', 'crew.set-sail')
        .by('North', 'keeper.remove-seat', { seat: 'East' }),
    {},
  ],
  'alone.meet': ['gm', alone, { trial: 'danger' }],
};
