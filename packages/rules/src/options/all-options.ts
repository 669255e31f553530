import { bestowing } from './bestowing';
import { borrowedEpithets } from './borrowed-epithets';
import { countering } from './countering';
import { dantesCrew } from './dantes-crew';
import { epithetsAtStake } from './epithets-at-stake';
import { metricalEpithets } from './metrical-epithets';
import { momentumDie } from './momentum-die';
import { noOdds } from './no-odds';
import type { Option } from './option';
import type { OptionId } from './records';
import { sacrifice } from './sacrifice';
import { stripping } from './stripping';
import { takeTheBlow } from './take-the-blow';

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
