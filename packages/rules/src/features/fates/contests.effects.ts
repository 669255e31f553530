import type { AwaitedMove } from '../../engine';
import { need, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { STANCES } from '../../model/dice/war-of-words';
import { FATES_WORDS } from '../../model/packs/fates';
import type { War } from '../../model/records/war-of-words';
import { contestOf, encounterOf, isAlone, languageOf, THE_FATES } from '../../state';
import { attempt } from '../checks/attempt.effects';
import { awaitedInFeat } from '../feats/awaited.queries';
import { aimsOf, rollFeat, stopFeat } from '../feats/turns.commands';
import { planOfIsland } from '../oracle/cards.effects';
import { namedMariner, naming, trialOf } from '../oracle/trials.queries';
import { usableAdverbs, usableVerbs } from '../war-of-words/action.queries';
import { declareAction, keepDie, letStand, pass, rollAction } from '../war-of-words/actions.commands';
import { awaitedInWar } from '../war-of-words/awaited.queries';
import { pickStances } from '../war-of-words/begin.commands';
import { spendAdvantages } from '../war-of-words/points.commands';
import { sheetOf } from '../war-of-words/ready-made.queries';
import { buy } from '../war-of-words/surplus.commands';
import { fighterOf, opponentsOf, warOf } from '../war-of-words/war.queries';
import { quotation } from '../war-of-words/writing';
import { entrantsOf } from './fates.commands';

/** After this many rolls they give a feat up, since two who cannot hurt each other would fight for ever. */
const MOST_ROLLS = 30;

/** The next thing that a trial's figure has been given to say. */
function saying(tx: Transaction, character: string): string {
  const [encounter, planned] = [encounterOf(tx.table), planOfIsland(tx)];
  const isTrial = encounter?.taken?.stage === need(tx.table, 'contest').contest && encounter.figure === character;
  const words = isTrial && planned && trialOf(planned, encounter.trial)?.trial.act?.says?.[encounter.said];
  if (!words) return '';
  tx.put({ ...encounter, said: encounter.said + 1 });
  return quotation(languageOf(tx.table), naming(tx.table, words, namedMariner(tx.table)));
}

/** They pay for a better roll if they can, and then use one of the character's best verbs, with an adverb that counts. */
function speak(tx: Transaction, war: War, character: string): boolean {
  const { table, env } = tx;
  const { contest } = need(table, 'contest');
  if (attempt(tx, spendAdvantages, { contest, terms: war.terms, character, use: 'success', reason: '' })) return true;
  const stance = fighterOf(war, character).stance ?? 'fire';
  const verbs = usableVerbs(table, character, stance).filter(({ known }, place) => known || place === 0);
  const verb = verbs[env.pick(Math.min(2, verbs.length) || 1)]?.word;
  if (!verb) return false;
  const foes = opponentsOf(war, character);
  const foe = war.phase.at === 'answer' ? war.phase.attempt.character : foes[env.pick(foes.length)]?.id;
  const taunts = FATES_WORDS.of(languageOf(table)).taunts[stance];
  const said = saying(tx, character) || quotation(languageOf(table), taunts[env.pick(taunts.length)] ?? '');
  const fixes = {
    verb,
    adverb: usableAdverbs(table, character, stance)[0] ?? null,
    equipment: null,
    target: foe ? { character: foe, words: '' } : null,
    relationship: null,
    situation: null,
  };
  const plainly = { misused: false, doubled: false, drawsFire: false, task: null };
  return attempt(tx, declareAction, { contest, step: war.step, character, text: said, fixes, ...plainly });
}

/** An answer costs an action. They give one when it could save the war, and half of the time against a weak roll. */
function answers(tx: Transaction, war: War): boolean {
  if (war.phase.at !== 'answer') return false;
  const { character, successes } = war.phase.attempt;
  const { boxes, marked } = war.sides[fighterOf(war, character).side];
  return marked + Math.min(2, successes) >= boxes || (successes <= 2 && tx.env.pick(2) === 0);
}

function moveInWar(tx: Transaction, { task, character = '' }: AwaitedMove): boolean {
  const war = warOf(tx.table);
  const { contest } = need(tx.table, 'contest');
  const step = { contest, step: war.step };
  switch (task) {
    case 'pick-stance': {
      // Each action beyond the first is a lot, so the best stance is the likeliest and none is certain.
      const { actions } = sheetOf(tx.table, character);
      const lots = STANCES.flatMap((stance) => Array.from({ length: (actions[stance] - 1) ** 2 }, () => stance));
      return attempt(tx, pickStances, {
        ...step,
        picks: [{ character, stance: lots[tx.env.pick(lots.length)] ?? 'fire' }],
      });
    }
    case 'speak':
      return speak(tx, war, character) || attempt(tx, pass, step);
    case 'answer':
      return (answers(tx, war) && speak(tx, war, character)) || attempt(tx, letStand, step);
    case 'roll-sentence':
      return (
        attempt(tx, rollAction, { contest, terms: war.terms }) || attempt(tx, pass, step) || attempt(tx, letStand, step)
      );
    case 'keep-die': {
      const [first = 0, second = 0] = war.phase.at === 'choice' ? war.phase.cast.verb.faces : [];
      return attempt(tx, keepDie, { ...step, die: second > first ? 1 : 0 });
    }
    case 'spend-surplus':
      return (
        attempt(tx, buy, { ...step, buys: { type: 'box' } }) || attempt(tx, buy, { ...step, buys: { type: 'nothing' } })
      );
    default:
      return false;
  }
}

function moveInFeat(tx: Transaction, { character = '' }: AwaitedMove): boolean {
  const feat = need(tx.table, 'feat');
  const entrant = feat.entrants.find((one) => one.character === character);
  if (!entrant) return false;
  const turn = { contest: feat.contest, character, turn: entrant.turn };
  const target = aimsOf(feat, entrant)[0]?.character ?? null;
  return (entrant.rolls >= MOST_ROLLS && attempt(tx, stopFeat, turn)) || attempt(tx, rollFeat, { ...turn, target });
}

/** A lone player keeps the first side of a war, and in a feat the crew, or else the first entrant. */
function ownAlone(table: Table): string[] {
  const war = table.war.get('war');
  const isFigure = (id: string) => table.character.get(id)?.type === 'figure';
  if (!war) return entrantsOf(table).filter((id, place, all) => isFigure(id) && (place > 0 || !all.every(isFigure)));
  const own = war.fighters.find(({ id }) => !isFigure(id))?.side ?? 0;
  return war.fighters.flatMap(({ id, side }) => (side === own ? [] : id));
}

/** Makes the Fates' next move in a war of words or a feat, if they have one. */
export function playContest(tx: Transaction): boolean {
  const contest = contestOf(tx.table);
  if (!contest) return false;
  if (!contest.fates && isAlone(tx.table)) tx.put({ ...contest, fates: ownAlone(tx.table) });
  const { fates = [] } = need(tx.table, 'contest');
  if (fates.length === 0) return false;
  const isWar = contest.system === 'words';
  // They do not hold a war of words with themselves.
  if (isWar && entrantsOf(tx.table).every((id) => fates.includes(id))) tx.patch('contest', 'contest', { fates: [] });
  const move = (isWar ? awaitedInWar(tx.table, tx.presence) : awaitedInFeat(tx.table)).find(
    ({ seat }) => seat === THE_FATES,
  );
  if (!move) return false;
  tx.proveDice();
  return isWar ? moveInWar(tx, move) : moveInFeat(tx, move);
}
