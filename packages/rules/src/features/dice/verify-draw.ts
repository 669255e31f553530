import { openDraw } from '../../engine';
import { type Message, msg, sameData } from '../../lib';
import { afterDue, type Draw, type Entry, sealOf, showsDraw, type Thrown } from '../../model';
import { checkNotation, throwDice } from '../talk/throws';

type Dice = Draw['dice'];

function matchesThrow(thrown: Thrown, dice: Dice): boolean {
  const faces = thrown.groups.flat().map(({ face }) => face);
  // Erasure may have taken the notation, and then there are only the faces to go by. A Fate die is a d3, less 2.
  if (thrown.notation.includes('…') || checkNotation(thrown.notation))
    return (
      faces.length === dice.length &&
      dice.every(({ sides, face }, at) => [face, sides === 3 && face - 2].includes(faces[at] ?? 0))
    );
  const left = [...dice];
  let fits = true;
  const again = throwDice((sides) => {
    const next = left.shift();
    fits &&= next?.sides === sides;
    return next?.face ?? 1;
  }, thrown.notation);
  return fits && left.length === 0 && again.total === thrown.total && sameData(again.groups, thrown.groups);
}

/** A line may show its dice in another order than they were drawn. */
function isAmong(shown: Dice, drawn: Dice): boolean {
  const left = [...drawn];
  return shown.every(({ sides, face }) => {
    const at = left.findIndex((die) => die.sides === sides && die.face === face);
    return at >= 0 && left.splice(at, 1);
  });
}

function matchesEntry(entry: Entry, dice: Dice): boolean {
  if ('thrown' in entry && entry.thrown) return matchesThrow(entry.thrown, dice);
  if (!showsDraw(entry)) return true;
  const faces = dice.map(({ face }) => face);
  // An entry does not say which island it is on, so either way of taking the due will do.
  if (entry.kind === 'scores')
    return [true, false].some((sparing) => sameData(afterDue(entry.from, faces, sparing), entry.to));
  const shown = entry.kind === 'deed' ? entry.workings.flatMap((working) => working.dice) : [];
  return shown.length === dice.length && isAmong(shown, dice);
}

/** In a war of words, the earlier entry that holds the proof of this one's dice. */
export function sentenceOf(entry: Entry): string | undefined {
  return entry.kind === 'deed' ? entry.workings.find(({ drawnIn }) => drawnIn)?.drawnIn : undefined;
}

/**
 * What is wrong with an entry's open dice, a sentence each, or null if it has no proof to check. `drawOf` finds the
 * proof on an earlier entry, where a war of words keeps it.
 */
export function faultsOfDraw(entry: Entry, drawOf: (entry: string) => Draw | undefined): Message[] | null {
  const { draw } = entry;
  const lines = entry.kind === 'deed' ? entry.workings.filter(({ drawnIn }) => drawnIn) : [];
  const earlier = drawOf(sentenceOf(entry) ?? '');
  if (!draw && !earlier) return null;
  const again = draw && openDraw(draw.seed, draw.nonce);
  for (const sides of draw?.after ?? []) again?.die(sides);
  const shownOtherwise =
    (draw && !matchesEntry(entry, draw.dice)) ||
    (earlier &&
      !isAmong(
        lines.flatMap(({ dice }) => dice),
        earlier.dice,
      ));
  return [
    ...(draw && sealOf(draw.seed) !== draw.seal ? [msg('seed-not-match', 'The seed does not match its seal.')] : []),
    ...(draw?.dice.some(({ sides, face }) => again?.die(sides) !== face)
      ? [msg('faces-not-those', 'The faces are not those that the seed gives.')]
      : []),
    ...(shownOtherwise ? [msg('dice-shown-not', 'The dice that are shown are not those that were drawn.')] : []),
  ];
}
