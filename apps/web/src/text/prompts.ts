import {
  type AwaitedMove,
  castOf,
  firstPendingChoice,
  gmOf,
  inPort,
  isAlone,
  isByPost,
  isGm,
  islandOf,
  isOver,
  liveConflict,
  type MoveTask,
  nameOfSeat,
  need,
  type RuleContext,
  series,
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
  NEEDS,
  nextBeat,
  ownHand,
  precheck,
  questionFor,
  setSail,
  stillMissing,
} from '@wine-dark-sea/rules/features';
import { verdictOf } from '@wine-dark-sea/rules/war-of-words';
import { listed, say, t } from '../platform/language';

/** The one line that a viewer reads: what to do, or who is being waited for. */
export type Prompt = { yours: boolean; text: string };

/** All the awaited moves of one task, the first of which `name` and `conflict` are about. */
type Situation = { ctx: RuleContext; table: Table; moves: AwaitedMove[]; name: string; conflict?: string; who: string };

/** `yours` follows "Your move:". The others read `theirs`, or "Waiting for … to" and `deed`. */
type Wording = { yours: string } & ({ deed: string } | { theirs: string | null });

const waiting = (who: string, deed: string) => t('Waiting for {who} to {deed}.', { who, deed });
const nameOf = (table: Table, character: string) => need(table, 'character', character).name;
const successes = (count: number) => t('{count, plural, one {# success} other {# successes}}', { count });

function captiveIn({ table, conflict }: Situation): string {
  return nameOf(table, need(table, 'conflict', conflict).resisting.character);
}

function telling({ ctx, table, who }: Situation): Wording {
  const { owes, verdict, resisting, combat, conflict } = need(table, 'reveal');
  if (verdict.outcome === 'unresolved')
    return {
      yours: t('say how the scene shifts, and press on.'),
      theirs: t('{who} tells the tie. Each side presses on once.', { who }),
    };
  const isLast = isDying(table, need(table, 'conflict', conflict));
  if (owes === 'twist')
    return isLast
      ? { yours: t('speak the last words.'), deed: t('speak the last words') }
      : { yours: t('add a twist.'), deed: t('add a twist') };
  const twister = nameOfSeat(table, resisting.seat);
  const isTwister = resisting.seat === ctx.actor;
  const then =
    verdict.twist &&
    owes === 'narration' &&
    (isTwister
      ? isLast
        ? t('Then you will speak the last words.')
        : t('Then you will add a twist.')
      : isLast
        ? t('Then {twister} will speak the last words.', { twister })
        : t('Then {twister} will add a twist.', { twister }));
  const wound = verdict.outcome === 'partial' && owes === 'narration';
  return {
    yours: say(
      series([
        wound
          ? combat
            ? t('tell what happens, and name the wound.')
            : t('tell what happens, and name the vulnerability.')
          : t('tell what happens.'),
        then,
      ]),
    ),
    theirs: say(series([t('{who} tells it.', { who }), then])),
  };
}

function leading(ctx: RuleContext): string {
  const [next] = unlit(ctx);
  if (isRipe(ctx))
    return nextBeat(ctx).step === 'reckon'
      ? t('the island seems ripe for its reckoning.')
      : t('the island seems ripe for its reckoning, though your plan has more.');
  const begun = visitOf(ctx.table).lit.length > 0;
  return next && begun
    ? t('lead on. {next} has been out of the light longest.', { next: next.name })
    : t('lead the story.');
}

function choice(table: Table): Wording {
  const terms = firstPendingChoice(table)?.owing;
  if (terms?.type === 'mariner')
    return { yours: t('choose who dies or deserts.'), deed: t('choose who dies or deserts') };
  if (terms?.type === 'toll') return { yours: t('choose who pays it.'), deed: t('choose who pays it') };
  const deed = say(NEEDS.choose);
  if (terms?.type !== 'epithet')
    return { yours: t('choose which. He can use as many as the lower of his scores.'), deed };
  return { yours: terms.whole ? t('reword this epithet, or erase it.') : t('rewrite one of its traits.'), deed };
}

