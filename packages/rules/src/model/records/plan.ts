import * as z from 'zod/mini';
import { atMost, complaint, count, id, line, type Message, msg, optionalLine, optionalProse } from '../../lib';
import { goal } from './conflict';
import { figureSheet, MAX_TRAITS, status } from './crew';
import { frieze } from './motifs';
import { THREAD_TYPES } from './threads';
import { islandName } from './voyage';

export const MAX_INHABITANTS = 6;
const MAX_NOTE = 600;

/** Every plan has these two. The danger threatens Mortality, and the temptation Wanderlust. */
export const MAIN_TRIALS = ['danger', 'temptation'] as const;
export type MainTrial = (typeof MAIN_TRIALS)[number];
/** A `moment` is a mariner's. */
export const OWN_TRIALS = [...MAIN_TRIALS, 'moment'] as const;
export type OwnTrial = (typeof OWN_TRIALS)[number];
/** A `return` is of something that has followed the ship from an earlier island. */
export const TRIALS = [...OWN_TRIALS, 'return'] as const;
export type TrialKind = (typeof TRIALS)[number];

/** Odysseus is active, he resists, a mariner is active, or there is no roll. */
export const WAYS = ['act', 'resist', 'send', 'yield'] as const;
export type WayKind = (typeof WAYS)[number];

/** How a trial ends for the crew. */
export const RESULTS = ['won', 'half', 'lost'] as const;
export type Result = (typeof RESULTS)[number];

/** What may take the place of a roll when Odysseus acts: a war of words, or one of these feats. */
export const CONTESTS = ['words', 'race', 'row', 'sail', 'stalk', 'climb', 'dive', 'lift'] as const;
export type ContestKind = (typeof CONTESTS)[number];

const stake = z.enum(['harm', 'detention']);
export type Stake = z.infer<typeof stake>;

type Text = z.ZodMiniType<string, string>;

/** The parts of a plan, for a draft and for a finished one. Those differ only in what they ask of a text. */
function partsOf<Sheet extends z.core.$ZodShape>(
  text: (what: Message, most?: number) => Text,
  needed: Record<'goal' | 'name' | 'text', Text>,
  sheet: Sheet,
) {
  const some = (what: Message, most?: number) => z.optional(text(what, most));
  const several = <Item extends z.ZodMiniType>(item: Item, most: number, what: Message) =>
    z.optional(
      z
        .array(item)
        .check(
          z.maxLength(
            most,
            complaint(msg('there-can-be-at-most', 'There can be at most {most} {what}.', { most, what })),
          ),
        ),
    );

  const given = { label: text(msg('a-way-in', 'A way in'), 120), lost: some(msg('outcome', 'An outcome')) };
  const way = { ...given, won: some(msg('outcome', 'An outcome')), half: some(msg('outcome', 'An outcome')) };
  const trial = {
    /** What its figure wants, against the crew. */
    goal: needed.goal,
    /** The set-up, which is read out. */
    note: text(msg('note', 'A note')),
    /** The vulnerability that it can leave. */
    mark: some(msg('vulnerability', 'A vulnerability'), 80),
    /** The stock motivations that it bears on, each with what is told when a win advances it. */
    serves: several(
      z.strictObject({ motivation: id, words: text(msg('advance', 'An advance')) }),
      4,
      msg('motivations', 'motivations'),
    ),
    act: z.optional(
      z.strictObject({
        ...way,
        contest: z.optional(z.enum(CONTESTS)),
        says: several(text(msg('saying', 'A saying'), 200), 8, msg('sayings', 'sayings')),
      }),
    ),
    resist: z.optional(z.strictObject(way)),
    send: z.optional(z.strictObject(way)),
    yield: z.optional(z.strictObject(given)),
  };
  /** `by` is the place, among the inhabitants, of the one who poses it. */
  const posed = { by: count, ...trial };
  const comeback = { figure: z.strictObject(sheet), stakes: stake, ...trial };
  const inhabitant = z.strictObject({
    ...sheet,
    wants: some(msg('want', 'A want'), 200),
    /** Without this, they come on with the first trial that they pose. */
    enters: z.optional(z.enum(['landfall', ...OWN_TRIALS])),
  });
  const error = complaint(
    msg('island-1-inhabitants', 'An island has from 1 to {most} inhabitants.', { most: MAX_INHABITANTS }),
  );

  const plan = {
    name: needed.name,
    /** What the crew sees first. */
    text: needed.text,
    inhabitants: z.array(inhabitant).check(z.minLength(1, error), z.maxLength(MAX_INHABITANTS, error)),
    danger: z.strictObject(posed),
    temptation: z.strictObject(posed),
    moment: z.optional(z.strictObject({ ...posed, stakes: stake })),
    order: several(z.enum(OWN_TRIALS), OWN_TRIALS.length, msg('trials', 'trials')),
    /** The island of a pack that it began as. */
    source: z.optional(id),
    /** For a GM who is choosing an island. */
    pitch: some(msg('pitch', 'A pitch'), 200),
    frieze: z.optional(frieze),
    sign: some(msg('sign', 'A sign'), 300),
    question: some(msg('a-question', 'A question'), 300),
    secret: some(msg('secret', 'A secret')),
    secretAfter: z.optional(z.enum(OWN_TRIALS)),
    ties: several(text(msg('change-scene', 'A change of scene'), 300), 4, msg('changes-scene', 'changes of scene')),
    reckoning: some(msg('a-question', 'A question'), 300),
    /** What is told if his story ends here. */
    ends: z.optional(
      z.strictObject({ mortality: some(msg('ending', 'An ending')), wanderlust: some(msg('ending', 'An ending')) }),
    ),
    /** It becomes a thread if the trial `after` ends as `on` says, and then a trial on a later island. */
    follows: z.optional(
      z.strictObject({
        type: z.enum(THREAD_TYPES),
        words: text(msg('wording-thread', 'The wording of a thread'), 300),
        after: z.enum(OWN_TRIALS),
        on: z.enum(['won', 'not-won', 'any']),
        ...comeback,
      }),
    ),
  };
  return { plan, comeback, way, given };
}

