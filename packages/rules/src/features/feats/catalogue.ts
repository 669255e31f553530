import type { FeatId, Score, Skill, Terms } from '../../model/records/feats';
import { mannerOf, shapeIdOf } from './shape-ids';

/** Two checks that come first: passing `edge` earns an advantage, and failing `strain` a disadvantage. */
export type Craft = { edge: Score; strain: Score; mount?: 'horse' | 'team'; rider?: true };

/** How a feat of stages goes wrong. */
export type Peril = { name: string; begins: string; saved: string; lost: string; how: string; wound: string };

type Description = {
  name: string;
  /** The rule in a sentence or two, for those who have not read it. */
  line: string;
  example: string;
  asks: (keyof Terms)[];
  /** What the button says. */
  verb: string;
  unit?: string;
  craft?: Craft;
  peril?: Peril;
  /** A skill that must be on the sheet, one that a Knit check teaches first, and one that success teaches. */
  needs?: Skill;
  learns?: Skill;
  teaches?: Skill;
  /** What a missile’s damage comes from: the whole `arm`, the same if a Knit check controls its `spin`, or Strength alone. */
  missile?: 'arm' | 'spin' | 'string';
};

export const FALLING: Peril = {
  name: 'The fall',
  begins: 'falls',
  saved: 'catches hold',
  lost: 'hits the ground',
  how: 'killed by a fall',
  wound: 'broken by a fall',
};

const DROWNING: Peril = {
  name: 'The water',
  begins: 'begins to drown',
  saved: 'finds a breath',
  lost: 'is washed up',
  how: 'drowned',
  wound: 'half drowned',
};

const RIDING: Craft = { edge: 'knit', strain: 'body', mount: 'horse', rider: true };

const craft = (craft: Craft, unit: string): Pick<Description, 'asks' | 'craft' | 'unit'> => ({
  asks: ['manner'],
  craft,
  unit,
});

const missile = (missile: Description['missile']): Pick<Description, 'asks' | 'missile'> => ({
  asks: ['cover', 'mutual'],
  missile,
});

// biome-ignore format: a table, read by rows
export const FEATS: Record<FeatId, Description> = {
  race: { name: 'Foot race', verb: 'Run', asks: [],
    line: 'A Body check a round, and its margin is the ground gained. Level runners race on.',
    example: 'Win the silver bowl at the funeral games' },
  pursuit: { name: 'Pursuit on foot', verb: 'Run', asks: [],
    line: 'A Body check a round, whose margin is the ground gained, until the quarry is caught or gets away.',
    example: 'Run down the thief before the harbour' },
  march: { name: 'March', verb: 'March', asks: ['ground'],
    line: 'A day’s miles are Body, Spirit and mania, less a d20, and fewer on bad ground.',
    example: 'Carry the oar inland' },
  run: { name: 'Day’s run', verb: 'Run', asks: [],
    line: 'Three miles for each point of Stamina, and more or fewer by a Strength and an Agility check.',
    example: 'Bring the warning by nightfall' },
  climb: { name: 'Climb', verb: 'Climb', asks: ['difficulty'], peril: FALLING,
    line: 'One check for each stage. After a slip, pass a Body check or fall.',
    example: 'Reach the eagle’s nest' },
  fall: { name: 'Fall', verb: 'Fall', asks: ['difficulty'], peril: FALLING,
    line: 'The damage is the difficulty and a d20, less the best of Strength, Stamina and Agility.',
    example: 'Step off Circe’s roof' },
  jump: { name: 'Jump', verb: 'Jump', asks: ['running', 'gap'],
    line: 'Body and the margin of a Body check, in feet. From standing, half of that.',
    example: 'Leap from the quay to the stern' },
  stalk: { name: 'Stalk', verb: 'Roll the stalk', asks: [],
    line: 'Both roll, and the better margin takes the upper hand into the next feat between them.',
    example: 'Creep up on the sentry' },
  ride: { name: 'Ride', verb: 'Ride', ...craft(RIDING, 'lengths'),
    line: 'A Body check, at a disadvantage without horsemanship. In a race, the horse’s Body sets the pace.',
    example: 'Stay on the king’s white mare' },
  drive: { name: 'Drive', verb: 'Drive', ...craft({ edge: 'kit', strain: 'body', mount: 'team' }, 'lengths'),
    line: 'Kit may earn an advantage and Body a disadvantage. Then the team’s Body sets the pace.',
    example: 'Take the chariot round the post' },
  ski: { name: 'Ski', verb: 'Ski', ...craft({ edge: 'kit', strain: 'body' }, 'lengths'),
    line: 'Kit may earn an advantage and Body a disadvantage. Then the skier’s Body sets the pace.',
    example: 'Get down ahead of the snow' },
  row: { name: 'Row', verb: 'Row', ...craft({ edge: 'strength', strain: 'stamina' }, 'lengths'),
    line: 'Strength may earn an advantage and Stamina a disadvantage. Then Body pulls the oar, one rower to a boat.',
    example: 'Round the rock and be first home' },
  sail: { name: 'Sail', verb: 'Sail', ...craft({ edge: 'agility', strain: 'stamina' }, 'lengths'),
    line: 'Agility may earn an advantage and Stamina a disadvantage. Then Body works the sail, one sailor to a boat.',
    example: 'Weather the cape' },
  swim: { name: 'Swim', verb: 'Swim', asks: ['water'], learns: 'swimming', peril: DROWNING,
    line: 'A Knit check to learn, and a Body check to do. Bad water goes by stages, and a load by Strength.',
    example: 'Make the river mouth' },
  dive: { name: 'Dive', verb: 'Dive', asks: ['difficulty'], teaches: 'diving', peril: DROWNING,
    line: 'One check for each stage. After a slip, pass a Body check or begin to drown.',
    example: 'Free the anchor stone' },
  wield: { name: 'Wield a weapon', verb: 'Strike', asks: ['mutual', 'mounted'],
    line: 'A Body check hits. The damage is Strength, Knit and the weapon, less armour and Agility.',
    example: 'Settle it with spears' },
  throw: { name: 'Throw', verb: 'Throw', ...missile('arm'),
    line: 'A spear or a rock. A Body check hits, for Strength, Knit and the weapon, less armour and Agility.',
    example: 'Bring down the stag' },
  hurl: { name: 'Hurl', verb: 'Hurl', ...missile('spin'),
    line: 'An axe or a knife. As a throw, but a failed Knit check takes from the damage.',
    example: 'Send the axe after him' },
  sling: { name: 'Sling', verb: 'Sling', ...missile('string'), needs: 'sling',
    line: 'It takes the skill. A Body check hits, for Strength alone, less armour and Agility.',
    example: 'Knock the lookout from the wall' },
  bow: { name: 'Bow', verb: 'Shoot', ...missile('string'),
    line: 'A Body check hits, for Strength alone, less armour and Agility.',
    example: 'Shoot through the twelve axes' },
  lift: { name: 'Lift, bend or break', verb: 'Heave', asks: ['rating'],
    line: 'Strength and a d6 must reach the rating. Where they never could, a 1 on a d20 is a miracle.',
    example: 'Roll the stone from the cave mouth' },
  check: { name: 'Bare check', verb: 'Roll the check', asks: ['score'],
    line: 'For anything else: a d20 at or under Body, or a d6 at or under an ability.',
    example: 'Hold on to the fig tree' },
};

