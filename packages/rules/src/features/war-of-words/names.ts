import { type Message, msg } from '../../lib';
import type { Stance } from '../../model/dice/war-of-words';
import type { Item, Lexeme } from '../../model/records/war-of-words';

export const STANCE_WORDS: Record<Stance, Message> = {
  fire: msg('stance-fire', 'fire'),
  water: msg('stance-water', 'water'),
  air: msg('stance-air', 'air'),
  earth: msg('stance-earth', 'earth'),
};

export const QUALITY_NAMES: Record<Item['quality'], Message> = {
  poor: msg('quality-poor', 'poor'),
  typical: msg('quality-typical', 'typical'),
  high: msg('quality-high', 'high'),
  optimum: msg('quality-optimum', 'optimum'),
};

const CLASSES = {
  verb: {
    fire: msg('fire-verb', 'a fire verb'),
    water: msg('water-verb', 'a water verb'),
    air: msg('air-verb', 'an air verb'),
    earth: msg('earth-verb', 'an earth verb'),
    general: msg('general-verb', 'a general verb'),
  },
  adverb: {
    fire: msg('fire-adverb', 'a fire adverb'),
    water: msg('water-adverb', 'a water adverb'),
    air: msg('air-adverb', 'an air adverb'),
    earth: msg('earth-adverb', 'an earth adverb'),
    general: msg('general-adverb', 'a general adverb'),
  },
};

export function classOf({ part, stance }: Pick<Lexeme, 'part' | 'stance'>): Message {
  return CLASSES[part][stance ?? 'general'];
}
