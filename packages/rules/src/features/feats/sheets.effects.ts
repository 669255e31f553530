import * as z from 'zod/mini';
import { need } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { type Message, msg, series } from '../../lib';
import type { Character, Status } from '../../model';
import {
  type Abilities,
  type Ability,
  type BodySheet,
  MAX_MANIA,
  MAX_PATHOS,
  type Score,
  type Skill,
} from '../../model/records/feats';

export const SUITES: Record<'body' | 'mind' | 'spirit', readonly Ability[]> = {
  body: ['strength', 'stamina', 'agility'],
  mind: ['knit', 'kit', 'wit'],
  spirit: ['animism', 'social', 'esoteric'],
};
export const ABILITIES = Object.values(SUITES).flat();

export const BY_STATUS: Record<Status, number> = { mortal: 3, hero: 4, divine: 6 };
const STRENGTH_OF_ODYSSEUS = 5;
export const USUAL_WEAPON = 'spear';

export const method = z.enum(['status', 'rolled']);
export type Method = z.infer<typeof method>;

export const SCORE_NAMES = {
  body: msg('score-body', 'Body'),
  mind: msg('score-mind', 'Mind'),
  spirit: msg('score-spirit', 'Spirit'),
  strength: msg('score-strength', 'Strength'),
  stamina: msg('score-stamina', 'Stamina'),
  agility: msg('score-agility', 'Agility'),
  knit: msg('score-knit', 'Knit'),
  kit: msg('score-kit', 'Kit'),
  wit: msg('score-wit', 'Wit'),
  animism: msg('score-animism', 'Animism'),
  social: msg('score-social', 'Social'),
  esoteric: msg('score-esoteric', 'Esoteric'),
  discord: msg('score-discord', 'Discord'),
  rout: msg('score-rout', 'Rout'),
  pathos: msg('score-pathos', 'Pathos'),
};

export const SKILL_NAMES: Record<Skill, Message> = {
  horsemanship: msg('skill-horsemanship', 'horsemanship'),
  swimming: msg('skill-swimming', 'swimming'),
  diving: msg('skill-diving', 'diving'),
  sling: msg('skill-sling', 'sling'),
  stalking: msg('skill-stalking', 'stalking'),
};

/** "Wit 4". */
export function scoreSaid(score: keyof typeof SCORE_NAMES, value: number): Message {
  return series([SCORE_NAMES[score], `${value}`]);
}

export function bodyOf({ strength, stamina, agility }: Abilities): number {
  return strength + stamina + agility;
}

export function spiritOf({ animism, social, esoteric }: Abilities): number {
  return animism + social + esoteric;
}

export function scoreOf(sheet: Abilities, score: Score): number {
  return score === 'body' ? bodyOf(sheet) : sheet[score];
}

/** Even a Body of 0 is alive. */
export function fullHealth(sheet: Abilities): number {
  return Math.max(1, bodyOf(sheet));
}

export function ridesToLearn({ knit }: Abilities): number {
  return Math.max(1, 6 - knit);
}

/** New abilities take the hit points up or down with Body, so that wounds stay as deep as they were. */
export function hitPointsAfter(sheet: BodySheet, abilities: Abilities): number {
  const moved = sheet.hitPoints + fullHealth(abilities) - fullHealth(sheet);
  return sheet.hitPoints === 0 ? 0 : Math.max(1, moved);
}

/** A sheet that is made again gets new abilities, and keeps everything else. */
export function makeSheet(tx: Transaction, character: Character, how: Method): BodySheet {
  const next = () => (how === 'rolled' ? tx.die(6) : BY_STATUS[character.status]);
  const abilities: Abilities = {
    strength: character.type === 'odysseus' ? STRENGTH_OF_ODYSSEUS : next(),
    stamina: next(),
    agility: next(),
    knit: next(),
    kit: next(),
    wit: next(),
    animism: next(),
    social: next(),
    esoteric: next(),
  };
  const old = tx.table.bodySheet.get(character.id);
  const sheet: BodySheet = {
    kind: 'bodySheet',
    id: character.id,
    discord: 0,
    rout: 0,
    pathos: 0,
    skills: [],
    weapon: USUAL_WEAPON,
    armour: [],
    rides: 0,
    stalked: null,
    ...old,
    ...abilities,
    hitPoints: old ? hitPointsAfter(old, abilities) : fullHealth(abilities),
  };
  tx.put(sheet);
  return sheet;
}

export function abilitiesSaid(sheet: Abilities): Message {
  return series(
    ABILITIES.map((ability) => scoreSaid(ability, sheet[ability])),
    ', ',
  );
}

/** What a fall survived and a stalk won both leave behind. Returns it in words. */
export function harden(tx: Transaction, who: string): Message {
  const sheet = need(tx.table, 'bodySheet', who);
  const discord = Math.min(MAX_MANIA, sheet.discord + 1);
  const pathos = Math.min(MAX_PATHOS, sheet.pathos + 1);
  tx.put({ ...sheet, discord, pathos });
  return msg('discord-now-pathos', 'Discord is now {discord}, and Pathos {pathos}.', { discord, pathos });
}

export function learn(tx: Transaction, who: string, skill: Skill): void {
  const sheet = need(tx.table, 'bodySheet', who);
  tx.put({ ...sheet, skills: [...new Set([...sheet.skills, skill])] });
}
