import * as z from 'zod/mini';
import { between, complaint, count, id, line, type Message, msg } from '../../lib';
import { deed } from './contest';
import { phrase } from './phrase';

export const MAX_ENTRANTS = 8;
export const MAX_MANIA = 18;
export const MAX_PATHOS = 99;
export const MAX_EDGES = 6;
export const MAX_STRENGTH = 18;
export const MAX_ABILITY = 6;
const MAX_WORN = 6;

const ability = (name: Message) => between(0, MAX_ABILITY, name);

const abilities = z.strictObject({
  strength: between(0, MAX_STRENGTH, msg('score-strength', 'Strength')),
  stamina: ability(msg('score-stamina', 'Stamina')),
  agility: ability(msg('score-agility', 'Agility')),
  knit: ability(msg('score-knit', 'Knit')),
  kit: ability(msg('score-kit', 'Kit')),
  wit: ability(msg('score-wit', 'Wit')),
  animism: ability(msg('score-animism', 'Animism')),
  social: ability(msg('score-social', 'Social')),
  esoteric: ability(msg('score-esoteric', 'Esoteric')),
});
export type Abilities = z.infer<typeof abilities>;
export type Ability = keyof Abilities;

const score = z.union([z.literal('body'), z.keyof(abilities)]);
/** What a check can be made against. */
export type Score = z.infer<typeof score>;

export const SKILLS = ['stalking', 'horsemanship', 'sling', 'swimming', 'diving'] as const;
export type Skill = (typeof SKILLS)[number];

/** All that can be edited on a sheet. */
export const particulars = z.strictObject({
  ...abilities.shape,
  hitPoints: between(0, MAX_STRENGTH + 2 * MAX_ABILITY, msg('hit-points-2', 'Hit points')),
  discord: between(0, MAX_MANIA, msg('score-discord', 'Discord')),
  rout: between(0, MAX_MANIA, msg('score-rout', 'Rout')),
  pathos: between(0, MAX_PATHOS, msg('score-pathos', 'Pathos')),
  skills: z.array(z.enum(SKILLS)).check(z.maxLength(SKILLS.length)),
  /** Null for bare hands. */
  weapon: z.nullable(id),
  armour: z
    .array(id)
    .check(
      z.maxLength(
        MAX_WORN,
        complaint(msg('nobody-wear-more', 'Nobody can wear more than {most} pieces of armour.', { most: MAX_WORN })),
      ),
    ),
});
export type Particulars = z.infer<typeof particulars>;

/** Extra damage for the first blow, if it hits this rival. */
const ambush = z.strictObject({ rival: id, damage: count });

/** A character’s sheet for feats, under the character’s id. */
const bodySheet = z.strictObject({
  kind: z.literal('bodySheet'),
  id,
  ...particulars.shape,
  /** Successes in the saddle, on the way to horsemanship. */
  rides: count,
  /** What a stalk has left for the next feat against the same rival. */
  stalked: z.nullable(
    z.strictObject({ ...ambush.shape, advantages: z.literal([0, 1]), disadvantages: z.literal([0, 1]) }),
  ),
});
export type BodySheet = z.infer<typeof bodySheet>;

export const FEAT_IDS = [
  'race',
  'pursuit',
  'march',
  'run',
  'climb',
  'fall',
  'jump',
  'stalk',
  'ride',
  'drive',
  'ski',
  'row',
  'sail',
  'swim',
  'dive',
  'wield',
  'throw',
  'hurl',
  'sling',
  'bow',
  'lift',
  'check',
] as const;
export type FeatId = (typeof FEAT_IDS)[number];

