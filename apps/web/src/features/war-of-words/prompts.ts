import { gmOf, isGm, listed, nameOfSeat, type RuleContext, speaksFor } from '@wine-dark-sea/rules/core';
import {
  awaitsGm,
  isSpeaking,
  nameOf,
  seatOf,
  successes,
  verdictOf,
  type War,
} from '@wine-dark-sea/rules/war-of-words';
import { type Prompt, theirs, yours } from '../../widgets/stage/Step';

export function promptFor(ctx: RuleContext, war: War): Prompt {
  const { table } = ctx;
  const { phase } = war;
  const name = (character: string) => nameOf(table, character);
  const gm = nameOfSeat(table, gmOf(table));

  /** `mine` is given the names of those among them whom the viewer plays. */
  function owedBy(characters: readonly string[], mine: (names: string[]) => string, wait: string): Prompt {
    const own = characters.filter((who) => speaksFor(ctx, seatOf(table, who)));
    if (own.length) return yours(mine(own.map(name)));
    const players = new Set(characters.map((who) => nameOfSeat(table, seatOf(table, who))));
    return theirs(`Waiting for ${listed([...players])} to ${wait}.`);
  }

  if (isSpeaking(phase) && phase.said) {
    const { character } = phase.said;
    if (!awaitsGm(ctx, war, phase))
      return owedBy([character], () => 'roll the dice, or revise the sentence.', `roll for ${name(character)}`);
    return isGm(ctx)
      ? yours(`weigh ${name(character)}’s sentence, then let it be rolled.`)
      : theirs(`Waiting for ${gm} to weigh ${name(character)}’s sentence.`);
  }
  switch (phase.at) {
    case 'stances': {
      const awaited = war.fighters.flatMap(({ id, picked }) => (picked ? [] : id));
      return owedBy(awaited, (names) => `pick a stance in secret for ${listed(names)}.`, 'pick a stance');
    }
    case 'action': {
      const deed = `say what ${name(phase.character)} does`;
      return owedBy([phase.character], () => `${deed}.`, deed);
    }
    case 'answer': {
      const { character, successes: count } = phase.attempt;
      const deed = `answer ${name(character)}’s ${successes(count)}, or let ${count === 1 ? 'it' : 'them'} stand`;
      return owedBy(phase.open, () => `${deed}.`, deed);
    }
    case 'choice':
      return owedBy([phase.cast.character], () => 'keep one of the two dice.', 'keep one of two dice');
    case 'surplus': {
      const deed = `spend ${successes(phase.left)} to spare`;
      return owedBy([phase.attempt.character], () => `${deed}.`, deed);
    }
    case 'decided':
      return isGm(ctx)
        ? yours('say what comes of it, then return to the island.')
        : theirs(`${verdictOf(war, phase.winner)}. Waiting for ${gm} to go on.`);
  }
}