export const USUAL_TERMS: Terms = {
  feat: 'race',
  manner: 'alone',
  score: 'body',
  ground: 'road',
  running: true,
  gap: 0,
  difficulty: 3,
  rating: 8,
  water: 'calm',
  rounds: 3,
  unit: 'strides',
  lead: 6,
  escape: 18,
  mutual: true,
  mounted: false,
  cover: 'moving',
  keepEdges: false,
};

/** The checks that every rival makes once, before a race or a fight on horseback. */
export function preliminariesOf(terms: Terms): Craft | null {
  if (terms.feat === 'wield') return terms.mounted ? RIDING : null;
  return (shapeIdOf(terms) === 'track' && FEATS[terms.feat].craft) || null;
}

/** The beast whose Body is checked in place of the entrant’s. A lone rider is only trying to stay on. */
export function mountOf(terms: Terms): 'horse' | 'team' | null {
  const { craft } = FEATS[terms.feat];
  return craft?.rider && mannerOf(terms) === 'alone' ? null : (craft?.mount ?? null);
}

/** What the two sides are called, in a feat that has them. */
export function sidesOf(terms: Terms): { own: string; foe: string } | null {
  if (mannerOf(terms) === 'pursuit') return { own: 'pursuer', foe: 'quarry' };
  if (terms.feat === 'stalk') return { own: 'stalker', foe: 'quarry' };
  return shapeIdOf(terms) === 'blows' ? { own: 'attacker', foe: terms.mutual ? 'defender' : 'target' } : null;
}

export function hasRivals(terms: Terms): boolean {
  return sidesOf(terms) !== null || mannerOf(terms) === 'race';
}

/** A march and a fall have a die but no check, so there is nothing to reroll. */
export function takesEdges({ feat }: Terms): boolean {
  return feat !== 'march' && feat !== 'fall';
}

const ASKED_BY_MANNER: Record<Terms['manner'], (keyof Terms)[]> = {
  alone: [],
  race: ['rounds', 'unit'],
  pursuit: ['lead', 'escape', 'unit'],
};
const ASKED_BY_WATER: Record<Terms['water'], (keyof Terms)[]> = {
  calm: [],
  stages: ['difficulty'],
  strength: ['rating'],
};

export function termsAsked(terms: Terms): (keyof Terms)[] {
  return [
    ...FEATS[terms.feat].asks,
    ...ASKED_BY_MANNER[mannerOf(terms)],
    ...(terms.feat === 'swim' ? ASKED_BY_WATER[terms.water] : []),
  ];
}

const CONTESTS: Partial<Record<FeatId, string>> = {
  ride: 'Horse',
  drive: 'Chariot',
  ski: 'Ski',
  row: 'Rowing',
  sail: 'Sailing',
};

/** "Climb", "Rowing race". */
export function nameOfFeat(terms: Terms): string {
  const kind = CONTESTS[terms.feat];
  if (terms.feat === 'wield') return terms.mutual ? 'Hand to hand' : 'A blow';
  return kind && terms.manner !== 'alone' ? `${kind} ${terms.manner}` : FEATS[terms.feat].name;
}
