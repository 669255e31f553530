import * as z from 'zod/mini';
import { need, type RuleContext, rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { count, id, type Message, msg, type Phrase, type Refusal, refuse, refuseIf } from '../../lib';
import {
  type Character,
  characterName,
  FATE_NAMES,
  fate,
  looseEpithet,
  MAX_QUALITIES,
  marinerSheet,
  motivationWords,
  STATUS_NAMES,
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

const NO_ONE = refuse(msg('no-such-character', 'There is no such character.'));

/** In port, players mend their own work and the table's. Once at sea, only the GM corrects a sheet. */
function mayEdit(ctx: RuleContext, author: string | null): Refusal | null {
  if (!inPort(ctx.table))
    return gmOnly(ctx, msg('only-gm-correct', 'Only the GM can correct a sheet.')) ?? notOver(ctx);
  if (author === null || author === ctx.actor || isGm(ctx)) return null;
  return refuse(
    msg('only-gm-change', 'Only {player} or the GM can change that.', { player: nameOfSeat(ctx.table, author) }),
  );
}

function corrected(tx: Transaction, character: Character, what: Message): void {
  if (inPort(tx.table)) return;
  tx.notice(
    'correction',
    msg('corrects', '{player} corrects {name}: {what}.', {
      player: nameOfSeat(tx.table, tx.actor),
      name: character.name,
      what,
    }),
  );
}

/** Adds an item, replaces it or (for null) removes it. */
function revised<T extends { id: string }>(items: readonly T[], id: string, next: T | null): T[] {
  const replacement = next ? [next] : [];
  if (!items.some((item) => item.id === id)) return [...items, ...replacement];
  return items.flatMap((item) => (item.id === id ? replacement : [item]));
}

const FIELDS = {
  epithet: msg('epithet', 'the epithet'),
  motivation: msg('motivation', 'the motivation'),
  name: msg('name', 'the name'),
  profession: msg('profession', 'the profession'),
  gender: msg('gender', 'the gender'),
  life: msg('life', 'the life'),
  status: msg('status', 'the status'),
};

function difference(field: keyof typeof FIELDS, was?: Phrase | null, now?: Phrase | null): Message {
  const what = FIELDS[field];
  if (!was) return msg('adds', 'adds {what} “{now}”', { what, now: now ?? '' });
  return now
    ? msg('becomes', '“{was}” becomes “{now}”', { was, now })
    : msg('strikes', 'strikes {what} “{was}”', { what, was });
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
      gmOnly(ctx, msg('only-gm-add', 'Only the GM can add to a sheet.')) ??
      underWay(ctx) ??
      refuseIf(!next, msg('nothing-add', 'There is nothing to add.')) ??
      refuseIf(
        items.length >= MAX_QUALITIES,
        msg('sheet-holds-most', 'A sheet holds at most {most} of those.', { most: MAX_QUALITIES }),
      )
    );
  }
  const item = items.find(({ id }) => id === replaces);
  return item ? mayEdit(ctx, item.by) : refuse(msg('no-longer-sheet', 'That is no longer on the sheet.'));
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
        refuseIf(last, msg('mariner-needs-epithet', 'A mariner needs an epithet. Reword it instead.')) ??
        refuseIf(
          character.type !== 'figure' && epithet?.traits.length === 0,
          msg('epithet-needs-least', 'An epithet needs at least one trait.'),
        )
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
      if (mariner?.type !== 'mariner') return refuse(msg('no-such-mariner', 'There is no such mariner.'));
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
      gmOnly(ctx, msg('only-gm-correct', 'Only the GM can correct a sheet.')) ??
      underWay(ctx) ??
      refuseIf(
        ctx.table.character.get(args.character)?.type !== 'figure',
        msg('no-such-figure', 'There is no such figure.'),
      ),
    decide(tx, { character, ...now }) {
      const figure = need(tx.table, 'character', character);
      tx.put({ ...figure, ...now });
      if (figure.name !== now.name) corrected(tx, figure, difference('name', figure.name, now.name));
      if (figure.status !== now.status)
        corrected(tx, figure, difference('status', STATUS_NAMES[figure.status], STATUS_NAMES[now.status]));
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
      if (character.type === 'figure') return refuse(msg('a-figure-has-no-scores', 'A figure has no scores.'));
      const name = FATE_NAMES[args.fate];
      return (
        gmOnly(ctx, msg('only-gm-correct-score', 'Only the GM can correct a score.')) ??
        underWay(ctx) ??
        refuseIf(
          args.score > capOf(character),
          msg('cannot-pass', '{name}’s {score} cannot pass {cap}.', {
            name: character.name,
            score: name,
            cap: capOf(character),
          }),
        ) ??
        refuseIf(
          args.score === character.scores[args.fate],
          msg('already', 'That is already {name}’s {score}.', { name: character.name, score: name }),
        )
      );
    },
    decide(tx, args) {
      const character = need(tx.table, 'character', args.character);
      if (character.type === 'figure') return;
      const scores = { ...character.scores, [args.fate]: args.score };
      const returns = character.type === 'mariner' && character.lost && scores.mortality > 0 && scores.wanderlust > 0;
      changeScores(tx, returns ? { ...character, lost: null } : character, scores, 'correction');
      if (returns) corrected(tx, character, msg('back-aboard', 'back aboard'));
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
        gmOnly(ctx, msg('only-gm-record', 'Only the GM can record a vulnerability.')) ??
        underWay(ctx) ??
        refuseIf(
          full,
          msg(
            'vulnerabilities-already-mend',
            '{name} {name, select, many {have} other {has}} {most} vulnerabilities already. Mend one first.',
            { name: character.name, most: MAX_QUALITIES },
          ),
        )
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
      return (
        gmOnly(ctx, msg('only-gm-mend', 'Only the GM can mend a vulnerability.')) ??
        underWay(ctx) ??
        refuseIf(!found, msg('already-mended', 'That is already mended.'))
      );
    },
    decide(tx, args) {
      const character = need(tx.table, 'character', args.character);
      const mended = character.vulnerabilities.find(({ id }) => id === args.vulnerability);
      tx.put({ ...character, vulnerabilities: revised(character.vulnerabilities, args.vulnerability, null) });
      tx.notice(
        'vulnerability',
        msg('mended', '{name} {name, select, many {are} other {is}} mended of “{words}”.', {
          name: character.name,
          words: mended?.words,
        }),
      );
    },
  },
);
