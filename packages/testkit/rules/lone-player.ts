import {
  ableMariners,
  adviceFrom,
  type Character,
  type Conflict,
  drawnFrom,
  type Env,
  encounterOf,
  FATES,
  legalPlacements,
  liveConflict,
  liveMotivations,
  loneTrialsOf,
  need,
  ODYSSEUS,
  oddsOf,
  odysseusOf,
  type Pools,
  type RuleContext,
  solve,
  type WayKind,
} from '@wine-dark-sea/rules/core';
import {
  COSTS,
  FATE_AT_STAKE,
  harmOf,
  movesOf,
  ownHand,
  type Posed,
  perilOf,
  poolsIn,
  poolsOfWay,
  sentIn,
  signsOf,
  trialInHand,
  trialsAhead,
  triedBy,
  unpledged,
  wayOf,
  waysOpen,
} from '@wine-dark-sea/rules/features';
import { usableAdverbs, usableVerbs } from '@wine-dark-sea/rules/war-of-words';
import { type Move, move } from './moves/chooser';

type Random = Env['pick'];
/** A careless player takes any way in, adds no dice, and places them anyhow. Both raise his scores at every reckoning. */
export type Style = 'sensible' | 'careless';

const chances = new Map<string, number>();

/** The chance of a full loss, for the crew's side of these pools. */
function chanceOfLoss(pools: Pools, resists: boolean): number {
  const key = `${pools.active} ${pools.resisting} ${resists}`;
  if (!chances.has(key)) {
    const { failed, pinned, full, unresolved } = oddsOf(solve(pools));
    chances.set(key, (resists ? pinned + full : failed) / (1 - unresolved));
  }
  return chances.get(key) ?? 1;
}

/** What a point is worth to whoever loses it, and what their last is. */
function worthOf({ type }: Character) {
  return type === 'odysseus' ? { point: 1, last: 6 } : { point: 0.5, last: 0.7 };
}

function dreadOf(ctx: RuleContext, posed: Posed, way: WayKind, mariner: string | undefined): number {
  const who = need(ctx.table, 'character', triedBy(posed.kind, way, sentIn(ctx, posed.kind, mariner)?.id));
  const { point, last } = worthOf(who);
  const harm =
    point * (way === 'yield' ? COSTS.yielded : COSTS.lost) + (perilOf(ctx.table, posed, way, who) ? last : 0);
  if (way === 'yield') return harm;
  if (wayOf(ctx.table, posed, way).contest) return harm / 2;
  const { crew, fates } = poolsOfWay(ctx.table, posed, way, who);
  const resists = way === 'resist';
  return (
    harm * chanceOfLoss(resists ? { active: fates, resisting: crew } : { active: crew, resisting: fates }, resists)
  );
}

function takeTrial(ctx: RuleContext, style: Style, pick: Random): Move {
  const { table } = ctx;
  const posed = trialInHand(ctx);
  if (!posed) return move('oracle.pose', { trial: trialsAhead(table)[0]?.trial, declares: false });
  const fate = FATE_AT_STAKE[posed.stake];
  const mariner = ableMariners(table).toSorted((a, b) => b.scores[fate] - a.scores[fate])[0]?.id;
  const ways = waysOpen(table, posed);
  if (style === 'careless') return move('alone.meet', { trial: posed.kind, way: ways[pick(ways.length)], mariner });
  const dread = (way: WayKind) => dreadOf(ctx, posed, way, mariner);
  const [way = 'resist'] = ways.toSorted((a, b) => dread(a) - dread(b));
  const spare = posed.kind !== 'moment' && liveMotivations(table).find(({ standing }) => !standing);
  // He gives up a reason to sail only when his life or his voyage is on the line.
  if (spare && perilOf(table, posed, way, odysseusOf(table)) && way !== 'send' && dread(way) > 2)
    return move('alone.meet', { trial: posed.kind, way: 'yield', forsakes: spare.id });
  return move('alone.meet', { trial: posed.kind, way, mariner });
}

