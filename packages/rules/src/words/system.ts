import type { System } from '../contest/system';
import { declareAction, keepDie, letStand, pass, rollAction } from './acting';
import { faults } from './faults';
import { follow } from './following';
import { addInjury, closeInjury } from './injuries';
import * as opening from './opening';
import { spendAdvantages, spendDisadvantages } from './points';
import * as rulings from './rulings';
import { addWord, removeWord, writeSheet } from './sheets';
import { buy } from './surplus';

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
