import {
  counted,
  figuresOf,
  fullName,
  gmOf,
  isGm,
  islandOf,
  nameOfSeat,
  type RuleContext,
} from '@wine-dark-sea/rules/core';
import { callReckoning, marinersOwed } from '@wine-dark-sea/rules/features';
import type { ReactNode } from 'react';
import { islandNumber } from '../../platform/numerals';
import { show } from '../../session/screen';
import { useRuleContext } from '../../session/store';
import { Button } from '../../ui/Button';
import { Fold } from '../../ui/fields';
import { onDemand } from '../../ui/onDemand';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { LentMariners } from '../../widgets/seats/Absences';
import { KeepSeat } from '../../widgets/seats/KeepSeat';
import { type Prompt, Step, theirs, yours } from '../../widgets/stage/Step';
import { Prose } from '../../widgets/story/Prose';
import { OpenInvocations } from '../chronicle/Invocations';
import { RecentEntries } from '../chronicle/RecentEntries';
import { Declare, declarers } from '../conflict/Declare';
import { LastRoll } from '../conflict/LastRoll';
import { LongestWaiting } from '../conflict/Onlookers';
import { OpenConflicts, pressingMatter } from '../conflict/OpenConflicts';
import { Ways } from '../contest/Ways';
import { Newcomer } from '../crew/Newcomer';
import { Objects } from '../options/offered';

const ReadyFigures = onDemand('The figures', () => import('./Figures').then(({ ReadyFigures }) => ReadyFigures), {
  early: true,
});
const Handouts = onDemand('The handouts', () => import('../pictures/Handouts'), {
  early: true,
});
const IslandPlan = onDemand('The island’s plan', () => import('../oracle/IslandPlan'), {
  early: true,
});

function freePlay(ctx: RuleContext, peopled: boolean): Prompt {
  const gm = nameOfSeat(ctx.table, gmOf(ctx.table));
  if (!peopled) {
    return isGm(ctx)
      ? yours(
          ctx.table.reveal.size
            ? 'bring on another figure, or call the reckoning.'
            : 'bring on a figure, someone or something for the crew to meet.',
        )
      : theirs(`Talk, and explore. ${gm} will bring on whoever lives here.`);
  }
  if (declarers(ctx).length)
    return theirs('Tell the story. When someone wants what another would deny them, declare a conflict.');
  if (ctx.table.seat.has(ctx.actor) && marinersOwed(ctx.table, ctx.actor)) return yours('make a mariner to play.');
  if (ctx.table.seat.has(ctx.actor))
    return theirs(`You play nobody just now. Add to the story, or ask ${gm} for a mariner or a figure.`);
  return theirs(`The crew is ashore, with ${gm} as GM.`);
}

/** A lone player is led through the island by `guide`, in place of the GM's tools. */
export function Island({ guide }: { guide?: { prompt: Prompt; footer: ReactNode } }) {
  const ctx = useRuleContext();
  const { table } = ctx;
  const island = islandOf(table);
  if (!island) return null;
  const figures = figuresOf(table).filter(({ present }) => present);
  const peopled = figures.length > 0;
  const pressing = pressingMatter(ctx);
  const awaited = pressing?.prompt.yours ? pressing.conflict : null;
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
    <Step
      above={islandNumber(island.order)}
      title={island.name}
      prompt={(guide && !awaited ? guide.prompt : pressing?.prompt) ?? freePlay(ctx, peopled)}
      footer={guide ? !awaited && guide.footer : tools}
    >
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
      <OpenConflicts pressing={awaited} />
      {isGm(ctx) && !peopled && !guide && (
        <div className="inset stack">
          <ReadyFigures />
        </div>
      )}
      {(declarers(ctx).length > 0 || isGm(ctx)) &&
        (awaited || guide ? (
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