/** One epithet to a trial, for as long as any has yet to give its die. */
function gather({ table }: RuleContext, live: Conflict, style: Style): Move {
  const who = encounterOf(table)?.taken?.who ?? ODYSSEUS;
  const role = live.active.character === who ? 'active' : 'resisting';
  const epithet = need(table, 'character', who).epithets.find(({ id }) => !loneTrialsOf(table)?.used?.includes(id));
  if (style === 'sensible' && epithet && !live[role].modifiers.some(({ type }) => type === 'epithet'))
    return move('conflict.propose', { conflict: live.id, role, source: epithet.id, dice: 1 });
  return move('conflict.ready', { conflict: live.id, pools: live.pools });
}

function lockIn(ctx: RuleContext, live: Conflict, style: Style, pick: Random): Move {
  const { role = 'active', rolled = [] } = ownHand(ctx) ?? {};
  const legal = legalPlacements(role, rolled);
  const placement =
    style === 'careless'
      ? legal[pick(legal.length)]
      : drawnFrom(adviceFrom(solve(poolsIn(live)), role, rolled), pick(1000) / 1000);
  return move('conflict.lock', { roll: live.roll, placement });
}

function reckon({ table, actor }: RuleContext): Move {
  const fate = FATES.find(
    (fate) =>
      unpledged(table, actor)[fate] > 0 && [...table.pledge.values()].filter((one) => one.fate === fate).length < 2,
  );
  if (!fate) return move('reckoning.settle', { pledges: need(table, 'reckoning').pledges });
  return move('reckoning.pledge', { character: ODYSSEUS, fate, direction: 1 });
}

function inContest(ctx: RuleContext, task: string, character: string): Move {
  const { table } = ctx;
  const { contest } = need(table, 'contest');
  const [war, feat] = [table.war.get('war'), table.feat.get('feat')];
  const step = { contest, step: war?.step };
  if (task === 'pick-stance') return move('words.stance', { ...step, picks: [{ character, stance: 'water' }] });
  if (task === 'answer') return move('words.let-stand', step);
  if (task === 'end-war') return move('words.end', { contest, winner: null });
  if (task === 'end-feat') return move('feat.end', { contest });
  if (task === 'face-death') return move('feat.face-death', { contest, character, cheats: true });
  if (task === 'spend-surplus')
    return move('words.buy', {
      ...step,
      buys: { type: war?.phase.at === 'surplus' && war.phase.boxed ? 'nothing' : 'box' },
    });
  if (task === 'roll-feat')
    return move('feat.roll', {
      contest,
      character,
      turn: feat?.entrants.find((one) => one.character === character)?.turn,
      target: null,
    });
  const fixes = {
    verb: usableVerbs(table, character, 'water')[0]?.word,
    adverb: usableAdverbs(table, character, 'water')[0],
  };
  return move('words.declare', {
    ...step,
    character,
    text: '',
    fixes,
    misused: false,
    doubled: false,
    drawsFire: false,
    task: null,
  });
}

/** A lone player's next move, from what they can see. There is none once the voyage has ended. */
export function nextLoneMove(ctx: RuleContext, style: Style, pick: Random): Move | null {
  const { table, actor } = ctx;
  const { task, character = '' } = movesOf(ctx).find(({ task }) => task !== 'consent') ?? {};
  const live = liveConflict(table);
  if (!task || task === 'add-epilogue') return null;
  if (table.contest.size > 0) return inContest(ctx, task, character);
  if (live && task === 'say-ready') return gather(ctx, live, style);
  if (live && task === 'lock-in') return lockIn(ctx, live, style, pick);
  switch (task) {
    case 'meet-trial':
      return takeTrial(ctx, style, pick);
    case 'narrate': {
      const reveal = need(table, 'reveal');
      const vulnerability = reveal.verdict.outcome === 'partial' ? harmOf(table, reveal) : null;
      return move('conflict.narrate', { roll: reveal.roll, text: '', vulnerability });
    }
    case 'call-reckoning':
      return move('reckoning.call', { island: need(table, 'voyage').island });
    case 'apply-pledges':
      return reckon(ctx);
    case 'sail-on': {
      const signs = signsOf(table, actor);
      return signs
        ? move('alone.sail-on', { source: signs[style === 'careless' ? pick(signs.length || 1) : 0]?.source })
        : move('oracle.deal');
    }
    case 'choose-ending':
      return move('ending.choose', { fate: FATES[pick(FATES.length)] });
    default:
      throw new Error(`A lone player has no move for “${task}”.`);
  }
}
