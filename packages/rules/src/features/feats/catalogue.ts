import { type Message, msg } from '../../lib';
import type { FeatId, Score, Skill, Terms } from '../../model/records/feats';
import { mannerOf, shapeIdOf } from './shape-ids';

/** Two checks that come first: passing `edge` earns an advantage, and failing `strain` a disadvantage. */
export type Craft = { edge: Score; strain: Score; mount?: 'horse' | 'team'; rider?: true };

/** How a feat of stages goes wrong. */
export type Peril = Record<'name' | 'verb' | 'begins' | 'saved' | 'lost' | 'how', Message> & {
  wound: 'fallen' | 'drowned';
};

type Description = {
  name: Message;
  /** The rule in a sentence or two, for those who have not read it. */
  line: Message;
  example: Message;
  asks: (keyof Terms)[];
  /** What the button says. */
  verb: Message;
  unit?: 'lengths';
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
  name: msg('fall', 'The fall'),
  verb: msg('roll-fall', 'Roll for the fall'),
  begins: msg('falls', 'falls'),
  saved: msg('catches-hold', 'catches hold'),
  lost: msg('hits-ground', 'hits the ground'),
  how: msg('killed-fall', 'killed by a fall'),
  wound: 'fallen',
};

const DROWNING: Peril = {
  name: msg('water', 'The water'),
  verb: msg('roll-water', 'Roll for the water'),
  begins: msg('begins-drown', 'begins to drown'),
  saved: msg('finds-breath', 'finds a breath'),
  lost: msg('washed-up', 'is washed up'),
  how: msg('drowned', 'drowned'),
  wound: 'drowned',
};

const RIDING: Craft = { edge: 'knit', strain: 'body', mount: 'horse', rider: true };

