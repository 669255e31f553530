import english from '@wine-dark-sea/content/en/basics.json' with { type: 'json' };
import * as z from 'zod/mini';
import { byLanguage, id, line, msg } from '../../lib';
import { twistWords } from '../records/conflict';
import { characterName, figureSheet, fullEpithet, motivationWords, vulnerabilityWords } from '../records/crew';
import { stockWays } from '../records/plan';

/** A list that is never empty. */
function some<Item extends z.ZodMiniType>(item: Item) {
  return z.tuple([item], item);
}

const sentence = line(msg('a-sentence', 'A sentence'), 200);

/** A language's suggestions and stock phrases, which every browser has. None is a secret. */
const basics = z.strictObject({
  /** What Odysseus is called. */
  hero: characterName,
  /** Words that the game writes into the story for a player. Those with slots are ICU messages. */
  stock: z.record(
    z.enum([
      'mariner',
      'strikeDown',
      'turnTables',
      'breakHold',
      'means',
      'strides',
      'lengths',
      'woundedBy',
      'fallen',
      'drowned',
      'crewman',
      'whatNext',
    ]),
    sentence,
  ),
  epithets: some(fullEpithet),
  marinerEpithets: some(fullEpithet),
  figures: some(figureSheet),
  /** The trait that an example gains with Metrical epithets. One that has too many sheds its last. */
  traitsInMetre: z.array(z.strictObject({ epithet: sentence, text: sentence, advantage: z.boolean() })),
  motivations: some(z.strictObject({ id, words: motivationWords, fulfilled: sentence })),
  names: some(characterName),
  professions: some(characterName),
  vulnerabilities: some(vulnerabilityWords),
  wounds: some(vulnerabilityWords),
  twists: some(twistWords),
  ties: some(sentence),
  /** `{name}` comes before a pause in each, so that "Odysseus, sacker of cities" needs no closing comma. */
  invocations: some(sentence),
  /** Questions for the character `{name}`: the first on an island, later ones, and those at sea. */
  openings: some(sentence),
  followUps: some(sentence),
  onDeck: some(sentence),
  ways: z.strictObject({ harm: stockWays, detention: stockWays }),
});

export const BASICS = byLanguage('basics', basics, english);
export type Basics = z.infer<typeof basics>;
