import { pickBy } from '../../lib';

const SCENE_CHANGES: [string, ...string[]] = [
  'The light is going, and neither will give way.',
  'A crowd has gathered, and has begun to take sides.',
  'The wind swings round, and brings rain with it.',
  'Down on the beach, the tide has turned.',
  'Someone cries out, and for a breath both look away.',
  'The ground between them is not as firm as it looked.',
  'A bird crosses on the left. Each takes the omen for the other’s.',
  'Both have seen, now, what the other is holding back.',
  'Smoke drifts between them, from something that should not be burning.',
  'A third voice speaks up, and is not thanked for it.',
  'Far off, a horn sounds. There is less time than there was.',
  'The first anger is spent, and what is left is colder.',
];

/** What changes the scene after a tied roll, unless its teller has something better. */
export function sceneChangeOf(roll: string): string {
  return pickBy(SCENE_CHANGES, roll);
}
