import type { Rule, RuleContext } from '../../engine';
import { charactersOf, isTooDense, msg, parse, type Refusal, refuse, refuseIf } from '../../lib';
import { checkPause, checkStageFree } from '../../state';
import { checkGuards, checkOffered, checkTraits } from '../options/options.queries';
import { checkLoneTrial } from './lone-trials.queries';

/** May the actor give this command at all? A form asks this before it is filled in. */
export function checkRule<Args extends object>(ctx: RuleContext, rule: Rule<Args>, args: Args): Refusal | null {
  if (!ctx.table.seat.has(ctx.actor))
    return refuse(msg('only-player-table', 'Only a player at this table can do that.'));
  return checkMove(ctx, rule, args);
}

/** All of that but the seat, since the Fates have none. */
export function checkMove<Args extends object>(ctx: RuleContext, rule: Rule<Args>, args: Args): Refusal | null {
  return (
    checkPause(ctx.table, rule) ??
    checkStageFree(ctx.table, rule) ??
    checkOffered(ctx.table, rule) ??
    rule.check(ctx, args) ??
    checkGuards(ctx, rule, args) ??
    checkLoneTrial(ctx, rule, args)
  );
}

function checkLength(text: string, most: number): Refusal | null {
  if (text.length <= most) return null;
  const { length } = charactersOf(text);
  return (
    refuseIf(
      length > most,
      msg('text-characters-long', 'That text is {length} characters long, and the limit is {most}.', { length, most }),
    ) ??
    refuseIf(
      isTooDense(text, most),
      msg('text-too-many', 'That text has too many accents or joined emoji. Shorten it.'),
    )
  );
}

/** That, and whether what the actor has written will do. */
export function checkInFull<Args extends object>(ctx: RuleContext, rule: Rule<Args>, args: Args): Refusal | null {
  return (
    checkRule(ctx, rule, args) ??
    checkLength('text' in args && typeof args.text === 'string' ? args.text : '', ctx.limits.text) ??
    checkTraits(ctx.table, rule.epithets?.(ctx, args) ?? [])
  );
}

/** What the server would say to this input. */
export function precheck<Args extends object>(ctx: RuleContext, rule: Rule<Args>, input: Args): Refusal | null {
  const parsed = parse(rule.schema, input);
  return parsed.refusal ?? checkInFull(ctx, rule, parsed.value);
}
