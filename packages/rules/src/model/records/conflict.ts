import * as z from 'zod/mini';
import { between, count, id, line, msg } from '../../lib';
import { combatOutcome } from '../dice/combat';
import { face, placement } from '../dice/placement';
import { ROLES } from '../dice/pool';
import { verdict } from '../dice/verdict';
import { status } from './crew';
import { ESCAPES } from './escapes';
import { phrase } from './phrase';
import { hash } from './proof';
import { fate, MAX_SCORE_OF_MARINER, scores } from './scores';

export const role = z.enum(ROLES);
export const goal = line(msg('goal', 'A goal'), 200);
export const stakes = z.strictObject({ harm: z.boolean(), detention: z.boolean() });
export type Stakes = z.infer<typeof stakes>;

/** One die more or fewer. A proposal counts until the GM denies it, and the GM's readiness allows all that stand. */
const modifier = z.strictObject({
  /** The id of the epithet, motivation, vulnerability or helping character. */
  source: id,
  type: z.enum(['epithet', 'motivation', 'vulnerability', 'helper', 'bonus', 'borrowed', 'counter']),
  label: phrase,
  dice: z.literal([1, -1]),
  by: id,
  ruling: z.enum(['proposed', 'allowed', 'denied']),
  /** The source of another die in this pool, without which this one falls away. */
  through: z.nullable(id),
});
export type Modifier = z.infer<typeof modifier>;

const side = z.strictObject({
  character: id,
  seat: id,
  status,
  modifiers: z.array(modifier),
  /** Points for this roll. They leave the sheet when the dice are rolled. */
  spending: scores,
  /** Another character's points, which are spent on this roll as the side's own. */
  offering: z.nullable(
    z.strictObject({
      character: id,
      name: z.string(),
      fate,
      points: between(1, MAX_SCORE_OF_MARINER, msg('offering', 'An offering')),
    }),
  ),
  /** The holder has confirmed that the spending may take a last point. */
  toTheLast: z.boolean(),
  /** Points spent on earlier rolls of this conflict, whose dice stay with the character. */
  bought: count,
  /** One of those points was the character's last, so their fate waits for this conflict and no other. */
  spentLast: z.boolean(),
  ready: z.boolean(),
  /** The hash of the contribution that its browser promised, on saying ready. */
  commitment: z.nullable(hash),
  locked: z.boolean(),
  /** To voiding the roll while placing, or to dropping the conflict while it is open. */
  agrees: z.boolean(),
});
export type Side = z.infer<typeof side>;

/** One term of a pool has changed by so many dice. */
const poolChange = z.strictObject({ by: id, role, label: phrase, dice: z.int() });
export type PoolChange = z.infer<typeof poolChange>;

/** A die that someone brought to a roll. `by` names them if they were an onlooker. */
export const credit = z.strictObject({
  role,
  type: modifier.shape.type,
  label: phrase,
  dice: modifier.shape.dice,
  by: z.nullable(z.string()),
});
export type Credit = z.infer<typeof credit>;

export const conflict = z.strictObject({
  kind: z.literal('conflict'),
  id,
  order: count,
  goal,
  /** What the resisting side wanted when it was last active. */
  otherGoal: z.nullable(goal),
  stakes,
  /** A tie leaves a conflict `open`, and a pin leaves it `held`. Those two and `waiting` are not live. In `slaying`, a captive chooses whether to cheat death. */
  stage: z.enum(['waiting', 'gathering', 'placing', 'revealed', 'open', 'held', 'slaying']),
  onMomentum: z.boolean(),
  combat: z.boolean(),
  /** It is a defender's next attack. */
  riposte: z.boolean(),
  /** A blow that would kill: waiting for the defender's choice, escaped, or not. */
  deathblow: z.nullable(z.enum(['falling', 'cheated', 'landed'])),
  /** Whoever is at the victor's mercy has pleaded, or declined to. */
  pleaded: z.boolean(),
  active: side,
  resisting: side,
  gmReady: z.boolean(),
  /** Renewed at each change to the pools, so that nobody is ready for pools that they have not seen. */
  pools: id,
  /** What the latest change did to the pools. It is empty if it was to the terms, and null before there has been one. */
  changed: z.optional(z.nullable(z.array(poolChange))),
  /** The latest roll. */
  roll: z.nullable(id),
  /** An earlier roll was tied, and voiding a later one cannot undo that. */
  tied: z.boolean(),
  /** How many of its rolls have been tied. */
  ties: z.optional(count),
  voidAsked: z.boolean(),
  /** The hold that this conflict tries to break. */
  breaks: z.nullable(id),
  /** An ally has had their one chance to break this hold. */
  rescueTried: z.boolean(),
});
export type Conflict = z.infer<typeof conflict>;

/** One side's hidden dice. */
export const hand = z.strictObject({
  kind: z.literal('hand'),
  id,
  holder: id,
  role,
  rolled: z.array(face),
  placement: z.nullable(placement),
  /** Its holder has left word to press on, if the roll is tied. */
  pressOn: z.optional(z.literal(true)),
});
export type Hand = z.infer<typeof hand>;

const shownSide = z.strictObject({ character: id, name: z.string(), seat: id, rolled: z.array(face), placement });

export const revealed = {
  roll: id,
  conflict: id,
  goal,
  active: shownSide,
  resisting: shownSide,
  verdict,
  combat: z.nullable(combatOutcome),
  escape: z.optional(z.enum(ESCAPES)),
};

/** The latest reveal, and what is still to be told of it. */
export const reveal = z.strictObject({
  kind: z.literal('reveal'),
  id: z.literal('reveal'),
  ...revealed,
  owes: z.nullable(z.enum(['narration', 'twist'])),
});
export type Reveal = z.infer<typeof reveal>;

/** The right to start a related conflict at once, under the id of the character who won it. */
export const momentum = z.strictObject({ kind: z.literal('momentum'), id, goal });

/** A goal that failed on this island, kept so that the GM can ask what has changed. Its id joins the two characters'. */
export const setback = z.strictObject({ kind: z.literal('setback'), id, goal });

export const twistWords = line(msg('a-twist', 'A twist'), 200);

/** An onlooker's idea for the live conflict's twist, under the onlooker's seat's id. */
export const suggestion = z.strictObject({
  kind: z.literal('suggestion'),
  id,
  conflict: id,
  by: z.string(),
  words: twistWords,
});
