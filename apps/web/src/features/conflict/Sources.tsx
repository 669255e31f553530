import {
  all,
  type Conflict,
  castOf,
  isAlone,
  isGm,
  nameOfSeat,
  need,
  otherRole,
  type Role,
  signed,
} from '@wine-dark-sea/rules/core';
import {
  borrowable,
  borrowEpithet,
  borrowedEpithets,
  giveRuling,
  mayPropose,
  offerHelp,
  optionsOf,
  precheck,
  propose,
  type Source,
  sourcesOf,
  withdraw,
} from '@wine-dark-sea/rules/features';
import { useRuleContext } from '../../session';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { traitsOf } from '../../widgets/crew/Epithet';
import css from './conflict.module.css';

type Props = { conflict: Conflict; side: Role };

/** What a row says of itself, and which dice can be proposed for it. */
const KINDS: Record<Source['type'], { caption: string; dice: (1 | -1)[] }> = {
  epithet: { caption: 'epithet', dice: [1, -1] },
  motivation: { caption: 'motivation', dice: [1, -1] },
  vulnerability: { caption: 'vulnerability', dice: [-1] },
  helper: { caption: 'helper', dice: [] },
  bonus: { caption: 'a table option', dice: [] },
  borrowed: { caption: 'a helper’s epithet', dice: [1, -1] },
  counter: { caption: 'the other side’s epithet', dice: [] },
};

function SourceRow({ conflict, side, source }: Props & { source: Source }) {
  const ctx = useRuleContext();
  const { table, actor } = ctx;
  const target = { conflict: conflict.id, role: side, source: source.source };
  const modifier = conflict[side].modifiers.find((candidate) => candidate.source === source.source);
  const { caption, dice: choices } = KINDS[source.type];
  const rule = source.type === 'borrowed' ? borrowEpithet : propose;
  const proposes = !mayPropose(ctx, conflict) || !precheck(ctx, rule, { ...target, dice: 1 });
  if (!modifier && !proposes) return null;

  const epithet = all(table, 'character')
    .flatMap(({ epithets }) => epithets)
    .find(({ id }) => id === source.source);
  const denied = modifier?.ruling === 'denied';
  const standing =
    modifier &&
    {
      proposed: `${signed(modifier.dice)}, proposed by ${nameOfSeat(table, modifier.by)}`,
      allowed: `${signed(modifier.dice)}, allowed by the GM`,
      denied: 'denied by the GM',
    }[modifier.ruling];
  return (
    <li className={css.source} data-denied={denied}>
      <div>
        <bdi className={source.type === 'vulnerability' ? 'mortality' : 'story'}>{source.label}</bdi>
        <small>
          {[source.type !== 'epithet' && caption, epithet && traitsOf(epithet)].filter(Boolean).join(': ') || caption}
        </small>
        {standing && <small style={denied ? undefined : { color: 'var(--gold)' }}>{standing}</small>}
      </div>
      {modifier && isGm(ctx) && (modifier.by !== actor || denied || source.type === 'bonus') && (
        <CommandButton
          rule={giveRuling}
          args={{ ...target, allowed: denied }}
          look="quiet"
          aria-label={`${denied ? 'Allow' : 'Deny'} ${source.label}`}
        >
          {denied ? 'Allow' : 'Deny'}
        </CommandButton>
      )}
      {choices.length === 0 && source.type !== 'bonus' && modifier?.by === actor && !denied && (
        <CommandButton rule={withdraw} args={target} look="quiet" aria-label={`Withdraw ${source.label}`}>
          Withdraw
        </CommandButton>
      )}
      {proposes &&
        choices.map((dice) => {
          const pressed = modifier?.dice === dice && !denied;
          const button = {
            'aria-label': `${signed(dice)} for ${source.label}`,
            'aria-pressed': pressed,
            children: signed(dice),
          };
          if (pressed) return <CommandButton key={dice} rule={withdraw} args={target} {...button} />;
          return <CommandButton key={dice} rule={rule} args={{ ...target, dice }} {...button} />;
        })}
    </li>
  );
}

/** What could change one side's pool: its sheet, and anyone who helps. */
export function Sources({ conflict, side }: Props) {
  const ctx = useRuleContext();
  const sheet = sourcesOf(ctx.table, need(ctx.table, 'character', conflict[side].character));
  const others = conflict[side].modifiers.filter(
    ({ type }) => type === 'helper' || type === 'bonus' || type === 'counter',
  );
  const loans = optionsOf(ctx.table).includes(borrowedEpithets) ? borrowable(ctx.table, conflict[side]) : [];
  const offer = (source: string) => ({ conflict: conflict.id, role: side, source });
  const opposes = conflict[otherRole(side)].seat === ctx.actor && (!isGm(ctx) || isAlone(ctx.table));
  const willing = opposes ? [] : castOf(ctx.table).filter(({ id }) => !precheck(ctx, offerHelp, offer(id)));
  const { name } = need(ctx.table, 'character', conflict[side].character);
  // What the other side has put forward comes first, so that the GM does not have to look for it.
  const toRule = ({ source }: Source) =>
    isGm(ctx) && conflict[side].modifiers.some((m) => m.source === source && m.by !== ctx.actor);
  const sources = [...others, ...loans, ...sheet].sort((a, b) => Number(toRule(b)) - Number(toRule(a)));
  return (
    <>
      <ul className="stack" style={{ gap: 5 }}>
        {sources.map((source) => (
          <SourceRow key={source.source} conflict={conflict} side={side} source={source} />
        ))}
      </ul>
      {willing.length > 0 && (
        <div className="row">
          {willing.map((helper) => (
            <CommandButton key={helper.id} rule={offerHelp} args={offer(helper.id)} look="chip">
              {helper.name} helps {name}
            </CommandButton>
          ))}
        </div>
      )}
    </>
  );
}
