import type { Character, Conflict, Role, Rule, RuleContext, Table } from '@wine-dark-sea/rules/core';
import { all, castOf, isGm, isLoneTrial, need, otherRole, signed } from '@wine-dark-sea/rules/core';
import type { Source } from '@wine-dark-sea/rules/features';
import {
  borrowable,
  borrowEpithet,
  borrowedEpithets,
  checkRule,
  giveRuling,
  isInvolved,
  modifierOf,
  offerHelp,
  optionsOf,
  propose,
  sourcesOf,
  withdraw,
} from '@wine-dark-sea/rules/features';
import { say, t } from '../../platform/language';
import { useIsPlayer, useRuleContext } from '../../session';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { traitsOf } from '../../widgets/crew/Epithet';
import css from './conflict.module.css';

type Props = { conflict: Conflict; side: Role };

/** One die that is in a pool or could be. Pressing it does the likeliest thing: adds it, takes it back, or for the GM rules on it. */
function Chip({ conflict, side, source, dice }: Props & { source: Source; dice: 1 | -1 }) {
  const ctx = useRuleContext();
  const target = { conflict: conflict.id, role: side, source: source.source };
  const found = modifierOf(conflict[side], source.source);
  const modifier = found?.dice === dice ? found : undefined;
  const denied = modifier?.ruling === 'denied';
  const epithet = all(ctx.table, 'character')
    .flatMap(({ epithets }) => epithets)
    .find(({ id }) => id === source.source);
  const helps = source.type === 'helper';
  const name = need(ctx.table, 'character', conflict[side].character).name;
  const rules = modifier && isGm(ctx) && (denied || modifier.by !== ctx.actor || modifier.type === 'bonus');
  const label = helps
    ? t('{label} {label, select, many {help} other {helps}} {name}', { label: source.label, name })
    : t('{amount} for {label}', { amount: signed(dice), label: source.label });
  const adding = helps ? offerHelp : source.type === 'borrowed' ? borrowEpithet : propose;
  // One element for all three, so that it keeps the focus.
  const order: { rule: Rule<object>; args: object } = rules
    ? { rule: giveRuling, args: { ...target, allowed: denied } }
    : modifier
      ? { rule: withdraw, args: target }
      : { rule: adding, args: helps ? target : { ...target, dice } };
  return (
    <CommandButton
      {...order}
      look="chip"
      aria-label={rules ? `${denied ? t('Allow') : t('Deny')} ${say(source.label)}` : label}
      aria-pressed={modifier !== undefined && !denied}
      data-denied={denied}
      title={epithet && traitsOf(epithet)}
    >
      <bdi className={css.label}>
        {say(helps ? t('{label} {label, select, many {help} other {helps}}', { label: source.label }) : source.label)}
      </bdi>{' '}
      {rules && !denied ? `${signed(dice)} ✕` : signed(dice)}
    </CommandButton>
  );
}

function isFigure(table: Table, character: string): boolean {
  return need(table, 'character', character).type === 'figure';
}

/** The characters of this player's who could help a side. With `kin`, only the crew for the crew, and figures for figures. */
export function helpersFor(ctx: RuleContext, { conflict, side }: Props, kin: boolean): Character[] {
  const { table } = ctx;
  const opposes = conflict[otherRole(side)].seat === ctx.actor;
  return castOf(table).filter(
    ({ id }) =>
      !checkRule(ctx, offerHelp, { conflict: conflict.id, role: side, source: id }) &&
      kin === (!opposes && isFigure(table, id) === isFigure(table, conflict[side].character)),
  );
}

/** Every die that could be offered for a side. The `likely` ones are for the viewer's own side, or an onlooker's. */
function offersOf(ctx: RuleContext, { conflict, side }: Props) {
  const { table } = ctx;
  const { character, seat } = conflict[side];
  const backs = seat === ctx.actor || (!isInvolved(ctx, conflict) && !isFigure(table, character));
  const loans = optionsOf(table).includes(borrowedEpithets) ? borrowable(table, conflict[side]) : [];
  const sheet = [...sourcesOf(table, need(table, 'character', character)), ...loans];
  const helper = ({ id, name }: Character): Source => ({ source: id, type: 'helper', label: name });
  const offers = [
    ...sheet
      .filter(({ type }) => type !== 'vulnerability')
      .map((source) => ({ source, dice: 1 as const, likely: backs && source.type !== 'motivation' })),
    ...helpersFor(ctx, { conflict, side }, true).map((one) => ({
      source: helper(one),
      dice: 1 as const,
      likely: isInvolved(ctx, conflict),
    })),
    ...helpersFor(ctx, { conflict, side }, false).map((one) => ({
      source: helper(one),
      dice: 1 as const,
      likely: false,
    })),
    ...sheet.map((source) => ({
      source,
      dice: -1 as const,
      likely: source.type === 'vulnerability' && isInvolved(ctx, conflict),
    })),
  ];
  if (!isLoneTrial(table, conflict.id)) return offers;
  // The Fates allow few dice, so all of those are shown.
  const isAllowed = ({ source: { source, type }, dice }: (typeof offers)[number]) =>
    type === 'helper' ||
    type === 'borrowed' ||
    !checkRule(ctx, propose, { conflict: conflict.id, role: side, source, dice });
  return offers.filter(isAllowed).map((offer) => ({ ...offer, likely: true }));
}

/** The dice that are in a side's pool, and the likeliest others. With `rest`, all that those leave out. */
export function DiceChips({ conflict, side, rest = false }: Props & { rest?: boolean }) {
  const ctx = useRuleContext();
  const { name } = need(ctx.table, 'character', conflict[side].character);
  const offers = useIsPlayer() ? offersOf(ctx, { conflict, side }) : [];
  const keyOf = ({ source, dice }: { source: Source; dice: number }) => `${source.source} ${dice}`;
  const inPool = conflict[side].modifiers.map((modifier) => ({ source: modifier, dice: modifier.dice }));
  const shown = rest ? offers.filter(({ likely }) => !likely) : offers.filter(({ likely }) => likely);
  // The first of each keeps its place, so that a chip does not move when it is pressed.
  const chips = rest
    ? shown.filter((offer) => !inPool.some((die) => keyOf(die) === keyOf(offer)))
    : [...new Map([...shown, ...inPool].map((chip) => [keyOf(chip), chip])).values()];
  if (chips.length === 0) return null;
  return (
    <fieldset className={css.chips} data-role={side} data-own={conflict[side].seat === ctx.actor} data-rest={rest}>
      <legend className={rest ? 'muted small' : 'unseen'}>{t('For {name}', { name })}</legend>
      {chips.map((chip) => (
        <Chip key={keyOf(chip)} conflict={conflict} side={side} source={chip.source} dice={chip.dice} />
      ))}
    </fieldset>
  );
}
