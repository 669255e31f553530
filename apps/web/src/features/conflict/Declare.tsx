import type { Character, RuleContext } from '@wine-dark-sea/rules/core';
import { castOf, isAlone, mainCharacterOf, speaksFor, stockWords } from '@wine-dark-sea/rules/core';
import { declare, FIGHTING_STAKES, sourcesOf } from '@wine-dark-sea/rules/features';
import type { ReactNode } from 'react';
import { say, t } from '../../platform/language';
import { compose, useDraft, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { InFoot } from '../../ui/Foot';
import { Tick } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { useBoxFor, useBoxWords } from '../../widgets/commands/story-box';
import { commit } from '../../widgets/dice/contributions';
import { useVoice } from '../chronicle/useVoice';
import { Avatar } from '../pictures/Avatar';
import css from './conflict.module.css';

const NO_SOURCES: string[] = [];
const BLANK = {
  active: '',
  stakes: { harm: false, detention: false },
  related: true,
  combat: false,
  sources: NO_SOURCES,
};

/** The characters for whom this player can start a conflict: first one with momentum, then their own. */
export function declarers(ctx: RuleContext): Character[] {
  const main = mainCharacterOf(ctx.table, ctx.actor)?.id;
  const rank = ({ id, seat }: Character) =>
    Number(id === main) + Number(seat === ctx.actor) + 3 * Number(ctx.table.momentum.has(id));
  return castOf(ctx.table)
    .filter(({ seat }) => speaksFor(ctx, seat))
    .sort((a, b) => rank(b) - rank(a));
}

/** Makes the sentence in the story's box a conflict. Tapping whoever resists declares it, and counts as being ready. */
export function Declare() {
  const ctx = useRuleContext();
  const { table } = ctx;
  const [draft, setDraft] = useDraft('declaring', BLANK);
  const [speaker] = useVoice();
  const { text, drafts } = useBoxWords();
  const own = declarers(ctx);
  const active =
    own.find(({ id }) => id === draft.active) ??
    own.find(({ id }) => table.momentum.has(id) || id === speaker?.id) ??
    own[0];
  useBoxFor(active && t('What does {active} try to do?', { active: active.name }));
  if (!active) return <p className="muted">{t('You play nobody who could act. Bring on a figure first.')}</p>;

  const { stakes, related, combat } = draft;
  const isFoe = ({ type }: Character) => (type === 'figure') !== (active.type === 'figure');
  const others = castOf(table)
    .filter(({ id }) => id !== active.id)
    .sort((a, b) => Number(isFoe(b)) - Number(isFoe(a)));
  const epithets = sourcesOf(table, active).filter(({ type }) => type === 'epithet');
  const sources = epithets.flatMap(({ source }) => (draft.sources.includes(source) ? source : []));
  const momentum = table.momentum.get(active.id);
  const goal = text.replace(/\s+/g, ' ');
  // A lone player's word would roll at once, before their mariners could help.
  const ready = !isAlone(table);
  const argsFor = ({ id, name }: Character) => ({
    active: active.id,
    resisting: id,
    ...(combat
      ? { goal: goal || stockWords(table, 'strikeDown', { name }), stakes: FIGHTING_STAKES }
      : { goal, stakes }),
    combat,
    onMomentum: Boolean(momentum) && related,
    sources,
    ready,
  });
  const toggle = (label: ReactNode, on: boolean, change: Partial<typeof BLANK>, key?: string) => (
    <Button key={key} look="chip" aria-pressed={on} onClick={() => setDraft({ ...draft, ...change })}>
      {label}
    </Button>
  );

  return (
    <>
      {own.length > 1 && (
        <fieldset className={css.chips}>
          <legend>{t('Who acts')}</legend>
          {own.map(({ id, name }) => toggle(name, id === active.id, { active: id }, id))}
        </fieldset>
      )}
      {epithets.length > 0 && (
        <fieldset className={css.chips}>
          <legend>{t('What helps')}</legend>
          {epithets.map(({ source, label }) =>
            toggle(
              <>
                <bdi className={css.label}>{say(label)}</bdi> +1
              </>,
              sources.includes(source),
              { sources: sources.includes(source) ? sources.filter((one) => one !== source) : [...sources, source] },
              source,
            ),
          )}
        </fieldset>
      )}
      <fieldset className={css.chips}>
        <legend>{t('They risk')}</legend>
        {toggle(t('harm'), stakes.harm && !combat, {
          stakes: { ...stakes, harm: !stakes.harm || combat },
          combat: false,
        })}
        {toggle(t('being held'), stakes.detention && !combat, {
          stakes: { ...stakes, detention: !stakes.detention || combat },
          combat: false,
        })}
        {toggle(t('death, in a fight'), combat, { combat: !combat })}
      </fieldset>
      {momentum && (
        <Tick checked={related} onChange={(related) => setDraft({ ...draft, related })}>
          {t('On momentum from “{goal}”, so it goes first', { goal: momentum.goal })}
        </Tick>
      )}
      <InFoot>
        <fieldset className={css.opponents}>
          <legend className="unseen">{t('Who resists')}</legend>
          {others.map((other) => (
            <CommandButton
              key={other.id}
              rule={declare}
              args={argsFor(other)}
              lateArgs={ready ? commit : undefined}
              drafts={[...drafts, 'declaring']}
              look={other === others[0] && others.filter(isFoe).length === 1 ? 'gold' : 'plain'}
              onDone={() => compose(null)}
            >
              <Avatar character={other.id} />
              <bdi>{other.name}</bdi>
            </CommandButton>
          ))}
        </fieldset>
      </InFoot>
    </>
  );
}
