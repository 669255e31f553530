import * as z from 'zod/mini';
import { need, rule, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { closed, complaint, id, type Message, msg, type Refusal, refuseIf, series, worded } from '../../lib';
import { goal } from '../../model';
import { type Entrant, entry, MAX_ENTRANTS, type Terms, terms } from '../../model/records/feats';
import { languageOf } from '../../state';
import { begin, lineUpSaid, mayBegin } from '../contest/contest.effects';
import { edgesSaid, type Play, say } from './attempt.effects';
import { FEATS, nameOfFeat, preliminariesOf, sidesOf, takesEdges } from './catalogue';
import { checkArms } from './outfit.commands';
import { settle, tell } from './settle.effects';
import { mannerOf, shapeIdOf } from './shape-ids';
import { abilitiesSaid, type Method, makeSheet, method, SKILL_NAMES } from './sheets.effects';
import { shapeOf } from './turns.queries';

/** A `weapon` that is given goes on the sheet. */
const chosen = z.strictObject({ ...entry.shape, weapon: z.optional(z.nullable(id)) });
export type Chosen = z.infer<typeof chosen>;

export function checkLineUp(terms: Terms, entrants: readonly { foe: boolean }[]): Refusal | null {
  const foes = entrants.filter(({ foe }) => foe).length;
  const own = entrants.length - foes;
  const manner = mannerOf(terms);
  if (manner === 'pursuit') {
    return (
      refuseIf(
        foes !== 1 || own === 0,
        msg('pursuit-needs-one', 'A pursuit needs one quarry, and at least one pursuer.'),
      ) ??
      refuseIf(
        terms.escape <= terms.lead,
        msg('lead-escapes-must', 'The lead that escapes must be more than the lead at the start.'),
      )
    );
  }
  if (terms.feat === 'stalk')
    return refuseIf(foes !== 1 || own !== 1, msg('stalk-needs-one', 'A stalk needs one stalker and one quarry.'));
  return (
    refuseIf(foes > 0 && !sidesOf(terms), msg('feat-no-other', 'This feat has no other side.')) ??
    refuseIf(manner === 'race' && own < 2, msg('race-needs-least', 'A race needs at least two.')) ??
    refuseIf(own === 0, msg('choose-who-attempts', 'Choose who attempts it.')) ??
    refuseIf(terms.feat === 'wield' && foes === 0, msg('choose-who-struck', 'Choose who is struck at.'))
  );
}

function checkSkill(table: Table, terms: Terms, { character, foe }: Chosen): Refusal | null {
  const { needs } = FEATS[terms.feat];
  const lacks = needs && (!foe || terms.mutual) && !table.bodySheet.get(character)?.skills.includes(needs);
  return refuseIf(
    lacks,
    msg(
      'needs-skill-add',
      '{name} {name, select, many {need} other {needs}} the {skill} skill. Add it on their sheet.',
      { name: need(table, 'character', character).name, skill: needs && SKILL_NAMES[needs] },
    ),
  );
}

/** Whoever has come back from the dead has a hit point to lose. */
function outfit(tx: Transaction, { character, weapon }: Chosen, how: Method): Message | null {
  const who = need(tx.table, 'character', character);
  const old = tx.table.bodySheet.get(character);
  const sheet = old ?? makeSheet(tx, who, how);
  if (sheet.hitPoints === 0) tx.patch('bodySheet', character, { hitPoints: 1 });
  if (weapon !== undefined && weapon !== sheet.weapon) tx.patch('bodySheet', character, { weapon });
  return old || how === 'status'
    ? null
    : msg('rolls-sheet', '{who} {who, select, many {roll} other {rolls}} a sheet: {abilities}.', {
        who: who.name,
        abilities: abilitiesSaid(sheet),
      });
}

function enter(tx: Transaction, terms: Terms, { weapon: _, ...entry }: Chosen, everyone: readonly Chosen[]): Entrant {
  const { stalked } = need(tx.table, 'bodySheet', entry.character);
  const opposed = ({ foe }: Chosen) => foe !== entry.foe || mannerOf(terms) === 'race';
  const carried = everyone.some((other) => other.character === stalked?.rival && opposed(other)) ? stalked : null;
  if (carried) tx.patch('bodySheet', entry.character, { stalked: null });
  return {
    ...entry,
    advantages: takesEdges(terms) ? entry.advantages + (carried?.advantages ?? 0) : 0,
    disadvantages: takesEdges(terms) ? entry.disadvantages + (carried?.disadvantages ?? 0) : 0,
    name: need(tx.table, 'character', entry.character).name,
    turn: tx.env.newId(),
    readied: preliminariesOf(terms) === null,
    rolls: 0,
    progress: entry.foe && mannerOf(terms) === 'pursuit' ? terms.lead : 0,
    falling: terms.feat === 'fall',
    guard: 0,
    guarded: 0,
    ambush: carried?.damage && shapeIdOf(terms) === 'blows' ? { rival: carried.rival, damage: carried.damage } : null,
    failed: false,
    result: null,
    workings: [],
  };
}

export const beginFeat = rule(
  'feat.begin',
  {
    goal,
    terms,
    entrants: z
      .array(chosen)
      .check(
        z.maxLength(
          MAX_ENTRANTS,
          complaint(msg('most-take-part', 'At most {most} can take part in a feat.', { most: MAX_ENTRANTS })),
        ),
      ),
    /** How to make the sheets that are missing. */
    method,
  },
  {
    check: (ctx, { terms, entrants }) =>
      mayBegin(
        ctx,
        'feats',
        entrants.map(({ character }) => character),
      ) ??
      checkLineUp(terms, entrants) ??
      entrants.reduce<Refusal | null>(
        (refusal, entrant) => refusal ?? checkArms(ctx.table, entrant) ?? checkSkill(ctx.table, terms, entrant),
        null,
      ),
    decide(tx, { goal, terms, entrants: lineUp, method }) {
      const contest = begin(
        tx,
        'feats',
        goal,
        lineUp.map(({ character }) => character),
      );
      const rolled = lineUp.flatMap((entrant) => outfit(tx, entrant, method) ?? []);
      const entrants = lineUp
        .toSorted((a, b) => Number(a.foe) - Number(b.foe))
        .map((entrant) => enter(tx, terms, entrant, lineUp));
      const side = (foe: boolean) => entrants.filter((entrant) => entrant.foe === foe).map(({ name }) => name);
      const play: Play = {
        tx,
        workings: [],
        feat: {
          kind: 'feat',
          id: 'feat',
          contest,
          terms,
          entrants,
          matched: false,
          latest: { title: '', by: null },
          remarks: [],
          blow: null,
          door: null,
          verdict: null,
        },
      };
      say(play, series([lineUpSaid(side(false), side(true)), closed(shapeOf(terms).setting(terms))]));
      for (const line of rolled) say(play, line);
      for (const entrant of entrants) {
        const edges = edgesSaid(entrant);
        if (edges)
          say(
            play,
            msg('has', '{entrant} {entrant, select, many {have} other {has}} {edges}.', {
              entrant: entrant.name,
              edges,
            }),
          );
      }
      tell(
        play,
        goal === worded(nameOfFeat(terms), languageOf(tx.table))
          ? nameOfFeat(terms)
          : msg('feat-opens', '{feat}: {goal}', { feat: nameOfFeat(terms), goal }),
      );
      // The stage shows all of that already.
      tx.patch('feat', 'feat', { remarks: [] });
      settle(tx);
    },
  },
);
