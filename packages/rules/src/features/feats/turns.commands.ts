import * as z from 'zod/mini';
import { need, type RuleContext, rule } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { between, id, msg, type Refusal, refuse, refuseIf } from '../../lib';
import { MAX_QUALITIES, vulnerabilityWords } from '../../model';
import { type Entrant, type Feat, MAX_ABILITY } from '../../model/records/feats';
import { checkActsFor, giveVulnerability, gmOnly, inPlay, seatInContest } from '../../state';
import { canCheatDeath, cheatDeath } from '../conflict/blows.effects';
import { end, inContest, tellDeed } from '../contest/contest.effects';
import { type Attempt, finish, playOf } from './attempt.effects';
import { dueOf } from './awaited.queries';
import { mayGuard, targetsOf } from './blows.shape';
import { endRun } from './distance.shape';
import { closeDoor, letDeathCome, settle, store, tell } from './settle.effects';
import { outcomeSaid } from './shape';
import { shapeIdOf } from './shape-ids';
import { harden } from './sheets.effects';
import { prospectOf, takeTurn } from './turns.queries';

type Check = (feat: Feat, entrant: Entrant) => Refusal | null;

function withEntrant(ctx: RuleContext, args: { contest: string; character: string }, check: Check): Refusal | null {
  const refusal = inContest(ctx, 'feats', args.contest);
  if (refusal) return refusal;
  const feat = need(ctx.table, 'feat');
  const entrant = feat.entrants.find(({ character }) => character === args.character);
  return entrant
    ? check(feat, entrant)
    : refuse(msg('character-no-part-feat', 'That character has no part in this feat.'));
}

function nobodyDying({ door, entrants }: Feat): Refusal | null {
  const victim = entrants.find(({ character }) => character === door?.character);
  return refuseIf(
    victim,
    msg(
      'death-door-must',
      '{victim} {victim, select, many {are} other {is}} at Death’s Door, and must face it first.',
      { victim: victim?.name ?? msg('someone', 'Someone') },
    ),
  );
}

function mayAct(ctx: RuleContext, feat: Feat, { character, name, result }: Entrant): Refusal | null {
  return (
    nobodyDying(feat) ??
    refuseIf(feat.verdict !== null, msg('feat-decided', 'The feat is decided.')) ??
    refuseIf(result, msg('part-feat-over', '{name}’s part in this feat is over.', { name })) ??
    checkActsFor(ctx, seatInContest(ctx.table, character))
  );
}

const turnOf = { contest: id, character: id, turn: id };

function onTurn(ctx: RuleContext, args: { contest: string; character: string; turn: string }, check: Check) {
  return withEntrant(ctx, args, (feat, entrant) => {
    const due = dueOf(feat);
    return (
      refuseIf(entrant.turn !== args.turn, msg('turn-been-taken', 'That turn has been taken.')) ??
      mayAct(ctx, feat, entrant) ??
      refuseIf(
        !due.includes(entrant),
        msg('wait-roll', 'Wait for {due} to roll.', { due: due.map(({ name }) => name) }),
      ) ??
      check(feat, entrant)
    );
  });
}

function attemptBy(tx: Transaction, who: string, target: string | null = null): Attempt {
  const play = playOf(tx);
  const self = play.feat.entrants.find(({ character }) => character === who);
  if (!self) throw new Error(`The feat has no entrant “${who}”.`);
  return { ...play, self, target };
}

/** Whom this entrant’s next roll could strike. */
export function aimsOf(feat: Feat, entrant: Entrant): Entrant[] {
  return shapeIdOf(feat.terms) === 'blows' && entrant.readied ? targetsOf(feat, entrant) : [];
}

export const rollFeat = rule(
  'feat.roll',
  { ...turnOf, target: z.nullable(id) },
  {
    check: (ctx, args) =>
      onTurn(ctx, args, (feat, entrant) => {
        const aims = aimsOf(feat, entrant);
        if (aims.length === 0) return refuseIf(args.target, msg('roll-no-target', 'This roll has no target.'));
        return refuseIf(
          !aims.some(({ character }) => character === args.target),
          msg('choose-target-who', 'Choose a target who is still in the fight.'),
        );
      }),
    decide(tx, { character, target }) {
      const attempt = attemptBy(tx, character, target);
      tell(attempt, takeTurn(attempt), attempt.self);
      settle(tx);
      const { door } = need(tx.table, 'feat');
      if (door && !canCheatDeath(need(tx.table, 'character', door.character))) letDeathCome(tx, door);
    },
  },
);

/** To yield, to turn back, or to be content with a day’s run. */
export const stopFeat = rule('feat.stop', turnOf, {
  check: (ctx, args) =>
    onTurn(ctx, args, (feat, entrant) =>
      refuseIf(
        prospectOf(ctx.table, feat, entrant).stop === null,
        msg('too-late-turn', 'It is too late to turn back.'),
      ),
    ),
  decide(tx, { character }) {
    const attempt = attemptBy(tx, character);
    const { feat, self } = attempt;
    if (feat.terms.feat === 'run' && self.rolls > 0) endRun(self);
    else finish(self, false, mayGuard(feat) ? msg('yields', 'yields') : msg('gives-up', 'gives up'));
    feat.blow = null;
    tell(attempt, outcomeSaid(self), self);
    settle(tx);
  },
});

