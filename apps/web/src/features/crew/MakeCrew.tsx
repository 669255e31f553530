import { gmOrKeeperOnly, marinersOf, nameOfSeat, odysseusOf } from '@wine-dark-sea/rules/core';
import {
  beginAlone,
  fillCrew,
  makeMariner,
  setSail,
  stillMissing,
  suggestedScore,
} from '@wine-dark-sea/rules/features';
import type { ReactNode } from 'react';
import { session, show, useIsPlayer, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { CommandButton } from '../../widgets/commands/CommandButton';
import css from '../../widgets/crew/crew.module.css';
import { EpithetLine } from '../../widgets/crew/Epithet';
import { inMetre } from '../../widgets/options/Metre';
import { OptionsLine } from '../../widgets/options/OptionsLine';
import { RuleLink } from '../../widgets/reference/Reference';
import { Step } from '../../widgets/stage/Step';
import { GiveEpithet, GiveMotivation } from './Gifts';
import { MarinerForm } from './MarinerForm';
import { Epithets, Motivations } from './Qualities';
import { MarinersSetting, PointsSetting, StartingScores } from './Settings';

function Part({ number, title, hint, children }: { number: string; title: string; hint: string; children: ReactNode }) {
  return (
    <section className={`inset stack ${css.step}`} aria-label={title}>
      <div>
        <h3>
          <span>{number}</span> {title}
        </h3>
        <p className="muted small">{hint}</p>
      </div>
      {children}
    </section>
  );
}

function Mariners() {
  const { table } = useRuleContext();
  return marinersOf(table).map(({ id, name, epithets: [epithet], profession, maker }) => (
    <div key={id} className={`spread ${css.item}`}>
      {epithet && <EpithetLine name={name} epithet={epithet} by={`${nameOfSeat(table, maker)}’s ${profession}`} />}
      <Button look="quiet" aria-label={`Sheet of ${name}`} onClick={() => show({ kind: 'sheet', character: id })}>
        Sheet
      </Button>
    </div>
  ));
}

export function MakeCrew() {
  const ctx = useRuleContext();
  const isPlayer = useIsPlayer();
  const { table } = ctx;
  const alone = table.seat.size === 1;
  const complete = stillMissing(table).length === 0;
  const footer = isPlayer && (
    <>
      <CommandButton rule={fillCrew} args={{}} look={alone || complete ? 'plain' : 'gold'}>
        Use a ready-made crew
      </CommandButton>
      {table.seat.size === 1 && table.seat.has(ctx.actor) ? (
        // By name, since its rule would bring the oracle's tables onto the first screen.
        <Button onClick={() => void session().send(beginAlone, {})}>Sail alone</Button>
      ) : (
        <CommandButton
          rule={setSail}
          args={{}}
          look={complete && !alone && !gmOrKeeperOnly(ctx, 'set sail') ? 'gold' : 'plain'}
        >
          Set sail
        </CommandButton>
      )}
    </>
  );
  return (
    <Step above="Before sailing" title="Make Odysseus and his crew" footer={footer}>
      <OptionsLine />
      <Part
        number="1–2"
        title="His epithets and their traits"
        hint={`Each player gives him ${inMetre(table) ? 'two phrases that he is known by, whose length sets how many things they say of him' : 'a phrase that he is known by, and one to three things that it says of him'}. When an epithet bears on a conflict, it adds or takes a die.`}
      >
        <Epithets character={odysseusOf(table)} credited />
        <GiveEpithet />
      </Part>
      <Part number="3" title="His motivations" hint="Why does he leave home again? Each player gives one reason.">
        <Motivations credited />
        <GiveMotivation />
      </Part>
      <Part
        number="4"
        title="His fate"
        hint={`The voyage ends when either score runs out, so the lower is the likelier end. For this table ${suggestedScore(table)} each is suggested.`}
      >
        <StartingScores />
        <PointsSetting />
      </Part>
      <Part number="5" title="The size of the crew" hint="Mariners are his companions, and yours to play.">
        <MarinersSetting />
      </Part>
      <Part
        number="6–7"
        title="The mariners"
        hint="Each has a name, a profession and one epithet. They start with Mortality 2 and Wanderlust 2, and never pass 3."
      >
        <Mariners />
        <MarinerForm rule={makeMariner} submit="Add this mariner" />
      </Part>
      <div className="row centred">
        <RuleLink topic="Making the crew">How the crew is made</RuleLink>
      </div>
    </Step>
  );
}
