import { all, erasureOfInvocations, need, nextOrder, rule } from '../../engine';
import { id, msg, prose, refuse, refuseIf } from '../../lib';
import { fate, invocationWords } from '../../model';
import { checkActsFor, during, logPassage, odysseusOf, signatureOf } from '../../state';
import { narratorOf } from '../crew/invocations.effects';
import { replaceCopies } from '../erasure/copies.effects';
import { endVoyage } from './zero-score.effects';

export const chooseEnding = rule(
  'ending.choose',
  { fate },
  {
    check: (ctx) => during(ctx, 'crossroads') ?? checkActsFor(ctx, odysseusOf(ctx.table).seat),
    decide: (tx, args) => endVoyage(tx, args.fate),
  },
);

export const addEpilogue = rule(
  'ending.add-epilogue',
  { text: prose },
  {
    check: (ctx) =>
      during(ctx, 'ended') ??
      refuseIf(ctx.table.epilogue.has(ctx.actor), msg('added-passage', 'You have added your passage.')),
    decide(tx, { text }) {
      const { table, actor } = tx;
      logPassage(tx, 'epilogue', text);
      const [order, passage] = [nextOrder(all(table, 'epilogue')), tx.entries.at(-1)?.id ?? ''];
      tx.put({ kind: 'epilogue', id: actor, order, by: signatureOf(table, actor), text, passage });
    },
  },
);

export const rewordInvocation = rule(
  'death.reword-invocation',
  { death: id, words: invocationWords },
  {
    check(ctx, { death }) {
      const invocation = ctx.table.elegy.get(death);
      return invocation
        ? checkActsFor(ctx, narratorOf(ctx.table, invocation))
        : refuse(msg('story-moved-death', 'The story has moved on from that death.'));
    },
    decide(tx, { death, words }) {
      const invocation = need(tx.table, 'elegy', death);
      replaceCopies(tx, { kind: 'elegy', id: death, field: 'words' }, invocation.words, '');
      tx.patch('elegy', death, { words });
      tx.log({ kind: 'invocation', death, name: invocation.name, words });
      tx.erasures.push(erasureOfInvocations(death));
    },
  },
);
