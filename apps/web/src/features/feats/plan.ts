import { BASICS, castOf, type Table } from '@wine-dark-sea/rules/core';
import {
  type Chosen,
  FEATS,
  type Feat,
  type Method,
  mannerOf,
  mountOf,
  shapeIdOf,
  sidesOf,
  type Terms,
  takesEdges,
  termsAsked,
  USUAL_TERMS,
} from '@wine-dark-sea/rules/feats';
import { t, tableLanguage } from '../../platform/language';

/** The GM’s form as it stands. Until they choose who takes part, the likeliest do. */
export type Plan = { terms: Terms; entrants: Chosen[] | null; method: Method };

export const PLAN = 'feat';
export const BLANK_PLAN: Plan = {
  terms: { ...USUAL_TERMS, unit: BASICS.of(tableLanguage()).stock.strides },
  entrants: null,
  method: 'status',
};

export function newcomer(character: string, foe = false): Chosen {
  return { character, foe, advantages: 0, disadvantages: 0, mount: 12 };
}

function likeliest(table: Table, terms: Terms): Chosen[] {
  const cast = castOf(table);
  const rival = cast.findLast(({ type }) => type === 'figure') ?? cast[1];
  const opposed = sidesOf(terms) !== null || mannerOf(terms) === 'race';
  return [cast[0], opposed ? rival : undefined].flatMap((who, place) => (who ? newcomer(who.id, place > 0) : []));
}

export function wieldsWeapon(terms: Terms, { foe }: Chosen): boolean {
  return shapeIdOf(terms) === 'blows' && FEATS[terms.feat].missile !== 'string' && (!foe || terms.mutual);
}

/** Those of the plan who are still here, with only what this feat asks about them. */
export function lineUpOf(table: Table, { terms, entrants }: Plan): Chosen[] {
  const cast = castOf(table);
  return (entrants ?? likeliest(table, terms))
    .filter(({ character }) => cast.some(({ id }) => id === character))
    .map((entrant) => {
      const { character, foe, advantages, disadvantages, mount, weapon } = entrant;
      return {
        ...newcomer(character, foe && sidesOf(terms) !== null),
        ...(takesEdges(terms) && { advantages, disadvantages }),
        ...(mountOf(terms) && { mount }),
        ...(wieldsWeapon(terms, entrant) && { weapon }),
      };
    });
}

/** A field that is no longer shown must not hold up the form with what was left in it. */
export function termsOf({ terms }: Plan): Terms {
  const asked = Object.fromEntries(termsAsked(terms).map((term) => [term, terms[term]]));
  return { ...USUAL_TERMS, ...asked, feat: terms.feat, keepEdges: terms.keepEdges };
}

/** The fight that a stalk leads to, in which its winner strikes first. */
export function blowsAfter({ terms, entrants }: Feat): Plan | null {
  if (terms.feat !== 'stalk' || !entrants.some(({ result }) => result?.won)) return null;
  return {
    ...BLANK_PLAN,
    terms: { ...USUAL_TERMS, feat: 'wield' },
    entrants: entrants.map(({ character, result }) => newcomer(character, !result?.won)),
  };
}

export const PART_TITLES = {
  pursuer: t('Pursuer'),
  quarry: t('Quarry'),
  stalker: t('Stalker'),
  attacker: t('Attacker'),
  defender: t('Defender'),
  target: t('Target'),
};
