import type { System } from '../../engine/system';
import { declareAction, keepDie, letStand, pass, rollAction } from './actions.commands';
import * as opening from './begin.commands';
import { follow } from './follow.effects';
import { addInjury, closeInjury } from './injuries.commands';
import { spendAdvantages, spendDisadvantages } from './points.commands';
import * as rulings from './rulings.commands';
import { addWord, removeWord, writeSheet } from './sheets.commands';
import { buy } from './surplus.commands';
import { faults } from './validate.queries';

export const words: System = {
  rules: [
    ...Object.values(opening),
    ...[declareAction, rollAction, keepDie, pass, letStand, buy],
    ...Object.values(rulings),
    ...[spendAdvantages, spendDisadvantages, addInjury, closeInjury, writeSheet, addWord, removeWord],
  ],
  follow,
  faults,
};
