import { schema } from '@colyseus/schema';

export const Epithet = schema({ words: 'string', traits: ['string'] });

export const Character = schema({
  id: 'string',
  name: 'string',
  player: 'uint8',
  hero: 'boolean',
  profession: 'string',
  life: 'string',
  mortality: 'uint8',
  wanderlust: 'uint8',
  vulnerability: 'string',
  epithets: [Epithet],
  motivations: ['string'],
});

const Side = schema({
  character: 'string',
  player: 'uint8',
  commitment: 'string',
  seal: 'string',
  awaited: 'boolean',
  lock: 'string',
  shown: 'string',
});

const Stage = schema({
  id: 'string',
  pools: 'string',
  roll: 'string',
  step: 'string',
  goal: 'string',
  harm: 'boolean',
  detention: 'boolean',
  outcome: 'string',
  narrator: 'string',
  twist: 'boolean',
});

/** An entry never changes, so it is one string, which costs Colyseus far less than tracking its fields. */
export const State = schema({ stage: Stage, active: Side, resisting: Side, crew: [Character], chronicle: ['string'] });
