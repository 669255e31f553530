import type { Option } from '../../engine';
import { msg } from '../../lib';
import type { Modifier } from '../../model';
import { gmOf } from '../../state';
import { reviseModifiers } from '../conflict/modifiers.effects';

const SOURCE = 'momentum';

export const momentumDie: Option = {
  name: msg('momentum-die', 'Momentum die'),
  line: msg('pressing-advantage-pays', 'Pressing an advantage pays: acting on momentum adds a die to your pool.'),
  follow(tx) {
    const die: Modifier = {
      source: SOURCE,
      type: 'bonus',
      label: msg('momentum-bonus', 'momentum'),
      dice: 1,
      by: gmOf(tx.table),
      ruling: 'allowed',
      through: null,
    };
    // It stays through a tie, for as long as the side that had the momentum is the active one.
    reviseModifiers(tx, (conflict, role) => {
      const { modifiers } = conflict[role];
      if (role === 'resisting') return modifiers.filter(({ source }) => source !== SOURCE);
      return conflict.onMomentum && !modifiers.some(({ source }) => source === SOURCE)
        ? [...modifiers, die]
        : modifiers;
    });
  },
};
