import * as z from 'zod/mini';
import { need } from '../../engine';
import type { Transaction } from '../../engine/transaction';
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

export const SUITES: Record<'Body' | 'Mind' | 'Spirit', readonly Ability[]> = {
  Body: ['strength', 'stamina', 'agility'],
  Mind: ['knit', 'kit', 'wit'],
  Spirit: ['animism', 'social', 'esoteric'],
};
export const ABILITIES = Object.values(SUITES).flat();

export const BY_STATUS: Record<Status, number> = { mortal: 3, hero: 4, divine: 6 };
const STRENGTH_OF_ODYSSEUS = 5;
export const USUAL_WEAPON = 'spear';

export const method = z.enum(['status', 'rolled']);
export type Method = z.infer<typeof method>;

export function titled(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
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

export function abilitiesSaid(sheet: Abilities): string {
  return ABILITIES.map((ability) => `${titled(ability)} ${sheet[ability]}`).join(', ');
}

/** What a fall survived and a stalk won both leave behind. Returns it in words. */
export function harden(tx: Transaction, who: string): string {
  const sheet = need(tx.table, 'bodySheet', who);
  const discord = Math.min(MAX_MANIA, sheet.discord + 1);
  const pathos = Math.min(MAX_PATHOS, sheet.pathos + 1);
  tx.put({ ...sheet, discord, pathos });
  return `Discord is now ${discord}, and Pathos ${pathos}.`;
}

export function learn(tx: Transaction, who: string, skill: Skill): void {
  const sheet = need(tx.table, 'bodySheet', who);
  tx.put({ ...sheet, skills: [...new Set([...sheet.skills, skill])] });
}
