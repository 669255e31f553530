import { erasureOfInvocations } from '../../engine/erasure';
import { rule } from '../../engine/rule';
import { all, need, nextOrder } from '../../engine/table';
import { id, prose } from '../../lib/fields';
import { refuse, refuseIf } from '../../lib/refusal';
import { invocationWords } from '../../model/records/fate';
import { fate } from '../../model/records/scores';
import { odysseusOf } from '../../state/characters.queries';
import { record } from '../../state/passages.effects';
import { during } from '../../state/phases.queries';
import { choiceOf, nameOfSeat } from '../../state/seats.queries';
import { narratorOf } from '../crew/invocations.effects';
import { replaceCopies } from '../erasure/copies.effects';
import { endVoyage } from './zero-score.effects';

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
