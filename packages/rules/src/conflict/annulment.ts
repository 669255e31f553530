import { capOf } from '../crew/characters';
import { changeScores } from '../fate/path';
import { eachFate, total } from '../fate/scores';
import type { Draft } from '../table/draft';
import { need } from '../table/table';
import type { Conflict } from './records';
import { AT_REST } from './sides';

/** Voids a conflict that has not been revealed. Its dice are never shown, and this roll's points return. */
export function annul(draft: Draft, conflict: Conflict): void {
  const { active, resisting, stage } = conflict;
  const refund = stage === 'placing' && total(resisting.spending) > 0;
  const what = stage === 'placing' ? 'The roll is voided, unseen' : 'The conflict is called off';
  draft.notice('conflict', `${what}: “${conflict.goal}”.${refund ? ' The spent points return.' : ''}`);
  if (stage === 'placing') draft.clear('hand');

  const spender = need(draft.table, 'character', resisting.character);
  if (refund && spender.type !== 'figure') {
    const scores = eachFate((fate) => Math.min(capOf(spender), spender.scores[fate] + resisting.spending[fate]));
    changeScores(draft, spender, scores, 'returned');
  }

  if (!conflict.tied) {
    draft.remove(conflict);
    const hold = conflict.breaks === null ? undefined : draft.table.conflict.get(conflict.breaks);
    if (hold) draft.put({ ...hold, rescueTried: false });
    return;
  }
  const sides = { active: { ...active, ...AT_REST }, resisting: { ...resisting, ...AT_REST } };
  draft.put({ ...conflict, ...sides, stage: 'open', voidAsked: false, gmReady: false });
}