/** What the GM sets. Each feat reads only the terms that `termsAsked` names for it. */
export const terms = z.strictObject({
  feat: z.enum(FEAT_IDS),
  manner: z.enum(['alone', 'race', 'pursuit']),
  score,
  ground: z.enum(['road', 'easy', 'rough', 'broken', 'rugged']),
  running: z.boolean(),
  /** In feet, or 0 for a jump that is only measured. */
  gap: between(0, 100, msg('gap', 'The gap')),
  difficulty: between(1, 6, msg('the-difficulty', 'The difficulty')),
  rating: between(1, 13, msg('the-rating', 'The rating')),
  water: z.enum(['calm', 'stages', 'strength']),
  rounds: between(1, 20, msg('number-rounds', 'The number of rounds')),
  unit: line(msg('unit-distance', 'A unit of distance'), 24),
  lead: between(1, 200, msg('quarry-lead', 'The quarry’s lead')),
  escape: between(2, 400, msg('lead-escapes', 'The lead that escapes')),
  mutual: z.boolean(),
  mounted: z.boolean(),
  cover: z.enum(['still', 'moving', 'covered']),
  keepEdges: z.boolean(),
});
export type Terms = z.infer<typeof terms>;

export const entry = z.strictObject({
  character: id,
  /** On the other side: the quarry, or the one who is struck at. */
  foe: z.boolean(),
  advantages: between(0, MAX_EDGES, msg('number-advantages', 'The number of advantages')),
  disadvantages: between(0, MAX_EDGES, msg('number-disadvantages', 'The number of disadvantages')),
  /** The Body of their horse or team. */
  mount: between(1, 30, msg('a-horse-s-body', 'A horse’s Body')),
});

const edges = between(0, MAX_EDGES + 2, msg('number-rerolls', 'The number of rerolls'));

const entrant = z.strictObject({
  ...entry.shape,
  advantages: edges,
  disadvantages: edges,
  /** Kept here because the result stays on the stage after a figure has been forgotten. */
  name: z.string(),
  /** What their next roll must quote. Each has their own, so that rivals who roll at the same instant both succeed. */
  turn: id,
  /** Whether the checks that come before a contest are behind them. */
  readied: z.boolean(),
  rolls: count,
  /** Ground covered, stages passed or a margin, as the shape has it. */
  progress: z.int(),
  falling: z.boolean(),
  /** Knit held back as armour, and how much of it has met a blow and so is owed from their next. */
  guard: count,
  guarded: count,
  ambush: z.nullable(ambush),
  /** A failure that the GM has not yet made into a vulnerability. */
  failed: z.boolean(),
  result: z.nullable(z.strictObject({ won: z.boolean(), said: phrase })),
  /** Their latest dice. */
  workings: deed.workings,
});
export type Entrant = z.infer<typeof entrant>;

const sum = z.strictObject({ parts: z.array(z.strictObject({ label: phrase, value: z.int() })), total: count });
export type Sum = z.infer<typeof sum>;

/** The feat that is on the stage. */
const feat = z.strictObject({
  kind: z.literal('feat'),
  id: z.literal('feat'),
  contest: id,
  terms,
  entrants: z.array(entrant).check(z.minLength(1), z.maxLength(MAX_ENTRANTS)),
  /** Whether the rivals’ advantages and disadvantages have been set against each other. */
  matched: z.boolean(),
  /** The latest deed’s title, and whose roll it was. */
  latest: z.strictObject({ title: phrase, by: z.nullable(id) }),
  /** What the latest deed said that belongs to no one entrant. */
  remarks: deed.workings,
  /** The latest blow, if it hit. */
  blow: z.nullable(sum),
  /** Someone is at 0 hit points, and the feat waits for their choice. */
  door: z.nullable(
    z.strictObject({
      character: id,
      cause: phrase,
      how: phrase,
      wound: line(msg('wound', 'A wound'), 80),
      narrator: z.nullable(id),
    }),
  ),
  verdict: z.nullable(phrase),
});
export type Feat = z.infer<typeof feat>;

const gearName = line(msg('a-name', 'A name'), 40);
export const piece = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('weapon'),
    name: gearName,
    damage: between(0, 18, msg('weapon-damage', 'A weapon’s damage')),
    strength: between(0, MAX_STRENGTH, msg('strength-needs', 'The Strength that it needs')),
  }),
  z.strictObject({
    type: z.literal('armour'),
    name: gearName,
    rating: between(1, 18, msg('armour-rating', 'An armour’s rating')),
  }),
]);
export type Piece = z.infer<typeof piece>;

/** A weapon or a piece of armour that this table has added. */
const gear = z.strictObject({ kind: z.literal('gear'), id, order: count, piece });

export const FEATS_RECORDS = [bodySheet, feat, gear] as const;
