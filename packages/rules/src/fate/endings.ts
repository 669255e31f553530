import { record } from '../chronicle/passages';
import { odysseusOf } from '../crew/characters';
import { choiceOf, nameOfSeat } from '../seats/seats';
import { id, prose } from '../table/fields';
import { refuse, refuseIf } from '../table/refusal';
import { rule } from '../table/rule';
import { need } from '../table/table';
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
      draft.put({ kind: 'epilogue', id: actor, order: table.epilogue.size, by: nameOfSeat(table, actor), text });
      record(draft, 'epilogue', text);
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
      draft.patch('elegy', death, { words });
      draft.log({ kind: 'invocation', death, name: need(draft.table, 'elegy', death).name, words });
    },
  },
);
