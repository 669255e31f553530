import { ableMariners, FATE_NAMES, liveMotivations, loneTrialsOf, type WayKind } from '@wine-dark-sea/rules/core';
import {
  COSTS,
  FATE_AT_STAKE,
  meetTrial,
  naming,
  type Posed,
  perilOf,
  poolsOfWay,
  sentIn,
  servedBy,
  triedBy,
  wayOf,
  waysOpen,
} from '@wine-dark-sea/rules/features';
import { useState } from 'react';
import { t } from '../../platform/language';
import { show, useRuleContext } from '../../session';
import { endOf } from '../../text/scores';
import { askingBefore, stakesOfTrial } from '../../text/trials';
import { Button } from '../../ui/Button';
import { Choice, Fold } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';
import css from '../oracle/signs.module.css';
import { CONTEST_NAMES } from '../oracle/ways';

function Way({ posed, way, sent }: { posed: Posed; way: WayKind; sent: string | undefined }) {
  const ctx = useRuleContext();
  const mariner = sentIn(ctx, posed.kind, sent);
  const who = ctx.table.character.get(triedBy(posed.kind, way, mariner?.id));
  if (!who || who.type === 'figure') return null;
  const { label, contest } = wayOf(ctx.table, posed, way);
  const { crew, fates } = poolsOfWay(ctx.table, posed, way, who);
  const peril = perilOf(ctx.table, posed, way, who);
  const terms =
    way === 'yield'
      ? t('{who} pays {yielded} {score}, with no roll', {
          who: who.name,
          yielded: COSTS.yielded,
          score: FATE_NAMES[FATE_AT_STAKE[posed.stake]],
        })
      : contest
        ? t('{name}, to win or lose outright', { name: CONTEST_NAMES[contest] })
        : way === 'resist'
          ? t('{who} resists: {crew, plural, one {# die} other {# dice}} against {fates}', {
              who: who.name,
              crew,
              fates,
            })
          : t('{who} acts: {crew, plural, one {# die} other {# dice}} against {fates}', { who: who.name, crew, fates });
  // A roll asks when it is about to be made, since fate can still be spent on it.
  const confirm = way === 'yield' || contest ? askingBefore(who, peril, way === 'yield' ? 'yield' : 'contest') : null;
  return (
    <CommandButton
      rule={meetTrial}
      args={{ trial: posed.kind, way, mariner: mariner?.id }}
      confirm={confirm}
      data-way={way}
    >
      <bdi>{naming(ctx.table, label, mariner)}</bdi>{' '}
      <small className="muted">
        {terms}
        {peril && (
          <span className="mortality">
            .{' '}
            {way === 'yield'
              ? t('Then {end}', { end: endOf(who, peril) })
              : t('On a full loss, {end}', { end: endOf(who, peril) })}
          </span>
        )}
      </small>
    </CommandButton>
  );
}

/** A lone trial's stakes, and its ways in. */
export function Ways({ posed }: { posed: Posed }) {
  const { table } = useRuleContext();
  const fate = FATE_AT_STAKE[posed.stake];
  const mariners = ableMariners(table).toSorted((a, b) => b.scores[fate] - a.scores[fate]);
  const [picked, setPicked] = useState('');
  const sent = (mariners.find(({ id }) => id === picked) ?? mariners[0])?.id;
  const ways = waysOpen(table, posed);
  const served = servedBy(table, posed.trial)?.motivation;
  const isOwn = posed.kind !== 'moment';
  const motivations = isOwn ? liveMotivations(table) : [];
  const chooses = isOwn && ways.includes('send') && mariners.length > 1;
  return (
    <>
      <p className="muted small">
        {loneTrialsOf(table)?.edge === 'fates' && (
          <strong className="mortality">{t('The Fates have the momentum, and strike first.')} </strong>
        )}
        {stakesOfTrial(table, posed)}
        {served && <span className="wanderlust"> {t('A win advances “{words}”.', { words: served.words })}</span>}
        {posed.kind === 'return' && <span className="wanderlust"> {t('A win gives back 1.')}</span>}
      </p>
      <fieldset className={css.ways} aria-label={t('Ways in')}>
        {ways.map((way) => (
          <Way key={way} posed={posed} way={way} sent={sent} />
        ))}
      </fieldset>
      {(chooses || motivations.length > 0) && (
        <Fold title={chooses ? t('Send another, or pay another way') : t('Pay another way')}>
          {chooses && sent && (
            <Choice
              label={t('Whom to send')}
              value={sent}
              options={mariners.map(({ id, name, scores }) => ({
                value: id,
                label: t('{name}, with {score} {scores}', { name, score: FATE_NAMES[fate], scores: scores[fate] }),
              }))}
              onChange={setPicked}
            />
          )}
          {motivations.length > 0 && (
            <fieldset className="row">
              <legend className="muted small">{t('Give way, and in place of the point give up for good:')}</legend>
              {motivations.map(({ id, words }) => (
                <CommandButton
                  key={id}
                  rule={meetTrial}
                  args={{ trial: posed.kind, way: 'yield', forsakes: id }}
                  look="chip"
                  confirm={{
                    question: t('Give it up for good?'),
                    warning: t('“{words}” will give him no more dice.', { words }),
                    yes: t('Give it up'),
                  }}
                >
                  <bdi>{words}</bdi>
                </CommandButton>
              ))}
            </fieldset>
          )}
          <Button look="quiet" onClick={() => show({ kind: 'ask' })}>
            {t('Ask the oracle')}
          </Button>
        </Fold>
      )}
    </>
  );
}
