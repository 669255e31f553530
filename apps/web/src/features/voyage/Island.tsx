import { counted, figuresOf, fullName, isGm, islandOf } from '@wine-dark-sea/rules/core';
import { callReckoning, movesOf } from '@wine-dark-sea/rules/features';
import type { ReactNode } from 'react';
import { islandNumber } from '../../platform/numerals';
import { show, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { Fold } from '../../ui/fields';
import { prefetched } from '../../ui/onDemand';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { LentMariners } from '../../widgets/seats/Absences';
import { KeepSeat } from '../../widgets/seats/KeepSeat';
import { Step } from '../../widgets/stage/Step';
import { Prose } from '../../widgets/story/Prose';
import { OpenInvocations } from '../chronicle/Invocations';
import { RecentEntries } from '../chronicle/RecentEntries';
import { Declare, declarers } from '../conflict/Declare';
import { LastRoll } from '../conflict/LastRoll';
import { LongestWaiting } from '../conflict/Onlookers';
import { OpenConflicts } from '../conflict/OpenConflicts';
import { Ways } from '../contest/Ways';
import { Newcomer } from '../crew/Newcomer';
import { Objects } from '../options/offered';

const ReadyFigures = prefetched('The figures', () => import('./Figures').then((code) => code.ReadyFigures));
const Handouts = prefetched('The handouts', () => import('../pictures/Handouts'));
const IslandPlan = prefetched('The island’s plan', () => import('../oracle/IslandPlan'));

/** A lone player is led through the island by `guide`, in place of the GM's tools. */
export function Island({ guide }: { guide?: ReactNode }) {
  const ctx = useRuleContext();
  const { table } = ctx;
  const island = islandOf(table);
  if (!island) return null;
  const figures = figuresOf(table).filter(({ present }) => present);
  const peopled = figures.length > 0;
  const pressing = movesOf(ctx)[0]?.conflict ?? null;
  const open = table.conflict.size;

  const tools = isGm(ctx) && (
    <>
      <LongestWaiting />
      {peopled && <Button onClick={() => show({ kind: 'figures' })}>Bring on a figure</Button>}
      <CommandButton
        rule={callReckoning}
        args={{ island: island.id }}
        confirm={{
          question: `Leave ${island.name}?`,
          warning: `The reckoning ends the island. The players steer the scores, and the GM’s role passes on.${open ? ` ${counted(open, 'open conflict')} will lapse.` : ''}`,
          yes: 'Begin the reckoning',
        }}
      >
        Call the reckoning
      </CommandButton>
    </>
  );
  return (
    <Step above={islandNumber(island.order)} title={island.name} footer={guide ? !pressing && guide : tools}>
      {island.text && (
        <p className="story centred" dir="auto">
          <em>
            <Prose text={island.text} />
          </em>
        </p>
      )}
      {peopled && (
        <div className="row centred">
          {figures.map((figure) => (
            <Button key={figure.id} look="chip" onClick={() => show({ kind: 'sheet', character: figure.id })}>
              <span className="epithet">{fullName(figure)}</span>{' '}
              <span className="muted" style={{ flex: 'none' }}>
                {figure.status}
              </span>
            </Button>
          ))}
        </div>
      )}
      {isGm(ctx) && <IslandPlan />}
      {(!guide || table.picture.size > 0) && <Handouts />}
      <LastRoll />
      <OpenInvocations />
      <RecentEntries />
      <OpenConflicts pressing={pressing} />
      {isGm(ctx) && !peopled && !guide && (
        <div className="inset stack">
          <ReadyFigures />
        </div>
      )}
      {(declarers(ctx).length > 0 || isGm(ctx)) &&
        (pressing || guide ? (
          <Fold title={guide ? 'Declare a conflict of your own' : 'Declare another conflict'}>
            <Ways>
              <Declare look="plain" />
            </Ways>
          </Fold>
        ) : (
          <section className="inset stack" aria-label="Declare a conflict">
            <h3 className="rubric">Declare a conflict</h3>
            <Ways>
              <Declare look={peopled ? 'gold' : 'plain'} />
            </Ways>
          </section>
        ))}
      <Objects />
      <Newcomer />
      <LentMariners />
      <KeepSeat />
    </Step>
  );
}
