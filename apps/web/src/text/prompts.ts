import {
  type AwaitedMove,
  castOf,
  counted,
  does,
  firstPendingChoice,
  gmOf,
  inPort,
  isAlone,
  isByPost,
  isGm,
  islandOf,
  isOver,
  listed,
  liveConflict,
  type MoveTask,
  nameOfSeat,
  need,
  type RuleContext,
  speaksFor,
  type Table,
  THE_FATES,
  unlit,
  visitOf,
  voiceOf,
} from '@wine-dark-sea/rules/core';
import {
  awaited,
  fatesDueOf,
  isDying,
  isRipe,
  movesOf,
  nextBeat,
  ownHand,
  precheck,
  questionFor,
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
  const { owes, verdict, resisting, combat, conflict } = need(table, 'reveal');
  if (verdict.outcome === 'unresolved')
    return {
      yours: 'say how the scene shifts, and press on.',
      theirs: `${who} tells the tie. Each side presses on once.`,
    };
  const twist = isDying(table, need(table, 'conflict', conflict)) ? 'speak the last words' : 'add a twist';
  const twister = resisting.seat === ctx.actor ? 'you' : nameOfSeat(table, resisting.seat);
  const then = verdict.twist && owes === 'narration' ? ` Then ${twister} will ${twist}.` : '';
  const task = owes === 'twist' ? twist : 'tell what happens';
  const wound = verdict.outcome === 'partial' && owes === 'narration';
  return {
    yours: `${task}${wound ? `, and name the ${combat ? 'wound' : 'vulnerability'}` : ''}.${then}`,
    theirs: owes === 'twist' ? waiting(who, task) : `${who} tells it.${then}`,
  };
}

function leading(ctx: RuleContext): string {
  const [next] = unlit(ctx);
  if (isRipe(ctx))
    return `the island seems ripe for its reckoning${nextBeat(ctx).step === 'reckon' ? '' : ', though your plan has more'}.`;
  const begun = visitOf(ctx.table).lit.length > 0;
  return next && begun ? `lead on. ${next.name} has been out of the light longest.` : 'lead the story.';
}

function choice(table: Table): string {
  const terms = firstPendingChoice(table)?.owing;
  if (terms?.type === 'epithet')
    return terms.whole ? 'reword this epithet, or erase it.' : 'rewrite one of its traits.';
  if (terms?.type === 'stripping') return 'choose which. He can use as many as the lower of his scores.';
  return terms?.type === 'mariner' ? 'choose who dies or deserts.' : 'choose who pays it.';
}

function wordingOf(task: MoveTask, situation: Situation): Wording {
  const { ctx, table, moves, name, who } = situation;
  const phase = table.war.get('war')?.phase;
  switch (task) {
    case 'invite':
      return { yours: 'invite your friends, or sail alone.', deed: 'invite a friend, or sail alone' };
    case 'make-crew':
      return { yours: 'answer, or take a suggestion.', deed: 'finish making the crew' };
    case 'mend-epithet':
      return { yours: 'the table’s options have changed, and an epithet needs rewording.', deed: 'reword an epithet' };
    case 'set-sail':
      return {
        yours: precheck(ctx, setSail, {})?.reason ?? 'all are aboard, so set sail.',
        theirs: waiting(nameOfSeat(table, gmOf(table)), 'set sail'),
      };
    case 'make-landfall':
      return {
        yours: 'you are the GM. Choose the next island.',
        theirs: `${who}, the GM, is preparing the island.`,
      };
    case 'lead':
      return { yours: leading(ctx), theirs: isByPost(table) ? waiting(who, 'lead the story') : null };
    case 'answer-question': {
      const { from, seat } = need(table, 'spotlight');
      const theirs = `${who} has the spotlight.`;
      if (isByPost(table) && from === THE_FATES && islandOf(table))
        return { yours: `add to the story, or try something. ${questionFor(table, seat)}`, theirs };
      const asker = from === THE_FATES ? 'the spotlight is yours' : `${nameOfSeat(table, from)} turns to you`;
      return { yours: `${asker}. Answer in the box${isByPost(table) ? '' : ', or aloud'}.`, theirs };
    }
    case 'cover': {
      const away = isGm(ctx) ? awaited(table).find(({ task }) => task !== 'cover')?.seat : gmOf(table);
      const way = isGm(ctx) ? 'Play their part or leave it to the Fates' : 'Become the GM';
      return { yours: `${nameOfSeat(table, away ?? '')} is away. ${way}, or wait for them.`, theirs: null };
    }
    case 'make-mariner':
      return { yours: 'make a mariner to play.', theirs: null };
    case 'sail-on':
      return { yours: 'follow a sign, and sail on.', deed: 'sail on' };
    case 'meet-trial':
      return { yours: table.encounter.size ? 'choose a way in.' : 'add to the story, or go on.', theirs: null };
    case 'call-reckoning':
      return {
        yours: `linger, or call the reckoning, where the Fates will take ${counted(fatesDueOf(table), 'point')}.`,
        theirs: null,
      };
    case 'give-side': {
      const clash = `${nameOfSeat(table, liveConflict(table)?.active.seat ?? '')} plays both sides.`;
      return {
        yours: `${clash} Give one to another seat, or to the Fates.`,
        theirs: `${clash} ${waiting('the GM', 'give one away')}`,
      };
    }
    case 'say-ready':
      return {
        yours: liveConflict(table)?.tied
          ? 'roll again, with more dice if you can find them.'
          : 'tap what matters here, then roll.',
        deed: 'roll',
      };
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
          ? 'arrange your dice in secret, then lock in.'
          : 'you have no dice. Lock in.',
        deed: 'lock in',
      };
    case 'narrate':
    case 'twist':
      return telling(situation);
    case 'face-death':
      return {
        yours: `pay one Mortality for ${name} to cheat death, or let it come.`,
        deed: `say whether ${does(name, 'cheats')} death`,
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
      return {
        yours: `${does(name, 'has')} momentum. Start a related conflict, or let it pass.`,
        theirs: `${does(name, 'has')} momentum, so ${who} may go next.`,
      };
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
      return { yours: `say what ${does(name, 'does')}.` };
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
      return { yours: `the pledges would take ${name} to 0. Agree, or leave it at 1.`, theirs: null };
    case 'pledge':
      return { yours: 'answer as you see it. A point that you do not use is kept.', deed: 'answer' };
    case 'apply-pledges':
      return {
        yours: isAlone(table)
          ? 'answer as you see it, then go on.'
          : 'everyone else is done. Answer, then close the reckoning.',
        deed: 'close the reckoning',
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
  if (castOf(table).some(({ seat }) => speaksFor(ctx, seat))) return `${gm} leads. Join in whenever you like.`;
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
