import * as z from 'zod/mini';
import { between, complaint, id, line, type Message, msg, optionalLine } from '../../lib';
import { QUALITIES, STANCES } from '../dice/war-of-words';
import { phrase } from './phrase';

export const ACTION_COUNTS = [4, 3, 3, 2] as const;
export const MAX_PER_SIDE = 12;
export const MAX_BOXES = 24;
const MAX_DIFFICULTY = 12;
export const MAX_POINTS = 99;
/** Of equipment, of relationships and of injuries, on one sheet. */
export const MAX_ITEMS = 8;
export const MAX_TASKS = 12;
export const MAX_STRUCK = 24;
export const MAX_PHRASE = 120;

export const stanceName = z.enum(STANCES);

/** A verb or an adverb, as the word list has it. */
export const headword = line(msg('word', 'A word'), 30).check(
  z.toLowerCase(),
  z.regex(
    /^\p{L}[\p{L}\p{M}]*([ '’-]\p{L}[\p{L}\p{M}]*){0,2}$/u,
    complaint(msg('word-made-letters', 'A word is made of letters, in at most three parts.')),
  ),
);

function distinct(words: readonly string[]): boolean {
  return new Set(words.map((word) => word.toLowerCase())).size === words.length;
}

function knownWords(count: number, what: Message) {
  return z
    .array(headword)
    .check(
      z.refine(
        (words) => words.length === count && distinct(words),
        complaint(msg('sheet-needs-all', 'A sheet needs {what}, all different.', { what })),
      ),
    );
}

const itemName = line(msg('name-equipment', 'A name for the equipment'), 40);
const bond = line(msg('name-relationship', 'A name for the relationship'), 60);
const item = z.strictObject({ name: itemName, quality: z.enum(QUALITIES), damaged: z.boolean() });
export type Item = z.infer<typeof item>;

/** The part of a sheet that its player writes. */
export const repertoire = z.strictObject({
  actions: z
    .strictObject({ fire: z.int(), water: z.int(), air: z.int(), earth: z.int() })
    .check(
      z.refine(
        (actions) => String(Object.values(actions).sort((a, b) => b - a)) === String(ACTION_COUNTS),
        complaint(msg('share-out-4', 'Share out 4, 3, 3 and 2 actions among the stances.')),
      ),
    ),
  verbs: knownWords(6, msg('six-verbs', 'six verbs')),
  specialty: headword,
  adverbs: knownWords(3, msg('three-adverbs', 'three adverbs')),
  equipment: z.array(item).check(
    z.maxLength(
      MAX_ITEMS,
      complaint(
        msg('sheet-holds-most-pieces', 'A sheet holds at most {most} pieces of equipment.', { most: MAX_ITEMS }),
      ),
    ),
    z.refine(
      (items) => distinct(items.map(({ name }) => name)),
      complaint(msg('two-pieces-equipment', 'Two pieces of equipment have the same name.')),
    ),
  ),
  relationships: z
    .array(bond)
    .check(
      z.maxLength(
        MAX_ITEMS,
        complaint(
          msg('sheet-holds-most-relationships', 'A sheet holds at most {most} relationships.', { most: MAX_ITEMS }),
        ),
      ),
      z.refine(distinct, complaint(msg('two-relationships-same', 'Two relationships have the same name.'))),
    ),
});
export type Repertoire = z.infer<typeof repertoire>;

/** An injury hinders the verbs of one stance, or with none the general verbs. */
export const hurt = z.strictObject({
  words: line(msg('name-injury', 'A name for the injury'), 80),
  hinders: z.nullable(stanceName),
});
export type Hurt = z.infer<typeof hurt>;

/** A character’s sheet for a war of words, under the character’s id. */
const wordSheet = z.strictObject({
  kind: z.literal('wordSheet'),
  id,
  ...repertoire.shape,
  injuries: z.array(z.strictObject({ id, ...hurt.shape })).check(z.maxLength(MAX_ITEMS)),
});
export type WordSheet = z.infer<typeof wordSheet>;

/** Words for a character in the war, or for anything else. */
const target = z.strictObject({
  character: z.nullable(id),
  words: optionalLine(msg('target', 'A target'), MAX_PHRASE),
});
export type Target = z.infer<typeof target>;

/** The parts that a player has set by hand. One that is left out is read from the sentence, and null means none. */
const fixes = z.strictObject({
  verb: z.optional(headword),
  adverb: z.optional(z.nullable(headword)),
  equipment: z.optional(z.nullable(itemName)),
  target: z.optional(z.nullable(target)),
  relationship: z.optional(z.nullable(bond)),
  situation: z.optional(z.nullable(optionalLine(msg('situational-bonus', 'A situational bonus'), MAX_PHRASE))),
});
export type Fixes = z.infer<typeof fixes>;

/** An action or an answer as its player puts it. It names no dice: they are worked out from it. */
export const statement = z.strictObject({
  character: id,
  text: optionalLine(msg('action', 'An action'), 400),
  fixes,
  misused: z.boolean(),
  doubled: z.boolean(),
  drawsFire: z.boolean(),
  /** The unfinished task that it carries on. With none, it carries on any task of the same name. */
  task: z.nullable(id),
});
export type Statement = z.infer<typeof statement>;

export const PARTS = ['verb', 'adverb', 'equipment', 'target', 'relationship', 'situation'] as const;
export type Part = (typeof PARTS)[number];

/** Besides a part, the GM can strike an injury that is no hindrance here, or the claim that equipment is in its proper use. */
export const strikable = z.enum([...PARTS, 'injury', 'use']);
export type Strikable = z.infer<typeof strikable>;

export const side = z.literal([0, 1]);
export type Side = z.infer<typeof side>;
export const SIDES: readonly Side[] = [0, 1];

const upTo = (most: number) => z.int().check(z.gte(0), z.lte(most));
const swing = z.int().check(z.gte(-999), z.lte(999));
const wording = z.string().check(z.maxLength(2000));
export const difficulty = between(1, MAX_DIFFICULTY, msg('a-difficulty', 'A difficulty'));
export const boxes = between(1, MAX_BOXES, msg('number-boxes', 'The number of boxes'));

/** What waits for a character's next roll, by where it came from. */
const edge = z.strictObject({
  from: z.enum(['advantage', 'side', 'cover', 'disadvantage']),
  on: z.enum(['steps', 'successes']),
  by: swing,
});
export type Edge = z.infer<typeof edge>;

const fighter = z.strictObject({
  id,
  side,
  /** Null until all of the round's picks are shown. */
  stance: z.nullable(stanceName),
  picked: z.boolean(),
  actions: upTo(4),
  advantages: upTo(MAX_POINTS),
  disadvantages: upTo(MAX_POINTS),
  edges: z.array(edge).check(z.maxLength(8)),
});
export type Fighter = z.infer<typeof fighter>;

/** Something that a side has yet to finish. An obstacle `bars` the action of that name. */
const task = z.strictObject({
  id,
  side,
  name: wording,
  difficulty,
  progress: upTo(MAX_DIFFICULTY),
  bars: z.nullable(wording),
});
export type Task = z.infer<typeof task>;

/** An action that has been rolled, and has not yet had its effect. */
const attempt = z.strictObject({
  character: id,
  name: wording,
  target: z.nullable(id),
  task: z.nullable(id),
  difficulty,
  successes: upTo(9999),
});
export type Attempt = z.infer<typeof attempt>;

/** A die with no faces was dropped, and one with two belongs to a doubled action. */
const thrown = z.strictObject({ sides: upTo(12), faces: z.array(upTo(12)).check(z.maxLength(2)), why: phrase });
const cast = z.strictObject({
  character: id,
  name: wording,
  verb: thrown,
  equipment: z.nullable(thrown),
  /** The entry that holds the proof of these dice. */
  drawnIn: z.optional(id),
  automatic: z.array(z.strictObject({ why: phrase, by: swing })).check(z.maxLength(12)),
});
export type Cast = z.infer<typeof cast>;

const declared = {
  said: z.nullable(statement),
  /** The GM has let this sentence go to the dice. */
  allowed: z.boolean(),
  struck: z.array(z.strictObject({ part: strikable, words: wording })).check(z.maxLength(MAX_STRUCK)),
};

const phase = z.discriminatedUnion('at', [
  z.strictObject({ at: z.literal('stances') }),
  z.strictObject({ at: z.literal('action'), character: id, difficulty: z.nullable(difficulty), ...declared }),
  /** `open` lists those who may still answer. */
  z.strictObject({
    at: z.literal('answer'),
    attempt,
    open: z.array(id).check(z.minLength(1), z.maxLength(2 * MAX_PER_SIDE)),
    ...declared,
  }),
  /** A doubled roll waits for its player to keep a die. It is an answer if its character is not the attempt's. */
  z.strictObject({ at: z.literal('choice'), attempt, cast }),
  z.strictObject({ at: z.literal('surplus'), attempt, left: upTo(9999), boxed: z.boolean() }),
  z.strictObject({ at: z.literal('decided'), winner: z.nullable(side) }),
]);
export type Phase = z.infer<typeof phase>;
export type PhaseAt<At extends Phase['at']> = Extract<Phase, { at: At }>;

const camp = z.strictObject({ name: phrase, aim: wording, boxes, marked: upTo(MAX_BOXES) });

/** The war of words that is on the stage. */
const war = z.strictObject({
  kind: z.literal('war'),
  id: z.literal('war'),
  /** New with each phase. */
  step: id,
  /** New whenever what the next roll would be has changed. */
  terms: id,
  round: upTo(1_000_000),
  /** Each sentence waits for the GM's word before it is rolled. */
  weighed: z.boolean(),
  sides: z.tuple([camp, camp]),
  fighters: z.array(fighter).check(z.maxLength(2 * MAX_PER_SIDE)),
  tasks: z.array(task).check(z.maxLength(MAX_TASKS)),
  /** Who took the round's last two turns. */
  lately: z.array(id).check(z.maxLength(2)),
  phase,
});
export type War = z.infer<typeof war>;

/** A stance that has been picked, and is not yet shown. `seat` played the character at the time. */
const stance = z.strictObject({
  kind: z.literal('stance'),
  id,
  holder: id,
  character: id,
  seat: id,
  stance: stanceName,
});

/** A general verb has no stance. `forms` are those that the usual endings do not give. */
export const lexeme = z.strictObject({
  part: z.enum(['verb', 'adverb']),
  word: headword,
  stance: z.nullable(stanceName),
  forms: z
    .array(headword)
    .check(z.maxLength(4, complaint(msg('word-takes-most', 'A word takes at most four irregular forms.')))),
});
export type Lexeme = z.infer<typeof lexeme>;

/** A word that this table has added to the list. */
const word = z.strictObject({ kind: z.literal('word'), id, ...lexeme.shape });

export const WORDS_RECORDS = [wordSheet, war, stance, word] as const;
