import * as z from 'zod/mini';
import { need, type RuleContext, rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { count, does, id, type Refusal, refuse, refuseIf } from '../../lib';
import {
  type Character,
  characterName,
  FATE_NAMES,
  fate,
  looseEpithet,
  MAX_QUALITIES,
  marinerSheet,
  motivationWords,
  status,
  vulnerabilityWords,
} from '../../model';
import {
  capOf,
  changeScores,
  giveVulnerability,
  gmOnly,
  inPort,
  isGm,
  nameOfSeat,
  notOver,
  odysseusOf,
  spelledOut,
  underWay,
} from '../../state';
import { checkNameFree } from './requirements.effects';

const NO_ONE = refuse('There is no such character.');

/** In port, players mend their own work and the table's. Once at sea, only the GM corrects a sheet. */
function mayEdit(ctx: RuleContext, author: string | null): Refusal | null {
  if (!inPort(ctx.table)) return gmOnly(ctx, 'correct a sheet') ?? notOver(ctx);
  if (author === null || author === ctx.actor || isGm(ctx)) return null;
  return refuse(`Only ${nameOfSeat(ctx.table, author)} or the GM can change that.`);
}

function corrected(tx: Transaction, character: Character, what: string): void {
  if (inPort(tx.table)) return;
  tx.notice('correction', `${nameOfSeat(tx.table, tx.actor)} corrects ${character.name}: ${what}.`);
}

/** Adds an item, replaces it or (for null) removes it. */
function revised<T extends { id: string }>(items: readonly T[], id: string, next: T | null): T[] {
  const replacement = next ? [next] : [];
  if (!items.some((item) => item.id === id)) return [...items, ...replacement];
  return items.flatMap((item) => (item.id === id ? replacement : [item]));
}

function difference(what: string, was: string | null | undefined, now: string | null | undefined): string {
  if (!was) return `adds the ${what} “${now}”`;
  return now ? `“${was}” becomes “${now}”` : `strikes the ${what} “${was}”`;
}

/** Who may touch one item of a list, where `replaces` is null for a new item. */
function mayRevise(
  ctx: RuleContext,
  items: readonly { id: string; by: string | null }[],
  replaces: string | null,
  next: unknown,
): Refusal | null {
  if (replaces === null) {
    return (
      gmOnly(ctx, 'add to a sheet') ??
      underWay(ctx) ??
      refuseIf(!next, 'There is nothing to add.') ??
      refuseIf(items.length >= MAX_QUALITIES, `A sheet holds at most ${MAX_QUALITIES} of those.`)
    );
  }
  const item = items.find(({ id }) => id === replaces);
  return item ? mayEdit(ctx, item.by) : refuse('That is no longer on the sheet.');
}

export const reviseEpithet = rule(
  'sheet.revise-epithet',
  { character: id, replaces: z.nullable(id), epithet: z.nullable(looseEpithet) },
  {
    check(ctx, { character: who, replaces, epithet }) {
      const character = ctx.table.character.get(who);
      if (!character) return NO_ONE;
      const last = character.type === 'mariner' && !epithet && character.epithets.length === 1;
      return (
        mayRevise(ctx, character.epithets, replaces, epithet) ??
        refuseIf(last, 'A mariner needs an epithet. Reword it instead.') ??
        refuseIf(character.type !== 'figure' && epithet?.traits.length === 0, 'An epithet needs at least one trait.')
      );
    },
    epithets: (_, { epithet }) => (epithet ? [epithet] : []),
    decide(tx, { character: who, replaces, epithet }) {
      const character = need(tx.table, 'character', who);
      const old = character.epithets.find(({ id }) => id === replaces);
      const id = replaces ?? tx.env.newId();
      const next = epithet && { id, by: old?.by ?? null, ...epithet };
      tx.put({ ...character, epithets: revised(character.epithets, id, next) });
      const { name } = character;
      corrected(tx, character, difference('epithet', old && spelledOut(name, old), next && spelledOut(name, next)));
    },
  },
);

export const reviseMotivation = rule(
  'sheet.revise-motivation',
  { replaces: z.nullable(id), words: z.nullable(motivationWords) },
  {
    check: (ctx, { replaces, words }) => mayRevise(ctx, odysseusOf(ctx.table).motivations, replaces, words),
    decide(tx, { replaces, words }) {
      const odysseus = odysseusOf(tx.table);
      const old = odysseus.motivations.find(({ id }) => id === replaces);
      const id = replaces ?? tx.env.newId();
      const next = words === null ? null : { by: null, ...old, id, words };
      tx.put({ ...odysseus, motivations: revised(odysseus.motivations, id, next) });
      corrected(tx, odysseus, difference('motivation', old?.words, words));
    },
  },
);

const { epithet: _, ...particulars } = marinerSheet.shape;

export const reviseMariner = rule(
  'sheet.revise-mariner',
  { character: id, ...particulars },
  {
    check(ctx, args) {
      const mariner = ctx.table.character.get(args.character);
      if (mariner?.type !== 'mariner') return refuse('There is no such mariner.');
      const renamed = args.name !== mariner.name;
      return mayEdit(ctx, mariner.maker) ?? (renamed ? checkNameFree(ctx.table, args.name, mariner.id) : null);
    },
    decide(tx, { character, ...now }) {
      const mariner = need(tx.table, 'character', character);
      if (mariner.type !== 'mariner') return;
      tx.put({ ...mariner, ...now });
      for (const field of ['name', 'profession', 'gender', 'life'] as const) {
        if (mariner[field] !== now[field]) corrected(tx, mariner, difference(field, mariner[field], now[field]));
      }
    },
  },
);

export const reviseFigure = rule(
  'sheet.revise-figure',
  { character: id, name: characterName, status },
  {
    check: (ctx, args) =>
      gmOnly(ctx, 'correct a sheet') ??
      underWay(ctx) ??
      refuseIf(ctx.table.character.get(args.character)?.type !== 'figure', 'There is no such figure.'),
    decide(tx, { character, ...now }) {
      const figure = need(tx.table, 'character', character);
      tx.put({ ...figure, ...now });
      for (const field of ['name', 'status'] as const) {
        if (figure[field] !== now[field]) corrected(tx, figure, difference(field, figure[field], now[field]));
      }
    },
  },
);

/** A score corrected to 0 brings its fate, and a lost mariner whose scores are both restored comes back. */
export const correctScore = rule(
  'sheet.correct-score',
  { character: id, fate, score: count },
  {
    check(ctx, args) {
      const character = ctx.table.character.get(args.character);
      if (!character) return NO_ONE;
      if (character.type === 'figure') return refuse('A figure has no scores.');
      const name = FATE_NAMES[args.fate];
      return (
        gmOnly(ctx, 'correct a score') ??
        underWay(ctx) ??
        refuseIf(args.score > capOf(character), `${character.name}’s ${name} cannot pass ${capOf(character)}.`) ??
        refuseIf(args.score === character.scores[args.fate], `That is already ${character.name}’s ${name}.`)
      );
    },
    decide(tx, args) {
      const character = need(tx.table, 'character', args.character);
      if (character.type === 'figure') return;
      const scores = { ...character.scores, [args.fate]: args.score };
      const returns = character.type === 'mariner' && character.lost && scores.mortality > 0 && scores.wanderlust > 0;
      changeScores(tx, returns ? { ...character, lost: null } : character, scores, 'correction');
      if (returns) corrected(tx, character, 'back aboard');
    },
  },
);

export const addVulnerability = rule(
  'sheet.add-vulnerability',
  { character: id, words: vulnerabilityWords },
  {
    check(ctx, args) {
      const character = ctx.table.character.get(args.character);
      if (!character) return NO_ONE;
      const full = character.vulnerabilities.length >= MAX_QUALITIES;
      return (
        gmOnly(ctx, 'record a vulnerability') ??
        underWay(ctx) ??
        refuseIf(full, `${does(character.name, 'has')} ${MAX_QUALITIES} vulnerabilities already. Mend one first.`)
      );
    },
    decide: (tx, { character, words }) => giveVulnerability(tx, character, words),
  },
);

export const mendVulnerability = rule(
  'sheet.mend',
  { character: id, vulnerability: id },
  {
    check(ctx, args) {
      const found = ctx.table.character.get(args.character)?.vulnerabilities.some((v) => v.id === args.vulnerability);
      return gmOnly(ctx, 'mend a vulnerability') ?? underWay(ctx) ?? refuseIf(!found, 'That is already mended.');
    },
    decide(tx, args) {
      const character = need(tx.table, 'character', args.character);
      const mended = character.vulnerabilities.find(({ id }) => id === args.vulnerability);
      tx.put({ ...character, vulnerabilities: revised(character.vulnerabilities, args.vulnerability, null) });
      tx.notice('vulnerability', `${does(character.name, 'is')} mended of “${mended?.words}”.`);
    },
  },
);
