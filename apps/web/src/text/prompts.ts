import {
  type AwaitedMove,
  castOf,
  counted,
  firstPendingChoice,
  gmOf,
  inPort,
  isAlone,
  isGm,
  isOver,
  listed,
  liveConflict,
  type MoveTask,
  nameOfSeat,
  need,
  ROLES,
  type RuleContext,
  speaksFor,
  type Table,
  voiceOf,
} from '@wine-dark-sea/rules/core';
import {
  awaited,
  isDying,
  movesOf,
  nextTrial,
  owedBy,
  ownHand,
  precheck,
  setSail,
  stillMissing,
} from '@wine-dark-sea/rules/features';
import { verdictOf } from '@wine-dark-sea/rules/war-of-words';

/** The one line that a viewer reads: what to do, or who is being waited for. */
export type Prompt = { yours: boolean; text: string };

/** All the awaited moves of one task, the first of which `name` and `conflict` are about. */
type Situation = { ctx: RuleContext; table: Table; moves: AwaitedMove[]; name: string; conflict?: string; who: string };

/** `yours` follows "Your move:". With no `theirs`, the others read "Waiting for … to", and `deed` or the same words. */
type Wording = { yours: string; deed?: string; theirs?: string | null };

const waiting = (who: string, deed: string) => `Waiting for ${who} to ${deed}.`;
const nameOf = (table: Table, character: string) => need(table, 'character', character).name;
const successes = (count: number) => counted(count, 'success', 'successes');

function captiveIn({ table, conflict }: Situation): string {
  return nameOf(table, need(table, 'conflict', conflict).resisting.character);
}

function telling({ ctx, table, who }: Situation): Wording {
  const { owes, verdict, active, resisting, combat, conflict } = need(table, 'reveal');
  const twist = isDying(table, need(table, 'conflict', conflict)) ? 'speak the last words' : 'add a twist';
  const twister = resisting.seat === ctx.actor ? 'you' : nameOfSeat(table, resisting.seat);
  const then = verdict.twist && owes === 'narration' ? ` Then ${twister} will ${twist}.` : '';
  const task = owes === 'twist' ? twist : 'tell what happens';
  const wound = verdict.outcome === 'partial' && owes === 'narration';
  const mayStartAgain =
    !combat && verdict.outcome === 'unresolved' && [active.seat, resisting.seat].includes(ctx.actor);
  return {
    yours: `${task}${wound ? `, and name the ${combat ? 'wound' : 'vulnerability'}` : ''}.${then}`,
    theirs: mayStartAgain ? `${who} tells the tie. Either of you may start again.` : waiting(who, task) + then,
  };
}

function choice(table: Table): string {
  const terms = firstPendingChoice(table)?.owing;
  if (terms?.type === 'epithet')
    return terms.whole ? 'reword this epithet, or erase it.' : 'rewrite one of its traits.';
  if (terms?.type === 'stripping') return 'choose which. He can use as many as the lower of his scores.';
  return terms?.type === 'mariner' ? 'choose who dies or deserts.' : 'choose who pays it.';
}

function stillPledging({ table, presence }: RuleContext): string {
  return listed(
    awaited(table, presence).flatMap(({ seat, task }) => (task === 'pledge' ? nameOfSeat(table, seat) : [])),
  );
}