export const holdBackKnit = rule(
  'feat.guard',
  { ...turnOf, knit: between(0, MAX_ABILITY, msg('knit-held-back', 'The Knit held back')) },
  {
    check: (ctx, args) =>
      withEntrant(ctx, args, (feat, entrant) => {
        const most = ctx.table.bodySheet.get(entrant.character)?.knit ?? 0;
        return (
          refuseIf(entrant.turn !== args.turn, msg('turn-been-taken', 'That turn has been taken.')) ??
          mayAct(ctx, feat, entrant) ??
          refuseIf(
            !mayGuard(feat),
            msg('knit-held-back-only', 'Knit can be held back only hand to hand, when both sides strike.'),
          ) ??
          refuseIf(
            args.knit > Math.max(most, entrant.guard),
            msg('only-knit', '{entrant} {entrant, select, many {have} other {has}} only {most} Knit.', {
              entrant: entrant.name,
              most,
            }),
          ) ??
          refuseIf(
            args.knit < entrant.guarded,
            msg('knit-met-blow', 'Knit that has met a blow stays held back until after your own.'),
          ) ??
          refuseIf(args.knit === entrant.guard, msg('much-held-back', 'That much is held back already.'))
        );
      }),
    decide(tx, { character, knit }) {
      const attempt = attemptBy(tx, character);
      attempt.self.guard = knit;
      store(attempt);
    },
  },
);

export const faceDeathsDoor = rule(
  'feat.face-death',
  { contest: id, character: id, cheats: z.boolean() },
  {
    check: (ctx, args) =>
      withEntrant(ctx, args, ({ door }, { character, name }) => {
        if (door?.character !== character)
          return refuse(
            msg('not-death-door', '{name} {name, select, many {are} other {is}} not at Death’s Door.', { name }),
          );
        const victim = need(ctx.table, 'character', character);
        return (
          checkActsFor(ctx, victim.seat) ??
          refuseIf(
            args.cheats && !canCheatDeath(victim),
            msg('cheating-death-takes', 'Cheating death takes a Mortality of 2 or more.'),
          )
        );
      }),
    decide(tx, { character, cheats }) {
      const { door, terms } = need(tx.table, 'feat');
      if (!door) return;
      if (!cheats) return letDeathCome(tx, door);
      const victim = need(tx.table, 'character', character);
      tx.patch('bodySheet', character, { hitPoints: 1 });
      const lesson = shapeIdOf(terms) === 'stages' ? [{ dice: [], ...harden(tx, character) }] : [];
      closeDoor(tx, door, msg('cheats-death-result', 'cheats death'));
      tellDeed(
        tx,
        msg(
          'turns-death-door',
          '{victim} {victim, select, many {turn} other {turns}} from Death’s Door, with 1 hit point',
          { victim: victim.name },
        ),
        lesson,
      );
      cheatDeath(tx, victim, door.wound);
    },
  },
);

export const markFailure = rule(
  'feat.mark-failure',
  { contest: id, character: id, words: vulnerabilityWords },
  {
    check: (ctx, args) =>
      gmOnly(ctx, msg('only-gm-turn', 'Only the GM can turn a failure into a vulnerability.')) ??
      withEntrant(ctx, args, (_, { character, name, failed }) => {
        const who = ctx.table.character.get(character);
        const full = who && who.vulnerabilities.length >= MAX_QUALITIES;
        return (
          inPlay(who) ??
          refuseIf(
            !failed,
            msg('no-failure-answer', '{name} {name, select, many {have} other {has}} no failure to answer for.', {
              name,
            }),
          ) ??
          refuseIf(
            full,
            msg(
              'vulnerabilities-already-mend',
              '{name} {name, select, many {have} other {has}} {most} vulnerabilities already. Mend one first.',
              { name, most: MAX_QUALITIES },
            ),
          )
        );
      }),
    decide(tx, { character, words }) {
      const attempt = attemptBy(tx, character);
      attempt.self.failed = false;
      store(attempt);
      giveVulnerability(tx, character, words);
    },
  },
);

export const endFeat = rule(
  'feat.end',
  { contest: id },
  {
    check: (ctx, { contest }) =>
      gmOnly(ctx, msg('only-gm-close', 'Only the GM can close a feat.')) ??
      inContest(ctx, 'feats', contest) ??
      nobodyDying(need(ctx.table, 'feat')),
    decide(tx) {
      if (need(tx.table, 'feat').verdict === null) tellDeed(tx, msg('feat-called-off', 'The feat is called off'));
      tx.clear('feat');
      end(tx);
    },
  },
);
