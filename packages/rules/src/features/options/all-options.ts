import type { Option } from '../../engine';
import type { OptionId } from '../../model';
import { bestowing } from './bestowing.option';
import { borrowedEpithets } from './borrowed-epithets.option';
import { countering } from './countering.option';
import { dantesCrew } from './dantes-crew.option';
import { epithetsAtStake } from './epithets-at-stake.option';
import { metricalEpithets } from './metrical-epithets.option';
import { momentumDie } from './momentum-die.option';
import { noOdds } from './no-odds.option';
import { sacrifice } from './sacrifice.option';
import { stripping } from './stripping.option';
import { takeTheBlow } from './take-the-blow.option';

export const OPTIONS: Record<OptionId, Option> = {
  'momentum-die': momentumDie,
  'borrowed-epithets': borrowedEpithets,
  'take-the-blow': takeTheBlow,
  sacrifice,
  'dantes-crew': dantesCrew,
  countering,
  'epithets-at-stake': epithetsAtStake,
  bestowing,
  stripping,
  'metrical-epithets': metricalEpithets,
  'no-odds': noOdds,
};

// Countering is last, because it answers the dice that other options add.
export const FOLLOWING_ORDER = Object.values(OPTIONS).sort(
  (a, b) => Number(a === countering) - Number(b === countering),
);

/** Each option, by the types of its own commands. */
export const OWNERS = new Map(
  FOLLOWING_ORDER.flatMap((option) => option.rules?.map(({ type }) => [type, option] as const) ?? []),
);
