import { record } from '../chronicle/passages';
import { odysseusOf } from '../crew/characters';
import { replaceCopies } from '../erasure/copies';
import { erasureOfInvocations } from '../erasure/erasures';
import { choiceOf, nameOfSeat } from '../seats/seats';
import { id, prose } from '../table/fields';
import { refuse, refuseIf } from '../table/refusal';
import { rule } from '../table/rule';
import { all, need, nextOrder } from '../table/table';
import { during } from '../voyage/phases';
import { endVoyage } from './doom';
import { narratorOf } from './mourning';
import { invocationWords } from './records';
import { fate } from './scores';

export const chooseEnding = rule(
  'ending.choose',
  { fate },
  {
    check: (scene) => during(scene, 'crossroads') ?? choiceOf(scene, odysseusOf(scene.table).seat),
    decide: (draft, args) => endVoyage(draft, args.fate),
  },
);

export const addEpilogue = rule(
  'ending.add-epilogue',
  { text: prose },
  {
    check: (scene) =>
      during(scene, 'ended') ?? refuseIf(scene.table.epilogue.has(scene.actor), 'You have added your passage.'),
    decide(draft, { text }) {
      const { table, actor } = draft;
      record(draft, 'epilogue', text);
      const [order, passage] = [nextOrder(all(table, 'epilogue')), draft.entries.at(-1)?.id ?? ''];
      draft.put({ kind: 'epilogue', id: actor, order, by: nameOfSeat(table, actor), text, passage });
    },
  },
);

export const rewordInvocation = rule(
  'death.reword-invocation',
  { death: id, words: invocationWords },
  {
    check(scene, { death }) {
      const elegy = scene.table.elegy.get(death);
      return elegy
        ? choiceOf(scene, narratorOf(scene.table, elegy))
        : refuse('The story has moved on from that death.');
    },
    decide(draft, { death, words }) {
      const elegy = need(draft.table, 'elegy', death);
      replaceCopies(draft, { kind: 'elegy', id: death, field: 'words' }, elegy.words, '');
      draft.patch('elegy', death, { words });
      draft.log({ kind: 'invocation', death, name: elegy.name, words });
      draft.erasures.push(erasureOfInvocations(death));
    },
  },
);
