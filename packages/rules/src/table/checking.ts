import { checkStageFree } from '../contest/stage';
import { checkGuards, checkOffered, checkTraits } from '../options/options';
import { checkPause } from '../safety/pause';
import { charactersOf, isTooDense } from './lengths';
import { parse } from './parse';
import { type Refusal, refuse, refuseIf } from './refusal';
import type { Rule } from './rule';
import type { Scene } from './scene';

/** May the actor give this command at all? A form asks this before it is filled in. */
export function checkRule<Args extends object>(scene: Scene, rule: Rule<Args>, args: Args): Refusal | null {
  if (!scene.table.seat.has(scene.actor)) return refuse('Only a player at this table can do that.');
  return checkMove(scene, rule, args);
}

/** All of that but the seat, since the Fates have none. */
export function checkMove<Args extends object>(scene: Scene, rule: Rule<Args>, args: Args): Refusal | null {
  return (
    checkPause(scene.table, rule.type) ??
    checkStageFree(scene.table, rule.type) ??
    checkOffered(scene.table, rule) ??
    rule.check(scene, args) ??
    checkGuards(scene, rule, args)
  );
}

function checkLength(text: string, most: number): Refusal | null {
  if (text.length <= most) return null;
  const { length } = charactersOf(text);
  return (
    refuseIf(length > most, `That text is ${length} characters long, and the limit is ${most}.`) ??
    refuseIf(isTooDense(text, most), 'That text has too many accents or joined emoji. Shorten it.')
  );
}

/** That, and whether what the actor has written will do. */
export function checkInFull<Args extends object>(scene: Scene, rule: Rule<Args>, args: Args): Refusal | null {
  return (
    checkRule(scene, rule, args) ??
    checkLength('text' in args && typeof args.text === 'string' ? args.text : '', scene.limits.text) ??
    checkTraits(scene.table, rule.epithets?.(scene, args) ?? [])
  );
}

/** What the server would say to this input. */
export function foresee<Args extends object>(scene: Scene, rule: Rule<Args>, input: Args): Refusal | null {
  const parsed = parse(rule.schema, input);
  return parsed.refusal ?? checkInFull(scene, rule, parsed.value);
}
