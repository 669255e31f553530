import { record } from '../chronicle/passages';
import { odysseusOf } from '../crew/characters';
import { choiceOf, nameOfSeat } from '../seats/seats';
import { prose } from '../table/fields';
import { refuseIf } from '../table/refusal';
import { rule } from '../table/rule';
import { during } from '../voyage/phases';
import { endVoyage } from './doom';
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
