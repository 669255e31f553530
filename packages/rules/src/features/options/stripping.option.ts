import type { Option } from '../../engine/option';
import { rule } from '../../engine/rule';
import { all, type Table } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { id } from '../../lib/fields';
import { refuseIf } from '../../lib/refusal';
import type { Epithet } from '../../model/records/crew';
import { isDoomed, ODYSSEUS, odysseusOf, styled } from '../../state/characters.queries';
import { answering, debtsOf, owe } from '../../state/choices.effects';
import { liveConflict } from '../../state/conflicts.queries';
import { inPort, isOver } from '../../state/phases.queries';

function isStripped(table: Table, epithet: string): boolean {
  return table.shelved.get(epithet)?.vessel === null;
}

/** Which of his epithets are his to pick from now, and which way they would go. One that is in an object still counts as his. */
export function reckonEpithets(table: Table): { falling: boolean; count: number; choices: Epithet[] } {
  const { epithets, scores } = odysseusOf(table);
  const kept = epithets.filter(({ id }) => !isStripped(table, id));
  const excess = kept.length - Math.min(scores.mortality, scores.wanderlust, epithets.length);
  const choices = excess > 0 ? kept : epithets.filter((epithet) => !kept.includes(epithet));
  return { falling: excess > 0, count: Math.abs(excess), choices };
}

function restore(draft: Draft, epithet: Epithet): void {
  draft.remove({ kind: 'shelved', id: epithet.id });
  draft.notice('crew', `He is ${styled('Odysseus', epithet)} again.`);
}

export const pickEpithet = rule(
  'option.pick-epithet',
  { debt: id, epithet: id },
  {
    check: (scene, { debt, epithet }) =>
      answering(scene, debt, 'stripping', () =>
        refuseIf(
          !reckonEpithets(scene.table).choices.some(({ id }) => id === epithet),
          'That epithet is not one to pick from.',
        ),
      ),
    decide(draft, args) {
      const { falling, choices } = reckonEpithets(draft.table);
      const epithet = choices.find(({ id }) => id === args.epithet);
      draft.remove({ kind: 'debt', id: args.debt });
      if (!epithet) return;
      if (!falling) return restore(draft, epithet);
      draft.put({ kind: 'shelved', id: epithet.id, owner: ODYSSEUS, vessel: null });
      draft.notice('crew', `Nobody calls him ${styled('Odysseus', epithet)} any more.`);
    },
  },
);

export const stripping: Option = {
  name: 'Stripping',
  line: 'As his end nears, his names desert him: his lower score caps how many epithets he keeps. His player chooses them.',
  rules: [pickEpithet],
  follow(draft) {
    const { table } = draft;
    const odysseus = odysseusOf(table);
    for (const record of all(table, 'shelved')) {
      if (!record.vessel && !odysseus.epithets.some(({ id }) => id === record.id)) draft.remove(record);
    }
    const live = liveConflict(table);
    const betweenConflicts = !live || (live.stage === 'gathering' && live.roll === null);
    const { falling, count, choices } = reckonEpithets(table);
    const due = count > 0 && !inPort(table) && !isOver(table) && !isDoomed(odysseus);
    // Where all that fell away may return, there is nothing to pick.
    const choosing = due && (falling || count < choices.length);
    const [debt] = debtsOf(table, 'stripping');

    if (debt && !choosing) draft.remove(debt);
    if (!due || !betweenConflicts) return;
    if (!choosing) for (const epithet of choices) restore(draft, epithet);
    else if (!debt) owe(draft, ODYSSEUS, { type: 'stripping' });
  },
  lift(draft) {
    for (const record of all(draft.table, 'shelved')) if (!record.vessel) draft.remove(record);
    for (const debt of debtsOf(draft.table, 'stripping')) draft.remove(debt);
  },
};