function wordingOf(task: MoveTask, situation: Situation): Wording {
  const { ctx, table, moves, name, who } = situation;
  const phase = table.war.get('war')?.phase;
  switch (task) {
    case 'invite':
      return {
        yours: 'invite a friend, or sail alone. You can begin below meanwhile.',
        theirs: stillMissing(table)[0] ?? waiting(who, 'invite a friend, or sail alone'),
      };
    case 'make-crew':
      return {
        yours: `make ${listed(owedBy(table, ctx.actor))}, or use a ready-made crew.`,
        theirs: stillMissing(table)[0],
      };
    case 'set-sail':
      return {
        yours: precheck(ctx, setSail, {})?.reason ?? 'all are aboard, so set sail.',
        theirs: waiting(nameOfSeat(table, gmOf(table)), 'set sail'),
      };
    case 'make-landfall':
      return {
        yours: 'you are the GM. Take the oracle’s island, change any part, or write your own.',
        theirs: waiting(`${who}, the GM,`, 'make landfall'),
      };
    case 'bring-on-figure':
      return {
        yours: table.reveal.size
          ? 'bring on another figure, or call the reckoning.'
          : 'bring on a figure, someone or something for the crew to meet.',
        theirs: `Talk, and explore. ${who} will bring on whoever lives here.`,
      };
    case 'make-mariner':
      return { yours: 'make a mariner to play.', theirs: null };
    case 'sail-on':
      return { yours: 'sail on, to whatever island the Fates have spun.', deed: 'sail on' };
    case 'meet-trial': {
      const { trial, figure = '' } = nextTrial(table) ?? {};
      const threat = trial === 'danger' ? 'means Odysseus harm' : 'would have Odysseus stay';
      return { yours: `${nameOf(table, figure)} ${threat}.`, theirs: null };
    }
    case 'call-reckoning':
      return { yours: 'the Fates are done with this island. Linger, or call the reckoning.', theirs: null };
    case 'give-side': {
      const clash = `${nameOfSeat(table, liveConflict(table)?.active.seat ?? '')} plays both sides.`;
      return {
        yours: `${clash} Give one to another seat, or to the Fates.`,
        theirs: `${clash} ${waiting('the GM', 'give one away')}`,
      };
    }
    case 'say-ready': {
      const looksOn =
        table.seat.has(ctx.actor) &&
        !isGm(ctx) &&
        ROLES.every((role) => liveConflict(table)?.[role].seat !== ctx.actor);
      return {
        yours:
          isGm(ctx) && !isAlone(table)
            ? 'deny any die that does not belong, add any that does, then say ready.'
            : 'add a die for anything that bears on this, then say ready.',
        theirs: waiting(who, 'be ready') + (looksOn ? ' You may offer help, or suggest a twist.' : ''),
      };
    }
    case 'contribute':
    case 'start-over': {
      const away = awaited(table, ctx.presence).filter(
        ({ seat, task }) => task === 'contribute' && ctx.presence[seat] !== 'here',
      );
      const names = listed(away.map(({ seat }) => nameOfSeat(table, seat)));
      return {
        yours: `the dice cannot be cast without ${names}, who is away. Wait, or start the roll over.`,
        theirs: `The dice are being cast…${names && ` ${waiting(names, 'come back')}`}`,
      };
    }
    case 'lock-in':
      return {
        yours: ownHand(ctx)?.rolled.length
          ? 'arrange your dice, then lock in. Nobody else can see them.'
          : 'you have no dice. Lock in.',
        deed: 'lock in',
      };
    case 'narrate':
    case 'twist':
      return telling(situation);
    case 'face-death':
      return {
        yours: `pay one Mortality for ${name} to cheat death, or let it come.`,
        deed: `say whether ${name} cheats death`,
      };
    case 'choose':
      return { yours: choice(table) };
    case 'plead':
      return { yours: `plead for ${captiveIn(situation)}’s life, or keep silent.` };
    case 'finish-hold': {
      const captive = captiveIn(situation);
      const { combat } = need(table, 'conflict', situation.conflict);
      return { yours: combat ? `spare, ransom or slay ${captive}.` : `finish the hold on ${captive}, or let go.` };
    }
    case 'use-momentum':
      return { yours: `${name} has momentum. Declare a related conflict, or let it pass.`, theirs: null };
    case 'strike-back':
      return { yours: `strike back at ${captiveIn(situation)}, or break off.` };
    case 'fight-on': {
      const offered = need(table, 'conflict', situation.conflict).resisting.agrees;
      return {
        yours: offered ? `part, as ${captiveIn(situation)} offers, or fight on.` : 'fight on, or offer to part.',
      };
    }
    case 'take-up':
      return {
        yours: 'take up the next conflict.',
        theirs: waiting(nameOfSeat(table, gmOf(table)), 'take up the next conflict'),
      };
    case 'pick-stance':
      return {
        yours: `pick a stance in secret for ${listed(moves.map(({ character = '' }) => nameOf(table, character)))}.`,
        deed: 'pick a stance',
      };
    case 'speak':
      return { yours: `say what ${name} does.` };
    case 'weigh-sentence':
      return { yours: `weigh ${name}’s sentence, then let it be rolled.`, deed: `weigh ${name}’s sentence` };
    case 'roll-sentence':
      return { yours: 'roll the dice, or revise the sentence.', deed: `roll for ${name}` };
    case 'answer': {
      const { character = '', successes: count = 0 } = phase?.at === 'answer' ? phase.attempt : {};
      return {
        yours: `answer ${nameOf(table, character)}’s ${successes(count)}, or let ${count === 1 ? 'it' : 'them'} stand.`,
      };
    }
    case 'keep-die':
      return { yours: 'keep one of the two dice.', deed: 'keep one of two dice' };
    case 'spend-surplus':
      return { yours: `spend ${successes(phase?.at === 'surplus' ? phase.left : 0)} to spare.` };
    case 'end-war':
      return {
        yours: 'say what comes of it, then return to the island.',
        theirs: `${verdictOf(need(table, 'war'), phase?.at === 'decided' ? phase.winner : null)}. ${waiting(who, 'go on')}`,
      };
    case 'roll-feat':
      return { yours: `roll for ${name}.`, deed: 'roll' };
    case 'end-feat':
      return { yours: 'tell how it went, and close the feat.', theirs: `It is decided. ${who} will close the feat.` };
    case 'consent':
      return { yours: `the pledges would take ${name} to 0. Agree below, or leave it at 1.`, theirs: null };
    case 'pledge':
      return { yours: 'pledge your points to raise or lower any score, or keep them for later.', deed: 'pledge' };
    case 'apply-pledges':
      return {
        yours: stillPledging(ctx)
          ? `pledge your points, and apply them all when everyone is done. Still pledging: ${stillPledging(ctx)}.`
          : 'pledge your points, then apply them all.',
        deed: 'apply the pledges',
      };
    case 'choose-ending':
      return { yours: 'choose how his story ends.' };
    case 'add-epilogue':
      return { yours: 'add your passage to the epilogue.', theirs: `${who} may still add to the epilogue.` };
  }
}