const finished = partsOf(
  (what, most = MAX_NOTE) => optionalLine(what, most),
  { goal, name: islandName, text: optionalProse },
  figureSheet.shape,
);

/** A plan that is fit to land on. */
export const finishedPlan = finished.plan;

/** All four ways in, for a trial that has none of its own. */
export const stockWays = z.strictObject({
  mark: line(msg('vulnerability', 'A vulnerability'), 80),
  act: z.strictObject(finished.way),
  resist: z.strictObject(finished.way),
  send: z.strictObject(finished.way),
  yield: z.strictObject(finished.given),
});

/** A trial that brings its own figure, and so can be met on any island. */
export const comeback = z.strictObject(finished.comeback);
export type Comeback = z.infer<typeof comeback>;

// Never trimmed, since a draft comes back to a field in which its author may be between two words.
const rough = z
  .string()
  .check(
    z.refine(
      (text) => optionalProse.safeParse(text).success,
      complaint(msg('text-holds-control', 'The text holds a control character.')),
    ),
  );
const roughLine = rough.check(...atMost(MAX_NOTE, msg('apart-sight-part', 'Apart from the sight, a part')));

const roughEpithet = z.strictObject({
  words: roughLine,
  place: z.enum(['before', 'after']),
  syllables: z.optional(count),
  traits: z.array(z.strictObject({ text: roughLine, advantage: z.boolean() })).check(z.maxLength(2 * MAX_TRAITS)),
});

/** Any part may be half written. */
export const plan = z.strictObject(
  partsOf(
    () => roughLine,
    { goal: roughLine, name: roughLine, text: rough },
    { name: roughLine, status, epithets: z.array(roughEpithet).check(z.maxLength(6)) },
  ).plan,
);
export type Plan = z.infer<typeof plan>;
export type Inhabitant = Plan['inhabitants'][number];
export type Trial = Omit<Plan['danger'], 'by'>;
export type Way = NonNullable<Trial['act']>;
export type Follower = NonNullable<Plan['follows']>;

export type Fault = { path: PropertyKey[]; message: Message };

/** What is wrong between the parts of a plan, each of which has the right shape. */
export function* faultsOfPlan(plan: Plan): Generator<Fault> {
  const { inhabitants, order = [] } = plan;
  for (const kind of OWN_TRIALS) {
    if ((plan[kind]?.by ?? 0) >= inhabitants.length)
      yield {
        path: [kind, 'by'],
        message: msg('must-come-one', 'The {trial} must come from one of the inhabitants, who are counted from 0.', {
          trial: TRIAL_WORDS[kind],
        }),
      };
  }
  if (new Set(order).size < order.length)
    yield { path: ['order'], message: msg('trial-order-twice', 'A trial is in the order twice.') };
}

export const TRIAL_WORDS: Record<TrialKind, Message> = {
  danger: msg('trial-danger', 'danger'),
  temptation: msg('trial-temptation', 'temptation'),
  moment: msg('trial-moment', 'moment'),
  return: msg('trial-return', 'return'),
};
