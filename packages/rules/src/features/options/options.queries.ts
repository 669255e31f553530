import { need, type Option, type Rule, type RuleContext, type Table } from '../../engine';
import { type Message, msg, type Refusal, refuse, refuseIf } from '../../lib';
import { type EpithetText, MAX_TRAITS, type OptionId } from '../../model';
import { languageOf } from '../../state';
import { FOLLOWING_ORDER, OPTIONS, OWNERS } from './all-options';

export { OPTIONS };

export const PRESETS: { name: Message; options: OptionId[] }[] = [
  { name: msg('designer-draft', 'The designer’s draft'), options: [] },
  { name: msg('playtest', 'The playtest'), options: ['metrical-epithets'] },
  {
    name: msg('after-dante', 'After Dante'),
    options: ['borrowed-epithets', 'take-the-blow', 'sacrifice', 'dantes-crew', 'stripping'],
  },
];

export function optionsOf(table: Table): Option[] {
  const chosen = need(table, 'voyage').options.map((id) => OPTIONS[id]);
  return chosen.length ? FOLLOWING_ORDER.filter((option) => chosen.includes(option)) : chosen;
}

/** An option's own command is refused while the option is off. */
export function checkOffered(table: Table, { type }: { type: string }): Refusal | null {
  const owner = OWNERS.get(type);
  if (!owner || optionsOf(table).includes(owner)) return null;
  return refuse(msg('table-not-play', 'This table does not play with “{owner}”.', { owner: owner.name }));
}

function firstRefusal<T>(items: readonly T[], check: (item: T) => Refusal | null): Refusal | null {
  return items.reduce<Refusal | null>((refusal, item) => refusal ?? check(item), null);
}

export function checkGuards<Args extends object>(ctx: RuleContext, rule: Rule<Args>, args: Args): Refusal | null {
  const guards = optionsOf(ctx.table).flatMap(({ guards = [] }) => guards.filter(({ type }) => type === rule.type));
  return firstRefusal(guards, (guard) => guard.check(ctx, args));
}

const USUAL_TRAITS: NonNullable<Option['traits']> = {
  check: ({ words, traits }) =>
    refuseIf(
      traits.length > MAX_TRAITS,
      msg('most-three-traits', '“{words}” can have at most three traits.', { words }),
    ),
  fit: (example) => example,
};

function traitRuleOf(table: Table) {
  return optionsOf(table).find(({ traits }) => traits)?.traits ?? USUAL_TRAITS;
}

export function checkTraits(table: Table, epithets: readonly EpithetText[]): Refusal | null {
  return firstRefusal(epithets, (epithet) => traitRuleOf(table).check(epithet, languageOf(table)));
}

/** One of the examples, with the traits that this table wants. */
export function fitted(table: Table, example: EpithetText): EpithetText {
  return traitRuleOf(table).fit(example, languageOf(table));
}
