import type { System } from '../../engine';
import { follow } from './follow.effects';
import { faults } from './validate.queries';

export const words: System = {
  follow,
  faults,
};
