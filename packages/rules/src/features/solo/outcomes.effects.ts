import { need } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { msg, sameData, withSlots } from '../../lib';
import { type Encounter, eachFate, type Fate, MAX_QUALITIES } from '../../model';
import { FATES_WORDS } from '../../model/packs/fates';
import {
  capOf,
  changeScores,
  giveVulnerability,
  isDoomed,
  languageOf,
  liveMotivations,
  logPassage,
  loneTrialsOf,
  odysseusOf,
  setStanding,
  THE_FATES,
} from '../../state';
import { hasLapsed, isFollowerDue } from '../oracle/beats.queries';
import { advanceMotivation, closeEncounter, planOfIsland, tellFollower } from '../oracle/cards.effects';
import { FATE_AT_STAKE, figureFor, markOf, outcomeOf, type Posed, servedBy, trialOf } from '../oracle/trials.queries';
import { pointsOf } from '../scores/tally.queries';
import { COSTS } from './stakes.queries';

type Ended = NonNullable<Encounter['taken']> & NonNullable<Encounter['ended']>;

function move(tx: Transaction, who: string, fate: Fate, by: number): void {
  const character = tx.table.character.get(who);
  if (!character || character.type === 'figure' || (character.type === 'mariner' && character.lost)) return;
  // A last point that he chose to spend stays spent.
  const score = character.scores[fate] && Math.max(0, Math.min(capOf(character), character.scores[fate] + by));
  changeScores(tx, character, { ...character.scores, [fate]: score }, 'trial');
}

function reward(tx: Transaction, posed: Posed, { dice, who }: Ended): void {
  const served = servedBy(tx.table, posed.trial);
  const id = served?.motivation.id ?? liveMotivations(tx.table).find(({ id }) => dice.includes(id))?.id;
  if (id && advanceMotivation(tx, id, served?.words ?? '')) {
    const { seat } = odysseusOf(tx.table);
    tx.put({ kind: 'purse', id: seat, points: eachFate((fate) => pointsOf(tx.table, seat)[fate] + 1) });
    tx.notice('crew', msg('worth-one-more', 'That is worth one more point of each kind at the reckoning.'));
  }
  if (posed.kind === 'return') move(tx, who, FATE_AT_STAKE[posed.stake], 1);
}

function charge(tx: Transaction, posed: Posed, { result, who, dice }: Ended): void {
  const fate = FATE_AT_STAKE[posed.stake];
  if (result === 'lost') {
    move(tx, who, fate, -COSTS.lost);
    for (const helper of dice.filter((source) => tx.table.character.has(source))) move(tx, helper, fate, -COSTS.helped);
  }
  const tried = need(tx.table, 'character', who);
  if (!isDoomed(tried) && tried.vulnerabilities.length < MAX_QUALITIES)
    giveVulnerability(tx, who, markOf(tx.table, posed));
}

function payToPass(tx: Transaction, posed: Posed, { who, forsakes }: Ended): void {
  if (forsakes) setStanding(tx, forsakes, 'given-up');
  else move(tx, who, FATE_AT_STAKE[posed.stake], -COSTS.yielded);
}

/** Tells a lone trial's outcome in the island's words, unless the player has just told it in their own. */
export function tellOutcome(tx: Transaction): void {
  const { trial, taken, ended } = need(tx.table, 'encounter');
  const planned = planOfIsland(tx);
  const posed = planned && trialOf(planned, trial);
  const isTold = tx.entries.some((entry) => entry.kind === 'passage' && entry.voice === 'outcome');
  if (posed && taken && ended && !isTold)
    tx.as(THE_FATES, () => logPassage(tx, 'outcome', outcomeOf(tx.table, posed, taken.way, ended.result)));
}

/** What a lone trial costs or earns, once it has been told. */
export function settleTrial(tx: Transaction): void {
  const { trial, taken, ended } = need(tx.table, 'encounter');
  const planned = planOfIsland(tx);
  const posed = planned && trialOf(planned, trial);
  if (!planned || !posed || !taken || !ended) return;
  const end = { ...taken, ...ended };
  tx.as(THE_FATES, () =>
    (taken.way === 'yield' ? payToPass : ended.result === 'won' ? reward : charge)(tx, posed, end),
  );
  closeEncounter(tx, planned);
  if (isFollowerDue(tx.table, planned)) tellFollower(tx, planned);
  // An island's words for a loss leave him alive and aboard, so a last point needs a sentence of its own.
  const tried = need(tx.table, 'character', taken.who);
  if (tried.type !== 'figure' && tried.scores[FATE_AT_STAKE[posed.stake]] === 0)
    tx.as(THE_FATES, () =>
      logPassage(
        tx,
        'free',
        withSlots(
          FATES_WORDS.of(languageOf(tx.table)).lastPoint[posed.stake],
          { name: tried.name },
          languageOf(tx.table),
        ),
      ),
    );
  const { ahead } = need(tx.table, 'trials');
  tx.patch('trials', 'trials', { ahead: ahead.filter((one) => one.trial !== trial) });
}

/** Keeps the public list of trials true to the plan, which may have been changed or recovered. */
export function keepTrialsTrue(tx: Transaction): void {
  const [trials, planned] = [loneTrialsOf(tx.table), planOfIsland(tx)];
  if (!trials || !planned) return;
  const ahead = trials.ahead.flatMap(({ trial }) => {
    const posed = trialOf(planned, trial);
    if (!posed || hasLapsed(tx.table, planned, posed)) return [];
    return { trial, figure: figureFor(tx.table, posed)?.id ?? posed.figure };
  });
  if (!sameData(ahead, trials.ahead)) tx.put({ ...trials, ahead });
}
