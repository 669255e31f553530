import type { AwaitedMove, MoveTask, Presence, Table } from '../../engine';
import { gmOf, seatInContest } from '../../state';
import { awaitsGm, isSpeaking, warOf } from './war.queries';

export function awaitedInWar(table: Table, presence: Presence): AwaitedMove[] {
  const war = warOf(table);
  const { phase } = war;
  const gm = gmOf(table);
  const from = (task: MoveTask, ...characters: string[]) =>
    characters.map((character) => ({ seat: seatInContest(table, character), task, character }));
  if (isSpeaking(phase) && phase.said) {
    const { character } = phase.said;
    if (awaitsGm({ table, presence }, war, phase)) return [{ seat: gm, task: 'weigh-sentence', character }];
    return from('roll-sentence', character);
  }
  switch (phase.at) {
    case 'stances':
      return from('pick-stance', ...war.fighters.flatMap(({ id, picked }) => (picked ? [] : id)));
    case 'action':
      return from('speak', phase.character);
    case 'answer':
      return from('answer', ...phase.open);
    case 'choice':
      return from('keep-die', phase.cast.character);
    case 'surplus':
      return from('spend-surplus', phase.attempt.character);
    case 'decided':
      return [{ seat: gm, task: 'end-war' }];
  }
}