function wordingOf(task: MoveTask, situation: Situation): Wording {
  const { ctx, table, moves, name, who } = situation;
  const phase = table.war.get('war')?.phase;
  switch (task) {
    case 'invite':
      return { yours: t('invite your friends, or sail alone.'), deed: t('invite a friend, or sail alone') };
    case 'make-crew':
      return { yours: t('answer, or take a suggestion.'), deed: t('finish making the crew') };
    case 'mend-epithet':
      return {
        yours: t('the table’s options have changed, and an epithet needs rewording.'),
        deed: t('reword an epithet'),
      };
    case 'set-sail':
      return {
        yours: say(precheck(ctx, setSail, {})) ?? t('all are aboard, so set sail.'),
        theirs: waiting(say(nameOfSeat(table, gmOf(table))), t('set sail')),
      };
    case 'make-landfall':
      return {
        yours: t('you are the GM. Choose the next island.'),
        theirs: t('{who}, the GM, is preparing the island.', { who }),
      };
    case 'lead':
      return { yours: leading(ctx), theirs: isByPost(table) ? waiting(who, t('lead the story')) : null };
    case 'answer-question': {
      const { from, seat } = need(table, 'spotlight');
      const theirs = t('{who} has the spotlight.', { who });
      if (isByPost(table) && from === THE_FATES && islandOf(table))
        return {
          yours: t('add to the story, or try something. {question}', { question: questionFor(table, seat) }),
          theirs,
        };
      return {
        yours:
          from === THE_FATES
            ? isByPost(table)
              ? t('the spotlight is yours. Answer in the box.')
              : t('the spotlight is yours. Answer in the box, or aloud.')
            : isByPost(table)
              ? t('{player} turns to you. Answer in the box.', { player: nameOfSeat(table, from) })
              : t('{player} turns to you. Answer in the box, or aloud.', { player: nameOfSeat(table, from) }),
        theirs,
      };
    }
    case 'cover': {
      const away = isGm(ctx) ? awaited(table).find(({ task }) => task !== 'cover')?.seat : gmOf(table);
      return {
        yours: isGm(ctx)
          ? t('{player} is away. Play their part or leave it to the Fates, or wait for them.', {
              player: nameOfSeat(table, away ?? ''),
            })
          : t('{player} is away. Become the GM, or wait for them.', { player: nameOfSeat(table, away ?? '') }),
        theirs: null,
      };
    }
    case 'make-mariner':
      return { yours: t('make a mariner to play.'), theirs: null };
    case 'sail-on':
      return { yours: t('follow a sign, and sail on.'), deed: t('sail on') };
    case 'meet-trial':
      return { yours: table.encounter.size ? t('choose a way in.') : t('add to the story, or go on.'), theirs: null };
    case 'call-reckoning':
      return {
        yours: t(
          'linger, or call the reckoning, where the Fates will take {fatesDue, plural, one {# point} other {# points}}.',
          { fatesDue: fatesDueOf(table) },
        ),
        theirs: null,
      };
    case 'give-side': {
      const clash = t('{player} plays both sides.', {
        player: nameOfSeat(table, liveConflict(table)?.active.seat ?? ''),
      });
      return {
        yours: t('{clash} Give one to another seat, or to the Fates.', { clash }),
        theirs: t('{clash} Waiting for the GM to give one away.', { clash }),
      };
    }
    case 'say-ready':
      return {
        yours: liveConflict(table)?.tied
          ? t('roll again, with more dice if you can find them.')
          : t('tap what matters here, then roll.'),
        deed: t('roll'),
      };
    case 'contribute':
    case 'start-over': {
      const away = awaited(table, ctx.presence).filter(
        ({ seat, task }) => task === 'contribute' && ctx.presence[seat] !== 'here',
      );
      const names = listed(away.map(({ seat }) => nameOfSeat(table, seat)));
      return {
        yours: t('the dice cannot be cast without {names}, who is away. Wait, or start the roll over.', { names }),
        theirs: names
          ? t('The dice are being cast… Waiting for {names} to come back.', { names })
          : t('The dice are being cast…'),
      };
    }
    case 'lock-in':
      return {
        yours: ownHand(ctx)?.rolled.length
          ? t('arrange your dice in secret, then lock in.')
          : t('you have no dice. Lock in.'),
        deed: t('lock in'),
      };
    case 'narrate':
    case 'twist':
      return telling(situation);
    case 'face-death':
      return {
        yours: t('pay one Mortality for {name} to cheat death, or let it come.', { name }),
        deed: t('say whether {name} {name, select, many {cheat} other {cheats}} death', { name }),
      };
    case 'choose':
      return choice(table);
    case 'plead':
      return {
        yours: t('plead for {name}’s life, or keep silent.', { name: captiveIn(situation) }),
        deed: t('plead for {name}’s life, or keep silent', { name: captiveIn(situation) }),
      };
    case 'finish-hold': {
      const captive = captiveIn(situation);
      const { combat } = need(table, 'conflict', situation.conflict);
      return {
        yours: combat
          ? t('spare, ransom or slay {captive}.', { captive })
          : t('finish the hold on {captive}, or let go.', { captive }),
        deed: combat
          ? t('spare, ransom or slay {captive}', { captive })
          : t('finish the hold on {captive}, or let go', { captive }),
      };
    }
    case 'use-momentum':
      return {
        yours: t('{name} {name, select, many {have} other {has}} momentum. Start a related conflict, or let it pass.', {
          name,
        }),
        theirs: t('{name} {name, select, many {have} other {has}} momentum, so {who} may go next.', { name, who }),
      };
    case 'strike-back':
      return {
        yours: t('strike back at {name}, or break off.', { name: captiveIn(situation) }),
        deed: t('strike back at {name}, or break off', { name: captiveIn(situation) }),
      };
    case 'fight-on': {
      const offered = need(table, 'conflict', situation.conflict).resisting.agrees;
      return {
        yours: offered
          ? t('part, as {name} offers, or fight on.', { name: captiveIn(situation) })
          : t('fight on, or offer to part.'),
        deed: say(NEEDS['fight-on']),
      };
    }
    case 'take-up':
      return {
        yours: t('take up the next conflict.'),
        theirs: waiting(say(nameOfSeat(table, gmOf(table))), t('take up the next conflict')),
      };
    case 'pick-stance':
      return {
        yours: t('pick a stance in secret for {moves}.', {
          moves: moves.map(({ character = '' }) => nameOf(table, character)),
        }),
        deed: t('pick a stance'),
      };
    case 'speak':
      return {
        yours: t('say what {name} {name, select, many {do} other {does}}.', { name }),
        deed: t('say what {name} {name, select, many {do} other {does}}', { name }),
      };
    case 'weigh-sentence':
      return {
        yours: t('weigh {name}’s sentence, then let it be rolled.', { name }),
        deed: t('weigh {name}’s sentence', { name }),
      };
    case 'roll-sentence':
      return { yours: t('roll the dice, or revise the sentence.'), deed: t('roll for {name}', { name }) };
    case 'answer': {
      const { character = '', successes: count = 0 } = phase?.at === 'answer' ? phase.attempt : {};
      return {
        yours: t(
          'answer {name}’s {count, plural, one {# success, or let it} other {# successes, or let them}} stand.',
          { name: nameOf(table, character), count },
        ),
        deed: t('answer {name}', { name: nameOf(table, character) }),
      };
    }
    case 'keep-die':
      return { yours: t('keep one of the two dice.'), deed: t('keep one of two dice') };
    case 'spend-surplus':
      return {
        yours: t('spend {successes} to spare.', { successes: successes(phase?.at === 'surplus' ? phase.left : 0) }),
        deed: say(NEEDS['spend-surplus']),
      };
    case 'end-war':
      return {
        yours: t('say what comes of it, then return to the island.'),
        theirs: `${say(verdictOf(need(table, 'war'), phase?.at === 'decided' ? phase.winner : null))}. ${waiting(who, t('go on'))}`,
      };
    case 'roll-feat':
      return { yours: t('roll for {name}.', { name }), deed: t('roll') };
    case 'end-feat':
      return {
        yours: t('tell how it went, and close the feat.'),
        theirs: t('It is decided. {who} will close the feat.', { who }),
      };
    case 'consent':
      return { yours: t('the pledges would take {name} to 0. Agree, or leave it at 1.', { name }), theirs: null };
    case 'pledge':
      return { yours: t('answer as you see it. A point that you do not use is kept.'), deed: t('answer') };
    case 'apply-pledges':
      return {
        yours: isAlone(table)
          ? t('answer as you see it, then go on.')
          : t('everyone else is done. Answer, then close the reckoning.'),
        deed: t('close the reckoning'),
      };
    case 'choose-ending':
      return { yours: t('choose how his story ends.'), deed: t('choose how his story ends') };
    case 'add-epilogue':
      return {
        yours: t('add your passage to the epilogue.'),
        theirs: t('{who} may still add to the epilogue.', { who }),
      };
  }
}

/** What to read while nobody is awaited, or nobody whose move the others need to hear of. */
function idle(ctx: RuleContext): string {
  const { table, actor } = ctx;
  const gm = nameOfSeat(table, gmOf(table));
  if (table.pause.size > 0)
    return table.seat.has(actor)
      ? t('Someone has asked for a pause. Nobody knows who, and nobody needs to say why.')
      : t('The players are taking a moment.');
  if (inPort(table)) return say(stillMissing(table)[0] ?? '');
  if (isOver(table)) return t('The story is told.');
  if (castOf(table).some(({ seat }) => speaksFor(ctx, seat)))
    return t('{gm} leads. Join in whenever you like.', { gm });
  return table.seat.has(actor)
    ? t('You play nobody just now. Add to the story, or ask {gm} for a mariner or a figure.', { gm })
    : t('The crew is ashore, with {gm} as GM.', { gm });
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
    if (own.length) return { yours: true, text: wording.yours };
    const theirs = 'deed' in wording ? waiting(who, wording.deed) : wording.theirs;
    if (theirs) return { yours: false, text: theirs };
  }
  return { yours: false, text: idle(ctx) };
}