const craft = (craft: Craft, unit: 'lengths'): Pick<Description, 'asks' | 'craft' | 'unit'> => ({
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
  race: { name: msg('feat-race', 'Foot race'), verb: msg('feat-race-verb', 'Run'), asks: [],
    line: msg('body-check-round', 'A Body check a round, and its margin is the ground gained. Level runners race on.'),
    example: msg('win-silver-bowl', 'Win the silver bowl at the funeral games') },
  pursuit: { name: msg('feat-pursuit', 'Pursuit on foot'), verb: msg('feat-pursuit-verb', 'Run'), asks: [],
    line: msg('body-check-round-whose', 'A Body check a round, whose margin is the ground gained, until the quarry is caught or gets away.'),
    example: msg('run-down-thief', 'Run down the thief before the harbour') },
  march: { name: msg('feat-march', 'March'), verb: msg('feat-march-verb', 'March'), asks: ['ground'],
    line: msg('day-miles-body', 'A day’s miles are Body, Spirit and mania, less a d20, and fewer on bad ground.'),
    example: msg('carry-oar-inland', 'Carry the oar inland') },
  run: { name: msg('feat-run', 'Day’s run'), verb: msg('feat-run-verb', 'Run'), asks: [],
    line: msg('three-miles-each', 'Three miles for each point of Stamina, and more or fewer by a Strength and an Agility check.'),
    example: msg('bring-warning-nightfall', 'Bring the warning by nightfall') },
  climb: { name: msg('feat-climb', 'Climb'), verb: msg('feat-climb-verb', 'Climb'), asks: ['difficulty'], peril: FALLING,
    line: msg('one-check-each', 'One check for each stage. After a slip, pass a Body check or fall.'),
    example: msg('reach-eagle-nest', 'Reach the eagle’s nest') },
  fall: { name: msg('feat-fall', 'Fall'), verb: msg('feat-fall-verb', 'Fall'), asks: ['difficulty'], peril: FALLING,
    line: msg('damage-difficulty-d20', 'The damage is the difficulty and a d20, less the best of Strength, Stamina and Agility.'),
    example: msg('step-off-circe', 'Step off Circe’s roof') },
  jump: { name: msg('feat-jump', 'Jump'), verb: msg('feat-jump-verb', 'Jump'), asks: ['running', 'gap'],
    line: msg('body-margin-body', 'Body and the margin of a Body check, in feet. From standing, half of that.'),
    example: msg('leap-quay-stern', 'Leap from the quay to the stern') },
  stalk: { name: msg('feat-stalk', 'Stalk'), verb: msg('feat-stalk-verb', 'Roll the stalk'), asks: [],
    line: msg('both-roll-better', 'Both roll, and the better margin takes the upper hand into the next feat between them.'),
    example: msg('creep-up-sentry', 'Creep up on the sentry') },
  ride: { name: msg('feat-ride', 'Ride'), verb: msg('feat-ride-verb', 'Ride'), ...craft(RIDING, 'lengths'),
    line: msg('body-check-disadvantage', 'A Body check, at a disadvantage without horsemanship. In a race, the horse’s Body sets the pace.'),
    example: msg('stay-king-white', 'Stay on the king’s white mare') },
  drive: { name: msg('feat-drive', 'Drive'), verb: msg('feat-drive-verb', 'Drive'), ...craft({ edge: 'kit', strain: 'body', mount: 'team' }, 'lengths'),
    line: msg('kit-may-earn', 'Kit may earn an advantage and Body a disadvantage. Then the team’s Body sets the pace.'),
    example: msg('take-chariot-round', 'Take the chariot round the post') },
  ski: { name: msg('feat-ski', 'Ski'), verb: msg('feat-ski-verb', 'Ski'), ...craft({ edge: 'kit', strain: 'body' }, 'lengths'),
    line: msg('kit-may-earn-advantage', 'Kit may earn an advantage and Body a disadvantage. Then the skier’s Body sets the pace.'),
    example: msg('get-down-ahead', 'Get down ahead of the snow') },
  row: { name: msg('feat-row', 'Row'), verb: msg('feat-row-verb', 'Row'), ...craft({ edge: 'strength', strain: 'stamina' }, 'lengths'),
    line: msg('strength-may-earn', 'Strength may earn an advantage and Stamina a disadvantage. Then Body pulls the oar, one rower to a boat.'),
    example: msg('round-rock-first', 'Round the rock and be first home') },
  sail: { name: msg('feat-sail', 'Sail'), verb: msg('feat-sail-verb', 'Sail'), ...craft({ edge: 'agility', strain: 'stamina' }, 'lengths'),
    line: msg('agility-may-earn', 'Agility may earn an advantage and Stamina a disadvantage. Then Body works the sail, one sailor to a boat.'),
    example: msg('weather-cape', 'Weather the cape') },
  swim: { name: msg('feat-swim', 'Swim'), verb: msg('feat-swim-verb', 'Swim'), asks: ['water'], learns: 'swimming', peril: DROWNING,
    line: msg('knit-check-learn', 'A Knit check to learn, and a Body check to do. Bad water goes by stages, and a load by Strength.'),
    example: msg('make-river-mouth', 'Make the river mouth') },
  dive: { name: msg('feat-dive', 'Dive'), verb: msg('feat-dive-verb', 'Dive'), asks: ['difficulty'], teaches: 'diving', peril: DROWNING,
    line: msg('one-check-each-stage', 'One check for each stage. After a slip, pass a Body check or begin to drown.'),
    example: msg('free-anchor-stone', 'Free the anchor stone') },
  wield: { name: msg('feat-wield', 'Wield a weapon'), verb: msg('feat-wield-verb', 'Strike'), asks: ['mutual', 'mounted'],
    line: msg('body-check-hits', 'A Body check hits. The damage is Strength, Knit and the weapon, less armour and Agility.'),
    example: msg('settle-spears', 'Settle it with spears') },
  throw: { name: msg('feat-throw', 'Throw'), verb: msg('feat-throw-verb', 'Throw'), ...missile('arm'),
    line: msg('spear-rock-body', 'A spear or a rock. A Body check hits, for Strength, Knit and the weapon, less armour and Agility.'),
    example: msg('bring-down-stag', 'Bring down the stag') },
  hurl: { name: msg('feat-hurl', 'Hurl'), verb: msg('feat-hurl-verb', 'Hurl'), ...missile('spin'),
    line: msg('axe-knife-throw', 'An axe or a knife. As a throw, but a failed Knit check takes from the damage.'),
    example: msg('send-axe-after', 'Send the axe after him') },
  sling: { name: msg('feat-sling', 'Sling'), verb: msg('feat-sling-verb', 'Sling'), ...missile('string'), needs: 'sling',
    line: msg('takes-skill-body', 'It takes the skill. A Body check hits, for Strength alone, less armour and Agility.'),
    example: msg('knock-lookout-wall', 'Knock the lookout from the wall') },
  bow: { name: msg('feat-bow', 'Bow'), verb: msg('feat-bow-verb', 'Shoot'), ...missile('string'),
    line: msg('body-check-hits-strength', 'A Body check hits, for Strength alone, less armour and Agility.'),
    example: msg('shoot-through-twelve', 'Shoot through the twelve axes') },
  lift: { name: msg('feat-lift', 'Lift, bend or break'), verb: msg('feat-lift-verb', 'Heave'), asks: ['rating'],
    line: msg('strength-d6-must', 'Strength and a d6 must reach the rating. Where they never could, a 1 on a d20 is a miracle.'),
    example: msg('roll-stone-cave', 'Roll the stone from the cave mouth') },
  check: { name: msg('feat-check', 'Bare check'), verb: msg('feat-check-verb', 'Roll the check'), asks: ['score'],
    line: msg('anything-else-d20', 'For anything else: a d20 at or under Body, or a d6 at or under an ability.'),
    example: msg('hold-fig-tree', 'Hold on to the fig tree') },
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

export type Part = 'pursuer' | 'quarry' | 'stalker' | 'attacker' | 'defender' | 'target';

/** What the two sides are called, in a feat that has them. */
export function sidesOf(terms: Terms): { own: Part; foe: Part } | null {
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

const CONTESTS: Partial<Record<FeatId, Record<'race' | 'pursuit', Message>>> = {
  ride: { race: msg('horse-race', 'Horse race'), pursuit: msg('horse-pursuit', 'Horse pursuit') },
  drive: { race: msg('chariot-race', 'Chariot race'), pursuit: msg('chariot-pursuit', 'Chariot pursuit') },
  ski: { race: msg('ski-race', 'Ski race'), pursuit: msg('ski-pursuit', 'Ski pursuit') },
  row: { race: msg('rowing-race', 'Rowing race'), pursuit: msg('rowing-pursuit', 'Rowing pursuit') },
  sail: { race: msg('sailing-race', 'Sailing race'), pursuit: msg('sailing-pursuit', 'Sailing pursuit') },
};

/** "Climb", "Rowing race". */
export function nameOfFeat(terms: Terms): Message {
  const kind = CONTESTS[terms.feat];
  if (terms.feat === 'wield') return terms.mutual ? msg('hand-hand', 'Hand to hand') : msg('blow', 'A blow');
  return kind && terms.manner !== 'alone' ? kind[terms.manner] : FEATS[terms.feat].name;
}
