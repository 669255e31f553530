import { counted, FATE_NAMES, FATES, need } from '@wine-dark-sea/rules/core';
import {
  setMarinersEach,
  setPointsEach,
  setStartingScore,
  startingScores,
  suggestedScore,
} from '@wine-dark-sea/rules/features';
import { useRuleContext } from '../../session';
import { CommandStepper } from '../../widgets/commands/CommandStepper';

const MEANINGS = { mortality: 'How far he is from death', wanderlust: 'How far he is from settling down' };

export function StartingScores() {
  const { table } = useRuleContext();
  const scores = startingScores(table);
  return FATES.map((fate) => (
    <CommandStepper
      key={fate}
      name={FATE_NAMES[fate]}
      value={scores[fate]}
      rule={setStartingScore}
      args={(score) => ({ fate, score: score === suggestedScore(table) ? null : score })}
    >
      <strong className={fate}>{FATE_NAMES[fate]}</strong>
      <p className="muted small">{MEANINGS[fate]}</p>
    </CommandStepper>
  ));
}

export function MarinersSetting() {
  const { marinersEach, crewSize } = need(useRuleContext().table, 'voyage');
  if (crewSize !== null)
    return <p>Dante’s crew is his Mortality less one: {counted(crewSize, 'mariner')}, shared among the players.</p>;
  return (
    <CommandStepper name="mariners each" value={marinersEach} rule={setMarinersEach} args={(each) => ({ each })}>
      <strong>Mariners each</strong>
      <p className="muted small">One to three is usual</p>
    </CommandStepper>
  );
}

export function PointsSetting() {
  const { pointsEach } = need(useRuleContext().table, 'voyage');
  return (
    <CommandStepper name="points at a reckoning" value={pointsEach} rule={setPointsEach} args={(each) => ({ each })}>
      <strong>Points at a reckoning</strong>
      <p className="muted small">Each player steers the scores with this many of each kind, after every island</p>
    </CommandStepper>
  );
}