/** What to read while nobody is awaited, or nobody whose move the others need to hear of. */
function idle(ctx: RuleContext): string {
  const { table, actor } = ctx;
  const gm = nameOfSeat(table, gmOf(table));
  if (table.pause.size > 0)
    return table.seat.has(actor)
      ? 'Someone has asked for a pause. Nobody knows who, and nobody needs to say why.'
      : 'The players are taking a moment.';
  if (inPort(table)) return stillMissing(table)[0] ?? '';
  if (isOver(table)) return 'The story is told.';
  if (castOf(table).some(({ seat }) => speaksFor(ctx, seat)))
    return 'Tell the story. When someone wants what another would deny them, declare a conflict.';
  return table.seat.has(actor)
    ? `You play nobody just now. Add to the story, or ask ${gm} for a mariner or a figure.`
    : `The crew is ashore, with ${gm} as GM.`;
}

/** Puts `awaited` into words for one viewer. */
export function promptOf(ctx: RuleContext): Prompt {
  const { table } = ctx;
  const own = movesOf(ctx);
  const among = own.length ? own : awaited(table, ctx.presence);
  for (const { task, character, conflict } of among) {
    const moves = among.filter((move) => move.task === task);
    const who = listed([...new Set(moves.map(({ seat }) => nameOfSeat(table, voiceOf(table, seat))))]);
    const name = character ? nameOf(table, character) : '';
    const wording = wordingOf(task, { ctx, table, moves, name, conflict, who });
    const { yours, deed = yours.slice(0, -1), theirs = waiting(who, deed) } = wording;
    if (own.length) return { yours: true, text: yours };
    if (theirs) return { yours: false, text: theirs };
  }
  return { yours: false, text: idle(ctx) };
}
